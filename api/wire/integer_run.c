// The commas of 64 bytes are found first, so that the numbers between them do not wait for each
// other. Digits are then checked and converted eight at a time, in an ordinary 64-bit word.

#include "wire/integer_run.h"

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

// Reads the element that ends at `comma`, if it is an integer of at most sixteen digits.
static inline bool read_element(const char *at, const char *comma, int64_t *value,
                                uint64_t *magnitude) {
    while (*at <= ' ' && is_json_space(*at)) {
        at++;
    }
    bool is_negative = *at == '-';
    at += is_negative;
    size_t length = (size_t)(comma - at);
    uint64_t faults = 0;
    uint64_t digits = 0;
    if (length - 1 < WORD) {
        digits = read_word(at, length, &faults);
    } else if (length - 1 < 2 * (size_t)WORD) {
        digits = read_word(at, length - WORD, &faults) * 100000000;
        digits += read_word(comma - WORD, WORD, &faults);
    } else {
        return false;
    }
    if ((faults & EACH_BYTE(0x80)) != 0 || (*at == '0' && length > 1)) {
        return false;
    }
    *value = is_negative ? -(int64_t)digits : (int64_t)digits;
    *magnitude += digits;
    return true;
}

IntegerRun integer_run_read(Text text, int64_t *values, int64_t capacity) {
    const char *next = text.bytes;
    uint64_t magnitude = 0;
    int64_t count = 0;
    capacity = lesser(capacity, LONGEST_INTEGER_RUN);
    bool is_plain = true;
    for (size_t from = 0; is_plain && from + STRETCH + WORD <= text.length; from += STRETCH) {
        uint64_t commas = comma_bits(text.bytes + from);
        is_plain = commas != 0;
        for (; is_plain && commas != 0; commas &= commas - 1) {
            const char *comma = text.bytes + from + __builtin_ctzll(commas);
            is_plain = count < capacity && read_element(next, comma, &values[count], &magnitude);
            if (is_plain) {
                count++;
                next = comma + 1;
            }
        }
    }
    return (IntegerRun){count, magnitude, (size_t)(next - text.bytes)};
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
