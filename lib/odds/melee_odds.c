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

struct run {
    struct fighter like;
    int length;
    int digits, place; /* the base of its digit in a key, and what one is worth */
};

struct host {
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
};

struct brawl {
    const struct melee_plan *plan;
    struct host host[2];
    struct merger merger;
    struct tally round, pairing, unhurt, hurt, spare;
    struct melee_sums *sums;
};

static bool alike(const struct fighter *a, const struct fighter *b)
{
    return a->step[0] == b->step[0] && a->step[1] == b->step[1] && a->light == b->light;
}

static void weigh_tests(const struct melee_plan *plan, enum side side, struct host *host)
{
    const struct melee_side *own = &plan->side[side];
    struct shifts terms;
    host->last_stand = -1;
    for (int down = 0; down < own->count; down++) {
        host->threat[down] = melee_threat(plan, side, down, plan->scaled, &terms);
        host->hold[down] =
            chance_to_hold(own->quality, own->leadership + host->threat[down], own->may_frenzy);
        if (host->hold[down] > 0 && plan->rounds != 1)
            host->last_stand = down;
    }
}

/* False if the side has too much variety to count this way. */
static bool find_runs(const struct melee_side *own, struct host *host, int *keys)
{
    host->runs = 0;
    for (int i = 0, next = 0; i < own->count; i = next) {
        while (next < own->count && alike(&own->line[next], &own->line[i]))
            next++;
        const int digits = clamp(host->last_stand, 0, next - i) + 1;
        if (host->runs == MOST_RUNS || *keys > MOST_KEYS / digits)
            return false;
        host->run[host->runs++] = (struct run){own->line[i], next - i, digits, *keys};
        *keys *= digits;
    }
    return true;
}

static void line_up(const struct melee_side *own, int round, int key, struct host *host)
{
    host->down = host->fighting = 0;
    for (const struct run *run = host->run; run < host->run + host->runs; run++) {
        const int down = key / run->place % run->digits;
        host->down += down;
        for (int i = down; i < run->length && host->fighting < own->fighting[round]; i++) {
            host->line[host->fighting] = run->like;
            host->place[host->fighting++] = run->place;
        }
    }
}

static struct entry one_down(enum side side, int place, double chance)
{
    return (struct entry){chance, place, {(short)(side == ATTACKER), (short)(side == DEFENDER)}};
}

/* Everything that can happen between one man and those who meet him. For each of his rolls, the
 * cases in which he is still unhurt are kept apart from those in which he is already down. */
static void weigh_pairing(struct brawl *brawl, enum side few, int man)
{
    const struct host *own = &brawl->host[few], *many = &brawl->host[!few];
    const struct entry nothing = {1, 0, {0, 0}};
    struct merger *merger = &brawl->merger;
    brawl->pairing.count = 0;
    for (int roll = 1; roll <= own->die[man]; roll++) {
        tally_set(merger, &brawl->unhurt, &(struct entry){1.0 / own->die[man], 0, {0, 0}}, 1);
        brawl->hurt.count = 0;
        for (int j = man; j < many->fighting; j += own->fighting) {
            const int faces = many->die[j];
            const struct entry falls =
                one_down(!few, many->place[j], (double)min_int(roll - 1, faces) / faces);
            const struct entry wins = one_down(few, own->place[man], chance_to_beat(faces, roll));
            const struct entry ties = {roll <= faces ? 1.0 / faces : 0, 0, {0, 0}};
            const struct entry stays = {chance_to_beat(faces, roll - 1), 0, {0, 0}};
            brawl->spare.count = 0;
            tally_add_product(merger, &brawl->spare, &brawl->hurt, (struct entry[]){falls, stays},
                              2);
            tally_add_product(merger, &brawl->spare, &brawl->unhurt, &wins, 1);
            tally_close(merger, &brawl->spare);
            tally_set(merger, &brawl->hurt, brawl->spare.entry, brawl->spare.count);
            tally_multiply(merger, &brawl->unhurt, (struct entry[]){falls, ties}, 2, &brawl->spare);
        }
        brawl->spare.count = 0;
        tally_add_product(merger, &brawl->spare, &brawl->pairing, &nothing, 1);
        tally_add_product(merger, &brawl->spare, &brawl->unhurt, &nothing, 1);
        tally_add_product(merger, &brawl->spare, &brawl->hurt, &nothing, 1);
        tally_close(merger, &brawl->spare);
        tally_set(merger, &brawl->pairing, brawl->spare.entry, brawl->spare.count);
    }
}

