/* Fire: a plan, worked out without dice, and its rolling. */
#ifndef RULES_FIRE_H
#define RULES_FIRE_H

#include "rules/aspect.h"
#include "rules/body.h"
#include "rules/losses.h"
#include "rules/morale.h"

/* The quality die, a d12 for each 12 of firepower, and two for each gun that fires canister. */
#define MAX_FIRE_DICE (2 + MAX_SLOTS * MAX_FIREPOWER / 12 + 2 * MAX_GUNS)

#define JAMS_AT_OR_UNDER 3 /* rapid fire, on the crew's quality die */
#define MAXIM_JAMS_ON 6
#define ROCKET_HITS_ON 6
#define ROCKET_STRAYS_ON 1 /* twice running, and it hits its own crew */

enum ammunition { NO_AMMUNITION, SHELL, SHRAPNEL, CANISTER };

/* Which of a unit's arms fire. Left to itself, it uses the heaviest that it has. */
enum arms { ANY_ARMS, SMALL_ARMS_ONLY, GUNS_ONLY, ROCKETS_ONLY };

struct fire_order {
    int range;           /* or NO_DISTANCE */
    int band, range_die; /* or 0 */
    int firing;          /* or -1 for the formation's limit */
    int platoon;         /* 1 or 2 for that half of the unit, or 0 */
    struct aspect aspect;
    enum ammunition ammunition;
    enum arms arms;
    bool volley, rapid, to_flank;
    bool defensive; /* at a charge */
    unsigned situations;
};

static inline struct fire_order fire_at(int range, struct aspect aspect)
{
    return (struct fire_order){.range = range, .firing = -1, .aspect = aspect};
}

/* Who fires, and with what. */
struct firers {
    enum weapon_kind guns; /* the kind that may fire; small arms fire beside machine guns only */
    int gun_count;
    uint8_t gun[MAX_GUNS];
    int band, band_size;
    int figures, rifles;
    int holders;   /* who would have fired, but hold the horses */
    int firepower; /* in halves */
    int limit;     /* what held the figures back, or -1 */
    int kinds;     /* of small arm */
    const struct weapon *main;
};

enum doubling { NOT_DOUBLED, TOTAL_DOUBLED, HITS_DOUBLED };

struct fire_plan {
    struct fire_order order;
    struct firers firers;
    int dice_count, firepower_dice;
    uint8_t dice[MAX_FIRE_DICE];
    struct shifts range_shifts;
    int range_die;
    bool ignoring; /* the target takes no markers, and one die is enough */
    enum doubling doubling;
    const char *doubled_for;
    struct strike strike;
    struct grounds grounds; /* whatever the result */
};

enum fire_result { NO_EFFECT, SUPPRESSED, EFFECTIVE };

struct fire_outcome {
    enum fire_result result;
    int total, hits, jammed, misfires;
    struct losses losses;
    int threat;
};

extern const char *const ammunition_names[];

int band_size(const struct rulebook *book, const struct unit *unit);
bool choose_firers(struct play *play, const struct unit *firer, const struct fire_order *order,
                   struct firers *firers);

bool plan_fire(struct play *play, const struct unit *firer, const struct unit *target,
               const struct fire_order *order, struct fire_plan *plan);

/* The best fire that a unit has at a range: a volley if it can, and fitting ammunition. */
bool plan_best_fire(const struct play *play, const struct unit *firer, const struct unit *target,
                    struct fire_order order, struct fire_plan *plan);

/* The dice for a firepower in halves. Returns how many. */
int firepower_dice(const struct rulebook *book, int halves, uint8_t *dice);

/* Verdicts that the odds share with the rolled action. */
enum fire_result fire_result_of(const struct fire_plan *plan, int successes);
int fire_total(const struct fire_plan *plan, int sum);
int fire_hits(const struct fire_plan *plan, int total, bool extra);
bool jams_rapidly(const struct fire_plan *plan, const struct weapon *gun);
bool jams_as_maxim(const struct rulebook *book, const struct weapon *gun);
struct grounds grounds_after(const struct fire_plan *plan, bool hit, const struct losses *losses,
                             int figures);

void say_firer(struct play *play, const struct fire_plan *plan, const struct unit *firer);
void say_range_die(struct play *play, const struct fire_plan *plan);
void say_firepower_ruling(struct play *play, const struct fire_plan *plan);

/* The target has now been fired at, and green troops are due their panic test. */
void blood(const struct fire_plan *plan, bool hit, struct unit *target);

/* Up to the fallen figures. */
struct fire_outcome roll_fire_losses(struct play *play, const struct fire_plan *plan,
                                     struct unit *firer, struct unit *target);

/* The whole action, with the target's markers, leader and confidence. */
struct fire_outcome roll_fire(struct play *play, const struct fire_plan *plan, struct unit *firer,
                              struct body *target);

#endif
