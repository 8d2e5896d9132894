/* Sections are added and removed, and the rest of the text stays. */
#include "editor/renaming.h"
#include "editor/sections.h"
#include "player/player.h"
#include "scenefile/builtin.h"
#include "support/scene_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>
#include <string.h>

START_TEST(a_preset_is_added_twice_under_two_names_and_removed_again)
{
    static const char text[] = "; mine\r\n[emitter a]\r\nrate = 1\r\n";
    char names[2][MAX_NAME_BYTES];
    Error error = {""};
    Scene *scenes[5] = {scene_accepted(text)};

    if (presets[_i].helpers || !kind_has_names(presets[_i].kind)) {
        scene_free(scenes[0]);
        return;
    }
    snprintf(names[0], sizeof names[0], "%s", presets[_i].name);
    snprintf(names[1], sizeof names[1], "%s2", presets[_i].name);
    for (size_t i = 1; i < COUNT_OF(scenes); i++) {
        scenes[i] = i <= 2 ? sections_add(scenes[i - 1], &presets[_i], &error)
                           : sections_remove(scenes[i - 1], names[i - 3], &error);
        ck_assert_msg(scenes[i], "%s", error.message);
    }
    for (const char *at = scene_text(scenes[2]); (at = strchr(at, '\n')); at++)
        ck_assert_int_eq(at[-1], '\r');
    ck_assert_str_eq(scene_text(scenes[4]), text);
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        scene_free(scenes[i]);
}
END_TEST

/* Of the cells after two seconds, those that differ. Takes both scenes. */
static size_t count_differences(Scene *one, Scene *other)
{
    const View view = {
        80, 24, 0.5F, GLYPHS_AUTO, REPERTOIRE_UNICODE, DEPTH_256, .background = INK_DEFAULT};
    Error error;
    Player *players[] = {player_open(one, &view, 1, &error), player_open(other, &view, 1, &error)};
    const Cell *cells[2];
    size_t count = 0;

    for (size_t i = 0; i < 2; i++) {
        player_skip(players[i], 2);
        player_draw(players[i]);
        cells[i] = player_cells(players[i])->cells;
    }
    for (size_t i = 0; i < view.cols * view.rows; i++)
        count += cells[0][i].glyph != cells[1][i].glyph;
    player_close(players[0]);
    player_close(players[1]);
    return count;
}

/* Its particles take no random numbers, so only the new section can change them. */
START_TEST(every_preset_but_an_action_shows_in_a_plain_scene)
{
    Error error = {""};
    Scene *plain = scene_accepted(
        "[emitter a]\nburst = 300\nat = {2 * u - 1}, {0.5 * sin(i)}\nvelocity = 0, -0.3\n");
    Scene *added = sections_add(plain, &presets[_i], &error);

    ck_assert_msg(added, "%s", error.message);
    ck_assert_msg(count_differences(plain, added) >= 15 || presets[_i].kind == KIND_ACTION, "%s",
                  presets[_i].name);
}
END_TEST

START_TEST(a_preset_can_be_added_again_while_its_helpers_remain)
{
    Error error = {""};
    Scene *scenes[4] = {scene_accepted("")};

    scenes[1] = sections_add(scenes[0], &presets[_i], &error);
    scenes[2] = sections_remove(scenes[1], presets[_i].name, &error);
    scenes[3] = sections_add(scenes[2], &presets[_i], &error);
    ck_assert_msg(scenes[3], "%s", error.message);
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        scene_free(scenes[i]);
}
END_TEST

#define FOLLOW(name) "[follow " name "]\n"
#define PARAM(name) "[param " name "]\nvalue = 1\n"

