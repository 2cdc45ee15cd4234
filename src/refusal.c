#include "refusal.h"

#include <stdarg.h>
#include <stdio.h>

Status refuse(Refusal *refusal, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(refusal->reason, sizeof refusal->reason, format, values);
    va_end(values);
    return STATUS_REFUSED;
}
