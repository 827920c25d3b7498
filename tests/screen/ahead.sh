# Keys that are typed before the screen has caught up.
. "$ROOT/tests/support/screen.sh"

browse_a_silent_pipe() {
    mkfifo input
    browse 'input; echo status $?'
    exec 3>input
    see 'Waiting for messages'
}

test_a_key_waits_for_the_first_message() {
    browse_a_silent_pipe
    press i f
    cat "$DEMO" >&3
    see '[Inquire %]' IPINQF CCOK
}

test_a_key_does_not_wait_for_ever() {
    browse_a_silent_pipe
    press s
    see 'summary needs a message, and there is none yet'
    press Q
    see 'status 0'
}

test_the_keys_of_a_pane_do_not_reach_it_once_the_list_is_empty() {
    browse "$DEMO; echo status \$?"
    see 1/24
    press i '&' 'Message.Index>999' Enter BTab f
    see 'None of the 24 messages' 'f does nothing here'
    press Q
    see 'status 0'
}

test_a_click_does_not_reach_a_pane_once_the_list_is_empty() {
    browse "$DEMO; echo status \$?"
    see 1/24
    enter ':option mouse on'
    see 'option mouse on'
    type_text "$(printf '&Message.Index>999\r\033[<0;5;15M\033[<0;5;15m')"
    see 'None of the 24 messages'
    press Q
    see 'status 0'
}
