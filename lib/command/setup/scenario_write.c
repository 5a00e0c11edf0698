/* The battle as it stands, as a script that a person can edit. */
#include "command/grammar/scribe.h"
#include "command/setup/setup.h"
#include "command/sheets/sheets.h"
#include "command/table_record.h"
#include "game/room.h"
#include "rules/machine.h"
#include "words/points.h"
#include "words/write_unit.h"

static struct phrase plain_name(const struct call *call, const char *name)
{
    const struct scribe scribe = scribe_for(call->context, call->game, true);
    return name_text(&scribe, name);
}

#define NAMED(name) (plain_name(call, name).text)

static bool remains(const struct game *game, const struct unit *unit)
{
    return unit->away != LEFT_THE_TABLE && level_in(game, unit) != DESTROYED;
}

static int parts_left(const struct game *game, const struct unit *whole)
{
    int parts = 0;
    EACH_UNIT (game, unit)
        parts += unit->joined == whole->id && remains(game, unit);
    return parts;
}

/* Whether it has a place of its own. The last part of a formation stands for itself. */
static bool stands_apart(const struct game *game, const struct unit *unit)
{
    if (!remains(game, unit))
        return false;
    if (has(unit, T_GROUP))
        return parts_left(game, unit) > 1;
    return !unit->joined || parts_left(game, whole_of(game, unit)) == 1;
}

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

static void write_table(const struct table *table, struct buffer *out)
{
    buffer_printf(out, "table %s %s\n", INCHES(table->size.x), INCHES(table->size.y));
    for (int i = 0; i < table->pieces; i++) {
        if (!table->piece[i])
            continue;
        buffer_printf(out, "terrain %s ", terrain_of(table, i)->entry.name);
        write_outline(table->piece[i], out);
        buffer_add(out, "\n");
    }
}

/* What a formation gives its parts, or the table any unit, is left for it to give again. */
static struct unit *own_part_of(const struct game *game, const struct unit *unit,
                                struct unit_room *room)
{
    struct unit *own = unit_copy(room, unit);
    struct unit_room usual;
    if (is_placed(game, unit))
        own->ground = LEVEL_GROUND;
    if (stands_apart(game, unit))
        return own;
    give_to_part(unit_init(&usual, ""), own);
    own->traits &= ~SHARED_TRAITS;
    return own;
}

/* The crew of a wreck are plain troops. Names are written here, with quotes only if need be. */
static void write_troops(const struct call *call, const struct unit *unit, struct buffer *out)
{
    const struct selection all = {~(BIT(P_SIDE) | BIT(P_PARENT)), .traits = ALL_TRAITS,
                                  .arms = true};
    struct unit_room room;
    struct unit *own = own_part_of(call->game, unit, &room);
    if (own->size && !is_machine(own))
        refit_machine(own);
    make_sayable(call->play.book, own);
    buffer_printf(out, "unit %s", NAMED(unit->name));
    if (unit->side)
        buffer_printf(out, " %s %s", typed_word(call->play.book, W_PROPERTY, "side").text,
                      NAMED(unit->side_name));
    write_words(call->play.book, own, &all, out);
    if (*unit->parent)
        buffer_printf(out, " %s %s", typed_word(call->play.book, W_PROPERTY, "parent").text,
                      NAMED(unit->parent));
    buffer_add(out, "\n");
}

static void write_formation(const struct call *call, const struct unit *whole, struct buffer *out)
{
    struct selection own = {.even_if_usual = BIT(P_FORMATION), .traits = SHARED_TRAITS};
    struct unit_room room;
    for (enum property i = 0; i < PROPERTY_COUNT; i++)
        own.properties |= is_from_parts(&properties[i]) ? 0 : BIT(i);
    buffer_add(out, level_in(call->game, whole) >= BROKEN ? "force join" : "join");
    EACH_UNIT (call->game, part)
        if (part->joined == whole->id && remains(call->game, part))
            buffer_printf(out, " %s", NAMED(part->name));
    buffer_printf(out, " as %s", NAMED(whole->name));
    write_words(call->play.book, own_part_of(call->game, whole, &room), &own, out);
    buffer_add(out, "\n");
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
    if (unit->idle)
        buffer_printf(out, "idle %s\n", name.text);
    if (unit->away)
        buffer_printf(out, "reserve %s turn %d\n", name.text, unit->away - call->game->turn.number);
    if (!is_placed(call->game, unit))
        return;
    buffer_printf(out, "%splace %s %s %.*s\n", needs_force(call->game, unit) ? "force " : "",
                  name.text, point_text(unit->place.centre).text, (int)strcspn(facing.text, " "),
                  facing.text);
    write_told(call, unit, out);
}

