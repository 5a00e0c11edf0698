/* The table of a unit's fields, and the loops over it that the rules need. */
#include "rules/fields.h"
#include "rules/examples.h"

#define AT(member) ((int)offsetof(struct unit, member))
#define MOST_COUNTED 1000000000
#define ANY_COUNT NUMBER(0, MOST_COUNTED)
#define LENGTH NUMBER(0, 2 * MAX_DISTANCE)

static_assert(UINT64_C(1) << MAX_MACHINE_GUNS <= MOST_COUNTED, "guns-fired has a bit for each gun");

static int untreated_of(const struct unit *unit)
{
    return unit->tally[UNTREATED];
}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): `box` is the name of a member */
#define BOX(prefix, box, ...)                                         \
    {{prefix "x", LENGTH, AT(box.centre.x)}, __VA_ARGS__},            \
    {{prefix "y", LENGTH, AT(box.centre.y)}, __VA_ARGS__},            \
    {{prefix "facing", NUMBER(0, 359), AT(box.facing)}, __VA_ARGS__}, \
    {{prefix "half-width", LENGTH, AT(box.half_width)}, __VA_ARGS__}, \
    {{prefix "half-depth", LENGTH, AT(box.half_depth)}, __VA_ARGS__}
/* NOLINTEND(bugprone-macro-parentheses) */

