# The library. The tests link its objects directly, so that they can reach what is not exported.
noinst_LTLIBRARIES = lib/libcore.la
INTERNAL_CPPFLAGS += $(UTF8PROC_CFLAGS)
lib_libcore_la_CPPFLAGS = $(INTERNAL_CPPFLAGS)
lib_libcore_la_CFLAGS = $(AM_CFLAGS) -fno-semantic-interposition
lib_libcore_la_LIBADD = $(JANSSON_LIBS) $(UTF8PROC_LIBS) -lcsv -lm
lib_libcore_la_SOURCES = \
	lib/api/actions.c \
	lib/api/battles.c \
	lib/api/commands.c \
	lib/api/context.c \
	lib/base/c_locale.h \
	lib/base/common.h \
	lib/base/encoding.c \
	lib/base/encoding.h \
	lib/base/error.c \
	lib/base/error.h \
	lib/base/lines.c \
	lib/base/lines.h \
	lib/base/record.c \
	lib/base/record.h \
	lib/base/text.c \
	lib/base/text.h \
	lib/base/utf8.c \
	lib/base/utf8.h \
	lib/command/call.h \
	lib/command/command.c \
	lib/command/command.h \
	lib/command/dispatch.c \
	lib/command/dispatch.h \
	lib/command/help/complete.c \
	lib/command/help/help.c \
	lib/command/help/help.h \
	lib/command/idle_words.c \
	lib/command/idle_words.h \
	lib/command/known_files.c \
	lib/command/known_files.h \
	lib/command/naming.c \
	lib/command/naming.h \
	lib/command/paths.c \
	lib/command/paths.h \
	lib/command/phantoms.c \
	lib/command/phantoms.h \
	lib/command/play/dice.c \
	lib/command/play/fights.c \
	lib/command/play/joining.c \
	lib/command/play/morale.c \
	lib/command/play/moves.c \
	lib/command/play/order.c \
	lib/command/play/play.h \
	lib/command/play/several.c \
	lib/command/play/title.c \
	lib/command/play/turns.c \
	lib/command/play/what_if_words.c \
	lib/command/record/battle_files.c \
	lib/command/record/log.c \
	lib/command/record/record.h \
	lib/command/record/script.c \
	lib/command/reply.c \
	lib/command/run.c \
	lib/command/scene.h \
	lib/command/scene_muster.c \
	lib/command/scene_order.c \
	lib/command/scene_read.c \
	lib/command/setup/house_rules.c \
	lib/command/setup/house_words.c \
	lib/command/setup/players.c \
	lib/command/setup/rename.c \
	lib/command/setup/rosters.c \
	lib/command/setup/setup.h \
	lib/command/setup/units.c \
	lib/command/sheets/cards.c \
	lib/command/sheets/legal_orders.c \
	lib/command/sheets/quick_reference.c \
	lib/command/sheets/quick_reference.h \
	lib/command/sheets/report.c \
	lib/command/sheets/sheets.h \
	lib/command/sheets/show.c \
	lib/command/sheets/state.c \
	lib/command/status.c \
	lib/command/status.h \
	lib/command/table.c \
	lib/command/unit_record.c \
	lib/command/unit_record.h \
	lib/command/what_if/answer.c \
	lib/command/what_if/axis.c \
	lib/command/what_if/balance.c \
	lib/command/what_if/curve.c \
	lib/command/what_if/options.c \
	lib/command/what_if/question.c \
	lib/command/what_if/sweep.c \
	lib/command/what_if/weigh.c \
	lib/command/what_if/what_if.c \
	lib/command/what_if/what_if.h \
	lib/dice/generator.c \
	lib/dice/generator.h \
	lib/dice/ladder.h \
	lib/dice/roll.c \
	lib/dice/roll.h \
	lib/dice/source.c \
	lib/dice/source.h \
	lib/dice/steps.c \
	lib/dice/steps.h \
	lib/game/action.c \
	lib/game/action.h \
	lib/game/cost.h \
	lib/game/deed.h \
	lib/game/deeds.h \
	lib/game/engine.c \
	lib/game/engine.h \
	lib/game/fighting.c \
	lib/game/firing.c \
	lib/game/forces.c \
	lib/game/forces.h \
	lib/game/game.c \
	lib/game/game.h \
	lib/game/groups.c \
	lib/game/guns.c \
	lib/game/initiative.c \
	lib/game/initiative.h \
	lib/game/list.c \
	lib/game/meetings.c \
	lib/game/meetings.h \
	lib/game/moving.c \
	lib/game/nerve.c \
	lib/game/order.h \
	lib/game/phases.c \
	lib/game/phases.h \
	lib/game/sequence.c \
	lib/game/spend.c \
	lib/game/spend.h \
	lib/game/turn.c \
	lib/game/turn.h \
	lib/history/battle.c \
	lib/history/battle.h \
	lib/history/fight.c \
	lib/history/fight.h \
	lib/host/files.c \
	lib/host/files.h \
	lib/host/journal.c \
	lib/host/journal.h \
	lib/host/replace.c \
	lib/host/replace.h \
	lib/host/system.c \
	lib/host/system.h \
	lib/odds/charge_odds.c \
	lib/odds/dist.c \
	lib/odds/enumerate.c \
	lib/odds/enumerate.h \
	lib/odds/fallen_odds.c \
	lib/odds/fire_odds.c \
	lib/odds/hits_odds.c \
	lib/odds/kernel.h \
	lib/odds/melee_odds.c \
	lib/odds/melee_sums.c \
	lib/odds/odds.c \
	lib/odds/odds.h \
	lib/odds/order_odds.c \
	lib/odds/order_odds.h \
	lib/odds/roll_odds.c \
	lib/odds/sample.c \
	lib/odds/tally.c \
	lib/odds/tally.h \
	lib/odds/work.c \
	lib/opponent/engagement.c \
	lib/opponent/engagement.h \
	lib/rulebook/rulebook.c \
	lib/rulebook/rulebook.h \
	lib/rulebook/rulings.c \
	lib/rulebook/rulings.h \
	lib/rulebook/templates.c \
	lib/rulebook/templates.h \
	lib/rulebook/terrains.c \
	lib/rulebook/terrains.h \
	lib/rules/action.c \
	lib/rules/action.h \
	lib/rules/aspect.h \
	lib/rules/body.c \
	lib/rules/body.h \
	lib/rules/charge.h \
	lib/rules/charge_plan.c \
	lib/rules/charge_roll.c \
	lib/rules/fire.h \
	lib/rules/fire_aftermath.c \
	lib/rules/fire_plan.c \
	lib/rules/fire_reasons.c \
	lib/rules/fire_roll.c \
	lib/rules/firers.c \
	lib/rules/formation.c \
	lib/rules/formation.h \
	lib/rules/losses.c \
	lib/rules/losses.h \
	lib/rules/melee.h \
	lib/rules/melee_plan.c \
	lib/rules/melee_roll.c \
	lib/rules/modifiers.c \
	lib/rules/modifiers.h \
	lib/rules/morale.c \
	lib/rules/morale.h \
	lib/rules/movement.c \
	lib/rules/movement.h \
	lib/rules/outcome.c \
	lib/rules/outcome.h \
	lib/rules/play.c \
	lib/rules/play.h \
	lib/rules/recovery.c \
	lib/rules/recovery.h \
	lib/rules/terrain.c \
	lib/rules/terrain.h \
	lib/rules/troops.c \
	lib/rules/troops.h \
	lib/rules/unit.c \
	lib/rules/unit.h \
	lib/store/battle_text.c \
	lib/store/battle_text.h \
	lib/store/codec.h \
	lib/store/decode.c \
	lib/store/encode.c \
	lib/store/recruit.c \
	lib/store/recruit.h \
	lib/store/roster.h \
	lib/store/roster_cells.c \
	lib/store/roster_header.c \
	lib/store/roster_read.c \
	lib/store/roster_reader.h \
	lib/store/roster_write.c \
	lib/store/sheet.c \
	lib/store/sheet.h \
	lib/view/chances.c \
	lib/view/chances.h \
	lib/view/chart.c \
	lib/view/chart.h \
	lib/view/csv.c \
	lib/view/grid.c \
	lib/view/grid.h \
	lib/view/html.c \
	lib/view/html.h \
	lib/view/html_odds.c \
	lib/view/page.c \
	lib/view/page.h \
	lib/view/result.c \
	lib/view/stages.c \
	lib/view/stages.h \
	lib/view/svg.c \
	lib/view/text.c \
	lib/view/text_odds.c \
	lib/view/text_steps.c \
	lib/view/text_table.c \
	lib/view/view.h \
	lib/words/action_words.c \
	lib/words/action_words.h \
	lib/words/describe.c \
	lib/words/description.h \
	lib/words/guess.c \
	lib/words/guess.h \
	lib/words/letters.c \
	lib/words/letters.h \
	lib/words/read_roll.c \
	lib/words/read_word.c \
	lib/words/read_words.c \
	lib/words/tokens.c \
	lib/words/tokens.h \
	lib/words/unit_words.c \
	lib/words/unit_words.h \
	lib/words/values.c \
	lib/words/values.h \
	lib/words/vocabulary.c \
	lib/words/vocabulary.h

