#include "operations/groups.h"

// Neighbouring positions. The start moves on as they are solved.
typedef struct Span {
    struct Span *next;
    int64_t start;
    int64_t end;
} Span;

struct Group {
    Group *next;
    Group *children[2]; // in the tree of tables, which branches on one bit of the hash a level
    Span first_span;
    Span *last_span;

    Cost table;
    Nanoseconds nanoseconds;
    size_t list_bytes;
    size_t scratch_bytes;
    char *lists;      // they are filled from the end
    size_t list_room; // that is left; a later attempt uses what an earlier one left

    int64_t rules_length; // 0 without a table
    char rules[];
};

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

// The arguments that shape a table, each as its count or number and then its contents.
typedef struct {
    int count;
    int64_t length;
    Text pieces[2 * MAX_GAME_MEMBERS];
} Rules;

static void find_rules(const Question *question, Rules *rules) {
    rules->length = 1; // so that a table with no rules has some length
    for (int i = 0; question->members[i] != NULL; i++) {
        const Member *member = question->members[i];
        const Argument *given = &question->arguments[i];
        if (member->shapes_table) {
            size_t unit = member_is_list(member) ? sizeof(int64_t) : member->type == MEMBER_STRING;
            Text contents = {given->text == NULL ? "" : given->text, unit * (size_t)given->count};
            rules->pieces[rules->count++] =
                (Text){(const char *)&given->number, sizeof given->number};
            rules->pieces[rules->count++] = contents;
            rules->length += (int64_t)(sizeof given->number + contents.length);
        }
    }
}

static bool has_rules(const Group *group, const Rules *rules) {
    bool is_same = group->rules_length == rules->length;
    const char *own = group->rules;
    for (int i = 0; i < rules->count && is_same; own += rules->pieces[i++].length) {
        is_same = memcmp(own, rules->pieces[i].bytes, rules->pieces[i].length) == 0;
    }
    return is_same;
}

// What points at the group with these rules, or at the place for it.
static Group **find_table(Groups *groups, const Rules *rules) {
    uint64_t hash = 0;
    for (int i = 0; i < rules->count; i++) {
        for (size_t at = 0; at < rules->pieces[i].length; at++) {
            hash = (hash + (uint8_t)rules->pieces[i].bytes[at]) * UINT64_C(0x9e3779b97f4a7c15);
        }
    }
    Group **link = &groups->tables;
    for (; *link != NULL && !has_rules(*link, rules); hash <<= 1) {
        link = &(*link)->children[hash >> 63];
    }
    return link;
}

static Group *add_group(Groups *groups, const Rules *rules, int64_t place) {
    Group *group = host_allocate(groups->call->host, sizeof *group + (size_t)rules->length);
    *group = (Group){.first_span = {NULL, place, place},
                     .last_span = &group->first_span,
                     .rules_length = rules->length};
    char *own = group->rules;
    for (int i = 0; i < rules->count; own += rules->pieces[i++].length) {
        memcpy(own, rules->pieces[i].bytes, rules->pieces[i].length);
    }
    *(groups->latest == NULL ? &groups->first : &groups->latest->next) = group;
    return groups->latest = group;
}

static Group *group_for(Groups *groups, const Answer *answer, int64_t place) {
    Group *latest = groups->latest;
    Rules rules;
    rules.count = 0;
    rules.length = 0;
    if (answer->plan.table_cost.bytes == 0) {
        bool has_room = latest != NULL && latest->rules_length == 0 &&
                        latest->nanoseconds + answer->plan.cost.nanoseconds <= MILLISECOND;
        return has_room ? latest : add_group(groups, &rules, place);
    }
    find_rules(answer->question, &rules);
    if (latest != NULL && has_rules(latest, &rules)) {
        return latest;
    }
    Group **link = find_table(groups, &rules);
    return *link != NULL ? *link : (*link = add_group(groups, &rules, place));
}

