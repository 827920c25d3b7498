#include "core/report/summary_table.h"

#include "core/mq/local_time.h"
#include "core/report/chart.h"
#include "core/text/prose.h"
#include "core/text/safe.h"

enum {
    GAP = 2,
    FIGURE_WIDTH = 5,
    TEXT_BAR_WIDTH = 8,
    WIDEST_FIELD = 48, /* MQ's longest names; a longer value should not spread every row */
    NARROWEST_FOR_FIGURES = 60,
};

static struct text time_text(const struct summary_table *table, int64_t time, size_t start,
                             size_t end, struct arena *arena)
{
    size_t at = arena->draft.length;
    chart_add_time(&arena->draft, time, table->summary->is_local, start, end);
    return arena_finish(arena, at);
}

static struct text heading_of(const struct summary_table *table, struct summary_column column,
                              struct arena *arena)
{
    static const char *const words[] = {"Count", "", "Share", "", "Bytes", "First", "Last"};
    if (column.kind == SUMMARY_FIELD) {
        struct text name = summary_field_title(table->section, column.field, arena);
        if (table->section->title &&
            table->section->fields[column.field]->space == NAMESPACE_WIRE &&
            table->section->fields[column.field]->groups)
            return TEXT("Result"); /* of a call; "Reason" would suggest a dead letter */
        /* The titles of the default sections say which structures their fields are in. */
        return table->summary->sections[0].title ? name_last(name) : name;
    }
    if (column.kind == SUMMARY_TOTAL)
        return name_last(table->section->totals.items[column.field].spelling);
    if (column.kind == SUMMARY_COUNT && summary_counts_rows(table->section))
        return TEXT("Rows");
    if (column.kind == SUMMARY_FIGURE && table->is_for_screen)
        return arena_format(
            arena, "Sum of %.*s",
            TEXT_ARGS(name_last(table->summary->statistics.fields.items[column.field].spelling)));
    if (column.kind == SUMMARY_FIGURE)
        return text_of(figure_names[column.figure].heading);
    if (column.kind != SUMMARY_FIRST || !table->is_for_screen)
        return text_of(words[column.kind]);
    const char *zone = table->summary->is_local ? "local" : "UTC";
    if (table->time_start == TIME_YEAR)
        return arena_format(arena, "First (%s)", zone);
    struct text year =
        time_text(table, table->section->tally.first, TIME_YEAR, TIME_YEAR_END, arena);
    return arena_format(arena, "First, %s %s", year.at, zone);
}

static struct text field_text(const struct summary_table *table, const struct group *group,
                              size_t field, struct arena *arena)
{
    const struct section *section = table->section;
    const struct name *name = section->fields[field];
    struct value values[SUMMARY_FIELD_LIMIT];
    summary_values(section, group, values);
    if (values[field].type == TYPE_NULL)
        return name->structure ? arena_format(arena, "(no %s)", name->structure->name)
                               : TEXT("(none)");
    if (section->periods[field] && values[field].type == TYPE_INT64)
        return time_text(table, values[field].integer, TIME_YEAR,
                         section->periods[field]->text_length, arena);
    if (name->kind == NAME_TIME && table->summary->is_local)
        return local_time_with_offset(values[field].text, arena);
    struct text shown = name_display(name, values[field], arena);
    return shown.length > 0 ? shown : TEXT("(blank)");
}

struct text summary_table_cell(const struct summary_table *table, struct summary_column column,
                               const struct group *group, struct arena *arena)
{
    if (!group)
        return heading_of(table, column, arena);
    if (column.kind == SUMMARY_FIELD)
        return field_text(table, group, column.field, arena);
    if (column.kind == SUMMARY_FIGURE)
        return statistic_figure(statistics_at(&table->summary->statistics,
                                              summary_statistics_row(table->section, group),
                                              column.field),
                                column.figure, MEAN_FOR_PEOPLE, arena);
    if (column.kind == SUMMARY_TOTAL)
        return value_as_text(summary_total(table->section, group, column.field), arena);
    const struct tally *tally = &group->tally;
    struct buffer *out = &arena->draft;
    size_t start = out->length;
    if (column.kind == SUMMARY_COUNT)
        buffer_add_integer(out, tally->count);
    else if (column.kind == SUMMARY_SHARE)
        chart_add_share(out, tally->count, table->summary->tally.count);
    else if (column.kind == SUMMARY_BAR)
        chart_add_bar(out, tally->count, table->section->largest, column.width);
    else if (column.kind == SUMMARY_BYTES)
        chart_add_size(out, tally->bytes);
    else if (tally->has_times)
        chart_add_time(out, column.kind == SUMMARY_FIRST ? tally->first : tally->last,
                       table->summary->is_local, table->time_start, TIME_END);
    return arena_finish(arena, start);
}

