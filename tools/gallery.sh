#!/bin/bash
# Makes gallery.md and its pictures. Nothing in DOCS changes unless all of it succeeds.
# Usage: gallery.sh PROGRAM SCRATCH DOCS   with the settings that mk/gallery.mk describes
set -euo pipefail
export XDG_CONFIG_HOME=/nonexistent
: "${SEED:?}" "${SIZE:?}" "${MOMENTS?}" "${OPTIONS?}" "${SPECIMEN:?}" "${SCENES?}"
program=$1 scratch=$2 docs=$3

readonly MOST_BYTES=5500000 USUAL_MOMENT=3 TUTORIAL_MOMENT=2.7 SPECIMEN_SIZE=50x18
# The demo's 81 seconds take 4.1 MB at most.
readonly ANIMATION=(demo --once --size 80x24 --fps 20 --bandwidth 400k)
readonly GLYPH_SETS=(ascii blocks braille sextants octants mixed)
pictures=$scratch/pictures list=$scratch/list

fail() {
    echo "gallery: $*" >&2
    exit 1
}

# Usage: record PICTURE ARGUMENT...
record() {
    "$program" "${@:2}" --seed "$SEED" --record "$pictures/$1" </dev/null
}

moment_of() {
    for moment in $MOMENTS "$1:$USUAL_MOMENT"; do
        if [ "${moment%:*}" = "$1" ]; then
            echo "${moment#*:}"
            return
        fi
    done
}

record_still() {
    local arguments=("$1" --size "$SIZE" --seconds "$(moment_of "$1")")

    for option in $OPTIONS; do
        [ "${option%%:*}" != "$1" ] || arguments+=("${option#*:}")
    done
    record "scenes/$1.png" "${arguments[@]}"
}

check_scenes() {
    for scene in $SCENES; do
        grep -q "^$scene " "$list" || fail "there is no scene '$scene'; see cinders --list"
    done
}

# When only some scenes are being renewed, reuses this picture from DOCS. Fails if it must be made.
kept() {
    [ "$SCENES" ] && [ -e "$docs/pictures/$1" ] && cp "$docs/pictures/$1" "$pictures/$1"
}

make_stills() {
    while read -r scene _; do
        if [[ " $SCENES " = *" $scene "* ]] || ! kept "scenes/$scene.png"; then
            record_still "$scene"
        fi
    done <"$list"
}

make_specimens() {
    for glyphs in "${GLYPH_SETS[@]}"; do
        kept "glyphs/$glyphs.png" ||
            record "glyphs/$glyphs.png" "$SPECIMEN" --size $SPECIMEN_SIZE --glyphs "$glyphs" \
                --seconds "$(moment_of "$SPECIMEN")"
    done
}

make_tutorial_picture() {
    "$(dirname "$0")/tutorial-scene.sh" >"$scratch/wand.ini"
    record tutorial.png "$scratch/wand.ini" --size "$SIZE" --seconds $TUTORIAL_MOMENT
}

# A group may have the same name as a scene, so its heading ends in "scenes" to get its own anchor.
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

write_specimens() {
    printf '| Set | Picture |\n|---|---|\n'
    for glyphs in "${GLYPH_SETS[@]}"; do
        echo "| \`$glyphs\` | ![$SPECIMEN in $glyphs](pictures/glyphs/$glyphs.png) |"
    done
}

write_page() {
    cat <<END
# Gallery

This page has a picture of every built-in scene. To play a scene, run \`cinders NAME\`. To list the
scenes in your terminal, run \`cinders --list\`.

END
    write_contents
    write_scenes
    cat <<END
## Glyph sets

A glyph set is the kind of character that cinders draws with. You can play any scene in any set:
choose one with \`--glyphs\`, or press \`g\` while the scene plays. [Terminals](terminals.md) lists the
terminals that can draw sextants. These pictures show \`$SPECIMEN\` in each set.

END
    write_specimens
    cat <<END

## How the pictures are made

\`make gallery\` generates this page and its pictures. It records each scene with this command:

    cinders NAME --size $SIZE --seed $SEED -t 3 --record NAME.png

For some scenes, \`mk/gallery.mk\` sets a different time or adds options.
END
}

check_size() {
    local bytes

    bytes=$(find "$pictures" -type f -exec cat {} + | wc -c)
    [ "$bytes" -lt $MOST_BYTES ] ||
        fail "$pictures holds $bytes bytes and the limit is $MOST_BYTES; lower the bandwidth"
    echo "The pictures take $bytes of $MOST_BYTES bytes."
}

rm -rf "$scratch"
mkdir -p "$pictures/scenes" "$pictures/glyphs"
"$program" --list >"$list"
check_scenes
make_stills
make_specimens
kept layers.png || record layers.png campfire+snow --size "$SIZE" --seconds $USUAL_MOMENT
kept tutorial.png || make_tutorial_picture
kept cinders.webp || record cinders.webp "${ANIMATION[@]}"
write_page >"$scratch/gallery.md"
check_size
rm -rf "$docs/pictures/scenes" "$docs/pictures/glyphs"
cp -R "$pictures" "$scratch/gallery.md" "$docs"
