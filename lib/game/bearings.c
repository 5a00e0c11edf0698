#include "game/bearings.h"
#include "game/retreat.h"
#include "game/turn.h"

static bool can_see(struct play *play, const struct sighting *sighting, const struct unit *a,
                    const struct unit *b)
{
    return sighting->sight ||
           (!is_quiet(play) &&
            !forbid(play, "sight", "[no-sight] %s{unit} cannot see %s{target}, for %s{obstacle}.",
                    NAME(a), NAME(b), blind_text(sighting).text));
}

/* For a target that is about to charge. */
static bool is_unscreened(const struct game *game, struct play *play, const struct unit *firer,
                          const struct unit *charger)
{
    const struct unit *screen = screen_of(game, charger, firer);
    return !screen || !forbid(play, "sight",
                              "[screened] %s{unit} cannot fire at %s{target}, which charges from "
                              "behind %s{obstacle}.",
                              NAME(firer), NAME(charger), NAME(screen));
}

static void say_aspect(struct play *play, const struct sighting *sighting, struct aspect aspect,
                       const struct unit *a, const struct unit *b, bool closes)
{
    if (aspect.cover)
        say(play, "%s %s", cover_names[aspect.cover], cover_reason(sighting, aspect, b).text);
    if (aspect.enfiladed[DEFENDER] && !closes)
        say(play, "enfilading %s", NAME(b));
    else if (aspect.struck && (closes || is_machine(b)))
        say(play, "on the %s of %s", aspect.struck == IN_FLANK ? "flank" : "rear", NAME(b));
    if (closes && aspect.higher[ATTACKER] != aspect.higher[DEFENDER])
        say(play, "%s on higher ground", NAME(aspect.higher[ATTACKER] ? a : b));
}

/* A machine fires in any arc. */
static bool aim_on_table(const struct game *game, struct play *play, const struct fire_order *given,
                         struct action *action)
{
    struct fire_order *how = &action->fire;
    const struct unit *firer = &action->body->unit, *target = &target_of(action)->unit;
    const struct sighting sighting = sighting_of(game, firer, target);
    const enum struck arc = is_machine(firer) ? IN_FRONT : sighting.arc;
    const bool measured = given->range == NO_DISTANCE && !given->band && !given->range_die;
    if (!can_see(play, &sighting, firer, target) ||
        (game->turn.phase && activation_of(game, target).declared &&
         !is_unscreened(game, play, firer, target)) ||
        (arc == IN_REAR &&
         forbid(
             play, "arcs",
             "[target-to-rear] %s{target} is to the rear of %s{unit}, which must `wheel` to fire.",
             NAME(target), NAME(firer))))
        return false;
    const int range = carry_between(game, firer, target);
    how->range = measured ? range : given->range;
    how->to_flank |= arc == IN_FLANK;
    how->aspect = aspect_seen(&sighting, firer, target);
    if (firer->joined && !how->platoon && given->firing < 0 && how->to_flank)
        how->firing = action->body->stands_in.flank;
    if (!play->steps)
        return true;
    stage(play, "Measured");
    say(play, "%s\" between %s%s", INCHES(range),
        rule(play, R_NEAREST_EDGES) ? "edges (nearest-edges)" : "centres",
        measured ? "" : " (overridden)");
    if (arc == IN_FLANK)
        say(play, "to the flank of %s", NAME(firer));
    say_aspect(play, &sighting, how->aspect, firer, target, false);
    return true;
}

static bool is_nearest(const struct game *game, const struct sighting *sighting,
                       const struct unit *unit, const struct unit **nearest)
{
    *nearest = nearest_enemy(game, unit, NULL);
    return !*nearest || sighting->range <= range_between(unit, *nearest) ||
           sighting->gap <= gap_between(unit, *nearest);
}

static bool may_go_for(const struct game *game, struct play *play, const struct sighting *sighting,
                       const struct unit *unit, const struct unit *target)
{
    const struct unit *nearest;
    if (!can_see(play, sighting, unit, target))
        return false;
    if (unit->confidence == FRENZIED)
        return is_nearest(game, sighting, unit, &nearest) ||
               !forbid(play, "frenzy",
                       "[not-nearest-enemy] %s{unit} is frenzied, and goes for the nearest enemy: "
                       "%s{target}.",
                       NAME(unit), NAME(nearest));
    return sighting->arc == IN_FRONT ||
           !forbid(play, "arcs",
                   "[target-not-ahead] %s{target} is to the %s{arc} of %s{unit}, which must "
                   "`wheel` to charge it.",
                   NAME(target), sighting->arc == IN_FLANK ? "flank" : "rear", NAME(unit));
}

