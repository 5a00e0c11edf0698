#include "game/arrivals.h"
#include "dice/generator.h"

int turn_of_arrival(const struct unit *reserve, int turn, uint64_t seed)
{
    const struct arrival_roll arrival = reserve->arrival;
    if (!arrival.dice)
        return reserve->away;
    if (!arrival.faces || last_arrival(arrival) <= turn)
        return turn;
    struct generator generator =
        generator_for_trial(seed, (uint64_t)turn << 32 | (uint64_t)reserve->id);
    for (;;) {
        int total = arrival.plus;
        for (int i = 0; i < arrival.dice; i++)
            total += generator_die(&generator, arrival.faces);
        if (total >= turn)
            return total;
    }
}

struct phrase arrival_text(const struct unit *reserve, int later)
{
    const struct arrival_roll arrival = reserve->arrival;
    if (!arrival.dice)
        return phrase("%d", reserve->away - later);
    return phrase("%dd%d%s", arrival.dice, arrival.faces,
                  arrival.plus == later ? "" : phrase("%+d", arrival.plus - later).text);
}
