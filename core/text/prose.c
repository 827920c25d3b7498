#include "core/text/prose.h"

void prose_add_count(struct buffer *out, uint64_t count, const char *noun)
{
    buffer_add_integer(out, (int64_t)count);
    buffer_add_byte(out, ' ');
    buffer_add_string(out, noun);
    buffer_add_string(out, prose_plural(count));
}

struct text prose_take_line(struct text *rest, size_t room)
{
    size_t end = size_min(room, rest->length);
    while (end > 0 && end < rest->length && text_char(*rest, end) != ' ')
        end--;
    struct text line = text_slice(*rest, 0, end > 0 ? end : text_find_char(*rest, 1, ' '));
    *rest = text_from(*rest, line.length + 1);
    return line;
}

void prose_add_wrapped(struct buffer *out, struct text text, size_t indent, size_t width)
{
    for (;;) {
        buffer_add_text(out, prose_take_line(&text, size_less(width, indent)));
        if (text.length == 0)
            return;
        buffer_add_byte(out, '\n');
        buffer_add_repeated(out, ' ', indent);
    }
}

void prose_add_messages(struct buffer *out, const uint32_t *numbers, size_t count, size_t limit)
{
    buffer_format(out, "message%s", prose_plural(count));
    for (size_t i = 0; i < size_min(count, limit); i++)
        buffer_format(out, "%s %lu", i > 0 ? "," : "", (unsigned long)numbers[i]);
    if (count > limit)
        buffer_format(out, " and %zu more", count - limit);
}
