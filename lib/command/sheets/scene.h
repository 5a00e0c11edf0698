/* A scene of a report's story: who did what to whom, and what came of it. */
#ifndef COMMAND_SHEETS_SCENE_H
#define COMMAND_SHEETS_SCENE_H

#include "base/text.h"
#include "game/game.h"

#define MOST_ACTORS 3 /* that are named */
#define MOST_FATES 8

enum deed {
    NO_DEED, /* there are only fates to tell */
    DEED_MOVED,
    DEED_ADVANCED,
    DEED_RETIRED,
    DEED_ARRIVED,
    DEED_APPEARED,
    DEED_SQUARED,
    DEED_ESCAPED,
    DEED_SEIZED, /* baggage */
    DEED_TOOK,   /* a side, an objective */
    DEED_FIRED,
    DEED_BALKED,
    DEED_ATTACKED, /* in a battle whose file does not say how that came out */
    DEED_SHORT,
    DEED_REPULSED,
    DEED_SCATTERED,
    DEED_FOUGHT,
    DEED_WON,
    DEED_LOST,
    DEED_OVERRAN,
    DEED_COUNT
};

/* Moves come first, and then the other deeds that several units may share in a turn. */
ASSERT_FROM_ZERO(NO_DEED, DEED_MOVED, DEED_ADVANCED, DEED_RETIRED, DEED_ARRIVED);
ASSERT_IN_ORDER(DEED_FIRED, DEED_BALKED);

/* What befell one unit or formation. */
struct fate {
    const char *name;
    int fell, taken;   /* figures */
    int before, after; /* its confidence, or DESTROYED */
    bool damaged, disabled, left_guns, left_table;
};

struct scene {
    int turn;
    enum deed deed;
    int side; /* of its actors */
    bool acts[MAX_UNITS + 1];
    int actors;
    const char *actor[MOST_ACTORS];
    const char *target, *place; /* either may be NULL */
    int fates;
    struct fate fate[MOST_FATES];
    int commanders; /* who fell in it */
    struct fallen {
        const char *name;
        int side, state;
    } commander[MOST_FATES];
    bool is_told;
    double weight; /* in hundredths of a side */
};

/* Adds its sentences to a paragraph. */
void write_scene(const struct game *game, const struct scene *scene, struct buffer *out);

#endif
