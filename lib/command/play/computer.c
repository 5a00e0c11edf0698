/* `auto` and `computer`. Each order of the computer's is a command of its own, and they are undone
 * together with the one that led to them. */
#include "command/play/computer.h"
#include "command/dispatch.h"
#include "command/play/permits.h"
#include "command/status.h"
#include "game/turn.h"
#include "history/secrets.h"

#define UNJUDGED_TURNS 30 /* that `auto battle` plays, if the battle has no last turn */

bool has_sides_to_play(struct call *call)
{
    const struct sides sides = sides_of(call->game);
    if (call->game->turn.over)
        return refuse(call->error, "victory", "The battle is over: `score` says how it ended.");
    if (has_more_sides(call->game, &sides))
        return over_limit(call->error, "A battle may have at most %d sides.", MAX_SIDES);
    return sides.count >= 2 ||
           refuse(call->error, "sides", "A battle needs two sides: `scenario` lists some to play.");
}

bool needs_places(struct call *call, int side)
{
    if (!call->game->table)
        return refuse(call->error, "table",
                      "The computer needs a `table` to measure on. Without one, `advise` takes the "
                      "distances from you.");
    EACH_UNIT (call->game, unit)
        if (unit->side && (!side || unit->side == side) && !is_placed(call->game, unit) &&
            !is_destroyed(unit))
            return refuse(call->error, "table", "%s is not on the table: `place` it first.",
                          NAME(unit));
    return true;
}

static bool list_computers(struct call *call)
{
    const struct sides sides = sides_of(call->game);
    json_t *levels = put_object(call->result, call->root, "computer");
    for (int i = 0; i < sides.count; i++) {
        const char *name = side_name(call->game, sides.side[i]);
        const enum skill skill = computer_of(call->game, sides.side[i]);
        put_text(call->result, levels, name, skill_names[skill]);
        if (skill)
            add_summary(call, "The computer plays %s, at the level %s.", name, skill_names[skill]);
    }
    if (!json_object_get(call->root, "summary"))
        add_summary(call, "The computer plays no side.");
    return true;
}

bool do_computer(struct call *call)
{
    const struct request *request = &call->request;
    const int side = number_said(request, "side", NO_SIDE);
    const enum skill skill = said(request, "off") ? NO_SKILL : number_said(request, "level", DRILL);
    if (!request->values)
        return list_computers(call);
    if (skill && !needs_places(call, NO_SIDE))
        return false;
    EACH_UNIT (call->game, unit) {
        struct unit copy = *unit;
        copy.computer = skill;
        copy.plan = copy.mark = copy.planned = 0;
        if ((!side || unit->side == side) && unit->computer != (int)skill)
            put_unit(call->game, &copy);
    }
    call->context->computer_may_go = true;
    return list_computers(call);
}

static bool all_are_placed(struct call *call)
{
    return needs_places(call, NO_SIDE);
}

/* It only says what is wanted: the orders come afterwards, as commands of their own. */
bool do_auto(struct call *call)
{
    const struct request *request = &call->request;
    struct errand errand = {THE_GO, number_said(request, "level", NO_SKILL)};
    if (said(request, "turn") || said(request, "battle"))
        errand.span = said(request, "turn") ? THE_TURN : THE_BATTLE;
    if (call->seat && errand.span == THE_BATTLE)
        return not_his(call->error, "Only the umpire may have the whole battle played: ask him.");
    if (!has_sides_to_play(call))
        return false;
    if (call->is_part)
        return refuse(call->error, "opponent",
                      "`auto` plays a battle, and has no place in setting one up.");
    if (!run_as_known(call, all_are_placed, NULL))
        return false;
    if (call->seat && !computer_of(call->game, side_awaited(call->game)) && !has_the_go(call))
        return false;
    call->context->errand = errand;
    return true;
}

/* The computer at work on one errand. */
struct autoplay {
    struct go go;
    struct buffer line;
    struct phrase why, reason;
    bool follows, idle;
};

