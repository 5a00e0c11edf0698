/* `scenario`: a whole game in one command. */
#include "command/paths.h"
#include "command/setup/setup.h"
#include "command/sheets/sheets.h"
#include "game/sighting.h"
#include "history/earlier.h"

#define SCENARIO_EXTENSION ".scenario"

const struct shelf scenario_shelf = {"scenario", SCENARIO_EXTENSION, built_in_scenarios, false};

/* A side's force is given as the enemy can see it. */
static void tell_of_force(struct call *call, json_t *table, int side)
{
    json_t *to = put_object(call->result, root_list(call->result, "forces"), NULL);
    struct buffer names = {0};
    int figures = 0;
    put_text(call->result, to, "side", side_name(call->game, side));
    json_t *units = put_list(call->result, to, "units");
    EACH_UNIT (call->game, unit) {
        if (unit->side != side || has(unit, T_GROUP) || has(unit, T_HIDDEN) || unit->away)
            continue;
        figures += fit(unit);
        put_text(call->result, units, NULL, unit->name);
        buffer_printf(&names, "%s%s", names.length ? ", " : "", NAME(unit));
    }
    put_int(call->result, to, "figures", figures);
    const struct phrase label = titled(side ? side_name(call->game, side) : "No side");
    add_written(call, add_row(call, table, label.text, phrase("%d", figures).text), &names);
}

static void tell_of_scenario(struct call *call, const struct entry *entry)
{
    const struct sides sides = sides_of(call->game);
    struct phrase briefed = {""};
    set_title(call, "%s", *entry->about ? entry->about : titled(entry->name).text);
    put_text(call->result, call->root, "scenario", entry->name);
    put_briefings(call, root_list(call->result, "briefing"), NO_SIDE);
    put_briefings(call, root_list(call->result, "text"), NO_SIDE);
    root_list(call->result, "forces");
    json_t *table = sides.count ? add_table(call, "", "Side", "Figures", "Units in view") : NULL;
    for (const int *side = sides.side; side < sides.side + sides.count; side++) {
        tell_of_force(call, table, *side);
        if (*briefing_for(call->battle, *side))
            phrase_add(&briefed, " or ", "`briefing %s`", side_name(call->game, *side));
    }
    put_terms(call, root_list(call->result, "terms"));
    tell_of_terms(call, EVENT_NOTICE);
    if (call->game->table)
        add_summary(call,
                    "[scenario-set-up] Scenario %s{scenario} is set up, on a table of %s{#width}\" "
                    "by %s{#depth}\".",
                    entry->name, INCHES(call->game->table->size.x),
                    INCHES(call->game->table->size.y));
    else
        add_summary(call, "[scenario-set-up] Scenario %s{scenario} is set up.", entry->name);
    if (*briefed.text)
        add_notice(call, "[sides-have-briefings] For your own side's eyes: %s{commands}.",
                   briefed.text);
    call->repeats_next = true;
}

/* Slips that show only once every line is read. No hidden unit or reserve is named. */
static void tell_of_oversights(struct call *call)
{
    const struct game *game = call->game;
    const int last_turn = last_turn_of(game);
    struct phrase unplaced = {""};
    int others = 0;
    bool late = false;
    EACH_UNIT (game, unit) {
        late |= last_turn && unit->away > last_turn;
        if (!game->table || unit->joined || is_destroyed(unit) || is_placed(game, unit))
            continue;
        if (has(unit, T_HIDDEN) || unit->away || strlen(unplaced.text) > sizeof unplaced.text / 4)
            others++;
        else
            phrase_add(&unplaced, ", ", "%s", NAME(unit));
    }
    if (others)
        phrase_add(&unplaced, " and ", "%d%s unit%s", others, *unplaced.text ? " other" : "",
                   plural(others));
    if (*unplaced.text)
        add_notice(call,
                   "[units-not-placed] Nothing is measured for %s{units}, with no `place`: `map` "
                   "lists them all.",
                   unplaced.text);
    if (late)
        add_notice(call,
                   "[reserve-too-late] A reserve is due after the last turn, %d{last_turn}, and "
                   "will never arrive.",
                   last_turn);
    if (game->victory && game->victory->objectives && !last_turn)
        add_notice(call, "[no-last-turn] Objectives count after the last turn: set it, as in "
                         "`victory turns 10`.");
}

static bool set_up(struct call *call, const struct found *found, const char *typed)
{
    struct entry entry = entry_named_for(found->path.data);
    const bool replaces = call->game->last_id || call->game->table;
    if (replaces && !call->play.forced)
        return refuse(call->error, "scenario",
                      "[battle-not-empty] This battle has %s already: `force scenario %s`{cure} "
                      "replaces %s, and `undo` brings %s back.",
                      call->game->last_id ? "units" : "a table",
                      strpbrk(typed, " #\"") ? in_quotes(typed).text : typed,
                      call->game->last_id ? "them" : "it", call->game->last_id ? "them" : "it");
    clear_battle(call->battle);
    if (replaces && !put_house_rules(call))
        return false;
    const struct rulebook before = call->battle->book;
    if (!read_scenario(found, &entry))
        return false;
    if (!call->game->last_id && !call->game->table)
        return bad_input(call->error,
                         "[empty-scenario] %.200s{file} sets up no units and no table: see `man "
                         "assegai-scenario`.",
                         found->path.data);
    if (*entry.about) {
        struct briefing title = {NO_SIDE};
        copy_text(title.text, sizeof title.text, entry.about);
        put_briefing(call->battle, TITLE_PLACE, &title);
    }
    tell_of_scenario(call, &entry);
    tell_of_kept_rules(call, &before);
    tell_of_oversights(call);
    tell_of_like_sides(call, &(struct sides){0});
    tell_where_found(found, typed);
    call->context->has_begun |= !call->context->script_name;
    return true;
}

static bool write_set_up(struct call *call, struct buffer *text)
{
    struct battle *real = call->battle, *set_up = recall_set_up(call);
    if (!set_up)
        return false;
    call->battle = set_up;
    call->game = &set_up->game;
    call->play.book = &set_up->book;
    const bool good = write_scenario(call, text);
    call->battle = real;
    call->game = &real->game;
    call->play.book = &real->book;
    known_battle_free(set_up);
    return good;
}

static bool save_scenario(struct call *call)
{
    const char *path = path_said(call);
    struct buffer text = {0};
    const bool good =
        path && (said(&call->request, "set-up") ? write_set_up : write_scenario)(call, &text) &&
        write_file(call, path, SCENARIO_EXTENSION, &text);
    buffer_free(&text);
    return good;
}

bool do_scenario(struct call *call)
{
    const struct token *name = name_said(call);
    struct found found = {&scenario_shelf, call};
    if (said(&call->request, "save"))
        return save_scenario(call);
    if (!name)
        return list_shelf(call, &scenario_shelf);
    if (said(&call->request, "copy"))
        return copy_from_shelf(call, &scenario_shelf, name);
    const bool good = open_found(&found, name) && set_up(call, &found, name->text);
    close_found(&found);
    return good;
}
