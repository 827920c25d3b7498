#include "core/message/part.h"
#include "tests/support/forms.h"

#define DATA_HEADING "****   Message      ****\n"
#define ROW_0 "00000000:  3031 3233 3435 3637 3839 6162 6364 6566 '0123456789abcdef'\n"

/* A listing of one MQMD, and then these lines. */
static struct message *listed(struct coding coding, const char *format, const char *lines)
{
    struct buffer *mqmd = fixture_buffer();
    put_mqmd(mqmd, ON_AIX, coding, format);
    struct bytes whole =
        as_listing((struct samples){&(struct sample){.mqmd = buffer_bytes(mqmd)}, 1});
    struct bytes start = bytes_slice(whole, 0, bytes_find(whole, 0, BYTES(DATA_HEADING)));
    return fixture_only_message(bytes_joined(start, text_bytes(text_of(lines))));
}

static struct message *rows(const char *lines)
{
    return listed(ON_LINUX, "MQSTR", arena_format(fixture_arena(), DATA_HEADING "%s", lines).at);
}

static void expect_unknown(const struct message *message, size_t offset, size_t length)
{
    cr_assert_eq(message->unknown.count, 1);
    cr_expect_eq(message->unknown.items[0].offset, offset);
    cr_expect_eq(message->unknown.items[0].length, length);
    cr_expect(message->inexact);
}

Test(amqsbcg, a_multibyte_row_runs_past_the_grid)
{
    struct message *message =
        rows(" length - 21 bytes\n"
             "00000000:  3132 3334 3536 3738 3930 3132 3334 35E282AC       '123456789012345€'\n"
             "\fPage 2\n \n00000012:       6162 27              '  ab''\n");
    expect_data(message, "123456789012345€ab'");
    cr_expect(!message->inexact && message->problems.count == 0);
}

Test(amqsbcg, truncation_is_inexact_but_no_damage)
{
    struct message *message = rows(" length - 16 of 70000 bytes\n" ROW_0);
    expect_within(message->inexact, "only 16 of its 70000 bytes");
    cr_expect_eq(message->problems.count, 0);
}

Test(amqsbcg, masked_and_missing_bytes_keep_the_offsets)
{
    struct message *message = rows(" length - 6 of 6 bytes\n00000000:  414* **** 4546  'A***EF'\n");
    expect_data(message, "A\0\0\0EF");
    expect_unknown(message, 1, 3);
    cr_expect_eq(message->problems.count, 0);
    message = rows(" length - 33 of 33 bytes\n" ROW_0 "...\n00000020:  5A   'Z'\n");
    cr_expect_eq(bytes_u8(message_data(message), 32), 'Z');
    expect_unknown(message, 16, 16);
}

Test(amqsbcg, rows_that_do_not_add_up_are_problems)
{
    cr_expect(fixture_problem(rows(" length - 20 of 20 bytes\n" ROW_0), "listing-length"));
    cr_expect(fixture_problem(rows(" length - 2 of 2 bytes\n" ROW_0), "listing-length"));
    cr_expect(fixture_problem(rows(ROW_0 "00000008:  41 'A'\n"), "listing-line"));
    cr_expect(fixture_problem(rows(ROW_0 "7FFFFFF0:  41 'A'\n"), "listing-line"));
    cr_expect(fixture_problem(rows("00000000:  41 4G 'A'\n"), "listing-line"));
    cr_expect(fixture_problem(listed(ON_AIX, "", "  Priority : high\n"), "listing-line"));
    cr_expect(fixture_problem(listed(ON_AIX, "", "  Version : 7\n"), "listing-line"));
}

Test(amqsbcg, a_failed_get_is_advice)
{
    struct message *message =
        rows(" length - 16 bytes\n" ROW_0 " MQGET 2, failed with CompCode:1 Reason:2080\n");
    cr_expect(message->advice.count == 1 && message->problems.count == 0 && !message->inexact);
}

