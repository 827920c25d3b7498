#include "core/capture/amqsbcg/fields.h"

#include "core/capture/descriptor.h"

static const struct fixed_field *find_field(const struct listed_fields *fields, struct text name)
{
    const struct structure *structure = fields->structure;
    if (fields->next < structure->field_count &&
        text_is(name, structure->fields[fields->next].name))
        return &structure->fields[fields->next];
    return structure_field(structure, name);
}

static bool store(struct listed_fields *fields, const struct fixed_field *field, struct bytes value,
                  uint8_t pad)
{
    memset(fields->bytes + field->offset, pad, field->size);
    if (value.length > 0)
        memcpy(fields->bytes + field->offset, value.at, size_min(value.length, field->size));
    return value.length <= field->size;
}

/* Quotes inside a value are not escaped, so its width decides; failing that, what follows. */
static size_t closing_quote(struct text rest, const struct fixed_field *field)
{
    size_t end = field->size + (size_t)1;
    if (text_char(rest, end) == '\'' && (end + 1 == rest.length || text_char(rest, end + 1) == ' '))
        return end;
    if (field->size > FORMAT_SIZE && rest.length > 1 && text_last(rest) == '\'')
        return rest.length - 1;
    return text_find_char(rest, 1, '\'');
}

static bool take_text(struct listed_fields *fields, const struct fixed_field *field,
                      struct text *rest)
{
    bool is_quoted = text_char(*rest, 0) == '\'';
    size_t end = is_quoted ? closing_quote(*rest, field) : rest->length;
    struct text value = text_unpadded(text_from(text_slice(*rest, 0, end), is_quoted));
    *rest = text_from(text_from(*rest, end), 1);
    return store(fields, field, text_bytes(value), ' ') && end != NOT_FOUND;
}

static bool take_integer(struct listed_fields *fields, const struct fixed_field *field,
                         struct text *rest)
{
    struct text word = text_take(rest, ' ');
    if (text_char(word, 0) == '\'')
        word = text_before(text_from(word, 1), '\'');
    int64_t number;
    if (!text_to_integer(word, &number) || number < INT32_MIN || number > UINT32_MAX)
        return false;
    bytes_store(fields->bytes + field->offset, (uint64_t)number, field->size, ORDER_BIG);
    return true;
}

/* Only the MQMD has fields of bytes. */
static bool take_bytes(const struct fixed_field *field, struct text *rest, struct message *message)
{
    text_take(rest, '\'');
    struct text hex = text_take(rest, '\'');
    return descriptor_set_hex(message, field, hex) && hex.length == (size_t)2 * field->size;
}

static bool take_value(struct listed_fields *fields, const struct fixed_field *field,
                       struct text *rest, struct message *message)
{
    bool fits = field->kind == FIXED_INTEGER ? take_integer(fields, field, rest)
                : field->kind == FIXED_TEXT  ? take_text(fields, field, rest)
                                             : take_bytes(field, rest, message);
    size_t index = (size_t)(field - fields->structure->fields);
    fields->given |= (uint32_t)fits << index;
    fields->next = index + 1;
    return fits;
}

bool listed_fields_read(struct listed_fields *fields, struct text line, struct message *message)
{
    const struct fixed_field *field = fields->awaited;
    if (field && text_char(line, 1) == '\'') {
        fields->awaited = NULL;
        return take_value(fields, field, &line, message);
    }
    while (text_has_char(line, ':') &&
           (field = find_field(fields, text_trimmed(text_take(&line, ':'))))) {
        line = text_trimmed(line);
        fields->awaited = line.length == 0 ? field : NULL;
        if (!fields->awaited && !take_value(fields, field, &line, message))
            return false;
    }
    return true;
}

static void recode_text(uint8_t *at, size_t size, struct codepage *page, struct message *message)
{
    struct codepage *latin1 = codepage_of_family(&message->pages, false);
    struct text text = codepage_text(latin1, (struct bytes){at, size}, &message->arena, NULL);
    struct buffer *recoded = &message->arena.draft;
    if (codepage_encode(page, text, recoded) && recoded->length == size)
        memcpy(at, recoded->at, size);
    recoded->length = 0;
}

void listed_fields_recode(struct listed_fields *fields, struct message *message)
{
    const struct structure *structure = fields->structure;
    struct bytes mqmd = buffer_bytes(&message->mqmd);
    struct bytes header = {fields->bytes, structure->lengths[0]};
    enum byte_order order =
        encoding_order(bytes_i32(mqmd, structure_mqmd.link.encoding, ORDER_BIG));
    struct codepage *page =
        codepage_get(&message->pages, bytes_i32(mqmd, structure_mqmd.link.ccsid, ORDER_BIG), order);
    /* amqsbcg prints integers of the other byte order without converting them. */
    bool is_swapped =
        structure_has_version(structure, bytes_i32(header, VERSION_OFFSET, ORDER_LITTLE));
    for (size_t i = 0; i < structure->field_count; i++) {
        const struct fixed_field *field = &structure->fields[i];
        uint8_t *at = fields->bytes + field->offset;
        if (field->kind == FIXED_INTEGER)
            bytes_store(at,
                        bytes_unsigned(header, field->offset, field->size,
                                       is_swapped ? ORDER_LITTLE : ORDER_BIG),
                        field->size, order);
        else if (page && codepage_is_ebcdic(page))
            recode_text(at, field->size, page, message);
    }
}
