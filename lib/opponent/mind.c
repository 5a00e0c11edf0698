#include "opponent/army.h"
#include "opponent/cunning.h"
#include <stdlib.h>

/* Most of it is never touched, and so takes no real memory. */
struct whole_mind {
    struct mind mind;
    struct army army;
};

struct mind *mind_new(void)
{
    struct whole_mind *whole = calloc(1, sizeof *whole);
    if (!whole)
        return NULL;
    whole->mind.best_policy = best_policy;
    whole->mind.best_tactic = best_tactic;
    whole->mind.army = &whole->army;
    return &whole->mind;
}

void mind_free(struct mind *mind)
{
    if (!mind)
        return;
    game_free(&mind->known);
    game_free(&mind->trial);
    free(mind);
}
