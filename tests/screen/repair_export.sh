# An export from the browser never loses a repair, or seems to make one, without saying so.
. "$ROOT/tests/support/screen.sh"

# Message 3 is a duplicate of message 1.
browse_duplicates() {
    for id in one two one; do
        mqpeek compose --queue DLQ:QM1 --dlh "2053:Q.$id:QM1" --mqmd "MsgId=text:$id" --body '{"qty":0}'
    done >in.dump
    browse in.dump
    see 1/3
}

repair() {
    enter ":$1"
    enter ':change Body.qty=5'
    see 'Changed 1 message'
}

test_a_dump_is_refused_while_a_body_is_only_read_in_another_code_page() {
    browse "$DEMO"
    see 1/24
    enter :21
    enter ':ccsid 37'
    see 'CCSID 37 (set)'
    enter ':export dmpmqmsg try.dump'
    see 'The export failed' 'message 21: its body is labelled CCSID 819, which C does not' \
        'press c and enter Message.BodyCCSID=37'
    [ ! -e try.dump ] || fail 'it was written'
    press q
    enter ':export current text try.txt'
    see 'C changed only how message 21 is shown'
    press q c C-u
    enter Message.BodyCCSID=37
    see 'Changed 1 message'
    enter ':export dmpmqmsg try.dump'
    see 'wrote 24 messages'
    mqpeek export --to csv --columns Message.BodyCCSID -n 21 try.dump >labels
    has labels 37
}

test_unique_refuses_to_leave_out_a_repair() {
    browse_duplicates
    repair 3
    enter ':export dmpmqmsg u strip-dlh split-by=MQDLH.DestQName unique=MQMD.MsgId rest=rest.dump'
    see 'The export failed' 'message 3: unique would leave out its pending changes' 'message 1'
    [ ! -e u ] && [ ! -e rest.dump ] || fail 'something was written'
    press q Q
    see 'changes to 1 message have not been written'
}

test_repairs_that_unique_keeps_count_as_written() {
    browse_duplicates
    press '*'
    enter ':change marked MQMD.Priority=7'
    see 'Changed 3 messages'
    repair 1
    enter ':export listed dmpmqmsg u strip-dlh split-by=MQDLH.DestQName unique=MQMD.MsgId rest=rest.dump'
    see 'wrote 2 messages' 'left out 1 duplicate'
    press q Q
    see_sane_terminal
}

test_a_repair_that_goes_to_the_rest_is_reported_and_stays_unwritten() {
    browse_duplicates
    repair 3
    enter :1
    enter ':export current dmpmqmsg one.dump rest=rest.dump'
    see 'rest.dump does not have the pending changes to 1 message'
    press q Q
    see 'changes to 1 message have not been written'
}

test_a_replaced_dump_no_longer_holds_a_repair() {
    browse_duplicates
    repair 3
    enter ':export current dmpmqmsg keep.dump'
    see 'pending changes touched'
    press q
    enter :1
    enter ':export current dmpmqmsg ./keep.dump'
    see 'Replace it?'
    enter y
    see 'wrote 1 message to ./keep.dump'
    press q Q
    see 'changes to 1 message are in no dump' 'Drop the changes?'
}

test_a_repair_counts_as_written_while_one_of_its_dumps_is_left() {
    browse_duplicates
    repair 3
    for name in first second; do
        enter ":export current dmpmqmsg $name.dump"
        see "wrote 1 message to $name.dump"
        press q
    done
    rm second.dump
    press Q
    see_sane_terminal
}

test_a_choice_is_never_added_to_a_line_that_failed() {
    browse_duplicates
    press E 4 Enter Enter
    see 'needs a value: hold=QUEUE'
    press E
    see '4  a script that moves' 'Up brings back'
    enter 4
    see_line 'Export: listed removal move.sh hold=$'
    [ ! -e move.sh ] || fail 'a script was written'
}

test_advice_on_a_rules_table_is_on_the_first_screen() {
    echo 'DESTQ(bill.req) ACTION(IGNORE)' >t.rules
    for reason in 2030 2031 2035 2051 2053 2085; do
        echo "REASON($reason) ACTION(RETRY)"
    done >>t.rules
    echo 'ACTION(DISCARD)' >>t.rules
    browse "$DEMO"
    see 1/24
    enter ':rules t.rules'
    see 'Dry run' 't.rules:1:7: advice:'
}

test_the_newest_whole_message_of_an_open_pipe_is_changed_and_exported() {
    browse_a_silent_pipe
    mqpeek compose --body latest >&3
    see latest '1/1+'
    enter ':change MQMD.Priority=7'
    see 'Changed 1 message'
    enter ':export current csv out.csv columns=MQMD.Priority,Body.Text'
    see 'wrote 1 message'
    has out.csv 7,latest
}

test_tab_completes_the_fields_of_an_export_option() {
    browse "$DEMO"
    see 1/24
    press E C-u
    type_text 'csv out.csv redact=Regi'
    press Tab
    see 'redact=Region'
    press C-u
    type_text 'csv out.csv redact=Region,MQMD.UserI'
    press Tab
    see 'redact=Region,MQMD.UserIdentifier'
    press C-u
    type_text 'csv out.csv --Columns=DestQMgr'
    press Tab
    see 'Columns=MQDLH.DestQMgrName'
}
