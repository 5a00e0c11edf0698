/* The server's own state. It knows the library only through the public header.
 *
 * One thread does everything but carry out an order, which may be long and has a thread to itself.
 * While it runs, the context and the ledger are that thread's alone. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "ledger.h"
#include "questions.h"
#include "rate.h"
#include "rescue.h"
#include "streams.h"
#include <pthread.h>
#include <stdatomic.h>

#define EXIT_USAGE 2
#define GO_ON (-1)

struct settings {
    const char *program, *battle, *scenario, *page, *name;
    union address address;
    int port, rate;
    bool seeded;
    uint64_t seed;
};

struct order {
    struct exchange *exchange; /* NULL if none is being carried out */
    pthread_t thread;
    double deadline;
    struct outcome outcome;
    atomic_bool finished;
};

struct server {
    struct settings settings;
    assegai_context *context;
    struct ledger ledger;
    struct keeping keeping;
    long long version; /* that the phones have been told of */
    struct seats seats;
    struct text *page;
    char *site; /* a link, without its token */

    struct MHD_Daemon *daemon;
    struct rates rates;
    struct streams streams;
    struct exchange *waiting; /* for the battle, in order of arrival */
    struct order order;
    struct questions questions;
};

/* options.c: GO_ON, or the status to exit with */
int read_options(int argc, char **argv, struct settings *settings);

/* start.c: these complain if they fail */
bool load_page(struct server *server);
bool open_battle(struct server *server);
/* The socket, or -1. */
int open_site(struct server *server);

/* http.c */
bool start_http(struct server *server, int socket);

/* routes.c */
enum audience { ANYONE, SEATED, UMPIRE_ONLY };
/* It queues a response, or suspends the connection until the exchange has a reply. */
typedef enum MHD_Result route_fn(struct server *server, struct exchange *exchange);
struct route {
    const char *path, *method;
    enum audience audience;
    size_t largest_body;
    route_fn *serve;
    enum task task;
};
/* Or NULL. */
const struct route *route_for(const char *path);
route_fn send_reply;

/* desk.c: requests for the battle, one at a time */
void desk_join(struct server *server, struct exchange *exchange);
void desk_work(struct server *server);
/* Sees that the battle is still being kept, unless an order is being carried out. */
void desk_watch(struct server *server);
/* Waits for the order in hand, and refuses the rest. */
void desk_close(struct server *server);

/* publish.c: brings each seat's view up to date, and tells its phones */
void publish(struct server *server);
void ping(struct server *server);

/* loop.c */
/* Until a signal says to stop. */
bool serve(struct server *server);

#endif
