/*
 * What every fuzz target asserts with. A broken promise aborts, so that libFuzzer keeps the input.
 */
#ifndef TESTS_FUZZ_SUPPORT_REQUIRE_H
#define TESTS_FUZZ_SUPPORT_REQUIRE_H

#include "core/base/buffer.h"

/* Each target defines this: it tries one input. */
void fuzz(struct bytes input);

_Noreturn void require_failed(const char *file, int line, const char *promise);

#define REQUIRE(promise) ((promise) ? (void)0 : require_failed(__FILE__, __LINE__, #promise))

/* UTF-8, with no bidirectional override and no control but tabs and line ends. Empties `out`. */
void require_safe(struct buffer *out);

/* As require_safe(), and one line that is a JSON object. */
void require_json_line(struct buffer *out);

/* A copy with no room after it, so that AddressSanitizer sees a read past its end. */
struct bytes tight_copy(struct bytes bytes);
void tight_free(struct bytes copy);

/* Takes what precedes the first `separator` off the input, and drops the separator. */
struct text input_take(struct bytes *input, char separator);

#endif
