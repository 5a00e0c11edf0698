/* What each route does, once a request has been let in. */
#include "links.h"
#include "server.h"
#include <string.h>

#define LARGEST_LINE (ASSEGAI_MAX_LINE + 2) /* with an ending */

static const char *const media_types[] = {[JSON_MEDIA] = "application/json",
                                          [HTML_MEDIA] = "text/html; charset=utf-8",
                                          [PLAIN_MEDIA] = "text/plain; charset=utf-8"};

/* It takes the response, which may be NULL. The policy for referrers sends none to another site;
 * `no-referrer` would also let a browser hide the Origin of our own page's requests. */
static enum MHD_Result respond(struct server *server, struct exchange *exchange, unsigned status,
                               const char *type, struct MHD_Response *response)
{
    char version[24];
    snprintf(version, sizeof version, "%lld",
             exchange->version ? exchange->version : server->version);
    const char *const headers[][2] = {{"Content-Type", type},
                                      {"Cache-Control", "no-store"},
                                      {"X-Content-Type-Options", "nosniff"},
                                      {"X-Frame-Options", "DENY"},
                                      {"Content-Security-Policy", "frame-ancestors 'none'"},
                                      {"Cross-Origin-Resource-Policy", "same-origin"},
                                      {"Referrer-Policy", "same-origin"},
                                      {"Assegai-Version", exchange->seat ? version : NULL},
                                      {"WWW-Authenticate", status == 401 ? "Bearer" : NULL},
                                      {"Allow", status == 405 ? exchange->route->method : NULL},
                                      {"Retry-After", status == 429 || status == 503 ? "1" : NULL}};
    if (!response)
        return MHD_NO;
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++)
        if (headers[i][1])
            MHD_add_response_header(response, headers[i][0], headers[i][1]);
    const enum MHD_Result queued = MHD_queue_response(exchange->connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

/* The exchange holds the text until the request is over. */
enum MHD_Result send_reply(struct server *server, struct exchange *exchange)
{
    static char sorry[] = "{\"error\": \"The server is out of memory.\", \"code\": \"memory\"}\n";
    const struct text no_memory = {sorry, sizeof sorry - 1};
    const struct reply *reply = &exchange->reply;
    const struct text *text = reply->text ? reply->text : &no_memory;
    return respond(
        server, exchange, reply->text ? reply->status : 503,
        media_types[reply->text ? reply->media : JSON_MEDIA],
        MHD_create_response_from_buffer(text->size, text->bytes, MHD_RESPMEM_PERSISTENT));
}

static enum MHD_Result reply_with(struct server *server, struct exchange *exchange,
                                  struct reply reply)
{
    exchange->reply = reply;
    return send_reply(server, exchange);
}

static enum MHD_Result serve_page(struct server *server, struct exchange *exchange)
{
    return reply_with(server, exchange, (struct reply){200, HTML_MEDIA, text_hold(server->page)});
}

static enum MHD_Result serve_seat(struct server *server, struct exchange *exchange)
{
    return reply_with(server, exchange, json_reply(seat_json(exchange->seat)));
}

static enum MHD_Result serve_events(struct server *server, struct exchange *exchange)
{
    struct MHD_Response *response =
        stream_open(&server->streams, exchange->connection, exchange->seat);
    if (!response)
        return reply_with(server, exchange, (struct reply){503});
    MHD_add_response_header(response, "Connection", "close");
    return respond(server, exchange, 200, "text/event-stream", response);
}

static enum MHD_Result serve_links(struct server *server, struct exchange *exchange)
{
    return reply_with(server, exchange, list_links(&server->seats, server->site));
}

static enum MHD_Result serve_renew(struct server *server, struct exchange *exchange)
{
    enum assegai_role role;
    json_t *body = json_loadb(exchange->request.body, exchange->request.size, 0, NULL);
    struct seat *seat =
        read_role(json_string_value(json_object_get(body, "role")), &role)
            ? seat_named(&server->seats, role, json_string_value(json_object_get(body, "side")))
            : NULL;
    json_decref(body);
    if (!seat)
        return reply_with(server, exchange,
                          refusal(400, "input", "Give the `role` and `side` of a link, as JSON."));
    if (!seat_renew(&server->seats, seat))
        return reply_with(
            server, exchange,
            refusal(500, "file", "The new link could not be kept, so the old one stands."));
    streams_end(&server->streams, seat);
    print_links(&server->seats, server->site);
    return serve_links(server, exchange);
}

static enum MHD_Result serve_battle(struct server *server, struct exchange *exchange)
{
    struct request *request = &exchange->request;
    const struct headers headers = {
        header_of(exchange, "Idempotency-Key"), header_of(exchange, "Assegai-Heard"),
        header_of(exchange, "Assegai-Player"), header_of(exchange, "Assegai-Dice"),
        header_of(exchange, "Accept")};
    request->task = exchange->route->task;
    request->role = exchange->seat->role;
    request->side = exchange->seat->side;
    const char *fault = read_headers(&headers, request);
    if (!fault && request->task != LOAD_ROSTER)
        fault = read_line(request);
    if (fault)
        return reply_with(server, exchange, refusal(400, "input", "%s", fault));
    request->wants_html &= request->task == RUN_LINE;
    desk_join(server, exchange);
    return MHD_YES;
}

const struct route *route_for(const char *path)
{
    static const struct route routes[] = {
        {"/", "GET", ANYONE, 0, serve_page},
        {"/seat", "GET", SEATED, 0, serve_seat},
        {"/events", "GET", SEATED, 0, serve_events},
        {"/run", "POST", SEATED, LARGEST_LINE, serve_battle, RUN_LINE},
        {"/complete", "POST", SEATED, LARGEST_LINE, serve_battle, COMPLETE_LINE},
        {"/links", "GET", UMPIRE_ONLY, 0, serve_links},
        {"/renew", "POST", UMPIRE_ONLY, LARGEST_LINE, serve_renew},
        {"/battle", "GET", UMPIRE_ONLY, 0, serve_battle, EXPORT_BATTLE},
        {"/roster", "POST", UMPIRE_ONLY, LARGEST_ROSTER, serve_battle, LOAD_ROSTER}};
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++)
        if (strcmp(path, routes[i].path) == 0)
            return &routes[i];
    return NULL;
}
