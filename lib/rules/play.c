#include "rules/play.h"

void say_shifts(struct play *play, enum step_kind kind, const struct shifts *shifts)
{
    for (int i = 0; play->steps && i < shifts->count; i++)
        steps_add(play->steps, (struct step){.kind = kind, .value = shifts->item[i].amount}, "%s",
                  shifts->item[i].reason);
}

bool forbid(struct play *play, const char *rule, const char *format, ...)
{
    assegai_error overruled;
    va_list args;
    va_start(args, format);
    error_vset(play->forced ? &overruled : play->error, ASSEGAI_ERROR_REFUSED, format, args);
    va_end(args);
    if (!play->forced) {
        error_name_rule(play->error, rule);
        play->overrulable = true;
        return true;
    }
    stage(play, "Overruled");
    say(play, "%s", overruled.text);
    return false;
}
