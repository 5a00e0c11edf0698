/* Rolls a fire plan, as far as the fallen figures. */
#include "rules/fire.h"
#include "rules/formation.h"

static const char *purpose_of(const struct fire_plan *plan, int die)
{
    if (die == 0)
        return "quality die";
    return die <= plan->firepower_dice ? "firepower die" : "gun die";
}

static int roll_jams(struct play *play, const struct fire_plan *plan, struct unit *firer)
{
    int jammed = 0;
    for (int i = 0; i < plan->firers.gun_count; i++) {
        const int which = plan->firers.gun[i];
        const struct weapon *gun = gun_of(play->book, firer, which);
        bool jams = false;
        if (jams_rapidly(plan, gun)) {
            stage(play, "Jam");
            say(play, "%s at the rapid rate: d%d, jams on %d or less", gun->name, firer->quality,
                JAMS_AT_OR_UNDER);
            jams = roll_die(play, firer->quality, firer->name, "jam die") <= JAMS_AT_OR_UNDER;
        } else if (jams_as_maxim(play->book, gun)) {
            stage(play, "Jam");
            say(play, "%s: d6, jams on %d (maxim-jams)", gun->name, MAXIM_JAMS_ON);
            jams = roll_die(play, 6, firer->name, "jam die") == MAXIM_JAMS_ON;
        } else {
            continue;
        }
        verdict(play, jams ? "jams" : "clear");
        firer->gun[which].jammed = jams;
        jammed += jams;
    }
    return jammed;
}

static void count_hits(struct play *play, const struct fire_plan *plan, const struct unit *target,
                       int sum, struct fire_outcome *outcome)
{
    const int total = outcome->total = fire_total(plan, sum);
    const int whole = total / plan->range_die, over = total % plan->range_die;
    if (plan->doubling == TOTAL_DOUBLED)
        say(play, "Total %d, doubled for %s = %d, / %d = %d hit%s", sum, plan->doubled_for, total,
            plan->range_die, whole, plural(whole));
    else
        say(play, "Total %d / %d = %d hit%s", total, plan->range_die, whole, plural(whole));
    bool extra = false;
    if (over) {
        stage(play, "Extra hit");
        say(play, "%d over: d%d hits on %d or less", over, plan->range_die, over);
        extra = roll_die(play, plan->range_die, target->name, "extra-hit die") <= over;
        verdict(play, extra ? "hits" : "misses");
    }
    outcome->hits = fire_hits(plan, total, extra);
    if (plan->doubling == HITS_DOUBLED && outcome->hits) {
        stage(play, "Doubled");
        say(play, "for %s: %d hits (companion-doubling)", plan->doubled_for, outcome->hits);
    }
}

static void roll_shots(struct play *play, const struct fire_plan *plan, struct unit *firer,
                       const struct unit *target, struct fire_outcome *outcome)
{
    static const char *const labels[] = {"No effect", "Suppressed", "Effective"};
    uint8_t rolls[MAX_FIRE_DICE];
    int sum = 0, successes = 0;
    for (int i = 0; i < plan->dice_count; i++) {
        rolls[i] = (uint8_t)roll_die(play, plan->dice[i], firer->name, purpose_of(plan, i));
        sum += rolls[i];
    }
    say_range_die(play, plan);
    const int range_roll = roll_die(play, plan->range_die, target->name, "range die");
    for (int i = 0; i < plan->dice_count; i++)
        successes += rolls[i] > range_roll;
    outcome->jammed = roll_jams(play, plan, firer);
    outcome->result = fire_result_of(plan, successes);

    bool shrugged = plan->order.defensive && outcome->result == SUPPRESSED;
    stage(play, "%s", labels[shrugged ? NO_EFFECT : outcome->result]);
    if (successes == 1)
        say(play, "1 die beats %d%s%s.", range_roll,
            plan->ignoring ? ", enough against troops who ignore suppression" : "",
            shrugged ? ", and a charge takes no marker" : "");
    else if (successes)
        say(play, "%d dice beat %d.", successes, range_roll);
    else
        say(play, "no die beats %d", range_roll);
    if (outcome->result == EFFECTIVE)
        count_hits(play, plan, target, sum, outcome);
}

static void hit_own_crew(struct play *play, const struct fire_plan *plan, struct unit *crew,
                         int hits)
{
    struct strike strike;
    plan_strike(play->book, crew, plan->strike.impact, &(struct facts){.own = crew->traits},
                &strike);
    if (roll_hits(play, &strike, crew, hits).leader_fell && fit(crew))
        replace_leader(play, crew);
}

static void roll_rockets(struct play *play, const struct fire_plan *plan, struct unit *firer,
                         struct fire_outcome *outcome)
{
    const struct firers *firers = &plan->firers;
    uint8_t rolls[MAX_GUNS];
    int own_hits = 0;
    for (int i = 0; i < firers->gun_count; i++)
        rolls[i] = (uint8_t)roll_die(play, 6, firer->name, "rocket die");
    for (int i = 0; i < firers->gun_count; i++) {
        const int damage = gun_of(play->book, firer, firers->gun[i])->damage;
        if (rolls[i] == ROCKET_HITS_ON)
            outcome->hits += damage;
        if (rolls[i] != ROCKET_STRAYS_ON)
            continue;
        stage(play, "Misfire");
        say(play, "another %d, and the rocket turns on its crew", ROCKET_STRAYS_ON);
        bool turns = roll_die(play, 6, firer->name, "misfire die") == ROCKET_STRAYS_ON;
        verdict(play, turns ? "crew hit" : "goes wide");
        outcome->misfires += turns;
        own_hits += turns ? damage : 0;
    }
    hit_own_crew(play, plan, firer, own_hits);
    outcome->result = outcome->hits ? EFFECTIVE : NO_EFFECT;
    outcome->total = outcome->hits;
    stage(play, "%s", outcome->hits ? "Effective" : "No effect");
    say(play, "%d hit%s on the target", outcome->hits, plural(outcome->hits));
}

struct fire_outcome roll_fire_losses(struct play *play, const struct fire_plan *plan,
                                     struct unit *firer, struct unit *target)
{
    struct fire_outcome outcome = {.threat = NO_TEST};
    say_firer(play, plan, firer);
    if (plan->firers.guns == ROCKET)
        roll_rockets(play, plan, firer, &outcome);
    else
        roll_shots(play, plan, firer, target, &outcome);
    outcome.losses = roll_hits(play, &plan->strike, target, outcome.hits);
    if (outcome.result == EFFECTIVE)
        say_firepower_ruling(play, plan);
    set_trait(firer, T_HIDDEN, false);
    thin_out(target);
    return outcome;
}
