#include "tests/support/records.h"

static const char pair[] = "01 R. 5 A PIC 99. 5 B PIC S9(3) COMP-3.";
static const char counted[] = "01 R. 5 N PIC 9. 5 T PIC X OCCURS 0 TO 3 DEPENDING ON N OF R.\n"
                              "5 Z PIC X.";

/* Problems, then advice, each as "RULE@OFFSET TEXT;". */
static struct text findings(const char *source, const char *hex)
{
    struct message *message = records_message(source, ON_IBM_I, hex);
    struct buffer *out = fixture_buffer();
    record_examine(message);
    const problem_array *lists[] = {&message->problems, &message->advice};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        ARRAY_EACH (each, lists[i])
            buffer_format(out, "%s@%zu %s;", each->rule.name, each->offset, each->message.at);
    return buffer_text(out);
}

static void walk_records(struct field_walk *walk)
{
    record_walk_fields(walk, false);
}

/* A line for each node: a ! for a problem, name, value, meaning, reference and range. */
static struct text tree(struct message *message)
{
    struct outline outline = {0};
    struct buffer *out = fixture_buffer();
    outline_start(&outline, message, 0);
    outline_add_fields(&outline, walk_records);
    ARRAY_EACH (node, &outline.nodes)
        buffer_format(out, "%*s%s%.*s|%.*s|%.*s|%.*s|%zu+%zu\n", (int)node->depth, "",
                      node->kind == NODE_PROBLEM ? "!" : "", TEXT_ARGS(node->name),
                      TEXT_ARGS(node->value), TEXT_ARGS(node->meaning), TEXT_ARGS(node->reference),
                      node->range.offset, node->range.length);
    outline_free(&outline);
    return buffer_text(out);
}

static struct value field_of(struct message *message, const char *name)
{
    struct record_field field;
    struct error error;
    cr_assert(record_field_find(message->options->layout, text_of(name), &field, &error));
    return records_first(&field, message);
}

Test(record, a_bad_field_is_a_problem_with_its_bytes)
{
    expect_text(findings(pair, "F1F2 123C"), "");
    expect_text(findings(pair, "F1F2 123C F1F2 4040"),
                "decimal-data@6 B of record 2, S9(3) COMP-3, holds X'4040': bad sign (blanks);");
    expect_text(findings("dcl-ds r; v varchar(1); end-ds;", "0009C1"),
                "layout-field@0 v, varchar(1), holds X'0009': bad length;");
    expect_text(tree(records_message(pair, ON_IBM_I, "F1F2 1A3C")),
                "R||4 bytes|Body.R|0+4\n A|12|99|Body.A|0+2\n"
                " !B|X'1A3C'|bad digit in byte 1, X'1A'; S9(3) COMP-3|Body.B|2+2\n");
}

Test(record, a_bad_digit_is_placed)
{
    expect_text(findings("01 R. 5 A PIC 9(4).", "F1F2C1F4"),
                "decimal-data@0 A, 9(4), holds X'F1F2C1F4': bad digit in byte 3, X'C1';");
    expect_text(findings("01 R. 5 A PIC S9(5) COMP-3.", "123B5C"),
                "decimal-data@0 A, S9(5) COMP-3, holds X'123B5C': bad digit in byte 2, X'3B';");
}

Test(record, filler_and_alternatives_are_no_problem)
{
    expect_text(findings("01 R. 5 PIC 9. 5 A PIC X. 5 G REDEFINES A. 9 B PIC 9.", "C1C1"), "");
    expect_text(findings("dcl-ds r; a zoned(2); b packed(3) pos(1); end-ds;", "F1F2"), "");
    expect_text(findings("dcl-ds r; t char(2) dim(2); a zoned(1) overlay(t);\n"
                         "b char(1) overlay(t:2); end-ds;",
                         "F1C1 00C1"),
                "decimal-data@2 a(2), zoned(1), holds X'00': bad sign;");
}

Test(record, a_masked_field_is_null_and_no_problem)
{
    struct message *message = records_message(pair, ON_IBM_I, "F1F2 4040 F1F2 4040");
    ARRAY_PUSH(&message->unknown, data_range(2, 2));
    ARRAY_PUSH(&message->unknown, data_range(7, 1));
    record_examine(message);
    cr_expect_eq(message->problems.count, 0);
    expect_text(field_of(message, "A").text, "12");
    cr_expect_eq(field_of(message, "B").type, TYPE_NULL);
}

