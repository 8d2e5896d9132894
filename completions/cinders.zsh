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
    '*--scenes=[the playlist]:scene:_sequence _cinders_scenes' \
    '*--set=[override one line of the scene]:SECTION.KEY=VALUE: ' \
    "--dump[print the scene's file]" \
    '*--image=[a picture to show]:picture:_files -g "(#i)*.(png|jpg|jpeg|webp|gif|bmp)(-.)"' \
    '*--text=[a text to show]:text: ' \
    '*--banner=[a text to show in large letters]:text: ' \
    '--follow=[let something outside drive the scene]:source:_sequence compadd - cpu memory network disk numbers lines sound progress none' \
    '--pick=[which number of a line to follow]:label, heading or position: ' \
    '*--alarm=[flush red when a line matches this pattern]:regular expression: ' \
    '--seed=[play the same frames every time]:number: ' \
    '(-g --glyphs)'{-g+,--glyphs=}'[what to draw with]:glyphs:(auto ascii blocks braille mixed sextants octants mixed-sextants)' \
    '(-c --colors)'{-c+,--colors=}'[how many colours]:depth:(auto mono 8 16 256 true)' \
    '(-p --palette)'{-p+,--palette=}'[recolour the scene]:palette:(auto ember ice aurora sunset ocean neon forest sakura gold amethyst rainbow phosphor silver harbor beacon catppuccin dracula gruvbox nord solarized tokyo-night terminal)' \
    '--background=[what lies behind the scene]:colour:(auto terminal black)' \
    '(-f --fps)'{-f+,--fps=}'[frames a second]:1 to 240: ' \
    '--speed=[simulated seconds a second]:factor: ' \
    '--painter=[what sends the cells]:painter:(auto ncurses ansi)' \
    '(-b --bandwidth)'{-b+,--bandwidth=}'[bits a second]:rate:(auto off 64k 256k 1M 2M)' \
    '(-t --seconds)'{-t+,--seconds=}'[stop after this long]:seconds: ' \
    '--inline=-[play below the prompt]::rows: ' \
    '--once[play once, then exit and leave the text on screen]' \
    '(-s --screensaver)'{-s,--screensaver}'[shuffle the scenes until any key]' \
    '--cycle=[time for each scene of a playlist]:seconds: ' \
    '*--exclude=[scenes to leave out]:scene:_sequence _cinders_scenes' \
    '--clock=-[show the time]::format:_date_formats' \
    '--message=[show a message; - is live input]:text: ' \
    '--logo=[a picture or text file to show over any scene]:file:_files' \
    '*--place=[where the logo, message or clock goes]:WHAT=WHERE:_cinders_places' \
    '--hook=[print the lines that start the screensaver when idle]:for:(tmux screen zsh bash fish)' \
    '--idle=[how long the hook waits]:seconds: ' \
    "--blanker[be a screensaver for GNU screen's blankerprg]" \
    '--kiosk[no editor, no files, and a bounded share of the host]' \
    '--print[write one frame as text]' \
    '--record=[write a GIF, WebP, PNG or asciicast]:file:_files -g "*.(gif|webp|png|cast)(-.)"' \
    '--bench[time the scene, flat out]' \
    '--size=[the size without a terminal]:COLSxROWS: ' \
    '(-h --help)'{-h,--help}'[print the help]' \
    '(-V --version)'{-V,--version}'[print the version]' \
    '*:scene:{_alternative "scenes:scene:_cinders_scenes" "scenes:scene:(random)" "files:file:_files -g \*.ini"}'
