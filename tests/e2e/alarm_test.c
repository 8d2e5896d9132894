/* --alarm, in each way that the program runs. */
#include "base/maths.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define FLUSHED "ALARM"

/* Writes two scenes: a beat shows a ! in the first, and an alarm shows an & in the second. */
static void write_scenes(void)
{
    tempdir_write("beats.ini", "[emitter beat]\nburst = 1\nlife = 100\nglyph = !\n"
                               "[action answer]\nwhen = beat\nstart = beat\n");
    tempdir_write("own.ini", "[emitter mark]\nburst = 1\nlife = 100\nglyph = &\n"
                             "[action answer]\nwhen = alarm\nstart = mark\n");
}

/* Returns the frame that is printed after the writer's lines. */
static const char *still(const char *writer, const char *arguments)
{
    return tempdir_output("{ %s; } | cinders --print -t 0.5 -c mono %s", writer, arguments);
}

START_TEST(a_line_that_matches_is_an_alarm_and_not_a_beat)
{
    const char *frame = still("echo 'GET / 503 1'", "beats.ini --alarm ' 5[0-9][0-9] '");

    ck_assert(strstr(frame, FLUSHED) && !strchr(frame, '!'));
    frame = still("echo 'GET / 200 503'", "beats.ini --alarm ' 5[0-9][0-9] '");
    ck_assert(!strstr(frame, FLUSHED) && strchr(frame, '!'));
    frame = still("echo bad; echo good", "beats.ini --alarm bad");
    ck_assert(strstr(frame, FLUSHED) && strchr(frame, '!'));
}

START_TEST(a_rise_on_a_line_that_matches_is_no_beat)
{
    const char *arguments = "beats.ini --follow numbers --alarm bad";

    ck_assert(strchr(still("echo 0; echo 90", arguments), '!'));
    ck_assert(!strchr(still("echo 0; echo 90 bad", arguments), '!'));
}

static const struct {
    const char *writer, *arguments;
} alarms[] = {
    {"echo 7 bad", "--follow numbers --alarm bad"},
    {"echo 7% bad; echo 100%", "--follow progress --alarm bad"},
    {"echo a=1 b=7 bad", "--pick b --alarm bad"},
    {"echo bad", "--follow cpu --alarm bad"},
    {"echo bad", "--alarm bad --alarm worse"},
    {"printf 'so bad'", "--alarm 'bad$'"},
    {"printf 'bad\\r\\n'", "--alarm '^bad$'"},
    {"printf '\\033[31mb\\033[1mad\\033[m\\n'", "--alarm '^bad$'"},
    {"printf 'a%0300000dz\\n' 0", "--alarm '^a0*z$'"},
};

START_TEST(an_alarm_is_found)
{
    char arguments[128];

    snprintf(arguments, sizeof arguments, "beats.ini %s", alarms[_i].arguments);
    assert_contains(still(alarms[_i].writer, arguments), FLUSHED);
}

START_TEST(a_scene_answers_in_its_own_way_even_as_a_layer)
{
    const char *frame = still("echo bad", "beats.ini+own.ini --alarm bad");

    ck_assert(strchr(frame, '&') && !strstr(frame, FLUSHED));
}

START_TEST(the_message_counts_lines_and_not_matches)
{
    assert_contains(still("echo bad bad; echo good; echo bad",
                          "beats.ini --alarm bad --size 30x6 --message 'so far {alarms} lines'"),
                    "so far 2 lines");
}

START_TEST(a_wrong_pattern_is_a_wrong_command_line)
{
    const Result result = tempdir_run("echo | cinders --print --alarm '[error'");

    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "--alarm: '[error': a '[' has no ']'");
    assert_contains(tempdir_run("cinders --hook zsh --alarm bad").err,
                    "--alarm: the screensaver starts");
}

START_TEST(a_pattern_in_config_adds_no_source)
{
    tempdir_write("cinders/config.ini", "alarm = \" bad \"\nalarm = worse\n");
    ck_assert(!strstr(still("echo worse", "beats.ini"), FLUSHED));
    ck_assert(strstr(still("echo 'a bad one'", "beats.ini --follow lines"), FLUSHED));
    ck_assert(!strstr(still("echo bad", "beats.ini --follow lines"), FLUSHED));
    ck_assert(!strstr(still("echo worse", "beats.ini --alarm other"), FLUSHED));
    ck_assert(!strstr(still("echo worse", "beats.ini --follow lines --alarm ''"), FLUSHED));
}

