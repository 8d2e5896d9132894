/* --kiosk: what a visitor's keys, window and environment can and cannot do. Linux only. */
#include "base/maths.h"
#include "support/allocations.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/inotify.h>

#define SCENES "cinders/scenes/"

static Pty *play(const char *command)
{
    tempdir_write_scene("a.ini", "@");

    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "? for help");
    return pty;
}

/* Writes scenes that read files in every way: as a scene, as a layer and as a picture. */
static void write_scenes(void)
{
    tempdir_write_scene(SCENES "plain.ini", "&");
    tempdir_write_scene(SCENES "snow.ini", "$");
    tempdir_write(SCENES "layered.ini", "[layer a]\nscene = plain\n");
    tempdir_write_gif(SCENES "own.gif");
    tempdir_write(SCENES "pictured.ini",
                  "[picture a]\nfile = own.gif\n[emitter b]\nemit_from = picture\nburst = 1\n");
    tempdir_write(SCENES "secret.ini", "[emitter a]\nsped = 1\n");
}

static int watch_files(void)
{
    static const char *const folders[] = {".", "cinders", SCENES};
    const int watch = inotify_init1(IN_NONBLOCK);

    for (size_t i = 0; i < COUNT_OF(folders); i++)
        ck_assert_int_ge(inotify_add_watch(watch, folders[i], IN_ALL_EVENTS), 0);
    return watch;
}

static bool saw_a_file_used(int watch)
{
    char events[4096];

    return read(watch, events, sizeof events) > 0;
}

/* Types `way_in`, then every key that does not quit, then the mouse buttons and a paste. */
static void type_every_key(Pty *pty, const char *way_in)
{
    static const char *const sequences[] = {"\033[A",
                                            "\033[B",
                                            "\033[C",
                                            "\033[D",
                                            "\033[5~",
                                            "\033[6~",
                                            "\033[H",
                                            "\033[F",
                                            "\033[3~",
                                            "\033[<0;5;4M\033[<0;5;4m",
                                            "\033[<2;5;4M",
                                            "\033[<65;5;4M",
                                            "\033[200~es\r\033[201~"};
    Buffer keys = {0};

    for (char key = 1; key < 127; key++)
        if (!strchr("qQ\003\033", key))
            buffer_format(&keys, "%s%c\r", way_in, key);
    for (size_t i = 0; i < COUNT_OF(sequences); i++)
        buffer_format(&keys, "%s%s\r", way_in, sequences[i]);
    pty_type(pty, keys.bytes);
    buffer_free(&keys);
}

START_TEST(no_key_opens_or_makes_a_file)
{
    static const char *const ways_in[] = {"", "n", "e", "?", "m", "mj", "m/"};

    write_scenes();

    Pty *pty = play("exec cinders --kiosk --set a.file=own.gif plain layered pictured plain+snow");
    const int watch = watch_files();

    type_every_key(pty, ways_in[_i]);
    tempdir_quit(pty, "\003");
    ck_assert(!saw_a_file_used(watch));
    close(watch);
}
END_TEST

START_TEST(nor_does_one_with_a_group_a_default_playlist_or_a_logo)
{
    static const char *const commands[] = {"exec cinders --kiosk @own", "exec cinders --kiosk",
                                           "exec cinders --kiosk --logo logo.txt @own"};

    write_scenes();
    tempdir_write(SCENES "one.ini", "[scene]\ntags = own\n[layer a]\nscene = plain\n");
    tempdir_write(SCENES "two.ini", "[scene]\ntags = own\n[layer a]\nscene = snow\n");
    tempdir_write("cinders/config.ini", "scenes = @own\n");
    tempdir_write("logo.txt", "hello\n");

    Pty *pty = play(commands[_i]);
    const int watch = watch_files();

    pty_wait_for(pty, "one  ? for help");
    pty_type(pty, "gdtr0n");
    pty_wait_for(pty, "two  ? for help");
    pty_type(pty, "n");
    pty_wait_for(pty, "one  ? for help");
    tempdir_quit(pty, "q");
    ck_assert(!saw_a_file_used(watch));
    close(watch);
}
END_TEST

