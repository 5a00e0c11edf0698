/* Letting a request in, and gathering its body. */
#include "host.h"
#include "server.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define CONNECTION_MEMORY ((size_t)32 << 10) /* which also bounds a request's headers */

static struct reply check_sender(struct server *server, const struct exchange *exchange)
{
    struct MHD_Connection *connection = exchange->connection;
    const char *host = header_of(exchange, "Host"), *origin = header_of(exchange, "Origin");
    char address[INET6_ADDRSTRLEN], name[LONGEST_HOST + 1];
    address_write(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr,
        address);
    if (!rate_allows(&server->rates, address, seconds_now()))
        return refusal(429, "busy", "Too many requests: an address may make %d a second.",
                       server->settings.rate);
    if (!read_host(host, name) || !is_our_name(name, socket_of(connection), server->settings.name))
        return refusal(403, "forbidden",
                       "That Host is not this server's. Use a link that it gave.");
    if (origin && !is_same_origin(origin, host))
        return refusal(403, "forbidden", "Requests from another origin are refused.");
    return (struct reply){0};
}

static struct seat *seat_of(struct server *server, const struct exchange *exchange)
{
    return seat_with_token(&server->seats, read_token(header_of(exchange, "Authorization")));
}

static struct reply no_such_link(void)
{
    return refusal(401, "token", "That link is not in use. Ask the umpire for yours.");
}

static struct reply check_route(struct server *server, struct exchange *exchange,
                                const char *method)
{
    const struct route *route = exchange->route;
    if (!(route && route->audience == ANYONE) && !(exchange->seat = seat_of(server, exchange)))
        return no_such_link();
    if (!route)
        return refusal(404, "input", "There is no such route: see assegai-server(6).");
    if (strcmp(method, route->method) != 0 &&
        !(route->audience == ANYONE && strcmp(method, "HEAD") == 0))
        return refusal(405, "input", "%s takes %s.", route->path, route->method);
    if (route->audience == UMPIRE_ONLY && exchange->seat->role != ASSEGAI_UMPIRE)
        return refusal(403, "forbidden", "Only the umpire may use %s.", route->path);
    if (header_of(exchange, "Transfer-Encoding"))
        return refusal(411, "input", "A body needs a Content-Length.");
    if (exchange->expected > route->largest_body)
        return refusal(413, "limit", "The body for %s may have at most %zu bytes.", route->path,
                       route->largest_body);
    exchange->request.body = calloc(exchange->expected + 1, 1);
    return (struct reply){exchange->request.body ? 0 : 503};
}

/* An answer that comes before the body closes the connection, and the sender may then miss it. So
 * a refusal waits for a small body, which is thrown away. */
static enum MHD_Result begin(struct server *server, struct exchange *exchange, const char *method)
{
    const char *length = header_of(exchange, "Content-Length");
    long long expected = 0;
    if (length && !read_count(length, INT_MAX, &expected))
        expected = INT_MAX;
    exchange->expected = (size_t)expected;
    exchange->reply = check_sender(server, exchange);
    if (!exchange->reply.status)
        exchange->reply = check_route(server, exchange, method);
    if (exchange->reply.status &&
        (expected > ASSEGAI_MAX_LINE || header_of(exchange, "Transfer-Encoding")))
        return send_reply(server, exchange);
    return MHD_YES;
}

static enum MHD_Result gather(struct exchange *exchange, const char *bytes, size_t *size)
{
    struct request *request = &exchange->request;
    if (*size > exchange->expected - request->size)
        return MHD_NO;
    if (request->body)
        memcpy(request->body + request->size, bytes, *size);
    request->size += *size;
    *size = 0;
    return MHD_YES;
}

static enum MHD_Result handle(void *data, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *protocol, const char *bytes,
                              size_t *size, void **kept)
{
    struct server *server = data;
    struct exchange *exchange = *kept;
    (void)protocol;
    if (!exchange) {
        if (!(*kept = exchange = malloc(sizeof *exchange)))
            return MHD_NO;
        *exchange = (struct exchange){.connection = connection, .route = route_for(path)};
        return begin(server, exchange, method);
    }
    if (*size)
        return gather(exchange, bytes, size);
    /* The link may have been renewed while the body was on its way. */
    if (!exchange->reply.status && exchange->seat && !seat_of(server, exchange))
        exchange->reply = no_such_link();
    if (exchange->reply.status)
        return send_reply(server, exchange);
    return is_stopping() ? MHD_NO : exchange->route->serve(server, exchange);
}

static void forget(void *data, struct MHD_Connection *connection, void **kept,
                   enum MHD_RequestTerminationCode why)
{
    struct exchange *exchange = *kept;
    (void)data, (void)connection, (void)why;
    if (!exchange)
        return;
    text_drop(exchange->reply.text);
    free(exchange->request.body);
    free(exchange);
    *kept = NULL;
}

bool start_http(struct server *server, int socket)
{
    server->rates.per_second = server->settings.rate;
    server->daemon = MHD_start_daemon(
        MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, server, MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_NOTIFY_COMPLETED, forget, NULL, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MOST_CONNECTIONS, MHD_OPTION_PER_IP_CONNECTION_LIMIT, (unsigned)MOST_PER_ADDRESS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENT_SECONDS, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        CONNECTION_MEMORY, MHD_OPTION_END);
    return server->daemon || complain("Cannot start libmicrohttpd.");
}
