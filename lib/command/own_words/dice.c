/* The plain form of a roll or a shift: `d10`, `d8 vs d6`, `d6 up 2`, `d8 d10 vs d6`. */
#include "command/own_words/own_words.h"

/* A quality is its die, and a word such as `impact` or `armour` only says what a die is for. */
static void find_dice(struct speech *speech)
{
    EACH_ITEM (speech, item) {
        int faces;
        if (item->kind == I_WORD && parse_die(*item->value ? item->value : item->text, &faces)) {
            item->kind = I_DICE;
            *item->value = '\0';
            copy_text(item->text, sizeof item->text, phrase("d%d", faces).text);
            if (item[1].kind == I_DICE && !strcmp(item[1].text, item->text) &&
                !is_digit(speech->text.text[item->end - 1]))
                drop_item(speech, item + 1);
        } else if (item->kind == I_NUMBER && is_digit(*item->value) && item[1].kind == I_DICE &&
                   *item[1].text == 'd' && item[-1].kind != I_UP && item[-1].kind != I_DOWN) {
            copy_text(item[1].text, sizeof item->text,
                      phrase("%s%s", item->value, item[1].text).text);
            item = drop_item(speech, item);
        } else if (was_typed(speech, item, "under")) {
            item->kind = I_SIGN;
            copy_text(item->text, sizeof item->text, "<");
        } else if (is_word(item, "metal-armour") || item->kind == I_FIRST ||
                   item->kind == I_SECOND || item->kind == I_STEP ||
                   (item->kind == I_OUTCOME &&
                    !was_typed(speech, item, "fail fails failing failed")) ||
                   item->kind == I_WITH ||
                   (item->kind == I_WORD && !*item->value &&
                    word_spec(&item->word).type != V_NONE)) {
            item = drop_item(speech, item);
        }
    }
}

/* Takes the shifts that follow a die: `up 2`, `one down`, and after `shift` a signed number. */
static bool take_steps(struct speech *speech, struct item *die, bool are_signed, int *steps)
{
    bool found = false;
    for (*steps = 0;; found = true) {
        struct item *next = die + 1;
        while (next->kind == I_VERB || (found && is_padding(next)))
            next++;
        const bool is_way = next->kind == I_UP || next->kind == I_DOWN;
        struct item *way = is_way ? next : next + (next->kind == I_NUMBER);
        struct item *number = is_way ? next + 1 : next;
        int count = 1;
        const bool has_way = way->kind == I_UP || way->kind == I_DOWN;
        const bool is_counted = number->kind == I_NUMBER && parse_whole(number->value, &count);
        if (!has_way && !(is_counted && are_signed))
            return found;
        *steps += has_way && way->kind == I_DOWN ? -count : count;
        for (int taken = has_way + is_counted; taken; taken--)
            drop_item(speech, next);
    }
}

struct contest {
    struct phrase dice, against; /* the first with spaces between those that are not added */
    int apart;                   /* how many that makes */
    const char *sign;
    bool is_versus;
};

static bool read_contest(struct rewording *rewording, struct contest *contest)
{
    struct speech *speech = &rewording->speech;
    EACH_ITEM (speech, item) {
        const bool adds = item[-1].kind == I_AND && was_typed(speech, item - 1, "+ plus");
        const bool is_second = *contest->dice.text && (contest->sign || contest->is_versus) &&
                               !(*contest->against.text && item[-1].kind == I_AT);
        struct phrase *side = is_second ? &contest->against : &contest->dice;
        const bool is_out_of_order =
            *contest->against.text && !*contest->dice.text && item[-1].kind != I_AT;
        if (item->kind == I_DICE && (is_out_of_order || (is_second && *side->text && !adds)))
            return stray_item(speech, item);
        if (item->kind == I_DICE) {
            contest->apart += !adds && !is_second;
            phrase_add(side, adds ? "+" : " ", "%s", item->text);
        } else if (item->kind == I_NUMBER && *side->text && (adds || !is_digit(*item->value))) {
            phrase_add(side, adds ? "+" : "", "%s", item->value);
        } else if (item->kind == I_NUMBER && !*contest->against.text && !item->swept) {
            contest->against = phrase("%s", item->value);
        } else if (item->kind == I_SIGN && !contest->sign) {
            contest->sign = item->text;
        } else if (item->kind == I_VERSUS && !contest->is_versus) {
            contest->is_versus = true;
        } else if (item->kind != I_VERB && item->kind != I_ASK && item->kind != I_COMPARE &&
                   item->kind != I_TAIL && item->kind != I_AT && item->kind != I_TO &&
                   (item->kind == I_MEN || !is_padding(item))) {
            return stray_item(speech, item);
        }
    }
    return true;
}

