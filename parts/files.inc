# Sources and tests that are being added for files.
lib_libcore_la_SOURCES += lib/command/known_files.c lib/command/known_files.h \
	lib/store/replace.c lib/store/replace.h lib/store/system.c lib/store/system.h
if WITH_REPL
repl_assegai_SOURCES += repl/paste.c repl/rescue.c
endif
