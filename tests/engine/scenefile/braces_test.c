/* Formulas in a scene file: where they may stand, and what a mistake in one is told. */
#include "scenefile/braces.h"
#include "scenefile/diff.h"
#include "scenefile/fields.h"

#include "scene/ending.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

#define A "[emitter a]\n"
#define K "[param k]\nvalue = 3\n"

static const struct {
    const char *braced, *plain;
} constants[] = {
    {A "rate = {2 * 50}", A "rate = 100"},
    {A "max = {2^10}", A "max = 1024"},
    {A "life = {1 + 1} min", A "life = 120"},
    {A "speed = {min(1,2)}..{max(1,2)} or {7 % 4}", A "speed = 1..2 or 3"},
    {A "alpha = {1/2}, {25 * 2}% at {1/4}, 0 ease-in {1+2}",
     A "alpha = 0.5, 0.5 at 25%, 0 ease-in 3"},
    {A "at = {25 * 2}% - {1/4}, {-1}, {2}", A "at = 50% - 0.25, -1, 2"},
    {A "area = \"{1/2}\"", A "area = 0.5, 0.5"},
    {A "period = {1 + 1}", A "period = 2"},
    {A "on_death = a {1/4}", A "on_death = a 25%"},
    {K A "rate = {K * $k} ; nine", A "rate = 9"},
    {K "[param two-k]\nvalue = {k + k}\n" A "rate = {2 * $two-k}", A "rate = 12"},
    {"[param width]\nvalue = 5\n" A "rate = {width}", A "rate = 5"},
};

START_TEST(a_constant_formula_is_just_its_number)
{
    Scene *braced = scene_accepted(constants[_i].braced);
    Scene *plain = scene_accepted(constants[_i].plain);

    ck_assert(scenes_are_same(braced, plain));
    scene_free(braced);
    scene_free(plain);
}

START_TEST(braces_mean_nothing_in_a_text_or_among_glyphs)
{
    Scene *scene = scene_accepted("[scene]\nabout = {1 +\n" A "glyph = {t}");

    ck_assert_str_eq(scene_def(scene)->about, "{1 +");
    ck_assert_uint_eq(scene_def(scene)->emitters[0].glyph.count, 3);
    scene_free(scene);
}

static const struct {
    const char *line;
    ParticleNumber number;
} slots[] = {
    {"at = {u}, 0", PARTICLE_X},
    {"at = 50%..1, {u}", PARTICLE_Y},
    {"at = pointer, {t}, {u}", PARTICLE_Z},
    {"velocity = {u}, 1", PARTICLE_VX},
    {"velocity = 1,\u00a0{u}", PARTICLE_VY},
    {"velocity = 1, 1, {u}", PARTICLE_VZ},
    {"direction = {u}", PARTICLE_DIRECTION},
    {"speed = {u}", PARTICLE_SPEED},
    {"life = {u}", PARTICLE_LIFE},
    {"mass = {u}", PARTICLE_MASS},
    {"charge = {u}", PARTICLE_CHARGE},
    {"radius = {u}", PARTICLE_RADIUS},
    {"alpha = '{u}'", PARTICLE_ALPHA},
    {"angle = {u}", PARTICLE_ANGLE},
    {"inherit_color = {u}", PARTICLE_INHERIT_COLOR},
    {"color_by = {u}", PARTICLE_COLOR},
    {"color_by = {0.5}", PARTICLE_COLOR},
    {"speed = {r}\n[param r]\nvalue = {0.5 + u}", PARTICLE_SPEED},
};

START_TEST(a_formula_that_reads_a_particle_goes_to_that_number_alone)
{
    Buffer text = {0};

    buffer_format(&text, A "%s", slots[_i].line);

    Scene *scene = scene_accepted(text.bytes);
    const ParticleNumber own = slots[_i].number;

    for (ParticleNumber number = 0; number < PARTICLE_NUMBERS; number++)
        ck_assert((scene_def(scene)->emitters[0].formulas[number] != NULL) == (number == own));
    ck_assert(scene_def(scene)->has_depth == (own == PARTICLE_Z || own == PARTICLE_VZ));
    scene_free(scene);
    buffer_free(&text);
}

