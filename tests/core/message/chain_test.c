#include "core/message/part.h"
#include "tests/support/reading.h"

static const char *const usr_folder[] = {"<usr><City>Zürich</City></usr>", NULL};

static struct message *decode_without_mqmd(const struct buffer *data)
{
    return fixture_load(fixture_file(NULL, buffer_bytes(data)), 1);
}

Test(chain, order_and_code_page_change_at_each_link)
{
    struct buffer *data = fixture_buffer();
    put_dlh(data, ON_LINUX, ON_ZOS, "MQHRF", 2053, "ORDERS.IN");
    put_rfh(data, ON_ZOS, ON_LINUX, "MQHRF2", "A ! ");
    put_rfh2(data, ON_LINUX, ON_IBM_I, "MQSTR", usr_folder);
    put_text(data, ON_IBM_I, "Grüße!", 0);
    struct message *message = reading_of(ON_LINUX, "MQDEAD", data);
    expect_findings(message, "");
    cr_assert_eq(message->headers.count, 3);
    expect_text(message->properties.items[0].value.text, "!");
    expect_text(message->properties.items[1].value.text, "Zürich");
    expect_text(body_text(message, NULL), "Grüße!");
    cr_expect_eq(message->body.offset, 172 + 36 + 72);
}

Test(chain, only_the_integer_field_of_an_encoding_gives_the_order)
{
    static const int32_t encodings[] = {529, 1, 2, 785, 0x112};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        struct coding coding = {encodings[i], 1208};
        struct buffer *data = fixture_buffer();
        put_rfh2(data, coding, coding, "MQSTR", usr_folder);
        struct message *message = reading_of(coding, "MQHRF2", data);
        expect_findings(message, "");
        cr_expect_eq(message->properties.count, 1);
    }
}

Test(chain, a_little_endian_mqmd_may_say_273)
{
    struct buffer *file = fixture_buffer();
    put_mqmd(file, ON_LINUX, ON_AIX, "MQHRF");
    put_rfh(file, ON_AIX, ON_AIX, "MQSTR", "A B ");
    struct message *message = decode_without_mqmd(file);
    expect_findings(message, "");
    cr_expect_eq(part_integer(&message->descriptor, "Priority"), 4);
    cr_expect_eq(message->headers.items[0].order, ORDER_BIG);
}

Test(chain, data_may_start_at_a_header)
{
    struct buffer *data = fixture_buffer();
    put_dlh(data, ON_ZOS, ON_ZOS, "MQSTR", 2053, "Q");
    put_text(data, ON_ZOS, "text", 0);
    struct message *message = decode_without_mqmd(data);
    cr_expect_not(message_has_mqmd(message));
    expect_text(body_text(message, NULL), "text");
}

Test(chain, an_inherited_ccsid_is_the_headers_own)
{
    struct buffer *data = fixture_buffer();
    put_rfh(data, ON_IBM_I, (struct coding){273, -2}, "MQSTR", "");
    struct message *message = reading_of(ON_IBM_I, "MQHRF", data);
    cr_expect_eq(message->body.label.ccsid, 37);
    expect_findings(message, "");
    expect_in_tree(message, "CodedCharSetId = -2 (MQCCSI_INHERIT: as this header, 37)");
}

Test(chain, a_broker_may_not_say_inherit)
{
    struct buffer *file = fixture_buffer();
    put_mqmd(file, ON_AIX, ON_AIX, "MQHRF");
    poke(file, ON_AIX, 272, 26);
    put_rfh(file, ON_AIX, (struct coding){273, -2}, "MQSTR", "");
    expect_findings(decode_without_mqmd(file), "broker-inherit@16:2142");
}

Test(chain, ccsid_zero_in_a_header_is_advice_and_embedded_is_an_error)
{
    struct buffer *data = fixture_buffer();
    put_rfh(data, ON_AIX, (struct coding){273, 0}, "", "");
    struct message *message = reading_of(ON_AIX, "MQHRF", data);
    expect_findings(message, "ccsid-undefined@16:2142");
    cr_expect_eq(message->problems.count, 0);
    poke(data, ON_AIX, 16, -1);
    expect_findings(reading_of(ON_AIX, "MQHRF", data), "header-ccsid@16:2142");
}

