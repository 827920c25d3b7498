# What the browser says about its results, and the keys that it names for the next step.
. "$ROOT/tests/support/screen.sh"

test_a_wrong_label_is_repaired_with_two_keys() {
    browse "$DEMO"
    see 1/24
    enter :21
    see 'C previews, c repairs'
    press c
    see 'Change: Message.BodyCCSID=37'
    press Enter t
    see '[Diff]' 'ORD-10004728 is on hold'
    see_line 'EBCDIC text labelled CCSID 819$'
}

test_a_filter_and_a_summary_say_that_they_read_the_originals() {
    browse "$DEMO"
    see 1/24
    enter ':change MQMD.Priority=7'
    enter '&MQMD.Priority = 7'
    see 'where original MQMD' 'This reads the original messages'
    press Escape
    see 1/24
    lacks screen original
    press s
    see '[Summary]' 'This reads the original messages'
}

test_a_column_sort_or_group_says_that_its_field_repeats() {
    mqpeek compose --body '{"items":[{"qty":1},{"qty":2}]}' --to dmpmqmsg >items.dump
    browse items.dump
    see 1/1
    for action in add-column sort summary; do
        enter ":$action Body.qty"
        see 'cannot show all the values of Body.qty' 'for a row each, use'
        lacks screen --each
        press C-l
        see_no 'cannot show'
    done
}

test_a_tall_screen_keeps_the_properties_in_sight() {
    SIZE='132 43' browse "$DEMO"
    see 'Famous_Words=The program'
    press Down
    see 'Quantity=300' DestQMgrName
}

test_the_fields_are_searched_by_name() {
    browse "$DEMO"
    see 1/24
    press f
    see 'Commonest values'
    enter /pallets
    see_line '^>Body.order.pallets'
    enter /nowhere
    see "'nowhere' is in no field's name"
}