static bool ask_of_dice(struct speech *speech, const char *question,
                        const struct rewording *rewording, const char *one, const char *other)
{
    const char *asker = rewording->asker, *gap = *asker ? " " : "";
    const struct item all = {.end = (int)strlen(speech->text.text)};
    return ask_which(speech, &all, question,
                     phrase("%s%s%s or %s%s%s", asker, gap, one, asker, gap, other).text);
}

static struct phrase with_gaps_as(struct phrase dice, char gap)
{
    for (char *at = dice.text; (at = strpbrk(at, " +")); at++)
        *at = gap;
    return dice;
}

/* 3d8 as `d8 2d8`, since the plain form has two terms or more. */
static struct phrase dice_apart(struct phrase dice)
{
    int count;
    const char *die = strchr(dice.text, '+') ? NULL : scan_digits(dice.text, &count);
    if (!die)
        return with_gaps_as(dice, ' ');
    return phrase("%s %s%s", die, count > 2 ? phrase("%d", count - 1).text : "", die);
}

/* Several dice against one are counted, as in fire. `2d8 vs d6` might be that, or a total. */
static bool write_contest(struct rewording *rewording, struct contest *contest)
{
    struct speech *speech = &rewording->speech;
    char *last = strrchr(contest->dice.text, ' ');
    if (last && !*contest->against.text && is_verb(rewording, "opposed")) {
        contest->against = phrase("%s", last + 1);
        *last = '\0';
        contest->apart--;
        contest->is_versus = true;
    }
    const char *dice = contest->dice.text, *against = contest->against.text;
    const struct phrase total = with_gaps_as(contest->dice, '+'), each = dice_apart(contest->dice);
    const bool is_one_die = *against == 'd' && !strpbrk(against, "+-");
    const char *sign = contest->sign ? contest->sign : (contest->is_versus ? ">" : "=");
    if (contest->apart > 1 && !(is_one_die && !strcmp(sign, ">")))
        return ask_of_dice(speech, "Are they added up, or is one against the others?", rewording,
                           phrase("roll %s %s %s", total.text, *against ? sign : "", against).text,
                           *against ? phrase("roll %s vs ?", dice).text
                                    : phrase("opposed %s", dice).text);
    const bool has_several = *dice != 'd' || strchr(dice + 1, 'd');
    if (contest->apart == 1 && has_several && is_one_die && !contest->sign && *dice != '1' &&
        !strchr(dice, '-'))
        return ask_of_dice(speech, "Is it each die against it, or their total?", rewording,
                           phrase("roll %s vs %s", each.text, against).text,
                           phrase("roll %s > %s", dice, against).text);
    int count = 0, faces = 0, target = 0;
    const char *die = scan_digits(dice, &count);
    if (die && count > 2 && parse_whole(die + 1, &faces) && parse_whole(against, &target) &&
        target <= faces && !speech->shows_gaps)
        return ask_of_dice(speech, "Is that for their total, or for each die?", rewording,
                           phrase("roll %s %s %s", dice, sign, against).text,
                           phrase("roll %s", dice).text);
    if (*dice && *against && !contest->sign && !contest->is_versus && !first_item(speech, I_AT))
        return ask_of_dice(speech, "Must it beat that, or reach it?", rewording,
                           phrase("roll %s > %s", dice, against).text,
                           phrase("roll %s >= %s", dice, against).text);
    phrase_add(&rewording->line, " ", "roll%s%s", *dice ? " " : "", dice);
    if (*against || contest->sign || contest->is_versus)
        phrase_add(&rewording->line, " ", "%s %s", contest->apart > 1 ? "vs" : sign, against);
    if (!*dice)
        add_gap(rewording, "?", "Roll what?");
    return true;
}

bool reword_dice(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    struct contest contest = {{""}, {""}};
    const bool shifts = is_verb(rewording, "shift");
    const bool rolls = rewording->says_roll || *rewording->asker || first_item(speech, I_VERSUS) ||
                       first_item(speech, I_SIGN);
    int faces, steps;
    find_dice(speech);
    EACH_ITEM (speech, die) {
        if (die->kind != I_DICE || !parse_die(die->text, &faces))
            continue;
        if (!shifts && !rolls && die[1].kind == I_NUMBER && !is_digit(*die[1].value))
            return ask_which(speech, speech->item, "A shift, or a roll?", "shift or roll");
        if (!take_steps(speech, die, shifts, &steps))
            continue;
        if (shifts && *rewording->asker && !rewording->says_roll)
            break;
        if (rolls) {
            copy_text(die->text, sizeof die->text,
                      phrase("d%d", shift_die(faces, clamp(steps, -TOP_STEP, TOP_STEP))).text);
            continue;
        }
        EACH_ITEM (speech, other)
            if (other != die && other->kind != I_VERB && !is_padding(other))
                return stray_item(speech, other);
        phrase_add(&rewording->line, " ", "shift d%d %+d", faces, steps);
        return true;
    }
    if ((rewording->is_hopeless = shifts && !rewording->says_roll))
        return false;
    return read_contest(rewording, &contest) && write_contest(rewording, &contest);
}
