/* The differences between two outlines, whose values are paired by name. */
#ifndef CORE_QUERY_DIFF_FIELDS_H
#define CORE_QUERY_DIFF_FIELDS_H

#include "core/query/diff.h"

/* Adds rows for the headers, the properties, and any fields of the bodies. */
void diff_fields(struct diff *diff, struct message *const messages[2], struct diff_options options);

#endif
