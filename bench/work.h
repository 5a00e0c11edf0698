/* The work that is timed, both against its targets and against another build. */
#ifndef BENCH_WORK_H
#define BENCH_WORK_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define VOLLEY "fire veteran line 12 breech-rifle gatling gardner at green mass "
#define DUEL "british-company at mass 40 spear range 36"
#define LINE_SIZE 80

static const struct row {
    const char *what;
    double target;
    const char *line, *rule;
} ordinary[] =
    {
        {"Volley to confidence, 20 figures", 100e-6, "odds " VOLLEY "20 spear range 34 volley"},
        {"Volley to confidence, 1,000 figures", 100e-6,
         "odds " VOLLEY "1000 spear range 34 volley"},
        {"The same, under the amendments", 100e-6, "odds " VOLLEY "20 spear range 34 volley",
         "rule companion on"},
        {"A 200-cell sweep of it", 10e-3,
         "odds " VOLLEY "20 spear volley by range 1..40 by quality"},
        {"Melee, 20 against 12", 5e-3, "odds melee 20 spear at 12 breech-rifle"},
        {"Melee, 60 against 24", 20e-3, "odds melee 60 spear at 24 breech-rifle"},
        {"20 against 12, two officers a side", 0.1,
         "odds melee 20 spear officers 2 at 12 breech-rifle officers 2"},
        {"60 against 24, two officers a side", 0.5,
         "odds melee 60 spear officers 2 at 24 breech-rifle officers 2"},
        {"The same, irregulars under the amendments", 0.5,
         "odds melee irregular 60 spear officers 2 at 24 breech-rifle officers 2",
         "rule companion on"},
        {"Charge, 20 against 12", 50e-3, "odds charge 20 spear at 12 breech-rifle range 12"},
        {"Charge, 60 against 24", 50e-3, "odds charge 60 spear at 24 breech-rifle range 12"},
        {"Charge, 20 against 12, under the amendments", 50e-3,
         "odds charge 20 spear at 12 breech-rifle range 12", "rule companion on"},
},
  largest[] = {
      {"1000d1000", 2, "odds roll 1000d1000"},
      {"Largest fire", 2, "odds fire line 1000 shotgun 100 maxim at mass 1000 spear range 1 volley",
       "rule big-battles on"},
      {"Largest fire at a target of no size", 2,
       "odds fire line 1000 shotgun 100 maxim at mass range 1 volley", "rule big-battles on"},
      {"Melee, 1,000 against 1,000", 2, "odds melee 1000 spear at 1000 spear"},
      {"The same, scaled, 3 officers and frenzy", 2,
       "odds melee elite 1000 spear officers 3 at elite 600 spear officers 3", "rule companion on"},
      {"Largest charge", 2,
       "odds charge elite 1000 spear at elite 1000 bolt-rifle 100 maxim range 20",
       "rule big-battles on"},
      {"1,000 large melees in a sweep", 2,
       "odds melee 1000 spear at 1000 spear by figures 1..1000"},
      {"100,000 engagements", 10, "simulate " DUEL " trials 100000"},
};

static inline const char *rule_of(const struct row *row)
{
    return row->rule ? row->rule : "rule doubling volley";
}

/* A long game between 100 red units and 100 blue. Half of it is fire, and the rest moves units and
 * patches them up. */
static inline const char *line_of_play(int i, char line[LINE_SIZE])
{
    const int a = i / 4 * 7 % 100 + 1, b = i / 4 * 13 % 100 + 1;
    if (i % 2 == 0)
        snprintf(line, LINE_SIZE, "fire red%d at blue%d range %d", i % 4 ? b : a, b,
                 i % 4 ? 28 : 20);
    else if (i % 4 == 1)
        snprintf(line, LINE_SIZE, "move red%d", a);
    else
        snprintf(line, LINE_SIZE, "set blue%d 20 confident suppression 0 untreated 0", b);
    return line;
}

static inline void insist(bool condition, const char *what)
{
    if (condition)
        return;
    fprintf(stderr, "bench: %s\n", what);
    exit(EXIT_FAILURE);
}

#endif
