# Redaction fails closed: what it is asked to leave out is in no output, or nothing is written.

CASES=$DATA/redact

test_a_secret_in_any_kind_of_field_is_in_no_output() {
    need python3
    for seed in 1 2 3; do
        python3 "$ROOT/tests/cli/redact.py" $seed $MQPEEK
    done
}

test_a_prefix_works_in_every_namespace() {
    run 0 show --redact 'Body.%' "$CASES/card.dump"
    lacks out secret
    has out 4111 'left out'
    mqpeek compose --mqmd UserIdentifier=alice --property Card=4111 --body kept >in.dump
    run 0 show --redact 'MQMD.User%' --redact 'C%' in.dump
    lacks out alice
    lacks out 4111
    has out kept MQHRF2
}

test_a_list_that_is_written_wrongly_writes_nothing() {
    for list in 'usr.*' 'Card Iban' 'Card;Iban' Body.Card 'MQDLH.%' Card,MQDLH.Reason; do
        run 2 show --redact "$list" "$CASES/card.dump"
        is out ''
    done
    run 2 show --redact 'Card Iban' "$CASES/card.dump"
    has err 'commas between them' --allow-unmatched
}

test_a_name_must_match_in_a_selected_message() {
    mqpeek compose --property Card=4111 >in.dump
    mqpeek compose --body other >>in.dump
    run 0 show --redact Card in.dump
    run 2 show --redact Card -n 2 in.dump
    has err 'Card occurs in no message selected'
}

test_bytes_that_a_layout_does_not_describe_are_left_out() {
    for format in text jsonl 'csv --columns Body.NAME,Body.CARD,Body.REST,Body.Text'; do
        run 0 export --to $format --layout "$CASES/records.cpy" --redact Body.CARD "$CASES/records.dump"
        has out JOHN
        for digits in 4111 2222 3333 4444; do
            lacks out $digits
        done
    done
}

test_a_prefixed_element_and_an_unannounced_header_are_left_out() {
    for format in text jsonl; do
        run 0 export --to $format --redact Card "$CASES/hidden.dump"
        lacks out 4111
        lacks out base64
    done
}

test_only_the_copy_is_blanked() {
    mqpeek compose --property Card=ü@1234 --property Pin=98765 --ccsid 273 \
        --body 'card ü@1234, pin 98765' >in.dump
    run 0 export --to csv --columns Body.Text --redact usr.Card,usr.Pin in.dump
    has out 'card ******, pin *****'
}

test_a_copy_in_a_body_with_a_wrong_label_is_blanked() {
    # "ü@1234" in CCSID 273, whose ü and @ differ from those of CCSID 37.
    printf '\320\265\361\362\363\364' >body
    mqpeek compose --property Card=ü@1234 --ccsid 37 --body-file body >in.dump
    run 0 export --to csv --columns Body.Text --redact usr.Card in.dump
    has out '******'
}
