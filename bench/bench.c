/* `make bench`. docs/performance.md gives the method. */
#include "command/what_if/what_if.h"
#include "game/engine.h"
#include "odds/kernel.h"
#include "work.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define REFERENCE_PEER \
    0.125 /* seconds: the targets are for a machine on which the peer takes this */

static double peer_seconds;
static int missed;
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

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

typedef void job_fn(void *data);

/* The best of three batches, each long enough to time. */
static double seconds_for(job_fn *job, void *data)
{
    double best = INFINITY;
    for (int batch = 0; batch < 3; batch++) {
        const double start = now();
        long runs = 0;
        for (long more = 1; now() - start < 0.05; more *= 2)
            for (long i = 0; i < more; i++, runs++)
                job(data);
        best = fmin(best, (now() - start) / (double)runs);
    }
    return best;
}

static void report(const char *what, double seconds, double target, const char *note)
{
    const double scaled = target * peer_seconds / REFERENCE_PEER;
    missed += seconds > scaled;
    printf("%-44s %10.3f %10.3f %10.2f  %s%s\n", what, seconds * 1e3, scaled * 1e3,
           peer_seconds / seconds, note, seconds > scaled ? " MISSED" : "");
    fflush(stdout);
}

static void must_run(assegai_context *context, const char *line, assegai_result **kept)
{
    assegai_error error;
    assegai_result *result = assegai_run(context, line, &error);
    insist(result, error.text);
    if (kept)
        *kept = result;
    else
        assegai_result_free(result);
}

static assegai_context *context_with(const char *rule)
{
    assegai_context *context = assegai_new(NULL);
    insist(context, "no context");
    must_run(context, "seed 1", NULL);
    must_run(context, rule, NULL);
    return context;
}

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
    plan_fire(&call->play, unit_in(&call->scene, 0), unit_in(&call->scene, 1),
              &call->scene.action.fire, &plan);
    hits_kernel(call->play.book, &plan, unit_in(&call->scene, 0), &work, &odds);
    for (int hits = 0; hits < COUNT(peer_hits); hits++)
        insist(fabs(dist_at(&odds.dist[M_HITS], hits) - peer_hits[hits]) <= 5.01e-7,
               "we differ from the peer");
    odds_free(&odds);
}

static void one_rolled_fire(void *data)
{
    struct call *call = data;
    struct outcome outcome;
    roll_action(&call->play, &call->scene.action, &outcome);
    unit_assign(unit_in(&call->scene, 1), unit_before(&call->scene, 1));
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

static void report_in_fires(const char *what, double seconds, double fire, double target)
{
    printf("%s: %.0f ns, %.2f rolled fires; the target is %.0f\n", what, seconds * 1e9,
           seconds / fire, target);
    missed += seconds > target * fire;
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
        .order = {ORDER_FIRE, 2, 1, {1, 2}, .fire.how = call->scene.action.fire}};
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

static void time_measuring(double fire)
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

static bool time_inner_work(struct call *call)
{
    struct tokens tokens;
    insist(tokenize(call->line, &tokens, NULL), "no memory");
    call->words = reader_of(&tokens, NULL);
    call->command = find_command(call->context, call->words.next++, NULL);
    insist(read_order(call, call->command) && muster_scene(call, &call->scene.options, NULL, 0),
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
    tokens_free(&tokens);
    return true;
}

struct command_job {
    assegai_context *context;
    const char *line;
    bool exact;
};

static void one_command(void *data)
{
    struct command_job *job = data;
    assegai_result *result;
    must_run(job->context, job->line, &result);
    job->exact = assegai_result_int(result, "exact", 0);
    assegai_result_free(result);
}

static void time_row(const struct row *row)
{
    struct command_job job = {context_with(rule_of(row)), row->line, false};
    const double seconds = seconds_for(one_command, &job);
    report(row->what, seconds, row->target, job.exact ? "exact" : "sampled");
    assegai_free(job.context);
}

/* In the front rank, so that it has the most to fire at. */
static void time_orders(void)
{
    struct command_job job = {table_of(288, 96, 200), "orders u181", false};
    must_run(job.context, "turn red", NULL);
    report("One unit's orders, among 200 and 200 pieces", seconds_for(one_command, &job),
           REFERENCE_PEER / 20, "");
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

static struct phrase peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    missed += usage.ru_maxrss > 100000;
    return phrase("%ld MB", usage.ru_maxrss / 1000);
}

/* In a process of its own, so that its peak memory is its own. */
static void apart(job_fn *job, const void *data)
{
    int status;
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        missed = 0;
        job((void *)data);
        fflush(stdout);
        _exit(missed);
    }
    insist(waitpid(child, &status, 0) == child && WIFEXITED(status), "a job died");
    missed += WEXITSTATUS(status);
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
    assegai_context *context = context_with(REDS);
    must_run(context, BLUES, NULL);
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
    for (int i = 0; i < COUNT(largest); i++)
        apart(time_largest, &largest[i]);
    insist(mkdtemp(folder), "cannot make a folder here");
    apart(write_battles, folder);
    apart(time_opening, folder);
    rmdir(folder);
    printf("\n%d target%s missed\n", missed, plural(missed));
    return EXIT_SUCCESS;
}
