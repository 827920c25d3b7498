# Drives the real program in a terminal of its own. Every check waits for the screen, up to a
# deadline, and then fails with what the screen showed.

need tmux
DEMO=$ROOT/docs/demo/demo.dump
SCREEN_SECONDS=${SCREEN_SECONDS:-30}
mkdir -m 700 .tmux
trap 'terminal kill-server 2>/dev/null || :' EXIT

terminal() {
    tmux -u -S .tmux/socket -f /dev/null "$@"
}

# open_shell [COLUMNS ROWS]: a shell whose prompt is "ready$ ", in which `mqpeek` is the program.
open_shell() {
    mkdir -p .bin
    printf '#!/bin/sh\nexec %s "$@"\n' "$MQPEEK" >.bin/mqpeek
    chmod +x .bin/mqpeek
    terminal set -s escape-time 0 \; set -g status off \; set -s set-clipboard on \; \
        new-session -d -x "${1:-80}" -y "${2:-24}" -c "$PWD" \
        "env PATH='$PWD/.bin:$PATH' PS1='ready\$ ' ENV= TERM=${SCREEN_TERM:-xterm-256color} sh -i"
    see 'ready$'
}

# browse ARGUMENTS: types the command at a new shell, of SIZE if that is set ("132 27").
browse() {
    open_shell ${SIZE:-}
    enter "mqpeek $*"
}

# What is written to descriptor 3 then reaches the browser.
browse_a_silent_pipe() {
    mkfifo input
    browse 'input; echo status $?'
    exec 3>input
    see 'Waiting for messages'
}

# press KEY...: by tmux's names. Escape must come last, or the next key reads as Alt with it.
press() {
    terminal send-keys "$@"
}

type_text() {
    terminal send-keys -l -- "$1"
}

enter() {
    type_text "$1"
    press Enter
}

resize() {
    terminal resize-window -x "$1" -y "$2"
}

# await WHAT COMMAND...: until the command succeeds. The file `screen` is fresh at each try.
await() {
    await_what=$1 await_end=$(($(date +%s) + SCREEN_SECONDS))
    shift
    until terminal capture-pane -p >screen && "$@"; do
        [ "$(date +%s)" -lt "$await_end" ] || fail "waited in vain for $await_what:
$(cat screen)"
        sleep 0.02 # leaves the processor to the program
    done
}

on_screen() {
    for on_text; do grep -F -q -e "$on_text" screen || return; done
}

not() {
    ! "$@"
}

# see TEXT...: until all the texts are on the screen at once.
see() {
    await "$*" on_screen "$@"
}

# see_line PATTERN: until a line matches the extended regular expression.
see_line() {
    await "a line like $1" grep -E -q -e "$1" screen
}

# see_no TEXT: until the text has gone. The check before this one must have seen it; for a text that
# was never there, use `lacks screen TEXT` after a check.
see_no() {
    on_screen "$1" || fail "'$1' cannot disappear, because the last check did not see it:
$(cat screen)"
    await "the end of '$1'" not on_screen "$1"
}

has_state() {
    [ "$(terminal display -p "$1")" = "$2" ]
}

# The shell is back: on the normal screen, with its cursor, and with the modes that it had.
see_sane_terminal() {
    await 'the normal screen' has_state '#{alternate_on}#{cursor_flag}#{keypad_cursor_flag}' 010
    see_line '^ready\$ *$|ready\$$'
    enter 'stty -a >modes; echo checked-$((6 * 7))'
    see checked-42
    ! grep -E -e '-(icanon|echo|icrnl|iexten)( |$)' modes || fail 'the terminal modes are changed'
}

# 6,144 messages in 10 MB: many chunks, so that the work goes on in the background.
make_large() {
    cp "$DEMO" large.dump
    for _ in 1 2 3 4 5 6 7 8; do cat large.dump large.dump >twice && mv twice large.dump; done
}
