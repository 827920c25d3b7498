. "$ROOT/tests/support/screen.sh"

inquire_on() {
    browse "$DEMO"
    see 'Message 1'
    enter ":$1"
    press i
    see '[Inquire %]' 'No call yet'
}

test_a_result_for_another_name_says_so() {
    inquire_on 1
    press w C-u MQPS Enter f
    see 'No property matches the name'
    press w C-u MQPS% Enter
    see '[Inquire MQPS%]' 'That call was for MQPS'
    lacks screen 'No property matches'
}

test_percent_walks_every_pair_to_2471() {
    inquire_on 1
    press f
    see 'IPINQF  CCOK' 'MQPSCommand' 'TYPSTR  DataLength 7  "Publish"'
    press n
    see_line '► MQPSTopic +orders/freight'
    press c
    see 'IPINQC  CCOK' '"orders/freight"'
    press n n n
    see 'TYPSTR  DataLength 35  "The program displayed'
    press n
    see 'IPINQN  CCFAIL RC2471 MQRC_PROPERTY_NOT_AVAILABLE'
}

test_a_prefix_walks_only_its_matches() {
    inquire_on 1
    press w
    type_text MQ
    press Tab
    see 'Name: MQPS'
    enter %
    see '[Inquire MQPS%]' '3 matches, no cursor'
    press c
    see 'IPINQC  CCFAIL RC2471'
    press f n n
    see '"RetainPub"'
    press n
    see 'IPINQN  CCFAIL RC2471'
}

test_options_types_and_buffers_change_the_call() {
    inquire_on 2
    press w
    enter Quantity
    press f
    see 'TYPI32  DataLength 4  300' 'bytes 2C010000'
    press v f
    see '[x]IPCVAL' 'bytes 0000012C'
    press t T
    enter TYPSTR
    press C
    enter 37
    press f
    see 'TYPSTR  DataLength 3  "300"' 'bytes F3F0F0'
    press b
    enter 2
    press f
    see RC2469 'not delivered'
    press l f
    see 'IPQLEN' 'CCOK'
}

test_changed_mqimpo_fields_are_marked_and_calls_are_logged() {
    inquire_on 1
    press f
    see_line '\* ReturnedName.VSLength +11'
    press n L
    see_line 'next % +MQPSTopic'
}

test_deleting_under_the_cursor_changes_only_the_handle() {
    inquire_on 1
    press f n d
    see '(deleted)' 'the handle differs from the file' '4 matches'
    press n
    see '"RetainPub"'
    press s
    enter 'Extra 5 type=int8'
    see '5 matches' 'the handle differs'
    press R
    see_no 'the handle differs'
    see_line 'MQPSTopic +pair orders/freight'
}

test_the_command_prompt_takes_console_lines() {
    browse "$DEMO"
    see 'Message 1'
    enter ':first OrderId IPCTYP type=TYPI32'
    see '[Inquire OrderId]' 'RC2472'
    press e
    see '[Explain]' MQRC_PROP_NUMBER_FORMAT_ERROR
    press q
    enter ':first % IPWHAT'
    see 'IPWHAT'
}

test_one_key_shows_the_call_as_rpg_and_c() {
    inquire_on 1
    press n p
    see 'The call in ILE RPG and in C' CMQIMPOG
    press End
    see 'MQRC_HEADER_ERROR'
}

test_a_cut_value_is_shown_as_text_and_the_keys_stay() {
    inquire_on 1
    press b
    enter 3
    press f
    see 'DataLength 7  cut to "Pub"' valuelen=3 'T type  b buffer'
}

test_the_application_keeps_its_ccsid_and_its_variables() {
    inquire_on 2
    press @
    enter 37
    see CSAPL=37
    press w
    enter OrderId
    press v f
    see 'bytes D6D9C4'
    press W t f
    see 'type=TYPSTR CSAPL=37 keep=on'
    press w
    enter Quantity
    press f
    see '"300"' 'left TYPSTR in Type' 'each call.'
    press T Enter f
    see 'TYPI32  DataLength 4  300'
}
