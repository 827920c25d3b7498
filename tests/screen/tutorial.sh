. "$ROOT/tests/support/screen.sh"

# The panel has kept to four rows, so the list's titles are on the sixth.
fits() {
    await 'a panel of four rows' has_titles_in_place
}

has_titles_in_place() {
    sed -n 6p screen | grep -q Bytes
}

# at LESSON STEP: waits for that step, which must not be done yet.
at() {
    see "Lesson $1, step $2 of"
    await 'an open step' not on_screen DONE
}

passed() {
    see '[ DONE ]' "$@"
    fits
    press F
}

# ask KEY TEXT: types the text at the prompt that the key opens.
ask() {
    press "$1"
    enter "$2"
}

right() {
    enter "$1"
    passed
}

# wrong ANSWER [EXPLANATION]
wrong() {
    enter "$1"
    see "Not quite. ${2:-}"
    await 'an open step' not on_screen DONE
}

# not_yet WHY: the call just made is refused.
not_yet() {
    see "Not yet: $1"
    await 'an open step' not on_screen DONE
}

skip_step() {
    ask F y
}

down() {
    press -N "$1" Down
}

test_reading_an_mqrfh() {
    browse tutorial
    at 1 1; press Down Down Enter; down 3; passed 'RFLEN in RPG'
    at 1 2; down 5; passed
    at 1 3; wrong ORD-10004712
    ask Y ord-10004711
    see 'Nearly: capital letters'
    right ORD-10004711
    at 1 4; wrong MQHRF 'That names the MQRFH'; right FMSTR
    at 2 1
}

test_quoting() {
    browse tutorial 2
    at 2 1; down 5; passed
    at 2 2; wrong 2 'The value has two'; right 6
    at 2 3; wrong '"3.5" disk"'; right '"3.5"" disk"'
    at 2 4; down 3; passed 2335
    at 3 1
}

test_the_chain_of_headers() {
    browse tutorial 3
    at 3 1; press Enter; down 9; passed
    at 3 2; wrong 1208; right 500
    at 3 3; wrong 273; right 546
    at 3 4; press Enter; down 8; see 'Not this one. This Format names'
    press D Down Enter; down 6; passed
    at 4 1
}

test_ebcdic_and_byte_order() {
    browse tutorial 4
    at 4 1; wrong 52464820; right 'd9 c6 c8 40'
    at 4 2; wrong 0805; right 00000805
    at 4 3; wrong 000007F3; right F3070000
    at 4 4; press Down Enter; down 7; passed
    at 5 1
}

test_first_next_and_current() {
    browse tutorial 5
    at 5 1; see 'F goes on'; press F
    at 5 2; press c; not_yet 'that was IPINQC, and the task needs IPINQF'
    press f; passed MQPSCommand
    at 5 3; press q; see 'work in the inquiry pane'; press i Tab; see 'work in the inquiry pane'
    press i n; passed orders/freight 'does not see MQRFH pairs'
    at 5 4; press n; not_yet 'that was IPINQN'
    press c; not_yet 'the call should reach MQPSTopic'
    press D c; passed
    at 5 5; press n; see 'Keep going'
    press n n n; passed RC2471
    at 6 1
}

test_changing_the_name() {
    browse tutorial 6
    at 6 1; press f; not_yet 'the name should be usr.%'
    ask w usr.%; press f; passed
    at 6 2; ask w jms.%; press n; passed queue:///BILLING.REQUEST
    at 6 3; wrong Quantity 'Quantity follows'; right OrderId
    at 6 4; ask w MQPS%; press f n n n; passed RC2471
    at 7 1
}

test_ipqlen_and_short_buffers() {
    browse tutorial 7
    at 7 1; press f; not_yet 'IPQLEN should be on'
    press l f; passed
    at 7 2; press l; ask b 6; press c; passed RC2469
    at 7 3; wrong 6; right 12
    at 7 4; ask b 11; press c; not_yet 'the call should end with reason 0'
    ask b 100; press c; passed
    at 7 5; see RC2469; wrong Account 'The program expects'; right Depot
    at 7 6; press n; passed '"9000004711"'
    at 7 7; ask b 4; press f; not_yet 'the call should end with reason 2465'
    ask B 4; press f; passed RC2465 '(IPRETNAMCHRL)'
    at 8 1
}

test_type_conversion() {
    browse tutorial 8
    at 8 1; press t; ask T TYPSTR; press f; passed '"300"'
    at 8 2; ask T TYPI8; press f; not_yet 'the task asks for another type'
    ask T TYPI16; press f; passed RC2470
    at 8 3; see 'Try it with Esc f' 'Esc I hint'; enter f; see 'press Esc first'
    press Escape f; see RC2472; wrong 2470; right RC2472
    at 8 4; wrong 13; right 12
    at 9 1
}

