/* Changing and removing PCF parameters. A changed parameter is written again as a whole. */
#include "core/message/field_change.h"
#include "core/message/pcf.h"
#include "core/mq/literal.h"

enum { GROUP_COUNT_AT = 12, ALIGNMENT = 4 };

/* Appends the new value, without padding, to the arena's draft. */
static const char *add_value(struct field_change *change, const struct field *field,
                             const struct pcf_reader *reader, const struct pcf_parameter *parameter)
{
    struct buffer *out = &change->message->arena.draft;
    enum value_type type = parameter->layout->item_type;
    struct value value;
    int32_t constant;
    if (type == TYPE_STRING)
        return field_change_encode(change, pcf_page(reader, parameter), change->value);
    const char *fault = NULL;
    if (type == TYPE_INT32 && literal_integer(change->value, field->groups, &constant))
        value = value_integer(type, constant);
    else
        fault = field_change_parse(change, type, &value);
    if (!fault && type == TYPE_BYTES)
        buffer_add_bytes(out, value.bytes);
    else if (!fault)
        buffer_add_binary(out, (uint64_t)value.integer, parameter->item_size, reader->header.order);
    return fault;
}

/* A string that was padded has a fixed width, which it keeps. So do the strings of a list. */
static size_t new_item_size(const struct field *field, const struct pcf_reader *reader,
                            const struct pcf_parameter *parameter, struct bytes value)
{
    struct message *message = reader->message;
    bool is_padded = false;
    if (field->value.type == TYPE_STRING) {
        struct bytes old = message_bytes(message, field->value_range);
        is_padded = codepage_text(field->page, old, &message->arena, NULL).length >
                    field->value.text.length;
    }
    return is_padded || pcf_is_list(parameter) ? size_max(value.length, parameter->item_size)
                                               : value.length;
}

static void add_item(struct buffer *out, struct bytes item, size_t size, struct codepage *page)
{
    size_t end = out->length + size;
    buffer_add_bytes(out, item);
    while (out->length < end && page && codepage_encode(page, TEXT(" "), out))
        continue;
    buffer_add_repeated(out, 0, size_less(end, out->length));
    out->length = end;
}

static void store(struct buffer *out, size_t start, size_t at, size_t value, enum byte_order order)
{
    if (at > 0)
        bytes_store(out->at + start + at, value, sizeof(int32_t), order);
}

static const char *rewrite(struct field_change *change, const struct field *field,
                           const struct pcf_reader *reader, const struct pcf_parameter *parameter)
{
    struct message *message = change->message;
    struct buffer *out = &message->arena.draft;
    const struct pcf_layout *layout = parameter->layout;
    size_t start = out->length;
    const char *fault = change->removes ? NULL : add_value(change, field, reader, parameter);
    struct bytes value = text_bytes(arena_finish(&message->arena, start));
    size_t size = new_item_size(field, reader, parameter, value);
    if (fault || size * (uint64_t)parameter->count > MESSAGE_SIZE_LIMIT)
        return fault ? fault : "the message would be too large";
    buffer_add_bytes(out, bytes_slice(parameter->bytes, 0, layout->fixed_length));
    for (size_t i = 0; i < parameter->count; i++) {
        bool is_chosen = change->takes_all || !pcf_is_list(parameter) || i + 1 == field->number;
        if (!is_chosen)
            add_item(out, message_bytes(message, pcf_value_range(parameter, i)), size, field->page);
        else if (!change->removes)
            add_item(out, value, size, field->page);
    }
    if (out->length - start == layout->fixed_length + parameter->count * parameter->item_size)
        buffer_add_bytes(out, bytes_from(parameter->bytes, out->length - start));
    while ((out->length - start) % ALIGNMENT != 0)
        buffer_add_byte(out, 0);
    enum byte_order order = reader->header.order;
    store(out, start, PCF_LENGTH_AT, out->length - start, order);
    store(out, start, layout->count_at, parameter->count - change->removes, order);
    store(out, start, layout->length_at, size, order);
    field_change_replace(change, parameter->range, start);
    return NULL;
}

const char *pcf_change(struct field_change *change, const struct field *field,
                       const struct pcf_reader *reader, const struct pcf_parameter *parameter)
{
    bool is_list = pcf_is_list(parameter);
    if (change->type)
        return "a PCF parameter keeps its type";
    if (is_list && change->takes_all && field->number > 1)
        return NULL; /* the first value has dealt with the whole list */
    if (!change->removes || (is_list && !change->takes_all))
        return parameter->layout ? rewrite(change, field, reader, parameter)
                                 : "the Type of the parameter is not known";
    size_t count_at = parameter->depth > 0 ? field->parent->range.offset + GROUP_COUNT_AT
                                           : reader->header.range.offset + CFH_COUNT_AT;
    ARRAY_PUSH(&change->decrements, (struct decrement){count_at, reader->header.order});
    ARRAY_PUSH(&change->patches,
               (struct patch){.range = is_list ? parameter->range : field->range});
    return NULL;
}
