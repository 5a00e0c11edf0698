/* The handlers of `odds`, `simulate` and `balance`. */
#include "command/forecast/forecast.h"
#include "command/play/salvo.h"
#include "odds/order_odds.h"
#include "view/chances.h"

static void note_if_pinned(struct call *call)
{
    const struct request *request = &call->request;
    for (int i = 0; (request->kind == A_FIRE || request->kind == A_CHARGE) && i < request->actors;
         i++) {
        const struct unit *unit = unit_in(request, i);
        if (unit->suppression || has(unit, T_PANICKED))
            add_notice(
                call,
                "[must-recover] %s{unit} is %s{state}, and must `recover` before it can do this.",
                NAME(unit), has(unit, T_PANICKED) ? "panicked" : "suppressed");
    }
}

static bool answer(struct call *call, const struct question *question)
{
    const struct selector *selector = &question->selector;
    const struct request *request = &call->request;
    struct work work = fresh_work(call);
    struct odds odds = {0};
    bool sure, good = weigh_request(call, &(struct supposition){&request->options}, &work, &odds) &&
                      (!selector->chosen || has_outcome(call, selector, &odds));
    if (good) {
        set_title(call, "%s: %s", request->kind == A_ENGAGEMENT ? "Engagement" : "Odds",
                  request->kind && !is_salvo(request->command, request->party->named)
                      ? action_title(call, &request->action).text
                      : question->title.text);
        put_odds(call->result, selector, &odds);
        note_if_pinned(call);
    }
    if (good && selector->comparison) {
        const double chance = selected(selector, &odds.dist[selector->measure], &sure);
        put_number(call->result, call->root, "chance", chance);
        add_summary(call, "[chance] %s{outcome}: %s{chance}.", selector_label(selector).text,
                    sampled_percent(chance, sure, odds.trials).text);
    }
    if (good && odds.trials)
        add_notice(call,
                   "[sampled] Sampled from %ld{trials} trial%s, not exact; the intervals are 95%%.",
                   odds.trials, plural((int)odds.trials));
    odds_free(&odds);
    return good;
}

/* With a chance that is `wanted`, it is a search for the figures that give it. */
static bool sweep_request(struct call *call, struct question *question, int wanted)
{
    const struct selector *selector = &question->selector;
    struct rulebook book = *call->play.book;
    struct sweep sweep = {question,
                          weigh_cell,
                          &book,
                          selector_label(selector),
                          measures[selector->measure].key,
                          selector->comparison,
                          .apart = wanted};
    if ((long long)count_cells(question) * option_or(&call->request.options, O_TRIALS, 0) >
        MAX_TRIALS)
        return over_limit(
            call->error,
            "[too-many-trials] The cells may have 5,000,000 trials between them: ask for fewer.");
    set_title(call, "%s%s", wanted ? "Balance: " : "", question->title.text);
    return wanted ? find_balance(call, &sweep, wanted, NULL)
                  : answer_cells(call, &sweep) && end_sweep(call, &sweep);
}

static bool answer_or_sweep(struct call *call, struct question *question)
{
    return question->axes ? sweep_request(call, question, 0) : answer(call, question);
}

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

static bool balance(struct call *call, struct question *question)
{
    const struct request *request = &call->request;
    struct axis *axis = question->axis;
    if (question->axes || question->selector.chosen || request->actors > 1)
        return bad_input(call->error, "[balance-one-thing] `balance` varies one unit's figures: "
                                      "for more, use `odds` with `by`.");
    if (question->selector.all)
        add_notice(call, "[idle-show] `balance` shows only who wins, whatever `show` says.");
    const int who = has_count(&request->party[ATTACKER]) && !has_count(&request->party[DEFENDER]);
    const int first = fewest_of(&request->party[who]);
    const int last =
        option_or(&request->options, O_UP_TO, clamp(4 * figures_of(call, !who), 60, MAX_FIGURES));
    if (last < first)
        return bad_input(
            call->error,
            "[too-few-figures] That formation needs at least %d{limit} figures: raise `up-to`.",
            first);
    *axis = (struct axis){phrase("%s figures", who ? "defender" : "attacker"), BY_WORDS, who,
                          .numeric = true, .counts = true};
    question->axes = 1;
    question->selector = (struct selector){M_WINNER, EQUAL, who, true, false};
    for (int figures = first; figures <= last; figures++) {
        struct axis_value *value = insert_number(axis, axis->values, figures, call->error);
        if (!value)
            return false;
        value->description.figures = value->description.bare = figures;
    }
    return sweep_request(call, question, option_or(&request->options, O_CHANCE, 50));
}

/* Its action in the words that it was asked in, if those were typed. */
static struct phrase title_of(const struct request *request)
{
    const struct reader *typed = &request->typed;
    return titled(typed->next ? joined_text(typed->next, (int)(typed->end - typed->next)).text
                              : request->command->name);
}

static bool ask(struct call *call, bool balances)
{
    struct question question = {.title = title_of(&call->request)};
    const bool good = read_by_and_show(call, &question) &&
                      (balances ? balance : answer_or_sweep)(call, &question);
    note_faults(call);
    question_free(&question);
    return good;
}

static bool ask_of_turn(struct call *call)
{
    const struct sides sides = sides_of(call->game);
    const bool initiative = rule(&call->play, R_INITIATIVE) || rule(&call->play, R_PHASES);
    const char *key = initiative ? "initiative" : "chooser";
    double chance[MAX_SIDES];
    if (!expect_end(&call->request.clauses) ||
        !odds_of_turn(call->game, &call->play, &sides, chance))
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

static bool ask_off_table(struct call *call)
{
    struct game *real = call->game, bare = *real;
    bare.table = NULL;
    call->game = &bare;
    const bool good = ask(call, false);
    call->game = real;
    return good;
}

bool do_odds(struct call *call)
{
    if (said(&call->request, "off-table"))
        return ask_off_table(call);
    return said(&call->request, "initiative") ? ask_of_turn(call) : ask(call, false);
}

bool do_balance(struct call *call)
{
    return said(&call->request, "forecast") ? balance_forecast(call) : ask(call, true);
}
