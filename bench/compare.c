/* `make bench BASELINE=...`: the same commands through two builds of the shared library. */
#include "base/common.h"
#include "work.h"
#include <assegai/assegai.h>
#include <dlfcn.h>
#include <math.h>
#include <string.h>
#include <time.h>

#define LEAST_ROUNDS 3
#define SECONDS_A_ROW 1.0

struct library {
    assegai_context *(*create)(assegai_error *error);
    assegai_result *(*run)(assegai_context *context, const char *line, assegai_error *error);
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

static void run(const struct library *library, assegai_context *context, const char *line)
{
    assegai_error error;
    assegai_result *result = library->run(context, line, &error);
    insist(result, error.text);
    library->free_result(result);
}

/* A row with no line is the first 2,000 commands of the long game. */
static double seconds_for(const struct library *library, const struct row *row)
{
    assegai_context *context = library->create(NULL);
    char line[LINE_SIZE];
    int runs = 0;
    insist(context, "no context");
    run(library, context, "seed 1");
    run(library, context, row->line ? rule_of(row) : REDS);
    if (!row->line)
        run(library, context, BLUES);
    const double start = processor_time();
    do
        run(library, context, row->line ? row->line : line_of_play(runs, line));
    while (++runs < (row->line ? 0 : 2000) || processor_time() - start < 0.01);
    const double seconds = (processor_time() - start) / runs;
    library->free_context(context);
    return seconds;
}

/* They take turns, so that a busy machine slows both alike. */
static void compare(const struct library library[2], const struct row *row)
{
    const double start = processor_time();
    double best[2] = {INFINITY, INFINITY};
    for (int round = 0; round < LEAST_ROUNDS || processor_time() - start < SECONDS_A_ROW; round++)
        for (int i = 0; i < 2; i++)
            best[i] = fmin(best[i], seconds_for(&library[i], row));
    printf("%-44s %10.3f %10.3f %10.2f\n", row->what, best[0] * 1e3, best[1] * 1e3,
           best[1] / best[0]);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    insist(argc == 3, "usage: compare BASELINE.so LIBRARY.so");
    const struct library library[] = {load(argv[1]), load(argv[2])};
    printf("\n%-44s %10s %10s %10s\n", "Against the baseline", "its ms", "our ms", "times");
    compare(library, &(struct row){"A command among 200 units"});
    for (int i = 0; i < COUNT(ordinary); i++)
        compare(library, &ordinary[i]);
    /* The last is only more of the same engagements. */
    for (int i = 0; i < COUNT(largest) - 1; i++)
        compare(library, &largest[i]);
    return EXIT_SUCCESS;
}
