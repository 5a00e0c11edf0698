/* The ground that a unit's centre passes over on a straight move. */
#ifndef TABLE_ROUTE_H
#define TABLE_ROUTE_H

#include "table/table.h"

struct route {
    struct path path;
    int length;                   /* that is open to it, which may be less than the ray's */
    const struct terrain *closed; /* that ends it there, or NULL */
    int cost;                     /* of that length */
    int first_wall;               /* how far on it is, or NO_DISTANCE */
    int banks;                    /* of riverbeds and ravines that it meets: at most two are kept */
    struct bank {
        int at, going; /* how far on, and what lies beyond it */
    } bank[2];
};

/* Whether the mover may have its centre on that going. */
static inline bool is_open_to(const struct table *table, int going, enum mover mover)
{
    return going == BARE_GROUND || terrain_at(table->book, going)->cost[mover] != IMPASSABLE;
}

static inline enum ground ground_in(const struct table *table, int going)
{
    return going == BARE_GROUND ? LEVEL_GROUND : terrain_at(table->book, going)->banks;
}

/* One who starts on closed ground may leave it. */
void route_along(const struct table *table, const struct ray *ray, enum mover mover,
                 struct route *route);
/* The same, but formed troops take open order at ground that is closed to them. */
void route_of_charge(const struct table *table, const struct ray *ray, enum mover mover,
                     struct route *route);

/* How far an allowance goes along a ray, whose path has been surveyed. */
int distance_paid(const struct table *table, const struct ray *ray, enum mover mover,
                  const struct path *path, int allowance);

#endif
