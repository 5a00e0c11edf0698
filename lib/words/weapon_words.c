#include "words/weapon_words.h"
#include <stddef.h>
#include <string.h>

#define IN_WEAPON(member) ((int)offsetof(struct weapon, member))

const struct field weapon_fields[WEAPON_FIELD_COUNT] = {
    [WF_KIND] = {"kind", CHOICE(weapon_kind_names, ROCKET), IN_WEAPON(kind)},
    [WF_FIREPOWER] = {"firepower", {V_HALVES, 0, 2 * MAX_FIREPOWER, NULL}, IN_WEAPON(firepower)},
    [WF_IMPACT] = {"impact", DIE(0), IN_WEAPON(impact)},
    [WF_MELEE] = {"melee", NUMBER(-4, 4), IN_WEAPON(melee)},
    [WF_DIE] = {"die", DIE(0), IN_WEAPON(die)},
    [WF_RAPID] = {"rapid", DIE(0), IN_WEAPON(rapid)},
    [WF_BAND] = {"band", WHOLE_INCHES(0, 1000), IN_WEAPON(band)},
    [WF_LIMBERED] = {"limbered", WHOLE_INCHES(0, 100), IN_WEAPON(limbered)},
    [WF_UNLIMBERED] = {"unlimbered", WHOLE_INCHES(0, 100), IN_WEAPON(manhandled)},
    [WF_DAMAGE] = {"damage", NUMBER(0, 10), IN_WEAPON(damage)},
    [WF_CALIBRE] = {"calibre", NUMBER(1, 5), IN_WEAPON(calibre)},
    [WF_SHOTS] = {"shots", NUMBER(0, 100), IN_WEAPON(shots)},
};

const struct note_row note_rows[NOTE_COUNT] = {
    {"not-prone", "not from prone"},
    {"close", "first band only"},
    {"further", "one band further"},
    {"bow", "a bow"},
    {"rifle", "counts toward a volley"},
    {"jezail", "a jezail"},
    {"maxim", "jams as a Maxim"},
    {"light", "a light gun"},
    {"round-shot", "fires round shot or canister"},
    {"own-impact", "has its own impact die, and no choice of ammunition"},
    {"smoke", "a test to land d6 hits against a plain d4; the target falls back"},
    {"ignores-armour", "troops have a d4, shifted only by cover"},
    {"ignores-soft-cover", "soft cover counts as none"},
    {"doubles", "doubles against formed troops"},
    {"kills", "every wound kills"},
    {"forces-test", "the target always tests, with the artillery row"},
    {"reloads", "empty after a shot, until a reorganise"},
    {"fires-upward", "can fire from the ground at the airborne"},
};

int note_named(const char *key)
{
    for (int i = 0; i < NOTE_COUNT; i++)
        if (same_word(key, note_rows[i].word))
            return 1 << i;
    return 0;
}

struct phrase notes_text(int notes)
{
    struct phrase text = {""};
    for (int i = 0; i < NOTE_COUNT; i++)
        if (notes & LETTERED_NOTES & 1 << i)
            phrase_add(&text, "", "%c", NOTE_LETTERS[i]);
        else if (notes & 1 << i)
            phrase_add(&text, " ", "%s", note_rows[i].word);
    return text;
}

bool parse_notes(const char *text, int *notes)
{
    static const char letters[] = NOTE_LETTERS;
    for (*notes = 0; *(text += strspn(text, ", ")); text++) {
        const int length = (int)strcspn(text, ", ");
        const bool in_words = length > 2 && *text >= 'a';
        const int note = in_words ? note_named(phrase("%.*s", length, text).text) : 0;
        const char *letter = strchr(letters, *text >= 'a' && *text <= 'z' ? *text - 32 : *text);
        if (!note && !letter)
            return false;
        *notes |= note ? note : 1 << (letter - letters);
        text += note ? length - 1 : 0;
    }
    return true;
}
