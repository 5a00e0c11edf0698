#include "game/colours.h"
#include "game/sighting.h"
#include "game/turn.h"
#include "rules/morale.h"

enum sight_of_colours { NOTHING_TO_SEE, ADVANCING, RETIRING, FALLEN };

struct colours colours_of(const struct game *game, int id)
{
    const struct unit *unit = unit_by_id(game, id);
    if (!unit || !is_placed(game, unit))
        return (struct colours){0};
    unit = whole_of(game, unit);
    struct colours colours = {unit->id, 0, unit->place.centre};
    for (const struct unit *part = NULL; (part = next_member(game, unit, part));)
        colours.bearers += has(part, T_COLOURS) && !is_destroyed(part);
    return colours;
}

/* A move counts if more than half of it is toward the nearest enemy, or away from him. */
static enum sight_of_colours sight_of(const struct game *game, const struct unit *bearer,
                                      struct colours before)
{
    const struct colours now = colours_of(game, bearer->id);
    if (now.bearers < before.bearers)
        return FALLEN;
    const int moved = distance_between(before.at, now.at);
    const struct unit *enemy = moved >= INCH ? nearest_enemy(game, bearer, NULL) : NULL;
    if (!enemy)
        return NOTHING_TO_SEE;
    const int gained = distance_between(before.at, enemy->place.centre) -
                       distance_between(now.at, enemy->place.centre);
    if (2 * abs(gained) <= moved)
        return NOTHING_TO_SEE;
    return gained > 0 ? ADVANCING : RETIRING;
}

/* Colours that retire cause one test in a turn, and none to those who carry them. */
static void witness(struct unit *unit, enum sight_of_colours sight, bool carries)
{
    const bool has_seen_retire = unit->act.had & HAD_COLOURS_RETIRING;
    unit->act.had &= ~HAD_COLOURS_ADVANCING;
    if (sight == ADVANCING) {
        unit->act.had |= HAD_COLOURS_ADVANCING;
    } else if (sight == FALLEN) {
        unit->colours_seen |= SEEN_FALLEN;
    } else if (!carries && !has_seen_retire) {
        unit->colours_seen |= SEEN_RETIRING;
        unit->act.had |= HAD_COLOURS_RETIRING;
    }
}

void watch_colours(struct game *game, struct colours before)
{
    const struct unit *bearer = before.bearers ? unit_by_id(game, before.unit) : NULL;
    if (!bearer || bearer->away > 0)
        return;
    const enum sight_of_colours sight = sight_of(game, bearer, before);
    if (!sight)
        return;
    EACH_UNIT (game, other) {
        if (are_enemies(bearer, other) || !stands_on_table(game, other) ||
            level_in(game, other) == ROUTED || (other != bearer && !has_sight(game, other, bearer)))
            continue;
        struct unit seer = *other;
        seer.act = activation_of(game, other);
        witness(&seer, sight, other == bearer);
        put_unit(game, &seer);
    }
}

unsigned with_colours_seen(const struct game *game, const struct unit *unit, unsigned typed)
{
    if (typed & (BIT(S_COLOURS_ADVANCING) | BIT(S_COLOURS_RETIRING) | BIT(S_COLOURS_FALLEN)))
        return typed;
    const bool advancing = activation_of(game, unit).had & HAD_COLOURS_ADVANCING;
    return typed | (advancing ? BIT(S_COLOURS_ADVANCING) : 0) |
           (unit->colours_seen & SEEN_RETIRING ? BIT(S_COLOURS_RETIRING) : 0) |
           (unit->colours_seen & SEEN_FALLEN ? BIT(S_COLOURS_FALLEN) : 0);
}
