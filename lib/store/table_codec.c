/* The table and the briefings, in a battle file. */
#include "base/utf8.h"
#include "store/codec_parts.h"
#include "store/terms_codec.h"

static void encode_piece(assegai_result *record, json_t *to, const struct rulebook *book,
                         const struct piece *laid)
{
    const struct piece given = piece_as_given(laid), *piece = &given;
    put_text(record, to, "terrain", terrain_at(book, piece->terrain)->entry.name);
    put_text(record, to, "outline", outline_names[piece->outline]);
    json_t *points = put_list(record, to, "points");
    for (int i = 0; i < piece->points; i++)
        put_point(record, points, piece->point[i]);
    if (piece->radius)
        put_int(record, to, "radius", piece->radius);
    if (piece->width)
        put_int(record, to, "width", piece->width);
    if (*piece->name)
        put_text(record, to, "name", piece->name);
}

ASSERT_FROM_ZERO(CIRCLE, RECTANGLE, POLYGON, OPEN_LINE, LABEL);

static bool get_piece(const json_t *object, const struct rulebook *book, struct piece *piece)
{
    const json_t *points = json_object_get(object, "points");
    const char *outline = text_of(object, "outline");
    *piece = (struct piece){entry_place(book, TERRAINS, text_of(object, "terrain")),
                            index_of(outline_names, LABEL, outline, strlen(outline))};
    if (!terrain_at(book, piece->terrain) || piece->outline < 0 || json_array_size(points) % 2 ||
        json_array_size(points) > 2 * (size_t)MAX_POINTS ||
        (piece->outline == CIRCLE &&
         !get_int(json_object_get(object, "radius"), 1, LONGEST_EDGE, &piece->radius)))
        return false;
    for (size_t i = 0; 2 * i < json_array_size(points); i++)
        if (!get_point(points, i, 0, &piece->point[piece->points++]))
            return false;
    if (piece->outline == OPEN_LINE && json_object_get(object, "width"))
        return get_int(json_object_get(object, "width"), 0, LONGEST_EDGE, &piece->width) &&
               !make_strip(piece);
    if (piece->outline == LABEL) {
        if (name_fault(text_of(object, "name")))
            return false;
        copy_text(piece->name, sizeof piece->name, text_of(object, "name"));
    }
    return !outline_fault(piece) && (piece->outline != RECTANGLE || piece->points == 4);
}

static bool get_briefing(const json_t *object, struct game *game, struct briefing *briefing)
{
    const char *text = text_of(object, "text");
    *briefing = (struct briefing){0};
    if (!*text || strlen(text) >= sizeof briefing->text)
        return false;
    copy_text(briefing->text, sizeof briefing->text, text);
    for (char *end = briefing->text; (end = strchr(end, '\n'));)
        *end = ' ';
    const bool printable = utf8_printable(briefing->text);
    copy_text(briefing->text, sizeof briefing->text, text);
    if (json_object_get(object, "player") && name_fault(text_of(object, "player")))
        return false;
    copy_text(briefing->player, sizeof briefing->player, text_of(object, "player"));
    briefing->side = *briefing->player || true_in(object, "umpire") ? UMPIRE_ALONE : NO_SIDE;
    return printable && get_any_side(object, "side", game, &briefing->side);
}

void encode_setting(assegai_result *record, const struct rulebook *book, const struct game *game,
                    const struct edit *edit)
{
    if (edit->kind == SLOT_TABLE || edit->kind == SLOT_VICTORY) {
        if (!edit->after)
            put_value(record, record->root, edit->kind == SLOT_TABLE ? "table" : "victory",
                      json_null());
        else if (edit->kind == SLOT_TABLE)
            put_point(record, put_list(record, record->root, "table"),
                      *(struct point *)edit->after);
        else
            encode_victory(record, game, edit->after);
        return;
    }
    json_t *to = put_object(
        record, root_list(record, edit->kind == SLOT_PIECE ? "pieces" : "briefings"), NULL);
    put_int(record, to, "id", edit->index + 1);
    if (!edit->after) {
        put_bool(record, to, "removed", true);
    } else if (edit->kind == SLOT_PIECE) {
        encode_piece(record, to, book, edit->after);
    } else {
        const struct briefing *briefing = edit->after;
        put_side(record, to, "side", game, max_int(briefing->side, NO_SIDE));
        put_flag(record, to, "umpire", briefing->side == UMPIRE_ALONE);
        if (*briefing->player)
            put_text(record, to, "player", briefing->player);
        put_text(record, to, "text", briefing->text);
    }
}

static void encode_slot(assegai_result *record, const struct battle *battle, enum slot_kind kind,
                        int index, const void *value, const void *over)
{
    if (value || over)
        encode_setting(record, &battle->book, &battle->game,
                       &(struct edit){kind, index, NULL, (void *)value});
}

