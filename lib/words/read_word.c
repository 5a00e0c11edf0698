/* Reads one whole word into a description and an action's options. */
#include "rulebook/abilities.h"
#include "rules/morale.h"
#include "words/description.h"
#include <string.h>

#define MAX_COPIES 100
#define LONGEST_PHRASE 3 /* tokens: "very heavy gun" */

/* `armour` alone is metal armour, and before a die it is `armour-die`. */
static bool armour_die_follows(const struct reader *reader, const struct rulebook *book)
{
    const struct token *token = reader->next;
    struct word word;
    return reader->end - token > 1 && !token->comma && same_word(token->key, "armour") &&
           token[1].key[0] == 'd' && looks_numeric(token[1].key + 1) &&
           find_word(book, token->key, &word) && word.kind == W_TRAIT;
}

/* Two words that each stand alone stay two, as `british line` does, unless the player has made
 * one word of them. But a property, a motivation or a terrain is more likely half of a name:
 * `high ground`, `medium spear`, `spear wall`. */
static bool are_two_words(const struct rulebook *book, const struct token *token)
{
    struct word first, second;
    return find_word(book, token->key, &first) && find_word(book, token[1].key, &second) &&
           second.kind != W_PROPERTY && (first.kind == W_TERRAIN) == (second.kind == W_TERRAIN) &&
           !(first.kind == W_CHOICE && first.index == P_MOTIVATION);
}

/* The whole word at the front, which may have been typed with spaces for its hyphens. The longest
 * reading wins. Returns how many tokens it takes, or 0. */
static int peek_word(const struct reader *reader, const struct rulebook *book, struct word *word)
{
    char joined[LONGEST_PHRASE][2 * WORD_SIZE];
    int parts = 0;
    size_t length = 0;
    for (const struct token *token = reader->next; token < reader->end && parts < LONGEST_PHRASE;
         token++, parts++) {
        const size_t more = strnlen(token->key, sizeof joined[0]);
        if (!more || length + more + 2 > sizeof joined[0] || (looks_numeric(token->key) && parts))
            break;
        if (parts) {
            memcpy(joined[parts], joined[parts - 1], length);
            joined[parts][length++] = '-';
        }
        memcpy(joined[parts] + length, token->key, more + 1);
        length += more;
    }
    if (parts && armour_die_follows(reader, book))
        return find_built_in(book, properties[P_ARMOUR].field.name, word);
    if (parts > 1 && !begins_longer_word(book, joined[0]))
        parts = 1;
    const bool is_own = parts > 1 && book->has_house_words && find_word(book, joined[1], word) &&
                        origin_of_word(book, word) == HOUSE;
    if (parts > 1 && !is_own && are_two_words(book, reader->next))
        parts = 1;
    while (parts && !find_word(book, joined[parts - 1], word))
        parts--;
    return parts;
}

static bool contradiction(struct reader *reader, const char *earlier)
{
    const struct token *token = reader->next - 1;
    return bad_token(reader, token,
                     "[contradiction] `%s`{word} contradicts `%s`{earlier}: keep one of them.",
                     shown(token).text, earlier);
}

static bool set_property(struct reader *reader, struct description *description,
                         enum property property, int value)
{
    const struct property_row *row = &properties[property];
    if (says(description, property) && description->value[property] != value) {
        struct phrase earlier = value_text(&row->field.spec, description->value[property]);
        return contradiction(
            reader, row->bare ? earlier.text : phrase("%s %s", row->field.name, earlier.text).text);
    }
    description->given |= BIT(property);
    description->value[property] = value;
    return true;
}

static bool set_trait_word(struct reader *reader, struct description *description, int index,
                           bool on)
{
    const struct trait_row *row = &traits[index];
    const uint64_t bit = TRAIT(row->trait);
    if ((on ? description->off : description->on) & bit)
        return contradiction(reader, phrase("%s%s", on ? "no-" : "", traits[row->trait].name).text);
    *(on ? &description->on : &description->off) |= bit;
    if (on != row->clears)
        description->implied |= row->implies;
    return true;
}

