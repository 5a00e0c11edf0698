#include "game/terms.h"
#include "base/utf8.h"

const char *const stake_names[STAKE_KINDS] = {[FOR_OBJECTIVE] = "objective",
                                              [FOR_FIGURES] = "figures",
                                              [FOR_ESCAPE] = "escaped",
                                              [FOR_LOSS] = "lost",
                                              [TO_START] = "start",
                                              [TO_WIN] = "victory",
                                              [WAY_OUT] = "edges"};

const struct objective *objective_named(const struct victory *victory, const char *name)
{
    for (int i = 0; victory && i < victory->objectives; i++)
        if (utf8_same(victory->objective[i].name, name))
            return &victory->objective[i];
    return NULL;
}

const struct stake *stake_of(const struct victory *victory, int side, enum stake_kind kind,
                             const char *name)
{
    EACH_STAKE (victory, stake)
        if (stake->side == side && stake->kind == kind && !stake->settled &&
            !strcmp(stake->name, name))
            return stake;
    return NULL;
}

int stake_amount(const struct victory *victory, int side, enum stake_kind kind)
{
    const struct stake *stake = stake_of(victory, side, kind, "");
    return stake ? stake->amount : 0;
}

bool counts_points(const struct victory *victory)
{
    EACH_STAKE (victory, stake)
        if (stake->kind != WAY_OUT)
            return true;
    return false;
}

void drop_stake(struct victory *victory, int place)
{
    memmove(&victory->stake[place], &victory->stake[place + 1],
            (size_t)(--victory->stakes - place) * sizeof *victory->stake);
}
