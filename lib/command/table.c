#include "command/asking/asking.h"
#include "command/dispatch.h"
#include "command/forecast/forecast.h"
#include "command/grammar/order_fields.h"
#include "command/help/help.h"
#include "command/play/computer.h"
#include "command/play/leaving.h"
#include "command/play/phase_ends.h"
#include "command/play/play.h"
#include "command/record/record.h"
#include "command/setup/setup.h"
#include "command/setup/terms.h"
#include "command/setup/whole_side.h"
#include "command/sheets/sheets.h"
#include "command/what_if/what_if.h"

#define ORDER (IN_BATTLE | PLAYS)
#define ROLLED (ORDER | ROLLS)
#define QUESTION (SWEEPS | VIEWS | ASKS)
#define DEFINES (VIEWS | SETS_UP | LISTS_ONE)

#define EACH "NAMES [done]"
#define WHOSE "(ANY-NAME | SIDE | PLAYER)..."
#define PAIR "UNIT [WORD...] at TARGET [WORD...]"
#define CHARGE "UNIT... [WORD...] at TARGET [WORD...]"
#define FORECAST \
    "SIDE [LEVEL] | LEVEL | range DISTANCE | trials TRIALS | turns TURN | threads THREADS"
#define FIRE "UNITS [WORD...] at TARGET [WORD | done]..."

#define TEST BIT(M_PASSED)
#define ROLL (BIT(M_TOTAL) | BIT(M_PASSED))
#define SHOTS                                                                                \
    (BIT(M_FIRE_RESULT) | BIT(M_HITS) | BIT(M_WOUNDED) | BIT(M_KILLED) | BIT(M_CASUALTIES) | \
     BIT(M_JAMMED) | BIT(M_MISFIRES) | BIT(M_HULL_LOST) | BIT(M_CONFIDENCE))
#define FIGHT (BIT(M_WINNER) | BIT(M_ATTACKER_DOWN) | BIT(M_DEFENDER_DOWN) | FATES)
#define ENGAGEMENT (BIT(M_WINNER) | BIT(M_ATTACKER_LOSSES) | BIT(M_DEFENDER_LOSSES) | BIT(M_TURNS))
#define TREATMENT (BIT(M_DEAD) | BIT(M_STABILISED) | BIT(M_FIT_AGAIN))

#define GUARDS "unit guards side british veteran line 12 breech-rifle\n"
#define ANSAR "unit ansar side mahdi green mass 20 spear\n"
#define STEWART "unit stewart side british army-commander elite leadership 1\n"
#define ON_TABLE GUARDS ANSAR "table 72 48\nplace guards 36,10 north\nplace ansar 36,24 south\n"
#define PHASED GUARDS ANSAR "rule companion on\nturn dice 6 6 1 1\n"

