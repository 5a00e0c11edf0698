/* What the parts of the opponent share. Each `try_` gives one order, or is false if it gave none.
 */
#ifndef OPPONENT_GO_H
#define OPPONENT_GO_H

#include "game/turn.h"
#include "game/victory.h"
#include "opponent/opponent.h"
#include "opponent/route_grid.h"

typedef const struct unit *scheme_fn(struct go *go, const struct unit *unit, bool any_unit);

struct mind {
    scheme_fn *scheme; /* cunning plays whole goes itself, so a go reaches it only through this */
    struct route_grid grid;
    struct game known, trial; /* for cunning: what its side knows, and a playout of that */
};

#define MOST_FOES 6

struct foe {
    const struct unit *unit;
    int range;
    bool looked;
    struct sighting sighting; /* once it has been looked at */
};

/* A unit that is deciding what to do. */
struct actor {
    struct go *go;
    const struct game *game;
    const struct unit *unit; /* with its figures */
    struct activation act;
    enum doctrine doctrine;
    const struct standing_orders *orders;
    int mark;
    bool placed;
    int foes;
    struct foe
        foe[MOST_FOES]; /* the nearest that it knows of, in order; but its mark comes first */
};

/* go.c */
const struct standing_orders *orders_for(const struct go *go, int side);

/* The go's one order is filled in afresh. A unit of 0 is none. */
struct order *order_to(struct go *go, enum order_kind kind, int unit, int target);
/* Applies it, or only checks it. */
bool give(struct go *go);

static inline bool give_plain(struct go *go, enum order_kind kind, int unit, int target)
{
    order_to(go, kind, unit, target);
    return give(go);
}

/* True, so that `give(go) && because(...)` reads as it means. It costs nothing with no reasons. */
#define say_why(go, aims, ...)                                       \
    (!(go)->why || ((go)->why->is_aim = (aims), (go)->why->unit = 0, \
                    (go)->why->text = phrase(__VA_ARGS__), true))
#define because(go, ...) say_why(go, false, __VA_ARGS__)
#define so_as(go, ...) say_why(go, true, __VA_ARGS__)
/* The name of a unit in a reason, which is then told only to those who may know of that unit. */
#define MENTION(go, other) ((go)->why->unit = (other)->id, NAME(other))

/* foes.c */
void find_foes(struct actor *actor);
const struct sighting *look_at(struct actor *actor, struct foe *foe);
/* For an order: what it must be told, or NO_DISTANCE if the table measures it. */
int range_for(const struct actor *actor, const struct unit *other);
int figures_in(const struct game *game, const struct unit *unit);
/* The level at which it stands, with the frenzied as confident. */
static inline int heart_of(const struct game *game, const struct unit *unit)
{
    return calm_level(level_in(game, unit));
}
/* The nearest enemy who is likely to charge it home in his next go; or NULL. */
struct foe *threat_to(struct actor *actor);

/* doctrine.c */
/* That of the rank and file. Outside a joined formation, the middle figure is taken for them. */
static inline const struct weapon *arms_of(const struct rulebook *book, const struct unit *unit)
{
    return &book->weapon[has(unit, T_GROUP) || !unit->count ? usual_weapon(unit)
                                                            : unit->figure[unit->count / 2].weapon];
}

static inline bool has_plan(const struct game *game, const struct unit *unit)
{
    return unit->planned && unit->planned == game->turn.number;
}

/* The enemy that its plan is to go for, or 0. */
static inline int mark_of(const struct game *game, const struct unit *unit)
{
    return has_plan(game, unit) ? unit->mark : 0;
}

bool closes_to_fight(const struct rulebook *book, const struct unit *unit);
int charge_reach(const struct rulebook *book, const struct unit *unit);
bool is_commander(const struct unit *unit);
/* Whether its side would win if time ran out now. */
bool is_ahead(const struct game *game, int side);
/* The objective that it should make for or stay by; or NULL. */
const struct objective *objective_for(const struct actor *actor);

/* shooting.c */
/* How far its fire is worth giving, or 0 if it has none. */
int reach_of_fire(const struct rulebook *book, const struct unit *unit);
/* The best to fire at from where it stands, in whichever arc; or NULL. */
struct foe *best_target(struct actor *actor, int within);
bool try_fire(struct actor *actor, enum order_kind kind, struct foe *only);

/* assault.c */
struct foe *best_quarry(struct actor *actor);
bool try_charge(struct actor *actor, struct foe *foe);

/* steering.c. A goal is a unit's place if `toward` is given. */
bool try_march(struct actor *actor, struct point goal, const struct unit *toward, int short_by);
bool try_retire(struct actor *actor, const struct unit *from);
bool try_facing(struct actor *actor, const struct unit *enemy);
bool try_formation(struct actor *actor, enum formation formation);
/* Cover within so far from which it could still fire at an enemy. Returns its terrain, or NULL. */
const struct terrain *find_cover(const struct actor *actor, const struct unit *enemy, int within,
                                 struct point *at);

/* drill.c */
bool drill(struct go *go, const struct unit *unit);
/* The orders that cost nothing, or that cannot wait for the side's go. */
bool interject(struct go *go, const struct unit *unit);
bool try_reaction(struct go *go, const struct unit *mover);

#endif
