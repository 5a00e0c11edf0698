#include "reply.h"
#include <stdarg.h>

struct reply json_reply(json_t *value)
{
    return (struct reply){200, JSON_MEDIA, text_of_json(value)};
}

struct reply refusal(unsigned status, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *sentence = json_vsprintf(format, arguments);
    va_end(arguments);
    return (struct reply){status, JSON_MEDIA,
                          text_of_json(json_pack("{so ss}", "error", sentence, "code", code))};
}

static struct text *render(assegai_result *result, enum media media, assegai_error *error)
{
    const enum assegai_format format = media == HTML_MEDIA ? ASSEGAI_HTML : ASSEGAI_JSON;
    char *string = result ? assegai_result_render(result, format, 0, error) : NULL;
    assegai_result_free(result);
    return text_adopt(string);
}

struct reply error_reply(const assegai_error *error)
{
    return (struct reply){200, JSON_MEDIA,
                          render(assegai_result_from_error(error, NULL), JSON_MEDIA, NULL)};
}

struct reply result_reply(assegai_result *result, enum media media, assegai_error *error)
{
    if (result)
        *error = (assegai_error){.code = ASSEGAI_ERROR_MEMORY, .text = "Out of memory."};
    struct text *text = render(result, media, error);
    return text ? (struct reply){200, media, text} : error_reply(error);
}
