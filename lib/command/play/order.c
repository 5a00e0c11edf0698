/* What every order shares: applying it, and saying what became of its units. */
#include "command/asking/asking.h"
#include "command/play/permits.h"
#include "command/play/play.h"
#include "command/unit_record.h"
#include "game/engine.h"
#include <string.h>

void put_outcome(struct call *call, const struct outcome *outcome)
{
    for (enum measure i = 0; i < MEASURE_COUNT; i++) {
        if (!(outcome->measured & BIT(i)))
            continue;
        const int value = outcome->value[i];
        if (i == M_PASSED)
            put_bool(call->result, call->root, measures[i].key, value);
        else if (i == M_DISTANCE)
            put_inches(call->result, call->root, measures[i].key, value);
        else if (measures[i].names)
            put_text(call->result, call->root, measures[i].key, measures[i].names[value]);
        else
            put_int(call->result, call->root, measures[i].key, value);
    }
    if (outcome->measured & BIT(M_CONFIDENCE))
        put_value(call->result, call->root, "threat",
                  outcome->threat == NO_TEST ? json_null() : json_integer(outcome->threat));
}

/* The game still holds the parts as they were. */
static void tell_of_parts(struct call *call, const struct body *body)
{
    for (int i = 0; i < body->parts; i++) {
        const struct unit *after = body->part[i], *before = &call->game->unit[after->id];
        const bool lost_men = memcmp(before->tally, after->tally, sizeof after->tally) != 0;
        if (lost_men || (!body->as_one && after->confidence != before->confidence) ||
            has(after, T_GUNS_LEFT) > has(before, T_GUNS_LEFT))
            add_notice_of(call, after, "[part-changed] %s{unit}: %s", NAME(after),
                          change_text(before, after).text);
    }
}

static void remind(struct call *call, const struct unit *before, const struct unit *after)
{
    if (has(after, T_PANIC_DUE) && !has(before, T_PANIC_DUE) && !after->id && !is_destroyed(after))
        add_notice(call,
                   "[panic-test-due] %s{unit} is due its panic test: a reaction test at threat 0.",
                   NAME(after));
    if (!has(after, T_COLOURS))
        return;
    if (is_placed(call->game, after))
        tell_of_colours(call);
    else if (is_destroyed(after) && !is_destroyed(before))
        add_notice(
            call,
            "[colours-fallen] Its friends who see it must test: `confidence NAME colours-fallen`.");
    else if (is_beaten(after) && !is_beaten(before))
        add_notice(call, "[colours-retiring] Its friends who see it go back must test: `confidence "
                         "NAME colours-retiring`.");
}

static void tell_of_units(struct call *call)
{
    note_request(call);
    for (int i = 0; i < call->request.parties; i++) {
        const struct unit *before = unit_before(&call->request, i),
                          *after = unit_in(&call->request, i);
        const struct phrase change = change_text(before, after);
        if (*change.text)
            add_summary_of(call, after, "[unit-changed] %s{unit}: %s", NAME(after), change.text);
        remind(call, before, after);
        struct unit seen = *after;
        hide_intentions(&seen, viewer_of(call));
        put_unit_keys(call->result,
                      put_object(call->result, root_list(call->result, "units"), NULL),
                      call->play.book, &seen);
    }
}

static bool keep_request(struct call *call, const struct attempt *attempt)
{
    struct request *request = &call->request;
    struct unit after[MAX_PARTIES];
    bool good = true;
    for (int i = 0; i < request->parties; i++) {
        struct unit_room *room = &request->before[request->parties + i];
        after[i] = *unit_in(request, i);
        tell_of_parts(call, &request->body[i]);
        if (good && request->party[i].named && request->party[i].spoken &&
            (good = without_words(call, i, room)))
            *unit_in(request, i) = room->unit;
    }
    good = good && keep_attempt(call->game, attempt);
    for (int i = 0; i < request->parties; i++) {
        const struct unit *kept = unit_by_id(call->game, after[i].id);
        if (!request->party[i].spoken)
            after[i] = *unit_in(request, i);
        if (kept) {
            after[i].place = kept->place;
            after[i].away = kept->away;
        }
        *unit_in(request, i) = after[i];
    }
    return good;
}

static bool keep_fight(struct call *call, const struct attempt *attempt, uint64_t generator)
{
    const struct unit *before[MAX_PARTIES];
    if (!attempt->meeting.actor && !attempt->meeting.target)
        return true;
    struct fight *fight = draft_fight(call->battle);
    if (!fight)
        return no_memory(call->error);
    fight->meeting = attempt->meeting;
    for (int i = 0; i < call->request.parties; i++)
        before[i] = unit_before(&call->request, i);
    return record_fight(fight, &attempt->action, before, attempt->outcome, &call->play, generator);
}

bool attempt_request(struct call *call, struct attempt *attempt)
{
    struct request *request = &call->request;
    if (!assemble_request(call, &request->options, NULL, 0) || !may_give_request(call))
        return false;
    request->order.seat = call->seat;
    *attempt =
        (struct attempt){call->game, &call->play, &request->order, request->body, attempt->outcome};
    return attempt_order(attempt);
}

/* The rules see every unit, and may name any in a refusal. So a player is given the refusal that he
 * would have had among the units that he knows of. */
static bool refuse_as_known(struct call *call)
{
    const struct source source = call->source;
    struct outcome outcome;
    call->source = (struct source){.ask = refuse_to_roll};
    call->previews = true;
    const bool legal =
        attempt_request(call, &(struct attempt){.outcome = &outcome}) || call->source.failed;
    call->previews = false;
    call->source = source;
    return legal &&
           refuse(call->error, "hidden",
                  "[unseen-cause] Something that you cannot see prevents that: try another "
                  "order, or ask the umpire.");
}

bool do_order(struct call *call)
{
    const struct command *command = call->command;
    struct request *request = &call->request;
    struct outcome outcome;
    struct attempt attempt = {.outcome = &outcome};
    if (!consult_defenders(call))
        return false;
    const uint64_t generator = call->source.generator.state;
    if (!attempt_request(call, &attempt))
        return !names_any_unit(call) && call->error->code == ASSEGAI_ERROR_REFUSED &&
               run_as_known(call, refuse_as_known);
    if (!keep_fight(call, &attempt, generator) || !keep_request(call, &attempt))
        return false;
    call->play.surprised = false; /* the draft now shows what was found */
    if (!call->battle->draft.unit)
        call->battle->draft.unit = request->order.unit[actor_of(&request->order)];
    if (request->kind)
        set_title(call, "%s", action_title(call, &attempt.action).text);
    put_outcome(call, &outcome);
    if (attempt.thwarted)
        add_summary(call, "[thwarted] %s{unit} finds %s{target} in the way: the action is lost.",
                    NAME(unit_of(&attempt, 0)), NAME(unit_by_id(call->game, attempt.found)));
    else if (command->tell)
        command->tell(call, &attempt);
    if (!(command->flags & OWN_REPLY))
        tell_of_units(call);
    return true;
}
