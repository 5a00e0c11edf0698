#include "command/sheets/telling.h"
#include "base/utf8.h"
#include "game/baggage.h"
#include "game/sighting.h"
#include <math.h>

#define NEAR (9 * INCH) /* to a label */

/* Weights, in hundredths of a side. */
#define OF_A_GENERAL 100
#define OF_BAGGAGE 25
#define OF_A_COMMANDER 10
#define OF_AN_OBJECTIVE 8
#define OF_A_CHARGE 2
#define OF_A_MOVE 0.01

/* Deeds of one kind by one side share a scene in each turn, unless they are fights hand to hand. */
static struct scene *scene_for(struct telling *telling, enum deed deed, int side,
                               const char *target)
{
    for (int i = telling->first; deed && deed <= DEED_FIRED && i < telling->scenes; i++) {
        struct scene *old = &telling->scene[i];
        if (old->deed == deed && old->side == side && old->target == target)
            return old;
    }
    struct scene *grown =
        grow_array(telling->scene, telling->scenes, &telling->room, sizeof *grown);
    struct scene *scene = grown ? &(telling->scene = grown)[telling->scenes++] : &telling->spare;
    telling->call->result->failed |= !grown;
    *scene = (struct scene){telling->call->game->turn.number, deed, side, .target = target};
    return scene;
}

static void add_actor(struct scene *scene, const struct unit *unit, double weight)
{
    if (scene->acts[unit->id])
        return;
    scene->acts[unit->id] = true;
    if (scene->actors < MOST_ACTORS)
        scene->actor[scene->actors] = unit->name;
    scene->actors++;
    scene->weight += weight;
}

/* So many figures, in hundredths of all that a side has had. */
static double share_of(const struct game *game, int side, double figures)
{
    int all = 0;
    EACH_UNIT (game, unit)
        all += unit->side == side ? unit->count : 0;
    return 100 * figures / max_int(1, all);
}

/* A label such as "To London" only points the way. */
static const char *place_near(const struct game *game, const struct unit *unit)
{
    const char *name = NULL;
    for (int i = 0, least = NEAR; is_placed(game, unit) && i < game->table->pieces; i++) {
        const struct piece *piece = game->table->piece[i];
        if (!piece || piece->outline != LABEL || utf8_after_prefix(piece->name, "to ") ||
            !is_within(*piece->point, unit->place.centre, least))
            continue;
        least = distance_between(*piece->point, unit->place.centre);
        name = piece->name;
    }
    return name;
}

/* How a fight hand to hand came out, by the keys of its events. */
static enum deed outcome_of(const struct account *account, const struct unit *target)
{
    static const struct {
        const char *key;
        enum deed deed;
    } outcomes[] = {{"balked", DEED_BALKED},     {"repulsed", DEED_REPULSED},
                    {"fled", DEED_SCATTERED},    {"no-winner", DEED_FOUGHT},
                    {"melee-won", DEED_WON},     {"overrun", DEED_OVERRAN},
                    {"charge-short", DEED_SHORT}};
    for (const struct event *event = account->first; event; event = event->next) {
        const struct marks marks = unpack_marks(event->marks);
        for (int i = 0; i < COUNT(outcomes); i++) {
            if (strcmp(marks.key, outcomes[i].key) != 0)
                continue;
            const struct mark *winner =
                outcomes[i].deed == DEED_WON && marks.facts ? marks.fact : NULL;
            const bool held =
                winner && (size_t)winner->start <= strlen(event->text) &&
                !strcmp(phrase("%.*s", winner->length, event->text + winner->start).text,
                        NAME(target));
            return held ? DEED_LOST : outcomes[i].deed;
        }
    }
    return DEED_ATTACKED;
}

/* A viewer has a change's fights only if he may know of all the units that its command names.
 * A charge that carries its target's ground is placed where the chargers end. */
static struct scene *see_fight(struct telling *telling, const struct fight *fight,
                               const struct account *account)
{
    const struct game *game = telling->call->game;
    const struct unit *actor = unit_by_id(game, fight->meeting.actor),
                      *target = unit_by_id(game, fight->meeting.target);
    if (!actor || !target)
        return NULL;
    target = whole_of(game, target);
    const bool is_fire = fight->losses < 2;
    struct scene *scene = scene_for(telling, is_fire ? DEED_FIRED : outcome_of(account, target),
                                    actor->side, target->name);
    add_actor(scene, actor, is_fire ? 2 * OF_A_MOVE : OF_A_CHARGE);
    if (is_fire)
        return scene;
    const char *place =
        place_near(game, scene->deed == DEED_WON || scene->deed == DEED_SCATTERED ? actor : target);
    scene->place = place && !strstr(place, NAME(target)) ? place : NULL;
    for (int i = 0; account->command && i < account->command->units; i++) {
        const struct unit *partner = unit_by_id(game, account->command->unit[i]);
        if (partner && same_side(partner, actor) && !partner->joined && partner != target)
            add_actor(scene, partner, 0);
    }
    return scene;
}

