/* Times as applications write them in a body or a property. */
#ifndef CORE_MQ_WRITTEN_TIME_H
#define CORE_MQ_WRITTEN_TIME_H

#include "core/base/buffer.h"

struct written_time {
    int64_t time; /* in milliseconds since 1970, without the fraction of a second */
    bool has_zone, has_time_of_day;
};

/*
 * Reads a date, or a date and time, with the year first and any signs between the parts, as ISO
 * 8601, SQL, RPG and FIX write them. It also reads seconds or milliseconds since 1970.
 */
bool written_time_parse(struct text text, struct written_time *written);

#endif
