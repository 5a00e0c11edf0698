/*
 * `cunning`: before an activation it tries other units, doctrines and targets, plays each on for a
 * short while with drill on both sides, and keeps the best. The weaker half is dropped at each
 * round.
 */
#include "opponent/cunning.h"
#include "game/known.h"
#include "opponent/playout.h"

#define BUDGET 1500000          /* steps for one decision */
#define MOST_WORK (4L * BUDGET) /* for one order, which in a phase may take several decisions */
#define TURNS_AHEAD 1           /* after the one in hand */
#define UNITS_TRIED 3
#define DOUBT 20 /* in thousandths, for one playout */
#define MARKS_TRIED 3
#define MOST_SCHEMES 32

struct scheme {
    int unit, plan, mark;
    uint64_t print; /* of the orders that it comes to */
    int64_t worth;  /* of all its playouts */
};

struct search {
    struct go *go;
    long began;                         /* at so many steps */
    int side, schemes, playouts;        /* that each of those has had */
    struct scheme scheme[MOST_SCHEMES]; /* the first is what drill would do */
};

static long work_left(const struct go *go)
{
    return MOST_WORK - (go->steps - go->began);
}

/* The game on which a side tries its plans: what it knows, with nobody left to the computer. */
static bool imagine(struct game *known, const struct game *game, int side)
{
    if (!game_known_to(known, game, side))
        return false;
    take_for_whole(known);
    EACH_UNIT (known, unit)
        known->unit[unit->id].computer = NO_SKILL;
    return true;
}

/* In hundredths of a plain spearman. */
static int power_of(const struct rulebook *book, const struct unit *unit)
{
    const struct weapon *weapon = arms_of(book, unit);
    return (100 + 60 * weapon->firepower) * unit->quality / REGULAR +
           (800 * unit->gun_count + 1500 * unit->size) / unit->count;
}

/* For a side, in thousandths: half for how far each is from breaking, and half for what it has left
 * to fight with. Objectives count for more as time runs out. */
static int worth_of_game(const struct game *game, int side)
{
    static const int heart[] = {[CONFIDENT] = 100, [STEADY] = 93,   [SHAKEN] = 75,  [BROKEN] = 30,
                                [ROUTED] = 5,      [FRENZIED] = 90, [DESTROYED] = 0};
    int64_t figures[2] = {1, 1}, left[2] = {0, 0}, power[2] = {1, 1}, kept[2] = {0, 0};
    struct standing standing[MAX_SIDES];
    int worth = 0, limit[2] = {50, 50}, lead = 0, points = 0;
    EACH_UNIT (game, unit) {
        if (!unit->count || !unit->side)
            continue;
        const struct unit *whole = whole_of(game, unit);
        const int enemy = unit->side != side, each = power_of(game->book, unit);
        const bool gone = was_driven_off(whole) || has(unit, T_DISABLED);
        const int share = gone ? 0 : heart[level_in(game, whole)] * (25 - whole->suppression) / 25;
        figures[enemy] += unit->count;
        power[enemy] += (int64_t)unit->count * each;
        left[enemy] += (int64_t)fit(unit) * share;
        kept[enemy] += (int64_t)fit(unit) * share * each * (unit->size ? unit->hull + 1 : 1) /
                       (unit->size + 1);
    }
    for (int i = 0, sides = standings_of(game, standing); i < sides; i++) {
        const int enemy = standing[i].side != side;
        limit[enemy] = game->victory && game->victory->judged ? standing[i].break_point : 50;
        lead += enemy ? -standing[i].points : standing[i].points;
        points += standing[i].points;
    }
    for (int enemy = 0; enemy < 2; enemy++) {
        const int lost =
            (int)(2000 - 10 * left[enemy] / figures[enemy] - 10 * kept[enemy] / power[enemy]) * 50 /
            limit[enemy];
        worth += enemy ? lost : -lost;
    }
    const int last = last_turn_of(game);
    int winner;
    if (game->turn.over || judge(game, &winner)) {
        winner = game->turn.over ? game->turn.winner : winner;
        return worth / 2 + (winner == side ? 700 : (winner ? -700 : 0));
    }
    if (last) {
        const int ahead = lead ? (lead > 0) - (lead < 0)
                               : (game->victory->holder == side) -
                                     (game->victory->holder && game->victory->holder != side);
        /* However many points are at stake, a lead weighs no more than three objectives. */
        worth += (2 * ahead * 150 + 3 * 150 * lead / max_int(3, points)) /
                 (1 + max_int(0, last - game->turn.number));
    }
    return worth;
}

