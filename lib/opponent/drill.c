/* `drill`: what a unit does next, by its condition and then by its doctrine. Most of what it tries
 * the rules may refuse, as in the wrong phase, and it then tries the next thing. */
#include "opponent/go.h"
#include "rules/recovery.h"
#include "rules/troops.h"

#define AT_OBJECTIVE (4 * INCH)
#define CALLS_RESERVE (14 * INCH) /* an enemy so near */
#define OUT_WIDE (7 * INCH)       /* of the flank that a horn goes round */
#define BEHIND (5 * INCH)         /* the troops whom a commander follows */

static const struct rulebook *book_of(const struct actor *actor)
{
    return actor->game->book;
}

static bool try_plain(struct actor *actor, enum order_kind kind)
{
    return give_plain(actor->go, kind, actor->unit->id, 0);
}

/* In a turn of phases, whether this one is for that. Otherwise any action is. */
static bool is_time_to_fire(const struct actor *actor)
{
    const int phase = actor->game->turn.phase;
    return !phase || phase == PHASE_OFFENSIVE_FIRE || phase == PHASE_DEFENSIVE_FIRE ||
           phase == PHASE_HELD_FIRE;
}

static bool is_time_to_move(const struct actor *actor)
{
    const int phase = actor->game->turn.phase;
    return !phase || phase == PHASE_OFFENSIVE_MOVE || phase == PHASE_DEFENSIVE_MOVE;
}

static bool fire(struct actor *actor)
{
    return is_time_to_fire(actor) && try_fire(actor, ORDER_FIRE, NULL);
}

/* A reason that steering has given for a change of formation stands. */
#define march(actor, point, toward, short_by, ...)                                      \
    (is_time_to_move(actor) && try_march(actor, point, toward, short_by) &&             \
     (((actor)->go->order.kind == ORDER_REORGANISE && !(actor)->go->order.goal.kind) || \
      because((actor)->go, __VA_ARGS__)))

static bool close_with(struct actor *actor, const struct foe *foe, int short_by)
{
    return march(actor, foe->unit->place.centre, foe->unit, short_by, "to close with %s",
                 NAME(foe->unit));
}

static bool make_for(struct actor *actor, const struct objective *objective)
{
    return march(actor, objective->at, NULL, AT_OBJECTIVE - INCH, "to take %s", objective->name);
}

static int distance_to(const struct actor *actor, const struct objective *objective)
{
    return distance_between(actor->unit->place.centre, objective->at);
}

/* Whether it has only just time to get there. */
static bool is_last_call(const struct actor *actor, const struct objective *objective)
{
    const int last = actor->game->victory->last_turn, left = last - actor->game->turn.number + 1;
    const int way = distance_to(actor, objective) - HELD_WITHIN;
    return last && way > 0 &&
           left <= 1 + way / max_int(1, 2 * move_of(book_of(actor), actor->unit) * INCH) + 1 &&
           !is_ahead(actor->game, actor->unit->side);
}

static bool tidy_up(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (!is_time_to_move(actor))
        return false;
    if (jammed_guns(unit) || empty_guns(unit) || has(unit, T_GUNS_OUT))
        return try_formation(actor, unit->formation) &&
               because(actor->go, "to get its guns back in action");
    return unit->tally[UNTREATED] && try_formation(actor, unit->formation) &&
           because(actor->go, "to treat its wounded");
}

static bool dig_in(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (!is_time_to_move(actor) || has(unit, T_IN_POSITION) ||
        (threat_to(actor) && !cover_at_hand(unit)) || is_solid(unit) > !!cover_at_hand(unit) ||
        is_machine(unit) || has(unit, T_MOUNTED) ||
        (!cover_at_hand(unit) && arms_of(book_of(actor), unit)->notes & NOTE_NOT_PRONE))
        return false;
    order_to(actor->go, ORDER_DOWN, unit->id, 0)->cover = -1;
    return give(actor->go) &&
           because(actor->go, "to be harder to hit, and to hold against a charge");
}

