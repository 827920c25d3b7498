#!/bin/sh
# Runs fuzz targets that have been built. What they find is left in FOLDER/findings.
#   run.sh FOLDER check TARGET...     replays the kept inputs, then makes a short seeded pass
#   run.sh FOLDER SECONDS TARGET...   fuzzes each for that long, going on from FOLDER/corpus
set -u

here=$(dirname "$0")
folder=$1 duration=$2
shift 2
export UBSAN_OPTIONS=print_stacktrace=1

# fuzz TARGET CORPUS OPTION...: the limits of time and memory catch what grows faster than its input.
fuzz() {
    name=$1 corpus=$2
    shift 2
    [ ! -f "$here/dictionaries/$name" ] || set -- "$@" "-dict=$here/dictionaries/$name"
    mkdir -p "$corpus" "$folder/findings"
    "$folder/bin/$name" -timeout=10 -rss_limit_mb=1024 -malloc_limit_mb=256 -max_len=8192 -print_funcs=0 \
        -artifact_prefix="$folder/findings/$name-" "$@" "$corpus" "$here/inputs/$name" \
        >"$folder/$name.log" 2>&1
}

run() {
    if [ "$duration" = check ]; then
        rm -rf "$folder/scratch"
        fuzz "$1" "$folder/scratch" -seed=1 -runs=1000
    else
        fuzz "$1" "$folder/corpus/$1" -max_total_time="$duration" &&
            echo "$1: $(grep '^Done' "$folder/$1.log")"
    fi
}

passed=0 failed=0
for target in "$@"; do
    if run "$target"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAIL $target"
        grep -v '^#[0-9]' "$folder/$target.log" | tail -n 100 | sed 's/^/    /'
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
