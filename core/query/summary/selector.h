/* Selectors that lead from a summary back to its messages. */
#ifndef CORE_QUERY_SUMMARY_SELECTOR_H
#define CORE_QUERY_SUMMARY_SELECTOR_H

#include "core/query/summary.h"

/* Appends the selector that picks out a group's messages. False if no selector can. */
bool summary_add_selector(const struct summary *summary, const struct section *section,
                          const struct group *group, struct buffer *out, struct error *error);

/* Appends the selector for those of a tally's messages whose times are in the span. */
void summary_add_span_selector(const struct tally *tally, struct time_span span,
                               struct buffer *out);

#endif
