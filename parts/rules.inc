# Sources and tests that are being added for rules.
lib_libcore_la_SOURCES += lib/odds/melee_sums.c lib/rules/aspect.h lib/rules/modifiers.c lib/rules/modifiers.h
