/* `make bench BASELINE=...`: the same commands through two builds of the shared library. */
#include "base/common.h"
#include "setups.h"
#include "work.h"
#include <assegai/assegai.h>
#include <dlfcn.h>
#include <math.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define SAVED "bench-compare.battle"
#define LEAST_ROUNDS 3
#define SECONDS_A_ROW 1.0

struct library {
    assegai_context *(*create)(assegai_error *error);
    assegai_result *(*run)(assegai_context *context, const char *line, assegai_error *error);
    void (*allow_files)(assegai_context *context, int allowed);
    void (*free_result)(assegai_result *result);
    void (*free_context)(assegai_context *context);
};

static void look_up(void *handle, const char *name, void *function)
{
    void *address = dlsym(handle, name);
    insist(address, name);
    memcpy(function, &address, sizeof address);
}

static struct library load(const char *path)
{
    struct library library;
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    insist(handle, handle ? "" : dlerror());
    look_up(handle, "assegai_new", &library.create);
    look_up(handle, "assegai_allow_files", &library.allow_files);
    look_up(handle, "assegai_run", &library.run);
    look_up(handle, "assegai_result_free", &library.free_result);
    look_up(handle, "assegai_free", &library.free_context);
    return library;
}

static double processor_time(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void run(const struct script *script, const char *line)
{
    const struct library *library = script->library;
    assegai_error error;
    assegai_result *result = library->run(script->context, line, &error);
    insist(result, error.text);
    library->free_result(result);
}

/* Work that is timed again and again, after one setup. */
struct task {
    const char *what, *line;
    setup_fn *set_up; /* or NULL */
    int size;
    const char *rule;                                   /* or NULL */
    void (*step)(const struct script *script, int run); /* in place of the line */
    int least_runs;
};

static void start_context(const struct script *script, int unused)
{
    const struct library *library = script->library;
    (void)unused;
    library->free_context(library->create(NULL));
}

static void play_on(const struct script *script, int commands)
{
    char line[LINE_SIZE];
    run(script, line_of_play(commands, line));
}

static void set_up_charge(const struct script *script, int unused)
{
    (void)unused;
    run(script, "unit a veteran 20 spear");
    run(script, "unit b veteran 12 breech-rifle");
}

static void charge_and_undo(const struct script *script, int unused)
{
    (void)unused;
    run(script, "charge a at b range 12");
    run(script, "undo");
}

static void save_long_game(const struct script *script, int commands)
{
    set_up_long_game(script, 200);
    for (int i = 0; i < commands; i++)
        play_on(script, i);
    unlink(SAVED);
    run(script, "save " SAVED);
}

static const struct task tasks[] = {
    {"Starting a context", .step = start_context},
    {"A charge, and its undo", NULL, set_up_charge, .step = charge_and_undo},
    {"One unit's orders, among 200", "orders u181", set_up_wide_table, 200},
    {"Every order, for 100 units", "orders", set_up_front, 100},
    {"Every order, for 1,000 units", "orders", set_up_front, 1000},
    {"200 drill battles of 13 units", "forecast trials 200 threads 1", set_up_battles, 1},
    {"10 of 130 units", "forecast trials 10 threads 1", set_up_battles, 10},
    {"A decision by cunning, among 13 units", "advise cunning", set_up_mid_battle, 1},
    {"Among 130 units", "advise cunning", set_up_mid_battle, 10},
    {"10,000 engagements", "simulate " DUEL " trials 10000"},
    {"A command among 200 units", NULL, set_up_long_game, 200, .step = play_on, .least_runs = 2000},
    {"Loading 200 units and 20,000 commands", "load " SAVED, save_long_game, 20000},
};

static double seconds_for(const struct library *library, const struct task *task)
{
    const struct script script = {run, library->create(NULL), library};
    int runs = 0;
    insist(script.context, "no context");
    library->allow_files(script.context, 1);
    run(&script, "seed 1");
    if (task->rule)
        run(&script, task->rule);
    if (task->set_up)
        task->set_up(&script, task->size);
    const double start = processor_time();
    do {
        if (task->step)
            task->step(&script, runs);
        else
            run(&script, task->line);
    } while (++runs < task->least_runs || processor_time() - start < 0.01);
    const double seconds = (processor_time() - start) / runs;
    library->free_context(script.context);
    return seconds;
}

/* They take turns, so that a busy machine slows both alike. */
static void compare(const struct library library[2], const struct task *task)
{
    const double start = processor_time();
    double best[2] = {INFINITY, INFINITY};
    for (int round = 0; round < LEAST_ROUNDS || processor_time() - start < SECONDS_A_ROW; round++)
        for (int i = 0; i < 2; i++)
            best[i] = fmin(best[i], seconds_for(&library[i], task));
    printf("%-44s %10.3f %10.3f %10.2f\n", task->what, best[0] * 1e3, best[1] * 1e3,
           best[1] / best[0]);
    fflush(stdout);
}

static void compare_row(const struct library library[2], const struct row *row)
{
    compare(library, &(struct task){row->what, row->line, .rule = rule_of(row)});
}

int main(int argc, char **argv)
{
    insist(argc == 3, "usage: compare BASELINE.so LIBRARY.so");
    const struct library library[] = {load(argv[1]), load(argv[2])};
    printf("\n%-44s %10s %10s %10s\n", "Against the baseline", "its ms", "our ms", "times");
    for (int i = 0; i < COUNT(tasks); i++)
        compare(library, &tasks[i]);
    unlink(SAVED);
    for (int i = 0; i < COUNT(ordinary); i++)
        compare_row(library, &ordinary[i]);
    /* The last is only more of the same engagements. */
    for (int i = 0; i < COUNT(largest) - 1; i++)
        compare_row(library, &largest[i]);
    return EXIT_SUCCESS;
}
