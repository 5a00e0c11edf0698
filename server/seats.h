/* The seats at the battle, and the file that keeps their tokens. */
#ifndef SERVER_SEATS_H
#define SERVER_SEATS_H

#include "request.h"
#include "view.h"

enum { UMPIRE_SEAT, SPECTATOR_SEAT, FIRST_SIDE_SEAT };

struct seat {
    enum assegai_role role;
    char *side; /* or NULL */
    char token[TOKEN_LENGTH + 1];
    bool present;   /* a side keeps its seat, but has no link, while it has no units */
    bool announced; /* its link has been printed */
    struct view view;
};

struct seats {
    char *path;
    int port; /* the last one listened on, or 0 */
    struct seat seat[MOST_SEATS];
    int count;
};

/* These complain if they fail. A new battle has new tokens. */
bool seats_open(struct seats *seats, const char *battle, bool is_new);
bool seats_save(const struct seats *seats);
bool seat_renew(struct seats *seats, struct seat *seat);
void seats_close(struct seats *seats);

/* These may return NULL. The token may be NULL too. */
struct seat *seat_with_token(struct seats *seats, const char *token);
struct seat *seat_named(struct seats *seats, enum assegai_role role, const char *side);
struct seat *seat_add(struct seats *seats, enum assegai_role role, const char *side);

/* Its "role" and "side". */
json_t *seat_json(const struct seat *seat);

#endif
