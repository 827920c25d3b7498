#include "core/capture/dump_attribute.h"

#include "core/base/hex.h"
#include "core/capture/descriptor.h"
#include "core/capture/dump_line.h"

static inline void note_given(struct attributes *attributes, const struct dump_code *code,
                              const struct field *field)
{
    attributes->fields_given |= UINT32_C(1) << code->field;
    if (code->is_hex && field->kind == FIELD_TEXT)
        attributes->hex_texts |= UINT32_C(1) << code->field;
}

static bool set_integer(struct message *message, const struct field *field, struct text value)
{
    int64_t number;
    if (!text_to_integer(value, &number) || number < INT32_MIN || number > UINT32_MAX)
        return false;
    descriptor_set_integer(message, field, (int32_t)number);
    return true;
}

/* Blanks and a stray CR that a transfer or an editor has added. */
static struct text without_line_padding(struct text value)
{
    while (ascii_is_space(text_char(value, value.length - 1)))
        value.length--;
    return value;
}

static bool set_field(struct message *message, const struct field *field, bool is_hex,
                      struct text value)
{
    if (field->kind == FIELD_TEXT && !is_hex)
        return descriptor_set_bytes(
            message, field,
            text_bytes(value.length > field->size ? without_line_padding(value) : value), ' ');
    value = text_trimmed(value);
    if (value.length == 0)
        return true;
    return is_hex ? descriptor_set_hex(message, field, value) : set_integer(message, field, value);
}

enum attribute_result attributes_read_line(struct attributes *attributes, struct message *message,
                                           struct bytes line)
{
    const struct dump_code *code = dump_code_of(line, &attributes->next_code);
    if (!message_has_mqmd(message))
        descriptor_start(message);
    if (!code)
        return ATTRIBUTE_UNKNOWN;
    const struct field *field = &structure_mqmd.fields[code->field];
    struct text value = text_from_bytes(bytes_from(line, DUMP_VALUE_COLUMN));
    note_given(attributes, code, field);
    return set_field(message, field, code->is_hex, value) ? ATTRIBUTE_READ : ATTRIBUTE_UNFIT;
}

/* Where the next line starts, if one ends at `at`; else 0. */
static inline size_t after_line_end(struct bytes lines, size_t at)
{
    if (bytes_u8(lines, at) == '\n')
        return at + 1;
    return bytes_u8(lines, at) == '\r' && bytes_u8(lines, at + 1) == '\n' ? at + 2 : 0;
}

/*
 * These three set a field from the value at `at`, and give where the next line starts. They give 0
 * for a value that is not as dmpmqmsg writes it, which is then left to attributes_read_line().
 */
static inline size_t set_plain_integer(uint8_t *field, struct bytes lines, size_t at)
{
    enum { SAFE_DIGITS = 9 };
    bool is_negative = bytes_u8(lines, at) == '-';
    size_t start = at + is_negative;
    int32_t number = 0;
    for (at = start; at < start + SAFE_DIGITS && ascii_is_digit(bytes_u8(lines, at)); at++)
        number = number * 10 + bytes_u8(lines, at) - '0';
    size_t next = at > start ? after_line_end(lines, at) : 0;
    if (next)
        bytes_store(field, (uint32_t)(is_negative ? -number : number), sizeof number, ORDER_BIG);
    return next;
}

/*
 * A failed decode leaves rubbish in the field, which attributes_read_line() then writes over. It
 * would not for a blank value, so that is not tried.
 */
static inline size_t set_plain_hex(uint8_t *field, size_t size, struct bytes lines, size_t at)
{
    size_t next = bytes_u8(lines, at) > ' ' ? after_line_end(lines, at + 2 * size) : 0;
    return next && hex_decode_all(field, bytes_slice(lines, at, 2 * size)) ? next : 0;
}

static inline size_t set_plain_text(uint8_t *field, size_t size, struct bytes lines, size_t at)
{
    size_t next = after_line_end(lines, at + size);
    struct bytes name = bytes_slice(lines, at, size);
    if (!next || bytes_find_byte(lines, at, '\n') != next - 1 || bytes_u8(name, size - 1) == '\r')
        return 0;
    memcpy(field, name.at, name.length);
    return next;
}

void attributes_take_plain(struct attributes *attributes, struct message *message,
                           struct bytes *rest)
{
    struct attributes read = *attributes;
    struct bytes lines = *rest;
    uint8_t *mqmd = message->mqmd.at;
    const struct field *fields = structure_mqmd.fields;
    size_t at = 0;
    for (; read.next_code < DUMP_WRITTEN_CODES; read.next_code++) {
        const struct dump_code *code = &dump_codes[read.next_code];
        if (!dump_code_opens(code, lines, at))
            break;
        const struct field *field = &fields[code->field];
        uint8_t *to = mqmd + field->offset;
        size_t value = at + DUMP_VALUE_COLUMN;
        size_t next = field->kind == FIELD_INTEGER ? set_plain_integer(to, lines, value)
                      : code->is_hex               ? set_plain_hex(to, field->size, lines, value)
                                                   : set_plain_text(to, field->size, lines, value);
        if (!next)
            break;
        note_given(&read, code, field);
        at = next;
    }
    *attributes = read;
    *rest = bytes_from(lines, at);
}

/* A version 1 MQMD is written whole but for its Version. */
bool attributes_finish(const struct attributes *attributes, struct message *message)
{
    const uint32_t id_and_version = 1 << 0 | 1 << 1;
    const uint32_t version_1_fields = ((UINT32_C(1) << DUMP_V1_FIELDS) - 1) & ~id_and_version;
    int32_t version = bytes_i32(buffer_bytes(&message->mqmd), VERSION_OFFSET, ORDER_BIG);
    return descriptor_finish(message, attributes->fields_given == version_1_fields ? 1 : version);
}
