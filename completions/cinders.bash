# Completion for cinders(1) in bash. The program itself is asked for its options and scenes.
# shellcheck shell=bash

_cinders_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

_cinders_scenes() {
    "${1/#\~/$HOME}" --list 2>/dev/null | cut -d ' ' -f 1
    "${1/#\~/$HOME}" --help | grep -o '@[[:alnum:]_-]*' | sort -u
}

_cinders() {
    local word=$2 option=$3 i
    COMPREPLY=()

    for ((i = 1; i < COMP_CWORD; i++)); do
        if [[ ${COMP_WORDS[i]} == -- ]]; then
            declare -F _command_offset >/dev/null && _command_offset $((i + 1))
            return
        fi
    done

    # bash cuts a word at its @, and keeps that.
    [[ $option != @ ]] || option=${COMP_WORDS[COMP_CWORD - 2]}

    # bash makes the = of --colors=256 a word of its own.
    [[ $option != = ]] || option=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word != = ]] || word=
    [[ ! ${COMP_LINE:0:COMP_POINT} =~ --place[=\ ]+[a-z]+=[a-z-]*$ ]] || option=place=

    case $option in
    -g | --glyphs) _cinders_offer -W 'auto ascii blocks braille mixed sextants octants mixed-sextants' -- "$word" ;;
    -c | --colors) _cinders_offer -W 'auto mono 8 16 256 true' -- "$word" ;;
    -p | --palette) _cinders_offer -W 'auto ember ice aurora sunset ocean neon forest sakura gold amethyst rainbow phosphor silver harbor beacon catppuccin dracula gruvbox nord solarized tokyo-night terminal' -- "$word" ;;
    --background) _cinders_offer -W 'auto terminal black' -- "$word" ;;
    --painter) _cinders_offer -W 'auto ncurses ansi' -- "$word" ;;
    -b | --bandwidth) _cinders_offer -W 'auto off 64k 256k 1M 2M' -- "$word" ;;
    --follow)
        local listed=${word%"${word##*,}"}
        _cinders_offer -P "$listed" -W 'cpu memory network disk numbers lines sound progress none' -- "${word##*,}"
        ;;
    --hook) _cinders_offer -W 'tmux screen zsh bash fish' -- "$word" ;;
    --scenes | --exclude)
        local named=${word%"${word##*,}"}
        _cinders_offer -P "$named" -W "$(_cinders_scenes "$1")" -- "${word##*,}"
        ;;
    --place) compopt -o nospace && _cinders_offer -W 'logo= message= clock=' -- "$word" ;;
    place=) _cinders_offer -W 'center top bottom left right top-left top-right bottom-left bottom-right drift auto' -- "$word" ;;
    --image | --logo | --record) compopt -o default ;;
    -f | -t | --fps | --speed | --seed | --pick | --set | --text | --seconds | --cycle | --message) ;;
    --idle | --size | --banner | --alarm) ;;
    *)
        if [[ $word == -* ]]; then
            _cinders_offer -W "$("${1/#\~/$HOME}" --help | grep -o -- '--[a-z][a-z]*' | sort -u)" \
                -- "$word"
        else
            compopt -o filenames
            _cinders_offer -P "${word%"${word##*+}"}" -W "$(_cinders_scenes "$1")" -- "${word##*+}"
            _cinders_offer -W random -- "$word"
            _cinders_offer -f -X '!*.ini' -- "$word"
            [[ $word != */* && ${#COMPREPLY[@]} != 0 ]] || _cinders_offer -d -- "$word"
        fi
        ;;
    esac
}

complete -F _cinders cinders
