/* Why something failed, in words for the user. */
#ifndef CORE_BASE_ERROR_H
#define CORE_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* The message may quote a file name or message text: escape it before it is shown. */
struct error {
    char message[1024];
};

void error_format(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets the message and yields false, for `return FAIL(error, ...)`. */
#define FAIL(error, ...) (error_format(error, __VA_ARGS__), false)

#endif