static bool same_pairing(const struct host *own, const struct host *many, int a, int b)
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

static int like_pairings(const struct host *own, const struct host *many, int first)
{
    int next = first + 1;
    while (next < own->fighting && same_pairing(own, many, first, next))
        next++;
    return next - first;
}

/* The commonest pairings go first, while there are still few entries to multiply. */
static void weigh_round(struct brawl *brawl, int round)
{
    struct host *host = brawl->host;
    const enum side few = host[DEFENDER].fighting <= host[ATTACKER].fighting;
    struct host *own = &host[few], *many = &host[!few];
    const int pairs = own->fighting;
    for (int i = 0; i < pairs; i++)
        own->die[i] =
            (uint8_t)pair_dice(round, &own->line[i], &many->line[i],
                               divide_up(many->fighting - i, pairs), pairs, &many->die[i]);
    tally_set(&brawl->merger, &brawl->round, &(struct entry){1, 0, {0, 0}}, 1);
    for (int common = 1; common >= 0; common--) {
        for (int i = 0, like; i < pairs; i += like) {
            like = like_pairings(own, many, i);
            if ((like > 2) != common)
                continue;
            weigh_pairing(brawl, few, i);
            for (int j = 0; j < like; j++)
                tally_multiply(&brawl->merger, &brawl->round, brawl->pairing.entry,
                               brawl->pairing.count, &brawl->spare);
        }
    }
}

static void finish(struct melee_sums *sums, enum side winner, const int down[2], double chance)
{
    sums->winner[winner] += chance;
    sums->down[ATTACKER][sums->already_down + down[ATTACKER]] += chance;
    sums->down[DEFENDER][down[DEFENDER]] += chance;
}

/* Ends whatever part of `chance` ends here, and returns the rest. */
static double judge(struct brawl *brawl, const int down[2], double chance)
{
    const struct host *host = brawl->host;
    for (enum side side = ATTACKER; side <= DEFENDER; side++)
        if (down[side] == brawl->plan->side[side].count) {
            finish(brawl->sums, !side, down, chance);
            return 0;
        }
    enum side side =
        tests_first(host[ATTACKER].threat[down[ATTACKER]], host[DEFENDER].threat[down[DEFENDER]]);
    for (int i = 0; i < 2 && chance > 0; i++, side = !side) {
        finish(brawl->sums, !side, down, chance * (1 - host[side].hold[down[side]]));
        chance *= host[side].hold[down[side]];
    }
    return chance;
}

/* Fights one round from a state. What goes on is added to `next`, or ends if that is NULL. With
 * `loops`, a round of ties that both sides survive is divided out instead of being followed. */
static void fight_from(struct brawl *brawl, int key, double weight, int round, bool loops,
                       double *next)
{
    struct host *host = brawl->host;
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        line_up(&brawl->plan->side[side], round, key, &host[side]);
        brawl->merger.room[side] = host[side].last_stand - host[side].down;
    }
    brawl->merger.least = NEGLIGIBLE / weight;
    weigh_round(brawl, round);
    if (!brawl->round.count)
        return;
    const struct entry *entry = brawl->round.entry, *end = entry + brawl->round.count;
    for (const struct entry *tie = entry; loops && tie < end; tie++)
        if (!tie->down[ATTACKER] && !tie->down[DEFENDER])
            weight /= 1 - tie->chance * host[ATTACKER].hold[host[ATTACKER].down] *
                              host[DEFENDER].hold[host[DEFENDER].down];
    for (; entry < end; entry++) {
        const int down[2] = {host[ATTACKER].down + entry->down[ATTACKER],
                             host[DEFENDER].down + entry->down[DEFENDER]};
        const double goes_on = judge(brawl, down, weight * entry->chance);
        if (goes_on > 0 && !next)
            finish(brawl->sums, NO_WINNER, down, goes_on);
        else if (goes_on > 0 && (entry->key || !loops))
            next[key + entry->key] += goes_on;
    }
    work_spend(brawl->merger.work, 4 * brawl->round.count + host[0].fighting + host[1].fighting);
}