START_TEST(beside_a_particles_formula_the_keys_own_number_is_neutral)
{
    Scene *scene = scene_accepted(A "direction = {u}\nlife = {u}\nradius = {u}\ncolor_by = {t}");
    const EmitterDef *emitter = scene_def(scene)->emitters;

    ck_assert_float_eq(varied_bounds(&emitter->direction).high, 0);
    ck_assert_float_eq(varied_bounds(&emitter->life).low, 1);
    ck_assert_float_eq(curve_bounds(&emitter->radius).high, 1);
    ck_assert_int_eq(emitter->color_by, COLOR_BY_FORMULA);
    scene_free(scene);
}

START_TEST(a_force_with_formulas_needs_no_type_and_may_have_plain_numbers)
{
    Scene *scene = scene_accepted("[force f]\nvelocity = {max(x,y)}, -1.5, +2");
    const ForceDef *force = scene_def(scene)->forces;

    ck_assert_int_eq(force->type, FORCE_FORMULA);
    ck_assert_uint_eq(force->velocity.count, 3);
    ck_assert_double_eq(formula_value(force->velocity.items[1], NULL), -1.5);
    ck_assert_double_eq(formula_value(force->velocity.items[2], NULL), 2);
    ck_assert(scene_def(scene)->has_depth);
    scene_free(scene);
}

static const struct {
    const char *text;
    bool has_depth, follows;
} traits[] = {
    {A "at = {t}, {width + pointer_y}", false, false},
    {A "at = 0, 0, {t > 9000}", true, false},
    {A "area = 1, 1, {t > 9000}", true, false},
    {A "velocity = 1, 1, {t > 9000}", true, false},
    {A "rate = {bass}", false, true},
    {A "speed = {band(u)}", false, true},
    {"[param p]\nvalue = {main}\n[force f]\nforce = {p}, 0", false, true},
    {"[param bass]\nvalue = 2\n" A "rate = {bass * t}", false, false},
};

START_TEST(formulas_tell_whether_a_scene_has_depth_and_whether_it_follows)
{
    Scene *scene = scene_accepted(traits[_i].text);

    ck_assert(scene_def(scene)->has_depth == traits[_i].has_depth);
    ck_assert(scene_def_follows(scene_def(scene)) == traits[_i].follows);
    scene_free(scene);
}

static const struct {
    const char *text, *place, *cause;
} mistakes[] = {
    {A "rate = {2 * sinn(t)}", "2:13", "did you mean 'sin'?"},
    {A "rate = {widht}", "2:9", "did you mean 'width'?"},
    {A "\trate\t= \"{2 * oops}\"", "2:15", "'oops'"},
    {A "rate = {\u03c0 \u00d7 oops}", "2:13", "'oops'"},
    {"[param long]\nvalue = 1000000\n" A "rate = {$long + ${long} + oops}", "4:27", "'oops'"},
    {"[param p]\nvalue = 1 + oops\n" A "rate = {2 * $p}", "4:13", "with $p on line 2"},
    {"[param p]\nvalue = {1 + oops}\n" A "rate = {2 * p}", "4:13", "'oops'"},
    {"[emitter b]\nlike = a\n" A "rate = {oops}", "4:9", "through 'like' on line 2"},
    {A "at = {t}, {1 + t", "2:11", "not closed"},
    {A "at = {hare.x}, 0", "2:7", "cannot read other particles"},
    {A "at = {u.x}, 0", "2:8", "cannot read other particles"},
    {A "[link l]\ncolor_by = {u}", "3",
     "the emitter's color_by, and write color_by = particles here"},
    {A "rate = {1 / 0}", "2:8", "infinite or undefined"},
    {A "bounce = {1 + 1}", "2:10", "out of range for 'bounce'; write 0 to 1"},
    {A "rate = {100 * u}", "2:8", "those work in an emitter's at, velocity"},
    {"[force f]\nat = {x}, 0", "2:6", "a force's force, velocity and position"},
    {A "speed = 0..{u}", "2:12", "{mix(a, b, random(1))}"},
    {A "alpha = {u}, 0", "2:9", "{mix(a, b, progress)}"},
    {A "at = 0, {u}%", "2:9", "the whole of a coordinate of 'at'"},
    {A "at = {t} + {t}, 0", "2:12", "one pair of braces"},
    {A "period = {1 + t}", "2:10", "its cycle would jump"},
    {A "max = {t}", "2:7", "'max' cannot change"},
    {A "alpha = 0, 1 at {t}", "2:17", "must be constant"},
    {"[follow f]\nby = {t}", "2:6", "'by' cannot change"},
    {A "radius = 0.1 * sin(t)", "2", "needs braces; write radius = {0.1 * sin(t)}"},
    {A "drag = yes", "2", "needs a number, not 'yes'"},
    {A "at = x, y", "2", "needs braces; write at = {x}, {y}"},
    {A "color_by = min(u,0.5)", "2", "write color_by = {min(u,0.5)}"},
    {"[force f]\nforce = -y, 0", "2", "write force = {-y}, 0"},
    {A "speed = 1-2", "2", "a range such as 1..2"},
    {A "alpha = {min(1,2)}, 0,5", "2", "the comma in '0,5' is ambiguous"},
    {"[force f]\nforce = {y}", "2", "a comma and a y"},
    {"[force f]\nforce = 0, 1\nposition = 1, 0", "3", "more than one of the keys force"},
};

