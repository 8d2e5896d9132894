/* --follow, in each way that the program runs. */
#include "base/maths.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Writes a scene that shows its letter only at a high level, and a ! after each beat. */
static void write_gauge(const char *path, char letter)
{
    char text[512];

    snprintf(text, sizeof text,
             "[scene]\nprewarm = 0.5\n"
             "[emitter high]\nrate = 60\nlife = 0.2\nglyph = %c\n"
             "[emitter beat]\nburst = 1\nat = 0.5, 0.5\nlife = 3\nglyph = !\n"
             "[action answer]\nwhen = beat\nstart = beat\n"
             "[follow gauge]\nscale = high.rate\nby = 0, 0, 1\nsmooth = 0\n",
             letter);
    tempdir_write(path, text);
}

static void write_gauges(void)
{
    write_gauge("a.ini", '@');
    write_gauge("b.ini", '&');
}

/* Starts cinders with a pipe as its standard input, and returns the pipe's writing end. */
static int play_piped(Pty **pty, const char *arguments)
{
    char command[256];

    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    snprintf(command, sizeof command, "exec cinders %s <pipe", arguments);
    *pty = tempdir_play(command);
    return open("pipe", O_WRONLY);
}

START_TEST(the_scene_and_the_statistics_follow_a_pipe_while_keys_work)
{
    Pty *pty;
    const int input = play_piped(&pty, "a.ini --follow numbers=0..200");

    pty_wait_for(pty, "? for help");
    ck_assert(!pty_shows(pty, "@"));
    pty_type(pty, "i");
    pty_wait_for(pty, " - numbers");
    dprintf(input, "load: 190\n");
    pty_wait_for(pty, "@");
    pty_wait_for(pty, "190 numbers");
    pty_wait_for(pty, "0.95 level");
    dprintf(input, "0\n");
    pty_wait_until_gone(pty, "@");
    tempdir_quit(pty, "q");
}

START_TEST(the_level_lasts_through_the_menu_and_after_the_input)
{
    Pty *pty = tempdir_play("echo 0 | cinders a.ini b.ini --follow numbers -g ascii");

    pty_wait_for(pty, "? for help");
    pty_type(pty, "mj\ri");
    pty_wait_for(pty, "0 numbers");
    pty_wait_for(pty, "b  ? for help");
    ck_assert(!pty_shows(pty, "&"));
    tempdir_quit(pty, "q");
}

static const char *const ways[] = {"--cycle 0.3 a.ini b.ini", "--screensaver b.ini",
                                   "--inline b.ini", "--fps 1 b.ini"};

START_TEST(a_line_is_a_beat_however_the_scene_is_played)
{
    char arguments[128];
    Pty *pty;

    snprintf(arguments, sizeof arguments, "%s --follow lines", ways[_i]);

    const int input = play_piped(&pty, arguments);

    PTY_WAIT_UNTIL(pty, dprintf(input, "GET /\n") && pty_shows(pty, "&") && pty_shows(pty, "!"));
    pty_signal(pty, SIGTERM);
    pty_assert_ends(pty, -SIGTERM);
}

START_TEST(the_lines_of_a_command_are_beats_and_its_input_stays_its_own)
{
    tempdir_write("words", "its own\n");

    Pty *pty = tempdir_play("cinders a.ini --follow lines -- sh -c "
                            "'until [ -e stop ]; do echo line; sleep 0.1; done; cat' <words");

    pty_wait_for(pty, "!");
    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "its own"));
    pty_close(pty);
}

START_TEST(the_numbers_of_a_command_are_followed_even_after_a_flood)
{
    Pty *pty = tempdir_play("cinders a.ini --follow numbers -- sh -c '"
                            "echo 0; until [ -e high ]; do sleep 0.05; done;"
                            "echo 99 >&2; until [ -e go ]; do sleep 0.05; done;"
                            "yes 99 $(seq -s x 90) | head -n 25000; echo 0;"
                            "until [ -e stop ]; do sleep 0.05; done; exit 3'");

    pty_wait_for(pty, "q shows the command");
    tempdir_write("high", "");
    pty_wait_for(pty, "@");
    tempdir_write("go", "");
    pty_wait_until_gone(pty, "@");
    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 3);
    ck_assert_uint_eq(pty_count_sent(pty, "x90\r\n"), 25000);
    pty_close(pty);
}

