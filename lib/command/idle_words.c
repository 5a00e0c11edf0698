#include "command/idle_words.h"
#include "command/table.h"
#include <string.h>

#define FIRED_BY_HAND (NOTE_NOT_PRONE | NOTE_CLOSE | NOTE_RIFLE | NOTE_JEZAIL)
#define AIMED (NOTE_FURTHER | NOTE_BOW)

static const struct {
    const char *fields;
    int notes;
    const char *instead;
} used_by[] = {
    [SMALL_ARM] = {" kind firepower impact melee ", FIRED_BY_HAND | AIMED,
                   "its bands are those of the firer's quality"},
    [MACHINE_GUN] = {" kind impact die rapid ", AIMED | NOTE_MAXIM,
                     "its bands and its move are its unit's"},
    [ARTILLERY] = {" kind die band limbered unlimbered ", AIMED | NOTE_LIGHT,
                   "its impact is its ammunition's, as in `rule shell-impact d12`"},
    [ROCKET] = {" kind band damage ", 0, "its impact is its ammunition's, and it has no die"},
};

void note_idle_fields(struct call *call, const struct weapon *weapon, unsigned given)
{
    const int notes = weapon->notes & ~used_by[weapon->kind].notes;
    struct phrase idle = {""};
    for (int i = 0; i < WEAPON_FIELD_COUNT; i++)
        if (given & BIT(i) && int_of(weapon, &weapon_fields[i]) &&
            !strstr(used_by[weapon->kind].fields, phrase(" %s ", weapon_fields[i].name).text))
            phrase_add(&idle, " or ", "`%s`", weapon_fields[i].name);
    if (*idle.text)
        add_notice(call, "The kind %s makes no use of %s: %s.", weapon_kind_names[weapon->kind],
                   idle.text, used_by[weapon->kind].instead);
    if (notes && given & BIT(WEAPON_FIELD_COUNT))
        add_notice(call, "The kind %s makes no use of `notes %s`.", weapon_kind_names[weapon->kind],
                   notes_text(notes).text);
}

static void note_no_side(struct call *call, const struct unit *unit)
{
    const uint64_t nations =
        TRAIT(T_BRITISH) | TRAIT(T_BOER) | TRAIT(T_DERVISH) | TRAIT(T_JEHADIA) | TRAIT(T_PATHAN);
    const bool is_new = call->command->run == do_unit;
    const uint64_t said = (is_new ? unit->traits : call->scene.party->description.on) & nations;
    if (*unit->side || !(said || (is_new && sides_of(call->battle).count)))
        return;
    int nation = 0;
    while (said && !(said & TRAIT(nation)))
        nation++;
    add_notice(call, "%s has no side%s: `set %s side %s` gives it one.", NAME(unit),
               said ? phrase(", since `%s` is only a trait", traits[nation].name).text : "",
               unit->name, said ? traits[nation].name : "NAME");
}

/* `unit Company 2 12 spear` makes Company, with 14 figures. */
static void note_cut_name(struct call *call, const struct unit *unit)
{
    const struct description *words = &call->scene.party->description;
    const bool unarmed = words->bare && words->figures > words->bare;
    if (unarmed || (call->words.end[-1].hash_after && !fit(unit)))
        add_notice(call, "%s: a new name with a space in it goes in double quotes.",
                   unarmed ? phrase("%d of them have no weapon", words->bare).text
                           : "What follows # is a comment");
}

static void note_joined_words(struct call *call)
{
    const unsigned from_parts = BIT(P_QUALITY) | BIT(P_FIELDCRAFT) | BIT(P_FIRE_QUALITY) |
                                BIT(P_LEADERSHIP) | BIT(P_MOTIVATION) | BIT(P_CONFIDENCE) |
                                BIT(P_FATIGUE) | BIT(P_OFFICERS);
    const struct description *words = &call->scene.party->description;
    struct phrase idle = {""};
    for (enum property i = 0; i < PROPERTY_COUNT; i++)
        if (words->given & from_parts & BIT(i))
            phrase_add(&idle, ", ", "%s", properties[i].field.name);
    for (enum trait i = 0; i < TRAIT_COUNT; i++)
        if ((words->on | words->off) & ~SHARED_TRAITS & TRAIT(i))
            phrase_add(&idle, ", ", "%s", traits[i].name);
    if (*idle.text)
        add_notice(call, "A formation takes these from its parts, so `set` them there: %s.",
                   idle.text);
}

bool party_shoots(const struct call *call, int party)
{
    const struct unit *unit = unit_in(&call->scene, party);
    for (int i = 0; i < unit->count; i++)
        if (is_fit(unit->figure[i]) && call->play.book->weapon[unit->figure[i].weapon].firepower)
            return true;
    return unit->gun_count;
}

static void note_options(struct call *call)
{
    const struct scene *scene = &call->scene;
    const struct options *options = &scene->options;
    if (options->given[O_THREAT] && options->situations)
        add_notice(call, "`threat` is the whole threat, so the situations add nothing to it.");
    if (options->given[O_SKIP] && call->command->run == do_grant)
        add_notice(call, "A grant needs no test, so `skip` makes no difference.");
    if (options->given[O_FACE] && unit_in(scene, 0)->formation != SQUARE)
        add_notice(call, "`face` makes no difference except to a square.");
    for (int side = 0; side < 2; side++)
        if (options->given[O_CHARGE_AT + side] &&
            option_or(options, O_STANCE + side, 0) == STANCE_STAND)
            add_notice(call, "A side that is told to `stand` makes no use of `charge-at`.");
    for (int side = 0; side < 2; side++)
        if (options->given[O_HOLD_FIRE + side] && !scene->counts_to_come &&
            !party_shoots(call, side))
            add_notice(call,
                       "%s has no fire to hold, and only stands: `hold-fire` goes with the unit "
                       "on its own side of `at`.",
                       NAME(unit_in(scene, side)));
}

static void note_copies(struct call *call)
{
    for (int i = 0; i < max_int(1, call->scene.parties); i++)
        if (call->scene.party[i].description.copies > 1)
            add_notice(call, "That template is %d units, and this is only one of them.",
                       call->scene.party[i].description.copies);
}

void note_idle_words(struct call *call)
{
    if (!call->command)
        return;
    handler_fn *run = call->command->run;
    if ((run == do_unit || run == do_set) && call->battle->draft.edits)
        note_no_side(call, call->battle->draft.edit[0].after);
    if (run == do_unit)
        note_cut_name(call, call->battle->draft.edit[0].after);
    else if (run != do_template)
        note_copies(call);
    if (run == do_join)
        note_joined_words(call);
    if (call->scene.body)
        note_options(call);
}
