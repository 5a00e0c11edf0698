#include "field_days.h"
#include "table/geometry.h"
#include "work.h"

/* Blue's half is red's, turned about the middle of the table. */
static const struct field_day {
    const char *rules;
    struct {
        const char *words;
        int x, y;
    } unit[7];
} field_days[FIELD_DAYS] = {
    {"rule pitched-battles on",
     {{"british-company", 30, 6},
      {"british-company", 42, 6},
      {"zulu-warriors", 18, 6},
      {"zulu-warriors", 54, 6},
      {"gun-section", 9, 4},
      {"army-commander", 36, 2}}},
    {"rule pitched-battles on",
     {{"british-company", 24, 6},
      {"british-company", 36, 6},
      {"british-company veteran", 48, 6},
      {"boer-transvaal dismounted", 10, 5},
      {"lancer-squadron", 62, 5},
      {"army-commander", 36, 2}}},
    {"rule pitched-battles on",
     {{"mahdist-warriors", 24, 6},
      {"mahdist-warriors", 36, 8},
      {"mahdist-warriors", 48, 6},
      {"dervish-jehadia", 12, 6},
      {"dervish-jehadia", 60, 6},
      {"zulu-induna", 36, 2}}},
    {"rule big-battles on",
     {{"british-company gatling", 30, 6},
      {"pathan-band", 50, 5},
      {"pathan-ghazis", 14, 5},
      {"gun-section", 64, 4},
      {"sabre-squadron", 38, 11}}},
};

static const char *const field[] = {"table 72 48",
                                    "terrain woods circle 12,26 4",
                                    "terrain woods circle 60,22 4",
                                    "terrain wall line 26,16 36,16",
                                    "terrain wall line 46,32 36,32",
                                    "terrain scrub rect 44,14 54,19",
                                    "terrain scrub rect 28,34 18,29",
                                    "terrain hill circle 36,24 3",
                                    "objective west 22,24",
                                    "objective east 50,24",
                                    "objective knoll 36,24"};

void must_do(assegai_context *context, const char *line)
{
    assegai_error error;
    assegai_result *result = assegai_run(context, line, &error);
    insist(result, result ? "" : phrase("%s: %s", line, error.text).text);
    assegai_result_free(result);
}

assegai_context *mirrored(int number)
{
    const struct field_day *day = &field_days[number];
    assegai_context *context = assegai_new(NULL);
    must_do(context, day->rules);
    for (int i = 0; i < COUNT(field); i++)
        must_do(context, field[i]);
    for (int blue = 0; blue < 2; blue++)
        for (int i = 0; day->unit[i].words; i++) {
            const char *side = blue ? "blue" : "red";
            must_do(context,
                    phrase("unit %s%d side %s %s", side, i, side, day->unit[i].words).text);
            must_do(context, phrase("place %s%d %d,%d %d", side, i,
                                    blue ? 72 - day->unit[i].x : day->unit[i].x,
                                    blue ? 48 - day->unit[i].y : day->unit[i].y, 180 * blue)
                                 .text);
        }
    must_do(context, "victory break red 50");
    must_do(context, "victory break blue 50");
    must_do(context, "victory turns 8");
    return context;
}

#define MIDDLE 54 /* of a square table, in inches */

/* So many inches from the middle on a bearing, and so many to the right of that. */
static void add_unit(assegai_context *context, const char *words, int bearing, int out, int right,
                     int facing)
{
    static int serial;
    const struct box middle = {.centre = {MIDDLE * 100, MIDDLE * 100},
                               .facing = turned(bearing, 0)};
    const struct point at = point_beside(&middle, right * 100, out * 100);
    must_do(context, phrase("unit u%d side %s", ++serial, words).text);
    must_do(context, phrase("place u%d %d,%d %d", serial, (at.x + 50) / 100, (at.y + 50) / 100,
                            turned(bearing, facing))
                         .text);
}

/* The companies face outward, so far from the middle. */
static assegai_context *four_companies(int out)
{
    assegai_context *context = assegai_new(NULL);
    must_do(context, "rule pitched-battles on");
    must_do(context, phrase("table %d %d", 2 * MIDDLE, 2 * MIDDLE).text);
    for (int i = 0; i < 4; i++)
        add_unit(context, "british british-company", 90 * i, out, 0, 0);
    return context;
}

static assegai_context *with_terms(assegai_context *context)
{
    must_do(context, "victory break british 50");
    must_do(context, "victory break zulus 50");
    must_do(context, "victory turns 12 british");
    return context;
}

assegai_context *laager(bool walled)
{
    assegai_context *context = four_companies(6);
    add_unit(context, "british gun-section british", 0, 0, 0, 0);
    if (walled)
        must_do(context, "terrain wall rect 46.5,46.5 61.5,61.5");
    for (int i = 0; i < 16; i++)
        add_unit(context, "zulus zulu-warriors 30", 90 * (i % 3) - 90, 44, 8 * (i / 3) - 18, 180);
    return with_terms(context);
}

assegai_context *surrounded(bool in_box, int regiment)
{
    assegai_context *context = four_companies(in_box ? 5 : 25);
    for (int i = 0; i < 9; i++)
        add_unit(context, phrase("zulus zulu-warriors %d", regiment).text, 40 * i + 20, 48, 0, 180);
    return with_terms(context);
}
