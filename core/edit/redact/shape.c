#include "core/edit/redact/shape.h"

#include "core/base/decimal.h"
#include "core/message/field_change.h"

bool shape_is_number(const struct field *field)
{
    return !field->fixed && field->value.type == TYPE_STRING &&
           decimal_is_valid(text_trimmed(field->value.text));
}

/* A format that cannot remove a field, as a layout cannot, gives its blank or zero instead. */
static void add_empty_value(struct buffer *out, struct message *message, const struct field *field)
{
    struct field_change change = {.message = message, .removes = true, .takes_all = true};
    if (!field->format->change(&change, field) && change.patches.count == 1)
        buffer_add_bytes(out, change.patches.items[0].bytes);
    field_change_free(&change);
}

static void add_spelled(struct buffer *out, const struct field *field, struct text word,
                        struct text filler)
{
    size_t end = out->length + field->value_range.length;
    codepage_encode(field->page, word, out);
    while (out->length < end && codepage_encode(field->page, filler, out))
        continue;
}

struct bytes shape_bytes(struct message *message, const struct field *field)
{
    struct buffer *out = &message->arena.draft;
    size_t start = out->length;
    bool is_bare = field->syntax == SYNTAX_JSON_BARE;
    if (field->fixed && field->fixed->kind == FIXED_INTEGER &&
        field->part->structure == &structure_mqmd) /* MQ refuses an Expiry or MsgType of 0 */
        buffer_add_binary(out, (uint32_t)structure_mqmd_initial(field->fixed), sizeof(int32_t),
                          field->part->order);
    else if (is_bare && field->value.type != TYPE_STRING)
        add_spelled(out, field, field->value.type == TYPE_NULL ? TEXT("null") : TEXT("true"),
                    TEXT(" "));
    else if (!is_bare && field->is_spelled && shape_is_number(field))
        add_spelled(out, field, TEXT(""), TEXT("0"));
    else if (!field->is_spelled && field->format && field->format->change)
        add_empty_value(out, message, field);
    struct bytes bytes = text_bytes(arena_finish(&message->arena, start));
    return bytes.length == field->value_range.length ? bytes : BYTES("");
}
