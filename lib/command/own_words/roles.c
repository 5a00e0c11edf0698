/* Which words of a line are of the unit that acts, and which are of its target. */
#include "command/grammar/slots.h"
#include "command/own_words/own_words.h"
#include "command/what_if/question.h"

typedef bool item_test(const struct item *item);

static bool is_loose(const struct item *item)
{
    return is_of_unit(item) && item->party == EITHER_PARTY;
}

/* What a unit is known by. */
static bool is_head(const struct item *item)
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

/* `A charged by B`, `A defends against B`, and `A vs B charging`. */
static bool is_target_first(struct rewording *rewording, const struct item *divider)
{
    struct speech *speech = &rewording->speech;
    const struct item *defends = first_item(speech, I_DEFENDS), *verb = first_item(speech, I_VERB);
    const bool is_late = verb && verb > divider && verb->has_ending;
    return first_item(speech, I_PASSIVE) || (defends && defends < divider) ||
           (is_late && is_verb(rewording, "charge fire"));
}

/* `from behind a wall` and `from higher ground` are said of whoever acts, or else defends. */
static void find_standpoint(struct speech *speech)
{
    EACH_ITEM (speech, item) {
        struct item *place = item + 1 + (item[1].kind == I_IN);
        if (item->kind == I_FROM &&
            (is_property(place, P_COVER) || is_word(place, "higher-ground")))
            place->party = item[-1].kind == I_DEFENDS ? SECOND_PARTY : FIRST_PARTY;
    }
}

bool find_roles(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    find_standpoint(speech);
    struct item *divider = find_divider(speech);
    const struct item *target = first_item(speech, I_SECOND);
    bool is_reversed = divider && is_target_first(rewording, divider);
    if (!divider && !target)
        divider = find_weak_divider(rewording, &is_reversed);
    if (divider && target && target < divider && nearest(speech->item, 1, is_head) < divider)
        return stray_item(speech, target);
    for (struct item *item = divider; item && (item = nearest(item, 1, is_divider));)
        if (item->kind != I_VERB && nearest(item, 1, is_head) &&
            nearest(item, -1, is_loose) > divider)
            return stray_item(speech, item);
    for (struct item *item = divider ? divider + 1 : speech->item; item->kind != I_EDGE; item++)
        if (item->kind == I_WITH && was_typed(speech, item, "by") && is_head(item + 1))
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

/* The unit that has such a name, weapon or template already; otherwise EITHER_PARTY. */
static int party_with(struct speech *speech, const struct item *but, const struct item *item)
{
    item += item->kind == I_NUMBER;
    item += item->kind == I_PEOPLE;
    for (const struct item *old = speech->item + 1; old < but; old++)
        if (old->kind == item->kind && !strcmp(old->text, item->text) &&
            (item->kind == I_NAME || is_weapon(item) ||
             (item->kind == I_WORD && item->word.kind == W_TEMPLATE)))
            return old->party;
    return EITHER_PARTY;
}

static bool is_distance(const struct item *item)
{
    return is_option(item, O_RANGE) || is_option(item, O_BAND);
}

static struct item *replaced_by(struct speech *speech, struct item *but, const struct item *item)
{
    for (struct item *old = but - 1; old->kind != I_EDGE; old--) {
        const bool is_rival =
            (old->kind == I_NAME && item->kind == I_NAME) ||
            (are_rivals(old, item) && is_gun(speech, old) == is_gun(speech, item));
        if ((is_rival && (old->party == item->party || !is_of_unit(item))) ||
            (is_distance(old) && is_distance(item)))
            return old;
    }
    return NULL;
}

/* The unit that a stretch of the change is about, as far as the next comma or `and`. */
static int owner_of(struct speech *speech, const struct item *but, const struct item *item)
{
    int owner = EITHER_PARTY;
    for (; item->kind != I_EDGE && item->kind != I_COMMA && item->kind != I_AND; item++) {
        if (item->kind == I_FIRST || item->kind == I_SECOND)
            return item->kind == I_SECOND;
        if (item->kind == I_AT && is_head(item + 1))
            return SECOND_PARTY;
        if (party_with(speech, but, item) != EITHER_PARTY)
            return party_with(speech, but, item);
        owner = is_weapon(item) ? FIRST_PARTY : owner;
    }
    return owner;
}

/* A word with no owner goes where `by` would put it, unless the player has said `they`. */
bool apply_change(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    struct item *but = first_item(speech, I_BUT);
    const struct command *command = command_named(rewording->call->context, rewording->verb);
    const bool of_two = !command || has_slot(command, IS_SECOND);
    int owner = owner_of(speech, but, but + 1);
    for (struct item *item = but + 1; item->kind != I_EDGE; item++) {
        if (item->kind == I_COMMA || item->kind == I_AND)
            owner = owner_of(speech, but, item + 1);
        if (item->kind == I_FIRST || item->kind == I_SECOND)
            owner = item->kind == I_SECOND;
        const bool is_unowned = of_two && owner == EITHER_PARTY && is_loose(item);
        if (is_unowned && (item->kind == I_PEOPLE || item->kind == I_NAME ||
                           (speech->says_they && !is_property(item, P_COVER))))
            return ask_which(speech, &(struct item){.start = but->end, .end = but->end},
                             "Which of the two?", "attacker or target");
        const bool is_targets =
            item->kind == I_WORD && command && belongs_to_target(command->action, &item->word);
        if (item->party == EITHER_PARTY)
            item->party = of_two && (owner == EITHER_PARTY ? is_targets : owner);
        struct item *old = item->kind == I_PEOPLE ? NULL : replaced_by(speech, but, item);
        const struct item template = {I_WORD, .word = item[1].word, .party = item->party};
        if (old)
            *old = *item;
        if (old || (item->kind == I_PEOPLE && item[1].start == item->start &&
                    replaced_by(speech, but, &template)))
            item = drop_item(speech, item);
    }
    drop_item(speech, but);
    return true;
}
