#include "core/query/summary/histogram.h"

#include "core/text/prose.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* Each divides the next, so that buckets merge without being split. After these, steps double. */
static const int32_t steps[] = {SECOND,     5 * SECOND,  10 * SECOND, 30 * SECOND, MINUTE,
                                5 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR,        3 * HOUR,
                                6 * HOUR,   12 * HOUR,   DAY};

static int64_t step_after(int64_t step)
{
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i] > step)
            return steps[i];
    return 2 * step;
}

static int64_t rounded_down(int64_t time, int64_t step)
{
    return time - (time % step + step) % step;
}

/* Moves and widens the buckets until they take in the time too. */
static void make_room(struct histogram *histogram, int64_t time)
{
    const struct histogram old = *histogram;
    int64_t last = old.start + ((int64_t)old.used - 1) * old.step;
    int64_t first = old.used > 0 && old.start < time ? old.start : time;
    last = old.used > 0 && last > time ? last : time;
    int64_t step = old.used > 0 ? old.step : steps[0];
    while ((last - rounded_down(first, step)) / step >= HISTOGRAM_BUCKETS)
        step = step_after(step);
    *histogram = (struct histogram){.start = rounded_down(first, step), .step = step};
    histogram->used = (size_t)((last - histogram->start) / step) + 1;
    for (size_t i = 0; i < old.used; i++)
        histogram->counts[(old.start + (int64_t)i * old.step - histogram->start) / step] +=
            old.counts[i];
}

void histogram_add(struct histogram *histogram, int64_t time)
{
    if (time < histogram->start ||
        time >= histogram->start + (int64_t)histogram->used * histogram->step)
        make_room(histogram, time);
    histogram->counts[(time - histogram->start) / histogram->step]++;
}

uint32_t histogram_peak(const struct histogram *histogram)
{
    uint32_t peak = 0;
    for (size_t i = 0; i < histogram->used; i++)
        peak = histogram->counts[i] > peak ? histogram->counts[i] : peak;
    return peak;
}

void histogram_describe_step(const struct histogram *histogram, struct buffer *out)
{
    static const struct {
        int32_t length;
        const char *name;
    } units[] = {{DAY, "day"}, {HOUR, "hour"}, {MINUTE, "minute"}, {SECOND, "second"}};
    size_t unit = 0;
    while (unit + 1 < COUNT_OF(units) && histogram->step < units[unit].length)
        unit++;
    prose_add_count(out, (uint64_t)(histogram->step / units[unit].length), units[unit].name);
}
