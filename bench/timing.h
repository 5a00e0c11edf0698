/* Timing a job, and setting it against its target. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include "command/call.h"
#include "setups.h"
#include "work.h"

#define REFERENCE_PEER \
    0.125 /* seconds: the targets are for a machine on which the peer takes this */

extern double peer_seconds;
extern int missed;

typedef void job_fn(void *data);

double now(void);
double seconds_for(job_fn *job, void *data);
void apart(job_fn *job, const void *data);
struct phrase peak_memory(void);

void report(const char *what, double seconds, double target, const char *note);
void report_in_fires(const char *what, double seconds, double fire, double target);

void must_run(assegai_context *context, const char *line, assegai_result **kept);
assegai_context *context_with(const char *rule);
assegai_context *context_from(setup_fn *set_up, int size);

struct command_job {
    assegai_context *context;
    const char *line;
    bool exact;
};

job_fn one_command;

/* battles.c */
void time_measuring(double fire);
void time_orders(void);
void time_requests(void);
void time_engagements(void);
void time_battles(void);

/* reading.c */
void time_reading(void);

#endif
