#include "rules/losses.h"
#include "rules/morale.h"
#include <string.h>

static bool is_rank_and_file(const struct unit *unit, int figure, int leader)
{
    struct figure man = unit->figure[figure];
    return is_fit(man) && figure != leader && man.role <= OFFICER;
}

static bool has_rank_and_file(const struct unit *unit)
{
    const int leader = leader_of(unit);
    for (int i = unit->count - 1; i >= 0; i--)
        if (is_rank_and_file(unit, i, leader))
            return true;
    return false;
}

void plan_plain_strike(const struct rulebook *book, const struct unit *target, int impact,
                       int armour, struct strike *strike)
{
    shifts_clear(&strike->armour_shifts);
    strike->striker = target->name;
    strike->impact = impact;
    strike->armour = strike->bare_armour = armour;
    strike->light_wounds = book->rule[R_LIGHT_WOUNDS];
    strike->by_role = book->rule[R_LEADER_CASUALTIES] && has_rank_and_file(target);
    strike->mounted_leaders = target->traits & (TRAIT(T_MOUNTED) | TRAIT(T_MOUNTED_LEADERS));
    strike->saves = strike->doubled = strike->sharpshooters = strike->kills = false;
}

void plan_strike(const struct rulebook *book, const struct unit *target, int impact,
                 const struct facts *facts, struct strike *strike)
{
    plan_plain_strike(book, target, impact, max_int(4, target->armour), strike);
    add_modifiers(book, ARMOUR_DIE, facts, &strike->armour_shifts);
    strike->armour = shift_die(strike->armour, strike->armour_shifts.sum);
}

enum blow blow_of(const struct strike *strike, int impact, int armour)
{
    if (impact <= armour)
        return NO_HARM;
    if (impact > 2 * armour || strike->kills)
        return KILL;
    return strike->light_wounds && impact == armour + 1 ? LIGHT_WOUND : WOUND;
}

int exposed_figures(const struct strike *strike, const struct unit *target, uint16_t *figure)
{
    int count = 0;
    if (strike->by_role) {
        for (int i = 0, leader = leader_of(target); i < target->count; i++)
            if (is_rank_and_file(target, i, leader))
                figure[count++] = (uint16_t)i;
        return count;
    }
    for (int i = 0; i < target->count; i++) {
        figure[count] = (uint16_t)i;
        count += is_fit(target->figure[i]);
    }
    return count;
}

int leader_risk(const struct strike *strike, int casualties)
{
    return min_int(6, casualties + strike->mounted_leaders + strike->sharpshooters);
}

static int commander_score(const struct strike *strike)
{
    return strike->mounted_leaders ? 5 : 6;
}

enum victim victim_of(const struct strike *strike, const struct unit *target, int commander_roll,
                      int role_roll)
{
    if (has(target, T_IRREGULAR) || commander_roll >= commander_score(strike))
        return THE_LEADER;
    return THE_ADJUTANT + (role_roll - 1) / 2;
}

int victim_figure(const struct unit *target, enum victim victim)
{
    if (victim == NOBODY)
        return -1;
    if (victim == THE_LEADER)
        return leader_of(target);
    return figure_with_role(target, ADJUTANT + (victim - THE_ADJUTANT));
}

void add_doubled(struct losses *losses, int figures)
{
    losses->added = min_int(casualties(losses), figures - casualties(losses));
    int dead = min_int(losses->killed, losses->added);
    losses->killed += dead;
    losses->wounded += losses->added - dead;
}

/* The first casualty in line turns out to be the victim. */
static void swap_in(uint8_t *blow, int victim)
{
    int first = 0;
    while (blow[first] < WOUND)
        first++;
    blow[victim] = blow[first];
    blow[first] = NO_HARM;
}

static void double_from_rear(struct unit *target, int figures, const uint8_t *blow,
                             struct losses *losses)
{
    const int killed = losses->killed;
    add_doubled(losses, figures);
    int dead = losses->killed - killed;
    for (int i = target->count - 1, left = losses->added; left; i--) {
        if (!is_fit(target->figure[i]))
            continue;
        losses->light -= blow[i] == LIGHT_WOUND;
        set_state(target, i, dead-- > 0 ? DEAD : UNTREATED);
        left--;
    }
}

struct losses apply_blows(const struct strike *strike, struct unit *target, uint8_t *blow,
                          enum victim victim)
{
    static const uint8_t state_after[] = {FIT, LIGHTLY_WOUNDED, UNTREATED, DEAD};
    const int leader = leader_of(target), picked = victim_figure(target, victim);
    struct losses losses = {0};
    if (picked >= 0)
        swap_in(blow, picked);
    const int figures = fit(target), count = target->count;
    for (int i = 0; i < count; i++) {
        if (blow[i] == NO_HARM)
            continue;
        losses.light += blow[i] == LIGHT_WOUND;
        losses.wounded += blow[i] == WOUND;
        losses.killed += blow[i] == KILL;
        set_state(target, i, state_after[blow[i]]);
    }
    losses.leader_fell = blow[leader] >= WOUND;
    losses.leader_killed = blow[leader] == KILL;
    if (strike->doubled)
        double_from_rear(target, figures, blow, &losses);
    return losses;
}

