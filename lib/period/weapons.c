/* `weapon NAME [like NAME] FIELD...` */
#include "period/definer.h"
#include "words/weapon_words.h"
#include <string.h>

#define LETTERS_GIVEN BIT(WEAPON_FIELD_COUNT)
_Static_assert(WEAPON_FIELD_COUNT < 32, "each field, and the letters, are a bit of an unsigned");

#define GUN_FIELDS                                                                          \
    (BIT(WF_DIE) | BIT(WF_BAND) | BIT(WF_LIMBERED) | BIT(WF_UNLIMBERED) | BIT(WF_CALIBRE) | \
     BIT(WF_SHOTS))

#define FIRED_BY_HAND (NOTE_NOT_PRONE | NOTE_CLOSE | NOTE_RIFLE | NOTE_JEZAIL)
#define AIMED                                                                                    \
    (NOTE_FURTHER | NOTE_BOW | NOTE_NO_ARMOUR | NOTE_NO_SOFT_COVER | NOTE_DOUBLES | NOTE_KILLS | \
     NOTE_FORCES_TEST)
#define PIECE (AIMED | NOTE_LIGHT | NOTE_UPWARD | NOTE_RELOADS)

/* What a kind of weapon makes use of, besides its kind. */
struct usage {
    unsigned fields;
    int notes;
    const char *instead; /* of the band of a small arm or machine gun, or the impact of any other */
};

static struct usage use_of(const struct weapon *weapon)
{
    static const struct usage usual[] = {
        [SMALL_ARM] = {BIT(WF_FIREPOWER) | BIT(WF_IMPACT) | BIT(WF_MELEE), FIRED_BY_HAND | AIMED,
                       "its bands are those of the firer's quality"},
        [MACHINE_GUN] = {BIT(WF_IMPACT) | BIT(WF_DIE) | BIT(WF_RAPID) | BIT(WF_SHOTS),
                         AIMED | NOTE_MAXIM | NOTE_RELOADS,
                         "its bands and its move are its unit's"},
        [ARTILLERY] = {GUN_FIELDS, PIECE | NOTE_ROUND_SHOT,
                       "its impact is its ammunition's, as in `rule shell-impact d12`, unless it "
                       "has `own-impact`"},
        [ROCKET] = {BIT(WF_BAND) | BIT(WF_DAMAGE) | BIT(WF_SHOTS),
                    NOTE_RELOADS | NOTE_NO_ARMOUR | NOTE_KILLS,
                    "its impact is its ammunition's, and it has no die"}};
    if (is_smoke(weapon))
        return (struct usage){BIT(WF_BAND) | BIT(WF_IMPACT) | BIT(WF_SHOTS),
                              NOTE_SMOKE | NOTE_RELOADS | NOTE_KILLS, ""};
    if (weapon->kind == ARTILLERY && !takes_ammunition(weapon))
        return (struct usage){GUN_FIELDS | BIT(WF_IMPACT), PIECE | NOTE_OWN_IMPACT | NOTE_CLOSE,
                              ""};
    return usual[weapon->kind];
}

/* Stored scripts may give what the kind makes no use of, so that is a notice and no error. */
static void tell_of_idle_fields(const struct definer *definer, const struct weapon *weapon,
                                unsigned given, int notes_given)
{
    const struct usage use = use_of(weapon);
    const char *kind = weapon_kind_names[weapon->kind];
    struct phrase idle = {""};
    const int expected = weapon->kind < ARTILLERY ? WF_BAND : WF_IMPACT;
    bool explained = false;
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        if (given & ~use.fields & ~BIT(WF_KIND) & BIT(i) && int_of(weapon, &weapon_fields[i])) {
            phrase_add(&idle, " or ", "`%s`", weapon_fields[i].name);
            explained |= i == expected;
        }
    if (*idle.text)
        tell_definer(definer, "[unused-field] The kind %s{kind} makes no use of %s{fields}%s%s.",
                     kind, idle.text, explained ? ": " : "", explained ? use.instead : "");
    if (weapon->kind == SMALL_ARM && !weapon->firepower && given & BIT(WF_IMPACT))
        tell_definer(
            definer,
            "[unused-impact] With no firepower it never fires, so it makes no use of `impact`.");
    if (notes_given & ~use.notes)
        tell_definer(definer, "[unused-notes] The kind %s{kind} makes no use of `notes %s{notes}`.",
                     kind, notes_text(notes_given & ~use.notes).text);
}

struct reading_state {
    struct weapon weapon;
    unsigned given; /* a bit for each field */
    int notes;      /* that were given */
};

/* The letters replace those that it had. */
static bool read_letters(const struct definer *definer, struct reading_state *state)
{
    struct reader *words = definer->words;
    int notes = 0;
    if (state->given & LETTERS_GIVEN)
        tell_definer(definer, "[notes-given-twice] `notes` is given twice, and the last stands: "
                              "put the letters together.");
    state->given |= LETTERS_GIVEN;
    if (!take_word(words, "none") && (at_end(words) || !parse_notes(words->next++->text, &notes)))
        return bad_input(words->error,
                         "[bad-notes] `notes` takes some of the letters %s{letters}, or `none`.",
                         NOTE_LETTERS);
    state->weapon.notes = (state->weapon.notes & ~LETTERED_NOTES) | notes;
    state->notes = (state->notes & ~LETTERED_NOTES) | notes;
    return true;
}

