/* The battle as it stands, as a script that a person can edit. */
#include "command/setup/scenario_forces.h"
#include "command/setup/setup.h"
#include "command/setup/terms.h"
#include "command/sheets/sheets.h"
#include "command/table_record.h"
#include "game/arrivals.h"
#include "game/room.h"
#include "opponent/opponent.h"
#include "words/points.h"
#include "words/write_unit.h"

static bool side_remains(const struct game *game, int side)
{
    EACH_UNIT (game, unit)
        if (side && unit->side == side && remains(game, unit))
            return true;
    return false;
}

/* A blank line, unless there is one already. */
static void end_section(struct buffer *out)
{
    if (out->length > 1 && out->data[out->length - 2] != '\n')
        buffer_add(out, "\n");
}

static void write_title(const struct battle *battle, struct buffer *out)
{
    const struct sides sides = sides_of(&battle->game);
    const char *title = battle_title(battle);
    buffer_add(out, "# ");
    buffer_append(out, title, strcspn(title, "\n"));
    for (int i = 0; !*title && i < sides.count; i++)
        buffer_printf(out, "%s%s", i ? " against " : "",
                      titled(side_name(&battle->game, sides.side[i])).text);
    buffer_add(out, *title || sides.count ? "" : "A battle");
    buffer_add(out, "\n# The line above is its title. See assegai-scenario(5).\n\n");
}

static void write_table(const struct call *call, struct buffer *out)
{
    const struct table *table = call->game->table;
    buffer_printf(out, "table %s %s\n", INCHES(table->size.x), INCHES(table->size.y));
    for (int i = 0; i < table->pieces; i++) {
        if (!table->piece[i])
            continue;
        if (table->piece[i]->outline == LABEL) {
            buffer_printf(out, "label %s %s\n", NAMED(table->piece[i]->name),
                          point_text(*table->piece[i]->point).text);
            continue;
        }
        buffer_printf(out, "terrain %s ", terrain_of(table, i)->entry.name);
        write_outline(table->piece[i], out);
        buffer_add(out, "\n");
    }
}

/* Only what is said of a unit once it has its place overrides what is measured. */
static void write_told(const struct call *call, const struct unit *unit, struct buffer *out)
{
    struct selection told = {0};
    for (const struct told_word *word = told_words; word->told; word++)
        if (unit->told & word->told) {
            told.even_if_usual |= word->properties;
            told.even_if_absent |= word->traits;
        }
    if (!told.even_if_usual && !told.even_if_absent)
        return;
    buffer_printf(out, "set %s", NAMED(unit->name));
    write_words(call->play.book, unit, &told, out);
    buffer_add(out, "\n");
}

static bool needs_force(const struct game *game, const struct unit *unit)
{
    return is_placed(game, unit) &&
           (unit->told & (TOLD_PLACE | CRAMPED) || overhang_of(game->table, &unit->place));
}

/* A reserve can be given no order, and is placed with no regard to who is there. */
static void write_stand(const struct call *call, const struct unit *unit, struct buffer *out)
{
    const struct phrase name = plain_name(call, unit->name),
                        facing = facing_text(unit->place.facing);
    if (has(unit, T_HIDDEN)) {
        buffer_printf(out, "%shide %s", rule(&call->play, R_HIDDEN_UNITS) ? "force " : "",
                      name.text);
        if (*unit->area)
            buffer_printf(out, " in %s", NAMED(unit->area));
        if (*unit->area && unit->area_size)
            buffer_printf(out, " %s", INCHES(unit->area_size));
        buffer_add(out, "\n");
    }
    if (unit->idle) /* it may since have been frenzied or routed */
        buffer_printf(out, "force idle %s\n", name.text);
    if (unit->away)
        buffer_printf(out, "reserve %s turn %s\n", name.text,
                      arrival_text(unit, call->game->turn.number).text);
    if (!is_placed(call->game, unit))
        return;
    buffer_printf(out, "%splace %s %s %.*s\n", needs_force(call->game, unit) ? "force " : "",
                  name.text, point_text(unit->place.centre).text, (int)strcspn(facing.text, " "),
                  facing.text);
    write_told(call, unit, out);
}

static void write_computers(const struct call *call, struct buffer *out)
{
    const struct sides sides = sides_of(call->game);
    for (const int *side = sides.side; side < sides.side + sides.count; side++)
        if (computer_of(call->game, *side) && side_remains(call->game, *side))
            buffer_printf(out, "computer %s %s\n", NAMED(side_name(call->game, *side)),
                          skill_names[computer_of(call->game, *side)]);
}

/* The turns that have been played are taken off the last. */
static void write_terms(const struct call *call, const struct victory *victory, struct buffer *out)
{
    const struct game *game = call->game;
    write_stakes(call, out);
    for (int i = 0; i < victory->breaks; i++)
        if (side_remains(game, victory->break_point[i].side))
            buffer_printf(out, "victory break %s %d\n",
                          NAMED(side_name(game, victory->break_point[i].side)),
                          victory->break_point[i].percent);
    if (!victory->last_turn)
        return;
    buffer_printf(out, "victory turns %d", max_int(1, victory->last_turn - game->turn.number));
    if (side_remains(game, victory->holder))
        buffer_printf(out, " %s", NAMED(side_name(game, victory->holder)));
    buffer_add(out, "\n");
}

bool write_scenario(struct call *call, struct buffer *out)
{
    const struct game *game = call->game;
    if (!game->last_id && !game->table)
        return refuse(call->error, "scenario",
                      "[nothing-to-save] There is nothing to save: add units, or lay out a table.");
    write_title(call->battle, out);
    if (!write_rulebook(call, out))
        return false;
    end_section(out);
    if (game->table)
        write_table(call, out);
    end_section(out);
    if (!write_units(call, out))
        return false;
    end_section(out);
    for (int forced = 0; forced <= 1; forced++) /* those come last, or would be in the way */
        EACH_UNIT (game, unit)
            if (stands_apart(game, unit) && needs_force(game, unit) == forced)
                write_stand(call, unit, out);
    end_section(out);
    write_players(call, out);
    end_section(out);
    if (game->victory)
        write_terms(call, game->victory, out);
    end_section(out);
    write_computers(call, out);
    end_section(out);
    write_briefings(call, remains, out);
    return true;
}
