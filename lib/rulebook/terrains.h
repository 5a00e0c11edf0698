/* The kinds of ground, and what an inch of each costs. */
#ifndef RULEBOOK_TERRAINS_H
#define RULEBOOK_TERRAINS_H

#define IMPASSABLE 0

enum mover { FORMED_FOOT, LOOSE_FOOT, LOOSE_HORSE, FORMED_HORSE, GUNS, MOVER_COUNT };

enum { TERRAIN_RIVERBED = 12, TERRAIN_RAVINE, TERRAIN_COUNT };

struct terrain {
    const char *name;
    int cost[MOVER_COUNT]; /* of an inch */
};

extern const struct terrain terrains[TERRAIN_COUNT];

#endif
