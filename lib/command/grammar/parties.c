/* Reads the units of a command, by name or in words, and the action's own words among them. */
#include "command/grammar/slots.h"
#include "command/phantoms.h"
#include "game/places.h"
#include <string.h>

static struct sentence sentence_for(struct call *call)
{
    struct request *request = &call->request;
    return (struct sentence){call->play.book, request->uses, request->parties > request->actors,
                             &request->describing->description, &request->options};
}

/* Whether the party in hand lacks a name, or another may join it in a charge. */
static bool wants_name(const struct request *request)
{
    return !request->describing->named ||
           (request->uses & U_CHARGE && request->parties == request->actors);
}

static bool add_party(struct call *call, bool second)
{
    struct request *request = &call->request;
    if (!second && request->parties == MAX_PARTS)
        return over_limit(call->error, "[too-many-units] At most %d{limit} units may %s together.",
                          MAX_PARTS, request->command->name);
    request->describing = &request->party[request->parties++];
    request->actors += !second;
    return true;
}

static bool take_name(struct call *call, const struct unit *unit)
{
    if (!unit || (call->request.describing->named && !add_party(call, false)))
        return false;
    name_party(call->request.describing, unit);
    return true;
}

/* `react NAME [range] 9`: the name comes between the word and its value. */
static bool read_reactor(struct call *call)
{
    struct request *request = &call->request;
    struct reader *words = &call->words;
    if (request->reactor)
        return bad_input(call->error, "[second-reactor] Only one unit may react to a charge.");
    const struct unit *unit = take_unit(call);
    if (!unit)
        return false;
    request->reactor = unit->id;
    request->options.value[O_REACT] = NO_DISTANCE;
    const bool has_range =
        take_word(words, "range") || (!at_end(words) && looks_numeric(words->next->key));
    return (is_placed(call->game, unit) && !has_range) ||
           read_distance(words, "react", &request->options.value[O_REACT]);
}

/* `range 7 9`: one distance for each of the units that charge. */
static void read_more_ranges(struct call *call)
{
    struct options *options = &call->request.options;
    while (options->ranges < MAX_PARTS &&
           take_distance(&call->words, &options->range[options->ranges]))
        options->ranges++;
}

/* What is no whole word may be the start of a name, or else of a word. */
static bool read_unknown(struct call *call, const struct sentence *sentence)
{
    const struct token *token = call->words.next;
    const struct unit *unit = NULL;
    struct guess guess;
    if (token->spells[A_UNIT].name && !wants_name(&call->request))
        return bad_token(&call->words, token,
                         "[extra-unit] %s{unit} is one unit too many here: see `help %s`{cure}.",
                         titled(token->spells[A_UNIT].name).text, call->command->name);
    guess_start(&guess, token->text, 1);
    if (wants_name(&call->request) && !seek_unit(call, &guess, &unit))
        return false;
    return unit ? take_name(call, unit) : read_short_word(&call->words, sentence, &guess);
}

/* A unit's name wins over a word, unless that word says how a unit stands, is armed or acts: `join`
 * often makes a unit called Square, and `form guards square` is no order to it. */
static bool yields_to_name(const struct call *call, const char *key)
{
    struct word word;
    return !find_word(call->play.book, key, &word) || !(word.uses & call->request.uses) ||
           !((word.kind == W_CHOICE && word.index == P_FORMATION) || word.kind == W_PROPERTY ||
             word.kind == W_WEAPON || word.kind == W_OPTION || word.kind == W_SITUATION);
}

/* Where a unit begins, any name is a name. */
static bool is_name_here(const struct call *call)
{
    const struct token *token = call->words.next;
    const struct party *party = call->request.describing;
    int count;
    if (!token->spells[A_UNIT].name || !wants_name(&call->request))
        return false;
    if (party->named ? !looks_numeric(token->key) : !party->spoken)
        return true;
    if (looks_numeric(token->key))
        return !parse_distance(token->key, &count);
    return !changes_figures(&party->description) && yields_to_name(call, token->key);
}

static bool is_choice_of(const struct call *call, enum property property)
{
    struct word word;
    return !at_end(&call->words) && find_word(call->play.book, call->words.next->key, &word) &&
           word.kind == W_CHOICE && word.index == (int)property;
}

enum fit fits_word(const struct call *call, const struct slot *slot)
{
    if (slot->property)
        return is_choice_of(call, slot->property) ? CLOSE_FIT : NO_FIT;
    return spelt(&call->words, A_UNIT) > 1 ? NAME_FITS : MIGHT_FIT;
}

