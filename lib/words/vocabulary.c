#include "words/vocabulary.h"
#include "rules/morale.h"
#include <string.h>

static const struct {
    const char *form, *word;
} aliases[] = {
    {"r", "range"},
    {"vet", "veteran"},
    {"reg", "regular"},
    {"ldr", "leadership"},
    {"mot", "motivation"},
    {"ip", "in-position"},
    {"soft", "soft-cover"},
    {"hard", "hard-cover"},
    {"open-order", "open"},
    {"col", "column"},
    {"sq", "square"},
    {"disordered", "disorganized"},
    {"checked", "steady"},
    {"demoralized", "broken"},
    {"suppressed", "suppression"},
    {"armour", "metal-armour"},
    {"lancers", "lances"},
    {"fliers", "flyers"},
    {"flying", "airborne"},
    {"roundshot", "round-shot"},
    {"light-cavalry", "cavalry"},
    {"heavy-cavalry", "cavalry"},
    {"high-ground", "higher-ground"},
    {"nco", "senior-nco"},
    {"uv", "quality"},
    {"uv:", "quality"},
    {"troop", "platoon"},
    {"toward", "advance"},
    {"donga", "riverbed"},
    {"wadi", "riverbed"},
    {"dry-riverbed", "riverbed"},
    {"assegai", "spear"},
    {"sabre", "sword"},
    {"saber", "sword"},
    {"pistol", "revolver"},
    {"jezail", "rifle-musket"},
    {"martini-henry", "breech-rifle"},
    {"gatling-gun", "gatling"},
    {"gardner-gun", "gardner"},
    {"maxim-gun", "maxim"},
    {"breech-loading-rifle", "breech-rifle"},
    {"breech-loading-carbine", "breech-carbine"},
    {"bolt-action-rifle", "bolt-rifle"},
    {"bolt-action-carbine", "bolt-carbine"},
    {"lever-action-rifle", "lever-rifle"},
    {"lever-action-carbine", "lever-carbine"},
};

/* Only the words with that initial are visited, or all if it is 0. */
#define VISIT(name, ...) \
    ((!initial || *(name) == initial) && visit(&(struct word){name, __VA_ARGS__}, data))

static bool each_unit_word(char initial, word_fn *visit, void *data)
{
    for (int i = 0; quality_names[i]; i++)
        if (VISIT(quality_names[i], W_CHOICE, P_QUALITY, die_at(i), U_DESCRIBE))
            return true;
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        const struct field *field = &properties[i].field;
        unsigned uses = i == P_FIGHTING ? U_MELEE | U_CHARGE | U_SIMULATE | U_FIGHTING : U_DESCRIBE;
        if (VISIT(field->name, W_PROPERTY, i, 0, i == P_STAFF ? U_NEW_UNIT : uses))
            return true;
        const bool bare = properties[i].bare || i == P_MOTIVATION;
        for (int value = 0; bare && value <= field->spec.high; value++)
            if (VISIT(field->spec.choices[value], W_CHOICE, i, value, uses))
                return true;
    }
    for (int i = 0; i < TRAIT_ROWS; i++)
        if (traits[i].about && VISIT(traits[i].name, W_TRAIT, i, !traits[i].clears, U_DESCRIBE))
            return true;
    return false;
}

static bool each_action_word(char initial, word_fn *visit, void *data)
{
    for (int i = 0; i < option_row_count; i++)
        if (VISIT(option_rows[i].name, W_OPTION, i, 0, option_rows[i].uses))
            return true;
    for (int i = 0; i < SITUATION_COUNT; i++)
        if (i != S_UNTREATED && VISIT(situations[i].name, W_SITUATION, i, 1, U_SITUATIONS))
            return true;
    return false;
}

static bool each_entry(const struct rulebook *book, bool house, char initial, word_fn *visit,
                       void *data)
{
    static const struct {
        enum list list;
        enum word_kind kind;
        unsigned uses;
    } lists[] = {{ABILITIES, W_ABILITY, U_DESCRIBE},
                 {TERRAINS, W_TERRAIN, U_TERRAIN},
                 {TEMPLATES, W_TEMPLATE, U_DESCRIBE}};
    for (int i = 0; i < book->weapon_count; i++)
        if ((book->weapon[i].origin == HOUSE) == house &&
            VISIT(book->weapon[i].name, W_WEAPON, i, 0, U_DESCRIBE))
            return true;
    for (int l = 0; l < COUNT(lists); l++) {
        const struct entry *const *entry = book->entry[lists[l].list];
        for (int i = 0; entry[i]; i++)
            if ((entry[i]->origin == HOUSE) == house &&
                VISIT(entry[i]->name, lists[l].kind, i, lists[l].kind == W_ABILITY, lists[l].uses))
                return true;
    }
    return false;
}

static bool each_built_in(const struct rulebook *book, char initial, word_fn *visit, void *data)
{
    return each_unit_word(initial, visit, data) || each_action_word(initial, visit, data) ||
           each_entry(book, false, initial, visit, data);
}

bool each_word(const struct rulebook *book, word_fn *visit, void *data)
{
    return each_entry(book, true, 0, visit, data) || each_built_in(book, 0, visit, data);
}

struct search {
    const struct rulebook *book;
    const char *key;
    int number;
    unsigned uses, kinds;
    struct guess *guess;
    struct word found;
};

static bool is_named(const struct word *word, void *data)
{
    struct search *search = data;
    if (!same_word(search->key, word->name) || !(search->kinds & BIT(word->kind)))
        return false;
    search->found = *word;
    return true;
}

