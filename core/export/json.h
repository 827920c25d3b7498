/* Writing JSON. Written here because tree libraries drop repeated keys and round big numbers. */
#ifndef CORE_EXPORT_JSON_H
#define CORE_EXPORT_JSON_H

#include "core/mq/value.h"

/*
 * Each function puts a comma before what it appends, unless the buffer is empty or ends with an
 * opening bracket, a colon or a line end. The short ones are inline, since an export calls them a
 * few hundred times for each message.
 */

/* Makes room for that much after any comma, and gives where it goes. */
static inline uint8_t *json_start_item(struct buffer *out, size_t room)
{
    uint8_t *to = buffer_reserve(out, room + 1);
    uint8_t last = out->length > 0 ? to[-1] : '\n';
    *to = ',';
    return last == ':' || last == '{' || last == '[' || last == '\n' ? to : to + 1;
}

static inline void json_end_item(struct buffer *out, const uint8_t *end)
{
    out->length = (size_t)(end - out->at);
}

static inline void json_open(struct buffer *out, char bracket)
{
    uint8_t *to = json_start_item(out, 1);
    *to = (uint8_t)bracket;
    json_end_item(out, to + 1);
}

static inline void json_close(struct buffer *out, char bracket)
{
    buffer_add_byte(out, (uint8_t)bracket);
}

/* The key must need no escaping; otherwise use json_text_key(). */
ALWAYS_INLINE void json_plain_key(struct buffer *out, struct text key)
{
    uint8_t *to = json_start_item(out, key.length + strlen("\"\":"));
    *to++ = '"';
    memcpy(to, key.at, key.length);
    to += key.length;
    *to++ = '"';
    *to++ = ':';
    json_end_item(out, to);
}

ALWAYS_INLINE void json_key(struct buffer *out, const char *key)
{
    json_plain_key(out, text_of(key));
}

void json_text_key(struct buffer *out, struct text key);

/* Controls and bidirectional overrides are escaped, so the output is safe on a terminal too. */
void json_text(struct buffer *out, struct text text);
void json_string(struct buffer *out, const char *string);
void json_integer(struct buffer *out, int64_t integer);
void json_null(struct buffer *out);

/* Bytes become upper-case hex; a float that is not finite becomes a string. */
void json_value_at(struct buffer *out, const struct value *value);

static inline void json_value(struct buffer *out, struct value value)
{
    json_value_at(out, &value);
}

#endif
