# mqpeek check, and how headers and bodies reach the other commands.

test_check_gives_file_message_offset_rule_and_reason() {
    cp "$DATA/faults.dump" .
    run 1 check faults.dump
    has out 'faults.dump: message 1, offset 37: error: ' '[rfh-quote, 2335 MQRC_RFH_STRING_ERROR]' \
        'message 2, offset 0: error: EBCDIC text labelled CCSID 819; try --ccsid 37 [body-label]' \
        'message 3, offset 8: advice: the MQRFH has StrucLength (RFLEN) 39'
    lacks out 'message 4'
    is err 'mqpeek: 4 messages checked: 2 problems in 2 messages, 1 piece of advice'
}

test_check_says_that_numbers_run_across_files() {
    run 1 check "$ROOT/docs/demo/demo.dump" "$DATA/faults.dump"
    has out 'faults.dump: message 25, offset 37'
    has err 'numbered across all the files'
}

test_advice_is_no_problem() {
    run 0 check -n 3 "$DATA/faults.dump"
    has out '[length-alignment]'
    run 0 check -n 3 --no-advice "$DATA/faults.dump"
    is out ''
    run 0 export --to jsonl -n 3 "$DATA/faults.dump"
    has out '"problems":[]'
}

test_sound_messages_print_nothing() {
    run 0 check "$DATA/bodies.dump"
    is out ''
    is err 'mqpeek: 7 messages checked: no problems'
}

test_an_inexact_message_is_named() {
    printf 'A VER 2\nA CCS 819\nA FMT MQSTR\nT one\nT two\n\n' >lossy.dump
    run 1 check lossy.dump
    has out 'lossy.dump: message 1: inexact: '
}

test_an_unreadable_file_outranks_problems() {
    run 2 check "$DATA/faults.dump" absent.dump
    has out 'rfh-quote'
    has err 'absent.dump'
}

test_findings_are_safe_to_show() {
    printf 'A CCS 819\nA ENC 273\nA FMT MQHRF\nX %s%s\n\n' \
        524648200000000100000024000001110000033320202020202020200000 00001B5B324A >escape.dump
    run 1 check escape.dump
    has out "'\\x1B[2J' has no value"
}

test_the_offered_ccsid_reads_the_body() {
    run 0 show -n 2 --ccsid 37 "$DATA/faults.dump"
    has out 'ORDER 17 SHIPPED'
    lacks out 'Problem'
}

test_an_authenticator_is_in_no_view_search_or_json() {
    run 0 show "$DATA/bodies.dump"
    lacks out S3CRET
    run 0 export --to jsonl "$DATA/bodies.dump"
    lacks out S3CRET
    run 1 count -g S3CRET "$DATA/bodies.dump"
    run 1 count -x E2F3C3D9C5E3 "$DATA/bodies.dump"
    run 0 count -g S3CRET --show-secrets "$DATA/bodies.dump"
    is out 2
}

test_a_raw_export_keeps_the_authenticator() {
    mqpeek export --to raw -n 6 "$DATA/bodies.dump" >raw
    run 0 show --show-secrets raw
    has out S3CRET99
}

test_pcf_reaches_json_and_search() {
    run 0 export --to jsonl -g ORDERS.IN "$DATA/bodies.dump"
    has out '"reason":"MQRC_Q_FULL"' '"name":"MQCA_BASE_OBJECT_NAME","type":"string","value":"ORDERS.IN"'
}
