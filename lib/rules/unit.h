/* A unit: its figures, its guns and its condition. */
#ifndef RULES_UNIT_H
#define RULES_UNIT_H

#include "base/asserts.h"
#include "base/box.h"
#include "rulebook/terrains.h"
#include "rules/play.h"
#include <string.h>

#define MAX_FIGURES 1000
#define MAX_SLOTS 2000 /* the fit, and as many who are not */
#define MAX_GUNS 100
#define MAX_MACHINE_GUNS 16 /* of every kind, on one machine */
#define MAX_SIZE 5
#define MAX_SUPPRESSION 3
#define LEAST_FORMED 6
#define DOZEN 12 /* the most in a small unit; a larger one counts some losses in twelfths */
#define NAME_SIZE 64
#define NO_SIDE 0

/* A quality is its die. */
enum quality { UNTRAINED = 4, GREEN = 6, REGULAR = 8, VETERAN = 10, ELITE = 12 };
enum motivation { LOW, MEDIUM, HIGH };
enum confidence { CONFIDENT, STEADY, SHAKEN, BROKEN, ROUTED, FRENZIED, DESTROYED };
enum fatigue { FRESH, TIRED, EXHAUSTED, WORN_OUT };
enum formation { OPEN, LINE, COLUMN, SQUARE, MASS, DISORGANIZED, FORMATION_COUNT };
enum cover { NO_COVER, SOFT_COVER, HARD_COVER };
enum struck { IN_FRONT, IN_FLANK, IN_REAR };
enum mobility { NO_MOBILITY, TRACKED, WALKER, AIR };
/* The part that a unit plays under the computer. */
enum doctrine { BY_ARMS, HOLD, ASSAULT, SKIRMISH, FLANK, SUPPORT, RESERVE };
enum rank { NO_RANK, ASSISTANT, ADJUTANT_COMMANDER, GENERAL };

/* A lightly wounded figure counts as fit. */
enum figure_state { FIT, LIGHTLY_WOUNDED, UNTREATED, STABILISED, DEAD, CAPTURED, STATE_COUNT };
enum role { PRIVATE, OFFICER, ADJUTANT, SENIOR_NCO, MUSICIAN, ROLE_COUNT };

/* The rules compare these, lists of names are in this order, and battle files keep a cover and a
 * doctrine by number. */
ASSERT_FROM_ZERO(LOW, MEDIUM, HIGH);
ASSERT_FROM_ZERO(CONFIDENT, STEADY, SHAKEN, BROKEN, ROUTED, FRENZIED, DESTROYED);
ASSERT_FROM_ZERO(FRESH, TIRED, EXHAUSTED, WORN_OUT);
ASSERT_FROM_ZERO(OPEN, LINE, COLUMN, SQUARE, MASS, DISORGANIZED);
ASSERT_FROM_ZERO(NO_COVER, SOFT_COVER, HARD_COVER);
ASSERT_FROM_ZERO(IN_FRONT, IN_FLANK, IN_REAR);
ASSERT_FROM_ZERO(NO_MOBILITY, TRACKED, WALKER, AIR);
ASSERT_FROM_ZERO(BY_ARMS, HOLD, ASSAULT, SKIRMISH, FLANK, SUPPORT, RESERVE);
ASSERT_FROM_ZERO(NO_RANK, ASSISTANT, ADJUTANT_COMMANDER, GENERAL);
ASSERT_FROM_ZERO(LEVEL_GROUND, IN_RIVERBED, IN_RAVINE);
ASSERT_FROM_ZERO(PRIVATE, OFFICER, ADJUTANT, SENIOR_NCO, MUSICIAN);
ASSERT_FROM_ZERO(FIT, LIGHTLY_WOUNDED, UNTREATED, STABILISED, DEAD, CAPTURED);

