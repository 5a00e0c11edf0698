/* The row of items that a line is scanned into. */
#include "speech/speech.h"

void begin_speech(struct speech *speech, const struct rulebook *book, const char *text,
                  assegai_error *error)
{
    speech->book = book;
    speech->game = NULL;
    speech->viewer = NO_SIDE;
    speech->error = error;
    speech->text = plain_text(text);
    speech->shows_gaps = speech->reworded = speech->rethought = false;
    speech->is_question = speech->says_we = speech->says_they = speech->says_again = false;
    *speech->doubt.question.text = '\0';
}

struct item *drop_item(struct speech *speech, struct item *item)
{
    const struct item *edge = speech->item + 1 + speech->items--;
    memmove(item, item + 1, (size_t)(edge - item) * sizeof *item);
    return item - 1;
}

void drop_all(struct speech *speech, enum item_kind kind)
{
    EACH_ITEM (speech, item)
        if (item->kind == kind)
            item = drop_item(speech, item);
}

struct item *insert_item(struct speech *speech, struct item *before, enum item_kind kind)
{
    if (speech->items == MOST_ITEMS)
        return null_after(bad_input(speech->error,
                                    "[too-many-words] A line in your own words may have "
                                    "%d{limit} of them: shorten it.",
                                    MOST_ITEMS));
    const struct item *edge = speech->item + 1 + speech->items++;
    memmove(before + 1, before, (size_t)(edge - before + 1) * sizeof *before);
    *before = (struct item){kind, before[1].start, before[1].start, .party = EITHER_PARTY};
    return before;
}

struct item *first_item(struct speech *speech, enum item_kind kind)
{
    EACH_ITEM (speech, item)
        if (item->kind == kind)
            return item;
    return NULL;
}

int count_items(struct speech *speech, enum item_kind kind)
{
    int count = 0;
    EACH_ITEM (speech, item)
        count += item->kind == kind;
    return count;
}

void make_word(const struct speech *speech, struct item *item, const char *name, const char *value)
{
    const struct phrase kept = phrase("%s", value); /* which may be the item's own */
    item->kind = I_WORD;
    item->choices = NULL;
    find_built_in(speech->book, name, &item->word);
    copy_text(item->text, sizeof item->text, typed_word(speech->book, item->word.kind, name).text);
    copy_text(item->value, sizeof item->value, kept.text);
}

void make_quality(struct item *item)
{
    item->kind = I_WORD;
    item->word = (struct word){"die", W_CHOICE, P_QUALITY, 0, U_DESCRIBE};
}

bool is_word(const struct item *item, const char *name)
{
    return item->kind == I_WORD && !strcmp(item->word.name, name);
}

bool is_property(const struct item *item, enum property property)
{
    return item->kind == I_WORD && item->word.kind <= W_CHOICE && item->word.index == (int)property;
}

bool is_option(const struct item *item, enum option slot)
{
    return item->kind == I_WORD && item->word.kind == W_OPTION &&
           option_rows[item->word.index].slot == slot;
}

struct item *find_option(struct speech *speech, enum option slot)
{
    EACH_ITEM (speech, item)
        if (is_option(item, slot))
            return item;
    return NULL;
}

bool is_template(const struct item *item)
{
    return item->kind == I_WORD && item->word.kind == W_TEMPLATE;
}

bool is_weapon(const struct item *item)
{
    return item->kind == I_WORD && item->word.kind == W_WEAPON;
}

bool is_gun(const struct speech *speech, const struct item *item)
{
    return is_weapon(item) && speech->book->weapon[item->word.index].kind != SMALL_ARM;
}

bool is_of_unit(const struct item *item)
{
    if (item->kind == I_WORD)
        return !is_action_word(&item->word);
    return item->kind == I_NAME || item->kind == I_NUMBER || item->kind == I_PEOPLE ||
           item->kind == I_MEN;
}

bool is_padding(const struct item *item)
{
    return item->kind == I_WITH || item->kind == I_IN || item->kind == I_AND ||
           item->kind == I_COMMA || item->kind == I_MEN ||
           (item->kind == I_SLASH &&
            (!are_rivals(item - 1, item + 1) ||
             (item[1].kind == I_WORD && !strcmp(item[-1].text, item[1].text))));
}

