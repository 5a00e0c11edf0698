#include "view/cells.h"

static struct point place_of(const struct cells *cells, struct point point)
{
    return (struct point){clamp(point.x / cells->step, 0, cells->columns - 1),
                          clamp(point.y / (2 * cells->step), 0, cells->rows - 1)};
}

static struct cell *cell_under(const struct cells *cells, struct point point)
{
    const struct point place = place_of(cells, point);
    return cell_at(cells, place.x, place.y);
}

static struct point middle_of(const struct cells *cells, int column, int row)
{
    return (struct point){column * cells->step + cells->step / 2, (2 * row + 1) * cells->step};
}

/* A hill shows only where the ground is bare. */
static void paint(struct cell *old, struct cell cell)
{
    if (!cell.lies_under || old->sign <= ' ')
        *old = cell;
}

static void trace(struct cells *cells, struct point from, struct point to, struct cell cell)
{
    const struct ray ray = ray_between(from, to);
    const int steps = 1 + 2 * ray.length / cells->step;
    for (int i = 0; i <= steps; i++)
        paint(cell_under(cells, point_on(&ray, ray.length * i / steps)), cell);
}

/* Terrain is all punctuation. A period's own kind takes a spare sign if its look's is in use. */
static char sign_for(struct cells *cells, const json_t *piece)
{
    static const char signs[LOOK_COUNT + 1] = " :\"`/=,-&;%~_\\#@.+*!'", spares[] = "$?{}[]|";
    const char *spare = spares;
    char used[MOST_KINDS + 1] = {0}, sign = signs[look_of(piece)];
    for (int i = 0; i < cells->kinds; i++) {
        if (says(piece, "kind", cells->kind[i].name))
            return cells->kind[i].sign;
        used[i] = cells->kind[i].sign;
    }
    while (*spare && strchr(used, sign))
        sign = *spare++;
    if (cells->kinds < MOST_KINDS)
        cells->kind[cells->kinds++] = (struct kind){text_of(piece, "kind"), sign};
    return sign;
}

/* The cells whose middles lie in an area. */
static void fill_row(struct cells *cells, const struct piece *piece, int row, struct cell cell)
{
    const struct ray ray = {middle_of(cells, 0, row), way_of(90)};
    int at[MAX_POINTS];
    for (int i = 0, count = crossings_of(piece, &ray, at); i + 1 < count; i += 2)
        for (int column = divide_up(max_int(0, at[i]), cells->step);
             column < cells->columns && column * cells->step <= at[i + 1]; column++)
            paint(cell_at(cells, column, row), cell);
}

/* A piece that might slip between the middles of the cells has its outline traced as well. */
static void paint_piece(struct cells *cells, const json_t *entry)
{
    const struct piece piece = piece_in(entry);
    const struct bounds bounds = piece_bounds(&piece);
    const struct point low = place_of(cells, bounds.low), high = place_of(cells, bounds.high);
    const struct cell cell = {sign_for(cells, entry), .lies_under = look_of(entry) == LOOK_HILL};
    for (int row = low.y; !is_wall(entry) && row <= high.y; row++)
        fill_row(cells, &piece, row, cell);
    for (int way = 0; is_wall(entry) && piece.outline == CIRCLE && way < 360; way += 10)
        trace(cells, point_on(&(struct ray){*piece.point, way_of(way)}, piece.radius),
              point_on(&(struct ray){*piece.point, way_of(turned(way, 10))}, piece.radius), cell);
    if (is_wall(entry) ? piece.outline != CIRCLE : girth_of(&piece) < 1.5 * cells->step)
        for (int i = 0; i < piece.points - (piece.outline == OPEN_LINE); i++)
            trace(cells, piece.point[i], piece.point[(i + 1) % piece.points], cell);
}

/* The ground, then hills, and walls over both. */
static void paint_terrain(struct cells *cells)
{
    size_t i;
    json_t *piece;
    for (int pass = 0; pass < 3; pass++)
        json_array_foreach (json_object_get(cells->map, "terrain"), i, piece)
            if (pass == (is_wall(piece) ? 2 : look_of(piece) == LOOK_HILL))
                paint_piece(cells, piece);
}

static struct cell cell_for(const struct cells *cells, const json_t *unit, size_t index)
{
    const json_t *side = side_in(cells->map, text_of(unit, "side"));
    return (struct cell){*text_of(side, "letter"), OF_UNIT, (uint8_t)int_in(side, "number"),
                         (short)(index + 1)};
}

