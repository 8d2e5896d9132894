/* Reading [layer] sections: names, paths, `set`, scenery and limits. */
#include "scenefile/scene.h"
#include "scenefile/scene_names.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>
#include <sys/stat.h>

static const char place[] = "[emitter tree]\nburst = 1\npinned = yes\n"
                            "[emitter flake]\nrate = 10\nlife = 1\non_death = heap\n"
                            "[emitter heap]\nscenery = yes\n"
                            "[emitter sign]\nburst = 1\npinned = yes\nscenery = no\n"
                            "[obstacle roof]\nscenery = yes\n"
                            "[obstacle peg]\n"
                            "[action plant]\nwhen = click\nstart = tree, flake, roof\n";

static Scene *parse(const char *text)
{
    Error error;
    Scene *scene = scene_parse_in("mine", "top.ini", text, strlen(text), &error);

    ck_assert_msg(scene, "%s", error.message);
    return scene;
}

static Error refusal(const char *text)
{
    Error error;

    tempdir_write("top.ini", text);
    ck_assert_ptr_null(scene_read_in("mine", "top.ini", &error));
    return error;
}

/* Takes the scene. */
static Scene *with(Scene *scene, const char *assignment)
{
    Error error;
    Scene *edited = scene_with(scene, assignment, &error);

    ck_assert_msg(edited, "%s", error.message);
    scene_free(scene);
    return edited;
}

static const SceneDef *inside(const Scene *scene, size_t layer)
{
    return scene_def(scene_layer(scene, layer));
}

START_TEST(a_path_starts_from_the_files_own_folder)
{
    Error error;

    tempdir_write("show/top.ini", "[layer a]\nscene = parts/a.ini\n");
    tempdir_write("show/parts/a.ini", "[layer b]\nscene = b.ini+./b.ini\n");
    tempdir_write("show/parts/b.ini", "[emitter e]\nrate = 7\n");

    Scene *scene = scene_read("show/top.ini", &error);

    ck_assert_msg(scene, "%s", error.message);

    const Scene *joined = scene_layer(scene_layer(scene, 0), 0);

    ck_assert_str_eq(scene_layer_path(scene, 0), "show/parts/a.ini");
    ck_assert_str_eq(scene_layer_path(joined, 0), "show/parts/b.ini");
    ck_assert_float_eq(inside(joined, 1)->emitters[0].rate, 7);
    scene_free(scene);
}

START_TEST(a_users_scene_goes_before_a_built_in_one_and_may_be_made_of_it)
{
    tempdir_write("mine/snow.ini", "[scene]\nabout = Mine\n[layer real]\nscene = snow\n");

    Scene *scene = parse("[layer a]\nscene = Snow\n");

    ck_assert_str_eq(inside(scene, 0)->about, "Mine");
    ck_assert_ptr_null(scene_layer_path(scene_layer(scene, 0), 0));
    ck_assert_uint_gt(inside(scene_layer(scene, 0), 0)->emitter_count, 0);
    scene_free(scene);
}

static const struct {
    const char *text, *message;
} faults[] = {
    {"\n[layer a]\nscene = snwo\n", "top.ini:3: unknown scene 'snwo'; did you mean 'snow'?"},
    {"[layer a]\nscene = place\n",
     "top.ini:2: unknown scene 'place'; for the file of that name, write place.ini"},
    {"[layer a]\nalpha = 1\n", "top.ini:1: [layer a] does not say which scene"},
    {"[layer a]\nscene = gone.ini\n", "top.ini:2: gone.ini: No such file"},
    {"[layer a]\nscene = pipe.ini\n", "top.ini:2: pipe.ini: not a regular file"},
    {"[layer a]\nscene = fire+\n", "top.ini:2: 'fire+' needs a scene name"},
    {"[layer a]\nscene = bad.ini\n", "top.ini:2: bad.ini:2: unknown key 'rat'"},
    {"[layer a]\nscene = place.ini\nset = flake.rate=1\nset = flak.rate=1\n",
     "top.ini:4: no section is named 'flak'"},
    {"[layer a]\nscene = top.ini\n", "top.ini:2: the layers form a cycle: top.ini -> top.ini"},
    {"[layer a]\nscene = b.ini\n",
     "top.ini:2: b.ini:2: the layers form a cycle: top.ini -> b.ini -> ./top.ini"},
    {"[layer a]\nscene = c.ini\nset = c.scene=top.ini\n",
     "top.ini:3: the layers form a cycle: top.ini -> c.ini -> top.ini"},
    {"[layer a]\nscene = c.ini\nset = c.leters=01\n",
     "top.ini:3: in [layer c]: matrix has no parameter 'leters'; did you mean 'letters'?"},
    {"[layer a]\nscene = c.ini\nset = c.alpah=1\n", "top.ini:3: unknown key 'alpah' in [layer c]"},
    {"[layer a]\nscene = big.ini\n[layer b]\nscene = big.ini\n",
     "top.ini:4: [layer b] brings the scene to 6000000 particles"},
};

