#include "rules/numbers.h"

int worth_in_defence(const struct rulebook *book, const struct unit *defender, struct aspect aspect)
{
    if (!book->rule[R_NUMBERS] || is_machine(defender))
        return 1;
    return 1 + (defender->formation == SQUARE) + (aspect.cover == HARD_COVER);
}

static int odds_against(int figures, int enemies)
{
    const int odds = min_int(figures / max_int(1, enemies), HANDFUL_ODDS);
    return odds < LEAST_ODDS ? 0 : odds;
}

struct numbers count_numbers(const struct rulebook *book, const struct unit *attacker,
                             int attackers, const struct unit *defender, struct aspect aspect)
{
    struct numbers numbers = {{0, 0}};
    if (!book->rule[R_NUMBERS] || is_machine(attacker) || is_machine(defender))
        return numbers;
    numbers.odds[ATTACKER] =
        odds_against(attackers, fit(defender) * worth_in_defence(book, defender, aspect));
    numbers.odds[DEFENDER] = odds_against(fit(defender), attackers);
    return numbers;
}

struct phrase saving_text(int odds)
{
    return odds == HANDFUL_ODDS ? phrase("always") : phrase("on %d+", NUMBERS_DIE + 1 - odds);
}

/* After a failed test: whether it counts as passed all the same. */
static bool numbers_tell(struct play *play, const struct unit *unit, int odds)
{
    if (!odds)
        return false;
    stage(play, "Ruling");
    if (odds == HANDFUL_ODDS) {
        say(play, "at %d to 1 or more, %s passes all the same (numbers)", odds, NAME(unit));
        return true;
    }
    say(play, "at %d to 1, %s may pass all the same (numbers)", odds, NAME(unit));
    return beat_score(play, unit, NUMBERS_DIE, NUMBERS_DIE - odds, "die for numbers").passed;
}

bool react_in_numbers(struct play *play, const char *label, const struct unit *unit,
                      const struct shifts *terms, int odds)
{
    return react_to(play, label, unit, terms) || numbers_tell(play, unit, odds);
}

struct test test_in_numbers(struct play *play, struct unit *unit, int threat, int odds)
{
    const int before = unit->confidence;
    struct test test = confidence_test(play, unit, threat);
    if (!test.passed && numbers_tell(play, unit, odds)) {
        unit->confidence = before;
        test.passed = true;
    }
    return test;
}
