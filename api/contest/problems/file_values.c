#include "contest/problems/file_values.h"

#include <ctype.h>

static int64_t line_of(const FileReader *reader, JsonValue value) {
    const char *start = reader->problem->file.bytes;
    return 1 + count_line_ends((Text){start, (size_t)(value.source.bytes - start)});
}

bool file_fail(FileReader *reader, JsonValue at, const char *format, ...) {
    if (reader->status == STATUS_OK) {
        reader->status = STATUS_REFUSED;
        error_set(reader->error, ERROR_INVALID_TEXT, "line %" PRId64 ": ", line_of(reader, at));
        va_list values;
        va_start(values, format);
        error_append_from_list(reader->error, format, values);
        va_end(values);
    }
    return false;
}

bool file_expect(FileReader *reader, bool holds, const char *path, JsonValue value,
                 const char *rule) {
    return reader->status == STATUS_OK &&
           (holds || file_fail(reader, value, "%s is %s, but it must be %s.", path,
                               quote(value.source).text, rule));
}

bool file_members(FileReader *reader, const char *path, JsonValue value, const Form *form,
                  JsonValue *values) {
    memset(values, 0, SLOT_COUNT * sizeof *values);
    if (!file_expect(reader, value.kind == JSON_OBJECT, path, value, "an object")) {
        return false;
    }
    JsonScanner json = json_open(value.source, reader->host);
    Error error;
    ObjectReader object = {
        .json = &json, .form = form, .error = &error, .batch_index = NO_INDEX, .is_in_file = true};
    for (int slot = 0; object_next(&object, &slot) && !object.has_error;) {
        values[slot] = json_take(&json);
    }
    object_check_required(&object);
    reader->status = json.status;
    value.source.bytes = object.error_at != NULL ? object.error_at : value.source.bytes;
    return reader->status == STATUS_OK &&
           (!object.has_error || file_fail(reader, value, "in %s, %s", path, error.detail));
}

char *file_string(FileReader *reader, const char *path, JsonValue value) {
    if (!file_has(value) ||
        !file_expect(reader, value.kind == JSON_STRING, path, value, "a string")) {
        return NULL;
    }
    char *string = host_allocate(reader->host, value.source.length);
    if (string == NULL) {
        reader->status = STATUS_NO_MEMORY;
        return NULL;
    }
    size_t length = json_unescape(value, string);
    bool is_plain = length <= LONGEST_STRING;
    for (size_t i = 0; i < length; i++) {
        is_plain &= !iscntrl((unsigned char)string[i]);
    }
    return file_expect(reader, is_plain, path, value, "one line of at most 200 bytes") ? string
                                                                                       : NULL;
}

int file_choice(FileReader *reader, const char *path, JsonValue value, const char *const *choices,
                const char *rule) {
    const char *string = file_string(reader, path, value);
    int chosen = 0;
    while (string != NULL && choices[chosen] != NULL && strcmp(string, choices[chosen]) != 0) {
        chosen++;
    }
    return file_expect(reader, choices[chosen] != NULL, path, value, rule) ? chosen : 0;
}

int64_t file_integer(FileReader *reader, const char *path, JsonValue value) {
    bool is_integer = value.kind == JSON_NUMBER && value.number.kind == NUMBER_INTEGER &&
                      magnitude_of(value.number.value) <= MAX_MAGNITUDE;
    return file_has(value) &&
                   file_expect(reader, is_integer, path, value, "an integer from -2^61 to 2^61")
               ? value.number.value
               : 0;
}

bool file_switch(FileReader *reader, const char *path, JsonValue value) {
    return file_has(value) &&
           file_expect(reader, value.kind == JSON_TRUE || value.kind == JSON_FALSE, path, value,
                       "true or false") &&
           value.kind == JSON_TRUE;
}
