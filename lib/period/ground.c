/* `terrain NAME MOVER COST...` and `pace FORMATION INCHES` */
#include "period/definer.h"
#include "rules/terrain.h"
#include <stddef.h>

#define MOST_COST 9
#define COST(name, mover)                                                               \
    {                                                                                   \
        name, NUMBER(IMPASSABLE, MOST_COST), (int)offsetof(struct terrain, cost[mover]) \
    }

static const char *const bank_names[] = {"none", "low", "high", NULL};
static const char *const shelter_names[] = {"none", "soft", "hard", NULL};
static const char *const sight_names[] = {"clear", "screened", "blocked", NULL};
static const char *const height_names[] = {"level", "high", NULL};

const char *const look_choices[] = {
    "own",    "open-ground", "road",  "scrub", "gentle-slope", "steep-slope", "cultivated",
    "rough",  "ford",        "woods", "swamp", "boulders",     "water",       "riverbed",
    "ravine", "building",    "bush",  "hill",  "wall",         "hedge",       "barred",
    "other",  NULL};
ASSERT_NAMES(look_choices, 1 + LOOK_COUNT);

const char *const pace_names[] = {"open", "line",         "column",   "square",
                                  "mass", "disorganized", "airborne", NULL};

/* The first fields are the costs, by mover. Each field, and `all`, has a bit in a mask. */
ASSERT_FROM_ZERO(FORMED_FOOT, LOOSE_FOOT, FORMED_HORSE, LOOSE_HORSE, GUNS, TRACKS, LEGS);
ASSERT_IN_ORDER(LEGS, MOVER_COUNT);
ASSERT_BITS(unsigned, TERRAIN_FIELD_COUNT + 1);
/* The paces are in the order of the formations. */
ASSERT_FROM_ZERO(OPEN, LINE, COLUMN, SQUARE, MASS, DISORGANIZED, AIRBORNE_PACE);
ASSERT_NAMES(pace_names, PACE_COUNT);

const struct field terrain_fields[TERRAIN_FIELD_COUNT] = {
    COST("formed", FORMED_FOOT),
    COST("open", LOOSE_FOOT),
    COST("formed-horse", FORMED_HORSE),
    COST("horse", LOOSE_HORSE),
    COST("guns", GUNS),
    COST("tracked", TRACKS),
    COST("walker", LEGS),
    {"banks", CHOICE(bank_names, IN_RAVINE), (int)offsetof(struct terrain, banks)},
    {"cover", CHOICE(shelter_names, HARD_COVER), (int)offsetof(struct terrain, cover)},
    {"sight", CHOICE(sight_names, BLOCKS), (int)offsetof(struct terrain, sight)},
    {"height", CHOICE(height_names, true), (int)offsetof(struct terrain, height)},
    {"crossing", WHOLE_INCHES(0, MOST_COST), (int)offsetof(struct terrain, crossing)},
    {"see-through", WHOLE_INCHES(0, MOST_SEE_THROUGH), (int)offsetof(struct terrain, see_through)},
    {"look", CHOICE(look_choices, 1 + LOOK_HEDGE), (int)offsetof(struct terrain, look)}};

const struct field pace_fields[2] = {
    {"move", WHOLE_INCHES(1, 100), (int)offsetof(struct pace, move[0])},
    {"encumbered", WHOLE_INCHES(1, 100), (int)offsetof(struct pace, move[1])}};

static bool read_cost(struct reader *words, const char *mover, int *cost)
{
    static const char *const goings[] = {[IMPASSABLE] = "impassable", "clear", "poor", "difficult"};
    static_assert(IMPASSABLE == 0, "the others cost 1, 2 and 3");
    for (*cost = 0; *cost < COUNT(goings); ++*cost)
        if (take_word(words, goings[*cost]))
            return true;
    return (!at_end(words) && parse_whole(words->next++->key, cost) && *cost >= 1 &&
            *cost <= MOST_COST) ||
           bad_input(words->error,
                     "[bad-cost] `%s`{word} takes the cost of an inch, from 1 to %d{limit}, or "
                     "clear, poor, difficult or impassable.",
                     mover, MOST_COST);
}

/* The choice of look that has a terrain's name, or 0. */
static int look_named(const struct terrain *terrain)
{
    int choice = 1 + LOOK_HEDGE;
    while (choice && strcmp(terrain->entry.name, look_choices[choice]) != 0)
        choice--;
    return choice;
}

/* It takes its model's look, unless it has one by name, or could then not be seen. */
static bool read_like(struct reader *words, const struct rulebook *book, struct terrain *terrain)
{
    if (at_end(words))
        return bad_input(words->error,
                         "[like-missing] Like what? Name a terrain; `terrain` lists them.");
    const int like = find_defined(book, W_TERRAIN, words->next++, words->error);
    if (like < 0)
        return false;
    const struct entry entry = terrain->entry;
    *terrain = *terrain_at(book, like);
    const int look = terrain->look ? terrain->look : look_named(terrain);
    terrain->entry = entry;
    terrain->look = look_named(terrain) || look == 1 + LOOK_BARE ? 0 : look;
    return true;
}

