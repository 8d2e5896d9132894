/* How the program accepts parameters and reports warnings. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

#define LETTER \
    "[param letter]\nvalue = A\nhelp = What it shows\n[emitter a]\nburst = 1\nglyph = $letter\n"
#define PRINT " --print --size 9x3 -c mono | tr -d ' \\n'"

START_TEST(a_parameter_is_set_by_the_option_by_config_ini_and_through_a_layer)
{
    tempdir_write("mine.ini", LETTER);
    ck_assert_str_eq(tempdir_output("cinders mine.ini --set letter=B" PRINT), "B");
    ck_assert_str_eq(tempdir_output("cinders mine.ini+mine.ini --set letter=C" PRINT), "C");
    tempdir_write("cinders/config.ini", "set = letter=D ; why\n");
    ck_assert_str_eq(tempdir_output("cinders mine.ini" PRINT), "D");
}
END_TEST

START_TEST(an_undeclared_parameter_is_a_wrong_command_line)
{
    tempdir_write("mine.ini", LETTER);

    const Result result = tempdir_run("cinders mine.ini --print --set leter=B");

    ck_assert_str_eq(
        result.err,
        "cinders: --set leter=B: mine.ini has no parameter 'leter'; did you mean 'letter'?\n");
    ck_assert_int_eq(result.status, 2);
}
END_TEST

static const struct {
    const char *words, *start, *part;
} helps[] = {
    {"mine.ini --help", "mine\n", "--set NAME=VALUE:\n  letter=A\n      What it shows\n"},
    {"--set letter=B --help mine.ini", "mine\n", "\n  letter=B\n      What it shows\n"},
    {"outer.ini -h", "outer: ", ":\n  odd=a??b\n  front.letter=C\n      What it shows\n"},
    {"plain.ini -h", "plain\n", "no parameters"},
    {"many.ini -h", "many: ", "\nLayers, each with the scene that it plays:\n   a (mine.ini)  b ("},
    {"matrx -h", "Usage: ", "did you mean 'matrix'?\n"},
};

START_TEST(help_for_a_named_scene_lists_its_parameters)
{
    tempdir_output("printf '[layer %%s]\\nscene = mine.ini\\n' a b c d e f g >many.ini");
    tempdir_write("mine.ini", LETTER);
    tempdir_write("plain.ini", "[emitter idle]");
    tempdir_write("outer.ini", "[param part]\nvalue = {2 * t}\n"
                               "[layer front]\nscene = mine.ini\nset = letter=C\n"
                               "[param odd]\nvalue = a\xc2\x9b"
                               "b\n");

    const char *help = tempdir_output("cinders %s 2>&1", helps[_i].words);

    ck_assert_int_eq(strncmp(help, helps[_i].start, strlen(helps[_i].start)), 0);
    assert_contains(help, helps[_i].part);
}
END_TEST

static const struct {
    const char *command;
    bool warns;
} runs[] = {
    {"cinders mine.ini --print", true},
    {"cinders mine.ini mine.ini snow+mine.ini --print", true},
    {": | cinders mine.ini --print", true},
    {"echo hello | cinders mine.ini --print", false},
    {"cinders mine.ini --print --text hello", false},
    {"cinders mine.ini --print --set a.emit_from=box --set a.burst=1", false},
    {"cinders mine.ini --dump", false},
};

START_TEST(a_named_file_that_can_show_nothing_plays_with_one_warning)
{
    tempdir_write("mine.ini", "[emitter a]\nemit_from = picture\n");

    const Result result = tempdir_run(runs[_i].command);

    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err,
                     runs[_i].warns
                         ? "cinders: mine.ini:2: [emitter a] has no picture to emit from; add a "
                           "[picture] section, or give one with --image or --text\n"
                         : "");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_parameter_is_set_by_the_option_by_config_ini_and_through_a_layer);
    tcase_add_test(tests, an_undeclared_parameter_is_a_wrong_command_line);
    tcase_add_loop_test(tests, help_for_a_named_scene_lists_its_parameters, 0, COUNT_OF(helps));
    tcase_add_loop_test(tests, a_named_file_that_can_show_nothing_plays_with_one_warning, 0,
                        COUNT_OF(runs));
}
