#include "core/query/summary/period.h"

#include "core/mq/local_time.h"
#include "core/mq/timestamp.h"
#include "core/mq/written_time.h"

static const struct period periods[] = {
    {"minute", 60 * MILLISECONDS_A_SECOND, sizeof "2026-11-30 09:35" - 1},
    {"hour", 3600 * MILLISECONDS_A_SECOND, sizeof "2026-11-30 09:00" - 1},
    {"day", MILLISECONDS_A_DAY, sizeof "2026-11-30" - 1},
};

const struct period *period_take(struct text *item)
{
    for (const struct period *period = periods; period < periods + COUNT_OF(periods); period++) {
        size_t colon = size_less(item->length, strlen(period->name) + 1);
        if (text_char(*item, colon) == ':' &&
            text_is_any_case(text_from(*item, colon + 1), period->name)) {
            *item = text_slice(*item, 0, colon);
            return period;
        }
    }
    return NULL;
}

static int64_t offset_at(int64_t time)
{
    return local_time_shift(time) - time;
}

/* The clocks may have changed since midnight, so a day needs the offset that held before it. */
int64_t period_start(const struct period *period, int64_t time, bool is_local)
{
    int64_t offset = is_local ? offset_at(time) : 0;
    int64_t on_clock = timestamp_floor(time + offset, period->length);
    if (!is_local || period->length < MILLISECONDS_A_DAY)
        return on_clock - offset;
    int64_t start = on_clock - offset_at(on_clock - offset - 1);
    return local_time_shift(start) < on_clock ? on_clock - offset : start;
}

bool period_start_of_text(const struct period *period, struct text text, bool is_local,
                          int64_t *start)
{
    struct written_time written;
    if (!written_time_parse(text, &written) ||
        (!written.has_time_of_day && period->length < MILLISECONDS_A_DAY))
        return false;
    if (is_local && !written.has_zone)
        written.time -= offset_at(written.time - offset_at(written.time));
    *start = period_start(period, written.time, is_local);
    return true;
}

struct time_span period_span(const struct period *period, int64_t start, bool is_local)
{
    int64_t in_next = start + period->length + period->length / 2;
    return (struct time_span){start, period_start(period, in_next, is_local)};
}

static void add_bound(struct buffer *out, struct text field, const char *relation, int64_t time)
{
    buffer_format(out, "%.*s %s '", TEXT_ARGS(field), relation);
    timestamp_format(out, time);
    out->length -= strlen(".00Z");
    buffer_add_string(out, "Z'");
}

void time_span_add_condition(struct buffer *out, struct text field, struct time_span span)
{
    add_bound(out, field, ">=", span.start);
    buffer_add_string(out, " AND ");
    add_bound(out, field, "<", span.end);
}