static bool set_ability(struct reader *reader, const struct sentence *sentence,
                        const struct word *word)
{
    struct description *description = sentence->description;
    if ((word->value ? description->loses : description->gains) & ABILITY(word->index))
        return contradiction(reader, phrase("%s%s", word->value ? "no-" : "", word->name).text);
    *(word->value ? &description->gains : &description->loses) |= ABILITY(word->index);
    description->implied |= word->value ? ability_at(sentence->book, word->index)->gives : 0;
    return true;
}

/* G, T, X, V or E, then fieldcraft 0 to 3, perhaps in brackets, then perhaps S. */
static enum reading read_unit_value(struct reader *reader, struct description *description)
{
    static const char letters[] = "gtxve";
    const char *key = reader->next->key;
    key += strncmp(key, "uv:", 3) ? 0 : 3;
    const char *letter = *key ? strchr(letters, *key) : NULL;
    if (!letter)
        return READ_UNKNOWN;
    const bool bracketed = key[1] == '(';
    const char *digit = key + 1 + bracketed;
    if (*digit < '0' || *digit > '3' || (bracketed && digit[1] != ')'))
        return READ_UNKNOWN;
    const char *rest = digit + 1 + bracketed;
    if (*rest && strcmp(rest, "s") != 0)
        return READ_UNKNOWN;
    reader->next++;
    return set_property(reader, description, P_QUALITY, die_at((int)(letter - letters))) &&
           set_property(reader, description, P_FIELDCRAFT, die_at(*digit - '0')) &&
           (!*rest || set_trait_word(reader, description, T_SHARPSHOOTERS, true));
}

static bool read_name_property(struct reader *reader, struct description *description,
                               enum property property)
{
    char *kept = property == P_SIDE ? description->side : description->parent, name[NAME_SIZE];
    if (property == P_STAFF)
        kept = description->staff;
    const struct spelling *known =
        at_end(reader) ? NULL : &reader->next->spells[property == P_SIDE ? A_SIDE : A_UNIT];
    if (known && property != P_STAFF && known->tokens > 1 &&
        known->tokens <= reader->end - reader->next) {
        copy_text(name, NAME_SIZE, known->name);
        reader->next += known->tokens;
    } else if (!read_name(reader, properties[property].field.name, name)) {
        return false;
    }
    if (says(description, property) && strcmp(kept, name) != 0)
        return contradiction(reader, kept);
    description->given |= BIT(property);
    copy_text(kept, NAME_SIZE, name);
    return true;
}

static bool read_property(struct reader *reader, struct description *description,
                          enum property property)
{
    const struct field *field = &properties[property].field;
    int value;
    if (field->spec.type == V_NAME)
        return read_name_property(reader, description, property);
    if (property == P_QUALITY && !at_end(reader)) {
        enum reading reading = read_unit_value(reader, description);
        if (reading != READ_UNKNOWN)
            return reading;
    }
    return read_value(reader, field->name, &field->spec, &value) &&
           set_property(reader, description, property, value);
}

static bool read_option(struct reader *reader, const struct sentence *sentence,
                        const struct option_row *row)
{
    struct options *options = sentence->options;
    const int slot = slot_of(row, sentence->second);
    int value = row->spec.low;
    if (row->spec.type != V_NONE && !read_value(reader, row->name, &row->spec, &value))
        return false;
    const struct option_row *earlier = options->given[slot];
    if (earlier && options->value[slot] != value)
        return contradiction(reader,
                             earlier->spec.type == V_NONE
                                 ? earlier->name
                                 : phrase("%s %s", earlier->name,
                                          value_text(&earlier->spec, options->value[slot]).text)
                                       .text);
    options->given[slot] = row;
    options->value[slot] = value;
    return true;
}

