#include "setups.h"
#include "base/common.h"
#include "work.h"
#include <stdarg.h>

PRINTF_LIKE(2, 3) static void type(const struct script *script, const char *format, ...)
{
    char line[200];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    script->run(script, line);
}

/* Two armies face one another along a table, each unit with a piece of terrain somewhere ahead. */
static void lay_table(const struct script *script, int width, int depth, int units)
{
    static const char *const kinds[] = {"woods", "hill", "wall", "scrub", "rough"};
    type(script, "table %d %d", width, depth);
    const int files = width / 7, ranks = divide_up(units / 2, files);
    for (int i = 0; i < units; i++) {
        const int red = i % 2, x = 4 + i / 2 % files * 7, back = 4 + i / 2 / files * 6;
        const int y = 6 * ranks + 6 + i * 7 % (depth - 12 * ranks - 16);
        type(script, "unit u%d side %s", i,
             red ? "red line 12 breech-rifle" : "blue mass 20 spear");
        type(script, "place u%d %d,%d %d", i, x, red ? back : depth - back, red ? 0 : 180);
        if (i % 3)
            type(script, "terrain %s polygon %d,%d %d,%d %d,%d %d,%d %d,%d", kinds[i % 5], x - 3, y,
                 x + 2, y - 1, x + 3, y + 2, x, y + 4, x - 2, y + 3);
        else
            type(script, "terrain %s circle %d,%d 3", kinds[i % 5], x, y);
    }
}

#define ABREAST 10 /* battles, in each row of them */

/* So many battles of 13 units, side by side on one table, as one battle. */
void set_up_battles(const struct script *script, int times)
{
    static const struct {
        const char *words;
        int x, y;
    } units[] = {{"british british-company", 18, 12}, {"british british-company", 30, 14},
                 {"british british-company", 42, 12}, {"british gun-section", 50, 8},
                 {"british army-commander", 30, 6},   {"zulus zulu-warriors 30", 6, 40},
                 {"zulus zulu-warriors 30", 14, 42},  {"zulus zulu-warriors 30", 22, 42},
                 {"zulus zulu-veterans 30", 30, 42},  {"zulus zulu-warriors 30", 38, 42},
                 {"zulus zulu-warriors 30", 46, 42},  {"zulus zulu-warriors 30", 54, 40},
                 {"zulus zulu-induna", 34, 46}};
    type(script, "rule pitched-battles on");
    type(script, "table %d %d", 60 * min_int(times, ABREAST), (times - 1) / ABREAST * 84 + 48);
    for (int n = 0; n < times; n++) {
        const int west = n % ABREAST * 60, south = n / ABREAST * 84;
        type(script, "terrain woods circle %d,%d 4", west + 10, south + 26);
        type(script, "terrain scrub rect %d,%d %d,%d", west + 36, south + 24, west + 48,
             south + 30);
        type(script, "terrain hill circle %d,%d 6", west + 30, south + 10);
        if (!south)
            type(script, "objective camp%d %d,10", west, west + 30);
        for (int i = 0; i < COUNT(units); i++) {
            type(script, "unit u%d side %s", 60 * n + i, units[i].words);
            type(script, "place u%d %d,%d %d", 60 * n + i, west + units[i].x, south + units[i].y,
                 units[i].y > 24 ? 180 : 0);
        }
    }
    type(script, "victory break british 50");
    type(script, "victory break zulus 50");
    type(script, "victory turns 12 british");
}

void set_up_mid_battle(const struct script *script, int times)
{
    set_up_battles(script, times);
    type(script, "auto turn");
    type(script, "turn british");
}

void set_up_small_table(const struct script *script, int units)
{
    lay_table(script, 72, 48, units);
}

void set_up_wide_table(const struct script *script, int units)
{
    lay_table(script, 288, 96, units);
    type(script, "turn red");
}

/* Ten ranks a side, on a table whose width grows with them. */
void set_up_front(const struct script *script, int units)
{
    lay_table(script, units / 20 * 7 + 1, 160, units);
    type(script, "turn red");
}

void set_up_long_game(const struct script *script, int units)
{
    type(script, "unit red x%d side red line 12 breech-rifle", units / 2);
    type(script, "unit blue x%d side blue 20 spear", units / 2);
}
