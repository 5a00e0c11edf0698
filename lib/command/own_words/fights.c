/* The plain form of fire, a melee or a charge. */
#include "command/own_words/own_words.h"
#include "game/meetings.h"
#include "game/sighting.h"
#include "rulebook/terrains.h"

/* What the words of one unit come to. */
struct troops {
    const struct unit *named;
    int names;
    bool is_spoken, is_ready_made, is_counted, has_small_arm, has_gun, shoots, rides, has_formation;
};

static struct troops troops_of(struct speech *speech, int party)
{
    struct troops troops = {0};
    EACH_ITEM (speech, item) {
        if (item->party != party || !is_of_unit(item) || item->kind == I_MEN)
            continue;
        troops.is_spoken = true;
        troops.named = item->unit ? item->unit : troops.named;
        troops.names += item->kind == I_NAME;
        troops.is_ready_made |= item->kind == I_NAME || item->kind == I_PEOPLE || is_template(item);
        troops.is_counted |= item->kind == I_NUMBER || (is_weapon(item) && *item->value);
        troops.rides |= is_word(item, "cavalry") || is_word(item, "mounted");
        troops.has_formation |= is_property(item, P_FORMATION);
        troops.has_gun |= is_gun(speech, item);
        troops.has_small_arm |= is_weapon(item) && !is_gun(speech, item);
        troops.shoots |= is_weapon(item) && speech->book->weapon[item->word.index].firepower;
    }
    return troops;
}

static bool has_distance(struct speech *speech)
{
    const struct item *range = find_option(speech, O_RANGE);
    return (range && (*range->value || range->swept)) || find_option(speech, O_BAND) ||
           find_option(speech, O_RANGE_DIE);
}

bool is_action_item(const struct item *item)
{
    return item->kind == I_WORD && is_action_word(&item->word);
}

/* `behind a wall` is the cover that the period gives a wall. In a charge, ground that nobody is
 * said to be in is ground to cross. */
static void find_cover(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    EACH_ITEM (speech, item) {
        const bool is_place = is_property(item + 1, P_COVER) ||
                              (item[1].kind == I_WORD && item[1].word.kind == W_TERRAIN);
        if (is_place && is_word(item, "rear") &&
            strstr(in_lower_case(typed_text(speech, item).text).text, "behind"))
            item->kind = I_FROM;
        if (item->kind != I_WORD || item->word.kind != W_TERRAIN)
            continue;
        const struct terrain *terrain = terrain_at(speech->book, item->word.index);
        const bool is_in = (item[-1].kind == I_IN && !was_typed(speech, item - 1, "through")) ||
                           item[-1].kind == I_DEFENDS || item[-1].kind == I_FROM;
        if (terrain->cover && (is_in || is_verb(rewording, "fire melee"))) {
            make_word(speech, item, cover_names[terrain->cover], "");
            if (item[-1].kind == I_AT && was_typed(speech, item - 1, "into at"))
                item->party = SECOND_PARTY;
            item[-1].kind = item[-1].kind == I_AT ? I_IN : item[-1].kind;
        } else if (item[1].kind == I_NUMBER && !is_of_unit(item + 2)) {
            copy_text(item->value, sizeof item->value, item[1].value);
            drop_item(speech, item + 1);
        }
    }
}

/* In `what if we lose 6 men`, the number is not how many men there are. */
static bool check_no_losses(struct speech *speech)
{
    const struct item *but = first_item(speech, I_BUT);
    EACH_ITEM (speech, item) {
        if (item->kind != I_LOSES && item->kind != I_FATE && !is_word(item, "casualties"))
            continue;
        const bool is_counted = (item[1].kind == I_NUMBER && item[2].kind != I_SIGN) ||
                                (item[-1].kind == I_MEN && item[-2].kind == I_NUMBER);
        if ((but && item > but) || (is_counted && item[1].kind != I_PASSIVE))
            return bad_item(speech, item,
                            "[losses-in-what-if] `%s`{word} could tell of losses before the action "
                            "or in it: give the number of men who are left, or ask for `at least "
                            "3 casualties`.",
                            typed_text(speech, item).text);
    }
    return true;
}

