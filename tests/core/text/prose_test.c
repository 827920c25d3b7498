#include "core/text/prose.h"

#include "tests/support/fixture.h"

static struct text wrapped(const char *text, size_t indent, size_t width)
{
    struct buffer *out = fixture_buffer();
    prose_add_wrapped(out, text_of(text), indent, width);
    return buffer_text(out);
}

Test(prose, a_line_may_reach_the_width)
{
    expect_text(wrapped("one two six", 2, 9), "one two\n  six");
    expect_text(wrapped("one two six", 2, 8), "one\n  two\n  six");
    expect_text(wrapped("", 2, 8), "");
}

Test(prose, a_word_is_never_broken)
{
    expect_text(wrapped("a MQRC_Q_FULL b", 0, 4), "a\nMQRC_Q_FULL\nb");
    expect_text(wrapped("a b", 3, 1), "a\n   b");
}

Test(prose, only_one_is_singular)
{
    struct buffer *out = fixture_buffer();
    for (uint64_t count = 0; count < 3; count++, buffer_add_byte(out, ';'))
        prose_add_count(out, count, "pair");
    expect_text(buffer_text(out), "0 pairs;1 pair;2 pairs;");
}
