#!/bin/sh
# OpenSSH over a wire of limited rate, between two network namespaces of its own. Needs root.
# Usage: ssh-link.sh up PROGRAM         makes it, and prints the FOLDER that the others take
#        ssh-link.sh kiosk PROGRAM      likewise, with the far host set up as docs/kiosk.md says
#        ssh-link.sh rate FOLDER KBIT
#        ssh-link.sh sent FOLDER        the bytes that the far host has sent, headers included
#        ssh-link.sh 4|6 FOLDER COMMAND runs it there by IPv4 or IPv6, on a pty, as nobody, in
#                                       FOLDER/home, which holds a copy of PROGRAM
#        ssh-link.sh far|near FOLDER WORD...   runs that command on that host
#        ssh-link.sh down FOLDER
set -eu
folder=$2
case $1 in up | kiosk) folder=$(mktemp -d /tmp/cinders-ssh.XXXXXX) ;; esac
far=${folder##*/}-far near=${folder##*/}-near

# These addresses are reserved for documentation, and exist only inside the namespaces.
add_host() {
    ip -n "$1" address add "192.0.2.$2/24" dev wire
    ip -n "$1" address add "2001:db8::$2/64" dev wire nodad
    ip -n "$1" link set wire up
}

# `make bench-ssh` unpacks it. The account that it needs exists only in its own view of /etc/passwd.
start_sshd() {
    { cat /etc/passwd && echo 'sshd:*:65533:65534::/run/sshd:/bin/false'; } >"$folder/passwd"
    mkdir -p /run/sshd
    # shellcheck disable=SC2016
    ip netns exec "$far" sh -c 'mount --bind "$0" /etc/passwd && exec "$@"' "$folder/passwd" \
        env LD_LIBRARY_PATH="$(echo "$unpacked"/usr/lib/*-linux-*)" "$unpacked/usr/sbin/sshd" \
        -f /dev/null -h "$folder/key" -o PidFile=none \
        -o "AuthorizedKeysFile=$folder/key.pub" -o StrictModes=no -o PasswordAuthentication=no \
        -o UsePAM=no </dev/null >/dev/null
}

case $1 in
up | kiosk)
    trap '"$0" down "$folder"' EXIT
    chmod 755 "$folder"
    install -d -o nobody "$folder/home"
    install "$2" "$folder/home"
    ip netns add "$far"
    ip netns add "$near"
    ip link add wire netns "$far" type veth peer name wire netns "$near"
    add_host "$far" 1
    add_host "$near" 2
    unpacked=$(realpath "$(dirname "$0")/../../build/sysroot/sshd")
    ssh-keygen -q -t ed25519 -N '' -f "$folder/key"
    if [ "$1" = up ]; then
        start_sshd
    else
        ip netns exec "$far" "$(dirname "$0")/ssh-kiosk.sh" "$folder" "$unpacked" </dev/null >/dev/null
    fi
    until ip netns exec "$far" ss -Hltn6 | grep -q .; do sleep 0.05; done
    trap - EXIT
    printf %s "$folder"
    ;;
rate)
    # Like a router, it has a queue, of two seconds.
    tc -n "$far" qdisc replace dev wire root tbf rate "$3kbit" burst 3000 latency 2s
    ;;
sent)
    tc -n "$far" -s qdisc show dev wire | awk '$1 == "Sent" { print $2 }'
    ;;
4 | 6)
    [ "$1" = 4 ] && host=192.0.2.1 || host=2001:db8::1
    exec ip netns exec "$near" ssh -qtt -F /dev/null -i "$folder/key" -o StrictHostKeyChecking=no \
        -o UserKnownHostsFile=/dev/null "root@$host" "cd $folder/home; chown nobody \$(tty)
        HOME=\$PWD SHELL=/bin/sh LANG=C.UTF-8 exec setpriv --reuid nobody --clear-groups $3"
    ;;
far | near)
    space=${folder##*/}-$1
    shift 2
    exec ip netns exec "$space" "$@"
    ;;
down)
    for space in "$far" "$near"; do
        ip netns pids "$space" | xargs -r kill || true
        ip netns delete "$space" || true
    done
    rm -rf "$folder"
    ;;
esac
