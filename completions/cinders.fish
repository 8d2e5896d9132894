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
__cinders_complete -l scenes -xa '(__fish_complete_list , __cinders_scenes)' -d 'Play these scenes in turn'
__cinders_complete -l set -x -d 'Change a parameter or key of the scene'
__cinders_complete -l dump -d "Print the scene's file"
__cinders_complete -l image -rF -d 'Show a picture'
__cinders_complete -l text -x -d 'Show a text'
__cinders_complete -l banner -x -d 'Show a text in large letters'
__cinders_complete -l follow -xa '(__fish_complete_list , __cinders_sources)' -d 'Make the scene react to sound or data'
__cinders_complete -l pick -x -d 'Choose the number to follow in each input line'
__cinders_complete -l alarm -x -d 'Turn the screen red when an input line matches'
__cinders_complete -l seed -x -d 'Fix the random seed, to make a run repeatable'
__cinders_complete -s g -l glyphs -xa 'auto ascii blocks braille mixed sextants octants mixed-sextants' -d 'Choose the characters to draw with'
__cinders_complete -s c -l colors -xa 'auto mono 8 16 256 true' -d 'Set the colour depth'
__cinders_complete -s p -l palette -d 'Recolour the scene' \
    -xa 'auto ember ice aurora sunset ocean neon forest sakura gold amethyst rainbow phosphor silver harbor beacon catppuccin dracula gruvbox nord solarized tokyo-night terminal'
__cinders_complete -l background -xa 'auto terminal black' -d 'Set the background colour'
__cinders_complete -s f -l fps -x -d 'Set the frames per second'
__cinders_complete -l speed -x -d 'Play this many times as fast'
__cinders_complete -l painter -xa 'auto ncurses ansi' -d 'Choose how output is sent to the terminal'
__cinders_complete -s b -l bandwidth -xa 'auto off 64k 256k 1M 2M' -d 'Limit the output, in bits a second'
__cinders_complete -s t -l seconds -x -d 'Stop after this many seconds'
__cinders_complete -l inline -d 'Play below the prompt'
__cinders_complete -l once -d 'Play once, then exit and leave the text on screen'
__cinders_complete -s s -l screensaver -d 'Shuffle the scenes until you press a key'
__cinders_complete -l cycle -x -d 'Play each scene for this many seconds'
__cinders_complete -l exclude -xa '(__fish_complete_list , __cinders_scenes)' -d 'Leave these scenes out of the playlist'
__cinders_complete -l clock -d 'Show the time in front of the scene'
__cinders_complete -l message -x -d 'Show a message in front of the scene'
__cinders_complete -l logo -rF -d 'Show a picture or text file in front of the scene'
__cinders_complete -l place -x -d 'Position the logo, clock or message' \
    -a '{logo,message,clock}={center,top,bottom,left,right,top-left,top-right,bottom-left,bottom-right,drift,auto}'
__cinders_complete -l hook -xa 'tmux screen zsh bash fish' -d 'Print the lines that start the screensaver when idle'
__cinders_complete -l idle -x -d 'Set the idle time for --hook, in seconds'
__cinders_complete -l blanker -d "Run as GNU screen's blankerprg"
__cinders_complete -l kiosk -d 'Disable the editor and limit resources, for public use'
__cinders_complete -l print -d 'Print one frame as text'
__cinders_complete -l record -rF -d 'Record to a GIF, WebP, PNG or asciicast file'
__cinders_complete -l bench -d 'Measure the time that frames take to compute'
__cinders_complete -l size -x -d 'Set the screen size for --print, --record and --bench'
__cinders_complete -s h -l help -d 'Print the help, or the parameters of a scene'
__cinders_complete -s V -l version -d 'Print the version'
