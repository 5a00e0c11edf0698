/* The words that house rules may change or add: weapons and templates. */
#include "command/idle_words.h"
#include "command/setup/setup.h"
#include "command/sheets/quick_reference.h"
#include "rulebook/templates.h"
#include <string.h>

static bool find_weapon(const struct rulebook *book, const struct token *token, int *index)
{
    struct word word;
    if (!find_word(book, token->key, &word) || word.kind != W_WEAPON)
        return false;
    *index = word.index;
    return true;
}

static bool no_such_weapon(struct call *call, const struct token *token, const char *hint)
{
    struct guess guess;
    guess_start(&guess, token->text, WORD_SIZE);
    for (int i = 0; i < call->play.book->weapon_count; i++)
        guess_offer(&guess, call->play.book->weapon[i].name, i);
    return guess_failed(&guess, &call->words, token, "weapon", hint);
}

/* A new word must not be one that already means something else in a command. */
static bool check_new_word(struct call *call, const struct token *token)
{
    static const char *const taken[] = {"at", "by",   "show", "dice",    "as",
                                        "to", "with", "self", "against", "like"};
    struct description description = {0};
    struct options options = {0};
    struct reader one = {token, token + 1, NULL};
    bool in_use = !yields_to_house(token->key) &&
                  read_word(&one, &(struct sentence){call->play.book, U_ANY, 0, &description,
                                                     &options}) != READ_UNKNOWN;
    for (int i = 0; i < COUNT(taken); i++)
        in_use |= strcmp(token->key, taken[i]) == 0;
    if (!is_house_word(token->key))
        return bad_token(&call->words, token,
                         "`%s` cannot be a word: use up to 31 letters, digits and hyphens, "
                         "as in `snider` or `9-pounder`.",
                         shown(token).text);
    return !in_use || bad_token(&call->words, token,
                                "`%s` means something already: choose another name.", token->key);
}

static bool read_weapon_field(struct call *call, struct weapon *weapon, unsigned *given)
{
    struct reader *words = &call->words;
    const struct token *token = words->next;
    struct guess guess;
    if (take_word(words, "notes")) {
        if (*given & BIT(WEAPON_FIELD_COUNT))
            add_notice(call,
                       "`notes` is given twice, and the last stands: put the letters together.");
        *given |= BIT(WEAPON_FIELD_COUNT);
        weapon->notes = 0;
        return take_word(words, "none") ||
               (!at_end(words) && parse_notes(words->next++->text, &weapon->notes)) ||
               bad_input(call->error, "`notes` takes some of the letters %s, or `none`.",
                         NOTE_LETTERS);
    }
    guess_start(&guess, words->next++->text, 1);
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        guess_offer(&guess, weapon_fields[i].name, i);
    const int which = guess_taken(&guess, token);
    if (which == NO_GUESS)
        return guess_failed(&guess, words, token, "field", "`help weapon` lists them");
    if (*given & BIT(which))
        return bad_token(words, token, "`%s` is given twice.", weapon_fields[which].name);
    *given |= BIT(which);
    return read_value(words, weapon_fields[which].name, &weapon_fields[which].spec,
                      int_at(weapon, &weapon_fields[which]));
}

static bool change_weapon(struct call *call, const struct token *name, int index)
{
    const struct rulebook *book = call->play.book;
    const bool is_new = index == book->weapon_count;
    struct weapon weapon = book->weapon[is_new ? UNARMED : index];
    unsigned given = 0;
    int like = -1;
    if (take_word(&call->words, "like")) {
        if (at_end(&call->words))
            return bad_input(call->error, "Like what? Name a weapon.");
        if (!find_weapon(book, call->words.next++, &like))
            return no_such_weapon(call, call->words.next - 1, "`weapon` lists them");
        weapon = book->weapon[like];
    } else if (is_new) {
        weapon.impact = 0;
    }
    copy_text(weapon.name, WORD_SIZE, is_new ? name->key : book->weapon[index].name);
    while (!at_end(&call->words))
        if (!read_weapon_field(call, &weapon, &given))
            return false;
    if (is_new && like < 0 && weapon.kind == SMALL_ARM && weapon.die)
        weapon.kind = weapon.band ? ARTILLERY : MACHINE_GUN;
    if (is_new && weapon.kind == SMALL_ARM && !weapon.firepower && !weapon.impact && weapon.melee)
        weapon.impact = 4;
    if (is_new && like < 0 && weapon.kind == SMALL_ARM &&
        (weapon_fault(&weapon) || (!weapon.firepower && !(given & BIT(1)) && !weapon.melee)))
        return no_such_weapon(call, name,
                              "to add it, give its firepower and impact, or `like` another");
    if (!is_new && weapon.kind != book->weapon[index].kind)
        return refuse(call->error, "house-rules",
                      "A weapon cannot change its kind, since units may carry it: add a new one.");
    if (weapon_fault(&weapon))
        return bad_input(call->error, "A %s %s.", weapon_kind_names[weapon.kind],
                         weapon_fault(&weapon));
    put_weapon(call->battle, index, &weapon);
    chart_weapons(call, index);
    note_idle_fields(call, &weapon, given);
    add_summary(call, "%s %s.", is_new ? "Added" : "Changed", weapon.name);
    return true;
}

