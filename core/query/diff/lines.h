/* The differences between two bodies, with a few lines around each. */
#ifndef CORE_QUERY_DIFF_LINES_H
#define CORE_QUERY_DIFF_LINES_H

#include "core/query/diff.h"

/* Each adds its rows under the heading "Body". False, with nothing added, if no line differs. */
bool diff_text_lines(struct diff *diff, struct text first, struct text second);
bool diff_hex_rows(struct diff *diff, const struct body *first, const struct body *second);

#endif
