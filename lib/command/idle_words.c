#include "command/idle_words.h"
#include "command/command.h"
#include "rules/abilities.h"

void note_no_side(struct call *call, const struct unit *unit, bool is_new)
{
    const struct rulebook *book = call->play.book;
    const uint64_t said = is_new ? unit->abilities : call->request.party->description.gains;
    const char *nation = NULL;
    for (int i = 0; !nation && ability_at(book, i); i++)
        if (effect_of(book, &(struct unit){.abilities = said & ABILITY(i)}, NATION))
            nation = ability_at(book, i)->entry.name;
    if (*unit->side_name || !(nation || (is_new && sides_of(call->game).count)))
        return;
    add_notice_of(call, unit, "[no-side] %s{unit} has no side%s: `set %s side %s` gives it one.",
                  NAME(unit), nation ? phrase(", since `%s` is only a trait", nation).text : "",
                  unit->name, nation ? nation : "NAME");
}

/* In `unit Company 2 12 spear` and `10 spear 5 shields`, the bare number is more figures. */
static void note_bare_count(struct call *call, const struct description *words)
{
    if (words->bare && words->figures > words->bare)
        add_notice(call,
                   "[bare-count] `%d{figures}` was taken as %d more figure%s, with no weapon.%s",
                   words->bare, words->bare, plural(words->bare),
                   call->request.is_new && words->weapon[0] == UNARMED
                       ? " A new name with a space in it goes in double quotes."
                       : "");
}

void note_cut_name(struct call *call, const struct unit *unit)
{
    if (call->request.typed.next && call->request.typed.end[-1].hash_after && !fit(unit))
        add_notice(call, "[name-cut-by-comment] What follows # is a comment: a new name with a "
                         "space in it goes in double quotes.");
}

void note_joined_words(struct call *call, const struct description *words)
{
    const char *name[MOST_TRAIT_NAMES];
    const int names = trait_names(call->play.book, (words->on | words->off) & ~SHARED_TRAITS,
                                  words->gains | words->loses, name);
    struct phrase idle = {""};
    for (enum property i = 0; i < PROPERTY_COUNT; i++)
        if (says(words, i) && is_from_parts(&properties[i]))
            phrase_add(&idle, ", ", "%s", properties[i].field.name);
    for (int i = 0; i < names; i++)
        phrase_add(&idle, ", ", "%s", name[i]);
    if (*idle.text)
        add_notice(call,
                   "[taken-from-parts] A formation takes these from its parts, so `set` them "
                   "there: %s{words}.",
                   idle.text);
}

bool party_shoots(const struct call *call, int party)
{
    const struct unit *unit = unit_in(&call->request, party);
    for (int i = 0; i < unit->count; i++)
        if (is_fit(unit->figure[i]) && call->play.book->weapon[unit->figure[i].weapon].firepower)
            return true;
    return unit->gun_count;
}

static void note_options(struct call *call)
{
    const struct request *request = &call->request;
    const struct options *options = &request->options;
    if (options->given[O_THREAT] && options->situations)
        add_notice(call, "[situations-unused] `threat` is the whole threat, so the situations add "
                         "nothing to it.");
    if (options->given[O_FACE] && unit_in(request, 0)->formation != SQUARE)
        add_notice(call, "[face-unused] `face` makes no difference except to a square.");
    for (int who = ATTACKER; who <= DEFENDER; who++)
        if (options->given[O_CHARGE_AT + who] &&
            option_or(options, O_STANCE + who, 0) == STANCE_STAND)
            add_notice(
                call,
                "[charge-at-unused] A unit that is told to `stand` makes no use of `charge-at`.");
    for (int who = ATTACKER; who <= DEFENDER; who++)
        if (options->given[O_HOLD_FIRE + who] && !request->counts_to_come &&
            !party_shoots(call, who))
            add_notice(call,
                       "[no-fire-to-hold] %s{unit} has no fire to hold, and only stands: "
                       "`hold-fire` goes with the unit on its own side of `at`.",
                       NAME(unit_in(request, who)));
}

void note_idle_words(struct call *call)
{
    if (call->request.body)
        note_options(call);
    for (int i = 0; call->command && i < max_int(1, call->request.parties); i++) {
        const struct description *words = &call->request.party[i].description;
        note_bare_count(call, words);
        if (words->copies > 1 && !(call->command->uses & U_NEW_UNIT))
            add_notice(
                call,
                "[one-of-several] That template is %d{copies} units, and this is only one of them.",
                words->copies);
    }
}
