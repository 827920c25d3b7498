/* Saying that a column had more values than its cells show, and how to see them all. */
#ifndef CORE_REPORT_REPEATED_FIELD_H
#define CORE_REPORT_REPEATED_FIELD_H

#include "core/field/tracker.h"

/*
 * After a scan: appends a line for the tracker's columns that repeated, with the --each that shows
 * their values. Properties and headers, which --each does not take, get another line, and so do
 * keys.
 */
void repeated_field_report(const struct tracker *tracker, struct buffer *out);

#endif
