#include "store/codec_parts.h"
#include <inttypes.h>

#define IN_TURN(member) ((int)offsetof(struct turn, member))

const struct field turn_fields[TURN_FIELD_COUNT] = {
    {"number", NUMBER(0, 1000000000), IN_TURN(number)},
    {"phase", NUMBER(0, PHASES_OVER), IN_TURN(phase)},
    {"active", NUMBER(0, MAX_UNITS), IN_TURN(active)},
    {"resume", NUMBER(0, MAX_UNITS), IN_TURN(resume)},
    {"passed-on", NUMBER(0, 1), IN_TURN(passed_on)},
    {"side", A_NAME, IN_TURN(side)},
    {"ran-on", A_NAME, IN_TURN(ran_on)},
    {"chooser", A_NAME, IN_TURN(chooser)},
    {"initiative", A_NAME, IN_TURN(initiative)},
    {"streak", NUMBER(0, 1000000000), IN_TURN(streak)},
    {"broken-streak", NUMBER(0, 1000000000), IN_TURN(broken_streak)},
    {"owed", NUMBER(0, 6), IN_TURN(owed)},
    {"automatic", NUMBER(0, 1), IN_TURN(automatic)},
    {"paced", NUMBER(0, 1), IN_TURN(paced)},
    {"over", NUMBER(0, CAUSES - 1), IN_TURN(over)},
    {"winner", A_NAME, IN_TURN(winner)},
};

/* Sides are written by name. */
static void encode_turn(assegai_result *record, const struct game *game, const struct turn *turn)
{
    json_t *to = put_object(record, record->root, "turn");
    for (const struct field *field = turn_fields; field < turn_fields + TURN_FIELD_COUNT; field++)
        if (field->spec.type != V_NAME)
            put_field(record, to, field, turn, NULL);
        else
            put_side(record, to, field->name, game, int_of(turn, field));
}

static void encode_book(assegai_result *record, const struct rulebook *book)
{
    encode_rules(record, book->rule, NULL);
    for (int i = 0; i < book->weapon_count; i++)
        encode_weapon(record, &book->weapon[i]);
}

/* Jansson's integers stop short of 2^63. */
static void put_generator(assegai_result *record, json_t *to, const char *key, uint64_t state)
{
    put_text(record, to, key, phrase("%016" PRIx64, state).text);
}

void encode_header(assegai_result *record, const struct rulebook *base, uint64_t generator)
{
    put_text(record, record->root, "format", FORMAT_NAME);
    put_int(record, record->root, "version", FORMAT_VERSION);
    put_generator(record, record->root, "generator", generator);
    encode_book(record, base);
}

static void encode_setup(assegai_result *record, json_t *to, const struct rulebook *book,
                         const struct setup *setup)
{
    const struct charge_order *charge = &setup->action.charge;
    json_t *ranges = put_list(record, to, "ranges"), *path = put_list(record, to, "path"),
           *units = put_list(record, to, "units");
    for (int i = 0; i < setup->action.actors; i++)
        put_int(record, ranges, NULL, charge->range[i]);
    for (const struct leg *leg = charge->path.leg; leg < charge->path.leg + charge->path.legs;
         leg++) {
        put_text(record, path, NULL,
                 leg->terrain == BARE_GROUND ? "" : terrain_at(book, leg->terrain)->entry.name);
        put_int(record, path, NULL, leg->length);
    }
    for (int i = 0; i < setup->action.bodies; i++)
        encode_unit(record, units, book, setup->unit[i]->id, setup->unit[i]);
    put_flag(record, to, "charge", setup->action.kind == A_CHARGE);
    encode_aspects(record, to, setup);
    if (has_rest(&charge->path)) {
        json_t *rest = put_list(record, to, "rest");
        put_int(record, rest, NULL, charge->path.rest.length);
        put_int(record, rest, NULL, charge->path.rest.cost);
        put_int(record, rest, NULL, charge->path.rest.opens);
    }
    put_flag(record, to, "may-open", charge->path.may_open);
    put_flag(record, to, "half", charge->half);
    put_flag(record, to, "dismount", charge->dismount);
    put_flag(record, to, "withdraws", charge->withdraws);
    put_int(record, to, "rounds", charge->rounds);
    put_int(record, to, "react", charge->support_range);
    put_int(record, to, "fire", charge->fire);
    put_generator(record, to, "generator", setup->generator);
}

