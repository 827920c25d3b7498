/* Wording and laying out the text that mqpeek writes itself. */
#ifndef CORE_TEXT_PROSE_H
#define CORE_TEXT_PROSE_H

#include "core/base/buffer.h"

enum { PROSE_WIDTH = 79 };

/* The ending of a regular noun, for "%zu byte%s". */
static inline const char *prose_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* Appends "1 pair" or "4 pairs". */
void prose_add_count(struct buffer *out, uint64_t count, const char *noun);

/* Appends "messages 3, 7 and 20 more". Of the `count` numbers, only the first `limit` are read. */
void prose_add_messages(struct buffer *out, const uint32_t *numbers, size_t count, size_t limit);

/* Takes the words that fit in `room` bytes off `*rest`; at least one, however long. */
struct text prose_take_line(struct text *rest, size_t room);

/*
 * Appends ASCII words between the columns `indent` and `width`, to a line that has reached
 * `indent`. The last line is not ended.
 */
void prose_add_wrapped(struct buffer *out, struct text text, size_t indent, size_t width);

#endif