enum trait {
    T_BLOODED,
    T_IN_POSITION,
    T_PRONE,
    T_ENFILADED,
    T_HIGHER_GROUND,
    T_SHARPSHOOTERS,
    T_IRREGULAR,
    T_METAL_ARMOUR,
    T_SHIELDS,
    T_ENCUMBERED,
    T_TERROR,
    T_IGNORE_SUPPRESSION,
    T_LEADER_FRONT,
    T_COLOURS,
    T_MUSICIAN,
    T_MEDIC,
    T_MEDICAL_UNIT,
    T_PANICKED,
    T_CAVALRY,
    T_MOUNTED,
    T_LANCES,
    T_MOUNTED_LEADERS,
    T_LIMBERED,
    T_WEAK,
    T_DETACHMENT,
    T_COMMANDER,
    T_ADJUTANT,
    T_SENIOR_NCO,
    T_FLYERS,
    T_AIRBORNE,
    T_IMMOBILISED,
    T_GUNS_OUT,
    T_DISABLED,

    /* The engine's own bookkeeping, which no player types. */
    T_SIZED, /* its figures were given */
    T_GROUP, /* a joined formation, whose figures are in its parts */
    T_HIDDEN,
    T_PANIC_DUE,
    T_PANIC_TESTED,
    T_LEFT_WOUNDED,
    T_GUNS_LEFT, /* it fell back without them */
    T_MOURNED,   /* a fallen general whose loss has been paid for */
    TRAIT_COUNT
};

#define TRAIT(trait) (UINT64_C(1) << (trait))
#define LYING (TRAIT(T_IN_POSITION) | TRAIT(T_PRONE))
ASSERT_BITS(uint64_t, TRAIT_COUNT);

/* What a player has said of a unit on a table, which then overrides what is measured. */
enum told {
    TOLD_COVER = BIT(0),
    TOLD_STRUCK = BIT(1),
    TOLD_HIGHER = BIT(2),
    TOLD_ENFILADED = BIT(3),
    TOLD_GROUND = BIT(4),
    TOLD_PLACE = BIT(5), /* it was forced into one with no room */
    CRAMPED = BIT(6),    /* it found no room to grow, and keeps the footprint that it had */
    TOLD_ANY = 2 * CRAMPED - 1
};

enum colours_seen { SEEN_RETIRING = BIT(0), SEEN_FALLEN = BIT(1) };

/* In place of the turn on which a unit arrives. */
#define LEFT_THE_TABLE (-1)

static_assert(MAX_GUNS <= UINT8_MAX, "a plan of fire numbers its guns from 1, in bytes");
static_assert(MAX_SLOTS <= UINT16_MAX, "figures are counted in 16 bits");
static_assert(MAX_FACES <= UINT8_MAX, "a die and its roll are kept in bytes");

struct figure {
    uint8_t weapon, state, role;
};

struct gun {
    uint8_t weapon;
    bool jammed;
    bool empty;    /* until a reorganise reloads it */
    uint8_t spent; /* of its shots, if it has only so many */
};

/* What a unit has done in one turn. It is stale, and reads as nothing, in any other. */
/* What a defender does without being asked. */
enum standing_order { ALWAYS_STANDS = BIT(0), ALWAYS_WITHDRAWS = BIT(1), NEVER_REACTS = BIT(2) };

struct activation {
    int turn;
    int actions, moves, orders, finished;
    int fired, held;                    /* sets of enum fired */
    int guns_fired;                     /* by a machine: a bit for each */
    int faces_fired;                    /* by a part of a square; or a machine's fire actions */
    int committed;                      /* it drew reaction fire, so both its actions are moves */
    int declared;                       /* the unit that it will charge */
    int granted;                        /* to it: a set of enum grant */
    int moves_granted, charges_granted; /* granted by it */
    int had;                            /* a set of enum once */
    int locked_with;                    /* its enemy in a melee that neither has won */
    int rested;                         /* the last phase that its player said he had finished */
};

#define MAX_ARRIVAL_DICE 3
#define MAX_ARRIVAL_FACES 20

/* The dice that give a reserve's turn, such as 1d3+2. It has none if its turn is fixed. */
struct arrival_roll {
    int dice, faces, plus;
};

