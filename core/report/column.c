#include "core/report/column.h"

#include "core/body/body.h"
#include "core/field/admin_names.h"
#include "core/field/each.h"
#include "core/message/pcf_admin.h"
#include "core/message/segment.h"
#include "core/mq/local_time.h"
#include "core/report/column_sample.h"
#include "core/report/excerpt.h"
#include "core/text/safe.h"

enum {
    WIDEST_MEASURE = 48, /* MQ's longest names; a longer cell should not spread every row */
    YEAR_LENGTH = 4,
    PLAIN_WIDTH = 16,
    MEASURED_OCCURRENCES = 100, /* of each message */
};

/* A number that is shown with its name reads as text. */
static bool is_quantity(const struct name *name)
{
    return name->kind == NAME_DECIMAL || (name->kind == NAME_NUMBER && !name->groups);
}

void columns_add(struct columns *columns, struct column column)
{
    column.is_right_aligned = is_quantity(&column.name);
    ARRAY_PUSH(&columns->list, column);
}

bool columns_add_list(struct columns *columns, struct text list,
                      const struct decode_options *options, struct error *error)
{
    name_list names = {0};
    bool parsed = name_parse_list(&names, list, options, &columns->arena, error);
    for (size_t i = 0; parsed && i < names.count; i++) {
        const struct name *name = &names.items[i];
        size_t width = size_max(safe_width(name->spelling), PLAIN_WIDTH);
        columns_add(columns, (struct column){*name, name->spelling.at, .width = width});
    }
    ARRAY_FREE(&names);
    return parsed;
}

static bool is_measured(const struct column *column)
{
    return column->style == COLUMN_VALUE || column->style == COLUMN_REASON ||
           column->style == COLUMN_DESTINATION || column->style == COLUMN_IF_USED;
}

/* The first year goes in the title. A second year takes it out again, and widens the column. */
static void measure_time(struct columns *columns, struct column *column, struct message *message)
{
    struct column with_year = *column;
    with_year.year = TEXT("");
    struct text year = text_slice(column_cell(columns, &with_year, message), 0, YEAR_LENGTH);
    if (year.length == 0 || column->width == FULL_TIME_WIDTH || text_equal(year, column->year))
        return;
    bool is_first = column->year.length == 0;
    column->year = is_first ? arena_copy(&columns->arena, year) : TEXT("");
    size_t title_width = column_title(columns, column, &message->arena).length;
    column->width = is_first ? size_max(column->width, title_width) : FULL_TIME_WIDTH;
}

static void measure_row(struct columns *columns, struct message *message)
{
    ARRAY_EACH (column, &columns->list) {
        if (column->style == COLUMN_SHORT_TIME)
            measure_time(columns, column, message);
        if (!is_measured(column))
            continue;
        size_t width = safe_width(column_cell(columns, column, message));
        column->width = size_max(column->width, size_min(width, WIDEST_MEASURE));
        column->style = width > 0 && column->style == COLUMN_IF_USED ? COLUMN_VALUE : column->style;
    }
}

static void measure(void *columns, struct message *message)
{
    if (!message->options->each || message->occurrence > 0) {
        measure_row(columns, message);
        return;
    }
    size_t count = size_min(each_count(message), MEASURED_OCCURRENCES);
    for (message->occurrence = 1; message->occurrence <= count; message->occurrence++)
        measure_row(columns, message);
}

void columns_measure(struct columns *columns, const struct query *query, const ref_array *refs)
{
    ARRAY_EACH (column, &columns->list)
        if (is_measured(column) && column->need != NEED_IF_USED && strcmp(column->title, "#") != 0)
            column->width = safe_width(text_of(column->title));
    column_sample_each(query, refs, measure, columns);
    size_t count = 0;
    ARRAY_EACH (column, &columns->list)
        if (column->style != COLUMN_IF_USED)
            columns->list.items[count++] = *column;
    columns->list.count = count;
}

