#include "core/capture/dmpmqmsg/attributes.h"

#include "core/base/hex.h"
#include "core/capture/descriptor.h"
#include "core/capture/dmpmqmsg/line.h"

static inline void note_given(struct attributes *attributes, const struct dump_code *code,
                              const struct fixed_field *field)
{
    attributes->fields_given |= UINT32_C(1) << code->field;
    if (code->is_hex && field->kind == FIXED_TEXT)
        attributes->hex_texts |= UINT32_C(1) << code->field;
}

static bool set_integer(struct message *message, const struct fixed_field *field, struct text value)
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

static bool set_field(struct message *message, const struct fixed_field *field, bool is_hex,
                      struct text value)
{
    if (field->kind == FIXED_TEXT && !is_hex)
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
    const struct fixed_field *field = &structure_mqmd.fields[code->field];
    struct text value = text_from_bytes(bytes_from(line, DUMP_VALUE_COLUMN));
    note_given(attributes, code, field);
    return set_field(message, field, code->is_hex, value) ? ATTRIBUTE_READ : ATTRIBUTE_UNFIT;
}

/* The length of the line, if it ends at `at`; else 0. */
static inline size_t length_if_ending(struct bytes line, size_t at)
{
    if (bytes_u8(line, at) == '\n')
        return at + 1;
    return bytes_u8(line, at) == '\r' && bytes_u8(line, at + 1) == '\n' ? at + 2 : 0;
}

/* Within the line's whole vectors, which reach past the longest name. memchr() costs more. */
static inline size_t first_line_end(struct bytes line)
{
    for (size_t at = 0; bytes_has(line, at, VECTOR_SIZE); at += VECTOR_SIZE) {
        mask_vector ends = vector_equal(vector_load(line.at + at), '\n');
        if (vector_any(ends))
            return at + vector_first(ends);
    }
    return NOT_FOUND;
}

/*
 * These three set a field from the line that starts the bytes, and give that line's length. They
 * give 0 for a value that is not as dmpmqmsg writes it, which is left to attributes_read_line().
 */
static inline size_t set_plain_integer(uint8_t *field, struct bytes line)
{
    enum { SAFE_DIGITS = 9 };
    bool is_negative = bytes_u8(line, DUMP_VALUE_COLUMN) == '-';
    size_t start = DUMP_VALUE_COLUMN + (size_t)is_negative;
    size_t at = start;
    int32_t number = 0;
    for (; at < start + SAFE_DIGITS && ascii_is_digit(bytes_u8(line, at)); at++)
        number = number * 10 + bytes_u8(line, at) - '0';
    size_t length = at > start ? length_if_ending(line, at) : 0;
    if (length)
        bytes_store(field, (uint32_t)(is_negative ? -number : number), sizeof number, ORDER_BIG);
    return length;
}

/*
 * A failed decode leaves garbage in the field, which attributes_read_line() then overwrites. It
 * does not overwrite for a blank value, so a blank value is not tried here.
 */
static inline size_t set_plain_hex(uint8_t *field, size_t size, struct bytes line)
{
    size_t length = length_if_ending(line, DUMP_VALUE_COLUMN + 2 * size);
    bool is_set = length && bytes_u8(line, DUMP_VALUE_COLUMN) > ' ' &&
                  hex_decode_all(field, bytes_slice(line, DUMP_VALUE_COLUMN, 2 * size));
    return is_set ? length : 0;
}

static inline size_t set_plain_text(uint8_t *field, size_t size, struct bytes line)
{
    size_t length = length_if_ending(line, DUMP_VALUE_COLUMN + size);
    struct bytes name = bytes_slice(line, DUMP_VALUE_COLUMN, size);
    if (!length || first_line_end(line) != length - 1 || bytes_u8(name, size - 1) == '\r')
        return 0;
    memcpy(field, name.at, name.length);
    return length;
}

/* Each line is seen through a window of one size, so that the compiler can drop most checks. */
void attributes_take_plain(struct attributes *attributes, struct message *message,
                           struct bytes *rest)
{
    struct bytes lines = *rest;
    struct attributes seen = *attributes; /* a copy can stay in registers */
    uint8_t *mqmd = message->mqmd.at;
    const struct fixed_field *fields = structure_mqmd.fields;
    const struct dump_code *code = &dump_codes[attributes->next_code];
    for (; code < dump_codes + DUMP_WRITTEN_CODES && lines.length > DUMP_ATTRIBUTE_LIMIT; code++) {
        struct bytes line = bytes_slice(lines, 0, DUMP_ATTRIBUTE_LIMIT);
        const struct fixed_field *field = &fields[code->field];
        uint8_t *to = mqmd + field->offset;
        size_t length = !dump_code_opens(code, line)   ? 0
                        : field->kind == FIXED_INTEGER ? set_plain_integer(to, line)
                        : code->is_hex                 ? set_plain_hex(to, field->size, line)
                                                       : set_plain_text(to, field->size, line);
        if (length == 0)
            break;
        note_given(&seen, code, field);
        lines = bytes_from(lines, length);
    }
    seen.next_code = (size_t)(code - dump_codes);
    *attributes = seen;
    *rest = lines;
}

enum { ID_BIT = 1 << 0, VERSION_BIT = 1 << 1 };

/* dmpmqmsg writes every field of a version 1 MQMD except its StrucId and Version. */
static bool is_version_1(const struct attributes *attributes)
{
    return (attributes->fields_given ^ (ID_BIT | VERSION_BIT)) ==
           (UINT32_C(1) << DUMP_V1_FIELDS) - 1;
}

bool attributes_show_version(const struct attributes *attributes)
{
    return attributes->fields_given & VERSION_BIT || is_version_1(attributes);
}

bool attributes_finish(const struct attributes *attributes, struct message *message)
{
    int32_t version = bytes_i32(buffer_bytes(&message->mqmd), VERSION_OFFSET, ORDER_BIG);
    return descriptor_finish(message, is_version_1(attributes) ? 1 : version);
}