static bool take_cover(struct actor *actor, const struct foe *foe)
{
    struct point at;
    const struct terrain *cover =
        is_time_to_move(actor) && !is_machine(actor->unit) && !has(actor->unit, T_IN_POSITION)
            ? find_cover(actor, foe->unit, move_of(book_of(actor), actor->unit) * INCH, &at)
            : NULL;
    return cover &&
           march(actor, at, NULL, 0, "to fire from the cover of the %s", cover->entry.name);
}

static bool wants_square(const struct actor *actor, const struct foe *threat)
{
    const struct unit *unit = actor->unit;
    return threat && is_formed(unit) && !has(unit, T_MOUNTED) && !is_machine(threat->unit) &&
           cover_at_hand(unit) < HARD_COVER && fit(unit) >= LEAST_FORMED;
}

/* Fire, and the formation and facing that go with it. False if there is no more of that to do. */
static bool stand_and_fire(struct actor *actor, struct foe *target)
{
    struct go *go = actor->go;
    const struct unit *unit = actor->unit;
    const struct foe *threat = threat_to(actor);
    const bool square = wants_square(actor, threat),
               unfired = !actor->act.fired && !actor->act.actions;
    if (is_time_to_move(actor) && has(unit, T_LIMBERED) && try_plain(actor, ORDER_UNLIMBER))
        return because(go, "%s is in range", NAME(target->unit));
    if (is_time_to_move(actor) && unfired && !square) {
        if (has(unit, T_MOUNTED) && !threat && try_plain(actor, ORDER_DISMOUNT))
            return because(go, "to shoot straighter");
        if (target->sighting.arc && !is_machine(unit) && try_facing(actor, target->unit))
            return because(go, "to bring its fire to bear on %s", NAME(target->unit));
        if ((unit->formation == COLUMN ||
             (unit->formation == SQUARE && !has(unit, T_GROUP) && !unit->doctrine)) &&
            try_formation(actor, LINE))
            return because(go, "to bring every rifle to bear");
    }
    if (fire(actor))
        return true;
    if (is_time_to_move(actor) && square && unit->formation != SQUARE &&
        try_formation(actor, SQUARE))
        return because(go, "%s can charge next", NAME(threat->unit));
    if (is_time_to_move(actor) && target->sighting.arc && !is_machine(unit) &&
        try_facing(actor, target->unit))
        return because(go, "to face %s", NAME(target->unit));
    return false;
}

/* Where it goes with nothing to fire at: to an objective, or to find the enemy if waiting would
 * lose. */
static bool go_forward(struct actor *actor, const struct objective *objective)
{
    const struct unit *unit = actor->unit;
    const bool there = objective && distance_to(actor, objective) <= AT_OBJECTIVE;
    const int reach = reach_of_fire(book_of(actor), unit);
    if (!is_time_to_move(actor) || (objective ? there : !actor->foes) ||
        is_ahead(actor->game, unit->side))
        return false;
    if (!objective && actor->foes && closes_to_fight(book_of(actor), actor->foe->unit) &&
        !is_machine(unit) && heart_of(actor->game, actor->foe->unit) < BROKEN &&
        actor->foe->range < 2 * reach && actor->game->turn.number < 4)
        return false;
    if (hauls_guns(book_of(actor), unit) && !has(unit, T_LIMBERED) &&
        try_plain(actor, ORDER_LIMBER))
        return because(actor->go, "to move up");
    if (unit->formation == SQUARE && !has(unit, T_GROUP) && !unit->doctrine &&
        try_formation(actor, LINE))
        return because(actor->go, "to move up");
    return objective ? make_for(actor, objective) : close_with(actor, actor->foe, 0);
}

