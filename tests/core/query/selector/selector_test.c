/* MQ's own rules, on properties. */
#include "tests/core/query/selector/verdict.h"

static struct message *sample(void)
{
    return fixture_folder(
        "<usr><s>red</s><s>blue</s><quote>it's</quote><five>5</five><city>Zürich</city>"
        "<i dt='i4'>7</i><tiny dt='i1'>7</tiny><big dt='i8'>9223372036854775807</big>"
        "<f dt='r4'>1.1</f><d dt='r8'>7</d><yes dt='boolean'>1</yes><no dt='boolean'>0</no>"
        "<b dt='bin.hex'>000AFC00</b><nil xsi:nil='true'/><odd>50%_a*</odd><größe>L</größe></usr>");
}

static const char *repeated(const char *start, const char *unit, size_t count, const char *end)
{
    struct buffer *out = fixture_buffer();
    buffer_add_string(out, start);
    for (size_t i = 0; i < count; i++)
        buffer_add_string(out, unit);
    buffer_add_string(out, end);
    return buffer_string(out);
}

Test(selector, s1_only_true_selects_and_an_empty_selector_selects_all)
{
    expect_true(sample(), "", " \t\n", "s = 'red'");
    expect_false(sample(), "s = 'green'");
    expect_unknown(sample(), "absent = 'red'");
    expect_unknown(dead_letter(&(struct decode_options){.strict = true}), "Body.Text LIKE '%'");
}

Test(selector, s2_bad_syntax_and_bad_names_are_2459)
{
    expect_refused(sample(), "s =", "= 1", "(i = 7", "i = 7)", "i 7", "i = 7 s", "a..b = 1",
                   "a. = 1", ".a = 1", "a% = 1", "a# = 1", "a€¿ = 1", "AND = 1", "s = 'red",
                   "`s = 1", "()", "s NOT = 1", "s NOT IS NULL", "\xFF = 1",
                   repeated("", "n", 4096, " = 1"));
}

Test(selector, s2_more_than_10240_bytes_is_2519)
{
    expect_true(sample(), repeated("i = 7", " ", 10235, ""));
    expect_verdict(sample(), "2519", SELECTORS(repeated("i = 7", " ", 10236, "")));
}

Test(selector, s3_false_without_a_property_is_2504)
{
    expect_verdict(sample(), "2504", SELECTORS("1=2", "FALSE", "NOT TRUE", "'a' = 1", "5"));
    expect_true(sample(), "1=1", "TRUE");
    expect_false(sample(), "1=2 AND i = 7");
    expect_unknown(sample(), "1/0 = 1");
}

Test(selector, s4_keywords_take_any_case_and_white_space_is_five_characters)
{
    expect_true(sample(), "i bEtWeEn 1 aNd 9 oR nOt tRuE", "\ti\r\n=\f7 ");
    expect_refused(sample(), "i\v= 7", "i\u00A0= 7", "s = ‘red’");
}

Test(selector, s5_strings_take_single_quotes_and_compare_exactly)
{
    expect_true(sample(), "quote = 'it''s'", "city = 'Zürich'", "s <> ''");
    expect_false(sample(), "s = 'RED'", "s = 'red '", "city = 'Zu\u0308rich'");
}

Test(selector, s6_byte_strings_are_hex_inside_double_quotes)
{
    expect_true(sample(), "b = \"0x000AFC00\"", "b = \"0X000afc00\"", "0x0A = 10");
    expect_false(sample(), "b = \"0x0AFC00\"", "b = \"0x000AFC\"", "b = '0x000AFC00'");
    expect_refused(sample(), "b = \"0x0AF\"", "b = \"0x\"", "s = \"red\"", "b = \"0xGG\"",
                   "b = \"0x 0A\"", "b = \"");
}

