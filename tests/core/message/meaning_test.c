#include "core/message/meaning.h"
#include "core/mq/timestamp.h"
#include "tests/support/reading.h"

static void expect_mqmd_meaning(const char *name, struct bytes bytes, const char *expected)
{
    struct message *message = fixture_folder("<usr/>");
    const struct fixed_field *field = structure_field(&structure_mqmd, text_of(name));
    memset(message->mqmd.at + field->offset, 0, field->size);
    memcpy(message->mqmd.at + field->offset, bytes.at, bytes.length);
    struct value value = part_value(&message->descriptor, field, &message->arena);
    expect_text(meaning_of_field(message, &message->descriptor, field, &value, NAMING_C), expected);
}

Test(meaning, a_dead_letter_reason_may_be_a_feedback_code)
{
    static const struct {
        int32_t code;
        const char *expected;
    } cases[] = {
        {2053, "MQDLH (2053 MQRC_Q_FULL: ORDERS.IN on QM.HUB)"},
        {265, "Reason = 265 (MQFB_APPL_CANNOT_BE_STARTED)"},
        {65536, "Reason = 65536 (the application's own code)"},
        {326, "Reason = 326 (IMS error 26)"},
        {604, "Reason = 604 (IMS NACK 1A reason 4)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer *data = fixture_buffer();
        put_dlh(data, ON_AIX, ON_AIX, "MQSTR", cases[i].code, "ORDERS.IN");
        expect_in_tree(reading_of(ON_AIX, "MQDEAD", data), cases[i].expected);
    }
}

Test(meaning, ids_show_the_text_inside_them)
{
    expect_mqmd_meaning("MsgId", BYTES("AMQ QM1         abcd\1\2"), "\"AMQ QM1\"");
    expect_mqmd_meaning("CorrelId", BYTES("ORDER-1\0\0x"), "\"ORDER-1\"");
    expect_mqmd_meaning("MDCID", BYTES("\xC3\xE2\xD8\x40\xD4\xD8\xF1"), "\"CSQ MQ1\" in EBCDIC");
    expect_mqmd_meaning("GroupId", BYTES("\0\1\2"), "");
    expect_mqmd_meaning("GroupId", BYTES(""), "none");
}

Test(meaning, a_put_date_may_be_no_date)
{
    expect_mqmd_meaning("PutDate", BYTES("20240229"), "2024-02-29");
    expect_mqmd_meaning("PutDate", BYTES("21000229"), "not a date");
    expect_mqmd_meaning("PutDate", BYTES("TOMORROW"), "not a date");
    expect_mqmd_meaning("PutDate", BYTES("        "), "");
    expect_mqmd_meaning("PutTime", BYTES("23596099"), "23:59:60.99 UTC");
    expect_mqmd_meaning("PutTime", BYTES("24000000"), "not a time");
}

Test(meaning, numbers_are_put_in_words)
{
    expect_mqmd_meaning("Expiry", BYTES("\0\0\x8F\x03"), "1:01:01.1 left when read");
    expect_mqmd_meaning("Expiry", BYTES("\xFF\xFF\xFF\xFF"), "MQEI_UNLIMITED");
    expect_mqmd_meaning("Encoding", BYTES("\0\0\3\x11"), "big-endian, System/390 floats");
    expect_mqmd_meaning("Encoding", BYTES("\0\0\0\1"),
                        "big-endian, undefined decimals, undefined floats");
    expect_mqmd_meaning("CodedCharSetId", BYTES("\0\0\1\x11"), "EBCDIC Germany, Austria");
    expect_mqmd_meaning("CodedCharSetId", BYTES(""), "MQCCSI_Q_MGR");
    expect_mqmd_meaning("Report", BYTES("\0\0\3\x48"),
                        "MQRO_COA_WITH_DATA + MQRO_PASS_CORREL_ID + 0x00000008");
    expect_mqmd_meaning("AccountingToken",
                        BYTES("\003496\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\6"),
                        "MQACTT_UNIX_NUMERIC_ID 496");
}

Test(meaning, a_time_counts_from_1970_and_formats_back)
{
    int64_t milliseconds;
    cr_assert(timestamp_of(TEXT("20010909"), TEXT("01464002"), &milliseconds));
    cr_expect_eq(milliseconds, INT64_C(1000000000020));
    struct buffer *out = fixture_buffer();
    timestamp_format(out, milliseconds);
    timestamp_format(out, -10);
    expect_text(buffer_text(out), "2001-09-09T01:46:40.02Z1969-12-31T23:59:59.99Z");
}

Test(meaning, the_table_of_constants_is_in_the_order_that_its_search_needs)
{
    for (size_t i = 0; i < constant_count; i++) {
        const struct constant *found = constant_find(constants[i].group, constants[i].value);
        cr_assert(found && found->value == constants[i].value, "%s", constants[i].c_name);
    }
}
