// What a solver borrows from its caller, and how it gives up. The core has no other contact with
// the outside, and threads share no state in it, so calls with different hosts may run at once.
#ifndef TAKEAWAY_HOST_H
#define TAKEAWAY_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The result of every step, in the core and around it.
typedef enum {
    STATUS_OK,
    STATUS_REFUSED,    // the input is at fault, and the step has said why
    STATUS_NO_MEMORY,  // the host refused an allocation
    STATUS_STOPPED,    // the host asked to stop
    STATUS_OUTGROWN,   // the work is more than its plan hoped for; see sweep_allowance
    STATUS_UNFINISHED, // a step of a longer task is done, and another follows
} Status;

// Work that lacks memory, is told to stop or outgrows its plan gives up. That returns at once from
// the thread's innermost `run_guarded`, so the functions in between need no code for it. They leave
// nothing behind, since all their memory is the host's, and so they must hold no lock or file.
typedef Status Work(void *context);

Status run_guarded(Work *work, void *context);
_Noreturn void give_up(Status status);

static inline void give_up_if(bool condition, Status status) {
    if (condition) {
        give_up(status);
    }
}

static inline void require_ok(Status status) {
    give_up_if(status != STATUS_OK, status);
}

// For work that is only a trial: a refusal gives false, and any other failure is passed on.
static inline bool is_accepted(Work *work, void *context) {
    const Status status = run_guarded(work, context);
    give_up_if(status != STATUS_OK && status != STATUS_REFUSED, status);
    return status == STATUS_OK;
}

// Every instruction set gives the same answers; only the speed differs.
typedef enum { INSTRUCTIONS_PORTABLE, INSTRUCTIONS_AVX2 } Instructions;

// Who is asked whether to stop. With a NULL function the work runs to its end.
typedef struct {
    bool (*should_stop)(void *context);
    void *context;
} Watch;

static inline bool watch_says_stop(Watch watch) {
    return watch.should_stop != NULL && watch.should_stop(watch.context);
}

// Results, and whatever a failed call had allocated, stay with the host, which frees them all
// when it is done. `release` only hands memory back early.
typedef struct {
    void *(*allocate)(void *context, size_t bytes); // NULL on refusal; not zeroed
    void (*release)(void *context, void *memory);
    void *context;
    const Watch *watch; // asked often, so it must be cheap
    Instructions instructions;
} Host;

// The fastest instruction set that this CPU runs.
static inline Instructions instructions_available(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") ? INSTRUCTIONS_AVX2 : INSTRUCTIONS_PORTABLE;
#else
    return INSTRUCTIONS_PORTABLE;
#endif
}

static inline void *host_try_allocate(const Host *host, size_t bytes) {
    return host->allocate(host->context, bytes);
}

static inline void *host_allocate(const Host *host, size_t bytes) {
    void *memory = host_try_allocate(host, bytes);
    give_up_if(memory == NULL, STATUS_NO_MEMORY);
    return memory;
}

static inline void host_release(const Host *host, void *memory) {
    if (memory != NULL) {
        host->release(host->context, memory);
    }
}

static inline void stop_if_asked(const Host *host) {
    give_up_if(watch_says_stop(*host->watch), STATUS_STOPPED);
}

// A loop asks once in so many elements, which for a linear one is this many.
enum { STOP_CHECK_INTERVAL = 1 << 16 };

static inline void stop_if_asked_at(const Host *host, int64_t index, uint64_t interval) {
    if ((uint64_t)index % interval == 0) {
        stop_if_asked(host);
    }
}

#endif