START_TEST(a_pause_does_not_hold_up_the_writer)
{
    Pty *pty = tempdir_play("{ until [ -e go ]; do sleep 0.05; done; seq 100000; : >written; } |"
                            "cinders a.ini --follow lines");

    pty_wait_for(pty, "? for help");
    pty_type(pty, " ");
    pty_wait_for(pty, "Paused");
    tempdir_write("go", "");
    PTY_WAIT_UNTIL(pty, access("written", F_OK) == 0);
    tempdir_quit(pty, "q");
}

static const char *const floods[] = {
    "yes | cinders a.ini --follow lines",
    "yes 99 | cinders a.ini --follow numbers",
    "cinders a.ini --follow numbers </dev/zero",
    "yes 7 | tr -d '\\n' | cinders a.ini --follow numbers",
};

START_TEST(keys_work_under_a_flood)
{
    Pty *pty = tempdir_play(floods[_i]);

    pty_wait_for(pty, "? for help");
    pty_type(pty, "i");
    pty_wait_for(pty, "level");
    tempdir_quit(pty, "q");
}

START_TEST(lines_without_numbers_are_reported_at_once_and_at_the_end)
{
    Pty *pty = tempdir_play("yes | head -n 20 | cinders a.ini --follow numbers");

    pty_wait_for(pty, "no number in the first 20 lines");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "cinders: --follow numbers: no number"));
    pty_close(pty);
}

START_TEST(the_keyboard_is_not_taken_for_lines)
{
    Pty *pty = tempdir_play("cinders --follow lines");

    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert(pty_shows(pty, "standard input is the terminal; pipe something in"));
    pty_close(pty);
    assert_contains(tempdir_run("cinders --follow lines --print <&-").err, "input is closed");
    assert_contains(tempdir_run("cinders --alarm x --print <&-").err, "--alarm watches lines");
}

START_TEST(input_that_cannot_be_read_ends_the_run_and_gives_the_terminal_back)
{
    Pty *pty = tempdir_play("cinders a.ini --follow lines <.");

    PTY_WAIT_UNTIL(pty, pty_has_ended(pty));
    ck_assert(pty_shows(pty, "--follow lines: cannot read the input"));
    pty_assert_ends(pty, 1);
    ck_assert_int_eq(tempdir_run("cinders a.ini --follow lines --record a.cast <.").status, 1);
    ck_assert_ptr_null(tempdir_read("a.cast"));
    ck_assert_int_eq(tempdir_run("cinders a.ini --follow lines --print <.").status, 1);
}

START_TEST(a_screensaver_plays_on_without_a_source_that_fails)
{
    Pty *pty = tempdir_play("cinders a.ini --screensaver --follow lines <.");

    pty_wait_for(pty, "@");
    pty_type(pty, "x");
    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert(pty_shows(pty, "--follow lines: cannot read the input"));
    pty_close(pty);
}

/* Each line lasts a tenth of a second, so the input is low for 2 seconds and then high. */
#define LOW_THEN_HIGH "{ yes 0 | head -n 20; yes 100; } | cinders --follow numbers "

START_TEST(a_still_is_taken_on_the_simulated_clock)
{
    ck_assert_ptr_null(strchr(tempdir_output(LOW_THEN_HIGH "a.ini --print -t 1.95"), '@'));
    assert_contains(tempdir_output(LOW_THEN_HIGH "a.ini --print -t 2.07"), "@");
    assert_contains(tempdir_output(LOW_THEN_HIGH "a.ini b.ini --cycle 2 --print -t 3"), "&");
    assert_contains(tempdir_output("echo 100 | cinders a.ini --follow numbers --print -t 0"), "@");
    assert_contains(tempdir_output("echo | cinders a.ini --follow lines --print -t 0.7"), "!");
}

START_TEST(a_recording_shows_a_change_within_two_frames)
{
    const char *event = tempdir_output(LOW_THEN_HIGH "a.ini --record - -t 3 | grep -m 1 @");

    ck_assert_double_eq_tol(strtod(event + 1, NULL), 2 + 1.0 / 30, 1.01 / 30);
}

/* Each line is written only when cinders has gone to sleep to wait for it. */
START_TEST(a_slow_pipe_records_as_its_file_does)
{
    tempdir_output(
        "set -- fire --follow numbers --seed 1 --size 30x10 -t 1 --record;"
        "seq 0 20 100 >levels; cinders \"$@\" file.cast <levels;"
        "mkfifo pipe; cinders \"$@\" pipe.cast <pipe & for n in $(cat levels); do echo $n;"
        "while grep -q '^State:.[RD]' /proc/$!/status; do sleep 0.01; done; done >pipe; wait;"
        "echo 0 | cinders \"$@\" low.cast; cmp file.cast pipe.cast &&"
        "! cmp file.cast low.cast");
}

