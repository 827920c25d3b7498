# A pipe that stays open after its newest message.
. "$ROOT/tests/support/screen.sh"

test_a_filter_finds_the_newest_message_of_an_open_pipe() {
    browse_a_silent_pipe
    mqpeek compose --body early >&3
    mqpeek compose --body latest >&3
    see early latest '1/2+'
    enter ":filter Body.Text = 'latest'"
    see '1/1+ of 2' latest
}

test_the_summary_counts_the_newest_message_of_an_open_pipe() {
    browse_a_silent_pipe
    mqpeek compose --body early >&3
    mqpeek compose --body latest >&3
    see early latest '1/2+'
    enter ':summary Body.Text'
    see '[Summary]' '2 messages' latest
}

test_esc_cancels_a_listing_of_occurrences_that_is_still_running() {
    browse_a_silent_pipe
    cat "$DEMO" >&3
    see 'Message 1'
    enter '@Body.lines'
    see 'each Body.lines' filtering
    press Escape
    see 'The filter is cancelled.' 2/24
    lacks screen 'each Body.lines'
}
