// The JSON scanner against cJSON, and then the whole path from a body to its reply.

#include "arithmetic.h"
#include "base/json.h"
#include "fuzz/require.h"
#include "support/heap_host.h"
#include "support/whole_call.h"

#include <cjson/cJSON.h>
#include <math.h>

static void compare_value(JsonScanner *json, const cJSON *node);

// cJSON has only the nearest double, which is exact below 2^53.
static void compare_number(JsonNumber number, double nearest) {
    if (number.kind == NUMBER_INTEGER) {
        require((double)number.value == nearest, "integers agree");
    } else {
        require(number.kind == NUMBER_FRACTION || fabs(nearest) >= 0x1p63, "huge numbers agree");
    }
}

static void compare_string(JsonValue string, const char *expected) {
    char buffer[JSON_MAX_DECODED];
    Text text = json_decode(string, buffer);
    bool is_left_as_written = text.bytes != buffer && memchr(text.bytes, '\\', text.length) != NULL;
    text.length = strnlen(text.bytes, text.length); // cJSON's strings end at a \u0000
    require(is_left_as_written || text_is(text, expected), "strings agree");
}

static void compare_elements(JsonScanner *json, const cJSON *child) {
    for (int64_t i = 0; json_next_element(json, i); i++, child = child->next) {
        int64_t values[50];
        IntegerRun run = json_take_integers(json, values, LENGTH_OF(values));
        for (int64_t r = 0; r < run.count; r++, child = child->next) {
            require(cJSON_IsNumber(child) && (double)values[r] == child->valuedouble, "runs agree");
        }
        require(child != NULL, "arrays have the same length");
        compare_value(json, child);
    }
    require(child == NULL, "arrays have the same length");
}

static void compare_members(JsonScanner *json, const cJSON *child) {
    JsonValue name;
    for (int64_t i = 0; json_next_member(json, i, &name); i++, child = child->next) {
        require(child != NULL, "objects have the same size");
        compare_string(name, child->string);
        compare_value(json, child);
    }
    require(child == NULL, "objects have the same size");
}

static void compare_value(JsonScanner *json, const cJSON *node) {
    static const int types[] = {
        [JSON_NULL] = cJSON_NULL,     [JSON_FALSE] = cJSON_False,   [JSON_TRUE] = cJSON_True,
        [JSON_NUMBER] = cJSON_Number, [JSON_STRING] = cJSON_String, [JSON_ARRAY] = cJSON_Array,
        [JSON_OBJECT] = cJSON_Object};
    JsonKind kind = json_peek(json);
    require(types[kind] == node->type, "kinds agree");
    if (kind == JSON_ARRAY) {
        compare_elements(json, node->child);
    } else if (kind == JSON_OBJECT) {
        compare_members(json, node->child);
    } else if (kind == JSON_STRING) {
        compare_string(json_take(json), node->valuestring);
    } else if (kind == JSON_NUMBER) {
        compare_number(json_take(json).number, node->valuedouble);
    } else {
        json_take(json);
    }
}

static bool is_json(Text text, const Host *host) {
    JsonScanner json = json_open(text, host);
    json_take(&json);
    json_close(&json);
    return json_is_sound(&json);
}

static void compare_with_cjson(Text text, const Host *host) {
    cJSON *tree = cJSON_ParseWithLength(text.bytes, text.length);
    // Half a surrogate pair is valid JSON that cJSON refuses.
    require(tree != NULL || memmem(text.bytes, text.length, "\\u", 2) != NULL,
            "cJSON accepts what the scanner does");
    if (tree != NULL) {
        JsonScanner json = json_open(text, host);
        compare_value(&json, tree);
        cJSON_Delete(tree);
    }
}

static void check_call(const Host *host, const Game *game, const Operation *operation, Text text) {
    WholeCall outcome = whole_call(host, game, operation, text);
    require(outcome.status == STATUS_OK || outcome.status == STATUS_REFUSED,
            "nothing interrupts a call");
    if (outcome.reply == NULL) {
        require_clean_error(&outcome.error);
    } else {
        require(is_json(text_of(outcome.reply), host), "a reply is JSON");
    }
    if (text.length > 0 && (uint8_t)text.bytes[0] < 0x80 && encoding_of(text) == ENCODING_UTF8) {
        require(is_json(text, host) == (outcome.error.code != ERROR_INVALID_JSON),
                "the reader's fast paths accept exactly what the plain scan does");
    }
    free(outcome.reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {(const char *)data, size};
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    if (is_json(text, &heap.host)) {
        compare_with_cjson(text, &heap.host);
    }
    // One game an input keeps the fuzzer quick, and it soon learns to vary the length.
    const Game *game = games[size % game_count];
    for (Operations each = catalogue.operations; *each != NULL; each++) {
        const Operation *operation = *each;
        if (operation != &judge_operation && game_supports(game, operation)) {
            check_call(&heap.host, game, operation, text);
        }
    }
    heap_host_close(&heap);
    return 0;
}
