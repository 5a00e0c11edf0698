/*
 * A melee to its end. A state is how many are down in each run of like figures, packed into one
 * key with a digit for each run. Men only fall, so keys only rise, and one pass in order of key
 * visits each state after all that lead to it.
 */
#include "odds/tally.h"
#include <stdlib.h>
#include <string.h>

#define MOST_KEYS 2000000
#define MOST_RUNS 24
#define FINER 1e-6 /* than one state needs, for a round that others will use */

struct run {
    struct fighter like;
    int length;
    int digits, place; /* the base of its digit in a key, and what one is worth */
};

struct lineup {
    struct run run[MOST_RUNS];
    int runs;
    int last_stand;             /* with more than this many down, the melee cannot go on */
    int threat[MAX_SLOTS + 1];  /* by men down */
    double hold[MAX_SLOTS + 1]; /* the chance of passing that test */
    /* In the state at hand: */
    int down, fighting;
    struct fighter line[MAX_SLOTS];
    int place[MAX_SLOTS];
    uint8_t die[MAX_SLOTS];
    /* When the round was last weighed: */
    int fought, room;
    int fought_place[MAX_SLOTS];
};

struct melee {
    const struct melee_plan *plan;
    struct lineup lineup[2];
    struct merger merger;
    struct tally round, pairing, unhurt, hurt, spare;
    int round_weighed; /* FIRST_ROUND or LATER_ROUNDS */
    double *reached;   /* the chance that a round ends with so many down on each side */
    struct melee_sums *sums;
};

static bool alike(const struct fighter *a, const struct fighter *b)
{
    return a->step[0] == b->step[0] && a->step[1] == b->step[1] && a->light == b->light;
}

static void weigh_tests(const struct melee_plan *plan, enum combatant who, struct lineup *lineup)
{
    const struct combatant_plan *own = &plan->combatant[who];
    struct shifts terms;
    lineup->last_stand = -1;
    lineup->hold[own->count] = 0;
    for (int down = 0; down < own->count; down++) {
        lineup->threat[down] = melee_threat(plan, who, down, plan->scaled, &terms);
        lineup->hold[down] = with_numbers(
            chance_to_hold(own->quality, own->leadership + lineup->threat[down], own->may_frenzy),
            own->odds);
        if (lineup->hold[down] > 0 && plan->rounds != 1)
            lineup->last_stand = down;
    }
}

/* False if the side has too much variety to count this way. */
static bool find_runs(const struct combatant_plan *own, struct lineup *lineup, int *keys)
{
    lineup->runs = 0;
    for (int i = 0, next = 0; i < own->count; i = next) {
        while (next < own->count && alike(&own->line[next], &own->line[i]))
            next++;
        const int digits = clamp(lineup->last_stand, 0, next - i) + 1;
        if (lineup->runs == MOST_RUNS || *keys > MOST_KEYS / digits)
            return false;
        lineup->run[lineup->runs++] = (struct run){own->line[i], next - i, digits, *keys};
        *keys *= digits;
    }
    return true;
}

static void line_up(const struct combatant_plan *own, int round, int key, struct lineup *lineup)
{
    lineup->down = lineup->fighting = 0;
    for (const struct run *run = lineup->run; run < lineup->run + lineup->runs; run++) {
        const int down = key / run->place % run->digits;
        lineup->down += down;
        for (int i = down; i < run->length && lineup->fighting < own->fighting[round]; i++) {
            lineup->line[lineup->fighting] = run->like;
            lineup->place[lineup->fighting++] = run->place;
        }
    }
}

static struct term one_down(enum combatant who, int place, double chance)
{
    return (struct term){chance, place, {(short)(who == ATTACKER), (short)(who == DEFENDER)}};
}

/* Everything that can happen between one man and those who meet him. For each of his rolls, the
 * cases in which he is still unhurt are kept apart from those in which he is already down. */
static void weigh_pairing(struct melee *melee, enum combatant few, int man)
{
    const struct lineup *own = &melee->lineup[few], *many = &melee->lineup[!few];
    const struct term nothing = {1, 0, {0, 0}};
    struct merger *merger = &melee->merger;
    melee->pairing.count = 0;
    for (int roll = 1; roll <= own->die[man]; roll++) {
        tally_set(merger, &melee->unhurt, &(struct term){1.0 / own->die[man], 0, {0, 0}}, 1);
        melee->hurt.count = 0;
        for (int j = man; j < many->fighting; j += own->fighting) {
            const int faces = many->die[j];
            const struct term falls =
                one_down(!few, many->place[j], (double)min_int(roll - 1, faces) / faces);
            const struct term wins = one_down(few, own->place[man], chance_to_beat(faces, roll));
            const struct term ties = {roll <= faces ? 1.0 / faces : 0, 0, {0, 0}};
            const struct term stays = {chance_to_beat(faces, roll - 1), 0, {0, 0}};
            melee->spare.count = 0;
            tally_add_product(merger, &melee->spare, &melee->hurt, (struct term[]){falls, stays},
                              2);
            tally_add_product(merger, &melee->spare, &melee->unhurt, &wins, 1);
            tally_close(merger, &melee->spare);
            tally_set(merger, &melee->hurt, melee->spare.term, melee->spare.count);
            tally_multiply(merger, &melee->unhurt, (struct term[]){falls, ties}, 2, &melee->spare);
        }
        melee->spare.count = 0;
        tally_add_product(merger, &melee->spare, &melee->pairing, &nothing, 1);
        tally_add_product(merger, &melee->spare, &melee->unhurt, &nothing, 1);
        tally_add_product(merger, &melee->spare, &melee->hurt, &nothing, 1);
        tally_close(merger, &melee->spare);
        tally_set(merger, &melee->pairing, melee->spare.term, melee->spare.count);
    }
}

