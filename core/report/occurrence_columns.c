#include "core/report/occurrence_columns.h"

#include "core/body/reference.h"
#include "core/field/each.h"
#include "core/report/column_sample.h"
#include "core/report/column_set.h"

enum { NAME_LIMIT = 8 };

struct name_collector {
    struct message *message;
    struct text names[NAME_LIMIT];
    size_t count;
    struct arena arena;
};

/* Appends the steps from the occurrence down to the field. */
static void add_inner_steps(struct buffer *out, const struct field *field)
{
    if (field->mark)
        return;
    add_inner_steps(out, field->parent);
    size_t colon = text_find_char(field->name, 0, ':');
    bool has_prefix = field->syntax >= SYNTAX_XML_TEXT && colon < size_less(field->name.length, 1);
    if (field->kind != FIELD_LIST && field->name.length > 0)
        reference_add_step(out, text_from(field->name, has_prefix ? colon + 1 : 0));
}

/* A path starts as that of --each does, since other messages may have other groups around it. */
static struct text name_for_every_row(struct message *message, const struct field *field)
{
    const struct name *each = &message->options->each->name;
    struct text reference = field_reference(message, field);
    if (each->space != NAMESPACE_BODY || each->kind != NAME_ANY || !reference_is_path(field) ||
        reference.length == 0)
        return reference;
    const struct path *path = each->source;
    struct buffer *out = &message->arena.draft;
    size_t start = out->length;
    buffer_add_string(out, path->starts_at_top ? "Body.$" : "Body");
    for (size_t i = 0; i < path->count; i++)
        if (path->steps[i].name.length > 0)
            reference_add_step(out, path->steps[i].name);
    add_inner_steps(out, field);
    return arena_finish(&message->arena, start);
}

static bool collect(void *context, const struct field *field)
{
    struct name_collector *collector = context;
    struct text name = name_for_every_row(collector->message, field);
    size_t at = 0;
    while (at < collector->count && !text_equal_any_case(collector->names[at], name))
        at++;
    if (at == collector->count && name.length > 0)
        collector->names[collector->count++] = arena_copy(&collector->arena, name);
    return collector->count < NAME_LIMIT;
}

void occurrence_names_add(struct buffer *out, const struct query *query, const ref_array *refs)
{
    struct message message;
    struct name_collector collector = {.message = &message};
    uint64_t bytes = 0;
    message_init(&message, query->options);
    for (size_t i = 0; query->options->each && i < refs->count && collector.count < NAME_LIMIT &&
                       bytes < COLUMN_SAMPLE_BYTE_LIMIT;
         bytes += refs->items[i++].length) {
        capture_load(query->capture, &refs->items[i], &message);
        message.occurrence = (uint32_t)size_max(message.occurrence, 1);
        if (each_count(&message) > 0)
            each_visit_own(&message, (struct field_visitor){collect, &collector, false});
    }
    if (query->options->each && collector.count == 0 && query->options->each->name.read)
        collector.names[collector.count++] = query->options->each->name.spelling;
    for (size_t i = 0; i < collector.count; i++) {
        buffer_add_byte(out, ',');
        name_add_quoted(out, collector.names[i]);
    }
    arena_free(&collector.arena);
    message_free(&message);
}

static void add_fields(struct columns *columns, const struct query *query, const ref_array *refs)
{
    struct buffer names = {0};
    struct error error;
    size_t first = columns->list.count;
    occurrence_names_add(&names, query, refs);
    if (names.length > 0)
        columns_add_list(columns, text_from(buffer_text(&names), 1), query->options, &error);
    for (size_t i = first; i < columns->list.count; i++) {
        struct column *column = &columns->list.items[i];
        column->title = arena_copy(&columns->arena, name_last(column->name.spelling)).at;
        column->need = i == first ? NEED_ALWAYS : NEED_USUALLY;
    }
    buffer_free(&names);
}

/* Every set starts with the number. */
void occurrence_columns_add_numbered(struct columns *columns, const struct query *query,
                                     const ref_array *refs)
{
    columns_add_set(columns, column_sets, NULL);
    columns->list.count = 1;
    add_fields(columns, query, refs);
}