START_TEST(a_source_in_config_gives_way_where_it_cannot_have_the_input)
{
    tempdir_write("cinders/config.ini", "follow = numbers\n");
    ck_assert_ptr_null(strchr(tempdir_output("echo 0 | cinders a.ini --print"), '@'));
    assert_contains(tempdir_output("echo 0 | cinders a.ini --print --follow none"), "@");
    assert_contains(tempdir_output("cinders a.ini --print </dev/null"), "@");
    ck_assert_str_eq(tempdir_output("echo 0 | cinders -- cat"), "0\n");
    ck_assert_str_eq(tempdir_output("echo 0 | cinders --once decrypt"), "0\n");
    assert_contains(tempdir_output("cinders --hook tmux"), "lock-command");
}

START_TEST(the_screensaver_may_have_a_source_of_its_own)
{
    tempdir_write("cinders/config.ini", "screensaver.follow = numbers=0..10\n");
    assert_contains(tempdir_output("echo 0 | cinders a.ini --print"), "@");
    ck_assert_ptr_null(strchr(tempdir_output("echo 0 | cinders a.ini --print -s"), '@'));
    assert_contains(tempdir_output("cinders --hook zsh --follow cpu"),
                    "--screensaver --follow=cpu");
}

/* Each layer shows its letter when its own source is high, and a ! at that source's beats. */
static void write_wall(const char *follow, const char *left, const char *right)
{
    char text[512];

    snprintf(text, sizeof text,
             "[scene]\n%s\n[layer left]\nscene = a.ini\nlevel = %s\n"
             "[layer right]\nscene = b.ini\nlevel = %s\nat = 0, -0.4\n",
             follow, left, right);
    tempdir_write("wall.ini", text);
}

START_TEST(a_layer_gets_the_level_and_beats_of_a_source_that_is_not_the_first)
{
    write_wall("", "lines", "numbers");

    const char *still = tempdir_output("yes | cinders wall.ini --follow memory,lines --print -t 2");

    ck_assert(strchr(still, '@') && strchr(still, '!') && !strchr(still, '&'));
    still = tempdir_output("yes | cinders a.ini --follow memory,lines --print -t 2");
    ck_assert_ptr_null(strchr(still, '!'));
}

START_TEST(sources_share_the_output_of_a_command)
{
    Pty *pty =
        tempdir_play("cinders a.ini --follow numbers,lines --message '本 {value} {lines}' -- "
                     "sh -c 'until [ -e stop ]; do echo 73; sleep 0.1; done'");

    PTY_WAIT_UNTIL(pty, pty_shows(pty, " 73 ") && pty_shows(pty, "/s") && !pty_shows(pty, "0.0/s"));
    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

START_TEST(a_scenes_counters_come_and_go_with_it_and_with_its_file)
{
    write_wall("follow = memory", "memory", "cpu");

    Pty *pty = tempdir_play("cinders a.ini wall.ini");

    pty_wait_for(pty, "? for help");
    pty_type(pty, "in");
    pty_wait_for(pty, "% memory");
    write_wall("follow = cpu", "memory", "cpu");
    pty_wait_for(pty, "% cpu");
    pty_wait_until_gone(pty, "memory");
    pty_type(pty, "n");
    pty_wait_until_gone(pty, "level");
    tempdir_quit(pty, "q");
}

static const struct {
    const char *config, *options, *shown;
} precedences[] = {
    {"", "", "% {numbers}"},
    {"", "--follow numbers", "73 73"},
    {"", "--follow none", "{value} {numbers}"},
    {"follow = numbers", "", "% 73"},
    {"follow = none", "", "% {numbers}"},
};

START_TEST(a_scenes_counters_go_after_the_command_line_and_before_config)
{
    write_wall("follow = memory", "memory", "cpu");
    tempdir_write("cinders/config.ini", precedences[_i].config);
    assert_contains(tempdir_output("echo 73 | cinders wall.ini --print -c mono %s "
                                   "--message '本 {value} {numbers}' 2>&-",
                                   precedences[_i].options),
                    precedences[_i].shown);
}

START_TEST(the_input_of_an_alarm_is_followed_after_a_scenes_counters)
{
    write_wall("follow = memory", "memory", "cpu");

    const Result run = tempdir_run(": | cinders wall.ini --alarm x --print --message 本{value}");

    assert_contains(run.out, "%");
    assert_contains(run.err, "--follow lines: the input was empty");
}

START_TEST(a_list_in_config_loses_only_the_source_that_cannot_have_the_input)
{
    tempdir_write("cinders/config.ini", "follow = numbers, memory\n");
    assert_contains(tempdir_output("echo 73 | cinders a.ini --print -c mono --message 本{value}"),
                    "73");
    assert_contains(tempdir_output("cinders a.ini --print -c mono --message 本{value} </dev/null"),
                    "%");
}

START_TEST(a_source_in_config_is_not_opened_for_a_scene_with_counters)
{
    write_wall("follow = memory", "memory", "cpu");
    tempdir_write("cinders/config.ini", "follow = sound=./absent, network=absent\n");

    Result run = tempdir_run("cinders wall.ini --print");

    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.err, "");
    run = tempdir_run("cinders wall.ini a.ini --cycle 2 --print -t 3");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "--follow sound: ./absent: No such file");
}

