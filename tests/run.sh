#!/bin/sh
# Runs the tests that drive the whole program: every function test_* in the files named.
# Each runs under `set -e`, in an empty folder of its own, with tests/support/program.sh loaded.
#   MQPEEK  the program's command, which may have words before it, as an emulator's
#   ONLY    a pattern that the names of the tests to run must hold
set -u

ROOT=$(cd "$(dirname "$0")/.." && pwd)
MQPEEK=${MQPEEK:-$ROOT/build/mqpeek}
export ROOT MQPEEK
scratch=${TMPDIR:-/tmp}/mqpeek-tests.$$
mkdir -m 700 "$scratch" || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT TERM

passed=0 failed=0 skipped=0
for file in "$@"; do
    path=$(cd "$(dirname "$file")" && pwd)/$(basename "$file")
    for name in $(sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$file" | grep -e "${ONLY:-.}"); do
        mkdir "$scratch/work"
        (cd "$scratch/work" && sh -ec '. "$ROOT/tests/support/program.sh"; . "$1"; "$2"' \
            sh "$path" "$name") >"$scratch/log" 2>&1 </dev/null
        case $? in
        0) passed=$((passed + 1)) ;;
        77) skipped=$((skipped + 1)) && echo "SKIP $file $name: $(tail -n 1 "$scratch/log")" ;;
        *) failed=$((failed + 1)) && echo "FAIL $file $name" && sed 's/^/    /' "$scratch/log" ;;
        esac
        chmod -R u+rwx "$scratch/work" && rm -rf "$scratch/work"
    done
done
echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" -eq 0 ] && [ "$((passed + skipped))" -gt 0 ]