Test(amqsbcg, quotes_in_a_field_are_not_escaped)
{
    struct message *message = listed(ON_AIX, "", "  PutApplName : 'O'Brien's' \n");
    expect_text(fixture_part_text(&message->descriptor, "PutApplName"), "O'Brien's");
}

Test(amqsbcg, a_paste_may_start_anywhere)
{
    struct message *message = fixture_only_message(BYTES("00000010:  4142 'AB'\n"));
    cr_expect(!message_has_mqmd(message) && message->data.length == 18);
    expect_unknown(message, 0, 16);
    cr_expect_eq(fixture_file(NULL, BYTES(ROW_0 ROW_0))->refs.count, 2);
    message = fixture_only_message(BYTES("  BackoutCount : 3\n" DATA_HEADING " length - 8 bytes\n"
                                         "00000000:  444C 4820 0100 0000 'DLH ....'\n"));
    cr_expect_eq(part_integer(&message->descriptor, "BackoutCount"), 3);
    cr_expect(message_part(message, &structure_mqdlh));
    expect_within(message->inexact, "lacks some fields");
}

Test(amqsbcg, a_heading_with_one_asterisk_ends_an_empty_message)
{
#define EMPTY " *Message descriptor*\n  StrucId  : 'MD  '\n *Message*\n length - 0 bytes\n"
    cr_expect_eq(fixture_file(NULL, BYTES(EMPTY EMPTY EMPTY))->refs.count, 3);
}

static void expect_dead_letter(struct coding coding, const char *numbers)
{
    struct buffer *expected = fixture_buffer();
    put_dlh(expected, coding, ON_AIX, "MQSTR", 2051, "ORDERS.IN");
    buffer_add_string(expected, "AB");
    struct text lines = arena_format(
        fixture_arena(),
        "****Dead Letter Header****\n  StrucId  : 'DLH '  %s  DestQName : 'ORDERS.IN'\n"
        "  DestQMgrName : 'QM.HUB'\n  Format : 'MQSTR   '\n  PutApplName : 'amqrmppa'\n"
        "  PutDate  : '20261201'    PutTime  : '02000000'\n" DATA_HEADING
        " length - 2 of 2 bytes\n00000000:  4142 'AB'\n****   Summary      ****\n",
        numbers);
    struct message *message = listed(coding, "MQDEAD", lines.at);
    cr_expect(bytes_equal(message_data(message), buffer_bytes(expected)));
    expect_text(fixture_part_text(&message->descriptor, "PutApplName"), "fixture");
    cr_expect(!message->inexact && message->problems.count == 0);
}

Test(amqsbcg, the_dead_letter_section_is_put_back_into_the_data)
{
    const char *native = "Version : 1\n  Reason   : 2051 [MQRC_PUT_INHIBITED]\n"
                         "  Encoding : 273  CodedCharSetId : 819\n  PutApplType : '7'\n";
    expect_dead_letter(ON_LINUX, native);
    expect_dead_letter(ON_IBM_I, native);
    expect_dead_letter(ON_AIX, "Version : 16777216\n  Reason : 50855936\n  Encoding : 285278208\n"
                               "  CodedCharSetId : 855834624\n  PutApplType : 117440512\n");
}

static struct message *with_properties(const char *lines)
{
    return listed(ON_LINUX, "MQSTR",
                  arena_format(fixture_arena(),
                               "****Message properties****\n\n%s\n" DATA_HEADING
                               " length - 16 bytes\n" ROW_0,
                               lines)
                      .at);
}

static void expect_property(struct message *message, size_t index, const char *name,
                            enum value_type type, const char *value)
{
    cr_assert_lt(index, message->properties.count);
    const struct property *property = &message->properties.items[index];
    expect_text(property->name, name);
    cr_expect_eq(property->value.type, type, "%s", name);
    expect_text(value_as_text(property->value, &message->arena), value);
}

