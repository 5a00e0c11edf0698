/* What a row's fields cannot put in its order: the parts that depend on how the battle stands. */
#include "base/utf8.h"
#include "command/grammar/slots.h"
#include "command/idle_words.h"
#include "command/play/play.h"
#include "command/seat.h"
#include "game/turn.h"
#include "store/recruit.h"

#define MOST_NAMED 6

static bool settle_goal(struct call *call, const struct value *place)
{
    const bool away = number_said(&call->request, "way", WAY_TO) == WAY_AWAY;
    struct goal *goal = &call->request.order.goal;
    *goal = (struct goal){TO_POINT, place->point};
    if (place->unit)
        *goal = (struct goal){away ? FROM_UNIT : TOWARD_UNIT, .unit = place->unit};
    return place->unit || !away ||
           bad_input(call->error, "[needs-unit] `away from` takes a unit: for a point, say `to`.");
}

/* With no place or no table, the way says only whether the move is an advance. */
bool prepare_move(struct call *call)
{
    struct request *request = &call->request;
    struct order *order = &request->order;
    const struct value *way = said(request, "way"), *place = said(request, "place");
    if (!way)
        return true;
    if (!place && way->number == WAY_TO)
        return bad_input(call->error, "[needs-place] To where? Give a point such as `36,10`, a "
                                      "unit or an objective.");
    if (place && (call->game->table || !place->unit))
        return settle_goal(call, place);
    const enum heading heading = way->number == WAY_AWAY ? AWAY : ADVANCE;
    if (order->move.heading && order->move.heading != heading)
        return bad_input(call->error, "[contradiction] `away` contradicts `advance`: keep one.");
    if (!place || !request->party->named ||
        !same_side(unit_by_id(call->game, place->unit), request->party->named))
        order->move.heading = heading;
    return true;
}

/* `left` or `right` is a quarter turn, or so many degrees; and `about` is a half. */
bool prepare_wheel(struct call *call)
{
    struct request *request = &call->request;
    const int by = number_said(request, "degrees", said(request, "about") ? 180 : 90);
    const int facing =
        turned(request->party->named->place.facing, said(request, "left") ? -by : by);
    if (said(request, "place"))
        return settle_goal(call, said(request, "place"));
    request->order.goal =
        (struct goal){TO_FACING, .facing = number_said(request, "facing", facing)};
    return number_said(request, "way", WAY_TO) != WAY_AWAY ||
           bad_input(call->error, "[needs-unit] `away from` takes a unit: for a facing, say `to`.");
}

bool prepare_form(struct call *call)
{
    const struct order *order = &call->request.order;
    return order->form.formation >= 0 || order->form.ranks || order->form.width ||
           bad_input(call->error,
                     "[needs-formation] Form what? Say line, column, square, mass or open.");
}

bool prepare_hide(struct call *call)
{
    call->request.order.hide.area = call->request.name;
    return true;
}

bool prepare_rally(struct call *call)
{
    struct request *request = &call->request;
    if (!said(request, "self"))
        return true;
    request->order.kind = ORDER_SELF_RALLY;
    return !(request->options.given[O_RANGE] || request->options.given[O_SKIP]) ||
           bad_input(call->error, "[out-of-place] `range` and `skip` go with a commander, and not "
                                  "with `self`: drop them.");
}

/* A leader may grant to his own unit. */
bool prepare_grant(struct call *call)
{
    const struct party *party = call->request.party;
    if (call->request.parties > 1 &&
        whole_of(call->game, party[0].named) == whole_of(call->game, party[1].named))
        call->request.parties = 1;
    return true;
}

bool prepare_done(struct call *call)
{
    struct request *request = &call->request;
    if (said(request, "unit"))
        return true;
    if (call->game->turn.phase) {
        request->order.kind = ORDER_PHASE;
        return true;
    }
    name_party(request->party, acting_unit(call->game));
    request->actors = request->parties = request->party->named != NULL;
    return true;
}

static bool confirm_turn(struct call *call)
{
    const struct turn *turn = &call->game->turn;
    struct phrase names = {""};
    int left = 0;
    if (turn_is_over(call->game))
        return true;
    EACH_UNIT (call->game, unit)
        if (!turn->phase && is_waiting(call->game, unit) && left++ < MOST_NAMED)
            phrase_add(&names, ", ", "%s", NAME(unit));
    if (!left)
        return turn->phase == PHASE_RALLY ||
               confirm(call, "This is only phase %d. Begin the next turn?", turn->phase);
    add_notice(call, "[did-not-go] Turn %d{turn} ends with %d{units} unit%s still to go.",
               turn->number, left, plural(left));
    return confirm(call, "Still to go: %s%s. Begin the next turn?", names.text,
                   left > MOST_NAMED ? " and others" : "");
}

bool prepare_turn(struct call *call)
{
    return run_as_known(call, confirm_turn);
}

static bool is_good_name(struct call *call)
{
    const char *name = call->request.name, *fault = unit_name_fault(name);
    return !fault || bad_input(call->error, "[bad-name] The name `%s`{word} %s: choose another.",
                               name, fault);
}

/* The words after the new name describe the formation, and its name may be a formation's too. */
static bool describe_whole(struct call *call, const struct value *name)
{
    struct request *request = &call->request;
    struct description *words = &request->party[request->parties].description;
    const struct unit *part[MAX_PARTS];
    struct word word;
    for (int i = 0; i < request->parties; i++)
        part[i] = request->party[i].named;
    struct unit *whole = whole_for(&request->whole, request->name, part, request->parties);
    request->order.whole = whole;
    if (find_word(call->play.book, name->words.next->key, &word) && word.kind == W_CHOICE &&
        word.index == P_FORMATION)
        whole->formation = word.value;
    for (int i = 0; i < request->parties; i++)
        if (part[i]->cover != whole->cover || part[i]->ground != whole->ground ||
            (part[i]->traits ^ whole->traits) & PLACE_TRAITS)
            add_notice(
                call,
                "[gives-up-place] %s{unit} gives up its cover, position or hiding place to join.",
                NAME(part[i]));
    if (changes_figures(words))
        return bad_input(call->error,
                         "[figures-of-whole] After `as` come a name, and words for how "
                         "the formation stands.");
    note_joined_words(call, words);
    return describe(call->play.book, words, false, whole, call->error);
}

/* One unit and a formation, in either order; an `as` may only repeat the formation's name. */
static bool is_entry(struct request *request)
{
    struct party *party = request->party;
    if (request->parties != 2)
        return false;
    const struct unit *first = party[0].named, *second = party[1].named;
    const struct unit *whole = has(first, T_GROUP) ? first : second;
    if (!has(whole, T_GROUP) ||
        (said(request, "name") && (party[2].spoken || !utf8_same(request->name, whole->name))))
        return false;
    name_party(&party[0], whole == first ? second : first);
    name_party(&party[1], whole);
    return true;
}

bool prepare_join(struct call *call)
{
    struct request *request = &call->request;
    const struct value *name = said(request, "name");
    request->actors = 1;
    if (is_entry(request)) {
        request->order.kind = ORDER_ENTER;
        return true;
    }
    request->order.kind = name ? ORDER_JOIN : ORDER_REJOIN;
    return !name || (is_good_name(call) && describe_whole(call, name));
}

bool prepare_detach(struct call *call)
{
    call->request.order.detach.name = call->request.name;
    return is_good_name(call);
}
