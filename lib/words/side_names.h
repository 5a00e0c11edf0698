/* Names of sides that may be meant for one another. */
#ifndef WORDS_SIDE_NAMES_H
#define WORDS_SIDE_NAMES_H

#include "game/forces.h"

enum likeness {
    UNLIKE,
    NEAR_MISS, /* britsh for british, or mahdi for mahdists */
    TWIN       /* a singular and its plural */
};

/* Of two names that are not the same. */
enum likeness likeness_of(const char *name, const char *other);

/* The first of these sides that is so like the name, or NO_SIDE. */
int side_like(const struct game *game, const struct sides *sides, const char *name,
              enum likeness likeness);

/* The side of that name, or else of its singular or plural; or NO_SIDE. */
int side_meant(const struct game *game, const char *name);

/* For a unit that a player has given a side. A twin's name becomes that of the side which the game
 * has, and a near miss is forbidden. The side that is `leaving` with it is not compared. */
bool settle_side(const struct game *game, struct play *play, int leaving, struct unit *unit);

#endif
