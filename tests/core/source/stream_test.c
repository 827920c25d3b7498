#include "core/source/stream.h"

#include <stdio.h>
#include <unistd.h>

#include "tests/support/fixture.h"

Test(stream, a_pipe_ends_only_when_it_is_closed_however_little_comes)
{
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    struct stream *stream = stream_of_descriptor(ends[0], 0);
    for (const char *next = "ab"; *next; next++) {
        cr_expect_eq(stream_fill(stream), STREAM_WAIT);
        cr_assert_eq(write(ends[1], next, 1), 1);
        cr_expect_eq(stream_fill(stream), STREAM_MORE);
    }
    close(ends[1]);
    cr_expect_eq(stream_fill(stream), STREAM_END);
    cr_expect(bytes_equal(stream_ready(stream), BYTES("ab")));
    cr_expect_eq(stream->total, 2);
    stream_free(stream);
}

Test(stream, a_file_ends_with_the_last_byte_that_it_had_when_opened)
{
    FILE *file = tmpfile();
    cr_assert(file && ftruncate(fileno(file), STREAM_BLOCK + 9) == 0);
    struct stream *stream = stream_of_descriptor(fileno(file), STREAM_BLOCK + 2);
    cr_expect_eq(stream_fill(stream), STREAM_MORE);
    cr_expect_eq(stream_fill(stream), STREAM_END);
    cr_expect_eq(stream_ready(stream).length, STREAM_BLOCK + 2);
    stream_free(stream);
    fclose(file);
}