test_ccsid_conversion() {
    browse tutorial 9
    at 9 1; see 'bytes D6D9C4'; ask @ 37; press D v f; passed 'bytes 4F5244'
    at 9 2; wrong 4; right 7
    at 9 3; ask C 819; press f; not_yet 'the task asks for another CCSID'
    ask C 37; press f; passed RC2466
    at 9 4; see 'bytes 2C010000' 'only the option'; press t v f; not_yet 'IPCTYP should be off'
    press D; ask E 546; press v f; not_yet 'the task asks for another enc'
    press D v f; passed 'bytes 0000012C'
    at 10 1
}

test_deleting_under_the_cursor() {
    browse tutorial 10
    at 10 1; press d; not_yet 'that deleted OrderId, not Region'
    press n d; not_yet 'an earlier call deleted the wrong property'
    press D n d; passed '(deleted)'
    at 10 2; skip_step
    at 10 3; wrong Amount; right Quantity
    at 10 4; press d; not_yet 'that was MQDLTMP'; press R; passed
    at 11 1; ask M 11.5; see 'To finish the job'; press F
    see 'That was the last lesson' '10   3/4   Deleting under the cursor - skipped 10.2' '9   -/4'
    is .local/state/mqpeek/tutorial 1.1
    press q; ask M 10.2
    at 10 2; press c; passed RC2471
}

test_repairing_dead_letters() {
    browse tutorial 11
    at 11 1; press ']' ']'; passed
    at 11 2; press Enter Down Down Down; see 'Not this one. Reason only reports'
    press Down; passed
    at 11 3; press c C-u; enter MQDLH.DestQName=invoices.in; see '(changed) invoices.in'
    press D; see_no '(changed)'
    press c C-u; enter MQDLH.DestQName=INVOICES.IN; passed
    at 11 4; press Down Down Down Down c; see 'Change: MQDLH.CodedCharSetId=819'
    press BSpace BSpace BSpace; enter 37; passed '7 pallets to Graz' '2 changed'
    see 'To finish the job'
    ask E 1; see 'Enter writes the folder replay'; press Enter
    see '-o INVOICES.IN' 'pending changes touched 2 messages'
    run 0 count --where 'MQMD.CodedCharSetId = 37' --grep Graz replay
    press Q; see_sane_terminal
}

test_a_wrong_repair_is_explained() {
    browse tutorial 11
    at 11 1; ask M 11.3
    at 11 3; press c C-u; enter MQDLH.DestQName=invoices.in
    not_yet "MQDLH.DestQName is 'invoices.in', and the task needs 'INVOICES.IN'."
    see 'Capital letters matter'
    press D c C-e; enter X; not_yet "MQDLH.DestQName is 'INVOCIES.INX'"
    ask M 11.4
    at 11 4; press C Enter; not_yet 'C changes only how the body is shown'
    press c C-u; enter MQDLH.CodedCharSetId=37; passed
}

test_a_skipped_step_leaves_the_next_one_set_up() {
    browse tutorial 10
    at 10 1; press F; see 'Skip it? (y/n, then Enter)'; enter f
    at 10 1; skip_step
    at 10 2; see '(deleted)'; press U U
    at 9 4
}

test_a_hint_comes_and_goes() {
    browse tutorial
    at 1 1; press I; see '[ HINT ]' 'Press Down twice'
    press I; see Welcome
}

test_the_lesson_s_keys_work_while_a_page_hides_it() {
    browse tutorial
    at 1 1; press Down Enter Down Enter; see 'The lesson is behind this page'
    press I; see '[ HINT ]' 'Press Down twice'
    ask : zoom; see_no Lesson
    press I; see Welcome
}

test_every_task_and_hint_fits_under_the_5250_keys() {
    browse tutorial --keymap 5250
    mqpeek tutorial | sed 's/^ *\([0-9]*\) .*(\([0-9]*\) steps)$/\1 \2/' >counts
    [ "$(wc -l <counts)" -ge 10 ]
    while read -r lesson steps; do
        step=0
        while [ $((step += 1)) -le "$steps" ]; do
            at "$lesson" "$step"; fits
            if on_screen 'F goes on'; then
                press F
            else
                ask : hint; see '[ HINT ]'; fits
                ask : skip; enter y
            fi
        done
    done <counts
}

