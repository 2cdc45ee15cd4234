#include "wire/json_number.h"

#include "arithmetic.h"

#include <string.h>

// The number so far is digits * 10^zeros. Zeros wait, since a fraction may yet cancel them.
typedef struct {
    int64_t digits;
    int64_t zeros;
    bool overflowed;
} Decimal;

static void apply_zeros(Decimal *decimal) {
    for (; decimal->zeros > 0 && decimal->digits != 0 && !decimal->overflowed; decimal->zeros--) {
        decimal->overflowed = __builtin_mul_overflow(decimal->digits, 10, &decimal->digits);
    }
    decimal->zeros = 0;
}

static const char *read_digits(const char *at, const char *end, Decimal *decimal) {
    for (; at < end && is_digit(*at); at++) {
        decimal->zeros++;
        if (*at != '0') {
            apply_zeros(decimal);
            decimal->overflowed |=
                __builtin_add_overflow(decimal->digits, *at - '0', &decimal->digits);
        }
    }
    return at;
}

// Saturates far beyond the digits that any body can hold. Returns NULL if it has no digits.
static const char *read_exponent(const char *at, const char *end, int64_t *exponent) {
    bool is_negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+');
    const char *first = at;
    for (; at < end && is_digit(*at); at++) {
        *exponent = lesser(*exponent * 10 + (*at - '0'), INT64_C(1) << 56);
    }
    *exponent = is_negative ? -*exponent : *exponent;
    return at == first ? NULL : at;
}

JsonNumber json_number_read(Text text) {
    const char *end = text.bytes + text.length;
    bool is_negative = text.length > 0 && text.bytes[0] == '-';
    const char *first = text.bytes + is_negative;
    Decimal decimal = {0};
    const char *at = read_digits(first, end, &decimal);
    if (at == first || (*first == '0' && at > first + 1)) {
        return (JsonNumber){.kind = NUMBER_MALFORMED};
    }
    int64_t places = 0;
    if (at < end && *at == '.') {
        first = at + 1;
        at = read_digits(first, end, &decimal);
        places = at - first;
        at = places == 0 ? NULL : at;
    }
    int64_t exponent = 0;
    if (at != NULL && at < end && (*at == 'e' || *at == 'E')) {
        at = read_exponent(at + 1, end, &exponent);
    }
    if (at == NULL) {
        return (JsonNumber){.kind = NUMBER_MALFORMED};
    }

    JsonNumber number = {.kind = NUMBER_FRACTION, .length = (size_t)(at - text.bytes)};
    decimal.zeros += exponent - places;
    if (decimal.zeros >= 0 || (decimal.digits == 0 && !decimal.overflowed)) {
        apply_zeros(&decimal);
        number.kind = decimal.overflowed ? NUMBER_HUGE : NUMBER_INTEGER;
        number.value = is_negative && !decimal.overflowed ? -decimal.digits : decimal.digits;
    }
    return number;
}

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "digits are read eight at a time");

// Reads up to eight digits at once, and returns how many there were.
static inline int read_word(const char *at, int64_t *value) {
    uint64_t word = 0;
    memcpy(&word, at, sizeof word);
    word ^= EACH_BYTE('0');
    uint64_t others = ((word + EACH_BYTE(0x76)) | word) & EACH_BYTE(0x80);
    int count = others == 0 ? 8 : __builtin_ctzll(others) / 8;
    word = count == 0 ? 0 : word << (64 - 8 * count);
    // Neighbours merge into numbers of two, four and eight digits.
    word = (word * (1 + (10 << 8)) >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    word = (word * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000ffff0000ffff);
    *value = (int64_t)(word * (1 + (UINT64_C(10000) << 32)) >> 32);
    return count;
}

int64_t json_number_read_run(Text *text, int64_t *values, int64_t capacity) {
    enum { LOOKAHEAD = sizeof " -1234567890123456," };
    static const int64_t powers[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    const char *at = text->bytes;
    const char *end = at + text->length;
    int64_t count = 0;
    while (count < capacity && end - at >= LOOKAHEAD) {
        const char *first = at + (*at == ' ');
        bool is_negative = *first == '-';
        first += is_negative;
        int64_t value = 0;
        int length = read_word(first, &value);
        if (length == 8) {
            int64_t low = 0;
            int more = read_word(first + 8, &low);
            value = value * powers[more] + low;
            length += more;
        }
        if (length == 0 || first[length] != ',' || (*first == '0' && length > 1)) {
            break;
        }
        values[count++] = is_negative ? -value : value;
        at = first + length + 1;
    }
    *text = (Text){at, (size_t)(end - at)};
    return count;
}
