/* `simulate`: a forecast of two units on open ground, with its words as their standing orders. */
#include "command/forecast/forecast.h"
#include "game/sighting.h"
#include "opponent/arms.h"
#include "opponent/line_up.h"
#include "rules/troops.h"

#define FEWEST_FOR_THREADS 200 /* trials, below which starting one is not worth while */

static bool has_rapid_gun(const struct rulebook *book, const struct unit *unit)
{
    for (int i = 0; i < unit->gun_count; i++)
        if (gun_of(book, unit, i)->rapid)
            return true;
    return false;
}

static bool loads_for(const struct rulebook *book, const struct unit *unit)
{
    for (int i = 0; i < guns_at_hand(unit); i++)
        if (gun_of(book, unit, i)->kind == ARTILLERY && takes_ammunition(gun_of(book, unit, i)))
            return true;
    return false;
}

static bool has_guns_for(struct call *call, const struct options *options)
{
    const struct rulebook *book = call->play.book;
    const struct unit *a = unit_in(&call->request, ATTACKER),
                      *b = unit_in(&call->request, DEFENDER);
    if (options->given[O_AMMUNITION] && !loads_for(book, a) && !loads_for(book, b))
        return refuse(call->error, "guns",
                      "[no-artillery] Neither side has artillery: drop `%s`{word}.",
                      options->given[O_AMMUNITION]->name);
    return !options->given[O_RAPID] || has_rapid_gun(book, a) || has_rapid_gun(book, b) ||
           refuse(call->error, "guns",
                  "[no-rapid-gun] Neither side has a gun with a rapid die: drop `rapid`{word}.");
}

/* `charge-at` implies `advance`, and `hold-fire` implies `stand`. BY_ARMS if none of them was said.
 */
static enum doctrine doctrine_told(const struct options *options, int who)
{
    if (options->given[O_STANCE + who])
        return options->value[O_STANCE + who] == STANCE_STAND ? HOLD : ASSAULT;
    if (options->given[O_CHARGE_AT + who])
        return ASSAULT;
    return options->given[O_HOLD_FIRE + who] ? HOLD : BY_ARMS;
}

static struct standing_orders orders_told(const struct options *options, int who)
{
    const bool stands = doctrine_told(options, who) == HOLD;
    return (struct standing_orders){
        option_or(options, O_HOLD_FIRE + who, free_hand.fire_within),
        stands ? 0 : option_or(options, O_CHARGE_AT + who, free_hand.charge_within),
        option_or(options, O_AMMUNITION, NO_AMMUNITION), options->given[O_RAPID]};
}

/* A unit comes fresh and in plain sight, but with the cover and the ground that it had. */
static void deploy(struct game *game, struct unit unit, enum combatant who, int joined)
{
    unit.id = game->last_id + 1;
    unit.side_name = measures[M_WINNER].names[who];
    unit.joined = joined;
    unit.cover = cover_at_hand(&unit);
    unit.told = unit.ground ? TOLD_GROUND : 0;
    unit.act = (struct activation){0};
    unit.arrival = (struct arrival_roll){0};
    unit.place = unit.left = (struct box){0};
    unit.idle = unit.acts_with = unit.serial = unit.away = unit.shelter = unit.follow = 0;
    unit.computer = NO_SKILL;
    unit.task = (struct task){NO_TASK};
    set_trait(&unit, T_HIDDEN, false);
    put_whole(game, &unit);
}

/* The attacker has the id 1 and the defender 2. Any parts come after them. */
static bool deploy_both(struct call *call, const struct options *options, struct game *game)
{
    const struct body *body = call->request.body;
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        struct unit unit = body[who].unit;
        const enum doctrine told = doctrine_told(options, who);
        if (!may_melee(&unit, call->error))
            return false;
        if (told == ASSAULT && hauls_guns(game->book, &unit))
            return refuse(call->error, "guns",
                          "[guns-do-not-charge] Artillery does not charge (our extension): let "
                          "%s{unit} `stand`.",
                          NAME(&unit));
        unit.doctrine = told ? (int)told : unit.doctrine;
        deploy(game, unit, who, 0);
    }
    for (enum combatant who = ATTACKER; who <= DEFENDER && !game->no_memory; who++) {
        for (int i = 0; i < body[who].parts; i++)
            deploy(game, *body[who].part[i], who, (int)who + 1);
        /* Now that a formation has its parts, they take its condition. */
        struct unit whole = game->unit[who + 1];
        put_whole(game, &whole);
    }
    return !game->no_memory || no_memory(call->error);
}

static bool draw_up(struct call *call, const struct options *options, struct setting *setting)
{
    const struct unit *a = unit_in(&call->request, ATTACKER),
                      *b = unit_in(&call->request, DEFENDER);
    const int range = option_or(options, O_RANGE,
                                are_placed(call->game, a, b) ? range_between(a, b) : NO_DISTANCE);
    int taken = range;
    if (range == NO_DISTANCE)
        return bad_input(call->error, "[no-range] How far apart do they start? Add `range 36`.");
    setting->book = *call->play.book;
    setting->game.book = &setting->book;
    if (!has_guns_for(call, options) || !deploy_both(call, options, &setting->game) ||
        !set_terms(setting, option_or(options, O_TURNS, 0), call->error) ||
        !line_up(&setting->game, &setting->table, &taken, call->error))
        return false;
    if (taken > range && !true_in(call->root, "range_raised")) {
        put_bool(call->result, call->root, "range_raised", true);
        add_notice(call,
                   "[range-raised] The range is from centre to centre. Where it leaves them no "
                   "room, they begin %s{#gap}\" apart.",
                   INCHES(KEEPS_OFF));
    }
    return true;
}

