#include "command/request.h"
#include <stdlib.h>
#include <string.h>

struct value *add_value(struct request *request, const struct value *value, assegai_error *error)
{
    struct value *grown =
        grow_array(request->value, request->values, &request->value_room, sizeof *grown);
    if (!grown)
        return null_after(no_memory(error));
    request->value = grown;
    grown[request->values] = *value;
    return &grown[request->values++];
}

bool is_keyed(const struct value *value, const char *key)
{
    return !strcmp(value->key, key);
}

const struct value *said(const struct request *request, const char *key)
{
    EACH_VALUE (request, value)
        if (is_keyed(value, key))
            return value;
    return NULL;
}

int number_said(const struct request *request, const char *key, int otherwise)
{
    const struct value *value = said(request, key);
    return value ? value->number : otherwise;
}

void find_parties(struct request *request, const struct game *game)
{
    for (int i = 0; i < request->parties; i++)
        request->party[i].named = unit_by_id(game, request->party[i].id);
}

void request_free(struct request *request)
{
    free(request->value);
    free(request->body);
    free(request->before);
}

void request_clear(struct request *request)
{
    request_free(request);
    memset(request, 0, sizeof *request);
}
