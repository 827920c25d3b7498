. "$ROOT/tests/support/screen.sh"

test_quitting_restores_the_terminal() {
    mqpeek compose --body hello -o one.dump
    browse one.dump
    see 'Message 1' hello
    press Q
    see_sane_terminal
}
