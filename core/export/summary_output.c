/* A summary as JSON Lines or CSV. The fields of all its sections share one run of columns. */
#include "core/export/summary_output.h"
#include "core/export/csv.h"
#include "core/export/json.h"
#include "core/mq/local_time.h"
#include "core/mq/timestamp.h"
#include "core/query/summary/rank.h"
#include "core/query/summary/selector.h"

static const char *const tally_names[] = {"count", "share", "bytes", "first", "last", "where"};

enum { CELL_LIMIT = (size_t)SUMMARY_SECTION_LIMIT * SUMMARY_FIELD_LIMIT + COUNT_OF(tally_names) };

struct table {
    const struct summary_output *output;
    struct text names[CELL_LIMIT];
    struct value cells[CELL_LIMIT];
    size_t field_count, column_count;
    size_t fields_used;            /* the row in hand says nothing of later fields */
    const struct section *section; /* in hand */
    const struct group *group;
    struct arena arena; /* of the row in hand */
    struct arena names_arena;
    struct buffer out;
};

static size_t column_of(struct table *table, const struct section *section, size_t field)
{
    struct text title = summary_field_title(section, field, &table->arena);
    size_t column = 0;
    while (column < table->field_count && !text_equal(table->names[column], title))
        column++;
    return column;
}

/* The first section's are always there, so that a script can rely on them. */
static void name_columns(struct table *table)
{
    const struct summary *summary = table->output->summary;
    for (size_t i = 0; i < summary->section_count; i++) {
        const struct section *section = &summary->sections[i];
        for (size_t k = 0; k < section->field_count && (i == 0 || section->tally.count > 0); k++)
            if (column_of(table, section, k) == table->field_count)
                table->names[table->field_count++] =
                    summary_field_title(section, k, &table->names_arena);
    }
    table->column_count = table->field_count;
    for (size_t i = 0; i < COUNT_OF(tally_names); i++)
        table->names[table->column_count++] = text_of(tally_names[i]);
}

static struct value in_zone(struct table *table, struct text stamp)
{
    bool is_local = table->output->summary->is_local;
    return value_text(is_local ? local_time_with_offset(stamp, &table->arena) : stamp);
}

static struct value time_value(struct table *table, int64_t time)
{
    timestamp_format(&table->arena.draft, time);
    return in_zone(table, arena_finish(&table->arena, 0));
}

static struct value field_value(struct table *table, const struct section *section, size_t field,
                                struct value value)
{
    if (section->periods[field] && value.type == TYPE_INT64)
        return time_value(table, value.integer);
    bool is_time = value.type == TYPE_STRING && section->fields[field]->kind == NAME_TIME;
    return is_time ? in_zone(table, value.text) : value;
}

static void fill_cells(struct table *table, const struct section *section,
                       const struct group *group)
{
    enum { MILLIONTHS = 1000000 };
    const struct summary *summary = table->output->summary;
    const struct tally *tally = &group->tally;
    struct value values[SUMMARY_FIELD_LIMIT];
    arena_reset(&table->arena);
    summary_values(section, group, values);
    for (size_t i = 0; i < table->field_count; i++)
        table->cells[i] = value_null();
    table->section = section;
    table->group = group;
    table->fields_used = 0;
    for (size_t i = 0; i < section->field_count; i++) {
        size_t column = column_of(table, section, i);
        table->cells[column] = field_value(table, section, i, values[i]);
        table->fields_used = size_max(table->fields_used, column + 1);
    }
    uint64_t share =
        ((uint64_t)tally->count * MILLIONTHS + summary->tally.count / 2) / summary->tally.count;
    struct value *figure = &table->cells[table->field_count];
    *figure++ = value_integer(TYPE_INT64, tally->count);
    *figure++ = (struct value){.type = TYPE_FLOAT64, .real = (double)share / MILLIONTHS};
    *figure++ = summary_counts_rows(section) ? value_null()
                                             : value_integer(TYPE_INT64, (int64_t)tally->bytes);
    *figure++ = tally->has_times ? time_value(table, tally->first) : value_null();
    *figure++ = tally->has_times ? time_value(table, tally->last) : value_null();
    struct error error;
    *figure = summary_add_selector(summary, section, group, &table->arena.draft, &error)
                  ? value_text(arena_finish(&table->arena, 0))
                  : value_null();
}

static bool send_row(struct table *table, void (*add_row)(struct table *))
{
    table->out.length = 0;
    add_row(table);
    return table->output->write(buffer_bytes(&table->out));
}

/* The groups of all sections, merged so that the largest come first. */
static void send_groups(struct table *table, void (*add_row)(struct table *))
{
    const struct summary *summary = table->output->summary;
    group_array ranked[SUMMARY_SECTION_LIMIT] = {0};
    size_t sent[SUMMARY_SECTION_LIMIT] = {0};
    for (size_t i = 0; i < summary->section_count; i++)
        summary_rank(&summary->sections[i], table->output->top, &ranked[i]);
    for (;;) {
        const struct group *largest = NULL;
        size_t section = 0;
        for (size_t i = 0; i < SUMMARY_SECTION_LIMIT; i++) {
            if (sent[i] < size_min(ranked[i].count, table->output->top) &&
                (!largest || ranked[i].items[sent[i]]->tally.count > largest->tally.count)) {
                largest = ranked[i].items[sent[i]];
                section = i;
            }
        }
        if (!largest)
            break;
        sent[section]++;
        fill_cells(table, &summary->sections[section], largest);
        if (!send_row(table, add_row))
            break;
    }
    for (size_t i = 0; i < SUMMARY_SECTION_LIMIT; i++)
        ARRAY_FREE(&ranked[i]);
    arena_free(&table->arena);
    arena_free(&table->names_arena);
    buffer_free(&table->out);
}

