/* The names in a map's picture. Each takes the nearest place that is clear of units and of other
 * names, and behind its own unit if it can. */
#include "view/pen.h"

#define STAR 12  /* the radius of an objective's */
#define CROWD 60 /* units, above which the type is smaller */

struct labels {
    const struct pen *pen;
    double size; /* of the type */
    int count;
    struct box *taken;
};

static int length_of(const struct labels *labels, double pixels)
{
    return (int)(pixels / labels->pen->scale) + 1;
}

/* The margin keeps it from being taken for the name of another than its owner. */
static bool is_clear(const struct labels *labels, const struct box *box, const struct box *owner,
                     int margin)
{
    const struct box wider = {box->centre, 0, box->half_width + margin, box->half_depth + margin};
    const struct bounds bounds = bounds_of(box);
    if (bounds.low.x < 0 || bounds.low.y < 0 || bounds.high.x > labels->pen->size.x ||
        bounds.high.y > labels->pen->size.y)
        return false;
    for (int i = 0; i < labels->count; i++)
        if (memcmp(&labels->taken[i], owner, sizeof *owner) != 0 &&
            boxes_overlap(&wider, &labels->taken[i]))
            return false;
    return true;
}

static void write_at(struct labels *labels, const struct box *box, const char *text,
                     const char *attributes)
{
    const struct pen *pen = labels->pen;
    labels->taken[labels->count++] = *box;
    draw_text(pen->out, x_of(pen, box->centre.x), y_of(pen, box->centre.y) + 0.33 * labels->size,
              attributes, text);
}

/* From the edge of what is named to the edge of its name. */
static void draw_leader(const struct pen *pen, const struct box *owner, const struct box *label)
{
    const struct ray ray = ray_between(owner->centre, label->centre);
    const struct box dot = {owner->centre, 0, SLACK, SLACK};
    int leaves[2] = {0}, meets[2] = {ray.length};
    overlaps_along(&dot, &ray, owner, leaves);
    overlaps_along(&dot, &ray, label, meets);
    const struct point from = point_on(&ray, leaves[1]), to = point_on(&ray, meets[0]);
    DRAW(pen->out, "<path d=\"M$ $L$ $\" stroke=\"" INK "\" stroke-width=\".6\"/>",
         x_of(pen, from.x), y_of(pen, from.y), x_of(pen, to.x), y_of(pen, to.y));
}

static struct box label_for(const struct labels *labels, const struct box *owner, const char *text)
{
    return (struct box){owner->centre, 0, length_of(labels, text_width(text, labels->size) / 2 + 2),
                        length_of(labels, 0.58 * labels->size)};
}

/* At the middle of a hollow owner, or a line or two from it. */
static bool write_within(struct labels *labels, const struct box *owner, const char *text,
                         const char *attributes)
{
    const int room = min_int(owner->half_width, owner->half_depth) - INCH;
    for (int line = 0; line <= 3; line++) {
        struct box box = label_for(labels, owner, text);
        box.centre.y += 2 * line * box.half_depth;
        if (box.half_width < room && 2 * (line + 1) * box.half_depth < room &&
            is_clear(labels, &box, owner, 0)) {
            write_at(labels, &box, text, attributes);
            return true;
        }
    }
    return false;
}

/* Tries so many rings about its owner. False if there is no room in any. */
static bool write_near(struct labels *labels, const struct box *owner, const char *text,
                       const char *attributes, int rings)
{
    static const int turns[] = {180, 135, 225, 90, 270, 0, 45, 315, 158, 202, 112, 248, 22, 338};
    const struct box label = label_for(labels, owner, text);
    for (int pass = 0; pass <= rings; pass++) {
        const int ring = max_int(0, pass - 1),
                  margin = pass ? 0 : length_of(labels, 0.6 * labels->size);
        for (int i = 0; i < COUNT(turns); i++) {
            const struct ray ray = {owner->centre, way_of(turned(owner->facing, turns[i])),
                                    LONGEST_EDGE};
            int span[2] = {0};
            overlaps_along(&label, &ray, owner, span);
            const struct box box = box_on(label, &ray, span[1] + length_of(labels, 1 + 14 * ring));
            if (!is_clear(labels, &box, owner, margin))
                continue;
            if (ring)
                draw_leader(labels->pen, owner, &box);
            write_at(labels, &box, text, attributes);
            return true;
        }
    }
    return false;
}

/* With room for the point that shows its front. */
static struct box room_for(const struct labels *labels, const json_t *unit)
{
    struct box box = box_in(unit);
    const int nose = length_of(labels, 3);
    box.centre = point_beside(&box, 0, nose);
    box.half_depth += nose;
    return box;
}