static bool hold(struct actor *actor)
{
    const int reach = reach_of_fire(book_of(actor), actor->unit);
    const struct objective *objective = objective_for(actor);
    struct foe *target = best_target(actor, reach);
    if (objective && is_last_call(actor, objective) && !threat_to(actor) &&
        make_for(actor, objective))
        return true;
    /* Long shots are no reason to stay short of an objective. */
    const bool engaged =
        target && (3 * target->range <= 2 * reach || hauls_guns(book_of(actor), actor->unit));
    if (target && stand_and_fire(actor, target))
        return true;
    if (!engaged && !(target && closes_to_fight(book_of(actor), target->unit)) &&
        go_forward(actor, objective))
        return true;
    if (actor->foes && !target && is_time_to_move(actor) && is_solid(actor->unit) &&
        arc_of(actor->unit, actor->foe->unit->place.centre) && try_facing(actor, actor->foe->unit))
        return because(actor->go, "to face %s", NAME(actor->foe->unit));
    if (is_time_to_move(actor) && has(actor->unit, T_LIMBERED) &&
        (!objective || target || is_ahead(actor->game, actor->unit->side)) &&
        try_plain(actor, ORDER_UNLIMBER))
        return because(actor->go, "to be ready for them");
    const bool posted = objective && distance_to(actor, objective) <= HELD_WITHIN;
    return fire(actor) || (target && !posted && take_cover(actor, target)) || tidy_up(actor) ||
           (actor->foes && dig_in(actor));
}

static bool skirmish(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    const int reach = reach_of_fire(book_of(actor), unit);
    const struct objective *objective = objective_for(actor);
    struct foe *target = best_target(actor, reach), *threat = threat_to(actor);
    if (objective && is_last_call(actor, objective) && make_for(actor, objective))
        return true;
    if (threat && cover_at_hand(unit) < HARD_COVER && !has(unit, T_AIRBORNE))
        return fire(actor) ||
               (is_time_to_move(actor) && try_retire(actor, threat->unit) &&
                because(actor->go, "to keep out of the reach of %s", NAME(threat->unit)));
    if (!target)
        return go_forward(actor, objective) || hold(actor);
    if (take_cover(actor, target))
        return true;
    const bool far = !cover_at_hand(unit) && 3 * target->range > reach &&
                     !closes_to_fight(book_of(actor), target->unit) &&
                     !is_ahead(actor->game, unit->side);
    return (far && 3 * target->range > 2 * reach && close_with(actor, target, 0)) ||
           stand_and_fire(actor, target) || dig_in(actor) || tidy_up(actor);
}

/* With one action left it may still make a half charge, so from close by it steps up first, if that
 * spares it the fire. */
static bool charge_home(struct actor *actor, struct foe *quarry)
{
    const struct rulebook *book = book_of(actor);
    const int gap = look_at(actor, quarry)->gap, phase = actor->game->turn.phase;
    const int die = combat_die(book, actor->unit), reach = charge_reach(book, actor->unit);
    const bool halves = !phase && book->rule[R_HALF_CHARGE];
    if (phase && phase != PHASE_DECLARE)
        return false;
    if (halves && !book->rule[R_CLOSING_FIRE] && !actor->act.actions && gap > 2 * INCH &&
        gap <= (move_of(book, actor->unit) + 3) * INCH && actor->unit->confidence != SHAKEN &&
        close_with(actor, quarry, 0))
        return true;
    if (actor->act.actions && !phase ? !halves || gap > die * INCH : gap > reach)
        return false;
    if (try_charge(actor, quarry))
        return true;
    return !phase && quarry->sighting.sight && quarry->sighting.arc &&
           try_facing(actor, quarry->unit) &&
           because(actor->go, "to be able to charge %s", NAME(quarry->unit));
}

static bool assault(struct actor *actor)
{
    struct foe *quarry = best_quarry(actor);
    const struct objective *objective = objective_for(actor);
    const bool near = quarry && quarry->range < 2 * charge_reach(book_of(actor), actor->unit);
    if (objective && is_last_call(actor, objective) &&
        !(quarry &&
          distance_between(quarry->unit->place.centre, objective->at) <= 2 * HELD_WITHIN) &&
        make_for(actor, objective))
        return true;
    if (quarry && near && charge_home(actor, quarry))
        return true;
    for (struct foe *foe = actor->foe; near && foe < actor->foe + min_int(3, actor->foes); foe++)
        if (foe != quarry && !actor->mark && heart_of(actor->game, foe->unit) < BROKEN &&
            look_at(actor, foe)->gap <= quarry->sighting.gap + 2 * INCH && !foe->sighting.arc &&
            charge_home(actor, foe))
            return true;
    if (reach_of_fire(book_of(actor), actor->unit) &&
        best_target(actor, reach_of_fire(book_of(actor), actor->unit)) && fire(actor))
        return true;
    if (objective && (!quarry || heart_of(actor->game, quarry->unit) >= BROKEN))
        return make_for(actor, objective);
    return quarry && close_with(actor, quarry, 0);
}