const struct property_row properties[] = {
    [P_QUALITY] = {{"quality", DIE(4), AT(quality)},
        "quality", .usual = REGULAR, .laid_out = true, .join = OF_LARGEST,
        .about = "The die for its fire, melee and tests: untrained d4, green d6, regular d8 (the "
                 "default), veteran d10, elite d12. A Unit Value such as X3S or V(0) gives it "
                 "too.",
        .example = AS_FIRER},
    [P_FIELDCRAFT] = {{"fieldcraft", DIE(0), AT(fieldcraft)},
        "fieldcraft", .value = fieldcraft_of, .laid_out = true, .join = OF_LARGEST,
        .about = "The die to go in position, or to move from it. By default it is the quality.",
        .example = AS_UNIT},
    [P_FIRE_QUALITY] = {{"fire-quality", DIE(0), AT(fire_quality)},
        "fire_quality", .shown = IN_STATE, .value = fire_quality_of, .laid_out = true,
        .join = FROM_PARTS,
        .about = "Another die for its fire and range bands, for troops who shoot worse than they "
                 "fight.",
        .example = AS_FIRER},
    [P_LEADERSHIP] = {{"leadership", NUMBER(1, 3), AT(leadership)},
        "leadership", .usual = 2, .laid_out = true, .join = FROM_PARTS, .by_steps = true,
        .about = "What its tests must beat, before the threat: 1 is best, and 2 the default.",
        .example = AS_TESTED},
    [P_MOTIVATION] = {{"motivation", CHOICE(motivation_names, HIGH), AT(motivation)},
        "motivation", .usual = MEDIUM, .laid_out = true, .join = OF_LARGEST,
        .about = "Which column of the threat table it uses. The default is medium.",
        .example = AS_TESTED},
    [P_CONFIDENCE] = {{"confidence", CHOICE(confidence_names, FRENZIED), AT(confidence)},
        "confidence", .value = level_of, .laid_out = true, .join = FROM_PARTS, .mends = true,
        .bare = true,
        .about = "Its morale. Shaken troops test to advance, broken ones cannot charge, routed "
                 "ones never fire, and frenzied ones must attack.",
        .example = AS_TESTED},
    [P_FATIGUE] = {{"fatigue", CHOICE(fatigue_names, WORN_OUT), AT(fatigue)},
        "fatigue", .shown = IN_STATE, .join = OF_LARGEST, .mends = true, .bare = true,
        .about = "Tired troops are steady at best, exhausted ones shaken, and worn-out ones broken.",
        .example = AS_TESTED},
    [P_FORMATION] = {{"formation", CHOICE(formation_names, FORMATION_COUNT - 1), AT(formation)},
        "formation", .laid_out = true, .of_formation = true, .bare = true,
        .about = "How it stands; open order by default. Line, column, square and mass are formed: "
                 "they need six figures, may volley, and are easier to hit.",
        .example = AS_TARGET},
    [P_RANKS] = {{"ranks", NUMBER(1, 2), AT(ranks)},
        "ranks", .shown = IN_STATE, .laid_out = true, .of_formation = true,
        .about = "The depth of a line (2 by default) or of a square's faces (1).",
        .example = AS_LINE},
    [P_WIDTH] = {{"width", NUMBER(1, MAX_FIGURES), AT(width)},
        "width", .shown = IN_STATE, .laid_out = true, .of_formation = true,
        .about = "The front of a column (2 to 4) or of a disorganized crowd.",
        .example = "fire column 12 breech-rifle width 3 at 20 spear range 8"},
    [P_COVER] = {{"cover", CHOICE(cover_names, HARD_COVER), AT(cover)},
        "cover", .of_formation = true, .bare = true,
        .about = "Soft cover shifts the range die and armour +1, and hard cover +2. Either gives "
                 "a defender +1 in the first round of melee.",
        .example = AS_TARGET},
    [P_GROUND] = {{"ground", CHOICE(ground_names, IN_RAVINE), AT(ground)},
        "ground", .shown = IN_STATE, .of_formation = true, .bare = true,
        .about = "A ravine's edge is soft cover; so is a riverbed's, to those who lie down.",
        .example = AS_TARGET},
    [P_STRUCK] = {{"struck", CHOICE(struck_names, IN_REAR), AT(struck)},
        "struck", .shown = IN_STATE, .of_formation = true, .bare = true,
        .about = "Where a defender is struck: -1 in the flank and -2 in the rear, in round 1. A "
                 "square has neither.",
        .example = AS_DEFENDER},
    [P_SUPPRESSION] = {{"suppression", NUMBER(0, MAX_SUPPRESSION), AT(suppression)},
        "suppression", .laid_out = true, .of_formation = true, .join = GREATEST, .rejoin = GREATEST,
        .by_steps = true, .mends = true,
        .about = "Its markers. A suppressed unit must test before it fires at a charge.",
        .example = "charge 8 sword at 6 breech-rifle @ range 10"},
    [P_RANK] = {{"command", CHOICE(rank_names, GENERAL), AT(rank)},
        "command", .shown = IN_STATE, .split = STAYS, .bare = true,
        .about = "Its leader's place in the army. Any of the three may grant half moves; the "
                 "general's loss costs the initiative.",
        .example = AS_UNIT},
    [P_FIGHTING] = {{"fighting", NUMBER(1, MAX_FIGURES), AT(fighting)},
        .laid_out = true,
        .about = "How many of this side fight in each round, in place of the formation's number.",
        .example = AS_ATTACKER},
    [P_ARMOUR] = {{"armour-die", DIE(0), AT(armour)},
        "armour", .shown = IF_SET, .laid_out = true, .join = FROM_PARTS,
        .about = "The die that an impact must beat, in place of a d4. `armour d8` says the same.",
        .example = AS_TARGET},
    [P_PACE] = {{"pace", WHOLE_INCHES(1, 100), AT(pace)},
        "pace", .shown = IF_SET, .laid_out = true, .join = FROM_PARTS,
        .about = "Its own move in open order, line or mass, or as a machine: 2 less if troops are "
                 "encumbered. Its combat move has the largest die that is not above that.",
        .example = "unit runners 8 spear pace 10"},
    [P_SIZE] = {{"size", NUMBER(1, MAX_SIZE), AT(size)},
        "size", .shown = IF_MACHINE, .laid_out = true,
        .about = "Makes it a machine, whose figures are its crew. It needs a mobility and a pace "
                 "too. From size 3 it is easier to hit (extension).",
        .example = "unit car size 2 armour-class 1 tracked pace 10 3 revolver maxim"},
    [P_ARMOUR_CLASS] = {{"armour-class", NUMBER(0, MAX_SIZE), AT(armour_class)},
        "armour_class", .shown = IF_MACHINE, .laid_out = true,
        .about = "What a machine's d12 for armour is multiplied by: at most its size, and one "
                 "less on the flank or rear. From 2 only artillery can hurt it (extension).",
        .example = AS_MACHINE},
    [P_MOBILITY] = {{"mobility", CHOICE(mobility_names, AIR), AT(mobility)},
        "mobility", .shown = IF_MACHINE, .laid_out = true, .bare = true,
        .about = "How a machine goes: tracked, as a walker, or by air. Only flyers board a walker "
                 "(extension).",
        .example = "period mars\nunit iron landship mobility walker"},
    [P_HULL] = {{"hull", NUMBER(-2, MAX_SIZE), AT(hull)},
        "hull", .shown = IF_MACHINE, .laid_out = true,
        .about = "What a machine can still take. It starts at its size; at 0 the machine is "
                 "disabled, and below that destroyed (extension).",
        .example = AS_MACHINE},
    [P_DOCTRINE] = {{"doctrine", CHOICE(doctrine_names, RESERVE), AT(doctrine)},
        "doctrine", .shown = IN_STATE, .is_private = true, .laid_out = true,
        .about = "The part that it plays when the computer has it: hold, assault, skirmish, "
                 "flank, support or reserve. By default that follows from its arms.",
        .example = "unit horn 20 spear doctrine flank"},
    [P_SIDE] = {{"side", A_NAME, AT(side_name)},
        "side", .laid_out = true, .join = FROM_PARTS,
        .about = "The army that it belongs to.",
        .example = "unit guards 12 breech-rifle side british"},
    [P_PARENT] = {{"parent", A_NAME, AT(parent)},
        "parent", .shown = IN_STATE, .laid_out = true,
        .about = "The larger unit that it is part of. Joined parts of one parent test as one "
                 "while an officer is with them.",
        .example = "unit A 12 breech-rifle parent 24th"},
    [P_OFFICERS] = {{"officers", NUMBER(0, MAX_FIGURES), -1},
        "officers", .shown = IN_STATE, .value = fit_officers, .laid_out = true, .join = FROM_PARTS,
        .about = "So many of the first figures are officers, chiefs or senior NCOs, with +1 in "
                 "melee.",
        .example = AS_ATTACKER},
    [P_UNTREATED] = {{"untreated", NUMBER(0, MAX_FIGURES), -1},
        "untreated", .value = untreated_of, .laid_out = true, .join = FROM_PARTS,
        .about = "Wounded men, besides the figures, whom nobody has treated. They trouble troops "
                 "of low motivation.",
        .example = "confidence motivation low @ casualties"},
    [P_STAFF] = {{"staff", A_NAME, -1},
        .laid_out = true,
        .about = "A template for a headquarters, which `unit` makes beside the others.",
        .example = "unit battery gun-section x3 staff battery-staff"},

    /* What the engine alone writes. */
    [PROPERTY_COUNT] = {{"name", A_NAME, AT(name)}},
    {{"area", A_NAME, AT(area)}},
    {{"area-size", NUMBER(0, MAX_DISTANCE), AT(area_size)}},
    {{"prisoners", NUMBER(0, 1000000), AT(prisoners)}, /* every unit's together fit in an int */
        "prisoners", .split = STAYS, .rejoin = SUMMED},
    {{"colours-seen", NUMBER(0, SEEN_RETIRING | SEEN_FALLEN), AT(colours_seen)},
        .join = EITHER, .rejoin = EITHER, .mends = true},
    {{"follow", NUMBER(0, 2), AT(follow)}},
    {{"joined", ANY_COUNT, AT(joined)}},
    {{"moves", ANY_COUNT, AT(moves)}},
    {{"turn", ANY_COUNT, AT(act.turn)}, .uncompared = true},
    {{"actions", ANY_COUNT, AT(act.actions)}, .join = GREATEST, .rejoin = GREATEST},
    {{"move-actions", ANY_COUNT, AT(act.moves)}, .join = GREATEST},
    {{"orders", ANY_COUNT, AT(act.orders)}},
    {{"finished", NUMBER(0, 1), AT(act.finished)}, .rejoin = EITHER},
    {{"fired", ANY_COUNT, AT(act.fired)}, .rejoin = EITHER},
    {{"held", ANY_COUNT, AT(act.held)}, .join = EITHER},
    {{"guns-fired", ANY_COUNT, AT(act.guns_fired)}},
    {{"faces-fired", ANY_COUNT, AT(act.faces_fired)}},
    {{"committed", NUMBER(0, 1), AT(act.committed)}},
    {{"declared", ANY_COUNT, AT(act.declared)}},
    {{"granted", NUMBER(0, 3), AT(act.granted)}},
    {{"moves-granted", ANY_COUNT, AT(act.moves_granted)}},
    {{"charges-granted", ANY_COUNT, AT(act.charges_granted)}},
    {{"had", ANY_COUNT, AT(act.had)}, .join = EITHER, .rejoin = EITHER},
    {{"locked-with", ANY_COUNT, AT(act.locked_with)}},
    {{"finished-phase", NUMBER(0, 9), AT(act.rested)}},
    {{"idle", NUMBER(0, 1), AT(idle)}},
    {{"acts-with", ANY_COUNT, AT(acts_with)}},
    {{"player", A_NAME, AT(player)}, "player", .shown = IN_STATE},
    {{"away", NUMBER(LEFT_THE_TABLE, MOST_COUNTED), AT(away)}, .of_formation = true},
    {{"escaped", NUMBER(0, 1), AT(escaped)}, .of_formation = true},
    {{"arrival-dice", NUMBER(0, MAX_ARRIVAL_DICE), AT(arrival.dice)}, .of_formation = true},
    {{"arrival-faces", NUMBER(0, MAX_ARRIVAL_FACES), AT(arrival.faces)}, .of_formation = true},
    {{"arrival-plus", NUMBER(-1000000, 1000000), AT(arrival.plus)}, .of_formation = true},
    {{"shelter", NUMBER(0, HARD_COVER), AT(shelter)}, .of_formation = true},
    {{"told", NUMBER(0, TOLD_ANY), AT(told)}, .of_formation = true},
    {{"computer", NUMBER(0, 3), AT(computer)}},
    {{"asks", NUMBER(0, 1), AT(asks)}, .join = GREATEST},
    {{"standing", NUMBER(0, 7), AT(standing)}, .is_private = true},
    {{"plan", NUMBER(0, TASK_KINDS - 1), AT(task.kind)}, .is_private = true},
    {{"mark", NUMBER(0, 1000), AT(task.mark)}, .is_private = true},
    {{"planned", ANY_COUNT, AT(task.planned)}, .is_private = true},
    {{"due", NUMBER(0, 1000000), AT(task.due)}, .is_private = true},
    {{"approach", NUMBER(0, 360), AT(task.approach)}, .is_private = true},
    {{"post-x", NUMBER(0, MAX_DISTANCE), AT(task.post.x)}, .is_private = true},
    {{"post-y", NUMBER(0, MAX_DISTANCE), AT(task.post.y)}, .is_private = true},
    {{"policy", ANY_COUNT, AT(task.policy)}, .is_private = true},
    BOX("", place, .of_formation = true),
    BOX("left-", left, .split = STAYS),
};
/* clang-format on */

