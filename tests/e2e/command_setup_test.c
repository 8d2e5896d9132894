/* With `-- COMMAND`, the command runs even if the animation cannot be set up. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/watch.h"

#include <stdio.h>

START_TEST(a_missing_command_gives_127)
{
    watch_check_ending(
        pty_start(&(PtyOptions){.argv = CINDERS("fountain", "--", "no-such-program")}), 127,
        "cinders: no-such-program: command not found\n");
}

START_TEST(without_a_terminal_it_just_runs)
{
    ck_assert_str_eq(tempdir_output("echo in | " WATCH "sh -c 'cat; exit 3'; echo $?"), "in\n3\n");
}

START_TEST(it_runs_once_at_any_limit_on_descriptors)
{
    char outer[64];

    tempdir_output("echo waiting >first; mkfifo fifo");
    snprintf(outer, sizeof outer, "ulimit -n %d; exec \"$@\"", 4 + _i);

    /* A shell needs descriptors of its own. */
    Pty *pty = pty_start(&(PtyOptions){.argv = WORDS("sh", "-c", outer, "sh", (CINDERS_PATH),
                                                     "fountain", "--", "cat", "first", "fifo")});

    pty_wait_for(pty, "waiting");
    tempdir_output("echo ran >fifo");
    watch_check_ending(pty, 0, "waiting\nran\n\n");
}

static const struct {
    const char *outer, *screen;
} lacks[] = {
    {"TERM=dumb", "ran\n"},
    {"TERM=glasstty", "ran\n"},
    {"TMPDIR=missing", "ran\n"},
    {"XDG_CONFIG_HOME=$PWD/faulty", "config.ini"},
    {"shift; set -- " CINDERS_PATH " faulty/scene.ini \"$@\";", "scene.ini"},
    {"shift 2; set -- " CINDERS_PATH " --image gone.png \"$@\";", "gone.png"},
};

START_TEST(the_command_takes_its_place_if_a_file_or_the_terminal_is_unusable)
{
    char outer[1024];

    tempdir_write("faulty/cinders/config.ini", "fps = many\n");
    tempdir_write("faulty/scene.ini", "[nonsense\n");
    snprintf(outer, sizeof outer, "export SELF=$$; %s exec \"$@\"", lacks[_i].outer);
    watch_check_ending(watch_from(outer, "echo ran; [ $$ = $SELF ] && exit 5"), 5,
                       lacks[_i].screen);
}

START_TEST(a_program_before_it_in_a_pipeline_keeps_the_terminal)
{
    Pty *pty = watch_from("{ until [ -e started ]; do sleep 0.05; done; printf 'word: ' >&2; "
                          "read -r word </dev/tty; echo \"got $word\"; } | \"$@\"",
                          "touch started; cat");

    pty_wait_for(pty, "word:");
    pty_type(pty, "secret\r");
    watch_check_ending(pty, 0, "word: secret\ngot secret\n");
}

START_TEST(a_program_that_reads_its_errors_keeps_the_terminal)
{
    Pty *pty = watch_from("sh -c 'SELF=$$ exec \"$@\"' sh \"$@\" 2>&1 >/dev/tty | cat",
                          "[ $$ = $SELF ] && echo in its place >&2");

    watch_check_ending(pty, 0, "in its place\n");
}

START_TEST(it_plays_on_input_whose_writer_has_gone)
{
    Pty *pty =
        watch_from("mkfifo fifo; echo piped >fifo & exec <fifo; wait; exec \"$@\"", "cat; hold");

    watch_wait_for_line(pty, "piped");
    watch_release();
    watch_check_ending(pty, 0, "piped\n");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_missing_command_gives_127);
    tcase_add_test(tests, without_a_terminal_it_just_runs);
    tcase_add_test(tests, a_program_before_it_in_a_pipeline_keeps_the_terminal);
    tcase_add_test(tests, a_program_that_reads_its_errors_keeps_the_terminal);
    tcase_add_test(tests, it_plays_on_input_whose_writer_has_gone);
    tcase_add_loop_test(tests, it_runs_once_at_any_limit_on_descriptors, 0, 16);
    tcase_add_loop_test(tests, the_command_takes_its_place_if_a_file_or_the_terminal_is_unusable, 0,
                        COUNT_OF(lacks));
}