/* A horn keeps out beside its enemy until it is past his front. */
static bool flank(struct actor *actor)
{
    struct foe *quarry = actor->placed ? best_quarry(actor) : NULL;
    const struct box *place = quarry ? &quarry->unit->place : NULL;
    if (!quarry || arc_of(quarry->unit, actor->unit->place.centre) != IN_FRONT ||
        arc_of(quarry->unit, point_beside(place, 0, -MAX_DISTANCE)) == IN_FRONT ||
        quarry->range < reach_of(place) + OUT_WIDE)
        return assault(actor);
    const int hand = seen_from(place, actor->unit->place.centre).x < 0 ? -1 : 1;
    const struct point wide = point_beside(place, hand * (place->half_width + OUT_WIDE), 0);
    return (is_on(actor->game->table, wide) &&
            march(actor, wide, NULL, 0, "to go round the flank of %s", NAME(quarry->unit))) ||
           assault(actor);
}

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
    return actor->placed && other->place.half_width ? range_between(actor->unit, other)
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

static bool rally_friend(struct actor *actor)
{
    const int phase = actor->game->turn.phase;
    if (book_of(actor)->rule[R_RALLY_BY] && !actor->unit->rank && !has(actor->unit, T_GROUP))
        return false;
    const struct unit *friend = !phase || phase == PHASE_RALLY
                                    ? most_in_need(actor, voice_range(book_of(actor), actor->unit))
                                    : NULL;
    return friend && give_word(actor, ORDER_RALLY, friend, 0) &&
           because(actor->go, "they are %s, and within hearing",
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

static bool command(struct actor *actor)
{
    const struct unit *needy = most_in_need(actor, MAX_DISTANCE), *nearest = NULL;
    const struct foe *threat = threat_to(actor);
    int least = INT32_MAX;
    if ((needy && heart_of(actor->game, needy) >= SHAKEN && rally_friend(actor)) ||
        urge_on(actor) || rally_friend(actor))
        return true;
    if (needy && actor->placed && heart_of(actor->game, needy) >= SHAKEN &&
        march(actor, needy->place.centre, NULL, BEHIND, "to get within hearing of %s", NAME(needy)))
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
                 NAME(nearest));
}

static bool support(struct actor *actor)
{
    return is_commander(actor->unit) ? command(actor) : rally_friend(actor) || hold(actor);
}

/* It waits until the enemy is near, a friend is beaten, or half the time is gone. */
static bool reserve(struct actor *actor)
{
    const struct game *game = actor->game;
    const int last = game->victory && game->victory->last_turn ? game->victory->last_turn : 8;
    bool needed =
        2 * game->turn.number > last || (actor->foes && actor->foe->range < CALLS_RESERVE);
    EACH_UNIT (game, other)
        needed |= other->side == actor->unit->side && (is_beaten(other) || is_destroyed(other));
    if (!needed || (actor->unit->plan && has_plan(game, actor->unit)))
        return fire(actor) || rally_friend(actor) || tidy_up(actor);
    return closes_to_fight(game->book, actor->unit) ? assault(actor) : hold(actor);
}

static bool go_berserk(struct actor *actor)
{
    const struct unit *nearest = actor->placed ? nearest_enemy(actor->game, actor->unit, NULL)
                                 : actor->foes ? actor->foe->unit
                                               : NULL;
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++)
        if (foe->unit == nearest && (actor->game->turn.phase <= PHASE_DECLARE) &&
            look_at(actor, foe)->gap <= charge_reach(book_of(actor), actor->unit) &&
            try_charge(actor, foe))
            return because(actor->go, "it is frenzied");
    if (!is_time_to_move(actor))
        return false;
    order_to(actor->go, ORDER_MOVE, actor->unit->id, 0)->move =
        (struct move_order){NO_DISTANCE, .heading = ADVANCE};
    return give(actor->go) &&
           because(actor->go, "it is frenzied, and must go for the nearest enemy");
}

