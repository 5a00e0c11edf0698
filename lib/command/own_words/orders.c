/* The plain form of an order to a unit, or of a change to it. */
#include "command/grammar/slots.h"
#include "command/own_words/own_words.h"
#include "game/forces.h"

/* With no unit named, `british advance` is said of a side. */
static void find_side(struct speech *speech)
{
    EACH_ITEM (speech, item) {
        const struct phrase typed = typed_text(speech, item);
        if (item->kind == I_VERB || !side_named(speech->game, typed.text))
            continue;
        while (item[1].kind != I_EDGE && item[1].start == item->start)
            drop_item(speech, item + 1);
        item->kind = I_NAME;
        copy_text(item->text, sizeof item->text, typed.text);
        return;
    }
}

/* `kill 2 guards`, `guards lose 2 dead and 1 wounded` */
static bool reword_losses(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    const struct item *fate = speech->item;
    const int numbers = count_items(speech, I_NUMBER), fates = count_items(speech, I_FATE);
    EACH_ITEM (speech, item)
        if (item->kind == I_NAME)
            write_item(item, &rewording->line);
        else if (item->kind != I_NUMBER && item->kind != I_FATE && item->kind != I_LOSES &&
                 item->kind != I_VERB && item->kind != I_FROM && item->kind != I_TO &&
                 !is_word(item, "casualties") && !is_padding(item))
            return stray_item(speech, item);
    /* In `guards kill 3`, it is not the Guards who fall. */
    const struct item *name = first_item(speech, I_NAME), *first = first_item(speech, I_FATE);
    if (name && first && numbers && first > name && first < first_item(speech, I_NUMBER) &&
        !first_item(speech, I_LOSES))
        return stray_item(speech, first);
    if (numbers == 1 && !fates)
        return ask_which(speech, speech->item, "Dead or wounded?", "dead or wounded");
    if (!numbers && fates == 1)
        return ask_which(speech, speech->item, "How many?", "?");
    if (numbers != fates)
        return bad_input(speech->error, "[needs-fates] Give each number its fate, as in "
                                        "`casualties guards 2 dead 1 wounded`.");
    EACH_ITEM (speech, item) {
        if (item->kind != I_NUMBER)
            continue;
        while ((++fate)->kind != I_FATE)
            continue;
        write_item(item, &rewording->line);
        write_item(fate, &rewording->line);
    }
    return true;
}

/* The keyword before the second unit in a pattern, as `with` in `rally`; or "". */
static struct phrase link_of(const struct command *command)
{
    struct term keyword = {"", 0};
    EACH_TERM (command->pattern, term) {
        if (is_slot(term) && slot_for(term)->flags & IS_SECOND)
            return keyword_of(keyword);
        keyword = is_slot(term) ? keyword : term;
    }
    return (struct phrase){""};
}

/* The unit that is acted on or moved toward, or NULL. Whoever rallies another is its commander. */
static struct item *find_object(struct rewording *rewording, const struct command *command)
{
    struct speech *speech = &rewording->speech;
    struct item *subject = first_item(speech, I_NAME), *verb = first_item(speech, I_VERB);
    struct item *last = NULL;
    bool has_link = false, is_linked = false;
    for (struct item *item = subject ? subject + 1 : speech->item; item->kind != I_EDGE; item++) {
        last = item->kind == I_NAME ? item : last;
        is_linked = item == last ? has_link : is_linked;
        has_link |= item->kind == I_AT || item->kind == I_TO || item->kind == I_FROM ||
                    item->kind == I_WITH || item->kind == I_VERSUS;
    }
    const bool is_between = last && subject < verb && verb < last;
    const bool is_passive = first_item(speech, I_PASSIVE);
    if (is_between && (is_verb(rewording, "rally") ? !is_linked && !is_passive : is_passive)) {
        const struct item commander = *subject;
        *subject = *last;
        *last = commander;
    }
    if (has_slot(command, IS_SECOND))
        return last;
    return slot_keyed(command, "place") && (is_linked || is_between) ? last : NULL;
}

static void write_object(struct rewording *rewording, const struct command *command,
                         const struct item *object)
{
    const struct speech *speech = &rewording->speech;
    if (has_slot(command, IS_SECOND))
        add_to_line(rewording, link_of(command).text);
    else if (object[-1].kind == I_FROM)
        add_to_line(rewording, is_word(object - 2, "away") ? "from" : "away from");
    else
        add_to_line(rewording, was_typed(speech, object - 1, "to") ? "to" : "toward");
    write_item(object, &rewording->line);
}

