# A redacted value is also left out where the message repeats it in another form.

# becomes VALUE BODY WANTED [COMPOSE OPTION...]: the body, once a property with that value is redacted.
becomes() {
    value=$1 body=$2 wanted=$3
    shift 3
    mqpeek compose --property "Secret=$value" --body "$body" "$@" >in.dump
    run 0 export --to jsonl --redact usr.Secret in.dump
    has out "\"text\":\"$wanted\""
}

test_other_punctuation_and_letter_case_are_found_in_any_code_page() {
    for ccsid in 1208 37 273; do
        becomes 4111222233334444 'by 4111 2222-3333.4444!' 'by **** ****-****.****!' --ccsid $ccsid
        becomes 'Ann Smith' 'for ANN    SMITH' 'for ***    *****' --ccsid $ccsid
    done
    printf 'by 4111 2222' | iconv -t UTF-16BE >wide
    mqpeek compose --property Secret=41112222 --body-file wide >in.dump
    mqpeek export --to raw --redact Secret in.dump | tr -d '\000' >out
    has out 'by XXXX XXXX'
    becomes 'DE89 3704 0044' 'iban de8937040044' 'iban ************'
    becomes Müller 'an MÜLLER' 'an *******'
    becomes Иванов 'to ИВАНОВ' 'to ************'
    becomes 0012345678 'no 12345678' 'no ********'
}

test_escapes_are_found() {
    becomes "O'Brien" 'to o&apos;br&#105;en' 'to *&apos;**********'
    becomes ann@example.org 'to ann%40example.org' 'to ***%40*******.***'
    becomes 41112222 'is \u00341112222' 'is *************'
    becomes 41112222 '100%4111 2222' '100%**** ****'
}

test_hex_base64_and_packed_copies_are_found() {
    becomes secret 'ID:736563726574' 'ID:************'
    becomes secret 'ID:a285839985a3' 'ID:************'
    becomes secret 'c2VjcmV0' '********'
    becomes secret 'dTpzZWNyZXQ=' 'dTp*******Q=' # "u:secret"
    printf '\001\043\105\147\211\014' >packed
    mqpeek compose --property Secret=1234567890 --body-file packed >in.dump
    mqpeek export --to raw --redact Secret in.dump | tail -c 6 | od -An -tx1 >out
    has out '00 00 00 00 00 00'
}

test_a_short_value_is_found_as_a_whole_word() {
    becomes 987 'pin 987, order 19876' 'pin ***, order 19876'
    becomes Ann '{"ann":"for ANN","b":"Anna"}' '{\"ann\":\"*******\",\"b\":\"Anna\"}'
    is err ''
    becomes 42 'row 42' 'row 42'
    has err 'too short'
}

test_a_copy_that_shows_only_in_the_code_page_of_the_body_takes_the_body() {
    mqpeek compose --property Secret=Иванов --ccsid 1251 --body 'to ИВАНОВ' >in.dump
    run 0 show --redact usr.Secret in.dump
    lacks out ИВАНОВ
    has err 'left out the whole body'
}

test_the_value_after_a_key_in_text_has_copies_too() {
    mqpeek compose --property Ref=41112222 --property Kept=yes --body 'card=4111 2222 kept=yes' >in.dump
    run 0 export --to csv --columns Ref,Kept --redact Card in.dump
    has out '********,yes'
}

test_the_text_of_an_id_has_copies_too() {
    mqpeek compose --mqmd CorrelId=hex:4F524445522D3737 --body 'for order 77' >in.dump
    run 0 export --to csv --columns Body.Text --redact MQMD.CorrelId in.dump
    has out 'for ***** **'
}

test_a_document_with_such_copies_stays_well_formed() {
    mqpeek compose --property 'Secret=Ann Smith' --body '<a><b>ANN&#32;SMITH</b><c>kept</c></a>' >in.dump
    mqpeek export --to dmpmqmsg --redact usr.Secret in.dump >out.dump
    run 0 export --to body out.dump
    has out '<a><b>XXX&#32;XXXXX</b><c>kept</c></a>'
}
