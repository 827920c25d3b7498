/* How many messages fall in each stretch of time. The stretches widen so that all times fit. */
#ifndef CORE_QUERY_SUMMARY_HISTOGRAM_H
#define CORE_QUERY_SUMMARY_HISTOGRAM_H

#include "core/base/buffer.h"

enum { HISTOGRAM_BUCKETS = 64 };

/* All zeros is empty. Times are in milliseconds since 1970. */
struct histogram {
    int64_t start, step; /* `start` is a multiple of `step` */
    size_t used;
    uint32_t counts[HISTOGRAM_BUCKETS];
};

void histogram_add(struct histogram *histogram, int64_t time);

uint32_t histogram_peak(const struct histogram *histogram);

/* Appends what one bucket covers, as "5 minutes". */
void histogram_describe_step(const struct histogram *histogram, struct buffer *out);

#endif
