/* `odds` and `simulate`. */
#include "command/what_if/what_if.h"
#include "opponent/engagement.h"
#include "view/chances.h"

#define USUAL_TRIALS 20000

static struct tactics tactics_of(const struct options *options, int side)
{
    static const enum plan_of_attack plans[] = {
        [STANCE_ADVANCE] = ADVANCE_AND_CHARGE, [STANCE_STAND] = STAND_AND_FIRE};
    return (struct tactics){plans[option_or(options, O_STANCE + side, 0)],
                            option_or(options, O_HOLD_FIRE + side, NO_DISTANCE),
                            option_or(options, O_CHARGE_AT + side, NO_DISTANCE)};
}

bool weigh_scene(struct call *call, const struct options *options, struct work *work,
                 struct odds *odds)
{
    const struct scene *scene = &call->scene;
    if (scene->kind != A_ENGAGEMENT)
        return odds_of(&call->play, &scene->action, work, odds);
    const struct engagement engagement = {option_or(options, O_RANGE, NO_DISTANCE),
                                          option_or(options, O_TURNS, MOST_TURNS),
                                          {tactics_of(options, 0), tactics_of(options, 1)},
                                          option_or(options, O_AMMUNITION, NO_AMMUNITION),
                                          options->given[O_RAPID]};
    if (!work->most_trials)
        work->most_trials = USUAL_TRIALS;
    return simulate(&call->play, &scene->action, &engagement, option_or(options, O_TRIALS, 0), work,
                    odds);
}

static struct phrase value_key(enum measure measure, int value)
{
    return measures[measure].names ? phrase("%s", measures[measure].names[value])
                                   : phrase("%d", value);
}

void put_dist(assegai_result *record, json_t *to, const char *key, enum measure measure,
              const struct dist *dist)
{
    json_t *values = put_object(record, to, key);
    for (int i = 0; i < dist->count; i++)
        if (dist->chance[i] > 0)
            put_number(record, values, value_key(measure, dist->low + i).text,
                       dist->chance[i] < 1 ? dist->chance[i] : 1);
}

void put_interval(assegai_result *record, json_t *to, const char *key, const double interval[2])
{
    json_t *list = put_list(record, to, key);
    put_number(record, list, NULL, interval[0]);
    put_number(record, list, NULL, interval[1]);
}

static void put_intervals(assegai_result *record, const struct odds *odds)
{
    json_t *all = put_object(record, record->root, "intervals");
    json_t *means = put_object(record, record->root, "mean_intervals");
    double interval[2];
    put_int(record, record->root, "trials", odds->trials);
    for (enum measure m = 0; m < MEASURE_COUNT; m++) {
        const struct dist *dist = &odds->dist[m];
        if (!(odds->measured & BIT(m)))
            continue;
        json_t *values = put_object(record, all, measures[m].key);
        for (int i = 0; i < dist->count; i++) {
            chance_interval(dist->chance[i], odds->trials, interval);
            if (dist->chance[i] > 0)
                put_interval(record, values, value_key(m, dist->low + i).text, interval);
        }
        mean_interval(dist, odds->trials, interval);
        if (!measures[m].names)
            put_interval(record, means, measures[m].key, interval);
    }
}

/* What is worth a glance, unless the player has chosen. */
static unsigned focus_of(const struct selector *selector, const struct odds *odds)
{
    const unsigned detail = BIT(M_HITS) | BIT(M_WOUNDED) | BIT(M_KILLED) | BIT(M_ATTACKER_DOWN) |
                            BIT(M_DEFENDER_DOWN) | BIT(M_ATTACKER_LOSSES) | BIT(M_DEFENDER_LOSSES) |
                            BIT(M_TURNS) | FATES;
    if (selector->all || selector->chosen)
        return selector->all ? odds->measured : BIT(selector->measure);
    return odds->measured & BIT(M_PASSED) ? BIT(M_PASSED) : odds->measured & ~detail;
}

