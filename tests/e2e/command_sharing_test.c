/* Another program takes the user's terminal under `-- COMMAND`, as gpg's pinentry does. */
#include "base/maths.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/watch.h"

#include <stdio.h>

enum { MOUSE_MODE = 1003 };

/* This many of the supervisor's checks outlast the gap that it allows between two dialogs. */
enum { LOOKS_AT_A_DIALOG = 18 };

/* The script says "ready", and finds the user's terminal by the link `user`. */
static Pty *watch_shared(const char *script)
{
    Pty *pty = watch_from("ln -s $(tty) user;" UNPACED, script);

    watch_wait_for_line(pty, "ready");
    watch_wait_for_answers(pty);
    return pty;
}

START_TEST(a_variable_that_names_the_terminal_names_the_commands)
{
    Pty *pty = watch_from("GPG_TTY=$(tty) exec \"$@\"",
                          "echo ready; hold; [ $GPG_TTY = $(tty) ] && echo its own");

    watch_wait_for_line(pty, "ready");
    watch_release();
    watch_check_ending(pty, 0, "ready\nits own\n");
}

START_TEST(any_descriptor_on_the_terminal_is_on_the_commands)
{
    Pty *pty = watch_from("exec \"$@\" 7>&1", "echo kept >&7; hold");

    watch_wait_for_line(pty, "kept");
    watch_release();
    watch_check_ending(pty, 0, "kept\n");
}

START_TEST(a_second_cinders_on_the_terminal_just_runs_its_command)
{
    Pty *pty =
        watch_from("\"$@\" & until [ -e second ]; do sleep 0.05; done;" WATCH
                   "sh -c 'touch go; while kill -0 '$!' 2>/dev/null; do sleep 0.05; done'; wait",
                   "echo ready; hold");

    watch_wait_for_line(pty, "ready");
    tempdir_write("second", "");
    watch_check_ending(pty, 0, "ready\n");
}

START_TEST(a_fast_terminal_is_soon_asked_nothing_that_another_program_could_read)
{
    Pty *pty = watch("echo ready; hold");
    size_t asked_at = 0;

    for (const double since = pty_now(); pty_output(pty)->length < asked_at + 50000;) {
        const size_t start = pty_output(pty)->length;

        pty_keep_waiting(pty, since, "frames with no query", __FILE__, __LINE__);
        if (strstr(pty_output(pty)->bytes + start, "\033[5n"))
            asked_at = start;
    }
    watch_release();
    watch_check_ending(pty, 0, "ready\n");
}

static const char *const takers[] = {
    "stty -icanon -echo min 1 time 0; head -c 7", /* as curses does */
    "stty -icanon -echo min 1 time 0; read -t 60 word; echo $word",
    "read -s -t 60 word; echo $word", "head -n 1", /* it sets no modes */
};

START_TEST(its_dialog_is_not_painted_over_and_it_gets_every_key)
{
    char script[512];

    snprintf(script, sizeof script,
             "echo ready; hold; rm go; { saved=$(stty -g); %s; stty $saved; } <user >answer;"
             "echo after; hold",
             takers[_i]);

    Pty *pty = watch_shared(script);

    watch_release();
    PTY_WAIT_UNTIL(pty, !pty_mode(pty, MOUSE_MODE));

    const size_t sent = pty_output(pty)->length;

    ck_assert(pty_mode(pty, 1049));
    pty_wait_for_sleeps(pty, pty_pid(pty), LOOKS_AT_A_DIALOG);
    ck_assert_uint_eq(pty_output(pty)->length, sent);
    pty_type(pty, _i < 2 ? "sequel\n" : "sequel\r");
    watch_wait_for_view(pty, "ready\nafter");
    ck_assert_str_eq(tempdir_read("answer"), "sequel\n");
    ck_assert_uint_eq(pty_count_sent(pty, "sequel"), 0);
    watch_release();
    watch_check_ending(pty, 0, "ready\nafter\n\n");
}

START_TEST(it_gets_every_key_in_plain_view_too)
{
    Pty *pty = watch_shared("echo ready; hold; saved=$(stty -g <user); stty sane <user;"
                            "echo Word; read -t 60 word <user; stty $saved <user; echo got $word");

    pty_type(pty, "q");
    watch_wait_for_view(pty, "ready");
    watch_release();
    pty_wait_for(pty, "Word");
    pty_type(pty, "sequel\r");
    watch_check_ending(pty, 0, "got sequel\n");
}

START_TEST(modes_that_are_changed_for_good_hold_up_neither_keys_nor_the_end)
{
    Pty *pty = watch_shared(_i ? "echo ready; hold; stty sane <user; read word; echo got $word"
                               : "echo ready; hold; stty sane <user; echo got it");

    watch_release();
    PTY_WAIT_UNTIL(pty, !pty_mode(pty, MOUSE_MODE));
    pty_type(pty, _i ? "it\r" : "");
    watch_check_ending(pty, 0, "got it\n");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_variable_that_names_the_terminal_names_the_commands);
    tcase_add_test(tests, any_descriptor_on_the_terminal_is_on_the_commands);
    tcase_add_test(tests, a_second_cinders_on_the_terminal_just_runs_its_command);
    tcase_add_test(tests, a_fast_terminal_is_soon_asked_nothing_that_another_program_could_read);
    tcase_add_loop_test(tests, its_dialog_is_not_painted_over_and_it_gets_every_key, 0,
                        COUNT_OF(takers));
    tcase_add_test(tests, it_gets_every_key_in_plain_view_too);
    tcase_add_loop_test(tests, modes_that_are_changed_for_good_hold_up_neither_keys_nor_the_end, 0,
                        2);
}
