/* `make trials`: the opponent's strength, its soundness, and the historical battles. It takes many
 * minutes. docs/performance.md and docs/history.md give the method and the figures. */
#include "command/call.h"
#include "field_days.h"
#include "game/victory.h"
#include "sparring.h"
#include "work.h"
#include <math.h>
#include <string.h>

#define USAGE \
    "usage: trials (match | refight | position) PLAYER PLAYER GAMES [SCENARIO | +COMMAND]..."

/* A level of the computer's, or a sparring partner. */
struct contender {
    const char *name;
    enum skill skill;
    const struct sparrer *sparrer;
};

struct record {
    int games, wins[2], faults, turns; /* by side, in order */
    double down[2], squares[2];        /* sums of each side's share that is not fit */
};

static struct contender contender_named(const char *name)
{
    struct contender contender = {name, DRILL, sparrer_named(name)};
    for (enum skill skill = RANDOM; skill <= CUNNING; skill++)
        if (!strcmp(name, skill_names[skill]))
            return (struct contender){name, skill};
    insist(contender.sparrer, "the players are random, drill, cunning, and those in sparring.c");
    return contender;
}

/* The computer's sides share one go, and a sparring partner has another. False at a fault. */
static bool play_out(struct go *go, const struct sides *sides, const struct contender side[2])
{
    struct go partner = *go;
    const struct sparrer *sparrer = NULL;
    go->keeps_time = true;
    for (int s = 0; s < 2; s++) {
        struct go *own = side[s].sparrer ? &partner : go;
        own->player[own->players++] =
            (struct player){sides->side[s], side[s].skill, .for_person = side[s].sparrer};
        sparrer = side[s].sparrer ? side[s].sparrer : sparrer;
    }
    while (!go->game->turn.over)
        if (!next_order(go) && !(sparrer && spar(sparrer, &partner)))
            return false;
    return !go->overruled;
}

static void add_game(const struct game *game, const struct sides *sides, struct record *record)
{
    record->games++;
    record->turns += game->turn.number;
    for (int s = 0; s < 2; s++) {
        int figures = 0, left = 0;
        EACH_UNIT (game, unit) {
            figures += unit->side == sides->side[s] ? unit->count : 0;
            left += unit->side == sides->side[s] ? fit(unit) : 0;
        }
        const double down = 1 - (double)left / figures;
        record->wins[s] += game->turn.winner == sides->side[s];
        record->down[s] += down;
        record->squares[s] += down * down;
    }
}

/* It frees the context. */
static struct record play(assegai_context *context, const struct contender side[2], int from,
                          int games)
{
    const struct game *start = &context->battle->game;
    const struct sides sides = sides_of(start);
    struct mind *mind = mind_new();
    struct game game = {0};
    struct record record = {0};
    for (int i = from; i < from + games; i++) {
        struct source source = {generator_for_trial(1879, (uint64_t)i)};
        struct go go = {&game, &(struct play){start->book, &source}, mind,
                        .choice_dice = generator_for_trial(1885, (uint64_t)i), .acts = true};
        insist(mind && game_copy(&game, start), "no memory");
        record.faults += !play_out(&go, &sides, side);
        add_game(&game, &sides, &record);
    }
    game_free(&game);
    mind_free(mind);
    assegai_free(context);
    return record;
}

static struct phrase share(int part, int whole)
{
    double interval[2];
    chance_interval((double)part / max_int(1, whole), max_int(1, whole), interval);
    return phrase("%.1f%% (%.1f to %.1f)", 100.0 * part / max_int(1, whole), 100 * interval[0],
                  100 * interval[1]);
}

static struct phrase share_down(const struct record *record, int side)
{
    const double mean = record->down[side] / record->games;
    const double spread = fmax(0, record->squares[side] / record->games - mean * mean);
    return phrase("%.1f%% (+-%.1f)", 100 * mean, 196 * sqrt(spread / record->games));
}

static void show(const char *name, const struct record *record)
{
    printf("%-13s British win %-22s down %s and %s, %.1f turns, %d faults\n", name,
           share(record->wins[0], record->games).text, share_down(record, 0).text,
           share_down(record, 1).text, (double)record->turns / record->games, record->faults);
}

static void match(const struct contender side[2], int games)
{
    const struct contender swapped[] = {side[1], side[0]};
    const int each = games / 2 / FIELD_DAYS;
    int won = 0, lost = 0, faults = 0;
    for (int day = 0; day < FIELD_DAYS; day++) {
        const struct record first = play(mirrored(day), side, 0, each),
                            second = play(mirrored(day), swapped, each, each);
        printf("  force %d: won %d, lost %d\n", day + 1, first.wins[0] + second.wins[1],
               first.wins[1] + second.wins[0]);
        won += first.wins[0] + second.wins[1];
        lost += first.wins[1] + second.wins[0];
        faults += first.faults + second.faults;
    }
    printf("%s against %s: wins %s of %d games, and %s of the %d decided; %d faults\n",
           side[0].name, side[1].name, share(won, 2 * each * FIELD_DAYS).text,
           2 * each * FIELD_DAYS, share(won, won + lost).text, won + lost, faults);
}

/* With no scenario among the words, it plays them all. */
static bool is_wanted(const char *scenario, char **words)
{
    bool any = false;
    for (; *words; words++) {
        if (!strcmp(*words, scenario))
            return true;
        any |= **words != '+';
    }
    return !any;
}

static void refight(const struct contender side[2], int games, char **words)
{
    static const char *const scenarios[] = {"isandlwana",  "rorkes-drift", "ulundi",
                                            "abu-klea",    "majuba",       "skirmish",
                                            "mars-column", "surrey",       "hlobane"};
    for (int i = 0; i < COUNT(scenarios); i++) {
        if (!is_wanted(scenarios[i], words))
            continue;
        assegai_context *context = assegai_new(NULL);
        must_do(context, phrase("scenario %s", scenarios[i]).text);
        for (char **word = words; *word; word++)
            if (**word == '+')
                must_do(context, *word + 1);
        const struct record record = play(context, side, 0, games);
        show(scenarios[i], &record);
    }
}

static void weigh_positions(const struct contender side[2], int games)
{
    for (int better = 0; better <= 1; better++) {
        const struct record record = play(laager(better), side, 0, games);
        show(better ? "in a laager" : "in the open", &record);
    }
    for (int regiment = 20; regiment <= 40; regiment += 10)
        for (int better = 0; better <= 1; better++) {
            const struct record record = play(surrounded(better, regiment), side, 0, games);
            show(phrase("%s, %d", better ? "a box" : "apart", regiment).text, &record);
        }
}

int main(int argc, char **argv)
{
    insist(argc >= 5, USAGE);
    const struct contender side[] = {contender_named(argv[2]), contender_named(argv[3])};
    const int games = (int)strtol(argv[4], NULL, 10);
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!strcmp(argv[1], "match"))
        match(side, games);
    else if (!strcmp(argv[1], "position"))
        weigh_positions(side, games);
    else
        refight(side, games, argv + 5);
    return EXIT_SUCCESS;
}
