#include "core/source/line_stream.h"

/* Takes the next line off the upstream, if all of it has come. */
static bool take_line(struct stream *upstream, struct line_cursor *cursor, struct bytes *line)
{
    struct bytes rest = stream_ready(upstream);
    size_t length = rest.length;
    if (length == 0 ||
        (bytes_find_byte(rest, cursor->searched, '\n') == NOT_FOUND && !stream_is_over(upstream))) {
        cursor->searched = length;
        return false;
    }
    *line = bytes_take_line(&rest);
    stream_take(upstream, length - rest.length);
    *cursor = (struct line_cursor){0, cursor->number + 1};
    return true;
}

enum stream_status line_stream_fill(struct stream *stream, struct line_cursor *cursor,
                                    line_handler *handle)
{
    unsigned long before = cursor->number;
    for (struct bytes line; take_line(stream->upstream, cursor, &line);)
        if (!handle(stream, line))
            return STREAM_FAILED;
    if (cursor->searched > LINE_LENGTH_LIMIT)
        return stream_fail(stream, "line %lu is over the limit of %d MiB", cursor->number + 1,
                           LINE_LENGTH_LIMIT >> 20);
    return cursor->number > before ? STREAM_MORE : stream_pull(stream);
}
