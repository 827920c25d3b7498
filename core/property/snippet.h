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

/* No language declares a buffer of less than a byte. */
static inline int snippet_room(int32_t length, int ample)
{
    return length < 1 ? 1 : snippet_size(length, ample);
}

#endif
