/* The minute, hour or day that a time falls in, as in Message.Time:hour. */
#ifndef CORE_QUERY_SUMMARY_PERIOD_H
#define CORE_QUERY_SUMMARY_PERIOD_H

#include "core/base/buffer.h"

struct period {
    const char *name;
    int32_t length;     /* in milliseconds; a local day may be an hour shorter or longer */
    size_t text_length; /* of as much of "2026-11-30 09:35:59" as tells two periods apart */
};

/* From `start` up to, but not including, `end`. Both are milliseconds since 1970. */
struct time_span {
    int64_t start, end;
};

/* Takes ":minute", ":hour" or ":day" off the end of a field name. NULL if it has none. */
const struct period *period_take(struct text *item);

int64_t period_start(const struct period *period, int64_t time, bool is_local);

/* The same for a time in any usual form. One without a zone is taken as it is written. */
bool period_start_of_text(const struct period *period, struct text text, bool is_local,
                          int64_t *start);

struct time_span period_span(const struct period *period, int64_t start, bool is_local);

/* Appends the selector for a span of whole seconds. It holds in any zone, because it says UTC. */
void time_span_add_condition(struct buffer *out, struct text field, struct time_span span);

#endif
