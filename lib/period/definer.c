/* What every definition shares: its name, its place and its description. */
#include "period/definer.h"
#include "words/shadows.h"
#include <string.h>

const struct definable definables[W_TERRAIN + 1] = {
    [W_ABILITY] = {"ability", "abilities", ABILITIES},
    [W_WEAPON] = {"weapon", "weapons", LIST_COUNT},
    [W_TEMPLATE] = {"template", "templates", TEMPLATES},
    [W_TERRAIN] = {"terrain", "kinds of terrain", TERRAINS}};

const char *words_of_entry(enum list list, const struct entry *entry)
{
    if (list == ABILITIES)
        return ((const struct ability *)entry)->words;
    return list == TEMPLATES || list == PHRASES ? ((const struct template *)entry)->words : NULL;
}

struct guess guess_defined(const struct rulebook *book, enum word_kind kind,
                           const struct token *token)
{
    struct guess guess;
    guess_start(&guess, token->text, WORD_SIZE);
    for (int i = 0; kind == W_WEAPON && i < book->weapon_count; i++)
        guess_offer(&guess, book->weapon[i].name, i);
    for (int i = 0; kind != W_WEAPON && book->entry[definables[kind].list][i]; i++)
        guess_offer(&guess, book->entry[definables[kind].list][i]->name, i);
    return guess;
}

int find_defined(const struct rulebook *book, enum word_kind kind, const struct token *token,
                 assegai_error *error)
{
    const char *command = definables[kind].command;
    struct word word;
    if (find_word_of(book, token->key, BIT(kind), &word))
        return word.index;
    const struct guess guess = guess_defined(book, kind, token);
    guess_failed(&guess, &(struct reader){.error = error}, token, command,
                 phrase("`%s` lists them", command).text);
    return -1;
}

/* The words that hold a command or a clause together cannot be shadowed. Nor can a trait by an
 * ability, since conditions and battle files name the two alike. */
static bool is_reserved(const struct rulebook *book, const char *key, enum word_kind kind)
{
    static const char *const taken[] = {"at",   "by",   "show",    "dice", "as",     "to",
                                        "with", "self", "against", "like", "unarmed"};
    static const char *const in_clauses[] = {"and", "or", "when", "unless", "under", "about"};
    struct word word;
    bool reserved = kind == W_ABILITY && find_word_of(book, key, BIT(W_TRAIT), &word);
    for (int i = 0; i < COUNT(taken); i++)
        reserved |= strcmp(key, taken[i]) == 0;
    for (int i = 0; kind == W_ABILITY && i < COUNT(in_clauses); i++)
        reserved |= strcmp(key, in_clauses[i]) == 0;
    for (int i = 0; kind == W_ABILITY && i < TRAIT_COUNT; i++)
        reserved |= strcmp(key, traits[i].name) == 0;
    return reserved;
}

/* A player's new word may shadow a built-in one, but not another of his own, or a pattern such as
 * `d6`. A period's may shadow nothing. */
static bool check_new_word(const struct definer *definer, const struct token *token,
                           const char *key, enum word_kind kind)
{
    const struct rulebook *book = &definer->battle->book;
    struct description description = {0};
    struct options options = {0};
    struct reader one = {token, token + 1, NULL};
    struct word word;
    if (!is_house_word(key))
        return bad_token(definer->words, token,
                         "[not-a-word] `%s`{word} cannot be a word: use up to 31 letters, digits "
                         "and hyphens, as in `snider` or `9-pounder`.",
                         shown(token).text);
    const bool in_use = find_word(book, token->key, &word)
                            ? definer->origin != HOUSE || origin_of_word(book, &word) == HOUSE
                            : read_word(&one, &(struct sentence){book, U_ANY, 0, &description,
                                                                 &options}) != READ_UNKNOWN;
    if (in_use || is_reserved(book, key, kind) || find_word_of(book, key, BIT(kind), &word))
        return bad_token(definer->words, token,
                         "[word-in-use] `%s`{word} means something already: choose another name.",
                         key);
    return true;
}