START_TEST(a_mistake_gets_its_line_its_column_and_its_cause)
{
    const Error error = scene_refused(mistakes[_i].text);
    Error place;

    error_set(&place, "test.ini:%s: ", mistakes[_i].place);
    ck_assert_msg(strstr(error.message, place.message) == error.message &&
                      strstr(error.message, mistakes[_i].cause),
                  "%s", error.message);
}

START_TEST(a_mistake_in_an_assignment_gets_its_place_in_the_value)
{
    Scene *scene = scene_accepted(A);
    Error error;

    ck_assert_ptr_null(scene_with(scene, "a.at={min(1,2)}, {oops}", &error));
    ck_assert_msg(strstr(error.message, "at character 14 of 'at': ") == error.message, "%s",
                  error.message);
    scene_free(scene);
}

START_TEST(a_scene_has_1024_formulas_and_no_more)
{
    Buffer text = {0};

    for (int section = 0; section < 64; section++) {
        buffer_format(&text, "[emitter e%d]\n", section);
        for (int key = 0; key < 2; key++)
            buffer_format(&text, "%s = {t}, {t}, {t}, {t}, {t}, {t}, {t}, {t}\n",
                          key ? "alpha" : "radius");
    }
    scene_free(scene_accepted(text.bytes));
    buffer_add_string(&text, "rate = {1}");
    scene_refused_at(text.bytes, 193, "too many formulas; a scene can have at most 1024");
    buffer_free(&text);
}

START_TEST(each_number_in_a_formula_has_a_token)
{
    Scene *scene = scene_accepted("");
    Tokens tokens = {0};

    fields_find_tokens(scene_document(scene), key_find(KIND_EMITTER, "at"),
                       "{0.25 - atan2(u, 3)}, 7", &tokens);
    ck_assert_uint_eq(tokens.count, 3);
    ck_assert(tokens.tokens[0].in_formula && tokens.tokens[0].number == 0.25F);
    ck_assert(tokens.tokens[1].start == 17 && tokens.tokens[1].length == 1);
    ck_assert(!tokens.tokens[2].in_formula && tokens.tokens[2].number == 7);
    scene_free(scene);
}

static const struct {
    const char *keys;
    size_t most_alive;
} crowds[] = {
    {"rate = {50000 * (1 - cos(t))}\nlife = 1", 100000},
    {"rate = {100000 * bass}\nlife = 2", 200000},
    {"rate = 10000\nlife = {20 * random(1)}", 200000},
    {"rate = 10000\nlife = {10 + 10 * sin(t)}", 200000},
    {"burst = {30000 * width}", 240000},
    {"rate = {1e5 * t}\nlife = 100", 1000000},
};

START_TEST(a_pool_has_room_for_what_its_formulas_come_to)
{
    Buffer text = {0};

    buffer_format(&text, A "%s", crowds[_i].keys);

    Scene *scene = scene_accepted(text.bytes);

    ck_assert_uint_ge(scene_def(scene)->emitters[0].max, crowds[_i].most_alive);
    ck_assert_uint_le(scene_def(scene)->emitters[0].max, 5 * crowds[_i].most_alive);
    scene_free(scene);
    buffer_free(&text);
}

START_TEST(a_rate_that_is_long_0_is_no_end)
{
    Scene *stream = scene_accepted(A "rate = {t > 9000}\nlife = 1");
    Scene *burst = scene_accepted(A "burst = {5 + t}\nlife = {1 + u}");

    ck_assert(!scene_def_ending(scene_def(stream), PLAY_ONCE, false).comes);
    ck_assert(scene_def_ending(scene_def(burst), PLAY_ONCE, false).comes);
    scene_free(stream);
    scene_free(burst);
}

