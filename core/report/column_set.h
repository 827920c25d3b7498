/* The built-in sets of columns, and the choice of one that suits a capture. */
#ifndef CORE_REPORT_COLUMN_SET_H
#define CORE_REPORT_COLUMN_SET_H

#include "core/report/column.h"

struct column_set {
    const char *name;
    const char *help;
    const struct column_design *designs;
};

/* Ends with a NULL name. */
extern const struct column_set column_sets[];

/*
 * Whether the set is chosen from the selected messages, not from all. A filter that has an Admin
 * name asks for events or the like, which may be few among the others. It may be NULL.
 */
bool column_set_follows_selection(const struct selection *selection);

/* The set that suits the first of these messages, of the query's capture. */
const struct column_set *column_set_choose(const struct query *query, const ref_array *refs);

/* False for a set about one kind of message, where the first of these have none of that kind. */
bool column_set_applies(const struct column_set *set, const struct query *query,
                        const ref_array *refs);

/* Whether the set is best with a row for each queue, channel or call. */
bool column_set_lists_items(const struct column_set *set);

/* The list of CSV's default columns. It takes a sample, to see whether the network's are wanted. */
const char *column_csv_names(const struct query *query);

/* Calls `visit` with the heading and the field name of each column of each set. */
void column_each_heading(void (*visit)(void *context, struct text heading, struct text name),
                         void *context);

/* Its column for the file is left out where the capture has only one, or is NULL. */
void columns_add_set(struct columns *columns, const struct column_set *set,
                     const struct capture *capture);

#endif
