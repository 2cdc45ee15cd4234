// judge, read and generate. Each gets some cases of a problem, and solves them as a batch is
// solved.

#include "contest/contest.h"

enum { MAX_CHECKED_TESTS = 100000 };

// The operations' own members, in the order of their slots.
static const Member judge_members[] = {
    {"layout", "For a game: counted, cases, rows, values or lists. By default it is guessed.",
     .type = MEMBER_STRING},
    {"print", "For a game: score, margin or winner. By default the first that the game has.",
     .type = MEMBER_STRING},
    {"strict", "For a problem: refuse input that is beyond its bounds, or not in its exact format.",
     .type = MEMBER_BOOLEAN},
};

#define ANY_INTEGER .bounds = {-MAX_EXACT, MAX_EXACT}, .type = MEMBER_INTEGER

static const Member generate_members[] = {
    {"seed", "One seed gives the same cases on every machine, in one release.", MEMBER_INTEGER,
     .bounds = {0, MAX_EXACT}, DEFAULT(1)},
    {"cases", "How many inputs to generate.", MEMBER_INTEGER, .bounds = {1, MAX_TESTS},
     DEFAULT(DEFAULT_TESTS), .mistaken_names = {"count", "tests", "n"}},
    {"moves", "For a game: each request asks for the moves of best play.", .type = MEMBER_BOOLEAN},
    {"min_count", "For a game: the fewest values in a case. By default 1.", ANY_INTEGER},
    {"max_count", "For a game: the most values in a case. By default up to 100.", ANY_INTEGER},
    {"min_value", "For a game: the least value. By default the game's least, or -max_value.",
     ANY_INTEGER},
    {"max_value", "For a game: the greatest value. The default depends on the game.", ANY_INTEGER},
};

static const Member checked_cases_member = {
    "cases", "How many inputs to try. Without it, a FILE also gets many tiny ones.", MEMBER_INTEGER,
    .bounds = {1, MAX_CHECKED_TESTS}, DEFAULT(300)};

static const Member input_member = {"input",
                                    "The text of a judge's input file.",
                                    MEMBER_STRING,
                                    .is_required = true,
                                    .is_whole_text = true,
                                    .mistaken_names = {"text", "file"}};

// The cases give the values, so only a game's rules are left to say. A problem fixes those too.
static void add_rules_and(Form *form, const Member *own, int last_slot) {
    const Game *game = form->target.game;
    for (int slot = 1; is_game(&form->target) && game->members[slot] != NULL; slot++) {
        const Member *member = game->members[slot];
        if (member->use != FOR_TABLES && (!member_is_list(member) || member->role == ROLE_SET)) {
            form_add(form, slot, member);
        }
    }
    for (int slot = FIRST_OWN_SLOT; slot <= last_slot; slot++) {
        form_add(form, slot, own++);
    }
}

// Makes the call's state, and reads the members from the JSON, if there is any, and the parameters.
static ContestCall *read_members(Call *call, Text json, Question *question, Body *body) {
    ContestCall *own = call->state = host_allocate(call->host, sizeof *own);
    *own = (ContestCall){.cases = {&own->problem, call->host, .is_unlimited = call->is_local}};
    if (call->target.problem != NULL) {
        own->problem = *call->target.problem;
    }
    body_open(body, call, json.length == 0 ? text_of("{}") : json);
    request_read_members(&body->object, call->parameters, question);
    body_close(body);
    return own;
}

static void read_cases(Call *call, Text text, bool is_strict) {
    ContestCall *own = call->state;
    JudgeOptions options = {.is_strict = is_strict,
                            .is_over_http = !call->is_local,
                            .may_be_joined = call->is_form_encoded && !own->cases.keeps_numbers &&
                                             memchr(text.bytes, '\n', text.length) == NULL &&
                                             memchr(text.bytes, '\r', text.length) == NULL};
    ByteSource input = call->input.read != NULL ? call->input : byte_source_of(&text);
    case_source_read(&own->cases, options, input, call->error);
    own->prints_reply = own->cases.keeps_numbers || problem_has_letters(&own->problem);
    groups_open(&own->groups, call, case_source_open(&own->cases));
}