/* A stretch of ground with no length lasts for the rest of the move. */
static bool read_leg(struct reader *reader, const struct sentence *sentence, int terrain)
{
    struct path *path = &sentence->options->path;
    if (path->legs == MAX_LEGS)
        return over_limit(reader->error,
                          "[too-many-legs] A move may name at most %d{limit} stretches of ground.",
                          MAX_LEGS);
    if (path->legs && path->leg[path->legs - 1].length == NO_DISTANCE &&
        !terrain_at(sentence->book, path->leg[path->legs - 1].terrain)->crossing) {
        const char *last =
            terrain_at(sentence->book, path->leg[path->legs - 1].terrain)->entry.name;
        return bad_input(reader->error,
                         "[length-missing] How much %s{terrain}? Give its length, as in `%s 3`.",
                         last, last);
    }
    struct leg *leg = &path->leg[path->legs++];
    *leg = (struct leg){terrain, NO_DISTANCE, 0};
    if (at_end(reader) || !looks_numeric(reader->next->key))
        return true;
    /* A count belongs to the weapon after it. */
    struct reader after = {reader->next + 1, reader->end, NULL};
    struct word word;
    if (peek_word(&after, sentence->book, &word) && word.kind == W_WEAPON)
        return true;
    return read_distance(reader, terrain_at(sentence->book, terrain)->entry.name, &leg->length);
}

static bool add_weapons(struct reader *reader, const struct sentence *sentence, int weapon,
                        int count)
{
    struct description *description = sentence->description;
    if (sentence->book->weapon[weapon].kind != SMALL_ARM) {
        if (description->guns + max_int(count, 1) > MAX_GUNS)
            return over_limit(reader->error, "[too-many-guns] Too many guns: a unit may have 100.");
        for (int i = 0; i < max_int(count, 1); i++)
            description->gun[description->guns++] = (uint8_t)weapon;
        return true;
    }
    if (!count && description->rearm && description->rearm != weapon + 1)
        return contradiction(reader, sentence->book->weapon[description->rearm - 1].name);
    if (!count)
        description->rearm = weapon + 1;
    if (description->figures + count > MAX_FIGURES)
        return over_limit(reader->error,
                          "[too-many-figures] Too many figures: a unit may have 1,000.");
    memset(description->weapon + description->figures, weapon, (size_t)count);
    description->figures += count;
    return true;
}

/* `high motivation`: a choice may have its property after it, unless that has a value to come. */
static void pass_property(struct reader *reader, const struct rulebook *book, int property)
{
    const struct field *field = &properties[property].field;
    struct word word;
    int value;
    if (at_end(reader) || !find_word(book, reader->next->key, &word) || word.kind != W_PROPERTY ||
        word.index != property)
        return;
    struct token next = reader->next[reader->next + 1 < reader->end];
    struct reader after = {&next, &next + 1, NULL};
    struct description unused = {0};
    next.reply = NULL;
    if (!(property == P_QUALITY && read_unit_value(&after, &unused) != READ_UNKNOWN) &&
        !read_value(&after, field->name, &field->spec, &value))
        reader->next++;
}

bool apply_word(struct reader *reader, const struct sentence *sentence, const struct word *word)
{
    struct description *description = sentence->description;
    if (!(word->uses & sentence->uses))
        return bad_token(reader, reader->next - 1,
                         "[word-out-of-place] `%s`{word} does not go with this command: drop it, "
                         "or see `help %s`.",
                         word->name, word->name);
    switch (word->kind) {
    case W_PROPERTY:
        return read_property(reader, description, word->index);
    case W_CHOICE:
        if (!set_property(reader, description, word->index, word->value))
            return false;
        pass_property(reader, sentence->book, word->index);
        return true;
    case W_TRAIT:
        return set_trait_word(reader, description, word->index, word->value);
    case W_ABILITY:
        return set_ability(reader, sentence, word);
    case W_WEAPON:
        return add_weapons(reader, sentence, word->index, 0);
    case W_TEMPLATE:
        if (description->template && description->template != word->index + 1)
            return contradiction(
                reader, template_at(sentence->book, description->template - 1)->entry.name);
        description->template = word->index + 1;
        return true;
    case W_OPTION:
        return read_option(reader, sentence, &option_rows[word->index]);
    case W_SITUATION:
        sentence->options->situations &= ~BIT(word->index);
        sentence->options->situations |= word->value ? BIT(word->index) : 0;
        return true;
    default:
        return read_leg(reader, sentence, word->index);
    }
}

