test_version_names_the_program() {
    run 0 --version
    has out 'mqpeek 1.'
}

test_unknown_option_is_named() {
    run 2 count --colour
    has err 'there is no option --colour'
}

test_missing_file_is_named() {
    run 2 count absent.dump
    has err 'absent.dump: No such file'
    is out ''
}

test_an_option_of_another_command_is_refused() {
    run 2 count --by Region "$ROOT/docs/demo/demo.dump"
    has err '--by does not apply to count'
    run 2 count --message
    has err '--message needs a value'
}

test_options_may_stand_before_the_command_and_after_the_file() {
    run 0 -n 2-4 count "$ROOT/docs/demo/demo.dump" --message 9
    is out 4
}

test_without_a_terminal_browsing_lists() {
    run 0 list "$ROOT/docs/demo/demo.dump"
    mv out listed
    run 0 --keymap vi "$ROOT/docs/demo/demo.dump"
    cmp listed out
    run 0 demo
    has out '2053 Q_FULL'
}

test_help_fits_80_columns() {
    for command in '' $(mqpeek --complete -- ''); do
        run 0 $command --help
        has out 'Usage: mqpeek'
        ! grep '.\{81\}' out || fail "the help of '$command' is too wide"
    done
    run 0 --keys
    ! grep '.\{81\}' out || fail '--keys is too wide'
}

test_every_built_in_keymap_loads_without_a_complaint() {
    for keymap in $(mqpeek --complete -- --keymap ''); do
        run 0 --keys --keymap "$keymap"
        is err ''
    done
    has out quit
}

test_no_action_needs_a_function_key() {
    run 0 --keys --keymap 5250
    has out 'F3, Q '
    ! grep -E '^  (F[0-9]+,? )+ ' out || fail 'those have only function keys'
}

test_a_keymap_that_is_missing_or_loads_itself_is_named() {
    run 2 --keys --keymap absent
    has err 'absent: No such file'
    printf 'keymap ./loop\nkeymap ./loop\n' >loop
    run 2 --keys --keymap loop
    has err 'does it load itself?'
}

test_bash_completes_commands_options_and_their_values() {
    need bash
    mkdir bin
    printf '#!/bin/sh\nexec %s "$@"\n' "$MQPEEK" >bin/mqpeek
    chmod +x bin/mqpeek
    for case in 'summ:summary' 'export --strip-d:--strip-dlh' 'export --to js:jsonl' 'list fi:'; do
        PATH=$PWD/bin:$PATH bash -c '. "$ROOT/packaging/mqpeek.bash"; COMP_WORDS=(mqpeek $1)
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mqpeek; echo "${COMPREPLY[*]}"' bash "${case%:*}" >out
        is out "${case#*:}"
    done
}

test_running_out_of_memory_is_said_and_leaves_no_file() {
    case $MQPEEK in *' '* | */sanitized/*) skip 'this build cannot start under a memory limit' ;; esac
    dd if=/dev/zero of=large.bin bs=1000000 count=100 2>/dev/null
    mkdir target
    (ulimit -v 120000 && run 2 export --to jsonl --threads 1 -o target/out.jsonl large.bin)
    has err 'out of memory'
    [ -z "$(ls -A target)" ] || fail "$(ls -A target) is left"
}
