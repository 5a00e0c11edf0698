/* The words and the replies of orders that join and divide units. */
#include "command/idle_words.h"
#include "command/play/play.h"
#include "history/secrets.h"
#include "store/recruit.h"

static bool describe_whole(struct call *call, const struct unit *const *part, int parts)
{
    struct description *words = &call->request.party[MAX_PARTIES - 1].description;
    struct word word;
    char *name = call->request.name;
    if (!read_name(&call->words, "as", name))
        return false;
    const bool is_formation = find_word(call->play.book, call->words.next[-1].key, &word) &&
                              word.kind == W_CHOICE && word.index == P_FORMATION;
    struct unit *whole = whole_for(&call->request.whole, name, part, parts);
    call->request.order.whole = whole;
    whole->formation = is_formation ? word.value : whole->formation;
    for (int i = 0; i < parts; i++)
        if (part[i]->cover != whole->cover || part[i]->ground != whole->ground ||
            (part[i]->traits ^ whole->traits) & PLACE_TRAITS)
            add_notice(call, "%s gives up its cover, position or hiding place to join.",
                       NAME(part[i]));
    if (!read_words(&call->words, &(struct sentence){call->play.book, U_DESCRIBE, 0, words,
                                                     &call->request.options}))
        return false;
    if (changes_figures(words) || unit_name_fault(name))
        return bad_input(call->error,
                         "After `as` come a name, and words for how the formation stands.");
    note_joined_words(call, words);
    return describe(call->play.book, words, false, whole, call->error);
}

bool read_join(struct call *call)
{
    struct request *request = &call->request;
    const struct unit *part[MAX_PARTS];
    struct reader after;
    const bool is_named = split_after_unit(&call->words, "as", &after);
    int parts = 0;
    for (request->actors = 1; parts < 2 || !at_end(&call->words); request->parties = ++parts) {
        if (parts == MAX_PARTS)
            return over_limit(call->error, "A formation may have at most %d parts.", MAX_PARTS);
        if (!(request->party[parts].named = part[parts] = take_unit(call)))
            return false;
    }
    call->words = after;
    if (is_named)
        return describe_whole(call, part, parts);
    request->order.kind = ORDER_REJOIN;
    return true;
}

/* A summary of a formation and all of its parts, which the request does not name. */
static struct event_heading about_touched(const struct call *call, struct subjects *touched)
{
    touched->count = 0;
    add_touched(touched, call->battle, true);
    return (struct event_heading){EVENT_SUMMARY, EVERYONE, touched->count, touched->id};
}

void tell_join(struct call *call, const struct attempt *attempt)
{
    struct subjects touched;
    const int parts = attempt->order->units;
    struct phrase names = {""};
    if (attempt->order->kind == ORDER_REJOIN) {
        add_summary(call, "[rejoined] %s{unit} rejoins %s{target}.", NAME(unit_of(attempt, 1)),
                    NAME(unit_of(attempt, 0)));
        return;
    }
    for (int i = 0; i < parts; i++)
        phrase_add(&names, i + 1 == parts ? " and " : ", ", "%s", NAME(unit_of(attempt, i)));
    put_text(call->result, call->root, "name", attempt->whole.name);
    add_event(call, about_touched(call, &touched),
              "[joined] %s stand as %s{unit}, in %s{formation}.", names.text, NAME(&attempt->whole),
              formation_names[attempt->whole.formation]);
}

void tell_split(struct call *call, const struct attempt *attempt)
{
    struct subjects touched;
    struct phrase names = {""};
    (void)attempt;
    EACH_UNIT (call->game, unit)
        if (unit_touched(&call->battle->draft, unit->id))
            phrase_add(&names, ", ", "%s", NAME(unit));
    add_event(call, about_touched(call, &touched), "[split] Now apart: %s.", names.text);
}

bool read_detach(struct call *call)
{
    static const struct value_spec number = {V_NUMBER, 1, MAX_FIGURES, NULL};
    struct request *request = &call->request;
    struct reader *words = &call->words;
    const char *name = request->order.detach.name = request->name;
    request->actors = request->parties = 1;
    if (!read_value(words, "detach", &number, &request->order.detach.figures) ||
        (take_word(words, "from") && !(request->party->named = take_unit(call))))
        return false;
    if (!request->party->named || !take_word(words, "as"))
        return bad_input(call->error, "Say it as in `detach 4 from guards as picket`.");
    return read_name(words, "as", request->name) && expect_end(words) &&
           (!unit_name_fault(name) || bad_input(call->error, "The name `%s` %s: choose another.",
                                                name, unit_name_fault(name)));
}

void tell_detach(struct call *call, const struct attempt *attempt)
{
    announce_unit(call, unit_named(call->game, attempt->order->detach.name));
    announce_unit(call, unit_by_id(call->game, attempt->order->unit[0]));
}