/* A link is kept only if the command has a use for it. Unknown words go on to be read as they are,
 * since they may be places or facings. */
static bool write_rest(struct rewording *rewording, const struct command *command,
                       struct item *item)
{
    struct speech *speech = &rewording->speech;
    const bool moves = slot_keyed(command, "place");
    const bool is_link = (item->kind >= I_AT && item->kind <= I_COMMA && item->kind != I_OR) ||
                         item->kind == I_MEN || item->kind == I_VERB || item->kind == I_TEST ||
                         item->kind == I_ASK ||
                         (item->kind == I_UP && !is_verb(rewording, "down")) ||
                         (item->kind == I_DOWN && is_verb(rewording, "down"));
    const bool is_place = item[1].kind == I_UNKNOWN || item[1].swept ||
                          (item[1].kind == I_WORD && item[1].word.kind == W_TERRAIN);
    /* `to within 6"` is no move of 6", and `from square` is no order to form one. */
    if ((item->kind == I_NUMBER && !moves && command->uses & U_DESCRIBE) ||
        (item->kind == I_FROM && item[1].kind != I_NAME && !is_option(item + 1, O_RANGE)) ||
        (moves && is_option(item + 1, O_RANGE) &&
         (item->kind == I_TO || item->kind == I_IN || item->kind == I_FROM)))
        return stray_item(speech, item);
    if (moves && is_option(item, O_RANGE))
        *item->text = '\0';
    item->swept = false;
    if (moves && is_place && (item->kind == I_TO || was_typed(speech, item, "into")))
        add_to_line(rewording, typed_text(speech, item).text);
    else if (item->kind == I_UNKNOWN || item->kind == I_NUMBER ||
             (item->kind == I_WORD && !is_word(item, "withdraws")) ||
             (item->kind == I_TAIL && !strchr(item->text, ' ')))
        write_item(item, &rewording->line);
    else if (!is_link && item->kind != I_TAIL && item->kind != I_WORD &&
             !(item->kind == I_OUTCOME && *rewording->asker))
        return stray_item(speech, item);
    if (item->kind == I_TAIL && !strchr(item->text, ' '))
        *item->text = '\0';
    return true;
}

static bool check_doubts(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    const struct item *name = first_item(speech, I_NAME);
    EACH_ITEM (speech, item) {
        if (item->kind == I_WORD && item->choices)
            return ask_which(speech, item, is_weapon(item) ? "Which weapon?" : "Which cover?",
                             item->choices);
        if (is_word(item, "away") && item[1].kind == I_EDGE && !first_item(speech, I_NUMBER) &&
            !find_option(speech, O_RANGE) && !was_typed(speech, item, "away"))
            return ask_which(speech, item, "A move, or a withdrawal?", "move away or withdraw");
        if (is_property(item, P_SUPPRESSION) && !*item->value && name && name->unit &&
            name->unit->suppression)
            return ask_which(speech, item, "How many markers has it now?", "suppression ?");
    }
    return true;
}

bool reword_order(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    const struct command *command = command_named(rewording->call->context, rewording->verb);
    if (!first_item(speech, I_NAME) && !(*rewording->asker && first_item(speech, I_NUMBER)))
        find_side(speech);
    if (!first_item(speech, I_NAME) && !check_known(speech))
        return false;
    add_to_line(rewording, command->name);
    if (is_verb(rewording, "casualties"))
        return reword_losses(rewording);
    const bool describes =
        is_verb(rewording, "set") || (*rewording->asker && !first_item(speech, I_NAME));
    const struct item *object = find_object(rewording, command);
    EACH_ITEM (speech, item) {
        if (item->kind == I_DICE)
            make_quality(item);
        const bool is_first = describes ? is_of_unit(item) : item->kind == I_NAME && item != object;
        item->party = is_first ? FIRST_PARTY : SECOND_PARTY;
    }
    const bool is_set = is_verb(rewording, "set");
    const struct part_played part = {!is_set, is_set, is_set, true, true};
    if (!check_doubts(rewording) || !check_names(speech, FIRST_PARTY) ||
        (describes && !settle_troops(speech, FIRST_PARTY, part)))
        return false;
    object = describes ? NULL : object;
    write_troops(speech, FIRST_PARTY, &rewording->line);
    EACH_ITEM (speech, item)
        if (item == object)
            write_object(rewording, command, item);
        else if (item->party == SECOND_PARTY && !write_rest(rewording, command, item))
            return false;
    if (object && has_slot(command, IS_SECOND) && command->uses & U_ORDER &&
        !find_option(speech, O_RANGE))
        add_gap(rewording, "range ?", "How far?");
    return true;
}
