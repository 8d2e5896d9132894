#!/bin/sh
# Unpacks Debian packages of any architecture. apt is given lists of its own, so this needs no root
# and changes nothing that is installed.
# Usage: sysroot.sh FOLDER ARCHITECTURE PACKAGE...   FOLDER appears only when it is whole
set -eu
folder=$1 architecture=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

private_apt() (
    cd "$work"
    apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
        -o Dir::State="$work" -o Dir::State::status=/dev/null -o Dir::Cache="$work" \
        -o APT::Sandbox::User="$(id -un)" "$@"
)

mkdir -p "$work/lists/partial" "$(dirname "$folder")"
# One source that cannot be reached fails the update, and need not fail the download.
private_apt update || true
private_apt download "$@"
for package in "$work"/*.deb; do
    dpkg-deb --extract "$package" "$work/root"
done
rm -rf "$folder"
mv "$work/root" "$folder"
touch "$folder"
