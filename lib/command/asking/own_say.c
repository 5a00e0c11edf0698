/* Which units roll for themselves, and their standing orders. */
#include "base/utf8.h"
#include "command/asking/asking.h"
#include "command/seat.h"

static const char *const standing_names[] = {"stand", "withdraw", "never-react"};

static bool is_meant(const struct value *value, const struct unit *unit)
{
    if (is_keyed(value, "side"))
        return unit->side == value->number;
    if (is_keyed(value, "player"))
        return utf8_same(unit->player, value->text);
    return value->unit && (unit->id == value->unit || unit->joined == value->unit);
}

/* A player who has a name speaks for his own units, and for those that nobody has claimed. */
static bool is_seats(const struct call *call, const struct unit *unit)
{
    const char *person = call->context->person;
    return !call->seat || (unit->side == call->seat &&
                           (!*person || !*unit->player || utf8_same(unit->player, person)));
}

struct chosen {
    bool unit[MAX_UNITS + 1];
    struct phrase names;
};

static bool choose_named(struct call *call, const struct value *value, struct chosen *chosen)
{
    const struct unit *named = unit_by_id(call->game, value->unit);
    const char *name = named ? named->name : side_name(call->game, value->number);
    const struct phrase title = titled(is_keyed(value, "player") ? value->text : name);
    bool any = false;
    EACH_UNIT (call->game, unit)
        if (is_meant(value, unit) && is_seats(call, unit))
            any = chosen->unit[unit->id] = true;
    phrase_add(&chosen->names, ", ", "%s", title.text);
    return any ||
           not_his(call->error, "[not-yours] %s{unit} is not yours to speak for.", title.text);
}

/* With none named, they are the seat's own. */
static bool choose_units(struct call *call, struct chosen *chosen)
{
    EACH_VALUE (&call->request, value)
        if (value->slot && !choose_named(call, value, chosen))
            return false;
    call->names_no_unit = true;
    if (*chosen->names.text)
        return true;
    EACH_UNIT (call->game, unit)
        chosen->unit[unit->id] = is_seats(call, unit);
    chosen->names =
        titled(*call->context->person ? call->context->person : side_name(call->game, call->seat));
    return true;
}

bool set_who_rolls(struct call *call)
{
    const bool asks = said(&call->request, "ask");
    struct chosen chosen = {0};
    if (!call->request.values)
        return bad_input(call->error,
                         "[needs-more] `dice`{command} needs `ask` or `auto`{wanted}.");
    if (!choose_units(call, &chosen))
        return false;
    EACH_UNIT (call->game, unit) {
        struct unit changed = *unit;
        changed.asks = asks;
        if (chosen.unit[unit->id] && unit->asks != asks)
            put_unit(call->game, &changed);
    }
    put_text(call->result, call->root, "dice", asks ? "ask" : "auto");
    add_summary(call,
                asks ? "[own-dice] %s{who}: own dice and choices, for which orders will wait."
                     : "[engines-dice] %s{who}: the engine rolls, and no order will wait.",
                chosen.names.text);
    return true;
}

bool do_standing(struct call *call)
{
    static const char *const meanings[] = {"stands when charged",
                                           "withdraws when charged, if it can",
                                           "is not asked whether to react"};
    struct chosen chosen = {0};
    int order = 0;
    while (order < COUNT(standing_names) && !said(&call->request, standing_names[order]))
        order++;
    const bool clears = order == COUNT(standing_names);
    const int replaced = BIT(order) == NEVER_REACTS ? 0 : ALWAYS_STANDS | ALWAYS_WITHDRAWS;
    if (!choose_units(call, &chosen))
        return false;
    EACH_UNIT (call->game, unit) {
        struct unit changed = *unit;
        changed.standing = clears ? 0 : (unit->standing & ~replaced) | (int)BIT(order);
        if (chosen.unit[unit->id] && unit->standing != changed.standing)
            put_unit(call->game, &changed);
    }
    call->states_doctrine = true;
    add_summary(call, "[standing-order] %s{who}: %s.", chosen.names.text,
                clears ? "no standing orders" : meanings[order]);
    return true;
}

void put_own_say(struct call *call, json_t *to, const struct unit *unit, int viewer)
{
    put_text(call->result, to, "dice", unit->asks ? "ask" : "auto");
    json_t *standing = put_list(call->result, to, "standing");
    for (int i = 0; i < COUNT(standing_names); i++)
        if (unit->standing & BIT(i) && is_in_audience(viewer, for_only(unit->side)))
            put_text(call->result, standing, NULL, standing_names[i]);
}
