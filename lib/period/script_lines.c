#include "period/script_lines.h"
#include "base/utf8.h"
#include "words/letters.h"
#include <errno.h>
#include <string.h>

#define LONGEST_SCRIPT 5000 /* lines */

struct lines lines_of(FILE *stream)
{
    return (struct lines){.stream = stream, .limit = ASSEGAI_MAX_LINE, .may_be_wide = true};
}

bool decode_line(struct lines *lines, enum line_status status, bool *windows, assegai_error *error)
{
    if (status == LINE_TOO_LONG)
        return over_limit(error, "[line-too-long] This line is too long: the limit is 64 KiB.");
    *windows |= bytes_to_text(&lines->text, lines->encoding) == WINDOWS_1252;
    if (lines->text.failed)
        return no_memory(error);
    return strlen(buffer_text(&lines->text)) == lines->text.length ||
           bad_input(error, "[zero-byte] This line holds a zero byte: save it as UTF-8 text.");
}

static void take_title(const char *line, struct entry *entry)
{
    const struct phrase plain = plain_text(line);
    if (plain.text[strspn(plain.text, " \t")] != '#')
        return;
    copy_text(entry->about, sizeof entry->about, plain.text + strspn(plain.text, "# \t"));
    utf8_scrub(entry->about);
    size_t length = strlen(entry->about);
    while (length && strchr(" .", entry->about[length - 1]))
        entry->about[--length] = '\0';
}

void add_read_notice(assegai_result *reply, const char *place, const char *format, ...)
{
    assegai_error notice;
    va_list args;
    if (!reply)
        return;
    va_start(args, format);
    error_vset(&notice, ASSEGAI_OK, format, args);
    va_end(args);
    if (place)
        error_prefix(&notice, "%s", place);
    const struct marks marks = marks_of(&notice);
    put_text(reply, root_list(reply, "notices"), NULL, notice.text);
    json_t *event = put_object(reply, root_list(reply, "events"), NULL);
    put_text(reply, event, "text", notice.text);
    put_text(reply, event, "kind", "notice");
    put_marks(reply, event, notice.text, &marks);
    put_list(reply, event, "units");
}

bool each_line(struct script_lines *script, FILE *stream, line_fn *take, void *data,
               assegai_error *error)
{
    struct lines lines = lines_of(stream);
    bool good = true, windows = false;
    for (enum line_status status; good && (status = lines_next(&lines)) != LINE_NONE;) {
        script->number = lines.number;
        if (status == LINE_FAILED)
            good =
                errno == ENOMEM ? no_memory(error) : fail_file(error, errno, "read", script->file);
        else if (lines.number > LONGEST_SCRIPT)
            good = over_limit(error, "[too-many-lines] A %s{kind} may have 5,000 lines.",
                              script->noun);
        else
            good = decode_line(&lines, status, &windows, error);
        if (good && lines.number == 1)
            take_title(buffer_text(&lines.text), &script->entry);
        good = good && take(data, buffer_text(&lines.text), error);
    }
    if (windows)
        add_read_notice(script->reply, NULL, "[windows-1252] %.200s{file} " READ_AS_WINDOWS_1252,
                        script->file);
    if (!good && error && !script->placed && error->code != ASSEGAI_ERROR_MEMORY) {
        error_prefix(error, "%.200s, line %d", script->file, lines.number);
        error->line = lines.number;
        script->placed = true;
    }
    buffer_free(&lines.text);
    return good;
}

bool read_title(FILE *stream, struct entry *entry)
{
    struct lines lines = lines_of(stream);
    const enum line_status status = lines_next(&lines);
    bool windows = false;
    if ((status == LINE_WHOLE || status == LINE_UNENDED) &&
        decode_line(&lines, status, &windows, NULL))
        take_title(buffer_text(&lines.text), entry);
    const bool good = !lines.text.failed;
    buffer_free(&lines.text);
    return good;
}

FILE *open_built_in(const char *text)
{
    return fmemopen((void *)text, strlen(text), "r");
}