/* A formation's player is given to its parts too, so one that has another comes after it. */
static void write_players(const struct call *call, struct buffer *out)
{
    for (int parts = 0; parts <= 1; parts++)
        EACH_UNIT (call->game, unit) {
            const struct unit *whole = whole_of(call->game, unit);
            if (*unit->player && remains(call->game, unit) &&
                (parts ? !stands_apart(call->game, unit) && strcmp(unit->player, whole->player) != 0
                       : stands_apart(call->game, unit)))
                buffer_printf(out, "player %s %s\n", NAMED(unit->player), NAMED(unit->name));
        }
}

/* The turns that have been played are taken off the last. */
static void write_terms(const struct call *call, const struct victory *victory, struct buffer *out)
{
    const struct game *game = call->game;
    for (int i = 0; i < victory->objectives; i++)
        buffer_printf(out, "objective %s %s\n", NAMED(victory->objective[i].name),
                      point_text(victory->objective[i].at).text);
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

static void write_briefing(const struct call *call, int side, struct buffer *out)
{
    for (const char *text = briefing_for(call->battle, side); *text; text += *text == '\n') {
        buffer_printf(out, "briefing %s%s\"", side ? NAMED(side_name(call->game, side)) : "",
                      side ? " " : "");
        for (; *text && *text != '\n'; text++)
            buffer_append(out, *text == '"' ? "\"\"" : text, 1 + (*text == '"'));
        buffer_add(out, "\"\n");
    }
}

/* Whether it has anything that the words of a new unit cannot say. */
static bool has_history(const struct unit *unit)
{
    for (int i = 0; i < unit->gun_count; i++)
        if (unit->gun[i].jammed || unit->gun[i].empty || unit->gun[i].spent)
            return true;
    return unit->count > fit(unit) + unit->tally[UNTREATED] || unit->prisoners ||
           has(unit, T_DISABLED) || has(unit, T_GUNS_LEFT);
}

static bool write_units(struct call *call, struct buffer *out)
{
    bool has_past = call->game->turn.number;
    EACH_UNIT (call->game, unit) {
        has_past |= has_history(unit);
        if (fit(unit) > MAX_FIGURES)
            return over_limit(call->error,
                              "[too-big-to-save] %s{unit} has %d{figures} figures, and a new unit "
                              "may have 1,000: `detach` some first.",
                              NAME(unit), fit(unit));
        if (!has(unit, T_GROUP) && remains(call->game, unit))
            write_troops(call, unit, out);
        else if (stands_apart(call->game, unit))
            write_formation(call, unit, out);
    }
    if (has_past)
        add_notice(call, "[scenario-starts-afresh] It starts afresh from here, without the turns "
                         "played, the fallen, prisoners, jams, spent shots, wrecks or abandoned "
                         "guns: `save` keeps a battle whole.");
    return true;
}

bool write_scenario(struct call *call, struct buffer *out)
{
    const struct game *game = call->game;
    const struct sides sides = sides_of(game);
    if (!game->last_id && !game->table)
        return refuse(call->error, "scenario",
                      "[nothing-to-save] There is nothing to save: add units, or lay out a table.");
    write_title(call->battle, out);
    if (!write_rulebook(call->play.book, out, call->error))
        return false;
    end_section(out);
    if (game->table)
        write_table(game->table, out);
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
    write_briefing(call, NO_SIDE, out);
    for (int i = 0; i < sides.count; i++)
        if (side_remains(game, sides.side[i]))
            write_briefing(call, sides.side[i], out);
    return true;
}