START_TEST(without_it_those_keys_do)
{
    static const char *const keys[] = {"n", "m", "e\033[C"};

    write_scenes();

    Pty *pty = play("exec cinders plain layered");
    const int watch = watch_files();

    pty_type(pty, keys[_i]);
    PTY_WAIT_UNTIL(pty, saw_a_file_used(watch));
    pty_close(pty);
    close(watch);
}
END_TEST

START_TEST(scenes_play_as_they_were_at_the_start)
{
    write_scenes();

    Pty *pty = play("cinders --kiosk snow layered");

    tempdir_run("rm -r cinders");
    pty_type(pty, "n");
    pty_wait_for(pty, "&");
    pty_type(pty, "n");
    pty_wait_for(pty, "$");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_users_own_scenes_are_offered_only_if_named)
{
    static const char *const commands[] = {"cinders --kiosk", "cinders --kiosk fireworks"};

    tempdir_write_scene(SCENES "diary.ini", "&");

    Pty *pty = play(commands[_i]);

    pty_type(pty, "m/diar");
    pty_wait_for(pty, "diar");
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_uint_eq(pty_count_sent(pty, "diary"), 0);
    pty_close(pty);
}
END_TEST

START_TEST(it_offers_no_editor_layer_or_suspending)
{
    Pty *pty = play("cinders --kiosk a.ini fire");

    pty_type(pty, "\032\034?");
    pty_wait_for(pty, "reset these settings");
    ck_assert(!pty_shows(pty, "edit") && !pty_shows(pty, "suspend"));
    pty_type(pty, "m+");
    pty_wait_for(pty, "Enter picks, Esc goes back");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_signals_of_those_keys_do_nothing_either)
{
    Pty *pty = play("exec cinders --kiosk a.ini");

    pty_signal(pty, SIGTSTP);
    pty_signal(pty, SIGQUIT);
    pty_type(pty, "v");
    pty_wait_for(pty, "upside down");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(tmux_is_never_run)
{
    tempdir_write("bin/tmux", "#!/bin/sh\n: >ran\n");
    tempdir_run("chmod +x bin/tmux");

    Pty *pty = play(_i ? "PATH=$PWD/bin:$PATH TMUX=own TMUX_PANE=%0 cinders --kiosk a.ini"
                       : "PATH=$PWD/bin:$PATH TMUX=own TMUX_PANE=%0 cinders a.ini");

    PTY_WAIT_UNTIL(pty, _i || tempdir_read("ran"));
    tempdir_quit(pty, "q");
    ck_assert(!_i || !tempdir_read("ran"));
}
END_TEST

START_TEST(no_fault_names_a_file_on_the_screen)
{
    write_scenes();
    tempdir_write("cinders/config.ini", "logo = secret.png\nexclude = secret2\n");

    Pty *pty = play("cinders --kiosk plain");

    pty_type(pty, "nm/plai");
    pty_wait_for(pty, "> plain");
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_uint_eq(pty_count_sent(pty, "secret"), 0);
    pty_close(pty);
}
END_TEST

START_TEST(the_reason_for_a_failure_goes_only_to_a_redirected_standard_error)
{
    static const char *const scripts[] = {"k secret", "k --logo secret.png",
                                          "echo secret >cinders/config.ini; k",
                                          "echo secret >cinders/config.ini; k --once"};
    char command[256];

    write_scenes();
    snprintf(command, sizeof command,
             "k() { cinders --kiosk \"$@\" 2>log; cinders --kiosk \"$@\"; }; %s", scripts[_i]);

    Pty *pty = tempdir_play(command);

    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert(pty_shows(pty, "cannot play"));
    ck_assert_uint_eq(pty_count_sent(pty, "secret"), 0);
    assert_contains(tempdir_read("log"), "secret");
    pty_close(pty);
}
END_TEST

START_TEST(without_a_terminal_it_says_only_that)
{
    tempdir_write("cinders/config.ini", "secret\n");

    const Result result = tempdir_run("echo typed | cinders --kiosk --once");

    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "");
    assert_contains(result.err, "needs a terminal");
    ck_assert(!strstr(result.err, "secret"));
}
END_TEST