START_TEST(a_fault_is_named_with_its_file_and_line)
{
    tempdir_write("place.ini", place);
    tempdir_write("bad.ini", "[emitter e]\nrat = 1\n");
    tempdir_write("b.ini", "[layer b]\nscene = ./top.ini\n");
    tempdir_write("c.ini", "[layer c]\nscene = matrix\n");
    tempdir_write("big.ini", "[emitter e]\nburst = 3000000\n");
    ck_assert_int_eq(mkfifo("pipe.ini", 0600), 0);

    const Error error = refusal(faults[_i].text);

    assert_contains(error.message, faults[_i].message);
}

/* Each of 1.ini to 30.ini has that many layers of the one before. */
static void write_levels(int layers)
{
    tempdir_write("0.ini", "[emitter e]\nburst = 1\n");
    for (int level = 1; level <= 30; level++) {
        Buffer text = {0};
        char path[16];

        for (int i = 0; i < layers; i++)
            buffer_format(&text, "[layer l%d]\nscene = %d.ini\n", i, level - 1);
        snprintf(path, sizeof path, "%d.ini", level);
        tempdir_write(path, text.bytes);
        buffer_free(&text);
    }
}

START_TEST(layers_nest_four_deep)
{
    write_levels(1);
    scene_free(parse("[layer a]\nscene = 3.ini\n"));

    Error error = refusal("[layer a]\nscene = 4.ini\n");

    assert_contains(error.message, "top.ini:2: layers are nested more than 4 deep");
    error = refusal("[layer a]\nscene = 30.ini\n");
    assert_contains(error.message, "layers are nested more than 4 deep");
}

START_TEST(millions_of_layers_are_refused_before_they_are_read)
{
    write_levels(64);

    const Error error = refusal("[layer a]\nscene = 4.ini\n");

    assert_contains(error.message, "2.ini:2: too many layers");
}

START_TEST(the_layers_have_4096_formulas_and_no_more)
{
    Buffer many = {0};
    Buffer top = {0};

    for (int i = 0; i < 64; i++)
        buffer_format(&many, "[emitter e%d]\nalpha = {1}, {1}, {1}, {1}, {1}, {1}, {1}, {1}\n", i);
    tempdir_write("many.ini", many.bytes);
    for (int i = 0; i < 9; i++)
        buffer_format(&top, "[layer l%d]\nscene = many.ini\n", i);

    const Error error = refusal(top.bytes);

    assert_contains(error.message, "top.ini:18: too many formulas");
    buffer_free(&many);
    buffer_free(&top);
}
END_TEST

START_TEST(set_lines_that_multiply_the_work_are_refused)
{
    Buffer text = {0};

    tempdir_write("1.ini", "[layer in]\nscene = 0.ini\n");
    tempdir_write("0.ini", "[emitter e]\n");
    buffer_add_string(&text, "[layer a]\nscene = 0.ini\n");
    for (int i = 0; i < 200; i++)
        buffer_format(&text, "set = e.rate=%d\n", i);
    tempdir_write("sets.ini", text.bytes);
    buffer_clear(&text);
    buffer_add_string(&text, "[layer a]\nscene = 1.ini\n");
    for (int i = 0; i < 100; i++)
        buffer_add_string(&text, "set = in.scene=sets.ini\nset = in.scene=0.ini\n");

    const Error error = refusal(text.bytes);

    assert_contains(error.message, "too many 'set' lines");
    buffer_free(&text);
}

START_TEST(a_picture_for_a_built_in_layer_is_beside_the_file_that_names_it)
{
    Error error;

    tempdir_write("show/top.ini", "[layer a]\nscene = assemble\nset = name.file=logo.gif\n");
    ck_assert_ptr_null(scene_read("show/top.ini", &error));
    assert_contains(error.message, "show/logo.gif");
}

START_TEST(an_empty_scene_of_the_users_gives_way_to_the_built_in_one)
{
    tempdir_write("mine/snow.ini", "");

    Scene *scene = parse("[layer a]\nscene = snow\n");

    ck_assert_uint_gt(inside(scene, 0)->emitter_count, 0);
    scene_free(scene);
}

