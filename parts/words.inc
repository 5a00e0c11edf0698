# Sources and tests that are being added for words.
lib_libcore_la_SOURCES += lib/command/idle_words.c lib/command/idle_words.h lib/command/naming.c \
	lib/command/naming.h lib/command/phantoms.c lib/command/phantoms.h lib/command/rename.c
lib_libcore_la_SOURCES += lib/words/letters.c lib/words/letters.h lib/words/read_roll.c \
	lib/words/read_words.c
