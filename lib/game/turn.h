/* Who may do what, and when. Nothing about turns is enforced until the players type `turn`. */
#ifndef GAME_TURN_H
#define GAME_TURN_H

#include "game/forces.h"

#define ACTIONS 2

enum deed {
    DEED_FIRE,
    DEED_MOVE,
    DEED_GO_DOWN,
    DEED_POSTURE, /* getting up, mounting, limbering */
    DEED_CHARGE,
    DEED_MELEE,
    DEED_REORGANISE,
    DEED_RECOVER,
    DEED_COMMUNICATE,
    DEED_RALLY
};

/* What has fired: each may do so once in an activation. */
enum shot {
    SHOT_FIRST_HALF = BIT(0),
    SHOT_SECOND_HALF = BIT(1),
    SHOT_SMALL_ARMS = SHOT_FIRST_HALF | SHOT_SECOND_HALF,
    SHOT_GUNS = BIT(2),
    SHOT_FRONT_FACE = BIT(3), /* and the next three */
    SHOT_FACES = 15 << 3,
    SHOT_ANY = SHOT_SMALL_ARMS | SHOT_GUNS | SHOT_FACES
};

enum grant { GRANT_MOVE = 1, GRANT_CHARGE = 2 };

struct attempt {
    enum deed deed;
    int cost;     /* in actions; 0 for more of a fire action that is already paid for */
    int shots;    /* of a fire action */
    int target;   /* of a charge, or 0 */
    bool partner; /* it charges beside the unit that was activated */
    bool half;    /* set if the turn allows only a half charge */
};

extern const char *const phase_names[];

/* Its activation, if that belongs to this turn; otherwise a fresh one. */
struct activation activation_of(const struct battle *battle, const struct unit *unit);

/* Whether it has yet to go in this turn. */
bool is_waiting(const struct battle *battle, const struct unit *unit);
int count_waiting(const struct battle *battle, const char *side);

/* The unit that is in the middle of its activation, or NULL. */
const struct unit *acting_unit(const struct battle *battle);

/* Checks the unit's condition and the turn, and spends the actions on `unit`, a working copy. */
bool spend(struct battle *battle, struct play *play, struct unit *unit, struct attempt *attempt);

/* A part must be free to join a formation, which has then used whatever that part had. */
bool bring_along(const struct battle *battle, struct play *play, const struct unit *part,
                 struct activation *whole);

/* If one unit is the active one, another takes its place: a formation for its part, or back. */
void hand_on_activation(struct battle *battle, int from, int to);

/* A waiting unit gives up its activation to fire at a mover. `charging` vouches for the mover. */
bool spend_on_reaction(struct battle *battle, struct play *play, struct unit *firer,
                       struct unit *mover, bool charging);

bool start_turn(struct battle *battle, struct play *play);
bool choose_first(struct battle *battle, struct play *play, const char *side);
bool pass_go(struct battle *battle, struct play *play);

/* `unit` is a working copy, or NULL for the one that is acting. */
bool end_activation(struct battle *battle, struct play *play, struct unit *unit);

/* The receiver, a working copy, is activated afresh, and then the commander goes on. */
void transfer_activation(struct battle *battle, const struct unit *commander,
                         struct unit *receiver);

/* After every command: hands the go to the next side if an activation has ended. */
void settle_turn(struct battle *battle);

#endif