Test(selector, s7_integers_are_decimal_hex_or_octal_in_64_bits)
{
    expect_true(sample(), "0xAF = 175", "0177 = 127", "i = +7L", "i = 7l", "0 = -0", "0xE+1 = 15",
                "big = 9223372036854775807", "big + 1 = -9223372036854775808");
    expect_refused(sample(), "i = 09", "i = 9223372036854775808", "i = -9223372036854775809",
                   "i = 0x10000000000000000", "i = 0x", "i = 7x", "i = 7LL");
}

Test(selector, s8_floats_have_a_point_or_an_exponent_and_are_doubles)
{
    expect_true(sample(), "d = 7.", ".5 = 0.5", "-57.9E2 = -5790", "d = 7.0F", "d = 70e-1d",
                "d = 07.0");
    expect_false(sample(), "f = 1.1", "f = 1.1F");
    expect_refused(sample(), "d = 1e999", "d = 1e", "d = 1.2.3", "d = 7F", "d = 7.0L");
}

Test(selector, s9_only_a_boolean_can_stand_alone)
{
    expect_true(sample(), "yes", "NOT no", "yes = TRUE", "no <> TRUE", "(i = 7) = yes");
    expect_false(sample(), "no", "i", "s", "i + 1", "yes AND s");
    expect_unknown(sample(), "absent");
}

Test(selector, s10_names_keep_case_the_first_counts_and_missing_is_null)
{
    expect_true(sample(), "usr.s = 'red'", "S IS NULL", "nil IS NULL", "größe = 'L'",
                "$_x IS NULL");
    expect_false(sample(), "s = 'blue'");
}

Test(selector, s11_root_mqmd_keeps_padding_and_needs_whole_ids)
{
    expect_true(sample(), "Root.MQMD.MsgType = 8", "Root.MQMD.UserIdentifier = 'tester      '",
                repeated("Root.MQMD.CorrelId = \"0x", "00", 24, "\""));
    expect_false(sample(), "Root.MQMD.UserIdentifier = 'tester'", "Root.MQMD.CorrelId = \"0x00\"",
                 "Root.MQMD.PutDate > '20000101'");
    expect_refused(sample(), "Root.MQMD.Colour = 1", "Root.MQMD.MDPRI = 4",
                   "Root.MQMD.Version = 2");
}

Test(selector, s12_jms_names_work_and_delivery_mode_is_a_word_or_a_number)
{
    /* date -u -d '2026-11-30 09:35:59' +%s */
    expect_true(sample(), "JMSPriority = 4", "JMSTimestamp = 1796031359020",
                "JMSXDeliveryCount = 1",
                "JMSMessageID = 'ID:414d5120514d2e5445535420202020200102030405060708'",
                "JMSCorrelationID IS NULL", "JMSDeliveryMode = 'PERSISTENT'", "JMSDeliveryMode = 2",
                "'NON_PERSISTENT' <> JMSDeliveryMode", "JMSDeliveryMode IN ('PERSISTENT')",
                "JMSDeliveryMode LIKE 'P%'", "JMS_IBM_Format IS NULL");
    expect_true(fixture_folder("<jms><Pri>9</Pri><Dlv>1</Dlv></jms>"), "JMSPriority = 9",
                "jms.Pri = '9'", "JMSDeliveryMode = 'NON_PERSISTENT'");
}

Test(selector, s13_operators_bind_in_seven_levels_from_the_left)
{
    expect_true(sample(), "1 + 2 * 3 = i", "(1 + 2) * 3 = 9", "10 - 2 - 1 = i", "56 / 4 / 2 = i",
                "-i + 7 = 0", "- - i = +i", "14 / -i * 2 = -4", "NOT i = 8", "yes OR no AND no",
                "NOT yes OR yes", "i BETWEEN 1 AND 9 AND yes");
    expect_false(sample(), "(yes OR no) AND no", "NOT no AND no");
}

