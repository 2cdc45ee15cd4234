#include "base/json.h"

#include <stdio.h>

bool document_add_string(cJSON *object, const char *name, const char *value) {
    return cJSON_AddStringToObject(object, name, value) != NULL;
}

cJSON *document_integer(int64_t value) {
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    return cJSON_CreateRaw(digits);
}

bool document_add_integer(cJSON *object, const char *name, int64_t value) {
    cJSON *integer = document_integer(value);
    bool is_added = cJSON_AddItemToObject(object, name, integer);
    if (!is_added) {
        cJSON_Delete(integer);
    }
    return is_added;
}

cJSON *document_append(cJSON *array, cJSON *element) {
    if (!cJSON_AddItemToArray(array, element)) {
        cJSON_Delete(element);
        return NULL;
    }
    return element;
}

char *document_print(cJSON *document, bool complete) {
    char *json = complete ? cJSON_PrintUnformatted(document) : NULL;
    cJSON_Delete(document);
    char *line = NULL;
    bool has_line = json != NULL && asprintf(&line, "%s\n", json) >= 0;
    cJSON_free(json);
    return has_line ? line : NULL;
}