static void say_orders(struct call *call, const struct setting *setting, enum combatant who)
{
    struct play *play = &call->play;
    const struct unit *unit = unit_in(&call->request, who),
                      *deployed = &setting->game.unit[who + 1];
    const struct standing_orders *orders = setting->contest.orders[who];
    struct unit told = *unit;
    told.doctrine = deployed->doctrine;
    const enum doctrine doctrine = doctrine_of(play->book, &told);
    stage(play, "%s", who == ATTACKER ? "First" : "Second");
    say(play, "%s", NAME(unit));
    say(play, "%s",
        deployed->doctrine == HOLD ? "stand and fire"
                                   : phrase("doctrine %s", doctrine_names[doctrine]).text);
    if (orders->fire_within != free_hand.fire_within)
        say(play, "hold fire until %s\"", INCHES(orders->fire_within));
    if (doctrine == ASSAULT && orders->charge_within != NO_DISTANCE)
        say(play, "charge from %s\"", INCHES(orders->charge_within));
    if (loads_for(play->book, unit))
        say(play, "%s",
            orders->ammunition ? phrase("%s only", ammunition_names[orders->ammunition]).text
                               : "canister in the first band, else shrapnel at formed troops and "
                                 "shell or round shot at others");
    else if (has_rapid_gun(play->book, unit))
        say(play, "at the %s rate", orders->rapid ? "rapid" : "normal");
}

static void say_terms(struct call *call, const struct setting *setting)
{
    struct standing standing[MAX_SIDES];
    standings_of(&setting->game, standing);
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        say_orders(call, setting, who);
        if (has_broken(&standing[who]))
            add_notice(call,
                       "[begins-beaten] %s{unit} begins broken or with half lost, so this may last "
                       "only one turn.",
                       NAME(unit_in(&call->request, who)));
    }
    stage(&call->play, "Played");
    say(&call->play,
        "by drill on open ground; a side breaks when it has lost %d%%; a draw at turn %d",
        USUAL_BREAK, setting->victory.last_turn);
}

/* Starts a measure of a sample, and returns its chances from `low`; or NULL. */
static double *begin_measure(struct work *work, struct odds *odds, enum measure measure, int low,
                             int high)
{
    double *chance = odds_begin(work, odds, measure, low, high);
    odds->dist[measure].ceiling = high;
    odds->dist[measure].trimmed = true;
    return chance;
}

static void read_off_odds(const struct call *call, const struct setting *setting, struct work *work,
                          struct odds *odds)
{
    const struct forecast *forecast = &setting->forecast;
    const double trials = (double)forecast->trials;
    const int last_turn = setting->victory.last_turn;
    double *chance = begin_measure(work, odds, M_WINNER, ATTACKER, NO_WINNER);
    odds->trials = (long)forecast->trials;
    for (int who = ATTACKER; chance && who <= NO_WINNER; who++)
        chance[who] = (double)wins_of(forecast, who == NO_WINNER ? DRAWN : who) / trials;
    chance = begin_measure(work, odds, M_TURNS, 0, last_turn);
    for (int turn = 0; chance && turn <= last_turn; turn++)
        chance[turn] = (double)forecast->ended_in[turn] / trials;
    for (int who = ATTACKER; who <= DEFENDER; who++) {
        /* Treating the wounded can leave it with more than it began with. */
        const struct unit *unit = unit_in(&call->request, who);
        chance = begin_measure(work, odds, who == ATTACKER ? M_ATTACKER_LOSSES : M_DEFENDER_LOSSES,
                               fit(unit) - unit->count, fit(unit));
        for (int down = 0; chance && down <= unit->count; down++)
            chance[down] = (double)forecast->left_with[who][unit->count - down] / trials;
    }
}

bool weigh_duel(struct call *call, const struct options *options, struct work *work,
                struct odds *odds)
{
    const struct standing_orders orders[] = {orders_told(options, ATTACKER),
                                             orders_told(options, DEFENDER)};
    const int trials = option_or(options, O_TRIALS, 0);
    const struct effort effort = {trials, .threads = trials && trials < FEWEST_FOR_THREADS};
    struct setting *setting = calloc(1, sizeof *setting);
    if (!setting)
        return no_memory(call->error);
    setting->contest = (struct contest){&setting->game,
                                        call->source.generator.state,
                                        {DRILL, DRILL},
                                        {&orders[ATTACKER], &orders[DEFENDER]}};
    const bool good = draw_up(call, options, setting) && play_setting(call, effort, work, setting);
    if (good)
        read_off_odds(call, setting, work, odds);
    if (good && call->play.steps)
        say_terms(call, setting);
    game_free(&setting->game);
    free(setting);
    return good && work_check(work, call->error);
}
