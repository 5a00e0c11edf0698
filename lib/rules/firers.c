/* Who in a unit can fire, and which weapon speaks for them. */
#include "rules/fire.h"
#include "rules/formation.h"
#include "rules/troops.h"
#include <string.h>

static bool only_jezails(const struct rulebook *book, const struct unit *unit)
{
    for (int i = 0; i < unit->count; i++) {
        const struct weapon *weapon = &book->weapon[unit->figure[i].weapon];
        if (is_fit(unit->figure[i]) && weapon->firepower && !(weapon->notes & NOTE_JEZAIL))
            return false;
    }
    return true;
}

int band_size(const struct rulebook *book, const struct unit *unit)
{
    const int size = fire_quality_of(unit) * INCH;
    const bool far_sighted = has(unit, T_SHARPSHOOTERS) && unit->formation == OPEN &&
                             (!effect_of(book, unit, JEZAIL_RANGE) || only_jezails(book, unit));
    return far_sighted ? size * 3 / 2 : size;
}

int family_of(const struct weapon *gun)
{
    enum {
        MANNER = NOTE_ROUND_SHOT | NOTE_OWN_IMPACT | NOTE_SMOKE | NOTE_NO_ARMOUR |
                 NOTE_NO_SOFT_COVER | NOTE_DOUBLES | NOTE_KILLS | NOTE_FORCES_TEST
    };
    static_assert(ROCKET < BIT(2) && MAX_FACES << 2 < BIT(8) && MANNER % BIT(8) == 0,
                  "a family packs a kind, an impact and notes");
    if (gun->kind < ARTILLERY)
        return gun->kind;
    return (gun->notes & MANNER) | (takes_ammunition(gun) ? 0 : gun->impact << 2) | gun->kind;
}

static enum weapon_kind heaviest_guns(const struct rulebook *book, const struct unit *firer,
                                      const struct fire_order *order)
{
    unsigned kinds = 0;
    if (order->piece)
        return gun_of(book, firer, order->piece - 1)->kind;
    if (order->arms == ROCKETS_ONLY)
        return ROCKET;
    if (order->arms == SMALL_ARMS_ONLY)
        return SMALL_ARM;
    for (int i = 0; i < guns_at_hand(firer); i++)
        kinds |= BIT(gun_of(book, firer, i)->kind);
    if (kinds & BIT(ARTILLERY))
        return ARTILLERY;
    return kinds & BIT(ROCKET) ? ROCKET : MACHINE_GUN;
}

static bool fires_upward(const struct fire_order *order)
{
    return order->aspect.airborne[DEFENDER] > order->aspect.airborne[ATTACKER];
}

static bool can_elevate(const struct weapon *gun)
{
    return gun->kind != ARTILLERY || gun->notes & (NOTE_LIGHT | NOTE_UPWARD);
}

static bool is_in_shot(const struct rulebook *book, const struct unit *firer,
                       const struct fire_order *order, int gun)
{
    if (is_left_out(order, gun))
        return false;
    if (order->alone)
        return gun == order->piece - 1;
    return !order->piece ||
           family_of(gun_of(book, firer, gun)) == family_of(gun_of(book, firer, order->piece - 1));
}

static const char *why_silent(const struct rulebook *book, struct gun gun,
                              const struct fire_order *order)
{
    if (gun.jammed)
        return "its guns are jammed; reorganise to clear them";
    if (is_spent(book, gun))
        return "it has used all its shots";
    if (gun.empty)
        return "its guns are empty; reorganise to reload them";
    return fires_upward(order) && !can_elevate(&book->weapon[gun.weapon])
               ? "only light guns and their like fire upward (our extension)"
               : NULL;
}

/* Guns of several sizes that fire together use the shortest band among them. A silent gun heads no
 * shot, or those like it would fire twice. Returns what keeps any of them silent, or NULL. */
static const char *choose_guns(const struct rulebook *book, const struct unit *firer,
                               const struct fire_order *order, struct firers *firers)
{
    const char *why = order->piece ? why_silent(book, firer->gun[order->piece - 1], order) : NULL;
    if (why)
        return why;
    for (int i = 0; i < guns_at_hand(firer); i++) {
        const struct weapon *gun = gun_of(book, firer, i);
        if (gun->kind != (int)firers->guns || !is_in_shot(book, firer, order, i))
            continue;
        const char *silent = why_silent(book, firer->gun[i], order);
        if (silent) {
            why = silent;
            continue;
        }
        if (gun->kind >= ARTILLERY && (!firers->gun_count || gun->band * INCH < firers->band_size))
            firers->band_size = gun->band * INCH;
        firers->gun[firers->gun_count++] = (uint8_t)i;
    }
    return why;
}

static int firing_limit(const struct unit *firer, const struct fire_order *order)
{
    if (order->firing >= 0)
        return order->firing;
    struct shape shape = shape_of(firer);
    int limit = order->to_flank ? shape.flank : shape.ahead;
    return order->platoon ? (limit + (order->platoon == 1)) / 2 : limit;
}

/* Each platoon has half of the rifles. Revolvers and their like stay out of it, unless they are all
 * that the unit has. */
static void pick_platoon(const struct rulebook *book, const struct unit *unit, int platoon,
                         bool *member)
{
    int count = 0;
    for (int any = 0; any <= 1 && !count; any++)
        for (int i = 0; i < unit->count; i++) {
            const struct weapon *weapon = &book->weapon[unit->figure[i].weapon];
            member[i] = is_fit(unit->figure[i]) && weapon->firepower &&
                        (any || (weapon->notes & (NOTE_CLOSE | NOTE_RIFLE)) != NOTE_CLOSE);
            count += member[i];
        }
    for (int i = 0, place = 0; i < unit->count; i++)
        member[i] = member[i] && (2 * place++ < count ? 1 : 2) == platoon;
}

