/* Orders about a unit's nerve, and the word of its commanders. */
#include "game/action.h"
#include "game/attempts.h"
#include "rules/recovery.h"

/* A formation's parts share the level that its test came to. */
static bool conclude(struct attempt *attempt, int confidence, bool passed)
{
    struct body *body = attempt->body;
    share_confidence(&body->unit, confidence, body->part, body->parts);
    measure(attempt->outcome, M_PASSED, passed);
    return true;
}

bool attempt_test(struct attempt *attempt)
{
    action_of(attempt->game, attempt->order, attempt->body, &attempt->action);
    if (attempt->order->kind == ORDER_CONFIDENCE)
        unit_of(attempt, 0)->colours_seen = 0;
    return roll_action(attempt->play, &attempt->action, attempt->outcome);
}

bool attempt_recover(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    const bool panicked = has(unit, T_PANICKED);
    const int confidence = unit->confidence;
    if (!panicked && !unit->suppression)
        return refuse(attempt->play->error, "suppression",
                      "[nothing-to-recover] %s{unit} is neither suppressed nor panicked.",
                      NAME(unit));
    return spend(attempt, unit, &(struct cost){TO_RECOVER, panicked ? ACTIONS : 1}) &&
           conclude(attempt, confidence,
                    (panicked ? recover_from_panic : remove_suppression)(attempt->play, unit));
}

bool attempt_panic(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    const int confidence = unit->confidence;
    if (!has_anyone(unit, attempt->play->error) ||
        (has(unit, T_PANIC_TESTED) &&
         forbid(attempt->play, "panic",
                "[panic-tested] A unit tests for panic once a game, and %s{unit} has.",
                NAME(unit))))
        return false;
    return conclude(attempt, confidence, test_for_panic(attempt->play, unit));
}

/* Of a formation and its parts, the highest in rank, and of those the best leader. */
static const struct unit *senior_of(const struct body *body)
{
    const struct unit *senior = &body->unit;
    for (int i = 0; i < body->parts; i++) {
        const struct unit *part = body->part[i];
        if (fit(part) && (part->rank > senior->rank ||
                          (part->rank == senior->rank && part->leadership < senior->leadership)))
            senior = part;
    }
    return senior;
}

const struct unit *rallier_within(const struct game *game, const struct body *body)
{
    const struct unit *unit = &body->unit;
    if (!game->book->rule[R_RALLY_BY] || !body->parts || !senior_of(body)->rank)
        return NULL;
    const int had = activation_of(game, unit).had & (HAD_SIGHT_OF_RETREAT | HAD_SELF_RALLY);
    const bool has_free_try =
        had == HAD_SIGHT_OF_RETREAT && (unit->confidence == SHAKEN || unit->confidence == BROKEN);
    return has_free_try ? NULL : senior_of(body);
}

static bool rally_from_within(struct attempt *attempt, const struct unit *commander)
{
    struct unit *unit = unit_of(attempt, 0);
    const int confidence = unit->confidence;
    if (!may_rally(attempt->play, unit) || !spend_one(attempt, unit, TO_RALLY))
        return false;
    stage(attempt->play, "Order");
    say(attempt->play, "%s is with it, so no roll (rally-by)", NAME(commander));
    return conclude(attempt, confidence, rally(attempt->play, unit, commander));
}

bool attempt_self_rally(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    const struct unit *commander = rallier_within(attempt->game, attempt->body);
    const int confidence = unit->confidence;
    if (commander)
        return rally_from_within(attempt, commander);
    return has_anyone(unit, attempt->play->error) && may_self_rally(attempt->play, unit) &&
           !(is_placed(attempt->game, unit) && !(unit->act.had & HAD_SIGHT_OF_RETREAT) &&
             forbid(attempt->play, "sight",
                    "[no-retreat-seen] %s{unit} has seen no enemy fall back in this turn.",
                    NAME(unit))) &&
           spend_once(attempt, unit, HAD_SELF_RALLY, "tried to rally itself") &&
           conclude(attempt, confidence, self_rally(attempt->play, unit));
}