static int take_field(struct reader *words)
{
    const struct token *token = words->next++;
    struct guess guess;
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        if (!strcmp(token->key, weapon_fields[i].name))
            return i;
    guess_start(&guess, token->text, 1);
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        guess_offer(&guess, weapon_fields[i].name, i);
    const int which = guess_taken(&guess, token);
    guess.shortest = WORD_SIZE;
    for (int i = 0; which == NO_GUESS && i < NOTE_COUNT; i++)
        guess_offer(&guess, note_rows[i].word, i);
    if (which == NO_GUESS)
        guess_failed(&guess, words, token, "field", "`help weapon` lists them");
    return which;
}

static bool read_field(const struct definer *definer, struct reading_state *state)
{
    struct reader *words = definer->words;
    const struct token *token = words->next;
    const bool clears = !strncmp(token->key, "no-", 3);
    const int note = note_named(clears ? token->key + 3 : token->key);
    if (take_word(words, "notes"))
        return read_letters(definer, state);
    if (note) {
        words->next++;
        state->weapon.notes = clears ? state->weapon.notes & ~note : state->weapon.notes | note;
        state->notes |= clears ? 0 : note;
        return true;
    }
    const int which = take_field(words);
    if (which == NO_GUESS)
        return false;
    if (state->given & BIT(which))
        return bad_token(words, token, "[given-twice] `%s`{word} is given twice.",
                         weapon_fields[which].name);
    state->given |= BIT(which);
    return read_value(words, weapon_fields[which].name, &weapon_fields[which].spec,
                      int_at(&state->weapon, &weapon_fields[which]));
}

/* A new weapon's fields show its kind. False if they make nothing, as after a misspelt name. */
static bool settle_new_weapon(struct reading_state *state)
{
    struct weapon *weapon = &state->weapon;
    if (weapon->kind == SMALL_ARM && weapon->die)
        weapon->kind = weapon->band ? ARTILLERY : MACHINE_GUN;
    if (weapon->kind != SMALL_ARM)
        return true;
    const bool is_arm = weapon->firepower || weapon->melee || state->given & BIT(WF_FIREPOWER);
    if (!weapon->firepower && !weapon->impact)
        weapon->impact = 4;
    return is_arm && !weapon_fault(weapon);
}

static bool refuse_new_weapon(const struct reader *words, const struct rulebook *book,
                              const struct token *token, const struct weapon *weapon)
{
    const struct guess guess = guess_defined(book, W_WEAPON, token);
    if (weapon->firepower && !*guess.nearest.text)
        return bad_token(words, token,
                         "[weapon-incomplete] `%s`{word} is a new weapon, so it %s{reason}.",
                         shown(token).text, weapon_fault(weapon));
    return guess_failed(&guess, words, token, "weapon",
                        "to add it, give its firepower and impact, or `like` another");
}

bool define_weapon(struct definer *definer)
{
    const struct rulebook *book = &definer->battle->book;
    struct reader *words = definer->words;
    const struct token *token = words->next;
    char name[WORD_SIZE];
    if (!claim_name(definer, W_WEAPON, name) || definer->index < 0)
        return definer->index < 0;
    if (definer->index == UNARMED)
        return refuse(
            words->error, "house-rules",
            "[unarmed-is-fixed] `unarmed` is the lack of a weapon, and cannot be changed.");
    const struct weapon *old = &book->weapon[definer->index];
    const bool is_like = take_word(words, "like");
    if (at_end(words))
        return bad_input(words->error, "[definition-missing] %s",
                         is_like ? "Like what? Name a weapon." : "Give its fields.");
    const int like =
        is_like ? find_defined(book, W_WEAPON, words->next++, words->error) : definer->index;
    if (like < 0)
        return false;
    struct reading_state state = {book->weapon[like]};
    struct weapon *weapon = &state.weapon;
    while (!at_end(words))
        if (!read_field(definer, &state))
            return false;
    copy_text(weapon->name, WORD_SIZE, name);
    weapon->origin = definer->added ? (int)definer->origin : old->origin;
    if (definer->added && !is_like && !settle_new_weapon(&state))
        return refuse_new_weapon(words, book, token, weapon);
    if (!definer->added && weapon->kind != old->kind)
        return refuse(words->error, "house-rules",
                      "[kind-is-fixed] A weapon cannot change its kind, since units may carry it: "
                      "add a new one.");
    if (weapon_fault(weapon))
        return bad_input(words->error, "[weapon-incomplete] A%s %s{kind} %s{reason}.",
                         weapon->kind == ARTILLERY ? " piece of" : "",
                         weapon_kind_names[weapon->kind], weapon_fault(weapon));
    put_weapon(definer->battle, definer->index, weapon);
    if (definer->reply)
        tell_of_idle_fields(definer, weapon, state.given, state.notes);
    return finish_definition(definer, name);
}
