#include "tests/support/reading.h"

static void expect_masked(struct coding coding, const char *format, const struct buffer *data)
{
    struct buffer *secret = fixture_buffer();
    put_text(secret, coding, "S3C", 0);
    struct message *message = reading_of(coding, format, data);
    cr_expect_eq(bytes_find(message_data(message), 0, buffer_bytes(secret)), NOT_FOUND,
                 "under Format '%s'", format);
    message_unmask(message);
    cr_expect(bytes_equal(message_data(message), buffer_bytes(data)));
}

Test(secret, is_masked_whatever_format_announces_its_header)
{
    static const char *const formats[] = {"MQCICS", "MQIMS",  "MQSTR",  "",
                                          "MQDEAD", "MQHRF2", "MQHXYZ", "MQADMIN"};
    const struct coding codings[] = {ON_LINUX, ON_ZOS};
    for (size_t i = 0; i < 2 * COUNT_OF(formats); i++) {
        struct buffer *data = fixture_buffer();
        put_cih(data, codings[i % 2], "");
        expect_masked(codings[i % 2], formats[i / 2], data);
        data->length = 0;
        put_iih(data, codings[i % 2], "");
        expect_masked(codings[i % 2], formats[i / 2], data);
    }
}

Test(secret, is_masked_behind_a_header_that_is_unannounced_or_swallows_it)
{
    struct buffer *data = fixture_buffer();
    put_rfh(data, ON_AIX, ON_AIX, "MQCICS", "");
    put_cih(data, ON_AIX, "");
    expect_masked(ON_AIX, "MQSTR", data);
    poke(data, ON_AIX, 8, (int32_t)data->length);
    expect_masked(ON_AIX, "MQHRF", data);
}

Test(secret, is_masked_when_cut_or_when_only_the_length_tells_its_header)
{
    struct buffer *data = fixture_buffer();
    put_cih(data, ON_AIX, "");
    data->length = 96;
    expect_masked(ON_AIX, "MQCICS", data);
    poke(data, ON_AIX, 0, 0);
    poke(data, ON_AIX, 4, 0);
    expect_masked(ON_AIX, "MQCICS", data);
}

Test(secret, is_shown_on_request)
{
    static const struct decode_options options = {.show_secrets = true};
    struct buffer *data = fixture_buffer();
    put_cih(data, ON_ZOS, "");
    expect_in_tree(reading_of(ON_ZOS, "MQCICS", data),
                   "Authenticator = ******** (masked; see --show-secrets) @92+8");
    expect_in_tree(fixture_message(&options, ON_ZOS, "MQCICS", buffer_bytes(data)),
                   "Authenticator = S3CRET99 @92+8");
}

Test(secret, text_that_only_mentions_a_header_is_left_alone)
{
    struct buffer *data = fixture_buffer();
    buffer_add_string(data, "CIH ");
    buffer_add_repeated(data, 'x', 200);
    cr_expect_eq(reading_of(ON_AIX, "MQDEAD", data)->secrets.count, 0);
}
