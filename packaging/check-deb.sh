#!/bin/sh
# check-deb.sh TARBALL DEBIAN [FOLDER]: builds the Debian packages, runs lintian, and tries what they
# hold. It needs no root, and installs nothing. The packages are kept in FOLDER, if one is given.
set -eu
tarball=$(realpath "$1")
debian=$(realpath "$2")
keep=${3:+$(realpath "$3")}
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

version=$(dpkg-parsechangelog -l "$debian/changelog" -S Version)
[ "${tarball##*/}" = "assegai-${version%-*}.tar.gz" ] || die "debian/changelog is at $version"
cp "$tarball" "$work/assegai_${version%-*}.orig.tar.gz"
unpack "$tarball" "$work/source"
cp -R "$debian" "$work/source/debian"
cd "$work/source"
export DEB_BUILD_OPTIONS="${DEB_BUILD_OPTIONS-nocheck noopt noautodbgsym}"
quietly dpkg-buildpackage --no-sign --jobs="$jobs"
cd "$work"
rm -rf source
pass "the packages build"

# That one tag asks for the number of a request in Debian's own bug tracker, and there is none.
quietly lintian --fail-on error,warning --suppress-tags initial-upload-closes-no-bugs ./*.changes
pass "lintian has no error or warning"

for package in libassegai0 libassegai-dev assegai assegai-page assegai-server python3-assegai; do
    dpkg-deb -x "${package}_$version"_*.deb root
done
libdir=$work/root/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)
for file in "$libdir/libassegai.so.0" root/usr/bin/assegai root/usr/bin/assegai-server; do
    expect BIND_NOW readelf -d "$file"
    expect GNU_RELRO readelf -l "$file"
    expect __stack_chk_fail nm -D "$file"
done
expect 'Flags:.* PIE' readelf -d root/usr/bin/assegai
pass "they are hardened"
expect 'assegai_new@ASSEGAI_1\.0' dpkg-deb -I "libassegai0_$version"_*.deb symbols
expect '^complete ' cat root/usr/share/bash-completion/completions/assegai
pass "they have a symbols file and bash completion"
for package in libassegai0 assegai; do
    quietly dpkg-deb -f "${package}_$version"_*.deb Depends
    if grep -E 'microhttpd|qrencode' "$work/log"; then
        die "$package depends on what only the server needs"
    fi
done
pass "only the server depends on the server's libraries"

export LD_LIBRARY_PATH="$libdir"
try_program "$work/root/usr"
try_library_manual "$work/root/usr"
try_python "$work/root/usr" "$libdir"
flags=$(PKG_CONFIG_SYSROOT_DIR=$work/root PKG_CONFIG_PATH=$libdir/pkgconfig \
    pkg-config --cflags --libs assegai)
# shellcheck disable=SC2086 # one argument for each flag
quietly cc root/usr/share/doc/libassegai-dev/examples/fire.c -o fire $flags
expect '^Hits: [0-9]+$' ./fire
pass "a client builds and runs"

[ -z "$keep" ] || cp ./*.deb "$keep"
finish