void encode_whole_setting(assegai_result *record, const struct battle *battle,
                          const struct battle *over)
{
    encode_slot(record, battle, SLOT_TABLE, 0, battle->table_slot, over->table_slot);
    for (int i = 0; i < MAX_PIECES; i++)
        encode_slot(record, battle, SLOT_PIECE, i, battle->table.piece[i], over->table.piece[i]);
    encode_slot(record, battle, SLOT_VICTORY, 0, battle->game.victory, over->game.victory);
    for (int i = 0; i < MAX_BRIEFINGS; i++)
        encode_slot(record, battle, SLOT_BRIEFING, i, battle->briefing[i], over->briefing[i]);
}

/* The pieces of terrain, or the briefings. */
static bool decode_numbered(const json_t *record, enum slot_kind kind, struct battle *battle,
                            assegai_error *error)
{
    const char *key = kind == SLOT_PIECE ? "pieces" : "briefings";
    const int most = kind == SLOT_PIECE ? MAX_PIECES : MAX_BRIEFINGS;
    struct piece piece;
    struct briefing briefing;
    size_t i;
    json_t *value;
    int id;
    json_array_foreach (json_object_get(record, key), i, value) {
        const bool removed = true_in(value, "removed");
        if (i >= (size_t)most || !get_int(json_object_get(value, "id"), 1, most, &id))
            return wrong(error, key);
        if (kind == SLOT_PIECE && (removed || get_piece(value, &battle->book, &piece)))
            put_piece(battle, id - 1, removed ? NULL : &piece);
        else if (kind == SLOT_BRIEFING &&
                 (removed || get_briefing(value, &battle->game, &briefing)))
            put_briefing(battle, id - 1, removed ? NULL : &briefing);
        else
            return wrong(error, key);
    }
    return true;
}

bool decode_setting(const json_t *record, struct battle *battle, assegai_error *error)
{
    const json_t *table = json_object_get(record, "table"),
                 *terms = json_object_get(record, "victory");
    struct victory victory;
    struct point size;
    if (table && !json_is_null(table) && !get_point(table, 0, SHORTEST_EDGE, &size))
        return wrong(error, "table");
    if (terms && !json_is_null(terms) && !get_victory(terms, &battle->game, &victory))
        return wrong(error, "victory");
    if (table)
        put_table_size(battle, json_is_null(table) ? NULL : &size);
    if (terms)
        put_victory(battle, json_is_null(terms) ? NULL : &victory);
    return decode_numbered(record, SLOT_PIECE, battle, error) &&
           decode_numbered(record, SLOT_BRIEFING, battle, error);
}

/* The cover, the side struck, and then enfilade and higher ground for the attacker and defender. */
enum { ASPECT_NUMBERS = 6 };
static_assert(HARD_COVER == 2 && IN_REAR == 2, "the first two are stored as 0 to 2");

void encode_aspects(assegai_result *record, json_t *to, const struct setup *setup)
{
    const int actors = setup->action.actors;
    const struct aspect *aspect = setup->action.charge.aspect;
    bool measured = false;
    for (int i = 0; i < actors; i++) {
        const struct aspect said = aspect_of(setup->unit[i], setup->unit[actors]);
        measured |= memcmp(&said, &aspect[i], sizeof said) != 0;
    }
    json_t *all = measured ? put_list(record, to, "aspects") : NULL;
    for (int i = 0; measured && i < actors; i++, aspect++) {
        const int numbers[ASPECT_NUMBERS] = {aspect->cover,        aspect->struck,
                                             aspect->enfiladed[0], aspect->enfiladed[1],
                                             aspect->higher[0],    aspect->higher[1]};
        json_t *list = put_list(record, all, NULL);
        for (int j = 0; j < ASPECT_NUMBERS; j++)
            put_int(record, list, NULL, numbers[j]);
        if (aspect->trapped || aspect->screened) {
            put_int(record, list, NULL, aspect->trapped);
            put_int(record, list, NULL, aspect->screened);
        }
    }
}

bool decode_aspects(const json_t *object, struct setup *setup)
{
    const json_t *all = json_object_get(object, "aspects");
    const int actors = setup->action.actors;
    for (int i = 0; i < actors; i++) {
        struct aspect *aspect = &setup->action.charge.aspect[i];
        int number[ASPECT_NUMBERS];
        *aspect = aspect_of(setup->unit[i], setup->unit[actors]);
        if (!all)
            continue;
        for (size_t j = 0; j < ASPECT_NUMBERS; j++)
            if (!get_int(json_array_get(json_array_get(all, (size_t)i), j), 0, j < 2 ? 2 : 1,
                         &number[j]))
                return false;
        *aspect = (struct aspect){(uint8_t)number[0],
                                  (uint8_t)number[1],
                                  {number[2], number[3]},
                                  {number[4], number[5]},
                                  {aspect->airborne[0], aspect->airborne[1]}};
        const json_t *list = json_array_get(all, (size_t)i);
        if (json_array_size(list) > ASPECT_NUMBERS &&
            !(get_int(json_array_get(list, ASPECT_NUMBERS), 0, 1, &aspect->trapped) &&
              get_int(json_array_get(list, ASPECT_NUMBERS + 1), 0, MAX_DISTANCE,
                      &aspect->screened)))
            return false;
    }
    return true;
}