static bool give_ground(struct actor *actor)
{
    const struct unit *unit = actor->unit, *nearest = actor->foes ? actor->foe->unit : NULL;
    if (unit->confidence == ROUTED)
        return (actor->placed && try_plain(actor, ORDER_SURRENDER) &&
                because(actor->go, "it is cut off")) ||
               (is_time_to_move(actor) && try_retire(actor, nearest) &&
                because(actor->go, "it is routed"));
    if (is_time_to_move(actor) && nearest && actor->foe->range < 20 * INCH &&
        !cover_at_hand(unit) && try_retire(actor, nearest))
        return because(actor->go, "it is broken, and would rout if charged");
    return fire(actor) || tidy_up(actor);
}

static bool reform(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    enum formation usual =
        closes_to_fight(book_of(actor), unit) && !has(unit, T_MOUNTED) ? MASS : LINE;
    if (has(unit, T_IRREGULAR) && usual == LINE)
        usual = OPEN;
    return (try_formation(actor, usual) || try_formation(actor, OPEN)) &&
           because(actor->go, "it is disorganized");
}

static bool fetch_guns(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (!actor->placed || !unit->left.half_width || threat_to(actor))
        return false;
    return (try_plain(actor, ORDER_RETAKE) && because(actor->go, "the enemy has gone")) ||
           march(actor, unit->left.centre, NULL, 0, "to get back to its guns");
}

static bool is_declared_charge(struct actor *actor)
{
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++)
        if (foe->unit->id == actor->act.declared)
            return try_charge(actor, foe) && because(actor->go, "as it declared");
    return false;
}

static bool rally_itself(struct actor *actor, enum confidence from)
{
    const struct unit *unit = actor->unit;
    return has(unit, T_GROUP) && book_of(actor)->rule[R_RALLY_BY] &&
           calm_level(unit->confidence) >= (int)from && try_plain(actor, ORDER_SELF_RALLY) &&
           because(actor->go, "its commander is with it");
}

static bool act(struct actor *actor)
{
    static bool (*const doctrines[])(struct actor *) = {
        [HOLD] = hold,   [ASSAULT] = assault, [SKIRMISH] = skirmish,
        [FLANK] = flank, [SUPPORT] = support, [RESERVE] = reserve};
    const struct unit *unit = actor->unit;
    const bool moves = is_time_to_move(actor);
    if (rally_itself(actor, actor->act.fired ? STEADY : SHAKEN))
        return true;
    if (unit->suppression || has(unit, T_PANICKED))
        return moves && try_plain(actor, ORDER_RECOVER) &&
               because(actor->go, "it is %s", has(unit, T_PANICKED) ? "panicked" : "suppressed");
    if (actor->act.declared)
        return actor->game->turn.phase == PHASE_MELEE && is_declared_charge(actor);
    if (unit->confidence == FRENZIED)
        return go_berserk(actor);
    if (is_beaten(unit))
        return give_ground(actor);
    if (moves && unit->formation == DISORGANIZED && reform(actor))
        return true;
    if (moves && has(unit, T_GUNS_LEFT) && fetch_guns(actor))
        return true;
    if (moves && is_flyer(unit) && !has(unit, T_AIRBORNE) && actor->doctrine != HOLD &&
        try_plain(actor, ORDER_FLY))
        return because(actor->go, "to go faster, and over everything");
    if (moves && is_machine(unit) && has(unit, T_GUNS_OUT) && tidy_up(actor))
        return true;
    if (doctrines[actor->doctrine](actor))
        return true;
    if (is_machine(unit) && !actor->game->turn.phase && actor->foes && !actor->act.actions &&
        best_quarry(actor) && charge_home(actor, best_quarry(actor)))
        return true;
    if (actor->game->turn.phase && actor->game->turn.phase < PHASE_HELD_FIRE &&
        is_time_to_fire(actor) && !actor->act.fired && !actor->act.held &&
        reach_of_fire(book_of(actor), unit) && !hauls_guns(book_of(actor), unit) &&
        try_plain(actor, ORDER_HOLD))
        return because(actor->go, "nothing is in reach yet");
    return rally_friend(actor);
}

