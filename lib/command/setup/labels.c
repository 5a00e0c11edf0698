/* `label`: the names of places on the map. Each is kept as a piece of the table. */
#include "base/utf8.h"
#include "command/setup/setup.h"
#include "command/table_record.h"
#include "game/room.h"

static bool list_labels(struct call *call)
{
    const struct table *table = call->game->table;
    json_t *rows = NULL;
    for (int i = 0; i < table->pieces; i++) {
        const struct piece *piece = table->piece[i];
        if (!piece || piece->outline != LABEL)
            continue;
        rows = rows ? rows : add_table(call, "", "Place", "At");
        add_row(call, rows, piece->name, point_text(*piece->point).text);
    }
    if (!rows)
        add_summary(call, "[no-labels] No place has a name: give one, as in `label Drift 18,8`.");
    return true;
}

/* Where the label of that name is, or else where a new piece would go. */
static int place_of_label(const struct table *table, const char *name)
{
    int place = 0;
    while (place < table->pieces &&
           !(table->piece[place] && utf8_same(table->piece[place]->name, name)))
        place++;
    return place;
}

bool do_label(struct call *call)
{
    const struct value *point = said(&call->request, "point");
    const char *name = call->request.name;
    if (!needs_table(call))
        return false;
    if (!call->request.values)
        return list_labels(call);
    const int place = place_of_label(call->game->table, name);
    if (!point && place == call->game->table->pieces)
        return bad_input(call->error,
                         "[unknown-label] No place is called `%s`{word}: `label` lists them.",
                         name);
    if (!point) {
        add_summary(call, "[label-removed] %s{label} is taken off the map.", titled(name).text);
        put_piece(call->battle, place, NULL);
        return true;
    }
    if (place == MAX_PIECES)
        return over_limit(call->error, "[too-many-pieces] A table may have 1,000 pieces of terrain "
                                       "and labels, and this one has.");
    struct piece label = {.outline = LABEL, .points = 1, .point = {point->point}};
    copy_text(label.name, sizeof label.name, name);
    put_piece(call->battle, place, &label);
    add_summary(call, "[label-placed] %s{label} is on the map, at %s.", titled(name).text,
                point_text(point->point).text);
    return true;
}
