#include "core/base/hex.h"
#include "tests/support/fixture.h"

Test(base_text, integers_read_and_print_to_their_limits)
{
    static const char *const bad[] = {"", "-", "1 ", "9223372036854775808", "1e3"};
    struct buffer *out = fixture_buffer();
    int64_t value;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_not(text_to_integer(text_of(bad[i]), &value));
    cr_assert(text_to_integer(TEXT("-9223372036854775808"), &value));
    buffer_add_integer(out, value);
    expect_text(buffer_text(out), "-9223372036854775808");
}

Test(base_text, trimming_and_splitting)
{
    struct text rest = TEXT("a,,b");
    expect_text(text_take(&rest, ','), "a");
    expect_text(text_take(&rest, ','), "");
    expect_text(text_take(&rest, ','), "b");
    expect_text(text_unpadded(TEXT(" a\t                  ")), " a\t");
    expect_text(text_trimmed(TEXT("\r\n a b\t")), "a b");
    cr_expect(text_is_any_case(TEXT("MqMd"), "mqMD"));
}

Test(base_text, hex_reads_back_at_any_length_and_stops_at_a_stranger)
{
    uint64_t seed = 2;
    struct buffer *bytes = fixture_buffer();
    for (size_t length = 0; length < 80; length++) {
        struct buffer *digits = fixture_buffer();
        struct buffer *again = fixture_buffer();
        hex_encode(digits, buffer_bytes(bytes));
        cr_assert(hex_decode(again, buffer_text(digits)));
        cr_assert(bytes_equal(buffer_bytes(again), buffer_bytes(bytes)));
        buffer_add_string(digits, "fg0000000000000000000000000000000000");
        cr_assert_eq(hex_decode_run(again, buffer_bytes(digits)), 2 * length + 1);
        buffer_add_byte(bytes, (uint8_t)fixture_random(&seed, 256));
    }
}
