#include "base/text.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first digit is the lowest byte");

enum { WORD = 8, WINDOW = 64, LONGEST_TEXT = 64 * 1024 };

typedef int8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t Words __attribute__((vector_size(16)));

static inline Bytes bytes_at(const char *at) {
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

// Bit i is set if byte i may be a separator. One that is none stops the run.
static inline uint64_t separator_bits(const char *window, Separator separator) {
    const uint64_t gather = UINT64_C(0x0102040810204080);
    uint64_t bits = 0;
    for (size_t i = 0; i < WINDOW; i += sizeof(Bytes)) {
        Bytes bytes = bytes_at(window + i);
        Words found = (Words)((separator == SEPARATOR_COMMA ? bytes == ',' : bytes <= ' ') & 1);
        bits |= (found[0] * gather >> 56 | found[1] * gather >> 56 << WORD) << i;
    }
    return separator == SEPARATOR_COMMA ? bits : bits & ~(bits << 1 | 1);
}

// Converts one to eight digits. Anything else sets a byte's top bit in `*faults`.
static inline uint64_t read_word(const char *at, size_t length, uint64_t *faults) {
    uint64_t word = 0;
    memcpy(&word, at, sizeof word);
    word = (word ^ EACH_BYTE('0')) << (WORD * (WORD - length));
    *faults |= word | (word + EACH_BYTE(0x80 - 10));
    // Neighbours merge into numbers of two, four and eight digits.
    word = (word * (1 + (10 << 8)) >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    word = (word * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000ffff0000ffff);
    return word * (1 + (UINT64_C(10000) << 32)) >> 32;
}

static inline bool read_digits(const char *at, const char *end, uint64_t *value) {
    size_t length = (size_t)(end - at);
    uint64_t faults = 0;
    if (__builtin_expect(length - 1 < WORD, true)) {
        *value = read_word(at, length, &faults);
    } else if (length - 1 < 2 * (size_t)WORD) {
        *value = read_word(at, length - WORD, &faults) * 100000000;
        *value += read_word(end - WORD, WORD, &faults);
    } else {
        return false;
    }
    return (faults & EACH_BYTE(0x80)) == 0 && (*at != '0' || length == 1);
}

// Adds to the run until it is full or meets anything else. The separators of a window are found
// first, so that the numbers between them do not wait for each other.
static IntegerRun extend(IntegerRun run, Text text, Separator separator, int64_t *values,
                         int64_t capacity) {
    for (int64_t before = -1; run.count > before && text.length - run.length >= WINDOW + WORD;) {
        const char *window = text.bytes + run.length;
        before = run.count;
        for (uint64_t ends = separator_bits(window, separator); ends != 0; ends &= ends - 1) {
            const char *at = text.bytes + run.length;
            const char *end = window + (unsigned)__builtin_ctzll(ends);
            while (*at <= ' ' && at < end && is_json_space(*at)) {
                at++;
            }
            bool is_negative = *at == '-';
            uint64_t digits = 0;
            if (run.count == capacity || !read_digits(at + is_negative, end, &digits) ||
                (separator == SEPARATOR_SPACE && !is_json_space(*end))) {
                return run;
            }
            values[run.count++] = is_negative ? -(int64_t)digits : (int64_t)digits;
            run.magnitude += digits;
            run.length = (size_t)(end + 1 - text.bytes);
        }
    }
    return run;
}

// A small request may be shorter than a window, so it is padded with what no run can cross.
static IntegerRun split_short(Text text, Separator separator, int64_t *values, int64_t capacity) {
    char padded[2 * (WINDOW + WORD)];
    memcpy(memset(padded, '!', sizeof padded), text.bytes, text.length);
    return extend((IntegerRun){0}, (Text){padded, text.length + WINDOW + WORD}, separator, values,
                  capacity);
}

#ifdef __x86_64__
// With AVX2 there are two passes, and neither branches on a number. The first checks the grammar of
// a window in bit masks, and copies the bytes before each number's end to a slot. The second
// converts four slots at a time.
#define AVX2 __attribute__((target("avx2,bmi,popcnt")))

enum { MOST_IN_WINDOW = WINDOW / 2, SLOT = 2 * WORD, GROUP = 4 };

AVX2 static inline uint64_t bits_of(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

AVX2 static inline __m256i is_byte(__m256i bytes, char byte) {
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte));
}

AVX2 static inline __m256i is_digit_byte(__m256i bytes) {
    return _mm256_cmpgt_epi8(_mm256_set1_epi8(INT8_MIN + 10),
                             _mm256_add_epi8(bytes, _mm256_set1_epi8(0x80 - '0')));
}

// Each of these is told by its low four bits.
AVX2 static inline __m256i is_space_byte(__m256i bytes) {
    __m128i spaces = _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', 0, 0, '\r', 0, 0);
    return _mm256_cmpeq_epi8(bytes, _mm256_shuffle_epi8(_mm256_set_m128i(spaces, spaces), bytes));
}

// One bit for each byte of a window.
typedef struct {
    uint64_t digits;
    uint64_t signs;
    uint64_t first_zeros; // of a number
    uint64_t two;         // the last of so many digits in a row
    uint64_t four;
    uint64_t eight;
    uint64_t ends; // the separators of numbers, up to the first fault
    uint64_t faults;
} Masks;

// Bit i says what the mask says of the byte `distance` before, which may be in the last window.
static inline uint64_t moved(uint64_t bits, uint64_t last_bits, int distance) {
    return bits << distance | last_bits >> (WINDOW - distance);
}

AVX2 static inline Masks mask_window(const char *window, Separator separator, Masks last) {
    __m256i low = _mm256_loadu_si256((const __m256i_u *)window);
    __m256i high = _mm256_loadu_si256((const __m256i_u *)window + 1);
    uint64_t spaces = bits_of(is_space_byte(low), is_space_byte(high));
    uint64_t separators =
        separator == SEPARATOR_COMMA ? bits_of(is_byte(low, ','), is_byte(high, ',')) : spaces;
    Masks own = {.digits = bits_of(is_digit_byte(low), is_digit_byte(high)),
                 .signs = bits_of(is_byte(low, '-'), is_byte(high, '-'))};
    uint64_t after_digits = moved(own.digits, last.digits, 1);
    uint64_t ends = after_digits & ~own.digits;
    own.first_zeros = bits_of(is_byte(low, '0'), is_byte(high, '0')) & ~after_digits;
    own.two = own.digits & after_digits;
    own.four = own.two & moved(own.two, last.two, 2);
    own.eight = own.four & moved(own.four, last.four, 4);
    own.faults = ~(own.digits | own.signs | spaces | ends) | (ends & ~separators) |
                 (moved(own.signs, last.signs, 1) & ~own.digits) |
                 (moved(own.first_zeros, last.first_zeros, 1) & own.digits) |
                 (own.eight & moved(own.eight, last.eight, 8)); // no room in a slot for the sign
    own.ends = ends & ~own.faults & (own.faults - 1);
    return own;
}

// Converts the digits that end each of four words. `*before` has all ones in the lanes that are to
// be left out, and is left with ones in the bytes before the digits. A minus sign marks `*signs`.
AVX2 static inline __m256i convert_words(__m256i words, __m256i *before, __m256i *signs) {
    __m256i skipped = *before;
    *before |= _mm256_cmpgt_epi8(_mm256_set1_epi8('0'), words);
    *before |= _mm256_srli_epi64(*before, 8);
    *before |= _mm256_srli_epi64(*before, 16);
    *before |= _mm256_srli_epi64(*before, 32);
    *signs |= is_byte(words, '-') & ~(_mm256_srli_epi64(*before, 8) | skipped);
    __m256i digits = words & _mm256_set1_epi8(0x0f) & ~*before;
    __m256i twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 + (1 << 8)));
    __m256i fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(100 + (1 << 16)));
    return _mm256_mul_epu32(fours, _mm256_set1_epi64x(10000)) + _mm256_srli_epi64(fours, 32);
}

