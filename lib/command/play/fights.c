/* The replies of fire, melees and charges. */
#include "command/play/play.h"
#include "command/unit_record.h"
#include "game/baggage.h"

static void put_displaced(struct call *call, const struct unit *unit, int advance, int back)
{
    json_t *entry = put_object(call->result, root_list(call->result, "displaced"), NULL);
    put_text(call->result, entry, "unit", unit->name);
    put_inches(call->result, entry, "advance", advance);
    put_inches(call->result, entry, "back", back);
}

void tell_fire(struct call *call, const struct attempt *attempt)
{
    const struct outcome *outcome = attempt->outcome;
    const struct fire_plan *plan = &outcome->plan;
    const struct losses *losses = &outcome->fire.losses;
    const struct unit *target = unit_of(attempt, 1), *before = unit_before(&call->request, 1);
    json_t *dice = put_list(call->result, call->root, "firer_dice");
    for (int i = 0; i < plan->dice_count; i++)
        put_int(call->result, dice, NULL, plan->dice[i]);
    put_value(call->result, call->root, "range_die",
              plan->range_die ? json_integer(plan->range_die) : json_null());
    put_int(call->result, call->root, "band", plan->firers.band);
    if (plan->order.range != NO_DISTANCE)
        put_number(call->result, call->root, "range", (double)plan->order.range / INCH);
    if (outcome->fire.result == EFFECTIVE)
        put_int(call->result, call->root, "total", outcome->fire.total);
    if (plan->strike.light_wounds)
        put_int(call->result, call->root, "lightly_wounded", losses->light);
    if (attempt->meeting.face) {
        const char *face = face_names[attempt->meeting.face - 1];
        put_text(call->result, call->root, "face", face);
        set_title(call, "%s, %s face", text_of(call->root, "title"), face);
    }
    if (attempt->whole.id && plan->firers.guns == ARTILLERY && attempt->turn.number &&
        !attempt->turn.phase && attempt->order->kind == ORDER_FIRE)
        add_notice(call,
                   "[guns-take-both] Guns fire for both actions, so %s{unit} cannot move in this "
                   "go; its other parts may still fire.",
                   NAME(&attempt->whole));
    if (outcome->fire.back) {
        put_displaced(call, target, 0, outcome->fire.back);
        add_summary(call, "[falls-back] %s{unit} must fall back %s{#distance}\".", NAME(target),
                    INCHES(outcome->fire.back));
    }
    if (!has(target, T_SIZED) && casualties(losses))
        add_summary(call, "[casualties] %s{unit}: %d{killed} dead, %d{wounded} wounded.",
                    NAME(target), losses->killed, losses->wounded);
    else if (!casualties(losses) && !losses->light && target->suppression == before->suppression &&
             target->confidence == before->confidence && !outcome->fire.back &&
             !(plan->at_machine && *change_text(before, target).text))
        add_summary(call, "[no-effect] %s{unit}: no effect%s.", NAME(target),
                    outcome->fire.result && target->suppression ? " beyond its markers" : "");
}

/* Who must go back and how far, each sentence after a space. */
static struct phrase retreats_text(const struct attempt *attempt)
{
    const struct charge_outcome *outcome = &attempt->outcome->charge;
    const int actors = attempt->order->actors;
    struct phrase text = {""};
    for (int i = 0; i <= actors; i++) {
        const int back = i < actors ? outcome->back[i] : outcome->defender_back;
        const bool to_start =
            i < actors && back == outcome->advance[i] && !(outcome->arrived & BIT(i));
        if (back)
            phrase_add(&text, "", " %s must %s back %s\"%s.", NAME(unit_of(attempt, i)),
                       to_start ? "go" : "fall", INCHES(back),
                       to_start ? ", to where it began" : "");
    }
    return text;
}

static void tell_trapped(struct call *call, const struct attempt *attempt)
{
    for (int i = 0; i < attempt->order->units; i++)
        if (attempt->outcome->trapped & BIT(i))
            add_summary(call,
                        is_destroyed(unit_of(attempt, i))
                            ? "[taken] %s{unit} has no way back, and is overrun."
                            : "[trapped] %s{unit} has no way back, and stays where it is.",
                        NAME(unit_of(attempt, i)));
}

