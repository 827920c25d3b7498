# Keys that are typed before the screen has caught up.
. "$ROOT/tests/support/screen.sh"

test_a_key_waits_for_the_first_message() {
    browse_a_silent_pipe
    press i f
    cat "$DEMO" >&3
    see '[Inquire %]' IPINQF CCOK
}

test_esc_drops_the_keys_that_wait() {
    browse_a_silent_pipe
    press s
    see 'Your keys are waiting'
    press Escape
    see_no 'Your keys are waiting'
    cat "$DEMO" >&3
    see '1/24' 'Message 1'
    press Q
    see 'status 0'
}

# A slow line delivers both together, as Alt with the key.
test_esc_drops_the_keys_that_wait_when_another_key_follows_at_once() {
    browse_a_silent_pipe
    press s
    see 'Your keys are waiting'
    press Escape '?'
    see '[Help'
}

test_help_and_quit_do_not_wait_for_a_message() {
    browse_a_silent_pipe
    press '?'
    see '[Help'
    press Q
    see 'status 0'
}

test_the_keys_of_a_pane_do_not_reach_it_once_the_list_is_empty() {
    browse "$DEMO; echo status \$?"
    see 1/24
    press i '&' 'Message.Index>999' Enter BTab l
    see 'None of the 24 messages' 'l does nothing here'
    press Q
    see 'status 0'
}

test_a_click_does_not_reach_a_pane_once_the_list_is_empty() {
    browse "$DEMO; echo status \$?"
    see 1/24
    enter ':option mouse on'
    see "'mouse' is now on"
    type_text "$(printf '&Message.Index>999\r\033[<0;5;15M\033[<0;5;15m')"
    see 'None of the 24 messages'
    press Q
    see 'status 0'
}

test_explain_says_when_there_is_no_message() {
    browse "$DEMO"
    see 1/24
    press '&' 'Message.Index>999' Enter e
    see 'explain needs a message, and there is none'
}

test_keys_after_a_sort_find_the_new_order() {
    make_large
    browse large.dump
    see_line '1/6144$'
    press o -Message.Index Enter Down Space E 'csv out.csv columns=Message.Index' Enter
    see 'wrote 1 message'
    has out.csv 6143
}

test_keys_after_a_reload_find_the_same_message_and_pane() {
    make_large
    browse large.dump
    see_line '1/6144$'
    press : 6121 Enter i
    see '[Inquire %]' 6121/6144
    press C-r f n
    see 'Message 6121' 'IPINQN  CCOK'
}

test_keys_after_the_reload_of_a_sorted_list_find_the_same_message() {
    make_large
    browse --threads 1 large.dump
    see_line '1/6144$'
    press o -Message.Index Enter : 3 Enter
    see 'Message 3 ' 6142/6144
    press C-r Space E 'csv out.csv columns=Message.Index' Enter
    see 'wrote 1 message'
    sed 1d out.csv | tr -d '\r' >marked
    is marked 3
}

sort_an_open_pipe_and_mark() {
    browse_a_silent_pipe
    cat "$DEMO" >&3
    see 1/24
    press o -Message.Index Enter Space
    see 'Your keys are waiting' sorting
    lacks screen marked
}

test_keys_after_a_slow_sort_wait_until_it_ends() {
    sort_an_open_pipe_and_mark
    exec 3>&-
    see_line '^ \* +24 '
    see ' 1 marked'
}

test_esc_cancels_a_slow_sort_with_the_keys_that_wait_for_it() {
    sort_an_open_pipe_and_mark
    press Escape
    see 'The sort is cancelled'
    exec 3>&-
    see_line '1/24$'
    lacks screen marked
}

test_keys_after_a_jump_that_fails_are_dropped() {
    browse "$DEMO"
    see 1/24
    press : 99 Enter Space
    see 'message 99 is not in the list' 'keys typed ahead were dropped'
    lacks screen marked
}

test_mark_all_also_marks_the_messages_that_arrive_later() {
    browse_a_silent_pipe
    cat "$DEMO" >&3
    see 1/24
    press '*'
    see marked
    cat "$DEMO" >&3
    exec 3>&-
    see '48 marked'
}

test_mark_all_after_a_search_marks_every_hit_in_a_compressed_file() {
    make_large
    gzip -1 large.dump
    browse --threads 1 large.dump.gz
    see 'Message 1'
    press / ORD-10004712 Enter '*' E 'csv out.csv columns=Message.Index' Enter
    see 'wrote 256 messages'
}
