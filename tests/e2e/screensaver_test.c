/* What the screensaver shows, and what wakes it. */
#include "base/maths.h"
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
    pty_run_for(pty, 0.2);
    ck_assert(!pty_has_ended(pty));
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

    Pty *pty = play("cinders -s --cycle 0.2 -t 1");

    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_uint_eq(pty_count_sent(pty, "broken.ini:2:"), 1);
    pty_close(pty);
}
END_TEST

START_TEST(the_clock_follows_the_time)
{
    Pty *pty = play("cinders -s a.ini --clock='%n%n→ %s →'");
    const char *shown = NULL;
    char first[32];

    PTY_WAIT_UNTIL(pty, pty_shows(pty, "→ ") && pty_shows(pty, " →"));
    shown = strstr(screen_text(pty_screen(pty)), "→ ") + strlen("→ ");
    snprintf(first, sizeof first, "%.10s", shown);
    ck_assert_int_le(labs(strtol(first, NULL, 10) - time(NULL)), PTY_TIMEOUT);
    pty_wait_until_gone(pty, first);
    tempdir_quit(pty, "x");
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
}