/* Whether a move took it nearer to the enemy who was nearest. */
static enum deed way_of_move(const struct game *game, const struct unit *before,
                             const struct unit *after)
{
    enum deed deed = DEED_MOVED;
    int least = INT32_MAX;
    EACH_UNIT (game, enemy) {
        if (!are_enemies(after, enemy) || !is_placed(game, before) || !stands_on_table(game, enemy))
            continue;
        const int range = distance_between(before->place.centre, enemy->place.centre);
        if (range >= least)
            continue;
        least = range;
        const int gain = range - distance_between(after->place.centre, enemy->place.centre);
        deed = abs(gain) < INCH ? DEED_MOVED : (gain > 0 ? DEED_ADVANCED : DEED_RETIRED);
    }
    return deed;
}

/* What a unit or formation did, other than fight. A new deed needs a line here, and its words in
 * scene.c. */
static enum deed deed_of(const struct game *game, const struct unit *before,
                         const struct unit *after, bool fights)
{
    if (before->away > 0 && !after->away)
        return DEED_ARRIVED;
    if (has_escaped(after) && !has_escaped(before))
        return DEED_ESCAPED;
    if (has(before, T_HIDDEN) && !has(after, T_HIDDEN))
        return DEED_APPEARED;
    if (before->formation != SQUARE && after->formation == SQUARE)
        return DEED_SQUARED;
    return !fights && !after->away && after->moves > before->moves
               ? way_of_move(game, before, after)
               : NO_DEED;
}

static int figures_in(const struct game *game, const struct unit *whole)
{
    int figures = 0;
    for (const struct unit *part = NULL; (part = next_member(game, whole, part));)
        figures += fit(part);
    return figures;
}

/* A unit's deeds in one turn are one deed: the first move says which way it went. */
static void see_deed(struct telling *telling, const struct unit *before, const struct unit *after,
                     bool fights)
{
    const struct game *game = telling->call->game;
    const enum deed deed = after->joined ? NO_DEED : deed_of(game, before, after, fights);
    const bool is_move = deed < DEED_ARRIVED;
    for (int i = telling->first; is_move && i < telling->scenes; i++)
        if (telling->scene[i].deed < DEED_ARRIVED && telling->scene[i].acts[after->id])
            return;
    if (deed)
        add_actor(scene_for(telling, deed, after->side, NULL), after,
                  share_of(game, after->side, figures_in(game, after)) *
                      (is_move ? OF_A_MOVE : (deed == DEED_ESCAPED ? 1 : 0.2)));
}

static struct fate *fate_in(struct scene *scene, const char *name, int level)
{
    int i = 0;
    while (i < scene->fates && scene->fate[i].name != name)
        i++;
    if (i == scene->fates && i < MOST_FATES)
        scene->fate[scene->fates++] = (struct fate){name, .before = level};
    return i < MOST_FATES ? &scene->fate[i] : NULL;
}

static bool gains(const struct unit *before, const struct unit *after, enum trait trait)
{
    return has(after, trait) && !has(before, trait);
}

/* A commander is the first figure of a unit with a rank, or one who is a unit by himself. */
static bool loses_commander(const struct unit *before, const struct unit *after)
{
    return before->count && after->count && is_fit(*before->figure) && !is_fit(*after->figure) &&
           (before->rank || (has(before, T_COMMANDER) && before->count == 1));
}

/* The share of its figures that a level of confidence puts out of the fight. */
static double dismay_of(int level)
{
    return level == BROKEN || level == ROUTED ? 1 : (level == SHAKEN) * 0.3;
}

/* Figures that only pass from one unit to another are not lost. Returns the scene, which is made
 * if need be. */
