/* The budget of work, its progress, and the reasons that it may stop. */
#include "odds/odds.h"
#include <stdlib.h>

#define REPORT_EVERY 10000000

bool work_report(struct work *work, double fraction)
{
    work->until_report = REPORT_EVERY;
    if (work->progress && work->progress(work->progress_data, work->done + work->span * fraction))
        work->cancelled = true;
    return !work->cancelled;
}

bool work_spend(struct work *work, long long steps)
{
    work->left -= steps;
    work->until_report -= steps;
    if (work->until_report < -REPORT_EVERY)
        work_report(work, work->left > 0 ? 1 - (double)work->left / FULL_BUDGET : 1);
    return work->left >= 0 && !work->cancelled && !work->no_memory;
}

bool work_check(const struct work *work, assegai_error *error)
{
    if (work->no_memory)
        return no_memory(error);
    return !work->cancelled ||
           fail(error, ASSEGAI_ERROR_CANCELLED, "[stopped] Stopped; nothing was changed.");
}

void *work_alloc(struct work *work, size_t count, size_t size)
{
    void *memory = calloc(count, size);
    work->no_memory |= !memory;
    return memory;
}
