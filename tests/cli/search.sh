# found OPTION...: the numbers of the messages that match, on one line, in the file `numbers`.
found() {
    run 0 export --to jsonl "$DATA/triage.dump" "$@"
    sed 's/^{"index":\([0-9]*\).*/\1/' out | tr '\n' ' ' >numbers
}

test_text_is_found_in_any_code_page() {
    found --grep 'order 471'
    is numbers '2 3 4 5 7 '
    found --grep Zürich
    is numbers '2 5 '
}

test_case_is_ignored_in_any_locale() {
    LC_ALL=C
    found -i --grep zürich
    is numbers '2 4 5 '
}

test_properties_are_searched_decoded() {
    found --grep 'R & D'
    is numbers '2 3 '
}

test_anchors_hold_for_each_field_and_line() {
    found --regex '^(QM\.EAST|ship to Gen.ve)$'
    is numbers '3 7 '
}

test_an_id_is_found_by_its_hex() {
    found --grep ID:414d5120514d2e53484f5020202020205f3a9c1022b7e404
    is numbers '4 '
    found --hex '22 B7 E4 05'
    is numbers '5 '
}

test_no_match_is_status_one() {
    run 1 count --grep Oslo "$DATA/triage.dump"
    is out 0
}

test_bad_patterns_are_refused() {
    run 2 count --regex 'a(' "$DATA/triage.dump"
    has err 'missing closing parenthesis'
    run 2 count --hex C1C "$DATA/triage.dump"
    has err 'pairs of hex digits'
}

test_too_much_backtracking_is_reported() {
    printf 'zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz!y' >message
    run 2 count --regex '^(z|zz)+y' message
    has err 'regular expression'
}

test_a_packed_decimal_is_found_through_a_layout() {
    printf '       01 REC.\n          05 QTY PIC S9(5) COMP-3.\n' >rec.cpy
    printf '\004\161\034' >message
    run 1 count --grep 4711 message
    run 0 count --grep 4711 --layout rec.cpy message
}