/* What the measured groups need, without the heading. */
static size_t value_width(const struct summary_table *table, struct summary_column column)
{
    struct arena arena = {0};
    size_t width = 0;
    for (size_t i = 0; i < size_min(table->groups->count, table->measured); i++) {
        struct text cell = summary_table_cell(table, column, table->groups->items[i], &arena);
        width = size_max(width, safe_width(cell));
        arena_reset(&arena);
    }
    arena_free(&arena);
    return size_min(width, WIDEST_FIELD);
}

static void add_figure(struct summary_table *table, enum summary_column_kind kind, size_t width)
{
    size_t count = table->column_count++;
    bool is_beside_bar =
        kind == SUMMARY_BAR || (count > 0 && table->columns[count - 1].kind == SUMMARY_BAR);
    table->columns[count] =
        (struct summary_column){kind, .gap = count == 0 ? 0 : GAP - is_beside_bar, .width = width,
                                .is_right_aligned = kind == SUMMARY_COUNT ||
                                                    kind == SUMMARY_SHARE || kind == SUMMARY_BYTES};
}

static void add_count(struct summary_table *table)
{
    size_t width = FIGURE_WIDTH;
    for (uint32_t rest = table->summary->tally.count / 100000; rest > 0; rest /= 10)
        width++;
    add_figure(table, SUMMARY_COUNT, width);
}

static void add_measured(struct summary_table *table, struct summary_column column)
{
    struct arena arena = {0};
    column.gap = GAP;
    column.width =
        size_max(value_width(table, column), safe_width(heading_of(table, column, &arena)));
    table->columns[table->column_count++] = column;
    arena_free(&arena);
}

static bool is_absent(const struct summary_table *table, size_t field)
{
    struct value values[SUMMARY_FIELD_LIMIT];
    for (size_t i = 0; i < size_min(table->groups->count, table->measured); i++) {
        summary_values(table->section, table->groups->items[i], values);
        if (values[field].type != TYPE_NULL)
            return false;
    }
    return table->groups->count <= table->measured;
}

/* Few kinds of MQ's own messages have all of their section's fields. */
static void add_fields(struct summary_table *table)
{
    const struct section *section = table->section;
    for (size_t field = 0; field < section->field_count; field++)
        if (!section->title || section->fields[field]->space != NAMESPACE_ADMIN ||
            !is_absent(table, field))
            add_measured(table, (struct summary_column){SUMMARY_FIELD, .field = field});
}

/* A message's bytes cannot be shared among its rows. Totals say more than either figure. */
static void add_shares_or_totals(struct summary_table *table, size_t bar_width)
{
    const struct section *section = table->section;
    for (size_t i = 0; i < section->totals.count; i++)
        if (section->has_total[i])
            add_measured(table,
                         (struct summary_column){SUMMARY_TOTAL, i, .is_right_aligned = true});
    if (section->totals.count > 0)
        return;
    add_figure(table, SUMMARY_SHARE, FIGURE_WIDTH);
    add_figure(table, SUMMARY_BAR, bar_width);
    if (!summary_counts_rows(section))
        add_figure(table, SUMMARY_BYTES, FIGURE_WIDTH);
}

static void add_statistic(struct summary_table *table, size_t field, enum figure figure)
{
    add_measured(table,
                 (struct summary_column){SUMMARY_FIGURE, field, figure, .is_right_aligned = true});
}

static void add_times(struct summary_table *table, size_t start)
{
    table->time_start = start;
    if (!table->section->tally.has_times)
        return;
    /* On the screen, the first heading holds the year and the zone. */
    size_t heading =
        table->summary->is_local ? strlen("First, 2026 local") : strlen("First, 2026 UTC");
    add_figure(table, SUMMARY_FIRST,
               size_max(TIME_END - start, table->is_for_screen ? heading : 0));
    add_figure(table, SUMMARY_LAST, TIME_END - start);
}

/* Removes the first column of that kind, if there is one. */
static void remove_column(struct summary_table *table, enum summary_column_kind kind)
{
    struct summary_column *end = table->columns + table->column_count;
    for (struct summary_column *column = table->columns; column < end; column++)
        if (column->kind == kind) {
            memmove(column, column + 1, (size_t)(end - column - 1) * sizeof *column);
            column->gap = GAP;
            table->column_count--;
            return;
        }
}

static void remove_times(struct summary_table *table)
{
    remove_column(table, SUMMARY_FIRST);
    remove_column(table, SUMMARY_LAST);
}

/* By how much the table is too wide. */
static size_t excess(const struct summary_table *table, size_t width)
{
    size_t total = 0;
    for (size_t i = 0; i < table->column_count; i++)
        total += table->columns[i].gap + table->columns[i].width;
    return size_less(total, width);
}

/* Whether the section's first and last times are the same up to that place. */
static bool share_start(const struct summary_table *table, size_t end)
{
    const struct tally *tally = &table->section->tally;
    struct arena arena = {0};
    bool is_same = text_equal(time_text(table, tally->first, TIME_YEAR, end, &arena),
                              time_text(table, tally->last, TIME_YEAR, end, &arena));
    arena_free(&arena);
    return is_same;
}

