#include "links.h"
#include <qrencode.h>
#include <stdlib.h>

#define WIDEST_QR 177

/* The seat whose link comes in this place. */
static int in_order(const struct seats *seats, int place)
{
    if (!place)
        return UMPIRE_SEAT;
    return place == seats->count - 1 ? SPECTATOR_SEAT : FIRST_SIDE_SEAT + place - 1;
}

void print_links(struct seats *seats, const char *site)
{
    for (int place = 0; place < seats->count; place++) {
        struct seat *seat = &seats->seat[in_order(seats, place)];
        if (!seat->present || seat->announced)
            continue;
        printf("%-12s %s#%s\n", seat->side ? seat->side : role_name(seat->role), site, seat->token);
        seat->announced = true;
    }
    fflush(stdout);
}

/* Rows in which 1 is dark, with no margin. */
static json_t *qr_of(const char *url)
{
    QRcode *code = url ? QRcode_encodeString8bit(url, 0, QR_ECLEVEL_M) : NULL;
    if (!code)
        return NULL;
    json_t *rows = json_array();
    for (int y = 0; y < code->width; y++) {
        char row[WIDEST_QR + 1] = "";
        for (int x = 0; x < code->width; x++)
            row[x] = code->data[y * code->width + x] & 1 ? '1' : '0';
        json_array_append_new(rows, json_string(row));
    }
    QRcode_free(code);
    return rows;
}

struct reply list_links(const struct seats *seats, const char *site)
{
    json_t *links = json_array();
    for (int place = 0; place < seats->count; place++) {
        const struct seat *seat = &seats->seat[in_order(seats, place)];
        if (!seat->present)
            continue;
        char *url = format_string("%s#%s", site, seat->token);
        json_t *link = seat_json(seat);
        json_object_update_new(link, json_pack("{ss so}", "url", url, "qr", qr_of(url)));
        json_array_append_new(links, link);
        free(url);
    }
    return json_reply(json_pack("{so}", "links", links));
}
