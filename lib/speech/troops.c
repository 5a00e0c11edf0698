/* The items that tell of one unit: its counts, weapons, leadership and people. */
#include "game/forces.h"
#include "speech/speech.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_OF_PARTY(speech, of, each) \
    EACH_ITEM (speech, each)            \
        if (each->party == (of))
/* NOLINTEND(bugprone-macro-parentheses) */

typedef bool item_test(const struct item *item);

static bool is_count(const struct item *item)
{
    return item->kind == I_NUMBER;
}

static bool is_name(const struct item *item)
{
    return item->kind == I_NAME;
}

static struct item *other_item(struct speech *speech, int party, item_test *test,
                               const struct item *but)
{
    EACH_OF_PARTY (speech, party, item)
        if (item != but && test(item))
            return item;
    return NULL;
}

static bool is_of_people(const struct item *item)
{
    return item[-1].kind == I_PEOPLE && item[-1].start == item->start;
}

/* A named unit has one, and so has a template. */
static bool has_other_count(struct speech *speech, const struct item *count)
{
    const struct item *template = other_item(speech, count->party, is_template, NULL);
    return other_item(speech, count->party, is_count, count) ||
           other_item(speech, count->party, is_name, NULL) || (template && !is_of_people(template));
}

/* `reg/2`; and `green 3` in a test, or where the unit has another count. */
static void find_leadership(struct speech *speech, int party, bool is_tested)
{
    EACH_OF_PARTY (speech, party, item) {
        const bool has_slash = item[-1].kind == I_SLASH;
        const size_t digits = item->swept ? strspn(item->value, "123,.") : 1;
        if (!is_count(item) || !is_property(item - 1 - has_slash, P_QUALITY) ||
            !strchr("123", *item->value) || item->value[digits])
            continue;
        const bool counts =
            is_weapon(item + 1) || item[1].kind == I_MEN || item[1].kind == I_PEOPLE;
        if (has_slash || (!counts && (is_tested || has_other_count(speech, item)))) {
            make_word(speech, item, "leadership", item->value);
            speech->rethought = true;
        }
    }
}

