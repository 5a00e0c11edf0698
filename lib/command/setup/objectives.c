/* `objective`: where one is, or who the players say holds it. */
#include "command/setup/terms.h"
#include "command/sheets/sheets.h"
#include "game/room.h"

static bool say_who_holds(struct call *call, struct objective *objective)
{
    if (!objective->by_word)
        return refuse(call->error, "table",
                      "[objective-measured] The table shows who holds %s{objective}: `place` the "
                      "units where they stand.",
                      objective->name);
    if (call->game->turn.over &&
        forbid(&call->play, "victory",
               "[battle-over] The battle is over: `score`{cure} says how it ended."))
        return false;
    objective->holder = number_said(&call->request, "side", NO_SIDE);
    objective->said = call->game->turn.number + 1;
    add_summary(call, "[objective-held] %s{objective} is held by %s{side}.",
                titled(objective->name).text,
                objective->holder ? side_name(call->game, objective->holder) : "nobody");
    return true;
}

static void remove_objective(struct call *call, struct victory *victory, int place)
{
    struct objective *objective = &victory->objective[place];
    add_summary(call, "[objective-removed] %s{objective} is no longer an objective.",
                titled(objective->name).text);
    for (int i = victory->stakes - 1; i >= 0; i--)
        if (victory->stake[i].kind == FOR_OBJECTIVE &&
            !strcmp(victory->stake[i].name, objective->name))
            drop_stake(victory, i);
    memmove(objective, objective + 1, (size_t)(--victory->objectives - place) * sizeof *objective);
}

static bool mark_objective(struct call *call, struct victory *victory, int place)
{
    const struct value *point = said(&call->request, "point");
    struct objective marked = {.by_word = !point};
    if (point && !call->game->table)
        return refuse(
            call->error, "table",
            "[no-table] There is no table yet: lay one out, as in `table 72 48`, or leave "
            "out the point, and say who holds it.");
    if (!point && call->game->table &&
        forbid(&call->play, "table",
               "[objective-needs-point] Where is it? On a table an objective needs a point, as in "
               "`objective ford 36,24`."))
        return false;
    if (place == MAX_OBJECTIVES)
        return over_limit(
            call->error,
            "[too-many-objectives] A battle may have %d{limit} objectives, and this one has.",
            MAX_OBJECTIVES);
    /* It keeps the spelling by which its points name it. */
    copy_text(marked.name, sizeof marked.name,
              place < victory->objectives ? victory->objective[place].name : call->request.name);
    marked.at = point ? point->point : marked.at;
    victory->objective[place] = marked;
    victory->objectives += place == victory->objectives;
    if (point)
        add_summary(call, "[objective-at] Objective %s{objective} is at %s{point}.", marked.name,
                    point_text(marked.at).text);
    else
        add_summary(call,
                    "[objective-by-word] %s{objective} is an objective, and the players say who "
                    "holds it.",
                    titled(marked.name).text);
    note_no_end(call);
    return true;
}

bool do_objective(struct call *call)
{
    const struct request *request = &call->request;
    const bool held = said(request, "held"), off = said(request, "off");
    if (!request->values)
        return do_score(call);
    if ((!held && is_for_umpire(call)) || ((held || off) && is_unknown_objective(call)))
        return false;
    struct victory victory = victory_of(call->game);
    const struct objective *old = objective_named(&victory, request->name);
    const int place = old ? (int)(old - victory.objective) : victory.objectives;
    if (off)
        remove_objective(call, &victory, place);
    else if (held ? !say_who_holds(call, &victory.objective[place])
                  : !mark_objective(call, &victory, place))
        return false;
    keep_terms(call, &victory);
    return true;
}
