/* The real program obeys its pacer. These tests count bytes, so that a slow machine cannot fail
 * them. The pacer's own tests check the timing, on a simulated clock. */
#include "support/pty_fixture.h"
#include "support/suite.h"

#include "base/maths.h"

enum { COLS = 120, ROWS = 40 };

static size_t bytes_shown(const Pty *pty)
{
    return pty_output(pty)->length;
}

START_TEST(quitting_waits_for_little_of_a_slow_link)
{
    static const double links[][2] = {{64e3, 0.3}, {256e3, 0.1}, {2e6, 0.02}};
    const double rate = links[_i][0] / 8;
    const double round_trip = links[_i][1];
    Pty *pty = pty_start_playing((PtyOptions){
        .cols = COLS, .rows = ROWS, .bits_per_second = 8 * rate, .round_trip = round_trip});

    PTY_WAIT_UNTIL(pty, bytes_shown(pty) > rate);

    const size_t before = bytes_shown(pty);

    pty_type(pty, "q");
    pty_wait_for_exit(pty);
    ck_assert_double_lt(bytes_shown(pty) - before, rate * (2 * round_trip + 0.3));
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(at_most_4_kb_go_before_the_first_answer)
{
    Pty *pty = pty_start(&(PtyOptions){
        .argv = CINDERS(BUSY_SCENE, "-t", "0.7"), .cols = COLS, .rows = ROWS, .mute = true});

    pty_wait_for_exit(pty);
    ck_assert_uint_le(bytes_shown(pty), 4096);
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(a_rate_is_never_exceeded_where_the_link_cannot_be_measured)
{
    static const struct {
        const char *bandwidth, *setting;
        bool mute;
        double bits_per_second;
    } cases[] = {
        {"256k", NULL, true, 256e3},
        {"256k", NULL, false, 256e3},
        {"auto", "TMUX=/nonexistent,1,0", false, 1e6},
        {"auto", NULL, true, 1e6},
    };
    const double rate = cases[_i].bits_per_second / 8;
    Pty *pty = pty_start(
        &(PtyOptions){.argv = CINDERS(BUSY_SCENE, "-t", "2", "--bandwidth", cases[_i].bandwidth),
                      .environment = WORDS("SSH_CONNECTION=::1 1 ::1 2", cases[_i].setting),
                      .cols = COLS,
                      .rows = ROWS,
                      .mute = cases[_i].mute});
    const double mute_wait = _i == 3;

    pty_wait_for_exit(pty);
    ck_assert_double_le(bytes_shown(pty), rate * (2 - mute_wait + 0.2));
    ck_assert_uint_gt(bytes_shown(pty), 1000);
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(an_overlay_comes_first_on_a_tight_budget)
{
    Pty *pty = pty_start_playing(
        (PtyOptions){.argv = CINDERS(BUSY_SCENE, "-b", "64k"), .cols = COLS, .rows = ROWS});
    const size_t before = bytes_shown(pty);

    pty_type(pty, "i");
    pty_wait_for(pty, "ms round trip");
    ck_assert_uint_lt(bytes_shown(pty) - before, 5000); /* a whole frame is ten times that */
    pty_quit(pty);
}
END_TEST

/* A paused program still wakes to check whether the scene's file was saved. The rate of wake-ups is
 * the subject here, so this has to read the real clock. A busy machine only lowers the rate. */
static bool wakes_seldom_and_sends_nothing(Pty *pty)
{
    const double start = pty_now();

    return pty_stays_silent(pty, pty_pid(pty), 8) && pty_now() - start > 0.6;
}

START_TEST(paused_it_sends_nothing_and_sleeps)
{
    Pty *pty =
        pty_start_playing((PtyOptions){.argv = CINDERS(BUSY_SCENE, "-b", _i ? "512k" : "auto")});

    pty_type(pty, " ");
    pty_wait_for(pty, "Paused");
    PTY_WAIT_UNTIL(pty, wakes_seldom_and_sends_nothing(pty));
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, quitting_waits_for_little_of_a_slow_link, 0, 3);
    tcase_add_test(tests, at_most_4_kb_go_before_the_first_answer);
    tcase_add_loop_test(tests, a_rate_is_never_exceeded_where_the_link_cannot_be_measured, 0, 4);
    tcase_add_test(tests, an_overlay_comes_first_on_a_tight_budget);
    tcase_add_loop_test(tests, paused_it_sends_nothing_and_sleeps, 0, 2);
}