static bool are_friends(struct attempt *attempt)
{
    const struct unit *a = unit_of(attempt, 0), *b = unit_of(attempt, 1);
    assegai_error *error = attempt->play->error;
    if (a->id == b->id)
        return refuse(error, "sides",
                      "[needs-two-units] That takes two units, and both of these are %s{unit}.",
                      NAME(a));
    if (a->side && b->side && !same_side(a, b))
        return refuse(error, "sides",
                      "[different-sides] %s{unit} and %s{target} are on different sides.", NAME(a),
                      NAME(b));
    return has_anyone(a, error) && has_anyone(b, error) &&
           (range_of_word(attempt) != NO_DISTANCE ||
            bad_input(error,
                      "[needs-range] How far apart are they? Add the distance, as in `range 8`."));
}

int furthest_voice(const struct game *game, const struct unit *unit)
{
    const bool may_speak = may_spend(game, unit, (struct cost){TO_COMMUNICATE});
    return may_speak ? voice_range(game->book, unit) : NO_REACH;
}

int furthest_grant(const struct game *game, const struct unit *unit)
{
    return unit->rank ? furthest_rush(game, unit) : NO_REACH;
}

static bool send_word(struct attempt *attempt, int sender, enum purpose purpose)
{
    if (!spend_one(attempt, unit_of(attempt, sender), purpose) ||
        !communicate(attempt->play, unit_of(attempt, sender), unit_of(attempt, !sender),
                     range_of_word(attempt), attempt->order->word.skipped, &attempt->heard))
        return false;
    measure(attempt->outcome, M_PASSED, attempt->heard);
    return true;
}

bool attempt_communicate(struct attempt *attempt)
{
    return are_friends(attempt) && send_word(attempt, 0, TO_COMMUNICATE);
}

bool attempt_rally(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    const int confidence = unit->confidence;
    return are_friends(attempt) && may_rally(attempt->play, unit) &&
           !(rule(attempt->play, R_RALLY_BY) && !senior_of(&attempt->body[1])->rank &&
             forbid(attempt->play, "rally-by",
                    "[rallier-has-no-rank] Only a commander rallies (rally-by), and %s{unit} has "
                    "no rank.",
                    NAME(unit_of(attempt, 1)))) &&
           send_word(attempt, 1, TO_RALLY) &&
           conclude(attempt, confidence,
                    attempt->heard && rally(attempt->play, unit, unit_of(attempt, 1)));
}

static bool may_transfer(struct attempt *attempt)
{
    struct play *play = attempt->play;
    const struct unit *commander = unit_of(attempt, 0), *unit = unit_of(attempt, 1);
    const int above = senior_of(&attempt->body[0])->rank - senior_of(&attempt->body[1])->rank;
    if (above < 0 &&
        forbid(play, "transfer",
               "[lower-rank] %s{unit} is of lower rank than %s{target}, and cannot order it.",
               NAME(commander), NAME(unit)))
        return false;
    if (!above && rule(play, R_TRANSFER_BY) &&
        forbid(play, "transfer-by",
               "[does-not-outrank] Only a commander transfers, to a unit of lower rank "
               "(transfer-by), and %s{unit} does not outrank %s{target}.",
               NAME(commander), NAME(unit)))
        return false;
    return !(
        unit->act.had & HAD_TRANSFER &&
        forbid(
            play, "once-a-turn",
            "[has-had-transfer] %s{unit} has had a transfer in this turn, and may have only one.",
            NAME(unit)));
}

/* The receiver is activated afresh, and then the commander goes on. */
bool attempt_transfer(struct attempt *attempt)
{
    struct body *receiver = &attempt->body[1];
    if (attempt->turn.phase)
        return refuse(attempt->play->error, "phases",
                      "[no-transfer-in-phases] The phased turn has no activations to transfer: see "
                      "`help grant`.");
    if (!are_friends(attempt) || !may_transfer(attempt) || !send_word(attempt, 0, TO_COMMUNICATE))
        return false;
    if (!attempt->heard || !attempt->turn.number)
        return true;
    receiver->unit.act = (struct activation){.turn = attempt->turn.number,
                                             .had = receiver->unit.act.had | HAD_TRANSFER};
    receiver->unit.idle = false;
    for (int i = 0; i < receiver->parts; i++)
        receiver->part[i]->act = receiver->unit.act;
    attempt->turn.active = receiver->unit.id;
    if (!unit_of(attempt, 0)->act.finished)
        attempt->turn.resume = unit_of(attempt, 0)->id;
    return true;
}
