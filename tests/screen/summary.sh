. "$ROOT/tests/support/screen.sh"

test_years_are_shown_in_the_list_and_the_summary() {
    SIZE='132 27'
    browse "$DATA/two-years.dump"
    see '1  2024-03-01 01:01:01' '4  2026-11-30 20:01:44'
    press s
    see_line '2053 Q_FULL +2024-03-01 01:01:01 +2024-03-03 01:01:01'
}

test_headings_are_whole_where_there_is_room() {
    browse "$DATA/triage.dump"
    see 1/7
    press s
    see_line 'Reason +DestQName +DestQMgrName +PutApplName'
}

test_the_reason_under_the_cursor_names_its_queues() {
    browse "$DEMO"
    see 1/24
    press s
    see 'For ORDERS.IN (9)' 'maximum depth'
    press Down
    see 'For BILLING.REQUEST (6)' 'Then retry.'
}

test_bytes_and_shares_give_way_before_a_heading_is_cut() {
    browse "$DEMO"
    see 1/24
    press s
    see_line '^ Count +Reason +DestQName +DestQMgrName +PutApplName'
    see_line '6 +2035 NOT_AUTHORIZED +BILLING.REQUEST +QM.HUB +shop-checkout'
}

# The cursor's reverse video must end before the bar starts.
has_plain_bar() {
    terminal capture-pane -p -e | grep -q "57\.1% *$(printf '\033')\[[0-9;]*m"
}

test_the_bar_of_the_selected_row_can_be_seen() {
    browse "$DATA/triage.dump"
    see 1/7
    press s
    await 'a bar outside reverse video' has_plain_bar
}

test_the_second_table_gets_three_rows_after_many_reasons() {
    for reason in 2030 2031 2035 2051 2052 2053 2056 2085 2087 2119; do
        mqpeek compose --dlh "$reason:TARGET.Q" --body x --to dmpmqmsg
    done >many.dump
    browse many.dump
    see 1/10
    press s
    await 'three groups' sh -c '[ "$(grep -c TARGET.Q screen)" -ge 3 ]'
}

test_esc_returns_through_the_summary_of_a_group_to_the_first_summary() {
    browse "$DEMO"
    see 1/24
    press s
    see '24 messages, 5 reasons'
    press Down Enter
    see '1/6 of 24'
    press s
    see '6 messages, 1 reason'
    press Escape
    see_no Summary
    press Escape
    see '24 messages, 5 reasons' 'For BILLING.REQUEST (6)'
    press Escape
    see_no Summary
    lacks screen where
}
