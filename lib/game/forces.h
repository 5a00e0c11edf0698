/* The units of a battle: their names and sides, and the formations that they join. */
#ifndef GAME_FORCES_H
#define GAME_FORCES_H

#include "history/battle.h"
#include "rules/body.h"

#define MAX_SIDES 8

/* By its whole name, in any letter case and with or without accents; or NULL. */
const struct unit *unit_named(const struct battle *battle, const char *name);

/* Gives a new unit its id and puts it in the draft. */
bool enlist(struct battle *battle, struct unit *unit, assegai_error *error);

/* The formation that it is part of, or itself. */
const struct unit *whole_of(const struct battle *battle, const struct unit *unit);

/* Whether it has anyone left, in itself or in its parts. */
bool is_alive(const struct battle *battle, const struct unit *unit);

bool same_side(const struct unit *a, const struct unit *b);

struct sides {
    int count;
    const char *name[MAX_SIDES];
};

/* In the order of their first units. */
struct sides sides_of(const struct battle *battle);
int side_index(const struct sides *sides, const char *name);

/* A working copy of a unit, with copies of its parts if it has any. Free it with body_free. */
bool muster(const struct battle *battle, const struct unit *unit, struct body *body,
            assegai_error *error);
void body_free(struct body *body);

/* Whether it could stand as it is described, with the horses that any of its parts may have. */
bool body_possible(const struct rulebook *book, const struct body *body, assegai_error *error);

/* Puts a whole in the draft. Its parts, if it is a formation, take its place and condition. */
void put_whole(struct battle *battle, const struct unit *whole);

/* The traits that belong to a whole formation rather than to its parts. */
#define SHARED_TRAITS                                                                      \
    (TRAIT(T_IN_POSITION) | TRAIT(T_PRONE) | TRAIT(T_ENFILADED) | TRAIT(T_HIGHER_GROUND) | \
     TRAIT(T_HIDDEN) | TRAIT(T_PANICKED) | TRAIT(T_PANIC_DUE))

#endif