static void put_odds(assegai_result *record, const struct selector *selector,
                     const struct odds *odds)
{
    json_t *all = put_object(record, record->root, "odds"),
           *means = put_object(record, record->root, "means");
    put_bool(record, record->root, "exact", !odds->trials);
    for (enum measure m = 0; m < MEASURE_COUNT; m++) {
        if (!(odds->measured & BIT(m)))
            continue;
        put_dist(record, all, measures[m].key, m, &odds->dist[m]);
        if (!measures[m].names)
            put_number(record, means, measures[m].key, dist_mean(&odds->dist[m]));
        if (odds->dist[m].trimmed)
            put_text(record, root_list(record, "trimmed"), NULL, measures[m].key);
        if (focus_of(selector, odds) & BIT(m))
            put_text(record, root_list(record, "focus"), NULL, measures[m].key);
    }
    if (odds->trials)
        put_intervals(record, odds);
}

static void note_if_pinned(struct call *call)
{
    const struct scene *scene = &call->scene;
    for (int i = 0; (scene->kind == A_FIRE || scene->kind == A_CHARGE) && i < scene->actors; i++) {
        const struct unit *unit = unit_in(scene, i);
        if (unit->suppression || has(unit, T_PANICKED))
            add_notice(call, "%s is %s, and must `recover` before it can do this.", NAME(unit),
                       has(unit, T_PANICKED) ? "panicked" : "suppressed");
    }
}

static bool answer(struct call *call, const struct selector *selector)
{
    const struct scene *scene = &call->scene;
    struct work work = fresh_work(call);
    struct odds odds = {0};
    bool sure, good = muster_scene(call, &scene->options, NULL, 0) &&
                      weigh_scene(call, &scene->options, &work, &odds);
    if (good && selector->chosen && !(odds.measured & BIT(selector->measure)))
        good = bad_input(call->error, "This action has no outcome `%s`.",
                         measures[selector->measure].key);
    if (good) {
        set_title(call, "%s: %s", scene->kind == A_ENGAGEMENT ? "Engagement" : "Odds",
                  action_title(call).text);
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

struct phrase words_from(const struct call *call, const struct token *first)
{
    struct phrase text = titled(first->text);
    for (const struct token *token = first + 1; token < call->words.end; token++)
        phrase_add(&text, " ", "%s", token->text);
    return text;
}

static bool ask(struct call *call, enum action_kind kind)
{
    struct question question = {0};
    const struct token *first = call->words.next - 1;
    bool good = read_question(call, kind, 0, &question);
    if (good && question.axes) {
        set_title(call, "%s", words_from(call, first).text);
        good = run_sweep(call, &question);
        if (kind == A_ENGAGEMENT)
            add_notice(call, "The two take turns, ignoring initiative and phases.");
    } else if (good) {
        good = answer(call, &question.selector);
    }
    question_free(&question);
    return good;
}

/* A test's words are read only in trials, so one more finds which of them were cut short. */
static void note_test_words(struct call *call)
{
    const int start = call->words.next->start;
    struct buffer line = {0};
    assegai_error fault = {0};
    buffer_printf(&line, "force %.*s", call->words.end[-1].end - start, call->line + start);
    assegai_result *tried = try_line(call->context, buffer_text(&line), NULL, NULL, &fault);
    json_t *completed = tried ? json_object_get(tried->root, "completed") : NULL;
    if (completed)
        put_value(call->result, call->root, "completed", json_incref(completed));
    call->result->failed |= line.failed || fault.code == ASSEGAI_ERROR_MEMORY;
    assegai_result_free(tried);
    buffer_free(&line);
}

static bool ask_of_test(struct call *call)
{
    struct odds odds = {0};
    const bool good = weigh_test(call, &odds);
    if (good) {
        set_title(call, "Odds: %s", words_from(call, call->words.next).text);
        put_odds(call->result, &(struct selector){0}, &odds);
        note_test_words(call);
    }
    odds_free(&odds);
    return good;
}

bool do_odds(struct call *call)
{
    enum action_kind kind;
    if (is_test(&call->words))
        return ask_of_test(call);
    return take_kind(call, &kind) && ask(call, kind);
}

bool do_simulate(struct call *call)
{
    return ask(call, A_ENGAGEMENT);
}
