#include "words/action_words.h"
#include "rules/fire.h"
#include "rules/movement.h"

#define FLAG(value)                \
    {                              \
        V_NONE, value, value, NULL \
    }
#define DISTANCE                          \
    {                                     \
        V_DISTANCE, 0, MAX_DISTANCE, NULL \
    }

#define FIRE "fire line 12 breech-rifle at 20 spear "
#define GUNS "fire gun-section at mass 20 spear range 10 @"
#define SIMULATE "simulate line 12 breech-rifle at mass 20 spear range 36 "
#define GUARDS "unit guards 12 breech-rifle\n"

const char *const face_names[] = {"front", "right", "rear", "left", NULL};

const struct option_row option_rows[] = {
    {"range", O_RANGE, DISTANCE, U_FIRE | U_CHARGE | U_SIMULATE | U_ORDER,
     "The distance, in inches. A charge by several units may give one for each.",
     FIRE "range 14.5"},
    {"band", O_BAND, NUMBER(1, 1000), U_FIRE, "The range band, in place of a range.",
     FIRE "band 2"},
    {"range-die",
     O_RANGE_DIE,
     {V_DIE, 4, MAX_FACES, NULL},
     U_FIRE,
     "The target's range die, which then takes no shifts.",
     FIRE "range-die d10"},
    {"rapid", O_RAPID, FLAG(1), U_FIRE | U_SIMULATE,
     "Machine guns use their rapid die, and may jam.", "fire gatling at 20 spear range 8 @"},
    {"firing", O_FIRING, NUMBER(0, MAX_FIGURES), U_FIRE,
     "How many figures can fire, in place of the formation's limit.", FIRE "range 8 firing 6"},
    {"to-flank", O_TO_FLANK, FLAG(1), U_FIRE, "Only the figures on one flank fire.",
     FIRE "range 8 @"},
    {"face",
     O_FACE,
     {V_CHOICE, 0, 3, face_names},
     U_FIRE,
     "Which face of a square fires. Each may fire once, and all in one action.",
     "fire square 24 breech-rifle at 20 spear range 8 face left"},
    {"platoon", O_PLATOON, NUMBER(1, 2), U_FIRE | U_HOLD,
     "One half of a company or squadron fires or holds its fire (split-fire).",
     "rule split-fire on\n" FIRE "range 8 platoon 1"},
    {"shell", O_AMMUNITION, FLAG(SHELL), U_FIRE | U_SIMULATE,
     "Impact d10, and a step off the target's cover (extension).", GUNS},
    {"shrapnel", O_AMMUNITION, FLAG(SHRAPNEL), U_FIRE | U_SIMULATE,
     "Impact d8, doubled against formed troops (extension).", GUNS},
    {"canister", O_AMMUNITION, FLAG(CANISTER), U_FIRE | U_SIMULATE,
     "Impact d10 in the first band; two dice a gun, doubled against formed troops (extension).",
     GUNS},
    {"round-shot", O_AMMUNITION, FLAG(ROUND_SHOT), U_FIRE | U_SIMULATE,
     "For smoothbores such as Martian cannon: impact d10, doubled against a column, mass or "
     "enfiladed line (extension).",
     "period mars\nfire martian-battery at mass 20 spear range 18 @"},
    {"small-arms", O_ARMS, FLAG(SMALL_ARMS_ONLY), U_FIRE, "The figures fire, and not the guns.",
     "fire 12 breech-rifle gatling at 20 spear range 8 @"},
    {"guns-only", O_ARMS, FLAG(GUNS_ONLY), U_FIRE, "The guns fire, and not the figures.",
     "fire 12 breech-rifle gatling at 20 spear range 8 @"},
    {"rockets", O_ARMS, FLAG(ROCKETS_ONLY), U_FIRE, "A unit with guns as well fires its rockets.",
     "fire british-gun-section at 20 spear range 40 @"},
    {"threat", O_THREAT, NUMBER(-1000, 1000), U_CONFIDENCE | U_REACTION,
     "The whole threat of a test.", "reaction veteran threat 2"},
    {"rounds", O_ROUNDS, NUMBER(1, 1000), U_MELEE | U_CHARGE,
     "Stop after this round, with no winner if both sides stand.",
     "melee 8 spear at 6 breech-rifle rounds 1"},
    {"half", O_HALF, FLAG(1), U_CHARGE, "A half charge, of one combat move.",
     "charge 8 spear at 6 breech-rifle range 8 @"},
    {"dismount", O_DISMOUNT, FLAG(1), U_CHARGE,
     "Wary riders, as Boers are under `rule boers`, charge one move, dismount, and fire with no "
     "penalty.",
     "rule boers on\ncharge boer-transvaal at 12 breech-rifle flank range 20 @"},
    {"withdraws", O_WITHDRAWS, FLAG(1), U_CHARGE, "The defender gives way by choice, with no test.",
     "charge 8 spear at 6 breech-rifle range 8 @"},
    {"react", O_REACT, DISTANCE, U_CHARGE,
     "A third unit fires, from so far off, if the first combat move falls short.",
     "unit marines 8 breech-rifle\nunit baggara 20 spear\ncharge baggara at 6 breech-rifle range "
     "16 react marines 9"},
    {"trials", O_TRIALS, NUMBER(1, MAX_TRIALS), U_SIMULATE, "How many engagements to play.",
     SIMULATE "trials 500"},
    {"turns", O_TURNS, NUMBER(1, 100), U_SIMULATE, "The turn after which it is a draw.",
     SIMULATE "turns 6"},
    {"stand", O_STANCE, FLAG(STANCE_STAND), U_SIMULATE, "This side stands and fires.",
     "simulate 12 breech-rifle at 12 bow @ range 8"},
    {"advance", O_STANCE, FLAG(STANCE_ADVANCE), U_SIMULATE | U_MOVE,
     "This side advances and charges; or this move is toward the enemy.",
     "simulate 12 breech-rifle at 12 bow @ range 36"},
    {"hold-fire", O_HOLD_FIRE, DISTANCE, U_SIMULATE, "This side does not fire beyond a range.",
     "simulate line 12 breech-rifle hold-fire 16 at mass 20 spear range 36"},
    {"charge-at", O_CHARGE_AT, DISTANCE, U_SIMULATE,
     "This side charges from a range; by default, two average combat moves.",
     SIMULATE "charge-at 8"},
    {"chance", O_CHANCE, NUMBER(1, 99), U_BALANCE, "The percentage to look for; 50 by default.",
     "balance melee spear at 6 breech-rifle chance 75"},
    {"up-to", O_UP_TO, NUMBER(1, MAX_FIGURES), U_BALANCE, "The most figures to try.",
     "balance melee spear at 6 breech-rifle up-to 20"},
    {"combat", O_COMBAT, FLAG(1), U_MOVE, "A combat move: twice the roll of a die.",
     GUARDS "move guards @"},
    {"away", O_STANCE, FLAG(STANCE_AWAY), U_MOVE, "This move is away from the enemy.",
     GUARDS "move guards @"},
    {"across", O_CLIMB, FLAG(CLIMB_ACROSS), U_MOVE, "One action takes it over a dry riverbed.",
     GUARDS "move guards @ riverbed"},
    {"into", O_CLIMB, FLAG(CLIMB_INTO), U_MOVE,
     "It climbs into a riverbed, or into a ravine, which ends its moves this turn.",
     GUARDS "move guards @ ravine"},
    {"out", O_CLIMB, FLAG(CLIMB_OUT), U_MOVE, "One action takes it out of a riverbed or ravine.",
     GUARDS "move guards into ravine\nmove guards @"},
    {"exposed", O_EXPOSED, FLAG(1), U_REORGANISE,
     "No friends stand before the jammed gun, so clearing it is a confidence test.",
     GUARDS "reorganise guards @"},
    {"screened", O_EXPOSED, FLAG(2), U_REORGANISE,
     "Friends stand before the jammed gun, whatever the table shows.",
     GUARDS "reorganise guards @"},
    {"skip", O_SKIP, NUMBER(0, 4), U_ORDER, "Levels of command that the order passes over.",
     GUARDS "unit stewart 1 revolver\ncommunicate stewart to guards range 8 skip 1"},
};

const int option_row_count = COUNT(option_rows);
