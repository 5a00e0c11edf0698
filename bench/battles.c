/* The table, the opponent and the forecast. */
#include "game/sighting.h"
#include "timing.h"
#include <malloc.h>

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
    assegai_context *context = context_from(set_up_small_table, 20);
    struct measure_job job = {&context->battle->game};
    const double seconds = seconds_for(measure_every_enemy, &job);
    report_in_fires(phrase("Measuring a pair among 20 units and 20 pieces (%d of %d in sight)",
                           job.seen, job.pairs)
                        .text,
                    seconds / job.pairs, fire, 2);
    assegai_free(context);
}

static double seconds_for_line(assegai_context *context, const char *line)
{
    return seconds_for(one_command, &(struct command_job){context, line, false});
}

static double seconds_for_all_orders(int units, bool phased)
{
    assegai_context *context = context_from(set_up_front, units);
    if (phased) {
        must_run(context, "rule phases on", NULL);
        must_run(context, "force turn", NULL);
    }
    const double seconds = seconds_for_line(context, "orders");
    assegai_free(context);
    return seconds;
}

/* The allocator is told to keep what is freed. Left to itself it may keep a small reply's pages and
 * return a large one's, so that only the large would pay to fault them in again. */
static void time_all_orders(void *unused)
{
    (void)unused;
#ifdef M_TRIM_THRESHOLD
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
#endif
    for (int phased = 0; phased <= 1; phased++) {
        const double few = seconds_for_all_orders(100, phased),
                     many = seconds_for_all_orders(1000, phased);
        printf("Every order%s takes %.1f ms for 100 units, and %.1f times that for 1,000; the "
               "target is 15\n",
               phased ? " in phase 2" : "", few * 1e3, many / few);
        missed += many > 15 * few;
    }
}

/* The one unit is in the front rank, so that it has the most to fire at. */
void time_orders(void)
{
    assegai_context *context = context_from(set_up_wide_table, 200);
    report("One unit's orders, among 200 and 200 pieces", seconds_for_line(context, "orders u181"),
           REFERENCE_PEER / 20, "");
    report("Its forms", seconds_for_line(context, "forms u181"), REFERENCE_PEER / 20, "");
    report("A preview of its move", seconds_for_line(context, "preview move u181 toward u180"),
           REFERENCE_PEER / 100, "");
    assegai_free(context);
    apart(time_all_orders, NULL);
}

/* Units in words are not changed, so the same request can be run again and again. */
void time_requests(void)
{
    assegai_context *context = context_with("rule doubling volley");
    const double typed =
        seconds_for_line(context, "fire line 12 breech-rifle at mass 20 spear range 14 volley");
    const double sent = seconds_for_line(
        context, "{\"command\": \"fire\", \"words\": \"line 12 breech-rifle\", "
                 "\"target_words\": \"mass 20 spear\", \"range\": 14, \"volley\": true}");
    report("Reading and running a JSON request", sent, REFERENCE_PEER / 500,
           phrase("%.2f times the typed line", sent / typed).text);
    assegai_free(context);
}

/* `simulate` is a forecast of two units, and should cost no more than one. */
void time_engagements(void)
{
    assegai_context *context = context_with("rule doubling volley");
    const double simulated = seconds_for_line(context, "simulate " DUEL " trials 10000");
    must_run(context, "unit a side red british-company", NULL);
    must_run(context, "unit b side blue mass 40 spear", NULL);
    const double forecast = seconds_for_line(context, "forecast range 36 trials 10000");
    report("10,000 engagements", simulated, 1, "");
    printf("That is %.2f times a forecast of the same two units; the target is 1.1\n",
           simulated / forecast);
    missed += simulated > 1.1 * forecast;
    assegai_free(context);
}

static double seconds_a_battle(assegai_context *context, int trials, int threads)
{
    const struct phrase line = phrase("forecast trials %d threads %d", trials, threads);
    return seconds_for_line(context, line.text) / trials;
}

static void weigh_forecast(void *trials)
{
    must_run(context_from(set_up_battles, 1),
             phrase("forecast trials %s", (const char *)trials).text, NULL);
    printf("A forecast of %s of them takes %s\n", (const char *)trials, peak_memory().text);
}

/* In the middle of the battle, when there is most to choose from. */
static void time_cunning(int times, double target)
{
    struct command_job job = {context_from(set_up_mid_battle, times), "advise cunning", false};
    report(phrase("A decision by cunning, among %d units", 13 * times).text,
           seconds_for(one_command, &job), target, "");
    assegai_free(job.context);
}

/* The first order of a turn is the one for which it plans. */
static void time_planning(void)
{
    struct command_job job = {context_from(set_up_battles, 1), "advise cunning", false};
    must_run(job.context, "turn british", NULL);
    report("A decision by cunning that makes a plan", seconds_for(one_command, &job),
           REFERENCE_PEER * 24, "");
    assegai_free(job.context);
}

static void time_largest_forecast(void)
{
    assegai_context *context = context_from(set_up_battles, 70);
    report("A default forecast among 910 units", seconds_for_line(context, "forecast"), 5, "");
    assegai_free(context);
}

void time_battles(void)
{
    apart(weigh_forecast, "100");
    apart(weigh_forecast, "10000");
    assegai_context *small = context_from(set_up_battles, 1),
                    *large = context_from(set_up_battles, 10);
    const double alone = seconds_a_battle(small, 1000, 1),
                 shared = seconds_a_battle(small, 1000, 2),
                 tenfold = seconds_a_battle(large, 50, 1);
    report("A whole drill battle of 13 units, on one core", alone, REFERENCE_PEER / 100, "");
    printf("Two cores play %.2f times as many; the target is 1.8\n", alone / shared);
    printf("Ten times the units cost %.1f times as much; the target is 15\n", tenfold / alone);
    missed += (alone < 1.8 * shared) + (tenfold > 15 * alone);
    assegai_free(small);
    assegai_free(large);
    time_cunning(1, REFERENCE_PEER * 8);
    time_cunning(10, REFERENCE_PEER * 8);
    time_planning();
    time_largest_forecast();
}
