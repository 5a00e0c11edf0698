/* `forecast` and `balance forecast`: what was asked, the battle as it is to be tried, and the
 * answers. */
#ifndef COMMAND_FORECAST_H
#define COMMAND_FORECAST_H

#include "command/what_if/what_if.h"
#include "opponent/forecast.h"
#include "table/table.h"

#define USUAL_BREAK 50
#define USUAL_TURNS 20
#define MOST_STRENGTH 1000 /* per cent */

/* What an axis varies. The last three belong to the side that is its party. */
enum lever { BY_RULE, BY_RANGE, BY_TURNS, BY_PLAYER, BY_STRENGTH, BY_WORDS };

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
    enum lever lever[MAX_AXES];
    enum statistic statistic; /* that a sweep shows, */
    int subject;              /* and whose; or the side to be balanced */
    int chance, up_to;        /* per cent, for `balance` */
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

/* A sampled chance or mean, and its 95% interval. */
struct estimate {
    double value, interval[2];
};

/* forecast.c */
handler_fn do_forecast, balance_forecast;

/* request.c: its question is to be freed either way */
bool read_query(struct call *call, bool balances, struct query *query);
/* False, with the error, if so many forecasts would be too much. */
bool within_limits(struct call *call, const struct query *query, int cells);

/* setting.c: `at` has a value for each axis, and otherwise NULL */
bool prepare_setting(struct call *call, const struct query *query, const char *const *at,
                     struct setting *setting, assegai_error *error);
/* One value of a `skill` axis; or NO_SKILL, with the error. */
enum skill skill_named(const char *text, assegai_error *error);
/* Says what has been supplied that the battle lacks. */
void note_assumptions(struct call *call, const struct query *query);

/* outlook.c */
struct estimate chance_from(double count, int64_t trials);
struct estimate estimate_of(const struct setting *setting, enum statistic statistic, int side);
/* The keys "trials", "odds", "lost" and "casualties". */
void put_chief_keys(struct call *call, json_t *to, const struct setting *setting);
void put_outlook(struct call *call, const struct setting *setting);

/* cells.c */
bool sweep_forecasts(struct call *call, const struct query *query, struct setting *setting);
/* Plays one cell into the setting, and gives `to` its keys. A refusal is an answer too. */
bool forecast_cell(struct call *call, const struct query *query, const char *const *at,
                   struct setting *setting, struct work *work, json_t *to);
/* Adds a forecast's faults to the reply's "stalled" and "overruled"; and then tells of them. */
void count_faults(struct call *call, const struct forecast *forecast);
void note_faults(struct call *call);

/* even.c */
bool find_even_strength(struct call *call, struct query *query, struct setting *setting);

/* replay.c */
bool write_trial(struct call *call, const struct query *query, const struct setting *setting);

static inline const char *name_of_side(const struct game *game, int index)
{
    return index == DRAWN ? "none" : side_name(game, sides_of(game).side[index]);
}

#endif