bool are_rivals(const struct item *one, const struct item *other)
{
    if (one->kind != other->kind || one->kind != I_WORD)
        return one->kind == other->kind && (one->kind == I_NUMBER || one->kind == I_PEOPLE);
    if (one->word.kind <= W_CHOICE)
        return is_property(other, one->word.index);
    if (one->word.kind == W_OPTION)
        return is_option(other, option_rows[one->word.index].slot);
    return one->word.kind == other->word.kind &&
           (one->word.kind == W_WEAPON || one->word.kind == W_TEMPLATE ||
            one->word.index == other->word.index);
}

struct phrase typed_text(const struct speech *speech, const struct item *item)
{
    struct phrase text;
    copy_start(text.text, sizeof text.text, speech->text.text + item->start,
               (size_t)(item->end - item->start));
    return text;
}

bool was_typed(const struct speech *speech, const struct item *item, const char *words)
{
    const char *text = speech->text.text + item->start;
    const size_t typed = (size_t)(item->end - item->start);
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        size_t same = 0;
        length = strcspn(words, " ");
        while (length == typed && same < length && (text[same] | 32) == (words[same] | 32))
            same++;
        if (same == length)
            return true;
    }
    return false;
}

static void add_text(struct phrase *line, const char *gap, const char *text)
{
    size_t length = strlen(line->text);
    copy_text(line->text + length, sizeof line->text - length, length ? gap : "");
    length += strlen(line->text + length);
    copy_text(line->text + length, sizeof line->text - length, text);
}

/* A count comes before its weapon or after its template, and a value after its word. */
void write_item(const struct item *item, struct phrase *line)
{
    char value[sizeof item->value];
    copy_start(value, sizeof value, item->value,
               item->swept ? strcspn(item->value, ",.") : sizeof value);
    if (item->negated && item->word.kind == W_OPTION)
        return;
    if (*value && is_weapon(item))
        add_text(line, " ", value);
    if (*item->text) {
        add_text(line, " ", item->negated ? "no-" : "");
        add_text(line, "", item->text);
    }
    if (*value && !is_weapon(item))
        add_text(line, " ", value);
}

bool check_lengths(struct speech *speech)
{
    EACH_ITEM (speech, item)
        if (strlen(item->text) + 1 == sizeof item->text ||
            strlen(item->value) + 1 == sizeof item->value ||
            strlen(item->others) + 1 == sizeof item->others)
            return bad_item(speech, item,
                            "[too-many-words] That is too long for a line in your own words: use "
                            "the plain form.");
    return true;
}

bool bad_item(struct speech *speech, const struct item *item, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    error_vset(speech->error, ASSEGAI_ERROR_INPUT, format, args);
    va_end(args);
    speech->error->column = item->start + 1;
    return false;
}

bool stray_item(struct speech *speech, const struct item *item)
{
    return bad_item(speech, item,
                    "[stray-word] It is not clear what `%.40s`{word} means there: drop it, or say "
                    "it another way.",
                    typed_text(speech, item).text);
}

bool ask_which(struct speech *speech, const struct item *item, const char *question,
               const char *choices)
{
    speech->doubt =
        (struct doubt){item->start, item->end, phrase("%s", choices), phrase("%s", question)};
    const bool is_gap = strchr(choices, '?') && !strstr(choices, " or ");
    struct phrase list = {""};
    for (const char *choice = choices, *end; choice; choice = end ? end + strlen(" or ") : NULL) {
        end = strstr(choice, " or ");
        phrase_add(&list, end ? ", " : " or ", "`%.*s`",
                   (int)(end ? (size_t)(end - choice) : strlen(choice)), choice);
    }
    if (is_gap)
        return bad_item(speech, item, "[lacks-value] %s{question} Put that in the line.", question);
    return bad_item(speech, item, "[unclear] %s{question} Say %s.", question,
                    strlen(list.text) < 110 ? list.text : "which");
}
