/* Makes a unit what a description says. */
#include "rules/formation.h"
#include "rules/machine.h"
#include "rules/morale.h"
#include "words/description.h"

#define DEEPEST_TEMPLATE 8
#define ROLE_TRAITS \
    (TRAIT(T_COMMANDER) | TRAIT(T_ADJUTANT) | TRAIT(T_SENIOR_NCO) | TRAIT(T_MUSICIAN))

static bool add_figure(struct unit *unit, int weapon, enum figure_state state, assegai_error *error)
{
    if (unit->count == MAX_SLOTS)
        return over_limit(
            error,
            "[too-many-slots] %s{unit} would have more than 2,000 figures, counting the fallen.",
            NAME(unit));
    unit_add_figure(unit, (struct figure){(uint8_t)weapon, (uint8_t)state, PRIVATE});
    return true;
}

/* Figures come and go at the rear, among those with the commonest weapon first. */
static bool resize(struct unit *unit, int figures, assegai_error *error)
{
    const int usual = usual_weapon(unit);
    for (int pass = 0; pass < 2; pass++)
        for (int i = unit->count - 1; i >= 0 && fit(unit) > figures; i--)
            if (is_fit(unit->figure[i]) && (pass || unit->figure[i].weapon == usual))
                unit_remove_figure(unit, i);
    while (fit(unit) < figures)
        if (!add_figure(unit, usual, FIT, error))
            return false;
    return true;
}

static bool arm(const struct rulebook *book, const struct description *description,
                bool count_to_come, struct unit *unit, assegai_error *error)
{
    const bool had_figures = fit(unit);
    if (description->figures && description->figures == description->bare && had_figures) {
        if (!resize(unit, description->bare, error))
            return false;
    } else if (description->figures) {
        resize(unit, 0, error);
        for (int i = 0; i < description->figures; i++)
            if (!add_figure(unit, description->weapon[i], FIT, error))
                return false;
    }
    if (description->rearm) {
        const int weapon = description->rearm - 1, usual = usual_weapon(unit);
        const bool replaced = description->figures > description->bare;
        if (!fit(unit) && count_to_come)
            add_figure(unit, weapon, FIT, error);
        else if (!had_figures || replaced)
            return bad_input(error,
                             "[weapon-needs-count] How many have a %s{weapon}? Put a count right "
                             "before it: `12 %s`.",
                             book->weapon[weapon].name, book->weapon[weapon].name);
        for (int i = 0; i < unit->count; i++)
            if (unit->figure[i].weapon == usual)
                unit->figure[i].weapon = (uint8_t)weapon;
    }
    if (fit(unit))
        set_trait(unit, T_SIZED, true);
    for (int i = 0; i < description->guns; i++)
        unit->gun[i] = (struct gun){description->gun[i]};
    if (description->guns)
        unit->gun_count = description->guns;
    return true;
}

static bool set_untreated(struct unit *unit, int untreated, assegai_error *error)
{
    for (int i = unit->count - 1; i >= 0 && unit->tally[UNTREATED] > untreated; i--)
        if (unit->figure[i].state == UNTREATED)
            set_state(unit, i, STABILISED);
    const int weapon = usual_weapon(unit);
    while (unit->tally[UNTREATED] < untreated)
        if (!add_figure(unit, weapon, UNTREATED, error))
            return false;
    return true;
}

static int fit_with_role(const struct unit *unit, enum role role, bool fit)
{
    int count = 0;
    for (int i = 0; i < unit->count; i++)
        count += unit->figure[i].role == role && is_fit(unit->figure[i]) == fit;
    return count;
}

/* The first figures are the officers. The adjutant, senior NCO and musician follow the leader, in
 * that order; a role whose man has fallen stays empty. An NCO by himself is his own leader. */
static void give_roles(struct unit *unit, int officers)
{
    static const enum trait named[] = {
        [ADJUTANT] = T_ADJUTANT, [SENIOR_NCO] = T_SENIOR_NCO, [MUSICIAN] = T_MUSICIAN};
    if (has(unit, T_COMMANDER) && !fit_with_role(unit, OFFICER, false))
        officers = max_int(officers, 1);
    for (int i = 0; i < unit->count; i++)
        if (is_fit(unit->figure[i]))
            unit->figure[i].role = officers-- > 0 ? OFFICER : PRIVATE;
    int next = unit->count == 1 && !fit_with_role(unit, OFFICER, true) && has(unit, T_SENIOR_NCO)
                   ? 0
                   : leader_of(unit) + 1;
    for (enum role role = ADJUTANT; role <= MUSICIAN; role++) {
        if (!has(unit, named[role]) || fit_with_role(unit, role, false))
            continue;
        while (next < unit->count && (!is_fit(unit->figure[next]) ||
                                      (role == MUSICIAN && unit->figure[next].role != PRIVATE)))
            next++;
        if (next < unit->count)
            unit->figure[next++].role = (uint8_t)role;
    }
}

static bool set_figures(const struct rulebook *book, const struct description *description,
                        bool count_to_come, struct unit *unit, assegai_error *error)
{
    int officers = description->off & TRAIT(T_COMMANDER) ? 0 : fit_with_role(unit, OFFICER, true);
    if (!arm(book, description, count_to_come, unit, error))
        return false;
    if (says(description, P_OFFICERS)) {
        officers = description->value[P_OFFICERS];
        if (count_to_come && officers > fit(unit) && !resize(unit, officers, error))
            return false;
        if (officers > fit(unit) && has(unit, T_SIZED))
            return bad_input(error,
                             "[too-many-officers] `officers %d{officers}` is more than its "
                             "%d{figures} figure%s.",
                             officers, fit(unit), plural(fit(unit)));
    }
    if (description->figures || description->rearm || says(description, P_OFFICERS) ||
        (description->on | description->off) & ROLE_TRAITS)
        give_roles(unit, officers);
    return !says(description, P_UNTREATED) ||
           set_untreated(unit, description->value[P_UNTREATED], error);
}

