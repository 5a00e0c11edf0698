#include "rules/outcome.h"
#include "rules/charge.h"
#include "rules/fire.h"

static const char *const truths[] = {"false", "true", NULL};
static const char *const fire_results[] = {
    [NO_EFFECT] = "none", [SUPPRESSED] = "suppressed", [EFFECTIVE] = "effective", NULL};
static const char *const charge_results[] = {
    [BALKED] = "balked", [FLED] = "fled",   [REPULSED] = "repulsed",
    [SHORT] = "short",   [MELEE] = "melee", NULL};
static const char *const winners[] = {
    [ATTACKER] = "attacker", [DEFENDER] = "defender", [NO_WINNER] = "none", NULL};

const struct measure_row measures[MEASURE_COUNT] = {
    [M_TOTAL] = {"total", NULL},
    [M_PASSED] = {"passed", truths},
    [M_FIRE_RESULT] = {"result", fire_results},
    [M_HITS] = {"hits", NULL},
    [M_WOUNDED] = {"wounded", NULL},
    [M_KILLED] = {"killed", NULL},
    [M_CASUALTIES] = {"casualties", NULL},
    [M_JAMMED] = {"jammed", NULL},
    [M_MISFIRES] = {"misfires", NULL},
    [M_HULL_LOST] = {"hull_lost", NULL},
    [M_CONFIDENCE] = {"confidence", confidence_names},
    [M_CHARGE_RESULT] = {"result", charge_results},
    [M_WINNER] = {"winner", winners},
    [M_ATTACKER_DOWN] = {"attacker_down", NULL},
    [M_DEFENDER_DOWN] = {"defender_down", NULL},
    [M_ATTACKER_DEAD] = {"attacker_dead", NULL},
    [M_DEFENDER_DEAD] = {"defender_dead", NULL},
    [M_ATTACKER_CAPTURED] = {"attacker_captured", NULL},
    [M_DEFENDER_CAPTURED] = {"defender_captured", NULL},
    [M_ATTACKER_LOSSES] = {"attacker_losses", NULL},
    [M_DEFENDER_LOSSES] = {"defender_losses", NULL},
    [M_TURNS] = {"turns", NULL},
    [M_DISTANCE] = {"distance", NULL},
    [M_DEAD] = {"dead", NULL},
    [M_STABILISED] = {"stabilised", NULL},
    [M_FIT_AGAIN] = {"fit", NULL},
};
