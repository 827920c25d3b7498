/* Reading the occurrences of a name from the records of a body. */
#include "core/body/layout/choice.h"
#include "core/body/layout/field_name.h"
#include "core/body/layout/place.h"

/* What the name means in this layout and dialect; NULL if it has no such field. */
static const struct record_element *element_in(const struct layout *layout,
                                               const struct record_field *field)
{
    for (size_t i = 0; i < field->count; i++)
        if (field->elements[i].layout == layout || field->elements[i].layout->ile == layout)
            return &field->elements[i];
    return NULL;
}

/* Another layout of the list may have made an integer's name a decimal. */
static struct value in_type_of(const struct record_field *field, struct value value,
                               struct message *message)
{
    if (field->type == RECORD_DECIMAL && value.type == TYPE_INT64)
        return value_text(value_as_text(value, &message->arena));
    return value;
}

/* It goes straight to the bytes of each occurrence, which is much quicker than a walk. */
struct reader {
    const struct record_field *field;
    const struct record_element *element;
    struct layout_record record;
    uint32_t subscripts[SUBSCRIPT_LIMIT];
    uint32_t seen; /* occurrences of a field that is no table */
    bool (*visit)(void *context, struct value value);
    void *context;
};

static const struct item *item_at(const struct reader *reader, size_t level)
{
    return reader->record.layout->items.items[reader->element->levels[level].item->index];
}

/* This and the next return false once nothing more can follow. */
static bool read_value(struct reader *reader)
{
    const struct item *item = item_at(reader, reader->element->level_count - 1);
    struct decoder *decoder = &reader->record.decoder;
    struct bytes bytes = record_bytes_of(&reader->record, item, reader->subscripts);
    if (bytes.length == 0)
        return false;
    struct value value = decode_field(decoder, &item->storage, bytes).value;
    return reader->visit(reader->context, in_type_of(reader->field, value, decoder->message));
}

static bool read_level(struct reader *reader, size_t level)
{
    if (level == reader->element->level_count)
        return read_value(reader);
    const struct item *item = item_at(reader, level);
    uint32_t subscript = reader->element->levels[level].subscript;
    if (item->count == 0)
        return ++reader->seen < subscript || (read_value(reader) && subscript == 0);
    size_t count = record_count_of(&reader->record, item);
    for (uint32_t index = subscript > 0 ? subscript - 1 : 0; index < count; index++) {
        reader->subscripts[level - 1] = index;
        if (!read_level(reader, level + 1) || subscript > 0)
            return false;
    }
    return subscript == 0 || count == 0;
}

/* Most bodies are one record, and most callers want one value, so records are counted late. */
void record_field_each(const struct record_field *field, struct message *message,
                       bool (*visit)(void *context, struct value value), void *context)
{
    struct reader reader;
    struct layout_record *record = &reader.record;
    reader.element = record_first(record, message) ? element_in(record->layout, field) : NULL;
    if (!reader.element || record_is_unrelated(record))
        return;
    reader.field = field;
    reader.seen = 0;
    reader.visit = visit;
    reader.context = context;
    uint32_t wanted = reader.element->levels[0].subscript;
    if (wanted <= 1 && (!read_level(&reader, 1) || wanted == 1))
        return;
    size_t count =
        record->start + record->size < message->body.bytes.length ? record_divide(record).count : 1;
    for (size_t number = 2; number <= count; number++) {
        record_next(record);
        if (number >= wanted && (!read_level(&reader, 1) || wanted > 0))
            return;
    }
}

/* A field's mark says that a subscript has ruled it out. */
bool record_field_matches(const struct record_field *name, struct message *message,
                          struct field *field, uint32_t *counts)
{
    field->mark = field->parent && field->parent->mark;
    const struct record_element *element =
        field->item && field->kind != FIELD_LIST ? element_in(layout_for(message), name) : NULL;
    for (size_t i = 0; element && !field->mark && i < element->level_count; i++) {
        const struct record_level *level = &element->levels[i];
        if (level->item->index != field->item->index)
            continue;
        if (field->number == 1 && counts[i] > 0) /* A count does not run on into the next table. */
            counts[i] = level->subscript;
        field->mark = level->subscript > 0 && ++counts[i] != level->subscript;
        if (!field->mark && i + 1 == element->level_count) {
            field->value = in_type_of(name, field->value, message);
            return true;
        }
    }
    return false;
}

/* Among several layouts, only the record's name tells their fields apart. */
void record_add_plain_name(struct buffer *out, const struct message *message,
                           const struct item *item)
{
    if (item->name.length == 0)
        return;
    buffer_add_string(out, "Body.");
    field_name_add_plain(out, item, message->options->layout->earlier != NULL);
}

bool record_item_is_decimal(const struct item *item)
{
    return storage_type(&item->storage) == RECORD_DECIMAL;
}
