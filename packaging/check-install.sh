#!/bin/sh
# check-install.sh TARBALL: builds it as a user with no Autotools and no Check would, installs it
# through DESTDIR, tries the clients against what was installed, and uninstalls it.
set -eu
tarball=$(realpath "$1")
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

prefix=$work/odd+prefix/v1.0_x
libdir=$prefix/lib/odd
stage=$work/stage
examples=$prefix/share/doc/assegai/examples

# try_archive LIBDIR NAME: the C clients link with it and run, and it shows only the public symbols.
try_archive() {
    for client in fire threads; do
        # shellcheck disable=SC2046 # one argument for each flag
        quietly cc -pthread -static "$examples/$client.c" -o $client-static \
            $(PKG_CONFIG_PATH=$1/pkgconfig pkg-config --static --cflags --libs assegai)
    done
    expect '^Hits: [0-9]+$' ./fire-static
    expect 'ended alike' ./threads-static
    pass "the C clients run when linked with $2"

    expect ' T assegai_new$' nm -g --defined-only "$1/libassegai.a"
    if grep -E ' [A-Za-z] ' "$work/log" | grep -v ' assegai_'; then
        die "$2 has other global symbols"
    fi
    pass "$2 has only assegai_ globals"
}

# Any call of Autotools fails and leaves a mark, and pkg-config knows only of what we link.
mkdir "$work/absent" "$work/pkgconfig"
for tool in /usr/bin/aclocal-* /usr/bin/automake-* aclocal autoconf autoheader autom4te automake \
    autoreconf libtoolize m4; do
    printf '#!/bin/sh\ntouch "%s"\nexit 127\n' "$work/called" >"$work/absent/${tool##*/}"
done
chmod +x "$work"/absent/*
for module in jansson libutf8proc; do
    cp "$(pkg-config --variable=pcfiledir $module)/$module.pc" "$work/pkgconfig"
done
export PATH="$work/absent:$PATH" PKG_CONFIG_LIBDIR="$work/pkgconfig" PKG_CONFIG_PATH=

unpack "$tarball" "$work/source"
quick_libtool shared
build "$work/source" "$work/build" --prefix="$prefix" --libdir="$libdir"
quietly make install DESTDIR="$stage"
grep -q "^HAVE_CHECK_TRUE='#'" config.log || die "configure found Check"
[ ! -e "$work/called" ] || die "the build called Autotools"
pass "the tarball builds with no Autotools and no Check"

[ ! -e "$prefix" ] || die "something was installed outside DESTDIR"
mkdir -p "${prefix%/*}"
mv "$stage$prefix" "$prefix"
[ -z "$(find "$stage" ! -type d)" ] || die "something was installed outside the prefix"
pass "it installs under DESTDIR and the prefix"

mv "$work/build" "$work/hidden"
cd "$work"
try_program "$prefix"
try_library_manual "$prefix"

# shellcheck disable=SC2016 # for bash to expand
expect '^volley$' bash -c '. "$1"; COMP_WORDS=(assegai --seed 7 vol) COMP_CWORD=3
    _assegai assegai vol 7; echo "${COMPREPLY[*]}"' - \
    "$prefix/share/bash-completion/completions/assegai"
pass "bash completes a command"

expect '^template tripod ' cat "$prefix/share/assegai/periods/mars.period"
expect '^table 72 48' cat "$prefix/share/assegai/scenarios/ulundi.scenario"
pass "the periods and scenarios are there to be read"

export PKG_CONFIG_PATH="$libdir/pkgconfig"
for client in fire threads; do
    # shellcheck disable=SC2046 # one argument for each flag
    quietly cc -pthread "$examples/$client.c" -o $client $(pkg-config --cflags --libs assegai)
done
expect 'NEEDED.*\[libassegai\.so\.0\]' readelf -d fire
expect '^Hits: [0-9]+$' env LD_LIBRARY_PATH="$libdir" ./fire
expect 'ended alike' env LD_LIBRARY_PATH="$libdir" ./threads
pass "the C clients run against the shared library"
try_python "$prefix" "$libdir"
try_archive "$libdir" "the archive"

quick_libtool static
build "$work/source" "$work/lto" --prefix="$work/lto-prefix" --without-repl --disable-shared \
    CFLAGS='-O0 -g -flto'
quietly make install
try_archive "$work/lto-prefix/lib" "an archive built with -flto"

mv "$prefix" "$stage$prefix"
mv "$work/hidden" "$work/build"
quietly make -C "$work/build" uninstall DESTDIR="$stage"
left=$(find "$stage" ! -type d)
[ -z "$left" ] || die "uninstall left $left"
pass "uninstall leaves no file"
finish
