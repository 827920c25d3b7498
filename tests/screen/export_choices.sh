# The choices of the export prompt, and the command line that it shows.
. "$ROOT/tests/support/screen.sh"

# same_as_shown FILE: writes the export, and compares it with that of the command on the screen.
same_as_shown() {
    sed -n '/^ mqpeek export/,/^ Export:/p' screen | sed -e '$d' -e 's/^ mqpeek//' >shown
    press Enter
    see 'wrote '
    mv "$1" from-browser
    eval "mqpeek $(cat shown)"
    cmp "$1" from-browser || fail "$(cat shown) wrote something else"
}

test_a_choice_fills_in_the_line_and_writes_only_after_another_enter() {
    browse "$DEMO"
    see 1/24
    press E
    see '1  files to replay' '9  the bodies'
    enter 9
    see 'Export: listed body bodies split-by=Message.Index' 'for 24 listed messages'
    [ ! -e bodies ] || fail 'it was written at once'
    press Enter
    see 'wrote 24 messages to 24 files'
}

test_every_choice_is_an_export_that_works() {
    mqpeek compose --queue DLQ:QM1 --dlh 2053:ORDERS:QM1 --mqmd MsgId=text:one --property Card=41 >in.dump
    browse in.dump
    see 1/1
    for choice in 1: 2: 3: 4:HELD 5: 6:Card 7: 8: 9:; do
        enter ":export ${choice%:*}"
        see 'Export: listed '
        type_text "${choice#*:}"
        see 'Enter writes'
        path=$(sed -n 's/^ Export: listed [a-z]* \([^ ]*\).*/\1/p' screen)
        press Enter
        await "$path" test -e "$path"
    done
}

test_a_replay_offers_to_keep_the_other_messages() {
    browse "$DEMO"
    see 1/24
    enter ':export 1'
    see 'Add rest=FILE'
    type_text ' rest=others.dump'
    see 'All other messages go to others.dump.'
}

test_the_command_has_the_filter_the_order_and_the_options() {
    cp "$DEMO" "my file"
    printf '       01 R.\n           05 F PIC X(4).\n' >r.cpy
    SIZE='200 24' browse "-i -g ord-1 --ccsid 37 'my file'"
    see 'Message 1'
    enter ':layout r.cpy'
    enter ":filter MQDLH.DestQName = 'ORDERS.IN'"
    enter ':sort -Message.Index'
    press E
    type_text 'csv out columns=Body.F,Message.Index'
    see "--columns 'Body.F,Message.Index'" --sort --layout
    same_as_shown out
}

test_a_command_of_several_lines_runs_as_it_is_shown() {
    cp "$DEMO" "it's a dump"
    browse '"it'\''s a dump"'
    see 1/24
    enter ":filter MQDLH.DestQName = 'ORDERS.IN' OR Region = 'A B'"
    enter ':export 7'
    see 'Add columns='
    type_text ' columns=MQDLH.Reason,MQDLH.DestQName,OrderId,Region redact=Region'
    see 'These fields are blanked: Region.' ' \'
    same_as_shown messages.csv
}

test_the_command_names_the_marked_messages() {
    cp "$DEMO" in
    browse in
    see 1/24
    enter ':3'
    press Space
    enter ':7'
    press Space Down m E
    type_text 'jsonl out'
    see '4 marked messages' '-o out -n 3,7-9 in'
    same_as_shown out
}
