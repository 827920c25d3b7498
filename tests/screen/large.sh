. "$ROOT/tests/support/screen.sh"

work_through_it() {
    see 'Message 1'
    press End
    see 6144/6144 '512 damaged'
    enter '&MQDLH.Reason = 2035'
    enter 'o-Message.Index'
    see 'Message 6140' '1/1536 of 6144'
    enter '/ORD-10004712'
    see 'Message 6122' '256 found'
    press s
    see '1536 messages'
    press q
    enter 'Ecsv out.csv columns=Message.Index'
    see 'wrote 1536 messages'
    sed -n 2p out.csv >first
    has first 6140
    press Q
    see 'status 0'
}

test_work_goes_on_behind_the_keys_in_threads() {
    make_large
    browse '--threads 4 large.dump; echo status $?'
    work_through_it
}

test_work_goes_on_between_the_keys_without_threads() {
    make_large
    browse '--threads 1 large.dump; echo status $?'
    work_through_it
}

test_work_goes_on_behind_the_keys_from_a_packed_pipe() {
    make_large
    open_shell
    enter 'gzip <large.dump | mqpeek; echo status $?'
    work_through_it
}
