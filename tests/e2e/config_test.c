/* A line of config.ini that has no effect is reported, and the run goes on. */
#include "support/suite.h"
#include "support/tempdir.h"

#include "base/maths.h"

static const struct {
    const char *lines, *report;
} idle_lines[] = {
    {"\nexclude = fire, explosoin",
     "config.ini:2: exclude: unknown scene 'explosoin'; did you mean 'explosion'?"},
    {"screensaver.exclude = explosoin", "config.ini:1: screensaver.exclude: unknown scene"},
    {"exclude = @clam", "config.ini:1: exclude: unknown group '@clam'"},
    {"set = flmae.rate=9",
     "config.ini:1: set: no scene has a section 'flmae'; did you mean 'flame'"},
    {"set = qqqqqq.rate=9", "no scene has a section 'qqqqqq'; 'cinders --dump SCENE'"},
    {"set = flame.rate=9\nset = flame.sped=9", "config.ini:2: set: "},
    {"set = flame.sped=9", "did you mean 'speed'?"},
    {"screensaver.set = scene.trail=long", "config.ini:1: screensaver.set: "},
    {"text = hello\nimage = nope.png", "config.ini:2: image: nope.png: No such file"},
    {"[screensaver]\nfps = 20", "config.ini:1: headings have no effect"},
    {"[cinders] fps = 20", "config.ini:1: the text after the heading is ignored"},
};

static void assert_reported(const char *command, const char *output, const char *report)
{
    const Result result = tempdir_run(command);

    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, output);
    assert_contains(result.err, report);
    ck_assert_msg(strchr(result.err, '\n') == strrchr(result.err, '\n'), "%s", result.err);
}

START_TEST(a_line_with_no_effect_is_reported_once)
{
    tempdir_write_scene("a.ini", "A");
    tempdir_write("cinders/config.ini", idle_lines[_i].lines);
    assert_reported("cinders --print a.ini", "A", idle_lines[_i].report);
    assert_reported("cinders --hook bash a.ini", "a.ini", idle_lines[_i].report);
}
END_TEST

START_TEST(a_link_that_leads_nowhere_is_reported)
{
    tempdir_write_scene("a.ini", "A");
    assert_reported("mkdir cinders; ln -s gone cinders/config.ini; cinders --print a.ini", "A",
                    "config.ini: cannot follow the symbolic link: No such file");
}
END_TEST

START_TEST(a_line_for_another_scene_is_not_reported)
{
    tempdir_write_scene("cinders/scenes/mine.ini", "M");
    tempdir_write("named.ini", "[emitter only_here]\nburst = 1\nglyph = N\n");
    tempdir_write("cinders/config.ini", "[cinders] ; mine\nexclude = Fire, mine, named\n"
                                        "set = flame.rate=9\nset = mark.glyph=Z\n"
                                        "screensaver.set = only_here.life=9\n");

    const Result result = tempdir_run("cinders --print named.ini");

    assert_contains(result.out, "N");
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(on_a_terminal_the_report_stands_when_the_play_has_ended)
{
    static const char *const commands[] = {"cinders a.ini", "cinders --screensaver a.ini"};

    tempdir_write_scene("a.ini", "@");
    tempdir_write("cinders/config.ini", "exclude = explosoin\n");

    Pty *pty = tempdir_play(commands[_i]);

    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049) && pty_shows(pty, "@"));
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "cinders: "));
    ck_assert_uint_eq(pty_count_sent(pty, "did you mean 'explosion'?"), 1);
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, a_line_with_no_effect_is_reported_once, 0, COUNT_OF(idle_lines));
    tcase_add_test(tests, a_link_that_leads_nowhere_is_reported);
    tcase_add_test(tests, a_line_for_another_scene_is_not_reported);
    tcase_add_loop_test(tests, on_a_terminal_the_report_stands_when_the_play_has_ended, 0, 2);
}
