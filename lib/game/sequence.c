/* The orders that move the turn along. */
#include "game/arrivals.h"
#include "game/attempts.h"
#include "game/initiative.h"
#include "game/places.h"
#include "game/victory.h"
#include "rules/machine.h"

/* As the attempt's new turn begins. */
static bool is_arriving(const struct attempt *attempt, const struct unit *unit)
{
    const int turn = attempt->turn.number;
    return unit->away > 0 && turn_of_arrival(unit, turn, attempt->seed) == turn;
}

/* The side with fewest units; equals roll off. */
static int find_chooser(const struct attempt *attempt, const struct sides *sides)
{
    const struct game *game = attempt->game;
    struct play *play = attempt->play;
    int score[MAX_SIDES] = {0};
    EACH_UNIT (game, unit) {
        const int i = side_index(sides, unit->side);
        if (i >= 0 && !unit->joined && head_of(game, unit) == unit &&
            (is_alive(game, unit) || is_arriving(attempt, unit)))
            score[i] = score[i] ? score[i] - 1 : MAX_UNITS;
    }
    for (;;) {
        int best = 0, equals = 0;
        for (int i = 0; i < sides->count; i++)
            best = score[i] > score[best] ? i : best;
        const int top = score[best];
        for (int i = 0; i < sides->count; i++)
            equals += score[i] == top;
        if (equals == 1 || play->source->failed)
            return sides->side[best];
        stage(play, "Roll-off");
        say(play, "the sides are level: d6 each");
        for (int i = 0; i < sides->count; i++)
            score[i] = score[i] == top
                           ? roll_die(play, 6, side_name(game, sides->side[i]), "roll-off die")
                           : 0;
    }
}

/* A player may give up his own units' turn, but not the computer's. */
static bool spares_computer(struct attempt *attempt)
{
    const struct game *game = attempt->game;
    EACH_UNIT (game, unit)
        if (unit->computer && !turn_is_over(game) && game->turn.phase != PHASE_RALLY &&
            is_waiting(game, unit))
            return !forbid(attempt->play, "opponent",
                           "[computer-yet-to-play] The computer has yet to play %s{side}: %s.",
                           unit->side_name,
                           game->turn.phase
                               ? "go on with `phase`"
                               : "`done SIDE` spends a go of yours, and hands it the next");
    return true;
}

#define WHO_HOLDS                                                                             \
    "[who-holds] Who holds %s{objective}? The battle may turn on it: say `objective %s held " \
    "SIDE`, or `objective %s held none`, and then `turn`."

/* The umpire may force an earlier turn's word to stand, but nobody is taken to hold an objective
 * of which nothing has been said. */
static bool knows_holders(struct attempt *attempt)
{
    const struct objective *doubt = objective_in_doubt(attempt->game);
    const struct victory *victory = attempt->game->victory;
    if (!doubt)
        return true;
    for (int i = 0; doubt->said && i < victory->objectives; i++)
        if (victory->objective[i].by_word && !victory->objective[i].said)
            doubt = &victory->objective[i];
    const struct phrase typed = phrase(strpbrk(doubt->name, " #") ? "\"%s\"" : "%s", doubt->name);
    if (doubt->said)
        return !forbid(attempt->play, "victory", WHO_HOLDS, doubt->name, typed.text, typed.text);
    return refuse(attempt->play->error, "victory", WHO_HOLDS, doubt->name, typed.text, typed.text);
}

bool attempt_turn(struct attempt *attempt)
{
    struct play *play = attempt->play;
    const struct sides sides = sides_of(attempt->game);
    struct turn *turn = &attempt->turn;
    if (!spares_computer(attempt) || !knows_holders(attempt))
        return false;
    attempt->seed = play->source->generator.state;
    /* A turn that is forced after the battle's end reopens it, until that turn too is judged. */
    turn->winner = NO_SIDE;
    const enum ending_cause cause = turn->over ? NOT_OVER : judge(attempt->game, &turn->winner);
    turn->over = NOT_OVER;
    if (cause) {
        end_battle(turn, cause);
        return true;
    }
    if (sides.count < 2)
        return refuse(play->error, "sides",
                      "[needs-two-sides] A turn needs two sides: give units one, as in `set guards "
                      "side british`.");
    if (has_more_sides(attempt->game, &sides))
        return over_limit(play->error,
                          "[too-many-sides] A turn may have at most %d{limit} sides: `set` the "
                          "units of the others to one of them.",
                          MAX_SIDES);
    turn->number++;
    turn->active = turn->resume = turn->passed_on = turn->ran_on = 0;
    turn->side = turn->chooser = attempt->order->side;
    turn->phase = rule(play, R_PHASES) ? PHASE_DECLARE : ALTERNATING;
    if (!turn->phase && !rule(play, R_INITIATIVE)) {
        turn->initiative = NO_SIDE;
        turn->chooser = turn->side ? turn->side : find_chooser(attempt, &sides);
        return true;
    }
    if (turn->side)
        return refuse(
            play->error, "initiative",
            "[initiative-starts] The initiative decides who starts: type `turn`{cure} alone.");
    if (!roll_initiative(attempt, &sides))
        return false;
    turn->side = turn->initiative;
    return true;
}

