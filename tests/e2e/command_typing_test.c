/* Typing under `-- COMMAND`: keys go to the command, and the command's prompts are shown. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/watch.h"

#include <stdio.h>

/* This script gives no sign that it will read, so only a key ends the animation. */
#define READS_LATER "echo ready; hold; head -n 1 >answer"

static const struct {
    const char *keys, *answer;
} typings[] = {
    {"q", "\n"},
    {"\033", "\n"},
    {"Q", "Q\n"},
    {"n", "n\n"},
    {"sequel", "sequel\n"},
    {"qq", "q\n"},
    {"é\033[A\033x", "é\033[A\033x\n"},
    {"\033[200~quit\033[201~", "quit\n"},
    {"\033[<0;5;5M\033[Ia\033[<0;5;5m\033]11;rgb:0/0/0\ab", "ab\n"},
};

START_TEST(a_key_ends_the_animation_and_is_handed_on_unless_it_is_q_or_esc)
{
    Pty *pty = watch(READS_LATER);

    watch_wait_for_line(pty, "ready");
    pty_type(pty, typings[_i].keys);
    watch_wait_for_view(pty, "ready");
    pty_type(pty, "\r");
    watch_release();
    watch_check_ending(pty, 0, "ready\n");
    ck_assert_str_eq(tempdir_read("answer"), typings[_i].answer);
}

/* Keys are typed all the while that the animation closes, between the replies to its queries. */
START_TEST(no_key_is_lost_or_gains_a_reply_on_a_slow_link)
{
    Pty *pty = pty_start(&(PtyOptions){
        .argv = CINDERS("fountain", "--", "sh", "-c", (HOLD READS_LATER)), .round_trip = 0.3});
    Buffer typed = {0};

    watch_wait_for_line(pty, "ready");
    for (const double since = pty_now(); pty_mode(pty, 1049) || !pty_shows(pty, "ready");) {
        buffer_format(&typed, "%zu", typed.length % 10);
        pty_type(pty, typed.bytes + typed.length - 1);
        pty_keep_waiting(pty, since, "plain view", __FILE__, __LINE__);
    }
    buffer_add_string(&typed, "\n");
    pty_type(pty, "\r");
    watch_release();
    watch_check_ending(pty, 0, "ready\n");
    ck_assert_str_eq(tempdir_read("answer"), typed.bytes);
    buffer_free(&typed);
}

START_TEST(the_mouse_steers_and_is_not_handed_on)
{
    tempdir_write("a.ini", "[emitter mark]\nat = pointer\nrate = 60\nspeed = 0\nlife = 0.2\n"
                           "shape = glyph\nglyph = @\n");

    Pty *pty = pty_start(
        &(PtyOptions){.argv = CINDERS("a.ini", "--", "sh", "-c", (HOLD "echo ready; hold"))});

    watch_wait_for_line(pty, "ready");
    pty_type(pty, "\033[<35;6;4M");
    PTY_WAIT_UNTIL(pty, watch_is_playing(pty) && strchr(screen_row(pty_screen(pty), 3), '@'));
    watch_release();
    watch_check_ending(pty, 0, "ready\n\n");
}

/* pv shows progress only when it is in the foreground, and it sets TOSTOP. */
START_TEST(the_command_is_in_the_foreground_and_may_set_other_modes_than_a_prompts)
{
    Pty *pty = watch("stty tostop; [ $(ps -o tpgid= -p $$) = $(ps -o pgid= -p $$) ] && echo front;"
                     "hold");

    /* A prompt would have ended the animation before its timer left 0:00. */
    PTY_WAIT_UNTIL(pty,
                   watch_is_playing(pty) && pty_shows(pty, "  front") && !pty_shows(pty, "0:00"));
    watch_release();
    watch_check_ending(pty, 0, "front\n");
}

static const char *const askers[] = {
    "printf 'Name? '; name=$(head -n 1)",
    "echo Name; read name",                                 /* detected by its read */
    "echo Name; name=$(timeout --foreground 60 head -n 1)", /* in a grandchild */
    "name=$(setsid -w sh -c 'echo Name >&2; head -n 1')",   /* in another session, as below su */
    "echo Name; read -t 60 -n 3 name",                      /* detected by its modes */
    "read -t 60 -p 'Name: ' name",                          /* detected by its text */
    "echo Name?; read -t 60 name",
};

START_TEST(a_question_is_brought_into_view)
{
    char script[256];

    snprintf(script, sizeof script, "echo ready; hold; %s; echo; echo got $name", askers[_i]);

    Pty *pty = watch(script);

    watch_wait_for_line(pty, "ready");
    watch_release();
    watch_wait_for_view(pty, "ready\nName");
    pty_type(pty, strstr(script, "-n 3") ? "Ada" : "Ada\r");
    watch_check_ending(pty, 0, "got Ada\n\n");
}

/* The modes that a password prompt saves, and later restores, must not be the animation's. */
START_TEST(a_password_is_asked_for_in_view_and_not_echoed)
{
    Pty *pty = watch_from("exec \"$@\" </dev/null",
                          "echo ready; hold; read -sp 'Password: ' word </dev/tty; echo ${#word}");

    watch_wait_for_line(pty, "ready");
    watch_release();
    watch_wait_for_view(pty, "Password:");
    pty_type(pty, "sesame\r");
    watch_check_ending(pty, 0, "ready\nPassword: 6\n");
}

START_TEST(a_line_or_half_a_line_typed_ahead_reaches_the_shell)
{
    const bool half = _i % 2;
    Pty *pty = watch_at_prompt(_i / 2, "echo started; hold; echo ended");

    pty_type(pty, half ? WATCH "sh script\recho $((40 +" : WATCH "sh script\recho $((40 + 2))th\r");
    pty_wait_for(pty, "started");
    watch_release();
    watch_wait_for_view(pty, "ended");
    if (half)
        pty_type(pty, " 2))th\r");
    watch_wait_for_view(pty, "42th");
    ck_assert_uint_eq(pty_count_sent(pty, "\033[?1049h"), 0);
    pty_close(pty);
}

START_TEST(keys_that_the_command_leaves_unread_are_counted_on_the_terminal_alone)
{
    Pty *pty = watch_from("exec \"$@\" 2>file", "echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_type(pty, "q");
    watch_wait_for_view(pty, "ready");
    pty_type(pty, "ls\rpwd");
    pty_wait_for(pty, "pwd");
    watch_release();
    watch_check_ending(
        pty, 0, "pwd\ncinders: 6 typed characters were dropped, because bash did not read them\n");
    ck_assert_str_eq(tempdir_read("file"), "");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, a_key_ends_the_animation_and_is_handed_on_unless_it_is_q_or_esc, 0,
                        COUNT_OF(typings));
    tcase_add_test(tests, no_key_is_lost_or_gains_a_reply_on_a_slow_link);
    tcase_add_test(tests, the_mouse_steers_and_is_not_handed_on);
    tcase_add_test(tests, the_command_is_in_the_foreground_and_may_set_other_modes_than_a_prompts);
    tcase_add_loop_test(tests, a_question_is_brought_into_view, 0, COUNT_OF(askers));
    tcase_add_test(tests, a_password_is_asked_for_in_view_and_not_echoed);
    tcase_add_loop_test(tests, a_line_or_half_a_line_typed_ahead_reaches_the_shell, 0,
                        2 * WATCH_SHELLS);
    tcase_add_test(tests, keys_that_the_command_leaves_unread_are_counted_on_the_terminal_alone);
}
