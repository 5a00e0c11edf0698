/* Which words of a line are of the unit that acts, and which are of its target. */
#include "command/own_words/own_words.h"

typedef bool item_test(const struct item *item);

bool is_loose(const struct item *item)
{
    return is_of_unit(item) && item->party == EITHER_PARTY;
}

bool is_head(const struct item *item)
{
    return is_loose(item) && item->kind != I_MEN &&
           (item->kind != I_WORD || is_weapon(item) || item->word.kind == W_TEMPLATE);
}

static bool is_target_word(const struct item *item)
{
    return is_head(item) || is_property(item, P_COVER);
}

static bool is_formation(const struct item *item)
{
    return is_property(item, P_FORMATION);
}

static bool is_divider(const struct item *item)
{
    return item->kind == I_AT || item->kind == I_VERSUS || item->kind == I_PASSIVE ||
           item->kind == I_VERB;
}

/* The nearest that passes, forward or backward, or NULL. */
static struct item *nearest(struct item *item, int way, item_test *test)
{
    for (item += way; item->kind != I_EDGE; item += way)
        if (test(item))
            return item;
    return NULL;
}

/* In `12 men fire from cover at 20`, it is `at` that parts the units. */
static struct item *find_divider(struct speech *speech)
{
    struct item *first = nearest(speech->item, 1, is_loose);
    struct item *divider = first ? nearest(first, 1, is_divider) : NULL;
    if (!divider || !nearest(divider, 1, is_loose))
        return NULL;
    for (struct item *next; (next = nearest(divider, 1, is_divider)); divider = next) {
        struct item *head = nearest(divider, 1, is_head);
        if (head && is_weapon(head) && divider->kind == I_VERB)
            head = nearest(head, 1, is_head);
        if (head ? head < next : divider->kind != I_VERB || !nearest(next, 1, is_loose))
            break;
    }
    const bool has_target =
        nearest(divider, 1, is_target_word) || nearest(divider, 1, is_formation);
    return divider->kind != I_VERB || has_target ? divider : NULL;
}

/* The last link of that kind before a second name, count or gun. */
static struct item *link_before_second(struct speech *speech, enum item_kind kind)
{
    struct item *link = NULL;
    bool has_first = false;
    EACH_ITEM (speech, item) {
        if (link && (item->kind == I_NAME || item->kind == I_NUMBER || is_gun(speech, item)))
            return link;
        link = has_first && item->kind == kind ? item : link;
        has_first |= is_head(item);
    }
    return NULL;
}

/* With no word such as `at` between them: `fire at B with A`, `melee A and B`, `charge A B`, or
 * `fire A 14" B`. */
static struct item *find_weak_divider(struct rewording *rewording, bool *is_reversed)
{
    struct speech *speech = &rewording->speech;
    struct item *first = nearest(speech->item, 1, is_loose), *link;
    const bool two_names = count_items(speech, I_NAME) == 2;
    if (!first)
        return NULL;
    const struct item *at = first_item(speech, I_AT);
    *is_reversed = (at && at < first) || first[-1].kind == I_VERSUS;
    if ((link = link_before_second(speech, I_WITH)) ||
        (link = link_before_second(speech, I_FROM))) {
        *is_reversed |= was_typed(speech, link, "by") || is_verb(rewording, "charge") ||
                        (two_names && is_verb(rewording, "fire"));
        if (*is_reversed || is_verb(rewording, "melee"))
            return link;
    }
    if (is_verb(rewording, "melee") && (link = link_before_second(speech, I_AND)))
        return link;
    for (link = first + 1; two_names && link->kind != I_EDGE; link++)
        if (link->kind == I_NAME && link != first_item(speech, I_NAME)) {
            /* In `would A hold if B charged`, it is B that charges. */
            *is_reversed |= link[1].kind == I_VERB && link[1].end > link[1].start &&
                            link->start > first->end + 1;
            return link[-1].kind == I_AND ? NULL : link;
        }
    if ((link = link_before_second(speech, I_COMMA)) && link[1].kind == I_NUMBER &&
        first_item(speech, I_PEOPLE) > link)
        return link;
    link = find_option(speech, O_RANGE);
    return link && link > first && nearest(link, 1, is_target_word) ? link : NULL;
}

static bool is_toward(const struct item *item)
{
    return (item->kind == I_AT || item->kind == I_VERSUS) && is_of_unit(item + 1);
}

