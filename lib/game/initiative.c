#include "game/initiative.h"

#define LONGEST_STREAK 3

static bool has_fallen(const struct unit *general)
{
    return general->rank == GENERAL && !has(general, T_MOURNED) && general->count &&
           !is_fit(general->figure[0]);
}

/* Which of the two gains by a general's loss, or -1. */
static int mourn(struct attempt *attempt, const struct sides *sides, const char *const name[2])
{
    EACH_UNIT (attempt->game, unit) {
        const int loser = side_index(sides, unit->side);
        if (loser < 0 || !has_fallen(unit))
            continue;
        stage(attempt->play, "Commander");
        say(attempt->play, "%s has fallen: %s has the initiative for d6 turns", NAME(unit),
            name[!loser]);
        attempt->turn.owed = roll_die(attempt->play, 6, name[!loser], "die for the lost commander");
        attempt->mourned = unit->id;
        return !loser;
    }
    return -1;
}

static int dice_for_it(struct play *play, const char *const name[2], int holder, int streak)
{
    int score[2];
    do {
        for (int i = 0; i < 2; i++) {
            const bool lost = holder >= 0 && i != holder && rule(play, R_INITIATIVE_BONUS);
            stage(play, "Initiative");
            say(play, "%s, 2d6", name[i]);
            if (lost)
                ADD_STEP(play, STEP_MODIFIER, streak, "turn%s lost", plural(streak));
            score[i] = lost ? streak : 0;
            for (int die = 0; die < 2; die++)
                score[i] += roll_die(play, 6, name[i], "initiative die");
        }
    } while (score[0] == score[1] && !play->source->failed);
    return score[1] > score[0];
}

bool roll_initiative(struct attempt *attempt, const struct sides *sides)
{
    struct play *play = attempt->play;
    struct turn *turn = &attempt->turn;
    if (sides->count != 2)
        return refuse(play->error, "initiative",
                      "[needs-exactly-two-sides] Initiative and phases need exactly two sides, and "
                      "there are %d{sides}.",
                      sides->count);
    const char *const name[2] = {side_name(attempt->game, sides->side[0]),
                                 side_name(attempt->game, sides->side[1])};
    const int holder = side_index(sides, turn->initiative);
    int winner = rule(play, R_LOST_COMMANDER) ? mourn(attempt, sides, name) : -1;
    if (winner < 0 && turn->owed && holder >= 0) {
        winner = holder;
        stage(play, "Initiative");
        say(play, "%s keeps it, for the enemy commander's loss", name[winner]);
    } else if (winner < 0 && holder >= 0 && turn->streak >= LONGEST_STREAK &&
               rule(play, R_INITIATIVE)) {
        winner = !holder;
        stage(play, "Initiative");
        say(play, "%s has had it %d turns running, so it passes", name[holder], turn->streak);
    }
    turn->automatic = winner >= 0;
    turn->owed = max_int(0, turn->owed - 1);
    if (winner < 0)
        winner = dice_for_it(play, name, holder, turn->streak);
    turn->broken_streak = winner == holder || holder < 0 ? 0 : turn->streak;
    turn->streak = winner == holder ? turn->streak + 1 : 1;
    turn->initiative = sides->side[winner];
    return true;
}

bool steal_initiative(struct attempt *attempt, const struct unit *unit)
{
    struct play *play = attempt->play;
    struct turn *turn = &attempt->turn;
    const char *why = NULL;
    if (!turn->initiative || !unit->side)
        return refuse(play->error, "stealing",
                      "[no-initiative] There is no initiative to steal: `rule initiative "
                      "on`{cure}, then `turn`.");
    if (turn->initiative == unit->side)
        return refuse(play->error, "stealing",
                      "[has-initiative] %s{unit}'s side has the initiative already.", NAME(unit));
    if (!rule(play, R_STEALING))
        why = "that needs `rule stealing on`";
    else if (!has(unit, T_HIDDEN))
        why = "only a hidden unit's charge does";
    else if (turn->automatic)
        why = "it was not won on the dice this turn, and nothing overrides that";
    else if (turn->phase ? turn->phase != PHASE_DECLARE : turn->active != 0)
        why = "the turn has gone too far; do it straight after `turn`";
    if (why &&
        forbid(play, "stealing", "[cannot-steal] %s{unit} cannot steal the initiative: %s{reason}.",
               NAME(unit), why))
        return false;
    turn->initiative = turn->side = unit->side;
    turn->streak = turn->broken_streak + 1;
    turn->broken_streak = 0;
    turn->automatic = true;
    return true;
}
