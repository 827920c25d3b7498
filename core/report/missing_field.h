/* Saying that no message has a name, and which name was probably meant. */
#ifndef CORE_REPORT_MISSING_FIELD_H
#define CORE_REPORT_MISSING_FIELD_H

#include "core/field/tracker.h"
#include "core/scan/scan.h"

/*
 * After a scan of the query: appends a line for each name that the tracker has not met, such as
 * "the property Size occurs in no message; did you mean Message.Length?".
 */
void missing_field_report(const struct tracker *tracker, const struct query *query,
                          struct buffer *out);

/*
 * After a scan of the query: appends a line for each field of a body that its selectors name in
 * vain. If it selected nothing, also one for each such property, and for each other likely cause.
 * It also says if some bodies could be tested only in part.
 */
void missing_field_report_selection(const struct query *query, struct buffer *out);

#endif
