/* How many figures make a fight fair. The curve can fall as well as rise, so all of it is scanned.
 */
#include "command/forecast/forecast.h"
#include "command/what_if/what_if.h"

static bool has_count(const struct party *party)
{
    return party->named || party->description.figures || party->description.template;
}

static int figures_of(struct call *call, int party)
{
    const struct party *said = &call->request.party[party];
    return said->named ? fit(said->named) : said->description.figures;
}

/* Numbers too small for the formation would only be a column of refusals. */
static int fewest_of(const struct party *party)
{
    const struct description *words = &party->description;
    const int formation = says(words, P_FORMATION)
                              ? words->value[P_FORMATION]
                              : (party->named ? party->named->formation : OPEN);
    return formation == OPEN || formation == DISORGANIZED ? 1 : LEAST_FORMED;
}

static bool balance(struct call *call, const struct command *action, struct question *question)
{
    const struct request *request = &call->request;
    const struct token *start = call->request.typed.next;
    struct axis *axis = question->axis;
    if (!read_question(call, action, U_BALANCE, question))
        return false;
    if (question->axes || question->selector.chosen || request->actors > 1)
        return bad_input(call->error,
                         "`balance` varies one unit's figures: for more, use `odds` with `by`.");
    if (question->selector.all)
        add_notice(call, "`balance` shows only who wins, whatever `show` says.");
    const int who = has_count(&request->party[ATTACKER]) && !has_count(&request->party[DEFENDER]);
    const int first = fewest_of(&request->party[who]);
    const int last =
        option_or(&request->options, O_UP_TO, clamp(4 * figures_of(call, !who), 60, MAX_FIGURES));
    if (last < first)
        return bad_input(call->error, "That formation needs at least %d figures: raise `up-to`.",
                         first);
    *axis = (struct axis){phrase("%s figures", who ? "defender" : "attacker"), "", who, -1,
                          .counts = true};
    question->axes = 1;
    question->apart = true;
    question->selector = (struct selector){M_WINNER, EQUAL, who, true, false};
    set_title(call, "Balance: %s", words_from(call, start).text);
    if (!fill_axis(axis, first, last, 1, false, call->error) || !run_sweep(call, question))
        return false;
    read_curve(call, option_or(&request->options, O_CHANCE, 50), first);
    if (request->kind == A_ENGAGEMENT)
        add_notice(call, "The two take turns, ignoring initiative and phases.");
    return true;
}

bool do_balance(struct call *call)
{
    struct question question = {0};
    if (said(&call->request, "forecast"))
        return balance_forecast(call);
    const struct command *action = call->request.command;
    const bool good = action && balance(call, action, &question);
    question_free(&question);
    return good;
}
