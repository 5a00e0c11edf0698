# `make bench`: see docs/performance.md.
EXTRA_PROGRAMS += bench/bench
bench_bench_SOURCES = bench/bench.c
bench_bench_CPPFLAGS = $(INTERNAL_CPPFLAGS)
bench_bench_LDADD = lib/libcore.la
bench_bench_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
EXTRA_DIST += bench/peer.dicelab docs/performance.md
CLEANFILES += bench/bench

.PHONY: bench
bench: bench/bench
	bench/bench $(srcdir)/bench/peer.dicelab
