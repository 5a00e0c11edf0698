/* The ruling `weight-of-fire`: a unit of more than a dozen feels its losses as a share of itself.
 */
#ifndef RULES_FIRE_WEIGHT_H
#define RULES_FIRE_WEIGHT_H

#include "rules/fire.h"

static inline bool feels_by_weight(const struct rulebook *book, int figures)
{
    return book->rule[R_WEIGHT_OF_FIRE] && figures > DOZEN;
}

/* The fewest casualties that make sniping tell on a unit of so many, and that are heavy for it. */
static inline int least_telling(int figures)
{
    return divide_up(figures, DOZEN);
}

static inline int least_heavy(int figures)
{
    return max_int(DOZEN / 2 + 1, least_telling(figures));
}

/* Small arms alone, with no volley, from under half as many men as their target has. */
bool is_sniping(const struct rulebook *book, const struct fire_plan *plan,
                const struct unit *target);

/* The shock of fire that has done so much to a target that had so many figures. */
struct shock weigh_shock(const struct rulebook *book, const struct fire_plan *plan,
                         struct shock shock, const struct losses *losses, int figures);

/* The same for an action that is being rolled, with its reasons. */
void weigh_fire(struct play *play, const struct fire_plan *plan, int figures,
                struct fire_outcome *outcome);

/* Casualties as a unit that had so many figures counts them: in twelfths, if it is large. */
static inline int losses_felt(const struct rulebook *book, int felt, int figures)
{
    return feels_by_weight(book, figures) ? divide_up(felt * DOZEN, figures) : felt;
}

/* The threat to press on, for chargers who had so many figures and felt the loss of so many. */
void press_on_terms(const struct rulebook *book, const struct unit *unit, int felt, int figures,
                    struct shifts *terms);

#endif