static const struct {
    const char *assignment;
    bool changed, in_place;
    unsigned effects;
} edits[] = {
    {"a.speed={ SIN(t) }", false, true, 0},
    {"a.speed={sin(t + 1e-9)}", true, true, EFFECT_LAUNCH},
    {"a.mass={2 + u}", true, true, EFFECT_MASS},
    {"a.mass=1", true, false, EFFECT_MASS},
    {"f.force={y}, {2 * x}", true, true, 0},
    {"f.force={y}, {x}, 0", true, false, 0},
    {"camera.yaw={t}", true, false, 0},
};

START_TEST(versions_differ_by_what_their_formulas_say)
{
    Scene *old = scene_accepted(A "speed = {sin(t)}\nmass = {1 + u}\n[emitter b]\n"
                                  "[force f]\nonly = b\nforce = {y}, {x}");
    Error error;
    Scene *scene = scene_with(old, edits[_i].assignment, &error);

    ck_assert_msg(scene, "%s", error.message);

    const SceneDiff diff = scene_diff(scene_def(old), scene_def(scene));

    ck_assert(diff.changed == edits[_i].changed && diff.in_place == edits[_i].in_place);
    ck_assert_uint_eq(diff.sections[KIND_EMITTER][0].effects, edits[_i].effects);
    scene_free(old);
    scene_free(scene);
}

static const struct {
    const char *text, *assignment, *edited;
} cameras[] = {
    {"", "camera.yaw=30", "[camera]\nyaw = 30\n"},
    {A "rate = 1", "Camera.yaw={t}", A "rate = 1\n\n[camera]\nyaw = {t}\n"},
    {"[camera]\r\n", "camera.yaw=30", "[camera]\r\nyaw = 30\r\n"},
    {"[emitter camera]\n", "camera.rate=3", "[emitter camera]\nrate = 3\n"},
    {"[layer l]\nscene = snow\n", "camera.yaw={min(t,9)}",
     "[layer l]\nscene = snow\nset = camera.yaw={min(t,9)}\n"},
};

START_TEST(setting_a_cameras_key_adds_the_section_if_there_is_none)
{
    Scene *old = scene_accepted(cameras[_i].text);
    Error error;
    Scene *scene = scene_with(old, cameras[_i].assignment, &error);

    ck_assert_msg(scene, "%s", error.message);
    ck_assert_str_eq(scene_text(scene), cameras[_i].edited);
    scene_free(old);
    scene_free(scene);
}

START_TEST(only_a_key_of_the_camera_adds_one)
{
    Scene *scene = scene_accepted(A);

    ck_assert(scene_has_section(scene, "camera . Yaw = 9"));
    ck_assert(scene_has_section(scene, "camera.yawn=9"));
    ck_assert(!scene_has_section(scene, "camera.rate=9")); /* another scene's [emitter camera] */
    scene_free(scene);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_constant_formula_is_just_its_number, 0, COUNT_OF(constants));
    tcase_add_test(tests, braces_mean_nothing_in_a_text_or_among_glyphs);
    tcase_add_loop_test(tests, a_formula_that_reads_a_particle_goes_to_that_number_alone, 0,
                        COUNT_OF(slots));
    tcase_add_test(tests, beside_a_particles_formula_the_keys_own_number_is_neutral);
    tcase_add_test(tests, a_force_with_formulas_needs_no_type_and_may_have_plain_numbers);
    tcase_add_loop_test(tests, formulas_tell_whether_a_scene_has_depth_and_whether_it_follows, 0,
                        COUNT_OF(traits));
    tcase_add_loop_test(tests, a_mistake_gets_its_line_its_column_and_its_cause, 0,
                        COUNT_OF(mistakes));
    tcase_add_test(tests, a_mistake_in_an_assignment_gets_its_place_in_the_value);
    tcase_add_test(tests, a_scene_has_1024_formulas_and_no_more);
    tcase_add_test(tests, each_number_in_a_formula_has_a_token);
    tcase_add_loop_test(tests, a_pool_has_room_for_what_its_formulas_come_to, 0, COUNT_OF(crowds));
    tcase_add_test(tests, a_rate_that_is_long_0_is_no_end);
    tcase_add_loop_test(tests, versions_differ_by_what_their_formulas_say, 0, COUNT_OF(edits));
    tcase_add_loop_test(tests, setting_a_cameras_key_adds_the_section_if_there_is_none, 0,
                        COUNT_OF(cameras));
    tcase_add_test(tests, only_a_key_of_the_camera_adds_one);
}
