. "$ROOT/tests/support/screen.sh"

test_zsh_completes_commands_values_and_files() {
    need zsh
    mkdir functions
    cp "$ROOT/packaging/mqpeek.zsh" functions/_mqpeek
    : >queue.dump
    echo "PS1='zsh> '; fpath=($PWD/functions \$fpath); autoload compinit; compinit -u" >.zshrc
    open_shell
    enter zsh
    see 'zsh>'
    type_text "$(printf 'mqpeek exp\t')"
    see explain export
    type_text "$(printf 'o\t--to js\tque\t')"
    see 'mqpeek export --to jsonl queue.dump'
}
