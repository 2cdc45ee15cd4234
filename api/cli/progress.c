#include "cli/progress.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

Progress progress_start(void) {
    Nanoseconds now = clock_now();
    return (Progress){
        .is_enabled = isatty(STDERR_FILENO) == 1, .started = now, .next_update = now + SECOND / 2};
}

void progress_show(Progress *progress, const char *format, ...) {
    Nanoseconds now = progress->is_enabled ? clock_now() : 0;
    if (now < progress->next_update) {
        return;
    }
    progress->next_update = now + SECOND / 5;
    progress->is_shown = true;
    char line[80];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    fprintf(stderr, ERASE_LINE "%s, %" PRId64 " s", line, (now - progress->started) / SECOND);
}

void progress_erase(Progress *progress) {
    if (progress->is_shown) {
        fputs(ERASE_LINE, stderr);
    }
    progress->is_shown = false;
}
