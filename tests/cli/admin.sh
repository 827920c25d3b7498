make_messages() {
    need python3
    python3 "$ROOT/tests/support/admin_messages.py" "$1" >"$1.dump"
}

# Writes `rows`: the output without its heading, with one blank between cells.
squeeze() {
    sed '1d; s/^ *//; s/  */ /g; s/ $//' out >rows
}

# each_selector_picks_out_its_group FILE [OPTION...]
each_selector_picks_out_its_group() {
    run 0 summary --to jsonl "$1"
    sed 's/.*"count":\([0-9]*\).*"where":"\([^"]*\)".*/\1 \2/' out >groups
    while read -r count selector; do
        run 0 count --where "$selector" "$@"
        is out "$count"
    done <groups
}

test_each_kind_of_event_names_its_own_object() {
    make_messages events
    run 0 list events.dump
    squeeze
    is rows '1 2035 NOT_AUTHORIZED OPEN_NOT_AUTHORIZED eve shop BILLING.IN
2 2035 NOT_AUTHORIZED CONN_NOT_AUTHORIZED eve shop QM1
3 2224 Q_DEPTH_HIGH ORDERS.IN
4 2283 CHANNEL_STOPPED CHANNEL_STOPPED_ERROR TO.EAST
5 2413 COMMAND_PCF CLEAR_Q mqm runmqsc OLD.Q'
    each_selector_picks_out_its_group events.dump
}

test_events_are_counted_by_their_reason() {
    run 0 summary --by Admin.Event --to csv "$DATA/events.dump"
    has out 2035,10, 2085,2,
    run 0 count --where 'Admin.Event = MQRC_NOT_AUTHORIZED' "$DATA/events.dump"
    is out 10
}

test_events_and_other_messages_do_not_share_a_selector() {
    cat "$DATA/events.dump" "$DATA/triage.dump" >mixed.dump
    each_selector_picks_out_its_group mixed.dump
}

test_a_change_shows_what_differs_between_its_halves() {
    make_messages changes
    run 0 summary changes.dump
    sed -n '/configuration changes/,$p' out >block
    is block '3 configuration changes
ORDERS.IN, messages 1 and 3
  MQIA_MAX_Q_DEPTH: 5000 -> 10000
TO.EAST, messages 2 and 4
  MQCACH_DESC: (blank) -> east
ORDERS.IN, message 5
  the message from before the change is missing'
    run 0 summary --to jsonl -n 1,3 changes.dump
    has out '"changes":[{"before":1,"after":3,"attributes":{"MQIA_MAX_Q_DEPTH":{"before":"5000","after":"10000"}}}]'
}

test_statistics_have_a_row_for_each_queue_and_channel() {
    make_messages statistics
    mqpeek compose --body other --to dmpmqmsg >>statistics.dump
    run 0 list statistics.dump
    squeeze
    is rows '1 QUIET 3 0 0 7 9
1 BUSY 13 10 1000 7 4
2 QUIET 4 1 100 7 2
2 BUSY 23 20 2000 7 6
3 TO.EAST 6 11728
4 QM1 5
5 shop BUSY 8
6'
    run 0 list --where "Admin.Object = 'BUSY'" statistics.dump
    lacks out QUIET
    run 0 list --columns Admin.Object,Admin.Puts,Admin.MaxDepth -n 1 statistics.dump
    squeeze
    is rows '(2 queues) 16 9'
    run 0 list --each Body.Q_STATISTICS_DATA --columns Admin.Object,Admin.Puts -n 1 statistics.dump
    squeeze
    is rows 'QUIET 3
BUSY 13'
}

test_counts_add_up_over_intervals_but_depths_do_not() {
    make_messages statistics
    run 0 summary statistics.dump
    squeeze
    has out '5 messages with 7 rows'
    has rows '2 BUSY 36 30 3000 14 6' '2 QUIET 7 1 100 14 9' '1 BUSY 8' '1 TO.EAST 6 11728'
    run 0 summary --to csv statistics.dump
    has out where,Admin.Puts,Admin.Gets, ,36,30,,3000,14,,6
    each_selector_picks_out_its_group statistics.dump --each Admin.Item
}

test_grouping_by_object_keeps_the_queues_of_a_message_apart() {
    make_messages statistics
    run 0 summary --by Admin.Object --stats Body.MQIAMO_GETS --to jsonl -n 1,2 statistics.dump
    sed 's/{"Admin.Object":"\([A-Z]*\)".*"sum":\([0-9]*\).*/\1 \2/' out >sums
    is sums 'QUIET 1
BUSY 30'
}

test_a_trace_has_a_row_for_each_call() {
    make_messages trace
    run 0 list --where 'Admin.Call = MQXF_PUT AND Admin.Result <> 0' trace.dump
    squeeze
    is rows '1 2027-03-01 14:02:00 shop 9 PUT A 2053 Q_FULL eve
1 2027-03-01 14:02:00 shop 9 PUT A 2053 Q_FULL eve'
    run 0 summary trace.dump
    has out '2 messages with 6 rows' 'Traced calls: 6 rows in 5 groups'
    each_selector_picks_out_its_group trace.dump --each Admin.Item
}

test_a_cut_message_keeps_the_queues_before_the_damage() {
    make_messages statistics
    mqpeek export -n 1 --to body statistics.dump | head -c 480 >cut.bin
    run 0 list cut.bin
    has out QUIET '1!'
}

test_a_property_in_a_folder_called_admin_keeps_its_name() {
    mqpeek compose --property Admin.Level=high --body x --to dmpmqmsg >one.dump
    run 0 count --where "Admin.Level = 'high'" one.dump
    is out 1
}

test_an_event_among_dead_letters_says_what_it_is() {
    cat "$ROOT/docs/demo/demo.dump" "$DATA/events.dump" >mixed.dump
    run 0 list -n 26 mixed.dump
    squeeze
    has rows '26 event 2035 NOT_AUTHORIZED BILLING.IN'
    run 0 list --where 'Admin.Event = 2035' mixed.dump
    squeeze
    has rows '26 2035 NOT_AUTHORIZED OPEN_NOT_AUTHORIZED jsmith loader BILLING.IN'
}

test_a_list_of_events_still_reports_an_input_that_fails() {
    make_messages events
    run 2 list --where 'Admin.Event = 2035' events.dump missing.dump
    has out NOT_AUTHORIZED
    has err missing.dump
}
