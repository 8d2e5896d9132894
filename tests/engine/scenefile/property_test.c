/* What holds for any scene, tried on seeded random ones. */
#include "base/random.h"
#include "scenefile/builtin.h"
#include "scenefile/lexer.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 8, TRIES = 150 };

static const char *const scraps[] = {
    " ",    ",",      "..",      "%",       "\"",     "'",       ";",    " ; ", "#",
    " or ", " at ",   "\n",      "\r",      "[",      "]",       "=",    "-",   "1e9",
    "0",    "0.5",    "red",     "\xff",    "\t",     "\x1b[",   "auto", " + ", "\\",
    "1,5",  " then ", "all",     "forever", "\u00a0", "pointer", "{",    "}",   "{t}",
    "{u}",  "{1/0}",  "{2 * 3}", "(",       " * t",   "$",
};

static const char *any_scrap(Random *random)
{
    return scraps[random_index(random, COUNT_OF(scraps))];
}

/* A built-in scene with a few bytes replaced. */
static Buffer damaged_scene(Random *random)
{
    const char *text = builtin_scenes[random_index(random, builtin_scene_count)].text;
    const size_t length = strlen(text);
    const size_t start = random_index(random, length);
    const size_t end = smaller(length, start + random_index(random, 4));
    Buffer damaged = {0};

    buffer_add(&damaged, text, start);
    for (size_t count = random_index(random, 3); count > 0; count--)
        buffer_add_string(&damaged, any_scrap(random));
    buffer_add_string(&damaged, text + end);
    return damaged;
}

static void assert_is_one_line_with_a_place_and_a_mend(const Error *error)
{
    Error printable = *error;
    char *end = NULL;

    glyph_make_printable(printable.message);
    ck_assert_str_eq(printable.message, error->message);
    ck_assert_msg(strncmp(error->message, "x:", 2) == 0 &&
                      strtol(error->message + 2, &end, 10) > 0 && strstr(end, "; "),
                  "%s", error->message);
}

static void assert_pools_are_within_the_limit(const SceneDef *def)
{
    size_t total = 0;

    for (size_t i = 0; i < def->emitter_count; i++) {
        ck_assert(def->emitters[i].max > 0 && def->emitters[i].running != RUNNING_AUTO);
        total += def->emitters[i].max;
    }
    ck_assert_uint_le(total, 4000000);
}

START_TEST(a_damaged_scene_is_sound_or_refused_in_one_line)
{
    Random random = {(uint64_t)_i};

    for (int i = 0; i < TRIES; i++) {
        Buffer text = damaged_scene(&random);
        Error error = {""};
        Scene *scene = scene_parse("x", text.bytes, text.length, &error);

        if (scene)
            assert_pools_are_within_the_limit(scene_def(scene));
        else
            assert_is_one_line_with_a_place_and_a_mend(&error);
        scene_free(scene);
        buffer_free(&text);
    }
}
END_TEST

static size_t count_lines(const char *text)
{
    size_t count = 0;

    for (; *text; text++)
        count += *text == '\n' || *text == '\r';
    return count;
}

START_TEST(no_value_adds_a_line_or_loses_a_comment)
{
    static const char text[] = "[scene]\nabout = x ; kept\n[emitter a]\nglyph = x # kept\n"
                               "alpha = 1 ; kept\nat = 0, 0 ; kept\ncolor = red ; kept\n";
    static const char *const keys[] = {"scene.about", "a.glyph", "a.alpha", "a.at", "a.color"};
    Scene *scene = scene_accepted(text);
    Random random = {(uint64_t)_i};
    int taken = 0;

    for (int i = 0; i < 4 * TRIES; i++) {
        Buffer assignment = {0};
        Error error;
        size_t comments = 0;

        buffer_format(&assignment, "%s=", keys[random_index(&random, COUNT_OF(keys))]);
        for (size_t count = 1 + random_index(&random, 4); count > 0; count--)
            buffer_add_string(&assignment, any_scrap(&random));

        Scene *edited = scene_with(scene, assignment.bytes, &error);

        buffer_free(&assignment);
        if (!edited)
            continue;
        for (const char *at = scene_text(edited); (at = strstr(at, " kept\n")); at++)
            comments++;
        ck_assert(comments == COUNT_OF(keys) &&
                  count_lines(scene_text(edited)) == count_lines(text));
        ck_assert_msg(!strstr(scene_def(edited)->about, "kept"), "%s", scene_text(edited));
        scene_free(edited);
        taken++;
    }
    ck_assert_int_gt(taken, TRIES / 2);
    scene_free(scene);
}
END_TEST

START_TEST(numbers_read_as_strtod_reads_them)
{
    Random random = {(uint64_t)_i};

    for (int i = 0; i < TRIES; i++) {
        const double share = random_between(&random, -1, 1);
        const double scale = pow(10, random_between(&random, -12, 12));
        const int digits = (int)random_index(&random, 18);
        char text[64];
        double number = 0;

        snprintf(text, sizeof text, i % 2 ? "%.*f" : "%.*e", digits, share * scale);
        ck_assert_str_eq(lexer_number(text, &number), "");
        ck_assert_double_eq(number, strtod(text, NULL));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_damaged_scene_is_sound_or_refused_in_one_line, 0, SEEDS);
    tcase_add_loop_test(tests, no_value_adds_a_line_or_loses_a_comment, 0, SEEDS);
    tcase_add_loop_test(tests, numbers_read_as_strtod_reads_them, 0, SEEDS);
}
