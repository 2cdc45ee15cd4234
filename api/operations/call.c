#include "operations/call.h"

Status call_open(Call *call) {
    const Operation *operation = call->target.operation;
    return operation->open == NULL ? STATUS_OK : run_guarded(operation->open, call);
}

void call_start(Call *call, Text body) {
    enum { NANOSECONDS_A_BYTE = 5 };
    const Operation *operation = call->target.operation;
    int64_t items = lesser((int64_t)body.length / 2, operation->most_items);
    call->body = body;
    call->needs = (Needs){.nanoseconds = (int64_t)body.length * NANOSECONDS_A_BYTE +
                                         items * operation->item_nanoseconds};
}

static Status take_step(void *context) {
    Call *call = context;
    stop_if_asked(call->host);
    if (call->is_read) {
        return call->target.operation->run(call);
    }
    call->target.operation->read(call);
    call->is_read = true;
    return STATUS_UNFINISHED;
}

Status call_step(Call *call) {
    const Status status = run_guarded(take_step, call);
    if (status == STATUS_UNFINISHED || (status == STATUS_NO_MEMORY && call->is_read)) {
        call->needs = call->target.operation->plan(call);
    }
    return status;
}

Status call_finish(Call *call, Text body) {
    Status status = call_open(call) == STATUS_OK ? STATUS_UNFINISHED : STATUS_REFUSED;
    call_start(call, body);
    while (status == STATUS_UNFINISHED) {
        status = call_step(call);
    }
    return status;
}

size_t call_write(Call *call, char page[REPLY_PAGE_BYTES]) {
    char *out = page;
    while (!call->is_written && out - page <= REPLY_PAGE_BYTES - LONGEST_PIECE) {
        char *end = call->target.operation->write(call, out);
        call->piece++;
        call->is_written = end == NULL;
        out = call->is_written ? out : end;
    }
    return (size_t)(out - page);
}

Operations operation_named(Operations operations, const char *name) {
    while (*operations != NULL && strcmp(name, (*operations)->name) != 0) {
        operations++;
    }
    return operations;
}

bool is_game(const Target *target) {
    return target->problem == NULL;
}

bool is_game_for_two(const Target *target) {
    return is_game(target) && target->game->scoring != SCORING_SOLO;
}

bool game_has_judge(const Game *game) {
    return game->members[0]->type != MEMBER_LISTS &&
           (game->members[1] == NULL || game->members[1]->role != ROLE_MORE_VALUES);
}

Form form_of(Target target) {
    Form form = {target, .max_values = target.game->max_values};
    target.operation->add_members(&form);
    return form;
}

void form_add(Form *form, int slot, const Member *member) {
    form->members[slot] = member;
    form->required |= member->is_required ? SLOT_BIT(slot) : 0;
}

int form_slot(const Form *form, const char *name) {
    int slot = SLOT_COUNT - 1;
    while (slot >= 0 &&
           (form->members[slot] == NULL || strcmp(form->members[slot]->name, name) != 0)) {
        slot--;
    }
    return slot;
}

Words form_example(const Form *form) {
    const Operation *operation = form->target.operation;
    return operation->example != NULL ? operation->example(form)
                                      : words_of("%s", form->target.game->example);
}
