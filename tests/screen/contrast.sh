# What sets a group, a filter or the marks apart.
. "$ROOT/tests/support/screen.sh"

make_day() {
    mqpeek compose --dlh 2053:Q --property Schema=3 >full.dump
    mqpeek compose --dlh 2035:Q --property Schema=2 >refused.dump
    for _ in $(seq 20); do cat full.dump full.dump refused.dump; done >day.dump
}

contrast_the_first_group() {
    make_day
    browse day.dump
    see Q_FULL
    press s
    see '66.7%'
    press %
}

test_a_finding_of_a_group_becomes_the_filter_and_esc_returns_to_it() {
    contrast_the_first_group
    see '40 messages against 20 others' "usr.Schema = '3'" 'holds for 40 of these 40'
    press Enter
    see_no 'holds for'
    see "usr.Schema = '3'"
    press Escape
    see 'holds for 40 of these 40'
    press Escape
    see Summary '66.7%'
}

test_esc_from_a_contrast_skips_a_summary_of_other_messages() {
    contrast_the_first_group
    see 'holds for 40 of these 40'
    press Enter s
    see '40 messages, 1 reason'
    press q
    see_no Summary
    press Escape
    see 'holds for 40 of these 40'
    press q
    see 'Message 1'
    lacks screen Summary
}

test_a_contrast_takes_the_filter_or_the_marks() {
    make_day
    browse day.dump
    see Q_FULL
    press %
    see 'contrast needs two sides'
    press '&'
    enter 'MQDLH.Reason = 2035'
    see_no Q_FULL
    press %
    see '20 messages against 40 others' "usr.Schema = '2'"
    press Escape
    see_no 'holds for'
    press Space Space %
    see 'the marked messages' '2 messages against 58 others' 'Nothing stands out'
}

test_a_long_filter_leaves_room_for_the_counts() {
    make_day
    browse day.dump
    see Q_FULL
    enter ":filter MQDLH.Reason = 2035 AND MQDLH.DestQName = 'Q' AND MQMD.Priority IS NOT NULL"
    see_no Q_FULL
    press %
    see '20 messages against 40 others'
}