bool do_weapon(struct call *call)
{
    const struct rulebook *book = call->play.book;
    int index = book->weapon_count;
    if (at_end(&call->words)) {
        chart_weapons(call, -1);
        return true;
    }
    const struct token *name = call->words.next++;
    const bool known = find_weapon(book, name, &index);
    if (at_end(&call->words)) {
        if (known)
            chart_weapons(call, index);
        return known || no_such_weapon(call, name, "`weapon` lists them");
    }
    if (!known && index == MAX_WEAPONS)
        return over_limit(call->error, "The table may hold %d weapons, and it is full.",
                          MAX_WEAPONS);
    if (known && index == UNARMED)
        return refuse(call->error, "house-rules",
                      "`unarmed` is the lack of a weapon, and cannot be changed.");
    return (known || check_new_word(call, name)) && change_weapon(call, name, index);
}

static void list_templates(struct call *call, const char *only)
{
    json_t *table = put_table(call->result, call->root, "", "Template", "Words", NULL);
    json_t *keys = put_object(call->result, call->root, "templates");
    struct template_row row;
    for (int i = 0; (row = template_at(call->play.book, i)).name; i++) {
        if (json_object_get(keys, row.name) || (only && !strstr(row.name, only)))
            continue;
        put_text(call->result, keys, row.name, row.words);
        put_row(call->result, table, row.name, phrase("%s. %s.", row.words, row.about).text, NULL);
    }
}

static bool add_template(struct call *call, const struct token *name)
{
    struct description *description = &call->scene.party->description;
    struct template template = {0};
    struct word word;
    struct unit_room room;
    const bool known = find_word(call->play.book, name->key, &word) && word.kind == W_TEMPLATE;
    const struct token *first = call->words.next, *last = call->words.end - 1;
    if (!known && !check_new_word(call, name))
        return false;
    if (call->play.book->template[MAX_TEMPLATES - 1] && !(known && word.index < MAX_TEMPLATES))
        return over_limit(call->error, "There may be %d house templates, and there are.",
                          MAX_TEMPLATES);
    if (last->end - first->start >= (int)sizeof template.words)
        return over_limit(call->error, "A template may have 255 bytes of words.");
    copy_text(template.name, WORD_SIZE, known ? word.name : name->key);
    copy_text(template.words, (size_t)(last->end - first->start) + 1, call->line + first->start);
    for (char *tab = template.words; (tab = strpbrk(tab, "\t\n\v\f\r"));)
        *tab = ' ';
    put_template(call->battle, &template);
    struct unit *unit = unit_init(&room, template.name);
    add_summary(call, "Template %s: %s.", template.name, template.words);
    if (call->game->no_memory)
        return no_memory(call->error);
    /* Its words are read first as they were typed, to show any that are cut short. */
    return read_words(&call->words, &(struct sentence){call->play.book, U_DESCRIBE | U_NEW_UNIT, 0,
                                                       &(struct description){0}, NULL}) &&
           read_text(template.name,
                     &(struct sentence){call->play.book, U_DESCRIBE, 0, description, NULL},
                     call->error) &&
           describe(call->play.book, description, false, unit, call->error) &&
           formation_possible(call->play.book, unit, call->error);
}

bool do_template(struct call *call)
{
    const struct token *name = at_end(&call->words) ? NULL : call->words.next++;
    if (name && !at_end(&call->words))
        return add_template(call, name);
    list_templates(call, name ? name->key : NULL);
    return !name || json_object_size(json_object_get(call->root, "templates")) ||
           bad_token(&call->words, name,
                     "No template has `%s` in its name: `templates` lists them.", shown(name).text);
}
