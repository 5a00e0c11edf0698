#include "command/seat.h"
#include <string.h>

/* Each line of the log is searched for secrets whenever another seat reads it. */
#define LONGEST_ORDER 1024

/* The words before any --csv or --svg. A file may come after that. */
static int own_words(const struct call *call, bool *names_file)
{
    const struct reader *words = &call->words;
    const struct token *token = words->next;
    while (token < words->end && !(call->command->flags & VIEWS && *token->key == '-' &&
                                   is_listed(token->key + strspn(token->key, "-"), "csv svg")))
        token++;
    *names_file = words->end - token > 1;
    return (int)(token - words->next);
}

/* A page, or a forecast's trial, goes to a file that is named last. */
static bool ends_in_file(const struct call *call, int count)
{
    const struct token *first = call->words.next;
    if (call->command->flags & FILES)
        return count > (count ? first->spells[A_SIDE].tokens : 0);
    return count > 2 && !strcmp(first[count - 3].key, "trial") &&
           strpbrk(first[count - 1].key, "./");
}

bool is_question(const struct call *call)
{
    const unsigned flags = call->command->flags;
    const bool no_files = are_files_barred(call->context);
    bool names_file;
    const int count = own_words(call, &names_file);
    if (flags & ASKS)
        return no_files || !(names_file || ends_in_file(call, count));
    return (no_files || !names_file) &&
           ((flags & LISTS && !count) || (flags & LISTS_ONE && count <= 1));
}

bool may_command(struct call *call, bool question)
{
    const struct command *command = call->command;
    if (!call->seat || question)
        return true;
    if (command->flags & PLAYS && call->seat != ONLOOKER)
        return strlen(call->line) <= LONGEST_ORDER ||
               over_limit(call->error, "A player's order may have at most %d bytes.",
                          LONGEST_ORDER);
    if (command->flags & PLAYS)
        return not_his(call->error, "A spectator only watches: take a side's seat to use `%s`.",
                       command->name);
    if (command->flags & (LISTS | LISTS_ONE))
        return not_his(call->error,
                       "Only the umpire may change that: ask him. `%s` alone shows how it stands.",
                       command->name);
    return not_his(call->error, "Only the umpire may use `%s`: ask him.", command->name);
}

static bool run_with(struct call *call, handler_fn *handler, void *data)
{
    void *outer = call->given.data;
    call->given.data = data;
    const bool good = handler(call);
    call->given.data = outer;
    return good;
}

/* The units that the request names become those of the real battle. */
static void return_to(struct call *call, struct battle *battle)
{
    call->battle = battle;
    call->game = &battle->game;
    for (struct party *party = call->request.party; party < call->request.party + MAX_PARTIES;
         party++)
        party->named = party->named ? unit_by_id(call->game, party->named->id) : NULL;
}

bool run_as_known(struct call *call, handler_fn *handler, void *data)
{
    struct battle *real = call->battle;
    const struct generator generator = call->source.generator;
    if (!viewer_of(call) || call->game->viewer)
        return run_with(call, handler, data);
    if (!battle_known_to(&call->known, real, viewer_of(call)))
        return no_memory(call->error);
    call->battle = call->known;
    call->game = &call->known->game;
    call->source.generator = call->known->generator;
    const bool good = run_with(call, handler, data);
    real->game.no_memory |= call->game->no_memory;
    return_to(call, real);
    call->source.generator = generator;
    return good;
}

bool read_as_known(struct call *call, handler_fn *handler, void *data)
{
    return (call->seat ? run_as_known : run_with)(call, handler, data);
}

bool choose_viewer(struct call *call, int named, int *viewer)
{
    *viewer = call->seat ? call->seat : named;
    return !named || named == *viewer ||
           not_his(call->error, "That is for the eyes of %s alone: leave out the side.",
                   side_name(call->game, named));
}
