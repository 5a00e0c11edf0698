/* Where there is room for a unit on the table, and what stands in its way. */
#ifndef GAME_ROOM_H
#define GAME_ROOM_H

#include "game/sighting.h"
#include "table/route.h"

#define KEEPS_OFF (1 * INCH) /* from an enemy, unless it charges */
#define NO_ROOM (-1)

struct hindrance {
    enum { UNHINDERED, BY_UNIT, BY_WRECK, BY_GROUND, BY_WALL, BY_BANK, BY_EDGE } kind;
    const struct unit *unit; /* or the one whose wreck it is */
    const struct terrain *terrain;
};

/* A unit that is looking for room. Those in the air and those on the ground never meet. */
struct seeker {
    const struct game *game;
    const struct unit *unit; /* with its figures, so a formation must have been mustered */
    struct box box;          /* its footprint, as it is to face */
    enum mover mover;
    int overhang;      /* that is allowed over the table's edges */
    unsigned ways_out; /* the edges over which any is */
    int quarry;        /* an enemy that it may touch, or 0 */
    bool gives_way;    /* it is falling back, and passes through any friend */
    bool keeps_off; /* it has no room within KEEPS_OFF of an enemy, unless it was as near before */
    bool alone;     /* no unit counts */
    bool unaware;   /* no hidden enemy counts */
    bool openly;    /* nor does a hidden friend */
    const struct box *wheels_from; /* if it may not swing through a wall; otherwise NULL */
    const int *spared;             /* units that will not be there, */
    int spares;                    /* and how many */
};

/* As it stands, and no further off the table than it is. */
struct seeker seeker_for(const struct game *game, const struct unit *unit);

struct hindrance hindrance_at(const struct seeker *seeker, struct point centre);

/* A hidden enemy on whom an unaware seeker would stand, if it were there; or NULL. */
const struct unit *hidden_at(const struct seeker *seeker, struct point centre);

/* "Ansar", "the woods", "the table's edge". It does not name a hidden enemy. */
struct phrase hindrance_text(const struct seeker *seeker, const struct hindrance *hindrance);

/* Whether a refusal would be neither read nor overruled, so that wording it is wasted work. */
static inline bool is_quiet(const struct play *play)
{
    return !play->error && !play->forced;
}

/* False, with the refusal, unless it has room where it is. `to` ends "has no room ...". */
bool has_room(struct play *play, const struct seeker *seeker, const char *to);

/* Each takes a ray from the seeker's centre. */

/* How far it can go, for units and the table's edge. `stop` is changed if that is not all the way.
 */
int open_run(const struct seeker *seeker, const struct ray *ray, struct hindrance *stop);
/* The first hidden enemy that an unaware seeker would meet in going so far, or in standing there;
 * or NULL. The distance is cut to where it would be stopped. */
const struct unit *hidden_in_way(const struct seeker *seeker, const struct ray *ray, int *distance);
/* The last place at which it has room, up to so far along; or NO_ROOM. */
int last_room(const struct seeker *seeker, const struct ray *ray, int distance,
              struct hindrance *stop);
/* The first, from so far along to the ray's end; or NO_ROOM. */
int first_room(const struct seeker *seeker, const struct ray *ray, int distance);

/* How far it can be shifted, which is over no closed ground, wall, bank or enemy. */
int shifting_run(const struct seeker *seeker, const struct ray *ray);
/* How far it can go, for the ground alone. The path is filled in, unless it is in the air. */
int ground_run(const struct seeker *seeker, const struct ray *ray, struct path *path);

/* Straight away from an enemy; or, with none, straight back. */
struct ray ray_away(const struct box *place, const struct unit *enemy);

/* Gives a working copy its place. False if its centre is off the table, and it is lost. */
bool put_on_table(const struct table *table, struct unit *unit, struct box place);

/* "36,14.5" */
struct phrase point_text(struct point point);

#endif
