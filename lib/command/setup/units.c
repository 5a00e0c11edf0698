/* Commands that make units and change them, by the umpire's word. */
#include "command/idle_words.h"
#include "command/play/play.h"
#include "command/setup/setup.h"
#include "command/unit_record.h"
#include "game/colours.h"
#include "game/room.h"
#include "rules/machine.h"
#include "store/recruit.h"
#include "words/side_names.h"

static bool any_would_fear(const struct game *game, const struct unit *machine)
{
    EACH_UNIT (game, unit) {
        struct unit seer = *unit;
        behold(&seer, machine);
        if (!same_side(unit, machine) && has(&seer, T_PANIC_DUE) > has(unit, T_PANIC_DUE))
            return true;
    }
    return false;
}

bool do_unit(struct call *call)
{
    struct description *description = &call->request.party->description;
    const struct change *draft = &call->battle->draft;
    struct buffer names = {0};
    if (!recruit(call->game, call->request.name, call->context->script_name,
                 call->is_part ? NULL : &call->play, description, call->error))
        return false;
    const struct unit *first = draft->edit[0].after;
    put_unit_keys(call->result, call->root, call->play.book, first);
    announce_unit(call, first);
    json_t *made = put_list(call->result, call->root, "made");
    for (int i = 0; i < draft->edits; i++) {
        const struct unit *unit = draft->edit[i].after;
        put_text(call->result, made, NULL, unit->name);
        if (i)
            buffer_printf(&names, "%s%s", i > 1 ? ", " : "", unit->name);
    }
    if (draft->edits > 1)
        add_summary(call, "[also-made] Also %s.", buffer_text(&names));
    call->result->failed |= names.failed;
    buffer_free(&names);
    if (first->quality == UNTRAINED)
        add_notice(call,
                   "[panic-at-enemy] Untrained troops test on first seeing the enemy: `panic`.");
    if (is_machine(first) && any_would_fear(call->game, first))
        add_notice(call, "[panic-at-machine] Green and untrained troops test on first seeing a "
                         "machine: `panic`.");
    note_no_side(call, first, true);
    note_cut_name(call, first);
    return true;
}

static bool is_about_place(const struct description *words)
{
    const unsigned place = BIT(P_FORMATION) | BIT(P_RANKS) | BIT(P_WIDTH) | BIT(P_COVER) |
                           BIT(P_GROUND) | BIT(P_STRUCK) | BIT(P_SUPPRESSION) | BIT(P_SIDE);
    return words->given & place || (words->on | words->off) & SHARED_TRAITS;
}

/* A unit that was forced into its place needs no room there. */
static bool has_room_as_set(struct call *call, const struct unit *unit)
{
    if (!stands_on_table(call->game, unit) || unit->told & TOLD_PLACE || has(unit, T_DISABLED))
        return true;
    const struct seeker seeker = seeker_for(call->game, unit);
    return has_room(&call->play, &seeker, "to stand so");
}

bool do_set(struct call *call)
{
    struct description *words = &call->request.party->description;
    const struct rulebook *book = call->play.book;
    const struct unit *named = call->request.party->named;
    struct body body;
    if (named->joined && is_about_place(words))
        return refuse(
            call->error, "joining",
            "[set-the-formation] %s{unit} stands as %s{formation} does: set that instead.",
            NAME(named), NAME(whole_of(call->game, named)));
    if (has(named, T_GROUP) && changes_figures(words))
        return refuse(
            call->error, "joining",
            "[set-the-parts] %s{unit} is a joined formation: set the figures of its parts.",
            NAME(named));
    if (!muster(call->game, named, &body, call->error) ||
        !describe(book, words, false, &body.unit, call->error) ||
        !(call->is_part ||
          settle_side(call->game, &call->play, call->request.whole_side, &body.unit)) ||
        !has_room_for_side(call->game, &body.unit, call->error))
        return false;
    if (!says(words, P_FORMATION))
        thin_out(&body.unit);
    if (!body_possible(book, &body, call->error) || !has_room_as_set(call, &body.unit))
        return false;
    for (int i = 0; i < body.parts; i++) {
        if (!describe(book, words, false, body.part[i], call->error))
            return false;
        body.part[i]->side_name = body.unit.side_name;
        put_unit(call->game, body.part[i]);
    }
    put_whole(call->game, &body.unit);
    put_unit_keys(call->result, call->root, book, &body.unit);
    announce_unit(call, &body.unit);
    note_no_side(call, &body.unit, false);
    return true;
}

/* Once turns have begun, its side keeps its losses. One that the enemy never met, and that has lost
 * nobody, leaves no trace from which he could count it. */
