# fish has no timer, but it handles signals while it waits for a key. So a sleeping sh sends URG.
#
# No process id is stored. A command substitution stays in the shell's process group, so both URG
# and CONT, which ends the sleep, are sent to that group. Other processes ignore both signals.
function _cinders_disarm
    set -l none (command sh -c 'kill -s CONT 0')
end
# The $(...) waits until the trap is set, which fish's own substitution would not.
function _cinders_arm -a seconds
    set -l none (command sh -c 'kill -s CONT 0; : $( (
        trap "" INT QUIT TSTP; trap "kill \$!; exit" CONT
        sleep "$1" >&2 & exec >&2
        wait; trap - CONT; kill -s URG 0
    ) </dev/null 2>/dev/null & )' sh $seconds)
end
# GNU and BusyBox, then BSD.
function _cinders_last_key
    command stat -c %X $_cinders_tty 2>/dev/null; or command stat -f %a $_cinders_tty 2>/dev/null
end
function _cinders_play
    set -l said (command $_cinders_command </dev/tty 2>&1 >/dev/tty)
    printf '\e[?2004h'
    if test -n "$said" -a "$said" != "$_cinders_said"
        set -g _cinders_said $said
        printf '%s\n' '' $said
    end
    commandline -f repaint
end
function _cinders_install
    set -g _cinders_tty (command tty <&2)
    if not string match -qr '^\d+$' -- (_cinders_last_key) ''
        set -q _cinders_off
        or echo 'cinders: no screensaver in this shell:' \
            'stat cannot tell when the terminal was last used' >&2
        set -g _cinders_off
        return
    end
    function _cinders_on_prompt --on-event fish_prompt
        set -g _cinders_at_prompt
        _cinders_arm $_cinders_idle
    end
    function _cinders_on_command --on-event fish_preexec
        set -e _cinders_at_prompt
    end
    function _cinders_on_exit --on-event fish_exit
        _cinders_disarm
    end
    # A terminal's access time moves in steps of 8 seconds.
    function _cinders_check --on-signal URG
        set -q _cinders_at_prompt; or return
        set -l key (_cinders_last_key); or return
        set -l wait (math $key - $key % 8 + 8 + $_cinders_idle - (command date +%s))
        if test $wait -le 0
            _cinders_play
            set wait $_cinders_idle
        end
        _cinders_arm $wait
    end
end
if status is-interactive; and isatty stderr
    _cinders_install
end
