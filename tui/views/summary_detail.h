/* The lower part of the summary: what there is to say about the group under the cursor. */
#ifndef TUI_VIEWS_SUMMARY_DETAIL_H
#define TUI_VIEWS_SUMMARY_DETAIL_H

#include "tui/model/grouping.h"
#include "tui/model/time_choice.h"
#include "tui/screen/pen.h"

enum { SUMMARY_NOTE_HEIGHT = 3 };

/* Draws a rule, the group's statistics or its reason's queues and advice, and its chart. */
void summary_detail_draw(struct area area, const struct grouping *grouping, struct grouping_row row,
                         const struct time_choice *choice, struct arena *arena);

/* Appends "2026-11-30 09:00:00 to 09:05:00 UTC". */
void summary_detail_add_span(struct buffer *out, struct time_span span, bool is_local);

#endif
