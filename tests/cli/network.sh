CAPTURE=$DATA/orders.pcap

test_the_manuals_examples_print_what_it_says() {
    need python3
    need_libpcap
    python3 "$ROOT/tests/support/examples.py" "$ROOT/docs/network.md"
}

test_capture_gives_its_messages_and_reports_its_hole() {
    need_libpcap
    run 0 count "$CAPTURE"
    is out 3
    has err 'orders.pcap: 1 hole in MQ traffic'
}

test_failed_put_shows_its_reason() {
    need_libpcap
    run 0 show -n 2 "$CAPTURE"
    has out 'MQPUT ORDERS.IN' MQRC_Q_FULL APP.SVRCONN 192.0.2.10:50312 'order 1003'
}

test_pipe_and_gzip_are_read_like_a_file() {
    need_libpcap
    need gzip
    run 0 export --to jsonl - <"$CAPTURE"
    has out 'order 1001 accepted'
    cat "$CAPTURE" | mqpeek export --to jsonl - | cmp - out
    gzip <"$CAPTURE" | mqpeek export --to jsonl - | cmp - out
}

test_cut_gzip_is_a_failure() {
    need_libpcap
    need gzip
    gzip <"$CAPTURE" >whole.gz
    dd if=whole.gz of=cut.gz bs=1 count=$(($(wc -c <whole.gz) - 20)) 2>/dev/null
    run 2 count cut.gz
    has err gzip
}

test_login_is_never_shown() {
    need_libpcap
    run 0 show --show-secrets "$CAPTURE"
    has out 'order 1001'
    lacks out sesame
    lacks out login-name
}

test_a_summary_groups_by_call_queue_and_reason() {
    need_libpcap
    run 0 summary --to csv "$DATA/orders.pcap"
    has out 'Wire.Call,Wire.Queue,Wire.Reason'
    run 0 summary "$DATA/orders.pcap"
    has out 'On the network'
    lacks out 'Other messages'
}

test_the_default_columns_of_csv_say_which_put_failed() {
    need_libpcap
    run 0 export --to csv --where 'Wire.Reason <> 0' "$CAPTURE"
    has out ',Wire.Call,Wire.Queue,Wire.Reason' ',2053'
    run 0 export --to csv "$ROOT/docs/demo/demo.dump"
    lacks out Wire.
}
