ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(srcdir)/include
INTERNAL_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/lib $(JANSSON_CFLAGS)
AM_CFLAGS = -std=c11 $(ROUNDING) $(WARNINGS)
EXTRA_DIST = LICENSE bootstrap
CLEANFILES =
TESTS =
check_PROGRAMS =
EXTRA_PROGRAMS =
dist_man_MANS =

include lib/Makefile.inc
include data/Makefile.inc

if WITH_REPL
bin_PROGRAMS = repl/assegai
repl_assegai_SOURCES = repl/ask.c repl/completion.c repl/history.c repl/main.c repl/mending.c repl/output.c \
	repl/paste.c repl/places.c repl/prompt.c repl/repl.h repl/rescue.c repl/terminal.c
repl_assegai_LDADD = lib/libassegai.la -lreadline
endif

include man/Makefile.inc
include man/Library.inc
include tests/Makefile.inc
include bench/Makefile.inc
include examples/Makefile.inc
include python/Makefile.inc
include fuzz/Makefile.inc
include web/Makefile.inc
include packaging/Makefile.inc
include server/Makefile.inc
