/* What the fuzz targets share: a context that is safe to feed, and checks on what comes back. */
#ifndef FUZZ_EXERCISE_H
#define FUZZ_EXERCISE_H

#include "base/common.h"
#include <assegai/assegai.h>

#define REQUIRE(condition) ((condition) ? (void)0 : broken(#condition, __FILE__, __LINE__))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void broken(const char *condition, const char *file, int line);

/* Seeded, with no access to files, and with long work cancelled. */
assegai_context *new_context(void);

/* A copy with a zero byte after it, for free(3). */
char *terminated(const uint8_t *data, size_t size);

/* It must have a code, and a sentence that is safe to print. */
void check_error(const assegai_error *error);

/* Runs a line and renders its result in every format. Returns whether it ran. */
bool exercise(assegai_context *context, const char *line);

/* Puts the first units of a battle through the commands that read them most closely. */
void exercise_units(assegai_context *context);

/* Whatever state was reached must save, and load again. */
void check_round_trip(const assegai_context *context);

#endif
