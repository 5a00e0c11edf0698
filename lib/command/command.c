/* Finding a row of the command table. */
#include "command/command.h"
#include <string.h>

bool is_listed(const char *key, const char *list)
{
    for (size_t length; *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (strncmp(key, list, length) == 0 && !key[length])
            return true;
    }
    return false;
}

const struct command *command_named(const assegai_context *context, const char *name)
{
    const struct command *plural = NULL;
    EACH_COMMAND (context, command)
        if (*name == *command->name && !strcmp(name, command->name))
            return command;
    EACH_COMMAND (context, command) {
        if (is_listed(name, command->short_forms))
            return command;
        plural = same_word(name, command->name) ? command : plural;
    }
    return plural;
}

const struct command *find_command(const assegai_context *context, const struct token *token,
                                   const struct reader *reader)
{
    const struct command *named = command_named(context, token->key);
    struct guess guess;
    if (named)
        return named;
    guess_start(&guess, token->text, 1);
    guess.wary = true;
    EACH_COMMAND (context, command)
        guess_offer(&guess, command->name, (int)(command - context->commands));
    if (guess_result(&guess) != NO_GUESS)
        return &context->commands[guess_taken(&guess, token)];
    if (reader)
        guess_failed(&guess, reader, token, "command", "`help` lists them");
    return NULL;
}

const struct command *command_for(const assegai_context *context, const struct order *order)
{
    const struct command *command = context->commands;
    if (order->kind == ORDER_REORGANISE && order->goal.kind)
        return command_named(context, "wheel");
    if (order->kind == ORDER_ENTER || order->kind == ORDER_REJOIN)
        return command_named(context, "join");
    const enum order_kind kind = order->kind == ORDER_SELF_RALLY ? ORDER_RALLY : order->kind;
    while (command->name && command->order != kind)
        command++;
    return command;
}

struct phrase example_of(const struct command *command)
{
    const size_t name = strlen(command->name);
    for (const char *line = command->examples; *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        if (!strncmp(line, command->name, name) && line[name] == ' ')
            return phrase("%.*s", (int)length, line);
        line += length;
    }
    return phrase("%s", command->name);
}
