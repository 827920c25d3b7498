#include "core/message/part.h"
#include "tests/support/forms.h"

#define BANNER "* QLOAD Version:8.0\n"
#define only(lines) fixture_only_message(BYTES(BANNER lines "\n"))
#define EBCDIC_BLANKS "A AOX 40404040\n"

static struct text field_text(struct message *message, const char *name)
{
    return fixture_part_text(&message->descriptor, name);
}

Test(dmpmqmsg, absent_fields_have_their_defaults_and_the_last_repeat_wins)
{
    struct message *message = only("A PRI 1\nA EXP\nA MSI 41\nA PRI 7\nA AID me\nA AOD it\nX \n");
    cr_expect_eq(part_integer(&message->descriptor, "Version"), 2);
    cr_expect_eq(part_integer(&message->descriptor, "MsgType"), 8);
    cr_expect_eq(part_integer(&message->descriptor, "Expiry"), -1);
    cr_expect_eq(part_integer(&message->descriptor, "Priority"), 7);
    cr_expect_eq(bytes_unsigned(buffer_bytes(&message->mqmd), 48, 2, ORDER_BIG), 0x4100);
    expect_text(field_text(message, "ApplIdentityData"), "me");
    expect_text(field_text(message, "ApplOriginData"), "it");
    cr_expect(message->data.length == 0 && !message->inexact && message->problems.count == 0);
}

Test(dmpmqmsg, attributes_may_come_in_any_order)
{
    struct message *message = only("A RPT 8\nA PRI 3\nA VER 1\nX 41\n");
    cr_expect_eq(part_integer(&message->descriptor, "Report"), 8);
    cr_expect_eq(part_integer(&message->descriptor, "Version"), 1);
}

Test(dmpmqmsg, a_version_1_mqmd_is_written_without_its_version)
{
    struct samples samples = samples_new(1, 3, 30);
    struct bytes dump = bytes_replaced(as_dump(samples), "A VER 2\n", "");
    dump = bytes_replaced(dump,
                          "A GRP 000000000000000000000000000000000000000000000000\n"
                          "A MSQ 1\nA OFF 0\nA MSF 0\nA ORL -1\n",
                          "");
    struct fixture_file *file = fixture_file(NULL, dump);
    cr_expect_eq(file->refs.count, 3);
    cr_expect_eq(fixture_load(file, 3)->mqmd.length, 324);
    cr_expect_eq(part_integer(&fixture_load(file, 3)->descriptor, "Version"), 1);
}

Test(dmpmqmsg, n_stands_for_no_mqmd_and_a_banner_is_not_needed)
{
    struct fixture_file *file =
        fixture_file(NULL, BYTES("N\nT one\n* Index 2\nN\nA PRI 3\nx   6a6B\nN\nS \n"));
    cr_assert_eq(file->refs.count, 3);
    cr_expect(!message_has_mqmd(fixture_load(file, 1)));
    cr_expect(message_has_mqmd(fixture_load(file, 2)));
    expect_data(fixture_load(file, 2), "jk");
    expect_data(fixture_load(file, 3), "");
}

Test(dmpmqmsg, a_title_may_end_in_a_nul_and_a_bar_may_quote)
{
    expect_data(fixture_only_message(BYTES("title\0\n| N\n| X 41424344\n")), "ABCD");
}

Test(dmpmqmsg, string_lines_have_escapes_and_no_line_ends)
{
    expect_data(only("N\nS \"a~\"b~~c\\\" ignored\nS \nS plain  \nS \"\"\n"), "a\"b~c\\plain");
}

Test(dmpmqmsg, only_adjacent_text_lines_have_a_line_feed_between_them)
{
    struct message *message = only("N\nT RFH \nX 00\nT one \nT two\n");
    expect_data(message, "RFH \0one \ntwo");
    expect_within(message->inexact, "T lines");
}

