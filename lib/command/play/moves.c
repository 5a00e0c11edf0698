/* Commands that move a unit or change how it stands. */
#include "command/table.h"
#include "command/unit_record.h"
#include "rules/movement.h"
#include "rules/recovery.h"
#include "rules/troops.h"

static bool spend_one(struct call *call, struct unit *unit, enum deed deed)
{
    return spend(call->battle, &call->play, unit, &(struct attempt){.deed = deed, .cost = 1});
}

/* A move has a bare distance and the cover in which it ends, besides the words of the table. */
static bool read_move(struct call *call, unsigned uses, struct move_order *order)
{
    struct scene *scene = &call->scene;
    struct reader *words = &call->words;
    const struct sentence sentence = {call->play.book, uses, 0, &scene->party->description,
                                      &scene->options};
    *order = (struct move_order){.distance = NO_DISTANCE, .cover = -1};
    scene->kind = A_REACTION;
    scene->actors = scene->parties = 1;
    if (!(scene->party->named = take_unit(call)))
        return false;
    while (!at_end(words)) {
        struct word word;
        if (uses && order->distance == NO_DISTANCE && looks_numeric(words->next->key)) {
            if (!read_distance(words, "move", &order->distance))
                return false;
        } else if (find_word(call->play.book, words->next->key, &word) && word.kind == W_CHOICE &&
                   word.index == P_COVER && order->cover < 0) {
            order->cover = word.value;
            words->next++;
            take_word(words, "cover");
        } else if (!read_any_word(words, &sentence)) {
            return false;
        }
    }
    order->cover = max_int(order->cover, NO_COVER);
    order->combat = scene->options.given[O_COMBAT];
    order->heading = option_or(&scene->options, O_STANCE, ANY_HEADING);
    order->climb = option_or(&scene->options, O_CLIMB, NO_CLIMB);
    order->path = scene->options.path;
    return muster_scene(call, &scene->options, NULL, 0);
}

static const char *bound_heading(const struct unit *unit)
{
    if (unit->confidence == FRENZIED)
        return ", at the nearest enemy";
    if (unit->confidence == ROUTED)
        return ", away from the enemy";
    if (unit->confidence == BROKEN)
        return ", to cover or away";
    return unit->formation == DISORGANIZED ? ", straight and not toward the enemy" : "";
}

static bool report_move(struct call *call, const struct unit *unit, const struct move_order *order,
                        const struct move_outcome *outcome)
{
    static const char *const climbs[] = {NULL, "across the riverbed", "down the bank",
                                         "up the bank"};
    put_bool(call->result, call->root, "passed", outcome->passed);
    put_value(call->result, call->root, "distance",
              outcome->distance % INCH ? json_real((double)outcome->distance / INCH)
                                       : json_integer(outcome->distance / INCH));
    if (!outcome->passed)
        add_summary(call, "%s will not move: the action is lost.", NAME(unit));
    else if (order->climb)
        add_summary(call, "%s: moved %s.", NAME(unit), climbs[order->climb]);
    else
        add_summary(call, "%s: moved %s\"%s%s%s.", NAME(unit), INCHES(outcome->distance),
                    bound_heading(unit), order->cover ? ", into " : "",
                    order->cover ? cover_names[order->cover] : "");
    return book_scene(call);
}

bool do_move(struct call *call)
{
    struct move_order order;
    struct move_outcome outcome;
    if (!read_move(call, U_MOVE, &order))
        return false;
    struct unit *unit = unit_in(&call->scene, 0);
    if (!spend_one(call, unit, DEED_MOVE) || !roll_move(&call->play, unit, &order, &outcome))
        return false;
    if (outcome.ends_turn && call->battle->turn.number) {
        unit->act.actions = ACTIONS;
        unit->act.finished = !call->battle->turn.phase;
    }
    return report_move(call, unit, &order, &outcome);
}

bool do_pursue(struct call *call)
{
    struct move_outcome outcome;
    struct unit *unit = take_subject(call, U_PURSUE);
    return unit && may_melee(unit, call->error) &&
           follow_through(&call->play, unit, &call->scene.options.path, &outcome) &&
           report_move(call, unit, &(struct move_order){0}, &outcome);
}

bool do_withdraw(struct call *call)
{
    struct move_order order;
    if (!read_move(call, 0, &order))
        return false;
    struct unit *unit = unit_in(&call->scene, 0);
    if (!has_anyone(unit, call->error))
        return false;
    if (unit->confidence == FRENZIED &&
        forbid(&call->play, "%s is frenzied, and will not.", NAME(unit)))
        return false;
    const int distance = fall_back(call->play.book, call->scene.body) / INCH;
    unit->cover = order.cover;
    put_int(call->result, call->root, "distance", distance);
    add_summary(call, "%s: fell back %d\".", NAME(unit), distance);
    return book_scene(call);
}

/* Some words are not a "what if" but the very thing that the command does. */
static void make_lasting(struct call *call, enum property property)
{
    const struct field *field = &properties[property].field;
    const struct unit *stored = unit_by_id(call->battle, call->scene.before->id);
    *int_at(call->scene.before, field) = int_of(stored, field);
}

bool do_down(struct call *call)
{
    struct unit *unit = take_subject(call, U_DESCRIBE);
    bool passed;
    if (!unit || !spend_one(call, unit, DEED_GO_DOWN) ||
        !go_in_position(&call->play, unit, &passed))
        return false;
    make_lasting(call, P_COVER);
    put_bool(call->result, call->root, "passed", passed);
    add_summary(call, passed ? "%s: in position." : "%s: not in position; the action is lost.",
                NAME(unit));
    return book_scene(call);
}

