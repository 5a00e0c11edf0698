/*
 * A battle is its present state and a list of changes. The state is a set of slots, each pointing
 * at a value that is never altered; a change holds the pointers before and after, so undo and redo
 * only move a cursor and swap pointers, and cannot fail.
 */
#ifndef HISTORY_BATTLE_H
#define HISTORY_BATTLE_H

#include "rules/unit.h"

#define MAX_UNITS 1000

enum phase {
    ALTERNATING, /* the turn has no phases */
    PHASE_INITIATIVE,
    PHASE_DECLARE,
    PHASE_OFFENSIVE_FIRE,
    PHASE_OFFENSIVE_MOVE,
    PHASE_DEFENSIVE_FIRE,
    PHASE_DEFENSIVE_MOVE,
    PHASE_HELD_FIRE,
    PHASE_MELEE,
    PHASE_RALLY,
    PHASES_OVER
};

struct turn {
    int number; /* 0 until the players type `turn` */
    int phase;
    int active;           /* the unit that was activated last */
    int resume;           /* a commander who has an action left after a transfer */
    int passed_on;        /* the active unit's side has handed over to the next */
    char side[NAME_SIZE]; /* whose go it is; empty until someone starts */
    char chooser[NAME_SIZE];
    char initiative[NAME_SIZE];
    int streak;        /* turns running that its holder has had it, this one included */
    int broken_streak; /* the other side's, which ended with this turn */
    int owed;          /* further turns that it keeps for an enemy commander's loss */
    int automatic;     /* it was not won on the dice */
};

enum slot_kind { SLOT_RULES, SLOT_WEAPON, SLOT_TEMPLATE, SLOT_TURN, SLOT_UNIT };

/* An edit owns its `after`. NULL is an empty slot, or the value that the battle began with. */
struct edit {
    enum slot_kind kind;
    int index;
    void *before, *after;
};

/* What one side of a fight lost, against what it might have expected to. */
struct toll {
    int unit, actual;
    double expected;
};

struct change {
    char *text, *summary, *dice;
    struct edit *edit;
    int edits, capacity;
    bool rolled, checkpoint;
    uint64_t generator[2]; /* before and after, if it rolled */
    int actor, target;     /* of a fight, or 0 */
    int range;             /* between them afterwards, or NO_DISTANCE */
    bool actor_fired, target_fired;
    int tolls;
    struct toll toll[2];
};

struct battle {
    struct rulebook base, book;
    struct turn turn;
    struct generator generator;
    const struct unit *unit[MAX_UNITS + 1]; /* by id, from 1 */
    int last_id;
    void *rules_slot, *turn_slot, *weapon_slot[MAX_WEAPONS];
    struct change *change;
    int changes, cursor, capacity;
    struct change draft; /* the command in hand, whose edits already show */
    bool draft_failed;
};

struct battle *battle_new(void);
void battle_free(struct battle *battle);

/* Each adds to the draft. Running out of memory is sticky until battle_ready. */
void put_unit(struct battle *battle, const struct unit *unit);
void drop_unit(struct battle *battle, int id);
void put_turn(struct battle *battle, const struct turn *turn);
void put_rules(struct battle *battle, const int rule[RULE_COUNT]);
void put_weapon(struct battle *battle, int index, const struct weapon *weapon);
void put_template(struct battle *battle, const struct template *template);

/* Copies one of the draft's strings in. */
void draft_text(struct battle *battle, char **field, const char *text);

/* After this, battle_commit cannot fail. */
bool battle_ready(struct battle *battle, assegai_error *error);
void battle_commit(struct battle *battle);
void battle_abandon(struct battle *battle);

/* Undoes or redoes until so many changes stand. */
void battle_seek(struct battle *battle, int cursor);

/* NULL for an id that names no unit. */
const struct unit *unit_by_id(const struct battle *battle, int id);

/* In order of id: the first after this one, or the first of all after NULL. */
const struct unit *next_unit(const struct battle *battle, const struct unit *after);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_UNIT(battle, each) \
    for (const struct unit *each = next_unit(battle, NULL); each; each = next_unit(battle, each))

/* NOLINTEND(bugprone-macro-parentheses) */

/* The state of a unit that a change left, or NULL if it did not touch it. */
const struct unit *unit_after(const struct change *change, int id);

/* The range at which two units last fought, if neither has moved since; or NO_DISTANCE. */
int remembered_range(const struct battle *battle, int a, int b);

bool has_fired_at(const struct battle *battle, int firer, int target);

#endif