START_TEST(the_pools_of_all_layers_keep_to_the_limit)
{
    tempdir_write("big.ini", "[emitter e]\nburst = 900000\n");
    tempdir_write("two.ini", "[layer a]\nscene = big.ini\n[layer b]\nscene = big.ini\n");

    Scene *scene = parse("[emitter e]\nburst = 900000\n[layer a]\nscene = two.ini\n");
    const size_t pools[] = {scene_def(scene)->emitters[0].max,
                            inside(scene_layer(scene, 0), 0)->emitters[0].max,
                            inside(scene_layer(scene, 0), 1)->emitters[0].max};

    ck_assert_uint_le(pools[0] + pools[1] + pools[2], MAX_PARTICLES);
    for (size_t i = 0; i < COUNT_OF(pools); i++)
        ck_assert_uint_gt(pools[i], 900000);
    scene_free(scene);
}

static const struct {
    const char *text;
    bool shown;
} sceneries[] = {
    {"[layer a]\n", true},
    {"[layer a]\nscenery = no\n", false},
    {"[layer back]\nscene = fire\n[layer a]\n", false},
    {"[emitter back]\n[layer a]\n", false},
    {"[layer back]\nscene = fire\n[layer a]\nscenery = yes\n", true},
    {"[layer back]\nscene = fire\n[layer a]\narea = 50%, 100%\n", true},
    {"[layer back]\nscene = fire\nduration = 5\nfade = 1\n[layer a]\ndelay = 5\nfade = 1\n", true},
    {"[layer back]\nscene = fire\nduration = 5\n[layer a]\ndelay = 4\nfade = 1\n", true},
    {"[layer back]\nscene = fire\nduration = 5\n[layer a]\ndelay = 4\n", false},
    {"[layer back]\nscene = fire\nduration = 5\n[layer a]\ndelay = 4..6\n", false},
    {"[layer back]\nscene = fire\ndelay = 5\n[layer a]\nduration = 5\n", true},
    {"[layer back]\nscene = fire\nduration = 5\nrepeat = 10\n[layer a]\ndelay = 5\n", false},
    {"[layer back]\nscene = fire\nduration = 5\nrepeat = 10\n[layer a]\ndelay = 5\nduration = "
     "5\nrepeat = 10\n",
     true},
    {"[layer back]\nscene = fire\nduration = 5\nrepeat = 10\n[layer a]\ndelay = 5\nduration = "
     "6\nrepeat = 10\n",
     false},
    {"[layer back]\nscene = fire\nduration = 5\nrepeat = 10\n[layer a]\ndelay = 5\nduration = "
     "5\nrepeat = 11\n",
     false},
    {"[layer back]\nscene = fire\nduration = 5\n[layer a]\ndelay = 5\nduration = 5\nrepeat = 7\n",
     true},
    {"[layer back]\nscene = fire\nduration = 5\n[action go]\nwhen = click\nstart = back\n[layer "
     "a]\ndelay = 5\n",
     false},
};

START_TEST(scenery_shows_at_the_back_and_in_an_area)
{
    char text[256];

    tempdir_write("place.ini", place);
    snprintf(text, sizeof text,
             "%sscene = place.ini\nset = tree.running=yes\nset = roof.running=yes\n",
             sceneries[_i].text);

    Scene *scene = parse(text);
    const SceneDef *def = inside(scene, scene_def(scene)->layer_count - 1);
    const bool shown = sceneries[_i].shown;

    ck_assert_int_eq(def->emitters[0].running == RUNNING_YES, shown);
    ck_assert_uint_eq(emitter_def_children(&def->emitters[1]), shown ? 4 : 0);
    ck_assert_int_eq(def->emitters[3].running, RUNNING_YES);
    ck_assert_int_eq(def->obstacles[0].running == RUNNING_YES, shown);
    ck_assert_int_eq(def->obstacles[1].running, RUNNING_YES);
    ck_assert_uint_eq(turns_targets(&def->actions[0].start).of[KIND_EMITTER], shown ? 3 : 2);
    ck_assert_uint_eq(turns_targets(&def->actions[0].start).of[KIND_OBSTACLE], shown);
    scene_free(scene);
}

