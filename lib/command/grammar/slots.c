#include "command/grammar/slots.h"
#include "base/crew.h"
#include "base/utf8.h"
#include "command/grammar/endings.h"
#include "command/grammar/player_slot.h"
#include "game/victory.h"
#include "opponent/forecast.h"
#include "store/recruit.h"
#include "table/edges.h"
#include "words/points.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static enum fit might_fit(const struct call *call, const struct slot *slot)
{
    (void)call, (void)slot;
    return MIGHT_FIT;
}

static enum fit likely_fits(const struct call *call, const struct slot *slot)
{
    (void)call, (void)slot;
    return LIKELY_FIT;
}

static enum fit fits_unit(const struct call *call, const struct slot *slot)
{
    (void)slot;
    return name_fit(spelt(&call->words, A_UNIT));
}

static bool read_unit(struct call *call, struct value *value)
{
    const struct unit *unit = take_unit(call);
    value->unit = unit ? unit->id : 0;
    return unit;
}

static enum fit fits_side(const struct call *call, const struct slot *slot)
{
    (void)slot;
    return name_fit(spelt(&call->words, A_SIDE));
}

static bool read_side(struct call *call, struct value *value)
{
    const char *name = take_side(call);
    value->number = name ? side_named(call->game, name) : NO_SIDE;
    return name;
}

static enum fit fits_value(const struct call *call, const struct slot *slot)
{
    const struct request *request = &call->request;
    const char *key = call->words.next->key;
    /* A number among the words of a unit with no name is a count of its figures. */
    if (request->parties && !request->describing->id && !request->whole_side && !request->is_new)
        return NO_FIT;
    if (slot->spec.type != V_CHOICE)
        return looks_numeric(key) ? CLOSE_FIT : MIGHT_FIT;
    for (int i = slot->spec.low; i <= slot->spec.high; i++)
        if (same_word(key, slot->spec.choices[i]))
            return CLOSE_FIT;
    return NO_FIT;
}

static bool read_number(struct call *call, struct value *value)
{
    const struct value_spec *spec = &value->slot->spec;
    const struct value *before = value > call->request.value ? value - 1 : NULL;
    const bool is_for_before = before && !(before->slot && before->slot->flags & IS_PARTY);
    const char *name = is_for_before && spec->type != V_CHOICE ? before->words.next->text
                                                               : call->request.command->name;
    return read_value(&call->words, name, spec, &value->number);
}

static bool read_way(struct call *call, struct value *value)
{
    const bool good = read_number(call, value);
    if (good && value->number == WAY_AWAY)
        take_word(&call->words, "from");
    return good;
}

static bool read_percent(struct call *call, struct value *value)
{
    struct reader *words = &call->words;
    const char *rest = at_end(words) ? NULL : scan_digits(words->next++->key, &value->number);
    return (rest && (!*rest || !strcmp(rest, "%")) && value->number >= 1 && value->number <= 100) ||
           bad_input(call->error,
                     "[bad-percentage] A break point is a whole percentage of the side's figures, "
                     "from 1 to 100, as in `victory break british 50`.");
}

static bool read_seed(struct call *call, struct value *value)
{
    const char *digits = at_end(&call->words) ? "" : call->words.next++->key;
    errno = 0;
    value->seed = strtoull(digits, NULL, 10);
    return (*digits && !digits[strspn(digits, "0123456789")] && !errno) ||
           bad_input(call->error,
                     "[bad-seed] A seed is a whole number from 0 to 18446744073709551615.");
}

/* The words that follow it describe something new, which takes the next party's place. */
static bool read_new_name(struct call *call, struct value *value)
{
    struct request *request = &call->request;
    value->text = request->name;
    request->describing = &request->party[request->parties];
    request->is_new = true;
    return read_name(&call->words, request->command->name, request->name);
}

