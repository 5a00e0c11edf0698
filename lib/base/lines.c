#include "base/lines.h"
#include <errno.h>

static int next_byte(struct lines *lines)
{
    const int byte = getc_unlocked(lines->stream);
    lines->offset += byte != EOF;
    return byte;
}

/* Half a pair of bytes is a zero. */
SELDOM static int rest_of_pair(struct lines *lines, int first, char *bytes)
{
    const int second = next_byte(lines);
    bytes[1] = (char)second;
    if (second == EOF)
        return bytes[0] = bytes[1] = 0;
    return lines->encoding == UTF_16LE ? first | second << 8 : first << 8 | second;
}

/* A byte, or in UTF-16 a pair of them, which is also put in `bytes`. */
static inline int next_code(struct lines *lines, char *bytes)
{
    const int first = next_byte(lines);
    bytes[0] = (char)first;
    return first == EOF || lines->encoding == UTF_8 ? first : rest_of_pair(lines, first, bytes);
}

/* The same, with any end of a line as a line feed. It never reads beyond one. */
static inline int next_in_line(struct lines *lines, char *bytes)
{
    int code = next_code(lines, bytes);
    if (code == '\n' && lines->after_cr)
        code = next_code(lines, bytes);
    lines->after_cr = code == '\r';
    return code == '\r' ? '\n' : code;
}

enum line_status lines_next(struct lines *lines)
{
    char chunk[512];
    size_t used = 0;
    int code;
    buffer_clear(&lines->text);
    lines->number++;
    while ((code = next_in_line(lines, chunk + used)) != EOF && code != '\n') {
        const size_t width = lines->encoding == UTF_8 ? 1 : 2;
        if (lines->text.length + used == lines->limit * width)
            return LINE_TOO_LONG;
        used += width;
        if (lines->may_be_wide && lines->offset == 2)
            lines->encoding = encoding_of(chunk, used);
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
    if (lines->text.failed || (code == EOF && ferror(lines->stream)))
        return LINE_FAILED;
    if (code == EOF)
        return lines->text.length ? LINE_UNENDED : LINE_NONE;
    return LINE_WHOLE;
}

void lines_skip(struct lines *lines)
{
    char bytes[2];
    int code;
    do
        code = next_in_line(lines, bytes);
    while (code != EOF && code != '\n');
}
