# Section 3 has a page for each topic. Every other name in a page's NAME section becomes a link.
library_pages = \
	man/assegai_battle_open.3 \
	man/assegai_fire.3 \
	man/assegai_new.3 \
	man/assegai_odds_fire.3 \
	man/assegai_on_die.3 \
	man/assegai_result_int.3 \
	man/assegai_run.3 \
	man/assegai_take_seat.3 \
	man/libassegai.3
dist_man_MANS += $(library_pages)

# Prints "page link" on a line for each link.
list_links = cd $(srcdir) && awk 'FNR == 1 { page = FILENAME; sub(/.*\//, "", page) } \
	$$1 == ".Sh" { naming = $$2 == "NAME" } \
	naming && $$1 == ".Nm" && $$2 ".3" != page { print page, $$2 ".3" }' $(library_pages)

install-data-hook:
	($(list_links)) | while read -r page link; do \
	  (cd '$(DESTDIR)$(man3dir)' && rm -f $$link && $(LN_S) $$page $$link) || exit 1; \
	done

uninstall-hook:
	($(list_links)) | while read -r page link; do rm -f '$(DESTDIR)$(man3dir)'/$$link; done
