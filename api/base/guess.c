#include "base/text.h"

#include "game.h"

#include <ctype.h>
#include <stdio.h>

// "Stone Game 2" becomes stonegameii, since ids count in Roman numerals.
static Quote plain_form(Text text) {
    static const char *const numerals[] = {"0", "i",  "ii",  "iii",  "iv",
                                           "v", "vi", "vii", "viii", "ix"};
    Quote plain = {{0}};
    size_t length = 0;
    for (size_t i = 0; i < text.length && length + strlen("viii") < sizeof plain; i++) {
        unsigned char c = (unsigned char)text.bytes[i];
        plain.text[length] = (char)(isalnum(c) ? tolower(c) : 0);
        length += plain.text[length] != '\0';
    }
    if (length > 1 && is_digit(plain.text[length - 1]) && !is_digit(plain.text[length - 2])) {
        snprintf(plain.text + length - 1, sizeof "viii", "%s",
                 numerals[plain.text[length - 1] - '0']);
    }
    return plain;
}

// How many characters must be added, dropped, changed or swapped. Row j is for the first j of the
// name, and only the latest three are kept.
static int64_t count_typos(const char *text, const char *name) {
    int64_t rows[3][sizeof(Quote)];
    size_t length = strlen(text);
    size_t name_length = strlen(name);
    for (size_t j = 0; j <= name_length; j++) {
        int64_t *row = rows[j % 3];
        const int64_t *before = rows[(j + 2) % 3];
        for (size_t i = 0; i <= length; i++) {
            row[i] = (int64_t)(i + j);
            if (i > 0 && j > 0) {
                row[i] = lesser(before[i - 1] + (text[i - 1] != name[j - 1]),
                                lesser(before[i], row[i - 1]) + 1);
            }
            if (i > 1 && j > 1 && text[i - 1] == name[j - 2] && text[i - 2] == name[j - 1]) {
                row[i] = lesser(row[i], rows[(j + 1) % 3][i - 2] + 1);
            }
        }
    }
    return rows[name_length % 3][length];
}

Guess guess_open(Text typed) {
    return (Guess){.typed = plain_form(typed), .distance = INT64_MAX};
}

// Every word is a few typos from a short name, so two thirds of the name must be there, or its
// start. A part of a name, such as a problem's number, counts as half a typo, and less the more of
// the name it is.
void guess_offer(Guess *guess, const char *name, const char *alias) {
    enum { TYPO = 2 * sizeof(Quote) };
    Quote plain = plain_form(text_of(alias));
    const char *typed = guess->typed.text;
    int64_t typos = count_typos(typed, plain.text);
    int64_t distance =
        typos <= divide_up((int64_t)strlen(plain.text), 3) ? typos * TYPO : INT64_MAX;
    const char *part = strlen(typed) < 3 ? NULL : strstr(plain.text, typed);
    if (part != NULL && !(is_digit(part[strlen(typed) - 1]) && is_digit(part[strlen(typed)]))) {
        distance = typos;
    }
    bool opens_alike = strlen(typed) >= 5 && strncmp(typed, plain.text, strlen(typed) - 1) == 0;
    distance = opens_alike ? lesser(distance, typos * TYPO) : distance;
    if (distance < guess->distance) {
        *guess = (Guess){guess->typed, distance, name, alias};
    }
}

Guess guess_game(Text typed) {
    Guess guess = guess_open(typed);
    for (size_t i = 0; i < game_count; i++) {
        guess_offer(&guess, games[i]->id, games[i]->id);
        for (const char *const *alias = games[i]->known_as; *alias != NULL; alias++) {
            guess_offer(&guess, games[i]->id, *alias);
        }
    }
    return guess;
}
