/* The doctrines of drill, and the steps that they share. Each gives one order, or is false. */
#ifndef OPPONENT_DRILL_H
#define OPPONENT_DRILL_H

#include "opponent/go.h"

#define AT_OBJECTIVE (4 * INCH)

static inline const struct rulebook *book_of(const struct actor *actor)
{
    return actor->game->book;
}

static inline bool try_plain(struct actor *actor, enum order_kind kind)
{
    return give_plain(actor->go, kind, actor->unit->id, 0);
}

/* It has hard cover from its place, which it would give up by forming square. Cover that a player
 * has given it holds in any formation. */
static inline bool lines_a_wall(const struct unit *unit)
{
    return !unit->cover && cover_at_hand(unit) == HARD_COVER;
}

/* In a turn of phases, whether this one is for that. Otherwise any action is. */
static inline bool is_time_to_fire(const struct actor *actor)
{
    const int phase = actor->game->turn.phase;
    return !phase || phase == PHASE_OFFENSIVE_FIRE || phase == PHASE_DEFENSIVE_FIRE ||
           phase == PHASE_HELD_FIRE;
}

static inline bool is_time_to_move(const struct actor *actor)
{
    const int phase = actor->game->turn.phase;
    return !phase || phase == PHASE_OFFENSIVE_MOVE || phase == PHASE_DEFENSIVE_MOVE;
}

static inline bool fire(struct actor *actor)
{
    return is_time_to_fire(actor) && try_fire(actor, ORDER_FIRE, NULL);
}

static inline int distance_to(const struct actor *actor, const struct objective *objective)
{
    return distance_between(actor->unit->place.centre, objective->at);
}

/* A reason that steering has given for a change of formation stands. */
#define march(actor, point, toward, short_by, ...)                                      \
    (is_time_to_move(actor) && try_march(actor, point, toward, short_by) &&             \
     (((actor)->go->order.kind == ORDER_REORGANISE && !(actor)->go->order.goal.kind) || \
      so_as((actor)->go, __VA_ARGS__)))

/* errands.c */
bool close_with(struct actor *actor, const struct foe *foe, int short_by);
bool make_for(struct actor *actor, const struct objective *objective);
bool is_last_call(const struct actor *actor, const struct objective *objective);
bool must_stay(const struct actor *actor);
/* For a way out, if its side has points to gain by that. */
bool make_off(struct actor *actor);
bool take_baggage(struct actor *actor);
bool tidy_up(struct actor *actor);

/* firing_line.c */
bool hold(struct actor *actor);
bool skirmish(struct actor *actor);

/* assault.c */
bool charge_home(struct actor *actor, struct foe *quarry);
bool assault(struct actor *actor);
bool flank(struct actor *actor);

/* commanding.c */
bool command(struct actor *actor);
bool rally_friend(struct actor *actor);
/* A formation with its commander in it, if it is at that level or worse. */
bool rally_itself(struct actor *actor, enum confidence from);

#endif
