/* Which painter the real program uses, and how many frames it gives a scene. */
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include "base/maths.h"

#define SSH "SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22"

/* Only the encoder sets two colours in one sequence. */
#define BOTH_COLORS ";48;5;"

static const struct {
    const char *option, *setting;
    const char *shown;
} choices[] = {
    {"--painter=auto", NULL, "ncurses painter"},    {"--painter=auto", SSH, "ansi painter"},
    {"--painter=ansi", NULL, "ansi painter"},       {"--painter=ncurses", SSH, "ncurses painter"},
    {"--colors=true", NULL, "ansi painter"},        {"--bandwidth=256k", NULL, "ansi painter"},
    {"--painter=auto", "TERM=new", "ansi painter"},
};

START_TEST(the_statistics_name_the_painter)
{
    Pty *pty = pty_start_playing((PtyOptions){.argv = CINDERS("fire", choices[_i].option),
                                              .environment = WORDS(choices[_i].setting)});

    pty_type(pty, "i");
    pty_wait_for(pty, choices[_i].shown);
    pty_quit(pty);
}
END_TEST

/* With no pacing, since an emulator on a busy machine could be a slow link. */
START_TEST(ncurses_goes_on_painting_a_busy_scene)
{
    Pty *pty = pty_start_playing((PtyOptions){
        .argv = CINDERS("fire", _i ? "--painter=ncurses" : "--fps=5", "-b", _i ? "2M" : "off")});

    PTY_WAIT_UNTIL(pty, pty_output(pty)->length > 300000);
    ck_assert_uint_eq(pty_count_sent(pty, BOTH_COLORS), 0);
    pty_quit(pty);
}
END_TEST

START_TEST(the_encoder_takes_over_on_a_slow_link)
{
    Pty *pty = pty_start_playing((PtyOptions){.argv = CINDERS("fire"), .bits_per_second = 256e3});

    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, BOTH_COLORS) > 0);
    pty_quit(pty);
}
END_TEST

START_TEST(a_painter_that_cannot_serve_is_refused)
{
    Pty *pty = tempdir_play(_i ? "TERM=vt52 cinders --painter ansi"
                               : "cinders --painter ncurses --colors true");

    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert_uint_eq(pty_count_sent(pty, "try --painter auto"), 1);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}
END_TEST

/* Soft, so that no frame is sent exactly. A slow machine can only lose frames, so the quick case is
 * played until it has shown enough. */
START_TEST(a_slow_scene_gets_fewer_frames_unless_they_are_asked_for)
{
    tempdir_write("a.ini", "[scene]\nfps = 5\n[emitter a]\nrate = 200\nlife = 1\narea = 2, 2\n"
                           "shape = puff\nradius = 0.4\nalpha = 0, 0.1, 0\n");

    Pty *pty = pty_start(&(PtyOptions){.argv = CINDERS("a.ini", _i ? "--fps=30" : "--seed=1"),
                                       .synchronises = true});
    const double start = pty_now();

    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "\033[?2026l") > 12);
    if (_i)
        PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "\033[?2026l") > 10 * (pty_now() - start));
    else
        ck_assert_double_lt(12, 8 * (pty_now() - start));
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, the_statistics_name_the_painter, 0, COUNT_OF(choices));
    tcase_add_loop_test(tests, ncurses_goes_on_painting_a_busy_scene, 0, 2);
    tcase_add_test(tests, the_encoder_takes_over_on_a_slow_link);
    tcase_add_loop_test(tests, a_painter_that_cannot_serve_is_refused, 0, 2);
    tcase_add_loop_test(tests, a_slow_scene_gets_fewer_frames_unless_they_are_asked_for, 0, 2);
}
