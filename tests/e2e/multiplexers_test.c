/* Inside real tmux and GNU screen. */
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* A mark at the pointer. */
static const char scene[] = "[scene]\nglyphs = ascii\n"
                            "[emitter under]\nat = pointer\nrate = 60\nlife = 0.1\n"
                            "shape = glyph\nglyph = @\ncolor = #ff8700\n";

/* Each multiplexer ends when its terminal is closed. */
static const struct {
    const char *settings, *start;
} hosts[] = {
    {"set -g exit-unattached on\nset -g status off\nset -g default-terminal tmux-256color\n"
     "set -g default-command 'PS1=\"ready> \" sh'\n",
     "exec tmux -S socket -f settings"},
    {"startup_message off\nautodetach off\naltscreen on\nterm screen-256color\nshell sh\n",
     "SCREENDIR=$PWD/sockets exec screen -U -c settings"},
};

enum { TMUX, SCREEN };

static Pty *start_shell(int host, double round_trip)
{
    tempdir_write("settings", hosts[host].settings);

    Pty *pty = pty_start(&(PtyOptions){
        .argv = WORDS("sh", "-c", hosts[host].start),
        .environment = WORDS("PS1=ready> ", "busy=" BUSY_SCENE, "cinders=" CINDERS_PATH),
        .background = "rgb:2828/2a2a/3636",
        .round_trip = round_trip});

    pty_wait_for(pty, "ready>");
    return pty;
}

static Pty *play(Pty *pty, const char *arguments)
{
    pty_type(pty, "\"$cinders\" ");
    pty_type(pty, arguments);
    pty_type(pty, "; echo status $?\r");
    return pty;
}

static Pty *start_inside(int host, const char *arguments)
{
    return play(start_shell(host, 0), arguments);
}

/* cinders finds a `tmux` that runs these lines of bash, and then the real one. */
static Pty *start_with_stand_in(const char *lines)
{
    tempdir_write("bin/lines", lines);
    tempdir_write("bin/tmux",
                  "#!/usr/bin/env bash\n. bin/lines\nPATH=${PATH#*:} exec tmux \"$@\"\n");
    tempdir_output("chmod +x bin/tmux");

    Pty *pty = start_shell(TMUX, 0);

    pty_type(pty, "PATH=$PWD/bin:$PATH ");
    return play(pty, "\"$busy\"");
}

/* Any input left behind for the shell would corrupt the next command. */
static void assert_shell_is_back(Pty *pty)
{
    pty_wait_for(pty, "status 0\nready>");
    PTY_WAIT_UNTIL(pty, !pty_mode(pty, 1003) && !pty_mode(pty, 1000) && pty_mode(pty, 25));
    pty_type(pty, "echo $((6 * 7))\r");
    pty_wait_for(pty, "ready> echo $((6 * 7))\n42\n");
    ck_assert(pty_shows(pty, "ready> \"$cinders\""));
    pty_type(pty, "exit\r");
    pty_wait_for_exit(pty);
    pty_close(pty);
}

static bool shows_rich_dots_in(Pty *pty, size_t col)
{
    const Cell *cell = grid_at(screen_grid(pty_screen(pty)), col, 5);

    return cell->glyph >> 8 == 0x28 && ink_index(cell->foreground) > 16;
}

START_TEST(it_plays_in_full_colour_follows_a_resize_and_leaves_cleanly)
{
    Pty *pty = start_inside(_i, "\"$busy\"");

    PTY_WAIT_UNTIL(pty, shows_rich_dots_in(pty, 70));
    pty_resize(pty, 100, 24);
    PTY_WAIT_UNTIL(pty, shows_rich_dots_in(pty, 95));
    pty_type(pty, "q");
    assert_shell_is_back(pty);
}
END_TEST

