test_a_composed_dump_has_the_lines_that_the_loader_needs() {
    run 0 compose --body hello --mqmd Priority=7 --queue IN:QM1
    has out '* DMPMQMSG' '* Qmgr  = QM1' '* Queue = IN' 'A PRI 7' 'A FMT MQSTR   ' 'X 68656C6C6F'
    [ "$(grep -c '^A ' out)" -eq 28 ] || fail 'there are not 28 A lines'
}

test_composed_dumps_can_be_joined() {
    mqpeek compose >all.dump
    mqpeek compose --dlh 2053:ORDERS.IN:QM1 --pair 'Topic=a b' --ccsid 37 >>all.dump
    mqpeek compose --property Size:int16=-3 --encoding 546 --body-hex '00 FF' >>all.dump
    run 0 export --to csv --columns MQDLH.DestQName,Topic,Size,Body.Length all.dump
    tr -d '\r' <out | sed 1d >rows
    is rows ',,,0
ORDERS.IN,a b,,0
,,-3,2'
}

test_a_text_file_is_converted_and_a_binary_one_is_not() {
    printf '\357\273\277AB' >text
    printf 'A\000' >bytes
    run 0 compose --ccsid 37 --body-file text
    has out 'X C1C2' 'A FMT MQSTR'
    run 0 compose --ccsid 37 --body-file bytes
    has out 'X 4100' 'A FMT         '
    run 2 compose --body-file text -o text --force
    has err 'is an input'
}

test_raw_has_no_mqmd_and_binary_has_one() {
    run 0 compose --to raw --body hello
    is out hello
    run 0 compose --to binary --body hello --mqmd PutApplName=trainer -o one.bin
    run 0 show one.bin
    has out trainer hello
    run 2 compose --to raw --mqmd Priority=1
    has err 'has no MQMD'
}

test_compose_names_what_is_wrong() {
    run 2 compose --ccsid 37 --pair 'Price=5€'
    has err "'€'" 'CCSID 37'
    is out ''
    run 2 compose --dlh 2053
    has err 'REASON:QUEUE'
    run 2 compose --body a --body-hex 00
    has err 'only one of'
}