Test(chain, a_string_in_the_queue_managers_ccsid_is_still_text)
{
    struct coding own = {273, 0};
    struct message *message = fixture_message(NULL, own, "MQSTR", BYTES("\xC3\xBC"));
    expect_text(body_text(message, NULL), "ü");
    expect_in_tree(message, "Guess = CCSID 0 names no code page; shown as CCSID 1208");
    expect_text(body_text(fixture_message(NULL, own, "MQSTR", BYTES("\xFC")), NULL), "ü");
}

Test(chain, a_string_in_ccsid_65535_is_guessed_for_display_only)
{
    bool exact;
    struct message *message =
        fixture_message(NULL, (struct coding){273, 65535}, "MQSTR", BYTES("\xC8\xC5\xD3\xD7"));
    expect_text(body_text(message, &exact), "HELP");
    cr_expect_not(exact);
    expect_findings(message, "");
}

Test(chain, a_header_that_belies_its_label_is_read_and_reported)
{
    struct buffer *data = fixture_buffer();
    put_rfh(data, ON_IBM_I, ON_IBM_I, "MQSTR", "A B ");
    struct message *message = reading_of(ON_LINUX, "MQHRF", data);
    expect_findings(message, "header-ccsid@0:2142 header-order@4:2334");
    expect_text(message->properties.items[0].value.text, "B");
}

Test(chain, a_header_cannot_be_in_utf16)
{
    struct coding utf16 = {273, 1200};
    struct buffer *data = fixture_buffer();
    put_rfh(data, ON_AIX, ON_AIX, "MQSTR", "A B ");
    expect_findings(reading_of(utf16, "MQHRF", data), "header-ccsid@0:2142");
    data->length = 0;
    put_rfh(data, utf16, utf16, "MQSTR", "A B ");
    cr_expect(fixture_problem(reading_of(utf16, "MQHRF", data), "header-ccsid"));
}

Test(chain, a_file_saved_without_the_headers_its_format_names_keeps_its_body)
{
    struct message *message = reading_of_text(ON_LINUX, "MQHRF2", "<order><id>7</id></order>");
    expect_findings(message, "header-missing@0:2334");
    cr_expect_eq(message->headers.count, 0);
    cr_expect_str_eq(body_title(message), "XML");
}

