/* What the compatibility tests share. */
#ifndef COMPAT_H
#define COMPAT_H

#include <check.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Ends `*text` at the separator, moves it past that, and returns the piece; NULL after the last. */
static inline char *cut(char **text, const char *separator)
{
    char *piece = *text;
    char *end = piece ? strstr(piece, separator) : NULL;

    if (end)
        *end = '\0';
    *text = end ? end + strlen(separator) : NULL;
    return piece;
}

/* Runs the tests in the folder of frozen files, and returns the program's exit status. */
static inline int run_tests(const char *name, TCase *tests)
{
    if (chdir(SOURCE_DIR "/tests/compat/format1") != 0)
        return EXIT_FAILURE;

    Suite *suite = suite_create(name);
    SRunner *runner = srunner_create(suite);

    tcase_set_timeout(tests, 180); /* only ever reached by a test that hangs */
    suite_add_tcase(suite, tests);
    srunner_run_all(runner, CK_ENV);

    const int failed = srunner_ntests_failed(runner);

    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

#endif
