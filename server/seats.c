#include "seats.h"
#include "host.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool make_token(char token[TOKEN_LENGTH + 1])
{
    unsigned char bytes[TOKEN_LENGTH / 2];
    if (!random_bytes(bytes, sizeof bytes))
        return complain("Cannot make a token: %s.", strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(token + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

/* It takes as long for a near miss as for a far one. */
struct seat *seat_with_token(struct seats *seats, const char *token)
{
    struct seat *found = NULL;
    for (int i = 0; token && i < seats->count; i++) {
        volatile unsigned difference = 0;
        for (int k = 0; k < TOKEN_LENGTH; k++)
            difference |= (unsigned char)(token[k] ^ seats->seat[i].token[k]);
        if (!difference)
            found = &seats->seat[i];
    }
    return found;
}

struct seat *seat_named(struct seats *seats, enum assegai_role role, const char *side)
{
    for (struct seat *seat = seats->seat; seat < seats->seat + seats->count; seat++)
        if (seat->role == role && (!seat->side || (side && strcasecmp(seat->side, side) == 0)))
            return seat;
    return NULL;
}

struct seat *seat_add(struct seats *seats, enum assegai_role role, const char *side)
{
    if (seats->count == MOST_SEATS)
        return NULL;
    struct seat *seat = &seats->seat[seats->count];
    *seat = (struct seat){role, .present = !side};
    if (!make_token(seat->token) || (side && !(seat->side = strdup(side))))
        return NULL;
    seats->count++;
    return seat;
}

json_t *seat_json(const struct seat *seat)
{
    return json_pack("{ss ss?}", "role", role_name(seat->role), "side", seat->side);
}

static bool read_seat(struct seats *seats, json_t *entry)
{
    const char *name, *token;
    enum assegai_role role;
    if (json_unpack(entry, "{ss ss}", "role", &name, "token", &token) != 0 ||
        !read_role(name, &role) || strlen(token) != TOKEN_LENGTH)
        return false;
    const char *side = json_string_value(json_object_get(entry, "side"));
    struct seat *seat = seat_named(seats, role, side);
    if (!seat && side)
        seat = seat_add(seats, role, side);
    if (seat)
        memcpy(seat->token, token, sizeof seat->token);
    return seat;
}

static bool read_seats(struct seats *seats)
{
    size_t i;
    json_t *list = NULL, *entry;
    struct text *text = read_file(seats->path);
    if (!text)
        return errno == ENOENT || complain("Cannot read %s: %s.", seats->path, strerror(errno));
    json_t *root = json_loadb(text->bytes, text->size, 0, NULL);
    bool good = json_unpack(root, "{si so}", "port", &seats->port, "seats", &list) == 0;
    json_array_foreach (list, i, entry)
        good = good && read_seat(seats, entry);
    json_decref(root);
    text_drop(text);
    return good || complain("%s is damaged. Delete it, and there will be new links.", seats->path);
}

bool seats_open(struct seats *seats, const char *battle, bool is_new)
{
    seats->path = format_string("%s.tokens", battle);
    if (!seats->path)
        return complain("Out of memory.");
    return seat_add(seats, ASSEGAI_UMPIRE, NULL) && seat_add(seats, ASSEGAI_SPECTATOR, NULL) &&
           (is_new ? seats_save(seats) : read_seats(seats));
}

bool seats_save(const struct seats *seats)
{
    json_t *list = json_array();
    bool whole = true;
    for (const struct seat *seat = seats->seat; seat < seats->seat + seats->count; seat++) {
        json_t *entry = seat_json(seat);
        whole &= json_object_set_new(entry, "token", json_string(seat->token)) == 0;
        whole &= json_array_append_new(list, entry) == 0;
    }
    struct text *text = text_of_json(json_pack("{si so}", "port", seats->port, "seats", list));
    const bool good = (whole && text && write_private_file(seats->path, text->bytes, text->size)) ||
                      complain("Cannot write %s: %s.", seats->path, strerror(errno));
    text_drop(text);
    return good;
}

bool seat_renew(struct seats *seats, struct seat *seat)
{
    char old[sizeof seat->token];
    memcpy(old, seat->token, sizeof old);
    if (make_token(seat->token) && seats_save(seats)) {
        seat->announced = false;
        return true;
    }
    memcpy(seat->token, old, sizeof old);
    return false;
}

void seats_close(struct seats *seats)
{
    for (int i = 0; i < seats->count; i++) {
        view_clear(&seats->seat[i].view);
        free(seats->seat[i].side);
    }
    free(seats->path);
}
