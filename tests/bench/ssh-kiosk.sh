#!/bin/sh
# Follows docs/kiosk.md and starts sshd, on the far host of ssh-link.sh, which runs this in a mount
# namespace of its own. Only that namespace sees the account and the files.
# Usage: ssh-kiosk.sh FOLDER UNPACKED_SSHD
set -eu
folder=$1 unpacked=$2
[ "$(readlink /proc/self/ns/mnt)" != "$(readlink "/proc/$PPID/ns/mnt")" ] || exit 1

step() {
    awk -v wanted="$1" '/^```/ { fences++; next } fences == 2 * wanted - 1' \
        "$(dirname "$0")/../../docs/kiosk.md"
}

mkdir "$folder/bin" "$folder/etc" "$folder/work"
mount -t overlay -o "lowerdir=/etc,upperdir=$folder/etc,workdir=$folder/work" etc /etc
mount --bind "$folder/bin" /usr/local/bin
for private in /run /var/lib /var/log; do mount -t tmpfs -o mode=755 none $private; done

# What installing cinders and sshd would have done.
install "$folder/home/cinders" /usr/local/bin
install -d /run/sshd
cp "$unpacked/etc/pam.d/sshd" /etc/pam.d
id sshd >/dev/null 2>&1 || useradd --system sshd

# A host that allows all that it can, so that each refusal is the recipe's.
cat >"$folder/sshd_config" <<END
UsePAM yes
KbdInteractiveAuthentication no
AuthenticationMethods publickey
PasswordAuthentication no
AcceptEnv *
X11Forwarding yes
PermitTunnel yes
Subsystem sftp internal-sftp
MaxStartups 100
END

step 1 >/usr/local/bin/cinders-demo
step 2 | sh -e >/dev/null
step 3 >>"$folder/sshd_config"
LD_LIBRARY_PATH="$(echo "$unpacked"/usr/lib/*-linux-*)" exec "$unpacked/usr/sbin/sshd" \
    -f "$folder/sshd_config" -h "$folder/key" -o PidFile=none
