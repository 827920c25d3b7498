#include "core/base/hex.h"

#include <ctype.h>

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

Test(hex, only_the_digits_of_isxdigit_are_taken)
{
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        for (size_t length = 2; length <= LONGEST; length += 16) {
            uint8_t digits[LONGEST];
            uint8_t decoded[LONGEST / 2];
            memset(digits, byte, sizeof digits);
            cr_assert_eq(hex_decode_all(decoded, (struct bytes){digits, length}),
                         isxdigit(byte) != 0);
            cr_assert_eq(hex_decode_run(fixture_buffer(), (struct bytes){digits, length}),
                         isxdigit(byte) ? length : 0);
        }
    }
}

Test(hex, rows_stop_at_the_first_that_differs)
{
    for (size_t digits = 2; digits <= LONGEST; digits += 2) {
        struct buffer *rows = fixture_buffer();
        struct buffer *out = fixture_buffer();
        for (int i = 0; i < 2; i++) {
            buffer_add_string(rows, "X ");
            buffer_add_repeated(rows, '7', digits);
            buffer_add_string(rows, "\r\n");
        }
        size_t length = rows->length / 2;
        cr_assert_eq(hex_decode_rows(out, buffer_bytes(rows), digits, length), 2 * length);
        cr_assert(out->length == digits && bytes_all_equal(buffer_bytes(out), 0x77));
        for (size_t at = length; at < rows->length; at++) {
            rows->at[at] ^= 0x40;
            cr_assert_eq(hex_decode_rows(out, buffer_bytes(rows), digits, length), length);
            rows->at[at] ^= 0x40;
        }
    }
}

Test(hex, a_word_agrees_with_printf)
{
    for (uint64_t seed = 1, i = 0; i < 1000; i++) {
        uint32_t number = fixture_random(&seed, UINT32_MAX) << i % 2;
        struct text digits = arena_format(fixture_arena(), "%08lX", (unsigned long)number);
        cr_assert_eq(hex_word(number), bytes_unsigned(text_bytes(digits), 0, 8, ORDER_BIG));
    }
}

Test(hex, groups_need_every_digit_and_blank)
{
    char groups[] = "3031 3233 3435 3637 3839 4A4b 4C4d 4E4f ";
    struct bytes bytes = {(const uint8_t *)groups, HEX_GROUPED_LENGTH};
    uint8_t decoded[HEX_GROUPED_BYTES];
    cr_assert(hex_decode_groups(decoded, bytes));
    cr_expect_arr_eq(decoded, "0123456789JKLMNO", sizeof decoded);
    cr_expect_not(hex_decode_groups(decoded, bytes_slice(bytes, 0, bytes.length - 1)));
    for (size_t at = 0; at < bytes.length; at++) {
        char kept = groups[at];
        groups[at] = kept == ' ' ? '0' : ' ';
        cr_expect_not(hex_decode_groups(decoded, bytes));
        groups[at] = kept;
    }
}

Test(hex, an_odd_digit_makes_no_byte)
{
    struct buffer *out = fixture_buffer();
    cr_expect_not(hex_decode(out, TEXT("414")));
    cr_expect_eq(hex_decode_run(out, BYTES("414")), 3);
    expect_text(buffer_text(out), "A");
}
