# The module is plain Python, so it goes where any version may find it.
moduledir = $(pythonmoduledir)/assegai
dist_module_DATA = python/assegai/__init__.py python/assegai/_library.py python/assegai/py.typed
dist_doc_DATA += docs/python.md

if HAVE_PYTHON
TESTS += tests/test_python.py
endif
EXTRA_DIST += tests/test_python.py
