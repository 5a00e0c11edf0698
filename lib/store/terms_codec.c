#include "store/terms_codec.h"
#include "table/edges.h"

static void encode_objective(assegai_result *record, json_t *to, const struct game *game,
                             const struct objective *objective)
{
    put_text(record, to, "name", objective->name);
    if (!objective->by_word) {
        put_point(record, put_list(record, to, "at"), objective->at);
        return;
    }
    put_int(record, to, "said", objective->said);
    put_side(record, to, "side", game, objective->holder);
}

static bool get_objective(const json_t *object, struct game *game, struct objective *objective)
{
    const json_t *at = json_object_get(object, "at");
    copy_text(objective->name, sizeof objective->name, text_of(object, "name"));
    objective->by_word = !at;
    if (name_fault(text_of(object, "name")))
        return false;
    return at ? get_point(at, 0, 0, &objective->at)
              : get_int(json_object_get(object, "said"), 0, INT32_MAX, &objective->said) &&
                    get_any_side(object, "side", game, &objective->holder);
}

static void encode_stake(assegai_result *record, json_t *to, const struct game *game,
                         const struct stake *stake)
{
    put_side(record, to, "side", game, stake->side);
    put_text(record, to, "kind", stake_names[stake->kind]);
    put_int(record, to, "amount", stake->amount);
    if (*stake->name)
        put_text(record, to, "name", stake->name);
    if (stake->settled)
        put_bool(record, to, "settled", true);
}

static bool get_stake(const json_t *object, struct game *game, struct stake *stake)
{
    const char *word = text_of(object, "kind"), *name = text_of(object, "name");
    const int kind = index_of(stake_names, STAKE_KINDS - 1, word, strlen(word));
    const int most = kind == WAY_OUT
                         ? (int)BIT(EDGES) - 1
                         : (kind == TO_WIN || kind == TO_START ? MOST_SCORE : MOST_WORTH);
    if (kind < 0)
        return false;
    stake->kind = kind;
    stake->settled = names_unit(stake) && true_in(object, "settled");
    copy_text(stake->name, sizeof stake->name, name);
    return (names_unit(stake) || kind == FOR_OBJECTIVE ? !name_fault(name) : !*name) &&
           get_side(json_object_get(object, "side"), game, &stake->side) &&
           get_int(json_object_get(object, "amount"), 0, most, &stake->amount);
}

void encode_victory(assegai_result *record, const struct game *game, const struct victory *victory)
{
    json_t *to = put_object(record, record->root, "victory");
    put_bool(record, to, "judged", victory->judged);
    put_int(record, to, "last-turn", victory->last_turn);
    put_side(record, to, "side", game, victory->holder);
    json_t *breaks = put_list(record, to, "breaks"),
           *objectives = put_list(record, to, "objectives");
    for (int i = 0; i < victory->breaks; i++) {
        json_t *entry = put_object(record, breaks, NULL);
        put_side(record, entry, "side", game, victory->break_point[i].side);
        put_int(record, entry, "percent", victory->break_point[i].percent);
    }
    for (int i = 0; i < victory->objectives; i++)
        encode_objective(record, put_object(record, objectives, NULL), game,
                         &victory->objective[i]);
    json_t *stakes = victory->stakes ? put_list(record, to, "stakes") : NULL;
    EACH_STAKE (victory, stake)
        encode_stake(record, put_object(record, stakes, NULL), game, stake);
    json_t *removed = victory->removals ? put_list(record, to, "removed") : NULL;
    for (int i = 0; i < victory->removals; i++) {
        json_t *entry = put_object(record, removed, NULL);
        put_side(record, entry, "side", game, victory->removal[i].side);
        put_int(record, entry, "figures", victory->removal[i].figures);
        put_int(record, entry, "lost", victory->removal[i].lost);
        if (victory->removal[i].escaped)
            put_int(record, entry, "escaped", victory->removal[i].escaped);
    }
}

static bool get_removals(const json_t *list, struct game *game, struct victory *victory)
{
    size_t i;
    json_t *value;
    if (json_array_size(list) > MAX_SIDES)
        return false;
    json_array_foreach (list, i, value) {
        struct removal *removal = &victory->removal[victory->removals++];
        const json_t *escaped = json_object_get(value, "escaped");
        if (!get_side(json_object_get(value, "side"), game, &removal->side) ||
            !get_int(json_object_get(value, "figures"), 0, MOST_REMOVED, &removal->figures) ||
            !get_int(json_object_get(value, "lost"), 0, removal->figures, &removal->lost) ||
            (escaped && !get_int(escaped, 0, removal->figures, &removal->escaped)))
            return false;
    }
    return true;
}

bool get_victory(const json_t *object, struct game *game, struct victory *victory)
{
    const json_t *breaks = json_object_get(object, "breaks"),
                 *objectives = json_object_get(object, "objectives");
    size_t i;
    json_t *value;
    *victory = (struct victory){true_in(object, "judged")};
    if (!get_int(json_object_get(object, "last-turn"), 0, LAST_TURN, &victory->last_turn) ||
        !get_any_side(object, "side", game, &victory->holder) ||
        json_array_size(breaks) > MAX_SIDES || json_array_size(objectives) > MAX_OBJECTIVES)
        return false;
    json_array_foreach (breaks, i, value) {
        struct break_point *point = &victory->break_point[victory->breaks++];
        if (!get_side(json_object_get(value, "side"), game, &point->side) ||
            !get_int(json_object_get(value, "percent"), 1, 100, &point->percent))
            return false;
    }
    json_array_foreach (objectives, i, value)
        if (!get_objective(value, game, &victory->objective[victory->objectives++]))
            return false;
    json_array_foreach (json_object_get(object, "stakes"), i, value)
        if (i >= MAX_STAKES || !get_stake(value, game, &victory->stake[victory->stakes++]))
            return false;
    return get_removals(json_object_get(object, "removed"), game, victory);
}
