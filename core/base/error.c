#include "core/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Formats aside first, so that a message may wrap the one that it replaces. */
void error_format(struct error *error, const char *format, ...)
{
    static const char ellipsis[] = "...";
    struct error result;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(result.message, sizeof result.message, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof result.message)
        memcpy(result.message + sizeof result.message - sizeof ellipsis, ellipsis, sizeof ellipsis);
    *error = result;
}
