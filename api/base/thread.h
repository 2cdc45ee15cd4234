#ifndef TAKEAWAY_THREAD_H
#define TAKEAWAY_THREAD_H

#include <pthread.h>
#include <stdbool.h>

// The default is 128 KB on musl, too little for a few frames with a page of text in each, and 8 MB
// on glibc, which is much of a limited address space.
enum { THREAD_STACK_BYTES = 512 * 1024 };

static inline bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    bool has_started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

#endif
