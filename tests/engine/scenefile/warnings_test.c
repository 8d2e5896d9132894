/* A section that can never show anything gets a warning, and one that can gets none. */
#include "scenefile/builtin.h"
#include "scenefile/warnings.h"
#include "support/scene_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <string.h>

/* `start` is that of the only warning; with NULL there is none. */
static void check_warning(const Scene *written, const Scene *played, bool has_picture,
                          const char *start)
{
    Buffer lines = {0};

    warnings_list(written, played, has_picture, &lines);
    if (start)
        ck_assert_msg(lines.bytes && strstr(lines.bytes, start) == lines.bytes &&
                          strchr(lines.bytes, '\n')[1] == '\0',
                      "%s", lines.bytes ? lines.bytes : "no warning");
    else
        ck_assert_pstr_eq(lines.bytes, NULL);
    buffer_free(&lines);
}

#define A "[emitter a]\nrate = 5\n"

/* The line that is added mends it. */
static const struct {
    const char *text, *start, *mend;
} flaws[] = {
    {A "[force f]\ntype = formula\n", "test.ini:4: [force f] does nothing", "force = {y}, 0"},
    {A "[force f]\ntype = wind\nforce = {y}, 0\n", "test.ini:4: [force f] does not use its",
     "[force g]\nlike = f\ntype = formula"},
    {A "[force f]\nforce = {y}, 0\nrunning = no\n", "test.ini:5: [force f] never starts",
     "[action x]\nwhen = click\nstart = f"},
    {A "[link l]\nrunning = no\n", "test.ini:4: [link l] never starts",
     "[action x]\nwhen = click\nstart = l"},
    {A "[link l]\npattern = near\npin = top\n", "test.ini:5: [link l] pins nothing",
     "[link m]\nlike = l\npattern = grid"},
    {A "[link l]\npattern = near\ntear = 1\n", "test.ini:5: [link l] does not use 'tear'",
     "[link m]\nlike = l\npattern = grid"},
    {A "[link l]\npattern = near\nclosed = yes\n", "test.ini:5: [link l] does not use 'closed'",
     "[link m]\nlike = l\npattern = grid"},
    {A "[link l]\nshape = sheet\n", "test.ini:4: [link l] is drawn as lines", "pattern = grid"},
    {A "[link l]\nshape = none\nstiffness = 0\n", "test.ini:4: [link l] does nothing",
     "pin = first"},
    {A "shape = none\n", "test.ini:3: [emitter a] shows nothing", "[link l]"},
    {"[param p]\nvalue = -1\n" A "at = {sqrt(p - u)}, 0\n", "test.ini:5: [emitter a] emits nothing",
     "[emitter b]\nlike = a\nat = {sqrt(0.1 - u)}, 0"},
    {"[camera]\n[layer l]\nscene = snow\n", "test.ini:1: [camera] has no effect on layers", A},
    {"[emitter a]\nemit_from = picture\n", "test.ini:2: [emitter a] has no picture to emit",
     "[picture p]\ntext = x"},
    {"[emitter a]\nemit_from = picture\n[emitter b]\nburst = 1\nsprite = p\n[picture p]\nrow = 1\n",
     "test.ini:2: [emitter a] has no picture to emit", "[picture q]\nlike = p"},
    {"[obstacle o]\nshape = picture\n", "test.ini:2: [obstacle o] has no picture",
     "[picture p]\ntext = x"},
    {A "shape = sprite\n", "test.ini:3: [emitter a] has no picture to show",
     "sprite = p\n[picture p]\nrow = 1"},
    {"[emitter a]\n", "test.ini:1: [emitter a] emits nothing", "burst = 0..1"},
    {"[emitter a]\nrate = 0\n", "test.ini:2: [emitter a] emits nothing",
     "[emitter b]\nburst = 1\nalong = a"},
    {"[emitter a]\n", "test.ini:1: [emitter a] emits nothing", "[emitter b]\nlike = a\nrate = 1"},
    {"[emitter a]\nshape = metaball\nsurface = red\n", "test.ini:1: [emitter a] emits nothing",
     "[emitter b]\nshape = metaball\nrate = 1\nmerge = a"},
    {A "running = no\n", "test.ini:3: [emitter a] never starts;",
     "[action x]\nwhen = beat\nstart = a"},
    {A "[action x]\nstart = a\n", "test.ini:1: [emitter a] never starts;",
     "[action y]\nidle = 9\nstart = nothing then x"},
    {"[emitter b]\n" A "on_death = b\n", "test.ini:1: [emitter b] never starts, because its parent",
     "life = 1 or forever"},
    {"[emitter b]\n" A "on_death = b\n", "test.ini:1: [emitter b] never starts, because its parent",
     "floor = kill"},
    {"[emitter b]\n" A "on_kill = b\n", "test.ini:1: [emitter b] never starts, because its parent",
     "[action x]\nwhen = click\nkill = a"},
    {A "alpha = 0, 0\n", "test.ini:3: [emitter a] shows nothing, because its alpha",
     "collide = yes"},
    {A "shape = none\n", "test.ini:3: [emitter a] shows nothing, because it has no shape",
     "[force f]\ntype = mutual_gravity"},
    {A "shape = disc\nradius = 0\n", "test.ini:4: [emitter a] shows nothing, because its radius",
     "along = b\n[emitter b]\nradius = 0"},
    {"[layer l]\nscene = snow\nrunning = no\n", "test.ini:3: [layer l] never starts;",
     "[action x]\nwhen = click\nstart = l"},
    {"[layer l]\nscene = snow\nrunning = no\n", "test.ini:3: [layer l] never starts;",
     "[layer m]\nlike = l\nrunning = yes"},
    {"[layer k]\nscene = snow\nalpha = 0\nrunning = no\n[layer l]\nlike = k\nrunning = yes\n",
     "test.ini:5: [layer l] shows nothing, because its alpha", "alpha = 1"},
    {A "life = 0\n", "test.ini:3: [emitter a] shows nothing, because its life",
     "on_death = b\n[emitter b]"},
    {A "glyph = $leters\n[param letters]\nvalue = 1\n",
     "test.ini:3: unknown parameter '$leters'; did you mean 'letters'?",
     "[param leters]\nvalue = 2"},
};

