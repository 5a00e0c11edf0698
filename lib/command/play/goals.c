/* The words that send a move or a wheel to a point, toward a unit or away from one. */
#include "base/utf8.h"
#include "command/play/play.h"
#include "command/table_record.h"
#include "words/points.h"

static const struct objective *objective_next(const struct call *call, const struct reader *words,
                                              int *tokens)
{
    const struct victory *victory = call->game->victory;
    for (*tokens = min_int(8, (int)(words->end - words->next)); victory && *tokens; --*tokens)
        for (int i = 0; i < victory->objectives; i++)
            if (utf8_same(victory->objective[i].name, joined_text(words->next, *tokens).text))
                return &victory->objective[i];
    return NULL;
}

/* A unit's name wins over an objective's. */
static bool read_mark(struct call *call, bool away, struct goal *goal)
{
    struct reader *words = &call->words;
    const bool is_unit = !at_end(words) && words->next->spells[A_UNIT].name;
    int tokens;
    const struct objective *objective =
        is_unit || away ? NULL : objective_next(call, words, &tokens);
    if (objective) {
        words->next += tokens;
        *goal = (struct goal){TO_POINT, objective->at};
        return true;
    }
    if (!is_unit && !away && (at_end(words) || is_point_next(words))) {
        goal->kind = TO_POINT;
        return read_point(words, call->game->table ? &call->game->table->size : NULL, &goal->point);
    }
    const struct unit *unit = take_unit(call);
    *goal = (struct goal){away ? FROM_UNIT : TOWARD_UNIT, .unit = unit ? unit->id : 0};
    return unit;
}

/* By themselves, `toward` and `away` are words that a move has without a table. */
bool is_goal_next(const struct call *call)
{
    struct reader ahead = call->words;
    struct word word;
    int tokens;
    const bool placed = is_placed(call->game, call->request.party->named),
               to = take_word(&ahead, "to");
    if (!to && take_word(&ahead, "away"))
        return take_word(&ahead, "from");
    if (!to && !take_word(&ahead, "toward"))
        return false;
    if (at_end(&ahead))
        return to && placed;
    if (ahead.next->spells[A_UNIT].name || objective_next(call, &ahead, &tokens))
        return true;
    if (is_point_next(&ahead))
        return to || (placed && (strchr(ahead.next->key, ',') || ahead.next->comma));
    return placed && !find_word(call->play.book, ahead.next->key, &word);
}

bool read_goal(struct call *call)
{
    struct request *request = &call->request;
    struct goal *goal = &request->order.goal;
    if (goal->kind)
        return bad_token(&call->words, call->words.next,
                         "A move goes straight, to one place: give the next as another move.");
    const bool away = take_word(&call->words, "away");
    call->words.next++;
    if (!read_mark(call, away, goal))
        return false;
    /* Without a table, the unit says only whether the move is an advance. */
    if (goal->unit && !call->game->table && request->order.kind == ORDER_MOVE) {
        const bool friend = same_side(unit_by_id(call->game, goal->unit), request->party->named);
        request->options.value[O_STANCE] =
            friend ? ANY_HEADING : (away ? STANCE_AWAY : STANCE_ADVANCE);
        request->options.given[O_STANCE] = option_rows;
        *goal = (struct goal){NO_GOAL};
    }
    return true;
}

static bool is_facing_next(const struct reader *words)
{
    struct reader ahead = {words->next, words->end, NULL};
    int facing;
    return !at_end(words) && !words->next->spells[A_UNIT].name &&
           (is_last_number(words) || (read_facing(&ahead, &facing) && at_end(&ahead)));
}

/* `left` or `right` is a quarter turn, or so many degrees; and `about` is a half. */
static bool read_turn_by(struct call *call, int *facing)
{
    static const struct value_spec degrees = NUMBER(1, 180);
    struct reader *words = &call->words;
    const char *key = words->next++->key;
    int by = *key == 'a' ? 180 : 90;
    if (*key != 'a' && !at_end(words) && !read_value(words, key, &degrees, &by))
        return false;
    take_word(words, "degrees");
    *facing = turned(*facing, *key == 'l' ? -by : by);
    return true;
}

bool read_wheel(struct call *call)
{
    struct request *request = &call->request;
    struct reader *words = &call->words;
    struct goal *goal = &request->order.goal;
    request->actors = request->parties = 1;
    request->order.form.formation = -1;
    if (!(request->party->named = take_unit(call)))
        return false;
    *goal = (struct goal){TO_FACING, .facing = request->party->named->place.facing};
    if (!at_end(words) && is_listed(words->next->key, "left right about"))
        return read_turn_by(call, &goal->facing) && expect_end(words);
    const bool away = take_word(words, "away");
    const bool toward = away ? take_word(words, "from") : take_word(words, "toward");
    if (!toward && !take_word(words, "to"))
        take_word(words, "facing");
    if (at_end(words) || (!away && is_facing_next(words)))
        return read_facing(words, &goal->facing) && expect_end(words);
    return read_mark(call, away, goal) && expect_end(words);
}
