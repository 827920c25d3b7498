#include "core/query/fields/values.h"

#include "core/base/decimal.h"
#include "core/base/hash.h"
#include "core/body/layout/record.h"
#include "core/body/reference.h"
#include "core/field/walk.h"
#include "core/property/lookup.h"
#include "core/text/utf8.h"

/* Message.Index and Body.Text say nothing that a count could show. */
static const char builtin_names[] =
    "Message.Time,Message.DeadTime,Message.Headers,Message.Length,Message.Source,"
    "Message.BodyFormat,Message.BodyCCSID,Body.Length";

void value_reader_init(struct value_reader *reader, const struct decode_options *options)
{
    struct error error;
    *reader = (struct value_reader){.catalog = catalog_new()};
    if (!options->strict)
        name_parse_list(&reader->builtins, text_of(builtin_names), options, &reader->arena, &error);
}

void value_reader_free(struct value_reader *reader)
{
    catalog_free(reader->catalog);
    ARRAY_FREE(&reader->builtins);
    arena_free(&reader->arena);
}

/* Up to eight bytes, as a little-endian number. Its reads overlap, so that it needs no loop. */
static inline uint64_t word_of(struct bytes bytes)
{
    enum { HALF = sizeof(uint32_t) };
    size_t length = bytes.length;
    if (length >= HALF)
        return bytes_unsigned(bytes, 0, HALF, ORDER_LITTLE) |
               bytes_unsigned(bytes, length - HALF, HALF, ORDER_LITTLE) << 8 * (length - HALF);
    return bytes_u8(bytes, 0) | (uint64_t)bytes_u8(bytes, 1) << 8 |
           (uint64_t)bytes_u8(bytes, 2) << 16;
}

/* Most values fit in a word, which is quicker to hash. Every machine gets the same result. */
static inline uint64_t hash_of_word(enum value_type type, uint64_t word, size_t length)
{
    uint64_t kind = type_is_integer(type) ? TYPE_INT64 : type;
    return hash_word(word ^ hash_word(kind << 8 | length));
}

/* Has room for a word, however short it is. */
static inline struct value_record *new_record(struct buffer *out, size_t length)
{
    struct value_record *record =
        (void *)buffer_reserve(out, value_record_size(length) + sizeof(uint64_t));
    out->length += value_record_size(length);
    record->length = (uint8_t)length;
    record->is_cut = false;
    return record;
}

static inline struct value_record *add_word(struct buffer *out, enum value_type type, uint64_t word,
                                            size_t length)
{
    struct value_record *record = new_record(out, length);
    record->hash = hash_of_word(type, word, length);
    bytes_store(record->bytes, word, sizeof word, ORDER_LITTLE);
    return record;
}

static inline struct value_record *add_bytes(struct buffer *out, enum value_type type,
                                             struct bytes bytes)
{
    if (bytes.length <= sizeof(uint64_t))
        return add_word(out, type, word_of(bytes), bytes.length);
    size_t length = size_min(bytes.length, VALUE_KEPT_LIMIT);
    while (type == TYPE_STRING && utf8_is_continuation((char)bytes_u8(bytes, length)) && length > 0)
        length--;
    struct value_record *record = new_record(out, length);
    record->hash = hash_bytes((struct hash_key){{type}}, bytes);
    record->is_cut = length < bytes.length;
    memcpy(record->bytes, bytes.at, length);
    return record;
}

/* NULL if the name is past a limit. */
static struct value_record *add_record(struct buffer *out, uint32_t id, const struct value *value,
                                       unsigned type, unsigned flags)
{
    if (id == CATALOG_NONE)
        return NULL;
    struct value_record *record =
        value->type == TYPE_STRING  ? add_bytes(out, TYPE_STRING, text_bytes(value->text))
        : value->type == TYPE_BYTES ? add_bytes(out, TYPE_BYTES, value->bytes)
        : value->type == TYPE_NULL
            ? add_word(out, TYPE_NULL, 0, 0)
            : add_word(out, value->type, (uint64_t)value->integer, sizeof value->integer);
    record->id = (uint16_t)id;
    record->type = (uint16_t)type;
    record->flags = (uint8_t)flags;
    return record;
}