// The groups allow for a look at the body, and a suite's numbers were never in that. How long a
// reply will be is not known until it is measured, so that never counts as quick.
static Needs plan_cases(Call *call) {
    enum { NANOSECONDS_A_NUMBER = 5, NANOSECONDS_TO_PRINT_ONE = 50 };
    const ContestCall *own = call->state;
    if (own->is_solved) {
        int64_t numbers = own->cases.number_count + own->cases.file.count;
        return (Needs){2 * MILLISECOND + NANOSECONDS_TO_PRINT_ONE * numbers +
                           own->groups.needs.nanoseconds,
                       .kept_bytes = own->cases.reply_room == NULL ? own->cases.reply_bytes : 0};
    }
    Needs needs = groups_plan(call);
    needs.nanoseconds += NANOSECONDS_A_NUMBER * own->cases.number_count;
    needs.is_not_last = own->prints_reply;
    return needs;
}

static Status solve_cases(Call *call) {
    ContestCall *own = call->state;
    if (own->is_solved) {
        return case_source_print_reply(&own->cases);
    }
    Status status = groups_run(call);
    const RuleError *fault = &own->groups.error;
    if (status == STATUS_REFUSED && fault->kind == RULE_INVALID_RULES && is_game(&call->target) &&
        own->cases.samples != NULL) {
        request_explain(&call->target, NULL, NO_INDEX, fault, call->error);
    } else if (status == STATUS_REFUSED) {
        case_source_explain(&own->cases, own->groups.error_place, fault, call->error);
    }
    own->is_solved = status == STATUS_OK;
    return own->is_solved && own->prints_reply ? STATUS_UNFINISHED : status;
}

static char *write_cases(Call *call, char *out) {
    _Static_assert((int)LONGEST_FIGURES <= LONGEST_PIECE, "a line of figures is one piece");
    return case_source_put(out, &((ContestCall *)call->state)->cases);
}

// judge

static bool has_judge(const Target *target) {
    return !is_game(target) || game_has_judge(target->game);
}

static void add_judge_members(Form *form) {
    add_rules_and(form, judge_members, SLOT_STRICT);
    form->misplaced = is_game(&form->target) ? SLOT_BIT(SLOT_STRICT)
                                             : SLOT_BIT(SLOT_LAYOUT) | SLOT_BIT(SLOT_PRINT);
}

static Status check_judge_parameters(Call *call, Problem *problem) {
    const Target *target = &call->target;
    const char *const *values =
        (call->parameters == NULL ? &(Parameters){0} : call->parameters)->values;
    if (target->problem == NULL && values[SLOT_STRICT] != NULL) {
        return error_set(
            call->error, ERROR_BAD_REQUEST,
            "strict needs a problem, since a game has no bounds. Judge one of %s's problems, "
            "or a problem file.",
            target->game->id);
    }
    if (target->problem == NULL) {
        game_problem_for_judge(problem, target->game, values[SLOT_LAYOUT], values[SLOT_PRINT],
                               call->error);
    } else if (values[SLOT_LAYOUT] != NULL || values[SLOT_PRINT] != NULL) {
        return error_set(call->error, ERROR_BAD_REQUEST,
                         "%s has its own layout and output. To choose them, judge its game, %s.",
                         quote(text_of(target->problem->id)).text, target->game->id);
    }
    return STATUS_OK;
}

static Status open_judge(void *call) {
    return check_judge_parameters(call, &(Problem){0});
}

