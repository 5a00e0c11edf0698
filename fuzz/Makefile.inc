# `make fuzz` runs each libFuzzer target for FUZZ_SECONDS; `make fuzz-roster` runs one. They have
# objects of their own, so any configuration will do. See docs/packaging.md.
FUZZ_CC = clang
FUZZ_CFLAGS = -O0 -gline-tables-only
FUZZ_SECONDS = 3
FUZZ_SEED = 1879
FUZZ_SANITIZERS = -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all

fuzzers = command roster battle
fuzz_objects = $(patsubst %.c,fuzz/out/%.o,$(filter %.c,$(lib_libcore_la_SOURCES)) \
	$(nodist_lib_libcore_la_SOURCES) fuzz/exercise.c)
fuzz_headers = $(filter %.h,$(lib_libcore_la_SOURCES)) $(pkginclude_HEADERS) fuzz/exercise.h

$(fuzz_objects) $(fuzzers:%=fuzz/out/fuzz/%.o): fuzz/out/%.o: %.c $(fuzz_headers)
	@$(MKDIR_P) $(@D)
	$(AM_V_CC)$(FUZZ_CC) $(DEFS) $(INTERNAL_CPPFLAGS) $(AM_CFLAGS) $(FUZZ_CFLAGS) \
	  $(FUZZ_SANITIZERS) -c $< -o $@

$(fuzzers:%=fuzz/out/%): fuzz/out/%: fuzz/out/fuzz/%.o $(fuzz_objects)
	$(AM_V_CCLD)$(FUZZ_CC) $(FUZZ_SANITIZERS) $^ $(lib_libcore_la_LIBADD) -o $@

# New inputs go to the first folder, so the seeds are only read.
$(fuzzers:%=fuzz-%): fuzz-%: fuzz/out/%
	@$(MKDIR_P) $<-corpus
	@$< -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) -timeout=60 -max_len=16384 \
	  -dict=$(srcdir)/fuzz/words.dict -artifact_prefix=$<- $<-corpus $(srcdir)/fuzz/corpus/$* \
	  >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "$@: $$(grep '^Done' $<.log)"

fuzz: $(fuzzers:%=fuzz-%)

clean-local: clean-fuzz
clean-fuzz:
	rm -rf fuzz/out

.PHONY: fuzz $(fuzzers:%=fuzz-%) clean-fuzz
EXTRA_DIST += fuzz/battle.c fuzz/command.c fuzz/corpus fuzz/exercise.c fuzz/exercise.h \
	fuzz/roster.c fuzz/words.dict
