/* A key and its value, appended to an open JSON object. */
#ifndef CORE_EXPORT_JSON_MEMBER_H
#define CORE_EXPORT_JSON_MEMBER_H

#include "core/export/json.h"

static inline void json_member(struct buffer *out, const char *key, struct value value)
{
    json_key(out, key);
    json_value(out, value);
}

static inline void json_member_integer(struct buffer *out, const char *key, int64_t integer)
{
    json_key(out, key);
    json_integer(out, integer);
}

static inline void json_member_text(struct buffer *out, const char *key, struct text text)
{
    json_key(out, key);
    json_text(out, text);
}

/* For a value that is an object or an array. The caller closes it. */
static inline void json_member_open(struct buffer *out, const char *key, char bracket)
{
    json_key(out, key);
    json_open(out, bracket);
}

#endif
