# Without any option, no result is silently wrong or reassures falsely.

test_a_value_in_xml_is_read_back_whatever_encoding_a_parser_assumes() {
    mqpeek compose --body '<?xml version="1.0" encoding="ISO-8859-1"?><a>1</a>' >in.dump
    run 0 export --to body --set Body.a=Köln in.dump
    has out '<a>K&#246;ln</a>'
    mqpeek compose --body "<?xml version='1.0' encoding='utf-8'?><a>1</a>" >in.dump
    run 0 export --to body --set "Body.a=$(printf 'ö\302\205]]>')" in.dump
    has out '<a>ö&#133;]]&gt;</a>'
    for bytes in '\001' '\377' '\357\277\276'; do
        run 2 export --to body --set "Body.a=$(printf "$bytes")" in.dump
        is out ''
    done
}

test_check_does_not_pass_a_dump_that_was_cut() {
    mqpeek compose --body 'some text' | sed '$d' >in.dump
    run 1 check in.dump
    is err 'mqpeek: 1 message checked: 1 inexact'
}

test_check_does_not_pass_a_file_that_is_no_capture() {
    echo '01 R. 05 CARD PIC X(12).' >r.cpy
    run 1 check r.cpy
    has out 'may be no message'
    is err 'mqpeek: 1 message checked: 1 not recognised'
    run 0 check --input bare r.cpy
}

test_only_the_start_of_a_dump_can_lack_its_first_lines() {
    printf 'A FMT MQSTR\nX 41\n\nA FMT MQSTR\nX 42\n\n' >in.dump
    run 2 export --to dmpmqmsg -n 1 in.dump
    run 0 export --to dmpmqmsg -n 2 in.dump
    printf 'X 20202020202020202020202020202020\nA PAT 6\nX 41\n\n' >in.dump # cut inside "A AIX 2020"
    run 2 export --to dmpmqmsg -n 2 in.dump
}

test_text_lines_under_an_ebcdic_label_need_proof_of_their_coding() {
    mqpeek compose --ccsid 37 --body HELLO | grep -v 'A A[IO]X' | sed 's/^X .*/S "HELLO"/' >in.dump
    run 2 export --to dmpmqmsg in.dump
    has err 'may have been translated'
}

test_a_header_that_repeats_is_reported() {
    mqpeek compose --dlh 2053:FIRST --body x >one.dump
    mqpeek export --to raw one.dump >inner
    mqpeek compose --dlh 2085:SECOND --format MQDEAD --body-file inner >in.dump
    run 0 list --columns MQDLH.Reason in.dump
    has err 'all the values of MQDLH.Reason; it has the first'
    run 0 export --to csv --columns MQDLH.Reason in.dump
    has err 'all the values of MQDLH.Reason; it has the first'
    run 0 list --columns MQDLH.Reason one.dump
    is err ''
}

test_a_key_that_repeats_drops_no_message_and_is_reported() {
    for last in B C B; do mqpeek compose --body '{"sku":["A","'$last'"]}'; done >in.dump
    run 0 export --to body --unique Body.sku in.dump
    is out '{"sku":["A","B"]}{"sku":["A","C"]}'
    for command in 'summary --by' 'list --sort' 'export --to jsonl -o parts --split-by'; do
        run 0 $command Body.sku in.dump
        has err 'several values of Body.sku; only the first was used'
    done
}

test_local_time_reaches_csv_but_no_stored_format() {
    mqpeek compose --mqmd PutDate=20261130 --mqmd PutTime=02355902 >in.dump
    export TZ=EST5
    run 0 export --to csv --columns Message.Time --local-time in.dump
    has out '2026-11-29T21:35:59.02-05:00'
    for format in jsonl dmpmqmsg; do
        run 0 export --to $format --local-time in.dump
        mqpeek export --to $format in.dump | cmp - out
    done
}

test_two_long_lists_are_compared_without_trying_every_pair() {
    awk 'BEGIN { for (name = 0; name < 2; name++) { printf "%s\"n%d\":[", name ? "," : "{", name
        for (i = 0; i < 50000; i++) printf "%d,", 2 * i + name; printf "7.50]" } print "}" }' >long
    sed 's/7.50]}/7.25]}/' long >apart
    run 0 count -w 'Body.n0 = Body.n1' long apart
    is out 1
}

test_two_lists_compare_as_their_pairs_do() {
    awk 'BEGIN { srand(1); n = split("1 1.0 9 10 -2 \"9\" \"1a\" \"b\" \"TRUE\" true null", v)
        for (i = 0; i < 300; i++) { printf "N\nT {"
            for (k = 0; k < 6; k++) printf "\"%s\":%s,", k < 3 ? "a" : "b", v[1 + int(rand() * n)]
            print "\"z\":0}\n" } }' >in.dump
    for sign in '=' '<>' '<' '>='; do
        mqpeek list --columns Message.Index -w "Body.a $sign Body.b" in.dump >lists
        mqpeek list --columns Message.Index \
            -w "Body.a $sign Body.b(1) OR Body.a $sign Body.b(2) OR Body.a $sign Body.b(3)" in.dump | cmp - lists
    done
}

test_a_summary_counts_incomplete_groups() {
    mqpeek compose --mqmd GroupId=hex:01 --mqmd MsgFlags=24 --mqmd MsgSeqNumber=2 >in.dump
    run 0 summary in.dump
    has err '1 incomplete group'
    mqpeek compose --mqmd GroupId=hex:01 --mqmd MsgFlags=8 >>in.dump
    run 0 summary in.dump
    is err ''
}

test_a_step_of_a_lesson_is_no_file_name() {
    run 0 tutorial --list 11.3
    run 2 tutorial --list 11.99
    has err 'there is no step 11.99'
}

