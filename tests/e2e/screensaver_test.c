/* What the screensaver shows, and what wakes it. */
#include "base/maths.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static Pty *play(const char *command)
{
    tempdir_write_scene("a.ini", "@");
    tempdir_write_scene("b.ini", "&");

    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "@");
    return pty;
}

static const char *const wakers[] = {
    "n",
    "\003",
    "\032",
    "\033",
    "\033[A",
    "\033[15~",
    "é",
    "\033[200~echo pasted\n\033[201~",
    "several keys at once\n",
    "\033[<0;5;5M\033[<0;5;5m",
    "\033[<64;5;5M",
    "\033[<35;5;5M\033[<35;6;5M\033[<35;7;5M",
};

START_TEST(input_ends_it_and_never_reaches_the_shell)
{
    tempdir_quit(play("exec cinders -s a.ini"), wakers[_i]);
}
END_TEST

START_TEST(jitter_a_resize_and_a_reply_do_not_end_it)
{
    Pty *pty = play("exec cinders -s a.ini");
    size_t col = 0;
    size_t row = 0;

    pty_type(pty, "\033[<35;5;5M\033[<35;6;6M\033[<35;4;5M\033[0n\033[?62;4c\033[I");
    pty_resize(pty, 120, 24);
    PTY_WAIT_UNTIL(pty, tempdir_find(pty, '@', &col, &row) && col > 55);
    pty_wait_until_read(pty);
    pty_resize(pty, 80, 24);
    PTY_WAIT_UNTIL(pty, tempdir_find(pty, '@', &col, &row) && col < 45);
    tempdir_quit(pty, "x");
}
END_TEST

START_TEST(it_moves_from_scene_to_scene_with_no_text)
{
    Pty *pty = play("cinders -s --cycle 0.5 a.ini b.ini");

    pty_wait_for(pty, "&");
    pty_wait_for(pty, "@");
    ck_assert_uint_eq(pty_count_sent(pty, "help"), 0);
    tempdir_quit(pty, "x");
}
END_TEST

START_TEST(it_plays_the_users_scenes_and_passes_over_a_broken_one)
{
    tempdir_run("mkdir cinders; cinders --list | sed 's/ .*//; s/^/exclude = /' >list;"
                "mv list cinders/config.ini");
    tempdir_write_scene("cinders/scenes/mine.ini", "@");
    tempdir_write("cinders/scenes/broken.ini", "[emitter a]\nsped = 1\n");
    tempdir_write_scene("cinders/scenes/other.ini", "&");

    Pty *pty = play("cinders -s --cycle 0.5");

    /* Once a scene has come back, every scene has had its turn. */
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "&") && !pty_shows(pty, "@"));
    pty_wait_for(pty, "@");
    pty_type(pty, "x");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_uint_eq(pty_count_sent(pty, "broken.ini:2:"), 1);
    pty_close(pty);
}
END_TEST

START_TEST(the_clock_follows_the_time)
{
    const time_t started = time(NULL);
    Pty *pty = play("cinders -s a.ini --clock='%n%n→ %s →'");
    const char *shown = NULL;
    char first[32];

    PTY_WAIT_UNTIL(pty, pty_shows(pty, "→ ") && pty_shows(pty, " →"));
    shown = strstr(screen_text(pty_screen(pty)), "→ ") + strlen("→ ");
    snprintf(first, sizeof first, "%.10s", shown);
    ck_assert_int_ge(strtol(first, NULL, 10), started);
    ck_assert_int_le(strtol(first, NULL, 10), time(NULL) + 1); /* time() may lag by a tick */
    pty_wait_until_gone(pty, first);
    tempdir_quit(pty, "x");
}
END_TEST

#define CONFIG(lines) "printf '" lines "' >cinders/config.ini; "

static const struct {
    const char *setup, *arguments;
    int status;
    const char *report;
} faults[] = {
    {CONFIG("image = /gone.png"), "", 0, "/gone.png: No such"},
    {CONFIG("bandwidth = some\\nset = mark.glyph=Z"), "a.ini", 0, "config.ini:1: bandwidth"},
    {CONFIG("screensaver.fsp = 3"), "a.ini", 0, "did you mean 'screensaver.fps'"},
    {CONFIG("a\\0b"), "a.ini", 0, "binary"},
    {"mkfifo cinders/config.ini;", "a.ini", 0, "config.ini: this is a FIFO"},
    {"", "gone.ini a.ini", 1, "gone.ini: No such"},
    {"", "gone.ini", 1, "gone.ini: No such"},
    {"mkfifo b.ini;", "b.ini", 1, "b.ini: this is a FIFO"},
    {"", "gone", 2, "unknown scene 'gone'"},
    {"", "assemble --image gone.png", 1, "gone.png: No such"},
    {"", "a.ini --logo gone.txt", 1, "gone.txt: No such"},
    {"", "a.ini --set gone.rate=1", 2, "--set gone.rate=1"},
    {"", "a.ini --exclude gone", 2, "--exclude"},
    {"cinders --list | sed 's/ .*//; s/^/exclude = /' >list; mv list cinders/config.ini; "
     "echo broken >cinders/scenes/x.ini;",
     "", 0, "x.ini:1"},
};

START_TEST(it_plays_in_spite_of_a_fault_and_tells_it_afterwards)
{
    char command[512];

    tempdir_write_scene("a.ini", "@");
    snprintf(command, sizeof command, "mkdir -p cinders/scenes; %s exec cinders -s %s",
             faults[_i].setup, faults[_i].arguments);

    Pty *pty = tempdir_play(command);

    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049) && screen_lit_cells(pty_screen(pty)) > 0);
    ck_assert_uint_eq(pty_count_sent(pty, "cinders:"), 0);
    pty_type(pty, "x");
    ck_assert_int_eq(pty_wait_for_exit(pty), faults[_i].status);
    ck_assert_uint_eq(pty_count_sent(pty, "cinders:"), 1);
    ck_assert_uint_eq(pty_count_sent(pty, faults[_i].report), 1);
    pty_close(pty);
}
END_TEST

START_TEST(a_shell_gets_its_hook_in_spite_of_a_fault_and_tmux_does_not)
{
    tempdir_write("cinders/config.ini", "fps = fast\nscreensaver.idle = 77\n");

    const Result result = tempdir_run("cinders --hook bash");

    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out, "_cinders_idle=77\n");
    assert_contains(result.err, "config.ini:1: fps");
    ck_assert_str_eq(tempdir_run("cinders --hook tmux").out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, input_ends_it_and_never_reaches_the_shell, 0, COUNT_OF(wakers));
    tcase_add_test(tests, jitter_a_resize_and_a_reply_do_not_end_it);
    tcase_add_test(tests, it_moves_from_scene_to_scene_with_no_text);
    tcase_add_test(tests, it_plays_the_users_scenes_and_passes_over_a_broken_one);
    tcase_add_test(tests, the_clock_follows_the_time);
    tcase_add_loop_test(tests, it_plays_in_spite_of_a_fault_and_tells_it_afterwards, 0,
                        COUNT_OF(faults));
    tcase_add_test(tests, a_shell_gets_its_hook_in_spite_of_a_fault_and_tmux_does_not);
}
