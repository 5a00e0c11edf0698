/* Laying out a table: its size, its terrain, and where each unit stands. */
#include "command/setup/setup.h"
#include "command/table_record.h"
#include "game/places.h"
#include "words/points.h"

static bool list_table(struct call *call)
{
    const struct table *table = call->game->table;
    struct buffer outline = {0};
    json_t *rows = NULL;
    put_table_keys(call->result, put_object(call->result, call->root, "table"), call->game,
                   NO_SIDE);
    add_summary(call, "The table is %s\" from west to east, and %s\" from south to north.",
                INCHES(table->size.x), INCHES(table->size.y));
    for (int i = 0; at_end(&call->words) && !call->battle->draft.edits && i < table->pieces; i++) {
        if (!table->piece[i])
            continue;
        rows = rows ? rows
                    : put_table(call->result, call->root, "", "Piece", "Terrain", "Where", NULL);
        buffer_clear(&outline);
        write_outline(table->piece[i], &outline);
        put_row(call->result, rows, phrase("%d", i + 1).text, terrain_of(table, i)->entry.name,
                buffer_text(&outline), NULL);
    }
    call->result->failed |= outline.failed;
    buffer_free(&outline);
    return true;
}

static void take_off_table(struct unit *unit)
{
    unit->place = unit->left = (struct box){0};
    unit->shelter = unit->told = 0;
}

static void clear_terrain(struct battle *battle)
{
    for (int i = battle->table.pieces - 1; i >= 0; i--)
        if (battle->table.piece[i])
            put_piece(battle, i, NULL);
}

static bool clear_table(struct call *call)
{
    if (!expect_end(&call->words) || !needs_table(call))
        return false;
    EACH_UNIT (call->game, unit) {
        struct unit copy = *unit;
        take_off_table(&copy);
        if (unit->place.half_width)
            put_unit(call->game, &copy);
    }
    clear_terrain(call->battle);
    if (call->game->victory) {
        struct victory victory = *call->game->victory;
        victory.objectives = 0;
        put_victory(call->battle, &victory);
    }
    put_table_size(call->battle, NULL);
    add_summary(call, "The table is cleared away, with its terrain and objectives.");
    return true;
}

/* After the table has been made smaller. */
static bool holds_everything(struct call *call)
{
    const struct game *game = call->game;
    const struct table *table = game->table;
    struct phrase what = {""};
    for (int i = 0; i < table->pieces; i++)
        for (int j = 0; table->piece[i] && j < table->piece[i]->points; j++)
            if (!is_on(table, table->piece[i]->point[j]))
                return refuse(call->error, "table",
                              "Piece %d (%s) would be off a table of that size: `terrain remove "
                              "%d` first, or clear all with `table off`.",
                              i + 1, terrain_of(table, i)->entry.name, i + 1);
    EACH_UNIT (game, unit)
        if (is_placed(game, unit) && unit->away != LEFT_THE_TABLE && !is_destroyed(unit) &&
            overhang_of(table, &unit->place))
            what = titled(unit->name);
    for (int i = 0; game->victory && i < game->victory->objectives; i++)
        if (!is_on(table, game->victory->objective[i].at))
            what = phrase("The objective %s", game->victory->objective[i].name);
    return !*what.text || refuse(call->error, "table",
                                 "%s would be off a table of that size: move it first, or clear "
                                 "all with `table off`.",
                                 what.text);
}

bool do_table(struct call *call)
{
    const struct point old = call->battle->table.size;
    struct point size;
    if (at_end(&call->words))
        return needs_table(call) && list_table(call);
    if (take_word(&call->words, "off"))
        return clear_table(call);
    if (!read_size(&call->words, &size))
        return false;
    if (max_int(size.x, size.y) > LONGEST_EDGE)
        return over_limit(call->error, "A table may be at most %s\" each way.",
                          INCHES(LONGEST_EDGE));
    if (min_int(size.x, size.y) < SHORTEST_EDGE)
        return bad_input(
            call->error,
            "A table is at least %s\" each way. For feet, say so, as in `table 6ft 4ft`.",
            INCHES(SHORTEST_EDGE));
    put_table_size(call->battle, &size);
    if (call->game->no_memory)
        return no_memory(call->error);
    return ((size.x >= old.x && size.y >= old.y) || holds_everything(call)) && list_table(call);
}