/* The verb is the other unit's in `A takes fire from B` and `A stops a charge of B`. */
static bool is_suffered(struct speech *speech, struct item *verb)
{
    struct item *next = verb + 1;
    if (!nearest(verb, -1, is_head))
        return false;
    while (next->kind == I_WORD && !is_of_unit(next))
        next++;
    return (next->kind == I_FROM && is_head(next + 1)) ||
           (is_head(next) && !nearest(next, 1, is_toward) &&
            !strncmp(speech->text.text + next[-1].end, " of ", 4));
}

/* `A charged by B`, `A defends against B`, and `A vs B charging`. */
static bool is_target_first(struct rewording *rewording, const struct item *divider)
{
    struct speech *speech = &rewording->speech;
    struct item *defends = first_item(speech, I_DEFENDS), *verb = first_item(speech, I_VERB);
    const bool is_late = verb && verb > divider && verb->has_ending;
    return first_item(speech, I_PASSIVE) || (verb && is_suffered(speech, verb)) ||
           (defends && defends < divider) || (is_late && is_verb(rewording, "charge fire"));
}

void find_standpoint(struct speech *speech)
{
    EACH_ITEM (speech, item) {
        struct item *place = item + 1 + (item[1].kind == I_IN);
        if (item->kind == I_FROM &&
            (is_property(place, P_COVER) || is_word(place, "higher-ground")))
            place->party = item[-1].kind == I_DEFENDS ? SECOND_PARTY : FIRST_PARTY;
    }
}

/* A template may begin with an earlier one, which it changes. */
static bool has_weapon(const struct rulebook *book, int template, const char *weapon)
{
    const char *words = template_at(book, template)->words;
    struct word first;
    return is_listed(weapon, words) ||
           (find_word(book, phrase("%.*s", (int)strcspn(words, " "), words).text, &first) &&
            first.kind == W_TEMPLATE && first.index < template &&
            has_weapon(book, first.index, weapon));
}

/* Whether a template among these items has that weapon already. */
static bool is_usual_weapon(const struct speech *speech, const struct item *item,
                            const struct item *weapon)
{
    for (; item < weapon; item++)
        if (is_template(item) && has_weapon(speech->book, item->word.index, weapon->word.name))
            return true;
    return false;
}

static bool is_ready_made(const struct item *item)
{
    return item->kind == I_NAME || is_template(item);
}

/* In `12 British fire at 20 Zulus with Martinis`, the weapon could be either's. */
static bool check_last_weapon(struct speech *speech, struct item *divider)
{
    const bool only_first_is_armed =
        nearest(divider, -1, is_ready_made) && !nearest(divider, 1, is_ready_made);
    if (only_first_is_armed || nearest(divider, -1, is_weapon) || first_item(speech, I_FIRST) ||
        first_item(speech, I_SECOND))
        return true;
    for (struct item *item = divider + 1; item->kind != I_EDGE; item++) {
        const struct item *weapon = item->kind == I_WITH ? nearest(item, 1, is_weapon) : NULL;
        if (weapon && nearest(divider, 1, is_head) < item &&
            !is_usual_weapon(speech, divider, weapon))
            return ask_which(speech, &(struct item){.start = item->end, .end = item->end},
                             "Whose weapon is that?", "attacker or target");
    }
    return true;
}

bool find_roles(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    find_standpoint(speech);
    struct item *divider = find_divider(speech);
    const struct item *target = first_item(speech, I_SECOND);
    bool is_reversed = divider && is_target_first(rewording, divider);
    if (divider && !check_last_weapon(speech, divider))
        return false;
    if (!divider && !target)
        divider = find_weak_divider(rewording, &is_reversed);
    if (divider && target && target < divider && nearest(speech->item, 1, is_head) < divider)
        return stray_item(speech, target);
    for (struct item *item = divider; item && (item = nearest(item, 1, is_divider));)
        if (item->kind != I_VERB && nearest(item, 1, is_head) &&
            nearest(item, -1, is_loose) > divider)
            return stray_item(speech, item);
    for (struct item *item = divider ? divider + 1 : speech->item; item->kind != I_EDGE; item++)
        if (is_head(item + 1) &&
            ((item->kind == I_WITH && was_typed(speech, item, "by")) ||
             (item->kind == I_FROM && divider && nearest(item, -1, is_head) > divider)))
            return stray_item(speech, item);
    int party = is_reversed;
    EACH_ITEM (speech, item) {
        if (item == divider)
            party = !is_reversed;
        else if (item->kind == I_FIRST || item->kind == I_SECOND)
            party = item->kind == I_SECOND;
        item->party = item->party == EITHER_PARTY ? party : item->party;
    }
    return true;
}