/* What the computer's plan has a unit do. Battle files keep the number. */
enum task_kind {
    NO_TASK,
    TASK_HOLD,    /* the ground at its post */
    TASK_ASSAULT, /* its mark, with all who share that */
    TASK_PIN,     /* its mark, by fire */
    TASK_FLANK,   /* an assault from the side */
    TASK_SUPPORT, /* its mark, who is a friend */
    TASK_RESERVE,
    TASK_TAKE, /* the objective at its post */
    TASK_ESCAPE,
    TASK_ESCORT, /* its mark, which is baggage */
    TASK_SEARCH,
    TASK_AMBUSH,
    TASK_WITHDRAW,
    TASK_KINDS
};
ASSERT_FROM_ZERO(NO_TASK, TASK_HOLD, TASK_ASSAULT, TASK_PIN, TASK_FLANK, TASK_SUPPORT,
                 TASK_RESERVE);
ASSERT_IN_ORDER(TASK_RESERVE, TASK_TAKE, TASK_ESCAPE, TASK_ESCORT, TASK_SEARCH, TASK_AMBUSH,
                TASK_WITHDRAW);

struct task {
    int kind;
    int planned;       /* the turn that it is for */
    int mark;          /* the unit that it is about, or else the nearest enemy; or 0 */
    int due;           /* the turn in which to strike the mark, or to be at the post; or 0 */
    int approach;      /* the bearing from the mark at which to come, from 1 to 360; or 0 */
    struct point post; /* or 0,0 for where it stands */
    int policy;        /* of its side's plan */
};

/* Each number or name that is not worked out from the rest needs a row in fields.c. */
struct unit {
    const char *name, *side_name, *parent, *area, *player; /* kept elsewhere, and never NULL */
    int id;                                                /* in a game, from 1; otherwise 0 */
    int serial; /* like an id, but never given to another unit */
    int side;
    int quality;                  /* a die */
    int fieldcraft, fire_quality; /* dice, or 0 for the quality */
    int leadership, motivation, confidence, fatigue;
    int formation, ranks, width; /* 0 for the formation's usual ranks or width */
    int cover, ground, struck;
    int suppression, rank;
    int fighting;     /* in a melee, or 0 to work it out */
    int area_size;    /* of the ground that hides it */
    int armour, pace; /* its own, or 0 */
    int size, armour_class, mobility,
        hull; /* of a machine, or of the one that this crew has left */
    int prisoners;
    int colours_seen; /* a set of enum colours_seen, for which it has yet to test */
    int follow;       /* the threat to follow through after a melee just won, or 0 */
    int joined;       /* the group that it is part of */
    int moves;        /* ever; a range is remembered until this changes */
    int idle;         /* the turn does not wait for it */
    int acts_with;    /* the unit that it was detached from in play */
    int away;         /* the first turn on which a reserve may arrive, LEFT_THE_TABLE, or 0 */
    int escaped;      /* if it has left the table, it did so by its side's way out */
    int shelter;      /* the best cover that its place on a table offers */
    int told;         /* a set of enum told */
    int doctrine;
    int computer; /* the skill with which the computer plays it, or 0 */
    int asks;     /* its dice and choices are asked of its own side */
    int standing; /* a set of enum standing_order */
    struct task task;
    struct arrival_roll arrival;
    struct box place;
    struct box left; /* where it left its guns, or its wrecked machine */
    struct activation act;
    uint64_t traits, abilities;
    int tally[STATE_COUNT];
    int gun_count, count;
    struct gun *gun;
    struct figure *figure;
};

/* The fields that a player can say. Each names its row in fields.c. */
enum property {
    P_QUALITY,
    P_FIELDCRAFT,
    P_FIRE_QUALITY,
    P_LEADERSHIP,
    P_MOTIVATION,
    P_CONFIDENCE,
    P_FATIGUE,
    P_FORMATION,
    P_RANKS,
    P_WIDTH,
    P_COVER,
    P_GROUND,
    P_STRUCK,
    P_SUPPRESSION,
    P_RANK,
    P_FIGHTING,
    P_ARMOUR,
    P_PACE,
    P_SIZE,
    P_ARMOUR_CLASS,
    P_MOBILITY,
    P_HULL,
    P_DOCTRINE,
    P_SIDE,
    P_PARENT,
    P_OFFICERS,
    P_UNTREATED,
    P_STAFF,
    PROPERTY_COUNT
};