static bool keep_losses(struct call *call, const struct unit *unit)
{
    const struct game *game = call->game;
    struct victory victory = game->victory ? *game->victory : (struct victory){0};
    const int lost = figures_lost(game, unit);
    if (!game->turn.number || !unit->side || (!lost && (has(unit, T_HIDDEN) || unit->away > 0)))
        return true;
    if (!note_removal(game, unit, &victory))
        return over_limit(call->error,
                          "[too-many-removed] The battle can keep no more account of removed "
                          "units: leave %s{unit} in it, and `idle` it.",
                          NAME(unit));
    put_victory(call->battle, &victory);
    if (lost)
        add_notice_of(call, unit, "[losses-kept] Its %d{lost} lost still count against %s{side}.",
                      lost, unit->side_name);
    return true;
}

bool do_remove(struct call *call)
{
    const struct unit *unit = call->request.party->named;
    if (unit->joined || has(unit, T_GROUP))
        return refuse(call->error, "joining", "[split-first] %s{unit} is joined: `split` it first.",
                      NAME(unit));
    if (!keep_losses(call, unit))
        return false;
    add_summary(call, "[unit-removed] %s{unit} leaves the battle.", NAME(unit));
    drop_unit(call->game, unit->id);
    return true;
}

static bool mark_figures(struct call *call, struct unit *unit, int count, enum figure_state state,
                         bool leader)
{
    const int first = leader_of(unit);
    const int available = state == FIT ? unit->count - fit(unit) : fit(unit);
    if (count > available)
        return refuse(call->error, "figures",
                      "[too-few-figures] %s{unit} has only %d{limit} figure%s %s.", NAME(unit),
                      available, plural(available), state == FIT ? "out of action" : "left");
    if (leader && state == FIT)
        add_notice(call, "[leader-ignored] `leader` makes no difference to who comes back: the "
                         "wounded are first.");
    if (leader && state != FIT) {
        set_state(unit, first, state);
        count--;
    }
    /* The wounded come back before the dead do. */
    for (int from = state == FIT ? UNTREATED : FIT; count; from += state == FIT)
        for (int i = unit->count - 1; i >= 0 && count; i--)
            if (state == FIT ? unit->figure[i].state == from : is_fit(unit->figure[i])) {
                set_state(unit, i, state);
                count--;
            }
    if (fit(unit) && first >= 0 && !is_fit(unit->figure[first]))
        replace_leader(&call->play, unit);
    if (fit(unit))
        set_trait(unit, T_SIZED, true);
    thin_out(unit);
    settle_machine(unit);
    return true;
}

/* Men come back from that fate alone, or go to it from among the fit. */
static bool bring_tally_to(struct call *call, struct unit *unit, int count, enum figure_state state)
{
    const int other = state == UNTREATED ? STABILISED : (int)state;
    int more = count;
    if (state == FIT)
        return bad_input(call->error, "[fit-follows] The fit are those who are left: to change the "
                                      "unit's strength, `set` its figures.");
    for (int i = 0; i < unit->count; i++)
        more -= unit->figure[i].state == (int)state || unit->figure[i].state == other;
    for (int i = 0; i < unit->count && more < 0; i++)
        if (unit->figure[i].state == (int)state || unit->figure[i].state == other) {
            set_state(unit, i, FIT);
            more++;
        }
    return mark_figures(call, unit, more, state, false);
}

bool do_casualties(struct call *call)
{
    static const struct {
        const char *key;
        enum figure_state state;
    } fates[] = {{"dead", DEAD}, {"wounded", UNTREATED}, {"captured", CAPTURED}, {"fit", FIT}};
    const struct request *request = &call->request;
    const struct unit *named = request->party->named;
    struct unit_room room;
    if (has(named, T_GROUP))
        return refuse(
            call->error, "joining",
            "[name-the-part] %s{unit} is a joined formation: name the part that lost them.",
            NAME(named));
    struct unit *unit = unit_copy(&room, named);
    /* Each fate has its count before it, and perhaps `leader` after. */
    EACH_VALUE (request, value) {
        const bool leader =
            value + 1 < request->value + request->values && is_keyed(value + 1, "leader");
        for (int i = 0; i < COUNT(fates); i++) {
            if (!is_keyed(value, fates[i].key))
                continue;
            const int count = value[-1].number;
            if (!count && !said(request, "now"))
                return bad_input(call->error, "[nobody-booked] `casualties` takes a number from 1, "
                                              "or 0 after `now`.");
            if (said(request, "now") ? !bring_tally_to(call, unit, count, fates[i].state)
                                     : !mark_figures(call, unit, count, fates[i].state, leader))
                return false;
        }
    }
    put_unit_keys(call->result, call->root, call->play.book, unit);
    const struct phrase change = change_text(named, unit);
    add_summary(call, "[casualties-booked] %s{unit}: %s", NAME(unit),
                *change.text ? change.text : "no change.");
    const struct colours colours = colours_of(call->game, unit->id);
    put_unit(call->game, unit);
    watch_colours(call->game, colours);
    if (colours.bearers)
        tell_of_colours(call);
    return true;
}
