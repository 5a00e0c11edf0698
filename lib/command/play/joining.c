/* Commands that join and divide units. */
#include "command/table.h"
#include "game/groups.h"
#include "store/recruit.h"

/* Joining is a reorganise by the first unit, and the whole has used whatever any part has. */
static bool pay_to_join(struct call *call, const struct unit *const *part, int parts,
                        struct unit *whole)
{
    struct battle *battle = call->battle;
    struct unit first;
    unit_copy(&first, part[0]);
    if (!spend(battle, &call->play, &first, &(struct attempt){.deed = DEED_REORGANISE, .cost = 1}))
        return false;
    whole->act = first.act;
    whole->act.fired = 0; /* each part remembers its own */
    for (int i = 1; i < parts; i++)
        if (!bring_along(battle, &call->play, part[i], &whole->act))
            return false;
    return true;
}

/* A formation has only what all its parts had, and the players are told who gave something up. */
static void share_place(struct call *call, const struct unit *const *part, int parts,
                        struct unit *whole)
{
    const uint64_t place = TRAIT(T_IN_POSITION) | TRAIT(T_HIGHER_GROUND) | TRAIT(T_HIDDEN);
    whole->cover = HARD_COVER;
    whole->ground = part[0]->ground;
    whole->traits |= place;
    for (int i = 0; i < parts; i++) {
        whole->cover = min_int(whole->cover, part[i]->cover);
        whole->ground = part[i]->ground == whole->ground ? whole->ground : LEVEL_GROUND;
        whole->traits =
            (whole->traits & (part[i]->traits | ~place)) | (part[i]->traits & TRAIT(T_PANIC_DUE));
    }
    for (int i = 0; i < parts; i++)
        if (part[i]->cover != whole->cover || part[i]->ground != whole->ground ||
            (part[i]->traits ^ whole->traits) & place)
            add_notice(call, "%s gives up its cover, position or hiding place to join.",
                       NAME(part[i]));
}

static bool describe_whole(struct call *call, const struct unit *const *part, int parts,
                           struct unit *whole)
{
    struct description *words = &call->scene.party->description;
    struct word word;
    char name[NAME_SIZE];
    if (!read_name(&call->words, "as", name))
        return false;
    const bool is_formation = find_word(call->play.book, call->words.next[-1].key, &word) &&
                              word.kind == W_CHOICE && word.index == P_FORMATION;
    unit_init(whole, name);
    whole->formation = is_formation ? word.value : part[0]->formation;
    share_place(call, part, parts, whole);
    if (!read_words(&call->words, &(struct sentence){call->play.book, U_DESCRIBE, 0, words,
                                                     &call->scene.options}))
        return false;
    if (changes_figures(words) || unit_name_fault(name))
        return bad_input(call->error,
                         "After `as` come a name, and words for how the formation stands.");
    return describe(call->play.book, words, false, whole, call->error);
}

bool do_join(struct call *call)
{
    const struct unit *part[MAX_PARTS];
    struct reader after;
    struct unit whole;
    struct phrase names = {""};
    const bool is_named = split_at(&call->words, "as", &after);
    int parts = 0;
    for (; parts < 2 || !at_end(&call->words); parts++) {
        if (parts == MAX_PARTS)
            return over_limit(call->error, "A formation may have at most %d parts.", MAX_PARTS);
        if (!(part[parts] = take_unit(call)))
            return false;
        phrase_add(&names, at_end(&call->words) ? " and " : ", ", "%s", NAME(part[parts]));
    }
    if (!is_named) {
        if (parts > 2 || unit_named(call->battle, part[1]->parent) != part[0])
            return bad_input(call->error,
                             "Name the formation, as in `join guards marines as square`.");
        add_summary(call, "%s rejoins %s.", NAME(part[1]), NAME(part[0]));
        return rejoin(call->battle, &call->play, part[0], part[1]);
    }
    call->words = after;
    if (!describe_whole(call, part, parts, &whole) || !pay_to_join(call, part, parts, &whole) ||
        !join_units(call->battle, &call->play, part, parts, &whole))
        return false;
    hand_on_activation(call->battle, part[0]->id, whole.id);
    put_text(call->result, call->root, "name", whole.name);
    add_summary(call, "%s stand as %s, in %s.", names.text, NAME(&whole),
                formation_names[whole.formation]);
    return true;
}

bool do_split(struct call *call)
{
    const struct unit *unit = take_unit(call);
    struct phrase names = {""};
    if (!unit || !expect_end(&call->words) || !split_unit(call->battle, &call->play, unit, &names))
        return false;
    add_summary(call, "Now apart: %s.", names.text);
    return true;
}

bool do_detach(struct call *call)
{
    static const struct value_spec number = {V_NUMBER, 1, MAX_FIGURES, NULL};
    struct reader *words = &call->words;
    const struct unit *unit = NULL;
    char name[NAME_SIZE];
    int figures;
    if (!read_value(words, "detach", &number, &figures) ||
        (take_word(words, "from") && !(unit = take_unit(call))))
        return false;
    if (!unit || !take_word(words, "as"))
        return bad_input(call->error, "Say it as in `detach 4 from guards as picket`.");
    if (!read_name(words, "as", name) || !expect_end(words))
        return false;
    if (unit_name_fault(name))
        return bad_input(call->error, "The name `%s` %s: choose another.", name,
                         unit_name_fault(name));
    if (!detach(call->battle, &call->play, unit, figures, name))
        return false;
    announce_unit(call, unit_named(call->battle, name));
    announce_unit(call, unit_by_id(call->battle, unit->id));
    return true;
}
