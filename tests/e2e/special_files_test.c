/* FIFOs, devices and directories where a file should be, and control characters in a file. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

static const char *const makers[] = {"mkfifo", "mkdir", "ln -s /dev/zero"};

static const struct {
    const char *path, *arguments;
} places[] = {
    {"cinders/scenes/x.ini", "--list"},
    {"cinders/scenes/x.ini", "--print x"},
    {"cinders/config.ini", "--list"},
    {"x.png", "--print assemble"},
};

START_TEST(a_file_that_was_not_typed_must_be_a_regular_one)
{
    tempdir_write("cinders/config.ini", "image = x.png\n");
    for (size_t i = 0; i < COUNT_OF(makers); i++)
        assert_contains(
            tempdir_output(
                "mkdir -p cinders/scenes; rm -rf %s; %s %s; cinders %s 2>&1 >/dev/null || :",
                places[_i].path, makers[i], places[_i].path, places[_i].arguments),
            "put a regular file in its place");
}
END_TEST

START_TEST(a_pipe_that_was_typed_is_read_and_the_null_device_is_an_empty_config)
{
    tempdir_write_scene("a.ini", "@");
    tempdir_write_gif("a.gif");
    tempdir_output("mkdir cinders; ln -s /dev/null cinders/config.ini; mkfifo pipe.ini");
    assert_contains(tempdir_output("cat a.ini >pipe.ini & cinders --print pipe.ini"), "@");
    tempdir_output("bash -c 'cinders --print -t 0 assemble --image <(cat a.gif)'");

    Pty *pty = tempdir_play("exec bash -c 'cinders -s <(cat a.ini)'");

    pty_wait_for(pty, "@");
    tempdir_quit(pty, "x");
}
END_TEST

START_TEST(a_fifo_in_place_of_the_playing_file_leaves_the_keys_working)
{
    tempdir_write_scene("cinders/scenes/a.ini", "@");

    Pty *pty = tempdir_play("exec cinders a");

    pty_wait_for(pty, "@");
    tempdir_output("mkfifo pipe; mv pipe cinders/scenes/a.ini");
    pty_wait_for(pty, "FIFO");
    pty_type(pty, "es\ry"); /* saves over it */
    pty_type(pty, "\003");
    pty_wait_for_exit(pty);
    pty_close(pty);
}
END_TEST

START_TEST(no_control_character_of_a_scene_reaches_the_terminal)
{
    tempdir_write("cinders/scenes/a\302\233.ini",
                  "; \302\233\n[scene]\nabout = \302\233\n[emitter a]\n");
    tempdir_write("cinders/scenes/b\302\233.ini", "\302\233\n");

    Pty *pty = tempdir_play("cinders --list; cinders --dump cinders/scenes/a*");

    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "\n[emitter a]"));
    ck_assert_uint_eq(pty_count_sent(pty, "\233"), 0);
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, a_file_that_was_not_typed_must_be_a_regular_one, 0,
                        COUNT_OF(places));
    tcase_add_test(tests, a_pipe_that_was_typed_is_read_and_the_null_device_is_an_empty_config);
    tcase_add_test(tests, a_fifo_in_place_of_the_playing_file_leaves_the_keys_working);
    tcase_add_test(tests, no_control_character_of_a_scene_reaches_the_terminal);
}
