#include "commands/problem_file.h"

#include "commands/output.h"
#include "problems/draw.h"

#include <errno.h>
#include <strings.h>

bool is_problem_path(const char *argument) {
    const char *ending = strrchr(argument, '.');
    return argument[0] != '-' && ending != NULL && strcasecmp(ending, ".json") == 0;
}

static size_t read_bytes(void *file, char *out, size_t capacity) {
    return feof(file) || ferror(file) ? 0 : fread(out, 1, capacity, file);
}

int problem_file_load(const char *path, Target *target, const Host *host) {
    enum { MOST_BYTES = 1 << 20 };
    Quote name = quote(text_of(path));
    Problem *problem = host_allocate(host, sizeof *problem + MOST_BYTES + TEXT_STREAM_PIECE);
    FILE *file = problem == NULL ? NULL : fopen(path, "rbe");
    if (file == NULL) {
        return output_misuse("%s: %s.", name.text, strerror(errno));
    }
    char *text = (char *)(problem + 1);
    TextStream stream = {.source = {read_bytes, file, 0}};
    size_t length = 0;
    for (size_t added = 1; added > 0 && length <= MOST_BYTES; length += added) {
        added = text_stream_read(&stream, text + length);
    }
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause != 0 || length > MOST_BYTES) {
        return output_misuse("%s: %s.", name.text,
                             cause != 0 ? strerror(cause) : "a problem file is at most 1 MB");
    }
    Error error;
    Status status = problem_read(problem, path, (Text){text, length}, host, &error);
    status = status == STATUS_OK ? problem_probe(problem, NULL, host, &error) : status;
    if (status != STATUS_OK) {
        return status == STATUS_REFUSED ? output_misuse("%s: %s", name.text, error.detail)
                                        : output_failure("out of memory.");
    }
    *target = (Target){problem->game, target->operation, problem};
    return EXIT_OK;
}
