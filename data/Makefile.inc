# Periods and scenarios are compiled into the library, and installed for players to read and copy.
periodsdir = $(pkgdatadir)/periods
dist_periods_DATA = data/periods/colonial.period data/periods/mars.period \
	data/periods/byzantine.period
scenariosdir = $(pkgdatadir)/scenarios
dist_scenarios_DATA = data/scenarios/skirmish.scenario data/scenarios/isandlwana.scenario \
	data/scenarios/rorkes-drift.scenario data/scenarios/ulundi.scenario \
	data/scenarios/majuba.scenario data/scenarios/abu-klea.scenario \
	data/scenarios/mars-column.scenario data/scenarios/surrey.scenario \
	data/scenarios/hlobane.scenario
built_in_scripts = $(dist_periods_DATA) $(dist_scenarios_DATA)
nodist_lib_libcore_la_SOURCES = data/built_in.c
EXTRA_DIST += data/embed
CLEANFILES += data/built_in.c

data/built_in.c: data/embed $(built_in_scripts)
	@$(MKDIR_P) data
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) data/embed $(built_in_scripts)) >$@.new && mv $@.new $@
