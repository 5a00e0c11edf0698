/* Rolls a melee plan, round by round, and sees to the fallen. */
#include "rules/abilities.h"
#include "rules/formation.h"
#include "rules/machine.h"
#include "rules/melee.h"
#include <string.h>

struct standing {
    int count, fighting;
    struct fighter line[MAX_SLOTS];
    uint8_t die[MAX_SLOTS], roll[MAX_SLOTS];
    bool beaten[MAX_SLOTS]; /* by place in the line, this round */
    bool down[MAX_SLOTS];   /* by figure */
};

struct fight {
    struct play *play;
    const struct melee_plan *plan;
    const struct force *force;
    struct standing standing[2];
    struct melee_outcome outcome;
    bool boarding;
};

static void say_dice(struct play *play, const struct standing *own, int round)
{
    if (!play->steps)
        return;
    struct phrase dice = {""};
    bool passed_over = false;
    for (int i = 0, next = 0; i < own->fighting; i = next) {
        for (; next < own->fighting && own->die[next] == own->die[i]; next++)
            passed_over |= own->die[next] != die_at(own->line[next].step[round]);
        phrase_add(&dice, " ", "%dd%d", next - i, own->die[i]);
    }
    steps_note(play->steps, "= %s%s", dice.text, passed_over ? " after the opponents' shifts" : "");
}

static void remove_beaten(struct standing *own, int *down)
{
    const int fighting = own->fighting;
    int kept = 0;
    for (int i = 0; i < fighting; i++) {
        own->down[own->line[i].figure] = own->beaten[i];
        own->line[kept] = own->line[i];
        kept += !own->beaten[i];
    }
    memmove(own->line + kept, own->line + fighting,
            (size_t)(own->count - fighting) * sizeof *own->line);
    *down += fighting - kept;
    own->count -= fighting - kept;
}

static void fight_round(struct fight *fight, int round)
{
    struct play *play = fight->play;
    struct standing *standing = fight->standing;
    int fighting[2];
    count_round(fight->plan, round, (int[]){standing[ATTACKER].count, standing[DEFENDER].count},
                fighting);
    for (int s = ATTACKER; s <= DEFENDER; s++) {
        standing[s].fighting = fighting[s];
        memset(standing[s].beaten, 0, (size_t)standing[s].fighting);
        memset(standing[s].die, 0, (size_t)standing[s].fighting);
    }
    struct standing *few = &standing[standing[DEFENDER].fighting <= standing[ATTACKER].fighting];
    struct standing *many = &standing[few == standing];
    const int pairs = few->fighting;
    for (int i = 0; i < pairs; i++)
        few->die[i] =
            (uint8_t)pair_dice(round, &few->line[i], &many->line[i],
                               divide_up(many->fighting - i, pairs), pairs, &many->die[i]);

    stage(play, "Round %d", fight->outcome.rounds);
    say(play, "%d of %d fight %d of %d", standing[ATTACKER].fighting, standing[ATTACKER].count,
        standing[DEFENDER].fighting, standing[DEFENDER].count);
    const struct combatant_plan *crowded = &fight->plan->combatant[many - standing];
    if (many->fighting < min_int(many->count, crowded->fighting[round]))
        say(play, "%s",
            crowded->barred ? "one to one (barricades)" : "at most two to a man (melee-crowd)");
    for (enum combatant s = ATTACKER; s <= DEFENDER; s++) {
        say_combatant(play, fight->force, s, round, standing[s].line, standing[s].fighting);
        say_dice(play, &standing[s], round);
        for (int i = 0; i < standing[s].fighting; i++)
            standing[s].roll[i] = (uint8_t)roll_die(play, standing[s].die[i],
                                                    fight->force[s].unit->name, "melee die");
    }
    for (int j = 0, i = 0; j < many->fighting; j++, i = i + 1 == pairs ? 0 : i + 1) {
        many->beaten[j] = few->roll[i] > many->roll[j];
        few->beaten[i] |= many->roll[j] > few->roll[i];
    }
    for (int s = ATTACKER; s <= DEFENDER; s++)
        remove_beaten(&standing[s], &fight->outcome.down[s]);
    stage(play, "Down");
    say(play, "%s %d, %s %d%s", NAME(fight->force[ATTACKER].unit), fight->outcome.down[ATTACKER],
        NAME(fight->force[DEFENDER].unit), fight->outcome.down[DEFENDER],
        round == FIRST_ROUND ? "" : " so far");
}

/* Says so if the same roll would have gone the other way under the other melee-threat. */
static void say_threat_ruling(struct fight *fight, enum combatant who, struct test test, int threat)
{
    const struct melee_plan *plan = fight->plan;
    struct shifts terms;
    const int other = melee_threat(plan, who, fight->outcome.down[who], !plan->scaled, &terms);
    const int leadership = plan->combatant[who].leadership;
    if ((test.roll > leadership + other) == (test.roll > leadership + threat))
        return;
    steps_stage(fight->play->steps, "Ruling");
    steps_note(fight->play->steps,
               "melee-threat decided that test: under `%s` the threat would be %d",
               rulings[R_MELEE_THREAT].choices[!plan->scaled], other);
}

