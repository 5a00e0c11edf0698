/* Joining units into one formation, and dividing them. */
#include "game/attempts.h"
#include "game/baggage.h"
#include "game/places.h"
#include "rules/fields.h"
#include "rules/formation.h"
#include "rules/troops.h"
#include <string.h>

static const char *const faces[] = {"left", "rear", "right"};

/* The units as the order named them, where its bodies would be their wholes. */
static const struct unit *named(const struct attempt *attempt, int party)
{
    return unit_by_id(attempt->game, attempt->order->unit[party]);
}

bool may_be_part(struct attempt *attempt, int party, const struct unit *beside)
{
    assegai_error *error = attempt->play->error;
    const struct unit *unit = named(attempt, party);
    if (unit->joined)
        return refuse(error, "joining",
                      "[already-joined] %s{unit} is joined already: split that formation first.",
                      NAME(unit));
    if (has(unit, T_GROUP))
        return refuse(error, "joining",
                      "[already-joined] %s{unit} is joined already: others run into it one at a "
                      "time, as in `join NAME %s`.",
                      NAME(unit), unit->name);
    if (!has_anyone(unit, error))
        return false;
    if (is_machine(unit) || has(unit, T_AIRBORNE))
        return refuse(error, "machines",
                      "[cannot-join] %s{unit} is %s{reason}, and cannot join (our extension).",
                      NAME(unit), is_machine(unit) ? "a machine" : "in the air");
    if (is_baggage(attempt->play->book, unit))
        return refuse(error, "baggage",
                      "[baggage-joins] %s{unit} is baggage, and joins no formation: keep troops "
                      "beside it as its escort.",
                      NAME(unit));
    return unit->side == beside->side ||
           refuse(error, "sides",
                  "[different-sides] %s{unit} and %s{target} are on different sides.", NAME(beside),
                  NAME(unit));
}

static bool may_join(struct attempt *attempt, struct unit **part)
{
    assegai_error *error = attempt->play->error;
    for (int i = 0; i < attempt->order->units; i++) {
        part[i] = unit_of(attempt, i);
        for (int j = 0; j < i; j++)
            if (named(attempt, j) == named(attempt, i))
                return bad_input(error, "[named-twice] %s{unit} is named twice.",
                                 NAME(named(attempt, i)));
        if (!may_be_part(attempt, i, part[0]))
            return false;
    }
    return parts_fit(part, attempt->order->units, error);
}

/* A part must be free to join a formation, which has then used whatever that part had. */
static bool bring_along(struct play *play, const struct unit *part, struct unit *whole)
{
    const struct activation *own = &part->act;
    if (!fit_to_act(play, part, TO_REORGANISE) ||
        ((own->finished || own->declared) &&
         forbid(play, "activation",
                "[too-late-to-join] %s{unit} has %s{reason}, so it cannot join them in this turn.",
                NAME(part), own->finished ? "had its activation" : "declared a charge")))
        return false;
    join_fields(whole, part);
    return true;
}

/* Joining is a reorganise by the first unit. */
bool attempt_join(struct attempt *attempt)
{
    struct unit *part[MAX_PARTS], *whole = &attempt->whole;
    struct body body;
    if (!may_join(attempt, part) || !spend_one(attempt, part[0], TO_REORGANISE))
        return false;
    *whole = *attempt->order->whole;
    whole->act = part[0]->act;
    whole->act.fired = 0; /* each part remembers its own */
    join_fields(whole, part[0]);
    whole->side_name = part[0]->side_name;
    whole->player = part[0]->player;
    set_trait(whole, T_GROUP, true);
    body_init(&body, whole);
    for (int i = 0; i < attempt->order->units; i++) {
        if (i && !bring_along(attempt->play, part[i], whole))
            return false;
        body_add_part(&body, part[i]);
    }
    unite(attempt->play->book, &body);
    /* Uniting thins a formation out, but one that is asked for with too few is refused. */
    body.unit.formation = whole->formation;
    if (!may_enlist(attempt->game, whole->name, false, 1, attempt->play->error) ||
        !body_possible(attempt->play->book, &body, attempt->play->error) ||
        !place_formation(attempt, &body.unit))
        return false;
    whole->place = body.unit.place;
    return true;
}

