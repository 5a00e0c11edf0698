# `make page`: see docs/page.md. Nothing else needs Node or a WebAssembly compiler. The page is built
# into the source tree, because the tarball ships it.
WASM_CC = clang
WASM_CFLAGS = -Oz
web = $(srcdir)/web
wasm_target = --target=wasm32-wasi
fetched = web/out/fetched
wasm_includes = -I$(fetched)/jansson/src -I$(fetched)/libcsv -I$(fetched)/utf8proc

wasm_objects = $(patsubst %.c,web/out/%.o,$(filter %.c,$(lib_libcore_la_SOURCES)) \
	$(nodist_lib_libcore_la_SOURCES) web/wasm/alone.c web/wasm/callbacks.c)
wasm_dependencies = $(addprefix $(fetched)/,libcsv/libcsv.o utf8proc/utf8proc.o \
	$(addprefix jansson/src/,dump.o error.o hashtable.o hashtable_seed.o load.o memory.o \
	pack_unpack.o strbuffer.o strconv.o utf.o value.o))
# What a forecast spends its time in is compiled for speed, and the rest for size.
$(foreach folder,dice game odds opponent rules table,$(filter web/out/lib/$(folder)/%,$(wasm_objects))): \
	WASM_CFLAGS = -O2
wasm_exports = malloc free $(addprefix assegai_,new free allow_files run complete take_seat \
	battle_open question_result result_from_error result_render result_free page_listen)

$(fetched)/done: packaging/fetch-sources
	$(AM_V_GEN)$(srcdir)/packaging/fetch-sources $(@D) && touch $@

$(wasm_dependencies:.o=.c): $(fetched)/done ;

$(wasm_dependencies): %.o: %.c $(fetched)/done
	$(AM_V_CC)$(WASM_CC) $(wasm_target) $(WASM_CFLAGS) -w -DHAVE_STDINT_H -DUTF8PROC_STATIC \
	  $(wasm_includes) -c $*.c -o $@

$(wasm_objects): web/out/%.o: %.c $(filter %.h,$(lib_libcore_la_SOURCES)) $(pkginclude_HEADERS) \
		web/wasm/alone.h $(fetched)/done
	@$(MKDIR_P) $(@D)
	$(AM_V_CC)$(WASM_CC) $(wasm_target) $(WASM_CFLAGS) -std=c11 $(WARNINGS) $(AM_CPPFLAGS) \
	  -I$(srcdir)/lib $(wasm_includes) -D_GNU_SOURCE -DWITHOUT_THREADS -D_WASI_EMULATED_GETPID \
	  -include $(web)/wasm/alone.h -c $< -o $@

# With the stack first, running off its end is a trap and not a scribble.
web/out/assegai.wasm: $(wasm_objects) $(wasm_dependencies)
	$(AM_V_CCLD)$(WASM_CC) $(wasm_target) -mexec-model=reactor -s $^ -lwasi-emulated-getpid \
	  -Wl,--compress-relocations,--stack-first,-z,stack-size=1048576 \
	  $(wasm_exports:%=-Xlinker --export=%) -o $@

$(web)/node_modules/.package-lock.json: web/package-lock.json
	$(AM_V_GEN)cd $(web) && npm ci --silent --no-audit --no-fund

page: web/out/assegai.wasm $(web)/node_modules/.package-lock.json
	$(AM_V_GEN)$(web)/node_modules/.bin/esbuild --log-level=error $(web)/build.ts | \
	  (built=$$PWD/web/out && cd $(web) && node --input-type=module - . "$$built")

# Its log ends in a count, as those of `make check` do.
check-page: page all
	@$(MKDIR_P) tests
	@BUILDDIR='$(abs_builddir)' node $(web)/tests/run.mjs >tests/page.log 2>&1; \
	  status=$$?; cat tests/page.log; exit $$status

# It needs WebKitWebDriver, xvfb-run, Firefox and geckodriver.
check-browsers: page all
	BUILDDIR='$(abs_builddir)' node $(web)/tests/browsers.mjs

bench-page: page all
	BUILDDIR='$(abs_builddir)' node $(web)/tests/bench.mjs

# A tarball has the page already, and a clone has it only after `make page`.
dist-hook:
	test ! -e $(srcdir)/.git || $(MAKE) $(AM_MAKEFLAGS) page
	cp -R $(web)/dist $(distdir)/web/

install-data-local:
	test ! -d $(web)/dist || { $(MKDIR_P) '$(DESTDIR)$(pkgdatadir)/web' && \
	  $(INSTALL_DATA) $(web)/dist/* '$(DESTDIR)$(pkgdatadir)/web'; }

uninstall-local:
	rm -rf '$(DESTDIR)$(pkgdatadir)/web'

clean-local: clean-page
clean-page:
	rm -rf web/out tests/page.log

.PHONY: page check-page check-browsers bench-page clean-page
EXTRA_DIST += web/.npmrc web/biome.json web/build.ts web/package.json web/package-lock.json \
	web/src web/static web/tests web/tsconfig.json web/tsconfig.offline.json web/wasm
