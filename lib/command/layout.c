#include "command/layout.h"

void add_written(struct call *call, json_t *list, struct buffer *text)
{
    call->result->failed |= text->failed;
    put_text(call->result, list, NULL, buffer_text(text));
    buffer_free(text);
}

void add_formatted(struct call *call, json_t *list, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    add_written(call, list, &text);
}
