# What the packaging checks share. Each works in a folder of its own, outside the checkout.
# shellcheck shell=sh

scripts=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# These builds are a stranger's, and owe nothing to the make that started them.
unset MAKEFLAGS MAKELEVEL MFLAGS CC CFLAGS CPPFLAGS LDFLAGS DESTDIR LD_LIBRARY_PATH
jobs=${JOBS:-$(nproc)}
passed=0
libtool=

die() {
    echo "FAIL: $*" >&2
    exit 1
}

pass() {
    echo "ok: $*"
    passed=$((passed + 1))
}

finish() {
    echo "$passed passed, 0 failed"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 && return
    tail -n 60 "$work/log" >&2
    die "$*"
}

# expect PATTERN COMMAND...: the command succeeds, and prints a line that matches.
expect() {
    pattern=$1
    shift
    quietly "$@"
    grep -Eq -- "$pattern" "$work/log" && return
    cat "$work/log" >&2
    die "$* printed nothing like $pattern"
}

# unpack TARBALL FOLDER
unpack() {
    mkdir "$2"
    tar -xzf "$1" -C "$2" --strip-components=1
}

# build SOURCE FOLDER OPTION...: configures and builds, unoptimised, and stays in that folder.
build() {
    configure=$1/configure
    mkdir "$2"
    cd "$2" || exit
    shift 2
    quietly "$configure" CFLAGS=-O0 --disable-dependency-tracking "$@"
    quietly make -j"$jobs" ${libtool:+"LIBTOOL=$libtool"}
}

# quick_libtool shared|static: the builds that follow compile through quick-libtool.sh.
quick_libtool() {
    libtool="'$scripts/quick-libtool.sh' $1"
}

# try_program PREFIX: the program there resolves an action, and its manual and guides are there.
try_program() {
    expect '"hits": [0-9]' "$1/bin/assegai" --no-init --json \
        volley line 12 breech-rifle at mass 20 spear range 8
    expect '^ASSEGAI\(6\)' man -M "$1/share/man" 6 assegai
    expect '^ASSEGAI-PERIOD\(5\)' man -M "$1/share/man" 5 assegai-period
    expect '^ASSEGAI-MACHINES\(7\)' man -M "$1/share/man" 7 assegai-machines
    for guide in tutorial what-if balancing conversion scenarios; do
        expect '^assegai> ' cat "$1/share/doc/assegai/$guide.md"
    done
    pass "the program resolves an action, its manual opens, and its guides are installed"
    expect '^assegai-server [0-9]' "$1/bin/assegai-server" --version
    expect '^ASSEGAI-SERVER\(6\)' man -M "$1/share/man" 6 assegai-server
    for file in assegai.html licences.txt; do
        quietly grep -q 'Jansson' "$1/share/assegai/web/$file"
    done
    pass "the server runs, and the page is there with its licences"
}

# try_python PREFIX LIBDIR: the module there resolves an action.
try_python() {
    expect '^[0-9]+$' env PYTHONPATH="$1/lib/python3/dist-packages" LD_LIBRARY_PATH="$2" \
        "${PYTHON:-python3}" -B -c 'import assegai
print(assegai.Game().run("volley line 12 breech-rifle at mass 20 spear range 8")["hits"])'
    pass "the Python module resolves an action"
}

# try_library_manual PREFIX: man finds a page for each function in the header there.
try_library_manual() {
    functions=$(sed -n '/^typedef/d; s/^[a-z].*[ *]\(assegai_[a-z_]*\)(.*/\1/p' \
        "$1/include/assegai/assegai.h")
    [ -n "$functions" ] || die "the header has no functions"
    # shellcheck disable=SC2086 # one argument for each
    quietly man -M "$1/share/man" -w -s 3 $functions
    expect 'assegai_result_render\(' man -M "$1/share/man" 3 assegai_result_free
    pass "man 3 finds every function"
}
