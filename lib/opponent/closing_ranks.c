/* Companies that would each be overrun, and that stand close together, join in one square. */
#include "game/baggage.h"
#include "opponent/actor.h"
#include "rules/formation.h"
#include "rules/troops.h"

#define JOINS_WITHIN (20 * INCH)
#define CHARGERS_WITHIN (48 * INCH)
#define TOO_LIKELY PER_CENT(80) /* that a company is beaten by itself */
#define MOST_NAMES_TRIED 9

static bool could_stand_in_square(const struct game *game, const struct unit *unit)
{
    const uint64_t unsuited = TRAIT(T_IRREGULAR) | TRAIT(T_MOUNTED) | TRAIT(T_GROUP) |
                              TRAIT(T_HIDDEN) | TRAIT(T_PANICKED) | TRAIT(T_LIMBERED) |
                              TRAIT(T_GUNS_LEFT);
    const struct activation act = activation_of(game, unit);
    return !(unit->traits & unsuited) && !unit->doctrine && !unit->cover && !unit->suppression &&
           unit->confidence <= STEADY && !act.finished && !act.declared && !is_machine(unit) &&
           (unit->task.kind == TASK_HOLD || unit->task.kind == TASK_TAKE) &&
           stands_on_table(game, unit) && reach_of_fire(game->book, unit);
}

/* All the chargers about it, as one like the nearest. It has no unit if there are none. */
static struct charger chargers_about(struct actor *actor)
{
    const struct game *game = actor->game;
    const struct foe *foe = actor->foe;
    struct charger all = {NULL, 0, 4 * INCH};
    struct nearby nearby = nearby_to(game, actor->unit, CHARGERS_WITHIN);
    if (has(foe->unit, T_GROUP) || !closes_to_fight(game->book, foe->unit) || is_machine(foe->unit))
        return all;
    for (const struct unit *other; (other = next_nearby(&nearby));)
        if (other->side == foe->unit->side && !has(other, T_HIDDEN) && !is_beaten(other) &&
            may_be_within(actor->unit, other, CHARGERS_WITHIN) && stands_on_table(game, other) &&
            closes_to_fight(game->book, other))
            all.figures += fit(other);
    all.unit = foe->unit;
    all.figures = min_int(all.figures, MAX_PARTS * fit(foe->unit));
    all.aspect.cover = (uint8_t)cover_of(actor->unit);
    return all;
}

static int chance_against_square(struct actor *actor, const struct charger *all,
                                 const struct unit *company, int figures)
{
    struct unit square = *company;
    set_formation(&square, SQUARE);
    square.tally[FIT] = figures;
    square.tally[LIGHTLY_WOUNDED] = 0;
    actor->go->steps += CHARGE_STEPS;
    return chance_of_charge(book_of(actor), all, 1, ACTIONS, &square);
}

static bool give_join(struct actor *actor, const struct unit *const *part, int parts)
{
    struct mind *mind = actor->go->mind;
    struct order *order = order_to(actor->go, ORDER_JOIN, actor->unit->id, 0);
    mind->new_name = phrase("square");
    for (int i = 2; i <= MOST_NAMES_TRIED && unit_named(actor->game, mind->new_name.text); i++)
        mind->new_name = phrase("square%d", i);
    struct unit *whole = whole_for(&mind->new_unit, mind->new_name.text, part, parts);
    set_formation(whole, SQUARE);
    order->whole = whole;
    for (int i = 1; i < parts; i++)
        order->unit[order->units++] = part[i]->id;
    return give(actor->go);
}

/* The actor, and then those who could join it, the nearest first. Returns how many. */
static int list_parts(const struct actor *actor, const struct unit **part)
{
    const struct unit *unit = part[0] = actor->unit;
    struct nearby nearby = nearby_to(actor->game, unit, JOINS_WITHIN);
    int parts = 1;
    for (const struct unit *other; parts < MAX_PARTS && (other = next_nearby(&nearby));) {
        if (!same_side(other, unit) || other->id == unit->id ||
            !is_within(other->place.centre, unit->place.centre, JOINS_WITHIN) ||
            !could_stand_in_square(actor->game, other))
            continue;
        int at = parts++;
        for (; at > 1 && range_between(unit, part[at - 1]) > range_between(unit, other); at--)
            part[at] = part[at - 1];
        part[at] = other;
    }
    return parts;
}

static int figures_of(const struct unit *const *part, int parts)
{
    int figures = 0;
    for (int i = 0; i < parts; i++)
        figures += fit(part[i]);
    return figures;
}

static const struct unit *first_company(const struct unit *const *part, int parts)
{
    for (int i = 0; i < parts; i++)
        if (fit(part[i]) >= LEAST_FORMED && !part[i]->gun_count)
            return part[i];
    return NULL;
}

/* If the rules will not let them all join, it tries without the furthest, while most are left. */
bool close_ranks(struct actor *actor)
{
    const struct unit *part[MAX_PARTS];
    if (!actor->placed || !actor->foes || actor->act.actions || !is_time_to_move(actor) ||
        !could_stand_in_square(actor->game, actor->unit))
        return false;
    int parts = list_parts(actor, part);
    const struct unit *company = first_company(part, parts);
    const int figures = figures_of(part, parts);
    if (!company || figures < 2 * fit(company))
        return false;
    const struct charger all = chargers_about(actor);
    if (!all.unit || all.figures < 2 * figures)
        return false;
    const int alone = chance_against_square(actor, &all, company, fit(company));
    if (alone < TOO_LIKELY || chance_against_square(actor, &all, company, figures) >= alone * 2 / 3)
        return false;
    for (; parts > 1 && 3 * figures_of(part, parts) > 2 * figures; parts--)
        if (give_join(actor, part, parts))
            return because(actor->go, "a company would be overrun by itself");
    return false;
}