// Writes whole groups, and returns the sum of the absolute values.
AVX2 static inline uint64_t convert_slots(const __m128i *slots, int64_t count, bool are_long,
                                          int64_t *values) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i sums = zero;
    for (int64_t i = 0; i < count; i += GROUP) {
        __m256i even = _mm256_set_m128i(slots[i + 2], slots[i]);
        __m256i odd = _mm256_set_m128i(slots[i + 3], slots[i + 1]);
        __m256i before = zero;
        __m256i signs = zero;
        __m256i numbers = convert_words(_mm256_unpackhi_epi64(even, odd), &before, &signs);
        if (are_long) {
            before = ~_mm256_cmpeq_epi64(before, zero);
            numbers +=
                _mm256_mul_epu32(convert_words(_mm256_unpacklo_epi64(even, odd), &before, &signs),
                                 _mm256_set1_epi64x(100000000));
        }
        sums += numbers;
        __m256i is_positive = _mm256_cmpeq_epi64(signs, zero);
        _mm256_storeu_si256((__m256i_u *)(values + i), is_positive - (numbers ^ is_positive));
    }
    return (uint64_t)(sums[0] + sums[1] + sums[2] + sums[3]);
}

// Adds a few hundred numbers at most. The run must be a slot long already.
AVX2 static IntegerRun extend_with_avx2(IntegerRun run, Text text, Separator separator,
                                        int64_t *values, int64_t capacity) {
    enum { MOST_SLOTS = 384, UNROLLED = 8 };
    __m128i slots[MOST_SLOTS + UNROLLED];
    int64_t room = lesser(capacity - run.count, MOST_SLOTS) - MOST_IN_WINDOW;
    int64_t count = 0;
    uint64_t long_numbers = 0;
    Masks masks = {0};
    // The stride is fixed, so that no window waits to learn where the last one's numbers ended.
    for (size_t at = run.length;
         count <= room - GROUP && text.length - at >= WINDOW && masks.faults == 0; at += WINDOW) {
        const char *window = text.bytes + at;
        masks = mask_window(window, separator, masks);
        long_numbers |= masks.eight;
        uint64_t ends = masks.ends;
        run.length = ends == 0 ? run.length : at + (size_t)(WINDOW - __builtin_clzll(ends));
        __m128i *slot = slots + count;
        count += __builtin_popcountll(ends);
        // Several at a time, wanted or not, so that the number of rounds can be predicted.
        while (ends != 0) {
            for (int i = 0; i < UNROLLED; i++, ends &= ends - 1) {
                *slot++ = _mm_loadu_si128((const __m128i_u *)(window - SLOT + _tzcnt_u64(ends)));
            }
        }
    }
    memset(slots + count, 0, GROUP * sizeof *slots);
    run.magnitude += long_numbers == 0 ? convert_slots(slots, count, false, values + run.count)
                                       : convert_slots(slots, count, true, values + run.count);
    run.count += count;
    return run;
}
#endif

