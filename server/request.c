#include "request.h"
#include <ctype.h>
#include <errno.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define BLANKS " \t"
#define LONGEST_DIE 6                  /* digits */
#define LAST_VERSION ((1LL << 53) - 1) /* that JavaScript can count to */

static const char *const roles[] = {
    [ASSEGAI_UMPIRE] = "umpire", [ASSEGAI_PLAYER] = "player", [ASSEGAI_SPECTATOR] = "spectator"};

const char *role_name(enum assegai_role role)
{
    return roles[role];
}

bool read_role(const char *name, enum assegai_role *role)
{
    for (size_t i = 0; name && i < sizeof roles / sizeof *roles; i++)
        if (strcmp(name, roles[i]) == 0) {
            *role = (enum assegai_role)i;
            return true;
        }
    return false;
}

bool read_count(const char *digits, long long most, long long *count)
{
    errno = 0;
    *count = strtoll(digits, NULL, 10);
    return *digits && !digits[strspn(digits, DIGITS)] && !errno && *count <= most;
}

static bool is_key(const char *key)
{
    size_t length = 0;
    while (key[length] > ' ' && key[length] <= '~')
        length++;
    return length && length <= LONGEST_KEY && !key[length];
}

static bool read_player(const char *encoded, char name[LONGEST_PLAYER + 1])
{
    char decoded[3 * LONGEST_PLAYER + 1];
    if (snprintf(decoded, sizeof decoded, "%s", encoded) >= (int)sizeof decoded)
        return false;
    const size_t length = MHD_http_unescape(decoded);
    for (size_t i = 0; i < length; i++)
        if (iscntrl((unsigned char)decoded[i]))
            return false;
    return snprintf(name, LONGEST_PLAYER + 1, "%s", decoded) <= LONGEST_PLAYER;
}

bool leaves_the_rest(const char *dice)
{
    return strcmp(dice + strspn(dice, BLANKS), "auto") == 0;
}

int next_die(const char **dice)
{
    const char *at = *dice + strspn(*dice, BLANKS);
    const size_t digits = strspn(at, DIGITS);
    if (!digits || digits > LONGEST_DIE)
        return -1;
    const int value = (int)strtol(at, NULL, 10);
    at += digits + strspn(at + digits, BLANKS);
    if (*at && (*at != ',' || !*++at))
        return -1;
    *dice = at;
    return value;
}

static bool are_dice(const char *dice)
{
    for (int count = 0; count < MOST_DICE && next_die(&dice) >= 0;)
        count++;
    return !*dice || leaves_the_rest(dice);
}

/* It must come first, as it does when a page asks for it and in no client's default. */
static bool asks_for_html(const char *accept)
{
    static const char html[] = "text/html";
    const size_t length = sizeof html - 1;
    return strncasecmp(accept, html, length) == 0 && strchr(",; \t", accept[length]);
}

const char *read_headers(const struct headers *headers, struct request *request)
{
    request->key = headers->key;
    request->heard = UNHEARD;
    request->dice = headers->dice && strcmp(headers->dice, "ask") == 0 ? "" : headers->dice;
    request->wants_html = headers->accept && asks_for_html(headers->accept);
    if (request->key && !is_key(request->key))
        return "Idempotency-Key is from 1 to 128 printable ASCII characters, with no space.";
    if (headers->heard && !read_count(headers->heard, LAST_VERSION, &request->heard))
        return "Assegai-Heard is a version, as a whole number.";
    if (!read_player(headers->player ? headers->player : "", request->player))
        return "Assegai-Player is a percent-encoded name of at most 255 bytes.";
    if (request->dice && !are_dice(request->dice))
        return "Assegai-Dice is `ask`, or at most 2,000 whole numbers with commas between. "
               "Its last item may be `auto`.";
    return NULL;
}

const char *read_line(struct request *request)
{
    while (request->size &&
           (request->body[request->size - 1] == '\n' || request->body[request->size - 1] == '\r'))
        request->body[--request->size] = '\0';
    if (strlen(request->body) != request->size)
        return "A command cannot hold a NUL byte.";
    return strpbrk(request->body, "\r\n") ? "Send one line at a time." : NULL;
}

const char *read_token(const char *authorization)
{
    static const char scheme[] = "Bearer ";
    if (!authorization || strncasecmp(authorization, scheme, sizeof scheme - 1) != 0)
        return NULL;
    const char *token = authorization + sizeof scheme - 1;
    token += strspn(token, " ");
    return strlen(token) == TOKEN_LENGTH ? token : NULL;
}

bool read_host(const char *header, char name[LONGEST_HOST + 1])
{
    long long port;
    if (!header)
        return false;
    const bool bracketed = *header == '[';
    const char *start = header + bracketed;
    const size_t length = strcspn(start, bracketed ? "]" : ":");
    if (!length || length > LONGEST_HOST || (bracketed && !start[length]))
        return false;
    const char *rest = start + length + bracketed;
    if (*rest && (*rest != ':' || !read_count(rest + 1, 65535, &port)))
        return false;
    for (size_t i = 0; i < length; i++)
        name[i] = (char)tolower((unsigned char)start[i]);
    name[length] = '\0';
    return true;
}

bool is_same_origin(const char *origin, const char *host)
{
    static const char scheme[] = "http://";
    return strncasecmp(origin, scheme, sizeof scheme - 1) == 0 &&
           strcasecmp(origin + sizeof scheme - 1, host) == 0;
}
