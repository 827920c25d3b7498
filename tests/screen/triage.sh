. "$ROOT/tests/support/screen.sh"

test_from_a_full_queue_to_the_cause_and_replay_files() {
    browse "$DEMO"
    see 1/24
    press s
    see_line '^> +9 +37.5%.* 2053 Q_FULL'
    see 'maximum depth' '2026-11-30 09:35:59 to 09:49:05 UTC'
    press Enter
    see 'where MQDLH.Reason = ' '1/9 of 24'
    press /
    enter ORD-10004719
    see 'Message 10' '1 found'
    press E
    enter 'dmpmqmsg replay strip-dlh split-by=MQDLH.DestQName'
    see 'wrote 9 messages' 'dmpmqmsg -m QM.HUB -o ORDERS.IN'
    run 0 count --where 'MQDLH.Reason IS NULL' replay
    is out 9
}

test_escape_goes_back_from_a_group_to_the_summary() {
    browse "$DEMO"
    see 1/24
    press s Down Enter
    see '1/6 of 24'
    press Escape
    see '[Summary]' '24 messages'
}

test_the_filter_shows_errors_while_typing_and_keeps_the_last_good_result() {
    browse "$DEMO"
    see 1/24
    press '&'
    type_text "Region = 'US'"
    see '1/4 of 24'
    type_text ' AND Quantity != 1'
    see 'write <>' '1/4 of 24'
    press Enter
    press Escape
    see_line ' 5/24$'
}

test_the_filter_completes_names_and_explains_an_empty_result() {
    browse "$DEMO"
    see 1/24
    press '&'
    type_text 'mqdlh.rea'
    press Tab
    type_text ' = MQRC_NOT_AUTHO'
    press Tab Enter
    see '1/6 of 24'
    press '&' C-u
    enter "Regoin = 'EU'"
    see 'None of the 24 messages' 'Regoin'
}

test_the_command_lines_choices_carry_into_the_browser() {
    browse "-n 2-12 --where 'Quantity > 0' $DEMO"
    see 'only -n 2-12' 'Message 2' ' of 11'
    press Escape
    see_line ' 1/11$'
}

test_search_steps_through_hits_within_and_across_messages() {
    mqpeek compose --ccsid 37 --pair City=ZÜRICH --body 'to Zürich' >hits.dump
    mqpeek compose --body nothing >>hits.dump
    mqpeek compose --body-ccsid 1200 --body 'from zürich' >>hits.dump
    browse hits.dump
    see 1/3
    press /
    enter zürich
    see_line '^> +City +ZÜRICH'
    press n
    see '[Body]' 1/3
    press n
    see 3/3 '2 found'
    press n
    see 1/3 'Continued from the top'
    press N
    see 3/3
    press /
    enter Zurich
    see "'Zurich' is in no message"
}

test_a_search_for_bytes_shows_them() {
    browse "$DEMO"
    see 1/24
    press X
    enter 'E9 DC 99'
    see '[Bytes]' 'data offset 375'
}

test_one_key_each_filters_groups_or_adds_a_column_by_the_field() {
    browse "$DEMO"
    see 1/24
    press Enter Down Enter Down Down Down Down Down a
    see_line '# +MQDLH.DestQMgrName'
    press Enter S
    see_line '^> +17 .*QM.HUB'
    press q =
    see '1/17 of 24'
}

test_sorting_and_columns_take_any_field() {
    browse "$DEMO"
    see 1/24
    enter ':columns Message.Index,OrderId'
    press o
    enter -OrderId
    see_line '^> +24 +ORD-10004731'
    see 'Message.Index  OrderId'
    press V
    see_no 'Message.Index  OrderId'
}

test_marks_choose_what_is_exported_and_replacing_needs_a_yes() {
    browse "$DEMO"
    see 1/24
    press Space Down Down m
    see '4 marked'
    press E
    enter 'jsonl out.jsonl'
    see 'wrote 4 messages'
    press u E C-u
    enter 'current jsonl out.jsonl'
    see 'Replace it?'
    enter n
    see 'Nothing was written'
    [ "$(wc -l <out.jsonl)" -eq 4 ]
    enter ':export current jsonl out.jsonl'
    see 'Replace it?'
    enter y
    see 'wrote 1 message'
    has out.jsonl '"index":4,'
}

test_an_export_never_replaces_its_input() {
    cp "$DEMO" dlq.dump
    browse dlq.dump
    see 1/24
    press '*'
    see '24 marked'
    enter ':export jsonl dlq.dump force'
    see 'The export failed' 'input'
    cmp "$DEMO" dlq.dump
}

test_a_diff_folds_ids_and_times_away() {
    browse "$DEMO"
    see 1/24
    enter :5
    press Space d
    see '- message 5, + message 6' 'ORD-10004714' 'ORD-10004715'
    lacks screen MsgId
    press a
    see MsgId
}

test_a_search_on_the_command_line_is_ready_to_step_through() {
    browse "--grep BILLING $DEMO"
    see '6 found' ' 1/6'
    press n
    see_line '^> +DestQName .*BILLING.REQUEST'
}

