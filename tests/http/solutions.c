// Solutions to some published problems, as people write them: solutions PROBLEM [MISTAKE].

#include <ctype.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 200010 };

static const char *mistake;
static int64_t row[MOST];
static int64_t best[MOST];

static bool makes(const char *name) {
    return strcmp(mistake, name) == 0;
}

static int64_t max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// The type that the author chose.
static int64_t held(int64_t value) {
    return makes("overflow") ? (int32_t)value : value;
}

static bool read_number(int64_t *number) {
    int c = 0;
    while ((c = getchar()) != EOF && c != '-' && !isdigit(c)) {
    }
    int64_t sign = c == '-' ? -1 : 1;
    bool found = c != EOF;
    for (*number = isdigit(c) ? c - '0' : 0; isdigit(c = getchar());) {
        *number = *number * 10 + (c - '0');
    }
    *number *= sign;
    return found;
}

static int64_t next(void) {
    int64_t number = 0;
    read_number(&number);
    return number;
}

static int64_t read_row(int64_t most) {
    int64_t count = 0;
    while (count < most && read_number(&row[count])) {
        count++;
    }
    if (makes("small-array") && count > 1000) {
        abort();
    }
    return count;
}

static int64_t sum_of(int64_t first, int64_t end, int64_t step) {
    int64_t sum = 0;
    for (int64_t i = first; i < end; i += step) {
        sum += row[i];
    }
    return sum;
}

static int64_t margin_by_search(int64_t left, int64_t right) {
    if (left > right) {
        return 0;
    }
    return makes("greedy")
               ? max(row[left], row[right]) - margin_by_search(left + (row[left] >= row[right]),
                                                               right - (row[left] < row[right]))
               : max(row[left] - margin_by_search(left + 1, right),
                     row[right] - margin_by_search(left, right - 1));
}

static int64_t card_margin(int64_t count) {
    if (makes("greedy") || makes("no-memo")) {
        return margin_by_search(0, count - 1);
    }
    if (makes("parity") && count % 2 == 0) {
        return llabs(sum_of(0, count, 2) - sum_of(1, count, 2));
    }
    memset(best, 0, makes("stale-table") ? 0 : (size_t)(count + 1) * sizeof *best);
    for (int64_t length = 1; length <= count; length++) {
        for (int64_t i = 0; i + length <= count; i++) {
            best[i] = max(row[i] - best[i + 1], row[i + length - 1] - best[i]);
        }
    }
    return best[0];
}

static void cses_1097(void) {
    int64_t count = read_row(next());
    printf("%" PRId64 "\n", held((sum_of(0, count, 1) + card_margin(count)) / 2));
}

static void boj_11062(void) {
    for (int64_t left = next(); left > 0; left--) {
        cses_1097();
    }
}

static void leetcode_486(void) {
    int64_t margin = card_margin(read_row(MOST));
    puts(margin > 0 || (margin == 0 && !makes("tie")) ? "True" : "False");
}

static int64_t margin_of_three(int64_t count) {
    int64_t least = makes("zero-infinity") ? 0 : INT64_MIN;
    least = makes("small-infinity") ? -1000 : least;
    memset(best + count, 0, 3 * sizeof *best);
    for (int64_t i = count - 1; i >= 0; i--) {
        best[i] = least;
        for (int64_t end = i + 1; end <= count && end <= i + 3; end++) {
            best[i] = held(max(best[i], sum_of(i, end, 1) - best[end]));
        }
        if (makes("positive") && count - i <= 3) {
            best[i] = sum_of(i, count, 1);
        }
    }
    return best[0];
}

static void leetcode_1406(void) {
    int64_t margin = margin_of_three(read_row(MOST));
    const char *otherwise = margin < 0 || makes("tie") ? "\"Bob\"" : "\"Tie\"";
    puts(margin > 0 ? "\"Alice\"" : otherwise);
}

static void hackerrank_play_game(void) {
    for (int64_t left = next(); left > 0; left--) {
        int64_t count = read_row(next());
        printf("%" PRId64 "\n", (held(sum_of(0, count, 1)) + margin_of_three(count)) / 2);
    }
}

