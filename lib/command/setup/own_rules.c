/* The rules and words that a scenario does not bring with it: which it starts from, and telling of
 * them. */
#include "command/setup/setup.h"
#include "history/earlier.h"
#include "period/script.h"

bool put_house_rules(struct call *call)
{
    const struct battle *house = call->context->house_rules;
    struct battle *usual = house ? NULL : colonial_battle(call->error);
    if (!house && !usual)
        return false;
    if (put_rulebook(call->battle, house ? &house->book : &usual->book))
        add_notice(call, "[rules-put-away] The old battle's rules, periods and words are put away "
                         "with it.");
    battle_free(usual);
    return !call->game->no_memory || no_memory(call->error);
}

/* Three rulebooks, in the order in which the battle had them. */
struct books {
    struct call *call;
    const struct rulebook *usual, *before, *now;
    struct phrase text;
    int unsaid;
};

static void add_kept(struct books *books, struct phrase what)
{
    assegai_result *result = books->call->result;
    put_text(result, root_list(result, "kept"), NULL, what.text);
    if (strlen(books->text.text) < sizeof books->text.text / 2)
        phrase_add(&books->text, ", ", "%s", what.text);
    else
        books->unsaid++;
}

static bool is_set_on(const struct rulebook *book, int set)
{
    for (int i = 0; i < RULE_COUNT; i++)
        if (rule_or_set_covers(set, i) && !book->rule[i])
            return false;
    return true;
}

/* A set stands for all its rules. One that holds another comes after it, and is tried first. */
static void add_rules(struct books *books)
{
    bool kept[RULE_COUNT];
    for (int i = 0; i < RULE_COUNT; i++)
        kept[i] = books->before->rule[i] != books->usual->rule[i] &&
                  books->before->rule[i] == books->now->rule[i];
    for (int set = RULE_COUNT + RULE_SET_COUNT - 1; set >= RULE_COUNT; set--) {
        bool any = false;
        if (!is_set_on(books->before, set) || !is_set_on(books->now, set))
            continue;
        for (int i = 0; i < RULE_COUNT; i++) {
            any |= kept[i] && rule_or_set_covers(set, i);
            kept[i] &= !rule_or_set_covers(set, i);
        }
        if (any)
            add_kept(books, phrase("rule %s on", rule_or_set_name(set)));
    }
    for (int i = 0; i < RULE_COUNT; i++) {
        const struct value_spec spec = rule_spec(i);
        if (kept[i])
            add_kept(books, phrase("rule %s %s", rulings[i].name,
                                   value_text(&spec, books->now->rule[i]).text));
    }
}

/* A period stands for all the words that it added. */
static void add_words(struct books *books, enum slot_kind kind, const char *command)
{
    const char *word; /* each begins with its name */
    for (int i = 0; (word = word_at(books->before, kind, i)); i++) {
        const int origin = kind == SLOT_WEAPON ? books->before->weapon[i].origin
                                               : books->before->entry[kind - SLOT_ENTRY][i]->origin;
        if ((origin != PERIOD || kind == SLOT_ENTRY + PERIODS) &&
            !is_same_value(kind, word, word_at(books->usual, kind, i)) &&
            is_same_value(kind, word, word_at(books->now, kind, i)))
            add_kept(books, phrase("%s %s", command, word));
    }
}

void tell_of_kept_rules(struct call *call, const struct rulebook *before)
{
    struct books books = {call, &call->battle->base, before, &call->battle->book};
    root_list(call->result, "kept");
    add_words(&books, SLOT_ENTRY + PERIODS, "period");
    add_rules(&books);
    add_words(&books, SLOT_WEAPON, "weapon");
    add_words(&books, SLOT_ENTRY + PACES, "pace");
    add_words(&books, SLOT_ENTRY + TERRAINS, "terrain");
    add_words(&books, SLOT_ENTRY + ABILITIES, "ability");
    add_words(&books, SLOT_ENTRY + TEMPLATES, "template");
    add_words(&books, SLOT_ENTRY + PHRASES, "phrase");
    if (books.unsaid)
        phrase_add(&books.text, " and ", "%d more", books.unsaid);
    if (*books.text.text)
        add_notice(call, "[rules-kept] Besides its own rules, it has yours: %s{rules}.",
                   books.text.text);
}
