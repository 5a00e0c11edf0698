#include "streams.h"
#include "bell.h"
#include <stdlib.h>
#include <string.h>

#define BLOCK_SIZE 16384
#define SOCKET_BUFFER 131072 /* so that the kernel does not hoard for a phone that never reads */

struct stream {
    struct stream *next;
    struct streams *all;
    struct MHD_Connection *connection;
    const struct seat *seat;
    struct text *event[MOST_UNREAD_EVENTS]; /* a ring */
    int first, unread;
    size_t sent; /* of the first */
    bool suspended, ended;
};

int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static void drop_first(struct stream *stream)
{
    text_drop(stream->event[stream->first]);
    stream->first = (stream->first + 1) % MOST_UNREAD_EVENTS;
    stream->unread--;
    stream->sent = 0;
}

static void wake(struct stream *stream)
{
    if (stream->suspended)
        resume_connection(stream->connection);
    stream->suspended = false;
}

/* One that is behind would never read a polite ending. */
static void end(struct stream *stream)
{
    if (stream->unread)
        shutdown(socket_of(stream->connection), SHUT_RDWR);
    while (stream->unread)
        drop_first(stream);
    stream->ended = true;
    wake(stream);
}

static void push(struct stream *stream, struct text *event)
{
    if (!event || stream->unread == MOST_UNREAD_EVENTS) {
        end(stream);
        return;
    }
    stream->event[(stream->first + stream->unread++) % MOST_UNREAD_EVENTS] = text_hold(event);
    wake(stream);
}

static ssize_t give_bytes(void *data, uint64_t position, char *to, size_t room)
{
    struct stream *stream = data;
    (void)position;
    if (stream->ended)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (!stream->unread) {
        if (!stream->suspended)
            MHD_suspend_connection(stream->connection);
        stream->suspended = true;
        return 0;
    }
    const struct text *event = stream->event[stream->first];
    const size_t left = event->size - stream->sent, size = left < room ? left : room;
    memcpy(to, event->bytes + stream->sent, size);
    stream->sent += size;
    if (size == left)
        drop_first(stream);
    return (ssize_t)size;
}

static void forget(void *data)
{
    struct stream *stream = data, **link = &stream->all->first;
    while (*link != stream)
        link = &(*link)->next;
    *link = stream->next;
    while (stream->unread)
        drop_first(stream);
    free(stream);
}

struct MHD_Response *stream_open(struct streams *streams, struct MHD_Connection *connection,
                                 struct seat *seat)
{
    struct text *whole = view_whole(&seat->view);
    struct stream *stream = whole ? malloc(sizeof *stream) : NULL;
    struct MHD_Response *response =
        stream ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, give_bytes, stream,
                                                   forget)
               : NULL;
    if (!response) {
        free(stream);
        return NULL;
    }
    *stream = (struct stream){streams->first, streams, connection, seat};
    streams->first = stream;
    setsockopt(socket_of(connection), SOL_SOCKET, SO_SNDBUF, &(int){SOCKET_BUFFER}, sizeof(int));
    push(stream, whole);
    return response;
}

static bool is_for(const struct stream *stream, const struct seat *seat)
{
    return !stream->ended && (!seat || stream->seat == seat);
}

bool streams_exist(const struct streams *streams, const struct seat *seat)
{
    const struct stream *stream = streams->first;
    while (stream && !is_for(stream, seat))
        stream = stream->next;
    return stream;
}

void streams_send(struct streams *streams, const struct seat *seat, struct text *event)
{
    for (struct stream *stream = streams->first; stream; stream = stream->next)
        if (is_for(stream, seat))
            push(stream, event);
    text_drop(event);
}

void streams_end(struct streams *streams, const struct seat *seat)
{
    streams_send(streams, seat, NULL);
}

void streams_watch(const struct streams *streams, fd_set *readable, int *highest)
{
    for (const struct stream *stream = streams->first; stream; stream = stream->next) {
        if (!stream->suspended)
            continue;
        const int fd = socket_of(stream->connection);
        FD_SET(fd, readable);
        *highest = fd > *highest ? fd : *highest;
    }
}

/* A phone says nothing on a stream until it hangs up. */
void streams_sweep(struct streams *streams, const fd_set *readable)
{
    for (struct stream *stream = streams->first; stream; stream = stream->next)
        if (stream->suspended && FD_ISSET(socket_of(stream->connection), readable))
            end(stream);
}
