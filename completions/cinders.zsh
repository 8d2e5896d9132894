#compdef cinders
# Completion for cinders(1) in zsh. The program itself is asked for its scenes.

_cinders_scenes() {
    local -a scenes=(${(f)"$(_call_program scenes $program --list 2>/dev/null)"})
    scenes=(${scenes/ ##/:})
    scenes+=(${(M)${=$(_call_program groups $program --help)}:#@[[:alnum:]_-]##})
    compset -P '*+'
    _describe -t scenes scene scenes "$@"
}

_cinders_places() {
    local -a places=(center top bottom left right top-left top-right bottom-left bottom-right drift auto)
    _values WHAT=WHERE {logo,message,clock}":place:($places)"
}

local program=$words[1]
local dashes=${words[(i)--]}

if ((dashes < CURRENT)); then
    shift $dashes words
    ((CURRENT -= dashes))
    _normal
    return
fi

_arguments -s \
    '(-l --list)'{-l,--list}'[list the scenes]' \
    '*--scenes=[play these scenes in turn]:scene:_sequence _cinders_scenes' \
    '*--set=[change a parameter or key of the scene]:NAME=VALUE: ' \
    "--dump[print the scene's file]" \
    '*--image=[show a picture]:picture:_files -g "(#i)*.(png|jpg|jpeg|webp|gif|bmp)(-.)"' \
    '*--text=[show a text]:text: ' \
    '*--banner=[show a text in large letters]:text: ' \
    '--follow=[make the scene react to sound or data]:source:_sequence compadd - cpu memory network disk numbers lines sound progress none' \
    '--pick=[choose the number to follow in each input line]:label, heading or position: ' \
    '*--alarm=[turn the screen red when an input line matches]:regular expression: ' \
    '--seed=[fix the random seed, to make a run repeatable]:number: ' \
    '(-g --glyphs)'{-g+,--glyphs=}'[choose the characters to draw with]:glyphs:(auto ascii blocks braille mixed sextants octants mixed-sextants)' \
    '(-c --colors)'{-c+,--colors=}'[set the colour depth]:depth:(auto mono 8 16 256 true)' \
    '(-p --palette)'{-p+,--palette=}'[recolour the scene]:palette:(auto ember ice aurora sunset ocean neon forest sakura gold amethyst rainbow phosphor silver harbor beacon catppuccin dracula gruvbox nord solarized tokyo-night terminal)' \
    '--background=[set the background colour]:colour:(auto terminal black)' \
    '(-f --fps)'{-f+,--fps=}'[set the frames per second]:1 to 240: ' \
    '--speed=[play this many times as fast]:factor: ' \
    '--painter=[choose how output is sent to the terminal]:painter:(auto ncurses ansi)' \
    '(-b --bandwidth)'{-b+,--bandwidth=}'[limit the output, in bits a second]:rate:(auto off 64k 256k 1M 2M)' \
    '(-t --seconds)'{-t+,--seconds=}'[stop after this many seconds]:seconds: ' \
    '--inline=-[play below the prompt]::rows: ' \
    '--once[play once, then exit and leave the text on screen]' \
    '(-s --screensaver)'{-s,--screensaver}'[shuffle the scenes until you press a key]' \
    '--cycle=[play each scene for this many seconds]:seconds: ' \
    '*--exclude=[leave these scenes out of the playlist]:scene:_sequence _cinders_scenes' \
    '--clock=-[show the time in front of the scene]::format:_date_formats' \
    '--message=[show a message in front of the scene]:text: ' \
    '--logo=[show a picture or text file in front of the scene]:file:_files' \
    '*--place=[position the logo, clock or message]:WHAT=WHERE:_cinders_places' \
    '--hook=[print the lines that start the screensaver when idle]:for:(tmux screen zsh bash fish)' \
    '--idle=[set the idle time for --hook, in seconds]:seconds: ' \
    "--blanker[run as GNU screen's blankerprg]" \
    '--kiosk[disable the editor and limit resources, for public use]' \
    '--print[print one frame as text]' \
    '--record=[record to a GIF, WebP, PNG or asciicast file]:file:_files -g "*.(gif|webp|png|cast)(-.)"' \
    '--bench[measure the time that frames take to compute]' \
    '--size=[set the screen size for --print, --record and --bench]:COLSxROWS: ' \
    '(-h --help)'{-h,--help}'[print the help, or the parameters of a scene]' \
    '(-V --version)'{-V,--version}'[print the version]' \
    '*:scene:{_alternative "scenes:scene:_cinders_scenes" "scenes:scene:(random)" "files:file:_files -g \*.ini"}'
