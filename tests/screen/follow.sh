# Following a file or a folder in the browser.
. "$ROOT/tests/support/screen.sh"

test_the_key_starts_and_stops_following_with_the_filter_live() {
    mqpeek compose --body early >q
    browse q
    see early '1/1'
    enter ":filter Body.Text LIKE '%y'"
    see '1/1 of 1'
    press T
    see following
    mqpeek compose --body other >>q
    mqpeek compose --body lately >>q
    printf 'A VER 2\nA FMT MQSTR\nX 79' >>q
    see lately '2/2+ of 3'
    enter ':sort Body.Text'
    see 'stops following'
    printf '\n\n' >>q
    see '3/3+ of 4'
    press T
    see '3/3 of 4'
}

test_an_unfinished_message_is_not_listed_and_truncation_is_said() {
    mqpeek compose --body early >q
    printf 'A VER 2\nA FMT MQSTR\nX 7' >>q
    browse --follow q
    see early '1/1+'
    : >q
    see 'q: the file was truncated' early
    lacks screen damaged
}

test_the_summary_of_a_folder_is_live() {
    mkdir queue
    mqpeek compose --body early >queue/a
    browse --follow queue
    see early '1/1+'
    enter ':summary Body.Text'
    see '[Summary]' '1 message'
    mqpeek compose --body second >queue/b
    mqpeek compose --body third >>queue/a
    see '3 messages' second third
}

test_a_file_that_grows_in_a_folder_is_counted_once() {
    mkdir queue
    mqpeek compose --body early >queue/a
    mqpeek compose --body early >queue/b
    browse --follow queue
    see '2+'
    press G
    see 'b (file 2 of 2)'
    mqpeek compose --body third >>queue/a
    see third 'a (file 1 of 2)'
    mqpeek compose --body fourth >>queue/b
    see fourth 'b (file 2 of 2)'
    : >queue/b
    see truncated
    press g
    see 'a (file 1 of 2)'
}

test_work_that_would_never_end_is_not_started() {
    echo 'ACTION(IGNORE)' >table
    browse --follow "$DEMO"
    see '24+'
    press f
    see 'a list of fields needs the end of the input'
    press %
    see 'a contrast needs the end of the input'
    enter ':rules table'
    see '[Rules]'
}