/* `at least 3 casualties` picks out one chance; any other outcome is in the reply anyway. */
static void find_outcome(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    EACH_ITEM (speech, item) {
        const bool is_loss = is_word(item, "casualties") || item->kind == I_FATE;
        if (is_property(item, P_SUPPRESSION) && !*item->value &&
            !was_typed(speech, item, "suppressed pinned"))
            item->kind = I_OUTCOME;
        if (!is_loss && item->kind != I_OUTCOME && item->kind != I_LOSES)
            continue;
        struct item *pair = item[1].kind == I_SIGN ? item + 1 : item - 2;
        const bool is_counted = pair > speech->item &&
                                (!*rewording->verb || is_verb(rewording, "fire")) &&
                                (is_loss || was_typed(speech, item, "hit hits"));
        struct item *sign = is_counted && pair->kind == I_SIGN ? pair : pair + 1;
        const struct item *number = sign == pair ? pair + 1 : pair;
        if (is_counted && sign->kind == I_SIGN && number->kind == I_NUMBER) {
            const char *outcome = item->kind == I_FATE ? (*item->text == 'd' ? "killed" : "wounded")
                                                       : (is_loss ? "casualties" : "hits");
            const struct phrase tail = phrase("show %s%s%s", outcome, sign->text, number->value);
            item->kind = I_TAIL;
            copy_text(item->text, sizeof item->text, tail.text);
            drop_item(speech, pair + 1);
            item = drop_item(speech, pair);
        } else if (item[-1].kind != I_NUMBER || item->kind == I_OUTCOME) {
            item = drop_item(speech, item);
        }
    }
}

/* A number after `at` or `from` that counts nobody, or a last one that no unit has use for. */
static void find_bare_range(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    int dividers = 0;
    bool is_headed = false; /* since the last divider */
    EACH_ITEM (speech, item) {
        if (item->kind == I_NUMBER && is_digit(*item->value) && !has_distance(speech)) {
            const struct item *next = item + 1 + (item[1].kind == I_IN);
            const bool is_after_link = item[-1].kind == I_AT || item[-1].kind == I_FROM;
            const bool counts = is_of_unit(next) && !(dividers > 1 && !is_weapon(next));
            const bool is_spare = dividers && is_headed && item[-1].kind != I_MEN &&
                                  item[-1].kind != I_SLASH && !is_property(item - 1, P_QUALITY) &&
                                  !is_of_unit(next);
            if ((is_after_link && !counts && (dividers > 1 || next->kind != I_EDGE)) || is_spare) {
                make_word(speech, item, "range", item->value);
                speech->rethought = true;
            }
        }
        const bool divides = item->kind == I_AT || item->kind == I_VERSUS || item->kind == I_FROM ||
                             item->kind == I_VERB;
        dividers += divides && (is_headed || is_of_unit(item - 1));
        is_headed = !divides && (is_headed || item->kind == I_NAME || item->kind == I_NUMBER);
    }
}

/* `range 7,9` is a range for each of two chargers, and otherwise may be 7.9. */
static bool settle_comma(struct rewording *rewording, struct item *range)
{
    struct speech *speech = &rewording->speech;
    const int chargers = is_verb(rewording, "charge") ? troops_of(speech, FIRST_PARTY).names : 0;
    const struct phrase typed = typed_text(speech, range);
    char *comma = strchr(range->value, ',');
    const bool may_be_decimal = comma && !strpbrk(comma + 1, ",.") && strlen(comma + 1) < 3 &&
                                strstr(typed.text, range->value) && !strchr(range->value, '.');
    int first = 0, second = 0;
    if (may_be_decimal) {
        scan_digits(range->value, &first);
        scan_digits(comma + 1, &second);
    }
    const bool is_usual = second == 5 || second == 25 || second == 50 || second == 75;
    if (may_be_decimal &&
        (chargers == 2 ? is_usual : *rewording->asker && second > first && !is_usual))
        return ask_which(
            speech, range, "One range or two?",
            phrase("range %d.%s or range %d, %d", first, comma + 1, first, second).text);
    if (!comma || (chargers < 2 && !may_be_decimal))
        return true;
    range->swept = false;
    speech->rethought |= chargers > 1;
    for (; comma; comma = strchr(comma, ','))
        *comma = may_be_decimal && chargers != 2 ? '.' : ' ';
    return true;
}

bool knows_range(const struct game *game, const struct unit *first, const struct unit *second)
{
    return first && second &&
           (are_placed(game, first, second) ||
            remembered_range(game, first, second) != NO_DISTANCE);
}

static bool may_omit_range(struct speech *speech)
{
    return knows_range(speech->game, troops_of(speech, FIRST_PARTY).named,
                       troops_of(speech, SECOND_PARTY).named);
}

