/* The public calls for units, actions and odds. Each takes the same way through as a typed line. */
#include "command/command.h"
#include "command/seat.h"
#include <stdlib.h>
#include <string.h>

struct assegai_unit {
    size_t length;
    char words[];
};

static bool check_unit(struct call *call)
{
    struct tokens tokens;
    bool good = cut_line(call, &tokens);
    if (good && !tokens.count)
        good =
            bad_input(call->error, "A unit needs a name or at least one word, such as `regular`.");
    if (good) {
        /* A comment would swallow whatever comes after the unit in an action. */
        put_int(call->result, call->root, "length", tokens.token[tokens.count - 1].end);
        call->command =
            find_command(call->context, &(struct token){.text = "unit", .key = "unit"}, NULL);
        good = read_request(call, U_DESCRIBE | U_FIGHTING, NULL, false) &&
               muster_request(call, &call->request.options, NULL, 0);
        call->command = NULL;
    }
    tokens_free(&tokens);
    return good;
}

static bool check_known_unit(struct call *call)
{
    return run_veiled(call, check_unit, NULL);
}

assegai_unit *assegai_unit_new(assegai_context *context, const char *words, assegai_error *error)
{
    if (!context || !words) {
        error_set(error, ASSEGAI_ERROR_INPUT, "The context and the words must not be NULL.");
        return NULL;
    }
    const size_t length = strnlen(words, ASSEGAI_MAX_LINE + 1);
    assegai_unit *unit = calloc(1, sizeof *unit + length + 1);
    if (!unit) {
        (void)no_memory(error);
        return NULL;
    }
    unit->length = length;
    memcpy(unit->words, words, length);
    assegai_result *checked =
        run_handler(context, words, check_known_unit, (struct given){0}, error);
    if (!checked) {
        free(unit);
        return NULL;
    }
    unit->words[int_in(checked->root, "length")] = '\0';
    assegai_result_free(checked);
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
    error_set(error, ASSEGAI_ERROR_INPUT, "A d%d is not on the ladder: use d4, d6, d8, d10 or d12.",
              faces);
    return -1;
}

static assegai_result *act(assegai_context *context, const char *verb, int units,
                           const assegai_unit *first, const assegai_unit *second, const char *words,
                           assegai_error *error)
{
    struct buffer line = {0};
    if ((units > 0 && !first) || (units > 1 && !second)) {
        error_set(error, ASSEGAI_ERROR_INPUT, "A unit is NULL.");
        return NULL;
    }
    buffer_printf(&line, "%s %s%s%s %s", verb, first ? first->words : "", second ? " at " : "",
                  second ? second->words : "", words ? words : "");
    char *text = buffer_take(&line, error);
    assegai_result *result = text ? assegai_run(context, text, error) : NULL;
    if (!result && error)
        error->column = 0;
    free(text);
    return result;
}

assegai_result *assegai_roll(assegai_context *context, const char *words, assegai_error *error)
{
    return act(context, "roll", 0, NULL, NULL, words, error);
}

assegai_result *assegai_fire(assegai_context *context, const assegai_unit *firer,
                             const assegai_unit *target, const char *words, assegai_error *error)
{
    return act(context, "fire", 2, firer, target, words, error);
}

assegai_result *assegai_confidence(assegai_context *context, const assegai_unit *unit,
                                   const char *words, assegai_error *error)
{
    return act(context, "confidence", 1, unit, NULL, words, error);
}

assegai_result *assegai_reaction(assegai_context *context, const assegai_unit *unit,
                                 const char *words, assegai_error *error)
{
    return act(context, "reaction", 1, unit, NULL, words, error);
}

assegai_result *assegai_melee(assegai_context *context, const assegai_unit *attacker,
                              const assegai_unit *defender, const char *words, assegai_error *error)
{
    return act(context, "melee", 2, attacker, defender, words, error);
}

assegai_result *assegai_charge(assegai_context *context, const assegai_unit *attacker,
                               const assegai_unit *defender, const char *words,
                               assegai_error *error)
{
    return act(context, "charge", 2, attacker, defender, words, error);
}

assegai_result *assegai_odds_roll(assegai_context *context, const char *words, assegai_error *error)
{
    return act(context, "odds roll", 0, NULL, NULL, words, error);
}

assegai_result *assegai_odds_fire(assegai_context *context, const assegai_unit *firer,
                                  const assegai_unit *target, const char *words,
                                  assegai_error *error)
{
    return act(context, "odds fire", 2, firer, target, words, error);
}

assegai_result *assegai_odds_confidence(assegai_context *context, const assegai_unit *unit,
                                        const char *words, assegai_error *error)
{
    return act(context, "odds confidence", 1, unit, NULL, words, error);
}

assegai_result *assegai_odds_reaction(assegai_context *context, const assegai_unit *unit,
                                      const char *words, assegai_error *error)
{
    return act(context, "odds reaction", 1, unit, NULL, words, error);
}

assegai_result *assegai_odds_melee(assegai_context *context, const assegai_unit *attacker,
                                   const assegai_unit *defender, const char *words,
                                   assegai_error *error)
{
    return act(context, "odds melee", 2, attacker, defender, words, error);
}

assegai_result *assegai_odds_charge(assegai_context *context, const assegai_unit *attacker,
                                    const assegai_unit *defender, const char *words,
                                    assegai_error *error)
{
    return act(context, "odds charge", 2, attacker, defender, words, error);
}
