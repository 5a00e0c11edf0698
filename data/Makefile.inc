# Periods are compiled into the library, and installed for players to read and copy.
periodsdir = $(pkgdatadir)/periods
dist_periods_DATA = data/periods/colonial.period data/periods/mars.period \
	data/periods/byzantine.period
nodist_lib_libcore_la_SOURCES = data/built_in.c
EXTRA_DIST += data/embed
CLEANFILES += data/built_in.c

data/built_in.c: data/embed $(dist_periods_DATA)
	@$(MKDIR_P) data
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) data/embed $(dist_periods_DATA)) >$@.new && mv $@.new $@