Test(chain, a_wrong_id_version_or_length_keeps_the_whole_fields)
{
    static const struct {
        size_t offset;
        int32_t value;
        const char *findings;
    } cases[] = {
        {0, 0x58595A20, "header-id@0:2334"},  {4, 9, "header-version@4:2334"},
        {8, 31, "header-length@8:2334"},      {8, -4, "header-length@8:2334"},
        {8, INT32_MAX, "header-cut@36:2334"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer *data = fixture_buffer();
        put_rfh(data, ON_AIX, ON_AIX, "MQSTR", "A B ");
        poke(data, ON_AIX, cases[i].offset, cases[i].value);
        struct message *message = reading_of(ON_AIX, "MQHRF", data);
        expect_findings(message, cases[i].findings);
        expect_in_tree(message, "Format = MQSTR (MQFMT_STRING) @20+8");
    }
}

Test(chain, bridge_headers_pass_on_the_coding_they_were_read_with)
{
    struct buffer *data = fixture_buffer();
    put_cih(data, ON_ZOS, "MQSTR");
    poke(data, ON_ZOS, 12, 546);
    poke(data, ON_ZOS, 16, 819);
    struct message *message = reading_of(ON_ZOS, "MQCICS", data);
    cr_expect(message->body.label.encoding == 785 && message->body.label.ccsid == 500);
    expect_in_tree(message, "MQCIH (PAY1, ReturnCode 0, ASRA) @0+180");
}

Test(chain, an_unknown_header_is_stepped_over_if_it_fits)
{
    struct buffer *data = fixture_buffer();
    put_common_start(data, ON_AIX, "SAPH", 1, 36, "MQSTR");
    buffer_add_string(data, "....body");
    struct message *message = reading_of(ON_AIX, "MQHSAP", data);
    expect_text(body_text(message, NULL), "body");
    expect_in_tree(message, "MQHSAP (SAPH) @0+36");
    poke(data, ON_AIX, 8, 41);
    cr_expect_eq(reading_of(ON_AIX, "MQHSAP", data)->body.offset, 0);
}

Test(chain, the_two_trigger_messages_share_a_format)
{
    struct buffer *data = fixture_buffer();
    put_text(data, ON_IBM_I, "TM", 4);
    put_integer(data, ON_IBM_I, 1);
    put_text(data, ON_IBM_I, "ORDERS.IN", 676);
    expect_in_tree(reading_of(ON_IBM_I, "MQTRIG", data), "MQTM (ORDERS.IN) @0+684");
    data->length = 0;
    put_text(data, ON_AIX, "TMC    2ORDERS.IN", 732);
    expect_in_tree(reading_of(ON_AIX, "MQTRIG", data), "MQTMC2 (ORDERS.IN) @0+732");
}

Test(chain, an_endless_chain_is_refused)
{
    struct buffer *data = fixture_buffer();
    for (size_t i = 0; i <= CHAIN_LIMIT; i++)
        put_rfh(data, ON_AIX, ON_AIX, "MQHRF", "");
    expect_findings(reading_of(ON_AIX, "MQHRF", data), "chain-length@32000:0");
}

static struct buffer *every_header(struct coding coding)
{
    struct buffer *data = fixture_buffer();
    put_text(data, coding, "XQH", 4);
    put_integer(data, coding, 1);
    put_text(data, coding, "REMOTE.Q", 96);
    put_mqmd(data, coding, coding, "MQHDIST");
    data->length = 428;
    put_common_start(data, coding, "DH", 1, 148, "MQHMDE");
    PUT_NUMBERS(data, coding, 8, 1, 48, 144);
    put_text(data, coding, "Q1", 100);
    put_common_start(data, coding, "MDE", 2, 72, "MQDEAD");
    buffer_add_repeated(data, 0, 40);
    put_dlh(data, coding, coding, "MQHRF", 2053, "Q");
    put_rfh(data, coding, coding, "MQHRF2", "A \"b c\" ");
    put_rfh2(data, coding, coding, "MQHWIH", usr_folder);
    put_common_start(data, coding, "WIH", 1, 120, "MQHREF");
    put_text(data, coding, "SERVICE", 88);
    put_common_start(data, coding, "RMH", 1, 112, "MQHEPCF");
    put_text(data, coding, "FLATFILE", 32);
    PUT_NUMBERS(data, coding, 0, 0, 4, 108, 0, 0, 0, 0, 0, 0, 0);
    put_text(data, coding, "name", 4);
    put_common_start(data, coding, "EPH", 1, 92, "MQCICS");
    put_cfh(data, coding, 12, 69, 1);
    put_cfst(data, coding, 2015, "QM1");
    put_cih(data, coding, "MQIMS");
    put_iih(data, coding, "MQIMSVS");
    return data;
}

static void expect_every_cut_reported(struct coding coding)
{
    struct buffer *data = every_header(coding);
    struct message *whole = reading_of(coding, "MQXMIT", data);
    expect_findings(whole, "");
    cr_assert_eq(whole->headers.count, 11);
    while (data->length-- > 0) {
        struct message *cut = reading_of(coding, "MQXMIT", data);
        size_t begun = 0;
        ARRAY_EACH (header, &whole->headers)
            begun += header->range.offset < data->length;
        cr_assert_eq(cut->headers.count, begun, "at %zu", data->length);
        cr_assert(cut->problems.count > 0 && cut->problems.items[0].offset == data->length,
                  "at %zu: %s", data->length, reading_findings(cut));
        cr_assert_not(strstr(reading_tree(cut), "S3"), "at %zu", data->length);
        message_free(cut);
    }
}

Test(chain, a_cut_at_any_length_keeps_the_headers_before_it_and_gives_its_offset)
{
    expect_every_cut_reported(ON_LINUX);
    expect_every_cut_reported(ON_ZOS);
}

Test(chain, any_number_in_any_field_keeps_the_tree_inside_the_message)
{
    static const int32_t numbers[] = {-1, 0, 1, 37, 1200, INT32_MIN, INT32_MAX};
    uint64_t seed = 4;
    for (size_t at = 0, length = every_header(ON_AIX)->length; at < length; at += 4) {
        struct buffer *data = every_header(ON_AIX);
        poke(data, ON_AIX, at, numbers[fixture_random(&seed, COUNT_OF(numbers))]);
        struct message *message = reading_of(ON_AIX, "MQXMIT", data);
        cr_assert(strstr(reading_tree(message), "\nBody ("));
        cr_assert_eq(bytes_find(message_data(message), 0, BYTES("S3CRET99")), NOT_FOUND,
                     "a change at %zu bares a secret", at);
        message_free(message);
    }
}
