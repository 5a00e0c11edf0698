# What a distribution asks of a library. See docs/packaging.md.
check_PROGRAMS += tests/alloc
TESTS += tests/alloc
tests_alloc_CPPFLAGS = $(INTERNAL_CPPFLAGS)
tests_alloc_LDADD = lib/libcore.la
tests_alloc_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free

if HAVE_PYTHON
TESTS += tests/test_interface.py
endif
EXTRA_DIST += tests/test_interface.py
AM_TESTS_ENVIRONMENT += export BUILD_CC='$(CC)' BUILD_CXX='$(CXX)' BUILD_CFLAGS='$(CFLAGS)' \
	BUILD_LDFLAGS='$(LDFLAGS)' BUILD_LIBS='$(lib_libcore_la_LIBADD)';