int peek_short_word(const struct reader *reader, const struct rulebook *book, unsigned uses,
                    struct word *word)
{
    const int tokens = peek_word(reader, book, word);
    struct guess guess;
    if (tokens || at_end(reader) || reader->next->spells[A_UNIT].name ||
        reader->next->spells[A_SIDE].name)
        return tokens;
    guess_start(&guess, reader->next->key, 3);
    guess.distance = -1;
    offer_words(book, uses, &guess);
    *word = word_numbered(book, guess_result(&guess));
    return guess_result(&guess) != NO_GUESS;
}

static int peek_weapon(const struct reader *reader, const struct rulebook *book, struct word *word,
                       bool *cut_short)
{
    int tokens = peek_word(reader, book, word);
    *cut_short = !tokens;
    if (!tokens)
        tokens = peek_short_word(reader, book, U_ANY, word);
    return tokens && word->kind == W_WEAPON ? tokens : 0;
}

bool no_count(const struct reader *reader, const struct token *token)
{
    return bad_token(reader, token,
                     "[not-a-count] `%s`{word} is not a count of figures: give 1 to 1,000, or put "
                     "a word such as `range` before it.",
                     shown(token).text);
}

/* 12, or 12x. `times` says which. */
static bool take_count(struct reader *reader, int *count, bool *times)
{
    const struct token *token = reader->next++;
    const int digits = (int)strspn(token->key, "0123456789");
    *times = !strcmp(token->key + digits, "x");
    if (!parse_whole(phrase("%.*s", digits, token->key).text, count) || *count < 1 ||
        (token->key[digits] && !*times))
        return no_count(reader, token);
    return true;
}

static bool read_count(struct reader *reader, const struct sentence *sentence)
{
    const struct token *token = reader->next;
    struct description *description = sentence->description;
    struct word word;
    bool times, cut_short;
    int count;
    if (!take_count(reader, &count, &times))
        return false;
    times = times || (!at_end(reader) && *reader->next->key == 'x' &&
                      !find_word(sentence->book, "x", &word) && take_word(reader, "x"));
    int tokens = peek_weapon(reader, sentence->book, &word, &cut_short);
    /* `4, light-gun` is four men and a gun. */
    if (tokens && token->comma && sentence->book->weapon[word.index].kind != SMALL_ARM)
        tokens = 0;
    if (token->split && (!tokens || description->bare))
        return bad_token(reader, token,
                         "[ambiguous-number] `%s{first}, %s{second}` could be one number or two: "
                         "drop the space or the comma.",
                         shown(token - 1).text, shown(token).text);
    if (tokens && cut_short)
        note_completion(reader->next, 1, word.name);
    reader->next += tokens;
    if (tokens)
        return add_weapons(reader, sentence, word.index, count);
    /* A few, or a second count, is likelier to be of guns than of unarmed men. */
    if (!token->comma && !at_end(reader) && !strcmp(reader->next->key, "medium") &&
        count <= MAX_GUNS && (description->figures || count < LEAST_FORMED) &&
        (reader->next + 1 == reader->end || strncmp(reader->next[1].key, "mot", 3) != 0))
        return bad_token(reader, reader->next,
                         "[guns-or-men] `%d{count} medium` could be guns or men: say `%d "
                         "medium-gun`, or `motivation medium`.",
                         count, count);
    if (!at_end(reader) &&
        (same_word(reader->next->key, "pounder") || same_word(reader->next->key, "pdr")))
        return bad_token(reader, token,
                         "[unknown-pounder] Name the class of a %d{pounds}-pounder, or add it as "
                         "in `weapon %d-pounder like light-gun`.",
                         count, count);
    if (times)
        return bad_token(
            reader, token,
            "[weapon-missing] %d{count} of what? Put a weapon after the x, as in `%d x spear`.",
            count, count);
    if (description->bare)
        return contradiction(reader, phrase("%d", description->bare).text);
    description->bare = count;
    return add_weapons(reader, sentence, UNARMED, count);
}

