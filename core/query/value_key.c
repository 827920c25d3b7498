#include "core/query/value_key.h"

#include "core/base/hex.h"

enum key_tag { TAG_TEXT, TAG_BYTES, TAG_ID };

bool value_key_read_id(struct text text, uint8_t id[static MQ_ID_SIZE])
{
    text = text_without_prefix(text, "ID:");
    return text.length == (size_t)2 * MQ_ID_SIZE && hex_decode_all(id, text_bytes(text));
}

/* Writes the tag, and leaves room for the length. Returns where the content starts. */
static size_t begin_key(struct buffer *out, enum key_tag tag)
{
    buffer_add_byte(out, (uint8_t)tag);
    buffer_add_repeated(out, 0, sizeof(uint32_t));
    return out->length;
}

static void end_key(struct buffer *out, size_t start)
{
    bytes_store(out->at + start - sizeof(uint32_t), out->length - start, sizeof(uint32_t),
                ORDER_BIG);
}

/* Ids are the usual keys, so they are stored without a length. */
static bool add_bytes(struct buffer *out, struct bytes bytes)
{
    if (bytes.length == 0 || bytes_all_equal(bytes, 0))
        return false;
    if (bytes.length == MQ_ID_SIZE) {
        buffer_add_byte(out, TAG_ID);
        buffer_add_bytes(out, bytes);
        return true;
    }
    size_t start = begin_key(out, TAG_BYTES);
    buffer_add_bytes(out, bytes);
    end_key(out, start);
    return true;
}

/* A layout's field keeps all its decimal places, but 12.50 is the same number as 12.5. */
static struct text without_final_zeros(struct text decimal)
{
    if (!text_has_char(decimal, '.'))
        return decimal;
    return text_from_bytes(bytes_unpadded(bytes_unpadded(text_bytes(decimal), '0'), '.'));
}

bool value_key_add(struct buffer *out, enum name_kind kind, struct value value)
{
    uint8_t id[MQ_ID_SIZE];
    bool is_text = value.type == TYPE_STRING;
    if (value.type == TYPE_NULL || (is_text && text_trimmed(value.text).length == 0))
        return false;
    if (value.type == TYPE_BYTES)
        return add_bytes(out, value.bytes);
    if (is_text && value_key_read_id(value.text, id))
        return add_bytes(out, (struct bytes){id, sizeof id});
    if (is_text && kind == NAME_DECIMAL)
        value.text = without_final_zeros(value.text);
    size_t start = begin_key(out, TAG_TEXT);
    value_format(out, value);
    end_key(out, start);
    return true;
}

/* Each value is read before its key is begun, so `out` may be the draft of the message's arena. */
bool value_key_add_fields(struct buffer *out, const name_list *names, struct message *message)
{
    size_t start = out->length;
    ARRAY_EACH (name, names) {
        if (!value_key_add(out, name->kind, name_value(name, message))) {
            out->length = start;
            return false;
        }
    }
    return true;
}