/* A unit has one armour die, so whichever word gives it puts the other away. */
static bool set_armour(const struct description *description, struct unit *unit,
                       assegai_error *error)
{
    if (says(description, P_ARMOUR) && description->on & TRAIT(T_METAL_ARMOUR) && unit->armour != 6)
        return bad_input(
            error,
            "[armour-contradicted] `metal-armour` is `armour d6`, and contradicts any other die.");
    if (says(description, P_ARMOUR))
        set_trait(unit, T_METAL_ARMOUR, false);
    else if ((description->on | description->off | description->implied) & TRAIT(T_METAL_ARMOUR))
        unit->armour = 0;
    return true;
}

/* A size brings its hull, and a hull brings back a machine that was disabled. */
static void set_machine(const struct description *description, struct unit *unit)
{
    if (says(description, P_SIZE) && !says(description, P_HULL))
        unit->hull = unit->size;
    if (says(description, P_HULL) && unit->hull > 0 && !(description->on & TRAIT(T_DISABLED)))
        set_trait(unit, T_DISABLED, false);
    if (unit->size)
        set_trait(unit, T_FLYERS, false);
    else if (!has(unit, T_FLYERS) || (says(description, P_SUPPRESSION) && unit->suppression &&
                                      !(description->on & TRAIT(T_AIRBORNE))))
        set_trait(unit, T_AIRBORNE, false);
}

static bool set_properties(const struct description *description, struct unit *unit,
                           assegai_error *error)
{
    if (says(description, P_FORMATION))
        set_formation(unit, description->value[P_FORMATION]);
    for (enum property i = 0; i < PROPERTY_COUNT; i++)
        if (says(description, i) && properties[i].field.place >= 0 &&
            properties[i].field.spec.type != V_NAME)
            *int_at(unit, &properties[i].field) = description->value[i];
    if (says(description, P_SIDE))
        unit->side_name = description->side;
    if (says(description, P_PARENT))
        unit->parent = description->parent;
    unit->traits = (unit->traits | description->on | description->implied) & ~description->off;
    if (!has(unit, T_CAVALRY))
        set_trait(unit, T_MOUNTED, false);
    unit->abilities = (unit->abilities | description->gains) & ~description->loses;
    set_machine(description, unit);
    if (!set_armour(description, unit, error))
        return false;
    if (unit->confidence >= best_level(unit))
        return true;
    if (says(description, P_CONFIDENCE))
        return bad_input(error,
                         "[too-tired] %s{fatigue} troops are %s{best} at best: drop `%s{word}`.",
                         titled(fatigue_names[unit->fatigue]).text,
                         confidence_names[best_level(unit)], confidence_names[unit->confidence]);
    unit->confidence = best_level(unit);
    return true;
}

/* A unit's names lie in its description, so those of a template move to the one that named it. */
static void keep_name(const char **name, const char *inner, char *outer)
{
    if (*name != inner)
        return;
    if (!*outer)
        copy_text(outer, NAME_SIZE, inner);
    *name = outer;
}

static bool describe_within(const struct rulebook *book, struct description *description,
                            bool count_to_come, int depth, struct unit *unit, assegai_error *error)
{
    if (description->template) {
        const struct template *row = template_at(book, description->template - 1);
        struct description inner = {0};
        if (depth == DEEPEST_TEMPLATE)
            return over_limit(error,
                              "[template-too-deep] The template %s{template} is made of itself, or "
                              "of too many others.",
                              row->entry.name);
        if (!read_text(row->words,
                       &(struct sentence){book, U_DESCRIBE | U_NEW_UNIT, 0, &inner, NULL}, error)) {
            error_prefix(error, "In the template %s{template}", row->entry.name);
            return false;
        }
        if (!describe_within(book, &inner, false, depth + 1, unit, error))
            return false;
        keep_name(&unit->side_name, inner.side, description->side);
        keep_name(&unit->parent, inner.parent, description->parent);
        if (!description->copies)
            description->copies = inner.copies;
        if (!*description->staff)
            copy_text(description->staff, NAME_SIZE, inner.staff);
    }
    if (!set_properties(description, unit, error) ||
        !set_figures(book, description, count_to_come, unit, error))
        return false;
    /* A formation that was only inherited gives way to too few figures; a typed one is refused. */
    if (!says(description, P_FORMATION) && description->template && !count_to_come)
        thin_out(unit);
    return true;
}

static int told_by(const struct description *words)
{
    int told = 0;
    for (const struct told_word *word = told_words; word->told; word++)
        if (words->given & word->properties || (words->on | words->off) & word->traits)
            told |= word->told;
    return told;
}

bool describe(const struct rulebook *book, struct description *description, bool count_to_come,
              struct unit *unit, assegai_error *error)
{
    if (!describe_within(book, description, count_to_come, 0, unit, error))
        return false;
    /* One that is disabled may hang in the air, but not one that is destroyed. */
    if (is_machine(unit) && unit->hull < 0)
        disable(unit);
    settle_machine(unit);
    unit->told |= unit->place.half_width ? told_by(description) : 0;
    return true;
}
