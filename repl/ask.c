/* `dice ask`: the player rolls, and is asked for each die in turn. */
#include "repl.h"
#include <stdlib.h>
#include <string.h>

#define LONGEST_ANSWER 8192

static bool parse_answers(char *line, struct answers *answers)
{
    static const char spaces[] = " \t,\r\n";
    char *rest = NULL;
    answers->count = answers->next = 0;
    for (char *word = strtok_r(line, spaces, &rest); word; word = strtok_r(NULL, spaces, &rest)) {
        if (strcmp(word, "step") == 0 || strcmp(word, "all") == 0) {
            answers->mode = word[0] == 's' ? ROLL_THIS_STEP : ROLL_THE_REST;
            continue;
        }
        if (word[strspn(word, "0123456789")] || strlen(word) > 6 || answers->count == MOST_QUEUED) {
            answers->count = 0;
            return false;
        }
        answers->value[answers->count++] = (int)strtol(word, NULL, 10);
    }
    return true;
}

static bool is_answer(const char *line)
{
    struct answers trial;
    char *copy = strdup(line);
    const bool answer = copy && parse_answers(copy, &trial);
    free(copy);
    return answer;
}

/* A pasted command is not an answer, and waits until the player has given one. */
static char *read_at_terminal(struct repl *repl, const char *question)
{
    const char *pasted = next_pasted(repl);
    if (pasted && !interrupted && is_answer(pasted)) {
        printf("%s%s\n", question, pasted);
        return take_pasted(repl);
    }
    complete_from(NULL);
    char *line = read_line(repl, question);
    if (!line)
        drop_pasted(repl);
    return line;
}

/* At a terminal the question is the prompt. On a pipe it goes to standard error, so that standard
 * output holds only replies. */
static char *read_answer(struct repl *repl, const char *question)
{
    if (repl->terminal)
        return read_at_terminal(repl, question);
    char *line = malloc(LONGEST_ANSWER);
    fprintf(stderr, "%s\n", question);
    if (line && fgets(line, LONGEST_ANSWER, stdin))
        return line;
    free(line);
    return NULL;
}

/* Numbers that were typed for one step must not be taken for the next. */
static void drop_extras(struct answers *answers)
{
    if (answers->next < answers->count)
        say(stderr, "That step needed no more dice, so your last %d went unused.",
            answers->count - answers->next);
    answers->count = answers->next = 0;
}

void forget_answers(struct repl *repl)
{
    drop_extras(&repl->answers);
    repl->answers.mode = ASK_EACH;
    repl->answers.step = 0;
    memset(repl->answers.asked, 0, sizeof repl->answers.asked);
}

/* Which die of its kind this is in the step, from 1. */
static int count_die(struct answers *answers, const char *purpose)
{
    for (int i = 0; i < MOST_PURPOSES; i++) {
        char *known = answers->asked[i].purpose;
        if (!answers->asked[i].dice)
            snprintf(known, sizeof answers->asked[i].purpose, "%s", purpose);
        if (strcmp(known, purpose) == 0)
            return ++answers->asked[i].dice;
    }
    return 1;
}

static int ask(struct repl *repl, const char *purpose, int faces)
{
    struct answers *answers = &repl->answers;
    char question[256];
    const int nth = count_die(answers, purpose);
    if (nth > 1)
        snprintf(question, sizeof question, "%.200s #%d, d%d? ", purpose, nth, faces);
    else
        snprintf(question, sizeof question, "%.200s, d%d? ", purpose, faces);
    if (question[0] >= 'a' && question[0] <= 'z' && !strchr(purpose, '\''))
        question[0] = (char)(question[0] - 'a' + 'A');
    for (;;) {
        if (answers->next < answers->count) {
            const int value = answers->value[answers->next++];
            if (value >= 1 && value <= faces)
                return value;
            say(stderr, "A d%d cannot show %d.", faces, value);
            answers->count = 0;
        } else if (answers->mode != ASK_EACH) {
            return ASSEGAI_ROLL_FOR_ME;
        }
        char *line = read_answer(repl, question);
        if (!line)
            return ASSEGAI_CANCEL;
        const bool understood = parse_answers(line, answers);
        free(line);
        if (understood && !answers->count)
            return ASSEGAI_ROLL_FOR_ME;
        if (!understood)
            say(stderr,
                "Type what you rolled. Enter has the engine roll this die, `step` this step, "
                "and `all` the rest. Ctrl-C abandons the action.");
    }
}

static void show_unseen(const struct repl *repl, const assegai_result *asked)
{
    char *steps =
        assegai_result_render(asked, ASSEGAI_TEXT, repl->flags | columns_of(stdout), NULL);
    fputs(steps ? steps : "", stdout);
    free(steps);
}

int ask_for_die(void *data, assegai_question *question)
{
    struct repl *repl = data;
    struct answers *answers = &repl->answers;
    if (answers->mode == ROLL_THE_REST && answers->next == answers->count)
        return ASSEGAI_ROLL_FOR_ME;
    const assegai_result *asked = assegai_question_result(question);
    if (!asked)
        return ASSEGAI_CANCEL;
    if (assegai_result_int(asked, "step", 0) != answers->step) {
        drop_extras(answers);
        memset(answers->asked, 0, sizeof answers->asked);
        answers->step = assegai_result_int(asked, "step", 0);
        answers->mode = answers->mode == ROLL_THIS_STEP ? ASK_EACH : answers->mode;
    }
    if (repl->terminal && repl->format == ASSEGAI_TEXT)
        show_unseen(repl, asked);
    return ask(repl, assegai_result_string(asked, "purpose"), assegai_question_faces(question));
}
