# `make bench`: see docs/performance.md.
EXTRA_PROGRAMS += bench/bench bench/compare bench/trials
bench_bench_SOURCES = bench/battles.c bench/bench.c bench/reading.c bench/setups.c bench/setups.h bench/timing.c bench/timing.h bench/work.h
bench_bench_CPPFLAGS = $(INTERNAL_CPPFLAGS)
bench_bench_LDADD = lib/libcore.la
bench_bench_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
bench_compare_SOURCES = bench/compare.c bench/setups.c bench/setups.h bench/work.h
bench_compare_CPPFLAGS = $(INTERNAL_CPPFLAGS)
bench_compare_LDADD = -ldl -lm
bench_trials_SOURCES = bench/field_days.c bench/field_days.h bench/sparring.c bench/sparring.h bench/trials.c bench/work.h
bench_trials_CPPFLAGS = $(INTERNAL_CPPFLAGS)
bench_trials_LDADD = lib/libcore.la
EXTRA_DIST += bench/peer.dicelab docs/performance.md
CLEANFILES += bench/bench bench/compare bench/trials

.PHONY: bench
bench: bench/bench bench/compare lib/libassegai.la
	bench/bench $(srcdir)/bench/peer.dicelab
	test -z '$(BASELINE)' || bench/compare '$(BASELINE)' lib/.libs/libassegai.so

# `make trials`: see docs/performance.md and docs/history.md.
.PHONY: trials
trials: bench/trials
	bench/trials refight drill drill 1250
	bench/trials refight drill drill 200 '+rule phases on'
	bench/trials refight passive drill 100
	bench/trials position drill drill 200
	bench/trials match drill random 200
	bench/trials match drill plain 200
	bench/trials match cunning drill 64
