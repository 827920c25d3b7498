. "$ROOT/tests/support/screen.sh"

# Two messages, whose bodies are large enough to be laid out in the background.
browse_large_bodies() {
    for name in first second; do
        awk -v name="$name" 'BEGIN { printf "<%s>", name
            for (i = 1; i <= 70000; i++) printf "<item>%d</item>", i
            printf "</%s>", name }' >body.xml
        mqpeek compose --body-file body.xml --to dmpmqmsg
    done >large.dump
    browse "$* large.dump"
    see 1/2 '<first>' '  <item>1</item>'
}

test_the_start_shows_at_once_and_the_end_follows() {
    browse_large_bodies
    press b End
    see '  <item>70000</item>' '</first>'
    lacks screen 'reading the rest'
}

test_the_end_follows_without_threads() {
    browse_large_bodies --threads 1
    press b End
    see '  <item>70000</item>' '</first>'
}

test_the_next_message_never_gets_the_text_of_the_one_before() {
    browse_large_bodies
    press b
    see '[Body]'
    press ] End
    see 2/2 '</second>'
}

test_a_changed_body_is_laid_out_with_its_change() {
    browse_large_bodies
    enter ':change Body.item(70000)=last'
    press b End
    see '<item>last</item>'
}

test_a_search_finds_a_hit_past_the_start() {
    browse_large_bodies
    enter '/>69999<'
    see '[Body]' '<item>69999</item>'
}
