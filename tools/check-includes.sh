#!/bin/sh
# Checks that each source folder includes headers only from itself and from earlier folders.
# Usage: check-includes.sh FOLDER   FOLDER/order lists the folders in order, one per line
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
            complain("this folder is not listed in src/order; add it there")
        folder = last_part(folder)
    }
    /^# *include *".*\// {
        split($0, parts, /["\/]/)
        if (!(parts[2] in rank) || rank[parts[2]] > rank[folder])
            complain(folder " may not include " parts[2] ", which does not come before it in src/order")
    }
    END { exit failed }' order {} +
