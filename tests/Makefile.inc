# `make check`. The Python tests use the standard library's unittest, and drive the real program.
TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(PYTHON)
AM_TESTS_ENVIRONMENT = export ASSEGAI='$(abs_builddir)/repl/assegai' SRCDIR='$(abs_srcdir)' \
	BUILDDIR='$(abs_builddir)' PYTHONDONTWRITEBYTECODE=1;
EXTRA_DIST += tests/harness.py
