/* `measure`: what the table says of one unit and another. */
#include "command/sheets/sheets.h"
#include "command/table_record.h"
#include "game/room.h"
#include "words/points.h"

const struct unit *placed_party(struct call *call, int party)
{
    const struct unit *unit = call->request.party[party].named;
    if (unit->away > 0 && unit->arrival.dice && is_placed(call->game, unit))
        add_notice(call, "[arrives-there] %s{unit} is in reserve: that is where it will arrive.",
                   NAME(unit));
    else if (unit->away > 0 && is_placed(call->game, unit))
        add_notice(call,
                   "[arrives-there] %s{unit} is in reserve until turn %d{turn}: that is where it "
                   "will arrive.",
                   NAME(unit), unit->away);
    if (is_placed(call->game, unit) && unit->away != LEFT_THE_TABLE)
        return whole_of(call->game, unit);
    (void)refuse(call->error, "table",
                 "[not-on-table] %s{unit} is not on the table: `place` it first.", NAME(unit));
    return NULL;
}

static bool measure_to_point(struct call *call, const struct unit *unit, struct point point)
{
    const struct ray ray = ray_between(unit->place.centre, point);
    const char *arc = properties[P_STRUCK].field.spec.choices[arc_of(unit, point)];
    put_inches(call->result, call->root, "range", ray.length);
    put_int(call->result, call->root, "bearing", bearing_of(ray.way));
    put_text(call->result, call->root, "arc", arc);
    add_summary(call,
                "[measured] %s{point} is %s{#range}\" from %s{unit}, to its %s{arc}, bearing %s.",
                point_text(point).text, INCHES(ray.length), NAME(unit), arc,
                facing_text(bearing_of(ray.way)).text);
    return true;
}

static void put_sighting(struct call *call, const struct unit *a, const struct unit *b)
{
    const char *const *quarters = properties[P_STRUCK].field.spec.choices;
    const struct sighting sighting = sighting_of(call->game, a, b);
    const struct aspect aspect = aspect_seen(&sighting, a, b);
    const int bearing = bearing_of(ray_between(a->place.centre, b->place.centre).way);
    json_t *root = call->root, *table = put_table(call->result, root, "", "", "", NULL);
    put_inches(call->result, root, "range", sighting.range);
    put_inches(call->result, root, "gap", sighting.gap);
    put_int(call->result, root, "bearing", bearing);
    put_bool(call->result, root, "sight", sighting.sight);
    put_name(call->result, root, "blocked_by",
             sighting.blind ? sighting.blind->entry.name
                            : (sighting.screen ? sighting.screen->name : ""));
    put_text(call->result, root, "arc", quarters[sighting.arc]);
    put_text(call->result, root, "aspect", quarters[aspect.struck]);
    put_text(call->result, root, "cover", cover_names[aspect.cover]);
    put_bool(call->result, root, "higher", aspect.higher[ATTACKER]);
    add_labelled(call, table, "Range", "%s\", bearing %s", INCHES(sighting.range),
                 facing_text(bearing).text);
    add_labelled(call, table, "Gap", "%s\" to charge", INCHES(sighting.gap));
    add_row(call, table, "Sight",
            sighting.sight ? "clear" : phrase("blocked by %s", blind_text(&sighting).text).text);
    add_labelled(call, table, "Arc", "to the %s of %s", quarters[sighting.arc], NAME(a));
    add_labelled(call, table, "Aspect", "%s shows its %s", NAME(b), quarters[aspect.struck]);
    add_row(call, table, "Cover",
            aspect.cover ? phrase("%s %s", cover_names[aspect.cover],
                                  cover_reason(&sighting, aspect, b).text)
                               .text
                         : "none");
    if (aspect.higher[ATTACKER] != aspect.higher[DEFENDER])
        add_row(call, table, "Higher", NAME(aspect.higher[ATTACKER] ? a : b));
}

bool do_measure(struct call *call)
{
    const struct value *point = said(&call->request, "point");
    const struct unit *a = needs_table(call) ? placed_party(call, 0) : NULL;
    if (a && point)
        return measure_to_point(call, a, point->point);
    const struct unit *b = a ? placed_party(call, 1) : NULL;
    if (!b)
        return false;
    if (a == b)
        return bad_input(call->error, "[same-unit] Both of those are %s{unit}: name another unit.",
                         NAME(a));
    set_title(call, "From %s to %s", NAME(a), NAME(b));
    put_sighting(call, a, b);
    return true;
}
