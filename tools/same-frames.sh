#!/bin/sh
# Checks that several builds of cinders print the same frames of every built-in scene, and
# of some as layers.
# Usage: [MOMENTS='SECONDS...'] same-frames.sh PROGRAM PROGRAM...
# A program may have an emulator before it, as in 'qemu-arm FILE'.
set -eu
export XDG_CONFIG_HOME=/nonexistent LC_ALL=C.UTF-8
first=$1
shift

frames() {
    for seconds in ${MOMENTS:-1 6}; do
        $1 "$2" --print --seed 7 --size 120x40 --colors true --seconds "$seconds" \
            --follow none </dev/null || exit
    done
}

scenes=$($first --list | cut -d ' ' -f 1)
same=0 different=0
for scene in $scenes campfire+snow fire+matrix+clock; do
    expected=$(frames "$first" "$scene")
    for program; do
        actual=$(frames "$program" "$scene")
        if [ "$actual" = "$expected" ]; then
            same=$((same + 1))
        else
            echo "$scene: $program differs from $first"
            different=$((different + 1))
        fi
    done
done
echo "$same comparisons match, $different differ"
[ $same -gt 0 ] && [ $different = 0 ]
