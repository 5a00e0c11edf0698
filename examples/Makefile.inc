# Clients of the library, which `make check-install` builds and runs, and battles to replay.
examplesdir = $(docdir)/examples
dist_examples_DATA = examples/fire.c examples/threads.c
battlesdir = $(examplesdir)/battles
dist_battles_DATA = \
	examples/battles/abu-klea-quick.txt \
	examples/battles/abu-klea.csv \
	examples/battles/abu-klea.txt \
	examples/battles/isandlwana.csv \
	examples/battles/isandlwana.txt \
	examples/battles/rorkes-drift.csv \
	examples/battles/rorkes-drift.txt

# ThreadSanitizer sees only code that was compiled for it, so the library is compiled in.
TSAN_CC = clang
examples/threads-tsan: examples/threads.c $(lib_libcore_la_SOURCES) \
	$(nodist_lib_libcore_la_SOURCES) $(pkginclude_HEADERS)
	@$(MKDIR_P) examples
	$(AM_V_CCLD)$(TSAN_CC) $(DEFS) $(INTERNAL_CPPFLAGS) $(AM_CFLAGS) -gline-tables-only -pthread \
	  -fsanitize=thread $(filter %.c,$^) $(lib_libcore_la_LIBADD) -o $@

check-threads: examples/threads-tsan
	TSAN_OPTIONS=halt_on_error=1 examples/threads-tsan

.PHONY: check-threads
CLEANFILES += examples/threads-tsan
