/* `make trials`: the opponent's strength, its soundness, and the historical battles. It takes many
 * minutes. docs/performance.md and docs/history.md give the method and the figures. */
#include "command/call.h"
#include "game/victory.h"
#include "opponent/playout.h"
#include "work.h"
#include <string.h>
#include <time.h>

/* Blue's half is red's, turned about the middle of the table. */
static const struct field_day {
    const char *rules;
    struct {
        const char *words;
        int x, y;
    } unit[7];
} field_days[] = {
    {"rule pitched-battles on",
     {{"british-company", 30, 6},
      {"british-company", 42, 6},
      {"zulu-warriors", 18, 6},
      {"zulu-warriors", 54, 6},
      {"gun-section", 9, 4},
      {"army-commander", 36, 2}}},
    {"rule pitched-battles on",
     {{"british-company", 24, 6},
      {"british-company", 36, 6},
      {"british-company veteran", 48, 6},
      {"boer-transvaal dismounted", 10, 5},
      {"lancer-squadron", 62, 5},
      {"army-commander", 36, 2}}},
    {"rule pitched-battles on",
     {{"mahdist-warriors", 24, 6},
      {"mahdist-warriors", 36, 8},
      {"mahdist-warriors", 48, 6},
      {"dervish-jehadia", 12, 6},
      {"dervish-jehadia", 60, 6},
      {"zulu-induna", 36, 2}}},
    {"rule big-battles on",
     {{"british-company gatling", 30, 6},
      {"pathan-band", 50, 5},
      {"pathan-ghazis", 14, 5},
      {"gun-section", 64, 4},
      {"sabre-squadron", 38, 11}}},
};

static const char *const field[] = {"table 72 48",
                                    "terrain woods circle 12,26 4",
                                    "terrain woods circle 60,22 4",
                                    "terrain wall line 26,16 36,16",
                                    "terrain wall line 46,32 36,32",
                                    "terrain scrub rect 44,14 54,19",
                                    "terrain scrub rect 28,34 18,29",
                                    "terrain hill circle 36,24 3",
                                    "objective west 22,24",
                                    "objective east 50,24",
                                    "objective knoll 36,24"};

static void must_do(assegai_context *context, const char *line)
{
    assegai_error error;
    assegai_result *result = assegai_run(context, line, &error);
    insist(result, result ? "" : phrase("%s: %s", line, error.text).text);
    assegai_result_free(result);
}

static assegai_context *mirrored(const struct field_day *day)
{
    assegai_context *context = assegai_new(NULL);
    must_do(context, day->rules);
    for (int i = 0; i < COUNT(field); i++)
        must_do(context, field[i]);
    for (int blue = 0; blue < 2; blue++)
        for (int i = 0; day->unit[i].words; i++) {
            const char *side = blue ? "blue" : "red";
            must_do(context,
                    phrase("unit %s%d side %s %s", side, i, side, day->unit[i].words).text);
            must_do(context, phrase("place %s%d %d,%d %d", side, i,
                                    blue ? 72 - day->unit[i].x : day->unit[i].x,
                                    blue ? 48 - day->unit[i].y : day->unit[i].y, 180 * blue)
                                 .text);
        }
    must_do(context, "victory break red 50");
    must_do(context, "victory break blue 50");
    must_do(context, "victory turns 8");
    return context;
}

struct record {
    int games, wins[2], faults, turns; /* by side, in order */
    double down[2];                    /* the sum of each side's shares that are not fit */
    long steps;
};

