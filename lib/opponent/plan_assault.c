/* Whom each charger goes for. The foremost that has no mark weighs the enemies near it, each with
 * the group that could be gathered against him, and the best of those is made. */
#include "game/baggage.h"
#include "opponent/army.h"

#define MARKS_WEIGHED 4
#define ENOUGH PER_CENT(85)      /* a chance that needs no more men */
#define WORTH_SALLY PER_CENT(50) /* for a side that need not attack */
#define SALLY_WITHIN (16 * INCH)
#define WHOLE_ARMY (8 * SURE) /* as a prize */
#define STRIKES_FROM (10 * INCH)
#define FURTHEST_PAST (24 * INCH) /* its nearest enemy, that a unit goes for another */

#define FOR_CHANGING (4 * INCH) /* its mark */
#define LATE_BOUNTY 200         /* per cent, in the last three turns */
#define BOUNTY 130              /* per cent */
#define PINNED_FOR_EACH_LOST 3
#define FOR_EACH_TURN PER_CENT(40) /* of the prize, that it is put off */
#define FOR_ALL_MEN \
    PER_CENT(24) /* of the enemy's army, that all its chargers should win elsewhere */

struct chargers {
    struct army *army;
    int count, figures;
    struct member *member[MAX_UNITS]; /* the foremost first */
};

/* Some who might assault an enemy, the soonest there first. */
struct party {
    struct enemy *enemy;
    int count, chance, worth;
    struct member *member[MAX_PARTS];
    int way[MAX_PARTS];
};

static bool can_assault(const struct army *army, const struct unit *unit, const struct unit *enemy)
{
    const struct table *table = army->game->table;
    return can_get_at(army->game, unit, enemy) &&
           (is_flyer(unit) || is_open_to(table, going_at(table, enemy->place.centre),
                                         loosened(mover_of(table->book, unit))));
}

/* That it has to go before it can charge, counting the time to turn or to arrive as so much more.
 */
static int way_to_strike(const struct member *member, const struct enemy *enemy)
{
    const struct unit *unit = member->is.unit, *mark = enemy->is.unit;
    const int gap = range_between(unit, mark) - unit->place.half_depth - reach_of(&mark->place) / 2;
    const bool keeps = is_assault(unit->task.kind) && unit->task.mark == mark->id;
    const int actions =
        ACTIONS * member->wait + unit->suppression + !!arc_of(unit, mark->place.centre);
    return max_int(0, gap - STRIKES_FROM) + actions * member->march / ACTIONS +
           !keeps * FOR_CHANGING;
}

/* Whether to beat it would be a real step toward winning. */
static bool is_worth_much(const struct army *army, const struct enemy *enemy)
{
    const bool is_strong = 2 * (int64_t)enemy->is.strength * army->enemies >= army->other.all;
    const bool is_many =
        2 * enemy->is.figures * army->enemies >= army->other.figures - army->other.lost;
    return enemy->is.heart < BROKEN && !is_commander(enemy->is.unit) &&
           (is_strong || (army->is_last_throw && (is_many || enemy->bounty)));
}

/* It would have to march past one enemy, under his fire, to get at another who is much further. */
static bool is_out_of_way(const struct army *army, const struct member *member,
                          const struct enemy *enemy)
{
    return !enemy->is_key && enemy->is.unit->id != army->policy.focus && !army->is_last_throw &&
           is_worth_much(army, member->nearest) &&
           !may_be_within(member->is.unit, enemy->is.unit, member->range + FURTHEST_PAST) &&
           can_assault(army, member->is.unit, member->nearest->is.unit);
}

static void gather_party(const struct chargers *chargers, struct party *party)
{
    party->count = 0;
    for (int i = 0; i < chargers->count; i++) {
        struct member *member = chargers->member[i];
        const int furthest = party->count == MAX_PARTS ? party->way[MAX_PARTS - 1] : MAX_DISTANCE;
        if (member->task.kind || is_out_of_way(chargers->army, member, party->enemy) ||
            !may_be_within(member->is.unit, party->enemy->is.unit, furthest + STRIKES_FROM))
            continue;
        const int way = way_to_strike(member, party->enemy);
        if (way >= furthest || !can_assault(chargers->army, member->is.unit, party->enemy->is.unit))
            continue;
        int at = party->count < MAX_PARTS ? party->count++ : MAX_PARTS - 1;
        for (; at && party->way[at - 1] > way; at--) {
            party->way[at] = party->way[at - 1];
            party->member[at] = party->member[at - 1];
        }
        party->way[at] = way;
        party->member[at] = member;
    }
    chargers->army->go->steps += chargers->count;
}

