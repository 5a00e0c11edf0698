/* Orders about artillery: its limbers, and guns that a crew has left behind. Baggage is taken as
 * they are. */
#include "game/attempts.h"
#include "game/baggage.h"
#include "game/places.h"
#include "rules/defeat.h"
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

bool attempt_hitch(struct attempt *attempt)
{
    struct body *body = attempt->body;
    struct unit *unit = &body->unit;
    struct play *play = attempt->play;
    const bool limbers = attempt->order->kind == ORDER_LIMBER;
    if (is_machine(unit))
        return refuse(play->error, "machines",
                      "[machine-has-no-limbers] A machine's guns have no limbers, and are ready.");
    if (!guns_of_kind(play->book, unit, ARTILLERY))
        return refuse(play->error, "guns", "[no-artillery] %s{unit} has no artillery%s.",
                      NAME(unit), has(unit, T_GUNS_LEFT) ? " at hand: `retake` it first" : "");
    if (has(unit, T_LIMBERED) == limbers)
        return refuse(play->error, "guns", "[guns-already-so] %s{unit} is %slimbered already.",
                      NAME(unit), limbers ? "" : "un");
    const bool is_free = !limbers && attempt->turn.phase && all_light(play->book, unit);
    if (!spend(attempt, unit, &(struct cost){TO_SHIFT, !is_free}))
        return false;
    set_trait(unit, T_LIMBERED, limbers);
    for (int i = 0; i < body->parts; i++)
        set_trait(body->part[i], T_LIMBERED, limbers && guns_at_hand(body->part[i]));
    unit->act.held |= is_free ? SHOT_GUNS : 0;
    return true;
}

/* The unit, or the part of it, whose guns stand with nobody at them; or NULL. */
static struct unit *owner_of_left_guns(struct attempt *attempt, struct body *body)
{
    for (int i = 0; i < max_int(1, body->parts); i++) {
        struct unit *unit = body->parts ? body->part[i] : &body->unit;
        if (unit->gun_count && !unit->size &&
            (has(unit, T_GUNS_LEFT) || (body != attempt->body && !fit(unit) && has(unit, T_SIZED))))
            return unit;
    }
    (void)refuse(attempt->play->error, "guns", "[no-guns-left] %s{unit} has left no guns behind.",
                 NAME(&body->unit));
    return NULL;
}

static bool reach_guns(struct attempt *attempt, const struct unit *owner)
{
    struct unit *unit = unit_of(attempt, 0);
    return !(is_beaten(unit) && forbid(attempt->play, "confidence",
                                       "[too-beaten-for-guns] %s{unit} is %s{confidence}, and will "
                                       "not go to the guns: rally it first.",
                                       NAME(unit), confidence_names[unit->confidence])) &&
           spend_one(attempt, unit, TO_SHIFT) &&
           is_beside(attempt, unit, has(owner, T_GUNS_LEFT) ? &owner->left : &owner->place,
                     AT_THE_GUNS, "the guns");
}

bool attempt_retake(struct attempt *attempt)
{
    struct unit *crew = owner_of_left_guns(attempt, attempt->body);
    if (!crew || !reach_guns(attempt, crew))
        return false;
    set_trait(crew, T_GUNS_LEFT, false);
    return true;
}

/* Captors who take artillery become its crew. */
static bool capture(struct attempt *attempt, struct unit *captor, const struct unit *owner)
{
    assegai_error *error = attempt->play->error;
    if (captor->size || has(captor, T_AIRBORNE))
        return refuse(error, "guns",
                      "[cannot-serve-guns] %s{unit} cannot serve them, but may `spike` them.",
                      NAME(captor));
    if (attempt->body->parts || has(captor, T_GUNS_LEFT))
        return refuse(error, "guns",
                      "[cannot-serve-more-guns] %s{unit} cannot serve more guns: %s{reason}.",
                      NAME(captor),
                      attempt->body->parts ? "split the formation first" : "it has left its own");
    if (captor->gun_count + owner->gun_count > MAX_GUNS)
        return over_limit(error, "[too-many-guns] Too many guns: a unit may have %d{limit}.",
                          MAX_GUNS);
    for (int i = 0; i < owner->gun_count; i++)
        captor->gun[captor->gun_count++] = owner->gun[i];
    set_trait(captor, T_LIMBERED, false);
    if (is_crew(attempt->play->book, captor))
        set_formation(captor, OPEN);
    return true;
}

static bool take_baggage(struct attempt *attempt)
{
    struct unit *captor = unit_of(attempt, 0), *baggage = unit_of(attempt, 1);
    if (!has_anyone(baggage, attempt->play->error) ||
        (is_beaten(captor) &&
         forbid(
             attempt->play, "confidence",
             "[too-beaten-to-take] %s{unit} is %s{confidence}, and takes nothing: rally it first.",
             NAME(captor), confidence_names[captor->confidence])) ||
        !is_unescorted(attempt->game, attempt->play, baggage) ||
        !spend_one(attempt, captor, TO_SHIFT) ||
        !is_beside(attempt, captor, &baggage->place, AT_THE_GUNS, NAME(baggage)))
        return false;
    give_up(attempt->play, &attempt->body[1], FIT, CAPTURED);
    return true;
}

bool attempt_seize(struct attempt *attempt)
{
    if (!check_enemies(attempt, false) ||
        !is_troops(attempt->play, unit_of(attempt, 0), "take anything"))
        return false;
    if (attempt->order->kind == ORDER_CAPTURE &&
        is_baggage(attempt->play->book, unit_of(attempt, 1)) && !unit_of(attempt, 1)->gun_count)
        return take_baggage(attempt);
    struct unit *owner = owner_of_left_guns(attempt, &attempt->body[1]);
    if (!owner || !reach_guns(attempt, owner) ||
        (attempt->order->kind == ORDER_CAPTURE && !capture(attempt, unit_of(attempt, 0), owner)))
        return false;
    owner->gun_count = 0;
    owner->traits &= ~(TRAIT(T_GUNS_LEFT) | TRAIT(T_LIMBERED));
    return true;
}

int furthest_seizure(const struct game *game, const struct unit *unit)
{
    (void)game, (void)unit;
    return AT_THE_GUNS;
}
