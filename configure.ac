AC_PREREQ([2.69])
AC_INIT([assegai], [1.2.0])
AC_CONFIG_SRCDIR([include/assegai/assegai.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_PROG_CXX
AM_PROG_AR
AC_SYS_LARGEFILE
LT_INIT

dnl Where systems differ. lib/host/system.c and server/host.c have the code.
AC_CHECK_HEADERS([sys/random.h])
AC_CHECK_DECLS([fdatasync, clock_getcpuclockid], [], [], [[#include <time.h>
#include <unistd.h>]])
AC_CHECK_MEMBERS([struct stat.st_ctimespec])
dnl A macro may stand for iconv, so it is tried through its header.
AC_MSG_CHECKING([whether iconv needs -liconv])
AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[return !iconv_open("", "");]])],
               [AC_MSG_RESULT([no])], [AC_MSG_RESULT([yes]); ICONV_LIBS=-liconv])
AC_SUBST([ICONV_LIBS])

dnl ASSEGAI_IF_TAKEN(FLAGS, IF-TAKEN, IF-NOT): whether a program builds with those flags.
AC_DEFUN([ASSEGAI_IF_TAKEN], [
  AC_MSG_CHECKING([whether $CC takes $1])
  plain_CFLAGS=$CFLAGS
  CFLAGS="$CFLAGS $1"
  AC_LINK_IFELSE([AC_LANG_PROGRAM()], [taken=yes], [taken=no])
  CFLAGS=$plain_CFLAGS
  AC_MSG_RESULT([$taken])
  AS_IF([test $taken = yes], [$2], [$3])
])

dnl A seed plays the same battle everywhere only if each sum is rounded the same way: not fused with
dnl a product, and not kept in the wider registers of 32-bit x86.
ASSEGAI_IF_TAKEN([-ffp-contract=off], [ROUNDING=-ffp-contract=off])
AS_CASE([$host_cpu], [i?86],
        [ASSEGAI_IF_TAKEN([-msse2 -mfpmath=sse], [ROUNDING="$ROUNDING -msse2 -mfpmath=sse"])])
AC_SUBST([ROUNDING])

ASSEGAI_IF_TAKEN([-Werror -fno-semantic-interposition], [DIRECT_CALLS=-fno-semantic-interposition])
AC_SUBST([DIRECT_CALLS])
echo '{ local: *; };' >hidden.map
ASSEGAI_IF_TAKEN([-shared -Wl,--version-script=hidden.map -Wl,--no-undefined-version])
rm hidden.map
AM_CONDITIONAL([HAVE_VERSION_SCRIPTS], [test $taken = yes])
ASSEGAI_IF_TAKEN([-Wl,--wrap=rand])
AM_CONDITIONAL([HAVE_WRAP], [test $taken = yes])

dnl The archive is merged only with binutils that take GNU's flags. Objects built with -flto must
dnl then become machine code, which Clang does unasked, and GCC with a flag.
AC_CHECK_TOOL([OBJCOPY], [objcopy], [false])
ASSEGAI_IF_TAKEN([-Wl,--whole-archive -Wl,--no-whole-archive])
AM_CONDITIONAL([MERGE_ARCHIVE],
               [test $taken = yes && $OBJCOPY --help 2>&1 | grep -e --wildcard >/dev/null])
ASSEGAI_IF_TAKEN([-flinker-output=nolto-rel], [NO_LTO_OUTPUT=-flinker-output=nolto-rel])
AC_SUBST([NO_LTO_OUTPUT])

AC_PATH_PROG([PYTHON], [python3], [], [/usr/bin$PATH_SEPARATOR$PATH])
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

dnl Everything that is missing is named at once, with its Debian package.
missing=
AS_IF([test -z "$PKG_CONFIG"], [missing="$missing pkg-config"])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.14], [], [missing="$missing libjansson-dev"])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc], [], [missing="$missing libutf8proc-dev"])
AC_CHECK_HEADER([csv.h], [AC_CHECK_LIB([csv], [csv_parse], [have_csv=yes])])
AS_IF([test "$have_csv" != yes], [missing="$missing libcsv-dev"])

AC_ARG_WITH([repl], [AS_HELP_STRING([--without-repl], [build the library alone, with no Readline])],
            [], [with_repl=yes])
