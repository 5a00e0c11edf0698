#!/bin/sh
# check-systems.sh TARBALL PROGRAM FOLDER [SYSTEM...]: tries the tarball on other systems, beside
# this machine's own PROGRAM. Their libraries are kept in FOLDER. See docs/packaging.md.
set -eu
tarball=$(realpath "$1")
native=$(realpath "$2")
mkdir -p "$3"
kept=$(realpath "$3")
shift 3
[ $# != 0 ] || set -- macos freebsd big-endian musl 32-bit
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

for tool in zig qemu-s390x musl-gcc; do
    command -v $tool >/dev/null || die "there is no $tool: see docs/packaging.md"
done
for_prompt='jansson libcsv utf8proc ncurses readline'
for_tests='check libmicrohttpd qrencode'
if [ ! -e "$kept/sources/done" ]; then
    # shellcheck disable=SC2086 # one argument for each
    quietly "$scripts/fetch-sources" "$kept/sources" ncurses readline $for_tests
    touch "$kept/sources/done"
fi
unpack "$tarball" "$work/source"
quick_libtool static

# Every scenario, fought out by the computer under each turn system, with a forecast before it.
write_battles() {
    mkdir "$work/battles"
    for file in "$work"/source/data/scenarios/*.scenario; do
        name=$(basename "$file" .scenario)
        for phases in off on; do
            printf '%s\n' "scenario $name" "rule phases $phases" "forecast trials 8" "auto battle" \
                report >"$work/battles/$name-$phases"
        done
    done
    printf '%s\n' "scenario skirmish" "auto cunning battle" >"$work/battles/cunning"
}

# play FOLDER PROGRAM...: leaves there each battle's replies, its file, and ours as it is opened.
play() {
    folder=$1
    shift
    mkdir "$folder"
    for script in "$work"/battles/*; do
        name=${script##*/}
        "$@" --no-init --seed 1879 --battle "$folder/$name.assegai" -f "$script" \
            >"$folder/$name.replies" || return
        printf '%s\n' "load $work/here/$name.assegai" undo redo state log |
            "$@" --no-init --json >"$folder/$name.opened" || return
    done
}

# travel PROGRAM...
travel() {
    quietly play "$work/played-$system" "$@"
    quietly diff -r "$work/here" "$work/played-$system"
    pass "$system plays the same battles from a seed, writes the same files, and opens ours"
}

# cross_build HOST COMPILER LIBRARIES OPTION...
cross_build() {
    host=$1 compiler=$2 libraries=$3 prefix=$kept/$system
    shift 3
    # shellcheck disable=SC2086 # one argument for each
    quietly env CC="$compiler" MAKEFLAGS=-j"$jobs" "$scripts/cross-libraries.sh" "$kept/sources" \
        "$prefix" "$host" $libraries
    build "$work/source" "$work/$system" --host="$host" CC="$compiler" CFLAGS=-O1 \
        --enable-werror --disable-shared PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" \
        CPPFLAGS="-isystem $prefix/include" LDFLAGS="-L$prefix/lib" LIBS=-ltinfo "$@"
}

# run_tests HOST COMPILER OPTION...
run_tests() {
    host=$1 compiler=$2
    shift 2
    cross_build "$host" "$compiler" "$for_prompt $for_tests" --with-server "$@"
    # Enumerating every die takes minutes, and checks the sums and not the system.
    quietly env CK_EXCLUDE_TAGS=enumerated make -j"$jobs" check VERBOSE=1 "LIBTOOL=$libtool"
    pass "$system passes the tests"
    travel "$PWD/repl/assegai"
}

# compile HOST TARGET: configure looks into that system's C library, and takes ours on trust.
compile() {
    mkdir -p "$work/headers" "$work/$system"
    (cd /usr/include && cp -R jansson*.h csv.h utf8proc.h readline microhttpd.h qrencode.h \
        check*.h "$work/headers")
    cd "$work/$system"
    quietly "$work/source/configure" --host="$1" CC="zig cc -target $2" CFLAGS=-O1 \
        CPPFLAGS="-isystem $work/headers" --enable-werror --with-server --disable-shared \
        --disable-dependency-tracking ac_cv_lib_csv_csv_parse=yes \
        ac_cv_lib_readline_rl_callback_sigcleanup=yes ac_cv_lib_microhttpd_MHD_run_from_select=yes \
        ac_cv_lib_qrencode_QRcode_encodeString8bit=yes
    quietly make -k -j"$jobs" objects "LIBTOOL=$libtool"
    pass "the library, the prompt, the server and the tests compile for $system"
}

write_battles
quietly play "$work/here" "$native"
for system; do
    case $system in
    macos) compile aarch64-apple-darwin aarch64-macos ;;
    freebsd) compile x86_64-unknown-freebsd14 x86_64-freebsd ;;
    big-endian)
        cross_build s390x-linux-musl 'zig cc -target s390x-linux-musl' "$for_prompt" --without-server
        travel qemu-s390x "$PWD/repl/assegai"
        ;;
    musl) run_tests x86_64-linux-musl musl-gcc ;;
    32-bit) run_tests i686-linux-gnu 'gcc -m32' ;;
    *) die "$system is not one of macos, freebsd, big-endian, musl and 32-bit" ;;
    esac
done
finish
