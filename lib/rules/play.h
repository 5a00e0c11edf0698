/* What a rule is given to work with: the rules in force, dice, and somewhere to give reasons. */
#ifndef RULES_PLAY_H
#define RULES_PLAY_H

#include "dice/ladder.h"
#include "dice/source.h"
#include "rulebook/rulebook.h"

/* Distances are whole hundredths of an inch. */
#define INCH 100
#define MAX_DISTANCE (1000 * INCH)
#define NO_DISTANCE (-1)

struct play {
    const struct rulebook *book;
    struct source *source;
    struct steps *steps; /* NULL turns the reasons off */
    assegai_error *error;
    bool forced;      /* the umpire overrules whatever is forbidden */
    bool overrulable; /* set when something was forbidden that he could overrule */
    bool surprised;   /* set when a hidden enemy has stopped a move */
    bool checking;    /* it is only asked whether an order is legal */
};

static inline int rule(const struct play *play, enum rule which)
{
    return play->book->rule[which];
}

static inline int roll_die(struct play *play, int faces, const char *owner, const char *purpose)
{
    struct source *source = play->source;
    if (play->steps || source->ask || source->typed_count)
        return source_draw(source, play->steps, play->error, faces, owner, purpose);
    source->rolled++;
    return generator_die(&source->generator, faces);
}

/* One of so many, at random. A side that rolls for itself is not asked for it. */
static inline int draw_lot(struct play *play, int count, const char *owner, const char *purpose)
{
    play->source->draws_lots = true;
    const int lot = roll_die(play, count, owner, purpose);
    play->source->draws_lots = false;
    return lot;
}

/* The next so many dice are one throw, whatever each is for. */
static inline void throw_together(struct play *play, int dice)
{
    play->source->together = dice;
}

/* These are macros so that their arguments cost nothing when the reasons are off. */
#define ADD_STEP(play, which, amount, ...)                                                       \
    ((play)->steps ? steps_add((play)->steps, (struct step){.kind = (which), .value = (amount)}, \
                               __VA_ARGS__)                                                      \
                   : (void)0)
#define stage(play, ...) ADD_STEP(play, STEP_STAGE, 0, __VA_ARGS__)
#define say(play, ...) ADD_STEP(play, STEP_NOTE, 0, __VA_ARGS__)

static inline void verdict(struct play *play, const char *text)
{
    if (play->steps)
        steps_verdict(play->steps, text);
}

static inline void say_shifts(struct play *play, enum step_kind kind, const struct shifts *shifts)
{
    for (int i = 0; play->steps && i < shifts->count; i++)
        steps_add(play->steps, (struct step){.kind = kind, .value = shifts->item[i].amount}, "%s",
                  shifts->item[i].reason);
}

/* The rules forbid something. True, with the error set, unless the umpire has overruled them. */
SELDOM bool forbid(struct play *play, const char *rule, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same rules with no reasons and no errors, for asking whether something could be done. */
static inline struct play quietly(const struct play *play)
{
    return (struct play){.book = play->book, .source = play->source};
}

#define INCHES(distance) (hundredths(distance).text)

#endif
