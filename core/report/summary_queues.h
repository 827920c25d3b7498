/* The queues that the dead letters of one reason were meant for. */
#ifndef CORE_REPORT_SUMMARY_QUEUES_H
#define CORE_REPORT_SUMMARY_QUEUES_H

#include "core/query/summary.h"

/*
 * For a group of the summary's `reasons`, appends "A (7), B (2) and 3 more": safe text, in `width`
 * columns if the first fits. If two queues have one name, each is written as QUEUE@QMGR. False if
 * the summary is not by queue, or has too many groups.
 */
bool summary_add_queues(struct buffer *out, const struct summary *summary,
                        const struct group *reason, size_t width);

#endif