static int outline_named(const char *key)
{
    for (int i = 0; outline_names[i]; i++)
        if (same_word(key, outline_names[i]))
            return i;
    return same_word(key, "rectangle") ? RECTANGLE : -1;
}

/* Whether the words of `terrain` are about the table, and not about a kind of ground. */
static bool is_about_pieces(const struct call *call)
{
    const struct token *word = call->words.next, *end = call->words.end;
    if (end - word < 2)
        return end > word && !strcmp(word->key, "remove") &&
               !terrain_at(call->play.book, entry_place(call->play.book, TERRAINS, "remove"));
    const bool has_point = end - word > 2 && looks_numeric(word[2].key) &&
                           strchr(word[2].key, ',') && strcmp(word[1].key, "about") != 0;
    return outline_named(word[1].key) >= 0 || is_point_next(&(struct reader){word + 1, end}) ||
           has_point || (!strcmp(word->key, "remove") && end - word == 2);
}

static bool read_outline(struct call *call, struct piece *piece)
{
    struct reader *words = &call->words;
    const struct point *size = &call->game->table->size;
    if ((piece->outline = outline_named(words->next++->key)) < 0)
        return bad_token(words, words->next - 1,
                         "Say its shape before the points: circle, rect, polygon or line.");
    do {
        if (piece->points == MAX_POINTS)
            return over_limit(call->error, "A piece of terrain may have at most %d points.",
                              MAX_POINTS);
        if (!read_point(words, size, &piece->point[piece->points++]))
            return false;
    } while (!at_end(words) && piece->outline != CIRCLE);
    if (piece->outline == CIRCLE) {
        take_word(words, "radius");
        if (!at_end(words) &&
            (!read_distance(words, "radius", &piece->radius) || !expect_end(words)))
            return false;
        return piece->radius <= LONGEST_EDGE ||
               over_limit(call->error, "A radius may be at most %s\".", INCHES(LONGEST_EDGE));
    }
    if (piece->outline == RECTANGLE && piece->points != 2)
        return bad_input(call->error,
                         "A rect takes two opposite corners, as in `rect 10,10 20,16`.");
    if (piece->outline == RECTANGLE)
        make_rectangle(piece, piece->point[0], piece->point[1]);
    /* Some close a polygon by giving its first corner again. */
    piece->points -= piece->outline == POLYGON && piece->points > 3 &&
                     same_point(piece->point[0], piece->point[piece->points - 1]);
    return true;
}

/* The ground has changed, perhaps under somebody. */
static bool all_may_stay(struct call *call)
{
    struct body body;
    EACH_UNIT (call->game, unit) {
        if (!is_placed(call->game, unit) || unit->joined || unit->told & TOLD_PLACE ||
            unit->away == LEFT_THE_TABLE || has(unit, T_AIRBORNE) ||
            !muster(call->game, unit, &body, NULL) || is_destroyed(&body.unit))
            continue;
        const enum mover mover = mover_of(call->play.book, &body.unit);
        const int going = spot_at(call->game->table, unit->place.centre).going;
        if (!is_open_to(call->game->table, going, mover) &&
            forbid(&call->play, "terrain",
                   "%s is there, and %s cannot stand in the %s: move it first.", NAME(unit),
                   mover_names[mover], terrain_at(call->play.book, going)->entry.name))
            return false;
    }
    return true;
}

static bool remove_pieces(struct call *call)
{
    const struct table *table = call->game->table;
    int number;
    if (call->words.end - call->words.next != 1)
        return bad_input(call->error, "`terrain remove` takes `all`, or the number of one piece: "
                                      "`table` lists them.");
    if (take_word(&call->words, "all")) {
        clear_terrain(call->battle);
        add_summary(call, "The table is bare.");
        return true;
    }
    if (!parse_whole(call->words.next->key, &number) || number < 1 || number > table->pieces ||
        !table->piece[number - 1])
        return bad_token(&call->words, call->words.next,
                         "No piece has the number `%s`: `table` lists them.",
                         shown(call->words.next).text);
    add_summary(call, "Took off piece %d, the %s.", number,
                terrain_of(table, number - 1)->entry.name);
    put_piece(call->battle, number - 1, NULL);
    return all_may_stay(call);
}

