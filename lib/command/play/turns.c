/* Commands that move the turn along. */
#include "base/utf8.h"
#include "command/status.h"
#include "command/table.h"
#include "game/phases.h"
#include "rules/troops.h"

static void put_turn_keys(struct call *call)
{
    const struct turn *turn = &call->battle->turn;
    put_int(call->result, call->root, "turn", turn->number);
    if (turn->phase)
        put_int(call->result, call->root, "phase", turn->phase);
    if (*turn->initiative)
        put_text(call->result, call->root, "initiative", turn->initiative);
}

static void remind_of_duties(struct call *call)
{
    int boers = 0, said = 0;
    EACH_UNIT (call->battle, unit) {
        if (unit->joined || !is_alive(call->battle, unit))
            continue;
        const bool obliged = unit->confidence == FRENZIED || unit->confidence == ROUTED ||
                             unit->traits & (TRAIT(T_PANIC_DUE) | TRAIT(T_PANICKED));
        if (obliged && said++ < 6)
            add_notice(call, "%s", duty_of(unit).text);
        boers += is_boer(call->play.book, unit);
    }
    if (boers && call->battle->turn.number > 1)
        add_notice(call,
                   "Boers with an enemy within a charge of their flank or rear must `stand`.");
}

bool do_turn(struct call *call)
{
    const struct battle *battle = call->battle;
    int idle = 0;
    EACH_UNIT (battle, unit)
        idle += battle->turn.number && !battle->turn.phase && is_waiting(battle, unit);
    if (!expect_end(&call->words) || !start_turn(call->battle, &call->play))
        return false;
    put_turn_keys(call);
    if (*battle->turn.initiative)
        add_summary(call, "Turn %d: the initiative is with %s.", battle->turn.number,
                    battle->turn.initiative);
    else
        add_summary(call, "Turn %d.", battle->turn.number);
    if (idle)
        add_notice(call, "%d unit%s did not go in turn %d; `undo` goes back.", idle, plural(idle),
                   battle->turn.number - 1);
    remind_of_duties(call);
    return true;
}

bool do_first(struct call *call)
{
    const struct sides sides = sides_of(call->battle);
    struct reader *words = &call->words;
    struct guess guess;
    if (at_end(words))
        return bad_input(call->error, "Which side starts? Name it, as in `first british`.");
    const struct token *token = words->next++;
    guess_start(&guess, token->text, 1);
    for (int i = 0; i < sides.count; i++)
        guess_offer(&guess, sides.name[i], i);
    if (guess_result(&guess) == NO_GUESS)
        return guess_failed(&guess, words, token, "side", "`show` lists them");
    if (!expect_end(words) ||
        !choose_first(call->battle, &call->play, sides.name[guess_result(&guess)]))
        return false;
    put_turn_keys(call);
    add_summary(call, "%s to start.", titled(call->battle->turn.side).text);
    return true;
}

bool do_done(struct call *call)
{
    struct unit copy;
    if (call->battle->turn.phase && at_end(&call->words))
        return do_phase(call);
    const struct unit *unit = acting_unit(call->battle);
    if (!at_end(&call->words) && (!(unit = take_unit(call)) || !expect_end(&call->words)))
        return false;
    if (unit)
        unit_copy(&copy, whole_of(call->battle, unit));
    if (!end_activation(call->battle, &call->play, unit ? &copy : NULL) || !unit)
        return false;
    put_unit(call->battle, &copy);
    put_turn_keys(call);
    add_summary(call, "%s: done.", NAME(&copy));
    return true;
}

bool do_pass(struct call *call)
{
    const struct phrase side = titled(call->battle->turn.side);
    if (!expect_end(&call->words) || !pass_go(call->battle, &call->play))
        return false;
    put_turn_keys(call);
    add_summary(call, "%s: passed.", side.text);
    return true;
}

/* In the phased turn, whether it has something to do in this phase. */
static bool is_due(const struct battle *battle, const struct unit *unit)
{
    const struct activation act = activation_of(battle, unit);
    const char *side = side_in_phase(battle);
    if (!is_waiting(battle, unit) || (side && !utf8_same(side, unit->side)))
        return false;
    switch (battle->turn.phase) {
    case PHASE_OFFENSIVE_FIRE:
    case PHASE_DEFENSIVE_FIRE:
        return !act.fired && !act.held && !act.declared &&
               (unit->gun_count || has(unit, T_GROUP) ||
                battle->book.weapon[usual_weapon(unit)].firepower);
    case PHASE_OFFENSIVE_MOVE:
        return act.actions < ACTIONS;
    case PHASE_DEFENSIVE_MOVE:
        return !act.actions &&
               (unit->suppression || act.granted & GRANT_MOVE || all_make_half_moves(battle));
    case PHASE_HELD_FIRE:
        return act.held && (!act.fired || act.held & ~act.fired & SHOT_SMALL_ARMS);
    case PHASE_MELEE:
        return act.declared;
    case PHASE_RALLY:
        return unit->confidence > best_level(unit);
    default:
        return battle->turn.phase != PHASES_OVER;
    }
}