/* TERM=vt220 has no alternate screen, and by default GNU screen has none either. */
START_TEST(with_no_alternate_screen_the_text_moves_into_the_history)
{
    Pty *pty = start_shell(_i, 0);

    pty_type(pty, _i == TMUX ? "tmux set -w scroll-on-clear off; export TERM=vt220\r"
                             : "screen -X altscreen off; screen -X stuff \"#$((6 * 7))\"\r");
    if (_i == SCREEN) {
        /* screen runs commands in order, so the first has taken effect once the second types. */
        pty_wait_for(pty, "#42");
        pty_type(pty, "\r");
    }
    pty_type(pty, "seq 101 103; ");
    play(pty, "\"$busy\" -t 0.2");
    pty_wait_for(pty, "status 0");
    pty_type(pty, _i == TMUX ? "tmux capture-pane -p -S - >history\r"
                             : "screen -X hardcopy -h \"$PWD/history\"\r");
    PTY_WAIT_UNTIL(pty, strstr(tempdir_output("touch history; cat history"), "101\n102\n103\n"));
    pty_type(pty, "exit\r");
    pty_wait_for_exit(pty);
    pty_close(pty);
}
END_TEST

static bool mark_is_at(Pty *pty, size_t col, size_t row)
{
    return grid_at(screen_grid(pty_screen(pty)), col, row)->glyph == '@';
}

START_TEST(the_mouse_moves_the_pointer)
{
    tempdir_write("dot.ini", scene);

    Pty *pty = start_inside(_i, "dot.ini");

    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1003) && pty_mode(pty, 1006) && pty_shows(pty, "@"));
    pty_type(pty, "\033[<35;4;3M");
    PTY_WAIT_UNTIL(pty, mark_is_at(pty, 3, 2));
    pty_type(pty, "\033[<0;78;20M\033[<0;78;20m");
    PTY_WAIT_UNTIL(pty, mark_is_at(pty, 77, 19));
    pty_type(pty, "q");
    assert_shell_is_back(pty);
}
END_TEST

START_TEST(a_click_the_wheel_or_a_paste_ends_a_screensaver_and_goes_no_further)
{
    static const char *const inputs[] = {"\033[<2;9;9M\033[<2;9;9m", "\033[<64;9;9M", "\033[A",
                                         "\033[200~echo one\recho two\r\033[201~"};
    Pty *pty = start_inside(_i % 2, "-s \"$busy\"");

    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1003) && pty_mode(pty, 1006));
    pty_type(pty, inputs[_i / 2]);
    assert_shell_is_back(pty);
}
END_TEST

START_TEST(a_reply_that_would_be_late_is_never_asked_for)
{
    Pty *pty =
        play(start_shell(SCREEN, 0.4), "\"$busy\" -- sh -c 'until [ -e go ]; do sleep 0.01; done'");

    PTY_WAIT_UNTIL(pty, screen_lit_cells(pty_screen(pty)) > 200);
    tempdir_write("go", "");
    assert_shell_is_back(pty);
}
END_TEST

/* Returns whether the first pane changes while cinders goes around its loop a few times. */
static bool pane_changes(Pty *pty)
{
    static const char capture[] = "tmux -S socket capture-pane -p -t %0";
    const char *pid = tempdir_output(
        "pgrep -o -x cinders -P $(tmux -S socket display-message -p -t %%0 '#{pane_pid}')");
    const pid_t cinders = (pid_t)strtol(pid, NULL, 10);
    char *before = strdup(tempdir_output("%s", capture));

    pty_wait_for_sleeps(pty, cinders, 10);

    const bool changed = strcmp(before, tempdir_output("%s", capture)) != 0;

    free(before);
    return changed;
}

START_TEST(a_pane_that_nobody_sees_stands_still_but_takes_keys)
{
    static const char *const hiding[][2] = {
        {"new-window", "kill-window"},
        {"split-window \\; resize-pane -Z", "resize-pane -Z"},
        {"new-session -d -s other \\; switch-client -t other", "switch-client -l"},
    };
    Pty *pty = start_inside(TMUX, "\"$busy\"");

    PTY_WAIT_UNTIL(pty, shows_rich_dots_in(pty, 70));
    tempdir_output("tmux -S socket %s", hiding[_i][0]);
    PTY_WAIT_UNTIL(pty, !pane_changes(pty));
    tempdir_output("tmux -S socket send-keys -t %%0 i");
    PTY_WAIT_UNTIL(pty, strstr(tempdir_output("tmux -S socket capture-pane -p -t %%0"), "fps"));
    PTY_WAIT_UNTIL(pty, !pane_changes(pty));
    tempdir_output("tmux -S socket %s", hiding[_i][1]);
    pty_wait_for(pty, "fps");
    pty_wait_for_motion(pty);
    PTY_WAIT_UNTIL(pty, pane_changes(pty));
    tempdir_run("tmux -S socket kill-server");
    pty_close(pty);
}
END_TEST

