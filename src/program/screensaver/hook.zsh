# zsh runs scheduled commands while it waits at a prompt. A terminal's access time moves in steps
# of 8 seconds.
_cinders_arm() {
    emulate -L zsh
    local entry=${zsh_scheduled_events[(I)*:_cinders_check*]}
    ((entry == 0)) || sched -$entry
    sched +${1:-$((_cinders_idle + 1))} '_cinders_check "$_"'
}
_cinders_check() {
    local before=$?
    emulate -L zsh
    local -a key
    if zle && zstat -A key +atime -- $TTY; then
        local wait=$(((key[1] | 7) + 1 + _cinders_idle - EPOCHSECONDS))
        if ((wait > 0)); then _cinders_arm $wait; else zle _cinders_play; fi
    fi
    return before
}
_cinders_play() {
    emulate -L zsh
    [[ $CONTEXT == (start|cont) ]] || return 0
    local said=$(command "${_cinders_command[@]}" </dev/tty 2>&1 >/dev/tty)
    print -rn -- $zle_bracketed_paste[1] >/dev/tty
    if [[ -n $said && $said != $_cinders_said ]]; then
        zle -I
        print -r -- $said >/dev/tty
        typeset -g _cinders_said=$said
    elif [[ -n $STY || -z $terminfo[smcup] ]]; then
        zle redisplay
    fi
    _cinders_arm
}
_cinders_install() {
    if [[ -o zle ]] && zmodload zsh/sched zsh/datetime zsh/terminfo &&
        zmodload -F zsh/stat b:zstat; then
        zle -N _cinders_play
        autoload -Uz add-zsh-hook
        add-zsh-hook precmd _cinders_arm
    elif [[ -z ${_cinders_off-} ]]; then
        print -u2 'cinders: no screensaver in this shell: it needs line editing and its modules'
        typeset -g +x _cinders_off=1
    fi
}
if [[ -o interactive && -t 0 ]]; then
    _cinders_install
fi
typeset -g +x _cinders_idle _cinders_command
