/* Reads the units of a command, by name or in words, and the action's own words among them. */
#include "command/command.h"
#include "command/phantoms.h"
#include "game/sighting.h"
#include <string.h>

struct reading_state {
    struct call *call;
    struct sentence sentence;
    struct party *party;
    const struct unit *reacting;
};

static bool wants_name(const struct reading_state *state)
{
    return !state->party->named || (state->sentence.uses & U_CHARGE && !state->sentence.second);
}

static bool take_name(struct reading_state *state, const struct unit *unit)
{
    struct request *request = &state->call->request;
    if (state->party->named) {
        if (request->actors == MAX_PARTS)
            return over_limit(state->call->error, "At most %d units may charge together.",
                              MAX_PARTS);
        state->party = &request->party[request->actors++];
        state->sentence.description = &state->party->description;
    }
    state->party->named = unit;
    return true;
}

/* `react NAME [range] 9`: the name comes between the word and its value. */
static bool read_reactor(struct reading_state *state)
{
    struct call *call = state->call;
    if (state->reacting)
        return bad_input(call->error, "Only one unit may react to a charge.");
    state->reacting = take_unit(call);
    if (state->reacting && is_placed(call->game, state->reacting) &&
        (at_end(&call->words) ||
         !(looks_numeric(call->words.next->key) || !strcmp(call->words.next->key, "range")))) {
        call->request.options.value[O_REACT] = NO_DISTANCE;
        return true;
    }
    take_word(&call->words, "range");
    return state->reacting &&
           read_distance(&call->words, "react", &call->request.options.value[O_REACT]);
}

/* `range 7 9`: one distance for each of the units that charge. */
static void read_more_ranges(struct call *call)
{
    struct options *options = &call->request.options;
    struct reader *words = &call->words;
    while (options->ranges < MAX_PARTS && take_distance(words, &options->range[options->ranges]))
        options->ranges++;
}

static bool read_unknown(struct reading_state *state)
{
    struct call *call = state->call;
    const struct token *token = call->words.next;
    const struct unit *unit;
    struct guess guess;
    if (token->spells[A_UNIT].name && !wants_name(state))
        return bad_token(&call->words, token, "%s is one unit too many here: see `help %s`.",
                         titled(token->spells[A_UNIT].name).text, call->command->name);
    guess_start(&guess, token->text, 1);
    if (!wants_name(state))
        return read_short_word(&call->words, &state->sentence, &guess);
    if (!seek_unit(call, &guess, &unit))
        return false;
    return unit ? take_name(state, unit) : read_short_word(&call->words, &state->sentence, &guess);
}

/* A name that could be read as words is a name only where a unit begins. */
static bool is_name_here(const struct reading_state *state)
{
    const struct token *token = state->call->words.next;
    if (!token->spells[A_UNIT].name || !wants_name(state))
        return false;
    if (state->party->named ? !looks_numeric(token->key) : !state->party->spoken)
        return true;
    /* Any other that is no word is found when it has failed to be one. */
    int count;
    return yields_to_house(state->sentence.book, token->key) ||
           (looks_numeric(token->key) && !parse_distance(token->key, &count));
}

static bool read_next(struct reading_state *state)
{
    struct call *call = state->call;
    struct options *options = &call->request.options;
    struct party *party = state->party;
    const struct token *token = call->words.next;
    if (is_name_here(state)) {
        const struct unit *unit = take_unit(call);
        return unit && take_name(state, unit);
    }
    if (state->sentence.uses & U_CHARGE && take_word(&call->words, "react"))
        return read_reactor(state);

    const bool had_range = options->given[O_RANGE], is_range = has_inches(&call->words);
    const enum reading reading = read_word(&call->words, &state->sentence);
    if (reading == READ_UNKNOWN)
        return read_unknown(state);
    if (!had_range && options->given[O_RANGE] && call->request.actors > 1)
        read_more_ranges(call);
    struct word word;
    if (is_range || (find_word(state->sentence.book, token->key, &word) && word.kind >= W_OPTION))
        return reading;
    note_likeness(call, token, party);
    party->spoken = true;
    return reading;
}

/* `fire guards at ansar at 14"` */
static void pass_at(struct reader *words)
{
    struct reader after = *words;
    if (take_word(&after, "at") && (has_inches(&after) || take_word(&after, "range")))
        words->next++;
}

static bool at_joint(const struct reading_state *state, const char *joint)
{
    const struct token *token = state->call->words.next;
    return joint && strcmp(token->key, joint) == 0 && token->spells[A_UNIT].tokens < 2;
}

static bool read_side(struct reading_state *state, const char *joint, bool named)
{
    struct call *call = state->call;
    struct reader *words = &call->words;
    if (named && !(state->party->named = take_unit(call)))
        return false;
    while (!at_end(words) && !at_joint(state, joint)) {
        if (!read_next(state))
            return false;
        if (state->sentence.second)
            pass_at(words);
    }
    return true;
}

bool read_request(struct call *call, unsigned uses, const char *joint, bool named)
{
    struct request *request = &call->request;
    struct reader *words = &call->words;
    struct reading_state state = {
        call,
        {&call->battle->book, uses, 0, &request->party->description, &request->options},
        request->party,
        NULL};
    request->actors = 1;
    if (!read_side(&state, joint, named))
        return false;
    request->parties = request->actors;
    if (!joint)
        return check_phantoms(call);
    if (!take_word(words, joint))
        return bad_input(call->error, "A second unit is needed, after `%s`: see `help %s`.", joint,
                         call->command->name);
    state.party = &request->party[request->parties++];
    state.sentence.description = &state.party->description;
    state.sentence.second = 1;
    if (!read_side(&state, joint, named))
        return false;
    if (!at_end(words))
        return bad_token(words, words->next, "`%s` comes once, between the two units.", joint);
    if (!state.party->named && !state.party->spoken)
        return bad_input(call->error,
                         "Nothing describes the unit after `%s`: name it, or give a word "
                         "such as `regular`.",
                         joint);
    if (state.reacting)
        request->party[request->parties++].named = state.reacting;
    return check_phantoms(call);
}

bool may_be_described(const struct call *call)
{
    const struct command *command = call->request.command;
    const struct token *first = at_end(&call->words) ? NULL : call->words.next;
    struct word word;
    return command->flags & DESCRIBED ||
           (command != call->command && first && !first->spells[A_UNIT].name &&
            (looks_numeric(first->key) || find_word(call->play.book, first->key, &word)));
}

bool read_parties(struct call *call)
{
    struct request *request = &call->request;
    if (request->kind == A_ROLL)
        return read_roll(&call->words, &request->roll);
    if (!read_request(call, request->uses, request->command->joint, !may_be_described(call)))
        return false;
    const struct options *options = &request->options;
    if (options->given[O_RANGE] && options->given[O_BAND])
        return bad_input(call->error, "Give a range or a band, not both.");
    if (options->ranges && options->ranges + 1 != request->actors)
        return bad_input(call->error, "%d units charge, so give one range or %d, not %d.",
                         request->actors, request->actors, options->ranges + 1);
    return true;
}