static bool give_one(struct call *call)
{
    struct autoplay *autoplay = call->given.data;
    struct go *go = &autoplay->go;
    struct play play = {call->play.book};
    const struct scribe scribe = scribe_for(call->context, call->game, true);
    const long overruled = go->overruled;
    call->seat = NO_SIDE;
    call->source.ask = viewer_of(call) ? NULL : call->source.ask;
    go->game = call->game;
    go->play = &play;
    autoplay->idle = !next_order(go) && !call->game->no_memory;
    go->play = NULL;
    if (autoplay->idle || call->game->no_memory)
        return false;
    buffer_clear(&autoplay->line);
    buffer_add(&autoplay->line, go->overruled > overruled ? "force " : "");
    write_order(&scribe, &go->order, &autoplay->line);
    if (autoplay->line.failed ||
        !explain_order(call->game, &go->order, autoplay->why.text, &autoplay->reason))
        return no_memory(call->error);
    call->line = autoplay->line.data;
    call->battle->draft.follows = autoplay->follows;
    draft_text(call->battle, &call->battle->draft.reason, autoplay->reason.text);
    /* Whoever is asked for its dice must know what they are for. */
    if (call->source.ask) {
        stage(&call->play, "Computer");
        say(&call->play, "%s", autoplay->reason.text);
    }
    call->play.forced = go->overruled > overruled;
    return run_order(call, &go->order);
}

static bool is_secret_order(const struct game *game, const struct order *order, int viewer)
{
    for (int i = 0; i <= order->units; i++) {
        const struct unit *unit =
            unit_by_id(game, i < order->units ? order->unit[i] : order->goal.unit);
        if (unit && is_secret(game, unit, viewer))
            return true;
    }
    return false;
}

static void add_played(const assegai_context *context, assegai_result *reply,
                       const struct autoplay *autoplay, assegai_result *played, bool brief)
{
    const struct game *game = &context->battle->game;
    static const char *const lifted[] = {"next", "go", "due", "over", "winner", "cause"};
    json_t *root = played->root, *changed = root_list(reply, "changed"), *name;
    size_t i, j;
    json_object_del(reply->root, "next_unchanged");
    for (int k = 0; k < COUNT(lifted); k++) {
        if (json_object_get(root, lifted[k]))
            put_value(reply, reply->root, lifted[k], json_incref(json_object_get(root, lifted[k])));
        json_object_del(root, lifted[k]);
    }
    json_object_del(root, "next_unchanged");
    json_array_foreach (json_object_get(root, "changed"), i, name) {
        for (j = 0; j < json_array_size(changed) && !json_equal(json_array_get(changed, j), name);)
            j++;
        if (j == json_array_size(changed))
            put_value(reply, changed, NULL, json_incref(name));
    }
    if (is_secret_order(game, &autoplay->go.order, context->seat))
        return;
    if (brief) {
        json_object_del(root, "steps");
        json_object_del(root, "units");
        put_bool(reply, root, "brief", true);
    }
    put_text(reply, root, "command", autoplay->line.data);
    put_text(reply, root, "reason",
             names_secret(game, autoplay->reason.text, context->seat) ? "" : autoplay->reason.text);
    put_value(reply, root_list(reply, "played"), NULL, json_incref(root));
}

/* Where an errand began. */
struct outset {
    int turn, phase;
    bool acted; /* a unit has been activated since */
};

static bool is_done(const struct game *game, enum span span, const struct outset *outset)
{
    if (span == THE_BATTLE)
        return !last_turn_of(game) && turn_is_over(game) &&
               game->turn.number >= outset->turn + UNJUDGED_TURNS - 1;
    if (span == THE_TURN)
        return game->turn.number >= outset->turn && turn_is_over(game);
    return game->turn.phase ? outset->acted && game->turn.phase != outset->phase
                            : outset->acted && !acting_unit(game);
}

/* An errand from a player is for his own side alone. */
static void take_sides(const struct game *game, int seat, struct errand errand, struct go *go)
{
    const struct sides sides = sides_of(game);
    go->keeps_time = errand.span != NO_ERRAND;
    go->players = 0;
    for (int i = 0; i < sides.count; i++) {
        enum skill skill = computer_of(game, sides.side[i]);
        if (errand.span && (!seat || seat == sides.side[i]))
            skill = errand.skill ? (enum skill)errand.skill : (skill ? skill : DRILL);
        if (skill)
            go->player[go->players++] = (struct player){sides.side[i], skill};
    }
}

