#include "opponent/line_up.h"
#include "game/places.h"
#include "game/room.h"
#include "opponent/go.h"

#define INTERVAL (2 * INCH) /* between neighbours, and between ranks */
#define MARGIN (24 * INCH)  /* on each flank, and behind */
#define USUAL_FRONT (72 * INCH)
#define FRONT_TO_DEPTH 4 /* of an army that is too large for the usual front */

/* From the middle outward, and then from front to rear. */
enum post { POST_GUNS, POST_FOOT, POST_HORSE, POST_STAFF, POSTS };

/* Until it is set down, x is from the middle of its side, and y is back from the front rank. */
struct army {
    int units;
    int id[MAX_UNITS];
    struct box box[MAX_UNITS];
    int staff; /* the first of them */
    int half_width, ahead, behind;
};

static enum post post_of(const struct unit *unit)
{
    if (is_commander(unit))
        return POST_STAFF;
    if (has(unit, T_MOUNTED))
        return POST_HORSE;
    return unit->gun_count ? POST_GUNS : POST_FOOT;
}

static bool enrol(const struct game *game, int side, struct army *army, assegai_error *error)
{
    struct body body;
    for (enum post post = 0; post < POSTS; post++) {
        army->staff = army->units;
        EACH_UNIT (game, unit) {
            if (unit->side != side || unit->joined || unit->away == LEFT_THE_TABLE)
                continue;
            if (!muster(game, unit, &body, error))
                return false;
            if (post_of(&body.unit) != post || is_destroyed(&body.unit))
                continue;
            army->id[army->units] = unit->id;
            army->box[army->units++] = footprint_of(&body.unit);
        }
    }
    return true;
}

/* Each goes on the shorter wing. Returns the first that is left for the next rank. */
static int form_rank(struct army *army, int first, int front)
{
    int wing[2] = {0, 0}, half_depth = 0, end = first;
    do {
        struct box *box = &army->box[end];
        const int right = wing[1] < wing[0];
        box->centre.x = (right ? 1 : -1) * (wing[right] + INTERVAL / 2 + box->half_width);
        wing[right] += INTERVAL + 2 * box->half_width;
        half_depth = max_int(half_depth, box->half_depth);
    } while (++end < army->units && end != army->staff &&
             wing[0] + wing[1] + 2 * army->box[end].half_width <= front);
    const int y = first ? army->behind + INTERVAL + half_depth : 0;
    for (int i = first; i < end; i++)
        army->box[i].centre = (struct point){army->box[i].centre.x + (wing[0] - wing[1]) / 2, y};
    army->half_width = max_int(army->half_width, (wing[0] + wing[1]) / 2);
    army->ahead = first ? army->ahead : half_depth;
    army->behind = y + half_depth;
    return end;
}

static void form_ranks(struct army *army)
{
    int64_t area = 0;
    for (int i = 0; i < army->units; i++)
        area += (int64_t)(2 * army->box[i].half_width + INTERVAL) *
                (2 * army->box[i].half_depth + INTERVAL);
    const int front = max_int(USUAL_FRONT, root_of(FRONT_TO_DEPTH * area));
    for (int first = 0; first < army->units;)
        first = form_rank(army, first, front);
}

static void set_down(struct game *game, const struct army *army, struct box front)
{
    for (int i = 0; i < army->units; i++) {
        struct box box = army->box[i];
        box.centre = point_beside(&front, box.centre.x, -box.centre.y);
        box.facing = front.facing;
        put_place(game, army->id[i], box);
        settle_place(game, army->id[i]);
    }
}

static int whole_inches(int distance)
{
    return divide_up(distance, INCH) * INCH;
}

bool line_up(struct game *game, struct table *table, int *range, assegai_error *error)
{
    const struct sides sides = sides_of(game);
    struct army army[2] = {0};
    for (int i = 0; i < 2; i++) {
        if (!enrol(game, sides.side[i], &army[i], error))
            return false;
        form_ranks(&army[i]);
    }
    *range = max_int(*range, army[0].ahead + army[1].ahead + KEEPS_OFF);
    const struct point south = {whole_inches(max_int(army[0].half_width, army[1].half_width)) +
                                    MARGIN,
                                whole_inches(army[0].behind) + MARGIN};
    *table = (struct table){
        game->book, {2 * south.x, south.y + whole_inches(*range + army[1].behind) + MARGIN}};
    game->table = table;
    set_down(game, &army[0], (struct box){.centre = south});
    set_down(game, &army[1], (struct box){.centre = {south.x, south.y + *range}, .facing = 180});
    return !game->no_memory || no_memory(error);
}
