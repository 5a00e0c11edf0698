/* Rolls one shot, as far as the wounds that it deals. */
#include "rules/fire.h"
#include "rules/hull.h"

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

/* Returns how many dice beat the range die. */
static int roll_to_hit(struct play *play, const struct fire_plan *plan, struct unit *firer,
                       const struct unit *target, struct fire_outcome *outcome)
{
    static const char *const labels[][3] = {{"No effect", "Suppressed", "Effective"},
                                            {"No effect", "Minor hit", "Major hit"}};
    uint8_t rolls[MAX_FIRE_DICE];
    int sum = 0, successes = 0;
    throw_together(play, plan->dice_count);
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

    const bool shrugged =
        plan->order.defensive && outcome->result == SUPPRESSED && plan->shot != PIECE_AT_HULL;
    stage(play, "%s", labels[plan->shot == PIECE_AT_HULL][shrugged ? NO_EFFECT : outcome->result]);
    if (successes == 1)
        say(play, "1 die beats %d%s%s.", range_roll,
            plan->ignoring ? ", enough against troops who ignore suppression" : "",
            shrugged ? ", and a charge takes no marker" : "");
    else if (successes)
        say(play, "%d dice beat %d.", successes, range_roll);
    else
        say(play, "no die beats %d", range_roll);
    if (outcome->result == EFFECTIVE && plan->shot == AT_TROOPS)
        count_hits(play, plan, target, sum, outcome);
    if (plan->shot == PIECE_AT_HULL && successes == 2)
        say(play, "The impact is doubled.");
    return successes;
}

static void hit_own_crew(struct play *play, const struct fire_plan *plan, struct unit *crew,
                         int hits)
{
    struct strike strike;
    plan_strike(play->book, crew, plan->at_machine ? plan->hull_impact : plan->strike.impact,
                &(struct facts){.own = crew->traits}, &strike);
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

static void roll_smoke(struct play *play, const struct fire_plan *plan, const struct unit *firer,
                       struct fire_outcome *outcome)
{
    if (!beat_score(play, firer, plan->dice[0], plan->smoke_score, "quality die").passed)
        return;
    stage(play, "Effective");
    say(play, "d6 hits, and the target falls back");
    outcome->total = outcome->hits = roll_die(play, 6, firer->name, "die for the smoke's hits");
    outcome->result = EFFECTIVE;
}

/* A piece hits with one die, and is effective if it gets through. Other fire that is effective is
 * one hit. */
static void hit_machine(struct play *play, const struct fire_plan *plan, struct unit *machine,
                        int successes, struct wounds *wounds, struct fire_outcome *shot,
                        struct fire_outcome *outcome)
{
    const bool piece = plan->shot == PIECE_AT_HULL;
    shot->hits = shot->result >= (piece ? SUPPRESSED : EFFECTIVE);
    shot->total = 0;
    if (!shot->hits)
        return;
    const int pierced = roll_at_hull(play, plan, machine, piece ? successes : 1, wounds, outcome);
    shot->result = pierced || !piece ? EFFECTIVE : SUPPRESSED;
}

static void use_ammunition(const struct rulebook *book, const struct firers *firers,
                           struct unit *firer)
{
    for (int i = 0; i < firers->gun_count; i++) {
        struct gun *gun = &firer->gun[firers->gun[i]];
        gun->spent += book->weapon[gun->weapon].shots > 0;
        gun->empty = book->weapon[gun->weapon].notes & NOTE_RELOADS;
    }
}

void roll_shot(struct play *play, const struct fire_plan *plan, struct unit *firer,
               struct unit *target, struct wounds *wounds, struct fire_outcome *outcome)
{
    struct fire_outcome shot = {NO_EFFECT};
    int successes = 0;
    say_firer(play, plan, firer);
    if (plan->shot == HARMLESS)
        say_hull_shot(play, plan);
    else if (plan->shot == SMOKE)
        roll_smoke(play, plan, firer, &shot);
    else if (plan->firers.guns == ROCKET)
        roll_rockets(play, plan, firer, &shot);
    else
        successes = roll_to_hit(play, plan, firer, target, &shot);
    if (plan->shot > SMOKE)
        hit_machine(play, plan, target, successes, wounds, &shot, outcome);
    else
        roll_wounds(play, &plan->strike, target, shot.hits, wounds);
    use_ammunition(play->book, &plan->firers, firer);

    const struct shock shock = shock_of(plan, shot.hits);
    outcome->shock.rows |= shock.rows;
    outcome->shock.felt |= shock.felt;
    outcome->shock.forced |= shock.forced;
    outcome->result = max_int(outcome->result, shot.result);
    outcome->total += shot.total;
    outcome->hits += shot.hits;
    outcome->jammed += shot.jammed;
    outcome->misfires += shot.misfires;
    *(plan->shot == SMOKE ? &outcome->smoked : &outcome->marks) |= shot.result != NO_EFFECT;
}
