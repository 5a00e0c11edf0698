#include "base/utf8.h"
#include "command/command.h"
#include "game/known.h"
#include "words/side_names.h"
#include <stdlib.h>
#include <string.h>

#define UNIT_MEANING 100000

static inline bool add_name(struct names *names, const char *text, enum bearer bearer)
{
    if (names->count == names->capacity) {
        struct known_name *grown =
            grow_array(names->name, names->count, &names->capacity, sizeof *grown);
        if (!grown)
            return false;
        names->name = grown;
    }
    names->name[names->count++] = (struct known_name){text, bearer};
    names->initials |= initial_of(text);
    return true;
}

static bool list_names(const struct battle *battle, struct names *names)
{
    int side = NO_SIDE;
    EACH_UNIT (&battle->game, unit) {
        if (!add_name(names, unit->name, A_UNIT) ||
            (unit->side && unit->side != side && !add_name(names, unit->side_name, A_SIDE)))
            return false;
        side = unit->side;
    }
    for (int n = last_naming(battle, battle->changes); n; n = last_naming(battle, n - 1))
        for (int i = 0; i < battle->change[n - 1].edits; i++) {
            const char *name = lost_name(&battle->change[n - 1].edit[i], n > battle->cursor);
            if (name && !add_name(names, name, A_FORMER_UNIT))
                return false;
        }
    return true;
}

bool tokenize_in(const struct battle *battle, const char *line, assegai_result *reply,
                 struct tokens *tokens, assegai_error *error)
{
    struct names names = {0};
    *tokens = (struct tokens){0};
    const bool good = (list_names(battle, &names) || no_memory(error)) &&
                      tokenize_among(line, &names, reply, tokens, error);
    free(names.name);
    return good;
}

int spelt(const struct reader *words, enum bearer bearer)
{
    const int tokens = at_end(words) ? 0 : words->next->spells[bearer].tokens;
    return tokens <= words->end - words->next ? tokens : 0;
}

bool is_side_next(const struct reader *words)
{
    return spelt(words, A_SIDE) > spelt(words, A_UNIT);
}

/* A name that is being looked for by its start. */
struct search {
    const struct battle *battle;
    enum bearer bearer;
    struct guess *guess;
    int viewer; /* who must spell a secret unit's name in full */
    struct phrase typed;
    int tokens;
    bool whole_words; /* some name goes on, if at all, with a new word */
};

/* A name's meaning is its unit, or its side's first, above those of all the words. */
static void offer_names(struct search *search, const struct token *first, int tokens)
{
    struct sides offered = {0};
    search->typed = joined_text(first, search->tokens = tokens);
    search->whole_words = false;
    guess_start(search->guess, tokens > 1 ? search->typed.text : first->text, 1);
    EACH_UNIT (&search->battle->game, unit) {
        const char *name = search->bearer == A_UNIT ? unit->name : unit->side_name;
        if (search->bearer == A_SIDE) {
            if (!unit->side || offered.count == MAX_SIDES || side_index(&offered, unit->side) >= 0)
                continue;
            offered.side[offered.count++] = unit->side;
        } else if (is_secret(&search->battle->game, unit, search->viewer)) {
            continue;
        }
        const char *rest = utf8_after_prefix(name, search->typed.text);
        search->whole_words |= rest && (!*rest || *rest == ' ');
        guess_offer(search->guess, name, UNIT_MEANING + unit->id);
    }
}

/* A further word is part of the name if it is whole, or settles a doubt, or means nothing else. */
static void search_names(struct search *search, const struct reader *words)
{
    const struct token *first = words->next;
    struct word word;
    offer_names(search, first, 1);
    for (int tokens = 1; search->guess->prefixes && first + tokens < words->end; tokens++) {
        const char *key = first[tokens].key;
        const bool doubtful = search->guess->prefixes > 1;
        const bool idle =
            strlen(key) > 2 && !looks_numeric(key) && !find_word(&search->battle->book, key, &word);
        offer_names(search, first, tokens + 1);
        if (first->quoted || !search->guess->prefixes ||
            !(search->whole_words || doubtful || idle)) {
            offer_names(search, first, tokens);
            return;
        }
    }
}

/* Impi1 is not short for Impi10, nor is Company 3 for Company 2. */
static bool mistakes_number(const struct search *search, const struct reader *words,
                            const char *name)
{
    const struct token *last = words->next + search->tokens - 1;
    const char *typed = search->typed.text, *rest = utf8_after_prefix(name, typed);
    if (!*rest)
        return false;
    if (is_digit(typed[strlen(typed) - 1]) && is_digit(*rest))
        return true;
    const bool number_follows =
        last->hash_after || (last + 1 < words->end && is_digit(last[1].key[*last[1].key == '#']));
    return number_follows && is_digit(rest[strspn(rest, " #-")]);
}

