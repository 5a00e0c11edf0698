# The manual. tests/test_docs.py runs its examples.
dist_man_MANS += man/assegai-battle.5 man/assegai-companion.7 man/assegai-json.7 \
	man/assegai-machines.7 man/assegai-period.5 man/assegai-rules.7 man/assegai-scenario.5 \
	man/assegai-table.7
EXTRA_DIST += README.md CONTRIBUTING.md docs/architecture.md docs/page.png docs/prompt.svg tests/test_docs.py
dist_doc_DATA = NEWS docs/page.md

if WITH_REPL
dist_man_MANS += man/assegai.6
dist_doc_DATA += docs/balancing.md docs/conversion.md docs/history.md docs/opponent.md \
	docs/scenarios.md docs/tutorial.md docs/what-if.md
if HAVE_PYTHON
TESTS += tests/test_docs.py
endif
endif