struct value value_of_record(const struct value_record *record)
{
    struct bytes bytes = {record->bytes, record->length};
    if (record->type >= TYPE_STRING)
        return value_text(text_from_bytes(bytes));
    if (record->type == TYPE_BYTES)
        return value_bytes(bytes);
    return value_integer(record->type,
                         (int64_t)bytes_unsigned(bytes, 0, bytes.length, ORDER_LITTLE));
}

static inline unsigned type_of(const struct field *field)
{
    if (field->value.type != TYPE_STRING || field->syntax == SYNTAX_JSON_STRING)
        return field->value.type;
    if (field->syntax == SYNTAX_JSON_BARE || (field->item && record_item_is_decimal(field->item)))
        return TYPE_NUMBER;
    return field->syntax != SYNTAX_NONE && decimal_is_valid(text_trimmed(field->value.text))
               ? TYPE_NUMERIC_TEXT
               : TYPE_STRING;
}

struct value_writer {
    struct catalog *catalog;
    struct buffer *out;
};

/* For a field that is not named by its path. */
static void add_named(const struct value_writer *writer, struct message *message,
                      const struct field *field)
{
    struct buffer *name = &message->arena.draft;
    size_t start = name->length;
    if (field->item)
        record_add_plain_name(name, message, field->item);
    else if (field->format && field->format->add_name)
        field->format->add_name(name, message, field);
    struct text spelling = text_from(buffer_text(name), start);
    name->length = start;
    if (spelling.length > 0)
        add_record(writer->out, catalog_add_name(writer->catalog, spelling), &field->value,
                   type_of(field), field->property || field->fixed ? VALUE_ONLY_IF_FIRST : 0);
}

/* NAD.2 without components is also NAD.2.1, so it counts for that name too. */
static void add_at_path(const struct value_writer *writer, const struct field *field)
{
    struct value_record *record =
        add_record(writer->out, field->mark, &field->value, type_of(field), 0);
    /* JSON's true is the same value as the text "true" in XML. */
    if (record && field->value.type == TYPE_BOOLEAN) {
        struct bytes text = field->value.integer ? BYTES("true") : BYTES("false");
        record->hash = hash_of_word(TYPE_STRING, word_of(text), text.length);
    }
    const struct field *segment = field->parent;
    bool is_element =
        field->name.length > 0 && segment && segment->parent && !segment->parent->parent;
    if (is_element && field_is_own_component(field))
        add_record(writer->out, catalog_add_step(writer->catalog, field->mark, TEXT("1")),
                   &field->value, type_of(field), VALUE_IS_IMPLIED);
}

/* The mark of a group in a path is its number in the catalog. */
static enum field_action enter(struct field_walk *walk, struct field *field)
{
    const struct value_writer *writer = walk->context;
    const struct decode_options *options = walk->message->options;
    field->mark = field->parent ? field->parent->mark : CATALOG_TOP;
    if (options->strict && walk->space == NAMESPACE_BODY)
        return WALK_STOP;
    if (field->property ? !property_is_visible(field->property, options) : options->strict)
        return WALK_ON;
    bool is_path = reference_is_path(field);
    if (is_path && field->kind != FIELD_LIST && field->name.length > 0)
        field->mark = catalog_add_step(writer->catalog, field->mark, field->name);
    if (field->kind != FIELD_VALUE)
        return WALK_ON;
    if (!is_path)
        add_named(writer, walk->message, field);
    else if (field->mark != CATALOG_TOP)
        add_at_path(writer, field);
    return WALK_ON;
}

void values_render(const struct value_reader *reader, struct message *message, struct buffer *out)
{
    struct value_writer writer = {reader->catalog, out};
    ARRAY_EACH (name, &reader->builtins) {
        struct value value = name_value(name, message);
        if (value.type != TYPE_NULL)
            add_record(out, catalog_add_name(reader->catalog, name->spelling), &value, value.type,
                       0);
    }
    message_walk(&(struct field_walk){message, FIELD_VALUE, &writer, enter, .skips_ranges = true});
}
