#!/bin/bash
# Photographs stills of cinders in a real xterm, on an X server of its own.
# Usage: gallery-camera.sh PROGRAM COLSxROWS SHOTS
# Each line of the file SHOTS is a picture to write, then the arguments for PROGRAM --print.
set -euo pipefail
program=$1 size=$2 shots=$3

# To report its position xterm must ask the X server, which by then has drawn all that came before.
wait_until_drawn() {
    printf '\033[13t'
    read -r -d t -t 10 </dev/tty || {
        echo 'gallery: xterm did not report its position' >&2
        return 1
    }
}

shoot() {
    local picture=$1 still
    shift
    still=$("$program" --print --size "$size" "$@" </dev/null)
    printf '\033[H\033[2J%s' "$still"
    wait_until_drawn
    import -silent -window "$WINDOWID" -depth 8 "$picture"
}

# xterm passes on neither messages nor a status, so those come back in files.
if [ "${4-}" = --inside ]; then
    exec 2>"$shots.errors"
    stty -echo
    printf '\033[?25l'
    while read -r -a words; do
        shoot "${words[@]}"
    done <"$shots"
    touch "$shots.taken"
    exit
fi

# At this size a cell is 7x15 pixels and the blocks meet without seams. Without antialiasing a
# picture has only the terminal's colours, and takes a third of the bytes.
rm -f "$shots.taken"
HOME=/nonexistent XDG_CONFIG_HOME=/nonexistent LC_ALL=C.UTF-8 NO_COLOR='' \
    xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24 -dpi 96 -nocursor' \
    xterm -geometry "$size+0+0" -b 0 -bw 0 -bg black -fg gray90 \
    -fa 'DejaVu Sans Mono:antialias=false' -fs 9 \
    -xrm 'XTerm*allowWindowOps: true' -e "$0" "$@" --inside
cat "$shots.errors" >&2
[ -e "$shots.taken" ]
