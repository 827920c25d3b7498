#include "tests/support/fixture.h"

Test(bytes, nothing_is_read_outside_the_range)
{
    struct bytes bytes = BYTES("\xFF\xFE\1");
    cr_expect_eq(bytes_signed(bytes, 0, 2, ORDER_BIG), -2);
    cr_expect_eq(bytes_signed(bytes, 0, 3, ORDER_LITTLE), 0x01FEFF);
    cr_expect_eq(bytes_i32(bytes, 0, ORDER_BIG), 0);
    cr_expect_not(bytes_has(bytes, 2, SIZE_MAX));
    cr_expect_eq(bytes_slice(bytes, 2, SIZE_MAX).length, 1);
    cr_expect_eq(bytes_from(bytes, SIZE_MAX).length, 0);
}

Test(bytes, find_agrees_with_strstr)
{
    uint64_t seed = 1;
    for (size_t round = 0; round < 2000; round++) {
        char haystack[200] = "";
        char needle[12] = "";
        for (size_t i = fixture_random(&seed, sizeof haystack); i-- > 0;)
            haystack[i] = "ab"[fixture_random(&seed, 2)];
        for (size_t i = fixture_random(&seed, sizeof needle); i-- > 0;)
            needle[i] = "ab"[fixture_random(&seed, 2)];
        const char *found = strstr(haystack, needle);
        cr_assert_eq(bytes_find(text_bytes(text_of(haystack)), 0, text_bytes(text_of(needle))),
                     found ? (size_t)(found - haystack) : NOT_FOUND);
    }
}

Test(bytes, a_small_byte_is_seen_wherever_it_stands)
{
    uint8_t bytes[20];
    for (size_t length = 1; length <= sizeof bytes; length++) {
        for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
            memset(bytes, byte % 2 ? 0x40 : 0xC1, sizeof bytes);
            bytes[byte % length] = (uint8_t)byte;
            cr_assert_eq(bytes_all_at_least((struct bytes){bytes, length}, 0x40), byte >= 0x40);
        }
    }
}

Test(bytes, lines_order_and_ascii_runs)
{
    struct bytes rest = BYTES("a\r\n\nb");
    cr_expect(bytes_equal(bytes_take_line(&rest), BYTES("a")));
    cr_expect(bytes_equal(bytes_take_line(&rest), BYTES("")));
    cr_expect(bytes_equal(bytes_take_line(&rest), BYTES("b")));
    cr_expect_lt(bytes_compare(BYTES("a"), BYTES("ab")), 0);
    cr_expect_gt(bytes_compare(BYTES("\x80"), BYTES("ab")), 0);
    cr_expect_eq(bytes_ascii_run(BYTES("0123456789012345678901234é0123456789")), 25);
}

Test(bytes, every_width_is_stored_and_read_in_both_orders)
{
    const struct bytes counting = BYTES("\x81\2\3\4\5\6\7\x08");
    const uint64_t big = UINT64_C(0x8102030405060708);
    const uint64_t little = UINT64_C(0x0807060504030281);
    for (size_t width = 1; width <= sizeof big; width++) {
        size_t spare = 64 - 8 * width;
        uint8_t stored[sizeof big];
        cr_expect_eq(bytes_unsigned(counting, 0, width, ORDER_BIG), big >> spare);
        cr_expect_eq(bytes_unsigned(counting, 0, width, ORDER_LITTLE), little << spare >> spare);
        cr_expect_lt(bytes_signed(counting, 0, width, ORDER_BIG), 0);
        bytes_store(stored, big >> spare, width, ORDER_BIG);
        cr_expect_arr_eq(stored, counting.at, width);
        bytes_store(stored, little, width, ORDER_LITTLE);
        cr_expect_arr_eq(stored, counting.at, width);
    }
}

Test(bytes, a_span_stops_at_each_of_its_four_bytes_in_any_place)
{
    static const uint8_t stops[] = {0, '\r', 0x15, 0xFF};
    uint8_t run[40];
    memset(run, 'x', sizeof run);
    cr_expect_eq(bytes_span_without((struct bytes){run, sizeof run}, stops), sizeof run);
    for (size_t at = sizeof run; at-- > 0;) {
        run[at] = stops[at % sizeof stops];
        cr_expect_eq(bytes_span_without((struct bytes){run, sizeof run}, stops), at);
    }
}