/* A working copy, with room for as many guns and figures as any unit may have. */
struct unit_room {
    struct unit unit;
    struct gun gun[MAX_GUNS];
    struct figure figure[MAX_SLOTS];
};

extern const char *const quality_names[];
extern const char *const motivation_names[];
extern const char *const confidence_names[];
extern const char *const fatigue_names[];
extern const char *const formation_names[];
extern const char *const cover_names[];
extern const char *const ground_names[];
extern const char *const struck_names[];
extern const char *const mobility_names[];
extern const char *const doctrine_names[];
extern const char *const rank_names[];
extern const char *const role_names[];
extern const char *const state_names[];

#define NAME(unit) (titled((unit)->name).text)

static inline bool has(const struct unit *unit, enum trait trait)
{
    return unit->traits & TRAIT(trait);
}

static inline void set_trait(struct unit *unit, enum trait trait, bool on)
{
    unit->traits = on ? unit->traits | TRAIT(trait) : unit->traits & ~TRAIT(trait);
}

static inline bool is_fit(struct figure figure)
{
    return figure.state <= LIGHTLY_WOUNDED;
}

static inline bool is_officer(struct figure figure)
{
    return figure.role != PRIVATE && figure.role != MUSICIAN;
}

static inline int fit(const struct unit *unit)
{
    return unit->tally[FIT] + unit->tally[LIGHTLY_WOUNDED];
}

static inline int wounded(const struct unit *unit)
{
    return unit->tally[UNTREATED] + unit->tally[STABILISED];
}

static inline bool is_destroyed(const struct unit *unit)
{
    return has(unit, T_SIZED) && !fit(unit);
}

static inline bool has_escaped(const struct unit *unit)
{
    return unit->away == LEFT_THE_TABLE && unit->escaped;
}

static inline bool was_driven_off(const struct unit *unit)
{
    return unit->away == LEFT_THE_TABLE && !unit->escaped;
}

/* The crew of a disabled machine bail out once it is on the ground, and are troops from then on. */
static inline bool is_machine(const struct unit *unit)
{
    return unit->size && (!has(unit, T_DISABLED) || has(unit, T_AIRBORNE));
}

static inline bool is_flyer(const struct unit *unit)
{
    return is_machine(unit) ? unit->mobility == AIR : has(unit, T_FLYERS);
}

static inline bool is_formed(const struct unit *unit)
{
    return unit->formation != OPEN && unit->formation != DISORGANIZED;
}

static inline bool is_confident(const struct unit *unit)
{
    return unit->confidence == CONFIDENT || unit->confidence == FRENZIED;
}

/* Where a level stands among the rest: the frenzied count as confident. */
static inline int calm_level(int confidence)
{
    return confidence == FRENZIED ? CONFIDENT : confidence;
}

static inline bool is_beaten(const struct unit *unit)
{
    return unit->confidence == BROKEN || unit->confidence == ROUTED;
}

static inline void set_state(struct unit *unit, int figure, enum figure_state state)
{
    unit->tally[unit->figure[figure].state]--;
    unit->tally[state]++;
    unit->figure[figure].state = (uint8_t)state;
}

static inline const struct weapon *gun_of(const struct rulebook *book, const struct unit *unit,
                                          int gun)
{
    return &book->weapon[unit->gun[gun].weapon];
}

static inline int guns_at_hand(const struct unit *unit)
{
    return unit->traits & (TRAIT(T_GUNS_LEFT) | TRAIT(T_DISABLED)) ? 0 : unit->gun_count;
}

static inline bool is_spent(const struct rulebook *book, struct gun gun)
{
    return book->weapon[gun.weapon].shots && gun.spent >= book->weapon[gun.weapon].shots;
}

static inline bool is_ready(const struct rulebook *book, struct gun gun)
{
    return !gun.jammed && !gun.empty && !is_spent(book, gun);
}

/* The copy keeps its guns and figures in the places given. */
static inline void unit_copy_into(struct unit *to, const struct unit *from, struct gun *gun,
                                  struct figure *figure)
{
    if (from->gun_count)
        memmove(gun, from->gun, (size_t)from->gun_count * sizeof *gun);
    if (from->count)
        memmove(figure, from->figure, (size_t)from->count * sizeof *figure);
    memmove(to, from, sizeof *to); /* quicker than what GCC makes of an assignment */
    to->gun = gun;
    to->figure = figure;
}

