/* A plan as its general would put it: one clause for each group that shares a task. */
#include "opponent/plan.h"

#define MOST_NAMED 5
#define MOST_GROUPS 24

struct group {
    const struct unit *first;
    int kind, units;
    const struct unit *named[MOST_NAMED];
};

struct wording {
    const struct game *game;
    bool whole;
    int groups;
    struct group group[MOST_GROUPS];
};

static bool is_told(const struct wording *wording, const struct unit *unit)
{
    const struct game *game = wording->game;
    const struct unit *mark = unit_by_id(game, unit->task.mark);
    const bool names_mark = is_assault(unit->task.kind) || unit->task.kind == TASK_PIN ||
                            unit->task.kind == TASK_ESCORT;
    if (!unit->task.kind || unit->task.kind == TASK_SUPPORT || unit->joined ||
        unit->away == LEFT_THE_TABLE || heart_of(game, unit) >= BROKEN)
        return false;
    if (names_mark && (!mark || ((has(mark, T_HIDDEN) || mark->away) &&
                                 !(wording->whole && same_side(unit, mark)))))
        return false;
    return wording->whole ||
           (!has(unit, T_HIDDEN) && !unit->away && unit->task.kind != TASK_AMBUSH);
}

static bool shares_task(const struct group *group, const struct task *task)
{
    const struct task *first = &group->first->task;
    if (group->kind != task->kind)
        return false;
    if (task->kind == TASK_TAKE)
        return same_point(first->post, task->post);
    return first->mark == task->mark ||
           !(is_assault(task->kind) || task->kind == TASK_PIN || task->kind == TASK_ESCORT);
}

static void add_to_group(struct wording *wording, const struct unit *unit)
{
    struct group *group = wording->group;
    while (group < wording->group + wording->groups && !shares_task(group, &unit->task))
        group++;
    if (group == wording->group + MOST_GROUPS)
        return;
    if (group == wording->group + wording->groups)
        wording->group[wording->groups++] = (struct group){unit, unit->task.kind};
    if (group->units < MOST_NAMED)
        group->named[group->units] = unit;
    group->units++;
}

static struct phrase names_of(const struct group *group)
{
    const int named = group->units > MOST_NAMED ? MOST_NAMED - 1 : group->units;
    struct phrase names = {""};
    for (int i = 0; i < named; i++)
        phrase_add(&names, i + 1 < group->units ? ", " : " and ", "%s", NAME(group->named[i]));
    if (named < group->units)
        phrase_add(&names, " and ", "%d more", group->units - named);
    return names;
}

/* The turn of an assault is the side's own secret. */
static struct phrase deed_of(const struct wording *wording, const struct group *group)
{
    const struct task *task = &group->first->task;
    const struct unit *mark = unit_by_id(wording->game, task->mark);
    const struct objective *objective = objective_at(wording->game, task->post);
    switch (group->kind) {
    case TASK_ASSAULT:
        return phrase("charge %s%s%s", NAME(mark), group->units > 1 ? " together" : "",
                      wording->whole && task->due > task->planned
                          ? phrase(" in turn %d", task->due).text
                          : "");
    case TASK_FLANK:
        return phrase("go round the flank of %s", NAME(mark));
    case TASK_PIN:
        return phrase("keep %s under fire", NAME(mark));
    case TASK_TAKE:
        return phrase("%s %s",
                      is_within(group->first->place.centre, task->post, HELD_WITHIN) ? "hold"
                                                                                     : "take",
                      objective ? objective->name : "the ground");
    case TASK_ESCORT:
        return phrase("escort %s", NAME(mark));
    case TASK_ESCAPE:
        return phrase("make for the way out");
    case TASK_RESERVE:
        return phrase("wait in reserve");
    case TASK_SEARCH:
        return phrase("search for the enemy");
    case TASK_AMBUSH:
        return phrase("lie in wait");
    case TASK_WITHDRAW:
        return phrase("break off");
    default:
        return phrase("stand on the defensive");
    }
}

/* What there is no room for is left out, so the most telling kinds come first. */
struct phrase word_plan(const struct game *game, int side, bool whole)
{
    static const int kinds[] = {TASK_WITHDRAW, TASK_ESCAPE, TASK_ESCORT, TASK_ASSAULT,
                                TASK_FLANK,    TASK_AMBUSH, TASK_TAKE,   TASK_PIN,
                                TASK_SEARCH,   TASK_HOLD,   TASK_RESERVE};
    struct wording wording = {game, whole};
    struct phrase words = {""};
    for (int i = 0; i < COUNT(kinds); i++)
        EACH_UNIT (game, unit)
            if (unit->side == side && unit->task.kind == kinds[i] && is_told(&wording, unit))
                add_to_group(&wording, unit);
    for (const struct group *group = wording.group; group < wording.group + wording.groups;
         group++) {
        const struct phrase clause =
            phrase("%s will %s", names_of(group).text, deed_of(&wording, group).text);
        const bool meanwhile =
            group > wording.group && group->kind != TASK_ASSAULT && group[-1].kind == TASK_ASSAULT;
        if (strlen(words.text) + strlen(clause.text) + sizeof ", while ." > sizeof words.text)
            break;
        phrase_add(&words, meanwhile ? ", while " : ". ", "%s", clause.text);
    }
    if (*words.text)
        phrase_add(&words, "", ".");
    return words;
}
