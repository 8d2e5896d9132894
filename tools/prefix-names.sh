#!/bin/sh
# Writes a header that renames each global symbol of these objects to cinders__NAME, except the
# public symbols.
# Usage: [NM=nm] prefix-names.sh OBJECT...
set -eu
symbols=$(${NM:-nm} -gP "$@")

# Mach-O puts an underscore before every name, and clang a suffix after each version of a function.
echo "$symbols" | awk '
    $2 ~ /^[A-TV-Zi]$/ {
        sub(/^_/, "", $1)
        sub(/\..*/, "", $1)
        if ($1 ~ /^[A-Za-z]/ && $1 !~ /^cinders_/ && !seen[$1]++)
            print "#define " $1 " cinders__" $1
    }'
