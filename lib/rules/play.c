#include "rules/play.h"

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
