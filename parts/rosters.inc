# Sources and tests that are being added for rosters.
lib_libcore_la_SOURCES += \
	lib/base/encoding.c \
	lib/base/encoding.h \
	lib/store/roster_cells.c \
	lib/store/roster_header.c \
	lib/store/roster_reader.h
