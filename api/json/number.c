#include "json/number.h"

#include "arithmetic.h"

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
