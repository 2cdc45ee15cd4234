#include "rule_error.h"

#include <stdarg.h>
#include <stdio.h>

Status refuse(RuleError *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(error->reason, sizeof error->reason, format, values);
    va_end(values);
    return STATUS_REFUSED;
}