bool do_up(struct call *call)
{
    struct unit *unit = take_subject(call, 0);
    if (unit && !has(unit, T_IN_POSITION) && !has(unit, T_PRONE))
        return refuse(call->error, "%s is not in position.", NAME(unit));
    if (!unit || !spend_one(call, unit, DEED_POSTURE))
        return false;
    set_trait(unit, T_IN_POSITION, false);
    set_trait(unit, T_PRONE, false);
    add_summary(call, "%s: no longer in position.", NAME(unit));
    return book_scene(call);
}

static void tend(struct call *call, struct body *body)
{
    struct unit *unit = &body->unit;
    const int confidence = unit->confidence;
    clear_jams(&call->play, unit, call->scene.options.given[O_EXPOSED]);
    treat_wounded(&call->play, unit, care_of(unit));
    scatter(&call->play, unit, body->part, body->parts, true);
    share_confidence(unit, confidence, body->part, body->parts);
}

static bool reorganise(struct call *call, bool needs_formation)
{
    const struct description *words = &call->scene.party->description;
    struct unit *unit = take_subject(call, U_REORGANISE | U_DESCRIBE);
    if (!unit)
        return false;
    const bool forms = says(words, P_FORMATION) || says(words, P_RANKS) || says(words, P_WIDTH);
    if (needs_formation && !forms)
        return bad_input(call->error, "Form what? Say line, column, square, mass or open.");
    if (says(words, P_FORMATION) && unit->formation == DISORGANIZED)
        return refuse(call->error,
                      "No unit is ordered into disorganized; the umpire can `set` it.");
    if (!spend_one(call, unit, DEED_REORGANISE))
        return false;
    for (enum property i = P_FORMATION; forms && i <= P_WIDTH; i++)
        make_lasting(call, i);
    if (unit->formation == DISORGANIZED)
        set_formation(unit, OPEN);
    tend(call, call->scene.body);
    if (!*change_text(call->scene.before, unit).text)
        add_summary(call, "%s: reorganised.", NAME(unit));
    return book_scene(call);
}

bool do_form(struct call *call)
{
    return reorganise(call, true);
}

bool do_reorganise(struct call *call)
{
    return reorganise(call, false);
}

/* The parts of a formation have their own horses and limbers. */
static void set_for_all(struct body *body, enum trait trait, bool on)
{
    set_trait(&body->unit, trait, on);
    for (int i = 0; i < body->parts; i++)
        set_trait(body->part[i], trait, on && (trait != T_LIMBERED || body->part[i]->gun_count));
}

static bool ride(struct call *call, bool mounted)
{
    struct unit *unit = take_subject(call, 0);
    if (!unit)
        return false;
    if (!has(unit, T_CAVALRY))
        return refuse(call->error, "%s has no horses: `set` it `cavalry` if it should.",
                      NAME(unit));
    if (has(unit, T_MOUNTED) == mounted)
        return refuse(call->error, "%s is %s already.", NAME(unit),
                      mounted ? "mounted" : "on foot");
    set_for_all(call->scene.body, T_MOUNTED, mounted);
    if (mounted)
        unit->traits &= ~(TRAIT(T_IN_POSITION) | TRAIT(T_PRONE));
    if (!formation_possible(call->play.book, unit, call->error) ||
        !spend_one(call, unit, DEED_POSTURE))
        return false;
    const int holders = fit(unit) - free_hands(call->play.book, unit);
    add_summary(call, "%s: %s%s (extension).", NAME(unit), mounted ? "mounted" : "dismounted",
                holders ? phrase(", with %d holding the horses", holders).text : "");
    return book_scene(call);
}

bool do_mount(struct call *call)
{
    return ride(call, true);
}

bool do_dismount(struct call *call)
{
    return ride(call, false);
}

static bool all_light(const struct rulebook *book, const struct unit *unit)
{
    for (int i = 0; i < unit->gun_count; i++)
        if (gun_of(book, unit, i)->kind == ARTILLERY &&
            !(gun_of(book, unit, i)->notes & NOTE_LIGHT))
            return false;
    return true;
}

static bool hitch(struct call *call, bool limbered)
{
    struct unit *unit = take_subject(call, 0);
    if (!unit)
        return false;
    if (!guns_of_kind(call->play.book, unit, ARTILLERY))
        return refuse(call->error, "%s has no artillery.", NAME(unit));
    if (has(unit, T_LIMBERED) == limbered)
        return refuse(call->error, "%s is %slimbered already.", NAME(unit), limbered ? "" : "un");
    const bool free_of_cost =
        !limbered && call->battle->turn.phase && all_light(call->play.book, unit);
    if (!spend(call->battle, &call->play, unit,
               &(struct attempt){.deed = DEED_POSTURE, .cost = !free_of_cost}))
        return false;
    set_for_all(call->scene.body, T_LIMBERED, limbered);
    if (free_of_cost)
        unit->act.held |= SHOT_GUNS;
    add_summary(call, "%s: %s.", NAME(unit),
                free_of_cost ? "unlimbered free, and may fire in phase 7"
                             : (limbered ? "limbered (extension)" : "unlimbered (extension)"));
    return book_scene(call);
}

bool do_limber(struct call *call)
{
    return hitch(call, true);
}

bool do_unlimber(struct call *call)
{
    return hitch(call, false);
}