/* All that is left of the line, so that it needs no quotes. */
static bool read_long_name(struct call *call, struct value *value)
{
    struct reader *words = &call->words;
    if (at_end(words))
        return bad_input(call->error,
                         "[needs-name] Rename it what? Give both names, as in `rename a Impi`.");
    const struct token *first = words->next, *last = words->end - 1;
    if (last->hash_after && !last->quoted)
        return bad_token(words, first,
                         "[cut-name] # begins a comment: put the new name in double quotes.");
    for (const struct token *token = first; token <= last && first < last; token++)
        if (token->quoted)
            return bad_token(words, token,
                             "[half-quoted] Put all of the new name in double quotes, or none.");
    const struct phrase name = joined_text(first, (int)(words->end - first));
    const char *fault = unit_name_fault(name.text);
    copy_text(call->request.name, NAME_SIZE, name.text);
    value->text = call->request.name;
    words->next = words->end;
    return !fault || bad_token(words, first, "[bad-name] The name `%s`{word} %s: choose another.",
                               shown(&(struct token){.text = name.text}).text, fault);
}

static bool has_comma(const struct reader *words)
{
    const struct token *token = words->next;
    return strchr(token->key, ',') || token->comma || token->comma_apart ||
           (token + 1 < words->end && *token[1].key == ',');
}

static enum fit fits_point(const struct call *call, const struct slot *slot)
{
    (void)slot;
    if (!is_point_next(&call->words))
        return MIGHT_FIT;
    return has_comma(&call->words) || !is_last_number(&call->words) ? CLOSE_FIT : MIGHT_FIT;
}

static bool read_a_point(struct call *call, struct value *value)
{
    const struct table *table = call->game->table;
    if (call->request.is_new && !at_end(&call->words) && !is_point_next(&call->words))
        return bad_token(&call->words, call->words.next,
                         "[bad-point] `%s`{word} is not a point. A name with a space in it goes in "
                         "double quotes.",
                         shown(call->words.next).text);
    return read_point(&call->words, table ? &table->size : NULL, &value->point);
}

static const struct objective *objective_next(const struct call *call, int *tokens)
{
    enum { LONGEST_NAME = 8 };
    const struct reader *words = &call->words;
    const struct victory *victory = call->game->victory;
    for (*tokens = min_int(LONGEST_NAME, (int)(words->end - words->next)); victory && *tokens;
         --*tokens)
        for (int i = 0; i < victory->objectives; i++)
            if (!victory->objective[i].by_word &&
                utf8_same(victory->objective[i].name, joined_text(words->next, *tokens).text))
                return &victory->objective[i];
    return NULL;
}

/* With no table, 8,5 after `toward` is a distance. */
static enum fit fits_place(const struct call *call, const struct slot *slot)
{
    int tokens;
    if (fits_unit(call, slot) > MIGHT_FIT)
        return fits_unit(call, slot);
    if (objective_next(call, &tokens))
        return NAME_FITS;
    const bool takes_point = call->game->table || number_said(&call->request, "way", -1) == WAY_TO;
    return takes_point && is_point_next(&call->words) && has_comma(&call->words) ? NAME_FITS
                                                                                 : MIGHT_FIT;
}

/* A unit, an objective or a point. A unit's name wins over an objective's. */
static bool read_place(struct call *call, struct value *value)
{
    struct reader *words = &call->words;
    int tokens;
    if (spelt(words, A_UNIT))
        return read_unit(call, value);
    const struct objective *objective = objective_next(call, &tokens);
    if (!objective)
        return (at_end(words) || is_point_next(words) ? read_a_point : read_unit)(call, value);
    words->next += tokens;
    value->point = objective->at;
    return true;
}

static enum fit fits_facing(const struct call *call, const struct slot *slot)
{
    struct reader ahead = {call->words.next, call->words.end, NULL};
    int facing;
    (void)slot;
    if (has_comma(&ahead) && is_point_next(&ahead))
        return MIGHT_FIT;
    return is_last_number(&ahead) || read_facing(&ahead, &facing) ? CLOSE_FIT : MIGHT_FIT;
}

static bool read_a_facing(struct call *call, struct value *value)
{
    return read_facing(&call->words, &value->number);
}

static bool read_table_size(struct call *call, struct value *value)
{
    return read_size(&call->words, &value->point);
}

