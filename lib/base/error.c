#include "base/error.h"
#include "base/c_locale.h"
#include "base/utf8.h"
#include <string.h>

void error_vset(assegai_error *error, int code, const char *format, va_list args)
{
    if (!error)
        return;
    error->code = code;
    error->line = error->column = 0;
    memset(error->text + SENTENCE_SIZE, 0, RULE_NAME_SIZE);
    vsnprintf(error->text, SENTENCE_SIZE, format, args);
    utf8_scrub(error->text);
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
    if (error && rule)
        memcpy(error->text + SENTENCE_SIZE, rule, strnlen(rule, RULE_NAME_SIZE - 1));
}

/* The caller may have filled the error in himself. */
const char *error_rule(const assegai_error *error)
{
    const char *rule = error->text + SENTENCE_SIZE;
    if (error->code != ASSEGAI_ERROR_REFUSED || !memchr(error->text, 0, SENTENCE_SIZE) ||
        !memchr(rule, 0, RULE_NAME_SIZE))
        return NULL;
    return *rule && !rule[strspn(rule, "abcdefghijklmnopqrstuvwxyz-")] ? rule : NULL;
}

void error_prefix(assegai_error *error, const char *format, ...)
{
    if (!error)
        return;
    const assegai_error old = *error;
    char place[sizeof error->text / 2];
    va_list args;
    va_start(args, format);
    vsnprintf(place, sizeof place, format, args);
    va_end(args);
    error_set(error, old.code, "%s: %s", place, old.text);
    error_name_rule(error, error_rule(&old));
    error->line = old.line;
    error->column = old.column;
}

void error_file(assegai_error *error, int number, const char *verb, const char *path)
{
    char reason[128] = "unknown error";
    locale_t host = enter_c_locale();
    (void)strerror_r(number, reason, sizeof reason);
    leave_c_locale(host);
    error_set(error, ASSEGAI_ERROR_FILE, "Cannot %s %.300s: %s.", verb, path, reason);
}
