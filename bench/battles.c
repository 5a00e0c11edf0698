/* The table, the opponent and the forecast. */
#include "game/sighting.h"
#include "timing.h"

/* Two armies face one another along a table, each unit with a piece of terrain somewhere ahead. */
static assegai_context *table_of(int width, int depth, int units)
{
    static const char *const kinds[] = {"woods", "hill", "wall", "scrub", "rough"};
    assegai_context *context = context_with(phrase("table %d %d", width, depth).text);
    const int files = width / 7, ranks = divide_up(units / 2, files);
    for (int i = 0; i < units; i++) {
        const int red = i % 2, x = 4 + i / 2 % files * 7, back = 4 + i / 2 / files * 6;
        const int y = 6 * ranks + 6 + i * 7 % (depth - 12 * ranks - 16);
        must_run(
            context,
            phrase("unit u%d side %s", i, red ? "red line 12 breech-rifle" : "blue mass 20 spear")
                .text,
            NULL);
        must_run(context,
                 phrase("place u%d %d,%d %d", i, x, red ? back : depth - back, red ? 0 : 180).text,
                 NULL);
        must_run(context,
                 i % 3 ? phrase("terrain %s polygon %d,%d %d,%d %d,%d %d,%d %d,%d", kinds[i % 5],
                                x - 3, y, x + 2, y - 1, x + 3, y + 2, x, y + 4, x - 2, y + 3)
                             .text
                       : phrase("terrain %s circle %d,%d 3", kinds[i % 5], x, y).text,
                 NULL);
    }
    return context;
}

struct measure_job {
    const struct game *game;
    int pairs, seen;
};

static void measure_every_enemy(void *data)
{
    struct measure_job *job = data;
    job->pairs = job->seen = 0;
    EACH_UNIT (job->game, a)
        EACH_UNIT (job->game, b)
            if (a->side != b->side) {
                job->pairs++;
                job->seen += sighting_of(job->game, a, b).sight;
            }
}

void time_measuring(double fire)
{
    assegai_context *context = table_of(72, 48, 20);
    struct measure_job job = {&context->battle->game};
    const double seconds = seconds_for(measure_every_enemy, &job);
    report_in_fires(phrase("Measuring a pair among 20 units and 20 pieces (%d of %d in sight)",
                           job.seen, job.pairs)
                        .text,
                    seconds / job.pairs, fire, 2);
    assegai_free(context);
}

/* In the front rank, so that it has the most to fire at. */
void time_orders(void)
{
    struct command_job job = {table_of(288, 96, 200), "orders u181", false};
    must_run(job.context, "turn red", NULL);
    report("One unit's orders, among 200 and 200 pieces", seconds_for(one_command, &job),
           REFERENCE_PEER / 20, "");
    assegai_free(job.context);
}

/* So many battles of 13 units, side by side on one table, as one battle. */
static assegai_context *battle_of(int times)
{
    static const struct {
        const char *words;
        int x, y;
    } units[] = {{"british british-company", 18, 12}, {"british british-company", 30, 14},
                 {"british british-company", 42, 12}, {"british gun-section", 50, 8},
                 {"british army-commander", 30, 6},   {"zulus zulu-warriors 30", 6, 40},
                 {"zulus zulu-warriors 30", 14, 42},  {"zulus zulu-warriors 30", 22, 42},
                 {"zulus zulu-veterans 30", 30, 42},  {"zulus zulu-warriors 30", 38, 42},
                 {"zulus zulu-warriors 30", 46, 42},  {"zulus zulu-warriors 30", 54, 40},
                 {"zulus zulu-induna", 34, 46}};
    assegai_context *context = context_with("rule pitched-battles on");
    must_run(context, phrase("table %d 48", 60 * times).text, NULL);
    for (int west = 0; west < 60 * times; west += 60) {
        must_run(context, phrase("terrain woods circle %d,26 4", west + 10).text, NULL);
        must_run(context, phrase("terrain scrub rect %d,24 %d,30", west + 36, west + 48).text,
                 NULL);
        must_run(context, phrase("terrain hill circle %d,10 6", west + 30).text, NULL);
        must_run(context, phrase("objective camp%d %d,10", west, west + 30).text, NULL);
        for (int i = 0; i < COUNT(units); i++) {
            must_run(context, phrase("unit u%d side %s", west + i, units[i].words).text, NULL);
            must_run(context,
                     phrase("place u%d %d,%d %d", west + i, west + units[i].x, units[i].y,
                            units[i].y > 24 ? 180 : 0)
                         .text,
                     NULL);
        }
    }
    must_run(context, "victory break british 50", NULL);
    must_run(context, "victory break zulus 50", NULL);
    must_run(context, "victory turns 12 british", NULL);
    return context;
}

static double seconds_a_battle(assegai_context *context, int trials, int threads)
{
    const struct phrase line = phrase("forecast trials %d threads %d", trials, threads);
    return seconds_for(one_command, &(struct command_job){context, line.text, false}) / trials;
}

static void weigh_forecast(void *trials)
{
    must_run(battle_of(1), phrase("forecast trials %s", (const char *)trials).text, NULL);
    printf("A forecast of %s of them takes %s\n", (const char *)trials, peak_memory().text);
}

/* In the middle of the battle, when there is most to choose from. */
static void time_cunning(int times, double target)
{
    struct command_job job = {battle_of(times), "advise cunning", false};
    must_run(job.context, "auto turn", NULL);
    must_run(job.context, "turn british", NULL);
    report(phrase("A decision by cunning, among %d units", 13 * times).text,
           seconds_for(one_command, &job), target, "");
    assegai_free(job.context);
}

void time_battles(void)
{
    apart(weigh_forecast, "100");
    apart(weigh_forecast, "10000");
    assegai_context *small = battle_of(1), *large = battle_of(10);
    const double alone = seconds_a_battle(small, 1000, 1),
                 shared = seconds_a_battle(small, 1000, 2),
                 tenfold = seconds_a_battle(large, 50, 1);
    report("A whole drill battle of 13 units, on one core", alone, REFERENCE_PEER / 60, "");
    printf("Two cores play %.2f times as many; the target is 1.8\n", alone / shared);
    printf("Ten times the units cost %.1f times as much; the target is 30\n", tenfold / alone);
    missed += (alone < 1.8 * shared) + (tenfold > 30 * alone);
    assegai_free(small);
    assegai_free(large);
    time_cunning(1, REFERENCE_PEER * 8);
    time_cunning(10, REFERENCE_PEER * 8);
}
