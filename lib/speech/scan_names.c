/* The names in a text, and the words that are cut short or unknown. */
#include "base/utf8.h"
#include "game/forces.h"
#include "game/known.h"
#include "speech/scanner.h"

bool add_name(struct scanner *scanner, const struct unit *unit)
{
    const bool is_plain = !strpbrk(unit->name, " \"#,");
    struct item *item =
        add_item(scanner, I_NAME, is_plain ? unit->name : in_quotes(unit->name).text, SIZE_MAX);
    if (item)
        item->unit = unit;
    return item;
}

void note_names(struct scanner *scanner)
{
    const struct game *game = scanner->speech->game;
    const struct sides sides = game ? sides_of(game) : (struct sides){0};
    scanner->initials = 0;
    scanner->long_sides = 0;
    for (int i = 0; i < sides.count; i++)
        if (strchr(side_name(game, sides.side[i]), ' '))
            scanner->long_side[scanner->long_sides++] = side_name(game, sides.side[i]);
    if (game)
        EACH_UNIT (game, unit)
            scanner->initials |= initial_of(unit->name);
}

/* The longest name that begins here, which may have gained or lost a plural. */
const struct unit *name_at_hand(struct scanner *scanner)
{
    const struct speech *speech = scanner->speech;
    const char *text = speech->text.text + scanner->start;
    const struct unit *found = NULL;
    if (!(scanner->initials & initial_of(text)))
        return NULL;
    EACH_UNIT (speech->game, unit) {
        if (!(initial_of(unit->name) & initial_of(text)))
            continue;
        const char *rest = utf8_after_prefix(text, unit->name);
        if (rest && *rest == '\'')
            rest += 1 + ((rest[1] | 32) == 's');
        if (rest && !is_alphanumeric(*rest) && rest - speech->text.text > scanner->end) {
            scanner->end = (int)(rest - speech->text.text);
            found = unit;
        }
    }
    return found;
}

/* A side of several words is one item, which only an order or `side` can make use of. */
bool is_long_side(struct scanner *scanner)
{
    const char *text = scanner->speech->text.text + scanner->start;
    for (int i = 0; i < scanner->long_sides; i++) {
        const char *rest = utf8_after_prefix(text, scanner->long_side[i]);
        if (rest && !is_alphanumeric(*rest)) {
            scanner->end = scanner->start + (int)(rest - text);
            return true;
        }
    }
    return false;
}

/* A word that begins a unit's name, as `blue` does Blue Company, is not taken for anything else
 * unless a count has come before it. */
bool name_begun(struct scanner *scanner, const struct match *match)
{
    const struct speech *speech = scanner->speech;
    const struct item *item = speech->item + speech->items;
    if (!speech->game || !speech->game->last_id || !match->phrase)
        return false;
    const struct phrase word =
        typed_text(speech, &(struct item){.start = scanner->start, .end = scanner->end});
    if (strlen(word.text) < 3 || utf8_same(word.text, "the") ||
        (match->phrase->kind != I_WORD && match->phrase->kind != I_MEN))
        return false;
    while (is_of_unit(item) && item->kind != I_NUMBER)
        item--;
    if (!(scanner->initials & initial_of(word.text)))
        return false;
    EACH_UNIT (speech->game, unit) {
        const char *rest = utf8_after_prefix(unit->name, word.text);
        if (rest && !is_letter((char)(*rest | 32)) && item->kind != I_NUMBER &&
            !is_secret(speech->game, unit, speech->viewer))
            return true;
    }
    return false;
}

/* The only name that begins so, or else the only word. A name may also have a plural too many. */
void complete_unknown(struct scanner *scanner, struct item *item)
{
    const struct speech *speech = scanner->speech;
    const struct phrase typed = typed_text(speech, item);
    struct guess guess;
    if (strlen(typed.text) < 3 || (speech->game && side_named(speech->game, typed.text)))
        return;
    guess_start(&guess, typed.text, 3);
    guess.distance = -1;
    for (const struct unit *unit = speech->game ? next_unit(speech->game, 0) : NULL; unit;
         unit = unit_after(speech->game, unit)) {
        const char *rest = utf8_after_prefix(typed.text, unit->name);
        if (!is_secret(speech->game, unit, speech->viewer))
            guess_offer(&guess, rest && utf8_same(rest, "s") ? typed.text : unit->name, unit->id);
    }
    if (speech->game && guess_result(&guess) != NO_GUESS) {
        item->kind = I_NAME;
        item->unit = unit_by_id(speech->game, guess_result(&guess));
        if (guess.exact != NO_GUESS)
            copy_text(item->text, sizeof item->text, item->unit->name);
    } else if (!guess.prefixes) {
        offer_words(speech->book, U_DESCRIBE | U_SITUATIONS, &guess);
        if (guess_result(&guess) == NO_GUESS)
            return;
        item->kind = I_WORD;
        item->word = word_numbered(speech->book, guess_result(&guess));
    }
}

static void offer_phrase(const struct phrase_row *row, const char *phrase, int length, void *data)
{
    char word[WORD_SIZE];
    copy_start(word, sizeof word, phrase, (size_t)length);
    if (length > 3 && !strchr(word, ' ') && *row->meaning && !looks_numeric(row->meaning))
        guess_offer(data, word, 0);
}

bool check_known(struct speech *speech)
{
    const struct item *item = first_item(speech, I_UNKNOWN), *doubt = first_item(speech, I_DOUBT);
    struct guess guess;
    if (!item)
        return !doubt ||
               ask_which(speech, doubt,
                         phrase("What is meant by `%.40s`?", typed_text(speech, doubt).text).text,
                         doubt->choices);
    guess_start(&guess, item->text, 3);
    for (const struct unit *unit = speech->game ? next_unit(speech->game, 0) : NULL; unit;
         unit = unit_after(speech->game, unit))
        if (!is_secret(speech->game, unit, speech->viewer))
            guess_offer(&guess, unit->name, unit->id);
    offer_words(speech->book, U_ANY, &guess);
    guess.shortest = WORD_SIZE;
    each_phrase(speech->book, offer_phrase, &guess);
    return guess_failed(&guess, &(struct reader){.error = speech->error},
                        &(struct token){.text = item->text, .start = item->start}, "word",
                        speech->game && speech->game->last_id
                            ? "`help words` lists them, and `show` the units"
                            : "`help words` lists them, and `unit` gives a unit a name");
}
