/* Every number of a scene can be reached and nudged. */
#include "editor/knobs.h"
#include "scenefile/builtin.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <limits.h>
#include <string.h>

static Knobs knobs_of(const char *text)
{
    Scene *scene = scene_accepted(text);
    Knobs knobs;
    Error error;

    ck_assert(knobs_list(&knobs, scene, &error));
    scene_free(scene);
    return knobs;
}

static const Knob *find(const Knobs *knobs, const char *key, size_t part)
{
    const size_t index = knobs_find(knobs, &(Knob){.section = "a", .key = key, .part = part});

    return index < knobs->count ? &knobs->knobs[index] : NULL;
}

static const struct {
    const char *text, *key;
    size_t part;
    int steps;
    const char *assignment;
} nudges[] = {
    {"[emitter a]\nrate = 600", "rate", 0, 1, "a.rate=650"},
    {"[emitter a]\nrate = 100", "rate", 0, -1, "a.rate=95"},
    {"[emitter a]\nrate = 1.25", "rate", 0, 3, "a.rate=1.5"},
    {"[emitter a]\nburst = 3", "burst", 0, 1, "a.burst=4"},
    {"[emitter a]\nspeed = 1.4..1.8 ; why", "speed", 1, 1, "a.speed=1.4..1.9"},
    {"[emitter a]\nspeed = 0.05", "speed", 0, -2, "a.speed=-0.05"},
    {"[emitter a]\ndirection = 80..100", "direction", 0, -1, "a.direction=75..100"},
    {"[emitter a]\nat = 50%, -1", "at", 0, 1, "a.at=52%, -1"},
    {"[emitter a]\nat = 50%, -1", "at", 1, -1, "a.at=50%, -1.05"},
    {"[emitter a]\nalpha = 1,1,0", "alpha", 1, -1, "a.alpha=1, 0.95, 0"},
    {"[emitter a]\narea = 1.9,0", "area", 0, 1, "a.area=2, 0"},
    {"[emitter a]\ncolor = #123, red at 20%", "color", 0, 1, "a.color=#123, red at 22%"},
    {"[emitter a]\nalpha = 0, 1 at 20%, 1 at 30%, 0", "alpha", 2, 99,
     "a.alpha=0, 1 at 30%, 1 at 30%, 0"},
    {"[emitter a]\nalpha = 0, 1 at 20%, 1 at 0.3, 0", "alpha", 4, -99,
     "a.alpha=0, 1 at 20%, 1 at 0.2, 0"},
    {"[emitter a]\non_death = a 30%", "on_death", 0, INT_MAX, "a.on_death=a 100%"},
    {"[emitter a]\nmass = 0.01", "mass", 0, INT_MIN, "a.mass=0.0001"},
    {"[emitter a]\nradius = 0.002", "radius", 0, 1, "a.radius=0.0022"},
    {"[emitter a]", "drag", 0, 1, "a.drag=0.05"},
    {"[force a]", "direction", 0, 1, "a.direction=275"},
};

START_TEST(a_nudge_moves_one_number_by_round_steps_within_its_range)
{
    Knobs knobs = knobs_of(nudges[_i].text);
    const Knob *knob = find(&knobs, nudges[_i].key, nudges[_i].part);
    Buffer assignment = {0};

    ck_assert_ptr_nonnull(knob);
    knob_nudge(knob, nudges[_i].steps, &assignment);
    ck_assert_str_eq(assignment.bytes, nudges[_i].assignment);
    buffer_free(&assignment);
    knobs_free(&knobs);
}
END_TEST

START_TEST(a_default_is_listed_only_where_it_has_an_effect)
{
    Knobs dots = knobs_of("[emitter a]\nshine = 1");
    Knobs streaks = knobs_of("[emitter a]\nshape = streak");

    ck_assert_ptr_null(find(&dots, "tail", 0));
    ck_assert(find(&dots, "shine", 0)->in_file);
    ck_assert(!find(&streaks, "tail", 0)->in_file);
    ck_assert_str_eq(find(&streaks, "tail", 0)->unit, "seconds");
    knobs_free(&dots);
    knobs_free(&streaks);
}
END_TEST

static void assert_nudge_is_taken(const Scene *scene, const Knob *knob, int steps)
{
    Buffer assignment = {0};
    Error error = {""};

    knob_nudge(knob, steps, &assignment);

    Scene *edited = scene_with(scene, assignment.bytes, &error);

    ck_assert_msg(edited, "%s: %s", assignment.bytes, error.message);
    scene_free(edited);
    buffer_free(&assignment);
}

START_TEST(the_numbers_of_a_built_in_scene_can_be_nudged_both_ways)
{
    Scene *scene = scene_accepted(builtin_scenes[_i].text);
    Knobs knobs = knobs_of(builtin_scenes[_i].text);

    ck_assert_uint_gt(knobs.count, 0);
    for (size_t i = 0; i < knobs.count; i++)
        if (knobs.knobs[i].in_file)
            assert_nudge_is_taken(scene, &knobs.knobs[i], i % 2 ? 3 : -3);
    knobs_free(&knobs);
    scene_free(scene);
}
END_TEST

START_TEST(glow_is_offered_only_where_there_are_sparks)
{
    Knobs knobs = knobs_of(_i ? "[emitter a]\nshape = streak" : "[emitter a]\nshape = puff");
    size_t offered = 0;

    for (size_t i = 0; i < knobs.count; i++)
        offered += strcmp(knobs.knobs[i].key, "glow") == 0;
    ck_assert_uint_eq(offered, _i);
    knobs_free(&knobs);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, glow_is_offered_only_where_there_are_sparks, 0, 2);
    tcase_add_loop_test(tests, a_nudge_moves_one_number_by_round_steps_within_its_range, 0,
                        COUNT_OF(nudges));
    tcase_add_test(tests, a_default_is_listed_only_where_it_has_an_effect);
    tcase_add_loop_test(tests, the_numbers_of_a_built_in_scene_can_be_nudged_both_ways, 0,
                        (int)builtin_scene_count);
}
