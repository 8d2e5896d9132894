/* `--image -`, and its conflicts with other uses of standard input. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

START_TEST(a_piped_picture_shows_as_its_file_does)
{
    tempdir_write_gif("a.gif");
    tempdir_output("cinders shatter --print --seed 1 -t 0.5 >own &&"
                   "cinders shatter --print --seed 1 -t 0.5 --image a.gif >named &&"
                   "cat a.gif | cinders shatter --print --seed 1 -t 0.5 --image - >piped &&"
                   "cinders --print --seed 1 -t 0.5 --image - <a.gif >unnamed &&"
                   "cmp named piped && cmp named unnamed && ! cmp own piped");
}

START_TEST(keys_work_while_a_piped_picture_plays)
{
    tempdir_write_gif("a.gif");

    Pty *pty = tempdir_play("cat a.gif | cinders --image -");

    pty_wait_for(pty, "shatter");
    tempdir_quit(pty, "q");
}

static const struct {
    const char *command;
    int status;
    const char *message;
} mistakes[] = {
    {"echo words | cinders --print --image -", 1, "standard input: not a PNG"},
    {"cinders --print --image -", 1, "standard input: the file is empty"},
    {"cinders --print --image - --image -", 2, "only once"},
    {"cinders --image - -- true", 2, "the command after"},
    {"cinders --hook bash --image -", 2, "starts later"},
    {"printf '\\211PNG\\r\\n\\032\\n\\0' | cinders shatter --print", 1, "use --image -"},
};

START_TEST(what_cannot_be_read_from_standard_input_is_refused)
{
    const Result result = tempdir_run(mistakes[_i].command);

    ck_assert_int_eq(result.status, mistakes[_i].status);
    assert_contains(result.err, mistakes[_i].message);
}

START_TEST(the_keyboard_is_not_taken_for_a_picture)
{
    Pty *pty = tempdir_play("cinders --image -");

    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert(pty_shows(pty, "standard input is the terminal"));
    pty_close(pty);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_piped_picture_shows_as_its_file_does);
    tcase_add_test(tests, keys_work_while_a_piped_picture_plays);
    tcase_add_loop_test(tests, what_cannot_be_read_from_standard_input_is_refused, 0,
                        COUNT_OF(mistakes));
    tcase_add_test(tests, the_keyboard_is_not_taken_for_a_picture);
}
