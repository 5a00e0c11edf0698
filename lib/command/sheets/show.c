/* The roster sheet, and one unit in full. */
#include "command/sheets/sheets.h"
#include "command/status.h"
#include "command/table_record.h"
#include "game/arrivals.h"
#include "game/sighting.h"
#include "game/turn.h"

struct phrase absence_text(const struct unit *unit)
{
    return unit->away > 0 ? phrase("arrives on turn %s", arrival_text(unit, 0).text)
                          : phrase(has_escaped(unit) ? "escaped" : "left the table");
}

static struct phrase notes_of(const struct battle *battle, const struct unit *unit)
{
    static const enum trait telling[] = {T_HIDDEN,   T_PANICKED,    T_IN_POSITION,
                                         T_MOUNTED,  T_LIMBERED,    T_GUNS_LEFT,
                                         T_AIRBORNE, T_IMMOBILISED, T_GUNS_OUT};
    struct phrase notes = {""};
    if (is_destroyed(unit))
        return notes;
    if (unit->joined)
        return phrase("in %s", whole_of(&battle->game, unit)->name);
    if (unit->size)
        notes = has(unit, T_DISABLED) ? machine_text(unit)
                                      : phrase("hull %d/%d", unit->hull, unit->size);
    if (unit->away)
        phrase_add(&notes, ", ", "%s", absence_text(unit).text);
    if (unit->suppression)
        phrase_add(&notes, ", ", "suppressed %d", unit->suppression);
    if (unit->cover)
        phrase_add(&notes, ", ", "%s", cover_names[unit->cover]);
    for (int i = 0; i < COUNT(telling); i++)
        if (has(unit, telling[i]))
            phrase_add(&notes, ", ", "%s", traits[telling[i]].name);
    if (jammed_guns(unit))
        phrase_add(&notes, ", ", "jammed");
    if (empty_guns(unit))
        phrase_add(&notes, ", ", "must reload");
    if (ring_of(unit))
        phrase_add(&notes, ", ", "%s ring", ring_of(unit));
    if (unit->idle)
        phrase_add(&notes, ", ", "idle");
    if (*unit->player)
        phrase_add(&notes, ", ", "%s", unit->player);
    if (battle->game.turn.number && activation_of(&battle->game, unit).finished)
        phrase_add(&notes, ", ", "has acted");
    return notes;
}

static bool add_line(struct call *call, json_t *table, const struct unit *stored)
{
    struct body body;
    const struct unit *unit = &body.unit;
    if (!muster(call->game, stored, &body, call->error))
        return false;
    put_unit_keys(call->result, put_object(call->result, root_list(call->result, "units"), NULL),
                  call->play.book, unit);
    add_row(call, table, unit->name, phrase("d%d/%d", unit->quality, unit->leadership).text,
            phrase("%d", fit(unit)).text,
            phrase("%d/%d/%d", wounded(unit), unit->tally[DEAD], unit->tally[CAPTURED]).text,
            is_machine(unit) ? "machine" : formation_names[unit->formation],
            confidence_names[level_of(unit)], notes_of(call->battle, unit).text);
    return true;
}

static bool is_first_of_side(const struct battle *battle, const struct unit *unit)
{
    const struct unit *other = next_unit(&battle->game, 0);
    while (other->side != unit->side)
        other = next_unit(&battle->game, other->id);
    return other == unit;
}

static bool show_sheet(struct call *call, int side)
{
    const struct battle *battle = call->battle;
    json_t *table = NULL;
    root_list(call->result, "units");
    EACH_UNIT (&battle->game, first) {
        if (!is_first_of_side(battle, first) || (side && first->side != side))
            continue;
        table = add_table(call, *first->side_name ? titled(first->side_name).text : "No side",
                          "Unit", "Die/L", "Fit", "W/D/C", "Formation", "Morale", "Notes");
        for (const struct unit *unit = first; unit; unit = next_unit(call->game, unit->id))
            if (unit->side == first->side && !add_line(call, table, unit))
                return false;
    }
    if (table)
        put_text(call->result, table, "note",
                 "Die/L: quality and leadership. W/D/C: wounded, dead, captured.");
    else
        add_notice(call, "[no-units] There are no units yet: `unit` or `roster` adds some.");
    return true;
}

static void add_detail(struct call *call, json_t *table, const char *label, const char *text)
{
    if (*text)
        add_row(call, table, label, text);
}

static struct phrase counts_text(const struct unit *unit)
{
    static const char *const words[] = {[FIT] = "fit",
                                        [LIGHTLY_WOUNDED] = "lightly wounded (purple ring)",
                                        [UNTREATED] = "untreated",
                                        [STABILISED] = "stabilised",
                                        [DEAD] = "dead",
                                        [CAPTURED] = "captured"};
    static_assert(COUNT(words) == STATE_COUNT, "each state has its words");
    struct phrase text = phrase("%d fit", fit(unit));
    for (int state = LIGHTLY_WOUNDED; state < STATE_COUNT; state++)
        if (unit->tally[state])
            phrase_add(&text, ", ", "%s%d %s", state == LIGHTLY_WOUNDED ? "of whom " : "",
                       unit->tally[state], words[state]);
    if (unit->prisoners)
        phrase_add(&text, "; ", "holds %d prisoner%s", unit->prisoners, plural(unit->prisoners));
    return text;
}

