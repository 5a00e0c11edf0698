#!/bin/sh
# check-dist.sh REPOSITORY: builds the library alone, from a clone of what is committed.
set -eu
repository=$(realpath "$1")
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

# A header that cannot be compiled stands in front of the real one.
mkdir -p "$work/absent/readline"
echo '#error There is no Readline here.' >"$work/absent/readline/readline.h"
quietly git clone --depth 1 "file://$repository" "$work/clone"
quietly autoreconf -i "$work/clone"
quick_libtool shared
build "$work/clone" "$work/bare" --prefix="$work/library" --without-repl --disable-static \
    --disable-threads CPPFLAGS="-I$work/absent"
quietly make install
expect 'NEEDED.*libjansson' readelf -d "$work/library/lib/libassegai.so.0"
if grep -E 'readline|tinfo' "$work/log"; then
    die "the library links Readline"
fi
for folder in bin share/bash-completion; do
    [ ! -e "$work/library/$folder" ] || die "--without-repl installed $folder"
done
pass "--without-repl builds the library with no Readline"
if nm -D "$work/library/lib/libassegai.so.0" | grep pthread_; then
    die "the library uses threads"
fi
pass "--disable-threads builds it with no threads"

left=$(git -C "$work/clone" status --porcelain)
[ -z "$left" ] || die "the build left the clone untidy: $left"
pass "a clone builds and installs"
finish
