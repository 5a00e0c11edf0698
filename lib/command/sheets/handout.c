#include "command/sheets/handout.h"
#include "base/utf8.h"
#include "command/grammar/player_slot.h"
#include "command/seat.h"
#include "command/sheets/sheets.h"
#include "command/sheets/terms_text.h"

/* A player is of the side of his first unit. */
struct addressee addressee_said(const struct call *call)
{
    const struct value *player = said(&call->request, "player");
    const struct unit *unit = player ? unit_played_by(call->game, player->text) : NULL;
    if (player)
        return (struct addressee){for_only(unit ? unit->side : NO_SIDE), player->text};
    return (struct addressee){said(&call->request, "umpire")
                                  ? UMPIRE_ALONE
                                  : number_said(&call->request, "side", NO_SIDE),
                              ""};
}

bool choose_addressee(struct call *call, struct addressee *whom)
{
    const struct addressee named = *whom = addressee_said(call);
    const int viewer = viewer_of(call);
    if (!*named.player && named.side != UMPIRE_ALONE) {
        const bool good = choose_viewer(call, named.side, &whom->side);
        whom->side = max_int(whom->side, NO_SIDE);
        whom->player = call->context->seat > 0 ? call->context->person : "";
        return good;
    }
    if (!viewer ||
        (viewer == named.side && (!call->seat || utf8_same(named.player, call->context->person))))
        return true;
    return refuse(call->error, call->seat ? "seat" : "opponent",
                  "[anothers-briefing] That is for the eyes of %s{reader} alone: %s.",
                  addressee_text(call->game, named).text,
                  call->seat ? "leave out the name" : "put `force` first to look");
}

struct phrase addressee_text(const struct game *game, struct addressee whom)
{
    if (*whom.player || whom.side > 0)
        return titled(*whom.player ? whom.player : side_name(game, whom.side));
    return phrase("%s", whom.side ? "the umpire" : "all sides");
}

int briefing_place(const struct battle *battle, struct addressee whom)
{
    int empty = -1;
    for (int i = MAX_BRIEFINGS - 1; i >= 0; i--) {
        const struct briefing *briefing = battle->briefing[i];
        if (i == TITLE_PLACE)
            continue;
        if (!briefing)
            empty = i;
        else if (utf8_same(briefing->player, whom.player) &&
                 (*whom.player || briefing->side == whom.side))
            return i;
    }
    return empty;
}

static const char *text_for(const struct battle *battle, struct addressee whom)
{
    const int place = briefing_place(battle, whom);
    return place >= 0 && battle->briefing[place] ? battle->briefing[place]->text : "";
}

const char *briefing_for(const struct battle *battle, int side)
{
    return text_for(battle, (struct addressee){side, ""});
}

static void put_paragraphs(struct call *call, json_t *list, const char *text)
{
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        put_value(call->result, list, NULL, json_stringn(text, length));
    }
}

void put_briefings_for(struct call *call, json_t *list, struct addressee whom)
{
    put_paragraphs(call, list, briefing_for(call->battle, NO_SIDE));
    if (whom.side > 0 || (whom.side == UMPIRE_ALONE && !*whom.player))
        put_paragraphs(call, list, briefing_for(call->battle, whom.side));
    if (*whom.player)
        put_paragraphs(call, list, text_for(call->battle, whom));
}

void put_briefings(struct call *call, json_t *list, int side)
{
    const bool is_seated = side > 0 && side == call->context->seat;
    put_briefings_for(call, list, (struct addressee){side, is_seated ? call->context->person : ""});
}

static bool may_read(const struct call *call, struct addressee whom, int place)
{
    const struct briefing *briefing = call->battle->briefing[place];
    if (!briefing->side || (!viewer_of(call) && whom.side == NO_SIDE && !*whom.player))
        return true;
    return *briefing->player ? *whom.player && place == briefing_place(call->battle, whom)
                             : briefing->side == whom.side;
}

void put_briefing_parts(struct call *call, struct addressee whom)
{
    json_t *list = put_list(call->result, call->root, "parts");
    for (int i = 0; i < MAX_BRIEFINGS; i++) {
        const struct briefing *briefing = call->battle->briefing[i];
        if (!briefing || i == TITLE_PLACE || !may_read(call, whom, i))
            continue;
        const struct addressee reader = {briefing->side, briefing->player};
        json_t *part = put_object(call->result, list, NULL);
        put_name(call->result, part, "for",
                 briefing->side ? addressee_text(call->game, reader).text : "");
        put_paragraphs(call, put_list(call->result, part, "paragraphs"), briefing->text);
    }
}

/* The umpire needs to know what each of the others has been told. */
static void put_others_briefings(struct call *call, json_t *list)
{
    for (int i = 0; i < MAX_BRIEFINGS; i++) {
        const struct briefing *briefing = call->battle->briefing[i];
        if (!briefing || (briefing->side <= 0 && !*briefing->player))
            continue;
        add_formatted(
            call, list, "Told only to %s:",
            addressee_text(call->game, (struct addressee){briefing->side, briefing->player}).text);
        put_paragraphs(call, list, briefing->text);
    }
}

bool put_handout(struct call *call, struct addressee whom)
{
    const struct game *game = call->game;
    const bool is_umpire = whom.side == UMPIRE_ALONE && !*whom.player;
    const int viewer = is_umpire ? NO_SIDE : (whom.side > 0 ? whom.side : ONLOOKER);
    json_t *text = root_list(call->result, "text");
    put_briefings_for(call, text, whom);
    if (game->victory && (game->victory->judged || game->victory->stakes))
        put_terms_for(call, text, viewer);
    if (is_umpire)
        put_others_briefings(call, text);
    struct phrase title = addressee_text(game, whom);
    if (*whom.player && whom.side > 0)
        phrase_add(&title, " ", "(%s)", titled(side_name(game, whom.side)).text);
    if (json_array_size(text) || game->table)
        set_title(call, "Briefing: %s", title.text);
    if (!game->table)
        return true;
    json_t *map = put_object(call->result, call->root, "map");
    if (!put_map(call, map, viewer, false))
        return false;
    put_map_key(call, map, map);
    return true;
}
