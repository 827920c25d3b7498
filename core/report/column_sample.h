/* The first messages of a capture, from which columns are chosen and measured. */
#ifndef CORE_REPORT_COLUMN_SAMPLE_H
#define CORE_REPORT_COLUMN_SAMPLE_H

#include "core/scan/scan.h"

enum { COLUMN_SAMPLE_LIMIT = 1000, COLUMN_SAMPLE_BYTE_LIMIT = 8 * 1024 * 1024 };

/* The first messages, selected or not. A pipe that pauses is not waited for beyond its first. */
void column_sample_take(const struct query *query, ref_array *sample);

/* The first messages that a query selects. It starts as all zeros. */
struct selected_sample {
    ref_array refs;
    struct scan_progress progress;
    bool is_all; /* the query selects no others, and no input had anything to report */
};

void column_sample_take_selected(const struct query *query, struct selected_sample *sample);

/* Scans from the first message, selected or not, until the sink stops it or a pipe has no more. */
void column_sample_scan(const struct query *query, const struct sink *sink);

/* Decodes the first of these messages in turn, up to those limits. */
void column_sample_each(const struct query *query, const ref_array *refs,
                        void (*visit)(void *context, struct message *message), void *context);

#endif
