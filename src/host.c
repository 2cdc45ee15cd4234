#include "host.h"

#include <setjmp.h>

typedef struct {
    jmp_buf place;
    volatile Status status;
} Guard;

static _Thread_local Guard *innermost;

Status run_guarded(Work *work, void *context) {
    Guard guard;
    Guard *const outer = innermost;
    innermost = &guard;
    if (setjmp(guard.place) == 0) {
        guard.status = work(context);
    }
    innermost = outer;
    return guard.status;
}

void give_up(Status status) {
    innermost->status = status;
    longjmp(innermost->place, 1);
}