static struct text figure_of(struct table *table, size_t field, enum figure figure)
{
    const struct statistics *statistics = &table->output->summary->statistics;
    return statistic_figure(
        statistics_at(statistics, summary_statistics_row(table->section, table->group), field),
        figure, MEAN_FOR_PROGRAMS, &table->arena);
}

/* The numbers are written as their own digits, because a double would round them. */
static void add_json_statistics(struct table *table)
{
    const name_list *fields = &table->output->summary->statistics.fields;
    struct buffer *out = &table->out;
    json_key(out, "stats");
    json_open(out, '{');
    for (size_t field = 0; field < fields->count; field++) {
        json_text_key(out, fields->items[field].spelling);
        json_open(out, '{');
        for (enum figure figure = 0; figure < FIGURE_KINDS; figure++) {
            struct text number = figure_of(table, field, figure);
            if (figure == FIGURE_NOT_NUMBERS && text_is(number, "0"))
                continue;
            json_key(out, figure_names[figure].key);
            buffer_add_text(out, number.length > 0 ? number : TEXT("null"));
        }
        json_close(out, '}');
    }
    json_close(out, '}');
}

static void add_json_half(struct buffer *out, const char *key, const char *value)
{
    json_key(out, key);
    json_value(out, value ? value_text(text_of(value)) : value_null());
}

static void add_json_change(struct buffer *out, const struct value_change *change)
{
    static const char *const halves[] = {[HALF_BEFORE] = "before", [HALF_AFTER] = "after"};
    json_open(out, '{');
    for (size_t half = 0; half < COUNT_OF(halves); half++) {
        uint32_t number = change->numbers[half];
        json_key(out, halves[half]);
        json_value(out, number > 0 ? value_integer(TYPE_INT64, number) : value_null());
    }
    json_key(out, "attributes");
    json_open(out, '{');
    ARRAY_EACH (difference, &change->differences) {
        json_text_key(out, text_of(difference->attribute));
        json_open(out, '{');
        for (size_t half = 0; half < COUNT_OF(halves); half++)
            add_json_half(out, halves[half], difference->values[half]);
        json_close(out, '}');
    }
    json_close(out, '}');
    json_close(out, '}');
}

static void add_json_changes(struct table *table)
{
    const struct changes *changes = &table->output->summary->changes;
    json_key(&table->out, "changes");
    json_open(&table->out, '[');
    for (const struct value_change *change = NULL;
         (change = changes_next(changes, table->group, change));)
        add_json_change(&table->out, change);
    json_close(&table->out, ']');
}

static void add_json_row(struct table *table)
{
    json_open(&table->out, '{');
    for (size_t i = 0; i < table->column_count; i++) {
        if (i >= table->fields_used && i < table->field_count)
            continue;
        json_text_key(&table->out, table->names[i]);
        json_value(&table->out, table->cells[i]);
    }
    for (size_t i = 0; i < table->section->totals.count; i++) {
        json_text_key(&table->out, table->section->totals.items[i].spelling);
        json_value(&table->out, summary_total(table->section, table->group, i));
    }
    if (changes_next(&table->output->summary->changes, table->group, NULL))
        add_json_changes(table);
    if (table->output->summary->statistics.fields.count > 0)
        add_json_statistics(table);
    json_close(&table->out, '}');
    buffer_add_byte(&table->out, '\n');
}

void summary_write_jsonl(const struct summary_output *output)
{
    struct table table = {.output = output};
    name_columns(&table);
    send_groups(&table, add_json_row);
}

static void add_csv_totals(struct table *table, struct csv_row *row, const struct section *section)
{
    for (size_t i = 0; i < section->totals.count && section->tally.count > 0; i++)
        csv_value(row, !table->group               ? value_text(section->totals.items[i].spelling)
                       : table->section == section ? summary_total(section, table->group, i)
                                                   : value_null());
}

/* Before the first group, it adds the headings. */
static void add_csv_row(struct table *table)
{
    struct csv_row row = {.out = &table->out};
    for (size_t i = 0; i < table->column_count; i++)
        csv_value(&row, table->cells[i]);
    const struct summary *summary = table->output->summary;
    for (size_t i = 0; i < summary->section_count; i++)
        add_csv_totals(table, &row, &summary->sections[i]);
    const name_list *fields = &summary->statistics.fields;
    for (size_t field = 0; field < fields->count; field++)
        for (enum figure figure = 0; figure < FIGURE_KINDS; figure++)
            if (table->group)
                csv_text(&row, figure_of(table, field, figure));
            else
                csv_text(&row,
                         arena_format(&table->arena, "%s:%s", fields->items[field].spelling.at,
                                      figure_names[figure].key));
    csv_end(&row);
}

void summary_write_csv(const struct summary_output *output)
{
    struct table table = {.output = output};
    name_columns(&table);
    for (size_t i = 0; i < table.column_count; i++)
        table.cells[i] = value_text(table.names[i]);
    send_row(&table, add_csv_row);
    send_groups(&table, add_csv_row);
}