static struct scene *see_fate(struct telling *telling, struct scene *scene,
                              const struct unit *before, const struct unit *after)
{
    const struct game *game = telling->call->game;
    const struct unit *whole = whole_of(game, after);
    const int was = telling->level[whole->id],
              level = telling->level[whole->id] = level_in(game, whole);
    const int lost = clamp(after->count - fit(after) - (before->count - fit(before)), 0,
                           max_int(0, fit(before) - fit(after)));
    const bool left = was_driven_off(after) && !before->away && !after->joined,
               damaged = is_machine(before) && after->hull < before->hull,
               disabled = gains(before, after, T_DISABLED),
               left_guns = gains(before, after, T_GUNS_LEFT);
    if (!lost && level == was && !left && !damaged && !disabled && !left_guns)
        return scene;
    scene = scene ? scene : scene_for(telling, NO_DEED, after->side, NULL);
    const bool commander = loses_commander(before, after) && scene->commanders < MOST_FATES;
    const int figures = figures_in(game, whole);
    if (commander) {
        scene->commander[scene->commanders++] =
            (struct fallen){after->name, after->side, after->figure->state};
        scene->weight += after->rank == GENERAL ? OF_A_GENERAL : OF_A_COMMANDER;
    }
    const double dismay =
        fabs(dismay_of(level) - dismay_of(was)) + 0.2 * (left || damaged || left_guns) + disabled;
    scene->weight += share_of(game, after->side, lost + dismay * figures);
    struct fate *fate = commander && whole->count == 1 ? NULL : fate_in(scene, whole->name, was);
    if (!fate)
        return scene;
    const int taken = clamp(after->tally[CAPTURED] - before->tally[CAPTURED], 0, lost);
    fate->fell += lost - taken;
    fate->taken += taken;
    fate->after = level;
    fate->damaged |= damaged;
    fate->disabled |= disabled;
    fate->left_guns |= left_guns;
    fate->left_table |= left;
    return scene;
}

/* The unit as an edit left it, if it was there before and is no secret. */
static const struct unit *changed_by(const struct edit *edit)
{
    const struct unit *before = edit->before, *after = edit->after;
    return edit->kind == SLOT_UNIT && before && after && before->serial == after->serial ? after
                                                                                         : NULL;
}

/* Baggage that is taken has no fate to tell but that. Returns whether the change was such. */
static bool see_seizure(struct telling *telling, const struct change *change,
                        const struct change *real)
{
    const struct game *game = telling->call->game;
    const struct unit *taker = unit_by_id(game, real->unit), *prize;
    for (int i = 0; taker && !change->fights && i < change->edits; i++)
        if ((prize = changed_by(&change->edit[i])) && are_enemies(taker, prize) &&
            is_baggage(game->book, prize) && is_destroyed(prize) &&
            !is_destroyed(change->edit[i].before)) {
            add_actor(scene_for(telling, DEED_SEIZED, taker->side, prize->name), taker, OF_BAGGAGE);
            return true;
        }
    return false;
}

static void see_scenes(struct telling *telling, const struct change *change,
                       const struct account *account)
{
    struct scene *scene = NULL;
    for (int i = 0; change->turn && i < change->edits; i++)
        if (changed_by(&change->edit[i]))
            see_deed(telling, change->edit[i].before, change->edit[i].after, change->fights);
    for (int i = 0; i < change->fights; i++)
        scene = see_fight(telling, &change->fight[i], account);
    for (int i = 0; i < change->edits; i++)
        if (changed_by(&change->edit[i]))
            scene = see_fate(telling, scene, change->edit[i].before, change->edit[i].after);
}

/* A viewer's copy of a change has no events, and does not say whose order it was. */
void see_change(struct telling *telling, int index, bool sets_up)
{
    const struct call *call = telling->call;
    const struct change *change = &call->battle->change[index],
                        *real = &call->context->battle->change[index];
    if (!sets_up && !see_seizure(telling, change, real))
        see_scenes(telling, change, &real->account);
    EACH_UNIT (call->game, unit)
        telling->level[unit->id] = level_in(call->game, unit);
}

void see_turn_end(struct telling *telling)
{
    const struct game *game = telling->call->game;
    for (int i = 0; game->victory && i < game->victory->objectives; i++) {
        const struct objective *objective = &game->victory->objective[i];
        bool contested;
        const int holder = holder_of(game, objective, NO_SIDE, &contested);
        if (holder && holder != telling->holder[i] && game->turn.number)
            scene_for(telling, DEED_TOOK, holder, objective->name)->weight = OF_AN_OBJECTIVE;
        telling->holder[i] = holder ? holder : telling->holder[i];
    }
}
