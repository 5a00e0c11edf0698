#include "command/status.h"
#include "game/phases.h"

struct phrase turn_label(const struct battle *battle)
{
    const struct turn *turn = &battle->turn;
    const struct unit *acting = acting_unit(battle);
    if (!turn->number)
        return (struct phrase){""};
    struct phrase label = phrase("turn %d", turn->number);
    if (turn->phase && turn->phase < PHASES_OVER)
        phrase_add(&label, ", ", "%s: %s", side_in_phase(battle) ? side_in_phase(battle) : "both",
                   phase_names[turn->phase]);
    else if (!turn->phase && (acting || *turn->side))
        phrase_add(&label, ", ", "%s", acting ? acting->name : turn->side);
    return label;
}

struct phrase duty_of(const struct unit *unit)
{
    const struct phrase name = titled(unit->name);
    if (has(unit, T_PANIC_DUE))
        return phrase("%s must test: `panic`.", name.text);
    if (has(unit, T_PANICKED))
        return phrase("%s can only `recover` from panic.", name.text);
    if (unit->confidence == FRENZIED)
        return phrase("%s must %s the nearest enemy.", name.text,
                      unit->follow ? "`pursue`" : "charge");
    if (unit->follow)
        return phrase("%s may `pursue`.", name.text);
    if (unit->confidence == ROUTED)
        return phrase("%s must retreat, or `surrender` if cut off within 12\".", name.text);
    if (unit->suppression)
        return phrase("%s must `recover` to act.", name.text);
    if (unit->confidence == BROKEN)
        return phrase("%s may move only to cover or away.", name.text);
    return (struct phrase){""};
}

static struct phrase phase_line(const struct battle *battle)
{
    static const char *const allowed[] = {
        [PHASE_INITIATIVE] = "wait",
        [PHASE_DECLARE] = "`declare` charges",
        [PHASE_OFFENSIVE_FIRE] = "`fire` or `hold`",
        [PHASE_OFFENSIVE_MOVE] = "move, reorganise, recover or charge",
        [PHASE_DEFENSIVE_FIRE] = "`fire` or `hold`",
        [PHASE_DEFENSIVE_MOVE] = "recover, reorganise, or `grant` half moves",
        [PHASE_HELD_FIRE] = "`fire` what they held",
        [PHASE_MELEE] = "`charge` as declared, or `melee`",
        [PHASE_RALLY] = "`rally`"};
    const int phase = battle->turn.phase;
    const char *side = side_in_phase(battle);
    if (phase == PHASES_OVER)
        return phrase("Turn %d is over: type `turn`.", battle->turn.number);
    return phrase("Phase %d: %s may %s; then `phase`.", phase, side ? side : "both sides",
                  phase == PHASE_DEFENSIVE_MOVE && all_make_half_moves(battle)
                      ? "make half moves, recover or reorganise"
                      : allowed[phase]);
}

static struct phrase turn_line(const struct battle *battle)
{
    const struct turn *turn = &battle->turn;
    const struct unit *acting = acting_unit(battle);
    if (turn->phase)
        return phase_line(battle);
    if (acting) {
        const int left = max_int(0, ACTIONS - activation_of(battle, acting).actions);
        return phrase("%s: %d action%s left, or `done`.", NAME(acting), left, plural(left));
    }
    if (*turn->side) {
        const int waiting = count_waiting(battle, turn->side);
        return phrase("%s to go, with %d unit%s waiting.", titled(turn->side).text, waiting,
                      plural(waiting));
    }
    if (!turn->active)
        return phrase("%s to choose who starts: `first SIDE`, or just act.",
                      titled(turn->chooser).text);
    return phrase("All have gone in turn %d: type `turn`.", turn->number);
}

struct phrase what_is_next(const struct battle *battle)
{
    struct phrase line = {""};
    for (int i = battle->draft.edits - 1; i >= 0 && !*line.text; i--) {
        const struct edit *edit = &battle->draft.edit[i];
        const struct unit *unit = edit->kind == SLOT_UNIT ? unit_by_id(battle, edit->index) : NULL;
        if (unit && !unit->joined && is_alive(battle, unit))
            line = duty_of(unit);
    }
    if (battle->turn.number)
        phrase_add(&line, " ", "%s", turn_line(battle).text);
    else if (!*line.text && battle->last_id)
        line = phrase("Any unit may act; `turn` begins turns.");
    return line;
}