/* `a` becomes `new`. */
static const struct {
    const char *before, *after;
} renamings[] = {
    {"[ emitter \"A\" ] ; a\r\non_death = a 5% ; a\r\n",
     "[ emitter \"new\" ] ; a\r\non_death = new 5% ; a\r\n"},
    {"[link l]\nonly = b, a\n[emitter a]\n[emitter b]\nlike = a\nglyph = a\n[follow f]\nscale = "
     "a.rate",
     "[link l]\nonly = b, new\n[emitter new]\n[emitter b]\nlike = new\nglyph = a\n[follow "
     "f]\nscale = new.rate"},
    {"[link a]\n[emitter b]\n[action c]\nwhen = click\nstop = b then a",
     "[link new]\n[emitter b]\n[action c]\nwhen = click\nstop = b then new"},
    {FOLLOW("a") "[emitter b]\nradius = {a*abs(A)-a}\nglyph = {a}\n[param c]\nvalue = {a}",
     FOLLOW(
         "new") "[emitter b]\nradius = {new*abs(new)-new}\nglyph = {a}\n[param c]\nvalue = {new}"},
    {PARAM("a") PARAM("ab") "[emitter b]\nat = $a, {${a} + $ab + a + $a-1}\nglyph = a$a",
     PARAM("new")
         PARAM("ab") "[emitter b]\nat = $new, {${new} + $ab + new + $new-1}\nglyph = a$new"},
    {PARAM("a") "[layer l]\nscene = snow\nset = scene.wind=$a\nset = scene.amount={$a}",
     PARAM("new") "[layer l]\nscene = snow\nset = scene.wind=$new\nset = scene.amount={$new}"},
    {PARAM("a") PARAM("a-b") PARAM("b-a") "[emitter b]\nrate = {$a + $a-b + $b-a + ${b-a}}",
     PARAM("new") PARAM("a-b") PARAM("b-a") "[emitter b]\nrate = {$new + $a-b + $b-a + ${b-a}}"},
    {PARAM("a") "[param b]\nvalue = {a}\n[param c]\nvalue = $b\n[emitter e]\nglyph = $c",
     PARAM("new") "[param b]\nvalue = {a}\n[param c]\nvalue = $b\n[emitter e]\nglyph = $c"},
};

START_TEST(a_new_name_reaches_every_mention_and_nothing_else)
{
    Error error = {""};
    Scene *before = scene_accepted(renamings[_i].before);
    Scene *after =
        renaming_apply(before, document_section(scene_document(before), "a"), "new", &error);

    ck_assert_msg(after, "%s", error.message);
    ck_assert_str_eq(scene_text(after), renamings[_i].after);
    scene_free(before);
    scene_free(after);
}
END_TEST

START_TEST(a_name_that_is_wrong_or_would_change_a_formula_is_refused)
{
    static const char *const names[][2] = {{"t", "meaning of"},     {"x-y", "meaning of"},
                                           {"2", "meaning of"},     {"bass", "meaning of"},
                                           {"b", "different name"}, {"all", "another name"},
                                           {"c]", "letters"},       {"", "letters"}};
    Error error = {""};
    Scene *scene = scene_accepted(FOLLOW("a") "[emitter b]\nradius = {a * bass}");

    ck_assert_ptr_null(
        renaming_apply(scene, scene_document(scene)->sections, names[_i][0], &error));
    assert_contains(error.message, names[_i][1]);
    scene_free(scene);
}
END_TEST

#define OTHERS "[emitter b]\n[emitter c]\n"

static const struct {
    const char *before, *after;
} removals[] = {
    {"; all\n[emitter a]\nrate = 1\n", "; all\n"},
    {"[emitter b]\n\n; of a\n[emitter a]\nrate = 1\n\n; of c\n[emitter c]\n",
     "[emitter b]\n\n; of c\n[emitter c]\n"},
    {OTHERS "on_death = a\n[emitter a]", OTHERS "on_death = nothing\n"},
    {OTHERS "on_death = a 30%, b 5% ; why\n[emitter a]", OTHERS "on_death = b 5% ; why\n"},
    {OTHERS "on_death = b or a, c\n[emitter a]", OTHERS "on_death = b, c\n"},
    {OTHERS "[action d]\nwhen = click\nstart = b then a then c\n[emitter a]",
     OTHERS "[action d]\nwhen = click\nstart = b then nothing then c\n"},
    {"[emitter a]\nrate = 1 ; why\nlife = 2\n[emitter b]\nlife = 3\nlike = A",
     "[emitter b]\nrate = 1 ; why\nlife = 3\n"},
    {"[emitter c]\nlike = a\n[emitter b]\nlife = 2\n[emitter a]\nlike = b\nrate = 1",
     "[emitter c]\nlike = b\nrate = 1\n[emitter b]\nlife = 2\n"},
    {"[param p]\nvalue = 1\n[emitter a]\nrate = $p\non_death = a 5%\n[emitter b]\nlike = a\n",
     "[param p]\nvalue = 1\n[emitter b]\nrate = $p\non_death = nothing\n"},
    {"[emitter b]\non_death = a\n[emitter c]\nlike = b\n[emitter a]",
     "[emitter b]\non_death = nothing\n[emitter c]\nlike = b\n"},
    {"[param a]\nvalue = 1\n[param b]\nlike = a\n", "[param b]\nvalue = 1\n"},
};

