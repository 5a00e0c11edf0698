/* What the unit tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "base/record.h"
#include "dice/generator.h"
#include <check.h>

/* Check records every assertion that passes, which is slow in a loop; this records only failures.
 */
#define require(condition, ...)        \
    do {                               \
        if (!(condition))              \
            ck_abort_msg(__VA_ARGS__); \
    } while (0)

assegai_context *seeded_context(uint64_t seed);

/* These fail the test if the line is refused. */
assegai_result *must_run(assegai_context *context, const char *line);
void must_do(assegai_context *context, const char *line);

/* Fails the test if the reply to a line, as text of a width, is wider. */
void check_width(const char *line, const assegai_result *result, int width);

/* NULL if it is refused, in which case the battle must be as it was. A reply must fit its
 * columns, and come out the same with its steps off. */
assegai_result *run_checked(assegai_context *context, const char *line, assegai_error *error);

/* One of the choices, which have | between them. */
struct phrase pick(struct generator *random, const char *choices);

/* An action on units in words, as phrases whose order within each unit means nothing. */
#define MOST_PHRASES 24
struct random_action {
    struct phrase verb;
    int sides, count[2];
    struct phrase word[2][MOST_PHRASES];
};

void make_random_action(struct generator *random, struct random_action *action);
void write_random_action(const struct random_action *action, struct buffer *line);
/* The period, and two abilities with a clause of each kind: `phalanx` and `grim`. */
void add_martians(assegai_context *context);
void set_random_rules(struct generator *random, assegai_context *context);

void add_case_files(Suite *suite);
void add_games(Suite *suite);
void add_orders(Suite *suite);
void add_tables(Suite *suite);
void add_opponents(Suite *suite);
void add_seats(Suite *suite);
void add_asking(Suite *suite);
void add_requests(Suite *suite);
void add_property_tests(Suite *suite);
void add_kernel_tests(Suite *suite);
void add_law_tests(Suite *suite);
void add_wave_tests(Suite *suite);
void add_library_tests(Suite *suite);
void add_view_tests(Suite *suite);
void add_unicode_tests(Suite *suite);
void add_locale_tests(Suite *suite);

#endif
