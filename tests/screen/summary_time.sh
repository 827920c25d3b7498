. "$ROOT/tests/support/screen.sh"

test_a_span_is_picked_zoomed_into_and_listed() {
    browse "$DATA/triage.dump"
    see 1/7
    press s
    see '2053 Q_FULL'
    press ]
    see '14:03:00 to 14:04:00 UTC: 2 of 4' '^'
    press m [
    see '14:02:00 to 14:04:00 UTC: 3 of 4' '^^'
    press +
    see 'Summary, 2027-03-01 14:02:00 to 14:04:00 UTC' '3 messages'
    press ] Enter
    see '1/2 of 7'
    press Escape
    see 'Summary, 2027-03-01'
    press -
    see '7 messages'
}

test_old_messages_are_left_out_of_the_chart_but_can_be_picked() {
    browse -n 3-6 "$DATA/two-years.dump"
    see 1/4
    enter ':summary MQMD.Priority'
    see '1 earlier not drawn'
    press ] [ Enter
    see '1/1 of 4' 2024
}

test_statistics_are_shown_for_the_group() {
    browse "$DATA/triage.dump"
    see 1/7
    press s t
    enter Message.Length
    see 'Sum of Length' 'Message.Length: 3 values, sum 846,'
}

test_local_time_reaches_the_summary_and_the_filter() {
    export TZ=JST-9
    browse --where "\"Message.DeadTime = '2027-03-01 23'\"" --local-time "$DATA/triage.dump"
    see '1/5 of 7'
    press s
    see '23:02:00 to 23:41:00 local'
    press Z
    see '0 messages'
}
