#include "cli/user_files.h"

#include "cli/output.h"
#include "contest/generate/draw.h"

#include <errno.h>
#include <strings.h>

bool is_problem_path(const char *argument) {
    const char *ending = strrchr(argument, '.');
    return argument[0] != '-' && ending != NULL && strcasecmp(ending, ".json") == 0;
}

static size_t read_bytes(void *file, char *out, size_t capacity) {
    return feof(file) || ferror(file) ? 0 : fread(out, 1, capacity, file);
}

int user_file_read(const char *path, char **text, size_t *length, const Host *host) {
    enum { MOST_BYTES = 1 << 20 };
    *text = host_allocate(host, MOST_BYTES + TEXT_STREAM_PIECE);
    FILE *file = *text == NULL ? NULL : fopen(path, "rbe");
    if (file == NULL) {
        return output_misuse("%s: %s.", quote(text_of(path)).text, strerror(errno));
    }
    TextStream stream = {.source = {read_bytes, file, 0}};
    *length = 0;
    for (size_t added = 1; added > 0 && *length <= MOST_BYTES; *length += added) {
        added = text_stream_read(&stream, *text + *length);
    }
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause != 0 || *length > MOST_BYTES) {
        return output_misuse("%s: %s.", quote(text_of(path)).text,
                             cause != 0 ? strerror(cause) : "it may be at most 1 MB");
    }
    (*text)[*length] = '\0';
    return EXIT_OK;
}

int problem_file_load(const char *path, Target *target, const Host *host) {
    char *text = NULL;
    size_t length = 0;
    if (user_file_read(path, &text, &length, host) != EXIT_OK) {
        return EXIT_USAGE;
    }
    Problem *problem = host_allocate(host, sizeof *problem);
    Error error;
    Status status = problem == NULL
                        ? STATUS_NO_MEMORY
                        : problem_read(problem, path, (Text){text, length}, host, &error);
    status = status == STATUS_OK ? problem_probe(problem, NULL, host, &error) : status;
    if (status != STATUS_OK) {
        return status == STATUS_REFUSED
                   ? output_misuse("%s: %s", quote(text_of(path)).text, error.detail)
                   : output_failure("out of memory.");
    }
    *target = (Target){problem->game, target->operation, problem};
    return EXIT_OK;
}
