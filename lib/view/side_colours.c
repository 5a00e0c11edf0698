#include "view/side_colours.h"
#include "base/utf8.h"
#include "view/map.h"

static int colour_named(const char *side)
{
    static const char *const names[] = {"red", "blue", "green", "purple", "black", "orange"};
    for (int i = 0; i < COUNT(names); i++)
        if (utf8_same(side, names[i]))
            return i + 1;
    return 0;
}

const char *colour_of(const json_t *map, const char *side)
{
    static const char *const colours[] = {"#6f6a60", "#c0281c", "#1f56a0", "#2c7038", "#7a3a8c",
                                          "#1d1d22", "#b86a00", "#0f7b80", "#a3457a"};
    const json_t *sides = json_object_get(map, "sides");
    int number = colour_named(side);
    for (size_t i = 0; number && i < json_array_size(sides); i++)
        number = colour_named(text_of(json_array_get(sides, i), "side")) ? number : 0;
    if (!number && *side)
        number = int_in(side_in(map, side), "number");
    return colours[number % COUNT(colours)];
}
