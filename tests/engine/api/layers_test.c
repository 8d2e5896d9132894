/* Layers and parameters, through cinders.h alone. */
#include "support/suite.h"

#include "base/maths.h"
#include "cinders.h"
#include "support/tempdir.h"

#include <string.h>

static cinders_error error;

#define ASSERT_DONE(call) ck_assert_msg(call, "%s", error.message)

static void write_scenes(void)
{
    tempdir_write("a.ini", "[emitter one]\nburst = 1\nlife = 1\nat = -0.5, 0\nglyph = A\n");
    tempdir_write("b.ini", "[param letters]\nvalue = B\n"
                           "[emitter two]\nburst = 2\nlife = 2\nat = 0.5, 0\nglyph = $letters\n");
}

static cinders_scene *open_named(const char *name)
{
    cinders_scene *scene = cinders_open(name, 1, &error);

    ASSERT_DONE(scene);
    ASSERT_DONE(cinders_option(scene, "colors", "mono", &error));
    return scene;
}

/* The capitals in the next frame, from left to right. */
static const char *next_letters(cinders_scene *scene)
{
    static char letters[16];
    size_t count = 0;

    cinders_step(scene, 0.05);
    for (const char *at = cinders_ansi(scene, CINDERS_LINES, NULL); *at; at++)
        if (*at >= 'A' && *at <= 'Z' && count < sizeof letters - 1)
            letters[count++] = *at;
    letters[count] = '\0';
    return letters;
}

START_TEST(joined_names_play_as_the_file_of_layers_does)
{
    cinders_scene *joined = cinders_open("campfire+snow", 1, &error);
    cinders_scene *file = cinders_open_text(
        "[layer campfire]\nscene = campfire\n[layer snow]\nscene = snow\n", 1, &error);
    cinders_scene *alone = cinders_open("campfire", 1, &error);

    ASSERT_DONE(joined && file);
    ASSERT_DONE(cinders_set(joined, "snow.near.rate", "50", &error));
    ASSERT_DONE(cinders_set(file, "snow.near.rate", "50", &error));
    ck_assert_str_eq(cinders_ansi(joined, CINDERS_LINES, NULL),
                     cinders_ansi(file, CINDERS_LINES, NULL));
    ck_assert_str_ne(cinders_ansi(joined, CINDERS_LINES, NULL),
                     cinders_ansi(alone, CINDERS_LINES, NULL));
    cinders_close(joined);
    cinders_close(file);
    cinders_close(alone);
}

START_TEST(joined_paths_start_from_the_working_directory)
{
    write_scenes();
    tempdir_output("mkdir sub; mv a.ini sub");

    cinders_scene *scene = open_named("sub/a.ini+b.ini");

    ck_assert_str_eq(next_letters(scene), "AB");
    cinders_close(scene);
}

START_TEST(file_with_the_whole_name_wins)
{
    write_scenes();
    tempdir_write("a.ini+b.ini", "[emitter whole]\nburst = 1\nglyph = W\n");

    cinders_scene *scene = open_named("a.ini+b.ini");

    ck_assert_str_eq(next_letters(scene), "W");
    cinders_close(scene);
}

static const char *const faulty_names[][2] = {
    {"campfire+snwo", "unknown scene 'snwo'; did you mean 'snow'?"},
    {"campfire+", "needs a scene name"},
    {"+", "needs a scene name"},
    {"fire+absent.ini", "absent.ini: "},
    {"fire+snow\n[emitter a]", ""},
};

START_TEST(faulty_part_is_named)
{
    ck_assert_ptr_null(cinders_open(faulty_names[_i][0], 1, &error));
    assert_contains(error.message, faulty_names[_i][1]);
    ck_assert_ptr_null(strstr(error.message, "+:"));
}

START_TEST(key_or_parameter_reaches_into_a_layer_while_it_plays)
{
    write_scenes();

    cinders_scene *scene = open_named("a.ini+b.ini");

    ck_assert_str_eq(next_letters(scene), "AB");
    ASSERT_DONE(cinders_set(scene, "a.one.glyph", "C", &error));
    ASSERT_DONE(cinders_set(scene, "b.letters", "D", &error));
    ck_assert_str_eq(next_letters(scene), "CD");
    ASSERT_DONE(cinders_set(scene, "letters", "E", &error));
    ck_assert(!cinders_set(scene, "b.leters", "F", &error));
    assert_contains(error.message, "'leters'");
    ck_assert_str_eq(next_letters(scene), "CE");
    cinders_close(scene);
}

START_TEST(parameter_is_set_by_its_bare_name)
{
    write_scenes();

    cinders_scene *scene = open_named("b.ini");

    ASSERT_DONE(cinders_set(scene, "letters", "Q", &error));
    ck_assert(!cinders_set(scene, "numbers", "1", &error));
    ck_assert_str_eq(next_letters(scene), "Q");
    cinders_close(scene);
}

START_TEST(layers_are_counted_together_and_finish_with_the_last)
{
    write_scenes();

    cinders_scene *scene = open_named("a.ini+b.ini");

    ASSERT_DONE(cinders_option(scene, "mode", "once", &error));
    cinders_step(scene, 0.5);
    ck_assert_uint_eq(cinders_particles(scene), 3);
    cinders_step(scene, 1);
    ck_assert(cinders_particles(scene) == 2 && !cinders_finished(scene));
    cinders_step(scene, 1);
    ck_assert(cinders_finished(scene));
    cinders_close(scene);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, joined_names_play_as_the_file_of_layers_does);
    tcase_add_test(tests, joined_paths_start_from_the_working_directory);
    tcase_add_test(tests, file_with_the_whole_name_wins);
    tcase_add_loop_test(tests, faulty_part_is_named, 0, COUNT_OF(faulty_names));
    tcase_add_test(tests, key_or_parameter_reaches_into_a_layer_while_it_plays);
    tcase_add_test(tests, parameter_is_set_by_its_bare_name);
    tcase_add_test(tests, layers_are_counted_together_and_finish_with_the_last);
}