START_TEST(a_raised_floor_goes_with_the_scenery)
{
    tempdir_write("hill.ini", "[emitter flake]\nfloor = kill\nfloor_at = -0.7..-0.5\n"
                              "[emitter deep]\nfloor = kill\nfloor_at = -2\n"
                              "[emitter hill]\npinned = yes\n");
    tempdir_write("shelf.ini", "[emitter ball]\nfloor = bounce\nfloor_at = -0.5\n");

    Scene *scene = parse(
        "[layer a]\nscene = hill.ini\n[layer b]\nscene = hill.ini\n[layer c]\nscene = shelf.ini\n");

    ck_assert_float_eq(varied_bounds(&inside(scene, 0)->emitters[0].floor_at).high, -0.5F);
    ck_assert_float_eq(varied_bounds(&inside(scene, 1)->emitters[0].floor_at).high, -1);
    ck_assert_float_eq(varied_bounds(&inside(scene, 1)->emitters[1].floor_at).high, -2);
    ck_assert_float_eq(varied_bounds(&inside(scene, 2)->emitters[0].floor_at).high, -0.5F);
    scene_free(scene);
}

START_TEST(a_layer_without_scenery_has_none_inside_either)
{
    tempdir_write("place.ini", place);
    tempdir_write("outer.ini", "[layer a]\nscene = place.ini\nset = tree.running=yes\n");

    Scene *scene = parse("[layer a]\nscene = outer.ini\n[layer b]\nscene = outer.ini\n");

    ck_assert_int_eq(inside(scene_layer(scene, 0), 0)->emitters[0].running, RUNNING_YES);
    ck_assert_int_eq(inside(scene_layer(scene, 1), 0)->emitters[0].running, RUNNING_NO);
    scene_free(scene);
}

START_TEST(an_assignment_reaches_inside_as_a_set_line)
{
    tempdir_write("place.ini", place);
    tempdir_write("outer.ini", "[layer in]\nscene = place.ini\n");

    Scene *scene = parse("[layer a]\nscene = place.ini\nset = Flake.rate = 3 ; few\n\n[layer "
                         "b]\nscene = outer.ini\n");

    scene = with(with(with(scene, "a.flake.rate=50"), "b.in.flake.rate=60"), "a.alpha=0.5");
    scene = with(scene, "a.set=flake.life=2");
    ck_assert_str_eq(scene_text(scene), "[layer a]\nscene = place.ini\nset = flake.rate=50 ; "
                                        "few\nalpha = 0.5\nset = flake.life=2\n\n"
                                        "[layer b]\nscene = outer.ini\nset = in.flake.rate=60\n");
    ck_assert_float_eq(inside(scene, 0)->emitters[1].rate, 50);
    ck_assert_float_eq(inside(scene_layer(scene, 1), 0)->emitters[1].rate, 60);
    ck_assert_uint_eq(scene_set_line(scene, "a.flake.life")->line.number, 5);
    ck_assert_ptr_null(scene_set_line(scene, "a.flake.speed"));
    scene_free(scene);
}

START_TEST(a_name_that_only_layers_have_reaches_each_of_them)
{
    tempdir_write("place.ini", place);

    Scene *scene = with(parse("[layer a]\nscene = place.ini\n[layer b]\nscene = fire\n[layer "
                              "c]\nscene = place.ini\n"),
                        "flake.rate=5");

    ck_assert_str_eq(scene_text(scene),
                     "[layer a]\nscene = place.ini\nset = flake.rate=5\n[layer b]\nscene = fire\n"
                     "[layer c]\nscene = place.ini\nset = flake.rate=5\n");
    scene_free(scene);
}

START_TEST(a_key_can_be_set_throughout)
{
    Error error;
    Scene *scene = parse("[layer a]\nscene = fire+snow\n");
    Scene *trailing = scene_with_throughout(scene, "scene.trail=7", &error);

    ck_assert_msg(trailing, "%s", error.message);
    ck_assert_float_eq(scene_def(trailing)->trail, 7);
    ck_assert_float_eq(inside(trailing, 0)->trail, 7);
    ck_assert_float_eq(inside(scene_layer(trailing, 0), 1)->trail, 7);
    scene_free(trailing);
    scene_free(scene);
}

START_TEST(an_edit_reads_no_file_again_until_it_is_asked_to)
{
    Error error;

    tempdir_write("place.ini", place);

    Scene *scene = parse("[layer a]\nscene = place.ini\n[layer b]\nscene = snow\n");
    const Scene *untouched = scene_layer(scene, 1);

    tempdir_write("place.ini", "[emitter flake]\nlife = 9\n");
    scene = with(scene, "a.flake.rate=1");
    ck_assert_uint_eq(inside(scene, 0)->emitter_count, 4);
    ck_assert_ptr_eq(scene_layer(scene, 1), untouched);

    Scene *fresh = scene_with_fresh_layers(scene, NULL, &error);

    ck_assert_uint_eq(inside(fresh, 0)->emitter_count, 1);
    ck_assert_float_eq(inside(fresh, 0)->emitters[0].rate, 1);
    scene_free(fresh);
    scene_free(scene);
}