static bool lay_terrain(struct call *call)
{
    const struct table *table = call->game->table;
    struct piece piece = {0};
    struct buffer outline = {0};
    if (!needs_table(call))
        return false;
    const struct token *second = call->words.next + 1;
    if ((second == call->words.end || outline_named(second->key) < 0) &&
        take_word(&call->words, "remove"))
        return remove_pieces(call);
    if (!take_terrain(call, &piece.terrain) || !read_outline(call, &piece))
        return false;
    const struct terrain *terrain = terrain_at(call->play.book, piece.terrain);
    if (outline_fault(&piece))
        return bad_input(call->error, "That %s %s.", outline_names[piece.outline],
                         outline_fault(&piece));
    if (piece.outline == OPEN_LINE && !terrain->crossing)
        return bad_input(call->error,
                         "Only walls, hedges and their like are lines: give the %s as a circle, "
                         "rect or polygon.",
                         terrain->entry.name);
    if (table->pieces == MAX_PIECES)
        return over_limit(call->error,
                          "A table may have 1,000 pieces of terrain, and this one has.");
    put_int(call->result, call->root, "piece", table->pieces + 1);
    write_outline(&piece, &outline);
    add_summary(call, "Piece %d: %s %s.", table->pieces + 1, terrain->entry.name,
                buffer_text(&outline));
    call->result->failed |= outline.failed;
    buffer_free(&outline);
    put_piece(call->battle, table->pieces, &piece);
    return all_may_stay(call);
}

bool do_terrain(struct call *call)
{
    return (is_about_pieces(call) ? lay_terrain : list_or_define_terrain)(call);
}

/* A lone number is a facing only for a unit that has its point already. */
static bool read_place(struct call *call, struct box *place)
{
    struct reader *words = &call->words;
    const bool turns = place->half_width && !at_end(words) && !strchr(words->next->key, ',') &&
                       (!is_point_next(words) || is_last_number(words)) &&
                       !is_listed(words->next->key, "at to");
    if (!turns && !take_word(words, "at"))
        take_word(words, "to");
    if (!turns && !read_point(words, &call->game->table->size, &place->centre))
        return false;
    if (at_end(words))
        return true;
    take_word(words, "facing");
    return read_facing(words, &place->facing) && expect_end(words);
}

/* A reserve is in nobody's way until it arrives. */
static bool may_stand(struct call *call, struct unit *unit)
{
    struct seeker seeker = seeker_for(call->game, unit);
    seeker.overhang = 0;
    seeker.alone = unit->away > 0;
    unit->place = seeker.box;
    if (!has_room(&call->play, &seeker, phrase("at %s", point_text(unit->place.centre).text).text))
        return false;
    unit->told = hindrance_at(&seeker, unit->place.centre).kind ? TOLD_PLACE : 0;
    return true;
}

bool do_place(struct call *call)
{
    const struct unit *named = needs_table(call) ? take_unit(call) : NULL;
    struct body body;
    if (!named || !muster(call->game, whole_of(call->game, named), &body, call->error))
        return false;
    struct unit *unit = &body.unit, placed = *unit_by_id(call->game, unit->id);
    if (take_word(&call->words, "off")) {
        take_off_table(&placed);
        placed.moves++; /* so that no measured range is remembered */
        add_summary(call, "%s has no place on the table, so its ranges must be typed.", NAME(unit));
        put_whole(call->game, &placed);
        return expect_end(&call->words);
    }
    if (!read_place(call, &unit->place) || !has_anyone(unit, call->error) || !may_stand(call, unit))
        return false;
    const bool stays = same_point(placed.place.centre, unit->place.centre);
    /* What was said of its old place goes, but not how it stands. */
    if (placed.place.half_width && !stays) {
        const uint64_t kept = TRAIT(T_IN_POSITION) | TRAIT(T_PRONE) | TRAIT(T_HIDDEN);
        unit_moved(&placed);
        placed.traits |= unit->traits & kept;
    }
    placed.place = unit->place;
    placed.told = (placed.told & ~TOLD_PLACE) | unit->told;
    placed.away = max_int(0, placed.away);
    if (stays && placed.place.facing == unit_by_id(call->game, unit->id)->place.facing &&
        unit_by_id(call->game, unit->id)->place.half_width)
        add_summary(call, "%s is %s already.", NAME(unit), place_text(&placed.place).text);
    put_box_keys(call->result, call->root, &placed.place);
    put_whole(call->game, &placed);
    return true;
}
