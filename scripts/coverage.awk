# Sums the output of `gcov --stdout`, whose lines are COUNT:LINE:TEXT, for the files of core/.
# Prints those below `floor` percent, then the total, and fails if that is below it too.

BEGIN { FS = ":" }

$2 == 0 && $3 == "Source" {
    file = $4
    sub(/^\.\//, "", file)
}

# A header comes once for each file that includes it: its line is run if any copy is.
file ~ /^core\// && $1 ~ /^ *([0-9]+\*?|#####)$/ {
    line = file ":" ($2 + 0)
    if (!(line in is_run)) {
        is_run[line] = 0
        lines[file]++
    }
    if ($1 !~ /#/ && !is_run[line]) {
        is_run[line] = 1
        run[file]++
    }
}

function row(name, part, whole) {
    return sprintf("%5.1f%%  %5d of %5d lines  %s", 100 * part / whole, part, whole, name)
}

END {
    for (file in lines) {
        all_lines += lines[file]
        all_run += run[file]
        if (100 * run[file] < floor * lines[file])
            print row(file, run[file], lines[file]) | "sort -n"
    }
    close("sort -n")
    if (all_lines == 0) {
        print "gcov reported no line of core/"
        exit 1
    }
    print row("core/ in all, of which " floor "% must be run", all_run, all_lines)
    exit 100 * all_run < floor * all_lines
}
