/* Rolls a melee plan, round by round, and sees to the fallen. */
#include "rules/formation.h"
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
    struct standing side[2];
    struct melee_outcome outcome;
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
    int kept = 0;
    for (int i = 0; i < own->count; i++) {
        if (i < own->fighting && own->beaten[i])
            own->down[own->line[i].figure] = true;
        else
            own->line[kept++] = own->line[i];
    }
    *down += own->count - kept;
    own->count = kept;
}

static void fight_round(struct fight *fight, int round)
{
    struct play *play = fight->play;
    struct standing *side = fight->side;
    for (int s = ATTACKER; s <= DEFENDER; s++) {
        side[s].fighting = min_int(side[s].count, fight->plan->side[s].fighting[round]);
        memset(side[s].beaten, 0, (size_t)side[s].fighting);
        memset(side[s].die, 0, (size_t)side[s].fighting);
    }
    struct standing *few = &side[side[DEFENDER].fighting <= side[ATTACKER].fighting];
    struct standing *many = &side[few == side];
    const int pairs = few->fighting;
    for (int i = 0; i < pairs; i++)
        few->die[i] =
            (uint8_t)pair_dice(round, &few->line[i], &many->line[i],
                               divide_up(many->fighting - i, pairs), pairs, &many->die[i]);

    stage(play, "Round %d", fight->outcome.rounds);
    say(play, "%d of %d fight %d of %d", side[ATTACKER].fighting, side[ATTACKER].count,
        side[DEFENDER].fighting, side[DEFENDER].count);
    for (enum side s = ATTACKER; s <= DEFENDER; s++) {
        say_melee_side(play, fight->force, s, round, side[s].line, side[s].fighting);
        say_dice(play, &side[s], round);
        for (int i = 0; i < side[s].fighting; i++)
            side[s].roll[i] =
                (uint8_t)roll_die(play, side[s].die[i], fight->force[s].unit->name, "melee die");
    }
    for (int j = 0, i = 0; j < many->fighting; j++, i = i + 1 == pairs ? 0 : i + 1) {
        many->beaten[j] = few->roll[i] > many->roll[j];
        few->beaten[i] |= many->roll[j] > few->roll[i];
    }
    for (int s = ATTACKER; s <= DEFENDER; s++)
        remove_beaten(&side[s], &fight->outcome.down[s]);
    stage(play, "Down");
    say(play, "%s %d, %s %d%s", NAME(fight->force[ATTACKER].unit), fight->outcome.down[ATTACKER],
        NAME(fight->force[DEFENDER].unit), fight->outcome.down[DEFENDER],
        round == FIRST_ROUND ? "" : " so far");
}

/* Says so if the same roll would have gone the other way under the other melee-threat. */
static void say_threat_ruling(struct fight *fight, enum side side, struct test test, int threat)
{
    const struct melee_plan *plan = fight->plan;
    struct shifts terms;
    const int other = melee_threat(plan, side, fight->outcome.down[side], !plan->scaled, &terms);
    const int leadership = plan->side[side].leadership;
    if ((test.roll > leadership + other) == (test.roll > leadership + threat))
        return;
    steps_stage(fight->play->steps, "Ruling");
    steps_note(fight->play->steps,
               "melee-threat decided that test: under `%s` the threat would be %d",
               rulings[R_MELEE_THREAT].choices[!plan->scaled], other);
}

static enum side judge_round(struct fight *fight)
{
    struct play *play = fight->play;
    struct shifts terms[2];
    for (enum side side = ATTACKER; side <= DEFENDER; side++) {
        if (!fight->side[side].count)
            return !side;
        melee_threat(fight->plan, side, fight->outcome.down[side], fight->plan->scaled,
                     &terms[side]);
    }
    enum side side = tests_first(terms[ATTACKER].sum, terms[DEFENDER].sum);
    for (int i = 0; i < 2; i++, side = !side) {
        struct unit *unit = fight->force[side].unit;
        stage(play, "Morale");
        say(play, "%s", NAME(unit));
        say_threat(play, &terms[side]);
        struct test test = confidence_test(play, unit, terms[side].sum);
        if (play->steps)
            say_threat_ruling(fight, side, test, terms[side].sum);
        if (!test.passed)
            return !side;
    }
    return NO_WINNER;
}

static void roll_fallen(struct fight *fight, enum side side)
{
    static const uint8_t fate[2][3] = {{DEAD, CAPTURED, CAPTURED}, {DEAD, UNTREATED, FIT}};
    struct play *play = fight->play;
    struct unit *unit = fight->force[side].unit;
    const bool won = fight->outcome.winner == side;
    if (!fight->outcome.down[side])
        return;
    stage(play, "Fallen");
    say(play, "%s, d6 each: 1-2 dead, %s", NAME(unit),
        won ? "3-4 wounded, 5-6 only stunned" : "3-6 captured");
    for (int i = 0; i < unit->count; i++) {
        if (!fight->side[side].down[i])
            continue;
        int state = fate[won][(roll_die(play, 6, unit->name, "die for a fallen man") - 1) / 2];
        if (state != FIT)
            set_state(unit, i, state);
        fight->force[!side].unit->prisoners += state == CAPTURED;
    }
}

static void afterwards(struct fight *fight)
{
    struct unit *unit[2] = {fight->force[ATTACKER].unit, fight->force[DEFENDER].unit};
    const int leader[2] = {leader_of(unit[ATTACKER]), leader_of(unit[DEFENDER])};
    const enum side winner = fight->outcome.winner;
    roll_fallen(fight, ATTACKER);
    roll_fallen(fight, DEFENDER);
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        if (fit(unit[side]) && !is_fit(unit[side]->figure[leader[side]]))
            replace_leader(fight->play, unit[side]);
        thin_out(unit[side]);
    }
    check_frenzy(fight->play, unit[winner]);
    unit[winner]->follow = fit(unit[!winner]) ? 2 : 1;
    unit[!winner]->follow = 0;
    unit_moved(unit[!winner]);
}

struct melee_outcome roll_melee(struct play *play, const struct melee_plan *plan,
                                const struct force force[2])
{
    struct fight fight;
    fight.play = play;
    fight.plan = plan;
    fight.force = force;
    fight.outcome = (struct melee_outcome){.winner = NO_WINNER};
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        struct standing *own = &fight.side[side];
        own->count = plan->side[side].count;
        memcpy(own->line, plan->side[side].line, (size_t)own->count * sizeof *own->line);
        memset(own->down, 0, (size_t)force[side].unit->count);
        set_trait(force[side].unit, T_HIDDEN, false);
    }

    struct melee_outcome *outcome = &fight.outcome;
    do {
        fight_round(&fight, outcome->rounds++ ? LATER_ROUNDS : FIRST_ROUND);
        outcome->winner = judge_round(&fight);
        if (outcome->winner == NO_WINNER && plan->formed) {
            set_formation(force[ATTACKER].unit, DISORGANIZED);
            set_formation(force[DEFENDER].unit, DISORGANIZED);
        }
    } while (outcome->winner == NO_WINNER && outcome->rounds != plan->rounds &&
             !play->source->failed);
    if (outcome->winner != NO_WINNER)
        afterwards(&fight);
    return *outcome;
}