static bool same_pairing(const struct lineup *own, const struct lineup *many, int a, int b)
{
    const int pairs = own->fighting;
    if (own->place[a] != own->place[b] || own->die[a] != own->die[b] ||
        (many->fighting - 1 - a) / pairs != (many->fighting - 1 - b) / pairs)
        return false;
    for (; a < many->fighting; a += pairs, b += pairs)
        if (many->place[a] != many->place[b] || many->die[a] != many->die[b])
            return false;
    return true;
}

static int like_pairings(const struct lineup *own, const struct lineup *many, int first)
{
    int next = first + 1;
    while (next < own->fighting && same_pairing(own, many, first, next))
        next++;
    return next - first;
}

/* The commonest pairings go first, while there are still few terms to multiply. */
static void weigh_round(struct melee *melee, int round)
{
    struct lineup *lineup = melee->lineup;
    const enum combatant few = lineup[DEFENDER].fighting <= lineup[ATTACKER].fighting;
    struct lineup *own = &lineup[few], *many = &lineup[!few];
    const int pairs = own->fighting;
    for (int i = 0; i < pairs; i++)
        own->die[i] =
            (uint8_t)pair_dice(round, &own->line[i], &many->line[i],
                               divide_up(many->fighting - i, pairs), pairs, &many->die[i]);
    tally_set(&melee->merger, &melee->round, &(struct term){1, 0, {0, 0}}, 1);
    for (int common = 1; common >= 0; common--) {
        for (int i = 0, like; i < pairs; i += like) {
            like = like_pairings(own, many, i);
            if ((like > 2) != common)
                continue;
            weigh_pairing(melee, few, i);
            for (int j = 0; j < like; j++)
                tally_multiply(&melee->merger, &melee->round, melee->pairing.term,
                               melee->pairing.count, &melee->spare);
        }
    }
}

static bool fights_as_before(const struct lineup *own, int room)
{
    return own->fought == own->fighting && own->room >= min_int(room, own->fighting) &&
           !memcmp(own->fought_place, own->place, (size_t)own->fighting * sizeof *own->place);
}

/* A side that has men in reserve brings the same fighters to one state after another, and the round
 * that was weighed for one serves for the next. */
static void find_round(struct melee *melee, int round, double least)
{
    struct merger *merger = &melee->merger;
    bool same = melee->round_weighed == round;
    for (int who = ATTACKER; who <= DEFENDER; who++)
        same = same && fights_as_before(&melee->lineup[who], merger->room[who]);
    if (same && least >= merger->least)
        return;
    merger->least = same ? least * FINER : least;
    melee->round_weighed = round;
    for (int who = ATTACKER; who <= DEFENDER; who++) {
        struct lineup *own = &melee->lineup[who];
        own->fought = own->fighting;
        own->room = merger->room[who];
        memcpy(own->fought_place, own->place, (size_t)own->fighting * sizeof *own->place);
    }
    weigh_round(melee, round);
}

static void finish(struct melee_sums *sums, enum combatant winner, const int down[2], double chance)
{
    sums->ended[ATTACKER][winner][down[ATTACKER]] += chance;
    sums->ended[DEFENDER][winner][down[DEFENDER]] += chance;
}

/* Ends whatever part of `chance` ends here. */
static void judge(struct melee *melee, const int down[2], double chance)
{
    const struct lineup *lineup = melee->lineup;
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++)
        if (down[who] == melee->plan->combatant[who].count) {
            finish(melee->sums, !who, down, chance);
            return;
        }
    enum combatant who = tests_first(lineup[ATTACKER].threat[down[ATTACKER]],
                                     lineup[DEFENDER].threat[down[DEFENDER]]);
    for (int i = 0; i < 2 && chance > 0; i++, who = !who) {
        finish(melee->sums, !who, down, chance * (1 - lineup[who].hold[down[who]]));
        chance *= lineup[who].hold[down[who]];
    }
}

/* The tests depend only on the totals, so each pair of totals is judged once. */
static void judge_all(struct melee *melee)
{
    const double *reached = melee->reached;
    int down[2];
    for (down[ATTACKER] = 0; down[ATTACKER] <= melee->plan->combatant[ATTACKER].count;
         down[ATTACKER]++)
        for (down[DEFENDER] = 0; down[DEFENDER] < melee->merger.stride; down[DEFENDER]++, reached++)
            if (*reached > 0)
                judge(melee, down, *reached);
}

