/* The plain form of a confidence or reaction test. */
#include "command/own_words/own_words.h"

static bool may_be_leadership(const struct item *number)
{
    return strchr("123", *number->value) && !number->value[1] &&
           (is_property(number - 1, P_QUALITY) || number[-1].kind == I_SLASH);
}

/* How many men the unit has: 0 if that is not said, and 1 if only its template knows. */
static int figures_besides(struct speech *speech, const struct item *lost)
{
    int figures = 0;
    EACH_ITEM (speech, item)
        if (item != lost && item->kind == I_NUMBER && !may_be_leadership(item))
            parse_whole(item->value, &figures);
        else if (item->unit)
            figures = fit(item->unit);
        else if (!figures && is_template(item))
            figures = 1;
    return figures;
}

/* `lost 3 men` is a cause, and its number matters only if it may be more than are left. */
static bool find_losses(struct speech *speech)
{
    EACH_ITEM (speech, item) {
        const bool is_loss =
            is_word(item, "casualties") || (item->kind == I_FATE && *item->text == 'd');
        if (!is_loss && item->kind != I_LOSES)
            continue;
        struct item *number =
            item->kind == I_LOSES ? item + 1 : item - 1 - (item[-1].kind == I_MEN);
        int lost;
        if (number->kind != I_NUMBER || !parse_whole(number->value, &lost) || lost < 1 ||
            may_be_leadership(number)) {
            if (item->kind == I_LOSES && is_word(item + 1, "casualties"))
                item = drop_item(speech, item);
            continue;
        }
        /* `lose 1 confidence` is no casualty. */
        if (item->kind == I_LOSES && number[1].kind == I_VERB && number[2].kind != I_TEST)
            return stray_item(speech, item);
        const int figures = figures_besides(speech, number);
        if (figures && 2 * lost > figures) {
            const struct item all = {.start = min_int(item->start, number->start),
                                     .end = max_int(item->end, number->end)};
            return ask_which(speech, &all, "Has it lost more than it has left?",
                             "casualties or heavy-casualties");
        }
        make_word(speech, item, "casualties", "");
        speech->rethought = true;
        item = number < item ? drop_item(speech, number) + 1 : drop_item(speech, number);
        if (item[1].kind == I_FATE || is_word(item + 1, "casualties"))
            drop_item(speech, item + 1);
        /* `lost 3 men and their officer` */
        struct item *link = item + 1 + (item[1].kind == I_MEN);
        if (link->kind == I_AND &&
            (is_word(link + 1, "officers") || is_word(link + 1, "commander")))
            return ask_which(speech, link + 1, "Has its leader been killed?", "leader-killed");
    }
    return true;
}

bool reword_test(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    bool has_cause = false;
    find_qualities(speech);
    drop_all(speech, I_OUTCOME);
    EACH_ITEM (speech, item) {
        if (is_word(item, "stand"))
            item = drop_item(speech, item);
        else if (item->kind == I_NUMBER && !find_option(speech, O_THREAT) &&
                 (!is_digit(*item->value) || (item[-1].kind == I_AT && !is_of_unit(item + 1))))
            make_word(speech, item, "threat", item->value + (*item->value == '+'));
    }
    if (!find_losses(speech))
        return false;
    join_rivals(speech, false);
    EACH_ITEM (speech, item) {
        item->party = FIRST_PARTY;
        has_cause |= item->kind == I_TAIL || item->swept || *item->others ||
                     (is_action_item(item) && (*item->value || item->word.kind == W_SITUATION));
    }
    if (first_item(speech, I_BUT) && !apply_change(rewording))
        return false;
    if (!check_accounted(speech) ||
        !settle_troops(speech, FIRST_PARTY,
                       (struct part_played){.is_tested = true, .needs_count = true}))
        return false;
    add_to_line(rewording, rewording->verb);
    const size_t bare = strlen(rewording->line.text);
    write_troops(speech, FIRST_PARTY, &rewording->line);
    if (strlen(rewording->line.text) == bare && (*rewording->asker || !has_cause))
        add_to_line(rewording, "regular");
    write_action_words(rewording, EITHER_PARTY);
    if (!has_cause)
        add_gap(rewording, "threat ?", "At what threat?");
    write_comparisons(speech, false, &rewording->line);
    return true;
}
