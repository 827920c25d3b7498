/* The columns that tell the rows of --each apart, where the user has named none. */
#ifndef CORE_REPORT_OCCURRENCE_COLUMNS_H
#define CORE_REPORT_OCCURRENCE_COLUMNS_H

#include "core/report/column.h"

/*
 * Appends ",NAME" for each of the first few fields that the occurrences of these rows have.
 * Appends nothing if the query has no `each`.
 */
void occurrence_names_add(struct buffer *out, const struct query *query, const ref_array *refs);

/* Adds a column for the message's number, then one for each of those, titled by its last step. */
void occurrence_columns_add_numbered(struct columns *columns, const struct query *query,
                                     const ref_array *refs);

#endif
