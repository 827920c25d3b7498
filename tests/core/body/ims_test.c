#include "tests/support/reading.h"

Test(ims, segments_follow_an_mqiih)
{
    struct buffer *data = fixture_buffer();
    put_iih(data, ON_ZOS, "MQIMSVS");
    buffer_add_bytes(data, BYTES("\0\x08\0\0\xD7\xC1\xE8\xF1\0\4\0\1"));
    struct message *message = reading_of(ON_ZOS, "MQIMS", data);
    expect_findings(message, "");
    expect_in_tree(message, "Body (IMS segments, 12 bytes, CCSID 500) @84+12\n"
                            "  Segment 1 = PAY1 (LL 8, ZZ 0000) @84+8\n"
                            "  Segment 2 (LL 4, ZZ 0001) @92+4\n");
}

static void expect_fault(struct bytes second, const char *findings)
{
    struct buffer *data = fixture_buffer();
    buffer_add_bytes(data, BYTES("\5\0\0\0A"));
    buffer_add_bytes(data, second);
    struct message *message = reading_of(ON_LINUX, "MQIMSVS", data);
    expect_findings(message, findings);
    expect_in_tree(message, "  Segment 1 = A (LL 5, ZZ 0000) @0+5\n  Not decoded = ");
}

Test(ims, a_bad_length_has_the_bridges_feedback_code)
{
    expect_fault(BYTES("\0\0\0\0"), "ims-segment@5:291");
    expect_fault(BYTES("\0\x80\0\0"), "ims-segment@5:292");
    expect_fault(BYTES("\5\0\0\0"), "ims-segment@5:294");
    expect_fault(BYTES("B"), "ims-segment@5:295");
    expect_fault(BYTES("\3\0\0\0"), "ims-segment@5:299");
}
