#!/bin/sh
# Writes the C table of core/base/embedded.h for the files named.
# Files that the build made in the folder GENERATED get their paths within that folder.
set -eu

echo '#include "core/base/embedded.h"'
n=0
for file in "$@"; do
    echo "static const uint8_t file_${n}[] = {"
    # Hex, because some versions of od pad with zeros, which would make a decimal number octal.
    od -An -v -tx1 "$file" | sed 's/[[:xdigit:]][[:xdigit:]]*/0x&,/g'
    echo '0};'
    n=$((n + 1))
done
echo 'const struct embedded_file embedded_files[] = {'
n=0
for file in "$@"; do
    echo "{\"${file#"${GENERATED:-.}"/}\", {file_$n, sizeof file_$n - 1}},"
    n=$((n + 1))
done
echo '{NULL, {NULL, 0}}};'
