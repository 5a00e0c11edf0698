/* Reading a map out of a result, for the text and the picture alike. Lengths are in hundredths. */
#ifndef VIEW_MAP_H
#define VIEW_MAP_H

#include "base/asserts.h"
#include "base/record.h"
#include "table/table.h"
#include <string.h>

/* A wall or hedge, of which only the outline counts, whatever its shape. */
bool is_wall(const json_t *piece);
/* The one that it was given, or that of its name, or else by what it does. */
enum terrain_look look_of(const json_t *piece);

struct point point_in(const json_t *object);
struct point size_in(const json_t *map);
struct box box_in(const json_t *object);
struct piece piece_in(const json_t *object);

double perimeter_of(const struct piece *piece);
/* Within its points, and below 0 if they go clockwise. */
double twice_area_of(const struct piece *piece);
/* Twice its area over its perimeter: a circle's radius, or the width of a long strip. */
double girth_of(const struct piece *piece);

/* The entry of "sides" for a side's name; or NULL. */
const json_t *side_in(const json_t *map, const char *name);

/* Whether any unit that has a place is mounted. */
bool shows_horse(const json_t *map);

/* "held by British", "contested" or "not held". */
struct phrase holder_text(const json_t *objective);

/* "wreck of Ironclad" or "guns left by Battery". */
struct phrase wreck_text(const json_t *wreck);

/* A round number of inches that is at least so long. */
int round_inches(double least);

static inline bool says(const json_t *object, const char *key, const char *text)
{
    return !strcmp(text_of(object, key), text);
}

#endif
