#include "game/groups.h"
#include "base/utf8.h"
#include "game/turn.h"
#include "rules/formation.h"
#include "rules/troops.h"
#include <string.h>

static bool may_join(struct play *play, const struct unit *const *part, int index)
{
    const struct unit *unit = part[index];
    for (int i = 0; i < index; i++)
        if (part[i]->id == unit->id)
            return bad_input(play->error, "%s is named twice.", NAME(unit));
    if (unit->joined || has(unit, T_GROUP))
        return refuse(play->error, "%s is joined already: split that formation first.", NAME(unit));
    if (!has_anyone(unit, play->error))
        return false;
    if (!utf8_same(unit->side, part[0]->side))
        return refuse(play->error, "%s and %s are on different sides.", NAME(part[0]), NAME(unit));
    return true;
}

bool join_units(struct battle *battle, struct play *play, const struct unit *const *part, int parts,
                struct unit *whole)
{
    struct unit copy;
    struct body body = {.parts = 0};
    for (int i = 0; i < parts; i++) {
        if (!may_join(play, part, i))
            return false;
        whole->suppression = max_int(whole->suppression, part[i]->suppression);
    }
    copy_text(whole->side, NAME_SIZE, part[0]->side);
    set_trait(whole, T_GROUP, true);
    if (!enlist(battle, whole, play->error))
        return false;
    for (int i = 0; i < parts; i++) {
        unit_copy(&copy, part[i]);
        copy.joined = whole->id;
        put_unit(battle, &copy);
    }
    bool good = muster(battle, whole, &body, play->error);
    if (good) {
        /* Mustering thins a formation out, but one that is asked for with too few is refused. */
        body.unit.formation = whole->formation;
        good = body_possible(play->book, &body, play->error);
    }
    body_free(&body);
    put_whole(battle, whole);
    return good;
}

bool rejoin(struct battle *battle, struct play *play, const struct unit *unit,
            const struct unit *detachment)
{
    struct unit whole, other;
    if (!may_join(play, (const struct unit *[]){unit, detachment}, 0) ||
        !may_join(play, (const struct unit *[]){unit, detachment}, 1))
        return false;
    unit_copy(&whole, unit);
    unit_copy(&other, detachment);
    if (!parts_fit((struct unit *[]){&whole, &other}, 2, play->error))
        return false;
    whole.confidence = lowest_confidence((struct unit *[]){&whole, &other}, 2);
    whole.suppression = max_int(whole.suppression, other.suppression);
    whole.prisoners += other.prisoners;
    const struct activation theirs = activation_of(battle, &other);
    whole.act = activation_of(battle, &whole);
    whole.act.actions = max_int(whole.act.actions, theirs.actions);
    whole.act.finished |= theirs.finished;
    whole.act.fired |= theirs.fired;
    whole.traits |= other.traits & TRAIT(T_PANICKED);
    hand_on_activation(battle, other.id, whole.id);
    for (int i = 0; i < other.count; i++)
        unit_add_figure(&whole, other.figure[i]);
    for (int i = 0; i < other.gun_count; i++)
        whole.gun[whole.gun_count++] = other.gun[i];
    set_trait(&whole, T_DETACHMENT, false);
    put_unit(battle, &whole);
    drop_unit(battle, other.id);
    return true;
}

static void come_apart(struct battle *battle, const struct unit *whole, struct phrase *names)
{
    struct unit copy;
    EACH_UNIT (battle, part) {
        if (part->joined != whole->id)
            continue;
        unit_copy(&copy, part);
        copy.joined = 0;
        if (copy.formation == SQUARE)
            set_formation(&copy, LINE);
        if (is_crew(&battle->book, &copy))
            set_formation(&copy, OPEN);
        thin_out(&copy);
        copy.act = activation_of(battle, whole);
        copy.act.fired = activation_of(battle, part).fired;
        if (!is_destroyed(part))
            hand_on_activation(battle, whole->id, part->id);
        put_unit(battle, &copy);
        phrase_add(names, ", ", "%s", NAME(&copy));
    }
    drop_unit(battle, whole->id);
}

/* An empty unit like its parent, which keeps the colours, the command and the prisoners. */
static bool offshoot(struct play *play, const struct unit *parent, const char *name,
                     struct unit *child)
{
    if (strlen(name) >= NAME_SIZE)
        return over_limit(play->error, "The name %s is too long: use `detach` to choose one.",
                          name);
    memcpy(child, parent, offsetof(struct unit, figure));
    memset(child->name, 0, NAME_SIZE);
    copy_text(child->name, NAME_SIZE, name);
    if (!*parent->parent)
        copy_text(child->parent, NAME_SIZE, parent->name);
    child->count = child->gun_count = child->prisoners = child->rank = 0;
    memset(child->tally, 0, sizeof child->tally);
    child->traits &= ~(TRAIT(T_COLOURS) | TRAIT(T_COMMANDER) | TRAIT(T_ADJUTANT) |
                       TRAIT(T_SENIOR_NCO) | TRAIT(T_MUSICIAN) | TRAIT(T_MEDIC));
    return true;
}