test_lessons_are_listed_and_chosen() {
    browse tutorial
    at 1 1; press M; see Quoting 'Type conversion' 'Lesson:'
    enter 12; see "there is no lesson or step '12'"
    press q; ask M 8; at 8 1
}

test_the_same_field_of_another_message_does_not_pass() {
    browse tutorial
    at 1 1; press ']' ']' ']' Down Down Enter; down 3
    see_line '^> +StrucLength'
    see 'This step is about message 1'; await 'an open step' not on_screen DONE
    ask '&' 'Message.Index > 3'; press D; see Welcome '[Message 1]'
}

test_texts_name_the_keys_that_are_bound() {
    printf 'unbind inquiry f\nbind inquiry F7 first\nbind browse F8 skip\n' >keys
    browse tutorial 5 --keymap keys
    at 5 1; press F8; see 'Press F7 to call'; press F7; see '[ DONE ] F8 goes on'
}

test_opening_another_file_ends_the_tutorial() {
    mqpeek compose --body 'my own' -o own.dump
    browse tutorial
    at 1 1; ask O own.dump; see 'my own' 'The tutorial has closed'
    await 'no lesson' not on_screen Lesson
    press Y; see ':tutorial starts'
    ask : 'tutorial 2'; at 2 1
}

test_a_trainer_s_file_runs_on_the_capture_beside_it() {
    mkdir 'day 1'
    mqpeek compose --property Depot=Basel -o 'day 1/depot.dump'
    printf 'capture depot.dump\nlesson Depots\nstep Which \033[2Jdepot?\nanswer value usr.Depot\n' \
        >'day 1/depot.lessons'
    browse "tutorial 'day 1/depot.lessons'"
    at 1 1; see Depots 'Which \x1B[2Jdepot?'; wrong Bern; right Basel
    see 'That was the last lesson'
    press Q; see_sane_terminal
}

test_a_field_that_the_cursor_only_passes_is_not_found() {
    browse tutorial
    at 1 1; press Down Down Enter Down Down Down Down
    see_line '^> +Encoding'; press F; see 'Skip it?'
    enter n; press Up F; see '[ DONE ]' 'step 1 of'
}

test_the_next_run_continues_at_the_same_step() {
    export XDG_STATE_HOME="$PWD/state"
    browse tutorial 6
    at 6 1; skip_step
    at 6 2; press Q; see_sane_terminal
    is state/mqpeek/tutorial 6.2
    enter 'mqpeek tutorial'
    at 6 2; see 'where you stopped'
    press M; see '-/4   Quoting - before this run' 'Changing the name - continued at 6.2'
}

test_progress_that_cannot_be_saved_changes_nothing_else() {
    : >.local
    browse tutorial
    at 1 1; skip_step
    at 1 2; lacks screen cannot
}

test_a_lesson_can_have_its_own_messages_and_expect_a_value() {
    mqpeek compose --dlh Q_FULL:A:QM >own.dump
    mqpeek compose --dlh NOT_AUTHORIZED:B:QM >>own.dump
    printf '%s\n' 'lesson Demo' 'step Well?' 'answer text Yes' 'lesson Own' 'capture own.dump' \
        'step Which was refused?' 'expect MQDLH.Reason RC2035' >file
    browse tutorial file
    at 1 1; see demo.dump; right Yes
    at 2 1; see own.dump; press ']'; see '[ DONE ]'
    press U; at 1 1; see demo.dump
}

test_a_lesson_file_of_the_first_release_can_be_played() {
    cp "$DATA/lessons/first-depot.lessons" .
    mqpeek compose --property Depot=Basel --property Pallets:int32=12 --body ready -o depot.dump
    browse tutorial first-depot.lessons
    at 1 1; ask / Basel; passed 'Never route by the body'
    at 1 2; press t; ask T TYPSTR; press f; passed
    at 1 3; ask Y 2; passed
    see '3/3'
}

test_a_config_can_start_the_tutorial_and_skip_steps() {
    mkdir -p .config/mqpeek
    printf 'tutorial 4\nskip\n' >.config/mqpeek/config
    browse ''
    at 4 2
    terminal set-buffer 00000805 \; paste-buffer -p
    press Enter; passed
}

test_a_file_with_a_warning_can_be_played() {
    printf '%s\n' 'lesson Case' 'step Ask for it.' 'message 2' 'show inquiry' 'prepare region' \
        'call first region' >file
    browse tutorial file
    at 1 1; see 'file:5: warning'
    press f; passed RC2471
}

test_the_tutorial_action_takes_a_step() {
    browse demo
    press :
    enter 'tutorial 2.2'
    at 2 2
}
