# bash has no timer. But while it waits for a key, it runs traps for ALRM and WINCH without
# disturbing a search or a half-typed key sequence. So a sleeping subshell sends one of the two.
#
# The subshell's process id is not stored, because an id can be reused. Instead the subshell stays
# in the shell's process group, and URG to that group ends it. Other processes ignore URG.
#
# The trap uses backquotes: a $(...) there corrupts the memory of bash 5.2 if a quote is open on an
# earlier line. bash 3.2 must be able to parse all of this.
# shellcheck shell=bash disable=SC2006,SC2016,SC2030,SC2031,SC2154
_cinders_sleep() {
    local left=$1 nap
    trap '' INT QUIT TSTP
    trap exit URG
    exec </dev/null >/dev/null 2>&1
    # Reading a silent pipe saves a process each second, where the system can open one this way.
    # Before 5.1, POSIX mode cannot parse that.
    set +o posix
    eval 'exec {nap}<> <(:)' || :
    # An exec that PS0 did not see, as from a key binding, leaves another program with that id.
    while builtin kill -0 $$ && [[ ! -e /proc/$$/exe || /proc/$$/exe -ef /proc/self/exe ]]; do
        builtin read -rt 1 -u "${nap-0}" || (($? > 128)) || command sleep 1
        ((--left == 0)) || continue
        # Canonical mode means that a key binding is running a command.
        [[ $(command stty -a </dev/tty) == *-icanon* ]] && builtin kill -s "$_cinders_signal" $$
        left=$((_cinders_idle + 1))
    done
}
_cinders_disarm() {
    builtin kill -s URG -- -$$ 2>/dev/null || :
}
# GNU and BusyBox, then BSD.
_cinders_last_key() {
    command stat -c %X "$_cinders_tty" 2>/dev/null || command stat -f %a "$_cinders_tty" 2>/dev/null
}
_cinders_give_up() {
    [[ ${_cinders_off-} ]] || printf 'cinders: no screensaver in this shell: %s\n' "$1" >&2
    _cinders_off=1
    [[ -z ${PS0-} ]] || PS0=${PS0//"$_cinders_before"/}
}
# Starts the timer, or prints why it cannot. Without its trap, or with TMOUT, ALRM ends the shell.
_cinders_start() {
    if ! shopt -q promptvars; then
        echo 'it needs shopt -s promptvars'
    elif [[ $(trap -p "$_cinders_signal") != *_cinders_check* ]]; then
        echo "another trap has $_cinders_signal"
    elif [[ $_cinders_signal == ALRM && ${TMOUT:-0} != 0 ]]; then
        echo 'TMOUT must be set before the hook'
    else
        set +m # before 5.1, even here a job would get a process group of its own
        _cinders_sleep "$1" &
    fi
}
_cinders_arm() {
    local status=$? obstacle
    [[ -z ${_cinders_off-} ]] || return $status
    _cinders_disarm
    (($#)) || printf -v _cinders_since '%(%s)T' -1
    [[ ${PS0-} == *"$_cinders_before"* ]] || PS0+=$_cinders_before
    obstacle=`_cinders_start "${1-$((_cinders_idle + 1))}"`
    [[ -z $obstacle ]] || _cinders_give_up "$obstacle"
    # Undoes set -a. Before 5.1, "local -" would put vi mode back to inserting.
    export -n _cinders_since _cinders_said _cinders_off
    return $status
}
# Outside a key binding, only a change of size makes readline redraw its line. Setting TERM makes
# readline read the false size. Any later command would make it read the true size too early.
_cinders_redraw() {
    local size
    size=`command stty size`
    : "`command stty rows $((${size% *} + 1))`"
    TERM=${TERM-}
    : "`command stty rows "${size% *}"`"
}
_cinders_play() {
    local said restored=
    _cinders_disarm # or its next signal would wait, and break into bash 5.2's parser
    said=`command "${_cinders_command[@]}" 2>&1 >/dev/tty` || :
    [[ `bind -v` != *'enable-bracketed-paste on'* ]] || printf '\e[?2004h'
    if [[ $said && $said != "${_cinders_said-}" ]]; then
        printf '\n%s\n' "$said"
        _cinders_said=$said
    elif [[ -z ${STY-} ]]; then
        restored=`command tput smcup 2>/dev/null` || :
    fi
    _cinders_arm || :
    [[ $restored ]] || _cinders_redraw
}
# A terminal's access time moves in steps of 8 seconds. If this function has a caller, the signal
# has interrupted a key binding or a completion.
_cinders_check() {
    local now key wait
    printf -v now '%(%s)T' -1
    key=`_cinders_last_key` || key=$now
    wait=$((((key | 7) > _cinders_since ? key | 7 : _cinders_since) + 1 + _cinders_idle - now))
    if ((wait > 0)); then
        _cinders_arm $wait || :
    elif [[ ${FUNCNAME[1]-} ]]; then
        _cinders_arm || :
    else
        _cinders_play
    fi
}
# PS0 and PROMPT_COMMAND may be exported, so what is added to them does nothing in a child shell.
_cinders_install() {
    local after='${_cinders_signal+_cinders_arm} && :'
    _cinders_before='${_cinders_signal+$(_cinders_disarm)}'
    _cinders_tty=$(command tty) || :
    if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 404)); then
        _cinders_give_up 'it needs bash 4.4 or later'
    elif [[ ! -o emacs && ! -o vi ]]; then
        _cinders_give_up 'it needs line editing'
    elif ! builtin kill -0 -- -$$ 2>/dev/null; then
        _cinders_give_up 'it needs job control'
    elif ! (PS0='' PROMPT_COMMAND='') 2>/dev/null; then
        _cinders_give_up 'PS0 or PROMPT_COMMAND is read-only'
    elif [[ $(_cinders_last_key) != [0-9]* ]]; then
        _cinders_give_up 'stat cannot tell when the terminal was last used'
    else
        if [[ -z ${_cinders_signal-} ]]; then
            # Only a trap that is set is listed with quotes.
            _cinders_signal=ALRM _cinders_since=0
            [[ ${TMOUT:-0} == 0 && $(trap -p ALRM) != *\'* ]] || _cinders_signal=WINCH
            [[ $(trap -p $_cinders_signal) == *\'* ]] ||
                trap '_cinders_check "$_"' $_cinders_signal
        fi
        [[ ${PROMPT_COMMAND[*]-} == *"$after"* ]] || PROMPT_COMMAND+=$'\n'$after
    fi
}
if [[ $- == *i* && -t 0 ]]; then
    if [[ -o allexport ]]; then
        set +a
        _cinders_install
        set -a
    else
        _cinders_install
    fi
fi
export -n _cinders_idle _cinders_command
export -fn _cinders_{sleep,disarm,last_key,give_up,start,arm,redraw,play,check,install}
