/* `make bench`. docs/performance.md gives the method. */
#include "command/dispatch.h"
#include "command/what_if/what_if.h"
#include "game/engine.h"
#include "odds/kernel.h"
#include "timing.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static long allocations;

/* The linker sends our own allocations through these. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size),
    *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size), *__wrap_calloc(size_t count, size_t size),
    *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    allocations++;
    return __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static double peer_hits[64];

static void run_peer(void *path)
{
    char row[128];
    /* NOLINTNEXTLINE(cert-env33-c) */
    FILE *output = popen(phrase("exec dicelab --calc -f '%s'", (const char *)path).text, "r");
    while (output && fgets(row, sizeof row, output)) {
        char *rest;
        const long hits = strtol(row, &rest, 10);
        peer_hits[clamp((int)hits, 0, COUNT(peer_hits) - 1)] = strtod(rest, NULL);
    }
    insist(output && pclose(output) == 0, "the peer did not run: apt-get install dicelab");
}

static void hits_alone(void *data)
{
    struct call *call = data;
    struct work work = fresh_work(call);
    struct odds odds = {0};
    struct fire_plan plan;
    plan_fire(&call->play, unit_in(&call->request, 0), unit_in(&call->request, 1),
              &call->request.action.fire, &plan);
    hits_kernel(call->play.book, &plan, unit_in(&call->request, 0), &work, &odds);
    for (int hits = 0; hits < COUNT(peer_hits); hits++)
        insist(fabs(dist_at(&odds.dist[M_HITS], hits) - peer_hits[hits]) <= 5.01e-7,
               "we differ from the peer");
    odds_free(&odds);
}

static void one_rolled_fire(void *data)
{
    struct call *call = data;
    struct outcome outcome;
    roll_action(&call->play, &call->request.action, &outcome);
    unit_assign(unit_in(&call->request, 1), unit_before(&call->request, 1));
}

static void six_dice(void *data)
{
    static const int faces[] = {10, 12, 6, 10, 4, 20};
    for (int i = 0; i < COUNT(faces); i++)
        roll_die(data, ((const volatile int *)faces)[i], NULL, NULL);
}

struct game_job {
    struct game start, game;
    struct play play;
    struct order order;
};

static void one_copy(void *data)
{
    struct game_job *job = data;
    insist(game_copy(&job->game, &job->start), "no memory");
}

/* As with the bare fire, the time includes putting back what it changed. */
static void one_fire_order(void *data)
{
    struct game_job *job = data;
    struct outcome outcome;
    insist(game_apply(&job->game, &job->play, &job->order, &outcome), "refused");
    restore_unit(&job->game, 2, &job->start.unit[2]);
    job->game.unit[1].act = job->start.unit[1].act;
    job->game.turn = job->start.turn;
}

/* The same volley, as the first order of a turn among 20 units. */
static void time_game(const struct call *call, double fire)
{
    assegai_context *context =
        context_with("unit a side red veteran line 12 breech-rifle gatling gardner");
    must_run(context, "unit b side blue green mass 20 spear", NULL);
    must_run(context, "unit red side red british-company x9", NULL);
    must_run(context, "unit blue side blue mass 30 spear x9", NULL);
    must_run(context, "turn red", NULL);
    struct source source = call->source;
    struct game_job job = {
        .play = {&context->battle->book, &source},
        .order = {ORDER_FIRE, 2, 1, {1, 2}, .fire.how = call->request.action.fire}};
    insist(game_copy(&job.start, &context->battle->game), "no memory");
    one_copy(&job);
    const long before = allocations;
    report_in_fires("Copying a game of 20 units", seconds_for(one_copy, &job), fire, 5);
    report_in_fires("Applying a fire order, steps off", seconds_for(one_fire_order, &job), fire, 3);
    printf("Allocations in both: %ld\n", allocations - before);
    missed += allocations != before;
    game_free(&job.game);
    game_free(&job.start);
    assegai_free(context);
}

static bool time_inner_work(struct call *call)
{
    insist(read_request(call) && assemble_request(call, &call->request.options, NULL, 0),
           "refused");
    call->play.steps = NULL;
    report("Hits of the volley", seconds_for(hits_alone, call), REFERENCE_PEER / 1000,
           "same to 6 decimals");

    const long before = allocations;
    for (int i = 0; i < 100000; i++)
        one_rolled_fire(call);
    const double dice = (double)call->source.rolled / 100000;
    const double fire = seconds_for(one_rolled_fire, call),
                 die = seconds_for(six_dice, &call->play) / 6;
    printf("One rolled fire, steps off: %.0f ns, %.1f times its %.1f dice; %ld allocations\n",
           fire * 1e9, fire / (die * dice), dice, allocations - before);
    missed += allocations != before;
    time_game(call, fire);
    time_measuring(fire);
    return true;
}