AS_IF([test "$with_repl" != no], [
  AC_CHECK_HEADER([readline/readline.h],
                  [AC_CHECK_LIB([readline], [rl_callback_sigcleanup], [have_readline=yes])], [],
                  [#include <stdio.h>])
  AS_IF([test "$have_readline" != yes], [missing="$missing libreadline-dev"])
])
AM_CONDITIONAL([WITH_REPL], [test "$with_repl" != no])

dnl Unless it is asked for, the server is built only where it adds nothing to install.
AC_ARG_WITH([server],
            [AS_HELP_STRING([--with-server], [require assegai-server, and so libmicrohttpd and libqrencode @<:@default: if they are found@:>@])],
            [], [AS_IF([test "$with_repl" = no], [with_server=no], [with_server=check])])
lacking=
AS_IF([test "$with_server" != no], [
  AC_CHECK_HEADER([microhttpd.h],
                  [AC_CHECK_LIB([microhttpd], [MHD_run_from_select], [have_microhttpd=yes])])
  AS_IF([test "$have_microhttpd" != yes], [lacking="$lacking libmicrohttpd-dev"])
  AC_CHECK_HEADER([qrencode.h], [AC_CHECK_LIB([qrencode], [QRcode_encodeString8bit], [have_qrencode=yes])])
  AS_IF([test "$have_qrencode" != yes], [lacking="$lacking libqrencode-dev"])
])
AS_IF([test "$with_server" = yes], [missing="$missing$lacking"],
      [test -n "$lacking"], [AC_MSG_WARN([assegai-server is left out, for want of$lacking])])
AM_CONDITIONAL([WITH_SERVER], [test "$with_server" != no && test -z "$lacking"])

AS_IF([test -n "$missing"], [AC_MSG_ERROR([missing:$missing
On Debian, run: apt-get install$missing])])

PKG_CHECK_MODULES([CHECK], [check >= 0.15], [have_check=yes], [
  AC_MSG_WARN([missing: check, so `make check' will skip the unit tests. On Debian, run: apt-get install check])])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
AS_IF([test -z "$PYTHON"], [
  AC_MSG_WARN([missing: python3, so `make check' will skip the program's tests. On Debian, run: apt-get install python3])])
AM_CONDITIONAL([HAVE_PYTHON], [test -n "$PYTHON"])

AC_ARG_ENABLE([threads], [AS_HELP_STRING([--disable-threads], [play forecasts on one core])])
THREAD_FLAGS=
AS_IF([test "$enable_threads" != no], [
  AC_MSG_CHECKING([for POSIX threads])
  plain_CFLAGS=$CFLAGS
  CFLAGS="$CFLAGS -pthread"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <pthread.h>]], [[return pthread_join(pthread_self(), 0);]])],
                 [AC_MSG_RESULT([yes]); THREAD_FLAGS=-pthread], [AC_MSG_RESULT([no])])
  CFLAGS=$plain_CFLAGS
])
AS_IF([test -z "$THREAD_FLAGS"], [
  AS_IF([test "$enable_threads" = yes], [AC_MSG_ERROR([missing: POSIX threads])])
  AC_DEFINE([WITHOUT_THREADS], [1], [Define to play forecasts on the caller's thread alone.])
])
AC_SUBST([THREAD_FLAGS])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
WARNINGS="-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla"
WARNINGS="$WARNINGS -Wno-missing-field-initializers -Wno-format-nonliteral"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_ARG_WITH([bashcompdir], [AS_HELP_STRING([--with-bashcompdir=DIR], [where bash completion goes])],
            [bashcompdir=$withval], [bashcompdir='${datadir}/bash-completion/completions'])
AC_SUBST([bashcompdir])

AC_ARG_WITH([pythondir], [AS_HELP_STRING([--with-pythondir=DIR], [where the Python module goes])],
            [pythonmoduledir=$withval], [
  AS_IF([test "$prefix" = NONE], [below=$ac_default_prefix/lib], [below=$prefix/lib])
  searched=$("${PYTHON:-false}" -c 'import site; print(*site.getsitepackages(), sep="\n")' |
             grep "^$below/" | sed -n "1s|^$below||p")
  pythonmoduledir='${prefix}/lib'${searched:-/python3/dist-packages}
])
AC_SUBST([pythonmoduledir])

AC_CONFIG_FILES([Makefile assegai.pc])
AC_OUTPUT
