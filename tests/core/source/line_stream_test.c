#include "core/source/line_stream.h"

#include "tests/support/forms.h"

static enum stream_status fill_without_end(struct stream *stream)
{
    buffer_add_repeated(&stream->ready, 'a', STREAM_BLOCK);
    return STREAM_MORE;
}

static bool copy_line(struct stream *stream, struct bytes line)
{
    buffer_add_bytes(&stream->ready, line);
    buffer_add_byte(&stream->ready, '|');
    return true;
}

static enum stream_status fill_with_lines(struct stream *stream)
{
    return line_stream_fill(stream, stream->state, copy_line);
}

static struct stream *lines_of(struct stream *upstream)
{
    static const struct stream_type type = {fill_with_lines, NULL, sizeof(struct line_cursor)};
    struct stream *stream = stream_new(&type, upstream);
    while (stream_fill(stream) == STREAM_MORE)
        continue;
    return stream;
}

Test(line_stream, the_last_line_needs_no_end)
{
    struct stream *stream = lines_of(stream_of_memory(BYTES("a\r\n\nb")));
    expect_text(text_from_bytes(stream_ready(stream)), "a||b|");
    stream_free(stream);
}

Test(line_stream, an_endless_line_is_refused)
{
    static const struct stream_type endless = {fill_without_end, NULL, 0};
    struct stream *stream = lines_of(stream_new(&endless, NULL));
    expect_within(stream->error.message, "line 1 is over the limit of 256 MiB");
    stream_free(stream);
}
