#include "seat_scripts.h"
#include "command/dispatch.h"
#include <stdlib.h>
#include <string.h>

void sit(assegai_context *context, const char *who)
{
    const char *person = strchr(who, '/');
    const enum assegai_role role = !strcmp(who, "umpire")      ? ASSEGAI_UMPIRE
                                   : !strcmp(who, "solo")      ? ASSEGAI_SOLO
                                   : !strcmp(who, "spectator") ? ASSEGAI_SPECTATOR
                                                               : ASSEGAI_PLAYER;
    require(!assegai_take_seat(context, role, phrase("%.*s", (int)strcspn(who, "/"), who).text,
                               person ? person + 1 : NULL, NULL),
            "no seat for %s", who);
}

char *json_of(assegai_result *result, const assegai_error *error)
{
    result = result ? result : assegai_result_from_error(error, NULL);
    char *text = assegai_result_render(result, ASSEGAI_JSON, 0, NULL);
    require(text, "no memory");
    assegai_result_free(result);
    return text;
}

bool has_tell_tale(const char *text)
{
    return strstr(text, "zq") || strstr(text, "Zq");
}

static void play_line(assegai_context *context, char *line)
{
    char *wanted = strstr(line, " => "), *unwanted = strstr(line, " =/> ");
    const size_t marks = strspn(line, "!");
    const char *command = line + marks;
    assegai_error error;
    if (wanted || unwanted)
        *(wanted ? wanted : unwanted) = '\0';
    assegai_result *result = *command == '?' ? assegai_inspect(context, command + 1, &error)
                                             : assegai_run(context, command, &error);
    const bool failed = !result;
    char *text = json_of(result, &error);
    require(failed == (marks > 0) && (!marks || wanted), "%s: %.1500s", line, text);
    require(!wanted || strstr(text, wanted + strlen(" => ")), "%s: %.1500s", line, text);
    require(!unwanted || !strstr(text, unwanted + strlen(" =/> ")), "%s: %.1500s", line, text);
    require(marks < 2 || strstr(text, "\"rule\": \"seat\""), "%s: %.1500s", line, text);
    require(!context->seat || !strstr(text, "`force") || strstr(line, "force") || !failed,
            "%s: %.1500s", line, text);
    free(text);
}

void play(assegai_context *context, const char *script)
{
    for (size_t length; *script; script += length + (script[length] != '\0')) {
        length = strcspn(script, "\n");
        struct phrase line = phrase("%.*s", (int)length, script);
        if (*script == '@')
            sit(context, line.text + 1);
        else
            play_line(context, line.text);
    }
}