Test(selector, s14_operators_of_other_languages_are_refused_with_the_fix)
{
    expect_advice(sample(), "i == 7", "==", "write =");
    expect_advice(sample(), "i != 7", "!=", "write <>");
    expect_advice(sample(), "yes & no", "&", "write AND");
    expect_advice(sample(), "i = 7 && no", "&&", "write AND");
    expect_advice(sample(), "yes | no", "|", "write OR");
    expect_advice(sample(), "(i = 7 || no)", "||", "write OR");
    expect_advice(sample(), "20 < b < 30", "<", "BETWEEN");
    expect_advice(sample(), "a IS 3", "3", "NULL");
    expect_advice(sample(), "s = \"red\"", "\"red\"", "write 'red'");
    expect_advice(sample(), "s IN (\"red\")", "\"red\"", "single quotes");
}

Test(selector, s15_all_numbers_are_alike_and_nothing_is_converted)
{
    expect_true(sample(), "i = tiny", "i = d", "i < 7.5", "i >= 7", "i <= 7",
                "big = 9223372036854775806.0", "big > 9223372036854775806");
    expect_false(sample(), "five = 5", "i = '7'", "yes = 1", "i > 7", "i <> d");
}

Test(selector, s16_unlike_types_and_ordered_non_numbers_are_false)
{
    expect_false(sample(), "five <> 5", "b <> 'x'", "s > 'a'", "s <= 'red'", "yes > no", "b >= b");
    expect_true(sample(), "five = 5 OR i = 7");
}

Test(selector, s17_arithmetic_follows_java_and_bad_operands_give_null)
{
    expect_true(sample(), "i / 2 = 3", "-i / 2 = -3", "i / 2.0 = 3.5", "big * 2 = -2",
                "d - 0.5 + 1 = 7.5", "(big + 1) / -1 = big + 1");
    expect_unknown(sample(), "i / 0 = 1", "d / 0.0 > 1", "five + 1 = 6", "absent * 0 = 0",
                   "-s = 1");
}

Test(selector, s18_between_includes_its_ends_and_is_false_with_null)
{
    expect_true(sample(), "i BETWEEN 7 AND 7", "i + 1 BETWEEN 7.5 AND d * 2",
                "i NOT BETWEEN 8 AND 9", "absent NOT BETWEEN 1 AND 2",
                "i NOT BETWEEN 1 AND absent");
    expect_false(sample(), "absent BETWEEN 1 AND 2", "i BETWEEN 9 AND 1", "i NOT BETWEEN 1 AND 7",
                 "s BETWEEN 'a' AND 'z'", "s NOT BETWEEN 'a' AND 'b'");
    expect_refused(sample(), "i BETWEEN 1", "i BETWEEN 1 OR 2", "i BETWEEN 1 AND");
}

Test(selector, s19_in_takes_only_strings)
{
    expect_true(sample(), "s IN ('a', 'red')", "s NOT IN ('blue')");
    expect_false(sample(), "s IN ('a')", "s NOT IN ('a', 'red')");
    expect_unknown(sample(), "absent IN ('a')", "absent NOT IN ('a')");
    expect_refused(sample(), "i IN (7)", "s IN ()", "s IN (s)", "s IN ('a',)", "s IN 'a'",
                   "'a' IN ('a')");
}

Test(selector, s20_like_matches_the_whole_string_by_characters)
{
    expect_true(sample(), "city LIKE 'Z_rich'", "s LIKE 'red%'", "s NOT LIKE 're'",
                "odd LIKE '%a*'", "odd LIKE '50\\%\\_%' ESCAPE '\\'", "odd LIKE '50ü%%' ESCAPE 'ü'",
                "odd LIKE '50%%_a*' ESCAPE '%'");
    expect_false(sample(), "city LIKE 'Z__rich'", "s LIKE 'r*'", "s LIKE 'r?d'",
                 "s LIKE 'r!_d' ESCAPE '!'");
    expect_unknown(sample(), "absent LIKE '%'", "absent NOT LIKE 'a'");
    expect_refused(sample(), "s LIKE s", "s LIKE 'a' ESCAPE ''", "s LIKE 'a' ESCAPE 'ab'",
                   "s LIKE 'a' ESCAPE 1");
}

