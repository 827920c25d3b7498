#include "core/query/summary/group_key.h"

#include <math.h>

struct value group_key_normalised(struct value value)
{
    static const double integer_limit = 0x1p63;
    if (type_is_real(value.type) && fabs(value.real) < integer_limit &&
        value.real == trunc(value.real))
        return value_integer(TYPE_INT64, (int64_t)value.real);
    return type_is_integer(value.type) ? value_integer(TYPE_INT64, value.integer) : value;
}

/* One byte, for all but long values. */
static void add_length(struct buffer *key, size_t length)
{
    buffer_add_byte(key, (uint8_t)size_min(length, UINT8_MAX));
    if (length >= UINT8_MAX)
        buffer_add_binary(key, length, sizeof(uint32_t), ORDER_BIG);
}

static size_t take_length(struct bytes *key)
{
    size_t length = bytes_u8(bytes_take(key, 1), 0);
    return length < UINT8_MAX
               ? length
               : bytes_unsigned(bytes_take(key, sizeof(uint32_t)), 0, sizeof(uint32_t), ORDER_BIG);
}

void group_key_add(struct buffer *key, struct value value)
{
    value = group_key_normalised(value);
    buffer_add_byte(key, (uint8_t)__builtin_ctz(value.type));
    if (value.type == TYPE_STRING || value.type == TYPE_BYTES) {
        struct bytes bytes = value.type == TYPE_BYTES ? value.bytes : text_bytes(value.text);
        add_length(key, bytes.length);
        buffer_add_bytes(key, bytes);
    } else if (value.type != TYPE_NULL) {
        buffer_add_binary(key, (uint64_t)value.integer, sizeof value.integer, ORDER_BIG);
    }
}

struct value group_key_take(struct bytes *key)
{
    struct value value = {.type = (enum value_type)(1U << bytes_u8(bytes_take(key, 1), 0))};
    if (value.type == TYPE_STRING || value.type == TYPE_BYTES) {
        struct bytes bytes = bytes_take(key, take_length(key));
        value = value.type == TYPE_BYTES ? value_bytes(bytes) : value_text(text_from_bytes(bytes));
    } else if (value.type != TYPE_NULL) {
        size_t size = sizeof value.integer;
        value.integer = bytes_signed(bytes_take(key, size), 0, size, ORDER_BIG);
    }
    return value;
}
