// The files in files/ are embedded in the program, and read when one is first wanted.

#include "contest/problems/problem_reader.h"

#include <pthread.h>
#include <stdlib.h>

extern const EmbeddedFile problem_files[];

static Problem *problems;

static void *allocate_for_good(void *context, size_t bytes) {
    (void)context;
    static _Alignas(Problem) char memory[1 << 20]; // only the part that is used takes any room
    static size_t used;
    used += (bytes + sizeof(int64_t)) / sizeof(int64_t) * sizeof(int64_t);
    return used > sizeof memory ? NULL : memory + sizeof memory - used;
}

static void keep(void *context, void *memory) {
    (void)context;
    (void)memory;
}

static bool never_stop(void *context) {
    (void)context;
    return false;
}

// A file that is refused is a fault of the build, which the tests catch.
static void read_all(void) {
    const Host host = {allocate_for_good, keep, never_stop, NULL, instructions_available()};
    size_t count = 0;
    while (problem_files[count].name != NULL) {
        count++;
    }
    problems = host_allocate(&host, count * sizeof *problems);
    for (size_t i = 0; i < count; i++) {
        const EmbeddedFile *file = &problem_files[i];
        size_t length = strlen(file->name) - strlen(".json");
        char *id = host_allocate(&host, length + 1);
        Error error = {0};
        snprintf(id, id == NULL ? 0 : length + 1, "%s", file->name);
        if (problems == NULL || id == NULL ||
            problem_read(&problems[i], id, (Text){(const char *)file->bytes, file->size}, &host,
                         &error) != STATUS_OK) {
            fprintf(stderr, "takeaway: %s: %s\n", file->name, error.detail);
            abort();
        }
    }
}

const Problem *problem_at(size_t index) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_all);
    return problem_files[index].name == NULL ? NULL : &problems[index];
}

const Problem *problem_find(Text id) {
    for (size_t i = 0; problem_files[i].name != NULL; i++) {
        const char *name = problem_files[i].name;
        if (strlen(name) == id.length + strlen(".json") && memcmp(name, id.bytes, id.length) == 0) {
            return problem_at(i);
        }
    }
    return NULL;
}