/* How many figures, up to the most, are fit and armed like the first. */
static int run_of(const struct figure *figure, int most)
{
    int like = 1;
    while (like < most && figure[like].weapon == figure->weapon && is_fit(figure[like]))
        like++;
    return like;
}

/* Returns the main small arm's own firepower. */
static int choose_figures(const struct rulebook *book, const struct unit *firer,
                          const struct fire_order *order, struct firers *firers)
{
    const int unable = (is_prone(firer) ? NOTE_NOT_PRONE : 0) | (firers->band > 1 ? NOTE_CLOSE : 0);
    const int limit = firing_limit(firer, order), platoon = order->platoon;
    const int one_in = free_hands(book, firer) < fit(firer) ? book->rule[R_HORSE_HOLDERS] : 0;
    uint8_t kind[MAX_WEAPONS];
    uint16_t men[MAX_WEAPONS];
    int figures = 0, kinds = 0, most = 0;
    bool member[MAX_SLOTS];
    memset(men, 0, (size_t)book->weapon_count * sizeof *men);
    if (platoon)
        pick_platoon(book, firer, platoon, member);
    const struct figure *figure = firer->figure;
    for (int i = 0, place = 0, count = firer->count; i < count; i++) {
        if (!is_fit(figure[i]))
            continue;
        const int carried = figure[i].weapon;
        place++;
        const struct weapon *weapon = &book->weapon[carried];
        if (!weapon->firepower || weapon->notes & unable || (platoon && !member[i]))
            continue;
        if (one_in && place % one_in == 0) {
            firers->holders++;
            continue;
        }
        if (figures == limit) {
            firers->limit = limit;
            break;
        }
        const int like =
            platoon || one_in ? 1 : run_of(figure + i, min_int(count - i, limit - figures));
        if (!men[carried])
            kind[kinds++] = (uint8_t)carried;
        men[carried] = (uint16_t)(men[carried] + like);
        figures += like;
        i += like - 1;
    }
    for (int i = 0; i < kinds; i++) {
        const struct weapon *weapon = &book->weapon[kind[i]];
        const int firepower = men[kind[i]] * weapon->firepower;
        firers->firepower += firepower;
        firers->rifles += weapon->notes & NOTE_RIFLE ? men[kind[i]] : 0;
        firers->main = firepower > most ? weapon : firers->main;
        most = max_int(most, firepower);
    }
    firers->figures = figures;
    firers->kinds = kinds;
    return most;
}

static void say_why_nobody_fires(struct play *play, const struct unit *firer,
                                 const struct fire_order *order, const struct firers *firers,
                                 const char *of_guns)
{
    if (!play->error)
        return;
    int notes = 0;
    bool armed = false;
    for (int i = 0; i < firer->count; i++) {
        const struct weapon *weapon = &play->book->weapon[firer->figure[i].weapon];
        if (is_fit(firer->figure[i]) && weapon->firepower) {
            armed = true;
            notes |= weapon->notes;
        }
    }
    const char *why = "nobody has a weapon that fires; name one, as in `12 breech-rifle`";
    if (of_guns)
        why = of_guns;
    else if (has(firer, T_GUNS_LEFT) && !armed)
        why = "it left its guns when it fell back";
    else if (order->arms >= GUNS_ONLY)
        why = "it has no such guns";
    else if (firers->limit == 0 && order->to_flank)
        why = "its formation cannot fire to a flank";
    else if (firers->band > 1 && notes & NOTE_CLOSE)
        why = has(firer, T_GUNS_LEFT) ? "it left its guns when it fell back, and its other "
                                        "weapons reach the first band only"
                                      : "its weapons reach the first band only; get closer";
    else if (is_prone(firer) && notes & NOTE_NOT_PRONE)
        why = "its weapons cannot be loaded lying down; stand up or find cover";
    else if (armed)
        why = "none of those chosen has a weapon that fires";
    (void)refuse(play->error, "fire", "[cannot-fire] %s{unit} cannot fire: %s{reason}.",
                 NAME(firer), why);
}

bool choose_firers(struct play *play, const struct unit *firer, const struct fire_order *order,
                   struct firers *firers)
{
    const struct rulebook *book = play->book;
    firers->guns = heaviest_guns(book, firer, order);
    firers->gun_count = firers->figures = firers->rifles = firers->firepower = firers->kinds = 0;
    firers->holders = 0;
    firers->limit = -1;
    firers->main = NULL;
    firers->band_size = band_size(book, firer);
    const char *of_guns = choose_guns(book, firer, order, firers);
    const int height = order->aspect.airborne[ATTACKER] != order->aspect.airborne[DEFENDER];
    firers->band = max_int(1, order->range == NO_DISTANCE
                                  ? order->band
                                  : divide_up(order->range + height * HEIGHT, firers->band_size));
    int firepower = 0, faces = 0;
    if (firers->guns <= MACHINE_GUN && order->arms != GUNS_ONLY && !order->piece)
        firepower = choose_figures(book, firer, order, firers);
    for (int i = 0; i < firers->gun_count; i++)
        faces += gun_of(book, firer, firers->gun[i])->die;
    if (firers->gun_count && (!firepower || 2 * faces > firepower))
        firers->main = gun_of(book, firer, firers->gun[0]);
    if (!firers->main)
        say_why_nobody_fires(play, firer, order, firers, of_guns);
    return firers->main;
}