IntegerRun integer_run_split(Text text, Separator separator, Instructions instructions,
                             int64_t *values, int64_t capacity) {
    IntegerRun run = {0};
    capacity = lesser(capacity, LONGEST_INTEGER_RUN);
    if (text.length < WINDOW + WORD) {
        return split_short(text, separator, values, capacity);
    }
    text.length = text.length < LONGEST_TEXT ? text.length : LONGEST_TEXT;
#ifdef __x86_64__
    if (instructions == INSTRUCTIONS_AVX2 && __builtin_cpu_supports("bmi")) {
        run = extend(run, text, separator, values, lesser(capacity, SLOT / 2));
        for (int64_t before = 0; run.length >= SLOT && run.count > before;) {
            before = run.count;
            run = extend_with_avx2(run, text, separator, values, capacity);
        }
        if (run.count > LONGEST_INTEGER_RUN / 2) {
            return run; // the next call reads on faster
        }
    }
#endif
    (void)instructions;
    return extend(run, text, separator, values, capacity);
}

ALWAYS_INLINE int64_t count_marks(Text text, bool are_line_ends) {
    // No byte of the tally overflows, and nor does the sum of eight.
    enum { TALLIED = 31 * sizeof(Bytes) };
    uint64_t count = 0;
    const char *at = text.bytes;
    const char *end = at + text.length;
    while (end - at >= (ptrdiff_t)sizeof(Bytes)) {
        Bytes tally = {0};
        const char *last = at + lesser(TALLIED, end - at) - sizeof(Bytes);
#pragma GCC unroll 4
        for (; at <= last; at += sizeof(Bytes)) {
            Bytes bytes = bytes_at(at);
            tally -= are_line_ends
                         ? (bytes == '\n') | ((bytes == '\r') & (bytes_at(at + 1) != '\n'))
                         : bytes == ',';
        }
        count +=
            (((Words)tally)[0] * EACH_BYTE(1) >> 56) + (((Words)tally)[1] * EACH_BYTE(1) >> 56);
    }
    for (; at < end; at++) {
        count += are_line_ends ? ends_line(at) : *at == ',';
    }
    return (int64_t)count;
}

int64_t count_commas(Text text) {
    return count_marks(text, false);
}

int64_t count_line_ends(Text text) {
    return count_marks(text, true);
}
