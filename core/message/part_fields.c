#include "core/message/part_fields.h"

#include "core/message/headers/tail.h"
#include "core/message/meaning.h"
#include "core/message/outline.h"
#include "core/message/part.h"

static void describe_fixed(struct outline *outline, const struct field *field, struct node *node)
{
    if (!part_has(field->part, field->fixed)) {
        node->kind = NODE_PROBLEM;
        node->meaning = outline_format(outline, "cut after %zu of %d bytes", field->range.length,
                                       field->fixed->size);
    } else if (!field->is_redacted) {
        node->meaning = meaning_of_field(outline->message, field->part, field->fixed, &field->value,
                                         outline->naming);
    }
}

/* A name in a filter means the first structure of its kind. */
static void add_fixed_name(struct buffer *out, struct message *message, const struct field *field)
{
    const struct part *part = field->part;
    bool is_first =
        part->structure == &structure_mqcfh || part == message_part(message, part->structure);
    if (!is_first || part->structure == &structure_unknown || !part_has(part, field->fixed))
        return;
    buffer_add_string(out, part->name);
    buffer_add_byte(out, '.');
    buffer_add_text(out, field->name);
}

const struct field_format fixed_field_format = {describe_fixed, add_fixed_name, NULL};

static enum value_type type_of(const struct fixed_field *fixed)
{
    static const enum value_type types[] = {
        [FIXED_INTEGER] = TYPE_INT32, [FIXED_TEXT] = TYPE_STRING, [FIXED_BYTES] = TYPE_BYTES};
    return types[fixed->kind];
}

void part_yield_field(struct field_walk *walk, const struct part *part,
                      const struct fixed_field *fixed)
{
    struct arena *arena = &walk->message->arena;
    struct range range = part_range(part, fixed->offset, part_bytes(part, fixed).length);
    field_yield(walk, &(struct field){
                          .kind = FIELD_VALUE,
                          .name = text_of(fixed->name),
                          .alias = fixed->rpg_name,
                          .value = part_has(part, fixed) ? part_value(part, fixed, arena)
                                                         : part_cut_value(part, fixed, arena),
                          .groups = fixed->groups,
                          .range = range,
                          .value_range = range,
                          .page = part->page,
                          .part = part,
                          .fixed = fixed,
                          .format = &fixed_field_format,
                      });
}

static bool is_unset_id(const struct part *part, const struct fixed_field *fixed)
{
    return fixed->kind == FIXED_BYTES && bytes_unpadded(part_bytes(part, fixed), 0).length == 0;
}

void part_walk_fixed(struct field_walk *walk, const struct part *part)
{
    const struct fixed_field *end = part->structure->fields + part->structure->field_count;
    size_t length = size_min(part->fixed_length, part->bytes.length);
    for (const struct fixed_field *fixed = part->structure->fields; fixed < end; fixed++)
        if (field_type_is_wanted(walk, type_of(fixed)) && fixed->offset < length &&
            !(walk->skips_unset_ids && is_unset_id(part, fixed)))
            part_yield_field(walk, part, fixed);
}

static void describe_part(struct outline *outline, const struct field *field, struct node *node)
{
    node->meaning = meaning_of_part(outline->message, field->part);
}

struct field part_group(const struct part *part)
{
    static const struct field_format format = {.describe = describe_part};
    return (struct field){.kind = FIELD_GROUP,
                          .name = text_of(part->name),
                          .range = part->range,
                          .page = part->page,
                          .part = part,
                          .format = &format};
}

void part_walk(struct field_walk *walk, const struct part *part)
{
    struct field group = part_group(part);
    walk->space = NAMESPACE_HEADER;
    if (!field_open(walk, &group))
        return;
    part_walk_fixed(walk, part);
    tail_walk(walk, part);
    field_close(walk, &group);
}

static void describe_property(struct outline *outline, const struct field *field, struct node *node)
{
    const struct property *property = field->property;
    const char *type = type_info(property->value.type)->name;
    node->kind = NODE_PROPERTY;
    if (property->kind == PROPERTY_HIDDEN)
        node->meaning = outline_format(outline, "%s; MQ hides this name", type);
    else if (property->unknown_dt.length > 0)
        node->meaning =
            outline_format(outline, "unknown dt '%.*s'", TEXT_ARGS(property->unknown_dt));
    else if (property->value.type != TYPE_STRING)
        node->meaning = text_of(type);
}

/* A pair needs its prefix, because its bare name would find a usr property first. */
static void add_property_name(struct buffer *out, struct message *message,
                              const struct field *field)
{
    const struct property *property = field->property;
    (void)message;
    if (property->kind == PROPERTY_PAIR)
        buffer_add_string(out, "rfh.");
    if (property->kind == PROPERTY_PAIR || property->kind == PROPERTY_PLAIN)
        buffer_add_text(out, property->name);
}

void properties_walk(struct field_walk *walk, size_t first, size_t count, size_t skip)
{
    static const struct field_format format = {describe_property, add_property_name, NULL};
    struct message *message = walk->message;
    enum namespace_id outer = walk->space;
    walk->space = NAMESPACE_PROPERTY;
    for (size_t i = first; i < first + count && field_is_wanted(walk, FIELD_VALUE); i++) {
        const struct property *property = &message->properties.items[i];
        field_yield(walk, &(struct field){
                              .kind = FIELD_VALUE,
                              .name = text_from(property->name, skip),
                              .value = property->value,
                              .range = property->range,
                              .value_range = property->value_range,
                              .page = property->page,
                              .is_spelled = true,
                              .property = property,
                              .format = &format,
                          });
    }
    walk->space = outer;
}
