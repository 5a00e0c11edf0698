/* Several units that stand or fight as one. The rules see a whole with all their figures. */
#ifndef RULES_BODY_H
#define RULES_BODY_H

#include "rules/formation.h"
#include "rules/unit.h"

#define MAX_PARTS 12
ASSERT_BITS(unsigned, MAX_PARTS); /* a charge keeps sets of its units */

/* A unit that takes part in an action. It has no parts unless it is a joined formation. */
struct body {
    struct unit unit;
    struct unit *part[MAX_PARTS];
    int parts;
    bool as_one;            /* under fire the whole tests, and not just one part */
    struct shape stands_in; /* the shape of the whole, if this is one part by itself */

    /* What those point to. */
    struct gun gun[MAX_GUNS];
    struct figure figure[MAX_SLOTS];
    struct unit part_room[MAX_PARTS];
    unsigned char part_arms[MAX_GUNS * sizeof(struct gun) + MAX_FIGURES * sizeof(struct figure)];
    int part_arms_size;
};

static inline void body_init(struct body *body, const struct unit *unit)
{
    body->unit.gun = body->gun;
    body->unit.figure = body->figure;
    unit_assign(&body->unit, unit);
    body->parts = body->part_arms_size = 0;
    body->as_one = true;
}

/* The parts must fit in one unit. */
void body_add_part(struct body *body, const struct unit *part);

/* The one with most fit figures, and of those the lowest quality. */
const struct unit *largest_part(struct unit *const *part, int parts);

/* Whether so many figures and guns fit in one unit. */
bool parts_fit(struct unit *const *part, int parts, assegai_error *error);

/* Gives the whole its parts' figures, guns, quality and morale. The best-led part moves to the
 * front of the list, since its leader leads the whole. */
/* With `by_numbers`, a part that is a handful beside the largest does not lead it. */
void gather(struct unit *whole, struct unit **part, int parts, bool by_numbers);

/* Only the guns, leaving out any that a part has left behind. */
void gather_guns(struct unit *whole, struct unit *const *part, int parts);

/* Gives the parts back their figures and guns, and replaces their fallen leaders. `replaced` says
 * that the whole has already replaced its own. */
void scatter(struct play *play, const struct unit *whole, struct unit *const *part, int parts,
             bool replaced);

/* After the whole has tested, its parts share the level that it came to. A rise lowers none. */
void share_confidence(const struct unit *whole, int before, struct unit *const *part, int parts);

/* The lowest confidence among the parts that have anyone left. */
int lowest_confidence(struct unit *const *part, int parts);

#endif
