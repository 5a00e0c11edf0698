/* A pasted block comes from Readline as one string. Its lines wait here, for the prompt or for a
 * question about a die to take them in turn. */
#include "repl.h"
#include <stdlib.h>
#include <string.h>

struct pasted {
    struct pasted *next;
    char line[];
};

/* The lines go in front of any that are waiting. If memory runs out, none of them do. */
static bool add_lines(struct repl *repl, const char *block)
{
    struct pasted *first = NULL, **last = &first;
    do {
        const size_t length = strcspn(block, "\r\n");
        if (!(*last = calloc(1, sizeof **last + length + 1))) {
            for (struct pasted *next; first; first = next) {
                next = first->next;
                free(first);
            }
            return false;
        }
        memcpy((*last)->line, block, length);
        last = &(*last)->next;
        block += length;
        block += strncmp(block, "\r\n", 2) == 0 ? 2 : *block != '\0';
    } while (*block);
    *last = repl->pasted;
    repl->pasted = first;
    return true;
}

const char *next_pasted(const struct repl *repl)
{
    return repl->pasted ? repl->pasted->line : NULL;
}

char *take_pasted(struct repl *repl)
{
    struct pasted *first = repl->pasted;
    char *line = strdup(first->line);
    repl->pasted = first->next;
    free(first);
    return line;
}

void drop_pasted(struct repl *repl)
{
    while (repl->pasted)
        free(take_pasted(repl));
}

char *read_line(struct repl *repl, const char *prompt)
{
    char *block = read_terminal(prompt);
    const bool added = block && add_lines(repl, block);
    free(block);
    return added ? take_pasted(repl) : NULL;
}
