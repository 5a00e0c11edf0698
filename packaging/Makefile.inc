# What a distribution asks of a library. See docs/packaging.md.
check_PROGRAMS += tests/alloc
TESTS += tests/alloc
tests_alloc_CPPFLAGS = $(INTERNAL_CPPFLAGS)
tests_alloc_LDADD = lib/libcore.la
tests_alloc_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