/* Guns fire, and so do firearms on foot that are given a range. The rest is for the player to say.
 */
static bool settle_verb(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    const struct troops first = troops_of(speech, FIRST_PARTY);
    const struct item *attack = first_item(speech, I_VERB);
    if (!first.is_spoken || !(troops_of(speech, SECOND_PARTY).is_spoken || has_distance(speech)))
        return bad_input(speech->error,
                         "[no-verb] What is to be done? Say `fire`, `charge`, "
                         "`melee`, `confidence` or another command: `help` lists them.");
    if ((first.has_gun && !first.has_small_arm && !first.is_ready_made) ||
        (first.shoots && !first.rides && !attack && has_distance(speech))) {
        rewording->verb = "fire";
        return true;
    }
    const bool may_fire = first.shoots || first.has_gun || !first.has_small_arm;
    return ask_which(
        speech, attack ? attack : speech->item, "Which action?",
        phrase("%scharge%s", may_fire ? "fire or " : "", has_distance(speech) ? "" : " or melee")
            .text);
}

static bool has_house_rules(const struct rulebook *book)
{
    for (int i = 0; i < RULE_COUNT; i++)
        if (book->rule[i] != rulings[i].usual)
            return true;
    return false;
}

/* As the rules are written, soft and hard cover are alike in a melee. Wary riders fire as they
 * charge. */
static struct part_played part_in(const struct rewording *rewording, int party)
{
    const struct rulebook *book = rewording->speech.book;
    const bool is_fire = is_verb(rewording, "fire react"), is_melee = is_verb(rewording, "melee");
    const bool is_duel = is_verb(rewording, "simulate"), is_target = party == SECOND_PARTY;
    return (struct part_played){
        .fires = is_fire ? !is_target : !is_melee && (is_duel || is_target || book->rule[R_BOERS]),
        .fights = !is_fire,
        .cover_counts = is_duel || (is_melee ? has_house_rules(book) : is_target),
        .needs_count = strcmp(rewording->asker, "balance") != 0};
}

bool check_accounted(struct speech *speech)
{
    EACH_ITEM (speech, item) {
        const bool is_link = item->kind >= I_AT && item->kind <= I_DEFENDS && item->kind != I_OR &&
                             (item->kind != I_SLASH || is_padding(item));
        if (!is_link && !is_of_unit(item) && item->kind != I_WORD && item->kind != I_VERB &&
            item->kind != I_TAIL && item->kind != I_ASK && item->kind != I_COMPARE &&
            item->kind != I_TEST)
            return stray_item(speech, item);
    }
    return true;
}

static bool is_each_units(const struct item *item)
{
    return item->word.kind == W_OPTION && slot_of(&option_rows[item->word.index], SECOND_PARTY) !=
                                              slot_of(&option_rows[item->word.index], FIRST_PARTY);
}

void write_action_words(struct rewording *rewording, int party)
{
    EACH_ITEM (&rewording->speech, item) {
        const bool is_lacking = rewording->shows_gaps && !*item->value &&
                                (is_option(item, O_RANGE) || is_option(item, O_THREAT));
        if (is_action_item(item) && !item->swept && !*item->others && !item->negated &&
            !is_lacking && (is_each_units(item) ? item->party == party : party == EITHER_PARTY))
            write_item(item, &rewording->line);
    }
}

static bool has_volley(struct speech *speech)
{
    EACH_ITEM (speech, item)
        if (is_word(item, "volley") && !item->negated)
            return true;
    return false;
}

/* A suggestion puts men who are to volley in line, unless they have a formation. */
static void write_party(struct rewording *rewording, int party)
{
    struct speech *speech = &rewording->speech;
    const struct troops troops = troops_of(speech, party);
    const struct part_played part = part_in(rewording, party);
    const bool is_firer = part.fires && !part.fights;
    const bool lacks_arms = !troops.is_ready_made && !troops.has_small_arm && !troops.has_gun;
    const bool lacks_count = !troops.is_counted && !troops.is_ready_made && part.needs_count;
    EACH_ITEM (speech, item)
        if (rewording->shows_gaps && lacks_count && item->party == party && is_weapon(item) &&
            !is_gun(speech, item)) {
            copy_text(item->value, sizeof item->value, "?");
            rewording->question = rewording->question ? rewording->question : "How many?";
        }
    const size_t before = strlen(rewording->line.text);
    write_troops(speech, party, &rewording->line);
    if (troops.is_spoken && strlen(rewording->line.text) == before && !is_firer)
        add_to_line(rewording, "regular");
    if (!troops.is_spoken && part.needs_count)
        add_gap(rewording, "?", party == FIRST_PARTY ? "Who?" : "At whom?");
    else if (lacks_arms && lacks_count && (is_firer || part.fights))
        add_gap(rewording, "?", "How many, and with what?");
    else if (lacks_arms && is_firer)
        add_gap(rewording, "?", "Armed with what?");
    if (is_firer && !troops.is_ready_made && !troops.has_formation && has_volley(speech) &&
        rewording->shows_gaps) {
        add_to_line(rewording, "line");
        rewording->adds_formation = true;
    }
    write_action_words(rewording, party);
}

