dump() {
    printf '* DMPMQMSG\nA FMT MQSTR\nA CCS 1208\nS "%s"\n\n' "$@"
}

# bodies ARGUMENT...: the text of each body, on one line, in the file `bodies`.
bodies() {
    run 0 export --to jsonl "$@"
    sed 's/.*"text":"\([^"]*\)".*/\1/' out | tr '\n' ' ' >bodies
}

test_a_directory_is_read_in_natural_order() {
    mkdir -p queue/sub
    dump ten >queue/m10 && dump two >queue/m2 && dump deep >queue/sub/m1 && dump last >last
    bodies queue last
    is bodies 'two ten deep last '
}

test_pipes_and_loops_in_a_directory_are_skipped() {
    mkdir queue
    dump one >queue/m && mkfifo queue/fifo && ln -s .. queue/up
    run 0 count queue
    is out 1
    has err 'queue/fifo: skipped' 'queue/up: skipped'
}

test_an_unreadable_file_does_not_hide_the_good_ones() {
    mkdir queue
    dump one >queue/a && ln -s b queue/b && dump two >queue/c
    run 2 export --to jsonl queue
    has out '"one"' '"two"'
    has err 'queue/b: '
}

test_a_device_is_refused() {
    run 2 count /dev/null
    has err 'it is a device'
}

test_a_named_pipe_is_read() {
    mkfifo pipe
    dump one two >pipe &
    bodies pipe
    is bodies 'one two '
}

test_more_files_than_descriptors() {
    mkdir queue
    for a in 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14; do
        for b in 0 1 2 3 4 5 6 7 8 9; do dump x >"queue/$a$b"; done
    done
    ulimit -n 100
    bodies queue
    is bodies "$(printf 'x %.0s' queue/*)"
}

test_gzip_from_a_file_and_from_a_pipe() {
    need gzip
    (dump one | gzip && dump two | gzip) >both.gz
    bodies both.gz
    is bodies 'one two '
    cat both.gz | bodies
    is bodies 'one two '
}

test_a_cut_gzip_gives_what_came_and_fails() {
    need gzip
    dump one two | gzip >whole.gz
    dd if=whole.gz of=cut.gz bs=1 count=$(($(wc -c <whole.gz) - 4)) 2>/dev/null
    run 2 export --to jsonl cut.gz
    has out '"one"' '"inexact"'
    has err 'cut.gz: the gzip data is cut short'
}

test_a_full_spool_is_named_and_leaves_no_file() {
    mkdir spool
    awk 'BEGIN { for (i = 0; i < 5000; i++) print "N\nX 41424344" }' >many
    trap '' XFSZ
    ulimit -f 8
    cat many | TMPDIR=$PWD/spool run 2 count
    has err 'cannot write the spool file'
    rmdir spool
}

# spelt_by COMMAND...: what the tool prints of a binary message reads back as that message.
spelt_by() {
    need "$1"
    printf 'RFH \0\0\0\1\0\0\0\40\0\0\1\21\0\0\3\63MQSTR   \0\0\0\0%0101d' 7 >message
    "$@" <message >spelt
    bodies spelt
    is bodies "$(printf '%0101d ' 7)"
}

test_od_in_its_usual_forms() {
    spelt_by od
    spelt_by od -b
    spelt_by od -x
    spelt_by od -t x1
    spelt_by od -t x4
    spelt_by od -A x -t x1
    spelt_by od -A d -t x1
    spelt_by od -A n -v -t x1
}

test_hexdump() {
    spelt_by hexdump
    spelt_by hexdump -C
}

test_xxd() {
    spelt_by xxd
    spelt_by xxd -p
    spelt_by xxd -u -g 1 -c 8
    spelt_by xxd -a -g 4 -c 32
}

test_base64() {
    spelt_by base64
}

test_input_overrides_detection() {
    dump one >file
    run 0 export --to jsonl --input bare file
    has out '"mqmd":null' '* DMPMQMSG'
    run 2 count --input amqsbcg file
    has err 'it has no amqsbcg messages; without --input it is read as dmpmqmsg'
}

test_delimiter_in_hex() {
    printf 'one\036two' >file
    bodies --delimiter 0x1E file
    is bodies 'one two '
}

test_a_dump_put_in_lower_case_says_so_and_is_not_replayed() {
    mqpeek compose --dlh 2053:Q --body text | tr A-Z a-z >lower
    run 0 count lower
    has err 'it has been put in lower case'
    run 2 export --to dmpmqmsg --strip-dlh -o replay lower
    has err 'message 1 is inexact'
}
