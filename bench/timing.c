#include "timing.h"
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double peer_seconds;
int missed;

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* The best of three batches, each long enough to time. */
double seconds_for(job_fn *job, void *data)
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

void report(const char *what, double seconds, double target, const char *note)
{
    const double scaled = target * peer_seconds / REFERENCE_PEER;
    missed += seconds > scaled;
    printf("%-44s %10.3f %10.3f %10.2f  %s%s\n", what, seconds * 1e3, scaled * 1e3,
           peer_seconds / seconds, note, seconds > scaled ? " MISSED" : "");
    fflush(stdout);
}

void report_in_fires(const char *what, double seconds, double fire, double target)
{
    printf("%s: %.0f ns, %.2f rolled fires; the target is %.0f\n", what, seconds * 1e9,
           seconds / fire, target);
    missed += seconds > target * fire;
}

void must_run(assegai_context *context, const char *line, assegai_result **kept)
{
    assegai_error error;
    assegai_result *result = assegai_run(context, line, &error);
    insist(result, error.text);
    if (kept)
        *kept = result;
    else
        assegai_result_free(result);
}

assegai_context *context_with(const char *rule)
{
    assegai_context *context = assegai_new(NULL);
    insist(context, "no context");
    assegai_allow_files(context, 1);
    must_run(context, "seed 1", NULL);
    must_run(context, rule, NULL);
    return context;
}

void one_command(void *data)
{
    struct command_job *job = data;
    assegai_result *result;
    must_run(job->context, job->line, &result);
    job->exact = assegai_result_int(result, "exact", 0);
    assegai_result_free(result);
}

struct phrase peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    missed += usage.ru_maxrss > 100000;
    return phrase("%ld MB", usage.ru_maxrss / 1000);
}

/* In a process of its own, so that its peak memory is its own. */
void apart(job_fn *job, const void *data)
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

static void run_scripted(const struct script *script, const char *line)
{
    must_run(script->context, line, NULL);
}

assegai_context *context_from(setup_fn *set_up, int size)
{
    const struct script script = {run_scripted, context_with("rule doubling volley")};
    set_up(&script, size);
    return script.context;
}