void say_strike(struct play *play, const struct strike *strike)
{
    stage(play, "Impact");
    say(play, "d%d v %sd%d", strike->impact,
        strike->armour_shifts.count || strike->armour > 4 ? "armour " : "", strike->bare_armour);
    say_shifts(play, STEP_SHIFT, &strike->armour_shifts);
    if (strike->armour_shifts.count)
        say(play, "= d%d", strike->armour);
    if (strike->kills)
        say(play, "every wound kills");
}

static inline enum blow roll_blow(struct play *play, const struct strike *strike,
                                  const char *target)
{
    static const char *const words[] = {"-", "light", "wound", "kill"};
    int impact = roll_die(play, strike->impact, strike->striker, "impact die");
    int armour = roll_die(play, strike->armour, target, "armour die");
    enum blow blow = blow_of(strike, impact, armour);
    if (play->steps) {
        steps_lead(play->steps, "v");
        steps_verdict(play->steps, words[blow]);
    }
    if (blow == NO_HARM || !strike->saves)
        return blow;
    bool saved = roll_die(play, 6, target, "saving throw against green gunners") == SAVING_THROW;
    steps_lead(play->steps, " save ");
    verdict(play, saved ? "saved" : NULL);
    return saved ? NO_HARM : blow;
}

static enum victim roll_victim(struct play *play, const struct strike *strike,
                               const struct unit *target, int casualties)
{
    static const char *const words[] = {"no", "the leader", "adjutant", "senior NCO", "musician"};
    const int risk = leader_risk(strike, casualties);
    stage(play, "Leaders");
    say(play, "one is hit on %d or less: casualties %d%s%s", risk, casualties,
        strike->mounted_leaders ? ", +1 mounted" : "",
        strike->sharpshooters ? ", +1 sharpshooters" : "");
    enum victim victim = NOBODY;
    if (roll_die(play, 6, target->name, "leader casualty die") <= risk) {
        int commander = 6, role = 1;
        if (!has(target, T_IRREGULAR)) {
            stage(play, "Who");
            say(play, "the commander on %d+, else 1-2 adjutant, 3-4 NCO, 5-6 musician",
                commander_score(strike));
            commander = roll_die(play, 6, target->name, "commander casualty die");
        }
        if (commander < commander_score(strike))
            role = roll_die(play, 6, target->name, "role die");
        victim = victim_of(strike, target, commander, role);
    }
    bool absent = victim != NOBODY && victim_figure(target, victim) < 0;
    verdict(play, absent ? "none there" : words[victim]);
    return victim;
}

/* With no figures to land on, each hit falls on a different man. */
void roll_wounds(struct play *play, const struct strike *strike, const struct unit *target,
                 int hits, struct wounds *wounds)
{
    if (hits)
        say_strike(play, strike);
    for (int i = 0; i < hits; i++) {
        const enum blow dealt = roll_blow(play, strike, target->name);
        if (dealt == NO_HARM)
            continue;
        if (!has(target, T_SIZED)) {
            wounds->unsized.light += dealt == LIGHT_WOUND;
            wounds->unsized.wounded += dealt == WOUND;
            wounds->unsized.killed += dealt == KILL;
            continue;
        }
        if (!wounds->faces) {
            wounds->exposed[0] = 0;
            wounds->faces = exposed_figures(strike, target, wounds->exposed);
            memset(wounds->blow, NO_HARM, (size_t)target->count);
        }
        int face = 1;
        if (wounds->faces > 1) {
            face = draw_lot(play, wounds->faces, target->name, "figure hit");
            steps_lead(play->steps, " #");
        }
        uint8_t *had = &wounds->blow[wounds->exposed[face - 1]];
        wounds->fallen += *had < WOUND && dealt >= WOUND;
        *had = (uint8_t)(*had == WOUND && dealt == WOUND ? KILL : max_int(*had, dealt));
    }
}

struct losses take_wounds(struct play *play, const struct strike *strike, struct unit *target,
                          struct wounds *wounds)
{
    struct losses losses = wounds->unsized;
    if (wounds->faces)
        losses = apply_blows(strike, target, wounds->blow,
                             strike->by_role && wounds->fallen
                                 ? roll_victim(play, strike, target, wounds->fallen)
                                 : NOBODY);
    else if (strike->doubled)
        add_doubled(&losses, INT_MAX);
    if (losses.added) {
        stage(play, "Doubled");
        say(play, "the volley fells %d more, who do not count for morale (companion-doubling)",
            losses.added);
    }
    return losses;
}

struct losses roll_hits(struct play *play, const struct strike *strike, struct unit *target,
                        int hits)
{
    struct wounds wounds;
    wounds_clear(&wounds);
    roll_wounds(play, strike, target, hits, &wounds);
    return take_wounds(play, strike, target, &wounds);
}

struct losses roll_for_each_man(struct play *play, const struct strike *strike, struct unit *target)
{
    uint8_t blow[MAX_SLOTS] = {NO_HARM};
    say_strike(play, strike);
    for (int i = 0; i < target->count; i++)
        if (is_fit(target->figure[i]))
            blow[i] = (uint8_t)roll_blow(play, strike, target->name);
    return apply_blows(strike, target, blow, NOBODY);
}

unsigned loss_rows(const struct losses *losses, int figures)
{
    const int felt = casualties_felt(losses);
    return (felt ? BIT(S_CASUALTIES) : 0) | (2 * felt > figures ? BIT(S_HEAVY_CASUALTIES) : 0) |
           (losses->leader_killed ? BIT(S_LEADER_KILLED) : 0);
}