static void play(assegai_context *context, enum skill first, enum skill second, int from, int games,
                 struct record *record)
{
    const struct game *start = &context->battle->game;
    const struct sides sides = sides_of(start);
    struct mind *mind = mind_new();
    struct game game = {0};
    for (int i = from; i < from + games; i++) {
        struct source source = {generator_for_trial(1879, (uint64_t)i)};
        struct go go = {&game,
                        &(struct play){start->book, &source},
                        mind,
                        2,
                        {{sides.side[0], first}, {sides.side[1], second}},
                        generator_for_trial(1885, (uint64_t)i)};
        insist(mind && game_copy(&game, start), "no memory");
        record->faults += !play_on(&go, LAST_TURN) || go.overruled;
        record->games++;
        record->turns += game.turn.number;
        record->steps += go.steps;
        for (int s = 0; s < 2; s++) {
            int figures = 0, left = 0;
            EACH_UNIT (&game, unit) {
                figures += unit->side == sides.side[s] ? unit->count : 0;
                left += unit->side == sides.side[s] ? fit(unit) : 0;
            }
            record->wins[s] += game.turn.winner == sides.side[s];
            record->down[s] += 1 - (double)left / figures;
        }
    }
    game_free(&game);
    mind_free(mind);
}

static struct phrase share(int part, int whole)
{
    double interval[2];
    chance_interval((double)part / max_int(1, whole), max_int(1, whole), interval);
    return phrase("%.1f%% (%.1f to %.1f)", 100.0 * part / max_int(1, whole), 100 * interval[0],
                  100 * interval[1]);
}

static void match(enum skill better, enum skill worse, int games)
{
    const int each = games / 2 / COUNT(field_days);
    int won = 0, lost = 0, played = 0, faults = 0;
    for (int day = 0; day < COUNT(field_days); day++) {
        assegai_context *context = mirrored(&field_days[day]);
        struct record as[2] = {{0}};
        play(context, better, worse, 0, each, &as[0]);
        play(context, worse, better, each, each, &as[1]);
        printf("  force %d: won %d, lost %d\n", day + 1, as[0].wins[0] + as[1].wins[1],
               as[0].wins[1] + as[1].wins[0]);
        won += as[0].wins[0] + as[1].wins[1];
        lost += as[0].wins[1] + as[1].wins[0];
        played += 2 * each;
        faults += as[0].faults + as[1].faults;
        assegai_free(context);
    }
    printf("%s against %s: wins %s of %d games, and %s of the %d decided; %d faults\n",
           skill_names[better], skill_names[worse], share(won, played).text, played,
           share(won, won + lost).text, won + lost, faults);
}

/* Any further arguments are commands, such as a rule to try. */
static void refight(enum skill british, enum skill others, int games, char **more)
{
    static const char *const scenarios[] = {"isandlwana",  "rorkes-drift", "ulundi",
                                            "abu-klea",    "majuba",       "skirmish",
                                            "mars-column", "surrey",       "hlobane"};
    for (int i = 0; i < COUNT(scenarios); i++) {
        assegai_context *context = assegai_new(NULL);
        struct record record = {0};
        must_do(context, phrase("scenario %s", scenarios[i]).text);
        for (char **line = more; *line; line++)
            must_do(context, *line);
        const clock_t start = clock();
        play(context, british, others, 0, games, &record);
        printf("%-13s British win %-22s down %4.1f%% and %4.1f%%, %4.1f turns, %d faults, %.2f ms, "
               "%ld steps\n",
               scenarios[i], share(record.wins[0], games).text, 100 * record.down[0] / games,
               100 * record.down[1] / games, (double)record.turns / games, record.faults,
               1e3 * (double)(clock() - start) / CLOCKS_PER_SEC / games, record.steps / games);
        assegai_free(context);
    }
}

static enum skill skill_named(const char *name)
{
    for (enum skill skill = RANDOM; skill <= CUNNING; skill++)
        if (!strcmp(name, skill_names[skill]))
            return skill;
    insist(false, "the levels are random, drill and cunning");
    return NO_SKILL;
}

int main(int argc, char **argv)
{
    insist(argc >= 5, "usage: trials (match | refight) LEVEL LEVEL GAMES [COMMAND...]");
    const int games = (int)strtol(argv[4], NULL, 10);
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!strcmp(argv[1], "match"))
        match(skill_named(argv[2]), skill_named(argv[3]), games);
    else
        refight(skill_named(argv[2]), skill_named(argv[3]), games, argv + 5);
    return EXIT_SUCCESS;
}
