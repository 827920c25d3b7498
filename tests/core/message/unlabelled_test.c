#include "tests/support/forms.h"

static void expect_guess(struct bytes data, const char *format, int32_t encoding, int32_t ccsid,
                         const char *words)
{
    const struct body *body = &fixture_only_message(data)->body;
    expect_text(body->label.format, format);
    cr_expect_eq(body->label.encoding, encoding, "%s", words);
    cr_expect_eq(body->label.ccsid, ccsid, "%s", words);
    expect_within(body->guess, words);
}

static struct bytes pcf_in(struct coding coding)
{
    static const int32_t header[] = {7, 36, 3, 99, 1, 1, 0, 0, 1, 4, 24, 2015, 0, 4};
    struct buffer *pcf = fixture_buffer();
    for (size_t i = 0; i < COUNT_OF(header); i++)
        put_integer(pcf, coding, header[i]);
    put_text(pcf, coding, "QMGR", 4);
    return buffer_bytes(pcf);
}

Test(unlabelled, pcf_is_known_in_either_order)
{
    expect_guess(pcf_in(ON_LINUX), "MQPCF", 546, 1208, "little-endian PCF");
    expect_guess(pcf_in(ON_AIX), "MQPCF", 273, 1208, "big-endian PCF");
    expect_guess(pcf_in(ON_IBM_I), "MQPCF", 273, 500, "in EBCDIC");
}

Test(unlabelled, text_is_known_by_its_bytes)
{
    expect_guess(BYTES("Città è più\r\n"), "MQSTR", 273, 1208, "UTF-8");
    expect_guess(BYTES("8=FIX.4.2\0019=12\00135=D\001"), "MQSTR", 273, 1208, "ASCII");
    expect_guess(BYTES("Citt\xE0 di Milano"), "MQSTR", 273, 819, "8-bit text");
    expect_guess(in_ebcdic(BYTES("Hello, world\n")), "MQSTR", 273, 500, "EBCDIC text");
    expect_guess(in_ebcdic(BYTES("<a><b>1</b></a>")), "MQSTR", 273, 500, "EBCDIC text");
    expect_guess(in_ebcdic(BYTES("{\"id\":1,\"to\":\"x\"}")), "MQSTR", 273, 500, "EBCDIC text");
    expect_guess(in_utf16(BYTES("hi")), "MQSTR", 546, 1200, "UTF-16");
    expect_guess(BYTES("\0H\0e\0l\0l\0o\0!"), "MQSTR", 273, 1200, "UTF-16");
}

Test(unlabelled, the_rest_is_a_record_or_binary)
{
    expect_guess(BYTES("\xC1\xC2\xC3\x40\x40\0\0\x12\x3C"), "", 273, 500, "record with EBCDIC");
    struct buffer *noise = fixture_buffer();
    for (uint64_t seed = 1; noise->length < 2000;)
        buffer_add_byte(noise, (uint8_t)fixture_random(&seed, 256));
    expect_guess(buffer_bytes(noise), "", 273, 0, "binary data");
}

Test(unlabelled, a_named_code_page_leaves_nothing_to_guess)
{
    struct message message;
    message_init(&message, &(struct decode_options){.ccsid = 943});
    buffer_add_bytes(&message.data, BYTES("\x82\xA0\x82\xA0"));
    message_decode(&message);
    expect_text(message.body.label.format, "MQSTR");
    cr_expect(message.body.label.ccsid == 943 && !message.body.guess);
    message_free(&message);
}
