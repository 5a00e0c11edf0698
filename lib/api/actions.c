/* The public calls for units, actions and odds. Each makes a request from its arguments. */
#include "command/dispatch.h"
#include "command/grammar/read.h"
#include "command/play/computer.h"
#include "command/seat.h"
#include <stdlib.h>
#include <string.h>

struct assegai_unit {
    int length; /* of its words, less any comment */
    char words[];
};

/* A unit by itself, which no command has. */
static const struct command lone_unit = {"unit", .uses = U_DESCRIBE | U_FIGHTING,
                                         .pattern = "UNIT [WORD...]", .examples = ""};

static bool check_unit(struct call *call)
{
    if (!take_up(call, call->line))
        return false;
    if (at_end(&call->words))
        return bad_input(
            call->error,
            "[needs-unit] A unit needs a name or at least one word, such as `regular`.");
    /* The log would have a comment swallow whatever comes after the unit in an action. */
    *(int *)call->given.data = call->words.end[-1].end;
    begin_request(call, &lone_unit);
    return read_part(call) && end_request(call) &&
           assemble_request(call, &call->request.options, NULL, 0);
}

static bool check_known_unit(struct call *call)
{
    return run_as_known(call, check_unit);
}

assegai_unit *assegai_unit_new(assegai_context *context, const char *words, assegai_error *error)
{
    int length = 0;
    if (!is_given(context, error) || !is_given(words, error))
        return NULL;
    assegai_result *checked =
        run_handler(context, words, check_known_unit, (struct given){.data = &length}, error);
    if (!checked)
        return NULL;
    assegai_result_free(checked);
    assegai_unit *unit = calloc(1, sizeof *unit + (size_t)length + 1);
    if (!unit)
        return null_after(no_memory(error));
    unit->length = length;
    memcpy(unit->words, words, (size_t)length);
    return unit;
}

void assegai_unit_free(assegai_unit *unit)
{
    free(unit);
}

int assegai_shift(int faces, int steps, assegai_error *error)
{
    if (on_ladder(faces))
        return shift_die(faces, clamp(steps, -TOP_STEP, TOP_STEP));
    error_set(error, ASSEGAI_ERROR_INPUT,
              "[bad-die] A d%d{faces} is not on the ladder: use d4, d6, d8, d10 or d12.", faces);
    return -1;
}

/* The arguments of a call, each of which is read by itself. */
struct arguments {
    const char *asker, *action; /* the first is NULL unless it is a question */
    const char *part[4];        /* a unit, `at`, a unit and the action's words; any may be NULL */
};

static bool read_arguments(struct call *call)
{
    const struct arguments *arguments = call->given.data;
    const struct command *action = command_named(call->context, arguments->action);
    begin_request(call, arguments->asker ? command_named(call->context, arguments->asker) : action);
    bool good = !arguments->asker || ask_about(call, action);
    for (int i = 0; good && i < COUNT(arguments->part); i++)
        good = !arguments->part[i] || (take_up(call, arguments->part[i]) && read_part(call));
    return good && end_request(call);
}

static bool run_arguments(struct call *call)
{
    return read_and_run(call, read_arguments);
}

/* The line is only for the log. */
static assegai_result *act(assegai_context *context, const char *asker, const char *action,
                           int units, const assegai_unit *first, const assegai_unit *second,
                           const char *words, assegai_error *error)
{
    struct arguments arguments = {
        asker,
        action,
        {first ? first->words : NULL, second ? "at" : NULL, second ? second->words : NULL, words}};
    struct buffer line = {0};
    if ((units > 0 && !first) || (units > 1 && !second))
        return null_after(bad_input(error, "[null-argument] A unit must not be NULL."));
    if (!is_given(context, error))
        return NULL;
    buffer_printf(&line, "%s%s%s", asker ? asker : "", asker ? " " : "", action);
    for (int i = 0; i < COUNT(arguments.part); i++)
        if (arguments.part[i])
            buffer_printf(&line, " %s", arguments.part[i]);
    char *text = buffer_take(&line, error);
    assegai_result *result =
        text ? run_given(context, text, run_arguments, &arguments, error) : NULL;
    if (!result && error)
        error->column = 0;
    free(text);
    return result;
}

assegai_result *assegai_roll(assegai_context *context, const char *words, assegai_error *error)
{
    return act(context, NULL, "roll", 0, NULL, NULL, words, error);
}

assegai_result *assegai_fire(assegai_context *context, const assegai_unit *firer,
                             const assegai_unit *target, const char *words, assegai_error *error)
{
    return act(context, NULL, "fire", 2, firer, target, words, error);
}

assegai_result *assegai_confidence(assegai_context *context, const assegai_unit *unit,
                                   const char *words, assegai_error *error)
{
    return act(context, NULL, "confidence", 1, unit, NULL, words, error);
}

assegai_result *assegai_reaction(assegai_context *context, const assegai_unit *unit,
                                 const char *words, assegai_error *error)
{
    return act(context, NULL, "reaction", 1, unit, NULL, words, error);
}

assegai_result *assegai_melee(assegai_context *context, const assegai_unit *attacker,
                              const assegai_unit *defender, const char *words, assegai_error *error)
{
    return act(context, NULL, "melee", 2, attacker, defender, words, error);
}

assegai_result *assegai_charge(assegai_context *context, const assegai_unit *attacker,
                               const assegai_unit *defender, const char *words,
                               assegai_error *error)
{
    return act(context, NULL, "charge", 2, attacker, defender, words, error);
}

assegai_result *assegai_odds_roll(assegai_context *context, const char *words, assegai_error *error)
{
    return act(context, "odds", "roll", 0, NULL, NULL, words, error);
}

assegai_result *assegai_odds_fire(assegai_context *context, const assegai_unit *firer,
                                  const assegai_unit *target, const char *words,
                                  assegai_error *error)
{
    return act(context, "odds", "fire", 2, firer, target, words, error);
}

assegai_result *assegai_odds_confidence(assegai_context *context, const assegai_unit *unit,
                                        const char *words, assegai_error *error)
{
    return act(context, "odds", "confidence", 1, unit, NULL, words, error);
}

assegai_result *assegai_odds_reaction(assegai_context *context, const assegai_unit *unit,
                                      const char *words, assegai_error *error)
{
    return act(context, "odds", "reaction", 1, unit, NULL, words, error);
}

assegai_result *assegai_odds_melee(assegai_context *context, const assegai_unit *attacker,
                                   const assegai_unit *defender, const char *words,
                                   assegai_error *error)
{
    return act(context, "odds", "melee", 2, attacker, defender, words, error);
}

assegai_result *assegai_odds_charge(assegai_context *context, const assegai_unit *attacker,
                                    const assegai_unit *defender, const char *words,
                                    assegai_error *error)
{
    return act(context, "odds", "charge", 2, attacker, defender, words, error);
}
