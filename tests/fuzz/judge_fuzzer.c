// The judge reader against the C library's reading of the same numbers, and against itself when
// the file is saved as UTF-16 or straddles the reader's window.

#include "fuzz/require.h"
#include "support/heap_host.h"
#include "support/whole_call.h"

#include <errno.h>

static bool is_ascii(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == 0 || (uint8_t)text.bytes[i] >= 0x80) {
            return false;
        }
    }
    return true;
}

static int64_t next_number(char **at) {
    *at += strcspn(*at, "+-0123456789");
    require(**at != '\0', "no number is made up");
    errno = 0;
    int64_t number = strtoll(*at, at, 10);
    require(errno == 0, "no number is rounded");
    return number;
}

static void compare_numbers(const JudgeFile *file, Text text) {
    char *copy = strndup(text.bytes, text.length);
    char *at = copy;
    bool has_lists = strchr(copy, '[') != NULL;
    const int64_t *number = file->numbers;
    if (file->game->row != NULL && !has_lists) {
        char *after_first = at;
        bool is_one_case = file->case_count == 1 && next_number(&after_first) == number[0];
        // "1 1 x" is one case of one value, after a count of cases that is also 1.
        for (int64_t i = 0; is_one_case && i < number[0]; i++) {
            next_number(&after_first);
        }
        if (!is_one_case || strpbrk(after_first, "0123456789") != NULL) {
            require(next_number(&at) == file->case_count, "the count of cases is the first number");
        }
    }
    for (int64_t c = 0; c < file->case_count; c++) {
        int64_t size = file->game->row == NULL ? 1 : *number++;
        require(file->game->row == NULL || has_lists || next_number(&at) == size, "sizes agree");
        for (int64_t i = 0; i < size; i++) {
            require(next_number(&at) == *number++, "values agree");
        }
    }
    require(strpbrk(at, "0123456789") == NULL, "no number is ignored");
    free(copy);
}

static void compare_saved_again(const Host *host, const Game *game, Text text, const char *reply) {
    size_t padding = TEXT_STREAM_PIECE / 3 - 1 - text.length % 64;
    size_t units = padding + text.length;
    char *utf16 = calloc(units, 2);
    for (size_t i = 0; i < units; i++) {
        utf16[2 * i] = (char)(i < padding ? ' ' : text.bytes[i - padding]);
    }
    WholeCall again = whole_call(host, game, OPERATION_JUDGE, (Text){utf16, 2 * units});
    require(reply == NULL ? again.reply == NULL
                          : again.reply != NULL && strcmp(reply, again.reply) == 0,
            "the way a file is saved changes nothing");
    free(again.reply);
    free(utf16);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {(const char *)data, size};
    const Game *game = games[size % game_count];
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    WholeCall outcome = whole_call(&heap.host, game, OPERATION_JUDGE, text);
    require(outcome.status == STATUS_OK, "nothing interrupts a call");
    if (outcome.reply == NULL) {
        require_clean_problem(&outcome.problem);
        require(strncmp(outcome.problem.detail, "line ", 5) == 0, "a refusal names its line");
    }
    if (is_ascii(text)) {
        compare_saved_again(&heap.host, game, text, outcome.reply);
    }
    if (is_ascii(text) && outcome.reply != NULL) {
        Call call = {.target = {game, OPERATION_JUDGE}};
        call_read(&call, text, &heap.host);
        compare_numbers(&call.judge_file, text);
    }
    free(outcome.reply);
    heap_host_close(&heap);
    return 0;
}