/* Before tmux 2.9, loops over panes and windows expand to nothing, and before 3.2 run-shell cannot
 * pause. A pane that seems hidden still plays for a second, so the test waits for four tmux
 * commands, which are 0.8 seconds apart. */
START_TEST(an_old_tmux_plays_on_while_it_is_seen)
{
    Pty *pty = start_with_stand_in("echo >>commands\n"
                                   "set -- \"${@//'#{'[PW]:/'#{?pid,,'}\"\n"
                                   "set -- \"${@//run-shell -d/run-shell -Z}\"\n");

    PTY_WAIT_UNTIL(pty, tempdir_read("commands") && strlen(tempdir_read("commands")) >= 4);
    PTY_WAIT_UNTIL(pty, pane_changes(pty));
    tempdir_output("tmux -S socket new-window");
    PTY_WAIT_UNTIL(pty, !pane_changes(pty));
    tempdir_run("tmux -S socket kill-server");
    pty_close(pty);
}
END_TEST

START_TEST(no_tmux_command_is_left_after_an_end_or_a_stop)
{
    Pty *pty = start_with_stand_in("echo $$ >child\n");

    PTY_WAIT_UNTIL(pty, shows_rich_dots_in(pty, 70) && tempdir_read("child"));
    pty_type(pty, _i ? "\032" : "q");
    pty_wait_for(pty, "\nready>");

    const pid_t child = (pid_t)strtol(tempdir_read("child"), NULL, 10);

    ck_assert(child > 0 && kill(child, 0) != 0); /* which finds a zombie too */
    tempdir_run("tmux -S socket kill-server");
    pty_close(pty);
}
END_TEST

/* tmux enlarges this scene's output by about a third, and screen is set up to show the scene twice.
 * One frame from screen can be most of a second's bytes, so the test waits for a moment between
 * frames when the average is within the rate. A busy machine only lowers that average. */
START_TEST(a_set_rate_holds_for_what_leaves_the_multiplexer)
{
    const double rate = 256e3 / 8;
    const bool tmux_fails = _i > SCREEN; /* as when client and server versions differ */
    Pty *pty = start_shell(tmux_fails ? TMUX : _i, 0);

    if (_i == SCREEN) {
        pty_type(pty, "\001S\001\t\0010");
        PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "ready>") > 1);
    }

    const double start = pty_now();
    const size_t before = pty_output(pty)->length;

    pty_type(pty, tmux_fails ? "PATH=/nonexistent " : "");
    play(pty, "fire -b 256k");
    PTY_WAIT_UNTIL(pty, pty_output(pty)->length - before > 5 * rate);
    PTY_WAIT_UNTIL(pty, pty_output(pty)->length - before <= 1.05 * rate * (pty_now() - start));
    pty_type(pty, "q");
    pty_wait_for(pty, "status 0");
    pty_type(pty, "exit\r");
    pty_wait_for_exit(pty);
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, an_old_tmux_plays_on_while_it_is_seen);
    tcase_add_loop_test(tests, no_tmux_command_is_left_after_an_end_or_a_stop, 0, 2);
    tcase_add_loop_test(tests, a_set_rate_holds_for_what_leaves_the_multiplexer, 0,
                        access("/proc/self/io", R_OK) == 0 ? 3 : 1);
    tcase_add_test(tests, a_reply_that_would_be_late_is_never_asked_for);
    tcase_add_loop_test(tests, a_pane_that_nobody_sees_stands_still_but_takes_keys, 0, 3);
    tcase_add_loop_test(tests, it_plays_in_full_colour_follows_a_resize_and_leaves_cleanly, 0, 2);
    tcase_add_loop_test(tests, the_mouse_moves_the_pointer, 0, 2);
    tcase_add_loop_test(tests, a_click_the_wheel_or_a_paste_ends_a_screensaver_and_goes_no_further,
                        0, 8);
    tcase_add_loop_test(tests, with_no_alternate_screen_the_text_moves_into_the_history, 0, 2);
}
