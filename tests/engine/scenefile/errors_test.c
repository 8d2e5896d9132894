/* A wrong scene gets one line with the place, the cause and the fix. */
#include "base/buffer.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

#define A "[emitter a]\n"

static const struct {
    const char *text;
    int line;
    const char *cause, *fix;
} mistakes[] = {
    {"rate = 1", 1, "before any section", "[emitter NAME]"},
    {"\r\n\r\n[emiter a]", 3, "'emiter'", "did you mean 'emitter'?"},
    {"[emitter]", 1, "no name", "[emitter NAME]"},
    {"[emitter a", 1, "not closed", "]"},
    {"[emitter big drop]", 1, "not a valid section name", "letters"},
    {"[emitter all]", 1, "'all'", "another name"},
    {"[emitter abcdefghijklmnopqrstuvwxyz123456]", 1, "too long", "31 bytes"},
    {"[emitter a] rate = 1", 1, "follows a heading", "line of its own"},
    {"[scene x]", 1, "cannot have a name", "remove 'x'"},
    {"[scene]\n[scene]", 2, "already on line 1", "merge"},
    {A "[force A]", 2, "[emitter a] is already on line 1", "different name"},
    {A "rate 5\nlife = 1", 2, "'rate 5'", "KEY = VALUE"},
    {"[layer a]\nnear.rate=5", 2, "unknown key 'near.rate'", "write set = near.rate=5"},
    {"[layer a]\nletters = 01", 2, "unknown key 'letters'", "write set = letters=01"},
    {"[layer a]\nrate = 5", 2, "'rate'", "write set = SECTION.rate=5"},
    {"[layer a]\ntrail = 1", 2, "under [scene]", "write set = scene.trail=1"},
    {"[layer a]\nscene = fire + snow", 2, "each side of the +", "without spaces"},
    {"[layer a]\n[emitter b]\nlike = a", 3, "another kind", "remove the line"},
    {"[emitter b]\nlike = bb\n[emitter other]", 2, "'bb'", "choose from other"},
    {"[scene]\nprewarm = 5m", 2, "5m is out of range", "0 to 60 seconds"},
    {A "rate = 5m", 2, "unexpected 'm'", "one number"},
    {A "rate", 2, "'rate'", "KEY = VALUE"},
    {A "rate =", 2, "no value", "remove the line"},
    {A "glyph = # *", 2, "no value", "quotes"},
    {A "trail = 1", 2, "unknown key 'trail'", "under [scene]"},
    {A "zzz = 1", 2, "unknown key 'zzz'", "man cinders-scene"},
    {A "color = red\nColour = blue", 3, "twice in [emitter a], here and on line 2", "keep one"},
    {A "life = 1,5", 2, "comma in '1,5'", "1.5"},
    {A "spin = -0,5", 2, "comma in '-0,5'", "write -0.5"},
    {A "life = 0,5..1,5", 2, "comma in '0,5'", "0.5"},
    {A "burst = 10,000", 2, "comma in '10,000'", "thousands"},
    {A "alpha = 0,5", 2, "comma in '0,5'", "space after the comma"},
    {A "alpha = 1, 0,5, 0", 2, "comma in '0,5'", "0.5"},
    {A "area = 1,5", 2, "comma in '1,5'", "1.5"},
    {A "at = 0,5, 1", 2, "comma in '0,5'", "0.5"},
    {A "at = -20..20%, 0", 2, "one end", "-20%..20%"},
    {A "alpha = 1;0", 2, "; in 'alpha'", "commas"},
    {A "color = red; blue", 2, "; in 'color'", "commas"},
    {A "color = red #f80", 2, "unexpected '#f80'", "white, #f80"},
    {A "speed = 1...5", 2, "unexpected '...5'", "1..2"},
    {A "speed = 1-2", 2, "unexpected '-2'", "1..2"},
    {A "life = 2ms", 2, "unexpected 'ms'", "in seconds"},
    {A "life = 1..forever", 2, "cannot include 'forever'", "or forever"},
    {A "speed = nan", 2, "needs a number, not 'nan'", "1..2"},
    {A "life = inf", 2, "needs a number, not 'inf'", "forever"},
    {A "speed = 1e999", 2, "1e999 is out of range", "-1000 to 1000 units a second"},
    {A "bounce = 120%", 2, "120% is out of range", "0 to 100 percent"},
    {A "max = 2.5", 2, "whole number", "5000"},
    {A "at = 1", 2, "a comma and a y", "x and y"},
    {A "at = home", 2, "only a spring", "x and a y"},
    {A "alpha = 1 at 50%, 0 at 20%", 2, "stop 2 of 'alpha' is earlier", "in order"},
    {A "alpha = 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1", 2, "too many stops", "12"},
    {A "color = oragne", 2, "'oragne'", "did you mean 'orange'?"},
    {A "color = #ff88", 2, "'#ff88'", "3 or 6 hex digits"},
    {A "shape = streek", 2, "'streek'", "did you mean 'streak'?"},
    {A "walls = same", 2, "cannot be 'same'", "none, bounce, wrap, kill"},
    {A "on_death = stra\n[emitter star]", 2, "no emitter is named 'stra'", "did you mean 'star'?"},
    {A "on_hit = a, a, a, a, a, a, a, a, a", 2, "too many items", "8"},
    {A "[force wind]\n[action b]\nkill = wind", 4, "cannot refer to the force", "choose from a"},
    {A "merge = a", 2, "itself", "another emitter"},
    {A "shape = metaball\nmerge = b\n[emitter b]", 3, "only metaballs", "'b' shape = metaball"},
    {A "shape = metaball\nmerge = b\n[emitter b]\nshape = metaball", 3, "no surface",
     "'surface' key"},
    {A "max = 3000000\n[emitter b]\nmax = 1000001", 4, "4000001 particles", "lower its max"},
    {A "rate = 1000000\nlife = 5", 2, "5000000 particles", "max"},
    {"[scene]\nprewarm = 60.1", 2, "out of range", "0 to 60 seconds"},
    {"[scene]\nroam_at = pointer", 2, "cannot be 'pointer'", "x and a y"},
    {"[scene]\nformat = 2\nnew_key = 1", 2, "in format 2", "upgrade"},
    {"[scene]\nabout = caf\xe9", 2, "not UTF-8", "save the file as UTF-8"},
    {"[scene]\n; \x1b[2J", 2, "control character 0x1b", "plain text"},
    {"[picture p]", 1, "shows nothing", "file"},
    {"[picture p]\ntext = a\nrow = 1", 3, "both 'text' and 'row'", "keep one"},
    {"[picture p]\ntext = a\ncolors = red", 3, "does not apply", "emitter's color"},
    {"[picture p]\nrow = 1\nrow = 12", 3, "colour 2", "add more"},
    {"[picture p]\nrow = 1#", 2, "pixel 2", ". for a transparent"},
    {"[picture p]\nbanner = \u0416", 2, "only Latin", "'text'"},
    {"[picture p]\nbanner = 1\\n2\\n3\\n4\\n5\\n6\\n7\\n8\\n9", 2, "too long", "8 lines"},
    {"[picture p]\nfile = /dev/zero", 2, "not a regular file", "PNG"},
    {"[picture p]\nfile = absent.png", 2, "absent.png: No such file", "scene's folder"},
};