/* As a share of all that the enemy has. */
static int prize_of(const struct army *army, const struct enemy *enemy)
{
    const int64_t left = part_of(enemy->is.strength, share_at(enemy->is.heart));
    const int bounty = enemy->bounty ? (turns_to_come(army->game) < 3 ? LATE_BOUNTY : BOUNTY) : 100;
    const int favour = enemy->is.unit->id == army->policy.focus || enemy->is_key ? 4 : 1;
    const int share =
        (int)(left * (int64_t)WHOLE_ARMY / (army->other.all + 1)) * bounty / 100 * favour;
    return 1 + (is_commander(enemy->is.unit) ? share / 2 : share);
}

/* What is left of something that loses a share in each turn, after the time that a way takes. */
static int left_after(int amount, int loss, int way, int march)
{
    return (int)((int64_t)amount * SURE * march / ((int64_t)SURE * march + (int64_t)loss * way));
}

/* Under heavy fire, troops who take markers are often unable to go with the rest. */
static int share_unpinned(const struct unit *unit, int wastage)
{
    const bool ignores = has(unit, T_IGNORE_SUPPRESSION) && is_confident(unit) && is_formed(unit);
    return ignores ? SURE : max_int(SURE / 2, SURE - PINNED_FOR_EACH_LOST * wastage);
}

/* It keeps as many as make the most of it: each adds to the chance, but could be used elsewhere,
 * and may keep the rest waiting under fire. */
static void weigh_party(const struct chargers *chargers, struct party *party)
{
    struct army *army = chargers->army;
    const int prize = prize_of(army, party->enemy), wastage = wastage_of(army);
    const int members = party->count;
    int figures = 0, chance = 0;
    party->worth = INT32_MIN;
    for (int count = 1; count <= members && chance < ENOUGH; count++) {
        const struct member *last = party->member[count - 1];
        const int way = party->way[count - 1];
        figures += part_of(last->is.figures, share_unpinned(last->is.unit, wastage));
        if (count > 4 && count < members && count % 2)
            continue;
        chance =
            chance_with(army, party->member[(count - 1) / 2],
                        max_int(1, left_after(figures, wastage, way, last->march)), party->enemy);
        const int loss = FOR_EACH_TURN + wastage;
        const int use =
            party->enemy->is_key
                ? 0
                : (int)((int64_t)part_of(WHOLE_ARMY, FOR_ALL_MEN) * figures / chargers->figures);
        const int worth = left_after(part_of(prize, chance), party->enemy->is_key ? wastage : loss,
                                     way, last->march) -
                          use;
        if (is_worth_much(army, party->enemy))
            army->best_chance = max_int(army->best_chance, chance);
        if (worth <= party->worth && !party->enemy->is_key)
            continue;
        party->worth = worth;
        party->chance = chance;
        party->count = count;
    }
}

/* Against the enemy's main body there is no better use for them, so men who have yet to be thrown
 * back try once, if they had any chance when they set out. */
static bool is_forlorn_hope(struct army *army, const struct party *party)
{
    const struct task *task = &party->member[0]->is.unit->task;
    int figures = 0;
    for (int i = 0; i < party->count; i++) {
        if (party->member[i]->is.unit->fatigue)
            return false;
        figures += party->member[i]->is.figures;
    }
    if (!party->enemy->is_key || army->has_hope || party->count < 2)
        return false;
    return (is_assault(task->kind) && task->mark == party->enemy->is.unit->id) ||
           chance_with(army, party->member[0], figures, party->enemy) > NO_CHANCE / 2;
}

static void give_mark(struct member *member, struct enemy *enemy)
{
    member->task = (struct task){TASK_ASSAULT, .mark = enemy->is.unit->id};
    enemy->units++;
}