static bool is_cancelled(const assegai_context *context, assegai_error *fault)
{
    const struct game *game = &context->battle->game;
    const int last = last_turn_of(game) ? last_turn_of(game) : UNJUDGED_TURNS;
    return context->on_progress &&
           context->on_progress(context->progress_data,
                                (double)min_int(game->turn.number, last) / (last + 1)) &&
           !fail(fault, ASSEGAI_ERROR_CANCELLED, "Stopped.");
}

/* False if an order failed, or the player stopped it. */
static bool run_errand(assegai_context *context, struct errand errand, struct autoplay *autoplay,
                       assegai_result *reply, assegai_error *fault)
{
    const struct game *game = &context->battle->game;
    struct outset outset = {game->turn.number + turn_is_over(game), game->turn.phase, false};
    take_sides(game, context->seat, errand, &autoplay->go);
    while (autoplay->go.players && !(errand.span && is_done(game, errand.span, &outset))) {
        if (!autoplay->go.mind && !(autoplay->go.mind = mind_new()))
            return no_memory(fault);
        if (errand.span > THE_GO && autoplay->follows && is_cancelled(context, fault))
            return false;
        const struct turn before = game->turn;
        assegai_result *played =
            run_handler(context, "", give_one, (struct given){.data = autoplay}, fault);
        if (!played)
            return autoplay->idle;
        add_played(context, reply, autoplay, played, errand.span > THE_GO);
        assegai_result_free(played);
        autoplay->follows = true;
        if (before.number != game->turn.number)
            outset.phase = game->turn.phase;
        else
            outset.acted |= game->turn.phase || before.active != game->turn.active ||
                            (before.active && before.active == autoplay->go.order.unit[0] &&
                             !before.passed_on) ||
                            autoplay->go.order.kind == ORDER_RALLY;
    }
    return true;
}

assegai_result *run_given(assegai_context *context, const char *line, handler_fn *handler,
                          void *data, assegai_error *error)
{
    assegai_error fault = {0};
    const int changes = context->battle->cursor;
    context->computer_may_go = false;
    context->errand.span = NO_ERRAND;
    assegai_result *reply =
        run_handler(context, line, handler, (struct given){.data = data}, error);
    const struct errand errand = context->errand;
    const bool computer_may_go = context->computer_may_go;
    context->computer_may_go = false;
    context->errand.span = NO_ERRAND;
    if (!reply || (!errand.span && !(computer_may_go && context->battle->game.table)))
        return reply;
    const struct game *game = &context->battle->game;
    struct autoplay autoplay = {
        {.choice_dice = choice_dice_of(context->battle), .why = &autoplay.why},
        .follows = context->battle->cursor > changes};
    const bool good = (!errand.span || run_errand(context, errand, &autoplay, reply, &fault)) &&
                      run_errand(context, (struct errand){NO_ERRAND}, &autoplay, reply, &fault);
    mind_free(autoplay.go.mind);
    buffer_free(&autoplay.line);
    if (!good && names_secret(game, fault.text, context->seat))
        (void)refuse(&fault, "opponent", "An order failed.");
    if (!good && !autoplay.follows && errand.span) {
        if (error)
            *error = fault;
        assegai_result_free(reply);
        return NULL;
    }
    if (!good)
        put_text(
            reply, root_list(reply, "notices"), NULL,
            phrase("%s The computer has not finished: type `auto` to go on.", fault.text).text);
    else if (errand.span == THE_BATTLE && !game->turn.over && !last_turn_of(game))
        put_text(reply, root_list(reply, "notices"), NULL,
                 "With no last turn it stops after 30: `victory` gives the battle an end.");
    if (errand.span)
        root_list(reply, "played");
    reply->failed = false; /* the orders stand, even if some are missing from the reply */
    return reply;
}

assegai_result *run_typed(assegai_context *context, const char *line, assegai_error *error)
{
    return run_given(context, line, run_line, NULL, error);
}