test_a_load_of_many_messages_commits_once() {
    mqpeek compose --dlh 2053:Q:QM >one.dump
    for i in $(seq 201); do cat one.dump; done >in.dump
    run 0 export --to dmpmqmsg --strip-dlh -o all.dump in.dump
    has err '-f all.dump -t -1'
    run 0 export --to dmpmqmsg --strip-dlh -n 1-200 -o some.dump in.dump
    lacks err '-t -1'
}

test_a_replay_reports_damage_that_only_a_full_decoding_shows() {
    mqpeek compose --dlh 2053:Q:QM --ccsid 819 --format MQSTR --body-hex C8859393964040A6969993844B >in.dump
    run 0 export --to dmpmqmsg --strip-dlh -o out.dump in.dump
    has err '1 message is damaged'
}

test_a_dump_names_a_put_that_failed() {
    need_libpcap
    run 0 export --to dmpmqmsg -o out.dump "$DATA/orders.pcap"
    has err 'the call failed on the network, so its sender may have tried again: message 2'
}

test_passwords_are_masked_after_any_command_and_still_compared() {
    for password in hunter22 hunter33; do
        mqpeek compose --body "$(printf "DISPLAY QMGR\nALTER CHANNEL(A) PASSWORD('$password')")"
    done >in.dump
    run 0 show in.dump
    lacks out hunter
    run 1 diff in.dump
    has err 'passwords differ'
}

test_a_search_finds_the_escaped_name_of_a_jms_entry() {
    mqpeek compose --property mcd.Msd=jms_map --body '<map><elt name="R&amp;D">1</elt></map>' >in.dump
    run 0 count --grep 'R&D' in.dump
    is out 1
}

test_a_search_finds_a_json_key_that_has_escapes() {
    for value in 1 '"x"' '{}' '[]'; do
        mqpeek compose --body '{"a":{"Gr\u00f6\u00dfe":'"$value}}"
    done >in.dump
    run 0 count --grep Größe in.dump
    is out 4
}

test_every_kind_of_paste_says_how_it_was_read() {
    mqpeek compose --pair A=1 --body text | mqpeek export --to raw >message
    od -Ax -tx1 message >rows
    od -An -tx1 -v message | tr -d ' \n' >digits
    base64 <message >letters
    for paste in rows digits letters; do
        run 0 count $paste
        has err 'read as' '--input bare'
    done
    run 0 count --input hex rows digits
    is err ''
}

test_a_time_in_a_body_or_property_has_periods() {
    for time in 2026-11-30T09:35:59.123Z 2026-11-30T10:59:00+01:00 2026-11-30-09.00.00.000000 \
        20261130-09:01:02 1796031359000 '2026-11-30 10:00' soon 2026-11-30; do
        mqpeek compose --property "At=$time" --body '{"at":"'"$time"'"}'
    done >in.dump
    for field in Body.at At; do
        run 0 summary --to csv --by $field:hour in.dump
        has out '2026-11-30T09:00:00.00Z,5,' '2026-11-30T10:00:00.00Z,1,' '(not a time),2,'
    done
    export TZ=EST5
    run 0 summary --local-time --to csv --by At:hour in.dump
    has out '2026-11-30T04:00:00.00-05:00,3,' '2026-11-30T09:00:00.00-05:00,2,'
    run 0 summary --by Body.at:day in.dump
    has out '(not a time)'
}

test_local_time_reaches_the_page() {
    mqpeek compose --mqmd PutDate=20261130 --mqmd PutTime=02355902 >in.dump
    export TZ=EST5
    run 0 show --local-time in.dump
    has out 02355902 '2026-11-29T21:35:59.02-05:00'
}

test_a_filter_says_if_damage_hid_the_fields_of_a_body() {
    for body in '{"b":2}' '{"a":1,"c":x,"b":2}' '<r><a>1</a><c></r><b>2</b>'; do
        mqpeek compose --body "$body"
    done >in.dump
    run 0 count -w 'Body.b = 2' in.dump
    is out 1
    has err 'the body of message 2, and perhaps others, is cut or malformed'
    run 0 count -n 2 -w 'Body.a = 1' in.dump # found before the damage
    is err ''
    run 0 check in.dump
    has out 'message 2, offset 7: advice: the JSON body has no fields from here on' \
        'message 3, offset 11: advice: the XML body'
    lacks out 'message 1'
}

test_a_search_says_if_it_tested_segments_alone() {
    run 1 count --regex '.{100}' "$DATA/segments.dump"
    has err 'each was tested alone; --join joins them'
    run 1 count -w 'MQMD.Priority = 77' "$DATA/segments.dump"
    lacks err 'tested alone'
}

test_a_match_says_if_its_key_repeats() {
    mqpeek compose --body '{"items":[{"sku":"A"},{"sku":"B"}]}' >in.dump
    run 0 match --on Body.sku in.dump in.dump
    has err 'several values of Body.sku; only the first was used'
    run 0 match --on 'Body.items(2).sku' in.dump in.dump
    lacks err 'several values'
}

test_a_search_says_if_it_could_not_convert_a_text() {
    mqpeek compose --body 'Köln' | sed 's/^A CCS .*/A CCS 4711/' >in.dump
    run 1 count --grep Zürich in.dump
    has err 'the text of message 1, and perhaps others, is in a CCSID that cannot be converted'
    run 1 count --ccsid 1208 --grep Zürich in.dump
    lacks err 'cannot be converted'
}

test_a_number_past_the_end_is_named() {
    run 1 show -n 358,400 "$ROOT/docs/demo/demo.dump"
    is err 'mqpeek: there is no message 358; the input has 24'
}
