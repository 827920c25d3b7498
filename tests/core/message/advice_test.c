#include "tests/support/reading.h"

Test(advice, a_format_padded_with_nuls_still_counts)
{
    struct buffer *data = fixture_buffer();
    put_rfh(data, ON_AIX, ON_AIX, "MQSTR", "");
    memset(data->at + 25, 0, 3);
    struct message *message = reading_of(ON_AIX, "MQHRF", data);
    expect_findings(message, "format-nul@20:0");
    cr_expect_eq(message->problems.count, 0);
    cr_expect(body_is_string(message));
}

Test(advice, a_header_that_no_format_announces_is_pointed_out)
{
    struct buffer *data = fixture_buffer();
    put_dlh(data, ON_AIX, ON_AIX, "MQSTR", 2053, "Q");
    expect_in_tree(reading_of(ON_AIX, "", data),
                   "Advice = at offset 0: the body starts with an MQDLH, but its Format is ''");
}

Test(advice, a_ccsid_that_cannot_be_converted_is_named)
{
    struct coding odd = {273, 4242};
    expect_findings(fixture_message(NULL, odd, "MQSTR", BYTES("text")), "body-ccsid@0:2111");
    expect_in_tree(fixture_message(NULL, odd, "", BYTES("text")), "No text = CCSID 4242");
}
