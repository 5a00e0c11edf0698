/* The ruling `one-charge`: units that charge together are one body, led by the largest. */
#ifndef RULES_WAVE_H
#define RULES_WAVE_H

#include "rules/aspect.h"
#include "rules/body.h"

struct wave {
    struct unit *part[MAX_PARTS]; /* the first leads */
    struct aspect aspect[MAX_PARTS];
    bool handful[MAX_PARTS]; /* beside the largest, so that it adds nothing but its men */
    int parts;
    struct unit_room room;
};

/* The parts are the same kind of troops, and meet the defender in the same way. */
bool is_uniform(const struct wave *wave);

/* How the defender stands to them all. */
struct aspect aspect_of_wave(const struct wave *wave);

/* One stage: that they go as one, and who of them is a handful. */
void say_wave(struct play *play, const struct wave *wave);

/* The first part with the figures of them all. In a uniform wave, the other parts' officers stand
 * behind all their men, as one unit's leader does. */
struct unit *gather_wave(struct wave *wave);

/* Gives the parts back their figures, and replaces any fallen leader but the first. */
void scatter_wave(struct play *play, struct wave *wave);

#endif
