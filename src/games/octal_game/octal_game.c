// octal-game: the request's code says how a move may take from a heap, and split it.
// grundy-game is the code 4.0, except that the two parts must differ. No period is known for it.

#include "families/families.h"
#include "game.h"
#include "games/octal_game/octal_solver.h"

// The slots of the members.
enum { VALUES, CODE, SEARCH, UP_TO, GRUNDY_UP_TO = 1 };

extern const Game grundy_game;

// NULL unless the text starts as a code does.
static const char *digits_of(const char *text) {
    const char *point = text + (*text == '0' || *text == '4');
    return *point == '.' ? point + 1 : NULL;
}

static OctalCode code_of(const Question *question) {
    const char *text = question->arguments[CODE].text;
    const char *digits = digits_of(text);
    OctalCode code = {.digits = {*text == '4' ? LEAVES_TWO : 0}};
    for (uint8_t take = 1; digits[take - 1] != '\0'; take++) {
        code.digits[take] = (uint8_t)(digits[take - 1] - '0');
        code.most_take = code.digits[take] != 0 ? take : code.most_take;
    }
    return code;
}

OctalRules octal_rules_of(const Question *question) {
    const Argument *given = question->arguments;
    if (question->game == &grundy_game) {
        return (OctalRules){{.digits = {LEAVES_TWO}, .is_unequal = true},
                            MOST_GRUNDY_HEAP,
                            given[GRUNDY_UP_TO].number};
    }
    return (OctalRules){code_of(question), given[SEARCH].number, given[UP_TO].number};
}

static void start(Play *play) {
    heaps_state(play)->code = octal_rules_of(play->question).code;
}

static Status check(const Question *question, RuleError *error) {
    const char *text = question->arguments[CODE].text;
    const char *digits = digits_of(text);
    if (digits == NULL) {
        return refuse(out_of_range(error, "code"),
                      "code is \"%s\", but it must start with \"0.\", \"4.\" or \".\". Octal "
                      "digits follow: Kayles is \"0.77\", Dawson's chess is \"0.137\" and "
                      "Treblecross is \"0.007\".",
                      text);
    }
    size_t count = strspn(digits, "01234567");
    if (count > MOST_CODE_DIGITS) {
        return refuse(out_of_range(error, "code"),
                      "code is \"%s\", but it may have at most %d digits after the point. For "
                      "larger takes that never split a heap, use subtraction-game.",
                      text, MOST_CODE_DIGITS);
    }
    if (digits[count] != '\0') {
        return refuse(out_of_range(error, "code"),
                      "code is \"%s\", but character %zu after the point must be a digit from 0 to "
                      "7. It is the sum of 1 if a take of %zu may leave nothing, 2 if it may leave "
                      "one heap, and 4 if it may leave two.",
                      text, count + 1, count + 1);
    }
    return STATUS_OK;
}

const Game octal_game = {
    .id = "octal-game",
    .name = "Octal Game",
    .known_as = {"Kayles (code 0.77)", "Dawson's chess (code 0.137)", "Dawson's Kayles (code 0.07)",
                 "Treblecross (code 0.007)", "Officers (code 0.6)", "Guiles (code 0.15)"},
    .description = "Two players take turns to take from one heap, and may split what is left in "
                   "two, as the code allows. A player who cannot move loses.",
    .noun = "heap",
    .example = "{\"values\":[5],\"code\":\"0.77\"}",
    .family = &splitting_family,
    .rules = &(const HeapsRules){.start = start},
    .scoring = SCORING_WIN,
    .has_nim_value = true,
    .table_example = "{\"code\":\"0.77\",\"up_to\":8}",
    .members = {HEAPS_MEMBER(.description = "The heaps' sizes. One above `search` needs a code "
                                            "whose period can be proven."),
                [CODE] =
                    &(const Member){
                        .name = "code",
                        .description =
                            "`0.`, `4.` or `.`, and up to 32 octal digits. Digit k says how "
                            "a move may take k: the sum of 1 if it may leave nothing, 2 if "
                            "one heap, and 4 if two. Kayles is `0.77`.",
                        .type = MEMBER_STRING,
                        .use = FOR_BOTH,
                        .is_required = true,
                        .shapes_table = true,
                        .mistaken_names = {"octal", "rules", "rule"}},
                [SEARCH] = &(const Member){.name = "search",
                                           .description =
                                               "The largest heap whose value may be worked out, to "
                                               "answer or to prove a period.",
                                           .type = MEMBER_INTEGER,
                                           .use = FOR_BOTH,
                                           DEFAULT(100000),
                                           .bounds = {1, MOST_SEARCH},
                                           .shapes_table = true,
                                           .mistaken_names = {"limit", "depth"}},
                [UP_TO] = UP_TO_MEMBER},
    .max_values = MOST_SPLITTING_HEAPS,
    .check = check,
    .plan = octal_plan,
    .run = octal_run,
};

const Game grundy_game = {
    .id = "grundy-game",
    .name = "Grundy's Game",
    .known_as = {"CSES Grundy's Game"},
    .description = "Two players take turns to split one heap into two of unequal sizes. A player "
                   "who cannot move loses.",
    .noun = "heap",
    .example = "{\"values\":[8]}",
    .family = &splitting_family,
    .rules = &(const HeapsRules){.start = start},
    .scoring = SCORING_WIN,
    .has_nim_value = true,
    .table_example = "{\"up_to\":8}",
    .members = {VALUES_MEMBER(.description = "The heaps' sizes.", .bounds = {0, MOST_GRUNDY_HEAP}),
                [GRUNDY_UP_TO] = UP_TO_MEMBER},
    .max_values = MOST_SPLITTING_HEAPS,
    .plan = octal_plan,
    .run = octal_run,
};