static enum fit fits_roll(const struct call *call, const struct slot *slot)
{
    (void)slot;
    return looks_like_dice(call->words.next->key) ? CLOSE_FIT : MIGHT_FIT;
}

/* Where a plain number would do as well. */
static enum fit fits_dice(const struct call *call, const struct slot *slot)
{
    const char *key = call->words.next->key;
    (void)slot;
    return looks_like_dice(key) && strchr(key, 'd') ? NAME_FITS : NO_FIT;
}

static bool read_a_roll(struct call *call, struct value *value)
{
    (void)value;
    return read_roll(&call->words, &call->request.roll);
}

static enum fit fits_thrown(const struct call *call, const struct slot *slot)
{
    (void)slot;
    return looks_numeric(call->words.next->key) ? CLOSE_FIT : NO_FIT;
}

/* Its number is 1 if a last `auto` leaves the rest to the engine. */
static bool read_thrown(struct call *call, struct value *value)
{
    struct reader dice = call->words;
    value->number = !at_end(&dice) && !strcmp(dice.end[-1].key, "auto");
    dice.end -= value->number;
    call->words.next = call->words.end;
    return read_dice(call, &dice);
}

/* A file, or a word that is looked up by the command, since it may be one that is still to be
 * defined. */
static bool read_token(struct call *call, struct value *value)
{
    if (at_end(&call->words) || !*call->words.next->text)
        return bad_input(call->error, "[needs-word] Which %s{wanted}? Name one, as in `%s`.",
                         value->slot->key, example_of(call->request.command).text);
    value->text = call->words.next++->text;
    return true;
}

/* Points come after a shape, and are no part of a kind of terrain. */
static enum fit fits_costs(const struct call *call, const struct slot *slot)
{
    const struct reader second = {call->words.next + 1, call->words.end, NULL};
    (void)slot;
    return is_point_next(&call->words) ||
                   (is_point_next(&second) && strchr(second.next->key, ',') &&
                    strcmp(call->words.next->key, "about") != 0)
               ? NO_FIT
               : MIGHT_FIT;
}

/* A definition is in the language of periods, and lib/period reads it along with its name. */
static bool read_definition(struct call *call, struct value *value)
{
    const struct value *name = call->request.value;
    if (name->words.end != call->words.next)
        return bad_input(
            call->error,
            "[needs-definition] A request gives that as \"definition\", beside its \"name\".");
    value->words.next = name->words.next;
    value->text = call->text;
    call->words.next = call->words.end;
    return true;
}

static const char *const way_names[] = {"to", "toward", "away", NULL}, *const grant_names[] = {
                                                                           "no-grant", "move",
                                                                           "charge", NULL};

#define PARTY (IS_NAME | IS_PARTY)
#define NUMBER_SLOT(name, key, shown, low, high)                        \
    {                                                                   \
        name, key, shown, 0, fits_value, read_number, NUMBER(low, high) \
    }
#define DISTANCE_SLOT(name, key)                     \
    {                                                \
        name, key, NULL, 0, fits_value, read_number, \
        {                                            \
            V_DISTANCE, 0, MAX_DISTANCE              \
        }                                            \
    }
#define TOPIC_SLOT(name)                               \
    {                                                  \
        name, "name", "NAME", 0, might_fit, read_token \
    }
#define DEFINITION_SLOT(name, shown)                                      \
    {                                                                     \
        name, "definition", shown, TAKES_REST, might_fit, read_definition \
    }

