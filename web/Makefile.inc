# `make page`: see docs/page.md. Nothing else needs Node or a WebAssembly compiler. The page is built
# into the source tree, because the tarball ships it.
WASM_CC = clang
WASM_CFLAGS = -O2
web = $(srcdir)/web
wasm_target = --target=wasm32-wasi
fetched = web/out/fetched
wasm_includes = -I$(fetched)/jansson/src -I$(fetched)/libcsv -I$(fetched)/utf8proc

wasm_objects = $(patsubst %.c,web/out/%.o,$(filter %.c,$(lib_libcore_la_SOURCES)) \
	$(nodist_lib_libcore_la_SOURCES) web/wasm/alone.c web/wasm/callbacks.c)
wasm_dependencies = $(addprefix $(fetched)/,libcsv/libcsv.o utf8proc/utf8proc.o \
	$(addprefix jansson/src/,dump.o error.o hashtable.o hashtable_seed.o load.o memory.o \
	pack_unpack.o strbuffer.o strconv.o utf.o value.o))
wasm_exports = malloc free $(addprefix assegai_,new free run complete take_seat battle_open \
	roster_load_text question_result result_from_error result_render result_free page_listen)

$(fetched)/done: web/wasm/fetch-sources
	$(AM_V_GEN)$(web)/wasm/fetch-sources $(@D) && touch $@

$(wasm_dependencies): %.o: $(fetched)/done
	$(AM_V_CC)$(WASM_CC) $(wasm_target) $(WASM_CFLAGS) -w -DHAVE_STDINT_H -DUTF8PROC_STATIC \
	  $(wasm_includes) -c $*.c -o $@

$(wasm_objects): web/out/%.o: %.c $(filter %.h,$(lib_libcore_la_SOURCES)) $(pkginclude_HEADERS) \
		web/wasm/alone.h $(fetched)/done
	@$(MKDIR_P) $(@D)
	$(AM_V_CC)$(WASM_CC) $(wasm_target) $(WASM_CFLAGS) $(AM_CPPFLAGS) $(AM_CFLAGS) -I$(srcdir)/lib \
	  $(wasm_includes) -DWITHOUT_THREADS -D_WASI_EMULATED_GETPID -include $(web)/wasm/alone.h \
	  -c $< -o $@

# With the stack first, running off its end is a trap and not a scribble.
web/out/assegai.wasm: $(wasm_objects) $(wasm_dependencies)
	$(AM_V_CCLD)$(WASM_CC) $(wasm_target) -mexec-model=reactor -s $^ -lwasi-emulated-getpid \
	  -Wl,--stack-first,-z,stack-size=1048576 $(wasm_exports:%=-Xlinker --export=%) -o $@

$(web)/node_modules/.package-lock.json: web/package-lock.json
	$(AM_V_GEN)cd $(web) && npm ci --silent --no-audit --no-fund

page: web/out/assegai.wasm $(web)/node_modules/.package-lock.json
	$(AM_V_GEN)$(web)/node_modules/.bin/esbuild --log-level=error $(web)/build.ts | \
	  (built=$$PWD/web/out && cd $(web) && node --input-type=module - . "$$built")

.PHONY: page
