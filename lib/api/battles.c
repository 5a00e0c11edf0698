/* The public calls for battle files and rosters. */
#include "command/record/record.h"
#include "command/seat.h"
#include "command/setup/setup.h"
#include "store/battle_text.h"

static bool is_umpires(const assegai_context *context, assegai_error *error)
{
    return is_given(context, error) &&
           (!context->seat ||
            not_his(
                error,
                "[umpires-file] Only the umpire may load or save a battle or a roster: ask him."));
}

static assegai_result *with_file(assegai_context *context, const char *line, handler_fn *handler,
                                 struct given given, assegai_error *error)
{
    const char *input = given.path ? given.path : given.text;
    if (!is_umpires(context, error) || !is_given(input, error))
        return NULL;
    return run_handler(context, line, handler, given, error);
}

assegai_result *assegai_battle_open(assegai_context *context, const char *path,
                                    assegai_error *error)
{
    return with_file(context, "open", open_journal, (struct given){path}, error);
}

assegai_result *assegai_battle_load(assegai_context *context, const char *path,
                                    assegai_error *error)
{
    return with_file(context, "load", do_load, (struct given){path}, error);
}

assegai_result *assegai_battle_save(assegai_context *context, const char *path,
                                    assegai_error *error)
{
    return with_file(context, "save", do_save, (struct given){path}, error);
}

assegai_result *assegai_battle_load_text(assegai_context *context, const char *text, size_t size,
                                         assegai_error *error)
{
    return with_file(context, "load", load_battle_text, (struct given){NULL, text, size}, error);
}

char *assegai_battle_save_text(const assegai_context *context, assegai_error *error)
{
    struct buffer text = {0};
    uint32_t sum;
    if (is_umpires(context, error) && write_battle(context->battle, &sum, &text, error))
        return buffer_take(&text, error);
    buffer_free(&text);
    return NULL;
}

assegai_result *assegai_roster_load_text(assegai_context *context, const char *text, size_t size,
                                         assegai_error *error)
{
    return with_file(context, "roster", add_roster_text, (struct given){NULL, text, size}, error);
}
