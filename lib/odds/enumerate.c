#include "odds/enumerate.h"

int enumerator_ask(void *data, int faces, const char *purpose)
{
    struct enumerator *enumerator = data;
    (void)purpose;
    if (enumerator->depth == (enumerator->most ? enumerator->most : MOST_ENUMERATED))
        return ASSEGAI_CANCEL;
    if (enumerator->depth == enumerator->known) {
        enumerator->faces[enumerator->known] = faces;
        enumerator->value[enumerator->known++] = 1;
    }
    return enumerator->value[enumerator->depth++];
}

double enumerator_chance(const struct enumerator *enumerator)
{
    double chance = 1;
    for (int i = 0; i < enumerator->depth; i++)
        chance /= enumerator->faces[i];
    return chance;
}

bool enumerator_next(struct enumerator *enumerator)
{
    int last = enumerator->depth - 1;
    while (last >= 0 && enumerator->value[last] == enumerator->faces[last])
        last--;
    enumerator->depth = 0;
    enumerator->known = last + 1;
    if (last >= 0)
        enumerator->value[last]++;
    return last >= 0;
}
