# bash has no timer that is safe at a prompt. So a watcher asks the terminal for its status, and
# the answer is bound like a key. A terminal's access time moves in steps of 8 seconds.
# shellcheck shell=bash disable=SC2016,SC2154
_cinders_watch() {
    local now key nap stat due=$((_cinders_since + 1 + _cinders_idle))
    trap '' INT QUIT TSTP
    exec {nap}<> <(:)
    while read -ra stat <"/proc/$$/stat" && [[ ${stat[2]} != Z ]]; do
        printf -v now '%(%s)T' -1
        if ((due && now >= due && stat[4] == stat[7])); then
            key=$(command stat -c %X -)
            due=$(((key | 7) + 1 + _cinders_idle))
            if ((now >= due)); then
                printf '\e[5n' >/dev/tty
                due=0
            fi
        fi
        read -rt 0.5 -u "$nap" || :
    done
}
_cinders_disarm() {
    ((_cinders_watcher == 0)) || builtin kill -KILL "$_cinders_watcher" 2>/dev/null || :
}
_cinders_arm() {
    local status=$? before='$(_cinders_disarm)${_cinders_none[_cinders_watcher=0]-}'
    _cinders_disarm
    printf -v _cinders_since '%(%s)T' -1
    _cinders_watcher=$(_cinders_watch <&0 >/dev/null 2>&1 & echo $!)
    [[ ${PS0-} == *"$before"* ]] || PS0+=$before
    return $status
}
_cinders_play() {
    local now
    printf -v now '%(%s)T' -1
    ((now - _cinders_since >= _cinders_idle)) || return 0
    command "${_cinders_command[@]}" || :
    [[ $(bind -v) != *'enable-bracketed-paste on'* ]] || printf '\e[?2004h'
    _cinders_arm
}
if [[ $- == *i* && -t 0 && (-o emacs || -o vi) ]] && shopt -q promptvars; then
    _cinders_watcher=${_cinders_watcher-0} _cinders_since=0
    bind -m emacs -x '"\e[0n": _cinders_play "$_"'
    bind -m vi-insert -x '"\e[0n": _cinders_play "$_"'
    bind -m vi-command -x '"\e[0n": _cinders_play "$_"'
    if [[ ${PROMPT_COMMAND[*]-} == *_cinders_arm* ]]; then
        :
    elif ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
        PROMPT_COMMAND=("${PROMPT_COMMAND[@]:-:}" _cinders_arm)
    else
        PROMPT_COMMAND[0]+=$'\n_cinders_arm'
    fi
fi
