/* Which painter the real program uses, and how many frames it gives a scene. */
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include "base/maths.h"

#define SSH "SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22"

/* ncurses paints from top to bottom, so only the encoder moves the cursor up. */
#define STEP_UP "\033[A"

static const struct {
    const char *option, *setting;
    const char *shown;
} choices[] = {
    {"--painter=auto", NULL, "ncurses painter"},
    {"--painter=auto", SSH, "ansi painter"},
    {"--painter=ansi", NULL, "ansi painter"},
    {"--painter=ncurses", SSH, "ncurses painter"},
    {"--colors=true", NULL, "ansi painter"},
    {"--bandwidth=256k", NULL, "ansi painter"},
    {"--painter=auto", "TERM=new", "ansi painter"},
    {"--painter=ncurses", "TERM=linux", "ncurses painter"},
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

/* Pacing is off or fixed, because an emulator on a busy machine could look like a slow link. */
START_TEST(ncurses_goes_on_painting_a_busy_scene)
{
    Pty *pty = pty_start_playing((PtyOptions){
        .argv = CINDERS("fire", _i ? "--painter=ncurses" : "--fps=5", "-b", _i ? "2M" : "off")});

    PTY_WAIT_UNTIL(pty, pty_output(pty)->length > 300000);
    ck_assert_uint_eq(pty_count_sent(pty, STEP_UP), 0);
    pty_quit(pty);
}
END_TEST

START_TEST(the_encoder_takes_over_on_a_slow_link)
{
    Pty *pty = pty_start_playing((PtyOptions){.argv = CINDERS("fire"), .bits_per_second = 256e3});

    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, STEP_UP) > 0);
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *term, *painter, *colors, *reason;
} refusals[] = {
    {"TERM=vt52", "ansi", "auto", "TERM=vt52 does not use ANSI cursor moves"},
    {"TERM=ansi", "ansi", "auto", "TERM=ansi scrolls when its last cell"},
    {"TERM=xterm", "ncurses", "true", "--colors true needs the ansi painter"},
    {"TERM=linux", "ncurses", "256", "lists 8 colours for TERM=linux, and 256 were"},
    {"TERM=xterm-direct", "ncurses", "auto", "lists RGB colours"},
    {"TERM=new", "ncurses", "auto", "does not describe TERM=new"},
    {"TERM", "ncurses", "auto", "TERM is not set"},
};

START_TEST(a_painter_that_cannot_serve_is_refused_with_the_reason)
{
    Pty *pty = pty_start(&(PtyOptions){
        .argv = CINDERS("--painter", refusals[_i].painter, "--colors", refusals[_i].colors),
        .environment = WORDS(refusals[_i].term)});

    pty_wait_for_exit(pty);
    assert_contains(pty_output(pty)->bytes, refusals[_i].reason);
    ck_assert_uint_eq(pty_count_sent(pty, "try --painter auto"), 1);
    pty_assert_ends(pty, 1);
}
END_TEST

START_TEST(under_a_limit_on_the_size_of_files_the_encoder_paints)
{
    static const char *const limits[] = {"limit=8", "limit=0"};
    static const char *const painters[] = {"painter=ncurses", "painter=auto"};
    Pty *pty = pty_start_playing((PtyOptions){
        .argv = WORDS("sh", "-c", "ulimit -f $limit; exec \"$0\" fire -b off --painter $painter",
                      CINDERS_PATH),
        .environment = WORDS(limits[_i % 2], painters[_i / 2]),
        .cols = 200,
        .rows = 50});

    PTY_WAIT_UNTIL(pty, pty_output(pty)->length > 200000);
    ck_assert_uint_gt(pty_count_sent(pty, STEP_UP), 0);
    pty_quit(pty);
}
END_TEST

static size_t count_frames_before(const Pty *pty, char mark)
{
    const char *end = strchr(pty_output(pty)->bytes, mark);
    size_t count = 0;

    for (const char *at = pty_output(pty)->bytes; (at = strstr(at, "\033[?2026l")) && at < end;
         at++)
        count++;
    return count;
}

/* The scene is its own clock. The & is alive only between one tenth of a second and the next, so it
 * takes more than 10 frames a second to show it. The @ appears after 3 seconds. The puffs are soft,
 * so that no frame is sent exactly. */
START_TEST(a_slow_scene_gets_fewer_frames_unless_they_are_asked_for)
{
    tempdir_write("a.ini", "[scene]\nfps = 5\n[emitter a]\nrate = 200\nlife = 1\narea = 2, 2\n"
                           "shape = puff\nradius = 0.4\nalpha = 0, 0.1, 0\n"
                           "[emitter blink]\nburst = 1\nglyph = &\nat = -0.5, 0\n"
                           "delay = 0.02\nlife = 0.05\nrepeat = 0.1\n"
                           "[emitter late]\nburst = 1\nglyph = @\ndelay = 3\n");

    Pty *pty = pty_start(&(PtyOptions){.argv = CINDERS("a.ini", _i ? "--fps=30" : "--seed=1"),
                                       .synchronises = true});

    if (_i) {
        PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "&") > 0);
    } else {
        PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "@") > 0);
        ck_assert_uint_lt(count_frames_before(pty, '@'), 3 * 8);
        ck_assert_uint_eq(pty_count_sent(pty, "&"), 0);
    }
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, the_statistics_name_the_painter, 0, COUNT_OF(choices));
    tcase_add_loop_test(tests, ncurses_goes_on_painting_a_busy_scene, 0, 2);
    tcase_add_test(tests, the_encoder_takes_over_on_a_slow_link);
    tcase_add_loop_test(tests, a_painter_that_cannot_serve_is_refused_with_the_reason, 0,
                        COUNT_OF(refusals));
    tcase_add_loop_test(tests, under_a_limit_on_the_size_of_files_the_encoder_paints, 0, 4);
    tcase_add_loop_test(tests, a_slow_scene_gets_fewer_frames_unless_they_are_asked_for, 0, 2);
}
