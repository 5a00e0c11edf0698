# Sources and tests that are being added for views.
if HAVE_CHECK
tests_unit_SOURCES += tests/locales.c tests/unicode.c tests/views.c
tests_unit_LDADD += -lpthread
endif
program_tests += tests/test_stored_text.py