/* With `firearms`, it takes only those who carry them. */
static void hand_over(const struct rulebook *book, struct unit *from, struct unit *to, int figures,
                      bool firearms)
{
    int first = from->count;
    for (int found = 0; found < figures;) {
        const struct figure figure = from->figure[--first];
        found += is_fit(figure) && (!firearms || is_firearm(&book->weapon[figure.weapon]));
    }
    for (int i = first; i < from->count;) {
        const struct figure figure = from->figure[i];
        if (!is_fit(figure) || (firearms && !is_firearm(&book->weapon[figure.weapon]))) {
            i++;
            continue;
        }
        unit_add_figure(to, figure);
        unit_remove_figure(from, i);
    }
}

static bool settle_both(struct battle *battle, struct play *play, struct unit *parent,
                        struct unit *child)
{
    thin_out(parent);
    thin_out(child);
    put_unit(battle, parent);
    return enlist(battle, child, play->error);
}

/* Of all that a square has fired, a face keeps only its own share. */
static int fired_by_face(int fired, int face)
{
    return (fired & ~SHOT_FACES) | (fired & SHOT_FRONT_FACE << face ? SHOT_SMALL_ARMS : 0);
}

static bool break_square(struct battle *battle, struct play *play, const struct unit *square,
                         struct phrase *names)
{
    static const char *const faces[] = {"left", "rear", "right"};
    struct unit front, face;
    unit_copy(&front, square);
    const int ranks = shape_of(square).depth;
    set_formation(&front, LINE);
    front.ranks = ranks;
    phrase_add(names, ", ", "%s", NAME(square));
    for (int i = 0; i < COUNT(faces); i++) {
        if (!offshoot(play, &front, phrase("%s-%s", square->name, faces[i]).text, &face))
            return false;
        hand_over(play->book, &front, &face, fit(&front) / (4 - i), false);
        face.act.fired = fired_by_face(square->act.fired, 3 - i);
        thin_out(&face);
        if (!enlist(battle, &face, play->error))
            return false;
        phrase_add(names, ", ", "%s", NAME(&face));
    }
    front.act.fired = fired_by_face(square->act.fired, 0);
    thin_out(&front);
    put_unit(battle, &front);
    return true;
}

static int firearms_in(const struct rulebook *book, const struct unit *unit)
{
    int count = 0;
    for (int i = 0; i < unit->count; i++)
        count += is_fit(unit->figure[i]) && is_firearm(&book->weapon[unit->figure[i].weapon]);
    return count;
}

static bool may_divide(struct play *play, const struct unit *unit, int figures, bool by_split)
{
    if (unit->joined || has(unit, T_GROUP))
        return refuse(play->error, "%s is in a joined formation: split that first.", NAME(unit));
    if (figures < 1 || figures >= fit(unit))
        return refuse(play->error, "%s has %d figure%s, and each part needs at least one.",
                      NAME(unit), fit(unit), plural(fit(unit)));
    if (!rule(play, R_DETACHMENTS))
        return true;
    const bool halves = by_split || figures == fit(unit) / 2;
    if (has(unit, T_PATHAN))
        return by_split || !forbid(play, "Pathans divide only into swords and firearms "
                                         "(detachments): use `split`.");
    if (unit->traits & (TRAIT(T_BOER) | TRAIT(T_JEHADIA)))
        return halves || !forbid(play, "Boers and Jehadia divide only into equal halves "
                                       "(detachments): use `split`.");
    return !(has(unit, T_IRREGULAR) &&
             forbid(play, "Irregulars do not divide, except Pathans and Boers (detachments)."));
}

/* Equal platoons are not detachments, unless they are G troops or single guns. */
static void mark_detachments(struct unit *parent, struct unit *child, bool halves)
{
    const bool both = halves && (parent->quality == 4 || child->gun_count);
    if (both)
        set_trait(parent, T_DETACHMENT, true);
    if (both || !halves)
        set_trait(fit(child) <= fit(parent) ? child : parent, T_DETACHMENT, true);
}

bool split_unit(struct battle *battle, struct play *play, const struct unit *unit,
                struct phrase *names)
{
    struct unit parent, child;
    if (has(unit, T_GROUP) || unit_by_id(battle, unit->joined)) {
        come_apart(battle, whole_of(battle, unit), names);
        return true;
    }
    const int armed = firearms_in(play->book, unit);
    const bool by_weapon = has(unit, T_PATHAN) && armed && armed < fit(unit);
    const int figures = by_weapon ? armed : fit(unit) / 2;
    if (!may_divide(play, unit, figures, true))
        return false;
    if (unit->formation == SQUARE && fit(unit) >= LEAST_FORMED)
        return break_square(battle, play, unit, names);
    unit_copy(&parent, unit);
    if (!offshoot(play, unit, phrase("%s-2", unit->name).text, &child))
        return false;
    hand_over(play->book, &parent, &child, figures, by_weapon);
    while (child.gun_count < unit->gun_count / 2)
        child.gun[child.gun_count++] = parent.gun[--parent.gun_count];
    mark_detachments(&parent, &child, true);
    phrase_add(names, ", ", "%s, %s", NAME(&parent), NAME(&child));
    return settle_both(battle, play, &parent, &child);
}

bool detach(struct battle *battle, struct play *play, const struct unit *unit, int figures,
            const char *name)
{
    struct unit parent, child;
    if (!may_divide(play, unit, figures, false) || !offshoot(play, unit, name, &child))
        return false;
    unit_copy(&parent, unit);
    hand_over(play->book, &parent, &child, figures, false);
    mark_detachments(&parent, &child, figures == fit(unit) / 2);
    return settle_both(battle, play, &parent, &child);
}
