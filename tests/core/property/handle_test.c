#include "tests/support/calls.h"

#define THREE "<usr><A>1</A><B>2</B><C>3</C></usr>"

Test(handle, p21_after_a_delete_under_the_cursor_next_gives_the_one_that_followed)
{
    calls_open_folders(THREE);
    calls_make("first %");
    calls_make("next %");
    expect_call("delete B", "0 0");
    expect_call("current %", "2 2471");
    expect_call("delete A", "0 0");
    expect_call("next %", "0 0 C TYPSTR 1 3");
    expect_walk("all %", "C ");
}

Test(handle, p22_an_added_property_appears_if_it_lies_beyond_the_cursor)
{
    calls_open_folders(THREE);
    calls_make("first %");
    calls_make("set Before x at=before");
    calls_make("set After y at=after");
    expect_call("next %", "0 0 After TYPSTR 1 y");
    expect_walk("all %", "Before A After B C ");
    calls_make("set D 4");
    expect_call("next %", "0 0 D TYPSTR 1 4");
}

Test(handle, p36_set_replaces_or_adds_after_the_last_of_its_hierarchy)
{
    calls_open_folders(THREE, "<mq_usr><g><a>1</a></g><z>1</z></mq_usr>");
    calls_make("set B 7 type=int8");
    calls_make("set own.X 1");
    calls_make("set mq_usr.g.b 1");
    calls_make("set D 1");
    calls_make("set A 1 at=append");
    expect_walk("all %", "A B C D A mq_usr.g.a mq_usr.g.b mq_usr.z own.X ");
    expect_call("first B", "0 0 B TYPI8 1 7");
}

Test(handle, p36_cursor_options_need_a_property_under_it_and_ignore_the_name)
{
    calls_open_folders(THREE);
    expect_call("set X 1 at=cursor", "2 2471");
    expect_call("delete A at=cursor", "2 2471");
    calls_make("first %");
    expect_call("set X 9 at=cursor", "0 0");
    expect_call("current %", "0 0 A TYPSTR 1 9");
    expect_call("delete X at=cursor", "0 0");
    expect_call("set X 1 at=after", "2 2471");
    expect_call("delete X", "1 2471");
    expect_call("delete %", "2 2442");
    expect_call("set B% 1", "2 2442");
    expect_call("set B 1 type=3", "2 2473");
    expect_call("next %", "0 0 B TYPSTR 1 2");
}

Test(handle, p38_a_name_cannot_be_both_a_property_and_a_group)
{
    calls_open_folders(THREE);
    expect_call("set a.b 1", "0 0");
    expect_call("set a.b.c 1", "2 2498");
    expect_call("set a.bc.d 1", "0 0");
    expect_call("set a.bc 1", "2 2498");
    calls_make("delete a.b");
    expect_call("set a.b.c 1", "0 0");
}

Test(handle, jms_names_are_set_as_elements_and_follow_the_mqmd)
{
    calls_open_folders(THREE);
    calls_make("set JMSReplyTo queue:///X");
    expect_call("first jms.Rto", "0 0 JMSReplyTo TYPSTR 10 queue:///X");
    expect_call("set Root.MQMD.Priority 9", "0 0");
    expect_call("first JMSPriority", "0 0 JMSPriority TYPI32 4 9");
    expect_call("delete JMSPriority", "1 2471");
    expect_call("delete Root.MQMD.Priority", "0 0");
    expect_call("first JMSPriority", "2 2471");
    calls_make("set Root.MQMD.Format MQSTR");
    expect_call("first Root.MQMD.Format", "0 0 Root.MQMD.Format TYPSTR 8 MQSTR   ");
    calls_make("set Root.MQMD.CorrelId 01 type=TYPBST");
    cr_expect_eq(calls_make("first JMSCorrelationID").reply.data_length, 51);
    expect_call("set Root.MQMD.Format LONGER_THAN_8", "2 2473");
    expect_call("set Root.MQMD.Expiry soon", "2 2473");
}

Test(handle, reset_restores_the_file_s_properties)
{
    struct handle *handle = calls_open_folders(THREE);
    calls_make("delete X");
    cr_expect_not(handle->is_changed);
    calls_make("delete A");
    cr_expect(handle->is_changed);
    calls_make("reset");
    cr_expect_not(handle->is_changed);
    expect_walk("all %", "A B C ");
}

Test(handle, a_listing_shows_the_cursor_among_the_matches)
{
    struct handle *handle = calls_open_folders(THREE);
    struct handle_listing listing = {0};
    calls_make("first %");
    calls_make("next % valuelen=0");
    calls_make("set C 9");
    handle_list(handle, TEXT("%"), &listing);
    cr_expect(listing.matches.count == 3 && listing.at == 1 &&
              listing.cursor == CURSOR_UNDELIVERED);
    cr_expect(listing.matches.items[0].source && !listing.matches.items[2].source);
    calls_make("delete B");
    handle_list(handle, TEXT("%"), &listing);
    cr_expect(listing.matches.count == 2 && listing.at == 1 && listing.cursor == CURSOR_ON_DELETED);
    handle_list(handle, TEXT("usr.%"), &listing);
    cr_expect(listing.matches.count == 2 && listing.cursor == CURSOR_UNSET);
    handle_list(handle, TEXT("%%"), &listing);
    cr_expect_eq(listing.matches.count, 0);
    handle_listing_free(&listing);
}

Test(handle, fifty_thousand_properties_are_set_read_and_deleted)
{
    enum { COUNT = 50000 };
    struct handle *handle = calls_open_folders("<usr/>", "<mcd><Msd>m</Msd></mcd>");
    for (int i = 0; i < COUNT; i++)
        handle_set(handle, arena_format(fixture_arena(), "P%d", i), value_integer(TYPE_INT32, i),
                   AT_FIRST);
    int in_order = 0;
    for (int i = 0; i < COUNT; i++) {
        struct inquiry inquiry = {impo_initial, TEXT("usr.%"), 0, 4};
        struct inquiry_reply reply;
        inquiry.impo.options = IMPO_NEXT;
        handle_inquire(handle, &inquiry, &reply);
        in_order += reply.match.value.integer == i;
    }
    cr_expect_eq(in_order, COUNT);
    for (int i = COUNT; i-- > 0;)
        handle_delete(handle, arena_format(fixture_arena(), "P%d", i), AT_FIRST);
    expect_walk("all %", "mcd.Msd ");
}
