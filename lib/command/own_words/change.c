/* The words after `but`, each of which replaces or adds to one of those before it. */
#include "command/grammar/slots.h"
#include "command/own_words/own_words.h"
#include "command/what_if/question.h"

/* The unit that has such a name, weapon or template already; otherwise EITHER_PARTY. */
static int party_with(struct speech *speech, const struct item *but, const struct item *item)
{
    item += item->kind == I_NUMBER;
    item += item->kind == I_PEOPLE;
    for (const struct item *old = speech->item + 1; old < but; old++)
        if (old->kind == item->kind && !strcmp(old->text, item->text) &&
            (item->kind == I_NAME || is_weapon(item) || is_template(item)))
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

static bool has_rival(struct speech *speech, const struct item *but, const struct item *item,
                      int party)
{
    for (const struct item *old = speech->item + 1; old < but; old++)
        if (old->party == party && are_rivals(old, item))
            return true;
    return false;
}

/* `14 instead of 10` and `line instead of square` say for themselves what they replace. */
static bool replace_named(struct speech *speech, struct item *but, struct item *item)
{
    char *list = item->swept ? item->value : item->others, *comma = strchr(list, ',');
    struct item *found = NULL;
    int count = 0;
    for (struct item *old = speech->item + 1; comma && old < but; old++)
        if (!strcmp(comma + 1, item->swept ? old->value : old->text) &&
            (!is_distance(item) || is_distance(old))) {
            found = old;
            count++;
        }
    if (count != 1)
        return stray_item(speech, item);
    *comma = '\0';
    if (item->swept) {
        copy_text(found->value, sizeof found->value, item->value);
    } else {
        item->party = found->party;
        *found = *item;
    }
    drop_item(speech, item);
    return true;
}

/* A number by itself is the range after `at`, and the leadership after a quality. */
static bool settle_numbers(struct speech *speech, struct item *but, bool of_two)
{
    const struct phrase change = in_lower_case(speech->text.text + but->end);
    const bool replaces = strstr(change.text, "instead of") || strstr(change.text, "rather than");
    for (struct item *item = but + 1; item->kind != I_EDGE; item++) {
        if (item->kind == I_VERB && (is_head(item - 1) || is_head(item + 1)))
            return stray_item(speech, item);
        if (replaces && (item->swept || *item->others)) {
            if (!replace_named(speech, but, item--))
                return false;
        } else if (item->kind != I_NUMBER || is_of_unit(item + 1)) {
            continue;
        } else if (is_property(item - 1, P_QUALITY) && strchr("123", *item->value) &&
                   !item->value[1]) {
            make_word(speech, item, "leadership", item->value);
        } else if (of_two && (item[-1].kind == I_AT || item[-1].kind == I_FROM)) {
            make_word(speech, item, "range", item->value);
        } else if (item == but + 1) {
            return ask_which(speech, &(struct item){.start = item->start, .end = item->start},
                             "What is that number?",
                             of_two ? "range or attacker or target" : "threat or leadership");
        }
    }
    return true;
}

/* The unit that a stretch of the change is about, as far as the next comma or `and`. */
static int owner_of(struct speech *speech, const struct item *but, const struct item *item)
{
    int owner = EITHER_PARTY;
    for (; item->kind != I_EDGE && item->kind != I_COMMA && item->kind != I_AND; item++) {
        if (item->kind == I_FIRST || item->kind == I_SECOND)
            return item->kind == I_SECOND;
        if ((item->kind == I_AT || item->kind == I_VERSUS) && is_of_unit(item + 1))
            return SECOND_PARTY;
        if (party_with(speech, but, item) != EITHER_PARTY)
            return party_with(speech, but, item);
        if (is_weapon(item))
            owner = !has_rival(speech, but, item, FIRST_PARTY) &&
                    has_rival(speech, but, item, SECOND_PARTY);
    }
    return owner;
}

/* A word with no owner goes where `by` would put it, unless the player has said `we` or `they`, or
 * has just spoken of the other unit, or only that unit has such a word already. */
bool apply_change(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    struct item *but = first_item(speech, I_BUT);
    const struct command *command = command_named(rewording->call->context, rewording->verb);
    const bool of_two = !command || has_slot(command, IS_SECOND);
    if (!settle_numbers(speech, but, of_two))
        return false;
    if (of_two)
        find_standpoint(speech);
    int owner = owner_of(speech, but, but + 1), spoken_of = EITHER_PARTY, start = but->end;
    for (struct item *item = but + 1; item->kind != I_EDGE; item++) {
        if (item->kind == I_COMMA || item->kind == I_AND) {
            spoken_of = owner == EITHER_PARTY ? spoken_of : owner;
            owner = owner_of(speech, but, item + 1);
            start = item->end;
        }
        if (item->kind == I_FIRST || item->kind == I_SECOND)
            owner = item->kind == I_SECOND;
        if (owner == EITHER_PARTY && is_property(item, P_QUALITY) &&
            is_property(item + 1, P_LEADERSHIP))
            item[1].party = FIRST_PARTY;
        const bool is_targets =
            item->kind == I_WORD && command && belongs_to_target(command->action, &item->word);
        const bool is_others =
            has_rival(speech, but, item, !is_targets) && !has_rival(speech, but, item, is_targets);
        const bool is_unowned = of_two && owner == EITHER_PARTY && is_loose(item);
        if (is_unowned && (item->kind == I_PEOPLE || item->kind == I_NAME ||
                           item->word.kind == W_TEMPLATE || is_others || spoken_of == !is_targets ||
                           speech->says_we || (speech->says_they && !is_property(item, P_COVER))))
            return ask_which(speech, &(struct item){.start = start, .end = start},
                             "Which of the two?", "attacker or target");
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
