/* `line or square`, `10" vs 20"`, `with and without volley`: things that a question compares. */
#include "speech/speech.h"

static bool are_alike(const struct item *one, const struct item *other)
{
    return !strcmp(one->text, other->text) && !strcmp(one->value, other->value) &&
           one->negated == other->negated;
}

static bool parts_units(const struct item *item)
{
    return item->kind == I_AT || item->kind == I_VERSUS || item->kind == I_PASSIVE ||
           item->kind == I_VERB || item->kind == I_SECOND;
}

/* A word of the action may be anywhere before the link, and a unit's only within that unit. */
static struct item *rival_before(struct item *link, const struct item *item)
{
    for (struct item *other = link - 1; other->kind != I_EDGE; other--) {
        if (are_rivals(other, item))
            return other;
        if (parts_units(other) && is_of_unit(item))
            break;
    }
    return NULL;
}

static bool has_unit_words(const struct item *item, int way)
{
    for (item += way; item->kind != I_EDGE; item += way)
        if (is_of_unit(item))
            return true;
    return false;
}

/* Whether something else stands between the two units. */
static bool is_spare(struct speech *speech, const struct item *link)
{
    EACH_ITEM (speech, item)
        if (item != link && parts_units(item) &&
            !(item > link && item->kind == I_VERB && item[-1].kind == I_NUMBER) &&
            has_unit_words(item, -1) && has_unit_words(item, 1))
            return true;
    return false;
}

static bool may_compare(struct speech *speech, struct item *link, bool of_two)
{
    if (link->kind == I_OR || link->kind == I_SLASH)
        return true;
    if (link->kind == I_VERSUS)
        return !of_two || !is_of_unit(link + 1) || is_spare(speech, link) ||
               (first_item(speech, I_COMPARE) && !first_item(speech, I_VERB));
    const bool is_list =
        first_item(speech, I_COMPARE) ||
        (first_item(speech, I_ASK) && !is_weapon(link + 1) && link[1].kind == I_WORD);
    return (link->kind == I_COMMA || link->kind == I_AND) && is_list &&
           are_rivals(link - 1, link + 1);
}

static void add_rival(struct item *item, const struct item *rival)
{
    const bool by_value = item->kind == I_NUMBER || (*item->value && *rival->value);
    char *list = by_value ? item->value : item->others;
    copy_text(list, sizeof item->value,
              phrase("%s,%s%s%s", list, rival->negated ? "no-" : "",
                     by_value ? rival->value : rival->text, rival->others)
                  .text);
    item->swept |= by_value;
    if (!item->choices && rival->choices) {
        item->choices = rival->choices;
        item->start = rival->start;
        item->end = rival->end;
    }
}

/* What follows the link says again what came before it, but for one thing. */
static bool join_at(struct speech *speech, struct item *link)
{
    struct item *differs = NULL, *last = link;
    for (struct item *item = link + 1; item->kind != I_EDGE; item++) {
        const struct item *rival = rival_before(link, item);
        if (item->kind == I_IN || item->kind == I_WITH || item->kind == I_MEN)
            continue;
        if (!rival || (differs && !are_alike(rival, item)))
            break;
        differs = are_alike(rival, item) ? differs : item;
        last = item;
    }
    if (!differs && (last != link + 1 || link->kind != I_SLASH))
        return false;
    if (differs && differs->kind == I_PEOPLE)
        return false;
    if (differs)
        add_rival(rival_before(link, differs), differs);
    for (; last >= link; last--)
        drop_item(speech, last);
    speech->reworded = true;
    return true;
}

static bool is_flag(const struct item *item)
{
    return item->kind == I_WORD && !*item->value &&
           BIT(item->word.kind) & (TRAIT_KINDS | BIT(W_SITUATION) | BIT(W_OPTION));
}

static struct item *join_both_ways(struct speech *speech, struct item *both)
{
    struct item *word = both + 1 + (both[1].kind == I_VERB || both[1].kind == I_AT);
    if (!is_flag(word))
        word = both - 1 - (both[-1].kind == I_VERB);
    if (!is_flag(word))
        return both;
    word->negated = false;
    copy_text(word->others, sizeof word->others, phrase(",no-%s", word->text).text);
    return drop_item(speech, both);
}

/* Neighbours are joined first, so that in `A in line vs line vs square` the right `vs` is left. */
void join_rivals(struct speech *speech, bool of_two)
{
    for (int apart = 0; apart < 2; apart++)
        EACH_ITEM (speech, link) {
            if (link->kind == I_COMMA && (link[1].kind == I_OR || link[1].kind == I_AND))
                link = drop_item(speech, link) + 1;
            if (link->kind == I_BOTH_WAYS)
                link = join_both_ways(speech, link);
            else if ((apart || are_rivals(link - 1, link + 1)) &&
                     may_compare(speech, link, of_two) && join_at(speech, link))
                link--;
        }
    EACH_ITEM (speech, item)
        if (item->kind == I_WORD && !*item->value && word_spec(&item->word).type != V_NONE)
            item->swept = first_item(speech, I_COMPARE) != NULL;
}

void write_comparisons(struct speech *speech, bool of_two, struct phrase *line)
{
    EACH_ITEM (speech, item) {
        const char *owner = item->party == SECOND_PARTY ? " target" : " attacker";
        const bool counts = item->kind == I_NUMBER || is_weapon(item) || is_template(item);
        owner = of_two && is_of_unit(item) ? owner : "";
        if (item->swept)
            phrase_add(line, " ", "by%s %s%s%s", owner, counts ? "figures" : item->text,
                       *item->value ? " " : "", item->value);
        if (*item->others)
            phrase_add(line, " ", "by%s %s%s%s%s", owner, is_weapon(item) ? "weapon " : "",
                       item->negated ? "no-" : "", item->text, item->others);
    }
}
