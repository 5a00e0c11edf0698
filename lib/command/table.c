#include "command/dispatch.h"
#include "command/forecast/forecast.h"
#include "command/help/help.h"
#include "command/play/computer.h"
#include "command/play/play.h"
#include "command/record/record.h"
#include "command/setup/setup.h"
#include "command/sheets/sheets.h"
#include "command/what_if/what_if.h"

#define ACTION (ROLLS | NAMES | DESCRIBED)
#define DEED (ROLLS | NAMES | IN_BATTLE)
#define OF_UNITS (NAMES | IN_BATTLE)

#define EACH_ACTS (DEED | SEVERAL | COSTS)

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
#define COMPASS "north north-east east south-east south south-west west north-west"
#define PHASED GUARDS ANSAR "rule companion on\nturn dice 6 6 1 1\n"

const struct command commands[] = {
    {"roll", "r", "Actions", do_roll, ROLLS, 0, "", "DICE [>= NUMBER]",
     "Rolls dice and adds them up. It can compare the total with >=, >, <=, < or =.",
     "roll 2d6+1\nroll 3d6 >= 10 dice 4 1 6", .action = A_ROLL, .outcomes = ROLL},
    {"shift", "", "Actions", do_shift, ASKS, 0, "d4 d6 d8 d10 d12", "DIE STEPS...",
     "Moves a die along the ladder. Several shifts are added up first.", "shift d8 -2"},
    {"fire", "f", "Actions", do_order, ACTION | SEVERAL | COSTS | PLAYS, U_FIRE | U_DESCRIBE, "at",
     "UNIT... at UNIT (range N | band N | range-die DIE) [WORD...] [and ...] [done]",
     "One fire action, through to casualties and the target's confidence. After `and` may come "
     "another named firer, with a target and words of its own.",
     "fire veteran line 12 breech-rifle at green mass 20 spear range 14 volley\n"
     "fire gatling at 8 spear soft-cover range 20 rapid",
     .order = ORDER_FIRE, .action = A_FIRE, .joint = "at", .tell = tell_fire, .outcomes = SHOTS},
    {"volley", "v", "Actions", do_order, ACTION | SEVERAL | COSTS | PLAYS, U_FIRE | U_DESCRIBE,
     "at", "UNIT... at UNIT range N [done]",
     "Short for `fire` with the word `volley`: a formed unit's fire, doubled against formed "
     "troops.",
     "volley line 12 breech-rifle at mass 20 spear range 8", .order = ORDER_FIRE, .action = A_FIRE,
     .joint = "at", .read = read_volley, .tell = tell_fire, .outcomes = SHOTS},
    {"confidence", "conf", "Actions", do_order, ACTION | SEVERAL | PLAYS, U_CONFIDENCE | U_DESCRIBE,
     "", "UNIT (SITUATION... | threat N)",
     "A confidence test. `chart morale` lists the situations.",
     "confidence green casualties leader-killed\nconfidence veteran steady threat 2",
     .order = ORDER_CONFIDENCE, .action = A_CONFIDENCE, .tell = tell_test,
     .outcomes = BIT(M_CONFIDENCE)},
    {"reaction", "", "Actions", do_order, ACTION | SEVERAL | PLAYS, U_REACTION | U_DESCRIBE, "",
     "UNIT threat N", "A reaction test, whose failure costs only the action.",
     "reaction green threat 2", .order = ORDER_REACTION, .action = A_REACTION, .tell = tell_test,
     .outcomes = TEST},
    {"melee", "", "Actions", do_order, ACTION | PLAYS, U_MELEE | U_DESCRIBE, "at",
     "UNIT at UNIT [rounds N]", "Hand-to-hand fighting, round by round, until one side gives way.",
     "melee mass 20 spear at veteran british square 24 breech-rifle", .order = ORDER_MELEE,
     .action = A_MELEE, .joint = "at", .tell = tell_fight, .outcomes = FIGHT},
    {"charge", "c", "Actions", do_order, ACTION | PLAYS, U_CHARGE | U_DESCRIBE, "at",
     "UNIT... at UNIT range N...",
     "A whole charge: both sides' nerve, two combat moves with defensive fire between them, and "
     "the "
     "melee. Several named units may charge together.",
     "charge mass 20 spear at veteran line 12 breech-rifle range 10", .order = ORDER_CHARGE,
     .action = A_CHARGE, .joint = "at", .tell = tell_fight,
     .outcomes = FIGHT | BIT(M_CHARGE_RESULT)},
    {"dice", "", "Actions", do_dice, 0, 0, "ask auto", "[ask | auto]",
     "`dice ask` has the prompt ask for each roll, and `dice auto` ends that. After any action, "
     "`dice 4 1 2` gives your own rolls in order, and the engine rolls any more that it needs.",
     "dice auto\nreaction green threat 2 dice 5"},
    {"seed", "", "Actions", do_seed, 0, 0, "", "NUMBER", "Starts the engine's dice from a seed.",
     "seed 42\nroll 6d6"},

    {"odds", "o", "What if", do_odds, NAMES | VIEWS | ASKS, 0, "at by show",
     "(ACTION | treatment NAME) [by WHAT [VALUES [step N]]]... [show OUTCOME]",
     "Exact chances for any action or test, with no dice used and nothing changed. `by` sweeps "
     "over range, "
     "cover, formation, quality, weapon, figures, a rule, or a list of words; put `attacker` or "
     "`target` before it to say whose. `show` picks the outcome, and --csv or --svg the form."
     " There are odds too for a combat move, for `treatment` of the wounded and for the "
     "`initiative`.",
     "odds roll 6d6>=21\nodds fire line 12 breech-rifle at mass 20 spear volley by range\n"
     "odds charge mass 20 spear at 24 breech-rifle range 9 by line,square,open\n"
     "odds fire 12 breech-rifle at 20 spear by range 8..32 step 8 by cover show casualties>=2",
     .completes = TO_ACTIONS},
    {"simulate", "sim", "What if", do_simulate, NAMES | DESCRIBED | VIEWS | ASKS,
     U_SIMULATE | U_DESCRIBE, "at by show", "UNIT at UNIT range N [trials N] [by WHAT]",
     "Plays a whole engagement many times. Each side may `stand`, `advance` or `hold-fire N`.",
     "simulate british-company at mass 40 spear range 36 trials 2000", .action = A_ENGAGEMENT,
     .joint = "at", .outcomes = ENGAGEMENT},
    {"balance", "", "What if", do_balance, NAMES | VIEWS | ASKS, U_BALANCE, "at",
     "(melee | charge | simulate) UNIT at UNIT [chance N] [up-to N] | forecast SIDE",
     "How many of the first unit it takes to have an even chance, or a given one. If only the "
     "second "
     "has no count, it is the one that grows. With `forecast`, the strength at which a side has "
     "such a chance in the whole battle.",
     "balance melee mass spear at veteran line 12 breech-rifle up-to 24", .completes = TO_ACTIONS,
     .outcomes = BIT(M_WINNER)},
    {"options", "", "What if", do_options, NAMES | ASKS, 0, "", "NAME",
     "What a unit may do now, with the odds of each test, and anything that it must do.",
     GUARDS "options guards"},
    {"orders", "", "What if", do_orders, NAMES | NEWER | ASKS, 0, "why", "[NAME [why]]",
     "Every legal order now, or those of one unit, each as a command. `why` adds those that are "
     "not legal, each with its reason.",
     GUARDS ANSAR "turn british\norders guards\norders ansar why"},

    {"unit", "u", "Units", do_unit, IN_BATTLE, U_NEW_UNIT | U_DESCRIBE, "", "NAME WORD...",
     "Adds a unit to the battle. `x3` makes three, and a new name with spaces goes in quotes.",
     GUARDS "unit ansar side mahdi dervish-ansar x3", .completes = TO_NEW_NAME},
    {"set", "", "Units", do_set, OF_UNITS | SEVERAL, U_DESCRIBE, "", "(NAME... | SIDE) WORD...",
     "Changes a unit for good. The same words after its name in an action change it only once.",
     GUARDS "set guards soft-cover blooded"
            "\nset british motivation high"},
    {"show", "s", "Units", do_show, NAMES | VIEWS | ASKS, 0, "", "[NAME | SIDE]",
     "The roster sheet, or all about one unit.", GUARDS "show\nshow guards", .completes = TO_SIDES},
    {"state", "", "Units", do_state, NEWER | ASKS, 0, "", "[SIDE]",
     "The turn and every unit, for a program to read with --json. With a side, only what that side "
     "may know.",
     GUARDS ANSAR "state british", .completes = TO_SIDES},
    {"casualties", "", "Units", do_casualties, DEED, 0, "dead wounded captured fit leader",
     "NAME N (dead | wounded | captured | fit) [leader]",
     "Books losses from the rear of a unit, or with its leader first. `fit` brings men back.",
     GUARDS "casualties guards 2 dead", .completes = TO_ONE_NAME},
    {"remove", "", "Units", do_remove, OF_UNITS, 0, "", "NAME", "Takes a unit out of the battle.",
     GUARDS "remove guards"},
    {"rename", "", "Units", do_rename, OF_UNITS | NEWER, 0, "", "NAME NEW-NAME",
     "Gives a unit another name. Its detachments remain its own.",
     GUARDS "rename guards Camel Corps"},
    {"join", "", "Units", do_order, OF_UNITS | OWN_REPLY | PLAYS, U_DESCRIBE, "as",
     "NAME... [as NAME [WORD...]]",
     "Joins units in one formation, which moves and fights as one while its parts fire separately. "
     "With no `as`, a detachment goes back to its unit.",
     GUARDS "unit marines side british 12 breech-rifle\njoin guards marines as square",
     .completes = TO_MANY_NAMES, .order = ORDER_JOIN, .read = read_join, .tell = tell_join},
    {"split", "", "Units", do_order, OF_UNITS | OWN_REPLY | PLAYS, 0, "", "NAME",
     "A joined formation comes apart, a square breaks into four faces, and any other unit into "
     "halves.",
     GUARDS "split guards", .order = ORDER_SPLIT, .tell = tell_split},
    {"detach", "", "Units", do_order, OF_UNITS | OWN_REPLY | PLAYS, 0, "from as",
     "N from NAME as NAME", "Makes a new unit of the rearmost figures.",
     GUARDS "detach 4 from guards as picket", .order = ORDER_DETACH, .read = read_detach,
     .tell = tell_detach},
    {"hide", "", "Units", do_order, OF_UNITS | SEVERAL | PLAYS, 0, "in", "NAME [in PLACE [WIDTH]]",
     "Hides a unit, which cannot be attacked until it moves, fires, charges or is revealed.",
     ANSAR "hide ansar in wadi 16", .order = ORDER_HIDE, .read = read_hide, .tell = tell_hiding},
    {"reveal", "", "Units", do_order, OF_UNITS | SEVERAL | PLAYS, 0, "", "NAME",
     "A hidden unit is seen.", ANSAR "hide ansar\nreveal ansar", .order = ORDER_REVEAL,
     .tell = tell_hiding},

    {"turn", "", "Turns", do_order, ROLLS | IN_BATTLE | PLAYS, 0, "", "[SIDE]",
     "Begins the next turn. From the first one on, activations are enforced."
     " With a side, that side starts, and nobody rolls off.",
     GUARDS ANSAR "turn", .completes = TO_SIDES, .order = ORDER_TURN, .read = read_turn,
     .tell = tell_turn},
    {"first", "", "Turns", do_order, IN_BATTLE | PLAYS, 0, "", "SIDE",
     "Says which side starts this turn.", GUARDS ANSAR "turn\nfirst mahdi", .completes = TO_SIDES,
     .order = ORDER_FIRST, .read = read_first, .tell = tell_first},
    {"done", "d", "Turns", do_order, OF_UNITS | SEVERAL | OWN_REPLY | PLAYS, 0, "",
     "[NAME... | SIDE]",
     "Ends the present activation, or spends a unit's on nothing."
     " It may also close the line of a move or of fire.",
     GUARDS ANSAR "turn\nmove guards\ndone", .order = ORDER_DONE, .read = read_done,
     .tell = tell_done},
    {"idle", "", "Turns", do_order, OF_UNITS | SEVERAL | OWN_REPLY | NEWER | PLAYS, 0, "",
     "NAME... | SIDE", "The turn no longer waits for a unit, until it is next given an order.",
     GUARDS STEWART ANSAR "idle stewart\nturn", .order = ORDER_IDLE, .tell = tell_idle},
    {"pass", "", "Turns", do_order, IN_BATTLE | PLAYS, 0, "", "",
     "The side with fewer units to go passes.",
     GUARDS "unit ansar side mahdi 20 spear x2\nturn\nfirst british\npass", .order = ORDER_PASS,
     .read = read_nothing, .tell = tell_pass},
    {"next", "n", "Turns", do_next, IN_BATTLE | ASKS, 0, "", "", "Who is left to go in this turn.",
     GUARDS ANSAR "turn\nnext"},
    {"player", "", "Turns", do_player, IN_BATTLE | NEWER | LISTS | PLAYS, 0, "none",
     "[PERSON (NAME... | SIDE | none)]",
     "Gives units to a person, so that `next` says whom the game is waiting for. Alone, it lists "
     "the players.",
     GUARDS ANSAR "player Bob guards\nplayer Ann mahdi\nturn british\nplayer",
     .completes = TO_MANY_NAMES},
    {"phase", "p", "Turns", do_order, IN_BATTLE | PLAYS, 0, "", "[NUMBER]",
     "Goes on to the next of the nine phases, or straight to a later one.", PHASED "phase\nphase 8",
     .order = ORDER_PHASE, .read = read_phase, .tell = tell_done},
    {"declare", "", "Turns", do_order, OF_UNITS | SEVERAL | PLAYS, U_DESCRIBE, "at", "NAME at NAME",
     "Declares a charge in phase 2, to be rolled in phase 4 or 8.",
     PHASED "declare guards at ansar", .order = ORDER_DECLARE, .joint = "at", .tell = tell_declare},
    {"hold", "", "Turns", do_order, OF_UNITS | SEVERAL | PLAYS, U_HOLD, "", "NAME [platoon N]",
     "Holds a unit's fire, or half of it, for phase 7.", PHASED "phase\nhold guards",
     .order = ORDER_HOLD, .tell = tell_hold},
    {"grant", "", "Turns", do_order, OF_UNITS | PLAYS, U_ORDER, "move charge to",
     "LEADER (move | charge) to NAME range N",
     "A leader without the initiative grants a half move (phase 6) or a half charge (phase 2).",
     PHASED "unit emir side mahdi general 1 sword\ngrant emir charge to ansar range 6",
     .order = ORDER_GRANT, .joint = "to", .read = read_grant, .tell = tell_grant},
    {"steal", "", "Turns", do_order, DEED | DESCRIBED | PLAYS, U_CHARGE | U_DESCRIBE, "at",
     "NAME at NAME range N",
     "A hidden unit charges at the start of a turn, to steal the initiative.",
     PHASED "force hide ansar\nsteal ansar at guards range 6", .order = ORDER_STEAL,
     .action = A_CHARGE, .joint = "at", .tell = tell_steal},

    {"move", "m", "Movement", do_order, EACH_ACTS | TWICE | PLAYS, U_MOVE, "soft-cover hard-cover",
     "NAME... [DISTANCE] [to X,Y | toward NAME | away [from NAME] | advance] [combat] [TERRAIN "
     "N]... [COVER] [twice] [done]",
     "One move action; with no distance, the whole move. The unit leaves its cover, unless you "
     "name "
     "the cover in which it ends. On a table it goes straight ahead, or where it is sent, as far "
     "as the ground allows.",
     ANSAR "move ansar\nmove ansar 4 rough 1 soft-cover\nmove ansar combat"
           "\nmove ansar twice",
     .order = ORDER_MOVE, .read = read_move, .tell = tell_move, .outcomes = TEST | BIT(M_DISTANCE)},
    {"down", "", "Movement", do_order, EACH_ACTS | TWICE | PLAYS, U_DESCRIBE, "", "NAME [COVER]",
     "Goes in position, on a fieldcraft test.",
     "unit scouts 4 breech-rifle\ndown scouts soft-cover", .order = ORDER_DOWN, .read = read_down,
     .tell = tell_down, .outcomes = TEST},
    {"up", "", "Movement", do_order, EACH_ACTS | PLAYS, 0, "", "NAME",
     "Leaves its position, which takes an action.",
     "unit scouts 4 breech-rifle in-position\nup scouts", .order = ORDER_UP, .tell = tell_posture},
    {"reorganise", "reorg", "Movement", do_order, EACH_ACTS | PLAYS, U_REORGANISE | U_DESCRIBE, "",
     "NAME [FORMATION] [exposed]",
     "One action to change formation or facing, clear jams and treat the wounded.",
     GUARDS "casualties guards 2 wounded\nreorganise guards medic", .order = ORDER_REORGANISE,
     .read = read_reorganise, .tell = tell_reorganise, .outcomes = TREATMENT},
    {"form", "", "Movement", do_order, EACH_ACTS | PLAYS, U_REORGANISE | U_DESCRIBE, "",
     "NAME FORMATION", "Reorganises into another formation.", GUARDS "form guards square",
     .completes = TO_FORMATIONS, .order = ORDER_REORGANISE, .read = read_form,
     .tell = tell_reorganise},
    {"mount", "", "Movement", do_order, EACH_ACTS | PLAYS, 0, "", "NAME",
     "Cavalry mounts (extension).", "unit horse cavalry-troop dismounted\nmount horse",
     .order = ORDER_MOUNT, .tell = tell_posture},
    {"dismount", "", "Movement", do_order, EACH_ACTS | PLAYS, 0, "", "NAME",
     "Cavalry dismounts (extension).", "unit horse cavalry-troop\ndismount horse",
     .order = ORDER_DISMOUNT, .tell = tell_posture},
    {"limber", "", "Movement", do_order, EACH_ACTS | PLAYS, 0, "", "NAME",
     "Guns are hitched up (extension).", "unit guns gun-section\nlimber guns",
     .order = ORDER_LIMBER, .tell = tell_posture},
    {"unlimber", "", "Movement", do_order, EACH_ACTS | PLAYS, 0, "", "NAME",
     "Guns are made ready to fire (extension).", "unit guns gun-section limbered\nunlimber guns",
     .order = ORDER_UNLIMBER, .tell = tell_posture},
    {"fly", "", "Movement", do_order, EACH_ACTS | NEWER | PLAYS, 0, "", "NAME",
     "A flyer takes off, for one action (extension).",
     "period mars\nunit wasp aerial-gunboat\nfly wasp", .order = ORDER_FLY, .tell = tell_flight},
    {"land", "", "Movement", do_order, EACH_ACTS | NEWER | PLAYS, 0, "", "NAME",
     "A flyer comes down, for one action (extension).",
     "period mars\nunit wasp aerial-gunboat airborne\nland wasp", .order = ORDER_LAND,
     .tell = tell_flight},
    {"retake", "", "Movement", do_order, EACH_ACTS | NEWER | PLAYS, 0, "", "NAME",
     "A crew that is back at the guns which it left takes them again, for one action (extension).",
     "unit guns side british gun-section\nwithdraw guns\nretake guns", .order = ORDER_RETAKE,
     .tell = tell_guns},
    {"capture", "", "Movement", do_order, DEED | COSTS | NEWER | PLAYS, 0, "from", "NAME from NAME",
     "A unit that stands at guns which their crew has left becomes their crew, for one action "
     "(extension).",
     ANSAR "unit guns side british gun-section\nwithdraw guns\ncapture ansar from guns",
     .order = ORDER_CAPTURE, .joint = "from", .tell = tell_guns},
    {"spike", "", "Movement", do_order, DEED | COSTS | NEWER | PLAYS, 0, "from", "NAME from NAME",
     "The same, but the guns are put out of the battle (extension).",
     ANSAR "unit guns side british gun-section\nwithdraw guns\nspike ansar from guns",
     .order = ORDER_SPIKE, .joint = "from", .tell = tell_guns},
    {"react", "", "Movement", do_order, DEED | DESCRIBED | SEVERAL | PLAYS, U_FIRE | U_DESCRIBE,
     "at", "NAME at NAME range N",
     "A unit that has yet to go spends its activation on fire at an enemy that is moving twice.",
     GUARDS ANSAR "turn\nmove ansar\nreact guards at ansar range 9 volley", .order = ORDER_REACT,
     .action = A_FIRE, .joint = "at", .tell = tell_fire, .outcomes = SHOTS},
    {"pursue", "", "Movement", do_order, DEED | PLAYS, U_PURSUE, "at",
     "NAME [at NAME] [TERRAIN N]...",
     "The winner of a melee follows through, with a test and one combat move.",
     "unit a 3 spear\nunit b 1 spear\nmelee a at b dice 8 8 8 1\npursue a", .order = ORDER_PURSUE,
     .joint = "at", .read = read_perhaps_pair, .tell = tell_move,
     .outcomes = TEST | BIT(M_DISTANCE)},
    {"withdraw", "", "Movement", do_order, OF_UNITS | SEVERAL | PLAYS, 0, "soft-cover hard-cover",
     "NAME [COVER]",
     "Falls back by choice, as from a charge. It costs no action."
     " Once turns have begun, a unit may do it once a turn.",
     GUARDS "withdraw guards", .order = ORDER_WITHDRAW, .read = read_move, .tell = tell_withdraw},

    {"recover", "", "Morale", do_order, EACH_ACTS | TWICE | PLAYS, U_DESCRIBE, "",
     "NAME... [twice] [done]",
     "Tries to remove one suppression marker, or with both actions to get over a panic.",
     GUARDS "set guards suppression 1\nrecover guards", .order = ORDER_RECOVER,
     .tell = tell_recover, .outcomes = TEST},
    {"panic", "", "Morale", do_order, DEED | SEVERAL | PLAYS, U_DESCRIBE, "", "NAME",
     "Takes the panic test, once a game.", ANSAR "panic ansar", .order = ORDER_PANIC,
     .tell = tell_panic, .outcomes = TEST},
    {"rally", "", "Morale", do_order, DEED | COSTS | PLAYS, U_ORDER | U_DESCRIBE, "self with",
     "NAME (self | with COMMANDER range N)",
     "A commander raises a unit one level; or a shaken or broken unit that sees an enemy fall back "
     "rallies itself.",
     GUARDS STEWART "set guards broken\nrally guards with stewart range 5", .order = ORDER_RALLY,
     .joint = "with", .read = read_rally, .tell = tell_rally, .outcomes = TEST},
    {"communicate", "", "Morale", do_order, DEED | COSTS | PLAYS, U_ORDER | U_DESCRIBE, "to",
     "NAME to NAME range N [skip N]", "Passes a message by voice.",
     GUARDS STEWART "communicate stewart to guards range 8", .order = ORDER_COMMUNICATE,
     .joint = "to", .tell = tell_word, .outcomes = TEST},
    {"transfer", "", "Morale", do_order, DEED | PLAYS, U_ORDER | U_DESCRIBE, "to",
     "COMMANDER to NAME range N [skip N]",
     "A commander gives a unit a fresh activation, at once."
     " A unit may have one in a turn, and not from a lower rank.",
     GUARDS STEWART "transfer stewart to guards range 8", .order = ORDER_TRANSFER, .joint = "to",
     .tell = tell_word, .outcomes = TEST},
    {"stand", "", "Morale", do_order, DEED | DESCRIBED | PLAYS, U_DESCRIBE, "against",
     "NAME against UNIT",
     "The test to stand a charge, by itself: as Boers must take when an enemy nears their flank.",
     ANSAR "unit burghers boer-transvaal\nstand burghers against ansar", .order = ORDER_STAND,
     .joint = "against", .tell = tell_stand, .outcomes = TEST},
    {"surrender", "", "Morale", do_order, OF_UNITS | PLAYS, 0, "to", "NAME [to NAME]",
     "A routed unit that is cut off, with an enemy within 12 inches, is captured.",
     ANSAR "set ansar routed\nsurrender ansar", .order = ORDER_SURRENDER, .joint = "to",
     .read = read_perhaps_pair},
    {"abandon", "", "Morale", do_order, OF_UNITS | SEVERAL | PLAYS, 0, "", "NAME",
     "Leaves the wounded to the enemy. The unit moves freely again, and its later tests are "
     "harder.",
     GUARDS "casualties guards 2 wounded\nabandon guards", .order = ORDER_ABANDON},
    {"army-morale", "", "Morale", do_army_morale, ROLLS, 0, "",
     "[SIDE] DICE [MODIFIER...] [>= NUMBER]",
     "An army's morale roll, with the modifiers on the total. You give the dice.",
     "rule army-morale on\narmy-morale 4d6 +2 -1", .completes = TO_SIDES, .action = A_ROLL,
     .outcomes = ROLL},

    {"table", "", "Table", do_table, NEWER | LISTS, 0, "off", "[WIDTH DEPTH | off]",
     "Lays out a table, in inches, on which ranges, cover and arcs are then measured. Alone, it "
     "lists "
     "the pieces of terrain, which `terrain` lays. The rules are in assegai-table(7).",
     "table 72 48\nterrain woods circle 20,30 5\nterrain wall line 30,21 42,21\ntable"},
    {"place", "", "Table", do_place, OF_UNITS | NEWER, 0, COMPASS " off",
     "NAME (X,Y [FACING] | FACING | off)",
     "Puts a unit's centre at a point, for free. X is inches east of the south-west corner, and Y "
     "north. "
     "A facing is a compass word, or degrees clockwise from north.",
     GUARDS "table 72 48\nplace guards 36,10 north\nplace guards 30.5,12 20",
     .completes = TO_ONE_NAME},
    {"measure", "", "Table", do_measure, NAMES | NEWER | ASKS, 0, "to", "NAME to (NAME | X,Y)",
     "The range, gap, sight, arcs and cover from one unit to another.",
     ON_TABLE "measure guards to ansar"},
    {"reach", "", "Table", do_reach, NAMES | NEWER | ASKS, 0, "", "NAME",
     "How far a unit can move and charge, its arcs and its range bands. With --json it gives their "
     "outlines.",
     ON_TABLE "reach guards", .completes = TO_ONE_NAME},
    {"map", "", "Table", do_map, VIEWS | NEWER | ASKS, 0, "", "[SIDE]",
     "Draws the table, or as much of it as one side may know. With --svg it is a picture.",
     ON_TABLE "terrain woods circle 20,30 5\nmap\nmap british --svg field.svg",
     .completes = TO_SIDES},
    {"wheel", "", "Table", do_order, EACH_ACTS | NEWER | PLAYS, 0, "toward",
     "NAME (to FACING | toward NAME | left [DEGREES] | right [DEGREES] | about)",
     "Turns a unit on its centre. It is a reorganise, and takes an action.",
     ON_TABLE "wheel ansar to east\nwheel ansar toward guards", .order = ORDER_REORGANISE,
     .read = read_wheel, .tell = tell_reorganise},

    {"scenario", "", "Scenario", do_scenario, IN_BATTLE | NEWER | OWN_PLACES | LISTS, 0, "",
     "[NAME | FILE | copy NAME FILE | save FILE]",
     "Sets up a whole game: table, forces, briefings and victory. Alone, it lists the scenarios. "
     "`copy` writes one out for you to change, and `save` writes the present set-up. "
     "`man assegai-scenario` says how to write your own.",
     "scenario\nscenario skirmish\nscenario save ours.scenario", .completes = TO_SCENARIOS},
    {"victory", "", "Scenario", do_victory, NEWER | LISTS, 0, "break turns off",
     "[break SIDE PERCENT | turns N [SIDE] | off]",
     "Gives the battle an end, which is judged at each `turn`. A side loses when that share of its "
     "figures "
     "is down, broken or routed. After the last turn objectives decide, and then the side that is "
     "named.",
     GUARDS ANSAR "victory break mahdi 50\nvictory turns 10 british", .completes = TO_SIDES},
    {"objective", "", "Scenario", do_objective, NEWER | LISTS, 0, "off", "NAME (X,Y | off)",
     "Marks a point that a side holds if it alone has a unit in good heart within 6 inches.",
     "table 72 48\nobjective ford 36,24", .completes = TO_NEW_NAME},
    {"reserve", "", "Scenario", do_reserve, OF_UNITS | SEVERAL | NEWER, 0, "turn none",
     "NAME... (turn N | none)",
     "Keeps a unit out of the battle, and unknown to the enemy, until that turn begins.",
     GUARDS "reserve guards turn 3", .completes = TO_ONE_NAME},
    {"briefing", "", "Scenario", do_briefing, NEWER | LISTS, 0, "", "[SIDE] [TEXT | off]",
     "Adds a paragraph to what one side is told, or all are. With no text, it shows the briefing.",
     GUARDS "briefing british Hold the wells until dusk.\nbriefing british", .completes = TO_SIDES},
    {"score", "", "Scenario", do_score, VIEWS | NEWER | ASKS, 0, "", "",
     "Each side's losses against its break point, who holds each objective, and how the battle "
     "ended.",
     GUARDS ANSAR "victory break mahdi 50\ncasualties ansar 6 dead\nscore"},

    {"advise", "", "Opponent", do_advise, NAMES | NEWER | ASKS, 0, "drill cunning",
     "[LEVEL] [NAME [NAME DISTANCE]...]",
     "Suggests the next order, or one for a unit, and gives the reason. With no table, give the "
     "unit's distance from each enemy that it can see, and from any friend that it might rally.",
     GUARDS ANSAR "advise ansar guards 12", .completes = TO_MANY_NAMES},
    {"auto", "", "Opponent", do_auto, NEWER | PLAYS, 0, "random drill cunning turn battle",
     "[LEVEL] [turn | battle]",
     "The computer plays the go in hand, the rest of the turn, or the whole battle. The levels are "
     "random, drill and cunning. One `undo` takes it all back.",
     ON_TABLE "auto\nauto turn"},
    {"computer", "", "Opponent", do_computer, IN_BATTLE | NEWER | LISTS, 0,
     "random drill cunning off", "[SIDE [LEVEL | off]]",
     "Gives a side to the computer, which then plays whenever the go passes to it.",
     ON_TABLE "computer mahdi\nturn british\nvolley guards at ansar done", .completes = TO_SIDES},
    {"forecast", "", "Opponent", do_forecast, VIEWS | NEWER | ASKS, 0,
     "random drill cunning range trials turns threads trial by show",
     "[SIDE LEVEL]... [range N] [trials N] [turns N] [threads N] [by WHAT | trial N [FILE]]",
     "Plays the battle out many times: who wins and why, the losses, and each unit's fate. With no "
     "table, `range` draws the sides up that far apart. It sweeps by range, turns, a rule, or a "
     "side's level, strength or words. `trial` writes one battle out as a script.",
     GUARDS ANSAR
     "forecast range 36 trials 100\nforecast range 24 trials 50 by mahdi strength 100,200",
     .completes = TO_SIDES},

    {"rule", "", "Rules", do_rule, VIEWS | LISTS_ONE, 0, "", "[NAME [VALUE | default]]",
     "Lists or changes the rulings, the amendments and the figures of our extension.",
     "rule hard-cover 1\nrule big-battles on\nrule", .completes = TO_RULES},
    {"weapon", "", "Rules", do_weapon, VIEWS | LISTS_ONE, 0, "",
     "[NAME [like NAME] [FIELD VALUE]...]",
     "Lists, changes or adds weapons. The fields are kind, firepower, impact, melee, notes, die, "
     "rapid, band, limbered, unlimbered, damage, calibre and shots. A note may be given as a word, "
     "and `no-` clears it.",
     "weapon bow impact d6\nweapon snider like breech-rifle impact d8\nweapon",
     .completes = TO_WEAPONS},
    {"templates", "", "Rules", do_template, VIEWS | LISTS_ONE, U_NEW_UNIT | U_DESCRIBE, "",
     "[NAME [WORD...]]", "Lists the ready-made units, or adds one of your own.",
     "template askaris regular line 16 breech-rifle\nunit kar askaris veteran\ntemplates"},
    {"ability", "", "Rules", do_ability, VIEWS | NEWER | LISTS_ONE, 0, "",
     "[NAME [CLAUSE [and CLAUSE]... [about TEXT]]]",
     "Lists the abilities, or adds one of your own, which any unit may then have as a word. A "
     "clause is an effect, and then its conditions: `when` those of its holder, `against` those of "
     "the enemy, and `unless` those that rule it out. Put `enemy` first to change the enemy's die "
     "or test.",
     "ability pikes melee +1 round 1 against cavalry\nability grim enemy stand +1 and morale "
     "-1\nmelee cavalry 8 sword at pikes 12 spear",
     .completes = TO_ABILITIES},
    {"terrain", "", "Rules", do_terrain, VIEWS | NEWER | LISTS_ONE, 0, "",
     "[NAME [like NAME] [MOVER COST]... | NAME SHAPE X,Y... | remove (N | all)]",
     "Lists, changes or adds kinds of ground. The movers are all, formed, open, horse, "
     "formed-horse, guns, tracked and walker. A cost is that of an inch, or `impassable`. With a "
     "shape it lays a piece on the table: `circle X,Y RADIUS`, `rect X,Y X,Y`, `polygon X,Y...`, "
     "or for a wall or hedge `line X,Y...`.",
     "terrain red-weed all 2 formed 3 tracked impassable\nterrain\ntable 72 48\nterrain red-weed "
     "circle 20,30 5",
     .completes = TO_TERRAINS},
    {"pace", "", "Rules", do_pace, VIEWS | NEWER | LISTS, 0, "",
     "[FORMATION INCHES [encumbered INCHES]]",
     "Lists or changes the move of troops on foot in a formation, or `airborne`.",
     "pace line 8 encumbered 6\npace", .completes = TO_PACES},
    {"period", "", "Rules", do_period, VIEWS | NEWER | LISTS, 0, "",
     "[NAME | FILE | copy NAME FILE]",
     "Adds a period's weapons, troops, ground and rulings to those in force. Alone, it lists the "
     "periods, and `copy` writes one out for you to change. `man assegai-period` says how to write "
     "your own.",
     "period\nperiod mars\nunit iron landship\nperiod copy mars barsoom.period",
     .completes = TO_PERIODS},
    {"chart", "", "Rules", do_chart, VIEWS | ASKS, 0,
     "weapons fire morale melee movement house machines",
     "[weapons | fire | morale | melee | movement | house | machines]",
     "The quick-reference tables, under the rules in force.", "chart fire"},

    {"roster", "", "Files", do_roster, FILES | IN_BATTLE, 0, "save survivors",
     "[save | survivors] FILE",
     "Adds the units in a CSV file; or writes out their fit and untreated men as they stand, or "
     "ready for the next game.",
     GUARDS "roster save army.csv\nremove guards\nroster army.csv"},
    {"save", "", "Files", do_save, FILES, 0, "", "FILE",
     "Writes the battle and its history to a file.", GUARDS "save evening.assegai"},
    {"load", "", "Files", do_load, FILES | IN_BATTLE | OWN_PLACES, 0, "", "FILE",
     "Replaces the battle with a saved one.", GUARDS "save evening.assegai\nload evening.assegai"},
    {"source", "", "Files", do_source, FILES, 0, "", "FILE",
     "Runs a script of commands, such as house rules, and stops at the first that fails.",
     "source /dev/null"},
    {"cards", "", "Files", do_cards, FILES | ASKS, 0, "", "[SIDE] [FILE]",
     "Unit cards under tonight's rules. Given a file, it writes a page to print, with the chart.",
     GUARDS "cards cards.html", .completes = TO_SIDES},
    {"report", "", "Files", do_report, FILES | VIEWS | ASKS, 0, "", "[FILE]",
     "The after-action report: losses, strength by turn, turning points and luck. Given a file, it "
     "writes a page.",
     GUARDS ANSAR "volley guards at ansar range 9\nreport dispatch.html"},

    {"undo", "", "Umpire", do_undo, IN_BATTLE | PLAYS, 0, "", "",
     "Takes back the last command, dice and all.", GUARDS "undo"},
    {"redo", "", "Umpire", do_redo, IN_BATTLE | PLAYS, 0, "", "", "Does again what was undone.",
     GUARDS "undo\nredo"},
    {"force", "", "Umpire", do_force, 0, 0, "", "COMMAND",
     "Overrules whatever the rules would refuse, and says what it overruled.",
     GUARDS "force move guards 9"},
    {"note", "", "Umpire", do_note, PLAYS, 0, "", "TEXT", "Writes a line in the log.",
     "note The Gardner's crew are sailors."},
    {"log", "", "Umpire", do_log, VIEWS | ASKS, 0, "", "[N]",
     "The game so far, or its last N commands.", GUARDS "move guards\nlog"},
    {"checkpoint", "", "Umpire", do_checkpoint, 0, 0, "", "",
     "Stops `undo` from going back past here, unless it is forced. The init file ends with one.",
     "rule hard-cover 1\ncheckpoint"},
    {"brief", "", "Umpire", do_brief, NEWER, 0, "on off", "[on | off]",
     "Prints only the outcome of each action, without its steps.", "brief on\nroll 2d6\nbrief off"},
    {"help", "? h", "Umpire", do_help, ASKS, 0, "words", "[COMMAND | WORD | RULE | words]",
     "Explains a command, a word or a rule, with examples.", "help fire\nhelp shields",
     .completes = TO_TOPICS},
    {"quit", "q exit", "Umpire", do_quit, ASKS, 0, "", "", "Leaves the prompt, or ends a script.",
     "quit"},
    {NULL}};