static bool check_room(const struct definer *definer, enum word_kind kind)
{
    const struct rulebook *book = &definer->battle->book;
    const char *whose = definer->origin == HOUSE ? "house " : "periods' ";
    int most;
    return (kind == W_WEAPON
                ? has_room_for_weapon(book, definer->origin, &most)
                : has_room_for_entry(book, definables[kind].list, definer->origin, &most)) ||
           over_limit(
               definer->words->error,
               "[too-many-definitions] There may be %d{limit} %s%s{kind}, and the table is full.",
               most, kind == W_WEAPON || kind == W_TEMPLATE ? whose : "", definables[kind].plural);
}

bool claim_name(struct definer *definer, enum word_kind kind, char name[WORD_SIZE])
{
    const struct rulebook *book = &definer->battle->book;
    const struct token *token = definer->words->next++;
    const char *key = token->key;
    struct word word;
    if (!strncmp(key, BUILT_IN, strlen(BUILT_IN))) {
        key += strlen(BUILT_IN);
        definer->origin = PERIOD;
    }
    const bool found = definer->origin != COLONIAL && find_word(book, token->key, &word) &&
                       word.value == (word.kind == W_ABILITY);
    if (found && definer->origin == PERIOD && origin_of_word(book, &word) == HOUSE) {
        tell_definer(definer,
                     "[own-word-kept] `%s`{word} is a word of your own, and stays as you made it.",
                     word.name);
        definer->index = -1;
        return true;
    }
    definer->added = !found || word.kind != kind;
    if (definer->added && definer->origin != COLONIAL &&
        !(check_new_word(definer, token, key, kind) && check_room(definer, kind)))
        return false;
    copy_text(name, WORD_SIZE, definer->added ? key : word.name);
    if (!definer->added)
        definer->index = word.index;
    else
        definer->index =
            kind == W_WEAPON ? book->weapon_count : entry_place(book, definables[kind].list, "");
    return true;
}

static bool read_about(struct definer *definer, struct entry *entry)
{
    struct reader rest;
    struct word word;
    if ((definer->battle->book.has_house_words &&
         find_word(&definer->battle->book, "about", &word)) ||
        !split_at(definer->words, "about", &rest))
        return true;
    const struct phrase text = joined_text(rest.next, (int)(rest.end - rest.next));
    size_t length = strlen(text.text);
    if (!length)
        return bad_input(rest.error,
                         "[about-missing] `about` needs a few words after it, in double quotes.");
    if (length >= sizeof entry->about)
        return over_limit(
            rest.error,
            "[about-too-long] What follows `about` may have %d{limit} bytes: shorten it.",
            (int)sizeof entry->about - 1);
    length -= text.text[length - 1] == '.';
    copy_text(entry->about, length + 1, text.text);
    return true;
}

/* What a player defines again becomes his own; what a period does keeps its origin. */
bool claim_entry(struct definer *definer, enum word_kind kind, struct entry *entry)
{
    if (!claim_name(definer, kind, entry->name))
        return false;
    if (definer->index < 0)
        return true;
    const struct entry *old = definer->battle->book.entry[definables[kind].list][definer->index];
    entry->origin = old && definer->origin != HOUSE ? old->origin : (int)definer->origin;
    if (old && kind == W_TEMPLATE && entry->origin != old->origin && !check_room(definer, kind))
        return false;
    return read_about(definer, entry) &&
           (!at_end(definer->words) ||
            bad_input(definer->words->error,
                      "[definition-missing] What is %s{word}? Say that after its name.",
                      entry->name));
}

bool finish_definition(const struct definer *definer, const char *name)
{
    const struct rulebook *book = &definer->battle->book;
    struct word word;
    if (definer->added && definer->origin == HOUSE && find_built_in(book, name, &word)) {
        tell_definer(definer,
                     "[word-shadowed] `%s`{word} is now your own word. For the built-in one, write "
                     "`" BUILT_IN "%s`{built_in}.",
                     name, name);
        for (int i = 0; template_at(book, i); i++) {
            struct template template = *template_at(book, i);
            if (strcmp(template.entry.name, name) != 0 &&
                !mark_shadowed_words(book, &template, name, definer->words->error))
                return false;
            if (strcmp(template.words, template_at(book, i)->words) != 0)
                put_entry(definer->battle, TEMPLATES, i, &template.entry);
        }
    }
    return !definer->battle->game.no_memory || no_memory(definer->words->error);
}

bool keep_entry(struct definer *definer, enum list list, const struct entry *entry)
{
    put_entry(definer->battle, list, definer->index, entry);
    return finish_definition(definer, entry->name);
}