Test(amqsbcg, properties_have_full_names)
{
    struct message *message = with_properties(
        "  color : 'it's'\n  mcd.Msd : 'a'\n  b'\n"
        "  JMSDestination : 'caf\xE9'\n  id : X'0A1B'\n  ok : TRUE\n  none : NULL\n  empty : ''\n");
    expect_property(message, 0, "usr.color", TYPE_STRING, "it's");
    expect_property(message, 1, "mcd.Msd", TYPE_STRING, "a'\n  b");
    expect_property(message, 2, "jms.Dst", TYPE_STRING, "café");
    expect_property(message, 3, "usr.id", TYPE_BYTES, "0A1B");
    expect_property(message, 4, "usr.ok", TYPE_BOOLEAN, "true");
    expect_property(message, 5, "usr.none", TYPE_NULL, "");
    expect_property(message, 6, "usr.empty", TYPE_STRING, "");
    cr_expect_null(message->inexact);
    cr_expect_eq(with_properties("  None\n")->properties.count, 0);
}

Test(amqsbcg, numbers_lose_their_types)
{
    struct message *message = with_properties("  a : 42\n  b : 5000000000\n  c : 2.5\n");
    expect_property(message, 0, "usr.a", TYPE_INT32, "42");
    expect_property(message, 1, "usr.b", TYPE_INT64, "5000000000");
    expect_property(message, 2, "usr.c", TYPE_FLOAT64, "2.5");
    expect_within(message->inexact, "types of numeric properties");
}

Test(amqsbcg, a_damaged_property_does_not_swallow_the_data)
{
    struct message *message = with_properties("  a : what\n  b : 'open\n");
    cr_expect_eq(message->problems.count, 2);
    expect_data(message, "0123456789abcdef");
}

Test(amqsbcg, a_string_may_hold_lines_that_look_like_the_listings_own)
{
    struct message *message = with_properties("  a : 'one\n\n  b : two\n00000000:  41\nend'\n");
    expect_property(message, 0, "usr.a", TYPE_STRING, "one\n\n  b : two\n00000000:  41\nend");
    expect_data(message, "0123456789abcdef");
}

Test(amqsbcg, a_listing_cut_anywhere_reads_the_same_with_or_without_a_last_line_end)
{
    static const struct capture_options options = {.format = "amqsbcg"};
    const struct bytes whole =
        BYTES(" MQGET of message number 1\n****Message descriptor****\n"
              "  StrucId  : 'MD  '  Version : 2\n" DATA_HEADING " length - 16 of 16 bytes\n" ROW_0);
    for (size_t length = bytes_find(whole, 0, BYTES("  StrucId")); length < whole.length;
         length++) {
        struct bytes cut = bytes_slice(whole, 0, length + 1);
        if (bytes_u8(cut, length) == '\n')
            continue;
        struct message *open = fixture_load(fixture_file(&options, cut), 1);
        struct message *ended =
            fixture_load(fixture_file(&options, bytes_joined(cut, BYTES("\n"))), 1);
        cr_assert(bytes_equal(buffer_bytes(&open->mqmd), buffer_bytes(&ended->mqmd)), "%zu",
                  length);
        cr_assert(bytes_equal(message_data(open), message_data(ended)), "%zu", length);
        cr_assert_eq(open->problems.count, ended->problems.count, "%zu", length);
    }
}

Test(amqsbcg, masked_data_is_known_as_such_beside_missing_fields)
{
    struct message *message = fixture_only_message(BYTES("****Message descriptor****\n"
                                                         "  StrucId  : 'MD  '  Version  : 2\n"
                                                         "****   Message      ****\n"
                                                         " length - 4 of 4 bytes\n"
                                                         "00000000:  41** 4344  'A.CD'\n"));
    cr_expect(message_masks(message, data_range(1, 1)));
    cr_expect_not(message_masks(message, data_range(2, 2)));
    cr_expect(message_masks(message, (struct range){true, 48, 24}));
}
