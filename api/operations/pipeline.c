#include "operations/pipeline.h"

#include "operations/scratch.h"

// Neighbouring positions. The start moves on as they are solved.
typedef struct Run {
    struct Run *next;
    int64_t start;
    int64_t end;
} Run;

struct Group {
    Group *next;
    Group *children[2]; // in the tree of tables, which branches on one bit of the hash a level
    Run first_run;
    Run *last_run;

    Cost table;
    Nanoseconds nanoseconds;
    size_t list_bytes;
    size_t scratch_bytes;
    char *lists;      // where the next one goes
    size_t list_room; // from there; a later attempt uses what an earlier one left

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
    struct {
        const void *bytes;
        size_t length;
    } pieces[2 * MAX_GAME_MEMBERS];
} Rules;

static void find_rules(const Question *question, Rules *rules) {
    rules->count = 0;
    rules->length = 1; // so that a table with no rules has some length
    for (int i = 0; question->members[i] != NULL; i++) {
        const Member *member = question->members[i];
        const Argument *argument = &question->arguments[i];
        if (!member->shapes_table) {
            continue;
        }
        size_t unit = member_is_list(member) ? sizeof(int64_t) : member->type == MEMBER_STRING;
        rules->pieces[rules->count].bytes = &argument->number;
        rules->pieces[rules->count++].length = sizeof argument->number;
        rules->pieces[rules->count].bytes = argument->items == NULL ? "" : argument->text;
        rules->pieces[rules->count++].length = unit * (size_t)argument->count;
        rules->length += (int64_t)(sizeof argument->number + unit * (size_t)argument->count);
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
static Group **find_table(Pipeline *pipeline, const Rules *rules) {
    uint64_t hash = 0;
    for (int i = 0; i < rules->count; i++) {
        for (size_t at = 0; at < rules->pieces[i].length; at++) {
            hash = (hash + ((const uint8_t *)rules->pieces[i].bytes)[at]) *
                   UINT64_C(0x9e3779b97f4a7c15);
        }
    }
    Group **link = &pipeline->tables;
    for (; *link != NULL && !has_rules(*link, rules); hash <<= 1) {
        link = &(*link)->children[hash >> 63];
    }
    return link;
}

static Group *add_group(Pipeline *pipeline, const Rules *rules, int64_t place, const Host *host) {
    Group *group = host_allocate(host, sizeof *group + (size_t)rules->length);
    if (group == NULL) {
        return NULL;
    }
    *group = (Group){.first_run = {NULL, place, place},
                     .last_run = &group->first_run,
                     .rules_length = rules->length};
    char *own = group->rules;
    for (int i = 0; i < rules->count; own += rules->pieces[i++].length) {
        memcpy(own, rules->pieces[i].bytes, rules->pieces[i].length);
    }
    *(pipeline->latest == NULL ? &pipeline->groups : &pipeline->latest->next) = group;
    return pipeline->latest = group;
}

// NULL if the host refuses.
static Group *group_for(Pipeline *pipeline, const Answer *answer, int64_t place, const Host *host) {
    Group *latest = pipeline->latest;
    Rules rules;
    rules.count = 0;
    rules.length = 0;
    if (answer->plan.table_cost.bytes == 0) {
        bool has_room = latest != NULL && latest->rules_length == 0 &&
                        latest->nanoseconds + answer->plan.cost.nanoseconds <= MILLISECOND;
        return has_room ? latest : add_group(pipeline, &rules, place, host);
    }
    find_rules(answer->question, &rules);
    if (latest != NULL && has_rules(latest, &rules)) {
        return latest;
    }
    Group **link = find_table(pipeline, &rules);
    return *link != NULL ? *link : (*link = add_group(pipeline, &rules, place, host));
}

static Status join(Group *group, int64_t place, int64_t next, const Host *host) {
    if (group->last_run->end != place) {
        Run *run = host_allocate(host, sizeof *run);
        if (run == NULL) {
            return STATUS_NO_MEMORY;
        }
        *run = (Run){NULL, place, place};
        group->last_run = group->last_run->next = run;
    }
    group->last_run->end = next;
    return STATUS_OK;
}

// The first failure is the one that is reported. An error that its source keeps is none.
static Status fail(Pipeline *pipeline, Status status, int64_t place, const RuleError *error) {
    if (status == STATUS_REFUSED && pipeline->source.keep_error != NULL) {
        pipeline->source.keep_error(pipeline->source.own, place, error);
        return STATUS_OK;
    }
    if (atomic_compare_exchange_strong(&pipeline->status, &(Status){STATUS_OK}, status) &&
        status == STATUS_REFUSED) {
        pipeline->error = *error;
        pipeline->error_place = place;
    }
    return status;
}

static Status check_memory(const Answer *answer, size_t limit, RuleError *error) {
    const Question *question = answer->question;
    size_t held =
        answer->play_bytes + (size_t)question->history.room * move_bytes(question->history.shape);
    for (int i = 0; question->members[i] != NULL; i++) {
        const Argument *list = &question->arguments[i];
        held +=
            member_is_list(question->members[i]) ? (size_t)list->count * sizeof *list->items : 0;
    }
    const size_t blocks[] = {held, answer->list_bytes,
                             answer->plan.cost.bytes + answer->plan.table_cost.bytes};
    size_t needed = account_limit_for(blocks, LENGTH_OF(blocks));
    if (needed <= limit) {
        return STATUS_OK;
    }
    *error = (RuleError){.kind = RULE_MEMORY_LIMIT, .value = (int64_t)needed};
    return STATUS_REFUSED;
}

// Plans the position at `*place` into the group or, given none, into one that suits it.
static Status plan_position(Pipeline *pipeline, Group *group, int64_t *place, Scratch *scratch) {
    const Source *source = &pipeline->source;
    int64_t next = *place;
    Bench bench;
    bench.scratch = &scratch->host;
    Answer *answer = NULL;
    RuleError error;
    Status status = source->open(source->own, &next, &bench, &answer, &error);
    if (status == STATUS_OK && answer != NULL) {
        answer_plan(answer, pipeline->attempt);
        status = source->keep_error == NULL ? STATUS_OK
                                            : check_memory(answer, pipeline->memory_limit, &error);
    }
    if (status == STATUS_REFUSED) {
        answer = NULL;
        status = fail(pipeline, status, *place, &error);
    }
    if (status == STATUS_OK && answer != NULL && group == NULL) {
        group = group_for(pipeline, answer, *place, scratch->parent);
        status = group == NULL ? STATUS_NO_MEMORY : join(group, *place, next, scratch->parent);
    }
    if (status == STATUS_OK && answer != NULL) {
        const Plan *plan = &answer->plan;
        size_t list_bytes = scratch_size_of(answer->list_bytes);
        size_t scratch_bytes = scratch->used + scratch_size_of(plan->cost.bytes);
        group->table.nanoseconds = greater(group->table.nanoseconds, plan->table_cost.nanoseconds);
        group->table.bytes = larger(group->table.bytes, plan->table_cost.bytes);
        group->nanoseconds += plan->cost.nanoseconds;
        group->list_bytes += source->keeps_lists ? list_bytes : 0;
        group->scratch_bytes =
            larger(group->scratch_bytes, scratch_bytes + (source->keeps_lists ? 0 : list_bytes));
    }
    scratch_reset(scratch);
    *place = status == STATUS_OK ? next : *place;
    return status;
}

static Status plan_again(Pipeline *pipeline, Group *group, Scratch *scratch) {
    group->table = (Cost){0};
    group->nanoseconds = 0;
    group->list_bytes = group->scratch_bytes = 0;
    Status status = STATUS_OK;
    for (const Run *run = &group->first_run; run != NULL; run = run->next) {
        for (int64_t place = run->start; place != run->end && status == STATUS_OK;) {
            status = host_should_stop(scratch->parent)
                         ? STATUS_STOPPED
                         : plan_position(pipeline, group, &place, scratch);
        }
    }
    return status;
}

Status pipeline_plan(Pipeline *pipeline, const Host *host) {
    const Source *source = &pipeline->source;
    int64_t block[512];
    Scratch scratch;
    scratch_open(&scratch, host, block, sizeof block);
    Status status = STATUS_OK;
    pipeline->planned_to = pipeline->planned_count == 0 ? source->first : pipeline->planned_to;
    while (pipeline->planned_count < source->count && status == STATUS_OK) {
        status = host_should_stop(host)
                     ? STATUS_STOPPED
                     : plan_position(pipeline, NULL, &pipeline->planned_to, &scratch);
        pipeline->planned_count += status == STATUS_OK;
    }
    Needs needs = {.kept_blocks = 1};
    pipeline->group_count = 0;
    for (Group *group = pipeline->groups; group != NULL && status == STATUS_OK;
         group = group->next) {
        status = pipeline->attempt > 0 ? plan_again(pipeline, group, &scratch) : STATUS_OK;
        needs.nanoseconds += group->table.nanoseconds + group->nanoseconds;
        needs.kept_bytes += group->list_bytes > group->list_room ? group->list_bytes : 0;
        needs.workspace_bytes = larger(needs.workspace_bytes,
                                       scratch_size_of(group->table.bytes) + group->scratch_bytes);
        pipeline->group_count++;
    }
    pipeline->needs = needs;
    return status;
}

Status pipeline_reserve(Pipeline *pipeline, const Host *host) {
    size_t bytes = pipeline->needs.kept_bytes;
    char *lists = bytes == 0 ? NULL : host_allocate(host, bytes);
    for (Group *group = pipeline->groups; group != NULL && lists != NULL; group = group->next) {
        if (group->list_bytes > group->list_room) {
            group->lists = lists;
            lists += group->list_room = group->list_bytes;
        }
    }
    pipeline->unclaimed = pipeline->groups;
    return bytes > 0 && lists == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}

// What a thread has while it solves one group.
typedef struct {
    SharedTable table;
    Scratch scratch;
    Group *group;
} Workspace;

static Status solve_position(Pipeline *pipeline, int64_t *place, Workspace *space) {
    const Source *source = &pipeline->source;
    int64_t next = *place;
    Bench bench;
    bench.scratch = &space->scratch.host;
    Answer *answer = NULL;
    RuleError error;
    Status status = host_should_stop(bench.scratch)
                        ? STATUS_STOPPED
                        : source->open(source->own, &next, &bench, &answer, &error);
    if (status == STATUS_OK && answer != NULL) {
        if (answer == &bench.answer) {
            answer_plan(answer, pipeline->attempt);
        }
        size_t kept = source->keeps_lists ? scratch_size_of(answer->list_bytes) : 0;
        answer->list = kept > 0 ? space->group->lists : NULL;
        status = answer_solve(answer, &space->table, bench.scratch, &error);
        if (status == STATUS_OK && kept > 0) {
            space->group->lists += kept;
            space->group->list_room -= kept;
        }
        if (status == STATUS_OK && source->keep != NULL) {
            source->keep(source->own, *place, answer);
        }
    }
    scratch_reset(&space->scratch);
    if (status != STATUS_OK && status != STATUS_OUTGROWN) {
        status = fail(pipeline, status, *place, &error);
    }
    *place = status == STATUS_OK ? next : *place;
    return status;
}

// A position that outgrows its plan leaves the rest of its group for the next attempt.
static void solve_group(Pipeline *pipeline, Group *group, char *block, const Host *host) {
    Workspace space = {.table = {block, group->table.bytes, false, host}, .group = group};
    scratch_open(&space.scratch, host, block + scratch_size_of(group->table.bytes),
                 group->scratch_bytes);
    int64_t count = 0;
    Status status = STATUS_OK;
    for (Run *run = &group->first_run; run != NULL; run = run->next) {
        while (run->start != run->end && status == STATUS_OK) {
            status = solve_position(pipeline, &run->start, &space);
            count += status == STATUS_OK;
        }
    }
    pipeline->solved_count += count;
}

bool pipeline_has_unclaimed(const Pipeline *pipeline) {
    return pipeline->status == STATUS_OK && pipeline->unclaimed != NULL;
}

void pipeline_work(Pipeline *pipeline, const Host *host, Watch leaving) {
    char *block = host_allocate(host, pipeline->needs.workspace_bytes);
    if (block == NULL) {
        fail(pipeline, STATUS_NO_MEMORY, 0, NULL);
        return;
    }
    for (Group *group = pipeline->unclaimed; group != NULL && pipeline->status == STATUS_OK;) {
        if (atomic_compare_exchange_weak(&pipeline->unclaimed, &group, group->next)) {
            solve_group(pipeline, group, block, host);
            group = watch_says_stop(leaving) ? NULL : pipeline->unclaimed;
        }
    }
    host_release(host, block);
}

Status pipeline_conclude(Pipeline *pipeline) {
    if (pipeline->status != STATUS_OK) {
        return pipeline->status;
    }
    for (Group **link = &pipeline->groups; *link != NULL;) {
        const Run *last = (*link)->last_run;
        if (last->start == last->end) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
    pipeline->attempt++;
    return pipeline->groups == NULL ? STATUS_OK : STATUS_OUTGROWN;
}

Status pipeline_run(Pipeline *pipeline, Nanoseconds most, const Host *host) {
    Status status = STATUS_OUTGROWN;
    while (status == STATUS_OUTGROWN) {
        status = pipeline_plan(pipeline, host);
        if (status == STATUS_OK && pipeline->needs.nanoseconds > most) {
            return STATUS_OUTGROWN;
        }
        status = status == STATUS_OK ? pipeline_reserve(pipeline, host) : status;
        if (status == STATUS_OK) {
            pipeline_work(pipeline, host, (Watch){0});
            status = pipeline_conclude(pipeline);
        }
    }
    return status;
}
