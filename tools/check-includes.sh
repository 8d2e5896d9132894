#!/bin/sh
# Checks that each folder of the source includes only itself and those before it in its order.
# Usage: check-includes.sh FOLDER   which holds the file `order`, one folder a line
set -eu
cd "$1"

find . -name '*.[ch]' -exec awk '
    function complain(message) { print FILENAME ":" FNR ": " message; failed = 1 }
    function last_part(path) { sub(/.*\//, "", path); return path }

    FILENAME == "order" { rank[last_part($1)] = FNR; listed["./" $1]; next }
    FNR == 1 {
        folder = FILENAME
        sub(/\/[^\/]*$/, "", folder)
        if (!(folder in listed))
            complain("its folder is not in the file order")
        folder = last_part(folder)
    }
    /^# *include *".*\// {
        split($0, parts, /["\/]/)
        if (!(parts[2] in rank) || rank[parts[2]] > rank[folder])
            complain(folder " may not include " parts[2] ", which is not before it in the file order")
    }
    END { exit failed }' order {} +