START_TEST(silence_is_no_fault_of_sound_in_config)
{
    const char *command = "head -c 1500000 /dev/zero | cinders a.ini --print -t 6";

    tempdir_write("cinders/config.ini", "follow = sound\n");
    ck_assert_str_eq(tempdir_output("%s 2>&1 >/dev/null", command), "");
    assert_contains(tempdir_output("%s --follow sound 2>&1 >/dev/null", command), "silent");
}

START_TEST(progress_in_config_leaves_a_pipe_alone)
{
    const char *command = "echo words | cinders decrypt --seed 1 --print -t 20";

    tempdir_output("%s >plain", command);
    tempdir_write("cinders/config.ini", "follow = progress\nalarm = words\n");
    ck_assert_str_eq(tempdir_output("%s 2>&1 | cmp - plain && echo same", command), "same\n");
    assert_contains(tempdir_output("echo x | cinders a.ini --print --alarm x --message 本{value}"),
                    "/s");
}

static const struct {
    const char *config, *shown;
} for_commands[] = {
    {"follow = numbers", "{numbers} {progress}"},
    {"follow = numbers, progress", "{numbers} 73%"},
};

START_TEST(progress_in_config_reads_a_command_and_numbers_do_not)
{
    tempdir_write("cinders/config.ini", for_commands[_i].config);

    Pty *pty = tempdir_play("cinders a.ini --message '本 {numbers} {progress}' -- "
                            "sh -c 'echo 73%; until [ -e stop ]; do sleep 0.05; done'");

    pty_wait_for(pty, for_commands[_i].shown);
    tempdir_write("stop", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

START_TEST(pick_takes_the_input_from_another_source_in_config)
{
    tempdir_write("cinders/config.ini", "follow = lines, numbers\n");
    assert_contains(
        tempdir_output("echo 1 73 | cinders a.ini --print --pick 2 --message 本{value}"), "73");
}

START_TEST(a_notice_of_silence_stands_until_a_line_comes)
{
    Pty *pty;
    const int input = play_piped(&pty, "a.ini --follow cpu,lines");

    pty_wait_for(pty, "lines: no input has arrived yet");
    ck_assert(pty_shows(pty, "--line-buffered"));
    dprintf(input, "GET /\n");
    pty_wait_until_gone(pty, "no input has arrived");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(!pty_shows(pty, "no input has arrived"));
    pty_close(pty);
}

#define TRICKLE "while printf x; do sleep 0.05; done"

static const struct {
    const char *writer, *options, *warning;
    int status;
} endless[] = {
    {TRICKLE, "lines --print -t 1", "no complete line", 0},
    {":", "lines --print -t 0.5 <>silent", "no input arrived", 0},
    {TRICKLE, "numbers --record a.cast -t 1", "no complete line", 0},
    {TRICKLE, "progress --print -t 1", "no complete line", 0},
    {"while echo x; do sleep 0.05; done", "numbers --print -t 600", "no number in", 0},
    {"echo 1; " TRICKLE, "numbers --bench -t 1", "", 0},
    {TRICKLE, "sound --print -t 1", "", 0},
    {"cat /dev/zero", "lines --print -t 10", "no complete line", 0},
    {"printf RIFFxxxxWAVEjunkxxxx; " TRICKLE, "sound --print", "within its WAV header", 1},
    {"printf RIFFxxxxWAVEjunkxxxx; cat /dev/zero", "sound --print -t 10", "within its WAV header",
     1},
};

START_TEST(an_endless_input_does_not_hold_up_the_simulated_clock)
{
    char command[256];

    snprintf(command, sizeof command, "mkfifo silent; { %s; } | cinders a.ini --follow %s",
             endless[_i].writer, endless[_i].options);

    const Result run = tempdir_run(command);

    ck_assert_int_eq(run.status, endless[_i].status);
    assert_contains(run.err, endless[_i].warning);
    ck_assert_ptr_null(strstr(run.out, "complete line"));
}

START_TEST(a_still_of_a_text_that_has_not_ended_says_so)
{
    const Result run = tempdir_run("{ printf x; " TRICKLE "; } | cinders decrypt --print");

    ck_assert_int_eq(run.status, 0);
    assert_contains(run.err, "only its start is shown");
}

/* The pause lasts until a shorter run has stopped waiting for input and has played to its end. */
START_TEST(a_pause_in_a_pipe_is_not_its_end)
{
    assert_contains(
        tempdir_output("mkfifo silent; { echo 0;"
                       "cinders a.ini --follow numbers --print -t 1 <>silent >/dev/null 2>&1;"
                       "echo 100; } | cinders a.ini --follow numbers --print -t 20"),
        "@");
}

START_TEST(a_number_is_found_at_the_end_of_a_long_line)
{
    assert_contains(tempdir_output("{ printf {; seq -f '\"k%%g\":0,' 3000 | tr -d '\\n';"
                                   "echo '\"load\":100}'; } | cinders a.ini --pick load --print"),
                    "@");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, write_gauges, NULL);
    tcase_add_test(tests, the_scene_and_the_statistics_follow_a_pipe_while_keys_work);
    tcase_add_test(tests, the_level_lasts_through_the_menu_and_after_the_input);
    tcase_add_loop_test(tests, a_line_is_a_beat_however_the_scene_is_played, 0, COUNT_OF(ways));
    tcase_add_test(tests, the_lines_of_a_command_are_beats_and_its_input_stays_its_own);
    tcase_add_test(tests, the_numbers_of_a_command_are_followed_even_after_a_flood);
    tcase_add_test(tests, a_pause_does_not_hold_up_the_writer);
    tcase_add_loop_test(tests, keys_work_under_a_flood, 0, COUNT_OF(floods));
    tcase_add_test(tests, lines_without_numbers_are_reported_at_once_and_at_the_end);
    tcase_add_test(tests, the_keyboard_is_not_taken_for_lines);
    tcase_add_test(tests, input_that_cannot_be_read_ends_the_run_and_gives_the_terminal_back);
    tcase_add_test(tests, a_screensaver_plays_on_without_a_source_that_fails);
    tcase_add_test(tests, a_still_is_taken_on_the_simulated_clock);
    tcase_add_test(tests, a_recording_shows_a_change_within_two_frames);
    tcase_add_test(tests, a_slow_pipe_records_as_its_file_does);
    tcase_add_test(tests, a_source_in_config_gives_way_where_it_cannot_have_the_input);
    tcase_add_test(tests, the_screensaver_may_have_a_source_of_its_own);
    tcase_add_test(tests, a_layer_gets_the_level_and_beats_of_a_source_that_is_not_the_first);
    tcase_add_test(tests, sources_share_the_output_of_a_command);
    tcase_add_test(tests, a_scenes_counters_come_and_go_with_it_and_with_its_file);
    tcase_add_loop_test(tests, a_scenes_counters_go_after_the_command_line_and_before_config, 0,
                        COUNT_OF(precedences));
    tcase_add_test(tests, the_input_of_an_alarm_is_followed_after_a_scenes_counters);
    tcase_add_test(tests, a_list_in_config_loses_only_the_source_that_cannot_have_the_input);
    tcase_add_test(tests, a_source_in_config_is_not_opened_for_a_scene_with_counters);
    tcase_add_test(tests, silence_is_no_fault_of_sound_in_config);
    tcase_add_test(tests, progress_in_config_leaves_a_pipe_alone);
    tcase_add_loop_test(tests, progress_in_config_reads_a_command_and_numbers_do_not, 0,
                        COUNT_OF(for_commands));
    tcase_add_test(tests, pick_takes_the_input_from_another_source_in_config);
    tcase_add_test(tests, a_still_of_a_text_that_has_not_ended_says_so);
    tcase_add_test(tests, a_notice_of_silence_stands_until_a_line_comes);
    tcase_add_loop_test(tests, an_endless_input_does_not_hold_up_the_simulated_clock, 0,
                        COUNT_OF(endless));
    tcase_add_test(tests, a_pause_in_a_pipe_is_not_its_end);
    tcase_add_test(tests, a_number_is_found_at_the_end_of_a_long_line);
}
