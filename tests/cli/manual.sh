# The page on network captures needs libpcap, and is tested with them.
test_the_manuals_examples_print_what_it_says() {
    need python3
    need_mixed_ebcdic
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        [ "${page##*/}" = network.md ] || python3 "$ROOT/tests/support/examples.py" "$page"
    done
}

test_an_example_that_is_wrong_is_caught() {
    need python3
    printf '```console\n$ mqpeek count docs/demo/demo.dump\n0\n```\n' >page.md
    ! python3 "$ROOT/tests/support/examples.py" page.md >out || fail 'it passed'
    has out 'the page says'
}

test_the_manuals_links_work() {
    need python3
    python3 "$ROOT/tests/support/links.py" "$ROOT"/*.md "$ROOT"/docs/*.md
}

test_a_broken_link_is_caught() {
    need python3
    printf '# A title\n[a](#a-title) [b](page.md#other) [c](gone.md)\n' >page.md
    ! python3 "$ROOT/tests/support/links.py" page.md >out || fail 'it passed'
    has out 'page.md#other is broken' 'gone.md is broken'
}

test_the_made_pages_are_up_to_date() {
    "$ROOT/scripts/manual.sh" .
    for page in commands.md keys.md mqpeek.1; do
        diff "$ROOT/docs/$page" $page || fail "docs/$page is stale: run make manual"
    done
}