/* Fights one round from a state. What goes on is added to `next`, or ends if that is NULL. With
 * `loops`, a round of ties that both sides survive is divided out instead of being followed. */
static void fight_from(struct melee *melee, int key, double weight, int round, bool loops,
                       double *next)
{
    struct lineup *lineup = melee->lineup;
    int standing[2], fighting[2];
    for (int who = ATTACKER; who <= DEFENDER; who++) {
        line_up(&melee->plan->combatant[who], round, key, &lineup[who]);
        melee->merger.room[who] = lineup[who].last_stand - lineup[who].down;
        standing[who] = lineup[who].fighting;
    }
    count_round(melee->plan, round, standing, fighting);
    lineup[ATTACKER].fighting = fighting[ATTACKER];
    lineup[DEFENDER].fighting = fighting[DEFENDER];
    const double least = NEGLIGIBLE / weight;
    find_round(melee, round, least);
    if (!melee->round.count)
        return;
    const struct term *term = melee->round.term, *end = term + melee->round.count;
    for (const struct term *tie = term; loops && tie < end; tie++)
        if (!tie->down[ATTACKER] && !tie->down[DEFENDER])
            weight /= 1 - tie->chance * lineup[ATTACKER].hold[lineup[ATTACKER].down] *
                              lineup[DEFENDER].hold[lineup[DEFENDER].down];
    for (; term < end; term++) {
        const int down[2] = {lineup[ATTACKER].down + term->down[ATTACKER],
                             lineup[DEFENDER].down + term->down[DEFENDER]};
        const double chance = weight * term->chance;
        const double goes_on =
            chance * lineup[ATTACKER].hold[down[ATTACKER]] * lineup[DEFENDER].hold[down[DEFENDER]];
        melee->reached[down[ATTACKER] * melee->merger.stride + down[DEFENDER]] += chance;
        if (goes_on > 0 && !next)
            finish(melee->sums, NO_WINNER, down, goes_on);
        else if (goes_on > 0 && (term->key || !loops))
            next[key + term->key] += goes_on;
    }
    work_spend(melee->merger.work, melee->round.count + lineup[0].fighting + lineup[1].fighting);
}

/* Returns whether any state was worth fighting from. */
static bool fight_from_all(struct melee *melee, double *state, bool loops, double *next)
{
    struct merger *merger = &melee->merger;
    bool any = false;
    for (int key = 0; key < merger->keys; key++) {
        const double weight = state[key];
        if (weight == 0)
            continue;
        state[key] = 0;
        if (weight < NEGLIGIBLE * 1e3) {
            merger->trimmed = true;
        } else if (work_spend(merger->work, 0)) {
            fight_from(melee, key, weight, LATER_ROUNDS, loops, next);
            any = true;
        }
    }
    return work_spend(merger->work, merger->keys / 4) && any;
}

static void fight(struct melee *melee, double weight, double *state)
{
    const int rounds = melee->plan->rounds, keys = melee->merger.keys;
    fight_from(melee, 0, weight, FIRST_ROUND, false, rounds == 1 ? NULL : state);
    if (!rounds)
        fight_from_all(melee, state, true, state);
    for (int round = 2; round <= rounds; round++) {
        double *now = state + (round % 2 ? keys : 0), *next = state + (round % 2 ? 0 : keys);
        if (!fight_from_all(melee, now, false, round == rounds ? NULL : next))
            break;
    }
}

bool melee_kernel(const struct melee_plan *plan, struct shot shot, double weight, struct work *work,
                  struct melee_sums *sums)
{
    struct melee *melee = work_alloc(work, 1, sizeof *melee);
    if (!melee)
        return false;
    struct merger *merger = &melee->merger;
    melee->plan = plan;
    melee->sums = sums;
    *merger =
        (struct merger){.keys = 1, .stride = plan->combatant[DEFENDER].count + 1, .work = work};
    bool countable = true;
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        weigh_tests(plan, who, &melee->lineup[who]);
        countable =
            countable && find_runs(&plan->combatant[who], &melee->lineup[who], &merger->keys);
    }
    if (countable) {
        const size_t keys = (size_t)merger->keys;
        const size_t totals =
            (size_t)merger->stride * (size_t)(plan->combatant[ATTACKER].count + 1);
        double *state = work_alloc(work, plan->rounds ? 2 * keys : keys, sizeof *state);
        merger->slot = work_alloc(work, keys + totals, sizeof *merger->slot);
        melee->reached = work_alloc(work, totals, sizeof *melee->reached);
        if (state && merger->slot && melee->reached &&
            work_spend(work, 2000 + (long long)(keys + totals) / 8)) {
            fight(melee, weight, state);
            judge_all(melee);
        }
        free(melee->reached);
        free(state);
        free(merger->slot);
    }
    add_melee(sums, shot);
    sums->trimmed |= merger->trimmed;
    free(melee->round.term);
    free(melee->pairing.term);
    free(melee->unhurt.term);
    free(melee->hurt.term);
    free(melee->spare.term);
    free(melee);
    return countable && work_spend(work, 0);
}