/* A defender with no way back cannot choose to withdraw. */
static bool note_way_back(const struct game *game, struct play *play, struct action *action,
                          int which)
{
    const struct unit *target = &target_of(action)->unit;
    struct aspect *aspect = &action->charge.aspect[which];
    if (play->checking && !action->charge.withdraws)
        return true;
    aspect->trapped = !is_machine(target) && is_trapped(game, target, &action->body[which].unit);
    if (aspect->trapped && !which)
        say(play, "%s has no way back", NAME(target));
    return !(aspect->trapped && action->charge.withdraws &&
             forbid(play, "table", "[no-way-back] %s{unit} has no way back, and cannot withdraw.",
                    NAME(target)));
}

static bool close_on_table(const struct game *game, struct play *play, const struct order *order,
                           int which, struct action *action)
{
    struct charge_order *charge = &action->charge;
    const struct unit *unit = &action->body[which].unit, *target = &target_of(action)->unit;
    const struct sighting sighting = sighting_of(game, unit, target);
    const bool measured = order->charge.range[which] == NO_DISTANCE;
    if (action->kind == A_MELEE) {
        if (sighting.gap > IN_CONTACT && unit->act.locked_with != target->id &&
            forbid(play, "table",
                   "[not-in-contact] %s{unit} is %s{#gap}\" from %s{target}: `charge` to get to "
                   "grips.",
                   NAME(unit), INCHES(sighting.gap), NAME(target)))
            return false;
        if (!may_come_to_grips(game, play, unit, target))
            return false;
    } else if (!may_go_for(game, play, &sighting, unit, target) ||
               !find_path(game, play, order, unit, target, &action->paths[which])) {
        return false;
    }
    charge->aspect[which] = aspect_seen(&sighting, unit, target);
    charge->face[which] =
        (uint8_t)(target->formation == SQUARE ? face_bearing(&target->place, unit->place.centre)
                                              : 0);
    charge->range[which] = measured ? sighting.gap : order->charge.range[which];
    if (action->kind == A_CHARGE && measured)
        charge->aspect[which].screened = screened_gap(game, unit, target, sighting.gap);
    if (!play->steps)
        return true;
    stage(play, "Measured");
    if (action->actors > 1)
        say(play, "%s", NAME(unit));
    say(play, "%s%s",
        sighting.gap ? phrase("a gap of %s\"", INCHES(sighting.gap)).text : "in contact",
        measured || action->kind == A_MELEE ? "" : " (overridden)");
    say_aspect(play, &sighting, charge->aspect[which], unit, target, true);
    if (charge->aspect[which].screened)
        say(play, "screened by open order until it is within %s\"",
            INCHES(charge->aspect[which].screened));
    return true;
}

/* A third unit fires at the chargers as they set off. */
static bool support_on_table(const struct game *game, struct play *play, struct action *action)
{
    const struct unit *unit = &action->body[action->bodies - 1].unit, *target = &action->body->unit;
    int *range = &action->charge.support_range;
    if (!are_placed(game, unit, target))
        return *range != NO_DISTANCE ||
               bad_input(
                   play->error,
                   "[needs-react-range] How far off is %s{unit}? Give it, as in `react %s 9`.",
                   NAME(unit), unit->name);
    const struct sighting sighting = sighting_of(game, unit, target);
    *range = *range == NO_DISTANCE ? carry_between(game, unit, target) : *range;
    return can_see(play, &sighting, unit, target) && is_unscreened(game, play, unit, target) &&
           !(sighting.arc == IN_REAR && !is_machine(unit) &&
             forbid(play, "arcs",
                    "[cannot-react-to-rear] %s{target} is to the rear of %s{unit}, which cannot "
                    "react.",
                    NAME(target), NAME(unit)));
}

bool take_bearings(const struct game *game, struct play *play, const struct order *order,
                   struct action *action)
{
    if (!game->table ||
        (action->kind != A_FIRE && action->kind != A_MELEE && action->kind != A_CHARGE))
        return true;
    const struct unit *target = &target_of(action)->unit;
    if (action->kind == A_FIRE)
        return !are_placed(game, &action->body->unit, target) ||
               aim_on_table(game, play, &order->fire.how, action);
    for (int i = 0; i < action->actors; i++) {
        action->paths[i] = order->charge.path;
        if (are_placed(game, &action->body[i].unit, target) &&
            !close_on_table(game, play, order, i, action))
            return false;
    }
    for (int i = 0; action->kind == A_CHARGE && i < action->actors; i++)
        if (are_placed(game, &action->body[i].unit, target) &&
            !note_way_back(game, play, action, i))
            return false;
    action->charge.paths = action->paths;
    return action->bodies == action->actors + 1 || support_on_table(game, play, action);
}