static struct box star_of(const struct labels *labels, const json_t *objective)
{
    return (struct box){point_in(objective), 0, length_of(labels, STAR), length_of(labels, STAR)};
}

static bool is_hollow(const json_t *unit)
{
    return says(unit, "formation", "square") || int_in(unit, "reserve");
}

static void keep_clear_of(struct labels *labels, const json_t *units, bool hollow)
{
    size_t i;
    json_t *unit;
    json_array_foreach (units, i, unit)
        if (json_object_get(unit, "x") && is_hollow(unit) == hollow)
            labels->taken[labels->count++] = room_for(labels, unit);
}

/* False if there was no room for its name. Its mark then stands for that, if need be on top of it.
 */
static bool name_unit(struct labels *labels, const json_t *map, const json_t *unit, int rings)
{
    const struct box box = room_for(labels, unit);
    const struct phrase fill = phrase(" fill=\"%s\"", colour_of(map, text_of(unit, "side")));
    struct phrase name = titled(text_of(unit, "name"));
    if (int_in(unit, "reserve"))
        phrase_add(&name, " ", "(turn %d%s)", int_in(unit, "reserve"),
                   true_in(unit, "or_later") ? "+" : "");
    if (says(unit, "confidence", "broken") || says(unit, "confidence", "routed"))
        phrase_add(&name, " ", "(%s)", text_of(unit, "confidence"));
    if (is_hollow(unit) && write_within(labels, &box, name.text, fill.text))
        return true;
    if (write_near(labels, &box, name.text, fill.text, rings))
        return true;
    if (!write_near(labels, &box, text_of(unit, "mark"), fill.text, 2))
        write_at(labels, &box, text_of(unit, "mark"), fill.text);
    return false;
}

/* On its point, or as near to that as the edges and the troops allow. */
static void name_place(struct labels *labels, const json_t *place)
{
    static const char style[] = " font-style=\"italic\" font-weight=\"bold\" fill=\"" SEPIA "\"";
    const struct phrase name = titled(text_of(place, "name"));
    const struct point size = labels->pen->size;
    struct box box = label_for(labels, &(struct box){point_in(place)}, name.text);
    box.half_width += box.half_width / 6; /* for bold type */
    box.centre.x = max_int(box.half_width, min_int(box.centre.x, size.x - box.half_width));
    box.centre.y = max_int(box.half_depth, min_int(box.centre.y, size.y - box.half_depth));
    const struct box spot = {box.centre, 0, SLACK, SLACK};
    if (is_clear(labels, &box, &spot, 0))
        write_at(labels, &box, name.text, style);
    else
        write_near(labels, &spot, name.text, style, 9);
}

void draw_labels(const struct pen *pen, const json_t *map, json_t *marked)
{
    const json_t *units = json_object_get(map, "units"), *wrecks = json_object_get(map, "wrecks"),
                 *objectives = json_object_get(map, "objectives"),
                 *places = json_object_get(map, "labels");
    const size_t things = json_array_size(units) + json_array_size(wrecks) +
                          json_array_size(objectives) + json_array_size(places);
    const bool crowded = json_array_size(units) > CROWD;
    struct labels labels = {pen, crowded ? 11 : 13, 0, calloc(2 * things + 1, sizeof(struct box))};
    size_t i;
    json_t *each;
    pen->out->failed |= !labels.taken;
    if (!labels.taken)
        return;
    keep_clear_of(&labels, units, false);
    json_array_foreach (wrecks, i, each)
        labels.taken[labels.count++] = box_in(each);
    json_array_foreach (objectives, i, each)
        labels.taken[labels.count++] = star_of(&labels, each);
    DRAW(pen->out,
         "<g font-size=\"$\" text-anchor=\"middle\" stroke=\"" PAPER "\" stroke-width=\"3\" "
         "stroke-linejoin=\"round\" paint-order=\"stroke\">\n",
         labels.size);
    json_array_foreach (objectives, i, each) {
        const struct box star = star_of(&labels, each);
        write_near(&labels, &star, titled(text_of(each, "name")).text, " font-style=\"italic\"", 9);
    }
    keep_clear_of(&labels, units, true); /* an objective may be named inside a square */
    json_array_foreach (units, i, each)
        if (json_object_get(each, "x") && !name_unit(&labels, map, each, crowded ? 2 : 6))
            pen->out->failed |= json_array_append(marked, each) != 0;
    json_array_foreach (wrecks, i, each) {
        const struct box box = box_in(each);
        write_near(&labels, &box, wreck_text(each).text, " font-style=\"italic\" fill=\"#6f6a60\"",
                   3);
    }
    json_array_foreach (places, i, each)
        name_place(&labels, each);
    buffer_add(pen->out, "</g>\n");
    free(labels.taken);
}
