/* The battles that are timed, set up by commands alone so that any build can be given them. */
#ifndef BENCH_SETUPS_H
#define BENCH_SETUPS_H

#include <assegai/assegai.h>

/* A context, and the call that runs a line in it. */
struct script {
    void (*run)(const struct script *script, const char *line);
    assegai_context *context;
    const void *library;
};

typedef void setup_fn(const struct script *script, int size);

/* Each takes a number of units. */
setup_fn set_up_small_table, set_up_wide_table, set_up_front, set_up_long_game;
/* Each takes a number of battles of 13 units. */
setup_fn set_up_battles, set_up_mid_battle;

#endif
