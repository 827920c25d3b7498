/* iconv, appending to a buffer. */
#ifndef CORE_TEXT_CONVERTER_H
#define CORE_TEXT_CONVERTER_H

#ifdef __PASE__
/* By full path: plain <iconv.h> may be GNU's, which has no EBCDIC there. */
#include </QOpenSys/usr/include/iconv.h>
#else
#include <iconv.h>
#endif

#include "core/base/buffer.h"

struct converter {
    iconv_t descriptor;
    bool is_open;
};

enum conversion {
    CONVERSION_DONE,
    CONVERSION_INVALID,    /* stopped at bytes that are no character, or have no equivalent */
    CONVERSION_INCOMPLETE, /* stopped at a character that the end cuts short */
};

bool converter_open(struct converter *converter, const char *to, const char *from);
void converter_close(struct converter *converter);

/* Converts as much as it can, and takes that off `*rest`. Shift state carries over. */
enum conversion converter_run(struct converter *converter, struct bytes *rest, struct buffer *out);

/* Appends anything held back, such as a closing shift, and returns to the initial state. */
void converter_finish(struct converter *converter, struct buffer *out);

#endif
