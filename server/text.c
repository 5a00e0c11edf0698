#include "text.h"
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static struct text *wrap(char *bytes, size_t size)
{
    struct text *text = bytes ? malloc(sizeof *text) : NULL;
    if (text)
        *text = (struct text){bytes, size, 1};
    else
        free(bytes);
    return text;
}

struct text *text_adopt(char *string)
{
    return wrap(string, string ? strlen(string) : 0);
}

struct text *text_of_json(json_t *value)
{
    char *json = value ? json_dumps(value, 0) : NULL;
    struct text *text = json ? text_adopt(format_string("%s\n", json)) : NULL;
    free(json);
    json_decref(value);
    return text;
}

struct text *text_hold(struct text *text)
{
    text->holders++;
    return text;
}

void text_drop(struct text *text)
{
    if (!text || --text->holders)
        return;
    free(text->bytes);
    free(text);
}

bool draft_begin(struct draft *draft)
{
    *draft = (struct draft){0};
    draft->stream = open_memstream(&draft->bytes, &draft->size);
    return draft->stream;
}

struct text *draft_end(struct draft *draft)
{
    const bool spoilt = ferror(draft->stream);
    if (fclose(draft->stream) == 0 && !spoilt)
        return wrap(draft->bytes, draft->size);
    free(draft->bytes);
    return NULL;
}

char *format_string(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *string = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!string)
        return NULL;
    va_start(arguments, format);
    vsnprintf(string, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return string;
}

bool complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("assegai-server: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}
