// What a solver borrows from its caller. The core has no other contact with the outside and no
// global state, so calls with different hosts may run at the same time.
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

// Every instruction set gives the same answers; only the speed differs.
typedef enum { INSTRUCTIONS_PORTABLE, INSTRUCTIONS_AVX2 } Instructions;

// Results, and whatever a failed call had allocated, stay with the host, which frees them all
// when it is done. `release` only hands memory back early.
typedef struct {
    void *(*allocate)(void *context, size_t bytes); // NULL on refusal; not zeroed
    void (*release)(void *context, void *memory);
    bool (*should_stop)(void *context); // asked often, so it must be cheap
    void *context;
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

static inline void *host_allocate(const Host *host, size_t bytes) {
    return host->allocate(host->context, bytes);
}

static inline void host_release(const Host *host, void *memory) {
    host->release(host->context, memory);
}

static inline bool host_should_stop(const Host *host) {
    return host->should_stop(host->context);
}

// A linear loop asks `should_stop` once in this many elements.
enum { STOP_CHECK_INTERVAL = 1 << 16 };

static inline bool host_should_stop_at(const Host *host, int64_t index) {
    return (index & (STOP_CHECK_INTERVAL - 1)) == 0 && host_should_stop(host);
}

#endif
