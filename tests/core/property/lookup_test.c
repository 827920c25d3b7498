#include "tests/support/calls.h"

/* What a selector finds, which must be what MQINQMP finds. */
static struct text found(struct message *message, const char *name)
{
    struct property_key key = property_key_of(text_of(name));
    struct value value;
    bool exists = property_lookup(&key, message, &value);
    calls_open(message);
    struct inquiry_reply reply =
        calls_make(arena_format(fixture_arena(), "first %s", name).at).reply;
    cr_expect_eq(reply.has_value, exists, "%s", name);
    if (!exists)
        return TEXT("absent");
    struct text text = value_as_text(value, fixture_arena());
    cr_expect(text_equal(text, value_as_text(reply.match.value, fixture_arena())), "%s", name);
    return arena_format(fixture_arena(), "%s %.*s", type_info(value.type)->name, TEXT_ARGS(text));
}

static void poke(struct message *message, size_t offset, int32_t value)
{
    bytes_store(message->mqmd.at + offset, (uint32_t)value, sizeof value, ORDER_BIG);
}

Test(lookup, p15_a_final_percent_matches_the_rest_of_the_full_or_returned_name)
{
    calls_open_folders("<usr><Color>1</Color><Size>2</Size></usr>",
                       "<mq_usr><a><b>3</b></a></mq_usr>");
    expect_walk("all %", "Color Size mq_usr.a.b ");
    expect_walk("all usr.%", "Color Size ");
    expect_walk("all Color%", "Color ");
    expect_walk("all usr.S%", "Size ");
    expect_walk("all mq_%", "mq_usr.a.b ");
    expect_call("first %or", "2 2442");
    expect_call("first %%", "2 2442");
}

Test(lookup, p16_the_mqmd_is_listed_only_under_its_own_prefix)
{
    calls_open_folders("<usr><Region>1</Region></usr>");
    expect_walk("all R%", "Region ");
    expect_walk("all JMS%", "");
    expect_walk("all Root.MQMD.Put%", "Root.MQMD.PutApplType Root.MQMD.PutApplName "
                                      "Root.MQMD.PutDate Root.MQMD.PutTime ");
    expect_call("first Root.MQMD.%", "0 0 Root.MQMD.Report TYPI32 4 0");
}

Test(lookup, p40_mqmd_fields_have_their_types_and_padding)
{
    struct message *message = fixture_folder("<usr/>");
    expect_text(found(message, "Root.MQMD.MsgType"), "int32 8");
    expect_text(found(message, "Root.MQMD.UserIdentifier"), "string tester      ");
    expect_text(found(message, "Root.MQMD.MsgId"),
                "byte_string 414D5120514D2E5445535420202020200102030405060708");
    expect_text(found(message, "Root.MQMD.StrucId"), "absent");
    expect_text(found(message, "Root.MQMD.Version"), "absent");
    expect_text(found(message, "Root.MQMD.msgtype"), "absent");
    expect_text(found(message, "Root.MQMD.MDMT"), "absent");
}

Test(lookup, p40_a_leading_mqmde_supplies_the_group_fields)
{
    struct buffer *data = fixture_buffer();
    put_text(data, ON_LINUX, "MDE", 4);
    put_integer(data, ON_LINUX, 2);
    put_integer(data, ON_LINUX, 72);
    put_link(data, ON_LINUX, ON_LINUX, "MQSTR");
    put_integer(data, ON_LINUX, 0);
    buffer_add_repeated(data, 0xAB, 24);
    const int32_t numbers[] = {5, 0, 8, -1};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        put_integer(data, ON_LINUX, numbers[i]);
    struct message *message = fixture_message(NULL, ON_LINUX, "MQHMDE", buffer_bytes(data));
    expect_text(found(message, "Root.MQMD.MsgSeqNumber"), "int32 5");
    expect_text(found(message, "JMSXGroupSeq"), "int32 5");
    expect_text(found(message, "JMSXGroupID"),
                "string ID:abababababababababababababababababababababababab");
}

