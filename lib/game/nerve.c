/* Orders about a unit's nerve, and the word of its commanders. */
#include "game/action.h"
#include "game/deeds.h"
#include "rules/recovery.h"

/* A formation's parts share the level that its test came to. */
static bool conclude(struct deed *deed, int confidence, bool passed)
{
    struct body *body = deed->body;
    share_confidence(&body->unit, confidence, body->part, body->parts);
    measure(deed->outcome, M_PASSED, passed);
    return true;
}

bool deed_test(struct deed *deed)
{
    action_of(deed->game, deed->order, deed->body, &deed->action);
    return roll_action(deed->play, &deed->action, deed->outcome);
}

bool deed_recover(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    const bool panicked = has(unit, T_PANICKED);
    const int confidence = unit->confidence;
    if (!panicked && !unit->suppression)
        return refuse(deed->play->error, "suppression", "%s is neither suppressed nor panicked.",
                      NAME(unit));
    return spend(deed, unit, &(struct cost){TO_RECOVER, panicked ? ACTIONS : 1}) &&
           conclude(deed, confidence,
                    (panicked ? recover_from_panic : remove_suppression)(deed->play, unit));
}

bool deed_panic(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    const int confidence = unit->confidence;
    if (!has_anyone(unit, deed->play->error) ||
        (has(unit, T_PANIC_TESTED) &&
         forbid(deed->play, "panic", "A unit tests for panic once a game, and %s has.",
                NAME(unit))))
        return false;
    return conclude(deed, confidence, test_for_panic(deed->play, unit));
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

static int rank_of(const struct body *body)
{
    return senior_of(body)->rank;
}

const struct unit *rallier_within(const struct game *game, const struct body *body)
{
    const struct unit *unit = &body->unit;
    if (!game->book->rule[R_RALLY_BY] || !body->parts || !rank_of(body))
        return NULL;
    const int had = activation_of(game, unit).had & (HAD_SIGHT_OF_RETREAT | HAD_SELF_RALLY);
    const bool has_free_try =
        had == HAD_SIGHT_OF_RETREAT && (unit->confidence == SHAKEN || unit->confidence == BROKEN);
    return has_free_try ? NULL : senior_of(body);
}

static bool rally_from_within(struct deed *deed, const struct unit *commander)
{
    struct unit *unit = unit_of(deed, 0);
    const int confidence = unit->confidence;
    if (!may_rally(deed->play, unit) || !spend_one(deed, unit, TO_RALLY))
        return false;
    stage(deed->play, "Order");
    say(deed->play, "%s is with it, so no roll (rally-by)", NAME(commander));
    return conclude(deed, confidence, rally(deed->play, unit, commander));
}

bool deed_self_rally(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    const struct unit *commander = rallier_within(deed->game, deed->body);
    const int confidence = unit->confidence;
    if (commander)
        return rally_from_within(deed, commander);
    return has_anyone(unit, deed->play->error) && may_self_rally(deed->play, unit) &&
           !(is_placed(deed->game, unit) && !(unit->act.had & HAD_SIGHT_OF_RETREAT) &&
             forbid(deed->play, "sight", "%s has seen no enemy fall back in this turn.",
                    NAME(unit))) &&
           spend_once(deed, unit, HAD_SELF_RALLY, "tried to rally itself") &&
           conclude(deed, confidence, self_rally(deed->play, unit));
}

static bool are_friends(struct deed *deed)
{
    const struct unit *a = unit_of(deed, 0), *b = unit_of(deed, 1);
    assegai_error *error = deed->play->error;
    if (a->id == b->id)
        return refuse(error, "sides", "That takes two units, and both of these are %s.", NAME(a));
    if (a->side && b->side && !same_side(a, b))
        return refuse(error, "sides", "%s and %s are on different sides.", NAME(a), NAME(b));
    return has_anyone(a, error) && has_anyone(b, error) &&
           (range_of_word(deed) != NO_DISTANCE ||
            bad_input(error, "How far apart are they? Add the distance, as in `range 8`."));
}

static bool send_word(struct deed *deed, int sender, enum purpose purpose)
{
    if (!spend_one(deed, unit_of(deed, sender), purpose) ||
        !communicate(deed->play, unit_of(deed, sender), unit_of(deed, !sender), range_of_word(deed),
                     deed->order->word.skipped, &deed->heard))
        return false;
    measure(deed->outcome, M_PASSED, deed->heard);
    return true;
}

bool deed_communicate(struct deed *deed)
{
    return are_friends(deed) && send_word(deed, 0, TO_COMMUNICATE);
}

bool deed_rally(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    const int confidence = unit->confidence;
    return are_friends(deed) && may_rally(deed->play, unit) &&
           !(rule(deed->play, R_RALLY_BY) && !rank_of(&deed->body[1]) &&
             forbid(deed->play, "rally-by",
                    "Only a commander rallies (rally-by), and %s has no rank.",
                    NAME(unit_of(deed, 1)))) &&
           send_word(deed, 1, TO_RALLY) &&
           conclude(deed, confidence, deed->heard && rally(deed->play, unit, unit_of(deed, 1)));
}

static bool may_transfer(struct deed *deed)
{
    struct play *play = deed->play;
    const struct unit *commander = unit_of(deed, 0), *unit = unit_of(deed, 1);
    const int above = rank_of(&deed->body[0]) - rank_of(&deed->body[1]);
    if (above < 0 && forbid(play, "transfer", "%s is of lower rank than %s, and cannot order it.",
                            NAME(commander), NAME(unit)))
        return false;
    if (!above && rule(play, R_TRANSFER_BY) &&
        forbid(play, "transfer-by",
               "Only a commander transfers, to a unit of lower rank (transfer-by), and %s does "
               "not outrank %s.",
               NAME(commander), NAME(unit)))
        return false;
    return !(unit->act.had & HAD_TRANSFER &&
             forbid(play, "once-a-turn",
                    "%s has had a transfer in this turn, and may have only one.", NAME(unit)));
}

/* The receiver is activated afresh, and then the commander goes on. */
bool deed_transfer(struct deed *deed)
{
    struct body *receiver = &deed->body[1];
    if (deed->turn.phase)
        return refuse(deed->play->error, "phases",
                      "The phased turn has no activations to transfer: see `help grant`.");
    if (!are_friends(deed) || !may_transfer(deed) || !send_word(deed, 0, TO_COMMUNICATE))
        return false;
    if (!deed->heard || !deed->turn.number)
        return true;
    receiver->unit.act = (struct activation){.turn = deed->turn.number,
                                             .had = receiver->unit.act.had | HAD_TRANSFER};
    receiver->unit.idle = false;
    for (int i = 0; i < receiver->parts; i++)
        receiver->part[i]->act = receiver->unit.act;
    deed->turn.active = receiver->unit.id;
    if (!unit_of(deed, 0)->act.finished)
        deed->turn.resume = unit_of(deed, 0)->id;
    return true;
}