Test(selector, s21_in_and_like_are_false_on_a_non_string_even_with_not)
{
    expect_false(sample(), "i IN ('7')", "i NOT IN ('7')", "Root.MQMD.CorrelId LIKE '%'",
                 "b NOT LIKE 'x'");
    expect_true(sample(), "s LIKE '!red' ESCAPE '!'");
    expect_refused(sample(), "s LIKE 'red!' ESCAPE '!'");
}

Test(selector, s22_is_null_is_never_unknown_and_null_is_no_value)
{
    expect_true(sample(), "absent IS NULL", "s IS NOT NULL");
    expect_false(sample(), "absent IS NOT NULL", "s IS NULL");
    expect_unknown(sample(), "absent <> 1", "nil = nil");
    expect_advice(sample(), "s = NULL", "NULL", "IS NULL");
}

Test(selector, s23_logic_has_three_values)
{
    expect_true(sample(), "absent OR yes", "yes OR absent", "yes AND yes");
    expect_false(sample(), "absent AND no", "no AND absent", "no OR no");
    expect_unknown(sample(), "NOT absent", "absent AND yes", "no OR absent", "absent OR absent");
}

Test(selector, nesting_is_limited_but_length_is_not_depth)
{
    expect_true(sample(), repeated(repeated("", "(", 200, "yes"), ")", 200, ""),
                repeated("0", "+1", 5000, "=5000"), repeated("no", " OR no", 1500, " OR yes"));
    expect_refused(sample(), repeated("", "(", 10000, ""), repeated("", "NOT ", 2000, "no"),
                   repeated("", "-", 9000, "i"));
}

Test(selector, an_error_is_shown_with_a_caret_in_terminal_columns)
{
    struct selector_error fault;
    struct error error;
    struct text text = TEXT("a = '東\x1B'\nOR b != 1");
    cr_assert_null(selector_compile(text, &(struct decode_options){0}, &fault));
    selector_error_show(&fault, text, &error);
    cr_expect(strstr(error.message, "column 15: "), "%s", error.message);
    cr_expect(strstr(error.message, "\\x1B' OR b != 1\n"), "%s", error.message);
    text = text_of(repeated(repeated("", "a OR ", 100, "b ~ "), "c OR ", 100, "d"));
    cr_assert_null(selector_compile(text, &(struct decode_options){0}, &fault));
    selector_error_show(&fault, text, &error);
    cr_expect(strstr(error.message, repeated("...\n", " ", 2 + 3 + 48, "^\n")), "%s",
              error.message);
}

Test(selector, random_tokens_are_refused_at_a_place_inside_the_text_or_evaluate)
{
    static const char *const tokens[] = {"i",
                                         "s",
                                         "MQMD.MsgId",
                                         "Message.Time",
                                         "MQMD.Priority",
                                         "Message.Headers",
                                         "MQRC_NONE",
                                         "1",
                                         "2.5",
                                         "'2026'",
                                         "''",
                                         "\"0x00\"",
                                         "TRUE",
                                         "(",
                                         ")",
                                         ",",
                                         "=",
                                         "<",
                                         "+",
                                         "-",
                                         "/",
                                         "AND",
                                         "NOT",
                                         "IN",
                                         "LIKE",
                                         "BETWEEN",
                                         "IS",
                                         "NULL",
                                         "`",
                                         "'"};
    struct message *message = sample();
    uint64_t seed = 5;
    size_t accepted = 0;
    for (int round = 0; round < 10000; round++) {
        struct buffer text = {0};
        for (uint32_t count = fixture_random(&seed, 6); count > 0; count--)
            buffer_format(&text, "%s ", tokens[fixture_random(&seed, COUNT_OF(tokens))]);
        struct selector_error error;
        struct selector *selector = selector_compile(buffer_text(&text), message->options, &error);
        accepted += selector && selector_accepts(selector, message);
        if (!selector && error.offset + error.length > text.length)
            cr_assert_fail("%s", buffer_string(&text));
        selector_free(selector);
        buffer_free(&text);
    }
    cr_expect_gt(accepted, 0);
}