/* A reserve whose dice have come up is then due like any other. */
static void roll_arrivals(struct game *game, const struct attempt *attempt)
{
    EACH_UNIT (game, unit) {
        if (!unit->arrival.dice || unit->joined || !is_arriving(attempt, unit))
            continue;
        struct unit due = *unit;
        due.arrival = (struct arrival_roll){0};
        due.away = attempt->turn.number;
        put_whole(game, &due);
    }
}

void keep_turn(struct game *game, const struct attempt *attempt)
{
    struct unit_room room;
    EACH_UNIT (game, unit) {
        if (!is_coming_down(unit))
            continue;
        struct unit *wreck = unit_copy(&room, unit);
        come_down(wreck);
        put_unit(game, wreck);
        settle_place(game, unit->id);
    }
    if (!attempt->turn.over) {
        roll_arrivals(game, attempt);
        begin_turn_on_table(game);
    }
    if (!attempt->mourned)
        return;
    struct unit *general = unit_copy(&room, unit_by_id(game, attempt->mourned));
    set_trait(general, T_MOURNED, true);
    put_unit(game, general);
}

static bool in_alternating_turn(struct attempt *attempt)
{
    if (!attempt->turn.number)
        return refuse(attempt->play->error, "turn",
                      "[no-turn] No turn has begun: type `turn`{cure} first.");
    return !attempt->turn.phase ||
           refuse(attempt->play->error, "phases",
                  "[phased-turn] This turn goes by phases: `phase`{cure} moves to the next.");
}

bool attempt_first(struct attempt *attempt)
{
    struct turn *turn = &attempt->turn;
    if (!in_alternating_turn(attempt) ||
        (turn->active &&
         forbid(attempt->play, "alternation",
                "[too-late-to-choose] Turn %d{turn} has begun, so it is too late to choose.",
                turn->number)))
        return false;
    if (turn->initiative && turn->initiative != attempt->order->side &&
        forbid(attempt->play, "initiative",
               "[initiative-starts] The side with the initiative starts, and that is %s{side}.",
               side_name(attempt->game, turn->initiative)))
        return false;
    turn->side = attempt->order->side;
    return true;
}

bool attempt_pass(struct attempt *attempt)
{
    const struct game *game = attempt->game;
    struct play *play = attempt->play;
    const int side = attempt->turn.side;
    if (!in_alternating_turn(attempt))
        return false;
    if (acting_unit(game))
        return refuse(
            play->error, "activation",
            "[mid-activation] %s{unit} is in the middle of its activation: `done`{cure} ends it.",
            NAME(acting_unit(game)));
    if (!side)
        return refuse(
            play->error, "alternation",
            "[nobodys-go] It is nobody's go: type `first SIDE`, or `turn` if all have gone.");
    const int next = attempt->turn.side = side_to_go(game, side, 1);
    const int own = count_waiting(game, side);
    if (next == side)
        return refuse(
            play->error, "alternation",
            "[one-side-left] Only %s{side} has units left: `done NAME` skips one, and `turn` all.",
            side_name(game, side));
    /* The other side's count may include hidden units, so it is not given. */
    return own < count_waiting(game, next) ||
           !forbid(play, "alternation",
                   "[may-not-pass] Only the side with fewer units to go may pass: %s{side} has "
                   "%d{waiting}, and %s{other_side} has no more.",
                   side_name(game, side), own, side_name(game, next));
}

static bool shares_activation(const struct game *game, const struct unit *unit,
                              const struct unit *other)
{
    return other->id != unit->id && head_of(game, other)->id == head_of(game, unit)->id &&
           is_waiting(game, other);
}

bool attempt_done(struct attempt *attempt)
{
    if (!in_alternating_turn(attempt))
        return false;
    if (!attempt->order->units)
        return refuse(
            attempt->play->error, "activation",
            "[nobody-acting] No unit is acting: `done NAME` spends one's activation on nothing.");
    struct unit *unit = unit_of(attempt, 0);
    if (!activate(attempt, unit) || !has_taken_tests(attempt, unit) ||
        !may_stand_still(attempt, unit))
        return false;
    if (rule(attempt->play, R_DETACHMENTS_ACT))
        EACH_UNIT (attempt->game, other)
            if (shares_activation(attempt->game, unit, other) && !may_stand_still(attempt, other))
                return false;
    unit->act.finished = true;
    return true;
}

void keep_done(struct game *game, const struct attempt *attempt)
{
    struct unit_room room;
    put_body(game, attempt->body);
    if (game->book->rule[R_DETACHMENTS_ACT])
        EACH_UNIT (game, other) {
            if (!shares_activation(game, unit_of(attempt, 0), other))
                continue;
            struct unit *copy = unit_copy(&room, other);
            copy->act = activation_of(game, other);
            copy->act.finished = true;
            put_unit(game, copy);
        }
}

bool attempt_idle(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    if (!has_anyone(unit, attempt->play->error))
        return false;
    if ((unit->confidence == FRENZIED || unit->confidence == ROUTED) &&
        forbid(attempt->play, "confidence",
               "[will-not-idle] %s{unit} is %s{confidence}, and will not stand idle.", NAME(unit),
               confidence_names[unit->confidence]))
        return false;
    unit->idle = true;
    /* On its own side's go that is no free pass: it gives up this turn. */
    unit->act.finished |=
        !attempt->turn.phase &&
        (attempt->turn.active == unit->id || (unit->side && attempt->turn.side == unit->side));
    return true;
}