lib_LTLIBRARIES = lib/libassegai.la
lib_libassegai_la_SOURCES =
lib_libassegai_la_LIBADD = lib/libcore.la
EXTRA_lib_libassegai_la_DEPENDENCIES = lib/libassegai.map
# -version-info is current:revision:age. A release that adds functions raises current and age.
lib_libassegai_la_LDFLAGS = -version-info 1:0:1 \
	-Wl,--version-script=$(srcdir)/lib/libassegai.map -Wl,--no-undefined-version
pkginclude_HEADERS = include/assegai/assegai.h
pkgconfig_DATA = assegai.pc
EXTRA_DIST += lib/libassegai.map

# A version script hides nothing in an archive, so the installed one is merged into one object
# whose only global symbols are ours. The compiler merges it, since only it can finish -flto's work.
merge_flags = $(filter -O% -g% -m% -flto% -fuse-ld=% -ffile-prefix-map=%,$(CFLAGS) $(LDFLAGS))
install-exec-hook:
	@archive='$(DESTDIR)$(libdir)/libassegai.a'; \
	if test -f "$$archive" && test -n '$(OBJCOPY)'; then \
	  work=$$(mktemp -d) && \
	  $(CC) $(merge_flags) $(NO_LTO_OUTPUT) -r -nostdlib \
	    -Wl,--whole-archive "$$archive" -Wl,--no-whole-archive -o "$$work/assegai.o" && \
	  $(OBJCOPY) --wildcard --keep-global-symbol='assegai_*' "$$work/assegai.o" && \
	  rm -f "$$archive" && $(AR) crs "$$archive" "$$work/assegai.o" && \
	  chmod 644 "$$archive" && rm -r "$$work"; \
	fi
