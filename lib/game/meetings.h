/* What units remember of their fights: the range, who has fired, and which face of a square. */
#ifndef GAME_MEETINGS_H
#define GAME_MEETINGS_H

#include "game/game.h"

struct meeting {
    int actor, target; /* 0 for a unit that was only described */
    int range;         /* between them afterwards, or NO_DISTANCE */
    int face;          /* of the actor's square, from 1; or 0 */
    bool actor_fired, target_fired;
};

/* After both units have been put in the game. */
void remember(struct game *game, const struct meeting *meeting);
/* The range at which two units last fought, if neither has moved since; or NO_DISTANCE. */
int remembered_range(const struct game *game, const struct unit *a, const struct unit *b);
/* Fire at or by one part of a formation counts for the whole of it. */
bool has_fired_at(const struct game *game, const struct unit *firer, const struct unit *target);
/* The face of its square that bears on the target, or else last fired at it, from 1; or 0. */
int face_toward(const struct game *game, const struct unit *firer, const struct unit *target);

#endif