static enum combatant judge_round(struct fight *fight)
{
    struct play *play = fight->play;
    struct shifts terms[2];
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        if (!fight->standing[who].count)
            return !who;
        melee_threat(fight->plan, who, fight->outcome.down[who], fight->plan->scaled, &terms[who]);
    }
    enum combatant who = tests_first(terms[ATTACKER].sum, terms[DEFENDER].sum);
    for (int i = 0; i < 2; i++, who = !who) {
        struct unit *unit = fight->force[who].unit;
        const int odds = fight->plan->combatant[who].odds;
        stage(play, "Morale");
        say(play, "%s", NAME(unit));
        say_threat(play, &terms[who]);
        struct test test = test_in_numbers(play, unit, terms[who].sum, odds);
        if (play->steps && odds < HANDFUL_ODDS)
            say_threat_ruling(fight, who, test, terms[who].sum);
        if (!test.passed)
            return !who;
    }
    return NO_WINNER;
}

enum figure_state fate_of_fallen(int fate, bool won, bool no_quarter)
{
    static const uint8_t fates[2][FATE_COUNT] = {{DEAD, CAPTURED, CAPTURED},
                                                 {DEAD, UNTREATED, FIT}};
    return no_quarter && !won ? DEAD : fates[won][fate];
}

void say_fates(struct play *play, const struct unit *unit, const struct unit *enemy, bool won)
{
    const char *losers = effect_of(play->book, enemy, TAKES_NO_PRISONERS)
                             ? "3-6 killed where they lie (no-quarter)"
                             : "3-6 captured";
    stage(play, "Fallen");
    say(play, "%s, d6 each: 1-2 dead, %s", NAME(unit),
        won ? "3-4 wounded, 5-6 only stunned" : losers);
}

void roll_fate(struct play *play, struct unit *unit, int figure, struct unit *enemy, bool won)
{
    const int fate = (roll_die(play, 6, unit->name, "die for a fallen man") - 1) / 2;
    const enum figure_state state =
        fate_of_fallen(fate, won, effect_of(play->book, enemy, TAKES_NO_PRISONERS));
    if (state != FIT)
        set_state(unit, figure, state);
    enemy->prisoners += state == CAPTURED;
}

static void roll_fallen(struct fight *fight, enum combatant who)
{
    struct unit *unit = fight->force[who].unit, *enemy = fight->force[!who].unit;
    const bool won = fight->outcome.winner == who;
    if (!fight->outcome.down[who])
        return;
    say_fates(fight->play, unit, enemy, won);
    for (int i = 0; i < unit->count; i++)
        if (fight->standing[who].down[i])
            roll_fate(fight->play, unit, i, enemy, won);
}

static void afterwards(struct fight *fight)
{
    struct unit *unit[2] = {fight->force[ATTACKER].unit, fight->force[DEFENDER].unit};
    const int leader[2] = {leader_of(unit[ATTACKER]), leader_of(unit[DEFENDER])};
    const enum combatant winner = fight->outcome.winner;
    roll_fallen(fight, ATTACKER);
    roll_fallen(fight, DEFENDER);
    for (int who = ATTACKER; who <= DEFENDER; who++) {
        if (fit(unit[who]) && !is_fit(unit[who]->figure[leader[who]]))
            replace_leader(fight->play, unit[who]);
        thin_out(unit[who]);
    }
    if (fight->plan->combatant[winner].holds) {
        stage(fight->play, "Frenzy");
        say(fight->play, "%s keeps its head, and takes heart (hold-ground)", NAME(unit[winner]));
        unit[winner]->confidence = best_level(unit[winner]);
    } else {
        check_frenzy(fight->play, unit[winner]);
    }
    unit[winner]->follow = fit(unit[!winner]) ? 2 : 1;
    unit[!winner]->follow = 0;
    if (is_machine(unit[winner]))
        unit[winner]->follow = 0;
    if (fight->boarding && winner == ATTACKER) {
        stage(fight->play, "Taken");
        say(fight->play, "%s is boarded and disabled (extension)", NAME(unit[DEFENDER]));
        disable(unit[DEFENDER]);
    }
}

struct melee_outcome roll_melee(struct play *play, const struct melee_plan *plan,
                                const struct force force[2])
{
    struct fight fight;
    fight.play = play;
    fight.plan = plan;
    fight.force = force;
    fight.boarding = is_machine(force[DEFENDER].unit);
    behold(force[ATTACKER].unit, force[DEFENDER].unit);
    fight.outcome = (struct melee_outcome){.winner = NO_WINNER};
    for (int who = ATTACKER; who <= DEFENDER; who++) {
        struct standing *own = &fight.standing[who];
        own->count = plan->combatant[who].count;
        memcpy(own->line, plan->combatant[who].line, (size_t)own->count * sizeof *own->line);
        memset(own->down, 0, (size_t)force[who].unit->count);
        set_trait(force[who].unit, T_HIDDEN, false);
    }

    struct melee_outcome *outcome = &fight.outcome;
    do {
        fight_round(&fight, outcome->rounds++ ? LATER_ROUNDS : FIRST_ROUND);
        outcome->winner = judge_round(&fight);
        if (outcome->winner == NO_WINNER && plan->formed) {
            set_formation(force[ATTACKER].unit, DISORGANIZED);
            if (!plan->combatant[DEFENDER].holds)
                set_formation(force[DEFENDER].unit, fight.boarding ? OPEN : DISORGANIZED);
        }
    } while (outcome->winner == NO_WINNER && outcome->rounds != plan->rounds &&
             !play->source->failed);
    if (outcome->winner != NO_WINNER)
        afterwards(&fight);
    if (!plan->aloft)
        set_trait(force[ATTACKER].unit, T_AIRBORNE, false);
    return *outcome;
}