static void codeforces_731e(void) {
    int64_t count = read_row(next());
    int64_t prefix = sum_of(0, count, 1);
    int64_t margin = makes("small-infinity") ? max(prefix, -1000000000) : prefix;
    margin = makes("positive") ? max(margin, 0) : margin;
    for (int64_t i = count - 1; i >= (makes("takes-one") ? 1 : 2); i--) {
        prefix -= row[i];
        margin = max(margin, prefix - margin);
    }
    printf("%" PRId64 "\n", margin);
}

static void leetcode_1686(void) {
    int64_t count = read_row(MOST) / 2;
    int64_t margin = 0;
    int64_t turn = 0;
    for (int64_t worth = 200; worth > -100; worth--) {
        for (int64_t i = 0; i < count; i++) {
            if (row[i] + (makes("greedy") ? -1 : 1) * row[count + i] == worth) {
                margin += turn++ % 2 == 0 ? row[i] : -row[count + i];
            }
        }
    }
    printf("%d\n", (margin > 0) - (margin < 0));
}

static int64_t nim_sum(int64_t count, int64_t modulus) {
    int64_t sum = 0;
    for (int64_t i = 0; i < count; i++) {
        sum ^= makes("short") ? (uint16_t)row[i] : row[i] % modulus;
    }
    return makes("parity") ? sum % 2 : sum;
}

static void boj_11694(void) {
    int64_t count = read_row(next());
    bool are_ones = sum_of(0, count, 1) == count && !makes("special-case");
    puts((nim_sum(count, INT64_MAX) != 0) != are_ones ? "koosaga" : "cubelover");
}

static void cses_1098(void) {
    for (int64_t left = next(); left > 0; left--) {
        puts(nim_sum(read_row(next()), makes("plain-nim") ? INT64_MAX : 4) != 0 ? "first"
                                                                                : "second");
    }
}

static void boj_9660(void) {
    int64_t heap = held(next());
    for (volatile int64_t step = 0; makes("linear") && step < heap; step++) {
    }
    puts(heap % 7 == 0 || heap % 7 == 2 ? "CY" : "SK");
}

static void atcoder_dp_k(void) {
    int64_t count = next();
    int64_t heap = next();
    read_row(count);
    for (int64_t size = 1; size <= heap; size++) {
        for (int64_t i = 0; i < count && row[i] <= size; i++) {
            best[size] = (best[size] && !makes("greedy")) || !best[size - row[i]];
        }
    }
    puts(best[heap] ? "First" : "Second");
}

// The smaller heap a is the floor of k times the golden ratio when it lies below the root of
// x^2 = kx + k^2 and a + 1 does not.
static void poj_1067(void) {
    for (int64_t a = 0, b = 0; read_number(&a) && read_number(&b);) {
        int64_t k = llabs(a - b);
        a = max(a, b) - k;
        bool loses = k == 0 ? a == 0 : a * a < k * (a + k) && (a + 1) * (a + 1) > k * (a + 1 + k);
        loses = makes("few-digits") ? a == (int64_t)((double)k * 1.618034) : loses;
        loses = makes("double") ? a == (int64_t)((double)k * 1.618033988749895) : loses;
        printf("%d\n", !loses);
    }
}

int main(int count, char **arguments) {
    static const struct {
        const char *id;
        void (*solve)(void);
    } problems[] = {
        {"cses-1097", cses_1097},
        {"boj-11062", boj_11062},
        {"leetcode-486", leetcode_486},
        {"leetcode-1406", leetcode_1406},
        {"hackerrank-play-game", hackerrank_play_game},
        {"codeforces-731e", codeforces_731e},
        {"leetcode-1686", leetcode_1686},
        {"boj-11694", boj_11694},
        {"cses-1098", cses_1098},
        {"boj-9660", boj_9660},
        {"atcoder-dp-k", atcoder_dp_k},
        {"poj-1067", poj_1067},
    };
    mistake = count > 2 ? arguments[2] : "";
    for (size_t i = 0; i < sizeof problems / sizeof *problems && count > 1; i++) {
        if (strcmp(arguments[1], problems[i].id) == 0) {
            problems[i].solve();
            return 0;
        }
    }
    return 2;
}
