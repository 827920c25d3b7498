# The commands agree on what is damaged, and never leave the year in doubt.

test_commands_count_the_same_damaged_messages_as_check() {
    run 1 check "$DATA/faults.dump"
    has err '2 problems in 2 messages'
    for command in list show 'export --to jsonl' 'summary --by Region' 'diff -n 1,2'; do
        mqpeek $command "$DATA/faults.dump" >out 2>err || :
        has err '2 messages are damaged'
    done
    # The count is of the input, also where the output is repaired.
    run 0 export --to jsonl --set Message.BodyCCSID=37 "$DATA/faults.dump"
    has err '2 messages are damaged'
    run 0 list -n 2- "$DATA/faults.dump"
    has out '2!'
    has err '1 message is damaged'
}

test_a_list_of_two_years_shows_the_year_in_each_row() {
    run 0 list "$DATA/two-years.dump"
    has out 'Dead (UTC)' '1  2024-03-01 01:01:01' '4  2026-11-30 20:01:44'
}

test_another_year_is_shown_after_the_messages_that_set_the_columns() {
    cp "$DATA/triage.dump" many.dump
    for _ in 1 2 3 4 5 6 7 8; do cat many.dump many.dump >twice && mv twice many.dump; done
    run 0 list many.dump "$DATA/two-years.dump"
    has out 'Dead, 2027 UTC' '2  03-01 14:02:00' '1793  2024-03-01 01:01:01'
}

test_a_summary_names_the_header_that_a_group_lacks() {
    run 0 summary --by MQDLH.Reason,Team "$DATA/triage.dump"
    has out '(no MQDLH)' '(none)'
}
