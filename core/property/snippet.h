/*
 * A call as source code, to paste into a program that has the handles Hconn and Hmsg. It is lines
 * of printable ASCII, whatever the name and the value hold.
 */
#ifndef CORE_PROPERTY_SNIPPET_H
#define CORE_PROPERTY_SNIPPET_H

#include "core/property/call.h"

/* What stands for an ample buffer. */
enum { SNIPPET_VALUE_SIZE = 32000, SNIPPET_NAME_SIZE = 4096 };

/* Free-form ILE RPG within columns 8 to 80, since IBM's copy files rule out **FREE. */
void snippet_rpg(struct buffer *out, const struct call *call);
void snippet_c(struct buffer *out, const struct call *call);

static inline int snippet_size(int32_t length, int ample)
{
    return length == BUFFER_AMPLE ? ample : (int)length;
}

/* The type of number that an inquiry converts to, if its buffer may be just that; else NULL. */
static inline const struct type_info *snippet_number(const struct call *call)
{
    const struct type_info *type = call->options & IMPO_CONVERT_TYPE ? type_info(call->type) : NULL;
    bool fits = type && type->size > 0 &&
                (call->value_length == BUFFER_AMPLE || (size_t)call->value_length == type->size);
    return fits ? type : NULL;
}

static inline int snippet_value_length(const struct call *call)
{
    const struct type_info *number = snippet_number(call);
    return snippet_size(call->value_length, number ? (int)number->size : SNIPPET_VALUE_SIZE);
}

/* No language declares a buffer of less than a byte. */
static inline int snippet_room(int32_t length, int ample)
{
    return length < 1 ? 1 : snippet_size(length, ample);
}

#endif
