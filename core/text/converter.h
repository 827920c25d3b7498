/*
 * iconv, appending to a buffer. A server's iconv modules may be old or missing, so the portable
 * program has a table for each single-byte page, which iconv wrote when the program was built.
 */
#ifndef CORE_TEXT_CONVERTER_H
#define CORE_TEXT_CONVERTER_H

#ifdef __PASE__
/* By full path: plain <iconv.h> may be GNU's, which has no EBCDIC there. */
#include </QOpenSys/usr/include/iconv.h>
#else
#include <iconv.h>
#endif

#include "core/base/buffer.h"

/* Of an embedded table, given the names `from` and `to`. */
#define CONVERTER_TABLE_NAME "%s.%s"

struct converter {
    iconv_t descriptor;
    struct bytes table; /* if not empty, it stands in for the descriptor */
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

/* Converts each byte alone, and appends the results in the form of an embedded table. */
void converter_tabulate(struct converter *converter, struct buffer *table);

#endif
