/* Server-sent events. Each event is made once, and shared by all who have yet to read it. */
#ifndef SERVER_STREAMS_H
#define SERVER_STREAMS_H

#include "seats.h"
#include <microhttpd.h>

struct streams {
    struct stream *first;
};

/* A response that begins with the seat's whole state, or NULL. */
struct MHD_Response *stream_open(struct streams *streams, struct MHD_Connection *connection,
                                 struct seat *seat);

/* In these, a seat of NULL means every seat. */
bool streams_exist(const struct streams *streams, const struct seat *seat);
/* It takes the event. If that is NULL the streams are ended, and their phones will start afresh. */
void streams_send(struct streams *streams, const struct seat *seat, struct text *event);
void streams_end(struct streams *streams, const struct seat *seat);

/* libmicrohttpd does not watch a connection that has nothing to send, so these notice that a phone
 * has gone. */
void streams_watch(const struct streams *streams, fd_set *readable, int *highest);
void streams_sweep(struct streams *streams, const fd_set *readable);

int socket_of(struct MHD_Connection *connection);

#endif
