# What opening a message shows.
. "$ROOT/tests/support/screen.sh"

test_opening_a_message_shows_its_pairs_and_gives_the_rest_to_the_body() {
    browse "$DEMO"
    see 1/24
    press Enter
    see '[Message 1]' MQPSCommand=Publish OrderId=ORD-10004711
    press ']'
    see '[Message 2]' Express= '"lines"' '"quantity"'
}

test_a_short_capture_leaves_the_lists_spare_rows_to_the_message() {
    browse "--layout $ROOT/docs/demo/order.rpgle $ROOT/docs/demo/records.dump"
    see 1/3 ITEMCOUNT ' 000050 '
}

test_a_click_below_the_pairs_selects_the_row_that_is_there() {
    browse "$DEMO"
    see 1/24
    enter ':option mouse on'
    press Enter
    see '[Message 1]' OrderId=ORD-10004711 'Body   XML'
    row=$(grep -n 'Body   XML' screen | cut -d : -f 1)
    type_text "$(printf '\033[<0;5;%dM\033[<0;5;%dm' "$row" "$row")"
    see_line '^>.* Body   XML'
}

test_a_long_pcf_line_wraps_under_its_value() {
    SIZE='60 24' browse "$DEMO"
    see 1/24
    press : 3 Enter b
    see_line '^ MQCFH {27}MQRC_Q_FULL:'
    see_line '^ {33}[A-Z_]*EVENT'
}

test_a_typed_code_page_replaces_the_suggestion_and_reaches_the_list() {
    browse "$DEMO"
    see 1/24
    enter ':columns Message.Index,Body.Text'
    enter :21
    see 'labelled CCSID 819; C previews, c repairs'
    press C
    see 'CCSID: 37'
    enter 37
    see 'CCSID 37 (set)'
    see_line '^> +21 +ORD-10004728 is on hold'
    press Down
    see_line '^  ! +21 '
}