static bool is_among(const char *word, const char *choices)
{
    const size_t length = strlen(word);
    for (const char *at = choices; (at = strstr(at, word)); at++)
        if ((at == choices || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

/* `Martini rifles with bayonets` have one weapon, and so have `the Guards' rifles`. */
static bool says_no_more(struct speech *speech, const struct item *vague, const struct item *other)
{
    if (other->kind == I_WORD && is_among(other->word.name, vague->choices))
        return !other->choices || other < vague;
    const struct unit *unit = other->unit;
    return unit && is_weapon(vague) &&
           (is_gun(speech, vague)
                ? unit->gun_count > 0
                : is_among(speech->book->weapon[usual_weapon(unit)].name, vague->choices));
}

/* A word that is said twice counts once, unless it is a weapon with a count between. */
static bool repeats(struct speech *speech, const struct item *item, const struct item *other)
{
    if (item->choices)
        return other != item && says_no_more(speech, item, other);
    for (const struct item *between = other; between < item; between++)
        if (is_weapon(item) && (is_count(between) || between->kind == I_AND))
            return false;
    return other < item && other->kind == I_WORD && !other->choices &&
           !strcmp(other->text, item->text) && !strcmp(other->value, item->value) &&
           other->negated == item->negated;
}

static void drop_repeats(struct speech *speech, int party)
{
    EACH_OF_PARTY (speech, party, item) {
        bool is_needless = false;
        if (item->kind != I_WORD || is_count(item - 1) || *item->others)
            continue;
        EACH_OF_PARTY (speech, party, other)
            is_needless |= repeats(speech, item, other);
        if (is_needless)
            item = drop_item(speech, item);
    }
}

/* `british square` and `veteran british` say enough for a target or a test. */
static bool is_described(struct speech *speech, const struct item *people)
{
    EACH_OF_PARTY (speech, people->party, item)
        if (item->kind == I_WORD && is_of_unit(item) && item->start != people->start)
            return true;
    return false;
}

/* `12 men with a Gatling` have one gun, and `2 veteran Gatlings` are two. */
static bool may_count_gun(const struct item *count, const struct item *gun)
{
    if (gun < count)
        return gun + 2 == count && gun[1].kind == I_MEN && gun[1].end == count->start;
    for (const struct item *item = count + 1; item < gun; item++)
        if (item->kind != I_WORD && !(item->kind == I_MEN && item->end == item->start + 1))
            return false;
    return gun == count + 1 || gun->has_ending;
}

/* A gun arms them only if nobody is counted besides. */
static bool is_armed(struct speech *speech, int party)
{
    const struct item *count = other_item(speech, party, is_count, NULL);
    EACH_OF_PARTY (speech, party, item)
        if (is_weapon(item) && (!is_gun(speech, item) || !count || may_count_gun(count, item)))
            return true;
    return false;
}

/* With a count and no weapon, a people is its template. Otherwise it only describes the unit. */
static bool settle_people(struct speech *speech, int party, struct part_played part)
{
    EACH_OF_PARTY (speech, party, people) {
        if (people->kind != I_PEOPLE)
            continue;
        struct item *usual =
            is_template(people + 1) && people[1].start == people->start ? people + 1 : NULL;
        const struct item *last = usual ? usual : people;
        const bool has_trait = last[1].kind == I_WORD && last[1].start == people->start;
        const bool is_told = part.is_armed || is_armed(speech, party) ||
                             other_item(speech, party, is_template, usual) ||
                             other_item(speech, party, is_name, NULL);
        const bool lacks_count =
            !is_told && part.needs_count && usual &&
            (!has_trait || !(part.is_tested || is_described(speech, people))) &&
            !other_item(speech, party, is_count, NULL);
        const bool is_counted =
            other_item(speech, party, is_count, NULL) || !part.needs_count || lacks_count;
        if (lacks_count && speech->game &&
            side_named(speech->game, typed_text(speech, people).text))
            return bad_item(
                speech, people,
                "[side-out-of-place] `%s`{side} is a side: name a unit instead, or give a count.",
                typed_text(speech, people).text);
        if (lacks_count && !speech->shows_gaps)
            return ask_which(speech, people, "How many?",
                             phrase("? %s", typed_text(speech, people).text).text);
        if (lacks_count)
            copy_text(usual->value, sizeof usual->value, "?");
        if (!is_told && is_counted && !usual && part.fires)
            return ask_which(speech, people, "Armed with what?",
                             phrase("%s with ?", typed_text(speech, people).text).text);
        const bool says_nothing =
            !is_told && !is_counted && !has_trait && !is_described(speech, people);
        if (says_nothing && !usual)
            return bad_item(speech, people,
                            "[people-alone] No unit is called `%s`{word}: give their number or "
                            "quality, as in `12 green %s`.",
                            typed_text(speech, people).text, typed_text(speech, people).text);
        const bool is_used = usual && !is_told && is_counted;
        if (is_used && has_trait)
            drop_item(speech, usual + 1);
        if (usual && !is_used)
            drop_item(speech, usual);
        people->kind = I_MEN;
        speech->rethought |= is_used;
    }
    return true;
}

/* The first after it that has no count, unless another number comes first; or the last before. */
static struct item *weapon_for(struct speech *speech, struct item *count)
{
    for (int way = 1; way >= -1; way -= 2)
        for (struct item *item = count + way; item->kind != I_EDGE; item += way) {
            if (item->party != count->party)
                continue;
            if (is_count(item) || (is_weapon(item) && *item->value))
                break;
            if (is_weapon(item) && (!is_gun(speech, item) || may_count_gun(count, item)))
                return item;
        }
    return NULL;
}

static bool pair_counts(struct speech *speech, int party)
{
    const bool is_ready_made =
        other_item(speech, party, is_template, NULL) || other_item(speech, party, is_name, NULL);
    EACH_OF_PARTY (speech, party, count) {
        if (!is_count(count))
            continue;
        if (!is_digit(*count->value) || (!count->swept && strchr(count->value, '.')))
            return stray_item(speech, count);
        struct item *weapon =
            is_ready_made && !is_weapon(count + 1) ? NULL : weapon_for(speech, count);
        if (!weapon)
            continue;
        speech->rethought |= weapon != count + 1;
        copy_text(weapon->value, sizeof weapon->value, count->value);
        weapon->swept = count->swept;
        count = drop_item(speech, count);
    }
    struct item *bare = other_item(speech, party, is_count, NULL);
    if (bare && (was_typed(speech, bare - 1, "x") || was_typed(speech, bare + 1, "x")) &&
        !other_item(speech, party, is_template, NULL))
        return stray_item(speech, bare);
    EACH_OF_PARTY (speech, party, item)
        if (bare && item != bare &&
            (is_count(item) || (is_weapon(item) && *item->value && !is_gun(speech, item))))
            return stray_item(speech, is_count(item) ? item : bare);
    return true;
}

/* Weapons that are not fired are alike if they are worth the same in a melee. */
static bool may_be_vague(const struct speech *speech, const struct item *item,
                         struct part_played part)
{
    const struct weapon *all = speech->book->weapon;
    struct word word;
    if (*item->others)
        return false;
    if (!is_weapon(item))
        return !part.cover_counts;
    for (const char *choice = item->choices; choice; choice = strstr(choice, " or ")) {
        choice += choice == item->choices ? 0 : strlen(" or ");
        if (!find_word_of(speech->book, phrase("%.*s", (int)strcspn(choice, " "), choice).text,
                          BIT(W_WEAPON), &word))
            return false;
        const struct weapon *one = &all[item->word.index], *other = &all[word.index];
        if (one->kind != other->kind || !one->firepower != !other->firepower ||
            (part.fights && one->melee != other->melee))
            return false;
    }
    return !part.fires;
}

static struct phrase singular(const struct speech *speech, const struct item *item)
{
    struct phrase text = typed_text(speech, item);
    char *last = text.text + strlen(text.text) - 1;
    if (item->has_ending && (*last | 32) == 's')
        *last = '\0';
    return text;
}

bool check_names(struct speech *speech, int party)
{
    const struct item *last = NULL;
    EACH_OF_PARTY (speech, party, name) {
        if (!is_name(name))
            continue;
        while (last && (last[1].kind == I_AND || last[1].kind == I_COMMA))
            last++;
        if (last && last + 1 != name)
            return bad_item(speech, name,
                            "[extra-unit] %s{unit} is one unit too many here: give each unit its "
                            "own line, or put their names together.",
                            titled(name->unit ? name->unit->name : name->text).text);
        last = name;
    }
    return true;
}

bool settle_troops(struct speech *speech, int party, struct part_played part)
{
    if (!check_names(speech, party))
        return false;
    find_leadership(speech, party, part.is_tested);
    drop_repeats(speech, party);
    if (!settle_people(speech, party, part) || !pair_counts(speech, party))
        return false;
    EACH_OF_PARTY (speech, party, item) {
        if (item->kind == I_WORD && is_property(item, P_SUPPRESSION) && !*item->value &&
            !item->swept)
            copy_text(item->value, sizeof item->value, "1");
        if (item->kind != I_WORD || !item->choices || may_be_vague(speech, item, part))
            continue;
        if (speech->shows_gaps)
            copy_text(item->text, sizeof item->text, typed_text(speech, item).text);
        else
            return ask_which(
                speech, item,
                phrase("Which %.40s?", is_weapon(item) ? singular(speech, item).text : "cover")
                    .text,
                item->choices);
    }
    return true;
}

/* A bare count goes last, or after its template, where no weapon can be taken to follow it. */
void write_troops(struct speech *speech, int party, struct phrase *line)
{
    const struct item *count = other_item(speech, party, is_count, NULL);
    EACH_OF_PARTY (speech, party, item)
        if (is_name(item))
            write_item(item, line);
    EACH_OF_PARTY (speech, party, item) {
        const bool is_compared = *item->others || item->swept;
        if (item->kind != I_WORD || !is_of_unit(item) || (is_compared && !is_weapon(item)))
            continue;
        write_item(item, line);
        if (count && is_template(item) && !other_item(speech, party, is_weapon, NULL)) {
            write_item(count, line);
            count = NULL;
        }
    }
    if (count)
        write_item(count, line);
}

bool reword_unit(struct speech *speech, enum unit_part which, struct phrase *plain)
{
    if (!scan_speech(speech) || !bind_values(speech) || !check_known(speech))
        return false;
    EACH_ITEM (speech, item) {
        item->party = FIRST_PARTY;
        if (item->kind == I_DICE)
            make_quality(item);
        if (item->swept || !(is_of_unit(item) || is_padding(item)))
            return stray_item(speech, item);
    }
    const struct part_played part = {.fires = true,
                                     .fights = true,
                                     .cover_counts = true,
                                     .needs_count = which == WHOLE_UNIT,
                                     .is_armed = which == ALL_BUT_ARMS};
    *plain->text = '\0';
    if (!settle_troops(speech, FIRST_PARTY, part))
        return false;
    write_troops(speech, FIRST_PARTY, plain);
    return check_lengths(speech);
}
