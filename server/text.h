/* Bytes that several holders can share. A function that makes some returns NULL if it cannot. */
#ifndef SERVER_TEXT_H
#define SERVER_TEXT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

struct text {
    char *bytes; /* with a NUL after them */
    size_t size;
    int holders;
};

/* Takes a string from malloc, or NULL. */
struct text *text_adopt(char *string);
/* One line of JSON. It takes the value, which may be NULL. */
struct text *text_of_json(json_t *value);
struct text *text_hold(struct text *text);
/* NULL is allowed. */
void text_drop(struct text *text);

/* A text in the writing. */
struct draft {
    FILE *stream;
    char *bytes;
    size_t size;
};

bool draft_begin(struct draft *draft);
struct text *draft_end(struct draft *draft);

/* For the caller to free. */
char *format_string(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A sentence on standard error. It returns false. */
bool complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
