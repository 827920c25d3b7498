# Faults around the program. Odd files in a directory, a cut gzip and a full spool are in files.sh;
# a failed allocation is in usage.sh.

# many FILE: 20,000 messages in 2 MB, whose output is far more than a pipe holds.
many() {
    awk 'BEGIN { for (i = 1; i <= 20000; i++)
        printf "A VER 2\nA FMT MQSTR\nS \"%080d\"\n\n", i }' >"$1"
}

# meanwhile STATUS COMMAND...: exports the file `in`, and runs the command while the export waits
# for its reader, long before the end of the file.
meanwhile() {
    meanwhile_wanted=$1 meanwhile_status=0
    shift
    many in
    mkfifo pipe
    $MQPEEK export --to jsonl --threads 1 ${order:+--sort $order} in >pipe 2>err &
    { read -r line && printf '%s\n' "$line" && "$@" && cat; } <pipe >out
    wait $! || meanwhile_status=$?
    [ $meanwhile_status -eq "$meanwhile_wanted" ] || fail "status $meanwhile_status: $(cat err)"
}

has_all_messages() {
    [ "$(grep -c '"problems":\[\]}$' out)" -eq 20000 ] || fail "$(tail -n 2 out)"
    is err ''
}

test_a_file_that_shrinks_gives_what_was_read_and_fails() {
    meanwhile 2 cp /dev/null in
    has out '"index":1,'
    has err 'in: the file was rewritten'
}

test_a_file_that_shrinks_after_it_was_sorted_fails() {
    order=Message.Index
    meanwhile 2 cp /dev/null in
    has out '"index":1,'
    has err 'in was rewritten while it was open; the output is incomplete'
}

test_a_large_file_that_grows_and_changes_in_one_byte_fails() {
    meanwhile 2 sh -c 'echo >>in; printf "#" | dd of=in bs=1 seek=5000 conv=notrunc 2>/dev/null'
    has err 'in was rewritten while it was open; the output is incomplete'
}

test_a_file_that_grows_is_read_as_it_was_opened() {
    meanwhile 0 sh -c 'printf "A VER 2\nX 41\n" >>in'
    has_all_messages
}

test_a_file_that_vanishes_is_read_to_its_end() {
    meanwhile 0 rm in
    has_all_messages
}

test_a_link_to_a_device_in_a_directory_is_skipped() {
    mkdir queue
    mqpeek compose >queue/b && ln -s /dev/zero queue/a
    run 0 count queue
    is out 1
    has err 'queue/a: skipped'
}

# Root reads anything, unless it gives up that right.
test_a_forbidden_file_or_folder_does_not_hide_the_good_ones() {
    mkdir queue queue/c
    for name in a b c/1 d; do mqpeek compose >queue/$name; done
    chmod 0 queue/b queue/c
    if [ -r queue/b ]; then
        plainly='setpriv --inh-caps=-all --bounding-set=-all'
        $plainly test ! -r queue/b || skip 'this user can read any file'
        MQPEEK="$plainly $MQPEEK"
    fi
    run 2 count queue
    is out 2
    has err 'queue/b: Permission denied' 'queue/c: Permission denied'
}

test_a_full_disk_fails_every_command() {
    [ -c /dev/full ] || skip 'there is no /dev/full'
    mqpeek compose --folder '<usr>' >in && mqpeek compose --property a=b >>in
    for command in 'list in' 'count in' 'show in' 'summary in' 'check in' 'diff in' 'explain 2053' \
        'inquire -e help in' 'export --to csv in' 'export --to raw in' compose --help \
        'export --to jsonl -o /dev/full in' 'compose -o /dev/full'; do
        status=0
        mqpeek $command >/dev/full 2>err || status=$?
        [ $status -eq 2 ] || fail "$command: status $status"
        has err 'No space left on device'
    done
}

test_a_disk_that_fills_in_a_split_leaves_the_older_files_alone() {
    many in
    mkdir to && echo older >to/MQSTR.jsonl
    (ulimit -f 100 && run 2 export --to jsonl --split-by MQMD.Format --force -o to in)
    has err 'cannot write to/MQSTR.jsonl'
    ls -A to >names
    is names MQSTR.jsonl
    is to/MQSTR.jsonl older
}

# Some shells and services start programs with SIGPIPE ignored.
test_a_closed_pipe_ends_it_quietly_with_or_without_the_signal() {
    many in
    for action in - ''; do
        for command in list show 'export --to jsonl' 'export --to dmpmqmsg'; do
            (trap "$action" PIPE && mqpeek $command in 2>err | head -n 1 >out)
            [ -s out ] || fail "$command printed nothing"
            is err ''
        done
    done
}

# killed_by SIGNAL OPTION...: an export from a FIFO is killed after it has written much. It runs in
# the foreground, since a shell starts its background jobs with SIGINT ignored.
killed_by() {
    signal=$1 status=0
    shift
    ! sh -c "kill -s $signal \$\$" || skip "SIG$signal is ignored here"
    rm -f fifo && mkfifo fifo
    { cat in && kill -s "$signal" "$(cat pid)"; } >fifo &
    sh -c 'echo $$ >pid && exec "$@"' sh $MQPEEK export --to jsonl --force "$@" fifo || status=$?
    wait
    [ "$(kill -l $status)" = "$signal" ] || fail "the status is $status"
    ls -A to >names
    is names MQSTR.jsonl
    is to/MQSTR.jsonl older
}

nothing_is_left_after() {
    many in
    mkdir to && echo older >to/MQSTR.jsonl
    TMPDIR=$PWD/to && export TMPDIR
    killed_by "$1" -o to/MQSTR.jsonl
    killed_by "$1" -o to --split-by MQMD.Format
}

test_an_interrupt_leaves_the_older_file_and_no_other() {
    nothing_is_left_after INT
}

test_a_termination_leaves_the_older_file_and_no_other() {
    nothing_is_left_after TERM
}

test_a_hangup_leaves_the_older_file_and_no_other() {
    nothing_is_left_after HUP
}

test_a_signal_takes_back_a_dump_that_was_redirected_to_a_file() {
    many in
    mkfifo fifo
    { cat in && cp out so_far && kill -s TERM "$(cat pid)"; } >fifo &
    {
        echo '* before'
        sh -c 'echo $$ >pid && exec "$@"' sh $MQPEEK export --to dmpmqmsg fifo || echo '* after'
    } >out 2>err
    wait
    has so_far 'A VER 2'
    is out '* before
* after'
}

test_a_dump_that_fails_late_leaves_nothing_however_it_is_printed() {
    many in
    printf 'A VER 2\nX 4\n\n' >>in
    run 2 export --to dmpmqmsg in
    is out ''
    has err 'nothing was written'
    mqpeek export --to dmpmqmsg in 2>err | cat >out
    is out ''
    echo older >out
    ! mqpeek export --to dmpmqmsg in >>out 2>err || fail 'it succeeded'
    is out older
}

test_a_dump_that_fills_the_disk_is_taken_back() {
    many in
    (ulimit -f 500 && run 2 export --to dmpmqmsg in)
    has err 'cannot write the output'
    is out ''
}