static void adopt(struct game *game, const struct scheme *scheme)
{
    struct unit unit = *unit_by_id(game, scheme->unit);
    unit.plan = scheme->plan;
    unit.mark = scheme->mark;
    unit.planned = game->turn.number;
    put_unit(game, &unit);
}

static uint64_t print_of(uint64_t print, const struct order *order)
{
    const int parts[] = {order->kind,
                         order->unit[0],
                         order->unit[order->actors],
                         order->goal.point.x / INCH,
                         order->goal.point.y / INCH,
                         order->goal.unit,
                         order->goal.facing,
                         order->kind == ORDER_REORGANISE ? order->form.formation : 0};
    for (int i = 0; i < COUNT(parts); i++)
        print = (print ^ (unsigned)parts[i]) * UINT64_C(1099511628211);
    return print;
}

/* Its dice come from nothing but the turn and a count, and are the same for every scheme. With no
 * `whole` it goes only as far as shows what the scheme comes to. */
static int try_out(struct search *search, struct scheme *scheme, int number, bool whole)
{
    struct mind *mind = search->go->mind;
    struct game *game = &mind->trial;
    const struct sides sides = sides_of(&mind->known);
    const int turn = mind->known.turn.number;
    struct source source = {generator_for_trial(
        (uint64_t)turn * MAX_UNITS + (uint64_t)search->scheme->unit, (uint64_t)number)};
    struct play play = {mind->known.book, &source};
    struct go go = {game, &play, mind, sides.count, .acts = true, .keeps_time = true};
    for (int i = 0; i < sides.count; i++)
        go.player[i] = (struct player){sides.side[i], DRILL};
    if (!game_copy(game, &mind->known)) {
        search->go->game->no_memory = true;
        return 0;
    }
    adopt(game, scheme);
    scheme->print = 0;
    while (!game->turn.phase && unit_by_id(game, scheme->unit) &&
           is_waiting(game, &game->unit[scheme->unit]) &&
           order_for_unit(&go, &game->unit[scheme->unit]))
        scheme->print = print_of(scheme->print, &go.order);
    while (!whole && game->turn.phase && !turn_is_over(game) && next_order(&go))
        if (go.order.units && whole_of(game, &game->unit[go.order.unit[0]])->id == scheme->unit)
            scheme->print = print_of(scheme->print, &go.order);
    if (whole)
        play_on(&go, turn + TURNS_AHEAD);
    search->go->steps += go.steps + 64;
    search->go->game->no_memory |= game->no_memory;
    return whole ? worth_of_game(game, search->side) : 0;
}

static void propose(struct search *search, struct scheme scheme)
{
    if (search->schemes == MOST_SCHEMES ||
        (search->schemes && search->go->steps - search->began > BUDGET))
        return;
    search->scheme[search->schemes] = scheme;
    try_out(search, &search->scheme[search->schemes], 0, false);
    for (int i = 0; i < search->schemes; i++)
        if (search->scheme[i].print == search->scheme[search->schemes].print &&
            search->scheme[i].unit == scheme.unit)
            return;
    search->schemes++;
}

/* Playouts are too short to show what it costs to leave a wall, so a side that is winning keeps to
 * its hard cover. */
static void propose_for(struct search *search, const struct unit *unit)
{
    const struct game *known = &search->go->mind->known;
    const struct unit *enemy = NULL;
    const bool stays = cover_at_hand(unit) == HARD_COVER && is_ahead(known, unit->side);
    for (enum doctrine plan = BY_ARMS; plan <= RESERVE; plan++)
        if (!stays || plan == BY_ARMS || plan == HOLD)
            propose(search, (struct scheme){unit->id, plan});
    for (int i = 0; i < MARKS_TRIED && (enemy = nearest_enemy(known, unit, enemy)); i++) {
        propose(search, (struct scheme){unit->id, BY_ARMS, enemy->id});
        if (!stays && gap_between(unit, enemy) < 12 * INCH)
            propose(search, (struct scheme){unit->id, ASSAULT, enemy->id});
    }
}

