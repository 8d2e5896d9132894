/* Progress, and how a scene answers the end of a command or of the input. */
#include "base/maths.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Shows @ from half way on. */
#define GAUGE                                            \
    "[scene]\nprewarm = 0.5\n"                           \
    "[emitter high]\nrate = 60\nlife = 0.2\nglyph = @\n" \
    "[follow gauge]\nscale = high.rate\nby = 0, 0, 1\nsmooth = 0\n"

/* & is a success, and ^ a failure. */
#define ANSWERS                                                       \
    "[emitter good]\nburst = 1\nat = 0.3, 0.5\nlife = 9\nglyph = &\n" \
    "[emitter bad]\nburst = 1\nat = 0.7, 0.5\nlife = 9\nglyph = ^\n"  \
    "[action cheer]\nwhen = success\nstart = good\n"                  \
    "[action mourn]\nwhen = failure\nstart = bad\n"

#define AWAIT(file) "until [ -e " file " ]; do sleep 0.05; done;"

static void write_scenes(void)
{
    tempdir_write("plain.ini", GAUGE);
    tempdir_write("ends.ini", GAUGE ANSWERS);
}

/* Returns once the scene has shown a frame of the command's progress. */
static Pty *play_command(const char *scene, const char *ending)
{
    char line[512];

    snprintf(
        line, sizeof line,
        "exec cinders %s --follow progress -- sh -c '"
        "[ -t 2 ] && printf \"\\r[9/10] work\" >&2;" AWAIT("stop") "echo; echo last words; %s'",
        scene, ending);

    Pty *pty = tempdir_play(line);

    pty_wait_for(pty, "@");
    return pty;
}

static const struct {
    const char *scene, *ending;
    int status;
    const char *sign, *other;
} commands[] = {
    {"ends.ini", "exit 0", 0, "&", "^"},
    {"ends.ini", "exit 3", 3, "^", "&"},
    {"ends.ini", "kill $$", -SIGTERM, "^", "&"},
    {"plain.ini+ends.ini", "exit 0", 0, "&", "^"},
};

START_TEST(a_scene_answers_the_status_and_the_output_follows)
{
    Pty *pty = play_command(commands[_i].scene, commands[_i].ending);

    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), commands[_i].status);
    ck_assert_uint_gt(pty_count_sent(pty, commands[_i].sign), 0);
    ck_assert_uint_eq(pty_count_sent(pty, commands[_i].other), 0);
    ck_assert(pty_shows(pty, "[9/10] work") && pty_shows(pty, "last words"));
    pty_assert_ends(pty, commands[_i].status);
}

START_TEST(ctrl_c_gets_no_answer)
{
    Pty *pty = play_command("ends.ini", "exit 0");

    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), -SIGINT);
    ck_assert_uint_eq(pty_count_sent(pty, "^"), pty_count_sent(pty, "^C"));
    pty_assert_ends(pty, -SIGINT);
}

static const struct {
    const char *options, *before, *after;
} suspended[] = {
    {"--follow progress", "at 12% {alarms}", "at 34% {alarms}"},
    {"--pick done --alarm done", "at 12% 1", "at 34% 1"}, /* which needs the heading */
};

/* If the command is slow to stop, its output is shown, and so is removed from the spool. */
START_TEST(a_source_goes_on_after_ctrl_z)
{
    const bool is_slow = _i % 2;
    const char *before = suspended[_i / 2].before;
    char line[512];

    tempdir_write("slow", "trap '" AWAIT("halt") "kill -STOP $$' TSTP\n");
    snprintf(line, sizeof line,
             "exec cinders plain.ini %s --message '本 at {value} {alarms}' -- sh -c '%s"
             "mkfifo go; echo left done; echo 7 12%%; until read x <go; do :; done 2>/dev/null;"
             "echo; echo 7 34%%;" AWAIT("stop") "'",
             suspended[_i / 2].options, is_slow ? ". ./slow;" : "");

    Pty *pty = tempdir_play(line);

    pty_wait_for(pty, before);
    pty_type(pty, "\032");
    PTY_WAIT_UNTIL(pty, !is_slow || pty_shows(pty, "left done"));
    tempdir_write("halt", "");
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty));
    ck_assert(!pty_shows(pty, before));
    pty_signal(pty, SIGCONT);
    pty_wait_for(pty, before);
    tempdir_write("go", "\n");
    pty_wait_for(pty, suspended[_i / 2].after);
    pty_close(pty);
}

static const struct {
    const char *scene, *last, *sign;
    int status;
} pipes[] = {{"ends.ini", "100", "&", 0}, {"ends.ini", "95", "^", 1}, {"plain.ini", "100", "@", 0}};

START_TEST(the_run_ends_with_piped_progress)
{
    char line[256];

    snprintf(line, sizeof line,
             "{ echo 90%%;" AWAIT("stop") "echo %s%%; } | cinders %s --follow progress",
             pipes[_i].last, pipes[_i].scene);

    Pty *pty = tempdir_play(line);

    pty_wait_for(pty, "@");
    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), pipes[_i].status);
    ck_assert_uint_gt(pty_count_sent(pty, pipes[_i].sign), 0);
    pty_close(pty);
}

