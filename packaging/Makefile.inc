# What a distribution asks of a library. See docs/packaging.md.
if HAVE_WRAP
check_PROGRAMS += tests/alloc
TESTS += tests/alloc
endif
tests_alloc_CPPFLAGS = $(INTERNAL_CPPFLAGS)
tests_alloc_LDADD = lib/libcore.la
tests_alloc_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free

if HAVE_PYTHON
TESTS += tests/test_interface.py
endif
EXTRA_DIST += tests/test_interface.py
AM_TESTS_ENVIRONMENT += export BUILD_CC='$(CC)' BUILD_CXX='$(CXX)' BUILD_CFLAGS='$(CFLAGS)' \
	BUILD_LDFLAGS='$(LDFLAGS)' BUILD_LIBS='$(lib_libcore_la_LIBADD)';

# The commands are taken from their table, so that completion cannot fall behind it.
if WITH_REPL
bashcomp_DATA = packaging/assegai
endif
packaging/assegai: packaging/assegai.bash lib/command/table.c
	@$(MKDIR_P) packaging
	$(AM_V_GEN)commands=$$($(SED) -n 's/^    {"\([a-z-]*\)", .*/\1/p' \
	  $(srcdir)/lib/command/table.c | tr '\n' ' ') && test -n "$$commands" && \
	$(SED) "s/[@]COMMANDS@/$$commands/" $(srcdir)/packaging/assegai.bash >$@
CLEANFILES += packaging/assegai

# The ABI is what the public header shows. Both sides are filtered by abidw alike, since abidiff's
# own filter takes every type in a baseline with no paths for a private one, and ignores it.
abi_baseline = $(srcdir)/packaging/libassegai.abi
abi_library = lib/.libs/libassegai.so

packaging/built.abi: lib/libassegai.la
	@$(MKDIR_P) packaging
	@readelf -S $(abi_library) | grep -q debug_info || { echo 'CFLAGS needs -g.'; exit 1; }
	$(AM_V_GEN)abidw --headers-dir $(srcdir)/include --drop-private-types \
	  --exported-interfaces-only --no-architecture --no-corpus-path --no-comp-dir-path \
	  --no-elf-needed --no-show-locs --short-locs --type-id-style hash --out-file $@ $(abi_library)
CLEANFILES += packaging/built.abi

check-abi: packaging/built.abi
	$(CC) $(AM_CPPFLAGS) -fsyntax-only $(srcdir)/packaging/constants.c
	abidiff --no-added-syms $(abi_baseline) packaging/built.abi

update-abi: packaging/built.abi
	cp packaging/built.abi $(abi_baseline)

check-install: dist
	PYTHON='$(PYTHON)' $(srcdir)/packaging/check-install.sh $(distdir).tar.gz

check-dist:
	$(srcdir)/packaging/check-dist.sh $(srcdir)

# What check-systems compiles for a system that it cannot link for.
objects: $(lib_libcore_la_OBJECTS) $(repl_assegai_OBJECTS) $(server_assegai_server_OBJECTS) \
	$(tests_unit_OBJECTS) $(tests_addresses_OBJECTS)

check-systems: dist repl/assegai$(EXEEXT)
	$(srcdir)/packaging/check-systems.sh $(distdir).tar.gz repl/assegai build/systems $(SYSTEMS)

check-deb: dist
	$(srcdir)/packaging/check-deb.sh $(distdir).tar.gz $(srcdir)/debian

# The same, but optimised and tested, and the packages are left here.
deb: dist
	DEB_BUILD_OPTIONS="$$DEB_BUILD_OPTIONS" \
	  $(srcdir)/packaging/check-deb.sh $(distdir).tar.gz $(srcdir)/debian .

.PHONY: check-abi update-abi check-install check-dist objects check-systems check-deb deb
EXTRA_DIST += docs/packaging.md packaging/assegai.bash packaging/check-deb.sh \
	packaging/check-dist.sh packaging/check-install.sh packaging/common.sh packaging/constants.c \
	packaging/check-systems.sh packaging/cross-libraries.sh packaging/fetch-sources \
	packaging/libassegai.abi packaging/quick-libtool.sh
