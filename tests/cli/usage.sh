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