/* If one unit is the active one, another takes its place: a formation for its part, or back. */
static void hand_on_activation(struct game *game, int from, int to)
{
    struct turn turn = game->turn;
    turn.active = to;
    if (game->turn.active == from)
        put_turn(game, &turn);
}

void keep_join(struct game *game, const struct attempt *attempt)
{
    struct unit whole = attempt->whole;
    struct unit_room room;
    enlist(game, &whole);
    for (int i = 0; i < attempt->order->units; i++) {
        struct unit *part = unit_copy(&room, named(attempt, i));
        part->joined = whole.id;
        put_unit(game, part);
    }
    put_whole(game, &whole);
    hand_on_activation(game, attempt->order->unit[0], whole.id);
}

bool attempt_rejoin(struct attempt *attempt)
{
    struct unit *part[MAX_PARTS];
    if (!may_join(attempt, part))
        return false;
    if (attempt->order->units != 2 ||
        unit_named(attempt->game, named(attempt, 1)->parent) != named(attempt, 0))
        return bad_input(
            attempt->play->error,
            "[formation-needs-name] Name the formation, as in `join guards marines as square`.");
    struct unit *whole = unit_of(attempt, 0), *other = unit_of(attempt, 1);
    if (!is_beside(attempt, other, &whole->place, move_of(attempt->play->book, other) * INCH,
                   NAME(whole)))
        return false;
    if (whole->gun_count && other->gun_count && has(whole, T_GUNS_LEFT) != has(other, T_GUNS_LEFT))
        return refuse(attempt->play->error, "guns",
                      "[guns-left] %s{unit} has left its guns: `retake` them first.",
                      NAME(has(whole, T_GUNS_LEFT) ? whole : other));
    whole->confidence = lowest_confidence(part, 2);
    rejoin_fields(whole, other);
    whole->traits |= other->traits & (TRAIT(T_PANICKED) | TRAIT(T_GUNS_LEFT));
    for (int i = 0; i < other->count; i++)
        unit_add_figure(whole, other->figure[i]);
    for (int i = 0; i < other->gun_count; i++)
        whole->gun[whole->gun_count++] = other->gun[i];
    set_trait(whole, T_DETACHMENT, false);
    return true;
}

void keep_rejoin(struct game *game, const struct attempt *attempt)
{
    hand_on_activation(game, attempt->order->unit[1], attempt->order->unit[0]);
    put_unit(game, unit_of(attempt, 0));
    drop_unit(game, attempt->order->unit[1]);
}

static void come_apart(struct game *game, const struct body *body)
{
    const struct unit *whole = &body->unit;
    struct unit_room room;
    int id[MAX_PARTS], parts = 0;
    for (const struct unit *stored = NULL; (stored = next_member(game, whole, stored));) {
        if (parts < MAX_PARTS && !is_destroyed(stored))
            id[parts++] = stored->id;
        struct unit *part = unit_copy(&room, stored);
        part->joined = 0;
        if (part->formation == SQUARE)
            set_formation(part, LINE);
        if (is_crew(game->book, part))
            set_formation(part, OPEN);
        thin_out(part);
        part->act = whole->act;
        part->act.fired = activation_of(game, stored).fired;
        part->idle = whole->idle;
        if (!is_destroyed(part))
            hand_on_activation(game, whole->id, part->id);
        put_unit(game, part);
    }
    drop_unit(game, whole->id);
    spread_out(game, whole, id, parts);
}

/* How a unit divides: a square into its faces, and any other in two. */
struct division {
    int children;
    struct phrase name[COUNT(faces)];
    int figures;   /* that the one child takes */
    bool firearms; /* it takes only those who carry them */
};

