/* Waiting for whatever comes next: a socket, an answer, the end of an order, or a signal. */
#include "host.h"
#include "server.h"
#include <errno.h>
#include <string.h>

#define TENDING_SECONDS 0.05
#define LAST_ROUNDS 8 /* in which to send the replies that are owed */

struct sets {
    fd_set readable, writable, failed;
};

static bool wait_for_work(struct server *server, struct sets *sets, double seconds)
{
    MHD_UNSIGNED_LONG_LONG milliseconds;
    int highest = bell_fd();
    FD_ZERO(&sets->readable);
    FD_ZERO(&sets->writable);
    FD_ZERO(&sets->failed);
    FD_SET(bell_fd(), &sets->readable);
    MHD_get_fdset(server->daemon, &sets->readable, &sets->writable, &sets->failed, &highest);
    streams_watch(&server->streams, &sets->readable, &highest);
    if (questions_watch(&server->questions, &sets->readable, &highest) && seconds > TENDING_SECONDS)
        seconds = TENDING_SECONDS;
    if (MHD_get_timeout(server->daemon, &milliseconds) == MHD_YES &&
        (double)milliseconds / 1e3 < seconds)
        seconds = (double)milliseconds / 1e3;
    const long micro = seconds > 0 ? (long)(seconds * 1e6) : 0;
    struct timeval wait = {micro / 1000000, micro % 1000000};
    if (select(highest + 1, &sets->readable, &sets->writable, &sets->failed, &wait) < 0)
        return false;
    if (FD_ISSET(bell_fd(), &sets->readable))
        bell_silence();
    return true;
}

/* libmicrohttpd cannot be stopped while a connection is suspended. */
static void wind_up(struct server *server)
{
    begin_stopping();
    desk_close(server);
    questions_stop(&server->questions);
    for (int i = 0; i < LAST_ROUNDS; i++) {
        if (i == LAST_ROUNDS / 2)
            streams_end(&server->streams, NULL);
        MHD_run(server->daemon);
    }
    MHD_stop_daemon(server->daemon);
}

bool serve(struct server *server)
{
    struct sets sets;
    double next_ping = seconds_now() + PING_SECONDS;
    double next_watch = 0;
    bool good = true;
    while (good && !is_stopping()) {
        if (!wait_for_work(server, &sets, next_watch - seconds_now())) {
            good = errno == EINTR || complain("Cannot wait: %s.", strerror(errno));
            continue;
        }
        streams_sweep(&server->streams, &sets.readable);
        MHD_run_from_select(server->daemon, &sets.readable, &sets.writable, &sets.failed);
        questions_tend(&server->questions);
        desk_work(server);
        if (seconds_now() >= next_watch) {
            desk_watch(server);
            next_watch = seconds_now() + WATCH_SECONDS;
        }
        if (seconds_now() >= next_ping) {
            ping(server);
            next_ping = seconds_now() + PING_SECONDS;
        }
    }
    wind_up(server);
    return good;
}
