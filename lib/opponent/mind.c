#include "opponent/cunning.h"
#include <stdlib.h>

struct mind *mind_new(void)
{
    struct mind *mind = calloc(1, sizeof *mind);
    if (mind)
        mind->scheme = scheme_for;
    return mind;
}

void mind_free(struct mind *mind)
{
    if (!mind)
        return;
    game_free(&mind->known);
    game_free(&mind->trial);
    free(mind);
}
