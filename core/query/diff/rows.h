/* Adding rows to a diff. */
#ifndef CORE_QUERY_DIFF_ROWS_H
#define CORE_QUERY_DIFF_ROWS_H

#include "core/query/diff.h"

#define DIFF_BODY TEXT("Body")

/* Adds a heading, unless the last one is the same. */
void diff_enter(struct diff *diff, struct text heading);

void diff_note(struct diff *diff, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds the row with all its value marked as changed. */
void diff_add(struct diff *diff, struct diff_row row);

/* Narrows what is marked as changed in two rows that stand for each other. */
void diff_pair(struct diff_row *first, struct diff_row *second);

#endif
