/* `auto` and `computer`. Each order of the computer's is a command of its own, and they are undone
 * together with the one that led to them. */
#include "command/play/computer.h"
#include "command/dispatch.h"
#include "command/play/permits.h"
#include "command/play/phase_ends.h"
#include "game/finishing.h"
#include "history/secrets.h"
#include "opponent/go.h"

#define UNJUDGED_TURNS 30 /* that `auto battle` plays, if the battle has no last turn */

/* Now, or when it arrives from reserve in time. */
static bool is_able_to_act(const struct game *game, const struct unit *unit)
{
    const int last = last_turn_of(game) ? last_turn_of(game) : game->turn.number + UNJUDGED_TURNS;
    if (!unit->side || unit->joined || level_in(game, unit) == DESTROYED ||
        unit->away == LEFT_THE_TABLE || unit->away > last)
        return false;
    return !unit->idle || is_binding(duty_of(game, unit));
}

/* A turn that would only end the battle is worth playing. */
static bool has_anyone_to_play(const struct game *game, assegai_error *error)
{
    int winner;
    EACH_UNIT (game, unit)
        if (is_able_to_act(game, unit))
            return true;
    return game->turn.over || judge(game, &winner) ||
           refuse(error, "opponent",
                  "[nobody-can-act] No unit is able to act: each is idle, lost or too long in "
                  "reserve. Give an idle one an order, or bring on a `reserve`.");
}

bool has_sides_to_play(struct call *call)
{
    const struct sides sides = sides_of(call->game);
    if (call->game->turn.over)
        return refuse(call->error, "victory",
                      "[battle-over] The battle is over: `score`{cure} says how it ended.");
    if (has_more_sides(call->game, &sides))
        return over_limit(call->error,
                          "[too-many-sides] A battle may have at most %d{limit} sides.", MAX_SIDES);
    if (sides.count < 2)
        return refuse(call->error, "sides",
                      "[needs-two-sides] A battle needs two sides: `scenario` lists some to play.");
    return has_anyone_to_play(call->game, call->error);
}

bool needs_places(struct call *call, int side)
{
    if (!call->game->table)
        return refuse(call->error, "table",
                      "[no-table] The computer needs a `table` to measure on. Without one, "
                      "`advise` takes the distances from you.");
    EACH_UNIT (call->game, unit)
        if (unit->side && (!side || unit->side == side) && !is_placed(call->game, unit) &&
            !is_destroyed(unit))
            return refuse(call->error, "table",
                          "[not-placed] %s{unit} is not on the table: `place` it first.",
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
            add_summary(call,
                        "[computer-plays] The computer plays %s{side}, at the level %s{level}.",
                        name, skill_names[skill]);
    }
    if (!json_object_get(call->root, "summary"))
        add_summary(call, "[computer-plays-none] The computer plays no side.");
    return true;
}