static bool is_taken(const struct rulebook *book, struct figure figure, bool firearms)
{
    return is_fit(figure) && (!firearms || is_firearm(&book->weapon[figure.weapon]));
}

static struct division division_of(const struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0);
    struct division division = {1, {phrase("%s-2", unit->name)}, fit(unit) / 2, false};
    int armed = 0;
    if (attempt->order->kind == ORDER_DETACH)
        return (struct division){
            1, {phrase("%s", attempt->order->detach.name)}, attempt->order->detach.figures, false};
    for (int i = 0; i < unit->count; i++)
        armed += is_taken(attempt->play->book, unit->figure[i], true);
    division.firearms =
        effect_of(attempt->play->book, unit, SPLITS_BY_ARMS) && armed && armed < fit(unit);
    division.figures = division.firearms ? armed : division.figures;
    if (unit->formation == SQUARE && fit(unit) >= LEAST_FORMED)
        for (division.children = 0; division.children < COUNT(faces); division.children++)
            division.name[division.children] =
                phrase("%s-%s", unit->name, faces[division.children]);
    return division;
}

static bool may_divide(struct play *play, const struct unit *unit, int figures, bool by_split)
{
    if (figures < 1 || figures >= fit(unit))
        return refuse(play->error, "joining",
                      "[too-few-to-divide] %s{unit} has %d{figures} figure%s, and each part needs "
                      "at least one.",
                      NAME(unit), fit(unit), plural(fit(unit)));
    if (rule(play, R_DETACHMENTS_ACT) && min_int(figures, fit(unit) - figures) == 1 &&
        forbid(play, "detachments-act",
               "[lone-detachment] That would leave one man of %s{unit} by himself, and each part "
               "needs two (detachments-act).",
               NAME(unit)))
        return false;
    if (!rule(play, R_DETACHMENTS))
        return true;
    const struct clause *by_arms = effect_of(play->book, unit, SPLITS_BY_ARMS);
    const struct clause *effect = by_arms ? by_arms : effect_of(play->book, unit, SPLITS_IN_HALVES);
    if (effect)
        return by_split || (!by_arms && figures == fit(unit) / 2) ||
               !forbid(play, "detachments",
                       "[divides-only-by-split] %s{ability} divide only into %s{parts} "
                       "(detachments): use `split`.",
                       titled(effect->reason).text,
                       by_arms ? "swords and firearms" : "equal halves");
    return !(has(unit, T_IRREGULAR) &&
             forbid(play, "detachments",
                    "[irregulars-do-not-divide] Irregulars do not divide, unless an ability lets "
                    "them (detachments)."));
}

bool attempt_divide(struct attempt *attempt)
{
    const bool by_split = attempt->order->kind == ORDER_SPLIT;
    assegai_error *error = attempt->play->error;
    struct activation *act = &unit_of(attempt, 0)->act;
    act->finished |= !attempt->turn.phase && act->actions >= ACTIONS;
    if (attempt->body->parts)
        return by_split ||
               refuse(error, "joining",
                      "[in-a-formation] %s{unit} is in a joined formation: split that first.",
                      NAME(named(attempt, 0)));
    if (is_machine(unit_of(attempt, 0)))
        return refuse(
            error, "machines",
            "[machine-cannot-divide] %s{unit} is a machine, and cannot divide (our extension).",
            NAME(unit_of(attempt, 0)));
    const struct division division = division_of(attempt);
    if (!may_divide(attempt->play, unit_of(attempt, 0), division.figures, by_split))
        return false;
    for (int i = 0; i < division.children; i++) {
        const char *name = division.name[i].text;
        if (strlen(name) >= NAME_SIZE)
            return over_limit(
                error, "[name-too-long] The name %s{name} is too long: use `detach` to choose one.",
                name);
        if (!may_enlist(attempt->game, name, false, division.children, error))
            return false;
    }
    return true;
}

/* Takes the rearmost figures for a unit like its parent, which keeps the colours, the command and
 * the prisoners. */
