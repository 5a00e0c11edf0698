#include "game/initiative.h"
#include "base/utf8.h"

static bool has_fallen(const struct unit *general)
{
    return general->rank == GENERAL && !has(general, T_MOURNED) && general->count &&
           !is_fit(general->figure[0]);
}

/* The side that gains by a general's loss, or -1. */
static int mourn(struct battle *battle, struct play *play, const struct sides *sides,
                 struct turn *turn)
{
    struct unit copy;
    EACH_UNIT (battle, unit) {
        const int side = side_index(sides, unit->side);
        if (side < 0 || !has_fallen(unit))
            continue;
        stage(play, "Commander");
        say(play, "%s has fallen: %s has the initiative for d6 turns", NAME(unit),
            sides->name[!side]);
        turn->owed = roll_die(play, 6, sides->name[!side], "die for the lost commander");
        unit_copy(&copy, unit);
        set_trait(&copy, T_MOURNED, true);
        put_unit(battle, &copy);
        return !side;
    }
    return -1;
}

static int dice_for_it(struct play *play, const struct sides *sides, int holder, int streak)
{
    int score[2];
    do {
        for (int side = 0; side < 2; side++) {
            const bool lost = holder >= 0 && side != holder && rule(play, R_INITIATIVE_BONUS);
            stage(play, "Initiative");
            say(play, "%s, 2d6", sides->name[side]);
            if (lost)
                ADD_STEP(play, STEP_MODIFIER, streak, "turn%s lost", plural(streak));
            score[side] = lost ? streak : 0;
            for (int die = 0; die < 2; die++)
                score[side] += roll_die(play, 6, sides->name[side], "initiative die");
        }
    } while (score[0] == score[1] && !play->source->failed);
    return score[1] > score[0];
}

bool roll_initiative(struct battle *battle, struct play *play, const struct sides *sides,
                     struct turn *turn)
{
    if (sides->count != 2)
        return refuse(play->error,
                      "Initiative and phases need exactly two sides, and there are %d.",
                      sides->count);
    const int holder = side_index(sides, turn->initiative);
    int winner = rule(play, R_LOST_COMMANDER) ? mourn(battle, play, sides, turn) : -1;
    if (winner < 0 && turn->owed && holder >= 0) {
        winner = holder;
        stage(play, "Initiative");
        say(play, "%s keeps it, for the enemy commander's loss", sides->name[winner]);
    } else if (winner < 0 && holder >= 0 && turn->streak >= LONGEST_STREAK &&
               rule(play, R_INITIATIVE)) {
        winner = !holder;
        stage(play, "Initiative");
        say(play, "%s has had it %d turns running, so it passes", sides->name[holder],
            turn->streak);
    }
    turn->automatic = winner >= 0;
    turn->owed = max_int(0, turn->owed - 1);
    if (winner < 0)
        winner = dice_for_it(play, sides, holder, turn->streak);
    turn->broken_streak = winner == holder || holder < 0 ? 0 : turn->streak;
    turn->streak = winner == holder ? turn->streak + 1 : 1;
    copy_text(turn->initiative, NAME_SIZE, sides->name[winner]);
    return true;
}

bool has_initiative(const struct battle *battle, const struct unit *unit)
{
    return utf8_same(battle->turn.initiative, unit->side);
}

bool may_steal(const struct battle *battle, struct play *play, const struct unit *unit)
{
    const struct turn *turn = &battle->turn;
    if (!*turn->initiative || !*unit->side)
        return refuse(play->error,
                      "There is no initiative to steal: `rule initiative on`, then `turn`.");
    if (has_initiative(battle, unit))
        return refuse(play->error, "%s's side has the initiative already.", NAME(unit));
    const char *why = NULL;
    if (!rule(play, R_STEALING))
        why = "that needs `rule stealing on`";
    else if (!has(unit, T_HIDDEN))
        why = "only a hidden unit's charge does";
    else if (turn->automatic)
        why = "it was not won on the dice this turn, and nothing overrides that";
    else if (turn->phase ? turn->phase != PHASE_DECLARE : turn->active != 0)
        why = "the turn has gone too far; do it straight after `turn`";
    return !(why && forbid(play, "%s cannot steal the initiative: %s.", NAME(unit), why));
}

void steal_initiative(struct battle *battle, const struct unit *unit)
{
    struct turn turn = battle->turn;
    copy_text(turn.initiative, NAME_SIZE, unit->side);
    turn.streak = turn.broken_streak + 1;
    turn.broken_streak = 0;
    turn.automatic = true;
    if (turn.phase)
        copy_text(turn.side, NAME_SIZE, unit->side);
    put_turn(battle, &turn);
}
