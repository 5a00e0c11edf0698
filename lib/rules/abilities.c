#include "rules/abilities.h"

#define TRUE_OF_BOTH (F_ROUND_1 | F_UNDER_BOWS)

static bool fits(const struct look *is, const struct look *when, const struct look *unless)
{
    return !((when->facts & ~is->facts) | (when->traits & ~is->traits) |
             (when->abilities & ~is->abilities) | (unless->facts & is->facts) |
             (unless->traits & is->traits) | (unless->abilities & is->abilities));
}

/* `holder` is 0 for the unit that the facts are about, and 1 for its enemy. */
static bool applies(const struct rulebook *book, const struct clause *clause,
                    const struct facts *facts, int holder)
{
    const struct look look[2] = {
        {facts->set, facts->own, facts->abilities[0]},
        {facts->enemy_set | (facts->set & TRUE_OF_BOTH), facts->enemy, facts->abilities[1]}};
    return clause->on_enemy == holder && clause_in_force(book, clause) &&
           fits(&look[holder], &clause->when[0], &clause->unless[0]) &&
           fits(&look[!holder], &clause->when[1], &clause->unless[1]);
}

static const struct ability *first_of(const struct rulebook *book, uint64_t abilities)
{
    return ability_at(book, __builtin_ctzll(abilities));
}

void add_abilities(const struct rulebook *book, enum effect effect, const struct facts *facts,
                   struct shifts *shifts)
{
    for (int holder = 0; holder < 2; holder++)
        for (uint64_t left = facts->abilities[holder]; left; left &= left - 1) {
            const struct ability *ability = first_of(book, left);
            for (int i = 0; i < ability->clauses; i++) {
                const struct clause *clause = &ability->clause[i];
                if (clause->effect == effect && applies(book, clause, facts, holder))
                    shifts_add(shifts, clause->amount, clause->reason);
            }
        }
}

const struct clause *effect_in(const struct rulebook *book, enum effect effect,
                               const struct facts *facts)
{
    for (uint64_t left = facts->abilities[0]; left; left &= left - 1) {
        const struct ability *ability = first_of(book, left);
        for (int i = 0; i < ability->clauses; i++)
            if (ability->clause[i].effect == effect && applies(book, &ability->clause[i], facts, 0))
                return &ability->clause[i];
    }
    return NULL;
}

const char *rule_behind(const struct clause *clause)
{
    return clause->rule == NO_RULING ? "ability" : rulings[clause->rule].name;
}