void tell_fight(struct call *call, const struct attempt *attempt)
{
    const struct charge_outcome *outcome = &attempt->outcome->charge;
    const int actors = attempt->order->actors;
    const struct phrase names[] = {actors > 1 ? phrase("The attackers")
                                              : titled(unit_of(attempt, 0)->name),
                                   titled(unit_of(attempt, actors)->name)};
    const struct phrase retreats = retreats_text(attempt);
    if (outcome->result == FLED && attempt->action.charge.withdraws)
        add_summary(call, "[gives-way] %s{unit} withdraws by choice.", names[DEFENDER].text);
    if (outcome->result == BALKED)
        add_summary(call, "[balked] Balked: %s{unit} will not go.", names[ATTACKER].text);
    else if (outcome->result == FLED && *retreats.text)
        add_summary(call, "[fled] Fled:%s", retreats.text);
    else if (outcome->result == REPULSED && *retreats.text)
        add_summary(call, "[repulsed] Repulsed:%s", retreats.text);
    else if (outcome->result == REPULSED)
        add_summary(call, "[repulsed] Repulsed: %s{unit} got no nearer.", names[ATTACKER].text);
    else if (outcome->result == MELEE && outcome->winner == NO_WINNER)
        add_summary(call, "[no-winner] No winner yet: both sides stand.%s", retreats.text);
    else if (outcome->result == MELEE && is_machine(unit_before(&call->request, 0)))
        add_summary(call, "[overrun] Overrun (extension).%s", retreats.text);
    else if (outcome->result == MELEE)
        add_summary(call, "[melee-won] Winner: %s{winner}.%s", names[outcome->winner].text,
                    retreats.text);
    else if (*retreats.text)
        add_summary(call, "[falls-back] %s", retreats.text + 1);
    tell_trapped(call, attempt);
    for (int i = 0; i < actors; i++) {
        put_displaced(call, unit_of(attempt, i), outcome->advance[i], outcome->back[i]);
        if (attempt->action.kind == A_CHARGE && outcome->gap[i] != NO_DISTANCE)
            add_summary(call, "[charge-short] Short: %s{unit} still %s{#distance}\" away.",
                        NAME(unit_of(attempt, i)), INCHES(outcome->gap[i]));
    }
    put_displaced(call, unit_of(attempt, actors), attempt->met_at, outcome->defender_back);
}

void tell_steal(struct call *call, const struct attempt *attempt)
{
    const bool stolen = attempt->turn.initiative == unit_of(attempt, 0)->side;
    tell_fight(call, attempt);
    put_bool(call->result, call->root, "stolen", stolen);
    add_summary(call, "[steal] The initiative %s %s{side}.", stolen ? "is stolen by" : "stays with",
                side_name(call->game, attempt->turn.initiative));
}

void tell_declare(struct call *call, const struct attempt *attempt)
{
    add_summary(call, "[declared] %s{unit} will charge %s{target}.", NAME(unit_of(attempt, 0)),
                NAME(unit_of(attempt, 1)));
}

void tell_stand(struct call *call, const struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0);
    const int back = attempt->outcome->charge.defender_back;
    put_displaced(call, unit, 0, back);
    if (attempt->outcome->trapped)
        tell_trapped(call, attempt);
    else if (back)
        add_summary(call, "[falls-back] %s{unit} must fall back %s{#distance}\".", NAME(unit),
                    INCHES(back));
    else
        add_summary(call, "[stands] %s{unit} stands.", NAME(unit));
}

void tell_hold(struct call *call, const struct attempt *attempt)
{
    add_summary(call, "[holds-fire] %s{unit}: %s held until phase 7.", NAME(unit_of(attempt, 0)),
                attempt->order->platoon ? "one platoon's fire" : "fire");
}

void tell_guns(struct call *call, const struct attempt *attempt)
{
    if (attempt->order->kind == ORDER_RETAKE)
        add_summary(call, "[guns-retaken] %s{unit}: back at its guns (extension).",
                    NAME(unit_of(attempt, 0)));
    else if (is_baggage(call->play.book, unit_of(attempt, 1)) && is_destroyed(unit_of(attempt, 1)))
        add_summary(call, "[baggage-taken] %s{unit}: took %s{target} (extension).",
                    NAME(unit_of(attempt, 0)), NAME(unit_of(attempt, 1)));
    else
        add_summary(call, "[guns-seized] %s{unit}: %s{how} the guns of %s{target} (extension).",
                    NAME(unit_of(attempt, 0)),
                    attempt->order->kind == ORDER_SPIKE ? "spiked" : "captured",
                    NAME(unit_of(attempt, 1)));
}