static void encode_fight(assegai_result *record, const struct rulebook *book,
                         const struct fight *fight)
{
    const struct meeting *meeting = &fight->meeting;
    json_t *to = put_object(record, root_list(record, "fights"), NULL);
    put_int(record, to, "actor", meeting->actor);
    put_int(record, to, "target", meeting->target);
    if (meeting->range != NO_DISTANCE)
        put_int(record, to, "range", meeting->range);
    if (meeting->face)
        put_int(record, to, "face", meeting->face);
    put_flag(record, to, "actor-fired", meeting->actor_fired);
    put_flag(record, to, "target-fired", meeting->target_fired);
    json_t *losses = put_list(record, to, "losses");
    for (int i = 0; i < fight->losses; i++) {
        json_t *loss = put_object(record, losses, NULL);
        put_int(record, loss, "unit", fight->loss[i].unit);
        put_int(record, loss, "actual", fight->loss[i].actual);
        if (!fight->setup)
            put_number(record, loss, "expected", fight->loss[i].expected);
    }
    if (fight->setup)
        encode_setup(record, put_object(record, to, "setup"), book, fight->setup);
}

ASSERT_IN_ORDER(SLOT_TABLE, SLOT_PIECE, SLOT_VICTORY, SLOT_BRIEFING, SLOT_WAITING, SLOT_TURN,
                SLOT_UNIT);

static void encode_edit(assegai_result *record, const struct rulebook *book,
                        const struct battle *battle, const struct edit *edit)
{
    if (edit->kind == SLOT_RULES)
        encode_rules(record, edit->after, edit->before ? edit->before : battle->base.rule);
    else if (edit->kind < SLOT_TABLE)
        encode_word(record, edit);
    else if (edit->kind == SLOT_WAITING)
        encode_waiting(record, &battle->game, edit->index, edit->after);
    else if (edit->kind < SLOT_TURN)
        encode_setting(record, book, &battle->game, edit);
    else if (edit->kind == SLOT_TURN)
        encode_turn(record, &battle->game, edit->after);
    else
        encode_unit(record, root_list(record, "units"), book, edit->index, edit->after);
}

void encode_change(assegai_result *record, const struct rulebook *book, const struct battle *battle,
                   const struct change *change)
{
    json_t *root = record->root;
    encode_account(record, &battle->game, &change->account);
    put_side(record, root, "seat", &battle->game, change->seat);
    if (change->person)
        put_text(record, root, "player", change->person);
    put_flag(record, root, "follows", change->follows);
    put_flag(record, root, "checkpoint", change->checkpoint);
    for (int i = 0; change->rolled && i < 2; i++)
        put_generator(record, root_list(record, "generator"), NULL, change->generator[i]);
    if (change->unit)
        put_int(record, root, "unit", change->unit);
    put_side(record, root, "side", &battle->game, change->side);
    for (int i = 0; i < change->fights; i++)
        encode_fight(record, book, &change->fight[i]);
    encode_cuts(record, battle, change);
    /* In the order in which they are read back, so that a battle saves the same after a load. */
    for (enum slot_kind kind = SLOT_RULES; kind <= SLOT_UNIT; kind++)
        for (int i = 0; i < change->edits; i++)
            if (change->edit[i].kind == kind)
                encode_edit(record, book, battle, &change->edit[i]);
}

void encode_retraction(assegai_result *record, const struct battle *battle,
                       const struct retraction *retraction)
{
    put_int(record, record->root, "taken-back", retraction->cursor);
    encode_account(record, &battle->game, &retraction->account);
}

void encode_cursor(assegai_result *record, int cursor, uint64_t generator)
{
    put_int(record, record->root, "cursor", cursor);
    put_generator(record, record->root, "generator", generator);
}

void encode_snapshot(assegai_result *record, const struct battle *battle, const struct battle *over)
{
    encode_book(record, &battle->book);
    for (enum list list = 0; list < LIST_COUNT; list++)
        for (int i = 0; battle->book.entry[list][i]; i++)
            if (!battle->base.entry[list][i] ||
                battle->book.entry[list][i] != battle->base.entry[list][i] ||
                over->book.entry[list][i] != over->base.entry[list][i])
                encode_entry(record, list, battle->book.entry[list][i]);
    encode_whole_setting(record, battle, over);
    for (int i = 0; i < MAX_WAITING; i++)
        if (battle->waiting[i] || over->waiting[i])
            encode_waiting(record, &battle->game, i, battle->waiting[i]);
    encode_turn(record, &battle->game, &battle->game.turn);
    for (int id = 1; id <= max_int(battle->game.last_id, over->game.last_id); id++)
        if (battle->unit_slot[id] || over->unit_slot[id])
            encode_unit(record, root_list(record, "units"), &battle->book, id,
                        battle->unit_slot[id]);
}
