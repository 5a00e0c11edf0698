/* The verb of a line, wherever it stands, or the one that its other words imply. */
#include "command/own_words/own_words.h"

bool is_verb(const struct rewording *rewording, const char *names)
{
    return is_listed(rewording->verb, names);
}

static struct item *find_word_among(struct speech *speech, const char *names)
{
    EACH_ITEM (speech, item)
        if (item->kind == I_WORD && is_listed(item->word.name, names))
            return item;
    return NULL;
}

/* `roll a morale test`, `12 men formed in line fire`, `fire at 20 charging Zulus`. */
static bool gives_way(struct speech *speech, const struct item *verb, const struct item *other)
{
    if (!strcmp(verb->text, other->text))
        return verb > other;
    if (!strcmp(verb->text, "show"))
        return first_item(speech, I_ASK) || first_item(speech, I_COMPARE);
    if (!strcmp(verb->text, "roll") || is_listed(other->text, "roll show"))
        return !strcmp(verb->text, "roll") && strcmp(other->text, "show") != 0;
    if (is_listed(verb->text, "form attack"))
        return is_listed(other->text, "fire melee charge confidence reaction simulate") &&
               (verb->has_ending || *verb->text != 'f');
    if (!strcmp(verb->text, "confidence") && is_property(verb + 1, P_CONFIDENCE))
        return true;
    if (!strcmp(verb->text, "charge") && !strcmp(other->text, "fire"))
        return verb > other && verb->has_ending && is_of_unit(verb + 1);
    /* What a test is for says nothing more, once it has its threat. */
    return verb > other && (!strcmp(other->text, "reaction") ||
                            (!strcmp(other->text, "confidence") && find_option(speech, O_THREAT)));
}

static bool keep_one_verb(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    const struct item *but = first_item(speech, I_BUT);
    EACH_ITEM (speech, verb) {
        if (verb->kind != I_VERB)
            continue;
        if (verb != first_item(speech, I_VERB) && was_typed(speech, verb, "firing fighting") &&
            verb[1].kind == I_NUMBER) {
            make_word(speech, verb, *verb->text == 'f' ? "firing" : "fighting", "");
            continue;
        }
        rewording->says_roll |= !strcmp(verb->text, "roll");
        EACH_ITEM (speech, other)
            if (other != verb && other->kind == I_VERB &&
                (gives_way(speech, verb, other) ||
                 (rewording->follows_up && but && verb < but && other > but))) {
                if (strcmp(verb->text, "attack") == 0)
                    verb->kind = I_AT;
                else
                    verb = drop_item(speech, verb);
                but = first_item(speech, I_BUT);
                break;
            }
    }
    struct item *verb = first_item(speech, I_VERB);
    EACH_ITEM (speech, other)
        if (other->kind == I_VERB && other != verb)
            return bad_item(speech, other,
                            "[two-verbs] That says both `%s`{first} and `%s`{second}: give one "
                            "action to a line.",
                            verb->text, other->text);
    const bool is_filler = verb && ((!strcmp(verb->text, "show") && *rewording->asker) ||
                                    (!strcmp(verb->text, "roll") && first_item(speech, I_TEST)));
    if (is_filler)
        drop_item(speech, verb);
    return true;
}

/* A word such as `volley` stands where its verb would. */
static bool imply(struct speech *speech, struct item *word, const char *verb)
{
    struct item *item = insert_item(speech, word, I_VERB);
    if (item)
        copy_text(item->text, sizeof item->text, verb);
    return item;
}

static bool ask_for_verb(struct speech *speech, const char *question, const char *verbs)
{
    return ask_which(speech, speech->item, question, verbs);
}

/* `ansar shaken`, `guards square`, `ansar lose 2 dead`, `scouts down` */
static bool imply_order(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    struct item *name = first_item(speech, I_NAME);
    int formations = 0, states = 0;
    EACH_ITEM (speech, item) {
        formations += is_property(item, P_FORMATION);
        states += item->kind == I_WORD && is_of_unit(item);
    }
    if (first_item(speech, I_FATE) || first_item(speech, I_LOSES) ||
        (first_item(speech, I_NUMBER) && find_word_among(speech, "casualties")))
        return imply(speech, name, "casualties");
    if (name[1].kind == I_DOWN || name[1].kind == I_UP || name[-1].kind == I_DOWN)
        return imply(speech, name, name[1].kind == I_UP ? "up" : "down");
    if (!states && speech->items == 1)
        return ask_for_verb(speech, "What of it?", "show or options");
    if (!states || first_item(speech, I_NUMBER) || *rewording->asker)
        return true;
    return imply(speech, name, formations == states ? "form" : "set");
}

