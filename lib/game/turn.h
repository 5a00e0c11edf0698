/* How the turn stands: who has gone, whose go it is, and what is due from whom. */
#ifndef GAME_TURN_H
#define GAME_TURN_H

#include "game/forces.h"

#define ACTIONS 2

/* What has fired: each may do so once in an activation. A half has the number of its platoon. */
enum fired {
    SHOT_FIRST_HALF = BIT(0),
    SHOT_SECOND_HALF = BIT(1),
    SHOT_SMALL_ARMS = SHOT_FIRST_HALF | SHOT_SECOND_HALF,
    SHOT_GUNS = BIT(2),
    SHOT_FRONT_FACE = BIT(3), /* and the next three */
    SHOT_FACES = 15 << 3,
    SHOT_ANY = SHOT_SMALL_ARMS | SHOT_GUNS | SHOT_FACES
};

/* What a unit has had in this turn, whatever its activations. */
enum once {
    HAD_TRANSFER = BIT(0),
    HAD_MELEE = BIT(1),
    HAD_SELF_RALLY = BIT(2),
    HAD_WITHDRAWAL = BIT(3),
    HAD_PURSUIT = BIT(4), /* since its last melee */
    HAD_STAND = BIT(5),
    HAD_SIGHT_OF_RETREAT = BIT(6),  /* an enemy's, on a table */
    HAD_FOLLOWED = BIT(7),          /* its one try at that, under pursue-once */
    HAD_COLOURS_ADVANCING = BIT(8), /* in its sight, on a table */
    HAD_COLOURS_RETIRING = BIT(9)
};

/* What a unit must do, or may only do. */
enum duty {
    NO_DUTY,
    DUTY_PANIC_TEST,
    DUTY_COLOURS_TEST,
    DUTY_FLANK_TEST,
    DUTY_PANICKED,
    DUTY_PURSUE,
    DUTY_CHARGE,
    DUTY_RETREAT,
    DUTY_MAY_PURSUE,
    DUTY_RECOVER,
    DUTY_BROKEN,
    DUTY_COMES_DOWN,
    DUTY_MOVE_OR_RECOVER
};
ASSERT_FROM_ZERO(NO_DUTY, DUTY_PANIC_TEST, DUTY_COLOURS_TEST, DUTY_FLANK_TEST, DUTY_PANICKED);
ASSERT_IN_ORDER(DUTY_PANICKED, DUTY_PURSUE, DUTY_CHARGE, DUTY_RETREAT, DUTY_MAY_PURSUE);

extern const char *const phase_names[];

/* Its activation, if that belongs to this turn; otherwise a fresh one. */
static inline struct activation activation_of(const struct game *game, const struct unit *unit)
{
    return unit->act.turn == game->turn.number ? unit->act
                                               : (struct activation){.turn = game->turn.number};
}

/* Whether a machine has a gun that has not fired, and an action in which to fire it. */
static inline bool has_fire_left(const struct unit *machine, struct activation act)
{
    return act.fired != SHOT_ANY && act.faces_fired < ACTIONS &&
           (BIT(machine->gun_count) - 1) & ~(unsigned)act.guns_fired;
}

/* The unit on whose activation it acts, which is itself unless under detachments-act. */
const struct unit *head_of(const struct game *game, const struct unit *unit);
/* The activations that a side has left, or with NO_SIDE that all have. */
int count_waiting(const struct game *game, int side);
/* The first of those who share an activation that has yet to use it, or NULL. */
SELDOM const struct unit *first_waiting(const struct game *game, const struct unit *unit);
/* The next side with a unit to go, starting so many after this one; NO_SIDE if all have gone. */
int side_to_go(const struct game *game, int side, int after);
/* Whose go or phase it is: NO_SIDE if it is nobody's, or both sides'. */
int side_due(const struct game *game);
/* Whether it has something to do in this turn, or in this phase. */
bool is_due(const struct game *game, const struct unit *unit);
/* A player's unit that has declared a charge without the initiative, or NULL. */
const struct unit *defensive_declarer(const struct game *game);
/* Whether nothing is left but to begin the next turn. */
bool turn_is_over(const struct game *game);

/* The enemy on its flank or rear against whom a wary unit must stand before it acts; or NULL. */
const struct unit *flank_test_due(const struct game *game, const struct unit *unit);

SELDOM enum duty duty_of(const struct game *game, const struct unit *unit);
/* Whether it is one that the unit cannot put off. */
static inline bool is_binding(enum duty duty)
{
    return duty && duty < DUTY_MAY_PURSUE;
}

/* Whether it is frenzied, is able to move, and has yet to do so in this turn. */
bool frenzy_drives(const struct rulebook *book, const struct game *game, const struct unit *unit);

/* Whether that keeps the phase of offensive movement from ending. */
bool must_still_move(const struct game *game, const struct unit *unit);
#define MUST_STILL_MOVE \
    "[frenzy-must-move] %s{unit} is frenzied, and must charge or `move` by the end of phase 4."

static inline bool is_coming_down(const struct unit *unit)
{
    return has(unit, T_DISABLED) && has(unit, T_AIRBORNE);
}

/* Whether it has yet to go in this turn. */
static inline bool is_waiting(const struct game *game, const struct unit *unit)
{
    return unit->side && !unit->joined && !game->turn.over &&
           !(unit->act.finished && unit->act.turn == game->turn.number) && is_alive(game, unit) &&
           !is_coming_down(unit) && (!unit->idle || is_binding(duty_of(game, unit)));
}

/* The unit that is in the middle of its activation, or NULL. */
static inline const struct unit *acting_unit(const struct game *game)
{
    const struct unit *unit = unit_by_id(game, game->turn.active);
    if (!unit || is_waiting(game, unit))
        return unit;
    return game->book->rule[R_DETACHMENTS_ACT] ? first_waiting(game, unit) : NULL;
}

/* Whether the side without the initiative moves and charges with no grant from a leader. */
static inline bool all_make_half_moves(const struct rulebook *book, const struct turn *turn)
{
    return book->rule[R_LOSER_HALF_MOVES] && !turn->automatic;
}

/* After any change: hands the go to the next side if an activation has ended. */
void settle_turn(struct game *game);

#endif
