# `make check`. The Python tests use the standard library's unittest, and drive the real program.
TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(PYTHON)
AM_TESTS_ENVIRONMENT = export ASSEGAI='$(abs_builddir)/repl/assegai' SRCDIR='$(abs_srcdir)' \
	BUILDDIR='$(abs_builddir)' PYTHONDONTWRITEBYTECODE=1;
EXTRA_DIST += tests/harness.py
EXTRA_DIST += tests/cases tests/data

if HAVE_CHECK
check_PROGRAMS += tests/unit
TESTS += tests/unit
tests_unit_SOURCES = tests/case_files.c tests/games.c tests/tables.c tests/opponents.c tests/kernels.c tests/library.c tests/properties.c \
	tests/asking.c tests/orders.c tests/requests.c tests/seat_scripts.c tests/seat_scripts.h \
	tests/seats.c tests/support.c tests/support.h tests/unit.c \
	tests/laws.c tests/locales.c tests/unicode.c tests/views.c tests/waves.c
tests_unit_CPPFLAGS = $(INTERNAL_CPPFLAGS) $(CHECK_CFLAGS) -DSRCDIR='"$(abs_srcdir)"'
tests_unit_LDADD = lib/libcore.la $(CHECK_LIBS) -lpthread
endif

program_tests = tests/test_battle_files.py tests/test_cli.py tests/test_pages.py \
	tests/test_forecast.py tests/test_maps.py tests/test_own_words.py \
	tests/test_periods.py tests/test_pinned.py \
	tests/test_prompt.py tests/test_rosters.py tests/test_scenarios.py tests/test_stored_text.py \
	tests/test_keeping.py tests/test_retired_rules.py tests/test_terms.py
EXTRA_DIST += $(program_tests)
if WITH_REPL
if HAVE_PYTHON
TESTS += $(program_tests)
endif
endif

if HAVE_PYTHON
TESTS += tests/test_layers.py
endif
EXTRA_DIST += tests/test_layers.py

EXTRA_DIST += tests/coverage
.PHONY: coverage
coverage: tests/unit$(EXEEXT)
	$(srcdir)/tests/coverage '$(abs_srcdir)' $(tests_unit_OBJECTS) \
	  $(patsubst lib/%.la,lib/.libs/%.a,$(tests_unit_LDADD)) $(lib_libcore_la_LIBADD)