/* Gives NULL if no name begins so. */
static bool find_by_start(struct call *call, struct search *search, const struct unit **unit)
{
    struct reader *words = &call->words;
    const struct token *token = words->next;
    *unit = NULL;
    search->viewer = call->is_part ? NO_SIDE : viewer_of(call);
    search_names(search, words);
    if (search->bearer == A_UNIT && spelt(words, A_SIDE) > search->tokens)
        return guess_failed(search->guess, words, token, "unit", "`show` lists them");
    if (search->guess->prefixes > 1 && search->guess->exact == NO_GUESS)
        return guess_failed(search->guess, words,
                            &(struct token){.text = search->typed.text, .start = token->start}, "",
                            "");
    if (guess_result(search->guess) == NO_GUESS)
        return true;
    const struct unit *found = unit_by_id(call->game, guess_result(search->guess) - UNIT_MEANING);
    const char *name = search->bearer == A_UNIT ? found->name : found->side_name;
    if (mistakes_number(search, words, name))
        return bad_token(words, token,
                         "[wrong-number] No %s{wanted} has that number: if you mean %s{meant}, "
                         "type its name in full.",
                         search->bearer == A_UNIT ? "unit" : "side", name);
    if (search->guess->exact == NO_GUESS)
        note_completion(token, search->tokens, name);
    words->next += search->tokens;
    *unit = found;
    return true;
}

/* A stored battle may have two names that differ only as Maße and Masse do. */
static bool choose_spelling(struct call *call, const struct token *token, const struct unit **unit)
{
    EACH_UNIT (call->game, other) {
        if (!utf8_same(other->name, token->spells[A_UNIT].name))
            continue;
        if (*unit)
            return bad_token(&call->words, token,
                             "[ambiguous-name] `%s`{word} could be %s or %s: spell it exactly.",
                             shown(token).text, (*unit)->name, other->name);
        *unit = other;
    }
    return true;
}

bool seek_unit(struct call *call, struct guess *guess, const struct unit **unit)
{
    struct reader *words = &call->words;
    const struct token *token = words->next;
    const int tokens = spelt(words, A_UNIT);
    if (spelt(words, A_FORMER_UNIT) > tokens && !is_side_next(words))
        return bad_token(words, token,
                         "[former-name] No unit is called %s{word} any longer: `show` lists them.",
                         token->spells[A_FORMER_UNIT].name);
    *unit = unit_named(call->game, joined_text(token, max_int(1, tokens)).text);
    if (!*unit && tokens && !choose_spelling(call, token, unit))
        return false;
    if (!*unit)
        return find_by_start(call, &(struct search){.battle = call->battle, A_UNIT, guess}, unit);
    words->next += max_int(1, tokens);
    return true;
}

const struct unit *take_unit(struct call *call)
{
    struct reader *words = &call->words;
    const struct unit *unit = NULL;
    struct guess guess;
    if (at_end(words))
        return null_after(
            bad_input(call->error, "[needs-unit] Which unit? Give its name; `show` lists them."));
    if (!seek_unit(call, &guess, &unit))
        return NULL;
    if (!unit)
        guess_failed(&guess, words, words->next, "unit",
                     call->game->last_id ? "`show` lists them" : "`unit` or `roster` adds some");
    return unit;
}

const char *take_side(struct call *call)
{
    struct reader *words = &call->words;
    const struct token *token = words->next;
    const struct unit *unit;
    struct guess guess;
    if (at_end(words))
        return null_after(
            bad_input(call->error, "[needs-side] Which side? Give its name; `show` lists them."));
    if (spelt(words, A_SIDE)) {
        words->next += spelt(words, A_SIDE);
        return token->spells[A_SIDE].name;
    }
    if (!find_by_start(call, &(struct search){.battle = call->battle, A_SIDE, &guess}, &unit))
        return NULL;
    if (unit)
        return unit->side_name;
    const int twin = token->spells[A_UNIT].name ? NO_SIDE : side_meant(call->game, token->text);
    if (!twin)
        return null_after(guess_failed(&guess, words, token, "side", "`show` lists them"));
    note_completion(words->next++, 1, side_name(call->game, twin));
    return side_name(call->game, twin);
}

/* A whole name and a space is finished, even if another name goes on from there. */
static bool is_unfinished(const struct battle *battle, const char *text)
{
    const struct phrase typed = plain_text(text);
    bool begun = false;
    EACH_UNIT (&battle->game, unit) {
        const char *rest = utf8_after_prefix(typed.text, unit->name);
        if (rest && !strcmp(rest, " "))
            return false;
        begun |= utf8_after_prefix(unit->name, typed.text) ||
                 utf8_after_prefix(unit->side_name, typed.text);
    }
    return begun;
}

size_t unfinished_name(const struct battle *battle, const char *line, size_t last)
{
    const size_t longest = 3 * (size_t)NAME_SIZE; /* as pasted */
    for (size_t at = last > longest ? last - longest : 1; at < last; at++)
        if ((line[at - 1] == ' ' || line[at - 1] == '\t') && is_unfinished(battle, line + at))
            return at;
    return last;
}

void show_completions(struct call *call)
{
    const json_t *list = json_object_get(call->root, "completed");
    struct buffer text = {0};
    for (size_t i = 0; i < json_array_size(list); i++)
        buffer_printf(&text, "%s`%s` as %s", i ? ", " : "",
                      text_of(json_array_get(list, i), "typed"),
                      text_of(json_array_get(list, i), "word"));
    if (text.length)
        add_notice(call, "[completed] Read %s.", text.data);
    call->result->failed |= text.failed;
    buffer_free(&text);
}