const struct command commands[] = {
    {"roll", "r", "Actions", do_roll, ROLLS, 0, "ROLL",
     "Rolls dice and adds them up. It can compare the total with >=, >, <=, < or =.",
     "roll 2d6+1\nroll 3d6 >= 10 dice 4 1 6", .action = A_ROLL, .outcomes = ROLL},
    {"shift", "", "Actions", do_shift, REPEATS | ASKS, 0, "DIE STEPS...",
     "Moves a die along the ladder. Several shifts are added up first.", "shift d8 -2"},
    {"fire", "f", "Actions", do_order, ROLLS | PLAYS, U_FIRE | U_DESCRIBE, FIRE,
     "One fire action, through to casualties and the target's confidence. After `and` may come "
     "another named firer, with a target and words of its own. A joined formation fires every part "
     "and gun that bears.",
     "fire veteran line 12 breech-rifle at green mass 20 spear range 14 volley\n"
     "fire gatling at 8 spear soft-cover range 20 rapid",
     .order = ORDER_FIRE, .action = A_FIRE, .fields = fire_fields, .tell = tell_fire,
     .outcomes = SHOTS},
    {"volley", "v", "Actions", do_order, ROLLS | PLAYS, U_FIRE | U_DESCRIBE, FIRE,
     "Short for `fire` with the word `volley`: a formed unit's fire, doubled against formed "
     "troops.",
     "volley line 12 breech-rifle at mass 20 spear range 8", .order = ORDER_FIRE, .action = A_FIRE,
     .fields = fire_fields, .situations = BIT(S_VOLLEY), .tell = tell_fire, .outcomes = SHOTS},
    {"confidence", "conf", "Actions", do_order, ROLLS | PLAYS, U_CONFIDENCE | U_DESCRIBE,
     "UNITS [WORD...]", "A confidence test. `chart morale` lists the situations.",
     "confidence green casualties leader-killed\nconfidence veteran steady threat 2",
     .order = ORDER_CONFIDENCE, .action = A_CONFIDENCE, .fields = test_fields, .tell = tell_test,
     .outcomes = BIT(M_CONFIDENCE)},
    {"reaction", "", "Actions", do_order, ROLLS | PLAYS, U_REACTION | U_DESCRIBE, "UNITS [WORD...]",
     "A reaction test, whose failure costs only the action.", "reaction green threat 2",
     .order = ORDER_REACTION, .action = A_REACTION, .fields = test_fields, .tell = tell_test,
     .outcomes = TEST},
    {"melee", "", "Actions", do_order, ROLLS | PLAYS, U_MELEE | U_DESCRIBE, PAIR,
     "Hand-to-hand fighting, round by round, until one side gives way.",
     "melee mass 20 spear at veteran british square 24 breech-rifle", .order = ORDER_MELEE,
     .action = A_MELEE, .fields = charge_fields, .tell = tell_fight, .outcomes = FIGHT},
    {"charge", "c", "Actions", do_order, ROLLS | PLAYS, U_CHARGE | U_DESCRIBE, CHARGE,
     "A whole charge: both sides' nerve, two combat moves with defensive fire between them, and "
     "the "
     "melee. Several named units may charge together.",
     "charge mass 20 spear at veteran line 12 breech-rifle range 10", .order = ORDER_CHARGE,
     .action = A_CHARGE, .fields = charge_fields, .tell = tell_fight,
     .outcomes = FIGHT | BIT(M_CHARGE_RESULT)},
    {"dice", "", "Actions", do_dice, REPEATS | PLAYS, 0,
     "[ask | auto/off/engine | " WHOSE " (ask | auto/off/engine)]",
     "`dice ask` has the prompt ask for each roll, and `dice auto` ends that. After any action, "
     "`dice 4 1 2` gives your own rolls in order, and the engine rolls any more that it needs. "
     "With a side, a player or some units, their dice and choices are theirs, whoever gives the "
     "order: it waits for their `answer`.",
     "dice auto\nreaction green threat 2 dice 5\n" GUARDS "dice british ask"},
    {"answer", "", "Actions", do_answer, IN_BATTLE | PLAYS, 0,
     "[question QUESTION] (THROWN | auto | cancel | (stand | withdraw | none) [always] | ANY-NAME "
     "[range DISTANCE])",
     "Carries on an order that waits: with the dice that you rolled, or your choice, or the unit "
     "that reacts. `auto` leaves it to the engine, `always` makes it a standing order, and "
     "`cancel` drops the order.",
     GUARDS ANSAR "dice mahdi ask\nfire guards at ansar range 9\nanswer 4"},
    {"standing", "", "Actions", do_standing, REPEATS | PLAYS, 0,
     WHOSE " (stand | withdraw | never-react | ask)",
     "A standing order, so that a defender need not be asked: when it is charged, or could give "
     "reaction fire. `ask` takes them back.",
     GUARDS "standing guards stand\nstanding british never-react"},
    {"seed", "", "Actions", do_seed, 0, 0, "SEED", "Starts the engine's dice from a seed.",
     "seed 42\nroll 6d6"},

    {"odds", "o", "What if", do_odds, QUESTION, U_DESCRIBE,
     "(initiative/turn | [off-table] ACTION)",
     "Exact chances for any action or test, with no dice used and nothing changed. `by` sweeps "
     "over range, "
     "cover, formation, quality, weapon, figures, a rule, or a list of words; put `attacker` or "
     "`target` before it to say whose. `show` picks the outcome, and --csv or --svg the form."
     " There are odds too for a combat move, for `treatment` of the wounded and for the "
     "`initiative`. With `off-table` first, the units' places count for nothing.",
     "odds roll 6d6>=21\nodds fire line 12 breech-rifle at mass 20 spear volley by range\n"
     "odds charge mass 20 spear at 24 breech-rifle range 9 by line,square,open\n"
     "odds fire 12 breech-rifle at 20 spear by range 8..32 step 8 by cover show casualties>=2"},
    {"simulate", "sim", "What if", do_odds, QUESTION, U_SIMULATE | U_DESCRIBE, PAIR,
     "Plays a whole engagement many times. Each side may `stand`, `advance` or `hold-fire N`.",
     "simulate british-company at mass 40 spear range 36 trials 2000", .action = A_ENGAGEMENT,
     .outcomes = ENGAGEMENT},
    {"balance", "", "What if", do_balance, QUESTION | REPEATS, U_BALANCE | U_DESCRIBE,
     "(ACTION | forecast [" FORECAST " | chance CHANCE | up-to STRENGTH]...)",
     "How many of the first unit it takes to have an even chance, or a given one. If only the "
     "second "
     "has no count, it is the one that grows. With `forecast`, the strength at which a side has "
     "such a chance in the whole battle.",
     "balance melee mass spear at veteran line 12 breech-rifle up-to 24",
     .outcomes = BIT(M_WINNER)},
    {"options", "", "What if", do_options, ASKS, 0, "NAME",
     "What a unit may do now, with the odds of each test, and anything that it must do.",
     GUARDS "options guards"},
    {"orders", "", "What if", do_orders, ASKS, 0, "[NAME [why]]",
     "Every legal order now, or those of one unit, each as a command. `why` adds those that are "
     "not legal, each with its reason.",
     GUARDS ANSAR "turn british\norders guards\norders ansar why"},
    {"forms", "", "What if", do_forms, ASKS, 0, "NAME [at OTHER]",
     "A unit's legal orders as forms for a front end: the choices for each slot, and the usual "
     "one. With `at`, only those that are aimed at that unit.",
     GUARDS ANSAR "forms guards"},
    {"preview", "", "What if", NULL, PREVIEWS, 0, "COMMAND",
     "Tries an order on a copy of the battle, as far as its first die: whether it is legal, what "
     "it costs, where the unit ends and what it gives away.",
     ON_TABLE "preview move guards to 40,14"},

    {"unit", "u", "Units", do_unit, IN_BATTLE | SETS_UP, U_NEW_UNIT | U_DESCRIBE,
     "NEW-NAME [WORD...]",
     "Adds a unit to the battle. `x3` makes three, and a new name with spaces goes in quotes.",
     GUARDS "unit ansar side mahdi dervish-ansar x3"},
    {"set", "", "Units", do_set, IN_BATTLE | SETS_UP, U_DESCRIBE, "NAMES WORD...",
     "Changes a unit for good. The same words after its name in an action change it only once.",
     GUARDS "set guards soft-cover blooded"
            "\nset british motivation high"},
    {"show", "s", "Units", do_show, VIEWS | ASKS, 0, "[NAME | SIDE]",
     "The roster sheet, or all about one unit.", GUARDS "show\nshow guards"},
    {"state", "", "Units", do_state, ASKS, 0, "[SIDE]",
     "The turn and every unit, for a program to read with --json. With a side, only what that side "
     "may know.",
     GUARDS ANSAR "state british"},
    {"casualties", "", "Units", do_casualties, ROLLS | REPEATS | IN_BATTLE | SETS_UP, 0,
     "NAME [now] (BOOKED (dead/killed | wounded | captured | fit) [leader])...",
     "Books losses from the rear of a unit, or with its leader first. `fit` brings men back. "
     "After `now`, each number is how many there are in all.",
     GUARDS "casualties guards 2 dead\ncasualties guards now 1 dead 1 wounded"},
    {"strength", "", "Units", do_strength, IN_BATTLE | SETS_UP, 0, "SIDE SCALE {% | percent}",
     "Makes a side's units larger or smaller, to a percentage of their fit figures, as `balance "
     "forecast` tries them. Commanders and machines stay as they are.",
     GUARDS ANSAR "strength mahdi 150"},
    {"remove", "", "Units", do_remove, IN_BATTLE | SETS_UP, 0, "NAME",
     "Takes a unit out of the battle.", GUARDS "remove guards"},
    {"rename", "", "Units", do_rename, IN_BATTLE | SETS_UP, 0, "NAME {to | as} LONG-NAME",
     "Gives a unit another name. Its detachments remain its own.",
     GUARDS "rename guards Camel Corps"},
    {"join", "", "Units", do_order, ORDER | OWN_REPLY | SETS_UP, U_DESCRIBE,
     "NAME NAME... [as NEW-NAME [WORD...]]",
     "Joins units in one formation, which moves and fights as one while its parts fire separately. "
     "With no `as`, a unit runs into a formation, or a detachment goes back to its unit.",
     GUARDS "unit marines side british 12 breech-rifle\njoin guards marines as square",
     .order = ORDER_JOIN, .prepare = prepare_join, .tell = tell_join},
    {"split", "", "Units", do_order, ORDER | OWN_REPLY | SETS_UP, 0, "NAME",
     "A joined formation comes apart, a square breaks into four faces, and any other unit into "
     "halves.",
     GUARDS "split guards", .order = ORDER_SPLIT, .tell = tell_split},
    {"detach", "", "Units", do_order, ORDER | OWN_REPLY | SETS_UP, 0, "COUNT from NAME as NEW-NAME",
     "Makes a new unit of the rearmost figures.", GUARDS "detach 4 from guards as picket",
     .order = ORDER_DETACH, .fields = detach_fields, .prepare = prepare_detach,
     .tell = tell_detach},
    {"hide", "", "Units", do_order, ORDER | SETS_UP, 0, "NAMES [in AREA [WIDTH]]",
     "Hides a unit, which cannot be attacked until it moves, fires, charges or is revealed.",
     ANSAR "hide ansar in wadi 16", .order = ORDER_HIDE, .fields = hide_fields,
     .prepare = prepare_hide, .tell = tell_hiding},
    {"reveal", "", "Units", do_order, ORDER | SETS_UP, 0, "NAMES", "A hidden unit is seen.",
     ANSAR "hide ansar\nreveal ansar", .order = ORDER_REVEAL, .tell = tell_hiding},

    {"turn", "", "Turns", do_order, ROLLED | MOVES_ON, 0, "[SIDE]",
     "Begins the next turn. From the first one on, activations are enforced."
     " With a side, that side starts, and nobody rolls off.",
     GUARDS ANSAR "turn", .order = ORDER_TURN, .fields = side_fields, .prepare = prepare_turn,
     .tell = tell_turn},
    {"first", "", "Turns", do_order, ORDER | MOVES_ON, 0, "SIDE",
     "Says which side starts this turn.", GUARDS ANSAR "turn\nfirst mahdi", .order = ORDER_FIRST,
     .fields = side_fields, .tell = tell_first},
    {"done", "d", "Turns", do_order, ORDER | OWN_REPLY | MOVES_ON, 0, "[NAMES]",
     "Ends the present activation, or spends a unit's on nothing."
     " It may also close the line of a move or of fire.",
     GUARDS ANSAR "turn\nmove guards\ndone", .order = ORDER_DONE, .prepare = prepare_done,
     .tell = tell_done},
    {"idle", "", "Turns", do_order, ORDER | OWN_REPLY | SETS_UP, 0, "NAMES",
     "The turn no longer waits for a unit, until it is next given an order.",
     GUARDS STEWART ANSAR "idle stewart\nturn", .order = ORDER_IDLE, .tell = tell_idle},
    {"pass", "", "Turns", do_order, ORDER | MOVES_ON, 0, "",
     "The side with fewer units to go passes.",
     GUARDS "unit ansar side mahdi 20 spear x2\nturn\nfirst british\npass", .order = ORDER_PASS,
     .tell = tell_pass},
    {"next", "n", "Turns", do_next, IN_BATTLE | ASKS, 0, "", "Who is left to go in this turn.",
     GUARDS ANSAR "turn\nnext"},
    {"player", "", "Turns", do_player, REPEATS | IN_BATTLE | SETS_UP | LISTS | PLAYS, 0,
     "[PERSON ((ANY-NAME | SIDE | none) {and})...]",
     "Gives units to a person, so that `next` says whom the game is waiting for. Alone, it lists "
     "the players.",
     GUARDS ANSAR "player Bob guards\nplayer Ann mahdi\nturn british\nplayer"},
    {"phase", "p", "Turns", do_phase, ORDER | MOVES_ON, 0, "[PHASE]",
     "Goes on to the next of the nine phases, or straight to a later one.", PHASED "phase\nphase 8",
     .order = ORDER_PHASE, .fields = phase_fields, .tell = tell_done},
    {"finished", "", "Turns", do_finished, IN_BATTLE | PLAYS, 0,
     "[FINISHED [turn TURN]] [SIDE | PLAYER]",
     "You will do no more in this phase, or in the one that you name. From then on, a phase ends "
     "by itself once all have finished or have nothing to do.",
     PHASED "finished 2 british\nfinished mahdi"},
    {"declare", "", "Turns", do_order, ORDER, U_DESCRIBE, "NAMES [WORD...] at OTHER [WORD...]",
     "Declares a charge in phase 2, to be rolled in phase 4 or 8.",
     PHASED "declare guards at ansar", .order = ORDER_DECLARE, .fields = charge_fields,
     .note = "a charge", .tell = tell_declare},
    {"hold", "", "Turns", do_order, ORDER, U_HOLD, "NAMES [WORD...]",
     "Holds a unit's fire, or half of it, for phase 7.", PHASED "phase\nhold guards",
     .order = ORDER_HOLD, .fields = hold_fields, .tell = tell_hold},
    {"grant", "", "Turns", do_order, ORDER, U_ORDER, "NAME {half} GRANT to OTHER [WORD...]",
     "A leader without the initiative grants a half move (phase 6) or a half charge (phase 2).",
     PHASED "unit emir side mahdi general 1 sword\ngrant emir charge to ansar range 6",
     .order = ORDER_GRANT, .fields = word_fields, .prepare = prepare_grant, .note = "half of one",
     .tell = tell_grant},
    {"steal", "", "Turns", do_order, ROLLED, U_CHARGE | U_DESCRIBE, CHARGE,
     "A hidden unit charges at the start of a turn, to steal the initiative.",
     PHASED "force hide ansar\nsteal ansar at guards range 6", .order = ORDER_STEAL,
     .action = A_CHARGE, .fields = charge_fields, .note = "to set off on its charge",
     .tell = tell_steal},

    {"move", "m", "Movement", do_order, ROLLED, U_MOVE,
     "NAMES [WAY [PLACE] | DISTANCE | COVER | WORD | wheel | twice | done]...",
     "One move action; with no distance, the whole move. The unit leaves its cover, unless you "
     "name "
     "the cover in which it ends. On a table it goes straight ahead, or where it is sent, as far "
     "as the ground allows. With `wheel` it first spends an action on facing that way.",
     ANSAR "move ansar\nmove ansar 4 rough 1 soft-cover\nmove ansar combat"
           "\nmove ansar twice",
     .order = ORDER_MOVE, .fields = move_fields, .prepare = prepare_move, .tell = tell_move,
     .outcomes = TEST | BIT(M_DISTANCE)},
    {"down", "", "Movement", do_order, ROLLED, U_DESCRIBE, "NAMES [COVER | WORD | twice | done]...",
     "Goes in position, on a fieldcraft test.",
     "unit scouts 4 breech-rifle\ndown scouts soft-cover", .order = ORDER_DOWN,
     .fields = down_fields, .tell = tell_down, .outcomes = TEST},
    {"up", "", "Movement", do_order, ROLLED, 0, EACH, "Leaves its position, which takes an action.",
     "unit scouts 4 breech-rifle in-position\nup scouts", .order = ORDER_UP, .tell = tell_posture},
    {"reorganise", "reorg", "Movement", do_order, ROLLED, U_REORGANISE | U_DESCRIBE,
     "NAMES [FORMATION | WORD | done]...",
     "One action to change formation or facing, clear jams and treat the wounded.",
     GUARDS "casualties guards 2 wounded\nreorganise guards medic", .order = ORDER_REORGANISE,
     .fields = form_fields, .tell = tell_reorganise, .outcomes = TREATMENT},
    {"form", "", "Movement", do_order, ROLLED, U_REORGANISE | U_DESCRIBE,
     "NAMES [FORMATION | WORD | done]...", "Reorganises into another formation.",
     GUARDS "form guards square", .order = ORDER_REORGANISE, .fields = form_fields,
     .prepare = prepare_form, .tell = tell_reorganise},
    {"mount", "", "Movement", do_order, ROLLED, 0, EACH, "Cavalry mounts (extension).",
     "unit horse cavalry-troop dismounted\nmount horse", .order = ORDER_MOUNT,
     .tell = tell_posture},
    {"dismount", "", "Movement", do_order, ROLLED, 0, EACH, "Cavalry dismounts (extension).",
     "unit horse cavalry-troop\ndismount horse", .order = ORDER_DISMOUNT, .tell = tell_posture},
    {"limber", "", "Movement", do_order, ROLLED, 0, EACH, "Guns are hitched up (extension).",
     "unit guns gun-section\nlimber guns", .order = ORDER_LIMBER, .tell = tell_posture},
    {"unlimber", "", "Movement", do_order, ROLLED, 0, EACH,
     "Guns are made ready to fire (extension).", "unit guns gun-section limbered\nunlimber guns",
     .order = ORDER_UNLIMBER, .tell = tell_posture},
    {"fly", "", "Movement", do_order, ROLLED, 0, EACH,
     "A flyer takes off, for one action (extension).",
     "period mars\nunit wasp aerial-gunboat\nfly wasp", .order = ORDER_FLY, .tell = tell_flight},
    {"land", "", "Movement", do_order, ROLLED, 0, EACH,
     "A flyer comes down, for one action (extension).",
     "period mars\nunit wasp aerial-gunboat airborne\nland wasp", .order = ORDER_LAND,
     .tell = tell_flight},
    {"retake", "", "Movement", do_order, ROLLED, 0, EACH,
     "A crew that is back at the guns which it left takes them again, for one action (extension).",
     "unit guns side british gun-section\nwithdraw guns\nretake guns", .order = ORDER_RETAKE,
     .note = "if it is back at its guns", .tell = tell_guns},
    {"capture", "", "Movement", do_order, ROLLED, 0, "NAME from OTHER [done]",
     "A unit that stands at guns which their crew has left becomes their crew, for one action. "
     "It takes a herd or wagon that has no escort in the same way (extension).",
     ANSAR "unit guns side british gun-section\nwithdraw guns\ncapture ansar from guns",
     .order = ORDER_CAPTURE, .note = "if it stands at the enemy's guns", .tell = tell_guns},
    {"spike", "", "Movement", do_order, ROLLED, 0, "NAME from OTHER [done]",
     "The same, but the guns are put out of the battle (extension).",
     ANSAR "unit guns side british gun-section\nwithdraw guns\nspike ansar from guns",
     .order = ORDER_SPIKE, .note = "if it stands at the enemy's guns", .tell = tell_guns},
    {"react", "", "Movement", do_order, ROLLED, U_FIRE | U_DESCRIBE,
     "UNITS [WORD...] at TARGET [WORD...]",
     "A unit that has yet to go spends its activation on fire at an enemy that is moving twice.",
     GUARDS ANSAR "turn\nmove ansar\nreact guards at ansar range 9 volley", .order = ORDER_REACT,
     .action = A_FIRE, .fields = fire_fields, .tell = tell_fire, .outcomes = SHOTS},
    {"pursue", "", "Movement", do_order, ROLLED, U_PURSUE, "NAME [WORD...] [at OTHER [WORD...]]",
     "The winner of a melee follows through, with a test and one combat move.",
     "unit a 3 spear\nunit b 1 spear\nmelee a at b dice 8 8 8 1\npursue a", .order = ORDER_PURSUE,
     .fields = move_fields, .tell = tell_move, .outcomes = TEST | BIT(M_DISTANCE)},
    {"withdraw", "", "Movement", do_order, ORDER, 0, "NAMES [COVER]",
     "Falls back by choice, as from a charge. It costs no action."
     " Once turns have begun, a unit may do it once a turn.",
     GUARDS "withdraw guards", .order = ORDER_WITHDRAW, .fields = withdraw_fields,
     .tell = tell_withdraw},

    {"recover", "", "Morale", do_order, ROLLED, U_DESCRIBE, "NAMES [WORD | twice | done]...",
     "Tries to remove one suppression marker, or with both actions to get over a panic.",
     GUARDS "set guards suppression 1\nrecover guards", .order = ORDER_RECOVER,
     .tell = tell_recover, .outcomes = TEST},
    {"panic", "", "Morale", do_order, ROLLED, U_DESCRIBE, "NAMES [WORD...]",
     "Takes the panic test, once a game.", ANSAR "panic ansar", .order = ORDER_PANIC,
     .tell = tell_panic, .outcomes = TEST},
    {"rally", "", "Morale", do_order, ROLLED, U_ORDER | U_DESCRIBE,
     "NAME [WORD...] (self | with COMMANDER [WORD...]) [done]",
     "A commander raises a unit one level; or a shaken or broken unit that sees an enemy fall back "
     "rallies itself.",
     GUARDS STEWART "set guards broken\nrally guards with stewart range 5", .order = ORDER_RALLY,
     .fields = word_fields, .prepare = prepare_rally, .tell = tell_rally, .outcomes = TEST},
    {"communicate", "", "Morale", do_order, ROLLED, U_ORDER | U_DESCRIBE,
     "NAME [WORD...] to OTHER [WORD | done]...", "Passes a message by voice.",
     GUARDS STEWART "communicate stewart to guards range 8", .order = ORDER_COMMUNICATE,
     .fields = word_fields, .tell = tell_word, .outcomes = TEST},
    {"transfer", "", "Morale", do_order, ROLLED, U_ORDER | U_DESCRIBE,
     "NAME [WORD...] to OTHER [WORD...]",
     "A commander gives a unit a fresh activation, at once."
     " A unit may have one in a turn, and not from a lower rank.",
     GUARDS STEWART "transfer stewart to guards range 8", .order = ORDER_TRANSFER,
     .fields = word_fields, .tell = tell_word, .outcomes = TEST},
    {"stand", "", "Morale", do_order, ROLLED, U_DESCRIBE, "UNIT [WORD...] against TARGET [WORD...]",
     "The test to stand a charge, by itself: as Boers must take when an enemy nears their flank.",
     ANSAR "unit burghers boer-transvaal\nstand burghers against ansar", .order = ORDER_STAND,
     .tell = tell_stand, .outcomes = TEST},
    {"surrender", "", "Morale", do_order, ORDER, 0, "NAME [to OTHER]",
     "A routed unit that is cut off, with an enemy within 12 inches, is captured.",
     ANSAR "set ansar routed\nsurrender ansar", .order = ORDER_SURRENDER},
    {"abandon", "", "Morale", do_order, ORDER, 0, "NAMES",
     "Leaves the wounded to the enemy. The unit moves freely again, and its later tests are "
     "harder.",
     GUARDS "casualties guards 2 wounded\nabandon guards", .order = ORDER_ABANDON},
    {"army-morale", "", "Morale", do_army_morale, ROLLS, 0, "[SIDE] ROLL",
     "An army's morale roll, with the modifiers on the total. You give the dice.",
     "rule army-morale on\narmy-morale 4d6 +2 -1", .action = A_ROLL, .outcomes = ROLL},

    {"table", "", "Table", do_table, SETS_UP | LISTS, 0, "[off | SIZE]",
     "Lays out a table, in inches, on which ranges, cover and arcs are then measured. Alone, it "
     "lists "
     "the pieces of terrain, which `terrain` lays. The rules are in assegai-table(7).",
     "table 72 48\nterrain woods circle 20,30 5\nterrain wall line 30,21 42,21\ntable"},
    {"label", "", "Table", do_label, SETS_UP | LISTS, 0, "[NEW-NAME ({at} POINT | off)]",
     "Writes the name of a place on the map. It changes no rule, and the report uses it.",
     "table 72 48\nlabel \"Devil's Pass\" 12,30\nlabel"},
    {"place", "", "Table", do_place, IN_BATTLE | SETS_UP, 0,
     "NAME ({at | to} POINT [{facing} FACING] | {facing} FACING | off)",
     "Puts a unit's centre at a point, for free. X is inches east of the south-west corner, and Y "
     "north. "
     "A facing is a compass word, or degrees clockwise from north.",
     GUARDS "table 72 48\nplace guards 36,10 north\nplace guards 30.5,12 20"},
    {"measure", "", "Table", do_measure, ASKS, 0, "{from} NAME [to/at] (OTHER | POINT)",
     "The range, gap, sight, arcs and cover from one unit to another.",
     ON_TABLE "measure guards to ansar"},
    {"reach", "", "Table", do_reach, ASKS, 0, "NAME",
     "How far a unit can move and charge, its arcs and its range bands. With --json it gives their "
     "outlines.",
     ON_TABLE "reach guards"},
    {"map", "", "Table", do_map, VIEWS | ASKS, 0, "[SIDE] [turn PAST-TURN]",
     "Draws the table, or as much of it as one side may know. With a turn, it is as that turn "
     "ended; turn 0 is the set-up. With --svg it is a picture.",
     ON_TABLE "terrain woods circle 20,30 5\nmap\nmap british --svg field.svg"},
    {"wheel", "", "Table", do_order, ROLLED, 0,
     "NAMES ([WAY] {facing} (PLACE | FACING) | left [DEGREES] {degrees} | right [DEGREES] "
     "{degrees} | about) [done]",
     "Turns a unit on its centre. It is a reorganise, and takes an action.",
     ON_TABLE "wheel ansar to east\nwheel ansar toward guards", .order = ORDER_REORGANISE,
     .fields = form_fields, .prepare = prepare_wheel, .tell = tell_reorganise},

    {"scenario", "", "Scenario", do_scenario, IN_BATTLE | OWN_PLACES | LISTS, 0,
     "[SCENARIO | copy SCENARIO FILE | save [set-up] FILE]",
     "Sets up a whole game: table, forces, briefings and victory. Alone, it lists the scenarios. "
     "`copy` writes one out for you to change, and `save` writes the present position, or with "
     "`set-up` the battle as it stood before its first turn. "
     "`man assegai-scenario` says how to write your own.",
     "scenario\nscenario abu-klea\nscenario save ours.scenario"},
    {"restart", "", "Scenario", do_restart, IN_BATTLE | OWN_PLACES, 0, "",
     "Begins the battle again as it stood before its first turn, with fresh dice. One `undo` "
     "brings "
     "back the game that was in hand.",
     "scenario skirmish\nauto turn\nrestart"},
    {"victory", "", "Scenario", do_victory, SETS_UP | LISTS, 0,
     "[break SIDE {at} PERCENT {% | percent} | points SIDE (POINTS | none) | "
     "turns (TURN [SIDE] | none) | off]",
     "Gives the battle an end, which is judged at each `turn`. A side loses when that share of its "
     "figures is down, broken or routed, and wins when it has that many points. After the last "
     "turn the points decide, and then the side that is named.",
     GUARDS ANSAR "victory break mahdi 50\nvictory points british 3\nvictory turns 10 british"},
    {"objective", "", "Scenario", do_objective, SETS_UP | LISTS | PLAYS, 0,
     "[NEW-NAME [{at} POINT | held {by} (SIDE | none/nobody) | off]]",
     "Marks a point that a side holds if it alone has a unit in good heart within 6 inches. With "
     "no "
     "table it has only a name, and the players say who has `held` it.",
     GUARDS "objective rise\nobjective rise held british\ntable 72 48\nobjective ford 36,24"},
    {"points", "", "Scenario", do_points, SETS_UP | LISTS, 0,
     "[SIDE (WORTH {for} (objective NEW-NAME | escaped [ANY-NAME] | lost ANY-NAME) | start {with} "
     "TALLY)]",
     "Gives a side points for an objective that it holds, for each fit figure or a named unit that "
     "has escaped, for a named enemy that is lost, or to start with. An objective is worth 1 "
     "unless stated.",
     GUARDS ANSAR "points british 1 escaped\npoints mahdi 10 lost guards"},
    {"escape", "", "Scenario", do_escape, REPEATS | IN_BATTLE | SETS_UP | LISTS | PLAYS, 0,
     "[(ANY-NAME | SIDE) [off | ({by} {the} EDGE {edge} {and})...]]",
     "Lets a side leave by an edge. A unit in good heart that moves across it has escaped, and is "
     "not lost. With no table, name the unit once its figures are off.",
     GUARDS "escape british west\nescape guards"},
    {"reserve", "", "Scenario", do_reserve, IN_BATTLE | SETS_UP, 0,
     "NAMES ({until} [turn] (TURN | DICE) | none)",
     "Keeps a unit out of the battle, and unknown to the enemy, until that turn begins. Dice for "
     "the turn are rolled unseen.",
     GUARDS ANSAR "reserve guards turn 3\nreserve ansar turn 1d3+2"},
    {"concede", "", "Scenario", do_concede, IN_BATTLE | PLAYS, 0, "[SIDE]",
     "A side gives up the battle. A player need not name his own.",
     GUARDS ANSAR "turn british\nconcede mahdi", .order = ORDER_CONCEDE, .fields = side_fields},
    {"briefing", "", "Scenario", do_briefing, FREE_TEXT | SETS_UP | LISTS_ONE, 0,
     "[SIDE | PLAYER | umpire] [TEXT | off]",
     "Adds a paragraph to what all are told, or one side, one player or the umpire alone. With no "
     "text, it shows the briefing.",
     GUARDS "briefing british Hold the wells until dusk.\nbriefing british"},
    {"score", "", "Scenario", do_score, VIEWS | ASKS, 0, "",
     "Each side's losses against its break point, its points, who holds each objective, and how "
     "the battle "
     "ended.",
     GUARDS ANSAR "victory break mahdi 50\ncasualties ansar 6 dead\nscore"},

    {"advise", "", "Opponent", do_advise, REPEATS | ASKS, 0,
     "[LEVEL] [NAME {LEVEL} [ANY-NAME {at | range} DISTANCE]...]",
     "Suggests the next order, or one for a unit, and gives the reason. With no table, give the "
     "unit's distance from each enemy that it can see, and from any friend that it might rally.",
     GUARDS ANSAR "advise ansar guards 12"},
    {"auto", "", "Opponent", do_auto, MOVES_ON | PLAYS, 0, "[LEVEL] [turn | battle] {LEVEL}",
     "The computer plays the go in hand, the rest of the turn, or the whole battle. The levels are "
     "random, drill and cunning. One `undo` takes it all back.",
     ON_TABLE "auto\nauto turn"},
    {"computer", "", "Opponent", do_computer, IN_BATTLE | SETS_UP | LISTS, 0,
     "[SIDE [LEVEL | off] | off]",
     "Gives a side to the computer, which then plays whenever the go passes to it.",
     ON_TABLE "computer mahdi\nturn british\nvolley guards at ansar done"},
    {"forecast", "", "Opponent", do_forecast, QUESTION | REPEATS, 0,
     "[" FORECAST " | trial TRIALS [FILE]]...",
     "Plays the battle out many times: who wins and why, the losses, and each unit's fate. With no "
     "table, `range` draws the sides up that far apart. It sweeps by range, turns, a rule, or a "
     "side's level, strength or words. `trial` writes one battle out as a script.",
     GUARDS ANSAR
     "forecast range 36 trials 100\nforecast range 24 trials 50 by mahdi strength 100,200"},

    {"rule", "", "Rules", do_rule, DEFINES, 0, "[RULE [RULE-VALUE]]",
     "Lists or changes the rulings, the amendments and the figures of our extension.",
     "rule hard-cover 1\nrule big-battles on\nrule"},
    {"weapon", "", "Rules", do_weapon, DEFINES, 0, "[WEAPON [WEAPON-FIELDS]]",
     "Lists, changes or adds weapons. The fields are kind, firepower, impact, melee, notes, die, "
     "rapid, band, limbered, unlimbered, damage, calibre and shots. A note may be given as a word, "
     "and `no-` clears it.",
     "weapon bow impact d6\nweapon snider like breech-rifle impact d8\nweapon"},
    {"templates", "", "Rules", do_template, DEFINES, U_NEW_UNIT | U_DESCRIBE,
     "[TEMPLATE [TEMPLATE-WORDS]]", "Lists the ready-made units, or adds one of your own.",
     "template askaris regular line 16 breech-rifle\nunit kar askaris veteran\ntemplates"},
    {"phrases", "", "Rules", do_phrase, DEFINES, 0, "[PHRASE [MEANING]]",
     "Lists the period's names for weapons and peoples, or adds some of your own. A vague one "
     "means "
     "several weapons, with `or` between them. A people means `people` and then its template.",
     "phrase the old gaspipe, gaspipe means rifle-musket\nphrase gurkha means people "
     "gurkha-company\nphrases rifle"},
    {"ability", "", "Rules", do_ability, DEFINES, 0, "[ABILITY [CLAUSES]]",
     "Lists the abilities, or adds one of your own, which any unit may then have as a word. A "
     "clause is an effect, and then its conditions: `when` those of its holder, `against` those of "
     "the enemy, and `unless` those that rule it out. Put `enemy` first to change the enemy's die "
     "or test.",
     "ability pikes melee +1 round 1 against cavalry\nability grim enemy stand +1 and morale "
     "-1\nmelee cavalry 8 sword at pikes 12 spear"},
    {"terrain", "", "Rules", do_terrain, DEFINES | REPEATS, 0,
     "[TERRAIN [COSTS | circle POINT [{radius} RADIUS] | rect/rectangle POINT POINT | polygon "
     "POINT... | line POINT... [{width} WIDTH]] | remove (PIECE | all)]",
     "Lists, changes or adds kinds of ground. The movers are all, formed, open, horse, "
     "formed-horse, guns, tracked and walker. A cost is that of an inch, or `impassable`. With a "
     "shape it lays a piece on the table: `circle X,Y RADIUS`, `rect X,Y X,Y`, `polygon X,Y...`, "
     "`line X,Y... width 2` for a road or stream, or for a wall or hedge `line X,Y...`.",
     "terrain red-weed all 2 formed 3 tracked impassable\nterrain\ntable 72 48\nterrain red-weed "
     "circle 20,30 5"},
    {"pace", "", "Rules", do_pace, VIEWS | SETS_UP | LISTS, 0, "[PACE INCHES]",
     "Lists or changes the move of troops on foot in a formation, or `airborne`.",
     "pace line 8 encumbered 6\npace"},
    {"period", "", "Rules", do_period, VIEWS | SETS_UP | LISTS, 0, "[PERIOD | copy PERIOD FILE]",
     "Adds a period's weapons, troops, ground and rulings to those in force. Alone, it lists the "
     "periods, and `copy` writes one out for you to change. `man assegai-period` says how to write "
     "your own.",
     "period\nperiod mars\nunit iron landship\nperiod copy mars barsoom.period"},
    {"chart", "", "Rules", do_chart, VIEWS | ASKS, 0,
     "[weapons | fire | morale | melee | movement | house | machines]",
     "The quick-reference tables, under the rules in force.", "chart fire"},

    {"roster", "", "Files", do_roster, IN_BATTLE | SETS_UP, 0, "[save/write | survivors] FILE",
     "Adds the units in a CSV file; or writes out their fit and untreated men as they stand, or "
     "ready for the next game.",
     GUARDS "roster save army.csv\nremove guards\nroster army.csv"},
    {"save", "", "Files", do_save, 0, 0, "[FILE]", "Writes the battle and its history to a file.",
     GUARDS "save evening.assegai"},
    {"load", "", "Files", do_load, IN_BATTLE | OWN_PLACES, 0, "FILE",
     "Replaces the battle with a saved one.", GUARDS "save evening.assegai\nload evening.assegai"},
    {"source", "", "Files", do_source, 0, 0, "FILE",
     "Runs a script of commands, such as house rules, and stops at the first that fails.",
     "source /dev/null"},
    {"cards", "", "Files", do_cards, ASKS, 0, "[SIDE | NAME | PLAYER | umpire] [FILE]",
     "Unit cards under tonight's rules, with the briefing of a side, a player or the umpire. Given "
     "a file, it writes a page to print, with the chart.",
     GUARDS "cards cards.html"},
    {"report", "", "Files", do_report, VIEWS | ASKS, 0, "[FILE]",
     "The after-action report: the story, its turning points, losses and luck. Given a file, it "
     "writes a page.",
     GUARDS ANSAR "volley guards at ansar range 9\nreport dispatch.html"},

    {"undo", "", "Umpire", do_undo, IN_BATTLE | MOVES_ON | UNDOES | PLAYS, 0, "",
     "Takes back the last command, dice and all.", GUARDS "undo"},
    {"redo", "", "Umpire", do_redo, IN_BATTLE | MOVES_ON | REDOES | PLAYS, 0, "",
     "Does again what was undone.", GUARDS "undo\nredo"},
    {"force", "", "Umpire", NULL, FORCES, 0, "COMMAND",
     "Overrules whatever the rules would refuse, and says what it overruled.",
     GUARDS "force move guards 9"},
    {"note", "", "Umpire", do_note, FREE_TEXT | PLAYS, 0, "TEXT", "Writes a line in the log.",
     "note The Gardner's crew are sailors."},
    {"log", "", "Umpire", do_log, VIEWS | ASKS, 0, "[LAST]",
     "The game so far, or its last N commands.", GUARDS "move guards\nlog"},
    {"checkpoint", "", "Umpire", do_checkpoint, 0, 0, "",
     "Stops `undo` from going back past here, unless it is forced. The init file ends with one.",
     "rule hard-cover 1\ncheckpoint"},
    {"brief", "", "Umpire", do_brief, 0, 0, "[on | off]",
     "Prints only the outcome of each action, without its steps.", "brief on\nroll 2d6\nbrief off"},
    {"help", "? h", "Umpire", do_help, REPEATS | ASKS, 0, "[TOPIC...]",
     "Explains a command, a word or a rule, with examples.", "help fire\nhelp shields"},
    {"quit", "q exit", "Umpire", do_quit, ASKS, 0, "", "Leaves the prompt, or ends a script.",
     "quit"},
    {NULL}};
