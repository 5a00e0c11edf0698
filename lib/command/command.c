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

const struct command *find_command(const assegai_context *context, const struct token *token,
                                   const struct reader *reader)
{
    struct guess guess;
    EACH_COMMAND (context, command)
        if (same_word(token->key, command->name) || is_listed(token->key, command->short_forms))
            return command;
    for (unsigned left_out = NEWER;; left_out = 0) {
        guess_start(&guess, token->text, 1);
        guess.wary = true;
        EACH_COMMAND (context, command)
            if (!(command->flags & left_out))
                guess_offer(&guess, command->name, (int)(command - context->commands));
        if (!left_out || guess_result(&guess) != NO_GUESS)
            break;
    }
    if (guess_result(&guess) != NO_GUESS)
        return &context->commands[guess_taken(&guess, token)];
    if (reader)
        guess_failed(&guess, reader, token, "command", "`help` lists them");
    return NULL;
}

const struct command *command_for(const assegai_context *context, enum order_kind kind)
{
    const struct command *command = context->commands;
    kind = kind == ORDER_SELF_RALLY ? ORDER_RALLY : kind;
    while (command->name && command->order != kind)
        command++;
    return command;
}

bool is_keyword(const assegai_context *context, const char *key)
{
    EACH_COMMAND (context, command)
        if (is_listed(key, command->keywords))
            return true;
    return is_listed(key, "dice twice done and");
}