static size_t count_fields(const struct summary_table *table)
{
    size_t count = 0;
    for (size_t i = 0; i < table->column_count; i++)
        count += table->columns[i].kind == SUMMARY_FIELD;
    return count;
}

static void fold_fields(struct summary_table *table, size_t width)
{
    const struct summary_column *first = table->columns + (table->columns[0].kind != SUMMARY_FIELD);
    while (excess(table, width) > 0 && count_fields(table) > 0) {
        table->folded_fields[table->folded++] = first->field;
        remove_column(table, SUMMARY_FIELD);
    }
}

void summary_table_for_text(struct summary_table *table, size_t width)
{
    bool is_one_day = share_start(table, TIME_DATE_END);
    add_count(table);
    add_fields(table);
    add_shares_or_totals(table, TEXT_BAR_WIDTH);
    add_times(table, is_one_day ? TIME_HOUR : TIME_YEAR);
    if (excess(table, width) > 0 && !is_one_day && share_start(table, TIME_YEAR_END)) {
        remove_times(table);
        add_times(table, TIME_MONTH);
    }
    if (excess(table, width) > 0)
        remove_column(table, SUMMARY_BAR);
    if (excess(table, width) > 0 && table->section->totals.count > 0)
        remove_times(table);
    fold_fields(table, width);
}

void summary_table_for_statistic(struct summary_table *table, size_t field, size_t width)
{
    add_fields(table);
    for (enum figure figure = 0; figure < FIGURE_NOT_NUMBERS; figure++)
        add_statistic(table, field, figure);
    if (statistics_at(&table->summary->statistics, 0, field)->not_numbers > 0)
        add_statistic(table, field, FIGURE_NOT_NUMBERS);
    fold_fields(table, width);
}

void summary_describe_statistic(const struct statistic *statistic, struct arena *arena,
                                struct buffer *out)
{
    prose_add_count(out, statistic->count, "value");
    if (statistic->not_numbers > 0)
        buffer_format(out, " and %llu not %s", (unsigned long long)statistic->not_numbers,
                      statistic->not_numbers == 1 ? "a number" : "numbers");
    for (enum figure figure = FIGURE_SUM; figure <= FIGURE_P95 && statistic->count > 0; figure++) {
        struct text number = statistic_figure(statistic, figure, MEAN_FOR_PEOPLE, arena);
        if (number.length > 0)
            buffer_format(out, ", %s %.*s", figure_names[figure].key, TEXT_ARGS(number));
    }
}

/* The widest field gives way, but none is cut below its heading while another can give way. */
static void narrow_fields(struct summary_table *table, size_t width, bool keeps_headings)
{
    struct summary_column *end = table->columns + table->column_count;
    size_t narrowest[COUNT_OF(table->columns)];
    struct arena arena = {0};
    for (size_t i = 0; i < table->column_count; i++)
        narrowest[i] =
            keeps_headings ? safe_width(heading_of(table, table->columns[i], &arena)) : 1;
    arena_free(&arena);
    while (excess(table, width) > 0) {
        struct summary_column *widest = NULL;
        for (struct summary_column *field = end - count_fields(table); field < end; field++)
            if (field->width > narrowest[field - table->columns] &&
                (!widest || field->width >= widest->width))
                widest = field;
        if (!widest)
            return;
        widest->width--;
    }
}

/* Totals need their objects' whole names, so nothing is cut. The kind comes last, and may scroll.
 */
static void lay_out_totals(struct summary_table *table)
{
    add_fields(table);
    add_shares_or_totals(table, 0);
    remove_column(table, SUMMARY_FIELD);
    add_measured(table, (struct summary_column){SUMMARY_FIELD, .field = 0});
}

void summary_table_for_screen(struct summary_table *table, size_t width)
{
    table->is_for_screen = true;
    add_count(table);
    if (table->section->totals.count > 0) {
        lay_out_totals(table);
        return;
    }
    if (width >= NARROWEST_FOR_FIGURES)
        add_shares_or_totals(table, FIGURE_WIDTH);
    for (size_t field = 0; field < table->summary->statistics.fields.count; field++)
        add_statistic(table, field, FIGURE_SUM);
    add_fields(table);
    add_times(table, share_start(table, TIME_YEAR_END) ? TIME_MONTH : TIME_YEAR);
    if (excess(table, width) > 0)
        remove_times(table);
    static const enum summary_column_kind spare[] = {SUMMARY_BAR, SUMMARY_BYTES, SUMMARY_SHARE};
    for (size_t i = 0; i < COUNT_OF(spare) && excess(table, width) > 0; i++)
        remove_column(table, spare[i]);
    narrow_fields(table, width, true);
    narrow_fields(table, width, false);
}
