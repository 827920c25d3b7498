#include "tests/support/calls.h"

Test(impo, p1_fields_fill_72_bytes_and_start_as_on_ibm_i)
{
    struct buffer *out = fixture_buffer();
    int next_byte = 1;
    for (size_t i = 0; i < IMPO_FIELD_COUNT; i++) {
        cr_expect_eq(impo_fields[i].first_byte, next_byte);
        next_byte = impo_fields[i].last_byte + 1;
        impo_format(out, &impo_initial, &impo_fields[i], NAMING_RPG);
        buffer_add_byte(out, '|');
    }
    cr_expect_eq(next_byte, 73);
    expect_text(buffer_text(out), "'IMPO'|1|0 IPINQF|273|-3|273|0|0|null|0|-1|0|-3|'        '|");
}

Test(impo, p2_options_have_ibm_s_values_under_either_name)
{
    cr_expect_eq(calls_parse("first A IPNONE IPINQF").options, 0);
    cr_expect_eq(calls_parse("first A IPCTYP IPCTYP").options, 2);
    cr_expect_eq(calls_parse("first A MQIMPO_QUERY_LENGTH").options, 4);
    cr_expect_eq(calls_parse("first A ipinqn").options, 8);
    cr_expect_eq(calls_parse("first A INQ_PROP_UNDER_CURSOR").options, 16);
    cr_expect_eq(calls_parse("first A IPCVAL options=0x2").options, 34);
}

Test(impo, a_call_changes_only_output_fields)
{
    calls_open_folders("<usr><Color>red</Color></usr>");
    struct console_result result = calls_make("next % IPCVAL ccsid=37 encoding=546");
    struct buffer *out = fixture_buffer();
    for (size_t i = 0; i < IMPO_FIELD_COUNT; i++) {
        if (impo_differs(&result.before, &result.after, &impo_fields[i])) {
            buffer_format(out, " %s=", impo_fields[i].rpg_name);
            impo_format(out, &result.after, &impo_fields[i], NAMING_C);
        }
    }
    expect_text(buffer_text(out), " IPRETENC=546 IPRETCSI=37 IPRETNAMCHRL=5 IPRETNAMCHRC=37");
}
