#include "dice/roll.h"
#include <stdlib.h>

const char *const comparison_signs[COMPARISON_COUNT] = {
    [NO_COMPARISON] = "", [AT_LEAST] = ">=", [AT_MOST] = "<=",
    [ABOVE] = ">",        [BELOW] = "<",     [EQUAL] = "="};

bool compares(enum comparison comparison, int value, int target)
{
    if (value == target)
        return comparison != ABOVE && comparison != BELOW;
    if (value > target)
        return comparison == ABOVE || comparison == AT_LEAST;
    return comparison == BELOW || comparison == AT_MOST;
}

static int run_length(const struct roll *roll, int from)
{
    int next = from;
    while (next < roll->count && roll->die[next] == roll->die[from])
        next++;
    return next - from;
}

static struct phrase term_text(const struct roll *roll, int from)
{
    const int count = run_length(roll, from);
    const char *plus = from && !roll->against ? "+" : "";
    return phrase("%s%sd%d", roll->die[from] < 0 ? "-" : plus,
                  count > 1 ? phrase("%d", count).text : "", abs(roll->die[from]));
}

struct phrase roll_text(const struct roll *roll)
{
    struct phrase text = {""};
    for (int i = 0; i < roll->count; i += run_length(roll, i))
        phrase_add(&text, roll->against ? " " : "", "%s", term_text(roll, i).text);
    if (roll->against)
        phrase_add(&text, " ", "vs d%d", roll->against);
    if (roll->constant)
        phrase_add(&text, "", "%+d", roll->constant);
    if (roll->comparison)
        phrase_add(&text, " ", "%s %d", comparison_signs[roll->comparison], roll->target);
    return text;
}

int roll_total(const struct roll *roll, struct source *source, struct steps *steps,
               assegai_error *error)
{
    int total = roll->constant, value[MAX_ROLL_DICE];
    for (int i = 0; i < roll->count; i++) {
        if (steps && (i == 0 || roll->die[i] != roll->die[i - 1])) {
            steps_stage(steps, "Dice");
            steps_note(steps, "%s", term_text(roll, i).text);
        }
        value[i] = source_draw(source, steps, error, abs(roll->die[i]), NULL, "die");
        total += roll->die[i] < 0 ? -value[i] : value[i];
    }
    if (!roll->against)
        return total;
    if (steps) {
        steps_stage(steps, "Against");
        steps_note(steps, "d%d", roll->against);
    }
    const int score = source_draw(source, steps, error, roll->against, NULL, "die to beat");
    int beating = 0;
    for (int i = 0; i < roll->count; i++)
        beating += value[i] > score;
    return beating;
}
