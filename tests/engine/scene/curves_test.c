/* What stops, choices and easings come to for one particle. */
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>

static Scene *scene_with_key(const char *key, const char *value)
{
    char text[256];

    snprintf(text, sizeof text, "[emitter a]\n burst = 1\n life = 1\n %s = %s\n", key, value);
    return scene_accepted(text);
}

static const struct {
    const char *stops;
    float progress, variate, value;
} curves[] = {
    {"1, 3", 0.25F, 0, 1.5F},
    {"0, 4, 2", 0.75F, 0, 3},
    {"0, 4 at 20%, 0", 0.1F, 0, 2},
    {"2 at 50%, 4", 0.25F, 0, 2},
    {"0, 1 at 50%, 5 at 50%, 5", 0.5F, 0, 5},
    {"1..3", 0, 0.25F, 1.5F},
    {"1 or 4..8", 0, 0.75F, 6},
    {"0..2, 4..8", 0.5F, 0.5F, 3.5F},
    {"0, 1 ease-in 3", 0.5F, 0, 0.125F},
    {"0, 1 ease-out", 0.5F, 0, 0.75F},
    {"0, 1 smooth", 0.25F, 0, 0.15625F},
    {"0, 1 bounce", 1, 0, 1},
};

START_TEST(a_curve_passes_through_its_stops)
{
    Scene *scene = scene_with_key("alpha", curves[_i].stops);

    ck_assert_float_eq_tol(
        curve_at(&scene_def(scene)->emitters[0].alpha, curves[_i].progress, curves[_i].variate),
        curves[_i].value, 1e-6);
    scene_free(scene);
}

START_TEST(a_curves_bounds_hold_all_its_choices)
{
    Scene *scene = scene_with_key("alpha", "2, 1..3 or 7, 4");
    const Span bounds = curve_bounds(&scene_def(scene)->emitters[0].alpha);

    ck_assert(bounds.low == 1 && bounds.high == 7);
    scene_free(scene);
}

START_TEST(a_gradient_mixes_by_variate_and_then_by_progress)
{
    Scene *scene = scene_with_key("color", "#000000..#c80000, #0000c8");
    const Rgb color = gradient_at(&scene_def(scene)->emitters[0].color, 0.25F, 0.5F);

    ck_assert(color.r == 75 && color.g == 0 && color.b == 50);
    scene_free(scene);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_curve_passes_through_its_stops, 0, COUNT_OF(curves));
    tcase_add_test(tests, a_curves_bounds_hold_all_its_choices);
    tcase_add_test(tests, a_gradient_mixes_by_variate_and_then_by_progress);
}