Test(record, a_wrong_length_is_said)
{
    expect_text(findings(pair, "F1F2 12"),
                "layout-short@3 the body is shorter than the layout: 3 of R's 4 bytes;");
    expect_text(findings(pair, "F1F2 123C C1C2C3C4C5"),
                "layout-long@4 the body is longer than the layout: 5 bytes after R;");
    expect_text(findings(pair, "F1F2 123C F1F2 123C F1"),
                "layout-long@8 the body is longer than the layout: 1 byte after the last R;");
    expect_text(findings(pair, "F1F2 123C 40404040"),
                "layout-padded@4 the body is longer than the layout: 4 unused bytes after R;");
}

Test(record, fields_after_a_counted_table_move_up)
{
    struct message *message = records_message(counted, ON_IBM_I, "F1 C1 E9");
    expect_text(field_of(message, "Z").text, "Z");
    expect_text(field_of(message, "T(1)").text, "A");
    cr_expect_eq(field_of(message, "T(2)").type, TYPE_NULL);
    expect_text(tree(message),
                "R||3 bytes|Body.R|0+3\n N|1|9|Body.N|0+1\n T||1 element, by N|Body.T|1+1\n"
                "  T(1)|A|X|Body.T(1)|1+1\n Z|Z|X|Body.Z|2+1\n");
}

Test(record, nothing_is_placed_after_a_bad_count)
{
    expect_text(findings(counted, "F4 C1C2C3C4 E9"),
                "layout-count@4 N is not from 0 to 3, so the end of T is unknown;");
    cr_expect_eq(field_of(records_message(counted, ON_IBM_I, "40 C1"), "Z").type, TYPE_NULL);
}

Test(record, unrelated_bodies_have_no_fields_and_no_problems)
{
    static const char unrelated[] =
        "layout-unrelated@0 the body is no R: neither length nor content fits;";
    expect_text(findings(pair, "C885939396"), unrelated);
    expect_text(findings("01 R. 5 A PIC X(3).", "4C81616E25"), unrelated);
    expect_text(findings("01 R. 5 A PIC 9. 5 B PIC 9. 5 C PIC 9. 5 D PIC 9.", "C1C2C3C4 C1C2C3C4"),
                unrelated);
    static const char three[] = "01 R. 5 A PIC 9. 5 B PIC 9. 5 C PIC S9(7) COMP-3.";
    cr_expect_eq(field_of(records_message(three, ON_AIX, "6120 7265616C 21"), "C").type, TYPE_NULL);
    struct message *message = records_message(pair, ON_IBM_I, "C885939396");
    cr_expect_eq(field_of(message, "A").type, TYPE_NULL);
    cr_expect_eq(text_find_char(tree(message), 0, '!'), NOT_FOUND);
    message = fixture_message(message->options, ON_IBM_I, "MQTRIG", BYTES("\xF1\xF2\x12\x3C"));
    expect_text(tree(message), "");
}

Test(record, level_88_names_stand_beside_values_that_match)
{
    static const char source[] =
        "01 R. 88 ANY VALUE LOW-VALUES THRU HIGH-VALUES.\n"
        "5 A PIC XX. 88 NO VALUE SPACES. 88 IT VALUES ARE 'Q', '''' WHEN SET TO FALSE IS 'N'.\n"
        "88 HEX VALUE X'7D'. 5 B PIC X. 88 LOW VALUE 'a' THRU '9'.\n"
        "5 C PIC S9V9 COMP-3. 88 NIL VALUE ZERO. 88 FEW VALUE -2 THROUGH -1.5 -1.50.\n"
        "5 D PIC N. 88 WIDE VALUE N'A'.";
    expect_text(tree(records_message(source, ON_IBM_I, "7D40 C1 015D 0041")),
                "R||ANY; 7 bytes|Body.R|0+7\n A|'|IT, HEX; XX|Body.A|0+2\n B|A|LOW; X|Body.B|2+1\n"
                " C|-1.5|FEW; S9V9 COMP-3|Body.C|3+2\n D|A|WIDE; N|Body.D|5+2\n");
}

Test(record, repeated_records_are_listed_up_to_a_stated_limit)
{
    struct message *message = records_message("01 R. 5 A PIC X.", ON_IBM_I, "C1C2");
    expect_text(tree(message), "R(1)||1 byte|Body.R|0+1\n A|A|X|Body.A|0+1\n"
                               "R(2)||1 byte|Body.R|1+1\n A|B|X|Body.A|1+1\n");
    struct buffer *body = fixture_buffer();
    buffer_add_repeated(body, 0xC1, 60000);
    struct text all = tree(fixture_message(message->options, ON_IBM_I, "", buffer_bytes(body)));
    cr_expect_neq(bytes_find(text_bytes(all), 0,
                             BYTES("\nNot listed||all after 100000 items, from offset 50000")),
                  NOT_FOUND);
}
