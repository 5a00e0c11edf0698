#include "base/lines.h"
#include <errno.h>

static int next_byte(struct lines *lines)
{
    int byte = getc_unlocked(lines->stream);
    if (byte == '\n' && lines->after_cr) {
        lines->offset++;
        byte = getc_unlocked(lines->stream);
    }
    lines->offset += byte != EOF;
    lines->after_cr = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

enum line_status lines_next(struct lines *lines)
{
    char chunk[512];
    size_t used = 0;
    int byte;
    buffer_clear(&lines->text);
    lines->number++;
    while ((byte = next_byte(lines)) != EOF && byte != '\n') {
        if (lines->text.length + used == lines->limit)
            return LINE_TOO_LONG;
        chunk[used++] = (char)byte;
        if (used < sizeof chunk)
            continue;
        buffer_append(&lines->text, chunk, used);
        used = 0;
        if (lines->text.failed)
            break;
    }
    buffer_append(&lines->text, chunk, used);
    if (lines->text.failed)
        errno = ENOMEM;
    if (lines->text.failed || (byte == EOF && ferror(lines->stream)))
        return LINE_FAILED;
    if (byte == EOF)
        return lines->text.length ? LINE_UNENDED : LINE_NONE;
    return LINE_WHOLE;
}

void lines_skip(struct lines *lines)
{
    int byte;
    do
        byte = getc_unlocked(lines->stream);
    while (byte != EOF && byte != '\n');
}