static struct unit *offshoot(const struct game *game, struct unit *parent, const char *name,
                             int figures, bool firearms, struct unit_room *room)
{
    struct unit *child = unit_copy(room, parent);
    int first = parent->count;
    child->name = name;
    for (int i = 0; i < field_count; i++)
        split_field(&properties[i], parent, child, figures);
    child->parent = *parent->parent ? parent->parent : parent->name;
    if (game->turn.number && !parent->acts_with && game->book->rule[R_DETACHMENTS_ACT])
        child->acts_with = parent->id;
    child->count = child->gun_count = 0;
    child->told &= ~TOLD_PLACE;
    memset(child->tally, 0, sizeof child->tally);
    child->traits &=
        ~(TRAIT(T_COLOURS) | TRAIT(T_COMMANDER) | TRAIT(T_ADJUTANT) | TRAIT(T_SENIOR_NCO) |
          TRAIT(T_MUSICIAN) | TRAIT(T_MEDIC) | TRAIT(T_GUNS_LEFT));
    for (int found = 0; found < figures;)
        found += is_taken(game->book, parent->figure[--first], firearms);
    while (first < parent->count) {
        if (!is_taken(game->book, parent->figure[first++], firearms))
            continue;
        unit_add_figure(child, parent->figure[--first]);
        unit_remove_figure(parent, first);
    }
    thin_out(child);
    return child;
}

static_assert(SHOT_FACES == SHOT_FRONT_FACE * 15, "the four faces are four bits in a row");

/* Of all that a square has fired, a face keeps only its own share. */
static int fired_by_face(int fired, int face)
{
    return (fired & ~SHOT_FACES) | (fired & SHOT_FRONT_FACE << face ? SHOT_SMALL_ARMS : 0);
}

static void break_square(struct game *game, struct unit *front, const struct division *division)
{
    const int ranks = shape_of(front).depth, fired = front->act.fired;
    const struct unit square = *front;
    struct unit_room room;
    int id[] = {front->id, 0, 0, 0};
    set_formation(front, LINE);
    front->ranks = ranks;
    for (int i = 0; i < COUNT(faces); i++) {
        struct unit *face =
            offshoot(game, front, division->name[i].text, fit(front) / (4 - i), false, &room);
        face->act.fired = fired_by_face(fired, 3 - i);
        enlist(game, face);
        id[i + 1] = face->id;
    }
    front->act.fired = fired_by_face(fired, 0);
    thin_out(front);
    put_unit(game, front);
    spread_out(game, &square, id, COUNT(id));
}

void keep_divide(struct game *game, const struct attempt *attempt)
{
    const struct division division = division_of(attempt);
    const bool by_split = attempt->order->kind == ORDER_SPLIT;
    struct unit *parent = unit_of(attempt, 0);
    struct unit_room room;
    if (attempt->body->parts || division.children > 1) {
        attempt->body->parts ? come_apart(game, attempt->body)
                             : break_square(game, parent, &division);
        return;
    }
    const bool halves = by_split || division.figures == fit(parent) / 2;
    struct unit *child =
        offshoot(game, parent, division.name->text, division.figures, division.firearms, &room);
    for (int guns = by_split ? guns_at_hand(parent) / 2 : 0; child->gun_count < guns;)
        child->gun[child->gun_count++] = parent->gun[--parent->gun_count];
    /* Equal platoons are not detachments, unless they are G troops or single guns. */
    const bool both = halves && (parent->quality == UNTRAINED || child->gun_count);
    if (both)
        set_trait(parent, T_DETACHMENT, true);
    if (both || !halves)
        set_trait(fit(child) <= fit(parent) ? child : parent, T_DETACHMENT, true);
    thin_out(parent);
    put_unit(game, parent);
    enlist(game, child);
    if (parent->formation == SQUARE && !game->no_memory)
        settle_place(game, child->id);
    else
        spread_out(game, parent, (int[]){parent->id, child->id}, 2);
}
