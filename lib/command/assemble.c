/* Turns what a command said into working copies of its units, and its order. */
#include "base/utf8.h"
#include "command/grammar/order_fields.h"
#include "game/action.h"
#include "game/sighting.h"
#include "game/turn.h"
#include "rules/formation.h"
#include <stdlib.h>
#include <string.h>

static const char *role_name(const struct request *request, int party)
{
    const bool first = party < request->actors;
    if (request->kind == A_FIRE)
        return first ? "Firer" : "Target";
    if (request->parties == 1)
        return "Unit";
    return first ? "Attacker" : "Defender";
}

/* The first of that kind that has not been picked; one that can fire now, if there is one. */
static int next_gun(const struct call *call, const struct unit *machine, int weapon)
{
    const unsigned fired = (unsigned)activation_of(call->game, machine).guns_fired;
    for (int any = 0; any < 2; any++)
        for (int i = 0; i < min_int(machine->gun_count, MAX_MACHINE_GUNS); i++)
            if (machine->gun[i].weapon == weapon && !(call->request.chosen & BIT(i)) &&
                (any || (!(fired & BIT(i)) && is_ready(call->play.book, machine->gun[i]))))
                return i;
    return -1;
}

/* Guns after the name of a machine that fires are those that it is to use. A "what if" may give it
 * others instead. */
static bool pick_guns(struct call *call, const struct description *words,
                      const struct unit *machine)
{
    call->request.chosen = 0;
    for (int i = 0; i < words->guns; i++) {
        const int gun = next_gun(call, machine, words->gun[i]);
        if (gun < 0) {
            const char *more = memchr(words->gun, words->gun[i], (size_t)i) ? "other " : "";
            call->request.chosen = 0;
            return !(call->command && call->command->order) ||
                   refuse(call->error, "machines",
                          "[no-such-gun] %s{unit} has no %s%s{weapon}: `show %s` lists its guns.",
                          NAME(machine), more, call->play.book->weapon[words->gun[i]].name,
                          machine->name);
        }
        call->request.chosen |= BIT(gun);
    }
    return true;
}

static bool lay_on(struct call *call, struct description *description, bool count_to_come,
                   struct body *body)
{
    if (body->parts && changes_figures(description))
        return refuse(call->error, "joining",
                      "[figures-of-whole] %s{unit} is a joined formation: `set` the figures of its "
                      "parts instead.",
                      NAME(&body->unit));
    /* A whole engagement is played by the parts, so the words must reach them too. */
    for (int i = 0; call->request.kind == A_ENGAGEMENT && i < body->parts; i++)
        if (!describe(call->play.book, description, false, body->part[i], call->error))
            return false;
    const int guns = description->guns;
    if (guns && call->request.kind == A_FIRE && body == call->request.body && body->unit.id &&
        body->unit.size && !description->template) {
        if (!pick_guns(call, description, &body->unit))
            return false;
        description->guns = call->request.chosen ? 0 : guns;
    }
    const bool good =
        describe(call->play.book, description, count_to_come, &body->unit, call->error);
    description->guns = guns;
    return good;
}

/* A side that is not in the game has a number for this command only. */
static int side_in_words(const struct call *call, int party)
{
    const struct unit *unit = unit_in(&call->request, party),
                      *named = call->request.party[party].named;
    if (!*unit->side_name || (named && named->side_name == unit->side_name))
        return unit->side;
    for (int i = 0; i < party; i++)
        if (utf8_same(unit_in(&call->request, i)->side_name, unit->side_name))
            return unit_in(&call->request, i)->side;
    const int side = side_named(call->game, unit->side_name);
    return side ? side : -1 - party;
}

static bool assemble_party(struct call *call, int party, struct overlay *overlay, int overlays)
{
    struct request *request = &call->request;
    struct party *said = &request->party[party];
    struct body *body = &request->body[party];
    bool changed = said->spoken;
    if (!said->named)
        body_init(body, unit_init(&request->before[party], role_name(request, party)));
    else if (!muster_party(call->game, said->named, !party && request->kind == A_FIRE, body,
                           call->error))
        return false;
    if (!lay_on(call, &said->description, request->counts_to_come & BIT(party), body))
        return false;
    for (int i = 0; i < overlays; i++) {
        if (overlay[i].party != party)
            continue;
        changed = true;
        if (!lay_on(call, &overlay[i].description, request->counts_to_come & BIT(party), body))
            return false;
    }
    body->unit.side = side_in_words(call, party);
    if (said->named && body->unit.side != said->named->side && call->game->turn.number &&
        call->command && call->command->order && !(request->kind && party == request->actors))
        return refuse(
            call->error, "sides",
            "[side-in-turn] In a turn %s{unit} acts for its own side: `set` it to change that.",
            NAME(said->named));
    if (changed && is_placed(call->game, &body->unit) && !body->unit.joined)
        body->unit.place = footprint_of(&body->unit);
    unit_copy(&request->before[party], &body->unit);
    return !changed || body_possible(call->play.book, body, call->error);
}

/* With a range of its own, a question is about somewhere else, where nothing need be in the way. */
static bool measure_what_if(struct call *call, const struct options *options)
{
    struct request *request = &call->request;
    struct play play = call->play;
    if (options->given[O_RANGE] || options->given[O_BAND] || options->given[O_RANGE_DIE]) {
        play.forced = true;
        play.steps = NULL;
    }
    const bool good = measure_action(call->game, &play, &request->order, &request->action);
    call->play.overrulable |= play.overrulable;
    return good;
}

static bool settle_order(struct call *call, const struct options *options)
{
    struct request *request = &call->request;
    struct order *order = &request->order;
    make_order(request, options);
    if (request->command->prepare && !request->command->prepare(call))
        return false;
    order->units = request->parties;
    order->actors = request->actors;
    for (int i = 0; i < request->parties; i++)
        order->unit[i] = request->party[i].id;
    return true;
}

bool assemble_request(struct call *call, const struct options *options, struct overlay *overlay,
                      int overlays)
{
    struct request *request = &call->request;
    if (!request->is_order && !settle_order(call, options))
        return false;
    if (!request->body && request->parties) {
        free(request->before);
        request->before = malloc(2 * (size_t)request->parties * sizeof *request->before);
        request->body =
            request->before ? malloc((size_t)request->parties * sizeof *request->body) : NULL;
        if (!request->body)
            return no_memory(call->error);
    }
    request->chosen = 0;
    for (int i = 0; i < request->parties; i++)
        if (!assemble_party(call, i, overlay, overlays))
            return false;
    if (request->chosen)
        request->order.fire.how.chosen = request->chosen;
    request->action = (struct action){request->kind, request->body, request->actors,
                                      request->parties, &request->roll};
    if (!request->kind || !request->order.kind)
        return true;
    action_of(call->game, &request->order, request->body, &request->action);
    return call->command == request->command || measure_what_if(call, options);
}
