/* What a commander does: rallies, urges on, and keeps near those who need him. */
#include "opponent/drill.h"
#include "rules/recovery.h"

#define BEHIND (5 * INCH) /* the troops whom he follows */

static bool give_word(struct actor *actor, enum order_kind kind, const struct unit *to,
                      enum grant grant)
{
    const int id = actor->unit->id;
    struct order *order = kind == ORDER_RALLY ? order_to(actor->go, kind, to->id, id)
                                              : order_to(actor->go, kind, id, to->id);
    order->word.range = range_for(actor, to);
    order->word.skipped = 0;
    order->word.grant = grant;
    return give(actor->go);
}

static int range_to_friend(const struct actor *actor, const struct unit *other)
{
    if (other->side != actor->unit->side || other->id == actor->unit->id || other->joined ||
        !is_alive(actor->game, other))
        return NO_DISTANCE;
    return actor->placed && other->place.half_width ? carry_between(actor->game, actor->unit, other)
                                                    : range_for(actor, other);
}

/* The friend who has most to gain from a rally, for the way that it is to him; or NULL. */
static const struct unit *most_in_need(const struct actor *actor, int within)
{
    const struct unit *best = NULL;
    int most = 0;
    EACH_UNIT (actor->game, other) {
        const int range =
            other->confidence || has(other, T_GROUP) ? range_to_friend(actor, other) : NO_DISTANCE;
        const int level =
            range == NO_DISTANCE || range > within ? CONFIDENT : heart_of(actor->game, other);
        const int need = level <= best_level(other)
                             ? 0
                             : (level == ROUTED ? 2 : level * level) *
                                   figures_in(actor->game, other) * 2000 / (2000 + range);
        best = need > most ? other : best;
        most = max_int(most, need);
    }
    return best;
}

bool rally_friend(struct actor *actor)
{
    const int phase = actor->game->turn.phase;
    if (book_of(actor)->rule[R_RALLY_BY] && !actor->unit->rank && !has(actor->unit, T_GROUP))
        return false;
    const struct unit *friend = !phase || phase == PHASE_RALLY
                                    ? most_in_need(actor, voice_range(book_of(actor), actor->unit))
                                    : NULL;
    return friend && give_word(actor, ORDER_RALLY, friend, 0) &&
           because(actor->go, "they are %s%s, and within hearing",
                   level_in(actor->game, friend) == STEADY ? "only " : "",
                   confidence_names[level_in(actor->game, friend)]);
}

/* A commander speeds on the friend who is nearest to the enemy. */
static bool urge_on(struct actor *actor)
{
    const struct game *game = actor->game;
    const int phase = game->turn.phase, reach = voice_range(book_of(actor), actor->unit);
    const struct unit *best = NULL;
    int least = INT32_MAX;
    if (phase && (phase != PHASE_DEFENSIVE_MOVE || !book_of(actor)->rule[R_LEADER_MOVES]))
        return false;
    EACH_UNIT (game, other) {
        const int range = range_to_friend(actor, other);
        const struct activation act = activation_of(game, other);
        if (range == NO_DISTANCE || range > reach || other->rank >= actor->unit->rank ||
            is_commander(other) || heart_of(game, other) >= BROKEN ||
            (phase ? act.granted : !act.finished || act.had & HAD_TRANSFER))
            continue;
        const int to_enemy =
            actor->placed && actor->foes ? range_between(other, actor->foe->unit) : range;
        best = to_enemy < least ? other : best;
        least = min_int(least, to_enemy);
    }
    return best && give_word(actor, phase ? ORDER_GRANT : ORDER_TRANSFER, best, GRANT_MOVE) &&
           because(actor->go, "they are the nearest to the enemy");
}

bool command(struct actor *actor)
{
    const struct unit *needy = most_in_need(actor, MAX_DISTANCE), *nearest = NULL;
    const struct foe *threat = threat_to(actor);
    int least = INT32_MAX;
    if ((needy && heart_of(actor->game, needy) >= SHAKEN && rally_friend(actor)) ||
        urge_on(actor) || rally_friend(actor))
        return true;
    if (needy && actor->placed && heart_of(actor->game, needy) >= SHAKEN &&
        march(actor, needy->place.centre, NULL, BEHIND, "to get within hearing of %s",
              MENTION(actor->go, needy)))
        return true;
    EACH_UNIT (actor->game, other) {
        const int range =
            is_commander(other) || is_beaten(other) ? NO_DISTANCE : range_to_friend(actor, other);
        nearest = range != NO_DISTANCE && range < least ? other : nearest;
        least = nearest == other ? range : least;
    }
    if (!nearest || !actor->placed || (least < 2 * BEHIND && !threat))
        return false;
    const struct ray back = ray_away(&nearest->place, actor->foes ? actor->foe->unit : NULL);
    const struct box post = box_on(actor->unit->place, &back, BEHIND);
    return march(actor, pulled_onto(actor->game->table, post).centre, NULL, 0, "to keep behind %s",
                 MENTION(actor->go, nearest));
}

bool rally_itself(struct actor *actor, enum confidence from)
{
    const struct unit *unit = actor->unit;
    return has(unit, T_GROUP) && book_of(actor)->rule[R_RALLY_BY] &&
           calm_level(unit->confidence) >= (int)from && try_plain(actor, ORDER_SELF_RALLY) &&
           because(actor->go, "its commander is with it");
}
