#include "words/points.h"
#include "rules/play.h"
#include "words/values.h"
#include <string.h>

#define FOOT (12 * INCH)

const char *const compass_names[] = {
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west", NULL};

bool is_point_next(const struct reader *reader)
{
    return !at_end(reader) && looks_numeric(reader->next->key + (*reader->next->key == '('));
}

bool is_last_number(const struct reader *reader)
{
    struct reader ahead = {reader->next + 1, reader->end, NULL};
    if (!is_point_next(reader) || strchr(reader->next->key, ','))
        return false;
    take_word(&ahead, "degrees");
    return at_end(&ahead);
}

/* A space on either side of the comma cuts a point in two. */
static struct phrase take_point_text(struct reader *reader)
{
    const struct token *first = reader->next++;
    struct phrase text = phrase("%.40s", first->key + (*first->key == '('));
    if (!strchr(text.text, ',') && !at_end(reader) &&
        (first->comma || first->comma_apart || *reader->next->key == ',')) {
        phrase_add(&text, *reader->next->key == ',' ? "" : ",", "%.40s", reader->next->key);
        reader->next++;
    }
    if (*first->key == '(' && *text.text && text.text[strlen(text.text) - 1] == ')')
        text.text[strlen(text.text) - 1] = '\0';
    return text;
}

static bool parse_coordinate(const char *text, int *value)
{
    const bool good = !strchr(text, ',') && parse_distance(text + (*text == '-'), value);
    if (good && *text == '-')
        *value = -*value;
    return good;
}

bool read_point(struct reader *reader, const struct point *size, struct point *point)
{
    if (at_end(reader))
        return bad_input(reader->error, "[point-missing] Where? Give a point, as in `36,10`: "
                                        "inches east, and then north, of the south-west corner.");
    const struct token *token = reader->next;
    const struct phrase whole = take_point_text(reader);
    struct phrase text = whole;
    char *comma = strchr(text.text, ',');
    if (comma)
        *comma = '\0';
    if (!comma || !parse_coordinate(text.text, &point->x) ||
        !parse_coordinate(comma + 1, &point->y))
        return bad_token(reader, token,
                         "[not-a-point] `%s`{word} is not a point: %s, as in `36.5,10`.",
                         comma ? whole.text : shown(token).text,
                         comma && strchr(comma + 1, ',')
                             ? "it has one comma, and a fraction takes a decimal point"
                             : "give two numbers with a comma between them");
    return !size ||
           (point->x >= 0 && point->y >= 0 && point->x <= size->x && point->y <= size->y) ||
           bad_token(reader, token,
                     "[off-the-table] %s{point} is off the table, which runs from 0,0 to "
                     "%s{width},%s{depth}.",
                     whole.text, hundredths(size->x).text, hundredths(size->y).text);
}

/* north-east, northeast or ne. */
static bool is_compass_word(const char *key, const char *name)
{
    const char *dash = strchr(name, '-');
    if (!dash)
        return !strcmp(key, name) || (*key == *name && !key[1]);
    return !strcmp(key, name) || !strcmp(key, phrase("%.5s%s", name, dash + 1).text) ||
           !strcmp(key, phrase("%c%c", *name, dash[1]).text);
}

bool read_facing(struct reader *reader, int *facing)
{
    if (at_end(reader))
        return bad_input(
            reader->error,
            "[facing-missing] Facing which way? Give degrees, or a word such as `north`.");
    const struct token *token = reader->next++;
    const struct phrase two =
        phrase("%.9s-%.9s", token->key, at_end(reader) ? "" : reader->next->key);
    for (int words = 2; words; words--)
        for (int i = 0; compass_names[i]; i++)
            if (is_compass_word(words == 2 ? two.text : token->key, compass_names[i])) {
                reader->next += words - 1;
                *facing = 45 * i;
                return true;
            }
    const char *rest = scan_digits(token->key, facing);
    if (!rest || *facing > 360 ||
        (*rest && strcmp(rest, "\u00b0") != 0 && strcmp(rest, "deg") != 0))
        return bad_token(reader, token,
                         "[not-a-facing] `%s`{word} is not a facing: give whole degrees clockwise "
                         "from north, 0 to 359, or a word such as `north` or `south-west`.",
                         shown(token).text);
    *facing %= 360;
    take_word(reader, "degrees");
    return true;
}

struct phrase facing_text(int facing)
{
    return facing % 45 ? phrase("%d degree%s", facing, plural(facing))
                       : phrase("%s", compass_names[facing / 45]);
}

/* One edge of a table, in hundredths of an inch unless it is a bare number. */
struct edge {
    int length;
    enum { BARE, IN_INCHES, IN_FEET } measure;
};

/* Feet may have some inches after them, as in 4'6". */
static bool parse_edge(char *text, struct edge *edge)
{
    static const char *const feet[] = {"-feet", "-foot", "-ft", "feet",  "foot",
                                       "ft.",   "ft",    "'",   "\u2032"};
    int inches = 0;
    if (parse_distance(text, &edge->length)) {
        const char last = text[strlen(text) - 1];
        edge->measure = is_digit(last) || (unsigned char)last > '~' ? BARE : IN_INCHES;
        return true;
    }
    for (int i = 0; i < COUNT(feet); i++) {
        char *mark = strstr(text, feet[i]);
        if (!mark)
            continue;
        const char *rest = mark + strlen(feet[i]);
        *mark = '\0';
        if (!parse_distance(text, &edge->length) ||
            (*rest && (!parse_distance(rest, &inches) || inches >= FOOT)))
            return false;
        *edge = (struct edge){min_int(edge->length, INT32_MAX / 24) * 12 + inches, IN_FEET};
        return true;
    }
    return false;
}

/* Feet that are said once are for both edges, but `72 by 4ft` is no table of 72 feet. */
static int length_of(struct edge edge, struct edge other)
{
    const bool in_feet = edge.measure == BARE && other.measure == IN_FEET && edge.length < 3 * FOOT;
    return in_feet ? 12 * edge.length : edge.length;
}

static bool is_times(const char *key)
{
    return !strcmp(key, "by") || !strcmp(key, "*");
}

static bool has_times(struct reader words)
{
    for (; !at_end(&words); words.next++)
        if (is_times(words.next->key) || strpbrk(words.next->key, "x*"))
            return true;
    return false;
}

bool read_size(struct reader *reader, struct point *size)
{
    const struct token *first = reader->next;
    const bool parted = has_times(*reader);
    struct phrase text = {""};
    struct edge width, depth;
    /* The words are run together. Unless an x parts the edges, each number begins one. */
    for (; !at_end(reader); reader->next++) {
        const char *key = reader->next->key, *last = text.text + strlen(text.text) - !!*text.text;
        const bool begins_edge = looks_numeric(key) && (!parted || is_digit(*last));
        phrase_add(&text, begins_edge ? "x" : "", "%.40s", is_times(key) ? "x" : key);
    }
    char *second = strpbrk(text.text, "x*");
    if (second)
        *second++ = '\0';
    if (!second || !parse_edge(text.text, &width) || !parse_edge(second, &depth))
        return bad_token(reader, first,
                         "[not-a-table-size] A table's size is its width and its depth, as in "
                         "`table 72 48` for inches or `table 6ft 4ft`.");
    *size = (struct point){length_of(width, depth), length_of(depth, width)};
    return true;
}