void find_qualities(struct speech *speech)
{
    EACH_ITEM (speech, item)
        if (item->kind == I_DICE)
            make_quality(item);
}

/* The change after `but` is hidden while the units of the line before it are told apart. */
static bool find_parties_said(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    struct item *but = first_item(speech, I_BUT);
    if (but)
        but->kind = I_EDGE;
    const bool good = find_roles(rewording);
    for (but = speech->item + 1; but->kind != I_EDGE;)
        but++;
    if (but <= speech->item + speech->items) {
        but->kind = I_BUT;
        return good && apply_change(rewording);
    }
    return good;
}

bool reword_fight(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    find_qualities(speech);
    find_cover(rewording);
    EACH_ITEM (speech, item)
        if (was_typed(speech, item, "hit") && first_item(speech, I_PASSIVE) > item)
            item = drop_item(speech, item);
        else if (was_typed(speech, item, "hit hits hitting beat beats beating") &&
                 is_of_unit(item - 1) && is_of_unit(item + 1))
            item->kind = I_AT;
    if (*rewording->asker && !check_no_losses(speech))
        return false;
    if (*rewording->asker)
        find_outcome(rewording);
    EACH_ITEM (speech, item) {
        if (item->kind == I_SIGN && was_typed(speech, item, ">"))
            item->kind = I_AT;
        if (is_word(item, "casualties"))
            return stray_item(speech, item);
        if (is_word(item, "flank") && is_verb(rewording, "fire"))
            return ask_which(speech, item,
                             "Is the target a line that is shot along its length, or does the "
                             "firer shoot to its own flank?",
                             "enfiladed or to-flank");
        if (is_word(item, "away") && (is_option(item - 1, O_RANGE) || is_option(item - 1, O_BAND)))
            item = drop_item(speech, item);
    }
    if (!is_verb(rewording, "melee"))
        find_bare_range(rewording);
    EACH_ITEM (speech, item)
        if (item->kind == I_AT && is_action_item(item + 1))
            item = drop_item(speech, item);
    join_rivals(speech, true);
    if (!find_parties_said(rewording) || !check_accounted(speech))
        return false;
    if (!*rewording->verb && !settle_verb(rewording))
        return false;
    struct item *range = find_option(speech, O_RANGE);
    if (range && !settle_comma(rewording, range))
        return false;
    /* If the battle knows the range, `fire guards at ansar 14` could suppose 14 Ansar. */
    if (range && is_digit(speech->text.text[range->start]) &&
        is_digit(speech->text.text[range->end - 1]) && range[-1].kind == I_NAME &&
        may_omit_range(speech))
        return ask_which(speech, range, "Is that the range?",
                         phrase("range %s", range->value).text);
    /* Only the target's cover is worth comparing in fire. */
    EACH_ITEM (speech, item)
        if (is_verb(rewording, "fire") && is_property(item, P_COVER) &&
            (*item->others || item->swept))
            item->party = SECOND_PARTY;
    for (int party = FIRST_PARTY; party <= SECOND_PARTY; party++)
        if (!settle_troops(speech, party, part_in(rewording, party)))
            return false;
    add_to_line(rewording, rewording->verb);
    write_party(rewording, FIRST_PARTY);
    add_to_line(rewording, "at");
    write_party(rewording, SECOND_PARTY);
    if (!is_verb(rewording, "melee") && !has_distance(speech) && !may_omit_range(speech) &&
        !first_item(speech, I_TAIL))
        add_gap(rewording, "range ?", "How far?");
    write_action_words(rewording, EITHER_PARTY);
    write_comparisons(speech, true, &rewording->line);
    return true;
}
