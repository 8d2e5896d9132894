#!/bin/sh
# Installs missing packages on Debian and its derivatives. On other systems it only lists them.
# It never removes a package, and never installs a server: tools/sysroot.sh unpacks those.
# Usage: deps.sh GROUP...   the groups are listed in debian_packages
set -eu

# Prints the package $2 unless the program $1 exists. Another package may provide that program, and
# apt would have to remove it to install $2.
unless_present() {
    command -v "$1" >/dev/null || echo "$2"
}

debian_packages() {
    case $1 in
    build) echo gcc libc6-dev pkg-config libncurses-dev libexif-dev libutf8proc-dev \
        libjpeg-dev libpng-dev libwebp-dev libgif-dev libpulse-dev ;;
    test) echo check libvterm-dev g++ ncurses-term procps tmux screen zsh fish bash-completion \
        asciinema pulseaudio-utils python3 rsync "$(unless_present busybox busybox)" \
        "$(unless_present ping iputils-ping)" ;;
    package) echo dpkg-dev git ;;
    lintian) echo lintian ;;
    armhf) echo gcc-arm-linux-gnueabihf libc6-dev-armhf-cross qemu-user ;;
    aarch64) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user ;;
    musl) echo musl-tools ;;
    bench) echo cmatrix caca-utils cava ;;
    ssh) echo openssh-client iproute2 ;;
    check) echo clang libclang-rt-dev clang-format clang-tidy cppcheck shellcheck mandoc ;;
    esac
}

name_packages() {
    cat <<'END'
This system is not based on Debian, so nothing was installed. To build, cinders needs:
  Fedora    dnf install gcc pkgconf ncurses-devel libexif-devel utf8proc-devel libjpeg-turbo-devel libpng-devel libwebp-devel giflib-devel pulseaudio-libs-devel
  Arch      pacman -S gcc pkgconf ncurses libexif libutf8proc libjpeg-turbo libpng libwebp giflib libpulse
  Alpine    apk add build-base linux-headers pkgconf ncurses-dev libexif-dev utf8proc-dev libjpeg-turbo-dev libpng-dev libwebp-dev giflib-dev pulseaudio-dev
  Termux    pkg install clang make pkg-config ncurses libexif utf8proc libjpeg-turbo libpng libwebp giflib libandroid-spawn
            export LDFLAGS=-landroid-spawn SOUND_CLIENT=parec
  FreeBSD   pkg install gmake pkgconf ncurses libexif utf8proc jpeg-turbo png webp giflib
            export SOUND_CLIENT=parec
            and then gmake wherever the documents say make
  macOS     brew install pkgconf ncurses libexif utf8proc jpeg-turbo libpng webp giflib
            export PKG_CONFIG_PATH="$(brew --prefix ncurses)/lib/pkgconfig"
            export C_INCLUDE_PATH="$(brew --prefix)/include" LIBRARY_PATH="$(brew --prefix)/lib"
  others    ncursesw 6.1, libexif, utf8proc, libjpeg-turbo, libpng, libwebp with its mux and demux, giflib, pkg-config,
            and libpulse's headers unless SOUND_CLIENT=parec is set
END
    for group; do
        [ "$group" = build ] || echo "For '$group' it also needs (Debian's package names): $(debian_packages "$group")"
    done
}

as_root() {
    [ "$(id -u)" = 0 ] || set -- sudo "$@"
    echo "+ $*"
    "$@"
}

# Termux has apt-get, but other names for the packages.
if ! command -v apt-get >/dev/null || [ "$(uname -o)" = Android ]; then
    name_packages "$@"
    exit
fi

wanted=$(for group; do debian_packages "$group"; done)
set --
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q ' ok installed$' ||
        set -- "$@" "$package"
done
if [ $# = 0 ]; then
    echo 'Nothing is missing.'
    exit
fi
if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo. As root, run: apt-get install --no-remove --no-install-recommends $*" >&2
    exit 1
fi

# The update fails if any one source is unreachable, but the installation may still work.
as_root apt-get -q update || true
as_root env DEBIAN_FRONTEND=noninteractive apt-get -qy install --no-remove \
    --no-install-recommends "$@"