START_TEST(joined_names_stand_for_a_file_of_layers)
{
    Buffer text = {0};
    Error error;

    ck_assert(scene_names_join("snow+../My Art ; 2.INI+snow+all.ini", &text, &error));
    ck_assert_str_eq(text.bytes, "[layer snow]\nscene = snow\n\n"
                                 "[layer my_art___2]\nscene = \"../My Art ; 2.INI\"\n\n"
                                 "[layer snow-2]\nscene = snow\n\n"
                                 "[layer all-2]\nscene = all.ini\n");
    buffer_free(&text);
}

START_TEST(the_whole_takes_the_looks_that_its_layers_agree_on)
{
    tempdir_write("slow.ini", "[scene]\nglyphs = blocks\nfps = 10\nbackground = #000080\n");
    tempdir_write("dots.ini", "[scene]\nglyphs = braille\nfps = 20\n");

    Scene *same = parse("[layer a]\nscene = slow.ini\n[layer b]\nscene = slow.ini\n");
    Scene *mixed = parse("[layer a]\nscene = dots.ini\n[layer b]\nscene = slow.ini\n");

    ck_assert_int_eq(scene_def(same)->glyphs, GLYPHS_BLOCKS);
    ck_assert_float_eq(scene_def(same)->fps, 10);
    ck_assert_int_eq(scene_def(same)->background.color.b, 0x80);
    ck_assert_int_eq(scene_def(mixed)->glyphs, GLYPHS_MIXED);
    ck_assert_float_eq(scene_def(mixed)->fps, 20);
    ck_assert_int_eq(scene_def(mixed)->background.kind, BACKGROUND_AUTO);
    scene_free(same);
    scene_free(mixed);
}

static const struct {
    const char *outer, *front;
    GlyphSet glyphs;
} blocky[] = {
    {"", "[emitter e]\nshape = streak", GLYPHS_BLOCKS},
    {"", "[layer inner]\nscene = fireworks", GLYPHS_BLOCKS},
    {"", "[emitter e]\nshape = disc", GLYPHS_MIXED},
    {"glyphs = mixed", "[emitter e]\nshape = streak", GLYPHS_MIXED},
};

START_TEST(a_layer_whose_dots_are_blocks_keeps_them_so)
{
    char text[128];

    snprintf(text, sizeof text, "[scene]\nglyphs = blocks\n%s\n", blocky[_i].front);
    tempdir_write("front.ini", text);
    snprintf(text, sizeof text,
             "[scene]\n%s\n[layer a]\nscene = snow\n[layer b]\nscene = front.ini\n",
             blocky[_i].outer);

    Scene *scene = parse(text);

    ck_assert_int_eq(scene_def(scene)->glyphs, blocky[_i].glyphs);
    scene_free(scene);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_path_starts_from_the_files_own_folder);
    tcase_add_test(tests, a_users_scene_goes_before_a_built_in_one_and_may_be_made_of_it);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_file_and_line, 0, COUNT_OF(faults));
    tcase_add_test(tests, layers_nest_four_deep);
    tcase_add_test(tests, millions_of_layers_are_refused_before_they_are_read);
    tcase_add_test(tests, the_layers_have_4096_formulas_and_no_more);
    tcase_add_test(tests, set_lines_that_multiply_the_work_are_refused);
    tcase_add_test(tests, a_picture_for_a_built_in_layer_is_beside_the_file_that_names_it);
    tcase_add_test(tests, an_empty_scene_of_the_users_gives_way_to_the_built_in_one);
    tcase_add_test(tests, the_pools_of_all_layers_keep_to_the_limit);
    tcase_add_loop_test(tests, scenery_shows_at_the_back_and_in_an_area, 0, COUNT_OF(sceneries));
    tcase_add_test(tests, a_raised_floor_goes_with_the_scenery);
    tcase_add_test(tests, a_layer_without_scenery_has_none_inside_either);
    tcase_add_test(tests, an_assignment_reaches_inside_as_a_set_line);
    tcase_add_test(tests, a_name_that_only_layers_have_reaches_each_of_them);
    tcase_add_test(tests, a_key_can_be_set_throughout);
    tcase_add_test(tests, an_edit_reads_no_file_again_until_it_is_asked_to);
    tcase_add_test(tests, joined_names_stand_for_a_file_of_layers);
    tcase_add_test(tests, the_whole_takes_the_looks_that_its_layers_agree_on);
    tcase_add_loop_test(tests, a_layer_whose_dots_are_blocks_keeps_them_so, 0, COUNT_OF(blocky));
}
