# Random keys over damaged messages. tests/support/walk.awk gives every action and view a step.
#   WALK_SEED  sets the order, the keys and the damage
#   WALK_SIZE  as "132 43"; without it, the size changes at each step
. "$ROOT/tests/support/screen.sh"

SEED=${WALK_SEED:-1}
is_new=no # nothing has been done in this browser, so no key can wait for ever
TAB=$(printf '\t')

# Overwrites one hex digit in some of the X lines, and drops a few lines.
damaged() {
    awk -v seed="$SEED" 'BEGIN { srand(seed) }
        /^X / && rand() < 0.08 { at = 3 + int(rand() * (length - 2)); $0 = substr($0, 1, at - 1) "F" substr($0, at + 1) }
        rand() < 0.995' "$@"
}

make_inputs() {
    need python3
    for kind in statistics changes; do
        python3 "$ROOT/tests/support/admin_messages.py" $kind | damaged >$kind.dump
    done
    cp "$ROOT"/docs/demo/order.* "$DATA/segments.dump" .
    damaged "$DEMO" "$DATA/bodies.dump" "$DATA/faults.dump" "$DATA/events.dump" segments.dump \
        "$ROOT/docs/demo/records.dump" statistics.dump >walk.dump
    cat walk.dump "$DEMO" >other.dump
    printf 'ORD-10004711\nORD-10004712\nORD-0\n' >ids.txt
    printf 'REASON(MQRC_Q_FULL) ACTION(RETRY)\nACTION(FWD) FWDQ(HELD)\n' >walk.rules
}

# The keys may quit, so the browser is started again until there is a file `stop`, or an interrupted
# run has removed the folder. It works some folders down, so that the file picker stays among the
# test's own files.
start() {
    set -f
    mkdir -p a/b/c/inputs
    (set +f && cd a/b/c/inputs && make_inputs)
    cat >again <<-END
	cd a/b/c/inputs
	until [ -e "$PWD/stop" ] || [ ! -e "$PWD/again" ]; do
	    echo >>"$PWD/starts"
	    EDITOR=true mqpeek --rules walk.rules walk.dump 2>>"$PWD/errors" ||
	        echo "status \$?" >>"$PWD/errors"
	done
	: >"$PWD/stopped"
	exec cat >/dev/null
	END
    views=$(sed -n 's/^ *VIEW_\([A-Z]*\),.*/\1/p' "$ROOT/tui/view.h" | grep -v COUNT | tr A-Z a-z)
    mqpeek --keys | awk -v seed="$SEED" -v size="${WALK_SIZE:-}" -v views="$(echo $views)" \
        -f "$ROOT/tests/support/walk.awk" "$ROOT/keymaps/default" - >steps
    open_shell
    enter 'exec sh again'
    see 'Message 1'
    tty=$(terminal display -p '#{pane_tty}')
}

# tmux passes on only a few sizes in a second, so the walk sets the terminal's size itself.
set_size() {
    stty columns "$1" rows "$2" <"$tty"
}

# A jump that fails drops the keys behind it, so the key is sent until it shows. While a file is
# followed, keys may wait for a message that never comes.
has_shown() {
    is errors ''
    [ "$is_new" = yes ] || ! on_screen 'Your keys are waiting' || press Escape
    tail -n 1 screen | grep -q -e "[$1] does nothing here" -e "[$1]\$" || ! press "$1"
}

# catch_up KEY: a key that is not bound. It shows in a notice, or at the end of a prompt.
catch_up() {
    press "$1"
    await "the key $1" has_shown "$1"
}

has_left() {
    [ -e stopped ] || [ "$(wc -l <starts)" -gt "$starts" ]
}

has_left_or_asks() {
    has_left || on_screen 'Drop the changes?'
}

# leave [stop]: the browser then starts again, unless it is told to stop.
leave() {
    catch_up '{'
    press Escape Escape Escape
    catch_up '}'
    starts=$(wc -l <starts)
    [ $# -eq 0 ] || : >stop
    press Escape : quit Enter
    await 'the end of the browser' has_left_or_asks
    has_left || press y Enter
    await 'the end of the browser' has_left
    is errors ''
}

finish() {
    set_size 80 24
    leave stop
}

# Help names the view that it was opened from. If the action asks, its prompt must be open.
reach_step() {
    press Escape Escape
    catch_up '{'
    press Escape $way '?'
    catch_up '}'
    if [ "$view" = help ]; then
        not on_screen '[Help]' || return
    else
        on_screen "[Help]─ for the $view;" || return
    fi
    press -- '?' $action
    [ "$asks" = no ] || { catch_up '$' && not on_screen '$ does nothing here'; }
}

each_step() {
    while IFS=$TAB read -r size view way action asks answer keys; do "$1"; done <steps
}

# The keys so far may have left no way to the view, as an empty list does. A new browser has one.
checked_step() {
    set_size 80 24
    reach_step || { leave && is_new=yes && reach_step; } || fail "the walk did not reach '$action' in $view:
$(cat screen)"
    is_new=no
    set_size $size
    press -- $answer
    for key in $keys; do press -- "$key"; done
}

# As a slow line delivers keys: with no picture between them.
burst() {
    set_size $size
    press -- Escape Escape $way $action $answer $keys
}

# The keys find the list emptied since the last picture, and the focus in any view.
burst_with_no_message() {
    set_size $size
    press -- Escape Escape $way : filter Space 'Message.Index>999' Enter BTab $action $answer $keys
}

test_random_keys_reach_every_view_and_prompt() {
    start
    each_step checked_step
    finish
}

test_random_keys_in_bursts() {
    start
    each_step burst
    finish
}

test_random_keys_in_bursts_with_no_message() {
    start
    each_step burst_with_no_message
    finish
}
