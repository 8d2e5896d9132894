/* A file as people save and type it reads the same as a clean one. */
#include "base/buffer.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

static const char clean[] = "[scene]\n"
                            "about = C# at night;day\n"
                            "[emitter drop]\n"
                            "at = 0, -1\n"
                            "area = 0, 0\n"
                            "rate = 600\n"
                            "alpha = 1, 1, 0 ease-out\n"
                            "radius = 0.1, 0.2\n"
                            "color = #ff8800, white or #ff0000\n"
                            "color_by = speed\n"
                            "shape = rectangle\n"
                            "collide = yes\n"
                            "bounce = 0.3\n"
                            "[force air]\n"
                            "type = quadratic_drag\n"
                            "only = drop\n";

/* Each replaces every `from` in the clean file. */
static const struct {
    const char *from, *to;
} habits[] = {
    {"[scene]", "\ufeff[scene]"},
    {"[scene]", "# a note\n\n; another\n[scene]\nformat = 1"},
    {"\n", "\r\n"},
    {"\n", "\r"},
    {"\n", "\n    "},
    {"\n", " \t\n\t"},
    {"\n", " ; note\n"},
    {"\n", "\t# note, 0,5 \"quoted\"\n"},
    {"\n", "\n; caf\xe9 in Latin-1\n"},
    {"only = drop\n", "only = drop"},
    {" = ", "="},
    {" = ", ": "},
    {" ", "\u00a0"},
    {", ", ","},
    {", ", " , "},
    {"#ff8800, white or #ff0000", "\"#ff8800\", \"white\" or \"#ff0000\""},
    {"#ff8800, white or #ff0000", "'#ff8800','#fff' or '#ff0000' # it's red"},
    {"[emitter drop]", "[ Emitter   DROP ]"},
    {"[emitter drop]", "[emitter \"drop\"]"},
    {"[emitter drop]", "[emitter                                                       drop]"},
    {"rate", "RATE"},
    {"white or", "White OR"},
    {"color", "colour"},
    {"_", "-"},
    {"_", " "},
    {"ease-out", ", ease out 2"},
    {"#ff8800", "#F80"},
    {"#ff8800", "\"#ff8800\""},
    {"#ff0000", "red #warm"},
    {"#ff0000", "red;warm"},
    {"#ff0000", "red;snow at sunset"},
    {"600", "\"600\""},
    {"600", "'600' ; note"},
    {"600", "\u201c600\u201d"},
    {"600", "\"600 ; note\""},
    {"600", "6e2 #note"},
    {"600", "600;"},
    {"C# at night;day", "\"C# at night;day\" # note"},
    {"0.2", "0.2,"},
    {"rectangle", "rect"},
    {"yes", "True"},
    {"yes", "on"},
    {"0.3", "30 %"},
};

static void assert_reads_as_clean(const char *from, const char *to)
{
    Buffer text = {0};
    const char *rest = clean;

    for (const char *found = strstr(rest, from); found; found = strstr(rest, from)) {
        buffer_format(&text, "%.*s%s", (int)(found - rest), rest, to);
        rest = found + strlen(from);
    }
    buffer_add_string(&text, rest);
    ck_assert_str_ne(text.bytes, clean);

    Scene *expected = scene_accepted(clean);
    Scene *scene = scene_accepted(text.bytes);

    ck_assert_msg(scenes_are_same(scene, expected), "misread:\n%.1000s", text.bytes);
    ck_assert(strcmp(scene_text(scene), text.bytes) == 0);
    scene_free(expected);
    scene_free(scene);
    buffer_free(&text);
}

START_TEST(habits_of_typing_change_nothing)
{
    assert_reads_as_clean(habits[_i].from, habits[_i].to);
}
END_TEST

START_TEST(long_lines_are_read_whole)
{
    static const char *const starts[] = {"rate = 600\n;", "rate = 600 ;", "rate ="};
    Buffer line = {0};

    buffer_format(&line, "%s%5000s", starts[_i], "600");
    assert_reads_as_clean("rate = 600", line.bytes);
    buffer_free(&line);
}
END_TEST

START_TEST(a_text_keeps_marks_that_start_no_comment)
{
    Scene *scene = scene_accepted("[scene]\nabout = \"Hi\" from #1 in C#; it's on ; note");

    ck_assert_str_eq(scene_def(scene)->about, "\"Hi\" from #1 in C#; it's on");
    scene_free(scene);
}
END_TEST

START_TEST(a_tab_between_words_is_a_blank)
{
    Scene *scene = scene_accepted("[scene]\nabout = one\ttwo \tthree");

    ck_assert_str_eq(scene_def(scene)->about, "one two three");
    scene_free(scene);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, habits_of_typing_change_nothing, 0, COUNT_OF(habits));
    tcase_add_loop_test(tests, long_lines_are_read_whole, 0, 3);
    tcase_add_test(tests, a_tab_between_words_is_a_blank);
    tcase_add_test(tests, a_text_keeps_marks_that_start_no_comment);
}
