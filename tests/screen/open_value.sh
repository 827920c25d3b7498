# Opening a hex or base64 value as a message.
. "$ROOT/tests/support/screen.sh"

# Three events. Each has, in base64, an MQRFH2 with Region EU and the body "order 17".
browse_events() {
    inner=UkZIIAAAAAIAAABIAAABEQAABLhNUVNUUiAgIAAAAAAAAAS4AAAAIDx1c3I+PFJlZ2lvbj5FVTwvUmVnaW9uPjwvdXNyPiAgb3JkZXIgMTc=
    echo '* DMPMQMSG' >events.dump
    for priority in 1 2 3; do
        printf 'A CCS 1208\nA FMT MQSTR\nA PRI %s\nS "<event><bitstream>%s</bitstream></event>"\n\n' \
            $priority $inner
    done >>events.dump
    browse 'events.dump; echo status $?'
    see 1/3
}

open_the_bitstream() {
    press tab + End '('
    see 'bitstream of message'
    see 'order 17'
}

test_esc_comes_back_to_the_same_cursor_filter_and_marks() {
    browse_events
    enter '&MQMD.Priority > 1'
    see '1/2 of 3'
    press Space Tab + End
    see '2/2 of 3'
    see '1 marked'
    see 'bitstream  '
    see '? help'
    cp screen before
    press '('
    see 'bitstream of message 3'
    see 'Read as base64. Esc goes back.'
    see 'order 17'
    press Escape
    await 'the same screen as before' cmp -s screen before
}

test_the_value_is_exported_but_not_over_the_outer_file() {
    browse_events
    cp events.dump original
    open_the_bitstream
    enter ':export body events.dump force'
    see 'events.dump is an input'
    press q
    cmp events.dump original
    enter ':export body inner.txt'
    see 'to inner.txt'
    is inner.txt 'order 17'
}

test_close_goes_back_and_quit_leaves_both_messages() {
    browse_events
    open_the_bitstream
    press q
    see 1/3
    press '('
    see 1/1
    press Q
    see 'status 0'
    see_sane_terminal
}

test_other_values_are_refused() {
    browse_events
    press '('
    see 'the body is not hex or base64; unfold the tree with + and select a field'
    press Enter
    press + End '('
    see 'bitstream of message'
}

# On a slow line, Esc and the next key arrive together, as Alt with that key.
test_a_key_right_after_esc_goes_to_the_outer_messages() {
    browse_events
    open_the_bitstream
    press 'M-&'
    see 'Filter:' 1/3
    enter 'MQMD.Priority = 2'
    see '1/1 of 3'
}
