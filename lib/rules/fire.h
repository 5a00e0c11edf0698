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

#define SMOKE_THREAT 2
#define HEIGHT (6 * INCH) /* added to a range between air and ground */

/* No player says BEST_AMMUNITION: it leaves each gun to load what suits its target. */
enum ammunition { NO_AMMUNITION, SHELL, SHRAPNEL, CANISTER, ROUND_SHOT, BEST_AMMUNITION };
ASSERT_FROM_ZERO(NO_AMMUNITION, SHELL, SHRAPNEL, CANISTER, ROUND_SHOT, BEST_AMMUNITION);

/* Which of a unit's arms fire. Left to itself, it uses the heaviest that it has. */
enum arms { ANY_ARMS, SMALL_ARMS_ONLY, GUNS_ONLY, ROCKETS_ONLY };
ASSERT_FROM_ZERO(ANY_ARMS, SMALL_ARMS_ONLY, GUNS_ONLY, ROCKETS_ONLY);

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
    unsigned chosen, left_out; /* of a machine's guns, a bit for each; with none chosen, any may */
    int piece;                 /* for one of several shots: its first gun, from 1 */
    bool alone;                /* and no other like it fires with it */
};

static inline struct fire_order fire_at(int range, struct aspect aspect)
{
    return (struct fire_order){.range = range, .firing = -1, .aspect = aspect};
}

static inline bool is_left_out(const struct fire_order *order, int gun)
{
    return gun < MAX_MACHINE_GUNS &&
           (order->left_out | (order->chosen ? ~order->chosen : 0)) & BIT(gun);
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

/* What a shot comes to. One at a machine meets its hull, unless it is smoke. */
enum shot_kind { AT_TROOPS, SMOKE, PIECE_AT_HULL, OTHER_AT_HULL, HARMLESS };
ASSERT_FROM_ZERO(AT_TROOPS, SMOKE, PIECE_AT_HULL, OTHER_AT_HULL, HARMLESS);

/* An action is one shot, or several if its guns cannot fire as one. The plan is of the first. */
struct fire_plan {
    struct fire_order order;
    struct firers firers;
    int dice_count, firepower_dice;
    uint8_t dice[MAX_FIRE_DICE];
    struct shifts range_shifts;
    int range_die;
    bool ignoring; /* the target takes no markers, and one die is enough */
    bool sniping;  /* under weight-of-fire, only its casualties can pin or shake the target */
    enum doubling doubling;
    const char *doubled_for;
    struct strike strike;
    struct grounds grounds; /* whatever the result */
    enum shot_kind shot;
    bool at_machine;
    int armour_class, hull_impact; /* as this shot meets it, and the die that it brings */
    int smoke_score;               /* that the quality die must beat */
    int shots;
    uint8_t piece[MAX_GUNS];   /* of each shot, if there are several */
    enum ammunition asked_for; /* of them all */
};

enum fire_result { NO_EFFECT, SUPPRESSED, EFFECTIVE };
ASSERT_FROM_ZERO(NO_EFFECT, SUPPRESSED, EFFECTIVE);

/* What fire does to its target's nerve, apart from the losses. */
struct shock {
    unsigned rows;
    bool felt; /* it counts as being fired at, which a miss by artillery does not */
    bool forced, immobilised;
    bool slight; /* sniping whose losses give no marker, and no cause to test */
};

struct fire_outcome {
    enum fire_result result;
    int total, hits, jammed, misfires;
    struct losses losses;
    struct shock shock;
    bool marks;  /* it gives a suppression marker */
    bool smoked; /* the target must fall back, */
    int back;    /* by so much */
    int hull_lost;
    int threat;
};

extern const char *const ammunition_names[];

int band_size(const struct rulebook *book, const struct unit *unit);
/* Guns of one family can fire as one. */
int family_of(const struct weapon *gun);

bool choose_firers(struct play *play, const struct unit *firer, const struct fire_order *order,
                   struct firers *firers);

/* With `order->piece`, one of several; otherwise all that the unit fires. */
bool plan_shot(struct play *play, const struct unit *firer, const struct unit *target,
               const struct fire_order *order, struct fire_plan *plan);

/* Under volley-minimum, so does a platoon of regulars that is too small to be formed. */
bool stands_to_volley(const struct play *play, const struct unit *firer);

bool plan_fire(struct play *play, const struct unit *firer, const struct unit *target,
               const struct fire_order *order, struct fire_plan *plan);

/* Any shot of an action, from the plan of its first. False if it can no longer be made. */
bool plan_next_shot(const struct play *play, const struct unit *firer, const struct unit *target,
                    const struct fire_plan *first, int shot, struct fire_plan *plan);

/* The guns of a machine that an action fires, a bit for each. */
unsigned guns_in_action(const struct play *play, const struct unit *firer,
                        const struct unit *target, const struct fire_plan *first);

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
struct shock shock_of(const struct fire_plan *plan, bool hit);
struct grounds grounds_after(const struct fire_plan *plan, struct shock shock,
                             const struct losses *losses, int figures);

void say_firer(struct play *play, const struct fire_plan *plan, const struct unit *firer);
void say_range_die(struct play *play, const struct fire_plan *plan);
void say_firepower_ruling(struct play *play, const struct fire_plan *plan);

/* If the target felt it, it has now been fired at, and green troops are due their panic test. */
void blood(struct shock shock, struct unit *target);

/* One shot, added to what the action has done so far. */
void roll_shot(struct play *play, const struct fire_plan *plan, struct unit *firer,
               struct unit *target, struct wounds *wounds, struct fire_outcome *outcome);

/* Up to the fallen figures. */
struct fire_outcome roll_fire_losses(struct play *play, const struct fire_plan *plan,
                                     struct unit *firer, struct unit *target);

/* The whole action, with the target's markers, leader and confidence. */
struct fire_outcome roll_fire(struct play *play, const struct fire_plan *plan, struct unit *firer,
                              struct body *target);

#endif