Test(lookup, p41_only_property_folders_count_in_every_mqrfh2)
{
    struct buffer *data = fixture_buffer();
    put_rfh2(
        data, ON_AIX, ON_AIX, "MQHRF2",
        (const char *[]){"<psc><A>1</A></psc>", "<own content='properties'><B>2</B></own>", NULL});
    put_rfh2(data, ON_AIX, ON_AIX, "MQSTR",
             (const char *[]){"<other><C>3</C></other>", "<sib><D>4</D></sib>", NULL});
    calls_open(fixture_message(NULL, ON_AIX, "MQHRF2", buffer_bytes(data)));
    expect_walk("all %", "own.B sib.D ");
}

Test(lookup, p42_groups_nest_and_some_elements_are_hidden)
{
    calls_open_folders(
        "<usr><g><h><A>1</A></h></g><a.b>2</a.b><JMSx>3</JMSx><like>4</like><B>5</B></usr>");
    expect_walk("all %", "usr.g.h.A B ");
    expect_call("first usr.a.b", "2 2471");
}

Test(lookup, p43_dt_gives_the_type_and_int_has_64_bits)
{
    struct message *message = fixture_folder("<usr><a dt='int'>1</a><b dt='string'>1</b><c "
                                             "dt='bin.hex'/><d dt='i4' xsi:nil='true'/></usr>");
    expect_text(found(message, "a"), "int64 1");
    expect_text(found(message, "b"), "string 1");
    expect_text(found(message, "c"), "byte_string ");
    expect_text(found(message, "d"), "null ");
    expect_text(found(message, "e"), "absent");
}

Test(lookup, p45_blanks_count_only_inside_a_value_and_references_are_decoded)
{
    struct message *message = fixture_folder(
        "<usr> <a> x </a> <b dt=\"i1\">1</b><c>&lt;&amp;&apos;&#65;&#x42;</c></usr>  ");
    expect_text(found(message, "a"), "string  x ");
    expect_text(found(message, "b"), "int8 1");
    expect_text(found(message, "c"), "string <&'AB");
}

Test(lookup, p46_the_first_of_a_repeated_name_wins_until_it_is_set)
{
    struct message *message =
        calls_message((const char *[]){"<usr><A>1</A><A>2</A></usr>", "<usr><A>3</A></usr>", NULL});
    expect_text(found(message, "A"), "string 1");
    calls_make("set A 9");
    expect_call("first A", "0 0 A TYPSTR 1 9");
    expect_call("next A", "0 0 A TYPSTR 1 2");
    expect_call("next A", "0 0 A TYPSTR 1 3");
}

static struct message *pairs_then_folder(const struct decode_options *options)
{
    struct buffer *data = fixture_buffer();
    put_rfh(data, ON_AIX, ON_AIX, "MQHRF2", "Color red Size 1 ");
    put_rfh2(data, ON_AIX, ON_AIX, "MQSTR",
             (const char *[]){"<usr><Color>blue</Color></usr>", NULL});
    return fixture_message(options, ON_AIX, "MQHRF", buffer_bytes(data));
}

Test(lookup, p48_pairs_answer_to_their_name_and_rfh_but_never_to_usr)
{
    struct message *message = pairs_then_folder(NULL);
    expect_text(found(message, "Color"), "string red");
    expect_text(found(message, "rfh.Size"), "string 1");
    expect_text(found(message, "usr.Color"), "string blue");
    expect_text(found(message, "usr.Size"), "absent");
    expect_walk("all %", "Color Size Color ");
    expect_walk("all rfh.%", "Color Size ");
    expect_walk("all S%", "Size ");
    expect_walk("all usr.%", "Color ");
}

Test(lookup, p48_strict_hides_pairs)
{
    static const struct decode_options strict = {.strict = true};
    expect_text(found(pairs_then_folder(&strict), "Color"), "string blue");
    expect_walk("all %", "Color ");
}

