#include "commands/progress.h"

#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

Progress progress_start(void) {
    Nanoseconds now = clock_now();
    return (Progress){
        .is_enabled = isatty(STDERR_FILENO) == 1, .started = now, .next_update = now + SECOND};
}

void progress_update(Progress *progress) {
    Nanoseconds now = progress->is_enabled ? clock_now() : 0;
    if (now < progress->next_update) {
        return;
    }
    progress->next_update = now + SECOND / 5;
    progress->is_shown = true;
    int64_t seconds = (now - progress->started) / SECOND;
    if (progress->solving == NULL) {
        fprintf(stderr, ERASE_LINE "reading: %" PRId64 " MB, %" PRId64 " s",
                progress->bytes_read / 1000000, seconds);
    } else {
        fprintf(stderr, ERASE_LINE "solving %" PRId64 " case%s, %" PRId64 " s",
                progress->solving->case_count, plural(progress->solving->case_count), seconds);
    }
}

void progress_erase(Progress *progress) {
    if (progress->is_shown) {
        fputs(ERASE_LINE, stderr);
    }
}