Test(dmpmqmsg, damaged_lines_are_reported_with_their_offset)
{
    static const char *const cases[][2] = {
        {"X 414", "odd number"},
        {"X 41 42", "not hex"},
        {"S \"open", "no closing quote"},
        {"S \"~x\"", "escapes nothing"},
        {"A PRI high", "does not fit"},
        {"A MSI 4G", "does not fit"},
        {"A FMT NINELETTER", "does not fit"},
        {"A NEW 1", "code that is not known"},
        {"Q what", "no known kind"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text file = arena_format(fixture_arena(), BANNER "A VER 2\n%s\nX 43\n", cases[i][0]);
        const struct problem *problem =
            fixture_problem(fixture_only_message(text_bytes(file)), "dump-line");
        cr_assert(problem, "%s", cases[i][0]);
        expect_within(problem->message.at, cases[i][1]);
        expect_within(problem->message.at, "file offset 28");
    }
    cr_expect(fixture_problem(only("A VER 3\nX 41\n"), "dump-line"));
    cr_expect(fixture_problem(only("N\nX 41\n\nPage 2\nX 41424344\n"), "dump-line"));
}

Test(dmpmqmsg, what_follows_the_last_message_is_no_damage)
{
    const struct message *messages[] = {
        only("N\nX 41\nRead    - Files: 0\nWritten - Files: 1\n"),
        only("N\nX 41\n\nRegards,\nS Smith\n"),
        only("N\nX 41\n\n[mqm@host ~]$ "),
    };
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        expect_data(messages[i], "A");
        cr_expect(!messages[i]->inexact && messages[i]->problems.count == 0);
    }
}

Test(dmpmqmsg, a_cut_message_does_not_swallow_one_that_opens_in_small_letters)
{
    struct buffer *dump = fixture_buffer();
    buffer_add_string(dump, BANNER "A ver 2\nA pri 1\nA ver 2\nA pri 2\nX ");
    buffer_add_repeated(dump, '7', 400);
    cr_expect_eq(fixture_file(NULL, buffer_bytes(dump))->refs.count, 2);
}

Test(dmpmqmsg, masked_hex_keeps_its_place)
{
    struct message *message = only("A MSI 41****42\nX 41****\nX **42\n");
    expect_data(message, "A\0\0\0B");
    cr_expect_eq(only("A VER 1\nA GRP **\nX 41\n")->unknown.count, 0);
    cr_assert_eq(message->unknown.count, 2);
    cr_expect(message->unknown.items[0].in_mqmd && message->unknown.items[0].offset == 49);
    cr_expect(message->unknown.items[1].offset == 1 && message->unknown.items[1].length == 3);
    cr_expect(message->inexact && message->problems.count == 0);
}

Test(dmpmqmsg, an_ebcdic_writers_text_is_translated_back)
{
    const struct bytes dump =
        BYTES(BANNER "A FMT MQSTR\nA CCS 37\nA AIX C1C2"
                     "404040404040404040404040404040404040404040404040404040404040\n" EBCDIC_BLANKS
                     "S \"Hi 1\"\nX 25\n\n");
    const struct bytes files[] = {dump, in_ebcdic(dump), in_ebcdic_records(dump)};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct message *message = fixture_only_message(files[i]);
        expect_data(message, "\xC8\x89\x40\xF1\x25");
        expect_text(field_text(message, "ApplIdentityData"), "AB");
        expect_text(field_text(message, "ApplOriginData"), "");
        cr_expect_null(message->inexact);
    }
    expect_data(fixture_only_message(in_ebcdic(BYTES(BANNER "N\nS \"[\"\n"))), "\xBA");
}

Test(dmpmqmsg, a_transfer_leaves_doubt_only_about_variant_characters)
{
    struct message *message = only("A CCS 500\n" EBCDIC_BLANKS "S \"[\"\n");
    expect_data(message, "\x4A");
    expect_within(message->inexact, "table that is not known");
}

Test(dmpmqmsg, a_short_text_is_no_dump)
{
    static const char *const texts[] = {"ACME LTD\nN\nX 12\n", "N\nT SMITH\nLONDON\n",
                                        "Order:\na pan of water\nT shirt\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct bytes text = text_bytes(text_of(texts[i]));
        cr_expect(bytes_equal(message_data(fixture_only_message(text)), text), "%s", texts[i]);
    }
    expect_data(fixture_only_message(BYTES("$ cat one.dump\nN\nX 12\n\n")), "\x12");
}