/* A square is hollow, and open order has gaps. */
static void paint_unit(struct cells *cells, const json_t *unit, struct cell cell)
{
    const struct box box = box_in(unit);
    const struct bounds bounds = bounds_of(&box);
    const struct point low = place_of(cells, bounds.low), high = place_of(cells, bounds.high);
    const bool troops = !json_object_get(unit, "mobility"),
               open = troops && says(unit, "formation", "open"),
               square = troops && says(unit, "formation", "square");
    const int across = max_int(0, box.half_width - cells->step / 2),
              along = max_int(0, box.half_depth - cells->step / 2);
    for (int row = low.y; row <= high.y; row++) {
        for (int column = low.x; column <= high.x; column++) {
            const struct point seen = seen_from(&box, middle_of(cells, column, row));
            const int within = min_int(box.half_width - abs(seen.x), box.half_depth - abs(seen.y));
            if (within >= 0 && !(open && (row + column) % 2) &&
                !(square && within > 2 * cells->step))
                *cell_at(cells, column, row) = cell;
        }
    }
    if (!open && !square && min_int(box.half_width, box.half_depth) < cells->step)
        trace(cells, point_beside(&box, across > along ? -across : 0, across > along ? 0 : -along),
              point_beside(&box, across > along ? across : 0, across > along ? 0 : along), cell);
}

static bool has_room(const struct cells *cells, struct point start, int length, int unit)
{
    const int end = start.x + length - 1;
    if (start.x < 0 || end >= cells->columns || start.y < 0 || start.y >= cells->rows ||
        start.x / cells->canvas != end / cells->canvas)
        return false;
    for (int column = start.x; column <= end; column++) {
        const struct cell *cell = cell_at(cells, column, start.y);
        if (cell->layer == OF_LABEL || cell->layer == OF_ARROW ||
            (cell->unit && cell->unit != unit))
            return false;
    }
    return true;
}

/* Over its point if it can be, or else touching it. Returns the label's last cell, or NULL. */
static struct cell *write_label(struct cells *cells, struct point point, const char *text,
                                struct cell cell)
{
    const struct point at = place_of(cells, point);
    const int length = (int)strlen(text);
    for (int row = 0; row < 3; row++) {
        for (int shift = 0; shift <= length + 1; shift++) {
            const struct point start = {at.x - length / 2 + (shift % 2 ? shift + 1 : -shift) / 2,
                                        at.y + (row == 2 ? 1 : -row)};
            if (!has_room(cells, start, length, cell.unit))
                continue;
            for (int i = 0; i < length; i++)
                *cell_at(cells, start.x + i, start.y) =
                    (struct cell){text[i], OF_LABEL, cell.side, cell.unit};
            return cell_at(cells, start.x + length - 1, start.y);
        }
    }
    cells->unlabelled++;
    return NULL;
}

static void label_unit(struct cells *cells, const json_t *unit, struct cell cell)
{
    const bool mounted = true_in(unit, "mounted");
    const struct phrase text = phrase("%s^%c", text_of(unit, "mark"), mounted ? HORSE_SIGN : 0);
    struct cell *last = write_label(cells, point_in(unit), text.text, cell);
    if (!last)
        return;
    last[-mounted].layer = OF_ARROW;
    last[-mounted].sign = (char)(16 * int_in(unit, "facing") / 360);
}

bool lay_out_cells(struct cells *cells, const json_t *map, int step, int canvas)
{
    const struct point size = size_in(map);
    const json_t *units = json_object_get(map, "units");
    size_t i;
    json_t *each;
    *cells = (struct cells){map, step, divide_up(size.x, step),
                            max_int(1, (size.y + step) / (2 * step)), canvas};
    cells->cell = calloc((size_t)cells->columns * (size_t)cells->rows, sizeof *cells->cell);
    if (!cells->cell)
        return false;
    paint_terrain(cells);
    json_array_foreach (units, i, each)
        if (true_in(each, "on_table"))
            paint_unit(cells, each, cell_for(cells, each, i));
    json_array_foreach (units, i, each)
        if (true_in(each, "on_table"))
            *cell_under(cells, point_in(each)) = cell_for(cells, each, i);
    return true;
}

void label_cells(struct cells *cells)
{
    const json_t *map = cells->map;
    size_t i;
    json_t *each;
    json_array_foreach (json_object_get(map, "units"), i, each)
        if (true_in(each, "on_table"))
            label_unit(cells, each, cell_for(cells, each, i));
    json_array_foreach (json_object_get(map, "objectives"), i, each)
        write_label(cells, point_in(each), phrase("(%zu)", i + 1).text, (struct cell){0});
    json_array_foreach (json_object_get(map, "wrecks"), i, each)
        write_label(cells, point_in(each), (char[]){WRECK_SIGN, 0}, (struct cell){0});
}
