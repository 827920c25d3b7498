. "$ROOT/tests/support/screen.sh"

browse_with_ids() {
    printf 'ORD-10004712\r\nORD-10004711\r\nORD-0\r\n' >ids.txt
    cp "$DEMO" dlq.dump
    browse "$* dlq.dump"
    see 'Message 1'
}

test_a_file_of_values_narrows_the_list_until_it_is_dropped() {
    browse_with_ids
    press , C-u
    type_text OrderId=id
    press Tab Enter
    see 'only in OrderId=ids.txt' 1/2 'ids.txt:3: no message has ORD-0'
    press E 7 Enter
    see "--in 'OrderId=ids.txt' dlq.dump"
    press Enter
    see 'wrote 2 messages'
    press , C-u Enter
    see 1/24
}

test_it_adds_to_the_selection_of_the_command_line() {
    browse_with_ids -n 1,3-9
    enter ':in OrderId=ids.txt'
    see 1/1 'only -n 1,3-9, in'
}

test_a_bad_file_leaves_the_list_as_it_was() {
    browse_with_ids
    enter ':in OrderId=absent.txt'
    see 'absent.txt: No such file' 1/24
    enter ':in OrderId=-'
    see 'name a file' 1/24
}

test_it_asks_before_it_drops_changes_and_no_export_replaces_the_file() {
    browse_with_ids
    enter ':change MQMD.Priority=7'
    enter ':in OrderId=ids.txt'
    see 'Drop the changes?'
    enter y
    see 1/2
    enter ':export csv ids.txt force'
    see '[The export failed]'
    has ids.txt ORD-0
}
