/* Filling in the caller's error. A NULL error is allowed everywhere, and costs nothing.
 * Each format has a key and facts, as wording.h describes. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/common.h"
#include <assegai/assegai.h>
#include <stdarg.h>

void error_vset(assegai_error *error, int code, const char *format, va_list args) PRINTF_LIKE(3, 0);
SELDOM void error_set(assegai_error *error, int code, const char *format, ...) PRINTF_LIKE(3, 4);

/* The error's layout is frozen, so its marks (see wording.h) and the name of the rule behind a
 * refusal lie in the bytes after the end of its sentence. */
struct marks;
void error_name_rule(assegai_error *error, const char *rule);
/* Whatever an error lacks is left empty. */
struct marks marks_of(const assegai_error *error);
/* Whether it is a refusal under that rule. */
bool breaks_rule(const assegai_error *error, const char *rule);

/* Adds words and facts to an error, whose key stays: a place in front, or a sentence at the end. */
void error_insert(assegai_error *error, bool in_front, const char *format, ...) PRINTF_LIKE(3, 4);
#define error_prefix(error, ...) error_insert(error, true, __VA_ARGS__)
#define error_append(error, ...) error_insert(error, false, __VA_ARGS__)

/* Makes a fact of the whole sentence as it stands, before more is added. */
void error_mark_whole(assegai_error *error, const char *name);

/* "Cannot VERB PATH: " and what the error number means. */
void error_file(assegai_error *error, int number, const char *verb, const char *path);

/* Each of these is false, so that `return fail(...)` reads as it means. */
#define fail(error, code, ...) (error_set(error, code, __VA_ARGS__), false)
#define bad_input(error, ...) fail(error, ASSEGAI_ERROR_INPUT, __VA_ARGS__)
#define refuse(error, rule, ...) \
    (error_set(error, ASSEGAI_ERROR_REFUSED, __VA_ARGS__), error_name_rule(error, rule), false)
#define over_limit(error, ...) fail(error, ASSEGAI_ERROR_LIMIT, __VA_ARGS__)
#define no_memory(error) \
    fail(error, ASSEGAI_ERROR_MEMORY, "[no-memory] Out of memory; nothing was changed.")
#define fail_file(error, number, verb, path) (error_file(error, number, verb, path), false)

/* For an argument of a public function. */
#define is_given(pointer, error) \
    ((pointer) || bad_input(error, "[null-argument] `%s`{word} must not be NULL.", #pointer))

/* Makes a failure NULL, for a function that returns a pointer. */
#define null_after(failure) ((void)(failure), NULL)

#endif