START_TEST(a_section_goes_with_its_comment_and_every_mention)
{
    Error error = {""};
    Scene *before = scene_accepted(removals[_i].before);
    Scene *after = sections_remove(before, "a", &error);

    ck_assert_msg(after, "%s", error.message);
    ck_assert_str_eq(scene_text(after), removals[_i].after);
    scene_free(before);
    scene_free(after);
}
END_TEST

static const struct {
    const char *text, *reason;
} needed[] = {
    {"[param a]\nvalue = xy\n[emitter b]\nglyph = $a",
     "[emitter b] uses this section in glyph = $a"},
    {"[param p]\nvalue = a\n[emitter a]\n[emitter b]\non_death = $p", "on_death = $p"},
    {"[param p]\nvalue = 5%\n[emitter a]\n[emitter b]\non_death = a, b $p", "a, b $p"},
    {"[param p]\nvalue = a\n[emitter a]\n[emitter b]\nlike = $p", "like = $p"},
    {PARAM("a") "[emitter b]\nrate = {2 * a}", "[emitter b] uses this section in rate = {2 * a}"},
    {FOLLOW("a") "[camera]\nzoom = {a}", "[camera] uses this section in zoom = {a}"},
};

START_TEST(a_section_stays_if_a_value_with_a_parameter_needs_it)
{
    Error error = {""};
    Scene *scene = scene_accepted(needed[_i].text);

    ck_assert_ptr_null(sections_remove(scene, "a", &error));
    assert_contains(error.message, needed[_i].reason);
    scene_free(scene);
}
END_TEST

START_TEST(any_part_of_a_built_in_scene_can_be_removed)
{
    Scene *scene = scene_accepted(builtin_scenes[_i].text);
    const Document *document = scene_document(scene);

    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];
        const Kind kind = section->kind;
        Error error = {""};

        if (kind != KIND_EMITTER && kind != KIND_FORCE && kind != KIND_OBSTACLE &&
            kind != KIND_LINK && kind != KIND_CAMERA)
            continue;

        Scene *less = sections_remove(scene, section->name, &error);

        ck_assert_msg(less, "%s, %s: %s", builtin_scenes[_i].name, section->name, error.message);
        ck_assert_uint_eq(scene_document(less)->section_count, document->section_count - 1);
        scene_free(less);
    }
    scene_free(scene);
}
END_TEST

START_TEST(a_name_that_a_text_has_after_a_dollar_is_refused)
{
    Error error = {""};
    Scene *scene = scene_accepted(PARAM("a") "[scene]\nabout = $a in $us");

    ck_assert_ptr_null(
        renaming_apply(scene, document_section(scene_document(scene), "a"), "us", &error));
    assert_contains(error.message, "meaning of about");
    scene_free(scene);
}
END_TEST

START_TEST(the_first_section_of_each_kind_in_a_built_in_scene_can_be_renamed)
{
    Scene *scene = scene_accepted(builtin_scenes[_i].text);
    const Document *document = scene_document(scene);

    for (const Section *it = document->sections; it < document->sections + document->section_count;
         it++) {
        if (!kind_has_names(it->kind) || it->index > 0)
            continue;

        Error error = {""};
        Scene *renamed = renaming_apply(scene, it, "renamed", &error);

        ck_assert_msg(renamed, "%s, %s: %s", builtin_scenes[_i].name, it->name, error.message);
        scene_free(renamed);
    }
    scene_free(scene);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_preset_but_an_action_shows_in_a_plain_scene, 0,
                        (int)preset_count);
    tcase_add_loop_test(tests, a_preset_can_be_added_again_while_its_helpers_remain, 0,
                        (int)preset_count);
    tcase_add_loop_test(tests, a_new_name_reaches_every_mention_and_nothing_else, 0,
                        COUNT_OF(renamings));
    tcase_add_loop_test(tests, a_name_that_is_wrong_or_would_change_a_formula_is_refused, 0, 8);
    tcase_add_test(tests, a_name_that_a_text_has_after_a_dollar_is_refused);
    tcase_add_loop_test(tests, the_first_section_of_each_kind_in_a_built_in_scene_can_be_renamed, 0,
                        (int)builtin_scene_count);
    tcase_add_loop_test(tests, a_preset_is_added_twice_under_two_names_and_removed_again, 0,
                        (int)preset_count);
    tcase_add_loop_test(tests, a_section_goes_with_its_comment_and_every_mention, 0,
                        COUNT_OF(removals));
    tcase_add_loop_test(tests, a_section_stays_if_a_value_with_a_parameter_needs_it, 0,
                        COUNT_OF(needed));
    tcase_add_loop_test(tests, any_part_of_a_built_in_scene_can_be_removed, 0,
                        (int)builtin_scene_count);
}