static void assert_says(const char *message, const char *words)
{
    ck_assert_msg(strstr(message, words), "\"%s\" lacks \"%s\"", message, words);
}

START_TEST(a_mistake_gets_its_place_cause_and_mend)
{
    const Error error = scene_refused_at(mistakes[_i].text, mistakes[_i].line, mistakes[_i].cause);

    assert_says(error.message, "; ");
    assert_says(strstr(error.message, "; "), mistakes[_i].fix);
}
END_TEST

START_TEST(a_slip_in_a_key_is_named_with_its_section)
{
    ck_assert_str_eq(scene_refused("[emitter drops]\n\nsped = 1").message,
                     "test.ini:3: unknown key 'sped' in [emitter drops]; did you mean 'speed'?");
}
END_TEST

static const struct {
    const char *bytes;
    size_t length;
    const char *cause;
} wrong_files[] = {
    {"\xff\xfe[\0s\0", 6, "UTF-16"},
    {"\xfe\xff\0[\0s", 6, "UTF-16"},
    {"[\0s\0c\0", 6, "UTF-16"},
    {"\x89PNG\r\n\x1a\n\0\0", 10, "binary"},
};

START_TEST(a_file_that_is_no_plain_text_is_named_as_such)
{
    Error error;

    ck_assert_ptr_null(scene_parse("x", wrong_files[_i].bytes, wrong_files[_i].length, &error));
    assert_says(error.message, wrong_files[_i].cause);
}
END_TEST

static const struct {
    const char *path, *cause;
} wrong_paths[] = {
    {SOURCE_DIR "/scenes", "/scenes: Is a directory"},
    {SOURCE_DIR "/absent.ini", "/absent.ini: No such file"},
    {"/dev/zero", "/dev/zero: the file is too large"},
};

START_TEST(a_path_that_holds_no_scene_is_refused)
{
    Error error;

    ck_assert_ptr_null(scene_read(wrong_paths[_i].path, &error));
    assert_says(error.message, wrong_paths[_i].cause);
}
END_TEST

START_TEST(there_may_be_64_sections_of_a_kind)
{
    static const char *const kinds[] = {"emitter", "force", "action", "picture"};
    Buffer text = {0};

    for (int i = 0; i < 64; i++)
        buffer_format(&text, "[%s n%d]\n%s\n", kinds[_i], i, _i == 3 ? "row = 1" : "");
    scene_free(scene_accepted(text.bytes));
    buffer_format(&text, "[%s last]", kinds[_i]);
    assert_says(scene_refused(text.bytes).message, "test.ini:129: too many");
    buffer_free(&text);
}
END_TEST

START_TEST(a_file_may_have_a_megabyte)
{
    Buffer text = {0};

    buffer_format(&text, "%*s", 1 << 20, ";");
    scene_free(scene_accepted(text.bytes));
    buffer_add_string(&text, "\n");
    assert_says(scene_refused(text.bytes).message, "1 MB");
    buffer_free(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_mistake_gets_its_place_cause_and_mend, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_slip_in_a_key_is_named_with_its_section);
    tcase_add_loop_test(tests, a_file_that_is_no_plain_text_is_named_as_such, 0,
                        COUNT_OF(wrong_files));
    tcase_add_loop_test(tests, a_path_that_holds_no_scene_is_refused, 0, COUNT_OF(wrong_paths));
    tcase_add_loop_test(tests, there_may_be_64_sections_of_a_kind, 0, 4);
    tcase_add_test(tests, a_file_may_have_a_megabyte);
}
