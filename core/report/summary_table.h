/* The columns and cells of one section of a summary, for both the command and the browser. */
#ifndef CORE_REPORT_SUMMARY_TABLE_H
#define CORE_REPORT_SUMMARY_TABLE_H

#include "core/query/summary.h"

enum summary_column_kind {
    SUMMARY_COUNT,
    SUMMARY_FIELD,
    SUMMARY_SHARE, /* of all messages */
    SUMMARY_BAR,   /* compares the group with the largest */
    SUMMARY_BYTES,
    SUMMARY_FIRST,
    SUMMARY_LAST,
    SUMMARY_FIGURE, /* one figure of a field's statistics */
    SUMMARY_TOTAL,  /* one of the section's totals */
    SUMMARY_KIND_COUNT,
};

struct summary_column {
    enum summary_column_kind kind;
    size_t field; /* its place among the fields, the totals or the fields of the statistics */
    enum figure figure;
    size_t gap, width; /* the gap comes first; a cell may be wider than its column */
    bool is_right_aligned;
};

/* Set the first four members, then call one of the functions that lay it out. */
struct summary_table {
    const struct summary *summary;
    const struct section *section;
    const group_array *groups; /* as summary_rank() orders them */
    size_t measured;           /* how many of the groups set the widths */

    struct summary_column columns[SUMMARY_FIELD_LIMIT + SUMMARY_KIND_COUNT +
                                  STATISTICS_FIELD_LIMIT + SUMMARY_TOTAL_LIMIT];
    size_t column_count;
    size_t time_start; /* as chart_add_time() takes it: a date or year that all share is left off */
    size_t folded;     /* the first fields, which did not fit, and so have no column */
    size_t folded_fields[SUMMARY_FIELD_LIMIT];
    bool is_for_screen;
};

/* No value is cut: the year gives way, then the bars, and then fields are folded. */
void summary_table_for_text(struct summary_table *table, size_t width);

/* The groups with all the figures of one field of the statistics. Fields are folded to fit. */
void summary_table_for_statistic(struct summary_table *table, size_t field, size_t width);

/* Appends "12 values: sum 30, min 1, ...". */
void summary_describe_statistic(const struct statistic *statistic, struct arena *arena,
                                struct buffer *out);

/* The figures come first. Times give way, then bars, bytes and shares, then the widest fields. */
void summary_table_for_screen(struct summary_table *table, size_t width);

/* A group's cell, or with no group the column's heading. It is not yet safe to show. */
struct text summary_table_cell(const struct summary_table *table, struct summary_column column,
                               const struct group *group, struct arena *arena);

#endif
