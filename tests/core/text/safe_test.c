#include <locale.h>

#include "core/text/safe.h"
#include "core/text/utf8.h"
#include "tests/support/fixture.h"

static void use_utf8(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        cr_skip_test("there is no UTF-8 locale");
}

Test(safe, controls_overrides_and_bad_bytes_become_escapes)
{
    struct buffer *out = fixture_buffer();
    safe_add(out, TEXT("a\0\x1B[2J\n\xC2\x9B\xE2\x80\xAE\xE2\x80\xAC\xFF\xF3\xA0\x80\x81"));
    expect_text(buffer_text(out), "a\\0\\x1B[2J\\n\\u009B\\u202E\\u202C\\xFF\\U000E0001");
}

Test(safe, a_control_is_found_at_any_place_in_a_text_of_any_length)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    struct buffer *out = fixture_buffer();
    for (int length = 0; length < (int)sizeof letters; length++) {
        for (int at = 0; at <= length; at++) {
            char text[sizeof letters];
            memcpy(text, letters, sizeof text);
            text[at] = '\x7F';
            struct text expected = arena_format(
                fixture_arena(), "%*s%.*s%s%.*s", at, "", at, letters, at < length ? "\\x7F" : "",
                at < length ? length - at - 1 : 0, letters + at + 1);
            out->length = 0;
            size_t width = safe_add_after(out, (size_t)at, (struct text){text, (size_t)length});
            expect_text(buffer_text(out), expected.at);
            cr_expect_eq(width, expected.length - (size_t)at);
            cr_expect_eq(safe_width((struct text){text, (size_t)length}), width);
        }
    }
}

Test(safe, cjk_is_two_columns_and_an_accent_none)
{
    use_utf8();
    struct buffer *out = fixture_buffer();
    cr_expect_eq(safe_width(TEXT("a line of more than sixteen: 日本e\u0301")), 34);
    safe_add_padded(out, TEXT("日"), 4);
    expect_text(buffer_text(out), "日  ");
}

Test(safe, both_ebcdic_line_ends_break_lines)
{
    struct buffer *out = fixture_buffer();
    safe_add_lines(out, TEXT("a\xC2\x85z\n\r\nc\td\r"), 1);
    expect_text(buffer_text(out), " a\n z\n\n c\td\\r\n");
}

Test(safe, utf8_refuses_overlong_forms_surrogates_and_cuts)
{
    static const char *const bad[] = {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_not(utf8_is_valid(text_bytes(text_of(bad[i]))));
    cr_expect_eq(utf8_valid_length(BYTES("é€😀\x80")), 9);
    cr_expect_eq(utf8_count(TEXT("é€😀")), 3);
}