START_TEST(alarms_are_counted_after_a_run_that_ends_with_its_input)
{
    Pty *pty = tempdir_play("{ echo 9%; echo bad; } | cinders beats.ini --follow progress "
                            "--alarm bad");

    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert(pty_shows(pty, "cinders: --alarm: 1 line matched"));
    pty_close(pty);
    ck_assert_str_eq(tempdir_run("echo 100% | cinders --print --follow progress --alarm bad").err,
                     "");
}

START_TEST(a_line_ends_with_the_writer_of_a_fifo)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);

    Pty *pty = tempdir_play("exec cinders beats.ini --alarm 'bad$' <pipe");

    tempdir_write("pipe", "so bad");
    pty_wait_for(pty, FLUSHED);
    tempdir_quit(pty, "q");
}

START_TEST(too_many_patterns_in_config_are_a_fault_of_their_line)
{
    tempdir_write("cinders/config.ini", "alarm = a{300}\nalarm = b{300}\n");
    assert_contains(tempdir_run("cinders --print").err, "config.ini:2");
    assert_contains(tempdir_run("cinders -- echo it ran").out, "it ran");
}

START_TEST(an_alarm_in_a_pause_shows_and_outlasts_the_scene)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);

    Pty *pty = tempdir_play("exec cinders beats.ini own.ini --alarm bad <pipe");
    const int input = open("pipe", O_WRONLY);

    pty_wait_for(pty, "? for help");
    pty_type(pty, " ");
    pty_wait_for(pty, "Paused");
    dprintf(input, "bad, and the line has no end yet");
    pty_wait_for(pty, FLUSHED);
    pty_type(pty, "n");
    pty_wait_for(pty, "own");
    ck_assert(pty_shows(pty, FLUSHED));
    pty_type(pty, " ");
    pty_wait_until_gone(pty, FLUSHED);
    tempdir_quit(pty, "q");
}

/* Without an alarm, a source skips output once it is more than 4 MB behind. */
START_TEST(no_alarm_is_lost_in_a_flood_from_a_command)
{
    Pty *pty = tempdir_play("cinders beats.ini --alarm bad --message 'so far {alarms} lines' "
                            "-- sh -c 'until [ -e go ]; do sleep 0.05; done;"
                            "seq 300000; echo bad; seq 1000000;"
                            "until [ -e stop ]; do sleep 0.05; done'");

    pty_resize(pty, 30, 6);
    pty_wait_for(pty, "so far 0 lines");
    tempdir_write("go", "");
    pty_wait_for(pty, "so far 1 lines");
    pty_close(pty);
}

START_TEST(keys_work_while_the_slowest_pattern_reads_an_endless_line)
{
    Pty *pty = tempdir_play("tr '\\0' a </dev/zero | cinders beats.ini --alarm '(.*){499}b'");

    pty_wait_for(pty, "? for help");
    pty_type(pty, "i");
    pty_wait_for(pty, "0 alarms");
    tempdir_quit(pty, "q");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, write_scenes, NULL);
    tcase_add_test(tests, a_line_that_matches_is_an_alarm_and_not_a_beat);
    tcase_add_test(tests, a_rise_on_a_line_that_matches_is_no_beat);
    tcase_add_loop_test(tests, an_alarm_is_found, 0, COUNT_OF(alarms));
    tcase_add_test(tests, a_scene_answers_in_its_own_way_even_as_a_layer);
    tcase_add_test(tests, the_message_counts_lines_and_not_matches);
    tcase_add_test(tests, a_wrong_pattern_is_a_wrong_command_line);
    tcase_add_test(tests, a_pattern_in_config_adds_no_source);
    tcase_add_test(tests, alarms_are_counted_after_a_run_that_ends_with_its_input);
    tcase_add_test(tests, a_line_ends_with_the_writer_of_a_fifo);
    tcase_add_test(tests, too_many_patterns_in_config_are_a_fault_of_their_line);
    tcase_add_test(tests, an_alarm_in_a_pause_shows_and_outlasts_the_scene);
    tcase_add_test(tests, no_alarm_is_lost_in_a_flood_from_a_command);
    tcase_add_test(tests, keys_work_while_the_slowest_pattern_reads_an_endless_line);
}