static const struct slot slots[] = {
    {"WORD", "words", NULL, IS_WORD, fits_word, read_party_word},
    {"NAME", "unit", NULL, PARTY, fits_party, read_party},
    {"NAMES", "unit", "(NAME... | SIDE)", PARTY | MAY_LIST, fits_party, read_party},
    {"UNIT", "unit", NULL, PARTY | MAY_DESCRIBE, fits_party, read_party},
    {"UNITS", "unit", "UNIT...", PARTY | MAY_DESCRIBE | MAY_LIST, fits_party, read_party},
    {"TARGET", "target", "UNIT", PARTY | IS_SECOND | MAY_DESCRIBE, fits_party, read_party},
    {"OTHER", "target", "NAME", PARTY | IS_SECOND, fits_party, read_party},
    {"COMMANDER", "target", NULL, PARTY | IS_SECOND, fits_party, read_party},
    {"ANY-NAME", "other", "NAME", IS_NAME, fits_unit, read_unit},
    {"SIDE", "side", NULL, IS_NAME, fits_side, read_side},
    {"PLAYER", "player", NULL, IS_NAME, fits_player, read_player},
    {"COVER", "cover", NULL, IS_WORD, fits_word, read_party_word, .property = P_COVER},
    {"FORMATION", "formation", NULL, IS_WORD, fits_word, read_party_word, .property = P_FORMATION},

    {"WAY", "way", "(to | toward | away from)", 0, fits_value, read_way,
     CHOICE(way_names, WAY_AWAY)},
    {"PLACE", "place", "(X,Y | NAME)", IS_NAME, fits_place, read_place},
    {"POINT", "point", "X,Y", 0, fits_point, read_a_point},
    {"FACING", "facing", NULL, 0, fits_facing, read_a_facing},
    {"SIZE", "size", "WIDTH DEPTH", TAKES_REST, might_fit, read_table_size},
    DISTANCE_SLOT("DISTANCE", "distance"),
    DISTANCE_SLOT("WIDTH", "width"),
    DISTANCE_SLOT("RADIUS", "radius"),

    NUMBER_SLOT("COUNT", "count", "N", 1, MAX_FIGURES),
    NUMBER_SLOT("BOOKED", "count", "N", 0, MAX_FIGURES),
    NUMBER_SLOT("SCALE", "percent", "PERCENT", 1, MOST_STRENGTH),
    NUMBER_SLOT("LAST", "count", "N", 1, 1000000),
    NUMBER_SLOT("TURN", "number", "N", 1, LAST_TURN),
    NUMBER_SLOT("WORTH", "points", "N", 0, MOST_WORTH),
    NUMBER_SLOT("TALLY", "number", "N", 0, MOST_SCORE),
    NUMBER_SLOT("POINTS", "number", "N", 1, MOST_SCORE),
    NUMBER_SLOT("PAST-TURN", "number", "N", 0, 1000000),
    NUMBER_SLOT("PIECE", "number", "N", 1, MAX_PIECES),
    NUMBER_SLOT("PHASE", "number", "N", PHASE_DECLARE, PHASE_RALLY),
    NUMBER_SLOT("FINISHED", "phase", "PHASE", PHASE_DECLARE, PHASE_RALLY),
    NUMBER_SLOT("QUESTION", "number", "N", 1, LAST_QUESTION),
    NUMBER_SLOT("TRIALS", "number", "N", 1, MOST_BATTLES),
    NUMBER_SLOT("THREADS", "number", "N", 1, MOST_HANDS),
    NUMBER_SLOT("CHANCE", "number", "N", 1, 99),
    NUMBER_SLOT("STRENGTH", "number", "PERCENT", 100, MOST_STRENGTH),
    NUMBER_SLOT("DEGREES", "degrees", NULL, 1, 180),
    NUMBER_SLOT("STEPS", "steps", NULL, -1000, 1000),
    {"PERCENT", "percent", NULL, 0, might_fit, read_percent},
    {"SEED", "seed", "NUMBER", 0, might_fit, read_seed},
    {"DIE", "die", NULL, 0, might_fit, read_number, DIE(4)},
    {"ROLL", "roll", "DICE [>= NUMBER]", TAKES_REST, fits_roll, read_a_roll},
    {"DICE", "roll", NULL, TAKES_REST, fits_dice, read_a_roll},
    {"THROWN", "rolled", "N... [auto]", TAKES_REST, fits_thrown, read_thrown},
    {"EDGE", "edge", NULL, 0, fits_value, read_number, CHOICE(edge_names, EDGES - 1)},
    {"LEVEL", "level", NULL, 0, fits_value, read_number, {V_CHOICE, RANDOM, CUNNING, skill_names}},
    {"GRANT",
     "grant",
     "(move | charge)",
     0,
     fits_value,
     read_number,
     {V_CHOICE, GRANT_MOVE, GRANT_CHARGE, grant_names}},

    {"NEW-NAME", "name", NULL, IS_NAME, might_fit, read_new_name},
    {"AREA", "area", "PLACE", IS_NAME, might_fit, read_new_name},
    {"PERSON", "person", NULL, IS_NAME, might_fit, read_new_name},
    {"LONG-NAME", "name", "NEW-NAME", IS_NAME | TAKES_REST, might_fit, read_long_name},
    {"FILE", "file", NULL, IS_NAME, likely_fits, read_token},
    {"TEXT", "text", NULL, TAKES_REST, might_fit, read_token},

    TOPIC_SLOT("RULE"),
    TOPIC_SLOT("WEAPON"),
    TOPIC_SLOT("TEMPLATE"),
    TOPIC_SLOT("ABILITY"),
    {"PHRASE", "name", NULL, 0, might_fit, read_token},
    TOPIC_SLOT("TERRAIN"),
    {"PERIOD", "name", "(NAME | FILE)", IS_NAME, might_fit, read_token},
    {"SCENARIO", "name", "(NAME | FILE)", IS_NAME, might_fit, read_token},
    {"PACE", "name", "FORMATION", 0, might_fit, read_token},
    {"TOPIC", "name", "(COMMAND | WORD | RULE | words)", 0, might_fit, read_token},
    DEFINITION_SLOT("RULE-VALUE", "(VALUE | default)"),
    DEFINITION_SLOT("WEAPON-FIELDS", "[like NAME] [FIELD VALUE]..."),
    DEFINITION_SLOT("TEMPLATE-WORDS", "WORD..."),
    DEFINITION_SLOT("MEANING", "[, PHRASE]... means WORD..."),
    DEFINITION_SLOT("CLAUSES", "CLAUSE [and CLAUSE]... [about TEXT]"),
    {"COSTS", "definition", "[like NAME] [MOVER COST]...", TAKES_REST, fits_costs, read_definition},
    DEFINITION_SLOT("INCHES", "INCHES [encumbered INCHES]"),

    /* These two change the pattern in hand, and read.c reads them. */
    {"COMMAND", "command", NULL, 0, might_fit},
    {"ACTION", "action", NULL, 0, might_fit},
};

