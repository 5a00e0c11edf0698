/* One request, from its first header to its reply. */
#ifndef SERVER_EXCHANGE_H
#define SERVER_EXCHANGE_H

#include "bell.h"
#include "reply.h"
#include "seats.h"
#include <microhttpd.h>

struct exchange {
    struct exchange *next; /* in the queue for the battle */
    struct MHD_Connection *connection;
    const struct route *route;
    struct seat *seat;
    struct request request;
    size_t expected;  /* bytes of body */
    bool is_question; /* and is waiting for room */
    struct reply reply;
    long long version; /* of the battle that the reply speaks of; 0 for the present one */
};

/* Or NULL. */
static inline const char *header_of(const struct exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

/* Answers an exchange whose connection was suspended. */
static inline void exchange_finish(struct exchange *exchange, struct reply reply)
{
    exchange->reply = reply;
    resume_connection(exchange->connection);
}

#endif
