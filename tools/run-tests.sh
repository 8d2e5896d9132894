#!/bin/sh
# Runs Check programs in parallel, then prints the output of those that failed, and the totals.
# Usage: [JOBS=N] run-tests.sh PROGRAM...   each program's output is kept in PROGRAM.log
set -eu

# Prints "PASSED FAILED". A program that fails without naming a test counts as one failure.
tally() {
    awk -F '[:,] *' '
        /^[0-9]+%: Checks: / { failed += $5 + $7; passed += $3 - $5 - $7 }
        /^exit status: / { bad = $2 != 0 }
        END { print passed + 0, failed + (!failed && (bad || !passed)) }' "$1.log"
}

if [ "$1" = --one ]; then
    status=0
    # A test that runs make must not inherit the settings of the make that runs the tests.
    env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL "$2" </dev/null >"$2.log" 2>&1 || status=$?
    printf '\nexit status: %s\n' $status >>"$2.log"
    counts=$(tally "$2")
    if [ "${counts#* }" = 0 ]; then
        printf 'ok   %4d  %s\n' "${counts% *}" "$2"
    else
        printf 'FAIL %4d  %s\n' "${counts#* }" "$2"
    fi
    exit
fi

# Two programs run per processor, because the end-to-end tests mostly wait.
printf '%s\n' "$@" | xargs -n 1 -P "${JOBS:-$(($(getconf _NPROCESSORS_ONLN) * 2))}" "$0" --one
for program; do
    counts=$(tally "$program")
    [ "${counts#* }" = 0 ] || cat "$program.log"
done
for program; do tally "$program"; done |
    awk '{ passed += $1; failed += $2 }
         END { print passed " passed, " failed " failed"; exit failed > 0 }'
