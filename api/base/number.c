#include "base/number.h"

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

typedef struct {
    const char *at;
    const char *end;
    const Host *host; // NULL if nobody is to be asked
    bool was_stopped;
} Digits;

// Whether there is a digit to read, after `count` in a row.
static inline bool has_digit(Digits *digits, int64_t count) {
    if (digits->host != NULL && host_should_stop_at(digits->host, count + 1)) {
        digits->was_stopped = true;
        digits->end = digits->at;
    }
    return digits->at < digits->end && is_digit(*digits->at);
}

static inline bool accept(Digits *digits, char expected) {
    bool is_there = digits->at < digits->end && *digits->at == expected;
    digits->at += is_there;
    return is_there;
}

// Returns how many there were.
static inline int64_t read_digits(Digits *digits, Decimal *decimal) {
    int64_t count = 0;
    for (; has_digit(digits, count); count++, digits->at++) {
        decimal->zeros++;
        if (*digits->at != '0') {
            apply_zeros(decimal);
            decimal->overflowed |=
                __builtin_add_overflow(decimal->digits, *digits->at - '0', &decimal->digits);
        }
    }
    return count;
}

// Saturates far beyond the digits that any body can hold. Returns whether it has any digits.
static bool read_exponent(Digits *digits, int64_t *exponent) {
    bool is_negative = !accept(digits, '+') && accept(digits, '-');
    int64_t count = 0;
    for (; has_digit(digits, count); count++, digits->at++) {
        *exponent = lesser(*exponent * 10 + (*digits->at - '0'), INT64_C(1) << 56);
    }
    *exponent = is_negative ? -*exponent : *exponent;
    return count > 0;
}

JsonNumber json_number_read(Text text, const Host *host) {
    Digits digits = {.at = text.bytes, .end = text.bytes + text.length, .host = host};
    bool is_negative = accept(&digits, '-');
    Decimal decimal = {0};
    int64_t whole = read_digits(&digits, &decimal);
    bool is_valid = whole == 1 || (whole > 1 && text.bytes[is_negative] != '0');
    int64_t places = 0;
    if (is_valid && accept(&digits, '.')) {
        places = read_digits(&digits, &decimal);
        is_valid = places > 0;
    }
    int64_t exponent = 0;
    if (is_valid && (accept(&digits, 'e') || accept(&digits, 'E'))) {
        is_valid = read_exponent(&digits, &exponent);
    }
    if (!is_valid || digits.was_stopped) {
        return (JsonNumber){.kind = digits.was_stopped ? NUMBER_STOPPED : NUMBER_MALFORMED};
    }

    JsonNumber number = {.kind = NUMBER_FRACTION, .length = (size_t)(digits.at - text.bytes)};
    decimal.zeros += exponent - places;
    if (decimal.zeros >= 0 || (decimal.digits == 0 && !decimal.overflowed)) {
        apply_zeros(&decimal);
        number.kind = decimal.overflowed ? NUMBER_HUGE : NUMBER_INTEGER;
        number.value = is_negative && !decimal.overflowed ? -decimal.digits : decimal.digits;
    }
    return number;
}
