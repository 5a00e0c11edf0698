/* The odds of a test that is a command of its own, such as `rally`. The command is tried on every
 * fall of its dice and taken back, so there is no second copy of its rule. */
#include "command/table.h"
#include "command/trial.h"
#include "command/what_if/what_if.h"
#include <string.h>

bool is_test(const struct reader *words)
{
    const struct command *command = at_end(words) ? NULL : find_command(words->next, NULL);
    return command && strstr(" " TESTS " ", phrase(" %s ", command->name).text);
}

static bool has_plain_words(const struct call *call)
{
    for (const struct token *token = call->words.next; token < call->words.end; token++)
        if (!strcmp(token->key, "dice") || !strcmp(token->key, "by") || !strcmp(token->key, "show"))
            return bad_token(&call->words, token,
                             "The odds of this test take no `%s`: drop it and what follows.",
                             token->key);
    return true;
}

/* A test that the unit may not take just now still has odds, as any other action does. */
bool weigh_test(struct call *call, struct odds *odds)
{
    static const char force[] = "force ";
    const int start = call->words.next->start;
    struct work work = fresh_work(call);
    struct buffer line = {0};
    struct trial trial;
    if (!has_plain_words(call))
        return false;
    double *chance = odds_begin(&work, odds, M_PASSED, false, true);
    buffer_printf(&line, "%s%.*s", force, call->words.end[-1].end - start, call->line + start);
    if (!chance || line.failed) {
        buffer_free(&line);
        return no_memory(call->error);
    }
    bool good = put_to_trial(call->context, line.data + strlen(force), true, &trial);
    if (!good && trial.refusal.code == ASSEGAI_ERROR_REFUSED) {
        add_notice(call, "Not allowed as things stand. %s", trial.refusal.text);
        good = put_to_trial(call->context, line.data, true, &trial);
    }
    buffer_free(&line);
    memcpy(chance, trial.chance, sizeof trial.chance);
    if (!good && call->error) {
        *call->error = trial.refusal;
        call->error->column = 0;
    }
    return good;
}