/* Each returns the unit in the room. A new unit has the usual value of every field. */
struct unit *unit_init(struct unit_room *room, const char *name);
struct unit *unit_copy(struct unit_room *room, const struct unit *from);

/* Into a unit that has room enough. */
static inline void unit_assign(struct unit *to, const struct unit *from)
{
    unit_copy_into(to, from, to->gun, to->figure);
}

/* A unit that is stored has its guns and then its figures packed into so many bytes. */
static inline int arms_size(const struct unit *unit)
{
    return unit->gun_count * (int)sizeof *unit->gun + unit->count * (int)sizeof *unit->figure;
}

static inline void unit_point(struct unit *unit, void *arms)
{
    unit->gun = arms;
    unit->figure = (struct figure *)(unit->gun + unit->gun_count);
}

static inline void unit_pack(struct unit *to, const struct unit *from, void *arms)
{
    unit_copy_into(to, from, arms, (struct figure *)((struct gun *)arms + from->gun_count));
}

void unit_add_figure(struct unit *unit, struct figure figure);
void unit_remove_figure(struct unit *unit, int figure);

/* The first fit figure, or -1. */
static inline int leader_of(const struct unit *unit)
{
    for (int i = 0; i < unit->count; i++)
        if (is_fit(unit->figure[i]))
            return i;
    return -1;
}

/* The first fit figure with a role who does not lead the unit, or -1. */
int figure_with_role(const struct unit *unit, enum role role);

/* The commonest weapon among the fit. */
int usual_weapon(const struct unit *unit);

/* Of those at hand. */
static inline int guns_of_kind(const struct rulebook *book, const struct unit *unit,
                               enum weapon_kind kind)
{
    int count = 0;
    for (int i = 0; i < guns_at_hand(unit); i++)
        count += gun_of(book, unit, i)->kind == (int)kind;
    return count;
}

int fieldcraft_of(const struct unit *unit);

static inline int fire_quality_of(const struct unit *unit)
{
    return unit->fire_quality ? unit->fire_quality : unit->quality;
}

/* Its confidence, or DESTROYED. */
static inline int level_of(const struct unit *unit)
{
    return is_destroyed(unit) ? DESTROYED : unit->confidence;
}

/* By a player's word, or else from the table. */
static inline int cover_at_hand(const struct unit *unit)
{
    return max_int(unit->cover, !(unit->told & TOLD_COVER) * unit->shelter);
}

static inline int cover_of_bank(const struct unit *unit)
{
    bool lying = unit->traits & LYING;
    return unit->ground == IN_RAVINE || (unit->ground == IN_RIVERBED && lying) ? SOFT_COVER
                                                                               : NO_COVER;
}

/* The cover that it stands in, or that a bank gives it. */
static inline int cover_of(const struct unit *unit)
{
    return has(unit, T_AIRBORNE) ? NO_COVER : max_int(cover_at_hand(unit), cover_of_bank(unit));
}

/* A riverbed shelters only those who lie down, so its bank does not let them kneel to load. */
static inline bool is_prone(const struct unit *unit)
{
    return has(unit, T_PRONE) ||
           (has(unit, T_IN_POSITION) && !cover_at_hand(unit) && unit->ground != IN_RAVINE);
}

/* False, with the refusal, if it is destroyed. */
static inline bool has_anyone(const struct unit *unit, assegai_error *error)
{
    return !is_destroyed(unit) ||
           refuse(error, "destroyed", "[destroyed] %s{unit} has nobody left.", NAME(unit));
}

int fit_officers(const struct unit *unit);
bool has_musician(const struct unit *unit);
int jammed_guns(const struct unit *unit);
int empty_guns(const struct unit *unit);

/* A marker grounds flying troops. */
static inline void suppress(struct unit *unit)
{
    if (!unit->size)
        set_trait(unit, T_AIRBORNE, false);
    unit->suppression = min_int(unit->suppression + 1, MAX_SUPPRESSION);
}

/* It leaves behind whatever its old place gave it. */
void unit_moved(struct unit *unit);

#endif
