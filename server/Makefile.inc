# assegai-server: see man/assegai-server.6.
server_sources = server/address.c server/address.h server/bell.c server/bell.h server/bounds.h \
	server/desk.c server/exchange.h server/host.c server/host.h server/http.c server/ledger.c server/ledger.h \
	server/links.c server/links.h server/loop.c server/main.c server/options.c server/perform.c \
	server/perform.h server/publish.c server/questions.c server/questions.h server/rate.c \
	server/rate.h server/recover.c server/recover.h server/reply.c server/reply.h \
	server/request.c server/request.h server/rescue.c server/rescue.h server/routes.c \
	server/seats.c server/seats.h server/server.h server/stale.c server/stale.h server/start.c \
	server/streams.c server/streams.h server/text.c server/text.h server/view.c server/view.h

if WITH_SERVER
# Were it added to bin_PROGRAMS, a build of the library alone would install an empty bin.
serverexecdir = $(bindir)
serverexec_PROGRAMS = server/assegai-server
server_assegai_server_SOURCES = $(server_sources)
server_assegai_server_CPPFLAGS = $(AM_CPPFLAGS) $(JANSSON_CFLAGS) \
	-DINSTALLED_PAGE='"$(pkgdatadir)/web/assegai.html"' -DSOURCE_TREE='"$(srcdir)"'
server_assegai_server_CFLAGS = $(AM_CFLAGS) -pthread
server_assegai_server_LDADD = lib/libassegai.la $(JANSSON_LIBS) -lmicrohttpd -lqrencode
dist_man_MANS += man/assegai-server.6
dist_doc_DATA += docs/club-night.md
server_fuzzers = fuzz-request

# It cannot start without the page, which a clone has only after `make page`.
server_install_hook = leave-out-pageless-server
leave-out-pageless-server:
	@test -e $(web)/dist/assegai.html || { rm -f '$(DESTDIR)$(bindir)/assegai-server$(EXEEXT)'; \
	  echo 'assegai-server is left out, since the page has not been built: run `make page` first.'; }

check_PROGRAMS += tests/addresses
TESTS += tests/addresses
tests_addresses_SOURCES = tests/addresses.c server/address.c

if HAVE_PYTHON
if WITH_REPL
TESTS += $(server_tests)
endif
endif
endif

server_tests = tests/test_server.py tests/test_server_crashes.py tests/test_server_limits.py \
	tests/test_server_rescue.py
EXTRA_DIST += $(server_tests) tests/server_harness.py

# See docs/performance.md. BENCH_SERVER_FLAGS='--orders 50' makes it short.
bench-server: server/assegai-server$(EXEEXT) repl/assegai$(EXEEXT)
	$(PYTHON) $(srcdir)/bench/server.py $(BENCH_SERVER_FLAGS) .

.PHONY: bench-server leave-out-pageless-server
EXTRA_DIST += bench/server.py

# Part of `make fuzz`. It needs none of the library.
fuzz/out/request: fuzz/request.c server/request.c server/request.h server/bounds.h
	@$(MKDIR_P) $(@D)
	$(AM_V_CCLD)$(FUZZ_CC) $(DEFS) $(AM_CPPFLAGS) $(AM_CFLAGS) $(FUZZ_CFLAGS) $(FUZZ_SANITIZERS) \
	  $(filter %.c,$^) -lmicrohttpd -o $@

fuzz-request: fuzz/out/request
	@$(MKDIR_P) $<-corpus
	@$< -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) -timeout=60 -max_len=8192 \
	  -artifact_prefix=$<- $<-corpus $(srcdir)/fuzz/corpus/request \
	  >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "$@: $$(grep '^Done' $<.log)"

fuzz: $(server_fuzzers)
.PHONY: fuzz-request
EXTRA_DIST += fuzz/request.c
