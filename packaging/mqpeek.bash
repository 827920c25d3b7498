# bash completion for mqpeek. The program supplies the words; where it has none, files are offered.
_mqpeek() {
    local IFS=$'\n'
    COMPREPLY=($("${COMP_WORDS[0]}" --complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
    if [ "$COMP_CWORD" -eq 1 ] && [ ${#COMPREPLY[@]} -gt 0 ]; then
        compopt -o filenames 2>/dev/null
        COMPREPLY+=($(compgen -f -- "${COMP_WORDS[1]}"))
    fi
}
complete -o default -F _mqpeek mqpeek
