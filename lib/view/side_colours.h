/* The colour in which a side is drawn. */
#ifndef VIEW_SIDE_COLOURS_H
#define VIEW_SIDE_COLOURS_H

#include <jansson.h>

/* By its place in the "sides" of a map or a chart, unless they are all named for colours. */
const char *colour_of(const json_t *map, const char *side);

#endif
