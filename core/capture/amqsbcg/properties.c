#include "core/capture/amqsbcg/properties.h"

#include "core/capture/amqsbcg/line.h"
#include "core/capture/external_properties.h"
#include "core/capture/lines.h"

#define SEPARATOR BYTES(" : ")

static size_t name_length(struct text line)
{
    size_t length = text_find_char(line, 0, ' ');
    return bytes_starts_with(text_bytes(text_from(line, length)), SEPARATOR) ? length : 0;
}

/* Nothing is escaped, so a quote closes the string only if the next line cannot continue it. */
static bool closes_string(struct text so_far, struct bytes rest)
{
    struct text next = listing_line_content(bytes_take_line(&rest));
    so_far = text_unpadded(so_far);
    return text_last(so_far) == '\'' &&
           (next.length == 0 || name_length(next) > 0 || listing_heading(next));
}

static bool heading_follows(struct bytes rest)
{
    return rest.length == 0 || listing_heading(listing_line_content(bytes_take_line(&rest)));
}

static bool take_string(struct message *message, struct bytes start, struct bytes *rest,
                        size_t margin, struct value *value)
{
    struct buffer string = {0};
    bool is_closed = closes_string(text_from_bytes(start), *rest);
    buffer_add_bytes(&string, start);
    while (!is_closed && !heading_follows(*rest)) {
        struct bytes line = bytes_take_line(rest);
        line = bytes_from(line, size_min(margin, line.length - listing_line_unquoted(line).length));
        buffer_add_byte(&string, '\n');
        buffer_add_bytes(&string, line);
        is_closed = closes_string(text_from_bytes(line), *rest);
    }
    if (is_closed)
        string.length = text_unpadded(buffer_text(&string)).length - 1;
    *value = value_text(external_property_text(message, buffer_bytes(&string)));
    buffer_free(&string);
    return is_closed;
}

/* A number gets the first of the usual types that holds it. */
static bool parse_unquoted(struct message *message, struct text text, struct value *value)
{
    static const enum value_type numbers[] = {TYPE_INT32, TYPE_INT64, TYPE_FLOAT64};
    struct arena *arena = &message->arena;
    if (text_is_any_case(text, "NULL"))
        return value_parse(TYPE_NULL, TEXT(""), arena, value);
    if (text_char(text, 1) == '\'' && text_last(text) == '\'')
        return value_parse(TYPE_BYTES, text_before(text_from(text, 2), '\''), arena, value);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (value_parse(numbers[i], text, arena, value)) {
            message->inexact = "amqsbcg does not list the types of numeric properties";
            return true;
        }
    return value_parse(TYPE_BOOLEAN, text, arena, value);
}

bool listed_property_read(struct message *message, struct bytes line, struct bytes *rest,
                          size_t margin)
{
    line = listing_line_unquoted(line);
    struct bytes name = bytes_slice(line, 0, name_length(text_from_bytes(line)));
    struct bytes listed = bytes_from(line, name.length + SEPARATOR.length);
    if (name.length == 0)
        return true;
    struct value value;
    bool is_string = bytes_u8(listed, 0) == '\'';
    bool is_sound = is_string ? take_string(message, bytes_from(listed, 1), rest, margin, &value)
                              : parse_unquoted(message, line_content(listed), &value);
    if (!is_sound && !is_string)
        value = value_text(external_property_text(message, listed));
    external_property_add(message, name, value);
    return is_sound;
}