bool do_computer(struct call *call)
{
    const struct request *request = &call->request;
    const int side = number_said(request, "side", NO_SIDE);
    const enum skill skill = said(request, "off") ? NO_SKILL : number_said(request, "level", DRILL);
    if (!request->values)
        return list_computers(call);
    /* A scenario may give a side away before it places the units. */
    if (skill && !call->is_part &&
        (!needs_places(call, NO_SIDE) || !has_anyone_to_play(call->game, call->error)))
        return false;
    EACH_UNIT (call->game, unit) {
        struct unit copy = *unit;
        copy.computer = skill;
        copy.task = (struct task){NO_TASK};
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

/* `auto` only notes what is wanted: the orders come afterwards, as commands of their own. */
bool do_auto(struct call *call)
{
    const struct request *request = &call->request;
    struct auto_task task = {THE_GO, number_said(request, "level", NO_SKILL)};
    if (said(request, "turn") || said(request, "battle"))
        task.span = said(request, "turn") ? THE_TURN : THE_BATTLE;
    if (call->seat && task.span == THE_BATTLE)
        return not_his(call->error,
                       "[umpires-word] Only the umpire may have the whole battle played: ask him.");
    if (!has_sides_to_play(call))
        return false;
    if (is_any_waiting(call->battle))
        return refuse(call->error, "asking",
                      "[order-waits] An order is waiting for an `answer`: give that first.");
    if (call->is_part)
        return refuse(
            call->error, "opponent",
            "[auto-in-scenario] `auto` plays a battle, and has no place in setting one up.");
    if (!run_as_known(call, all_are_placed))
        return false;
    if (call->seat && !computer_of(call->game, side_awaited(call->game)) && !has_the_go(call))
        return false;
    task.shows_all = call->play.forced;
    call->context->task = task;
    return true;
}

/* The computer at work on one task. */
struct autoplay {
    struct go go;
    struct buffer line;
    struct why why;
    bool follows, idle, shows_all;
};

static bool is_any_secret(const struct game *game, const struct subjects *subjects, int viewer)
{
    for (int i = 0; i < subjects->count; i++)
        if (is_secret(game, unit_by_id(game, subjects->id[i]), viewer))
            return true;
    return false;
}

/* The open plan is about the side's own units, so it is withheld if one of them hides later. A
 * plan that is made for a person is for his side alone. */
static void give_plan(struct call *call, const struct go *go, const struct news *news)
{
    const struct phrase side = titled(side_name(call->game, news->side));
    struct subjects about = {0};
    EACH_UNIT (call->game, unit)
        if (unit->side == news->side && !unit->joined && !is_secret(call->game, unit, ONLOOKER))
            add_subject(&about, unit->id);
    struct event_heading heading = {EVENT_PLAN, EVERYONE, about.count, about.id};
    const struct player *player = player_of(go, news->side);
    const bool is_open = *news->open_plan.text && player && !player->for_person;
    if (is_open)
        add_event(call, heading, "[plan] The plan of %s{side}: %s", side.text,
                  news->open_plan.text);
    heading.audience = for_only(news->side);
    if (*news->plan.text && !(is_open && strcmp(news->plan.text, news->open_plan.text) == 0))
        add_event(call, heading, "[plan] The plan of %s{side}: %s", side.text, news->plan.text);
}

/* The reason is for all who know of its units. */
static bool give_reason(struct call *call, const struct scribe *scribe, const struct go *go)
{
    const struct order *order = &go->order;
    struct subjects about = {0};
    struct phrase reason;
    if (!explain_order(scribe, order, go->why, &reason))
        return no_memory(call->error);
    if (go->why->plans && order->kind != ORDER_CONCEDE)
        give_plan(call, go, go->why->news);
    for (int i = 0; i < order->units; i++)
        add_subject(&about, order->unit[i]);
    add_subject(&about, order->goal.unit);
    /* No die is asked for that would tell of a secret. */
    if (call->context->seat || is_any_secret(call->game, &about, viewer_of(call)))
        call->source.ask = NULL;
    add_subject(&about, go->why->unit);
    struct event_heading heading = {EVENT_REASON, EVERYONE, about.count, about.id};
    add_event(call, heading, "[reason] %s", reason.text);

    /* Whoever is asked for its dice must know what they are for. */
    if (call->source.ask && !is_any_secret(call->game, &about, viewer_of(call))) {
        stage(&call->play, "Computer");
        say(&call->play, "%s", reason.text);
    }
    return true;
}

static bool give_one(struct call *call)
{
    struct autoplay *autoplay = call->given.data;
    struct go *go = &autoplay->go;
    struct play play = {call->play.book};
    const struct scribe scribe = scribe_for(call->context, call->game, true);
    const long overruled = go->overruled;
    call->seat = NO_SIDE;
    call->by_computer = true;
    call->viewer = autoplay->shows_all ? NO_SIDE : call->viewer;
    go->game = call->game;
    go->play = &play;
    autoplay->idle = !next_order(go) && !call->game->no_memory;
    go->play = NULL;
    if (autoplay->idle || call->game->no_memory) {
        go->why->plans = 0;
        return false;
    }
    buffer_clear(&autoplay->line);
    buffer_add(&autoplay->line, go->overruled > overruled ? "force " : "");
    write_order(&scribe, &go->order, &autoplay->line);
    if (autoplay->line.failed)
        return no_memory(call->error);
    call->line = autoplay->line.data;
    call->battle->draft.follows = autoplay->follows;
    call->noted = true;
    call->play.forced = go->overruled > overruled;
    struct sides delegated = {go->players};
    for (int i = 0; i < go->players; i++)
        delegated.side[i] = go->player[i].side;
    return give_reason(call, &scribe, go) && run_order(call, &go->order, &delegated);
}

static int viewer_of_task(const assegai_context *context, const struct autoplay *autoplay)
{
    return autoplay->shows_all ? NO_SIDE : viewer_in(context);
}

/* A reply tells how things stand after the last command that came of it. */
static void lift_status(assegai_result *reply, json_t *later)
{
    static const char *const lifted[] = {"next",   "go",    "due",    "over",
                                         "winner", "cause", "asking", "waiting_orders"};
    json_object_del(reply->root, "next_unchanged");
    for (int k = 0; k < COUNT(lifted); k++) {
        if (json_object_get(later, lifted[k]))
            put_value(reply, reply->root, lifted[k],
                      json_incref(json_object_get(later, lifted[k])));
        json_object_del(later, lifted[k]);
    }
    json_object_del(later, "next_unchanged");
}

static void add_played(const assegai_context *context, assegai_result *reply,
                       const struct autoplay *autoplay, assegai_result *played, bool brief)
{
    const struct battle *battle = context->battle;
    const struct account *account = &battle->change[battle->cursor - 1].account;
    struct recollection past;
    json_t *root = played->root, *changed = root_list(reply, "changed"), *name;
    size_t i, j;
    lift_status(reply, root);
    json_array_foreach (json_object_get(root, "changed"), i, name) {
        for (j = 0; j < json_array_size(changed) && !json_equal(json_array_get(changed, j), name);)
            j++;
        if (j == json_array_size(changed))
            put_value(reply, changed, NULL, json_incref(name));
    }
    recollect(&past, battle, viewer_of_task(context, autoplay));
    const char *plan = plan_heard(&past, account);
    if (!hears_command(&past, account)) {
        if (plan)
            add_late_notice(reply, "[plan] %s", plan);
        return;
    }
    if (plan)
        put_text(reply, root, "plan", plan);
    if (autoplay->go.order.kind == ORDER_DONE)
        put_bool(reply, root, "stands", true);
    if (brief) {
        json_object_del(root, "steps");
        json_object_del(root, "units");
        put_bool(reply, root, "brief", true);
    }
    put_text(reply, root, "command", account->command->text);
    put_text(reply, root, "reason", reason_heard(&past, account).text);
    put_value(reply, root_list(reply, "played"), NULL, json_incref(root));
}

/* Where a task began. */
struct task_start {
    int turn, phase;
    bool acted; /* a unit has been activated since */
};

static bool is_done(const struct game *game, enum span span, const struct task_start *start)
{
    if (span == THE_BATTLE)
        return !last_turn_of(game) && turn_is_over(game) &&
               game->turn.number >= start->turn + UNJUDGED_TURNS - 1;
    if (span == THE_TURN)
        return game->turn.number >= start->turn && turn_is_over(game);
    return game->turn.phase ? start->acted && game->turn.phase != start->phase
                            : start->acted && !acting_unit(game);
}

/* A task from a player is for his own side alone. */
static void take_sides(const struct game *game, int seat, struct auto_task task, struct go *go)
{
    const struct sides sides = sides_of(game);
    bool any_computer = false;
    for (int i = 0; i < sides.count; i++)
        any_computer |= computer_of(game, sides.side[i]);
    go->keeps_time = task.span != NO_SPAN;
    go->players = 0;
    for (int i = 0; i < sides.count; i++) {
        enum skill skill = computer_of(game, sides.side[i]);
        if (task.span && (!seat || seat == sides.side[i]))
            skill = task.skill ? (enum skill)task.skill : (skill ? skill : DRILL);
        if (skill)
            go->player[go->players++] =
                (struct player){sides.side[i], skill,
                                .for_person = !computer_of(game, sides.side[i]) &&
                                              (seat || any_computer || task.span != THE_BATTLE)};
    }
}

static bool is_cancelled(const assegai_context *context, assegai_error *fault)
{
    const struct game *game = &context->battle->game;
    const int last = last_turn_of(game) ? last_turn_of(game) : UNJUDGED_TURNS;
    return context->on_progress &&
           context->on_progress(context->progress_data,
                                (double)min_int(game->turn.number, last) / (last + 1)) &&
           !fail(fault, ASSEGAI_ERROR_CANCELLED, "[stopped] Stopped.");
}

/* False if an order failed, or the player stopped it. */
static bool run_task(assegai_context *context, struct auto_task task, struct autoplay *autoplay,
                     assegai_result *reply, assegai_error *fault)
{
    const struct game *game = &context->battle->game;
    struct task_start start = {game->turn.number + turn_is_over(game), game->turn.phase, false};
    const bool is_long = task.span == THE_TURN || task.span == THE_BATTLE;
    take_sides(game, context->seat, task, &autoplay->go);
    while (autoplay->go.players && !is_any_waiting(context->battle) &&
           !(task.span && is_done(game, task.span, &start))) {
        if (!autoplay->go.mind && !(autoplay->go.mind = mind_new()))
            return no_memory(fault);
        if (is_long && autoplay->follows && is_cancelled(context, fault))
            return false;
        if (task.span && turn_is_over(game) && !has_anyone_to_play(game, NULL)) {
            add_late_notice(reply, "[nobody-can-act] It stops here, since no unit is able to act.");
            return true;
        }
        const struct turn before = game->turn;
        assegai_result *played =
            run_handler(context, "", give_one, (struct given){.data = autoplay}, fault);
        if (!played)
            return autoplay->idle;
        add_played(context, reply, autoplay, played, is_long);
        assegai_result_free(played);
        autoplay->follows = true;
        if (before.number != game->turn.number)
            start.phase = game->turn.phase;
        else
            start.acted |= game->turn.phase || before.active != game->turn.active ||
                           (before.active && before.active == autoplay->go.order.unit[0] &&
                            !before.passed_on) ||
                           autoplay->go.order.kind == ORDER_RALLY;
    }
    return true;
}

/* What comes of a command by itself: the computer's orders, and the passing of empty phases. */
static bool play_on(assegai_context *context, struct autoplay *autoplay, assegai_result *reply,
                    assegai_error *fault)
{
    const struct battle *battle = context->battle;
    for (;;) {
        if (battle->game.table &&
            !run_task(context, (struct auto_task){NO_SPAN}, autoplay, reply, fault))
            return false;
        const int phase = battle->game.turn.phase;
        if (is_any_waiting(battle) || !is_phase_spent(&battle->game))
            return true;
        assegai_result *passed =
            run_handler(context, "phase", pass_phase, (struct given){0}, fault);
        if (!passed)
            return fault->code == ASSEGAI_ERROR_REFUSED;
        lift_status(reply, passed->root);
        assegai_result_free(passed);
        add_late_notice(reply, "[phase-ends] Phase %d{phase}, %s, is over.", phase,
                        phase_names[phase]);
        autoplay->follows = true;
    }
}

assegai_result *run_given(assegai_context *context, const char *line, handler_fn *handler,
                          void *data, assegai_error *error)
{
    assegai_error fault = {0};
    const int changes = context->battle->cursor;
    context->computer_may_go = false;
    context->task.span = NO_SPAN;
    assegai_result *reply =
        run_handler(context, line, handler, (struct given){.data = data}, error);
    const struct auto_task task = context->task;
    const bool computer_may_go = context->computer_may_go;
    context->computer_may_go = false;
    context->task.span = NO_SPAN;
    if (!reply || (!task.span && !computer_may_go))
        return reply;
    const struct game *game = &context->battle->game;
    struct autoplay autoplay = {
        {.choice_dice = choice_dice_of(context->battle), .why = &autoplay.why},
        .follows = context->battle->cursor > changes,
        .shows_all = task.span && task.shows_all};
    const bool good = (!task.span || run_task(context, task, &autoplay, reply, &fault)) &&
                      play_on(context, &autoplay, reply, &fault);
    mind_free(autoplay.go.mind);
    buffer_free(&autoplay.line);
    /* The rules know of every unit, so their refusal might name a secret one. */
    if (!good && viewer_of_task(context, &autoplay) &&
        (fault.code == ASSEGAI_ERROR_REFUSED ||
         (fault.code == ASSEGAI_ERROR_INPUT && !context->asking)))
        (void)refuse(&fault, "opponent", "[computer-failed] An order failed.");
    if (!good && !autoplay.follows && task.span) {
        if (error)
            *error = fault;
        assegai_result_free(reply);
        return NULL;
    }
    if (!good) {
        if (autoplay.follows && fault.code == ASSEGAI_ERROR_FILE)
            error_prefix(&fault, "Your order stands, but not the computer's answer to it");
        error_append(&fault, "The computer has not finished: type `auto`{cure} to go on.");
        put_notice(reply, &fault);
    }
    if (good && task.span == THE_BATTLE && !game->turn.over && !last_turn_of(game))
        add_late_notice(reply,
                        "[no-last-turn] With no last turn it stops after %d{limit}: `victory` "
                        "gives the battle an end.",
                        UNJUDGED_TURNS);
    if (task.span)
        root_list(reply, "played");
    reply->failed = false; /* the orders stand, even if some are missing from the reply */
    return reply;
}

assegai_result *run_typed(assegai_context *context, const char *line, assegai_error *error)
{
    return run_given(context, line, run_line, NULL, error);
}
