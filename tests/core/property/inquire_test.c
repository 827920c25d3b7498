#include "tests/support/calls.h"

#define COLORS "<usr><Color>red</Color><Count dt='i4'>258</Count><Colour>blue</Colour></usr>"

static struct handle *open_pairs(struct coding coding, const char *string)
{
    struct buffer *data = fixture_buffer();
    put_rfh(data, coding, coding, "MQSTR", string);
    return calls_open(fixture_message(NULL, coding, "MQHRF", buffer_bytes(data)));
}

#define expect_bytes(line, hex) expect_text(calls_hex(calls_make(line).reply.value_bytes), hex)

Test(inquire, p3_only_next_with_current_and_undefined_bits_are_refused)
{
    calls_open_folders(COLORS);
    for (int options = 0; options < 128; options++) {
        calls_make("first Color");
        bool is_bad = (options & 65) || (options & 24) == 24;
        const char *line = arena_format(fixture_arena(), "first Color options=%d", options).at;
        cr_expect_eq(calls_make(line).reason == 2046, is_bad, "%s", line);
    }
}

Test(inquire, p4_options_and_type_are_both_read_and_written)
{
    struct handle *handle = calls_open_folders(COLORS);
    struct inquiry inquiry = {impo_initial, TEXT("Count"), TYPE_STRING, 4};
    struct inquiry_reply reply;
    cr_expect_eq(handle_inquire(handle, &inquiry, &reply).cc, CC_OK);
    cr_expect_eq(inquiry.type, 64);
    cr_expect_eq(reply.data_length, 4);
    cr_expect_not(reply.has_name);
}

Test(inquire, p5_each_type_has_its_length_and_null_is_not_empty)
{
    calls_open_folders("<usr><a xsi:nil='true'/><b dt='boolean'>1</b><c dt='bin.hex'>00FF01</c>"
                       "<d dt='i1'>-1</d><e dt='i2'>-2</e><f dt='i4'>-3</f><g dt='i8'>-4</g>"
                       "<h dt='r4'>1.5</h><i dt='r8'>-2</i><j></j></usr>");
    expect_call("next %", "0 0 a TYPNUL 0 ");
    const char *const bytes[] = {"00000001", "00FF01",           "FF",       "FFFE",
                                 "FFFFFFFD", "FFFFFFFFFFFFFFFC", "3FC00000", "C000000000000000"};
    for (size_t i = 0; i < COUNT_OF(bytes); i++)
        expect_bytes("next %", bytes[i]);
    expect_call("next %", "0 0 j TYPSTR 0 ");
}

Test(inquire, p6_an_unconverted_value_is_described_as_it_is_stored)
{
    struct buffer *data = fixture_buffer();
    put_rfh2(data, ON_LINUX, ON_LINUX, "MQSTR", (const char *[]){COLORS, NULL});
    calls_open(fixture_message(NULL, ON_LINUX, "MQHRF2", buffer_bytes(data)));
    cr_expect_eq(calls_make("first Color ccsid=37").after.returned_ccsid, 1208);
    cr_expect_eq(calls_make("first Count").after.returned_encoding, 546);
    expect_bytes("first Count", "02010000");
}

Test(inquire, p7_a_name_is_copied_whole_or_not_at_all)
{
    calls_open_folders(COLORS);
    expect_call("first % namelen=5", "0 0 Color TYPSTR 3 red");
    expect_call("first % namelen=none", "0 0 TYPSTR 3 red");
    struct console_result result = calls_make("first % namelen=4");
    cr_expect_eq(result.reason, 2465);
    cr_expect_eq(result.reply.name_bytes.length, 0);
    cr_expect_eq(result.after.returned_name.length, 5);
    cr_expect_eq(result.after.returned_name.ccsid, 1208);
}

Test(inquire, p8_a_short_buffer_gets_the_bytes_that_fit_and_the_full_length)
{
    calls_open_folders(COLORS);
    expect_call("first Color valuelen=2", "2 2469 Color TYPSTR 3");
    expect_bytes("first Color valuelen=2", "7265");
    expect_call("first Color valuelen=3", "0 0 Color TYPSTR 3 red");
}

Test(inquire, p9_query_length_moves_the_cursor_and_needs_no_room)
{
    calls_open_folders(COLORS);
    expect_call("first % IPQLEN valuelen=0 namelen=0", "0 0 TYPSTR 3");
    struct console_result result = calls_make("next % IPQLEN IPCTYP type=string ccsid=1200");
    cr_expect_eq(result.reply.data_length, 6);
    cr_expect_eq(result.after.returned_name.length, 10);
    expect_call("current %", "0 0 Count TYPI32 4 258");
}

Test(inquire, p10_convert_value_gives_the_requested_ccsid_and_encoding)
{
    calls_open_folders(COLORS);
    expect_bytes("first Color IPCVAL ccsid=37", "998584");
    expect_bytes("first Color IPCVAL ccsid=1200 encoding=546", "720065006400");
    expect_bytes("first Count IPCVAL encoding=546", "02010000");
    cr_expect_eq(calls_make("first Color IPCVAL").after.returned_ccsid, 1208);
}

