#!/bin/sh
# Makes a Debian package of what `make install` has put in FOLDER/debian/cinders.
# Usage: make-deb.sh FOLDER VERSION DESTINATION
set -eu
umask 022
root=$1/debian/cinders
# Debian requires an address and the project has none, so the default is in the domain that is
# reserved for saying so.
maintainer="${DEBFULLNAME:-The cinders authors} <${DEBEMAIL:-nobody@cinders.invalid}>"

strip --remove-section=.comment "$root/usr/bin/cinders"
strip --remove-section=.comment --strip-unneeded "$root"/usr/lib/*/libcinders.so.1
strip --remove-section=.comment --strip-debug -D "$root"/usr/lib/*/libcinders.a
gzip -9n "$root"/usr/share/man/*/*
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
mkdir -p "$root/DEBIAN" "$root/usr/share/doc/cinders"
install -m 644 LICENSE "$root/usr/share/doc/cinders/copyright"
gzip -9n >"$root/usr/share/doc/cinders/changelog.gz" <<END
cinders ($2) unstable; urgency=medium

  * Built from the sources of cinders $2 by "make deb".

 -- $maintainer  $(date -R)
END
mkdir -p "$root/usr/share/lintian/overrides"
cat >"$root/usr/share/lintian/overrides/cinders" <<END
# One package holds the program, the library and its development files.
package-name-doesnt-match-sonames
link-to-shared-library-in-wrong-package
END
echo "libcinders 1 cinders (>= $2)" >"$root/DEBIAN/shlibs"
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)

# dpkg-shlibdeps works only in what looks like a source package.
: >"$1/debian/control"
depends=$(cd "$1" && dpkg-shlibdeps -O debian/cinders/usr/bin/cinders debian/cinders/usr/lib/*/*.so.1)

cat >"$root/DEBIAN/control" <<END
Package: cinders
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${depends#*=}
Recommends: libpulse0
Suggests: libexif-dev, libgif-dev, libjpeg-dev, libpng-dev, libutf8proc-dev, libwebp-dev
Section: misc
Priority: optional
Description: particle visualizer and screensaver for the terminal
 Plays fire, fireworks, snow and other scenes, each of them a text file, and
 keeps up over slow links. The suggested packages are for linking libcinders.
END
dpkg-deb --root-owner-group --build "$root" "$3"