/* Marks the columns of that need as kept, in order, while there is room for them. */
static void keep(struct columns *columns, enum column_need need, size_t *room, bool *kept)
{
    for (size_t i = 0; i < columns->list.count; i++) {
        struct column *column = &columns->list.items[i];
        if (column->need != need || (need == NEED_IF_USED && column->width == 0))
            continue;
        if (column->style == COLUMN_EXCERPT)
            column->width = EXCERPT_WIDTH;
        kept[i] = need == NEED_ALWAYS || column->width + COLUMN_GAP <= *room;
        if (kept[i])
            *room = size_less(*room, column->width + COLUMN_GAP);
    }
}

void columns_fit(struct columns *columns, size_t width)
{
    size_t room = width + COLUMN_GAP;
    bool *kept = arena_new(&columns->arena, columns->list.count, sizeof *kept);
    for (enum column_need need = NEED_ALWAYS; need <= NEED_IF_WIDE; need++)
        keep(columns, need, &room, kept);
    size_t count = 0;
    for (size_t i = 0; i < columns->list.count; i++) {
        struct column column = columns->list.items[i];
        if (column.style == COLUMN_EXCERPT)
            column.width += room;
        if (kept[i])
            columns->list.items[count++] = column;
    }
    columns->list.count = count;
}

void columns_free(struct columns *columns)
{
    ARRAY_FREE(&columns->list);
    arena_free(&columns->arena);
}

struct text column_title(const struct columns *columns, const struct column *column,
                         struct arena *arena)
{
    if (column->style != COLUMN_SHORT_TIME)
        return text_of(column->title);
    const char *zone = columns->local_time ? "local" : "UTC";
    return column->year.length > 0
               ? arena_format(arena, "%s, %s %s", column->title, column->year.at, zone)
               : arena_format(arena, "%s (%s)", column->title, zone);
}

static struct text full_time(struct text stamp, bool is_local, struct arena *arena)
{
    stamp = is_local ? local_time_shifted(stamp, arena) : stamp;
    size_t start = arena->draft.length;
    struct text rest = text_slice(stamp, 0, FULL_TIME_WIDTH);
    buffer_add_text(&arena->draft, text_take(&rest, 'T'));
    buffer_add_byte(&arena->draft, ' ');
    buffer_add_text(&arena->draft, rest);
    return arena_finish(arena, start);
}

struct value column_value(const struct name *name, struct message *message)
{
    return name->space == NAMESPACE_ADMIN ? admin_name_overall(name, message)
                                          : name_value(name, message);
}

struct text column_cell(const struct columns *columns, const struct column *column,
                        struct message *message)
{
    if (column->style == COLUMN_EXCERPT)
        return excerpt_of_body(message, column->width);
    struct value value = column_value(&column->name, message);
    if (column->style == COLUMN_SHORT_TIME && value.type == TYPE_STRING) {
        struct text time = full_time(value.text, columns->local_time, &message->arena);
        bool is_in_title = text_equal(text_slice(time, 0, YEAR_LENGTH), column->year);
        return text_from(time, is_in_title ? YEAR_LENGTH + strlen("-") : 0);
    }
    if (column->name.kind == NAME_TIME && value.type == TYPE_STRING && columns->local_time)
        return local_time_with_offset(value.text, &message->arena);
    if (column->style == COLUMN_REASON && !message_part(message, &structure_mqdlh))
        return admin_of(message) ? admin_title(message) : TEXT("no MQDLH");
    if (column->style == COLUMN_DESTINATION && !message_part(message, &structure_mqdlh) &&
        admin_of(message))
        return admin_object(message);
    return name_display(&column->name, value, &message->arena);
}

char column_mark(struct message *message)
{
    body_examine(message);
    if (message->problems.count > 0)
        return '!';
    if (message->inexact)
        return '~';
    return segment_mark(message);
}
