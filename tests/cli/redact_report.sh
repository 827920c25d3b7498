# What the closing report says about a redaction.

test_the_bodies_that_were_left_out_are_counted() {
    for body in 'Card=41112222' '{"Card":"41112222"}' 'Card=41112222' other ''; do
        mqpeek compose --dlh 2053:Q --body "$body"
    done >in.dump
    for format in jsonl 'dmpmqmsg --strip-dlh'; do
        mqpeek export --to $format --redact Card in.dump 2>err | cat >out
        has err 'left out the whole body of 2 messages'
        lacks err 'six characters'
    done
    run 0 export --to jsonl --redact Card --unique Body.Text in.dump
    has err 'left out the whole body of 1 message'
    run 0 export --to jsonl --headers-only in.dump
    has err 'left out the whole body of 4 messages'
}

test_a_value_that_is_too_short_to_search_for_is_reported() {
    mqpeek compose --property Two=42 --property Six=123456 --property None= >in.dump
    run 0 export --to jsonl --redact Two in.dump
    has err 'too short'
    run 0 export --to jsonl --redact Six,None in.dump
    is err ''
}

test_a_dump_says_why_a_joined_message_lost_its_body() {
    run 0 export --to dmpmqmsg --join -n 2 --redact card "$DATA/segments.dump"
    has err 'left out the whole body of 3 messages' '3 of them are segments' 'even with --join'
    run 0 export --to jsonl --join -n 2 --redact card "$DATA/segments.dump"
    lacks err 'left out'
}

test_messages_that_lack_a_name_are_counted() {
    {
        mqpeek compose --property OrderId=ORD-1001 --property Customer=Miller --body '{"id":"ORD-1001"}'
        mqpeek compose --property Customer=Miller --body '{"id":"ORD-1002"}'
    } >in.dump
    run 0 export --to jsonl --redact Customer,OrderId in.dump
    has err '1 message lacks a redacted field (OrderId)'
    run 0 export --to jsonl --redact Customer,id in.dump
    is err ''
    run 0 export --to jsonl --headers-only in.dump
    has err 'headers and properties are kept'
}