Test(inquire, p10_what_cannot_be_converted_comes_as_stored_and_the_cursor_advances)
{
    calls_open_folders("<usr><A>東</A><B dt='i4'>1</B></usr>");
    struct console_result result = calls_make("first % IPCVAL ccsid=37 encoding=546");
    cr_expect(result.cc == CC_WARNING && result.reason == 2466);
    cr_expect(result.after.returned_ccsid == 1208 && result.after.returned_encoding == 273);
    expect_text(calls_hex(result.reply.value_bytes), "E69DB1");
    expect_call("next % IPCVAL encoding=0", "1 2466 B TYPI32 4 1");
    cr_expect_eq(calls_make("first A IPCVAL ccsid=4242").reason, 2466);
    cr_expect_eq(calls_make("first A IPCVAL ccsid=1200 encoding=0").reason, 2466);
}

Test(inquire, p11_a_wildcard_converts_the_name_too)
{
    calls_open_folders("<usr><A>x</A><東>y</東><京>京</京></usr>");
    expect_text(calls_hex(calls_make("first A IPCVAL ccsid=37").reply.name_bytes), "41");
    expect_text(calls_hex(calls_make("first % IPCVAL ccsid=37").reply.name_bytes), "C1");
    struct console_result result = calls_make("next % IPCVAL ccsid=37");
    cr_expect(result.reason == 2492 && result.after.returned_name.ccsid == 1208);
    expect_call("next % IPCVAL ccsid=37", "1 2466 京 TYPSTR 3 京");
}

Test(inquire, p12_convert_type_implies_convert_value)
{
    calls_open_folders(COLORS);
    expect_bytes("first Count IPCTYP type=TYPSTR ccsid=500", "F2F5F8");
}

Test(inquire, p13_a_value_that_outgrows_its_buffer_comes_unconverted_and_the_cursor_stays)
{
    calls_open_folders(COLORS);
    calls_make("first %");
    expect_call("next % IPCTYP type=TYPI64 valuelen=4", "2 2469 Count TYPI32 8 258");
    expect_call("current %", "0 0 Color TYPSTR 3 red");
    struct console_result result = calls_make("current % IPCVAL ccsid=1200 valuelen=2");
    cr_expect(result.reply.data_length == 6 && result.after.returned_ccsid == 1208);
    expect_text(calls_hex(result.reply.value_bytes), "7265");
}

Test(inquire, p13_a_name_that_outgrows_its_buffer_does_likewise)
{
    open_pairs(ON_IBM_I, "Süd 1");
    struct console_result result = calls_make("first % IPCVAL namelen=3");
    cr_expect(result.reason == 2465 && result.after.returned_name.length == 4);
    cr_expect_eq(result.after.returned_name.ccsid, 37);
    expect_text(calls_hex(result.reply.name_bytes), "E2DC84");
    expect_call("current %", "2 2471");
}

Test(inquire, p14_faults_are_found_in_order_and_those_of_parameters_change_nothing)
{
    calls_open_folders(COLORS);
    calls_make("first %");
    expect_call("first \"\" version=2 options=1", "2 2464");
    expect_call("first A strucid=IMP", "2 2464");
    expect_call("first \"\" options=1", "2 2046");
    expect_call("first \"\" IPCTYP type=3", "2 2513");
    expect_call("first .A IPCTYP type=3", "2 2442");
    expect_call("first A IPCTYP type=3 valuelen=-1", "2 2473");
    expect_call("first A valuelen=-1", "2 2005");
    expect_call("current % IPCTYP type=TYPBST valuelen=0", "2 2470");
    expect_call("current % IPCTYP type=TYPI8 namelen=0", "2 2472");
    expect_call("current % namelen=0 valuelen=0", "2 2465 TYPSTR 3");
}

Test(inquire, p14_of_several_warnings_the_first_is_given)
{
    calls_open_folders("<jms><", "<usr><東 dt='x'>東</東><京>a</京></usr>", "<mcd><",
                       "<usr><京>b</京></usr>");
    cr_expect_eq(calls_make("first % IPCVAL ccsid=37").reason, 2466);
    cr_expect_eq(calls_make("first %").reason, 2467);
    cr_expect_eq(calls_make("next % IPCVAL ccsid=37").reason, 2492);
    cr_expect_eq(calls_make("next % IPCVAL ccsid=37").reason, 2421);
}

Test(inquire, p17_another_name_or_a_reset_unsets_the_cursor)
{
    calls_open_folders(COLORS);
    calls_make("first %");
    expect_call("next Col%", "0 0 Color TYPSTR 3 red");
    expect_call("next %", "0 0 Color TYPSTR 3 red");
    expect_call("reset", "0 0");
    expect_call("current %", "2 2471");
}

Test(inquire, p18_first_goes_back_to_the_first_match)
{
    calls_open_folders(COLORS);
    calls_walk("all %");
    expect_call("first %", "0 0 Color TYPSTR 3 red");
    expect_call("first Size", "2 2471");
}

