#include "base/error.h"
#include "base/c_locale.h"
#include "base/text.h"
#include "base/utf8.h"
#include "base/wording.h"
#include <stdio.h>
#include <string.h>

#define TEXT_SIZE sizeof((assegai_error *)0)->text
#define MARKS_BEGIN "\1"

/* Writes the rule and the marks after the sentence, which is cut short if all will not fit. */
static void pack(assegai_error *error, const struct marks *marks, const char *rule)
{
    char tail[TEXT_SIZE];
    const size_t size =
        (size_t)snprintf(tail, sizeof tail, MARKS_BEGIN "%.23s/%s", rule, pack_marks(marks).text);
    const size_t length = strnlen(error->text, TEXT_SIZE - size - 2);
    memset(error->text + length, 0, TEXT_SIZE - length);
    utf8_scrub(error->text);
    memcpy(error->text + length + 1, tail, size);
}

/* The caller may have filled the error in himself, so nothing in it is trusted. */
struct marks marks_of(const assegai_error *error)
{
    char text[TEXT_SIZE + 4] = "";
    memcpy(text, error->text, TEXT_SIZE);
    const char *tail = text + strlen(text) + 1;
    const int length = (int)strspn(tail + 1, "abcdefghijklmnopqrstuvwxyz-");
    const bool is_ours = *tail == *MARKS_BEGIN && tail[length + 1] == '/';
    struct marks marks = unpack_marks(is_ours ? tail + length + 2 : "");
    if (is_ours && error->code == ASSEGAI_ERROR_REFUSED)
        copy_start(marks.rule, sizeof marks.rule, tail + 1, (size_t)length);
    return marks;
}

void error_vset(assegai_error *error, int code, const char *format, va_list args)
{
    struct marks marks;
    if (!error)
        return;
    error->code = code;
    error->line = error->column = 0;
    write_sentence(error->text, TEXT_SIZE, &marks, format, args);
    pack(error, &marks, "");
}

void error_set(assegai_error *error, int code, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    error_vset(error, code, format, args);
    va_end(args);
}

void error_name_rule(assegai_error *error, const char *rule)
{
    if (!error)
        return;
    const struct marks marks = marks_of(error);
    pack(error, &marks, rule);
}

void error_mark_whole(assegai_error *error, const char *name)
{
    struct marks marks = marks_of(error);
    if (marks.facts == MOST_FACTS)
        return;
    struct mark *fact = &marks.fact[marks.facts++];
    *fact = (struct mark){.length = (int)strlen(error->text)};
    copy_text(fact->name, sizeof fact->name, name);
    pack(error, &marks, marks.rule);
}

bool breaks_rule(const assegai_error *error, const char *rule)
{
    return error && !strcmp(marks_of(error).rule, rule);
}

static bool is_cause(const struct mark *fact)
{
    return !strcmp(fact->name, CAUSE_FACT);
}

void error_insert(assegai_error *error, bool in_front, const char *format, ...)
{
    if (!error)
        return;
    struct marks marks = marks_of(error), more;
    char words[TEXT_SIZE / 2], text[2 * TEXT_SIZE] = "";
    va_list args;
    va_start(args, format);
    write_sentence(words, sizeof words, &more, format, args);
    va_end(args);
    for (struct mark *fact = marks.fact; in_front && fact < marks.fact + marks.facts; fact++)
        *(is_cause(fact) ? &fact->length : &fact->start) += (int)(strlen(words) + strlen(": "));
    for (int i = 0; i < more.facts && marks.facts < MOST_FACTS; i++) {
        if (is_cause(&more.fact[i]))
            continue;
        more.fact[i].start += in_front ? 0 : (int)strlen(error->text) + 1;
        marks.fact[marks.facts++] = more.fact[i];
    }
    if (in_front)
        snprintf(text, sizeof text, "%s: %s", words, error->text);
    else
        snprintf(text, sizeof text, "%s %s", error->text, words);
    memcpy(error->text, text, TEXT_SIZE);
    pack(error, &marks, marks.rule);
}

/* GNU's strerror_r returns the words, and POSIX's leaves them in the room that it is given. */
static const char *reason_for(int number, char *room, size_t size)
{
    return _Generic(strerror_r(number, room, size), char *: strerror_r(number, room, size),
                    default: (strerror_r(number, room, size), room));
}

void error_file(assegai_error *error, int number, const char *verb, const char *path)
{
    char room[128] = "unknown error";
    locale_t host = enter_c_locale();
    const char *reason = reason_for(number, room, sizeof room);
    leave_c_locale(host);
    error_set(error, ASSEGAI_ERROR_FILE, "[file-failed] Cannot %s{verb} %.300s{file}: %s{reason}.",
              verb, path, reason);
}
