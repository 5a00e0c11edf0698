#include "support.h"
#include <stdlib.h>

/* Check would pass a run of no tests, and Automake would hide it. */
int main(void)
{
    Suite *suite = suite_create("assegai");
    add_case_files(suite);
    add_games(suite);
    add_orders(suite);
    add_tables(suite);
    add_opponents(suite);
    add_seats(suite);
    add_asking(suite);
    add_requests(suite);
    add_property_tests(suite);
    add_kernel_tests(suite);
    add_law_tests(suite);
    add_wave_tests(suite);
    add_library_tests(suite);
    add_view_tests(suite);
    add_unicode_tests(suite);
    add_locale_tests(suite);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int run = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    printf("%d passed, %d failed\n", run - failed, failed);
    return failed || !run ? EXIT_FAILURE : EXIT_SUCCESS;
}
