. "$ROOT/tests/support/screen.sh"

test_a_wide_screen_offers_five_keys_and_the_rest_on_request() {
    SIZE='132 43' browse "$DEMO"
    see_line '^ Enter open  s summary  & filter  / search  E export  \. more  \? help  Q exit$'
    press .
    see 'i inquire' 'f fields'
}

test_the_summary_offers_the_next_steps_and_then_the_rest() {
    browse "$DEMO"
    see 1/24
    press s
    see 'Enter list  % contrast  E export  s group by  ] time  . more  ? help  Esc back'
    press .
    see 't stats'
}

test_a_filtered_list_offers_the_way_back() {
    browse "$DEMO"
    see 1/24
    press s Enter
    see '1/9 of 24' 'Esc back'
    press Escape
    see '[Summary]'
}

test_marks_a_search_and_a_change_bring_their_own_keys() {
    browse "$DEMO"
    see 1/24
    press Space
    see 'Enter open  E export  d diff  u unmark'
    enter 'u/ORD-10004712'
    see 'Enter open  n next hit'
    enter ':change MQMD.Priority=7'
    press Up
    see 't changes  _ undo'
}

test_the_picker_without_a_file_offers_to_exit() {
    browse
    see_line 'Enter open .* Q exit$'
}
