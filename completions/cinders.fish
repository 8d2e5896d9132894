# Completion for cinders(1) in fish. The program itself is asked for its scenes.

function __cinders_sources
    printf '%s\n' cpu memory network disk numbers lines sound progress none
end

function __cinders_scenes
    set -l program (commandline -opc)[1]
    set -l behind (commandline -ct | string match -r '.*\+')
    command -q $program; and $program --list 2>/dev/null | string replace -r ' +' \t |
        string replace -r '  +' ': ' | string replace -r '^' -- "$behind"
    command -q $program; and $program --help | string match -ar '@[\w-]+' |
        string replace -r '^' -- "$behind"
end

function __cinders_scene_files
    __fish_complete_path (commandline -ct) | string match -er '(?:\.ini|/)(?:\t|$)'
end

function __cinders_in_command
    contains -- -- (commandline -opc)
end

function __cinders_command
    set -l words (commandline -opc)
    set -e words[1..(contains -i -- -- $words)]
    complete -C (string join ' ' -- (string escape -- $words) (commandline -ct))
end

function __cinders_complete
    complete -c cinders -n 'not __cinders_in_command' $argv
end

complete -c cinders -f -n __cinders_in_command -a '(__cinders_command)'
__cinders_complete -f -a '(__cinders_scenes; __cinders_scene_files) random'
__cinders_complete -s l -l list -d 'List the scenes'
__cinders_complete -l scenes -xa '(__fish_complete_list , __cinders_scenes)' -d 'The playlist'
__cinders_complete -l set -x -d 'Override one line of the scene'
__cinders_complete -l dump -d "Print the scene's file"
__cinders_complete -l image -rF -d 'A picture to show'
__cinders_complete -l text -x -d 'A text to show'
__cinders_complete -l banner -x -d 'A text to show in large letters'
__cinders_complete -l follow -xa '(__fish_complete_list , __cinders_sources)' -d 'Let something outside drive the scene'
__cinders_complete -l pick -x -d 'Which number of a line to follow'
__cinders_complete -l alarm -x -d 'Flush red when a line matches this pattern'
__cinders_complete -l seed -x -d 'Play the same frames every time'
__cinders_complete -s g -l glyphs -xa 'auto ascii blocks braille mixed sextants octants mixed-sextants' -d 'What to draw with'
__cinders_complete -s c -l colors -xa 'auto mono 8 16 256 true' -d 'How many colours'
__cinders_complete -s p -l palette -d 'Recolour the scene' \
    -xa 'auto ember ice aurora sunset ocean neon forest sakura gold amethyst rainbow phosphor silver harbor beacon catppuccin dracula gruvbox nord solarized tokyo-night terminal'
__cinders_complete -l background -xa 'auto terminal black' -d 'What lies behind the scene'
__cinders_complete -s f -l fps -x -d 'Frames a second'
__cinders_complete -l speed -x -d 'Simulated seconds a second'
__cinders_complete -l painter -xa 'auto ncurses ansi' -d 'What sends the cells'
__cinders_complete -s b -l bandwidth -xa 'auto off 64k 256k 1M 2M' -d 'Bits a second'
__cinders_complete -s t -l seconds -x -d 'Stop after this long'
__cinders_complete -l inline -d 'Play below the prompt'
__cinders_complete -l once -d 'Play once, then exit and leave the text on screen'
__cinders_complete -s s -l screensaver -d 'Shuffle the scenes until any key'
__cinders_complete -l cycle -x -d 'Seconds for each scene of a playlist'
__cinders_complete -l exclude -xa '(__fish_complete_list , __cinders_scenes)' -d 'Scenes to leave out'
__cinders_complete -l clock -d 'Show the time'
__cinders_complete -l message -x -d 'Show a message; - is live input'
__cinders_complete -l logo -rF -d 'A picture or text file to show over any scene'
__cinders_complete -l place -x -d 'Where the logo, message or clock goes' \
    -a '{logo,message,clock}={center,top,bottom,left,right,top-left,top-right,bottom-left,bottom-right,drift,auto}'
__cinders_complete -l hook -xa 'tmux screen zsh bash fish' -d 'Print the lines that start it when idle'
__cinders_complete -l idle -x -d 'Seconds that the hook waits'
__cinders_complete -l blanker -d "Be a screensaver for GNU screen's blankerprg"
__cinders_complete -l kiosk -d 'No editor, no files, and a bounded share of the host'
__cinders_complete -l print -d 'Write one frame as text'
__cinders_complete -l record -rF -d 'Write a GIF, WebP, PNG or asciicast'
__cinders_complete -l bench -d 'Time the scene, flat out'
__cinders_complete -l size -x -d 'COLSxROWS, without a terminal'
__cinders_complete -s h -l help -d 'Print the help'
__cinders_complete -s V -l version -d 'Print the version'
