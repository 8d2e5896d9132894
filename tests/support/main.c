/* Runs one file's tests. */
#include "support/job.h"
#include "support/suite.h"

#include <stdlib.h>

/* Only a test that hangs reaches this limit. */
enum { TIMEOUT_SECONDS = 180 };

int main(int argc, char **argv)
{
    Suite *suite = suite_create(argc > 0 ? argv[0] : "tests");
    TCase *tests = tcase_create("all");

    job_reset_signals();
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);

    srunner_run_all(runner, CK_ENV);

    const int failed = srunner_ntests_failed(runner);

    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