/* Returns whether any state was worth fighting from. */
static bool fight_from_all(struct brawl *brawl, double *state, bool loops, double *next)
{
    struct merger *merger = &brawl->merger;
    bool any = false;
    for (int key = 0; key < merger->keys; key++) {
        const double weight = state[key];
        if (weight == 0)
            continue;
        state[key] = 0;
        if (weight < NEGLIGIBLE * 1e3) {
            merger->trimmed = true;
        } else if (work_spend(merger->work, 0)) {
            fight_from(brawl, key, weight, LATER_ROUNDS, loops, next);
            any = true;
        }
    }
    return work_spend(merger->work, merger->keys / 4) && any;
}

static void fight(struct brawl *brawl, double weight, double *state)
{
    const int rounds = brawl->plan->rounds, keys = brawl->merger.keys;
    fight_from(brawl, 0, weight, FIRST_ROUND, false, rounds == 1 ? NULL : state);
    if (!rounds)
        fight_from_all(brawl, state, true, state);
    for (int round = 2; round <= rounds; round++) {
        double *now = state + (round % 2 ? keys : 0), *next = state + (round % 2 ? 0 : keys);
        if (!fight_from_all(brawl, now, false, round == rounds ? NULL : next))
            break;
    }
}

bool melee_kernel(const struct melee_plan *plan, double weight, struct work *work,
                  struct melee_sums *sums)
{
    struct brawl *brawl = work_alloc(work, 1, sizeof *brawl);
    if (!brawl)
        return false;
    struct merger *merger = &brawl->merger;
    brawl->plan = plan;
    brawl->sums = sums;
    *merger = (struct merger){.keys = 1, .stride = plan->side[DEFENDER].count + 1, .work = work};
    bool countable = true;
    for (enum side side = ATTACKER; side <= DEFENDER; side++) {
        weigh_tests(plan, side, &brawl->host[side]);
        countable = countable && find_runs(&plan->side[side], &brawl->host[side], &merger->keys);
    }
    if (countable) {
        const size_t keys = (size_t)merger->keys;
        const size_t totals = (size_t)merger->stride * (size_t)(plan->side[ATTACKER].count + 1);
        double *state = work_alloc(work, plan->rounds ? 2 * keys : keys, sizeof *state);
        merger->slot = work_alloc(work, keys + totals, sizeof *merger->slot);
        if (state && merger->slot && work_spend(work, 2000 + (long long)(keys + totals) / 8))
            fight(brawl, weight, state);
        free(state);
        free(merger->slot);
    }
    sums->trimmed |= merger->trimmed;
    free(brawl->round.entry);
    free(brawl->pairing.entry);
    free(brawl->unhurt.entry);
    free(brawl->hurt.entry);
    free(brawl->spare.entry);
    free(brawl);
    return countable && work_spend(work, 0);
}

bool melee_sums_init(struct work *work, struct melee_sums *sums, int attackers, int defenders)
{
    memset(sums, 0, sizeof *sums);
    sums->down[ATTACKER] = work_alloc(work, (size_t)attackers + 1, sizeof(long double));
    sums->down[DEFENDER] = work_alloc(work, (size_t)defenders + 1, sizeof(long double));
    return sums->down[ATTACKER] && sums->down[DEFENDER];
}

bool melee_sums_finish(struct work *work, const struct melee_sums *sums, int attackers,
                       int defenders, struct odds *odds)
{
    const struct {
        enum measure which;
        const long double *sum;
        int most;
    } rows[] = {{M_WINNER, sums->winner, NO_WINNER},
                {M_ATTACKER_DOWN, sums->down[ATTACKER], attackers},
                {M_DEFENDER_DOWN, sums->down[DEFENDER], defenders}};
    for (int i = 0; i < COUNT(rows); i++) {
        double *chance = odds_begin(work, odds, rows[i].which, 0, rows[i].most);
        if (!chance)
            return false;
        for (int value = 0; value <= rows[i].most; value++)
            chance[value] = (double)rows[i].sum[value];
        odds->dist[rows[i].which].trimmed = sums->trimmed;
    }
    return true;
}

void melee_sums_free(struct melee_sums *sums)
{
    free(sums->down[ATTACKER]);
    free(sums->down[DEFENDER]);
}
