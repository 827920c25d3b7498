#include "core/body/view.h"
#include "tests/support/reading.h"

static struct styled_text *render(struct message *message, const struct body_view *view)
{
    struct styled_text *out = arena_new(fixture_arena(), 1, sizeof *out);
    cr_assert(view->detect(message));
    view->render(message, out);
    return out;
}

/* The same in UTF-8 and in EBCDIC, as a string and with no Format, with highlights and without. */
static void expect_view(const char *name, const char *body, const char *expected)
{
    struct message *messages[] = {reading_of_text(ON_LINUX, "MQSTR", body),
                                  reading_of_text(ON_IBM_I, "", body)};
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        const struct body_view *view = body_best_view(messages[i]);
        cr_assert_str_eq(view->name, name, "%s is taken for %s", body, view->name);
        expect_text(buffer_text(&render(messages[i], view)->text), expected);
        struct styled_text plain = {.is_plain = true};
        view->render(messages[i], &plain);
        expect_text(buffer_text(&plain.text), expected);
        styled_text_free(&plain);
    }
}

/* A letter a byte, by enum highlight. */
static void expect_highlights(const char *body, const char *expected)
{
    struct message *message = reading_of_text(ON_LINUX, "MQSTR", body);
    struct styled_text *out = render(message, body_best_view(message));
    ARRAY_EACH (run, &out->runs)
        memset(out->text.at + run->offset, ".nas1mc"[run->highlight],
               out -> text.length - run->offset);
    expect_text(buffer_text(&out->text), expected);
}

Test(view, xml_is_indented_between_tags_only)
{
    expect_view("xml", "<?xml version='1.0'?><a x='/>'>\r\n<b> 1 </b><c/><!-- <d> --><e> </e></a>",
                "<?xml version='1.0'?>\n<a x='/>'>\n  <b> 1 </b>\n  <c/>\n  <!-- <d> -->\n"
                "  <e> </e>\n</a>");
    expect_view("xml", "<p>a <b>x</b> c<![CDATA[<i>]]></p>", "<p>a <b>x</b> c<![CDATA[<i>]]></p>");
    expect_view("xml", "<a>\xC2\x85<b/>\xC2\x85</a>", "<a>\n  <b/>\n</a>");
    expect_highlights("<a b='c'>d</a>", "mnaaasssm.mmnm");
}

Test(view, xml_that_is_cut_or_malformed_stays_readable)
{
    expect_view("xml", "<a><b x='1><c>1 < 2</c></z></z></z><d",
                "<a>\n  <b x='1>\n    <c>1 < 2</c>\n  </z>\n</z>\n</z>\n<d");
    expect_in_tree(reading_of_text(ON_ZOS, "MQSTR", "<a>\xC2\x85<b></a>"),
                   "Bad XML = at line 2, column 6: mismatched tag");
}

Test(view, xml_entities_are_not_expanded)
{
    const char *body = "<!DOCTYPE a [<!ENTITY e SYSTEM 'absent.xml'>]><a>&e;</a>";
    expect_view("xml", body, "<!DOCTYPE a [\n<!ENTITY e SYSTEM 'absent.xml'>]><a>&e;</a>");
    cr_expect_not(strstr(reading_tree(reading_of_text(ON_AIX, "MQSTR", body)), "Bad XML"));
}

Test(view, json_keeps_repeats_digits_and_escapes)
{
    expect_view("json", "{\"a\":1.10,\"a\" : [12345678901234567890,{ },[]],\"b\":\"\\\" ,{\"}",
                "{\n  \"a\": 1.10,\n  \"a\": [\n    12345678901234567890,\n    {},\n    []\n  ],\n"
                "  \"b\": \"\\\" ,{\"\n}");
    expect_view("json", "[1,tr ue]]{\"a\":\"cut", "[\n  1,\n  tr ue\n]\n]\n{\n  \"a\": \"cut");
    expect_highlights("{\"a\":-1e+5}", "mmmmnnnmm111111m");
}

