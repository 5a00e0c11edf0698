/* Telling every seat how the battle stands. The library is asked once for each, however many phones
 * it has. */
#include "links.h"
#include "server.h"
#include <stdlib.h>

static struct text *ask(assegai_context *context, const char *line)
{
    assegai_result *result = assegai_run(context, line, NULL);
    char *json = result ? assegai_result_render(result, ASSEGAI_JSON, 0, NULL) : NULL;
    assegai_result_free(result);
    return text_adopt(json);
}

/* A side with no units sees what the spectators do. */
static void update(struct server *server, struct seat *seat)
{
    const struct view *public = &server->seats.seat[SPECTATOR_SEAT].view;
    if (seat->present &&
        assegai_take_seat(server->context, seat->role, seat->side, NULL, NULL) == 0) {
        struct text *state = ask(server->context, "state"), *log = ask(server->context, "log 20");
        view_update(&seat->view, state, log, server->version);
        text_drop(state);
        text_drop(log);
    } else {
        view_update(&seat->view, public->state, public->log, server->version);
    }
    if (streams_exist(&server->streams, seat))
        streams_send(&server->streams, seat, view_change(&seat->view));
}

static void seat_sides(struct seats *seats)
{
    const struct view *all = &seats->seat[UMPIRE_SEAT].view;
    const int before = seats->count;
    for (int i = FIRST_SIDE_SEAT; i < seats->count; i++)
        seats->seat[i].present = false;
    for (size_t i = 0; i < all->units; i++) {
        const char *side = seen_fact(&all->unit[i], "side");
        if (!side || !*side)
            continue;
        struct seat *seat = seat_named(seats, ASSEGAI_PLAYER, side);
        if (seat || (seat = seat_add(seats, ASSEGAI_PLAYER, side)))
            seat->present = true;
    }
    if (seats->count > before)
        seats_save(seats);
}

void publish(struct server *server)
{
    struct seats *seats = &server->seats;
    server->version = server->ledger.version;
    update(server, &seats->seat[UMPIRE_SEAT]);
    seat_sides(seats);
    for (int i = SPECTATOR_SEAT; i < seats->count; i++)
        update(server, &seats->seat[i]);
    print_links(seats, server->site);
}

/* The umpire's has any trouble with the battle file. */
void ping(struct server *server)
{
    for (int i = 0; i < server->seats.count; i++) {
        const char *trouble = i == UMPIRE_SEAT ? server->keeping.trouble : NULL;
        json_t *data = json_pack("{sI}", "version", (json_int_t)server->version);
        if (trouble)
            json_object_set_new(data, "trouble", json_string(trouble));
        char *json = json_dumps(data, 0);
        streams_send(&server->streams, &server->seats.seat[i],
                     text_adopt(json ? format_string("event: ping\ndata: %s\n\n", json) : NULL));
        free(json);
        json_decref(data);
    }
}