static void join(Group *group, Span where, const Host *host) {
    if (group->last_span->end != where.start) {
        group->last_span = group->last_span->next =
            memcpy(host_allocate(host, sizeof where), &where, sizeof where);
    }
    group->last_span->end = where.end;
}

static Status check_memory(const Answer *answer, size_t limit, RuleError *error) {
    enum { ODDS_AND_ENDS = 96 * 1024 };
    const Question *question = answer->question;
    size_t held =
        answer->play_bytes + (size_t)question->history.room * move_bytes(question->history.shape);
    for (int i = 0; question->members[i] != NULL; i++) {
        const Argument *list = &question->arguments[i];
        held +=
            member_is_list(question->members[i]) ? (size_t)list->count * sizeof *list->items : 0;
    }
    const size_t blocks[] = {ODDS_AND_ENDS, held, answer->list_bytes,
                             answer->plan.cost.bytes + answer->plan.table_cost.bytes};
    size_t needed = budget_limit_for(budget_size_of(blocks, LENGTH_OF(blocks)));
    if (limit == 0 || needed <= limit) {
        return STATUS_OK;
    }
    *error = (RuleError){.kind = RULE_MEMORY_LIMIT, .value = (int64_t)needed};
    return STATUS_REFUSED;
}

// Adds the plan of the position in `where` to the group or, given none, to one that suits it.
static void plan_position(Groups *groups, Group *group, const Answer *answer, Span where,
                          size_t scratch_bytes) {
    if (group == NULL) {
        group = group_for(groups, answer, where.start);
        join(group, where, groups->call->host);
    }
    const Plan *plan = &answer->plan;
    const size_t list_bytes = arena_size_of(answer->list_bytes);
    const size_t kept = groups->positions.keeps_lists ? list_bytes : 0;
    scratch_bytes += arena_size_of(plan->cost.bytes) + list_bytes - kept;
    group->table.nanoseconds = greater(group->table.nanoseconds, plan->table_cost.nanoseconds);
    group->table.bytes = larger(group->table.bytes, plan->table_cost.bytes);
    group->nanoseconds += plan->cost.nanoseconds;
    group->list_bytes += kept;
    group->scratch_bytes = larger(group->scratch_bytes, scratch_bytes);
}

// One thread's part in a step.
typedef struct {
    Groups *groups;
    const Host *host;
    Watch leaving;
    char *block;
    Arena growth;  // of a group's table
    Arena scratch; // for one position
    int64_t place; // of that one
    RuleError error;
} Worker;

// Gives the worker's memory back, however its task ends. The first failure is the one reported.
static void run_worker(Worker *worker, Work *task) {
    Groups *groups = worker->groups;
    int64_t block[512];
    arena_open(&worker->growth, worker->host, NULL, 0);
    arena_open(&worker->scratch, worker->host, block, sizeof block);
    const Status status = run_guarded(task, worker);
    arena_clear(&worker->scratch);
    arena_clear(&worker->growth);
    host_release(worker->host, worker->block);
    if (status != STATUS_OK &&
        atomic_compare_exchange_strong(&groups->status, &(Status){STATUS_OK}, status)) {
        groups->error = worker->error;
        groups->error_place = worker->place;
    }
}

