#include "history/battle.h"

bool is_any_waiting(const struct battle *battle)
{
    for (int i = 0; i < MAX_WAITING; i++)
        if (battle->waiting[i])
            return true;
    return false;
}

bool is_answer(const struct change *change)
{
    for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
        if (edit->kind == SLOT_WAITING && edit->before)
            return true;
    return false;
}

const struct change *origin_of_waiting(const struct battle *battle, int place)
{
    for (int i = battle->cursor - 1; i >= 0; i--) {
        const struct change *change = &battle->change[i];
        for (const struct edit *edit = change->edit; edit != end_of_edits(change); edit++)
            if (edit->kind == SLOT_WAITING && edit->index == place && !edit->before)
                return change;
    }
    return NULL;
}

int last_step_of(const struct battle *battle, int change)
{
    while (battle->change[change].waits && change + 1 < battle->changes &&
           battle->change[change + 1].follows)
        change++;
    return change;
}
