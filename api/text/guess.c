#include "text/guess.h"

#include "arithmetic.h"

#include <ctype.h>
#include <string.h>

// How many characters must be added, dropped or changed, whatever their case.
static int64_t edit_distance(const Quote *typed, const char *name) {
    int64_t row[sizeof(Quote)];
    size_t length = strlen(typed->text);
    for (size_t i = 0; i <= length; i++) {
        row[i] = (int64_t)i;
    }
    for (; *name != '\0'; name++) {
        int64_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            int64_t changed = diagonal + (tolower((unsigned char)typed->text[i - 1]) != *name);
            diagonal = row[i];
            row[i] = lesser(changed, lesser(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

Guess guess_open(Text typed) {
    return (Guess){.typed = quote(typed), .typos = INT64_MAX};
}

// Every word is a few typos from a short name, so at least half of the name must be there.
void guess_offer(Guess *guess, const char *name) {
    int64_t typos = edit_distance(&guess->typed, name);
    if (typos < guess->typos && typos <= divide_up((int64_t)strlen(name), 2)) {
        guess->nearest = name;
        guess->typos = typos;
    }
}
