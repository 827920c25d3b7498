#include "core/base/hex.h"

#include "tests/support/fixture.h"

enum { LONGEST = 70 }; /* past four vectors of digits */

Test(hex, every_length_agrees_with_printf_in_either_case)
{
    struct buffer *bytes = fixture_buffer();
    struct buffer *upper = fixture_buffer();
    struct buffer *lower = fixture_buffer();
    for (unsigned i = 0; i <= UINT8_MAX; i++) {
        unsigned byte = (i * 37) & UINT8_MAX;
        buffer_add_byte(bytes, (uint8_t)byte);
        buffer_format(upper, "%02X", byte);
        buffer_format(lower, "%02x", byte);
        struct buffer *out = fixture_buffer();
        hex_encode(out, buffer_bytes(bytes));
        cr_assert(bytes_equal(buffer_bytes(out), buffer_bytes(upper)));
        out->length = 0;
        cr_assert(hex_decode(out, buffer_text(i % 2 ? upper : lower)));
        cr_assert(bytes_equal(buffer_bytes(out), buffer_bytes(bytes)));
    }
}

Test(hex, a_neighbour_of_the_digits_is_seen_wherever_it_stands)
{
    static const char strays[] = "/:@G`g\x10\xB0\xC1";
    struct buffer *out = fixture_buffer();
    for (size_t length = 2; length <= LONGEST; length += 2) {
        for (size_t at = 0; at < length; at++) {
            char digits[LONGEST];
            memset(digits, 'a', sizeof digits);
            digits[at] = strays[(at + length) % strlen(strays)];
            out->length = 0;
            cr_assert(!hex_decode(out, (struct text){digits, length}) && out->length == 0);
            cr_assert_eq(hex_decode_run(out, text_bytes((struct text){digits, length})), at);
            cr_assert(out->length == at / 2 && bytes_all_equal(buffer_bytes(out), 0xAA));
        }
    }
}

Test(hex, an_odd_digit_makes_no_byte)
{
    struct buffer *out = fixture_buffer();
    cr_expect_not(hex_decode(out, TEXT("414")));
    cr_expect_eq(hex_decode_run(out, BYTES("414")), 3);
    expect_text(buffer_text(out), "A");
}
