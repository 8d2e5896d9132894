/* `cinders SCENE -- COMMAND`: the output of real commands. */
#include "support/suite.h"
#include "support/watch.h"

#include <stdlib.h>
#include <unistd.h>

START_TEST(the_last_line_shows_and_then_all_output_in_order)
{
    Pty *pty = watch("echo one; echo two >&2; printf '\\e[1mthree\\e[m\\n\\n'; hold;"
                     "echo four >/dev/stderr; echo five; exit 7");

    watch_wait_for_line(pty, "three");
    watch_wait_for_line(pty, "0:0");
    watch_release();
    watch_check_ending(pty, 7, "one\ntwo\nthree\n\nfour\nfive\n");
}

START_TEST(a_redirected_stream_goes_to_its_file_alone)
{
    Pty *pty =
        watch_from(_i ? "exec \"$@\" >file" : "exec \"$@\" 2>file", "echo out; echo err >&2; hold");

    watch_wait_for_line(pty, _i ? "err" : "out");
    watch_release();
    watch_check_ending(pty, 0, _i ? "err\n\n" : "out\n\n");
    ck_assert_str_eq(tempdir_read("file"), _i ? "out\n" : "err\n");
}

START_TEST(piped_input_is_the_commands)
{
    Pty *pty = watch_from("echo piped | \"$@\"", "tr a-z A-Z; hold");

    watch_wait_for_line(pty, "PIPED");
    watch_release();
    watch_check_ending(pty, 0, "PIPED\n");
}

START_TEST(the_command_learns_of_a_resize)
{
    Pty *pty = watch("echo ready; until [ \"$(stty size)\" = '24 61' ]; do sleep 0.05; done");

    watch_wait_for_line(pty, "ready");
    pty_resize(pty, 61, 24);
    watch_check_ending(pty, 0, "ready\n");
}

/* A limit on the size of files fails a write as a full disk does. */
START_TEST(output_that_cannot_be_saved_is_shown_at_once_and_whole)
{
    Pty *pty = watch_from("ulimit -f 9; exec \"$@\"", "echo ready; hold; rm go; seq 20000; hold");
    Buffer expected = {0};

    for (int line = 1; line <= 20000; line++)
        buffer_format(&expected, "%d\r\n", line);
    watch_wait_for_line(pty, "ready");
    watch_release();
    watch_wait_for_view(pty, "19999\n20000");
    ck_assert_uint_eq(pty_count_sent(pty, expected.bytes), 1);
    watch_release();
    watch_check_ending(pty, 0, "20000\n");
    buffer_free(&expected);
}

START_TEST(saved_output_takes_no_memory)
{
    Pty *pty = watch("echo ready; hold; head -c 40000000 /dev/zero; echo flooded; sleep 60");

    watch_wait_for_line(pty, "ready");

    const long before = atol(tempdir_output("ps -o rss= -p %d", pty_pid(pty)));

    watch_release();
    watch_wait_for_line(pty, "flooded");
    ck_assert_int_lt(atol(tempdir_output("ps -o rss= -p %d", pty_pid(pty))), before + 2048);
    pty_close(pty);
}

START_TEST(what_the_command_leaves_running_is_not_waited_for_and_can_still_write)
{
    Pty *pty = watch_from("\"$@\"; echo status $?; sleep 60", "(hold; echo late) & echo early");

    watch_wait_for_view(pty, "early\nstatus 0");
    watch_release();
    watch_wait_for_view(pty, "late");
    pty_close(pty);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, the_last_line_shows_and_then_all_output_in_order);
    tcase_add_loop_test(tests, a_redirected_stream_goes_to_its_file_alone, 0, 2);
    tcase_add_test(tests, piped_input_is_the_commands);
    tcase_add_test(tests, the_command_learns_of_a_resize);
    tcase_add_test(tests, output_that_cannot_be_saved_is_shown_at_once_and_whole);
    tcase_add_test(tests, saved_output_takes_no_memory);
    tcase_add_test(tests, what_the_command_leaves_running_is_not_waited_for_and_can_still_write);
}
