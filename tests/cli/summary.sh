test_dead_letters_and_others_each_have_their_fields() {
    cat "$DATA/triage.dump" | run 0 summary
    has out '7 messages' 'Dead letters: 5 in 3 groups' 'Other messages: 2 in 1 group' \
        '3  ORDERS.IN   QM.HUB        shop' '14:02:00  14:03:00' \
        'Cause: ' 'Next: ' 'When dead-lettered, in steps of 1 minute'
}

test_a_reason_names_its_queues_whatever_put_the_messages() {
    for letter in 2053:A:one 2053:B:one 2053:B:two 2085:A:one; do
        mqpeek compose --dlh "${letter%:*}:QM1" --mqmd "PutApplName=${letter##*:}"
    done >in.dump
    run 0 summary in.dump
    has out 'For:   B (2), A (1)' 'For:   A (1)'
    run 0 summary --by MQDLH.Reason in.dump
    lacks out 'For:'
    for name in A B C; do
        mqpeek compose --dlh "2053:$name.QUEUE.WITH.A.NAME.THAT.IS.NOT.SHORT:QM1"
    done | run 0 summary
    has out 'For:   A.QUEUE.WITH.A.NAME.THAT.IS.NOT.SHORT (1) and 2 more'
}

test_queues_of_one_name_are_told_apart_by_their_queue_managers() {
    for letter in 2053:A:QM1 2053:A:QM2 2053:A:QM2 2085:A:QM1 2085:B:QM2 2085:B:QM2; do
        mqpeek compose --dlh "$letter"
    done | run 0 summary
    has out 'For:   A@QM2 (2), A@QM1 (1)' 'For:   B (2), A (1)'
}

test_json_rows_have_each_field_and_the_count() {
    run 0 summary --by MQDLH.Reason --to jsonl "$DATA/triage.dump"
    cut -d, -f1,2 out >starts
    is starts '{"MQDLH.Reason":2053,"count":4
{"MQDLH.Reason":null,"count":2
{"MQDLH.Reason":2035,"count":1'
    has out '"first":"2027-03-01T14:02:00.00Z","last":"2027-03-01T14:41:00.00Z"'
}

test_each_selector_picks_out_its_group() {
    run 0 summary --to jsonl "$DATA/triage.dump"
    sed 's/.*"count":\([0-9]*\).*"where":"\(.*\)"}/\1 \2/' out >groups
    [ "$(wc -l <groups)" -eq 4 ] || fail 'there are not 4 groups'
    while read -r count selector; do
        run 0 count --where "$selector" "$DATA/triage.dump"
        is out "$count"
    done <groups
}

test_csv_has_a_heading_and_no_formulas() {
    run 0 summary --by Body.Text --by MQMD.Priority --to csv -n 7 "$DATA/triage.dump"
    has out 'Body.Text,MQMD.Priority,count,share,bytes,first,last,where' "'=order 4714"
}

test_top_says_what_it_leaves_out() {
    run 0 summary --by MQMD.PutApplName --top 1 "$DATA/triage.dump"
    has out shop '3  in 2 more groups'
    lacks out audit
}

test_strict_keeps_the_default_grouping() {
    run 0 summary --strict "$DATA/triage.dump"
    has out 'Dead letters: 5'
}

test_nothing_selected_is_status_one() {
    run 1 summary --grep Oslo "$DATA/triage.dump"
    is out '0 messages, 0 bytes'
}

test_a_wrong_field_is_refused() {
    run 2 summary --by MQDLH.Reasn "$DATA/triage.dump"
    has err Reasn
    run 2 summary --by '' "$DATA/triage.dump"
    has err 'needs field names'
}

test_a_group_that_is_too_wide_goes_under_a_caption() {
    run 0 summary "$ROOT/docs/demo/demo.dump"
    has out 'Each is under its Reason / DestQName / DestQMgrName'
    sed -n '/^2053 Q_FULL . ORDERS.IN . QM.HUB$/,/^2051/p' out | cut -c 1-15 >groups
    is groups '2053 Q_FULL / O
    5  ORDENTRY
    3  shop-che
    1  C:\depot
2051 PUT_INHIBI'
}