const struct slot *slot_for(struct term term)
{
    for (const struct slot *slot = slots; is_slot(term) && slot < slots + COUNT(slots); slot++)
        if (*slot->name == *term.text && !strncmp(slot->name, term.text, (size_t)term.length) &&
            !slot->name[term.length])
            return slot;
    return NULL;
}

const struct slot *slot_keyed(const struct command *command, const char *key)
{
    EACH_TERM (command->pattern, term)
        if (is_slot(term) && !strcmp(slot_for(term)->key, key))
            return slot_for(term);
    return NULL;
}

bool has_slot(const struct command *command, unsigned flags)
{
    EACH_TERM (command->pattern, term)
        if (is_slot(term) && (slot_for(term)->flags & flags) == flags)
            return true;
    return false;
}

static struct phrase term_text(struct term term)
{
    const struct slot *slot = slot_for(term);
    return slot ? phrase("%s", slot->shown ? slot->shown : slot->name) : keyword_of(term);
}

struct phrase usage_of(const struct command *command)
{
    struct phrase usage = phrase("%s ", command->name);
    for (const char *at = command->pattern; *at; at++) {
        const struct term term = next_term(at);
        if (*at == '{' || (*at == ' ' && at[1] == '{')) {
            at += strcspn(at, "}");
            at += at[1] == ' ' && strchr(" ([", usage.text[strlen(usage.text) - 1]);
        } else if (term.text == at) {
            const struct phrase text = term_text(term);
            const int bare = *text.text == '(' && at > command->pattern && strchr("([", at[-1]) &&
                             strchr(")]", *after_term(term));
            phrase_add(&usage, "", "%.*s", (int)strlen(text.text) - 2 * bare, text.text + bare);
            at = after_term(term) - 1;
        } else {
            phrase_add(&usage, "", "%c", *at);
        }
    }
    return usage;
}
