/* The order in which a summary's groups are shown. */
#ifndef CORE_QUERY_SUMMARY_RANK_H
#define CORE_QUERY_SUMMARY_RANK_H

#include "core/query/summary.h"

/* Puts the `top` largest groups first, by count or by their totals; periods in order of time. */
void summary_rank(const struct section *section, size_t top, group_array *ranked);

#endif
