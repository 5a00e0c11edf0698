#include "command/setup/scenario_forces.h"
#include "command/grammar/scribe.h"
#include "game/room.h"
#include "rules/machine.h"
#include "words/write_unit.h"

struct phrase plain_name(const struct call *call, const char *name)
{
    const struct scribe scribe = scribe_for(call->context, call->game, true);
    return name_text(&scribe, name);
}

bool remains(const struct game *game, const struct unit *unit)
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

bool stands_apart(const struct game *game, const struct unit *unit)
{
    if (!remains(game, unit))
        return false;
    if (has(unit, T_GROUP))
        return parts_left(game, unit) > 1;
    return !unit->joined || parts_left(game, whole_of(game, unit)) == 1;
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

static const struct {
    enum figure_state state;
    const char *word;
} fates[] = {{DEAD, "dead"}, {CAPTURED, "captured"}, {UNTREATED, "wounded"}};

/* Losses from before the first turn are part of the set-up, and count toward a break point. */
static bool keeps_its_fallen(const struct game *game, const struct unit *unit)
{
    return !game->turn.number && unit->count > fit(unit) && unit->count <= MAX_FIGURES;
}

/* Stands them up again at the rear, and gives the words by which `casualties` takes them down. The
 * untreated of a unit that has anyone left have a word of their own. */
static struct phrase raise_fallen(struct unit *own)
{
    const int kinds = COUNT(fates) - (fit(own) > 0);
    struct phrase words = {""};
    for (int i = 0; i < kinds; i++) {
        const int fallen = own->tally[fates[i].state];
        for (int j = own->count - 1; j >= 0; j--) {
            const struct figure figure = own->figure[j];
            if (figure.state != fates[i].state)
                continue;
            unit_remove_figure(own, j);
            unit_add_figure(own, (struct figure){figure.weapon, FIT, PRIVATE});
        }
        if (fallen)
            phrase_add(&words, " ", "%d %s", fallen, fates[i].word);
    }
    return words;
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
    const struct phrase fallen =
        keeps_its_fallen(call->game, unit) ? raise_fallen(own) : phrase("%s", "");
    buffer_printf(out, "unit %s", NAMED(unit->name));
    if (unit->side)
        buffer_printf(out, " %s %s", typed_word(call->play.book, W_PROPERTY, "side").text,
                      NAMED(unit->side_name));
    write_words(call->play.book, own, &all, out);
    if (*unit->parent)
        buffer_printf(out, " %s %s", typed_word(call->play.book, W_PROPERTY, "parent").text,
                      NAMED(unit->parent));
    buffer_add(out, "\n");
    if (*fallen.text)
        buffer_printf(out, "casualties %s %s\n", NAMED(unit->name), fallen.text);
}

static bool has_unplayed_part(const struct game *game, const struct unit *whole)
{
    EACH_UNIT (game, part)
        if (part->joined == whole->id && !*part->player && remains(game, part))
            return true;
    return false;
}

static void write_player(const struct call *call, const struct unit *unit, struct buffer *out)
{
    buffer_printf(out, "player %s %s\n", NAMED(unit->player), NAMED(unit->name));
}

/* A formation takes its player from its parts, which is the only way to leave one without. */
static void write_formation(const struct call *call, const struct unit *whole, struct buffer *out)
{
    struct selection own = {.even_if_usual = BIT(P_FORMATION), .traits = SHARED_TRAITS};
    struct unit_room room;
    for (enum property i = 0; i < PROPERTY_COUNT; i++)
        own.properties |= is_from_parts(&properties[i]) ? 0 : BIT(i);
    EACH_UNIT (call->game, part)
        if (part->joined == whole->id && *part->player && remains(call->game, part) &&
            has_unplayed_part(call->game, whole))
            write_player(call, part, out);
    buffer_add(out, "force join"); /* its parts may since have become such as would not join */
    EACH_UNIT (call->game, part)
        if (part->joined == whole->id && remains(call->game, part))
            buffer_printf(out, " %s", NAMED(part->name));
    buffer_printf(out, " as %s", NAMED(whole->name));
    write_words(call->play.book, own_part_of(call->game, whole, &room), &own, out);
    buffer_add(out, "\n");
}

/* A formation's player is given to its parts too, so one that has another comes after it. */
void write_players(const struct call *call, struct buffer *out)
{
    for (int parts = 0; parts <= 1; parts++)
        EACH_UNIT (call->game, unit) {
            const struct unit *whole = whole_of(call->game, unit);
            if (*unit->player && remains(call->game, unit) &&
                !has_unplayed_part(call->game, whole) &&
                (parts ? !stands_apart(call->game, unit) && strcmp(unit->player, whole->player) != 0
                       : stands_apart(call->game, unit)))
                write_player(call, unit, out);
        }
}

/* Whether it has anything that the words of a new unit cannot say. */
static bool has_history(const struct game *game, const struct unit *unit)
{
    const uint64_t marks =
        TRAIT(T_DISABLED) | TRAIT(T_GUNS_LEFT) | TRAIT(T_LEFT_WOUNDED) | TRAIT(T_PANIC_TESTED);
    const int unsaid = keeps_its_fallen(game, unit)
                           ? unit->tally[STABILISED]
                           : unit->count - fit(unit) - unit->tally[UNTREATED];
    for (int i = 0; i < unit->gun_count; i++)
        if (unit->gun[i].jammed || unit->gun[i].empty || unit->gun[i].spent)
            return true;
    return unsaid || unit->tally[LIGHTLY_WOUNDED] || unit->prisoners || unit->follow ||
           unit->colours_seen || unit->traits & marks;
}

/* A unit that ran into a formation may come after it. */
static bool is_last_of(const struct game *game, const struct unit *unit)
{
    EACH_UNIT (game, other)
        if (other->id > unit->id && whole_id(other) == whole_id(unit))
            return false;
    return true;
}

bool write_units(struct call *call, struct buffer *out)
{
    bool has_past = call->game->turn.number;
    EACH_UNIT (call->game, unit) {
        has_past |= has_history(call->game, unit);
        if (fit(unit) > MAX_FIGURES)
            return over_limit(call->error,
                              "[too-big-to-save] %s{unit} has %d{figures} figures, and a new unit "
                              "may have 1,000: `detach` some first.",
                              NAME(unit), fit(unit));
        if (!has(unit, T_GROUP) && (remains(call->game, unit) ||
                                    (is_destroyed(unit) && keeps_its_fallen(call->game, unit))))
            write_troops(call, unit, out);
        const struct unit *whole = whole_of(call->game, unit);
        if (has(whole, T_GROUP) && stands_apart(call->game, whole) && is_last_of(call->game, unit))
            write_formation(call, whole, out);
    }
    if (has_past)
        add_notice(call,
                   "[scenario-starts-afresh] It starts afresh from here, without the turns played "
                   "and their losses, tests taken or due, prisoners, jams, spent shots, wrecks or "
                   "abandoned guns: `save` keeps a battle whole%s.",
                   call->game->turn.number ? ", and `scenario save set-up FILE` writes how it began"
                                           : "");
    return true;
}
