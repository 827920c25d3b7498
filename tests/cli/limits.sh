# The limits of docs/limits.md: up to one all is read; past it that item alone is refused.

# Caps the address space, at 1 GB unless told, in builds that can start so.
confine() {
    case $MQPEEK in
    *' '* | */sanitized/* | */threads/*) ;;
    *) ulimit -v "${1:-1000000}" ;;
    esac
}

# repeated COUNT TEXT
repeated() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}

# nested COUNT OPENING MIDDLE CLOSING
nested() {
    repeated "$1" "$2" && printf '%s' "$3" && repeated "$1" "$4"
}

# in_hex FORMAT: a message of the hex digits on standard input.
in_hex() {
    printf 'A VER 2\nA ENC 273\nA CCS 819\nA FMT %s\n' "$1"
    fold -w 64 | sed 's/^/X /'
    printf '\n\n'
}

# checked STATUS: checks the message on standard input, and sees that the one after it is read.
checked() {
    { cat && mqpeek compose --body 'the next one'; } >in.dump
    confine
    run 0 show --threads 2 in.dump
    has out 'the next one'
    mv out shown
    run "$1" check --threads 2 --no-advice in.dump
}

# chain COUNT: that many MQRFHs without pairs.
chain() {
    start=5246482000000001000000200000011100000333
    { repeated $(($1 - 1)) ${start}4D5148524620202000000000 &&
        printf ${start}4D5153545220202000000000; } | in_hex MQHRF
}

test_a_chain_of_1000_headers() {
    chain 1000 | checked 0
    chain 1001 | checked 1
    has out 'more than 1000 headers are chained'
}

# folder DEPTH: elements that deep, the folder's own counted.
folder() {
    mqpeek compose --folder "<usr>$(nested $(($1 - 1)) '<a>' 1 '</a>')</usr>"
}

test_a_folder_100_deep() {
    folder 100 | checked 0
    for depth in 101 10000; do
        folder $depth | checked 1
        has out 'is nested too deeply'
    done
}

# groups COUNT: an event whose one integer is inside that many MQCFGRs.
groups() {
    { printf '%08X' 7 36 3 45 1 1 0 0 1 && repeated "$1" 000000140000001000001F4100000001 &&
        printf '%08X' 3 16 3 7; } | in_hex MQEVENT
}

test_pcf_groups_32_deep() {
    groups 32 | checked 0
    for depth in 33 10000; do
        groups $depth | checked 1
        has out 'PCF groups are nested more than 32 deep'
    done
}

# deep_body OPENING MIDDLE CLOSING: indentation stops at 32 levels, and nothing is lost.
deep_body() {
    nested 20000 "$@" >body
    mqpeek compose --body-file body | checked 0
    ! grep -q '^ \{67\}' shown || fail 'it is indented past 32 levels'
    grep -q '^ \{66\}' shown || fail 'it is not indented to 32 levels'
    tr -d ' \n' <shown >packed
    has packed "$1$1$2$3$3"
}

test_xml_of_any_depth() {
    deep_body '<a>' core '</a>'
}

test_json_of_any_depth() {
    deep_body '[' '"core"' ']'
}

test_a_selector_200_deep() {
    mqpeek compose --property a:i4=1 >in.dump
    run 0 count --where "$(nested 200 '(' a=1 ')')" in.dump
    for selector in "$(nested 201 '(' a=1 ')')" "$(nested 2000 'NOT ' a=1 '')" \
        "$(nested 5000 '- ' a=1 '')"; do
        run 2 count --where "$selector" in.dump
        has err 2459 'nests more than 200 deep'
    done
}

test_a_selector_of_10240_bytes() {
    mqpeek compose --property a:i4=5119 >in.dump
    run 0 count --where "a =$(nested 5118 1+ 1 '')" in.dump
    is out 1
    run 2 count --where "a = $(nested 5118 1+ 1 '')" in.dump
    has err 2519
}

test_a_regular_expression_gives_up_on_one_message_only() {
    mqpeek compose --body "$(repeated 60 a)!b" >in.dump && mqpeek compose --body aab >>in.dump
    confine
    run 2 export --threads 2 --to body --regex '^(a|aa)+b' in.dump
    is out aab
    has err 'too much work, first on message 1'
}

# A message with so many items, each with a quantity of 1 and a price of 2, but for the last.
order_of() {
    printf '{"items":[%s{"qty":5,"price":7}]}' \
        "$(repeated $(($1 - 1)) '{"qty":1,"price":2},')" >order.json
    mqpeek compose --body-file order.json
}

test_combinations_with_a_name_that_occurs_once_have_no_limit() {
    printf '{"qty":[%s5],"rate":3}' "$(repeated 1000100 1,)" >order.json
    mqpeek compose --body-file order.json >in.dump
    confine
    run 0 count --where 'Body.qty * Body.rate = 15' in.dump
    is out 1
}

test_a_filter_gives_up_on_too_many_combinations_in_one_message_only() {
    { order_of 2000 && order_of 100; } >in.dump
    confine
    run 2 export --to csv --columns Message.Index --where 'Body.qty * Body.price = 35' in.dump
    tr -d '\r' <out >rows
    is rows 'Message.Index
2'
    has err 'too many combinations' 'first on message 1' --each
    run 0 count --each Body.items --where 'Body.qty * Body.price = 35' in.dump
    is out 2
}

test_a_layouts_selector_that_gives_up_is_a_problem_of_that_message() {
    echo '01 R. 05 QTY PIC 9. 05 PRICE PIC 9.' >r.cpy
    { mqpeek compose --body "$(repeated 2000 12)57" && mqpeek compose --body 1257; } >in.dump
    set -- --layout r.cpy --when 'Body.QTY * Body.PRICE = 35' in.dump
    run 0 count --where 'Body.QTY = 5' "$@"
    is out 1
    has err '1 message is damaged'
    run 1 check "$@"
    has out 'message 1,' 'too many combinations' layout-undecided
    lacks out 'message 2,'
}

# sparse FILE MIB: that many NULs, which take no room on most disks.
sparse() {
    dd if=/dev/null of="$1" bs=1048576 seek="$2" 2>/dev/null
}

test_a_message_over_128_mib() {
    sparse large 128 && printf x >>large && mqpeek compose --body 'the next one' >next
    confine
    run 2 show --threads 2 large next
    has out 'over the limit of 128 MiB' 'the next one'
    echo older >copy
    for format in dmpmqmsg body jsonl; do
        run 2 export --threads 2 --to $format --force -o copy large next
        has err 'nothing was written'
        is copy older
    done
}

# wrapped COUNT: a message inside that many layers of gzip.
wrapped() {
    mqpeek compose --body inside >in.gz
    for _ in $(repeated "$1" 'layer '); do gzip <in.gz >more && mv more in.gz; done
}

test_eight_wrappers() {
    need gzip
    wrapped 8
    run 0 export --to body in.gz
    is out inside
    wrapped 9 && mqpeek compose --body next >next
    run 2 export --to body in.gz next
    is out next
    has err 'in.gz: '
}

# copybook COUNT: a record of that many fields.
copybook() {
    echo '       01 REC.'
    awk -v count="$1" 'BEGIN { while (count-- > 0) print "           05 F" count " PIC X." }'
}

test_a_layout_of_20000_fields_or_8_mib() {
    mqpeek compose --body "$(repeated 19998 x)y" >in.dump
    copybook 19999 >fits.cpy && copybook 20001 >wide.cpy && sparse long.cpy 9
    confine
    run 0 count --threads 2 --layout fits.cpy --where "Body.F0 = 'y'" in.dump
    run 2 count --layout wide.cpy in.dump
    has err 20000
    run 2 count --layout long.cpy in.dump
    has err 'over the limit of 8192 KiB'
}

# tables COUNT: a field inside that many tables.
tables() {
    echo '       01 REC.'
    awk -v count="$1" 'BEGIN { for (i = 1; i <= count; i++)
        print "       " i + 1 " T" i " OCCURS 1." }'
    echo '       49 F PIC X.'
}

test_a_layout_of_8_nested_tables() {
    mqpeek compose --body y >in.dump
    tables 8 >fits.cpy && tables 9 >deep.cpy
    run 0 export --to jsonl --layout fits.cpy in.dump
    has out '"T8":[{"F":"y"}]'
    run 2 count --layout deep.cpy in.dump
    has err 'tables are nested more than 8 deep'
}
