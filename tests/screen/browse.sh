. "$ROOT/tests/support/screen.sh"

test_quitting_restores_the_terminal() {
    browse demo
    see 'Message 1' '2053 Q_FULL'
    press Q
    see_sane_terminal
}

test_closing_the_list_quits_with_status_0() {
    browse "$DEMO; echo status \$?"
    see 'SYSTEM.DEAD.LETTER.QUEUE on QM.HUB' '1/24'
    press Enter
    see '[Message 1]'
    press q q
    see 'status 0'
}

test_a_header_unfolds_to_fields_with_both_names() {
    browse "$DEMO"
    see 'MQPSCommand=Publish'
    press Enter Down Down Enter End Up
    see_line 'Famous_Words +The program displayed "Hello World"'
    see_line 'StrucLength +RFLEN +172'
    press Left Left Left Left
    see_no RFLEN
}

test_folds_and_the_cursor_carry_over_to_the_next_message() {
    browse "$DEMO"
    see 'Message 1'
    press Enter Down Enter Down Down Down
    see_line '^> +Reason +DLREA +2053'
    press ']'
    see_line '^> +Reason +DLREA +2035'
}

test_one_key_switches_names_where_both_do_not_fit() {
    SIZE='60 24' browse "$DEMO"
    see 'Message 1'
    press Enter Enter
    see_line 'MsgType +8 +MQMT_DATAGRAM'
    lacks screen MDMT
    press r
    see_line 'MDMT +8 +MTDGRM'
}

# The MQRFH starts at 172, so its StrucLength is at 180 and its Format at 192.
test_bytes_and_tree_follow_each_other() {
    browse "$DEMO"
    see 'Message 1'
    press Enter Down Down Enter Down Down Down x
    see 'data offset 180, CCSID 37'
    see_line '^ 0000B0  00 00 00 01 00 00 00 AC'
    see_line '^ 0000C0  D4 D8 E2 E3 D9 .*MQSTR'
    press Down Left
    see 'data offset 195'
    see_line '^> +Format +RFFMT +MQSTR'
}

test_the_text_column_uses_each_parts_own_code_page() {
    mqpeek compose --ccsid 37 --property city=Genève --body-ccsid 943 --body 東京 -o mixed.dump
    browse mixed.dump
    see 'Message 1'
    press x End
    see 'RFH' 'Genè' '東京'
}

test_the_body_cycles_through_its_views() {
    browse "$DEMO"
    see 'Message 1'
    press b
    see_line '^   <city>Zürich</city>'
    press v
    see '<order id="ORD-10004711"><city>Zürich</city>'
    press v
    see 'hex, 73 bytes' '4C 96 99 84 85 99'
}

test_a_long_body_wraps_and_scrolls_both_ways() {
    awk 'BEGIN { for (i = 1; i <= 3000; i++) printf "w%05d ", i }' >long.txt
    mqpeek compose --body-file long.txt -o long.dump
    browse long.dump
    see w00001
    press b End
    see w03000 End
    press PageUp
    see_no w03000
    press PageDown
    see w03000
    press Home
    see w00001
}

test_a_wrong_label_is_offered_a_code_page_for_that_message_only() {
    browse "$DEMO"
    see 'Message 1'
    enter :21
    see 'EBCDIC text labelled CCSID 819'
    press C
    see 'CCSID: 37'
    press Enter
    see 'CCSID 37 (set)' 'ORD-'
    press Down
    see_no '(set)'
    see 'Message 22'
}

test_keys_jump_between_problems() {
    browse "$DEMO"
    see '2 damaged'
    press p
    see 'Message 19' 'at offset 250: in the MQRFH NameValueString, a quote is never closed'
    press p
    see 'Message 21'
    press P
    see 'Message 19'
}

test_one_key_explains_the_field_under_the_cursor() {
    browse "$DEMO"
    see 'Message 1'
    press e
    see '[Explain]' 'maximum depth'
    press q K
    enter IPINQC
    see MQIMPO_INQ_PROP_UNDER_CURSOR
}

test_a_layout_shows_the_body_as_fields_linked_to_its_bytes() {
    browse "$ROOT/docs/demo/records.dump"
    see 'Message 1'
    enter ":layout $ROOT/docs/demo/order.cpy"
    see 'ORDERNO'
    enter ':layout order.rpgle'
    see 'Bodies are read as ORDERREC' '1 damaged'
    press Down Down Down Down x
    see 'data offset 7,'
    enter ':filter Body.ORDERNO = 104233'
    see '1/1 of 3'
}