START_TEST(a_flaw_gets_one_warning_with_its_line_until_it_is_mended)
{
    Buffer text = {0};
    Scene *flawed = scene_accepted(flaws[_i].text);

    buffer_format(&text, "%s%s", flaws[_i].text, flaws[_i].mend);

    Scene *mended = scene_accepted(text.bytes);

    check_warning(flawed, flawed, false, flaws[_i].start);
    check_warning(mended, mended, false, NULL);
    scene_free(flawed);
    scene_free(mended);
    buffer_free(&text);
}
END_TEST

START_TEST(a_formula_that_is_long_0_gets_no_warning)
{
    Scene *scene = scene_accepted("[emitter a]\nrate = {t > 9000}\nalpha = {t > 9000}");

    check_warning(scene, scene, false, NULL);
    scene_free(scene);
}
END_TEST

static const char *const unreserved_names[] = {"yes",  "no",   "band_left", "band_right",
                                               "rows", "left", "cpu"};

START_TEST(a_parameter_keeps_a_name_that_formulas_have_learnt_since)
{
    const char *name = unreserved_names[_i];
    char text[256];

    snprintf(text, sizeof text, "[scene]\namount = {2 * %s}\n[param %s]\nvalue = 3\n" A, name,
             name);

    Scene *scene = scene_accepted(text);

    ck_assert_float_eq(scene_def(scene)->amount, 6);
    check_warning(scene, scene, false, NULL);
    scene_free(scene);
}
END_TEST

START_TEST(a_parameter_that_a_variable_hides_gets_a_warning_where_it_is_named)
{
    Scene *hidden = scene_accepted("[param n]\nvalue = 3\n" A "speed = {2 * n}");
    Scene *reached = scene_accepted("[param n]\nvalue = 3\n" A "speed = {2 * $n}");

    check_warning(hidden, hidden, false, "test.ini:5: 'n' is a built-in name");
    check_warning(reached, reached, false, NULL);
    scene_free(hidden);
    scene_free(reached);
}
END_TEST

START_TEST(the_users_picture_serves_every_section_that_needs_one)
{
    Scene *scene = scene_accepted(A "shape = sprite\n[emitter b]\nemit_from = picture\n"
                                    "[obstacle o]\nshape = picture");

    check_warning(scene, scene, true, NULL);
    scene_free(scene);
}
END_TEST

START_TEST(an_override_ends_a_warning_and_causes_none)
{
    Scene *idle = scene_accepted("[emitter a]");
    Scene *busy = scene_accepted(A);

    check_warning(idle, busy, false, NULL);
    check_warning(busy, idle, false, NULL);
    scene_free(idle);
    scene_free(busy);
}
END_TEST

START_TEST(a_layers_flaw_is_told_once_with_the_line_in_its_own_file)
{
    tempdir_write("inner.ini", A "[emitter b]\n");

    Scene *scene =
        scene_accepted("[layer x]\nscene = inner.ini\nset = a.life=1\n[layer y]\nlike = x");

    check_warning(scene, scene, false, "inner.ini:3: [emitter b] emits nothing");
    scene_free(scene);
}
END_TEST

START_TEST(no_built_in_scene_warns_with_or_without_its_scenery)
{
    for (int scenery = 0; scenery < 2; scenery++) {
        Buffer text = {0};

        buffer_format(&text, "[layer a]\nscene = %s\nscenery = %s", builtin_scenes[_i].name,
                      scenery ? "yes" : "no");

        Scene *scene = scene_accepted(text.bytes);

        check_warning(scene, scene, false, NULL);
        scene_free(scene);
        buffer_free(&text);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, a_flaw_gets_one_warning_with_its_line_until_it_is_mended, 0,
                        COUNT_OF(flaws));
    tcase_add_test(tests, a_formula_that_is_long_0_gets_no_warning);
    tcase_add_loop_test(tests, a_parameter_keeps_a_name_that_formulas_have_learnt_since, 0,
                        COUNT_OF(unreserved_names));
    tcase_add_test(tests, a_parameter_that_a_variable_hides_gets_a_warning_where_it_is_named);
    tcase_add_test(tests, the_users_picture_serves_every_section_that_needs_one);
    tcase_add_test(tests, an_override_ends_a_warning_and_causes_none);
    tcase_add_test(tests, a_layers_flaw_is_told_once_with_the_line_in_its_own_file);
    tcase_add_loop_test(tests, no_built_in_scene_warns_with_or_without_its_scenery, 0,
                        (int)builtin_scene_count);
}