/* Drill's own scheme stays to the end, as the measure of the others. */
static void drop_weaker_half(struct search *search)
{
    struct scheme *scheme = search->scheme;
    for (int i = 2; i < search->schemes; i++)
        for (int j = i; j > 1 && scheme[j].worth > scheme[j - 1].worth; j--) {
            const struct scheme better = scheme[j];
            scheme[j] = scheme[j - 1];
            scheme[j - 1] = better;
        }
    search->schemes = 1 + search->schemes / 2;
}

static const struct scheme *best_scheme(struct search *search)
{
    struct go *go = search->go;
    const long before = go->steps;
    int rounds = 1;
    /* Among many units it weighs only as many schemes as it can try twice. */
    if (search->schemes > 1) {
        try_out(search, search->scheme, 0, true);
        const long afforded = work_left(go) / (2 * (go->steps - before + 1));
        search->schemes = afforded < search->schemes ? (int)afforded : search->schemes;
    }
    long left = work_left(go) < BUDGET ? work_left(go) : BUDGET;
    for (int schemes = search->schemes; schemes > 2; schemes = 1 + schemes / 2)
        rounds++;
    for (; rounds && search->schemes > 1 && left > 0 && !go->game->no_memory; rounds--) {
        const long start = go->steps;
        do {
            search->playouts++;
            for (int i = 0; i < search->schemes; i++)
                search->scheme[i].worth +=
                    try_out(search, &search->scheme[i], search->playouts, true);
        } while (go->steps - start < left / rounds && !go->game->no_memory);
        left -= go->steps - start;
        drop_weaker_half(search);
    }
    const struct scheme *scheme = search->scheme;
    /* Over few playouts, a small lead is only luck. */
    return search->schemes > 1 && search->playouts &&
                   scheme[1].worth - scheme[0].worth > (int64_t)DOUBT * root_of(search->playouts)
               ? scheme + 1
               : scheme;
}

static void say_scheme(const struct search *search, const struct scheme *best)
{
    const struct game *game = search->go->game;
    const struct unit *usual = unit_by_id(game, search->scheme->unit);
    struct phrase aims = {""};
    if (best->plan)
        aims = phrase("to %s", doctrine_names[best->plan]);
    if (best->mark)
        phrase_add(&aims, " and ", "to go for %s", NAME(unit_by_id(game, best->mark)));
    if (best->unit != usual->id)
        phrase_add(&aims, " and ", "to go before %s", NAME(usual));
    search->go->why->plan = phrase("Its plan, %s, came out best in %d trial%s.", aims.text,
                                   search->playouts, plural(search->playouts));
}

const struct unit *scheme_for(struct go *go, const struct unit *unit, bool any_unit)
{
    struct search search = {go, go->steps, unit->side};
    struct game *known = &go->mind->known;
    if (work_left(go) <= 0) {
        adopt(go->game, &(struct scheme){unit->id});
        return unit;
    }
    if (!imagine(known, go->game, unit->side)) {
        go->game->no_memory = true;
        return unit;
    }
    const struct unit *tried[UNITS_TRIED] = {unit_by_id(known, unit->id)};
    /* Those who are next in drill's order are found by making the ones before them idle. */
    for (int i = 1; any_unit && i < UNITS_TRIED && tried[i - 1]; i++) {
        known->unit[tried[i - 1]->id].act =
            (struct activation){known->turn.number, .finished = true};
        tried[i] = next_to_go(known, unit->side);
    }
    for (int i = 0; i < UNITS_TRIED && tried[i]; i++)
        known->unit[tried[i]->id].act = go->game->unit[tried[i]->id].act;
    for (int i = 0; i < UNITS_TRIED && tried[i]; i++)
        propose_for(&search, tried[i]);
    const struct scheme *best = best_scheme(&search);
    if (go->why && best != search.scheme)
        say_scheme(&search, best);
    adopt(go->game, best);
    return unit_by_id(go->game, best->unit);
}