/* x3 makes three units; X3, with a capital, is a Unit Value. */
static enum reading read_copies(struct reader *reader, const struct sentence *sentence)
{
    struct description *description = sentence->description;
    const struct token *token = reader->next;
    int copies;
    if (token->key[0] != 'x' || !parse_whole(token->key + 1, &copies) ||
        (token->text[0] == 'X' && copies <= 3))
        return READ_UNKNOWN;
    if (!(sentence->uses & U_NEW_UNIT))
        return !copies ? READ_UNKNOWN
                       : bad_token(reader, token,
                                   "[copies-out-of-place] `%s`{word} makes copies, and goes only "
                                   "with `unit`: drop it.%s",
                                   shown(token).text,
                                   copies <= 3 ? " A Unit Value has a capital X." : "");
    reader->next++;
    if (copies < 1 || copies > MAX_COPIES)
        return bad_token(reader, token,
                         "[too-many-copies] `%s`{word}: one command makes 1 to %d{limit} units.",
                         shown(token).text, MAX_COPIES);
    if (description->copies && description->copies != copies)
        return contradiction(reader, phrase("x%d", description->copies).text);
    description->copies = copies;
    return READ_DONE;
}

static enum reading read_pattern(struct reader *reader, const struct sentence *sentence)
{
    const char *key = reader->next->key;
    struct word range;
    int faces;
    if (has_inches(reader) && find_built_in(sentence->book, "range", &range) &&
        range.uses & sentence->uses)
        return read_option(reader, sentence, &option_rows[range.index]);
    if (!(sentence->uses & U_DESCRIBE))
        return READ_UNKNOWN;
    if (looks_numeric(key) && !is_house_word(key))
        return read_count(reader, sentence);
    if (key[0] == 'd' && looks_numeric(key + 1))
        return read_value(reader, "quality", &properties[P_QUALITY].field.spec, &faces) &&
               set_property(reader, sentence->description, P_QUALITY, faces);
    const enum reading reading = read_copies(reader, sentence);
    return reading == READ_UNKNOWN ? read_unit_value(reader, sentence->description) : reading;
}

/* `British Army` is not the word `british` and an unknown one, if it is a name. */
static bool is_long_name(const struct reader *reader, const struct rulebook *book)
{
    struct reader rest = {reader->next, past_name(reader->next, reader->end), NULL};
    struct word word;
    if (rest.end - rest.next < 2)
        return false;
    while (!at_end(&rest)) {
        const int tokens = peek_word(&rest, book, &word);
        if (tokens && word_spec(&word).type != V_NONE)
            return false;
        if (!tokens && !looks_numeric(rest.next->key))
            return true;
        rest.next += max_int(1, tokens);
    }
    return false;
}

/* The reply says so if `camel lancers` was not taken for the player's `camel-lancers`. */
static void note_two_words(const struct reader *reader, const struct rulebook *book)
{
    const struct token *token = reader->next;
    struct word word;
    if (book->has_house_words && reader->end - token > 1 &&
        find_word(book, phrase("%.40s-%.40s", token->key, token[1].key).text, &word))
        note_completion(token, 2, phrase("two words (not %s)", word.name).text);
}

enum reading read_word(struct reader *reader, const struct sentence *sentence)
{
    struct word word;
    if (is_long_name(reader, sentence->book))
        return READ_UNKNOWN;
    const int tokens = peek_word(reader, sentence->book, &word);
    if (!tokens)
        return read_pattern(reader, sentence);
    if (tokens == 1)
        note_two_words(reader, sentence->book);
    reader->next += tokens;
    return apply_word(reader, sentence, &word);
}