Test(inquire, p19_next_starts_as_first_and_never_wraps)
{
    calls_open_folders(COLORS);
    expect_call("next Col%", "0 0 Color TYPSTR 3 red");
    expect_call("next Col%", "0 0 Colour TYPSTR 4 blue");
    expect_call("next Col%", "2 2471");
    expect_call("next Col%", "2 2471");
    expect_call("current Col%", "0 0 Colour TYPSTR 4 blue");
}

Test(inquire, p20_current_needs_a_cursor_on_the_same_name)
{
    calls_open_folders(COLORS);
    expect_call("current Color", "2 2471");
    calls_make("first Color");
    expect_call("current Color", "0 0 Color TYPSTR 3 red");
    expect_call("current usr.Color", "2 2471");
    expect_call("current Color", "2 2471");
}

Test(inquire, p23_a_failed_type_conversion_holds_the_cursor_back)
{
    calls_open_folders(COLORS);
    calls_make("first %");
    expect_call("next % IPCTYP type=TYPI8", "2 2470");
    expect_call("next % IPCTYP type=TYPI8", "2 2470");
    expect_call("next %", "0 0 Count TYPI32 4 258");
    expect_call("next % IPCTYP type=TYPI8", "2 2472");
    expect_call("current %", "0 0 Count TYPI32 4 258");
}

Test(inquire, p24_after_a_short_buffer_both_current_and_next_retry)
{
    calls_open_folders(COLORS);
    expect_call("first % valuelen=1", "2 2469 Color TYPSTR 3");
    expect_call("next %", "0 0 Color TYPSTR 3 red");
    expect_call("next % namelen=1", "2 2465 TYPI32 4 258");
    expect_call("current %", "0 0 Count TYPI32 4 258");
    expect_call("next %", "0 0 Colour TYPSTR 4 blue");
}

Test(inquire, p44_an_unknown_dt_gives_a_string_a_warning_and_type_string)
{
    calls_open_folders("<usr><A dt='dateTime.tz'>12</A><B>1</B></usr>");
    cr_expect_arr_eq(calls_make("first A").after.type_string, "dateTime", 8);
    expect_call("first A IPCTYP type=TYPI8", "1 2467 A TYPI8 1 12");
    cr_expect_arr_eq(calls_make("first B").after.type_string, "        ", 8);
}

static void expect_descriptor(const char *line, struct mqpd expected)
{
    struct mqpd found = calls_make(line).reply.descriptor;
    cr_expect(found.support == expected.support && found.context == expected.context &&
                  found.copy_options == expected.copy_options,
              "%s", line);
}

Test(inquire, p44_attributes_fill_the_property_descriptor)
{
    calls_open_folders(
        "<usr><A context='user' copy='reply, report' sr='1'>1</A><B x='y'>1</B></usr>",
        "<mq><R sr='1' copy='none'>1</R><X sx='1' copy='?'>1</X><O sa='1'>1</O></mq>");
    expect_descriptor("first A", (struct mqpd){1, 1, 24});
    expect_descriptor("first B", (struct mqpd){1, 0, 22});
    expect_descriptor("first mq.R", (struct mqpd){0x100000, 0, 0});
    expect_descriptor("first mq.X", (struct mqpd){0x400, 0, 22});
    expect_descriptor("first mq.O", (struct mqpd){1, 0, 22});
}

Test(inquire, p47_a_broken_folder_warns_those_who_look_into_it_or_step_over_it)
{
    calls_open_folders("<mcd><Msd>x</Msd></mcd>", "<usr><A>1</A><B dt='i1'>999</B></usr>",
                       "<mqext><Arm>1</Arm></mqext>", "<jms><Dst>");
    expect_call("first A", "1 2421");
    expect_call("first JMSDestination", "1 2421");
    expect_call("first mcd.Set", "2 2471");
    expect_call("first mq%", "1 2421 mqext.Arm TYPSTR 1 1");
    expect_call("first mqext.%", "0 0 mqext.Arm TYPSTR 1 1");
    expect_call("first %", "0 0 mcd.Msd TYPSTR 1 x");
    expect_call("next % valuelen=0", "2 2469 mqext.Arm TYPSTR 1");
    expect_call("next %", "1 2421 mqext.Arm TYPSTR 1 1");
    expect_call("next %", "2 2471");
    expect_walk("all A", "");
}

Test(inquire, p47_a_wildcard_is_warned_only_of_folders_that_could_hold_a_match)
{
    calls_open_folders("<jms><", "<mcd><Type>t</Type></mcd>");
    cr_expect_eq(calls_make("first JMS%").reason, 2421);
    cr_expect_eq(calls_make("first JMSTy%").reason, 0);
    calls_open_folders("no tag", "<mcd><Type>t</Type></mcd>");
    cr_expect_eq(calls_make("first JMSTy%").reason, 2421);
}

Test(inquire, p48_a_pair_is_a_string_in_its_header_s_ccsid)
{
    open_pairs(ON_ZOS, "Color red");
    cr_expect_eq(calls_make("first Color").after.returned_ccsid, 500);
    expect_bytes("first Color", "998584");
    expect_bytes("first Color IPCVAL", "726564");
}
