/* A unit that is deciding what to do for its task. Each function here that is true has given one
 * order, and one that is false has given none. */
#ifndef OPPONENT_ACTOR_H
#define OPPONENT_ACTOR_H

#include "opponent/plan.h"

#define MOST_FOES 6
#define MOST_ONSETS_MET 6
#define GRAIN 10 /* a point or a distance in an order is in tenths of an inch */
#define AT_OBJECTIVE (5 * INCH)
#define KEEPS_CLEAR (7 * INCH / 2)           /* of an enemy whom it is not charging */
#define SURE_TO_SEE (ALWAYS_SEEN - INCH / 2) /* a gap, whatever is between */

struct foe {
    const struct unit *unit;
    int range, heart;
    bool looked;
    struct sighting sighting; /* once it has been looked at */
};

struct actor {
    struct go *go;
    const struct game *game;
    const struct unit *unit; /* with its figures */
    struct activation act;
    struct task task;
    const struct standing_orders *orders;
    bool placed;
    int foes;
    struct foe foe[MOST_FOES]; /* the nearest that it knows of, in order, and its mark */
    int onrush;                /* the figures who might charge it, or 0 until they are counted */
    struct onset_met {
        int key, chance;
    } met[MOST_ONSETS_MET]; /* their chance, by how it meets them */
};

static inline const struct rulebook *book_of(const struct actor *actor)
{
    return actor->game->book;
}

static inline bool try_plain(struct actor *actor, enum order_kind kind)
{
    return give_plain(actor->go, kind, actor->unit->id, 0);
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

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_FOE(actor, each) \
    for (struct foe *each = (actor)->foe; each < (actor)->foe + (actor)->foes; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* actor.c */
/* The body is used for a formation. False if the unit has no figures. */
bool begin_actor(struct actor *actor, struct go *go, const struct unit *unit, struct body *body);
const struct sighting *look_at(struct actor *actor, struct foe *foe);
/* The foe that is its task's mark, or NULL. */
struct foe *marked_foe(struct actor *actor);
/* For an order: what it must be told, or NO_DISTANCE if the table measures it. */
int range_for(const struct actor *actor, const struct unit *other);
/* How an enemy stands to a unit, as measured or else by their words. */
struct aspect aspect_for(const struct actor *actor, const struct sighting *sighting,
                         const struct unit *unit, const struct unit *enemy);
/* The nearest enemy who is likely to charge it home in his next go; or NULL. */
struct foe *threat_to(struct actor *actor);

/* shooting.c */
/* What one unit's fire would cost another, in the terms of strength_of. */
int worth_of_fire(struct actor *actor, const struct unit *firer, const struct unit *target,
                  const struct sighting *sighting);
/* The most that its fire is worth from where it stands, and at whom; or 0 and NULL. */
int best_fire(struct actor *actor, struct foe **target);
bool try_fire(struct actor *actor, enum order_kind kind, struct foe *only);

static inline bool fire(struct actor *actor)
{
    return is_time_to_fire(actor) && try_fire(actor, ORDER_FIRE, NULL);
}

/* steering.c */
/* One action toward a place. */
struct stride {
    enum { NO_STRIDE, MOVES, WHEELS, OPENS } kind;
    int bearing;
    struct point aim; /* for the order */
    struct box end;   /* where it should then be */
};

/* It goes at most so far, and keeps that gap from its foes. */
struct stride stride_to(struct actor *actor, struct point goal, int most, int keeps_off);
bool take_stride(struct actor *actor, const struct stride *stride);
bool try_march(struct actor *actor, struct point goal, int short_by);
/* With no table. */
bool try_heading(struct actor *actor, enum heading heading);
bool try_retire(struct actor *actor, const struct unit *from);
bool try_facing(struct actor *actor, const struct unit *enemy);
bool try_formation(struct actor *actor, enum formation formation);

/* A reason that steering has given for a change of formation stands. */
#define strode(actor, ...)                                                             \
    (((actor)->go->order.kind == ORDER_REORGANISE && !(actor)->go->order.goal.kind) || \
     so_as((actor)->go, __VA_ARGS__))
#define march(actor, point, short_by, ...) \
    (is_time_to_move(actor) && try_march(actor, point, short_by) && strode(actor, __VA_ARGS__))

/* charging.c */
/* Charges, or declares that it will, if there is a charge that is worth making. */
bool try_best_charge(struct actor *actor, const struct foe *only);
/* Whatever the odds, with any partners who would better them. */
bool try_charge(struct actor *actor, struct foe *foe);
/* Of the charge that it would make now, in the terms of strength_of; or 0. */
int worth_of_charging(struct actor *actor);

/* assault.c */
bool assault(struct actor *actor);
bool go_berserk(struct actor *actor);

/* position.c: the best use of an action that is not for fire, if any is better than none. With
 * `before_fire`, only if that makes for a better shot. */
bool improve_position(struct actor *actor, bool before_fire);

/* firing_line.c */
bool fight_by_fire(struct actor *actor);
bool serve_guns(struct actor *actor);

/* closing_ranks.c */
bool close_ranks(struct actor *actor);

/* errands.c */
/* Whether it must spend all its time on getting to its post. */
bool is_pressed(const struct actor *actor);
bool make_for_post(struct actor *actor);
bool make_off(struct actor *actor);
bool escort(struct actor *actor);
bool withdraw(struct actor *actor);
/* From a threat, or with NULL if it stands where the square is going. */
bool run_into_square(struct actor *actor, const struct foe *threat);
bool take_baggage(struct actor *actor);
bool tidy_up(struct actor *actor);

/* commanding.c */
bool command(struct actor *actor);
bool rally_friend(struct actor *actor);
/* A formation with its commander in it, if it is at that level or worse. */
bool rally_itself(struct actor *actor, enum confidence from);

#endif
