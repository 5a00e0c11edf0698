/* The server's reading of a request. An input is the values of eight headers, one to a line with
 * `-` for one that is absent, and then the body. What is accepted must be fit for its use. */
#include "../server/request.h"
#include <stdlib.h>
#include <string.h>

enum { HOST, ORIGIN, AUTHORIZATION, KEY, HEARD, PLAYER, DICE, ACCEPT, HEADERS };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void insist(bool truth)
{
    if (!truth)
        abort();
}

/* Each has a block of its own, so that a read past its end is seen. */
static char *copy_of(const uint8_t *bytes, size_t size)
{
    char *copy = calloc(size + 1, 1);
    if (!copy)
        abort();
    return memcpy(copy, bytes, size);
}

static void try_sender(char *const header[HEADERS])
{
    char name[LONGEST_HOST + 1];
    const char *token = read_token(header[AUTHORIZATION]);
    insist(!token || strlen(token) == TOKEN_LENGTH);
    if (!header[HOST] || !read_host(header[HOST], name))
        return;
    insist(*name && strlen(name) <= strlen(header[HOST]));
    if (header[ORIGIN] && is_same_origin(header[ORIGIN], header[HOST]))
        insist(strlen(header[ORIGIN]) == strlen("http://") + strlen(header[HOST]));
}

static void try_headers(char *const header[HEADERS], struct request *request)
{
    const struct headers headers = {header[KEY], header[HEARD], header[PLAYER], header[DICE],
                                    header[ACCEPT]};
    if (read_headers(&headers, request))
        return;
    insist(!request->key || (strlen(request->key) <= LONGEST_KEY && !strchr(request->key, ' ')));
    insist(request->heard == (header[HEARD] ? strtoll(header[HEARD], NULL, 10) : UNHEARD));
    insist(strlen(request->player) <= LONGEST_PLAYER && !strpbrk(request->player, "\r\n"));
    int dice = 0, commas = 0;
    for (const char *at = request->dice; at && *at; at++)
        commas += *at == ',';
    const char *rest = request->dice ? request->dice : "";
    while (next_die(&rest) >= 0)
        dice++;
    insist(dice <= MOST_DICE &&
           dice + leaves_the_rest(rest) == commas + (request->dice && *request->dice));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *header[HEADERS] = {0};
    const uint8_t *end = data + size, *newline;
    for (int i = 0; i < HEADERS && (newline = memchr(data, '\n', (size_t)(end - data))); i++) {
        if (newline != data + 1 || *data != '-')
            header[i] = copy_of(data, (size_t)(newline - data));
        data = newline + 1;
    }
    struct request request = {.size = (size_t)(end - data)};
    request.body = copy_of(data, request.size);
    try_sender(header);
    try_headers(header, &request);
    if (!read_line(&request))
        insist(strlen(request.body) == request.size && !strchr(request.body, '\n'));
    free(request.body);
    for (int i = 0; i < HEADERS; i++)
        free(header[i]);
    return 0;
}
