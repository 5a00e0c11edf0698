#include "rulebook/terrains.h"

#define GOING(formed, loose)                \
    {                                       \
        formed, loose, loose, formed, loose \
    }

const struct terrain terrains[TERRAIN_COUNT] = {
    {"open-ground", GOING(1, 1)},
    {"road", GOING(1, 1)},
    {"scrub", GOING(1, 1)},
    {"gentle-slope", GOING(1, 1)},
    {"steep-slope", GOING(3, 1)},
    {"cultivated", GOING(2, 2)},
    {"rough", GOING(3, 2)},
    {"ford", GOING(3, 3)},
    {"woods", GOING(IMPASSABLE, 2)},
    {"swamp", GOING(IMPASSABLE, 2)},
    {"boulders", GOING(IMPASSABLE, 2)},
    {"water", GOING(IMPASSABLE, IMPASSABLE)},
    [TERRAIN_RIVERBED] = {"riverbed", GOING(3, 3)},
    [TERRAIN_RAVINE] = {"ravine", {[LOOSE_FOOT] = 3}},
};
