#include "dice/steps.h"
#include <stdlib.h>

void steps_add(struct steps *steps, struct step step, const char *format, ...)
{
    struct step *grown = grow_array(steps->step, steps->count, &steps->capacity, sizeof step);
    if (!grown) {
        steps->pool.failed = true;
        return;
    }
    steps->step = grown;
    step.text = steps->pool.length;
    va_list args;
    va_start(args, format);
    buffer_vprintf(&steps->pool, format, args);
    va_end(args);
    buffer_append(&steps->pool, "", 1);
    if (!steps->pool.failed)
        steps->step[steps->count++] = step;
}

void steps_lead(struct steps *steps, const char *lead)
{
    if (steps && !steps->is_closed && steps->count)
        steps->step[steps->count - 1].lead = lead;
}

void steps_verdict(struct steps *steps, const char *verdict)
{
    if (steps && !steps->is_closed && steps->count)
        steps->step[steps->count - 1].verdict = verdict;
}

const char *step_text(const struct steps *steps, const struct step *step)
{
    return steps->pool.data + step->text;
}

void steps_free(struct steps *steps)
{
    free(steps->step);
    buffer_free(&steps->pool);
    *steps = (struct steps){0};
}