bool read_party_word(struct call *call, struct value *value)
{
    struct request *request = &call->request;
    struct reader *words = &call->words;
    struct party *party = request->describing;
    struct sentence sentence = sentence_for(call);
    const struct token *token = words->next;
    struct word word;
    if (at_end(words))
        return bad_input(call->error, "[needs-words] `%s` needs words for the unit, as in `%s`.",
                         call->command->name, example_of(request->command).text);
    sentence.uses |= value->slot->property ? U_DESCRIBE : 0;
    if (request->is_new || value->slot->property)
        return read_any_word(words, &sentence);
    if (is_name_here(call))
        return take_name(call, take_unit(call));
    if (sentence.uses & U_CHARGE && take_word(words, "react"))
        return read_reactor(call);
    /* `fire guards at ansar at 14"` */
    struct reader after = *words;
    if (sentence.second && take_word(&after, "at") &&
        (has_inches(&after) || take_word(&after, "range")))
        token = ++words->next;
    else if (sentence.second && !strcmp(token->key, "at"))
        return bad_token(words, token,
                         "[said-twice] `at`{word} comes once, between the two units.");

    const bool had_range = request->options.given[O_RANGE], is_range = has_inches(words);
    const enum reading reading = read_word(words, &sentence);
    if (reading == READ_UNKNOWN)
        return read_unknown(call, &sentence);
    if (!had_range && request->options.given[O_RANGE] && request->actors > 1)
        read_more_ranges(call);
    if (is_range || (find_word(sentence.book, token->key, &word) && is_action_word(&word)))
        return reading;
    note_likeness(call, token, party);
    party->spoken = true;
    return reading;
}

static bool is_and_next(const struct call *call)
{
    struct word word;
    return !at_end(&call->words) && !strcmp(call->words.next->key, "and") &&
           !spelt(&call->words, A_UNIT) && !find_word(call->play.book, "and", &word);
}

/* After the first unit, a keyword is not the name of another, and nor is a word that the pattern
 * cannot do without. */
static bool is_further_unit(const struct call *call)
{
    const struct reader *words = &call->words;
    const struct request *request = &call->request;
    struct word word;
    if (!spelt(words, A_UNIT))
        return false;
    if (words->next->quoted || past_name(words->next, words->end) > words->next + 1)
        return true;
    const char *key = words->next->key;
    const bool lacks_word = words->next + 1 == words->end &&
                            !terms_after(request->command->pattern, request->at).may_end;
    return !has_keyword(request->command->pattern, key) && !is_listed(key, "to toward away") &&
           !looks_numeric(key) && yields_to_name(call, key) &&
           !(lacks_word && find_word(call->play.book, key, &word));
}

/* Those after the first, with or without `and`. */
static bool read_further_units(struct call *call, const struct value *first)
{
    const struct value model = *first;
    for (bool joined; (joined = is_and_next(call)) || is_further_unit(call);) {
        call->words.next += joined;
        const struct unit *unit = take_unit(call);
        struct value *value = unit ? add_value(&call->request, &model, call->error) : NULL;
        if (!value)
            return false;
        value->unit = unit->id;
        call->request.for_each = true;
    }
    return true;
}

/* Any order's unit may be one in words in a "what if". */
static bool may_be_described(const struct call *call, const struct slot *slot)
{
    const struct token *first = call->words.next;
    struct word word;
    return slot->flags & MAY_DESCRIBE ||
           (is_what_if(call) && !first->spells[A_UNIT].name &&
            (looks_numeric(first->key) || find_word(call->play.book, first->key, &word)));
}

static bool takes_side(const struct call *call, const struct slot *slot)
{
    return (slot->flags & (MAY_LIST | MAY_DESCRIBE)) == MAY_LIST && !is_what_if(call);
}

enum fit fits_party(const struct call *call, const struct slot *slot)
{
    const int tokens = max_int(spelt(&call->words, A_UNIT),
                               takes_side(call, slot) ? spelt(&call->words, A_SIDE) : 0);
    return name_fit(tokens);
}

bool read_party(struct call *call, struct value *value)
{
    struct request *request = &call->request;
    const struct slot *slot = value->slot;
    const bool lists = slot->flags & MAY_LIST && !is_what_if(call);
    if (!add_party(call, slot->flags & IS_SECOND))
        return false;
    if (takes_side(call, slot) && is_side_next(&call->words)) {
        request->whole_side = side_named(call->game, take_side(call));
        return request->for_each = true;
    }
    /* `balance melee at 6 spear` leaves the first unit as plain as a unit can be. */
    if (slot->flags & MAY_DESCRIBE && !at_end(&call->words) && !spelt(&call->words, A_UNIT) &&
        !strcmp(call->words.next->key, "at"))
        return true;
    if (at_end(&call->words) && slot->flags & MAY_DESCRIBE)
        return bad_input(call->error,
                         "[needs-unit] Which unit? Name it or describe it, as in `%s`.",
                         example_of(request->command).text);
    if (!at_end(&call->words) && may_be_described(call, slot) ? !read_party_word(call, value)
                                                              : !take_name(call, take_unit(call)))
        return false;
    value->unit = request->describing->id;
    return !lists || !value->unit || read_further_units(call, value);
}

bool check_parties(struct call *call)
{
    struct request *request = &call->request;
    const struct options *options = &request->options;
    const struct party *second = &request->party[request->actors];
    if (request->parties > request->actors && !second->named && !second->spoken)
        return bad_input(call->error, "[needs-unit] Nothing describes the second unit: name it, or "
                                      "give a word such as `regular`.");
    if (options->given[O_RANGE] && options->given[O_BAND])
        return bad_input(call->error, "[range-and-band] Give a range or a band, not both.");
    if (options->ranges && options->ranges + 1 != request->actors)
        return bad_input(call->error,
                         "[wrong-ranges] %d{units} units charge, so give one range or %d, not %d.",
                         request->actors, request->actors, options->ranges + 1);
    if (request->reactor)
        name_party(&request->party[request->parties++], unit_by_id(call->game, request->reactor));
    return request->whole_side || check_phantoms(call);
}
