/* What those who reach the defender do there: a melee, or a machine's overrun. */
#include "rules/charging.h"

/* A machine fights no melee: it crushes some, and the rest give way. */
static void overrun(struct charging *charging, const struct unit *machine, struct aspect aspect)
{
    struct play *play = charging->play;
    struct unit *troops = charging->defender;
    const struct facts facts = facts_of(troops, DEFENDER, machine, aspect);
    struct strike strike;
    plan_strike(play->book, troops, OVERRUN_IMPACT, &facts, &strike);
    strike.striker = machine->name;
    stage(play, "Overrun");
    say(play, "%d hit%s, one for each point of its size (extension)", machine->size,
        plural(machine->size));
    const struct losses losses = roll_hits(play, &strike, troops, machine->size);
    if (losses.leader_fell && fit(troops))
        replace_leader(play, troops);
    thin_out(troops);
    charging->outcome->down[DEFENDER] += casualties(&losses);
    charging->outcome->winner = ATTACKER;
}

static void fight(struct charging *charging, struct force attackers, struct aspect aspect)
{
    const struct force force[2] = {attackers, {charging->defender, &aspect, NULL, 0}};
    struct melee_plan plan;
    /* Those who fired beside these may have left nobody to fight. */
    if (!fit(force[DEFENDER].unit)) {
        charging->outcome->winner = ATTACKER;
        return;
    }
    plan_melee(charging->play, force, charging->charge->order->rounds, &plan);
    struct melee_outcome melee = roll_melee(charging->play, &plan, force);
    charging->outcome->winner = melee.winner;
    charging->outcome->down[ATTACKER] += melee.down[ATTACKER];
    charging->outcome->down[DEFENDER] += melee.down[DEFENDER];
}

/* The parts of a whole that has fought share its level, its disorder and its prisoners. */
static void share_fight(const struct unit *whole, int confidence, int formation,
                        struct unit *const *part, int parts)
{
    share_confidence(whole, confidence, part, parts);
    part[0]->prisoners += whole->prisoners;
    for (int i = 0; i < parts; i++) {
        if (whole->formation == DISORGANIZED && formation != DISORGANIZED)
            set_formation(part[i], DISORGANIZED);
        thin_out(part[i]);
        part[i]->follow = whole->follow;
    }
}

/* Those who arrive stand in the formation of the largest of them, under the best leader. */
static void fight_together(struct charging *charging, unsigned members, int figures)
{
    struct unit_room room;
    struct unit *arrived[MAX_PARTS];
    struct aspect aspect[MAX_PARTS];
    int count = 0;
    for (; members; members &= members - 1)
        arrived[count++] = charging->runner[lowest_bit(members)].unit;
    struct unit *whole = unit_copy(&room, largest_part(arrived, count));
    gather(whole, arrived, count, false);
    for (int i = 0; i < count; i++)
        EACH_RUNNER (charging, runner)
            if (runner->unit == arrived[i])
                aspect[i] = runner->plan.aspect;
    struct aspect worst = aspect[0];
    for (int i = 1; i < count; i++)
        worst = worse_aspect(worst, aspect[i]);
    whole->name = "the attackers";
    whole->prisoners = 0;
    const int confidence = whole->confidence, formation = whole->formation;
    fight(charging, (struct force){whole, aspect, arrived, count, figures}, worst);
    scatter(charging->play, whole, arrived, count, true);
    share_fight(whole, confidence, formation, arrived, count);
}

/* Under one-charge the largest of them leads as well. */
static void fight_as_one(struct charging *charging, struct wave *wave, int figures)
{
    struct unit *whole = gather_wave(wave);
    const int confidence = whole->confidence, formation = whole->formation;
    const int origins = is_uniform(wave) ? 0 : wave->parts;
    fight(charging, (struct force){whole, wave->aspect, wave->part, origins, figures},
          aspect_of_wave(wave));
    scatter_wave(charging->play, wave);
    share_fight(whole, confidence, formation, wave->part, wave->parts);
}

void fight_arrivals(struct charging *charging)
{
    const unsigned arrived = runners_from(charging, MELEE);
    struct wave wave;
    if (!arrived)
        return;
    const int figures = form_wave(charging, arrived, &wave);
    if (is_machine(wave.part[0]))
        overrun(charging, wave.part[0], wave.aspect[0]);
    else if (wave.parts == 1)
        fight(charging, (struct force){wave.part[0], wave.aspect, NULL, 0, figures},
              wave.aspect[0]);
    else if (charging->as_one)
        fight_as_one(charging, &wave, figures);
    else
        fight_together(charging, arrived, figures);
}
