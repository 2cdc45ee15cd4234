#include "text/guess.h"

#include "arithmetic.h"

#include <ctype.h>
#include <string.h>

// How many characters must be added, dropped, changed or swapped, whatever their case. Row j is
// for the first j of the name, and only the latest three are kept.
static int64_t edit_distance(const Quote *typed, const char *name) {
    int64_t rows[3][sizeof(Quote)];
    const unsigned char *text = (const unsigned char *)typed->text;
    size_t length = strlen(typed->text);
    size_t name_length = strlen(name);
    for (size_t j = 0; j <= name_length; j++) {
        int64_t *row = rows[j % 3];
        const int64_t *before = rows[(j + 2) % 3];
        for (size_t i = 0; i <= length; i++) {
            row[i] = (int64_t)(i + j);
            if (i > 0 && j > 0) {
                row[i] = lesser(before[i - 1] + (tolower(text[i - 1]) != name[j - 1]),
                                lesser(before[i], row[i - 1]) + 1);
            }
            if (i > 1 && j > 1 && tolower(text[i - 1]) == name[j - 2] &&
                tolower(text[i - 2]) == name[j - 1]) {
                row[i] = lesser(row[i], rows[(j + 1) % 3][i - 2] + 1);
            }
        }
    }
    return rows[name_length % 3][length];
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