/* `all` is numbered after the fields. */
static bool read_field(struct reader *words, struct terrain *terrain, int *all, unsigned *given)
{
    const struct token *token = words->next++;
    int which = 0;
    while (which < TERRAIN_FIELD_COUNT && !same_word(token->key, terrain_fields[which].name))
        which++;
    if (which == TERRAIN_FIELD_COUNT && !same_word(token->key, "all"))
        return bad_token(words, token,
                         "[not-a-mover] `%s`{word} is not a mover: say all, formed, open, horse, "
                         "formed-horse, guns, tracked or walker, and then its cost. The other "
                         "fields are banks, cover, sight, see-through, height, crossing and look.",
                         shown(token).text);
    if (*given & BIT(which))
        return bad_token(words, token, "[given-twice] `%s`{word} is given twice.", token->key);
    *given |= BIT(which);
    if (which >= MOVER_COUNT && which < TERRAIN_FIELD_COUNT)
        return read_value(words, terrain_fields[which].name, &terrain_fields[which].spec,
                          int_at(terrain, &terrain_fields[which]));
    return read_cost(words, token->key, which < MOVER_COUNT ? &terrain->cost[which] : all);
}

static int harder(int cost, int other)
{
    return cost == IMPASSABLE || other == IMPASSABLE ? IMPASSABLE : max_int(cost, other);
}

/* Stored periods and scenarios may have their own terrain under the name of a built-in one that
 * has a `see-through`, such as bush. A line that gives every cost therefore defines it afresh. */
static bool is_newcomer(const struct terrain *terrain)
{
    return terrain->entry.origin == COLONIAL && terrain->see_through;
}

static void keep_only(struct terrain *terrain, unsigned given)
{
    for (int i = 0; i < TERRAIN_FIELD_COUNT; i++)
        if (!(given & BIT(i)))
            *int_at(terrain, &terrain_fields[i]) = 0;
}

bool define_terrain(struct definer *definer)
{
    const struct rulebook *book = &definer->battle->book;
    struct reader *words = definer->words;
    struct terrain terrain;
    struct entry entry = {0};
    unsigned given = 0;
    int all = 0;
    if (!claim_entry(definer, W_TERRAIN, &entry) || definer->index < 0)
        return definer->index < 0;
    terrain = definer->added ? (struct terrain){0} : *terrain_at(book, definer->index);
    if (!*entry.about)
        copy_text(entry.about, sizeof entry.about, terrain.entry.about);
    terrain.entry = entry;
    const bool is_like = take_word(words, "like");
    if (is_like && !read_like(words, book, &terrain))
        return false;
    while (!at_end(words))
        if (!read_field(words, &terrain, &all, &given))
            return false;
    const unsigned needed = (BIT(MOVER_COUNT) - 1) & ~BIT(FORMED_HORSE);
    const bool every_cost = given & BIT(TERRAIN_FIELD_COUNT) || !(needed & ~given);
    if (every_cost && !is_like && !definer->added && is_newcomer(terrain_at(book, definer->index)))
        keep_only(&terrain, given);
    if (definer->added && !is_like && !every_cost)
        return bad_input(words->error,
                         "[costs-missing] What does %s{terrain} cost the rest? Add `all 2`, or "
                         "begin with `like rough`.",
                         entry.name);
    for (int mover = 0; mover < MOVER_COUNT && given & BIT(TERRAIN_FIELD_COUNT); mover++)
        terrain.cost[mover] = given & BIT(mover) ? terrain.cost[mover] : all;
    if (given & (BIT(FORMED_FOOT) | BIT(LOOSE_HORSE)) && !(given & BIT(FORMED_HORSE)))
        terrain.cost[FORMED_HORSE] = harder(terrain.cost[FORMED_FOOT], terrain.cost[LOOSE_HORSE]);
    return keep_entry(definer, TERRAINS, &terrain.entry);
}

bool define_pace(struct definer *definer)
{
    static const struct value_spec which = CHOICE(pace_names, AIRBORNE_PACE);
    struct reader *words = definer->words;
    struct pace pace = {.entry.origin = COLONIAL};
    if (!read_value(words, "pace", &which, &definer->index) ||
        !read_value(words, pace_names[definer->index], &pace_fields[0].spec, &pace.move[0]))
        return false;
    pace.move[1] = max_int(1, pace.move[0] - 2);
    if (take_word(words, "encumbered") &&
        !read_value(words, "encumbered", &pace_fields[1].spec, &pace.move[1]))
        return false;
    if (pace.move[1] > pace.move[0])
        return bad_input(
            words->error,
            "[encumbered-too-fast] Encumbered troops go no faster: give at most %d{limit}.",
            pace.move[0]);
    copy_text(pace.entry.name, WORD_SIZE, pace_names[definer->index]);
    return expect_end(words) && keep_entry(definer, PACES, &pace.entry);
}