test_a_regular_expression_that_gives_up_says_so() {
    mqpeek compose --body "$(printf '%060d!1' 0)" -o zeros.dump
    browse zeros.dump
    see 1/1
    press '|'
    enter '^(0+0+)+1'
    see 'took too much work, first on message 1'
}

test_a_replay_file_is_in_file_order_however_the_list_is_sorted() {
    browse "$DEMO"
    see 1/24
    enter 'o-Message.Index'
    see_line '^> +24 '
    enter 'Edmpmqmsg replay.dump'
    see 'wrote 24 messages'
    run 0 list --columns OrderId -n 1 replay.dump
    has out ORD-10004711
}

test_up_brings_back_an_export_that_was_refused() {
    browse "$DEMO"
    see 1/24
    enter 'Ecsv out.csv colums=OrderId'
    see "'colums=OrderId' is not an option"
    press E Up
    see 'Export: listed csv out.csv colums=OrderId'
}

test_a_sort_by_a_name_that_no_message_has_says_so() {
    browse "$DEMO"
    see 1/24
    enter oOrderID
    see_line '^ ! .*OrderID'
}

test_the_summary_counts_reasons_and_keeps_its_headings() {
    browse "$DEMO"
    see 1/24
    press s
    see '24 messages, 5 reasons' '(no MQDLH)' '─ Dead letters ─'
    press End Up Up
    see_line 'Count .*DestQName'
    enter /ORD-10004719
    see 'Message 10'
}

test_a_name_that_no_message_has_is_reported_with_the_likely_one() {
    browse "$DEMO"
    see 1/24
    enter ':columns Reason,OrderId'
    see 'the property Reason occurs in no message; did you mean MQDLH.Reason?'
}

test_other_columns_skip_what_does_not_apply_and_come_back_to_ones_own() {
    browse "$DEMO"
    see 1/24
    press V
    see 'columns events'
    enter ':columns Message.Index,OrderId'
    press V V V V V V
    see 'columns origins'
    press V
    see 'Index  OrderId'
}

test_a_network_captures_list_keeps_the_reason() {
    need_libpcap
    browse "$DATA/orders.pcap"
    see Result '2053 Q_FULL'
}

test_explaining_a_problem_repeats_it_in_full() {
    browse "$DEMO"
    see '2 damaged'
    press p
    see 19/24
    press e
    see '[Explain]' 'a quote is never closed' 'could fail on this'
}

test_the_count_of_found_messages_is_of_those_listed() {
    browse "$DEMO"
    see 1/24
    enter /ORD-10004711
    see ' 1 found'
    enter '&MQDLH.Reason = 2035'
    see_no ' 1 found'
    see '/6 of 24'
    lacks screen found
    press '*'
    see 'finds none of the listed'
    enter :q
    see_sane_terminal
}

test_a_sort_that_cannot_spool_says_so_and_leaves_the_file_order() {
    awk 'BEGIN { for (i = 20; i > 0; i--) {
        printf "A CCS 1208\nA FMT MQSTR\nS \"%02d", i
        for (k = 0; k < 100000; k++) printf "0123456789"
        printf "\"\n\n" } }' >large.dump
    open_shell
    enter 'TMPDIR=/nonexistent mqpeek large.dump'
    see 1/20
    enter oBody.Text
    see 'the list cannot be sorted: cannot make a spool file'
    see_line '^>[ ~]+1 '
    lacks screen 'by Body.Text'
}

test_the_rows_of_large_messages_are_filled_in_with_threads_or_without() {
    awk 'BEGIN { for (i = 1; i <= 3; i++) {
        printf "A CCS 1208\nA FMT MQSTR\nS \"large %d ", i
        for (k = 0; k < 250000; k++) printf "0123456789"
        printf "\"\n\n" } }' >large.dump
    open_shell 132 27
    for threads in 1 2; do
        enter "mqpeek --threads $threads large.dump"
        see_line '^>[ ~]+1 .* 2500008 .*large 1 0123'
        see_line '^[ ~]+3 .* 2500008 .*large 3 0123'
        enter ':columns Message.Index,MQMD.Format'
        see_line '^[ ~]+3 +MQSTR'
        see 'Message 1'
        press Q
        see_no 'Message 1'
    done
}

test_work_that_lasts_says_how_to_cancel_it_and_that_it_was() {
    browse_a_silent_pipe
    cat "$DEMO" >&3
    see 1/24
    enter oOrderId
    see sorting 'Esc cancel'
    press Escape
    see 'The sort is cancelled.'
    enter "&Region = 'EMEA'"
    see filtering 'Esc cancel'
    press Escape
    see 'The filter is cancelled.'
    enter /ORD-10004711
    see '1 found'
    press Escape
    see 'The search is cancelled.'
}

test_a_filter_that_gives_up_says_so() {
    mqpeek compose --body "[$(seq -s, 200 | sed 's/[0-9][0-9]*/{"a":&}/g')]" -o items.dump
    browse items.dump
    see 1/1
    enter ':filter Body.a + Body.a + Body.a < 0'
    see 'too many combinations'
}
