#include "core/export/audit.h"

#include "tests/support/fixture.h"

enum { SEGMENT = 2, LAST_SEGMENT = 6, IN_GROUP = 8, LAST_IN_GROUP = 24 };

/* Of members that are each ten bytes long, given as sequence, offset and flags. */
static bool is_reported(const int32_t (*members)[3], size_t count, bool spread_over_files)
{
    struct audit audit = {0};
    struct buffer *out = fixture_buffer();
    for (size_t i = 0; i < count; i++) {
        struct audit_entry entry = {
            .membership = {{1}, members[i][0], members[i][1], 10, members[i][2]}};
        audit_add(&audit, &entry, (uint32_t)i + 1, spread_over_files ? i : 0);
    }
    audit_report(&audit, out);
    audit_free(&audit);
    return strstr(buffer_string(out), "incomplete") != NULL;
}

Test(audit, a_group_needs_every_member_and_a_last)
{
    const int32_t members[][3] = {
        {2, 0, IN_GROUP}, {1, 0, IN_GROUP}, {3, 0, LAST_IN_GROUP}, {3, 0, LAST_IN_GROUP}};
    cr_expect_not(is_reported(members, 3, false));
    cr_expect_not(is_reported(members, 4, false));
    cr_expect(is_reported(members, 2, false));
    cr_expect(is_reported(members + 1, 2, false));
    cr_expect(is_reported(members, 3, true));
}

Test(audit, segments_must_meet_end_to_end)
{
    const int32_t members[][3] = {{1, 10, SEGMENT}, {1, 0, SEGMENT}, {1, 20, LAST_SEGMENT}};
    cr_expect_not(is_reported(members, 3, false));
    cr_expect(is_reported(members, 2, false));
    cr_expect(is_reported(members + 1, 2, false));
}

Test(audit, repeated_ids_are_named_but_absent_ones_are_not)
{
    static const uint8_t ids[] = {0, 0xAB, 0, 1, 0xAB};
    struct audit audit = {0};
    struct buffer *out = fixture_buffer();
    for (uint32_t i = 0; i < sizeof ids; i++)
        audit_add(&audit, &(struct audit_entry){.id = {ids[i]}}, i + 1, 0);
    audit_report(&audit, out);
    audit_free(&audit);
    expect_text(buffer_text(out),
                "repeated MsgId AB0000000000000000000000000000000000000000000000: messages 2, 5\n");
}