const int field_count = COUNT(properties);

/* The compiler unrolls this loop and reads the table itself, so only the rows that matter to a
 * function cost anything. That is why these functions are in the table's file. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `row` is the name of a variable */
#define EACH_FIELD(row)                                                         \
    _Pragma("GCC unroll 128") for (const struct property_row *row = properties; \
                                   row != properties + COUNT(properties); row++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void reset(struct unit *unit, const struct property_row *row)
{
    if (row->field.place >= 0 && row->field.spec.type == V_NAME)
        *name_at(unit, &row->field) = "";
    else if (row->field.place >= 0)
        *int_at(unit, &row->field) = row->usual;
}

static inline void copy(struct unit *to, const struct unit *from, const struct field *field)
{
    if (field->spec.type == V_NAME)
        *name_at(to, field) = name_of(from, field);
    else
        *int_at(to, field) = int_of(from, field);
}

static inline bool differ(const struct unit *a, const struct unit *b, const struct field *field)
{
    if (field->place < 0)
        return false;
    return field->spec.type == V_NAME ? strcmp(name_of(a, field), name_of(b, field)) != 0
                                      : int_of(a, field) != int_of(b, field);
}

static inline void merge(struct unit *to, const struct unit *from, const struct field *field,
                         enum merging how)
{
    if (how == GREATEST)
        *int_at(to, field) = max_int(int_of(to, field), int_of(from, field));
    else if (how == EITHER)
        *int_at(to, field) |= int_of(from, field);
    else if (how == SUMMED)
        *int_at(to, field) = min_int(int_of(to, field) + int_of(from, field), field->spec.high);
}

struct unit *unit_init(struct unit_room *room, const char *name)
{
    room->unit = (struct unit){.gun = room->gun, .figure = room->figure};
    EACH_FIELD (row)
        if (row->usual || row->field.spec.type == V_NAME)
            reset(&room->unit, row);
    room->unit.name = name;
    return &room->unit;
}

bool unit_equal(const struct unit *a, const struct unit *b)
{
    EACH_FIELD (row)
        if (!row->uncompared && differ(a, b, &row->field))
            return false;
    return a->traits == b->traits && a->abilities == b->abilities && a->count == b->count &&
           a->gun_count == b->gun_count &&
           !memcmp(a->gun, b->gun, (size_t)a->gun_count * sizeof *a->gun) &&
           !memcmp(a->figure, b->figure, (size_t)a->count * sizeof *a->figure);
}

void forget_private_fields(struct unit *unit)
{
    EACH_FIELD (row)
        if (row->is_private)
            reset(unit, row);
}

void mend_fields(struct unit *unit)
{
    EACH_FIELD (row)
        if (row->mends)
            reset(unit, row);
}

void split_field(const struct property_row *row, struct unit *parent, struct unit *child,
                 int figures)
{
    const struct field *field = &row->field;
    if (row->split == STAYS)
        reset(child, row);
    if (row->split != DIVIDED)
        return;
    *int_at(child, field) = (int)((int64_t)int_of(parent, field) * figures / fit(parent));
    *int_at(parent, field) -= int_of(child, field);
}

void rejoin_fields(struct unit *parent, const struct unit *child)
{
    EACH_FIELD (row)
        merge(parent, child, &row->field, row->rejoin);
}

void join_fields(struct unit *whole, const struct unit *part)
{
    EACH_FIELD (row)
        merge(whole, part, &row->field, row->join);
}

void take_from_largest(struct unit *whole, const struct unit *largest)
{
    EACH_FIELD (row)
        if (row->join == OF_LARGEST)
            copy(whole, largest, &row->field);
}

void give_to_part(const struct unit *whole, struct unit *part)
{
    EACH_FIELD (row)
        if (row->of_formation)
            copy(part, whole, &row->field);
}

void carry_fields(const struct unit *before, const struct unit *after, struct unit *kept)
{
    EACH_FIELD (row) {
        const struct field *field = &row->field;
        if (!differ(before, after, field))
            continue;
        if (row->by_steps && !(has(kept, T_GROUP) && is_from_parts(row)))
            *int_at(kept, field) =
                clamp(int_of(kept, field) + int_of(after, field) - int_of(before, field),
                      field->spec.low, field->spec.high);
        else
            copy(kept, after, field);
    }
}
