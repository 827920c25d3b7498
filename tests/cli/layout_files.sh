# Layouts that use other files, several layouts at once, and COBOL dialects.

# message CCSID ENCODING PUT_APPL_TYPE HEX: prints one message of a dump.
message() {
    printf 'A VER 2\nA ENC %s\nA CCS %s\nA PAT %s\nA FMT         \nX %s\n\n' "$2" "$1" "$3" "$4"
}

write_orders() {
    mkdir dds
    cat >dds/ORDPF.PF <<'END'
     A          R ORDREC
     A            ORDNO          3S 0       TEXT('Order number')
     A                                      COLHDG('Ord' 'no')
     A            CARD           4A         ALIAS(CARD_NUMBER)
END
    echo "dcl-ds ord extname('ORDPF') end-ds;" >ord.rpgle
    message 37 273 8 F0F4F2F9F8F7F6 >orders.dump
}

test_dds_fields_are_shown_with_their_text_and_headings() {
    write_orders
    run 0 show --layout dds/ORDPF.PF orders.dump
    has out 'Order number (Ord no); 3S 0'
    run 0 show --layout ord.rpgle --include dds orders.dump
    has out 'Order number (Ord no); zoned(3)'
}

test_an_alias_is_a_second_name_for_filters_and_for_redaction() {
    write_orders
    run 0 count --layout dds/ORDPF.PF -w "Body.card_number = '9876' AND Body.CARD = '9876'" orders.dump
    is out 1
    for name in CARD CARD_NUMBER; do
        run 0 export --to jsonl --layout dds/ORDPF.PF --redact Body.$name orders.dump
        has out '"ORDNO":"42"'
        lacks out 9876
        run 0 export --to csv --columns Body.CARD,Body.CARD_NUMBER --layout dds/ORDPF.PF \
            --redact Body.$name orders.dump
        lacks out 9876
    done
}

test_a_missing_file_is_named() {
    write_orders
    run 2 list --layout ord.rpgle orders.dump
    has err 'ord.rpgle:1: cannot find ORDPF.pf in ./ (--include DIR adds a folder)'
    printf '     DREC              DS\n     D  ID                            7A\n      /COPY PROTOS\n' >r
    run 0 list --layout r orders.dump
    has err 'r:3: /COPY PROTOS: cannot find' 'assuming that it adds no fields'
}

test_an_export_never_replaces_a_file_that_a_layout_read() {
    write_orders
    cp dds/ORDPF.PF before
    run 2 export --to jsonl --layout ord.rpgle --include dds -o dds/ORDPF.PF --force orders.dump
    has err 'is an input'
    cmp before dds/ORDPF.PF
}

write_two_kinds() {
    echo '01 ORD. 05 KIND PIC X. 05 QTY PIC S9(3) COMP-3. 05 REF PIC X.' >ord.cpy
    echo 'dcl-ds pay; kind char(1); qty int(5); ref zoned(1); bank char(2); end-ds;
          dcl-ds other; kind char(1); end-ds;' >pay.rpgle
    { message 819 273 6 4F012C41 && message 819 273 6 500007394142 && message 819 273 6 58; } >in
}

test_each_message_gets_the_first_layout_whose_selector_accepts_it() {
    write_two_kinds
    set -- --layout ord.cpy --when "Body.QTY > 0 AND Body.KIND = 'O'" \
        --layout pay.rpgle --record pay --when 'Body.Length > 3'
    run 0 export --to csv --columns Body.KIND,Body.QTY,Body.BANK,Body.ORD.REF,Body.pay.ref "$@" in
    tr -d '\r' <out >rows
    is rows 'Body.KIND,Body.QTY,Body.BANK,Body.ORD.REF,Body.pay.ref
O,12,,A,
P,7,AB,,9
,,,,'
    run 0 check "$@" in
    run 0 count -w 'Body.QTY < 10' "$@" in
    is out 1
    run 0 export --to jsonl --layout pay.rpgle --record other "$@" in
    has out '"layout":"ORD"' '"layout":"pay"' '"layout":"other","fields":{"kind":"X"}'
    run 2 count -w 'Body.REF = 9' "$@" in
    has err 'Body.REF has different types; write Body.ORD.REF or Body.pay.REF'
    run 1 count -w 'Body.BANC = 9' "$@" in
    has err 'the field Body.BANC occurs in no message; did you mean Body.bank?'
}

test_redacting_the_field_that_chooses_the_layout_still_redacts_the_others() {
    write_two_kinds
    run 0 export --to jsonl -n 2 --redact Body.KIND,Body.BANK --layout ord.cpy \
        --layout pay.rpgle --record pay --when "Body.KIND = 'P'" in
    has out '"qty":7'
    lacks out '"AB"'
}

test_a_field_of_an_unused_layout_is_not_suggested_for_itself() {
    write_two_kinds
    run 2 export --to jsonl --redact Body.QTY --layout ord.cpy --when "Body.KIND = 'Z'" in
    has err 'the field Body.QTY occurs in no message'
    lacks err 'did you mean'
}

test_misplaced_layout_options_are_explained() {
    write_two_kinds
    run 2 list --when 'A = 1' in
    has err 'needs --layout FILE'
    run 2 list --when 'A = 1' --layout ord.cpy --when 'A = 2' --layout ord.cpy in
    has err 'each --layout takes one --when'
    run 2 list --layout ord.cpy --when 'Body.BANK = 1' in
    has err 'the selector for ORD' 'has no field BANK'
    run 0 count --layout pay.rpgle --layout ord.cpy in
    has err '--layout pay.rpgle is not used'
}

test_the_cobol_dialect_is_chosen_said_and_overridden() {
    echo '01 R. 05 N PIC S9(3) COMP.' >r.cpy
    { message 37 273 8 012C && message 500 785 2 012C; } >in
    run 0 export --to jsonl --layout r.cpy in
    has out '"dialect":"ile","fields":{"N":12}' '"dialect":"enterprise","fields":{"N":300}'
    run 0 show --layout r.cpy in
    has out '2 bytes; ILE COBOL' '2 bytes; Enterprise COBOL'
    run 0 count --layout r.cpy --dialect ile -w 'Body.N = 12' in
    is out 2
    run 0 count --layout r.cpy --dialect enterprise -w 'Body.N = 300' in
    is out 2
}