static void time_row(const struct row *row)
{
    struct command_job job = {context_with(rule_of(row)), row->line, false};
    const double seconds = seconds_for(one_command, &job);
    report(row->what, seconds, row->target, job.exact ? "exact" : "sampled");
    assegai_free(job.context);
}

static void one_charge(void *context)
{
    must_run(context, "charge a at b range 12", NULL);
    must_run(context, "undo", NULL);
}

/* The dice are fixed, so that it is always a charge that is fired on and fights a melee. */
static void time_charge(void)
{
    assegai_context *context = context_with("unit a veteran 20 spear");
    must_run(context, "unit b veteran 12 breech-rifle", NULL);
    for (bool whole = false; !whole;) {
        assegai_result *result;
        must_run(context, "roll d6", NULL);
        must_run(context, "charge a at b range 12", &result);
        whole = !strcmp(text_of(result->root, "result"), "melee") &&
                assegai_result_int(result, "attacker_dead", 0) &&
                context->battle->change[context->battle->cursor - 1].fight->meeting.target_fired;
        assegai_result_free(result);
        must_run(context, "undo", NULL);
    }
    report("A charge between named units, and its undo", seconds_for(one_charge, context),
           REFERENCE_PEER / 200, "rolled");
    assegai_free(context);
}

static void time_largest(void *data)
{
    const struct row *row = data;
    struct command_job job = {context_with(rule_of(row)), row->line, false};
    const double start = now();
    one_command(&job);
    report(row->what, now() - start, row->target,
           phrase("%s, %s", job.exact ? "exact" : "sampled", peak_memory().text).text);
}

static double play_commands(assegai_context *context, int from, int to)
{
    const double start = now();
    char line[LINE_SIZE];
    for (int i = from; i < to; i++)
        must_run(context, line_of_play(i, line), NULL);
    return now() - start;
}

static void write_battles(void *folder)
{
    assegai_context *context = context_from(set_up_long_game, 200);
    const double early = play_commands(context, 0, 2000);
    must_run(context, phrase("save \"%s/2000\"", (char *)folder).text, NULL);
    play_commands(context, 2000, 18000);
    const double late = play_commands(context, 18000, 20000);
    must_run(context, phrase("save \"%s/20000\"", (char *)folder).text, NULL);
    printf("A command costs %.0f us in the first 2,000 and %.0f us in the last: %.2f times\n",
           early / 2000 * 1e6, late / 2000 * 1e6, late / early);
}

static void open_battle(void *path)
{
    assegai_context *context = assegai_new(NULL);
    assegai_result *result = assegai_battle_open(context, path, NULL);
    insist(result, "the battle did not open");
    assegai_result_free(result);
    assegai_free(context);
}

static double size_of(const char *path)
{
    struct stat status;
    insist(stat(path, &status) == 0, "the battle was not saved");
    return (double)status.st_size;
}

static void time_opening(void *folder)
{
    struct phrase small = phrase("%s/2000", (char *)folder),
                  large = phrase("%s/20000", (char *)folder);
    const double tenth = seconds_for(open_battle, small.text),
                 whole = seconds_for(open_battle, large.text);
    report("Opening 200 units and 20,000 commands", whole, 1, peak_memory().text);
    printf("That is %.1f times the cost of 2,000 commands, for %.1f times the bytes\n",
           whole / tenth, size_of(large.text) / size_of(small.text));
    unlink(small.text);
    unlink(large.text);
}

static void start_context(void *unused)
{
    (void)unused;
    assegai_context *context = assegai_new(NULL);
    insist(context, "no context");
    assegai_free(context);
}

int main(int argc, char **argv)
{
    char folder[] = "bench-XXXXXX";
    insist(argc == 2, "usage: bench PEER.dicelab");
    peer_seconds = seconds_for(run_peer, argv[1]);
    printf("The peer, dicelab --calc, takes %.1f ms. Targets are scaled by that.\n\n",
           peer_seconds * 1e3);
    printf("%-44s %10s %10s %10s\n", "Work", "ms", "target", "peer ratio");
    report("Starting a context", seconds_for(start_context, NULL), REFERENCE_PEER / 100, "");
    assegai_context *context = context_with("rule doubling volley");
    assegai_result_free(run_handler(context, VOLLEY "20 spear range 34 volley", time_inner_work,
                                    (struct given){0}, NULL));
    assegai_free(context);
    for (int i = 0; i < COUNT(ordinary); i++)
        time_row(&ordinary[i]);
    time_charge();
    time_orders();
    time_requests();
    time_reading();
    time_engagements();
    time_battles();
    for (int i = 0; i < COUNT(largest); i++)
        apart(time_largest, &largest[i]);
    insist(mkdtemp(folder), "cannot make a folder here");
    apart(write_battles, folder);
    apart(time_opening, folder);
    rmdir(folder);
    printf("\n%d target%s missed\n", missed, plural(missed));
    return EXIT_SUCCESS;
}
