#include "perform.h"
#include "host.h"
#include <stdlib.h>
#include <string.h>

struct roller {
    const char *dice;
    const char *path; /* or NULL, for a question */
    long long size;   /* of that file, at the start */
    char *wanted;     /* the question that had no answer, as JSON */
};

static bool has_grown(const struct roller *roller)
{
    return roller->path && size_of_file(roller->path) > roller->size;
}

/* Once the order is on disk it is too late to cancel and ask, so the engine rolls whatever the
 * computer's answering orders need. */
static int answer_die(void *data, assegai_question *question)
{
    struct roller *roller = data;
    const int value = next_die(&roller->dice);
    if (value >= 0)
        return value ? value : ASSEGAI_ROLL_FOR_ME;
    if (leaves_the_rest(roller->dice) || has_grown(roller))
        return ASSEGAI_ROLL_FOR_ME;
    const assegai_result *asked = assegai_question_result(question);
    if (asked && !roller->wanted)
        roller->wanted = assegai_result_render(asked, ASSEGAI_JSON, 0, NULL);
    return ASSEGAI_CANCEL;
}

bool sit_for(assegai_context *context, const struct request *request, assegai_error *error)
{
    return assegai_take_seat(context, request->role, request->side,
                             *request->player ? request->player : NULL, error) == 0;
}

static struct reply export_battle(const assegai_context *context)
{
    assegai_error error;
    char *text = assegai_battle_save_text(context, &error);
    return text ? (struct reply){200, PLAIN_MEDIA, text_adopt(text)} : error_reply(&error);
}

static assegai_result *call(assegai_context *context, const struct request *request,
                            assegai_error *error)
{
    if (request->task == LOAD_ROSTER)
        return assegai_roster_load_text(context, request->body, request->size, error);
    if (request->task == COMPLETE_LINE)
        return assegai_complete(context, request->body, error);
    return assegai_run(context, request->body, error);
}

static struct reply ask_for_die(const char *question)
{
    const int length = (int)strcspn(question, "\n");
    return (struct reply){200, JSON_MEDIA,
                          text_adopt(format_string("{\"question\": %.*s}\n", length, question))};
}

static struct outcome perform(assegai_context *context, const struct request *request,
                              struct roller *roller)
{
    assegai_error error;
    if (!sit_for(context, request, &error))
        return (struct outcome){error_reply(&error)};
    if (request->task == EXPORT_BATTLE)
        return (struct outcome){export_battle(context)};
    assegai_on_die(context, request->dice ? answer_die : NULL, roller);
    assegai_result *result = call(context, request, &error);
    assegai_on_die(context, NULL, NULL);

    struct outcome outcome = {.changed = has_grown(roller)};
    outcome.is_unwritten = !result && error.code == ASSEGAI_ERROR_FILE;
    outcome.wants_die = roller->wanted && !outcome.changed;
    /* An order that has been carried out must not look as if it failed for want of a view. */
    const bool html = request->wants_html && !outcome.changed;
    if (outcome.wants_die) {
        assegai_result_free(result);
        outcome.reply = ask_for_die(roller->wanted);
    } else {
        outcome.reply = result_reply(result, html ? HTML_MEDIA : JSON_MEDIA, &error);
    }
    free(roller->wanted);
    return outcome;
}

struct outcome perform_order(assegai_context *context, const struct request *request,
                             const char *path)
{
    return perform(context, request, &(struct roller){request->dice, path, size_of_file(path)});
}

struct reply perform_question(assegai_context *context, const struct request *request)
{
    return perform(context, request, &(struct roller){request->dice}).reply;
}