static struct phrase morale_text(const struct unit *unit)
{
    struct phrase text = phrase("%s", confidence_names[level_of(unit)]);
    if (ring_of(unit))
        phrase_add(&text, " ", "(%s ring%s%s)", ring_of(unit), marker_of(unit) ? ", or " : "",
                   marker_of(unit) ? marker_of(unit) : "");
    phrase_add(&text, ", ", "leadership %d, %s motivation", unit->leadership,
               motivation_names[unit->motivation]);
    if (unit->suppression)
        phrase_add(&text, ", ", "suppressed (%d)", unit->suppression);
    return text;
}

static struct phrase shots_text(const struct rulebook *book, const struct unit *unit)
{
    struct phrase text = {""};
    for (int i = 0; i < guns_at_hand(unit); i++) {
        const struct weapon *gun = gun_of(book, unit, i);
        if (gun->shots)
            phrase_add(&text, ", ", "%s has %d left", gun->name,
                       max_int(0, gun->shots - unit->gun[i].spent));
    }
    if (empty_guns(unit))
        phrase_add(&text, ", ", "%d must reload", empty_guns(unit));
    return text;
}

static void show_body(struct call *call, const struct body *body)
{
    const struct unit *unit = &body->unit;
    const struct shape shape = shape_of(unit);
    json_t *table = add_table(call, "", "", "");
    struct phrase parts = {""}, roles = {""};
    struct phrase quality =
        phrase("%s (d%d), fieldcraft d%d", quality_names[step_of(unit->quality)], unit->quality,
               fieldcraft_of(unit));
    if (unit->fire_quality)
        phrase_add(&quality, ", ", "fires as d%d", unit->fire_quality);
    for (int i = 0; i < body->parts; i++)
        phrase_add(&parts, ", ", "%s", body->part[i]->name);
    if (body->parts)
        phrase_add(&parts, "; ", "%s",
                   body->as_one ? "they test as one" : "fire tests the one that loses most");
    for (int i = 0; i < unit->count; i++)
        if (unit->figure[i].role)
            phrase_add(&roles, ", ", "#%d %s%s%s", i + 1, role_names[unit->figure[i].role],
                       unit->figure[i].state ? " " : "",
                       unit->figure[i].state ? state_names[unit->figure[i].state] : "");
    put_unit_keys(call->result, call->root, call->play.book, unit);
    set_title(call, "%s%s", NAME(unit),
              *unit->side_name ? phrase(" (%s)", unit->side_name).text : "");
    add_detail(call, table, "Parts", parts.text);
    add_detail(call, table, "Part of",
               unit->joined ? whole_of(call->game, unit)->name : unit->parent);
    add_detail(call, table, "Player", unit->player);
    add_detail(call, table, "Doctrine", unit->doctrine ? doctrine_names[unit->doctrine] : "");
    add_detail(call, table, "Figures", counts_text(unit).text);
    add_detail(call, table, "Arms", arms_text(call->play.book, unit, &call->result->failed).text);
    add_detail(call, table, "Jammed",
               jammed_guns(unit) ? phrase("%d", jammed_guns(unit)).text : "");
    add_detail(call, table, "Shots", shots_text(call->play.book, unit).text);
    add_detail(call, table, "Roles", roles.text);
    add_detail(call, table, "Quality", quality.text);
    add_detail(call, table, "Morale", morale_text(unit).text);
    if (is_machine(unit))
        add_labelled(call, table, "Machine", "%s (extension): %s", stance_text(unit),
                     machine_text(unit).text);
    else
        add_labelled(call, table, "Formation", "%s, %d wide and %d deep; moves %d\"",
                     formation_names[unit->formation], shape.front, shape.depth,
                     move_of(call->play.book, unit));
    if (is_placed(call->game, unit) && unit->away != LEFT_THE_TABLE)
        add_labelled(call, table, "Place", "%s; %s\" by %s\"%s%s", place_text(&unit->place).text,
                     INCHES(2 * unit->place.half_width), INCHES(2 * unit->place.half_depth),
                     unit->shelter ? "; has " : "",
                     unit->shelter ? cover_names[unit->shelter] : "");
    add_detail(call, table, "Traits", traits_text(call->play.book, unit).text);
    add_detail(call, table, "Now", duty_text(call->game, unit_by_id(call->game, unit->id)).text);
}

bool do_show(struct call *call)
{
    const struct unit *unit = call->request.party->named;
    const int side = number_said(&call->request, "side", NO_SIDE);
    struct body body;
    if (!unit)
        return show_sheet(call, side);
    const bool good = muster(call->game, unit, &body, call->error);
    if (good)
        show_body(call, &body);
    return good;
}