START_TEST(a_still_is_the_last_frame_however_long_the_input)
{
    const char *still = tempdir_output(
        "{ yes 1%% | head -n 20000; echo 100%%; } | cinders ends.ini --follow progress --print");

    ck_assert(strchr(still, '@') && strchr(still, '&') && !strchr(still, '^'));
    still = tempdir_output(
        "{ echo 90%%; echo 5%%; } | cinders ends.ini --follow progress --print; [ $? = 1 ]");
    ck_assert(!strchr(still, '@') && !strchr(still, '&') && strchr(still, '^'));
    still = tempdir_output("yes 90%% | cinders ends.ini --follow progress --print -t 2");
    ck_assert(strchr(still, '@') && !strpbrk(still, "&^"));
}

START_TEST(a_recording_lasts_as_long_as_the_input_and_its_ending)
{
    const int lines = _i ? 200 : 20;
    const char *last = tempdir_output(
        "yes 90%% | head -n %d | cinders plain.ini --follow progress --record - | tail -n 1",
        lines);

    ck_assert_double_eq_tol(strtod(last + 1, NULL), lines / 10.0 + 1.4, 0.1);
}

/* With any other source, a still stops waiting after a pause. Here the job pauses until two such
 * stills have stopped waiting, one after the other. */
START_TEST(a_still_waits_for_a_job_that_pauses)
{
    assert_contains(tempdir_output("mkfifo silent; { echo 1%%; for run in 1 2; do "
                                   "cinders plain.ini --follow numbers --print <>silent >/dev/null "
                                   "2>&1; done; echo 100%%; } |"
                                   "cinders ends.ini --follow progress --print"),
                    "&");
}

START_TEST(the_frame_that_stays_has_the_last_value)
{
    Pty *pty = tempdir_play("{ echo 90%;" AWAIT(
        "stop") "echo 97%; } |"
                "cinders plain.ini --inline=2 --follow progress --message 'at {value}'");

    pty_wait_for(pty, "at 90%");
    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert(pty_shows(pty, "at 97%"));
    pty_close(pty);
}

START_TEST(a_source_adds_nothing_to_the_output_of_a_command)
{
    Pty *pty = tempdir_play("cinders plain.ini --follow numbers -- sh -c '"
                            "yes | head -n 20;" AWAIT("stop") "' 2>errors");

    pty_wait_for(pty, "no number");
    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_str_eq(tempdir_read("errors"), "");
    pty_close(pty);
}

START_TEST(a_recording_that_is_cut_short_says_so)
{
    assert_contains(tempdir_run("yes 5% | cinders plain.ini --follow progress --size 4x2 --fps 1 "
                                "--record a.cast")
                        .err,
                    "was cut off");
}

START_TEST(an_input_without_progress_is_reported)
{
    assert_contains(tempdir_run("echo hello | cinders plain.ini --follow progress --print").err,
                    "--follow progress: no 42% or 3/10 seen");
}

START_TEST(a_long_job_is_recorded_to_its_end)
{
    const char *end =
        tempdir_output("{ yes 5%% | head -n 7000; echo 100%%; } | cinders ends.ini "
                       "--follow progress --size 8x4 --fps 2 --record a.cast && tail -n 5 a.cast");

    ck_assert(strchr(end, '&') && !strchr(end, '^'));
}

START_TEST(quitting_lets_a_piped_job_finish)
{
    Pty *pty = tempdir_play("{ echo 90%;" AWAIT("stop") "echo 100% done; : >done; } |"
                                                        "cinders plain.ini --follow progress");

    pty_wait_for(pty, "@");
    pty_type(pty, "q");
    pty_wait_until_gone(pty, "@");
    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "100% done") && tempdir_read("done"));
    pty_assert_ends(pty, 0);
}

START_TEST(ctrl_c_interrupts_a_piped_job)
{
    Pty *pty = tempdir_play("trap : INT; sh -c 'echo 90%; exec sleep 100' |"
                            "cinders plain.ini --follow progress");

    pty_wait_for(pty, "@");
    pty_type(pty, "\003");
    pty_assert_ends(pty, 128 + SIGINT);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, write_scenes, NULL);
    tcase_add_loop_test(tests, a_scene_answers_the_status_and_the_output_follows, 0,
                        COUNT_OF(commands));
    tcase_add_test(tests, ctrl_c_gets_no_answer);
    tcase_add_loop_test(tests, a_source_goes_on_after_ctrl_z, 0, 2 * COUNT_OF(suspended));
    tcase_add_loop_test(tests, the_run_ends_with_piped_progress, 0, COUNT_OF(pipes));
    tcase_add_test(tests, a_still_is_the_last_frame_however_long_the_input);
    tcase_add_loop_test(tests, a_recording_lasts_as_long_as_the_input_and_its_ending, 0, 2);
    tcase_add_test(tests, a_still_waits_for_a_job_that_pauses);
    tcase_add_test(tests, the_frame_that_stays_has_the_last_value);
    tcase_add_test(tests, a_source_adds_nothing_to_the_output_of_a_command);
    tcase_add_test(tests, a_recording_that_is_cut_short_says_so);
    tcase_add_test(tests, an_input_without_progress_is_reported);
    tcase_add_test(tests, a_long_job_is_recorded_to_its_end);
    tcase_add_test(tests, quitting_lets_a_piped_job_finish);
    tcase_add_test(tests, ctrl_c_interrupts_a_piped_job);
}
