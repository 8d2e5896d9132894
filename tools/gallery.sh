#!/bin/bash
# Makes gallery.md and its pictures. Nothing in DOCS changes unless all of it succeeds.
# Usage: gallery.sh PROGRAM SCRATCH DOCS   with the settings that mk/gallery.mk describes
set -euo pipefail
export XDG_CONFIG_HOME=/nonexistent LC_ALL=C.UTF-8
: "${SEED:?}" "${SIZE:?}" "${MOMENTS?}" "${CLIPS:?}" "${SPECIMEN:?}" "${SCENES?}"
program=$1 scratch=$2 docs=$3

readonly MOST_BYTES=3000000 FPS=25 USUAL_MOMENT=3 SPECIMEN_SIZE=40x18
readonly GLYPH_SETS=(ascii blocks braille mixed)
pictures=$scratch/pictures list=$scratch/list

fail() {
    echo "gallery: $*" >&2
    exit 1
}

check_tools() {
    for tool in xterm xvfb-run import montage img2webp fc-list; do
        command -v $tool >/dev/null || fail "$tool is missing; 'make deps gallery' installs it"
    done
    [ "$(fc-list 'DejaVu Sans Mono')" ] || fail "DejaVu is missing; 'make deps gallery' installs it"
}

# Takes the shots that standard input lists, on a screen of this size.
photograph() {
    cat >"$scratch/shots"
    "$(dirname "$0")/gallery-camera.sh" "$program" "$1" "$scratch/shots" </dev/null
}

# For the PNG files that standard input lists. Their dates would differ at each run.
tidy() {
    xargs mogrify -strip -quality 90
}

moment_of() {
    for moment in $MOMENTS "$1:$USUAL_MOMENT"; do
        if [ "${moment%:*}" = "$1" ]; then
            echo "${moment#*:}"
            return
        fi
    done
}

check_scenes() {
    for scene in $SCENES; do
        grep -q "^$scene " "$list" || fail "there is no scene '$scene'; see cinders --list"
    done
}

# Whether this picture in DOCS is to stay, in which case it is copied.
kept() {
    [ "$SCENES" ] && [ -e "$docs/pictures/$1" ] && cp "$docs/pictures/$1" "$pictures/$1"
}

make_stills() {
    while read -r scene _; do
        if [[ " $SCENES " = *" $scene "* ]] || ! kept "scenes/$scene.png"; then
            echo "$pictures/scenes/$scene.png $scene --seed $SEED --seconds $(moment_of "$scene")"
        fi
    done <"$list" | photograph "$SIZE"
    cut -d ' ' -f 1 "$scratch/shots" | tidy
}

make_strip() {
    local tiles=()

    for glyphs in "${GLYPH_SETS[@]}"; do
        echo "$scratch/$glyphs.ppm $SPECIMEN --glyphs $glyphs --seed $SEED" \
            "--seconds $(moment_of "$SPECIMEN")"
    done | photograph $SPECIMEN_SIZE
    for glyphs in "${GLYPH_SETS[@]}"; do
        tiles+=(-label "$glyphs" "$scratch/$glyphs.ppm")
    done
    montage -font DejaVu-Sans-Mono -pointsize 16 -background black -fill gray90 "${tiles[@]}" \
        -tile x1 -geometry +4+4 -depth 8 "$pictures/glyphs.png"
    tidy <<<"$pictures/glyphs.png"
}

# As lossless WebP it takes well under half the bytes of a GIF.
make_animation() {
    tr ' ' '\n' <<<"$CLIPS" | awk -F : -v fps=$FPS -v seed="$SEED" -v frames="$scratch/frames" '
        NF == 0 { next }
        NF != 3 || $3 <= $2 { print "gallery: " $0 " is not SCENE:FROM:TO" >"/dev/stderr"; exit 1 }
        {
            for (i = 0; i < ($3 - $2) * fps - 0.5; i++)
                printf "%s/%05d.ppm %s --seed %s --seconds %g\n", frames, n++, $1, seed, $2 + i / fps
        }' | photograph "$SIZE"
    img2webp -min_size -lossless -d $((1000 / FPS)) "$scratch"/frames/*.ppm \
        -o "$pictures/cinders.webp"
    rm -r "$scratch/frames"
}

# A group may have the name of a scene, so its heading has another word, and an anchor of its own.
write_contents() {
    printf '| Group | Scenes |\n|---|---|'
    awk '$2 != group { printf "%s\n| [%s](#%s-scenes) | ", group ? " |" : "", $2, $2; comma = "" }
        { printf "%s[%s](#%s)", comma, $1, $1; group = $2; comma = ", " }
        END { print " |\n" }' "$list"
}

write_scenes() {
    local last=''

    while read -r scene group about; do
        [ "$group" = "$last" ] || printf '## %s scenes\n\n' "${group^}"
        printf '### %s\n\n%s.\n\n![%s](pictures/scenes/%s.png)\n\n' \
            "$scene" "$about" "$scene" "$scene"
        last=$group
    done <"$list"
}

write_page() {
    cat <<END
# Gallery

Every built-in scene, in xterm with 256 colours at $SIZE and \`--seed $SEED\`. \`cinders NAME\` plays
one. \`make gallery\` writes this page and its pictures from the program.

END
    write_contents
    write_scenes
    cat <<END
## Glyph sets

Any scene plays in any set: choose with \`--glyphs\`, or press \`g\`. This is \`$SPECIMEN\`, in those
that xterm can draw; for sextants and octants see [Terminals](terminals.md).

![$SPECIMEN in each of: ${GLYPH_SETS[*]}](pictures/glyphs.png)
END
}

check_size() {
    local bytes

    bytes=$(find "$pictures" -type f -exec cat {} + | wc -c)
    [ "$bytes" -lt $MOST_BYTES ] ||
        fail "$pictures holds $bytes bytes and the limit is $MOST_BYTES; shorten GALLERY_CLIPS"
    echo "The pictures take $bytes of $MOST_BYTES bytes."
}

check_tools
rm -rf "$scratch"
mkdir -p "$scratch/frames" "$pictures/scenes"
"$program" --list >"$list"
check_scenes
make_stills
kept glyphs.png || make_strip
kept cinders.webp || make_animation
write_page >"$scratch/gallery.md"
check_size
rm -rf "$docs/pictures/scenes"
cp -R "$pictures" "$scratch/gallery.md" "$docs"