START_TEST(a_path_in_the_environment_is_not_opened)
{
    write_scenes();
    tempdir_write("LC_CTYPE", "");
    tempdir_write("LC_TIME", "");

    const int watch = watch_files();
    Pty *pty = tempdir_play("TERM=$PWD/LC_TIME LANG=$PWD LC_TIME=$PWD HOME=/nonexistent "
                            "XDG_CONFIG_HOME= cinders --kiosk fire");

    pty_wait_for(pty, "? for help");
    tempdir_quit(pty, "q");
    ck_assert(!saw_a_file_used(watch));
    close(watch);
}
END_TEST

START_TEST(keys_raise_the_amount_and_the_speed_to_twice)
{
    Pty *pty = play("cinders --kiosk a.ini a.ini");

    pty_type(pty, "++++++]]]]]]n");
    pty_wait_for(pty, "particles 200%, speed 2x");
    tempdir_quit(pty, "q");
}
END_TEST

static bool is_at(Pty *pty, Glyph glyph, size_t col, size_t row)
{
    return grid_at(screen_grid(pty_screen(pty)), col, row)->glyph == glyph;
}

START_TEST(a_large_window_gets_240_by_70_cells_in_its_middle)
{
    static const struct {
        const char *report;
        size_t col, row;
    } moves[] = {
        {"\033[<35;101;41M", 100, 40}, {"\033[<35;1;1M", 80, 25}, {"\033[<35;400;120M", 319, 94}};

    tempdir_write("dot.ini", "[emitter a]\nburst = 1\nglyph = @\n"
                             "[emitter b]\nrate = 60\nlife = 0.1\nglyph = %\nat = pointer\n");

    Pty *pty = play("cinders --kiosk dot.ini");

    pty_resize(pty, 400, 120);
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 200, 60) || is_at(pty, '%', 200, 60));
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        pty_type(pty, moves[i].report);
        PTY_WAIT_UNTIL(pty, is_at(pty, '%', moves[i].col, moves[i].row));
    }
    pty_resize(pty, 80, 24);
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 40, 12));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(it_can_leave_no_core_file)
{
    Pty *pty = play("ulimit -c $(ulimit -H -c); exec cinders --kiosk a.ini");

    assert_contains(tempdir_output("tr -s ' ' </proc/%d/limits", (int)pty_pid(pty)),
                    "core file size 0 0");
    tempdir_quit(pty, "q");
}
END_TEST

#ifndef SANITIZED
START_TEST(a_scene_that_takes_over_256_mebibytes_is_stopped)
{
    static const char *const commands[] = {
        "exec cinders --kiosk large.ini large.ini 2>log",
        "trap '' TERM; exec cinders --kiosk large.ini large.ini 2>log"};

    tempdir_write("large.ini", "[emitter a]\nburst = 4000000\narea = 2, 2\n");
    pty_assert_ends(tempdir_play(commands[_i]), 1);
    assert_contains(tempdir_read("log"), "more memory than --kiosk allows");
}
END_TEST
#endif

START_TEST(the_demo_plays_within_its_limits)
{
    Pty *pty = tempdir_play("cinders --kiosk demo");

    pty_wait_for(pty, "? for help");
    pty_wait_for_motion(pty);
    tempdir_quit(pty, "q");
}
END_TEST

