# What sets some messages apart from others.

# repeat COUNT FILE...: the files, that many times.
repeat() {
    repeat_count=$1
    shift
    for _ in $(seq "$repeat_count"); do cat "$@"; done
}

test_a_planted_cause_comes_first_and_a_random_split_shows_nothing() {
    need python3
    python3 "$ROOT/tests/cli/contrast.py" 4 300 $MQPEEK
}

test_the_counts_are_those_of_the_selector() {
    mqpeek compose --dlh 2053:Q --body '{"items":[{"qty":1},{"qty":900}]}' >large.dump
    mqpeek compose --dlh 2053:Q --body '{"items":[{"qty":700},{"qty":2}]}' >>large.dump
    mqpeek compose --dlh 2035:Q --body '{"items":[{"qty":1},{"qty":2}]}  ' >small.dump
    mqpeek compose --dlh 2035:Q --body '{"items":[{"qty":70},{"qty":8}]} ' >>small.dump
    mqpeek compose --dlh 2035:Q --body '{"items":[{"qty":1},{"qty":900}]}' >odd.dump
    { repeat 15 large.dump small.dump && cat odd.dump; } >in.dump
    run 0 contrast -w 'MQDLH.Reason = 2053' --to jsonl in.dump
    head -n 1 out >first
    has first '"where":"Body.items.qty >= 700","selected":30,"selected_total":30,"others":1,'
}

# Both sides have the numbers 1 to 10. Only the other side has 11, and messages without a number.
test_a_threshold_does_not_stand_in_for_the_presence_of_its_field() {
    for number in $(seq 10); do
        mqpeek compose --dlh 2053:Q --body "{\"n\":$number}" >>these.dump
        mqpeek compose --dlh 2035:Q --body "{\"n\":$number}" >>others.dump
    done
    mqpeek compose --dlh 2035:Q --body '{"n":11}' >>others.dump
    mqpeek compose --dlh 2035:Q --body '{"m":11}' >without.dump
    { repeat 4 these.dump others.dump && repeat 44 without.dump; } >in.dump
    run 0 contrast -w 'MQDLH.Reason = 2053' --to jsonl in.dump
    lacks out 'Body.n <='
    has out 'Body.n'
}

test_the_selection_and_what_restates_it_are_no_findings() {
    mqpeek compose --dlh 2053:Q --mqmd Priority=7 --property Copy=7 --body same >dead.dump
    mqpeek compose --mqmd Priority=1 --property Copy=1 --body same >live.dump
    repeat 30 dead.dump live.dump >in.dump
    run 1 contrast -w 'JMSPriority = 7' in.dump
    has out 'Nothing stands out'
    run 0 contrast -w 'MQDLH.Reason IS NOT NULL' in.dump
    has out "usr.Copy = '7'" 'the same messages: MQMD.Priority'
    for restated in MQDLH Format Length Headers; do
        lacks out $restated
    done
}

test_another_capture_is_compared_without_its_times() {
    mqpeek compose --mqmd PutDate=20261201 --property Region=EU --property Extra=1 >one.dump
    repeat 20 one.dump >today.dump
    mqpeek compose --mqmd PutDate=20261130 --property Region=EU >one.dump
    repeat 25 one.dump >good.dump
    run 0 contrast --against today.dump --to jsonl good.dump
    has out '"where":"usr.Extra IS NULL","selected":25,"selected_total":25,"others":0,'
    lacks out Time
    run 2 contrast --against absent.dump good.dump
    has err absent.dump
    is out ''
}

test_a_missing_side_is_named() {
    run 2 contrast "$DATA/triage.dump"
    has err 'needs two sides'
    run 1 contrast -w 'Message.Index > 0' "$DATA/triage.dump"
    has out 'no other messages'
    run 1 contrast -w 'Regoin = 1' --to jsonl "$DATA/triage.dump"
    has err 'No message is selected' 'Regoin occurs in no message'
    is out ''
}