// Plans the position at `*place` or, given a table, solves it. Then it moves the place on, unless
// the position outgrows its plan, for which it returns false.
static bool visit(Worker *worker, Group *group, int64_t *place, SharedTable *table) {
    Groups *groups = worker->groups;
    const Positions *positions = &groups->positions;
    const Host *scratch = &worker->scratch.host;
    RuleError *error = &worker->error;
    Span where = {NULL, worker->place = *place, *place};
    Request room;
    Answer *answer = NULL;
    stop_if_asked(worker->host);
    Status status = positions->open(positions->own, &where.end, &room, scratch, &answer, error);
    answer = status == STATUS_OK ? answer : NULL;
    if (answer != NULL && (table == NULL || answer == &room.answer)) {
        answer_plan(answer, groups->attempt);
    }
    if (answer != NULL && table == NULL) {
        status = positions->keep_error == NULL
                     ? STATUS_OK
                     : check_memory(answer, groups->call->memory_limit, error);
        if (status == STATUS_OK) {
            plan_position(groups, group, answer, where, worker->scratch.used);
        }
    } else if (answer != NULL) {
        const size_t kept = positions->keeps_lists ? arena_size_of(answer->list_bytes) : 0;
        answer->list = kept > 0 ? group->lists + group->list_room - kept : NULL;
        status = answer_solve(answer, table, scratch, error);
        group->list_room -= status == STATUS_OK ? kept : 0;
        if (status == STATUS_OK && positions->keep != NULL) {
            positions->keep(positions->own, *place, answer);
        }
    }
    arena_clear(&worker->scratch);
    if (status == STATUS_REFUSED && positions->keep_error != NULL) {
        positions->keep_error(positions->own, *place, error);
    } else if (status != STATUS_OK) {
        give_up_if(status != STATUS_OUTGROWN, status);
        return false;
    }
    *place = where.end;
    return true;
}

static void plan_again(Worker *worker, Group *group) {
    group->table = (Cost){0};
    group->nanoseconds = 0;
    group->list_bytes = group->scratch_bytes = 0;
    for (const Span *span = &group->first_span; span != NULL; span = span->next) {
        for (int64_t place = span->start; place != span->end;) {
            visit(worker, group, &place, NULL);
        }
    }
}

// Plans all that is not solved yet. After STATUS_NO_MEMORY it goes on from where it was.
static Status plan_all(void *context) {
    Worker *worker = context;
    Groups *groups = worker->groups;
    const bool was_grouped = groups->grouped_count == groups->positions.count;
    for (; groups->grouped_count < groups->positions.count; groups->grouped_count++) {
        visit(worker, NULL, &groups->grouped_to, NULL);
    }
    Needs needs = {.workspace_bytes = CACHE_LINE};
    groups->group_count = 0;
    for (Group *group = groups->first; group != NULL; group = group->next) {
        if (was_grouped) {
            plan_again(worker, group);
        }
        needs.nanoseconds += group->table.nanoseconds + group->nanoseconds;
        needs.kept_bytes += group->list_bytes > group->list_room ? group->list_bytes : 0;
        needs.workspace_bytes =
            larger(needs.workspace_bytes, arena_size_of(group->table.bytes) + group->scratch_bytes);
        groups->group_count++;
    }
    groups->needs = needs;
    return STATUS_OK;
}

// A position that outgrows its plan leaves the rest of its group for the next attempt.
static void solve_group(Worker *worker, Group *group) {
    SharedTable table = {worker->block, group->table.bytes, false, &worker->growth.host};
    arena_open(&worker->scratch, worker->host, worker->block + arena_size_of(group->table.bytes),
               group->scratch_bytes);
    int64_t count = 0;
    for (Span *span = &group->first_span; span != NULL;
         span = span->start == span->end ? span->next : NULL) {
        while (span->start != span->end && visit(worker, group, &span->start, &table)) {
            count++;
        }
    }
    arena_clear(&worker->growth);
    worker->groups->solved_count += count;
}

static Status solve_unclaimed(void *context) {
    Worker *worker = context;
    Groups *groups = worker->groups;
    worker->block = host_allocate(worker->host, groups->needs.workspace_bytes);
    for (Group *group = groups->unclaimed; group != NULL && groups->status == STATUS_OK;) {
        if (atomic_compare_exchange_weak(&groups->unclaimed, &group, group->next)) {
            solve_group(worker, group);
            group = watch_says_stop(worker->leaving) ? NULL : groups->unclaimed;
        }
    }
    return STATUS_OK;
}

void groups_work(Groups *groups, const Host *host, Watch leaving) {
    run_worker(&(Worker){groups, host, .leaving = leaving}, solve_unclaimed);
}

