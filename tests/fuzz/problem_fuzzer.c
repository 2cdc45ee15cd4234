// The reader of problem files: a refusal is clean, and a file that is accepted generates inputs
// that keep to its own bounds and are judged to the same answers.

#include "contest/problems/cases.h"
#include "contest/problems/problem.h"
#include "fuzz/require.h"
#include "support/heap_host.h"
#include "support/whole_call.h"

#include <cjson/cJSON.h>

static const char *string_at(const cJSON *object, const char *name) {
    const char *string = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    require(string != NULL, "a test has an input and an output");
    return string;
}

static void judge_strictly(const Host *host, const Problem *problem, const cJSON *test) {
    Call call = {.target = {problem->game, &judge_operation, problem},
                 .parameters = &(Parameters){.values[SLOT_STRICT] = "true"}};
    WholeCall judged = whole_call_of(host, call, text_of(string_at(test, "input")));
    require(judged.status != STATUS_REFUSED, judged.error.detail);
    require(judged.reply == NULL || strcmp(judged.reply, string_at(test, "output")) == 0,
            "a generated input is judged to its output");
    free(judged.reply);
}

static void generate(const Host *host, const Problem *problem) {
    Call call = {.target = {problem->game, &generate_operation, problem}};
    WholeCall generated = whole_call_of(host, call, text_of("{\"cases\":3}"));
    if (generated.status == STATUS_REFUSED) {
        require_clean_error(&generated.error);
    }
    cJSON *suite = cJSON_Parse(generated.reply);
    const cJSON *tests = cJSON_GetObjectItem(suite, "cases");
    for (int i = 0; i < cJSON_GetArraySize(tests); i++) {
        judge_strictly(host, problem, cJSON_GetArrayItem(tests, i));
    }
    cJSON_Delete(suite);
    free(generated.reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { MOST_CHECKS = 300, MOST_NUMBERS = 200 }; // larger suites are too slow to fuzz
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    heap.checks_left = MOST_CHECKS;
    Problem problem;
    Error error;
    Status status =
        problem_read(&problem, "fuzzed", (Text){(const char *)data, size}, &heap.host, &error);
    if (status == STATUS_REFUSED) {
        require_clean_error(&error);
    } else if (status == STATUS_OK && problem_longest_input(&problem) <= MOST_NUMBERS) {
        generate(&heap.host, &problem);
    }
    heap_host_close(&heap);
    return 0;
}
