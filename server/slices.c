#include "slices.h"
#include <string.h>

static const char *end_of_string(const char *at)
{
    for (at++; *at && *at != '"'; at++)
        at += *at == '\\' && at[1];
    return at + (*at == '"');
}

static const char *end_of_value(const char *at)
{
    int depth = 0;
    if (!strchr("\"[{", *at))
        return at + strcspn(at, ",]}");
    do {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at = *at == '"' ? end_of_string(at) : at + 1;
    } while (depth > 0 && *at);
    return at;
}

bool slice_next(struct slice *item)
{
    const char *start = item->end + strspn(item->end, ",: ");
    if (strchr("]}", *start))
        return false;
    *item = (struct slice){start, end_of_value(start)};
    return true;
}

struct slice slice_member(const char *object, const char *key)
{
    struct slice item = {object, object + 1};
    while (*object == '{' && slice_next(&item)) {
        const bool found =
            slice_size(item) == strlen(key) + 2 && memcmp(item.start + 1, key, strlen(key)) == 0;
        if (slice_next(&item) && found)
            return item;
    }
    return (struct slice){0};
}

bool slice_equal(struct slice a, struct slice b)
{
    return slice_size(a) == slice_size(b) && memcmp(a.start, b.start, slice_size(a)) == 0;
}

void slice_write(struct slice slice, FILE *stream)
{
    fwrite(slice.start, 1, slice_size(slice), stream);
}
