/* Orders about artillery: its limbers, and guns that a crew has left behind. */
#include "game/deeds.h"
#include "game/places.h"
#include "rules/troops.h"

#define AT_THE_GUNS (2 * INCH)

static bool all_light(const struct rulebook *book, const struct unit *unit)
{
    for (int i = 0; i < unit->gun_count; i++)
        if (gun_of(book, unit, i)->kind == ARTILLERY &&
            !(gun_of(book, unit, i)->notes & NOTE_LIGHT))
            return false;
    return true;
}

bool deed_hitch(struct deed *deed)
{
    struct body *body = deed->body;
    struct unit *unit = &body->unit;
    struct play *play = deed->play;
    const bool limbers = deed->order->kind == ORDER_LIMBER;
    if (is_machine(unit))
        return refuse(play->error, "machines", "A machine's guns have no limbers, and are ready.");
    if (!guns_of_kind(play->book, unit, ARTILLERY))
        return refuse(play->error, "guns", "%s has no artillery%s.", NAME(unit),
                      has(unit, T_GUNS_LEFT) ? " at hand: `retake` it first" : "");
    if (has(unit, T_LIMBERED) == limbers)
        return refuse(play->error, "guns", "%s is %slimbered already.", NAME(unit),
                      limbers ? "" : "un");
    const bool is_free = !limbers && deed->turn.phase && all_light(play->book, unit);
    if (!spend(deed, unit, &(struct cost){TO_SHIFT, !is_free}))
        return false;
    set_trait(unit, T_LIMBERED, limbers);
    for (int i = 0; i < body->parts; i++)
        set_trait(body->part[i], T_LIMBERED, limbers && guns_at_hand(body->part[i]));
    unit->act.held |= is_free ? SHOT_GUNS : 0;
    return true;
}

/* The unit, or the part of it, whose guns stand with nobody at them; or NULL. */
static struct unit *owner_of_left_guns(struct deed *deed, struct body *body)
{
    for (int i = 0; i < max_int(1, body->parts); i++) {
        struct unit *unit = body->parts ? body->part[i] : &body->unit;
        if (unit->gun_count && !unit->size &&
            (has(unit, T_GUNS_LEFT) || (body != deed->body && !fit(unit) && has(unit, T_SIZED))))
            return unit;
    }
    (void)refuse(deed->play->error, "guns", "%s has left no guns behind.", NAME(&body->unit));
    return NULL;
}

static bool reach_guns(struct deed *deed, const struct unit *owner)
{
    struct unit *unit = unit_of(deed, 0);
    return !(is_beaten(unit) && forbid(deed->play, "confidence",
                                       "%s is %s, and will not go to the guns: rally it first.",
                                       NAME(unit), confidence_names[unit->confidence])) &&
           spend_one(deed, unit, TO_SHIFT) &&
           is_beside(deed, unit, has(owner, T_GUNS_LEFT) ? &owner->left : &owner->place,
                     AT_THE_GUNS, "the guns");
}

bool deed_retake(struct deed *deed)
{
    struct unit *crew = owner_of_left_guns(deed, deed->body);
    if (!crew || !reach_guns(deed, crew))
        return false;
    set_trait(crew, T_GUNS_LEFT, false);
    return true;
}

/* Captors who take artillery become its crew. */
static bool capture(struct deed *deed, struct unit *captor, const struct unit *owner)
{
    assegai_error *error = deed->play->error;
    if (captor->size || has(captor, T_AIRBORNE))
        return refuse(error, "guns", "%s cannot serve them, but may `spike` them.", NAME(captor));
    if (deed->body->parts || has(captor, T_GUNS_LEFT))
        return refuse(error, "guns", "%s cannot serve more guns: %s.", NAME(captor),
                      deed->body->parts ? "split the formation first" : "it has left its own");
    if (captor->gun_count + owner->gun_count > MAX_GUNS)
        return over_limit(error, "Too many guns: a unit may have 100.");
    for (int i = 0; i < owner->gun_count; i++)
        captor->gun[captor->gun_count++] = owner->gun[i];
    set_trait(captor, T_LIMBERED, false);
    if (is_crew(deed->play->book, captor))
        set_formation(captor, OPEN);
    return true;
}

bool deed_seize(struct deed *deed)
{
    struct unit *owner =
        check_enemies(deed, false) ? owner_of_left_guns(deed, &deed->body[1]) : NULL;
    if (!owner || !reach_guns(deed, owner) ||
        (deed->order->kind == ORDER_CAPTURE && !capture(deed, unit_of(deed, 0), owner)))
        return false;
    owner->gun_count = 0;
    owner->traits &= ~(TRAIT(T_GUNS_LEFT) | TRAIT(T_LIMBERED));
    return true;
}