static double processor_seconds(const Pty *pty)
{
    clockid_t clock;
    struct timespec used = {0};

    ck_assert(clock_getcpuclockid(pty_pid(pty), &clock) == 0 && clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

/* The share is processor time per real time, so this test has to read the real clock. A busy
 * machine can only lower the share. */
START_TEST(a_heavy_scene_gets_a_quarter_of_a_processor)
{
    tempdir_write(
        "heavy.ini",
        "[emitter a]\nburst = 20000\narea = 2, 2\nshape = puff\nradius = 1\nspeed = 0.1\n");

    Pty *pty = tempdir_play("exec cinders --kiosk heavy.ini heavy.ini");

    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049));

    const double began = pty_now();
    const double before = processor_seconds(pty);

    PTY_WAIT_UNTIL(pty, processor_seconds(pty) > before + 0.5);
    ck_assert_double_gt(pty_now() - began, 0.8); /* half was saved up, and half takes a second */
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(neither_keys_nor_fps_give_more_than_30_frames_a_second)
{
    const char *scene = BUSY_SCENE;
    Pty *pty = pty_start(&(PtyOptions){.argv = CINDERS("--kiosk", "--fps", "240", "-t", "2", scene),
                                       .cols = 20,
                                       .rows = 6,
                                       .synchronises = true});

    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "\033[?2026h") > 0);
    PTY_WAIT_UNTIL(pty, (pty_type(pty, ".. "), pty_has_ended(pty)));
    ck_assert_uint_le(pty_count_sent(pty, "\033[?2026h"), 2 * 30 + 2);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}
END_TEST

START_TEST(what_would_give_a_visitor_more_is_a_wrong_command_line)
{
    static const char *const others[] = {"-- touch made", "--inline",          "-s",
                                         "--blanker",     "--record made.gif", "--hook zsh"};
    char command[64];

    snprintf(command, sizeof command, "cinders --kiosk %s", others[_i]);

    const Result result = tempdir_run(command);

    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "--kiosk cannot be used with");
    ck_assert_str_eq(tempdir_output("ls"), "");
}
END_TEST

START_TEST(a_screensaver_in_the_config_gives_way)
{
    tempdir_write("cinders/config.ini", "screensaver = yes\n");

    Pty *pty = play("cinders --kiosk a.ini");

    pty_type(pty, "v");
    pty_wait_for(pty, "upside down");
    tempdir_quit(pty, "q");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, no_key_opens_or_makes_a_file, 0, 7);
    tcase_add_loop_test(tests, nor_does_one_with_a_group_a_default_playlist_or_a_logo, 0, 3);
    tcase_add_loop_test(tests, without_it_those_keys_do, 0, 3);
    tcase_add_test(tests, scenes_play_as_they_were_at_the_start);
    tcase_add_loop_test(tests, the_users_own_scenes_are_offered_only_if_named, 0, 2);
    tcase_add_test(tests, it_offers_no_editor_layer_or_suspending);
    tcase_add_test(tests, the_signals_of_those_keys_do_nothing_either);
    tcase_add_loop_test(tests, tmux_is_never_run, 0, 2);
    tcase_add_test(tests, no_fault_names_a_file_on_the_screen);
    tcase_add_loop_test(tests, the_reason_for_a_failure_goes_only_to_a_redirected_standard_error, 0,
                        4);
    tcase_add_test(tests, without_a_terminal_it_says_only_that);
    tcase_add_test(tests, a_path_in_the_environment_is_not_opened);
    tcase_add_test(tests, keys_raise_the_amount_and_the_speed_to_twice);
    tcase_add_test(tests, a_large_window_gets_240_by_70_cells_in_its_middle);
    tcase_add_test(tests, it_can_leave_no_core_file);
#ifndef SANITIZED
    tcase_add_loop_test(tests, a_scene_that_takes_over_256_mebibytes_is_stopped, 0, 2);
#endif
    tcase_add_test(tests, the_demo_plays_within_its_limits);
    tcase_add_test(tests, a_heavy_scene_gets_a_quarter_of_a_processor);
    tcase_add_test(tests, neither_keys_nor_fps_give_more_than_30_frames_a_second);
    tcase_add_loop_test(tests, what_would_give_a_visitor_more_is_a_wrong_command_line, 0, 6);
    tcase_add_test(tests, a_screensaver_in_the_config_gives_way);
}
#else
void add_tests(TCase *tests)
{
    (void)tests;
}
#endif