Test(view, brackets_alone_do_not_make_json_or_xml)
{
    static const char *const bodies[] = {"[2026-11-30] started", "[1] note", "{name}", "< 5 left",
                                         "ISAAC NEWTON",         "UNBOUND",  "8=FIXED"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_view("text", bodies[i], bodies[i]);
}

static struct text without_space(struct text text)
{
    struct buffer *out = fixture_buffer();
    for (size_t i = 0; i < text.length; i++)
        buffer_add(out, text.at + i, !ascii_is_space(text.at[i]));
    return buffer_text(out);
}

Test(view, only_white_space_changes_whatever_follows_the_start)
{
    static const char *const starts[] = {"<a", "{\"", "{1:", "UNB+"};
    static const char alphabet[] = "<<>>/!?-[]{}\"'\\:, \nab1";
    uint64_t seed = 11;
    for (size_t round = 0; round < 1000; round++) {
        struct buffer *body = fixture_buffer();
        buffer_add_string(body, starts[round % COUNT_OF(starts)]);
        for (size_t left = fixture_random(&seed, 40); left > 0; left--)
            buffer_add(body, alphabet + fixture_random(&seed, sizeof alphabet - 1), 1);
        struct message *message = reading_of(ON_AIX, "MQSTR", body);
        struct text shown = buffer_text(&render(message, body_best_view(message))->text);
        cr_assert(text_equal(without_space(shown), without_space(buffer_text(body))), "%s",
                  buffer_string(body));
        message_free(message);
    }
}

Test(view, deep_nesting_gives_linear_output)
{
    struct buffer *body = fixture_buffer();
    buffer_add_repeated(body, '[', 1000000);
    cr_expect_lt(render(reading_of(ON_AIX, "MQSTR", body), &view_json)->text.length, 25000000);
}

Test(view, fix_x12_edifact_and_swift_take_a_line_for_each_field_or_segment)
{
    expect_view("fix", "8=FIX.4.4\00135=D\00158=a=b\001", "8=FIX.4.4\n35=D\n58=a=b");
    expect_view("fix", "8=FIXT.1.1|35=A|", "8=FIXT.1.1|\n35=A|");
    expect_view("x12", "ISA*00* *00* *ZZ*A*ZZ*B*261130*0935*U*00401*1*0*P*>~\r\nGS*PO~ST*85",
                "ISA*00* *00* *ZZ*A*ZZ*B*261130*0935*U*00401*1*0*P*>~\nGS*PO~\nST*85");
    expect_view("edifact", "UNB+UNOA:1'FTX+it?'s?\?'UNZ+1'", "UNB+UNOA:1'\nFTX+it?'s?\?'\nUNZ+1'");
    expect_view("edifact", "UNA:*.\\ §UNB*a'b\\§§UNZ*1§", "UNA:*.\\ §\nUNB*a'b\\§§\nUNZ*1§");
    expect_view("swift", "{1:F01}{3:{108:R}}{4:\r\n:20:REF\r\n:59:/1\r\nNAME\r\n-}{5:}",
                "{1:F01}\n{3:\n  {108:R}}\n{4:\n  :20:REF\n  :59:/1\n    NAME\n-}\n{5:}");
}

Test(view, text_is_offered_for_any_bytes_but_is_best_only_for_text)
{
    struct message *binary = fixture_message(NULL, ON_AIX, "", BYTES("a\0b"));
    cr_expect_eq(body_best_view(binary), &view_hex);
    cr_expect_eq(render(binary, &view_text)->text.length, 3);
    cr_expect_str_eq(body_title(fixture_message(NULL, ON_AIX, "MQSTR", BYTES("a\0b"))), "text");
    cr_expect_str_eq(body_title(fixture_message(NULL, ON_AIX, "", BYTES("\xE1\xF7z"))), "binary");
}

Test(view, sealed_data_is_labelled)
{
    expect_in_tree(fixture_message(NULL, ON_ZOS, "", BYTES("PDMQ\2\0")),
                   "Body (AMS-protected data, 6 bytes");
    struct message *object = fixture_message(NULL, ON_AIX, "", BYTES("\xAC\xED\0\5sr"));
    cr_expect_str_eq(body_title(object), "Java-serialised object");
    cr_expect_eq(body_best_view(object), &view_hex);
}

Test(view, a_view_of_nodes_lines_its_values_up)
{
    struct message *message = fixture_message(NULL, ON_AIX, "MQIMSVS", BYTES("\0\6\0\0AB"));
    expect_text(buffer_text(&render(message, body_best_view(message))->text),
                "Segment 1                       AB  LL 6, ZZ 0000");
}
