/* `forecast`, `balance forecast` and `simulate`: what was asked, the battle as it is to be tried,
 * and the answers. */
#ifndef COMMAND_FORECAST_H
#define COMMAND_FORECAST_H

#include "command/what_if/what_if.h"
#include "opponent/forecast.h"
#include "table/table.h"

#define USUAL_BREAK 50
#define USUAL_TURNS 20

enum statistic { OF_WINS, OF_LOST, OF_CASUALTIES, OF_TURNS };
extern const char *const statistic_names[];

/* Sides are given by their places in `sides`. */
struct query {
    struct sides sides;
    enum skill skill[MAX_SIDES];
    int range; /* or NO_DISTANCE */
    int turns; /* the last, or 0 */
    struct effort effort;
    int trial; /* to write out, from 1; or 0 */
    const char *path;
    struct question question;
    enum statistic statistic; /* that a sweep shows, */
    int subject;              /* and whose; or the side to be balanced */
    int chance, up_to;        /* per cent; `up_to` is 0 unless it is `balance` that asks */
};

/* The battle as one forecast finds it, and what came of that. */
struct setting {
    struct rulebook book;
    struct table table;
    struct victory victory;
    struct game game;
    struct contest contest;
    struct forecast forecast;
};

/* forecast.c */
handler_fn do_forecast, balance_forecast;

/* query.c: the query's question is to be freed either way. */
bool read_query(struct call *call, bool balances, struct query *query);

/* setting.c */
/* `at` has a value for each of the query's axes. */
bool prepare_setting(struct call *call, const struct query *query,
                     const struct axis_value *const *at, struct setting *setting);
/* Supplies the terms that its game lacks, and gives it that last turn unless that is 0. */
bool set_terms(struct setting *setting, int last_turn, assegai_error *error);
/* Says what has been supplied that the battle lacks. */
void note_assumptions(struct call *call, const struct query *query);

/* outlook.c */
struct estimate estimate_of(const struct setting *setting, enum statistic statistic, int side);
/* The keys "odds", "lost" and "casualties". */
void put_chief_keys(struct call *call, json_t *to, const struct setting *setting);
void put_outlook(struct call *call, const struct setting *setting);
/* Plays the setting's contest, and adds any faults to the reply's "stalled" and "overruled". */
bool play_setting(struct call *call, struct effort effort, struct work *work,
                  struct setting *setting);
void note_faults(struct call *call);

/* duel.c: the odds of `simulate`, which is a forecast of the request's two units */
bool weigh_duel(struct call *call, const struct options *options, struct work *work,
                struct odds *odds);

/* replay.c */
bool write_trial(struct call *call, const struct query *query, const struct setting *setting);

static inline const char *name_of_side(const struct game *game, int index)
{
    return index == DRAWN ? "none" : side_name(game, sides_of(game).side[index]);
}

#endif