/* A line is full of numbers, which are quick to rule out. */
static bool could_be_word(const char *key)
{
    return key[strspn(key, "0123456789")];
}

/* A short form means the built-in word, or else the terrain that a player has made of it. */
static bool look_up(const struct rulebook *book, const char *key, unsigned kinds, bool own,
                    struct word *word)
{
    struct search search = {.key = key, .kinds = kinds};
    *word = search.found;
    if (!could_be_word(key))
        return false;
    bool found =
        (own && book->has_house_words && each_entry(book, true, *key, is_named, &search)) ||
        each_built_in(book, *key, is_named, &search);
    for (int i = 0; !found && i < COUNT(aliases); i++) {
        search.key = aliases[i].word;
        found = *key == *aliases[i].form && same_word(key, aliases[i].form) &&
                (each_built_in(book, *search.key, is_named, &search) ||
                 each_entry(book, true, *search.key, is_named, &search));
    }
    if (!found && strncmp(key, "no-", 3) == 0) {
        found =
            strncmp(key + 3, "no-", 3) != 0 &&
            look_up(book, key + 3, kinds & (TRAIT_KINDS | BIT(W_SITUATION)), own, &search.found);
        search.found.value = !search.found.value;
    }
    *word = search.found;
    return found;
}

static bool goes_on_from(const char *key, const char *name)
{
    while (*key && (*key == *name || (strchr("sz", *key) && *name && strchr("sz", *name))))
        key++, name++;
    return !*key && *name == '-';
}

static bool is_longer(const struct word *word, void *data)
{
    return goes_on_from(((struct search *)data)->key, word->name);
}

bool begins_longer_word(const struct rulebook *book, const char *key)
{
    struct search search = {.key = key};
    if (strchr(key, ':') || !strncmp(key, "no-", 3) || !strcmp(key, "no") || !strcmp(key, "built"))
        return true;
    for (int i = 0; i < COUNT(aliases); i++)
        if (*key == *aliases[i].form && goes_on_from(key, aliases[i].form))
            return true;
    return (book->has_house_words && each_entry(book, true, *key, is_longer, &search)) ||
           each_built_in(book, *key, is_longer, &search);
}

struct spelling_visit {
    spelling_fn *visit;
    void *data;
};

static bool visit_name(const struct word *word, void *data)
{
    const struct spelling_visit *outer = data;
    outer->visit(word, word->name, outer->data);
    return false;
}

void each_spelling(const struct rulebook *book, spelling_fn *visit, void *data)
{
    each_word(book, visit_name, &(struct spelling_visit){visit, data});
    for (int i = 0; i < COUNT(aliases); i++)
        visit(NULL, aliases[i].form, data);
}

bool find_word_of(const struct rulebook *book, const char *key, unsigned kinds, struct word *word)
{
    const bool own = strncmp(key, BUILT_IN, strlen(BUILT_IN)) != 0;
    return look_up(book, own ? key : key + strlen(BUILT_IN), kinds, own, word);
}

bool find_word(const struct rulebook *book, const char *key, struct word *word)
{
    return find_word_of(book, key, ANY_KIND, word);
}

bool find_built_in(const struct rulebook *book, const char *key, struct word *word)
{
    return look_up(book, key, ANY_KIND, false, word);
}

static bool is_shadowed(const struct rulebook *book, enum word_kind kind, const char *name)
{
    struct search search = {.key = name, .kinds = ~BIT(kind)};
    return book->has_house_words && each_entry(book, true, *name, is_named, &search) &&
           find_built_in(book, name, &search.found);
}

struct phrase typed_word(const struct rulebook *book, enum word_kind kind, const char *name)
{
    return phrase("%s%s", is_shadowed(book, kind, name) ? BUILT_IN : "", name);
}

enum origin origin_of_word(const struct rulebook *book, const struct word *word)
{
    if (word->kind == W_WEAPON)
        return book->weapon[word->index].origin;
    if (word->kind == W_ABILITY || word->kind == W_TEMPLATE)
        return book->entry[word->kind == W_ABILITY ? ABILITIES : TEMPLATES][word->index]->origin;
    return word->kind == W_TERRAIN ? book->entry[TERRAINS][word->index]->origin : COLONIAL;
}

static bool offer(const struct word *word, void *data)
{
    struct search *search = data;
    if (word->uses & search->uses && !is_shadowed(search->book, word->kind, word->name))
        guess_offer(search->guess, word->name, search->number);
    search->number++;
    return false;
}

void offer_words(const struct rulebook *book, unsigned uses, struct guess *guess)
{
    guess->wary = true;
    each_word(book, offer, &(struct search){.uses = uses, .guess = guess, .book = book});
}

static bool is_numbered(const struct word *word, void *data)
{
    struct search *search = data;
    search->found = *word;
    return search->number-- == 0;
}

struct word word_numbered(const struct rulebook *book, int number)
{
    struct search search = {.number = number};
    each_word(book, is_numbered, &search);
    return search.found;
}

struct phrase short_forms(const char *name)
{
    struct phrase list = {""};
    for (int i = 0; i < COUNT(aliases); i++)
        if (strcmp(aliases[i].word, name) == 0)
            phrase_add(&list, ", ", "%s", aliases[i].form);
    return list;
}

struct value_spec word_spec(const struct word *word)
{
    if (word->kind == W_PROPERTY)
        return properties[word->index].field.spec;
    return word->kind == W_OPTION ? option_rows[word->index].spec : (struct value_spec){0};
}
