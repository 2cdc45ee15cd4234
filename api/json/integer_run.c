// The commas of 64 bytes are found first, so that the numbers between them do not wait for each
// other. Digits are then checked and converted eight at a time, in an ordinary 64-bit word.

#include "json/integer_run.h"

#include "arithmetic.h"

#include <string.h>

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first digit is the lowest byte");

enum { WORD = 8, STRETCH = 64 };

typedef char Bytes __attribute__((vector_size(16)));
typedef uint64_t Words __attribute__((vector_size(16)));

static inline Bytes commas_at(const char *at) {
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return (Bytes)(bytes == ',') & 1;
}

// Bit i is set if byte i is a comma.
static inline uint64_t comma_bits(const char *at) {
    const uint64_t gather = UINT64_C(0x0102040810204080);
    uint64_t bits = 0;
    for (size_t i = 0; i < STRETCH; i += sizeof(Bytes)) {
        Words found = (Words)commas_at(at + i);
        bits |= (found[0] * gather >> 56 | found[1] * gather >> 56 << WORD) << i;
    }
    return bits;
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

// Reads the digits between `at` and `comma`, if they are a JSON integer of at most sixteen.
static inline bool read_digits(const char *at, const char *comma, uint64_t *value) {
    size_t length = (size_t)(comma - at);
    uint64_t faults = 0;
    if (__builtin_expect(length - 1 < WORD, true)) {
        *value = read_word(at, length, &faults);
    } else if (length - 1 < 2 * (size_t)WORD) {
        *value = read_word(at, length - WORD, &faults) * 100000000;
        *value += read_word(comma - WORD, WORD, &faults);
    } else {
        return false;
    }
    return (faults & EACH_BYTE(0x80)) == 0 && (*at != '0' || length == 1);
}

// Adds to the run until it is full or meets anything else. Most arrays are bare, with no space or
// sign to look for, and are read a quarter faster for it.
static inline __attribute__((always_inline)) IntegerRun
extend(IntegerRun run, Text text, int64_t *values, int64_t capacity, bool is_bare) {
    const char *end = text.bytes + text.length;
    const char *next = text.bytes + run.length;
    for (const char *stretch = next; end - stretch >= STRETCH + WORD; stretch += STRETCH) {
        uint64_t commas = comma_bits(stretch);
        bool has_commas = commas != 0;
        for (; commas != 0 && run.count < capacity; commas &= commas - 1) {
            const char *comma = stretch + (unsigned)__builtin_ctzll(commas);
            const char *at = next;
            while (!is_bare && *at <= ' ' && is_json_space(*at)) {
                at++;
            }
            bool is_negative = !is_bare && *at == '-';
            uint64_t digits = 0;
            if (!read_digits(at + is_negative, comma, &digits)) {
                break;
            }
            values[run.count++] = is_negative ? -(int64_t)digits : (int64_t)digits;
            run.magnitude += digits;
            next = comma + 1;
        }
        if (commas != 0 || !has_commas) {
            break;
        }
    }
    run.length = (size_t)(next - text.bytes);
    return run;
}

IntegerRun integer_run_read(Text text, int64_t *values, int64_t capacity) {
    capacity = lesser(capacity, LONGEST_INTEGER_RUN);
    IntegerRun bare = extend((IntegerRun){0}, text, values, capacity, true);
    return extend(bare, text, values, capacity, false);
}

int64_t count_commas(Text text) {
    // No byte of the tally overflows, and nor does the sum of eight.
    enum { TALLIED = 31 * sizeof(Bytes) };
    uint64_t count = 0;
    size_t at = 0;
    for (; at + TALLIED <= text.length; at += TALLIED) {
        Bytes tally = {0};
        for (size_t i = 0; i < TALLIED; i += sizeof(Bytes)) {
            tally += commas_at(text.bytes + at + i);
        }
        count +=
            (((Words)tally)[0] * EACH_BYTE(1) >> 56) + (((Words)tally)[1] * EACH_BYTE(1) >> 56);
    }
    for (; at < text.length; at++) {
        count += text.bytes[at] == ',';
    }
    return (int64_t)count;
}
