#include "command/grammar/endings.h"
#include <stdlib.h>
#include <string.h>

bool read_dice(struct call *call, struct reader *dice)
{
    if (take_word(dice, "ask")) {
        call->source.ask = ask_player;
        return expect_end(dice) && (call->context->on_die ||
                                    bad_input(call->error, "[nobody-to-ask] There is nobody to ask "
                                                           "for dice."));
    }
    if (at_end(dice))
        return bad_input(call->error, "[needs-dice] `dice` needs the numbers that you rolled, as "
                                      "in `dice 4 1 2`.");
    /* Commas between them are allowed, and each number then takes at least two bytes. */
    const size_t most = (size_t)(dice->end[-1].end - dice->next->start) / 2 + 1;
    free(call->typed);
    if (!(call->source.typed = call->typed = malloc(most * sizeof *call->typed)))
        return no_memory(call->error);
    for (call->source.typed_count = 0; !at_end(dice); dice->next++) {
        for (const char *text = dice->next->text; *(text += strspn(text, ","));
             text += strcspn(text, ",")) {
            int *value = &call->typed[call->source.typed_count++];
            if (!parse_whole(phrase("%.*s", (int)strcspn(text, ","), text).text, value) ||
                *value < 1 || *value > MAX_SLOTS)
                return bad_token(dice, dice->next,
                                 "[bad-die] `%s`{word} is not what a die can show: `dice` comes "
                                 "last, with whole numbers from 1.",
                                 shown(dice->next).text);
        }
    }
    return true;
}

/* --csv or --svg, last but for a file. One dash will do, since phones turn two into one. */
static bool cut_view(struct call *call)
{
    struct reader *words = &call->words;
    for (struct reader rest = *words; !at_end(&rest); rest.next++) {
        const char *key = rest.next->key, *name = key + strspn(key, "-");
        if (name == key || !is_listed(name, "csv svg"))
            continue;
        call->view = !strcmp(name, "csv") ? ASSEGAI_CSV : ASSEGAI_SVG;
        words->end = rest.next++;
        call->view_file = at_end(&rest) ? NULL : rest.next++->text;
        return expect_end(&rest);
    }
    return true;
}

const struct token *clause_end(const struct token *token, const struct token *end)
{
    while (token < end && (!is_listed(token->key, "by show") || past_name(token, end) > token + 1))
        token = past_name(token, end);
    return token;
}

static void cut_clauses(struct call *call)
{
    struct reader *words = &call->words;
    call->request.clauses =
        (struct reader){clause_end(words->next, words->end), words->end, call->error};
    words->end = call->request.clauses.next;
}

bool cut_endings(struct call *call)
{
    const unsigned flags = call->command->flags;
    struct reader dice;
    if (flags & VIEWS && !cut_view(call))
        return false;
    const bool has_dice = flags & (ROLLS | SWEEPS) && split_at(&call->words, "dice", &dice);
    if (has_dice && !(flags & ROLLS))
        return bad_input(call->error, "[needless-dice] `%s`{command} rolls no dice: drop them.",
                         call->command->name);
    if (has_dice && call->line[strspn(call->line, " \t")] != '{')
        call->dice_at = call->words.end->start;
    if (flags & SWEEPS)
        cut_clauses(call);
    /* An order that is run again has its dice already. */
    return !has_dice || call->is_inside || read_dice(call, &dice);
}