static void list_waiting(struct call *call)
{
    const struct battle *battle = call->battle;
    const struct sides sides = sides_of(battle);
    json_t *waiting = put_list(call->result, call->root, "waiting");
    struct buffer names = {0};
    for (int i = 0; i < sides.count; i++) {
        EACH_UNIT (battle, unit) {
            if (!utf8_same(unit->side, sides.name[i]) || !is_due(battle, unit))
                continue;
            put_text(call->result, waiting, NULL, unit->name);
            buffer_printf(&names, "%s%s", names.length ? ", " : "", unit->name);
        }
        if (names.length)
            add_notice(call, "%s: %s", titled(sides.name[i]).text, names.data);
        buffer_clear(&names);
    }
    call->result->failed |= names.failed;
    buffer_free(&names);
}

bool do_next(struct call *call)
{
    if (!expect_end(&call->words))
        return false;
    put_turn_keys(call);
    if (call->battle->turn.number)
        set_title(call, "Left to go in %s", turn_label(call->battle).text);
    else
        set_title(call, "No turn has begun");
    list_waiting(call);
    return true;
}

bool do_phase(struct call *call)
{
    static const struct value_spec number = {V_NUMBER, PHASE_DECLARE, PHASE_RALLY, NULL};
    const struct turn *turn = &call->battle->turn;
    int phase = 0;
    if ((!at_end(&call->words) && !read_value(&call->words, "phase", &number, &phase)) ||
        !expect_end(&call->words) || !advance_phase(call->battle, &call->play, phase))
        return false;
    put_turn_keys(call);
    if (turn->phase < PHASES_OVER)
        add_summary(call, "Phase %d, %s.", turn->phase, phase_names[turn->phase]);
    list_waiting(call);
    return true;
}

bool do_declare(struct call *call)
{
    struct scene *scene = &call->scene;
    struct charge_plan plan;
    scene->kind = A_CHARGE;
    if (!read_scene(call, U_DESCRIBE, "at", true) ||
        !muster_scene(call, &scene->options, NULL, 0) || !check_enemies(call))
        return false;
    struct unit *unit = unit_in(scene, 0), *target = unit_in(scene, 1);
    scene->action.charge.range[0] = 0; /* it is measured when the charge is made */
    if (!declare_charge(call->battle, &call->play, unit, target) ||
        !plan_charge(&call->play, unit, target, &scene->action.charge, 0, &plan))
        return false;
    add_summary(call, "%s will charge %s.", NAME(unit), NAME(target));
    return book_scene(call);
}

bool do_hold(struct call *call)
{
    struct unit *unit = take_subject(call, U_HOLD);
    const int platoon = option_or(&call->scene.options, O_PLATOON, 0);
    if (!unit || !hold_fire(call->battle, &call->play, unit, platoon ? platoon : SHOT_ANY))
        return false;
    add_summary(call, "%s: %s held until phase 7.", NAME(unit),
                platoon ? "one platoon's fire" : "fire");
    return book_scene(call);
}

bool do_grant(struct call *call)
{
    struct scene *scene = &call->scene;
    struct reader *words = &call->words;
    scene->kind = A_REACTION;
    scene->actors = 1;
    scene->parties = 2;
    if (!(scene->party[0].named = take_unit(call)))
        return false;
    take_word(words, "half");
    const enum grant grant = take_word(words, "charge") ? GRANT_CHARGE : GRANT_MOVE;
    if ((grant == GRANT_MOVE && !take_word(words, "move")) || !take_word(words, "to"))
        return bad_input(call->error,
                         "Say what and to whom, as in `grant stewart move to guards range 8`.");
    if (!(scene->party[1].named = take_unit(call)) ||
        !read_words(words, &(struct sentence){call->play.book, U_ORDER, 1,
                                              &scene->party[1].description, &scene->options}) ||
        !muster_scene(call, &scene->options, NULL, 0))
        return false;
    struct unit *leader = unit_in(scene, 0), *unit = unit_in(scene, 1);
    const bool to_himself = leader->id == unit->id;
    if (!same_side(leader, unit) || is_destroyed(leader))
        return refuse(call->error, "%s does not command %s.", NAME(leader), NAME(unit));
    if (!scene->options.given[O_RANGE] && !to_himself)
        return bad_input(call->error, "How far apart are they? Add the distance, as in `range 8`.");
    if (!grant_half(call->battle, &call->play, leader, to_himself ? leader : unit, grant,
                    scene->options.value[O_RANGE]))
        return false;
    const int left = grants_of(leader) - (grant == GRANT_MOVE ? leader->act.moves_granted
                                                              : leader->act.charges_granted);
    put_int(call->result, call->root, "left", max_int(0, left));
    add_summary(call, "%s may make a half %s; %s has %d more to grant.", NAME(unit),
                grant == GRANT_MOVE ? "move" : "charge", NAME(leader), max_int(0, left));
    return book_scene(call);
}