static Status solve_all(Groups *groups) {
    const Call *call = groups->call;
    char *lists = host_allocate(call->host, groups->needs.kept_bytes);
    for (Group *group = groups->first; group != NULL; group = group->next) {
        if (group->list_bytes > group->list_room) {
            group->lists = lists;
            lists += group->list_room = group->list_bytes;
        }
    }
    groups->unclaimed = groups->first;
    const bool is_shared = call->share != NULL && groups->group_count > 1 && !groups->works_alone;
    if (is_shared) {
        call->share(call->context, groups, call->host);
    } else {
        groups_work(groups, call->host, (Watch){0});
    }
    for (Group **link = &groups->first; *link != NULL;) {
        const Span *last = (*link)->last_span;
        if (last->start == last->end) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
    const Status status = groups->status;
    groups->attempt += status == STATUS_OK;
    groups->works_alone |= status == STATUS_NO_MEMORY;
    // It may have been a helper that lacked memory, or that held what was lacking.
    bool goes_on =
        status == STATUS_OK ? groups->first != NULL : status == STATUS_NO_MEMORY && is_shared;
    return goes_on ? STATUS_UNFINISHED : status;
}

void groups_open(Groups *groups, Call *call, Positions positions) {
    *groups = (Groups){.call = call, .positions = positions, .grouped_to = positions.first};
    call->groups = groups;
}

// Planning a position takes a look at each of its values, as reading it did.
Needs groups_plan(Call *call) {
    enum { NANOSECONDS_A_POSITION = 400 };
    const Groups *groups = call->groups;
    return groups->is_planned
               ? groups->needs
               : (Needs){.nanoseconds = groups->positions.count * NANOSECONDS_A_POSITION +
                                        (int64_t)call->body.length};
}

Status groups_run(Call *call) {
    Groups *groups = call->groups;
    groups->status = STATUS_OK;
    if (groups->is_planned) {
        groups->is_planned = false;
        return solve_all(groups);
    }
    run_worker(&(Worker){groups, .host = call->host}, plan_all);
    groups->is_planned = groups->status == STATUS_OK;
    return groups->is_planned ? STATUS_UNFINISHED : groups->status;
}

bool groups_promise_helper(const Groups *groups, Reservation *helper) {
    return groups->status == STATUS_OK && groups->unclaimed != NULL &&
           reservation_promise(helper, budget_size_of(&groups->needs.workspace_bytes, 1));
}

typedef struct {
    Groups *groups;
    Reservation reservation;
} Helper;

static bool has_failed(void *groups) {
    return ((Groups *)groups)->status != STATUS_OK;
}

static void *help(void *context) {
    Helper *helper = context;
    groups_work(helper->groups, &helper->reservation.host, (Watch){0});
    return NULL;
}

static void work_with_helpers(Groups *groups, const Host *host, Budget *budget, int64_t count) {
    Helper helper = {.groups = groups};
    reservation_open(&helper.reservation, budget, (Watch){has_failed, groups});
    pthread_t thread;
    if (count > 0 && groups_promise_helper(groups, &helper.reservation) &&
        thread_start(&thread, help, &helper)) {
        work_with_helpers(groups, host, budget, count - 1);
        pthread_join(thread, NULL);
    } else {
        groups_work(groups, host, (Watch){0});
    }
    reservation_promise(&helper.reservation, 0);
}

void groups_share_among_cpus(void *reservation, Groups *groups, const Host *host) {
    // A thread costs about a tenth of a millisecond to start, and to warm its memory.
    int64_t threads = lesser(groups->group_count, groups->needs.nanoseconds / (2 * MILLISECOND));
    Reservation *own = reservation;
    // The caller's memory comes first, lest the helpers take it.
    bool has_helpers =
        threads > 1 &&
        reservation_promise(own, own->used + budget_size_of(&groups->needs.workspace_bytes, 1));
    work_with_helpers(groups, host, own->budget,
                      has_helpers ? lesser(threads, machine_measure().cpus) - 1 : 0);
    reservation_promise(own, 0);
}