test_control_bytes_never_reach_the_terminal() {
    title=$(printf '\033]2;owned\007\033[2J\302\233\342\200\256')
    mqpeek compose --pair "Note=$title" --mqmd "PutApplName=$(printf 'a\033[31m')" --body "$title" \
        -o "$(printf 'bad\033[1m.dump')"
    browse 'bad*.dump'
    see 'bad\x1B[1m.dump' 'a\x1B[31m' 'Note=\x1B]2;owned\x07\x1B[2J\u009B\u202E'
    press x End
    see 'Bytes'
    ! has_state '#{pane_title}' owned || fail 'the title was set'
}

test_an_authenticator_is_masked_in_the_bytes_too() {
    { printf 'IIH \0\0\0\1\0\0\0\124' && printf '%-44s%-28s' '' PASSWORD; } >ims.bin
    browse ims.bin
    see 'MQIIH'
    press x
    see '********'
    lacks screen PASSW
    lacks screen '50 41 53'
}

test_a_wide_terminal_puts_panes_side_by_side_until_it_is_resized() {
    SIZE='132 27' browse "$DEMO"
    see_line 'Message 1 .*Body'
    resize 80 24
    see_line '^─ Body'
    see_line 'Q exit$'
    resize 200 50
    see_line 'Reason +DLREA +2053.*│'
}

test_with_no_file_a_picker_opens_one() {
    mkdir dumps
    cp "$DEMO" dumps/dlq.dump
    browse
    see '[Open a file]' 'dumps/'
    press Enter
    see 'dlq.dump'
    press Enter
    see 'Message 1' 1/24
}

test_open_completes_file_names() {
    mqpeek compose --body first -o alpha.dump
    mqpeek compose --body second -o 'beta one.dump'
    cp alpha.dump 'beta two.dump'
    browse alpha.dump
    see first
    type_text ':open be'
    press Tab
    see '2 choices' 'beta two.dump'
    press o Tab Enter
    see second
    enter ':open absent'
    see 'absent: No such file' second
}

test_a_file_that_cannot_be_read_is_an_error_and_no_browser() {
    browse 'absent.dump; echo status $?'
    see 'absent.dump: No such file' 'status 2'
    enter "mqpeek absent.dump $DEMO"
    see 'absent.dump: No such file' 'Message 1'
}

test_piped_messages_show_while_they_arrive() {
    mkfifo pipe
    open_shell
    enter 'cat pipe | mqpeek'
    exec 3>pipe
    see 'Waiting for messages'
    mqpeek compose --body early >&3
    see early '1/1+'
    mqpeek compose --body late >&3
    see '1/2+'
    press Down
    exec 3>&-
    see_line '2/2$'
    press Q
    see_sane_terminal
}

test_reloading_keeps_the_position() {
    cp "$DEMO" dlq.dump
    browse dlq.dump
    see 1/24
    enter :7
    see 7/24
    mqpeek compose --body more >>dlq.dump
    press C-r
    see 7/25
}

test_a_file_that_shrinks_while_open_says_so() {
    cp "$DEMO" dlq.dump
    browse dlq.dump
    see '2 damaged'
    : >dlq.dump
    press End
    see 'the file was rewritten'
}

test_help_lists_the_live_keys_and_can_be_searched() {
    browse "$DEMO"
    see 'Message 1'
    enter ':bind list F7 summary'
    press '?' /
    see other-columns
    enter 'group the listed'
    see_no other-columns
    see_line 'F7, s +summary'
    press Down Enter
    see '[Summary]'
}

test_zoom_drops_the_borders_and_copy_reaches_the_clipboard() {
    browse "$DEMO"
    see 'Message 1'
    press b z
    see_no 'Message 1'
    see_line '^<order id'
    press z q Home Down Enter Down Down Down Down y
    see 'Sent 9 bytes'
    await 'the clipboard' terminal save-buffer copied
    is copied ORDERS.IN
}

test_times_are_utc_until_they_are_switched() {
    open_shell
    enter "TZ=XYZ-2 mqpeek $DEMO"
    see 'Dead, 2026 UTC' '11-30 09:35:59'
    press Z
    see 'Dead, 2026 local' '11-30 11:35:59'
}

test_other_columns_or_another_file_end_sideways_scrolling() {
    browse "$DEMO"
    see 1/24
    for command in 'columns Message.Index,OrderId' "open $DATA/triage.dump"; do
        see_line '^> +1 '
        press '>' '>'
        await 'a scrolled list' not grep -E -q '^> +1 ' screen
        enter ":$command"
    done
    see 1/7
    see_line '^> +1( |$)'
}
