/* Measuring from one unit to another on a table. */
#ifndef GAME_SIGHTING_H
#define GAME_SIGHTING_H

#include "game/forces.h"
#include "game/survey.h"
#include "rules/aspect.h"
#include "table/footprint.h"
#include "table/table.h"

#define ALWAYS_SEEN (2 * INCH) /* across a gap no wider */

/* It has been given a place, though it may be a reserve, or be gone. */
static inline bool is_placed(const struct game *game, const struct unit *unit)
{
    return game->table && unit->place.half_width;
}

static inline bool are_placed(const struct game *game, const struct unit *a, const struct unit *b)
{
    return is_placed(game, a) && b->place.half_width;
}

/* It takes up ground now. A formation does so for its parts. */
static inline bool stands_on_table(const struct game *game, const struct unit *unit)
{
    return is_placed(game, unit) && !unit->joined && is_alive(game, unit);
}

static inline bool are_enemies(const struct unit *a, const struct unit *b)
{
    return a->id != b->id && !same_side(a, b);
}

static inline int range_between(const struct unit *a, const struct unit *b)
{
    return distance_between(a->place.centre, b->place.centre);
}

static inline int gap_between(const struct unit *a, const struct unit *b)
{
    return max_int(0, clearance_between(&a->place, &b->place));
}

/* How far fire or a voice has to carry. */
static inline int carry_between(const struct game *game, const struct unit *a, const struct unit *b)
{
    return game->book->rule[R_NEAREST_EDGES] ? gap_between(a, b) : range_between(a, b);
}

/* A search for the units that may be within so wide a gap of one that is placed. */
static inline struct nearby nearby_to(const struct game *game, const struct unit *unit, int gap)
{
    const struct point centre = unit->place.centre;
    return nearby_in(game, bounds_between(centre, centre, gap + reach_of(&unit->place) + SLACK));
}

/* False if the gap between them is surely wider. It is far quicker than measuring. */
static inline bool may_be_within(const struct unit *a, const struct unit *b, int gap)
{
    const int64_t x = a->place.centre.x - b->place.centre.x,
                  y = a->place.centre.y - b->place.centre.y,
                  most = (int64_t)gap + reach_of(&a->place) + reach_of(&b->place) + SLACK;
    return x * x + y * y <= most * most;
}

struct sighting {
    int range, gap;
    bool sight;
    enum struck arc, aspect;     /* where the second lies for the first, and the other way about */
    bool high[2];                /* each is on a hill */
    const struct terrain *blind; /* without sight, this is in the way, */
    const struct unit *screen;   /* or else this */
    const struct terrain *shelter; /* that covers the second from the first, or NULL */
};

/* Both are placed. They may be working copies. */
struct sighting sighting_of(const struct game *game, const struct unit *a, const struct unit *b);
/* Its `sight` alone, which is quicker to find. */
bool has_sight(const struct game *game, const struct unit *a, const struct unit *b);

/* How the second stands to the first: as measured, unless a player has said otherwise. */
struct aspect aspect_seen(const struct sighting *sighting, const struct unit *a,
                          const struct unit *b);

/* "from the wall", for an aspect that has cover. */
struct phrase cover_reason(const struct sighting *sighting, struct aspect aspect,
                           const struct unit *b);

/* "the woods" or "Ansar", for a sighting that has no sight. */
struct phrase blind_text(const struct sighting *sighting);

/* By range, among those whom it knows of and that are further than `beyond` in that order, which
 * may be NULL. To troops who cannot fly, those in the air come last. NULL if there is none. */
const struct unit *nearest_enemy(const struct game *game, const struct unit *unit,
                                 const struct unit *beyond);

/* An enemy whom wary troops must stand against, being within a charge of their flank or rear. */
const struct unit *outflanker_of(const struct game *game, const struct unit *unit);

#endif