static bool begin(struct go *go, const struct unit *unit, struct body *body, struct actor *actor)
{
    if (has(unit, T_GROUP) && !muster(go->game, unit, body, NULL))
        return false;
    actor->go = go;
    actor->game = go->game;
    actor->unit = has(unit, T_GROUP) ? &body->unit : unit;
    actor->act = activation_of(go->game, unit);
    actor->placed = !go->distance && is_placed(go->game, unit);
    actor->doctrine = doctrine_of(go->game, actor->unit);
    actor->mark = mark_of(go->game, unit);
    find_foes(actor);
    return actor->unit->count;
}

bool drill(struct go *go, const struct unit *unit)
{
    struct body body;
    struct actor actor;
    return begin(go, unit, &body, &actor) && act(&actor);
}

/* Those who came to attack follow up, and fight again if they catch anyone. */
static bool follow_up(struct go *go, const struct unit *unit)
{
    struct body body;
    struct actor actor;
    if (!begin(go, unit, &body, &actor) || !actor.foes)
        return false;
    const struct unit *enemy = actor.foe->unit;
    if (!unit->follow) {
        order_to(go, ORDER_MELEE, unit->id, enemy->id)->charge =
            (struct charge_order){{NO_DISTANCE}};
        return actor.placed && !look_at(&actor, actor.foe)->gap && give(go) &&
               because(go, "it has caught them");
    }
    if (actor.unit->confidence != FRENZIED &&
        !(closes_to_fight(go->game->book, actor.unit) && actor.foe->range < 12 * INCH))
        return false;
    order_to(go, ORDER_PURSUE, unit->id, 0)->move = (struct move_order){NO_DISTANCE};
    return give(go) && because(go, "to follow up its victory");
}

bool interject(struct go *go, const struct unit *unit)
{
    const struct game *game = go->game;
    const int had = unit->act.turn == game->turn.number ? unit->act.had : 0;
    if (has(unit, T_PANIC_DUE) && give_plain(go, ORDER_PANIC, unit->id, 0))
        return because(go, "its test is due");
    if ((had & (HAD_SIGHT_OF_RETREAT | HAD_SELF_RALLY)) == HAD_SIGHT_OF_RETREAT &&
        give_plain(go, ORDER_SELF_RALLY, unit->id, 0))
        return because(go, "it has seen the enemy fall back");
    if ((unit->follow || had & HAD_PURSUIT) && had & HAD_MELEE && follow_up(go, unit))
        return true;
    const struct unit *enemy = unit->abilities && !game->turn.active &&
                                       game->turn.phase <= PHASE_DECLARE && !(had & HAD_STAND) &&
                                       game->turn.number > 1
                                   ? outflanker_of(game, unit)
                                   : NULL;
    return enemy && give_plain(go, ORDER_STAND, unit->id, enemy->id) &&
           because(go, "they are on its flank");
}

/* One who would only stand and fire in his own go does so now, before the mover's friends come on.
 */
bool try_reaction(struct go *go, const struct unit *mover)
{
    struct body body;
    struct actor actor;
    EACH_UNIT (go->game, unit) {
        if (unit->side == mover->side || level_for(go, unit->side) < DRILL || unit->suppression ||
            unit->gun_count || !is_placed(go->game, unit) ||
            range_between(unit, mover) > 12 * INCH || !is_waiting(go->game, unit) ||
            activation_of(go->game, unit).actions ||
            !(unit->formation == SQUARE || cover_at_hand(unit) == HARD_COVER) ||
            !begin(go, unit, &body, &actor) || actor.doctrine != HOLD)
            continue;
        struct foe *target = best_target(&actor, reach_of_fire(go->game->book, actor.unit));
        if (target && target->unit == mover && try_fire(&actor, ORDER_REACT, target))
            return because(go, "they are coming on at the double");
    }
    return false;
}
