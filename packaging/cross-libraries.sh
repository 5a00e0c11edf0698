#!/bin/sh
# cross-libraries.sh SOURCES PREFIX HOST NAME...: builds those libraries with $CC, as archives, from
# what fetch-sources unpacked. One that PREFIX has already is not built again.
set -eu
sources=$1 prefix=$2 host=$3
shift 3
mkdir -p "$prefix/include" "$prefix/lib/pkgconfig"
export CFLAGS='-O1 -w' CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib"

# plainly NAME MODULE VERSION SOURCE...: for a library that needs no configuring.
plainly() {
    archive=$1 module=$2 version=$3
    shift 3
    # shellcheck disable=SC2086 # one argument for each flag
    $CC $CFLAGS -DHAVE_STDINT_H -DHAVE_UNISTD_H -DUTF8PROC_STATIC -Isrc -c "$@"
    ar crs "$prefix/lib/lib$archive.a" ./*.o
    printf 'Name: %s\nDescription:\nVersion: %s\nLibs: -l%s\n' "$module" "$version" "$archive" \
        >"$prefix/lib/pkgconfig/$module.pc"
}

configure() {
    ./configure --host="$host" --prefix="$prefix" --disable-shared --disable-dependency-tracking "$@"
}

build() {
    version=$(dpkg-parsechangelog -S Version)
    case $1 in
    jansson)
        plainly jansson jansson "${version%-*}" src/*.c
        cp src/jansson.h src/jansson_config.h "$prefix/include"
        ;;
    libcsv)
        plainly csv libcsv "${version%-*}" libcsv.c
        cp csv.h "$prefix/include"
        ;;
    utf8proc)
        plainly utf8proc libutf8proc "${version%-*}" utf8proc.c
        cp utf8proc.h "$prefix/include"
        ;;
    ncurses)
        configure --with-termlib --without-debug --without-cxx --without-ada --without-progs \
            --without-tests --without-manpages --with-terminfo-dirs=/lib/terminfo:/usr/share/terminfo
        make -C include
        make -C ncurses ../lib/libtinfo.a
        cp lib/libtinfo.a "$prefix/lib"
        ;;
    readline)
        configure --disable-install-examples
        make install-static
        ;;
    check)
        autoreconf --force --install
        configure --disable-subunit --disable-build-docs
        make -C lib
        make -C src install
        make install-pcdataDATA install-includeHEADERS
        ln -sf libcheck.a "$prefix/lib/libcheck_pic.a" # its name in Debian's check.pc
        ;;
    libmicrohttpd)
        configure --disable-https --disable-doc --disable-examples --disable-curl
        make install
        ;;
    qrencode)
        autoreconf --force --install
        configure --without-tools
        make install
        ;;
    esac
}

for name; do
    [ ! -e "$prefix/$name.done" ] || continue
    rm -rf "${prefix:?}/$name"
    cp -Rp "$sources/$name" "$prefix"
    cd "$prefix/$name"
    build "$name"
    cd ..
    rm -r "$name"
    touch "$name.done"
done
