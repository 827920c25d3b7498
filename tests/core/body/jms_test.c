#include "tests/support/reading.h"

/* The body of a map starts at offset 72. */
static struct message *jms_message(struct coding coding, const char *kind, const char *body)
{
    struct buffer *data = fixture_buffer();
    const char *folder = arena_format(fixture_arena(), "<mcd><Msd>%s</Msd></mcd>", kind).at;
    put_rfh2(data, ON_AIX, coding, "MQSTR", (const char *[]){folder, NULL});
    put_text(data, coding, body, 0);
    return reading_of(ON_AIX, "MQHRF2", data);
}

Test(jms, a_map_has_typed_entries_in_either_form)
{
    struct message *message =
        jms_message(ON_IBM_I, "jms_map",
                    "<map><elt name=\"é&amp;\" dt='i4'>5</elt><old>x&lt;</old>"
                    "<c dt='char'>y</c><elt name='n' xsi:nil='true'/></map>");
    expect_findings(message, "");
    cr_expect_str_eq(body_best_view(message)->name, "jms");
    expect_in_tree(message, "  é& = 5 (int32) @77+34\n  old = x< (string) @111+16\n"
                            "  c = y (char) @127+18\n  n (null) @145+30\n");
}

Test(jms, a_stream_numbers_its_entries)
{
    expect_in_tree(jms_message(ON_LINUX, "jms_stream",
                               "<?xml version='1.0'?><stream><elt dt='boolean'>1</elt></stream>"),
                   "  [1] = true (boolean)");
    cr_expect_str_eq(body_title(jms_message(ON_LINUX, "jms_text", "<map></map>")), "XML");
}

Test(jms, damage_keeps_the_entries_before_it_and_falls_back_to_xml)
{
    static const char *const ends[] = {"", "<b>2", "<b dt='i4'>x</b></map>", "</b>", "<"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const char *body = arena_format(fixture_arena(), "<map><a>1</a>%s", ends[i]).at;
        struct message *message = jms_message(ON_AIX, "jms_map", body);
        expect_findings(message, "jms-body@85:2364");
        expect_in_tree(message, "  a = 1 (string) @77+8");
        cr_expect_str_eq(body_title(message), "XML");
    }
    expect_findings(jms_message(ON_AIX, "jms_map", "<stream/>"), "jms-body@72:2364");
}

Test(jms, only_bytes_that_follow_the_damage_are_shown_as_not_decoded)
{
    expect_in_tree(jms_message(ON_AIX, "jms_map", "<map><a>1</a><"), "Not decoded = 3C (1 byte)");
    cr_expect_null(
        strstr(reading_tree(jms_message(ON_AIX, "jms_map", "<map><a>1</a>")), "Not decoded"));
}
