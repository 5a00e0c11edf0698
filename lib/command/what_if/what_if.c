/* `odds` and `simulate`. */
#include "command/what_if/what_if.h"
#include "odds/order_odds.h"
#include "view/chances.h"

static void note_if_pinned(struct call *call)
{
    const struct request *request = &call->request;
    for (int i = 0; (request->kind == A_FIRE || request->kind == A_CHARGE) && i < request->actors;
         i++) {
        const struct unit *unit = unit_in(request, i);
        if (unit->suppression || has(unit, T_PANICKED))
            add_notice(call, "%s is %s, and must `recover` before it can do this.", NAME(unit),
                       has(unit, T_PANICKED) ? "panicked" : "suppressed");
    }
}

static bool answer(struct call *call, const struct selector *selector, const struct phrase *typed)
{
    const struct request *request = &call->request;
    struct work work = fresh_work(call);
    struct odds odds = {0};
    bool sure, good = muster_request(call, &request->options, NULL, 0) &&
                      weigh_request(call, &request->options, &work, &odds);
    if (good && selector->chosen && !(odds.measured & BIT(selector->measure)))
        good = bad_input(call->error, "This action has no outcome `%s`.",
                         measures[selector->measure].key);
    if (good) {
        set_title(call, "%s: %s", request->kind == A_ENGAGEMENT ? "Engagement" : "Odds",
                  request->kind ? action_title(call, &request->action).text : typed->text);
        put_odds(call->result, selector, &odds);
        note_if_pinned(call);
    }
    if (good && selector->comparison) {
        const double chance = selected(selector, &odds.dist[selector->measure], &sure);
        put_number(call->result, call->root, "chance", chance);
        add_summary(call, "%s: %s.", selector_label(selector).text,
                    sampled_percent(chance, sure, odds.trials).text);
    }
    if (good && odds.trials)
        add_notice(call, "Sampled from %ld trial%s, not exact; the intervals are 95%%.",
                   odds.trials, plural((int)odds.trials));
    odds_free(&odds);
    return good;
}

static bool ask(struct call *call, const struct command *action)
{
    struct question question = {0};
    const struct token *first = call->request.typed.next;
    bool good = read_question(call, action, 0, &question);
    const struct phrase typed = words_from(call, first);
    if (good && question.axes) {
        set_title(call, "%s", typed.text);
        good = run_sweep(call, &question);
        if (action->action == A_ENGAGEMENT)
            add_notice(call, "The two take turns, ignoring initiative and phases.");
    } else if (good) {
        good = answer(call, &question.selector, &typed);
    }
    question_free(&question);
    return good;
}

static bool ask_of_turn(struct call *call)
{
    const struct sides sides = sides_of(call->game);
    const bool initiative = rule(&call->play, R_INITIATIVE) || rule(&call->play, R_PHASES);
    const char *key = initiative ? "initiative" : "chooser";
    double chance[MAX_SIDES];
    if (!odds_of_turn(call->game, &call->play, &sides, chance))
        return false;
    set_title(call, "Odds: who %s in turn %d",
              initiative ? "has the initiative" : "chooses the side to start",
              call->game->turn.number + 1);
    json_t *values = put_object(call->result, put_object(call->result, call->root, "odds"), key);
    for (int i = 0; i < sides.count; i++)
        if (chance[i] > 0)
            put_number(call->result, values, side_name(call->game, sides.side[i]), chance[i]);
    put_text(call->result, root_list(call->result, "focus"), NULL, key);
    put_bool(call->result, call->root, "exact", true);
    return true;
}

bool do_odds(struct call *call)
{
    if (said(&call->request, "initiative"))
        return ask_of_turn(call);
    const struct command *action = call->request.command;
    return action && ask(call, action);
}

bool do_simulate(struct call *call)
{
    return ask(call, call->command);
}