/* The nearest that it could assault, and any that the whole army is to go for. */
static int list_marks(struct army *army, const struct member *member, struct enemy **mark)
{
    int64_t remoteness[MARKS_WEIGHED];
    int count = 0;
    EACH_ENEMY (army, enemy) {
        const bool sought = enemy->is_key || enemy->is.unit->id == army->policy.focus;
        const int64_t own = sought ? 0
                                   : square_between(centre_of(&member->is), centre_of(&enemy->is)) +
                                         (enemy->is.heart >= BROKEN ? INT64_C(1) << 24 : 0);
        if ((count == MARKS_WEIGHED && own >= remoteness[count - 1]) || enemy->units == MAX_PARTS ||
            !can_assault(army, member->is.unit, enemy->is.unit))
            continue;
        int at = count < MARKS_WEIGHED ? count++ : count - 1;
        for (; at && remoteness[at - 1] > own; at--) {
            remoteness[at] = remoteness[at - 1];
            mark[at] = mark[at - 1];
        }
        remoteness[at] = own;
        mark[at] = enemy;
    }
    army->go->steps += army->enemies / 2;
    return count;
}

static bool is_told_to_attack(const struct army *army, const struct member *member)
{
    return member->is.unit->doctrine || orders_for(army->go, army->side) != &free_hand;
}

static bool must_attack(const struct army *army, const struct member *member)
{
    return !army->defends || is_told_to_attack(army, member);
}

static bool is_worth_sally(const struct party *party)
{
    return party->chance >= WORTH_SALLY && party->enemy->is.heart < BROKEN &&
           party->way[party->count - 1] < SALLY_WITHIN && !has(party->member[0]->is.unit, T_HIDDEN);
}

/* False if that leaves everyone as he was. One who could be of no better use joins the nearest
 * assault that is being made already. */
static bool make_one_party(const struct chargers *chargers, struct member *foremost)
{
    struct army *army = chargers->army;
    struct enemy *mark[MARKS_WEIGHED], *begun = NULL;
    struct party best = {NULL}, party;
    for (int i = 0, marks = list_marks(army, foremost, mark); i < marks; i++) {
        if (is_out_of_way(army, foremost, mark[i]))
            continue;
        begun = mark[i]->units && !begun ? mark[i] : begun;
        if (mark[i]->units)
            continue;
        party.enemy = mark[i];
        gather_party(chargers, &party);
        weigh_party(chargers, &party);
        if (party.count && (!best.enemy || party.worth > best.worth) &&
            (must_attack(army, foremost) || is_worth_sally(&party)))
            best = party;
    }
    if (best.enemy && best.chance <= NO_CHANCE && !is_told_to_attack(army, foremost)) {
        if (is_forlorn_hope(army, &best))
            army->best_chance = max_int(army->best_chance, NO_CHANCE + 1);
        else
            best.enemy = NULL;
    }
    if (begun && (!best.enemy || best.worth <= 0) && must_attack(army, foremost)) {
        give_mark(foremost, begun);
        return true;
    }
    for (int i = 0; best.enemy && i < best.count; i++)
        give_mark(best.member[i], best.enemy);
    return best.enemy;
}

static int remoteness_of(const struct member *member)
{
    return member->range + member->wait * member->march;
}

static int by_remoteness(const void *a, const void *b)
{
    const struct member *first = *(struct member *const *)a, *second = *(struct member *const *)b;
    const int more = remoteness_of(first) - remoteness_of(second);
    return more ? more : (int)(first - second);
}

void plan_assaults(struct army *army)
{
    struct chargers chargers;
    chargers.army = army;
    chargers.count = chargers.figures = 0;
    EACH_MEMBER (army, member)
        if (is_free(member) && is_charger(member) && member->nearest && member->is.figures &&
            member->wait <= turns_to_come(army->game) &&
            !is_baggage(army->game->book, member->is.unit)) {
            chargers.member[chargers.count++] = member;
            chargers.figures += member->is.figures;
        }
    qsort(chargers.member, (size_t)chargers.count, sizeof(struct member *), by_remoteness);
    for (int i = 0; i < chargers.count; i++)
        while (!chargers.member[i]->task.kind && make_one_party(&chargers, chargers.member[i]))
            continue;
    EACH_ENEMY (army, enemy)
        if (enemy->units)
            plan_group(army, enemy);
}
