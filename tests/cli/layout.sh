# Bodies read through RPG and COBOL layouts.

DEMO=$ROOT/docs/demo

# Writes cobol.dump: the record of every_usage.cob, compiled with these options, in one message.
write_cobol_record() {
    need cobc
    cobc -x -o writer -I "$DATA" -fbinary-size=2-4-8 -fbinary-byteorder=native "$@" \
        "$DATA/every_usage.cob"
    case $(printf '\001\000' | od -An -tx2) in
    *0001) encoding=546 ;;
    *) encoding=273 ;;
    esac
    {
        printf 'A VER 2\nA ENC %s\nA CCS 819\nA FMT         \n' "$encoding"
        ./writer | od -An -v -tx1 | tr -d ' ' | sed 's/^/X /'
    } >cobol.dump
}

has_cobol_values() {
    run 0 export --to jsonl --layout "$DATA/every_usage.cpy" cobol.dump
    has out '"fields":{"TXT":"AB C","UNSIGNED-N":"42","OVER-T":"-123.45","OVER-L":"-678",' \
        '"SEP-T":"-9","SEP-L":"10","SCALED":"45000","EDITED":"$1,234.50CR",' \
        '"PACKED-N":"-123456789012345678901234567.8901","BIN-2":-12,"BIN-4":"12345.67",' \
        '"BIN-8":-999999999999999999,"ODD":"XY","ON-WORD":123456789,"NATIVE-N":-2,' \
        '"SHORT-F":1.5,"LONG-F":-1024.25,"DAY-N":"20261130","DAY-PARTS":{"YYYY":"2026"},' \
        '"HOW-MANY":"2","ROW":[{"AMOUNT":"7"},{"AMOUNT":"-8"}]}' '"problems":[]'
}

test_a_cobol_programs_record_has_the_values_it_was_given() {
    write_cobol_record
    has_cobol_values
}

test_a_cobol_programs_record_with_mainframe_overpunches() {
    write_cobol_record -fsign=EBCDIC
    has_cobol_values
}

test_the_demos_two_layouts_agree() {
    run 0 export --to jsonl --layout "$DEMO/order.rpgle" "$DEMO/records.dump"
    has out '"fields":{"ORDERNO":"104233","CUSTOMER":"HARBOUR SUPPLIES","ORDERED":"2026-11-30",' \
        '{"SKU":"REBATE","QTY":1,"PRICE":"-20.00"}'
    sed 's/"problems".*//' out >rpg
    run 0 export --to jsonl --layout "$DEMO/order.cpy" "$DEMO/records.dump"
    sed 's/"problems".*//' out | cmp - rpg
}

test_check_finds_the_decimal_data_error() {
    run 1 check --layout "$DEMO/order.rpgle" "$DEMO/records.dump"
    has out 'message 2, offset 73' "ITEM(2).PRICE, packed(7:2), holds X'40404040'"
}

test_decimal_fields_filter_by_value() {
    run 0 count --layout "$DEMO/order.cpy" -w 'Body.total > 99 AND Body.ITEM(2).PRICE < 0' \
        "$DEMO/records.dump"
    is out 1
}

test_a_bad_layout_is_refused_with_its_line() {
    printf '01 R.\n05 A COMP-X.\n' >bad.cpy
    run 2 list --layout bad.cpy "$DEMO/records.dump"
    has err 'bad.cpy:2: USAGE COMP-X is not supported'
}

test_bad_digits_never_pass_for_an_empty_field() {
    printf '       01 R.\n          05 AMOUNT PIC S9(3) COMP-3.\n          05 NAME PIC X(12).\n' >r.cpy
    printf 'A VER 2\nA CCS 819\nA FMT         \nX 1A3C414243444546474849404142\n' >r.dump
    run 0 list --layout r.cpy r.dump
    has out '1!'
    for command in 'list --columns' 'summary --by' 'export --to csv --columns'; do
        run 0 $command Body.AMOUNT --layout r.cpy r.dump
        has err '1 message is damaged'
    done
}

test_source_that_a_mailer_has_quoted_reads_the_same() {
    for source in order.rpgle order.cpy; do
        mqpeek show --layout "$DEMO/$source" "$DEMO/records.dump" >clean
        for quote in '> ' '> > ' '>> '; do
            sed "s/^/$quote/; s/ *\$//" "$DEMO/$source" >$source
            run 0 show --layout $source "$DEMO/records.dump"
            cmp clean out
        done
    done
}

test_a_subscript_counts_the_group_that_it_follows_where_names_repeat() {
    printf '%s\n' '01 ITEM.' '05 SKU PIC X.' '05 ITEM OCCURS 2.' '10 SKU PIC X.' >r.cpy
    mqpeek compose --body abcdef >r.dump
    for pair in 'ITEM.ITEM(2).SKU=c' 'ITEM(2).SKU=d' 'ITEM(2).ITEM(1).SKU=e'; do
        run 0 count --layout r.cpy --where "Body.${pair%=*} = '${pair#*=}'" r.dump
    done
}

test_a_group_with_its_records_name_does_not_hide_its_fields() {
    echo 'dcl-ds r qualified; x char(1); dcl-ds r; x char(1); end-ds; end-ds;' >r.rpgle
    mqpeek compose --body AB >one && mqpeek compose --body AC >>one
    run 1 diff --layout r.rpgle -n 1,2 one
    has out Body.r.r.x
    run 0 count --layout r.rpgle --where "Body.r.r.x = 'B' AND Body.x = 'A'" one
    is out 1
}