Test(lookup, p49_jms_names_come_from_the_mqmd)
{
    static const char *const cases[][2] = {
        {"JMSMessageID", "string ID:414d5120514d2e5445535420202020200102030405060708"},
        {"JMSCorrelationID", "absent"},
        {"JMSDeliveryMode", "int32 2"},
        {"JMSPriority", "int32 4"},
        {"JMSExpiration", "int64 0"},
        {"JMSTimestamp", "int64 1796031359020"},
        {"JMSReplyTo", "string queue://QM.TEST/REPLY.Q"},
        {"JMSRedelivered", "boolean false"},
        {"JMSXDeliveryCount", "int32 1"},
        {"JMSXAppID", "string fixture"},
        {"JMSXUserID", "string tester"},
        {"JMSXGroupID", "absent"},
        {"JMSXGroupSeq", "absent"},
        {"JMSType", "absent"},
        {"jms.Pri", "absent"},
        {"JMS_IBM_Format", "absent"},
    };
    struct message *message = fixture_folder("<usr/>");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_text(found(message, cases[i][0]), cases[i][1]);
    poke(message, 16, 30);
    poke(message, 72, 1);
    poke(message, 96, 2);
    poke(message, 100, 0);
    expect_text(found(message, "JMSExpiration"), "int64 1796031362020");
    expect_text(found(message, "JMSRedelivered"), "boolean true");
    expect_text(found(message, "JMSReplyTo"), "absent");
    cr_expect(text_starts_with(found(message, "JMSCorrelationID"), TEXT("string ID:0000000100")));
}

Test(lookup, p49_an_element_outranks_the_mqmd_and_keeps_its_type_under_its_own_name)
{
    struct message *message = fixture_folder("<jms><Pri>7</Pri><Exp>soon</Exp></jms>");
    expect_text(found(message, "JMSPriority"), "int32 7");
    expect_text(found(message, "jms.Pri"), "string 7");
    expect_text(found(message, "JMSExpiration"), "string soon");
    expect_walk("all JMSPriority", "JMSPriority ");
}

Test(lookup, p50_names_return_bare_by_synonym_or_in_full)
{
    calls_open_folders("<usr><A>1</A></usr>", "<mqps><Top>t</Top></mqps>",
                       "<mcd><Msd>m</Msd><Type>y</Type></mcd>", "<mqpse><Pts>1</Pts></mqpse>");
    expect_walk("all %", "A MQTopicString mcd.Msd JMSType mqpse.Pts ");
    expect_call("first usr.A", "0 0 A TYPSTR 1 1");
    expect_call("first mqps.Top", "0 0 MQTopicString TYPSTR 1 t");
    expect_call("first MQPubTime", "0 0 mqpse.Pts TYPSTR 1 1");
}

Test(lookup, p52_matches_come_in_message_order)
{
    calls_open_folders("<usr><Z>1</Z></usr>", "<mcd><Msd>m</Msd></mcd>", "<usr><A>1</A></usr>");
    expect_walk("all %", "Z mcd.Msd A ");
}

Test(lookup, names_that_only_the_mqmd_answers_leave_the_folders_unread)
{
    struct message *message = fixture_folder("<usr/>");
    message->tails_read = false;
    const char *const names[] = {"Root.MQMD.Expiry", "JMSXAppID", "Color"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct property_key key = property_key_of(text_of(names[i]));
        struct value value;
        cr_expect_eq(property_lookup(&key, message, &value), i < 2);
        cr_expect_eq(message->tails_read, i == 2);
    }
}

Test(lookup, without_an_mqmd_nothing_derives_from_it)
{
    struct message *message = fixture_folder("<usr/>");
    message->mqmd.length = 0;
    for (size_t i = 0; i < synonym_count; i++)
        expect_text(found(message, synonyms[i].name), "absent");
}