static bool has_situation(struct speech *speech)
{
    EACH_ITEM (speech, item)
        if (item->kind == I_WORD && item->word.kind == W_SITUATION && !item->negated)
            return true;
    return false;
}

static bool imply_verb(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    const bool is_test = first_item(speech, I_TEST) || find_option(speech, O_THREAT);
    const bool has_two = first_item(speech, I_VERSUS) || first_item(speech, I_SECOND) ||
                         find_option(speech, O_RANGE) || find_option(speech, O_BAND);
    struct item *word = find_word_among(speech, "volley rapid canister shrapnel shell");
    struct item *name = first_item(speech, I_NAME);
    if (word && !is_test)
        return imply(speech, word, "fire");
    if ((word = find_word_among(speech, "advance away withdraws")) && !has_two + (name != NULL))
        return imply(speech, word, is_word(word, "withdraws") ? "withdraw" : "move");
    if (is_test || (has_situation(speech) && !has_two && !(name && first_item(speech, I_NUMBER)))) {
        if (!has_situation(speech))
            return ask_for_verb(speech, "Which test?", "confidence or reaction");
        const bool may_be_fire = *rewording->asker && find_word_among(speech, "casualties");
        if (!is_test && (may_be_fire || (name && !*rewording->asker && !rewording->says_roll)))
            return ask_for_verb(speech, "Does it test?", "confidence");
        return imply(speech, speech->item + 1, "confidence");
    }
    if (first_item(speech, I_DICE) && !name && !find_option(speech, O_RANGE))
        return imply(speech, speech->item + 1, "roll");
    const bool is_alone =
        name && !has_two && (count_items(speech, I_NAME) == 1 || !first_item(speech, I_AT));
    return !is_alone || imply_order(rewording);
}

/* Any order may be named by its own command, as `guards abandon` is. */
static void find_commands(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    EACH_ITEM (speech, item) {
        const bool is_first = item == speech->item + 1 && !item->start;
        if (item->kind != I_UNKNOWN &&
            !(is_first && was_typed(speech, item, "r v react down up casualties")))
            continue;
        const struct command *command = command_named(
            rewording->call->context, in_lower_case(typed_text(speech, item).text).text);
        if (!command ||
            (item->end - item->start == 1 && !(is_first && speech->text.text[1] == ' ')) ||
            !(command->order || is_listed(command->name, "odds roll casualties options undo")))
            continue;
        if (!strcmp(command->name, "volley")) {
            make_word(speech, item, "volley", "");
            continue;
        }
        item->kind = command->flags & SWEEPS ? I_ASK : I_VERB;
        copy_text(item->text, sizeof item->text, command->name);
    }
}

/* In a test, a letter by itself is a column of the threat table. */
static void find_motivation(struct speech *speech)
{
    static const char *const letters[] = {[LOW] = "l", [MEDIUM] = "m", [HIGH] = "h"};
    EACH_ITEM (speech, item)
        for (int i = 0; item->kind == I_UNKNOWN && i < COUNT(letters); i++)
            if (was_typed(speech, item, letters[i]))
                make_word(speech, item, motivation_names[i], "");
}

bool find_verb(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    find_commands(rewording);
    const bool must_roll =
        speech->item[1].kind == I_VERB && was_typed(speech, speech->item + 1, "roll");
    EACH_ITEM (speech, item)
        if (item[-1].kind == I_NUMBER && was_typed(speech, item, "% percent") &&
            speech->item[1].kind != I_ASK)
            return stray_item(speech, item);
        else if (item->kind == I_ASK && !*item->text && must_roll)
            item = drop_item(speech, item);
        else if (item->kind == I_COMPARE || item->kind == I_ASK)
            rewording->asker = !strcmp(item->text, "balance") ? "balance" : "odds";
    if (!keep_one_verb(rewording) || !bind_values(speech))
        return false;
    const struct item *verb = first_item(speech, I_VERB);
    if (verb ? !strcmp(verb->text, "confidence") : has_situation(speech))
        find_motivation(speech);
    const bool may_be_order = first_item(speech, I_NAME) && !first_item(speech, I_TEST);
    if (!verb && !((may_be_order || check_known(speech)) && imply_verb(rewording)))
        return false;
    verb = first_item(speech, I_VERB);
    const struct command *command =
        verb ? command_named(rewording->call->context, verb->text) : NULL;
    if (verb && !strcmp(verb->text, "react") && !find_option(speech, O_RANGE) &&
        count_items(speech, I_NAME) < 2)
        rewording->verb = "reaction";
    else if (verb && was_typed(speech, verb, "turn") && !first_item(speech, I_NAME))
        rewording->verb = "turn";
    else if (verb && !strcmp(verb->text, "opposed"))
        rewording->verb = "opposed";
    else if (command)
        rewording->verb = command->name;
    return true;
}