static void read_judge_file(Call *call) {
    Question rules;
    Body body;
    ContestCall *own = read_members(call, text_of(""), &rules, &body);
    require_ok(check_judge_parameters(call, &own->problem));
    for (int slot = 0; is_game(&call->target) && rules.game->members[slot] != NULL; slot++) {
        own->problem.members[slot] = rules.arguments[slot];
    }
    read_cases(call, call->body, extra_at(&body.object, SLOT_STRICT)->number != 0);
}

// The rules that a game requires are those that its table does.
static Words rules_example(const Form *form) {
    if (!is_game(&form->target)) {
        return words_of("{\"seed\":1,\"cases\":20}");
    }
    const char *rules = form->required == 0 ? "{" : form->target.game->table_example;
    const char *rest = strstr(rules, "\"up_to\"");
    return words_of("%.*s\"cases\":5}", rest == NULL ? 1 : (int)(rest - rules), rules);
}

const Operation judge_operation = {
    .name = "judge",
    .suits = has_judge,
    .add_members = add_judge_members,
    .example = rules_example,
    .open = open_judge,
    .item_nanoseconds = 100,
    .most_items = 100000,
    .read = read_judge_file,
    .plan = plan_cases,
    .run = solve_cases,
    .write = write_cases,
    .has_text_body = true,
};

// read

static bool is_problem(const Target *target) {
    return !is_game(target);
}

static void add_read_members(Form *form) {
    form_add(form, SLOT_INPUT, &input_member);
}

static Words read_example(const Form *form) {
    (void)form;
    return words_of("{\"input\":\"3\\n1 2 3\\n\"}");
}

static void read_quoted_file(Call *call) {
    Question unused;
    Body body;
    read_members(call, call->body, &unused, &body)->cases.keeps_numbers = true;
    const Argument *input = extra_at(&body.object, SLOT_INPUT);
    read_cases(call, (Text){input->text, (size_t)input->count}, false);
}

const Operation read_operation = {
    .name = "read",
    .suits = is_problem,
    .add_members = add_read_members,
    .example = read_example,
    .item_nanoseconds = 100,
    .most_items = 100000,
    .read = read_quoted_file,
    .plan = plan_cases,
    .run = solve_cases,
    .write = write_cases,
};

// generate

static bool is_any(const Target *target) {
    (void)target;
    return true;
}

static void add_generate_members(Form *form) {
    add_rules_and(form, generate_members, is_game(&form->target) ? SLOT_MAX_VALUE : SLOT_CASES);
    if (form->target.operation == &check_operation) {
        form_add(form, SLOT_CASES, &checked_cases_member);
    }
}

static void read_suite_request(Call *call) {
    Question rules;
    Body body;
    ContestCall *own = read_members(call, call->body, &rules, &body);
    own->suite = (Suite){extra_at(&body.object, SLOT_SEED)->number,
                         extra_at(&body.object, SLOT_CASES)->number};
    own->prints_reply = !call->is_local; // a command prints each test by itself
    if (is_game(&call->target)) {
        game_problem_for_suite(&own->problem, &rules, &body.object);
    } else {
        suite_check(&own->problem, call->error);
    }
}

// A suite is drawn, and then goes the way of a file's cases.
static Needs plan_suite(Call *call) {
    const ContestCall *own = call->state;
    return own->cases.samples == NULL ? suite_plan(own->suite, &own->problem) : plan_cases(call);
}

static Status run_suite(Call *call) {
    ContestCall *own = call->state;
    if (own->cases.samples != NULL) {
        return solve_cases(call);
    }
    suite_draw(own->suite, call->needs, &own->cases, call->error);
    groups_open(&own->groups, call, case_source_open(&own->cases));
    return STATUS_UNFINISHED;
}

#define ON_A_SUITE                                                                                 \
    .name = "generate", .suits = is_any, .add_members = add_generate_members,                      \
    .example = rules_example, .read = read_suite_request, .plan = plan_suite, .run = run_suite,    \
    .write = write_cases

const Operation generate_operation = {ON_A_SUITE};
const Operation check_operation = {ON_A_SUITE};
