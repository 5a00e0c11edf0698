/* The table and its terrain: what lies at a point, and what lies between two. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "rules/terrain.h"
#include "table/locator.h"
#include "table/piece.h"

#define SHORTEST_EDGE (12 * INCH)
#define LONGEST_EDGE (600 * INCH) /* so that no range is over MAX_DISTANCE */
#define MAX_PIECES 1000

struct table {
    const struct rulebook *book;
    struct point size;
    int pieces;                            /* places in use, in the order of laying */
    const struct piece *piece[MAX_PIECES]; /* NULL where one was taken off */
    struct bounds bounds[MAX_PIECES];
    struct locator locator;
};

_Static_assert(MAX_PIECES <= LOCATOR_ROOM, "a locator must have room for every piece");

/* The place of the next piece whose bounds meet those of a search of the table's locator; or
 * NO_MORE.
 */
static inline int next_piece(const struct table *table, struct locator_search *search)
{
    int place;
    do
        place = locator_next(search);
    while (place != NO_MORE && !bounds_meet(&table->bounds[place], &search->bounds));
    return place;
}

/* The table only borrows it. NULL takes one off. */
void lay_piece(struct table *table, int place, const struct piece *piece);

static inline const struct terrain *terrain_of(const struct table *table, int place)
{
    return terrain_at(table->book, table->piece[place]->terrain);
}

static inline bool is_on(const struct table *table, struct point point)
{
    return bounds_meet(&(struct bounds){{0, 0}, table->size}, &(struct bounds){point, point});
}

/* How far a box sticks out over the edges, or 0. */
int overhang_of(const struct table *table, const struct box *box);

/* The box, moved as little as will bring it all onto the table. */
struct box pulled_onto(const struct table *table, struct box box);

/* What lies under a point. */
struct spot {
    int going;                     /* the terrain that gives it, or BARE_GROUND */
    const struct terrain *shelter; /* that gives the best cover, or NULL */
    bool high;
};

struct spot spot_at(const struct table *table, struct point point);
/* Its going alone, which is quicker to find. */
int going_at(const struct table *table, struct point point);

static inline int cover_in(const struct terrain *terrain)
{
    return terrain ? terrain->cover : NO_COVER;
}

/* The best wall or hedge that stands close enough to shelter it from some quarter; or NULL. */
const struct terrain *wall_beside(const struct table *table, const struct box *box);

/* A wall or hedge through which a box has been pushed further than it was before; or NULL. */
const struct terrain *wall_breached(const struct table *table, const struct box *before,
                                    const struct box *box);

/* What the terrain does to a line of sight. The arrays are for its start, and then its end. */
struct outlook {
    const struct terrain *blind;      /* that blocks it, or NULL */
    const struct terrain *shelter[2]; /* of each from the other, or NULL */
    bool high[2];
    int near; /* how many pieces that can block sight lie close to it */
};

/* The ray joins the centres of the two boxes. With `sight_only` it leaves out the shelter, and
 * stops at the first thing that blocks the line. */
struct outlook outlook_along(const struct table *table, const struct ray *ray,
                             const struct box *from, const struct box *to, bool sight_only);

#endif
