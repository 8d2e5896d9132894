/* Every number and colour of a scene can be reached and nudged. */
#include "base/random.h"
#include "editor/nudge.h"
#include "scenefile/builtin.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <limits.h>
#include <string.h>

static Settings settings_of(const char *text)
{
    Settings settings;
    Error error;

    ck_assert(settings_list(&settings, scene_accepted(text), &(SettingName){0}, &error));
    return settings;
}

/* In the section that is called `a`. */
static const Setting *find(const Settings *settings, const char *key, size_t part)
{
    const Kind kind = document_section(scene_document(settings->scene), "a")->kind;
    const size_t index = settings_find(settings, &(SettingName){"a", key_find(kind, key), part});

    return index < settings->count ? &settings->settings[index] : NULL;
}

static Scene *nudged(const Settings *settings, const Setting *setting, int steps)
{
    Buffer value = {0};
    Error error = {""};

    (setting->type == SETTING_COLOR ? nudge_hue : nudge_number)(setting, steps, &value);

    Scene *edited = scene_with_value(
        settings->scene, setting_target(setting->owner, setting->key).text, value.bytes, &error);

    ck_assert_msg(edited, "%s = %s: %s", setting->key->name, value.bytes, error.message);
    buffer_free(&value);
    return edited;
}

static const struct {
    const char *text, *key;
    size_t part;
    int steps;
    const char *value;
} nudges[] = {
    {"[emitter a]\nrate = 600", "rate", 0, 1, "650"},
    {"[emitter a]\nrate = 100", "rate", 0, -1, "95"},
    {"[emitter a]\nrate = 1.25", "rate", 0, 3, "1.5"},
    {"[emitter a]\nburst = 3", "burst", 0, 1, "4"},
    {"[emitter a]\nspeed = 1.4..1.8 ; why", "speed", 1, 1, "1.4..1.9"},
    {"[emitter a]\nspeed = 0.05", "speed", 0, -2, "-0.05"},
    {"[emitter a]\ndirection = 80..100", "direction", 0, -1, "75..100"},
    {"[emitter a]\nat = 50%, -1", "at", 0, 1, "52%, -1"},
    {"[emitter a]\nat = 50%, -1", "at", 1, -1, "50%, -1.05"},
    {"[emitter a]\nalpha = 1,1,0", "alpha", 1, -1, "1, 0.95, 0"},
    {"[emitter a]\narea = 1.9,0", "area", 0, 1, "2, 0"},
    {"[emitter a]\ncolor = #123, red at 20%", "color", 2, 1, "#123, red at 22%"},
    {"[emitter a]\nalpha = 0, 1 at 20%, 1 at 30%, 0", "alpha", 2, 99, "0, 1 at 30%, 1 at 30%, 0"},
    {"[emitter a]\nalpha = 0, 1 at 20%, 1 at 0.3, 0", "alpha", 4, -99, "0, 1 at 20%, 1 at 0.2, 0"},
    {"[emitter a]\non_death = a 30%", "on_death", 0, INT_MAX, "a 100%"},
    {"[emitter a]\nmass = 0.01", "mass", 0, INT_MIN, "0.0001"},
    {"[emitter a]\nradius = 0.002", "radius", 0, 1, "0.0022"},
    {"[emitter a]", "drag", 0, 1, "0.05"},
    {"[emitter a]\nradius = {x + 0.1}", "radius", 0, 1, "{x + 0.11}"},
    {"[emitter a]\nradius = {x - 0.1}", "radius", 0, 1, "{x - 0.09}"},
    {"[emitter a]\nradius = {x -  0.01}", "radius", 0, 2, "{x +  0.01}"},
    {"[emitter a]\nradius = {sin(x)+0.01}", "radius", 0, -2, "{sin(x)-0.01}"},
    {"[emitter a]\nradius = {x \u2212 2}", "radius", 0, -1, "{x - 2.2}"},
    {"[emitter a]\nradius = {x * 0.01}", "radius", 0, -2, "{x * -0.01}"},
    {"[emitter a]\nradius = {x - -0.01}", "radius", 0, 2, "{x - 0.01}"},
    {"[emitter a]\nradius = {-0.01*x}", "radius", 0, 1, "{0*x}"},
    {"[emitter a]\nradius = {x^2}", "radius", 0, 1, "{x^3}"},
    {"[emitter a]\nradius = {x^2}", "radius", 0, -3, "{x^-1}"},
    {"[emitter a]\nradius = {x^1.9}", "radius", 0, 1, "{x^2.0}"},
    {"[emitter a]\nradius = {random(1)}", "radius", 0, 1, "{random(2)}"},
    {"[emitter a]\nradius = {random(1)}", "radius", 0, -5, "{random(0)}"},
    {"[emitter a]\nradius = {i % 3}", "radius", 0, -5, "{i % 1}"},
    {"[emitter a]\nradius = {x * 3e-4}", "radius", 0, 1, "{x * 0.00032}"},
    {"[emitter a]\nat = {atan2(u,2)},{3.14159 * u}", "at", 0, 1, "{atan2(u,2.2)}, {3.14159 * u}"},
    {"[emitter a]\nat = 0, {u}, 1", "at", 1, 1, "0, {u}, 1.05"},
    {"[emitter a]\nat = 50% - {2 * t}, 0", "at", 1, 1, "50% - {2.2 * t}, 0"},
    {"[force a]\ntype = formula\nforce = {y}, 1", "force", 0, 1, "{y}, 1.1"},
    {"[param a]\nvalue = {u - 1}\n[emitter b]\nradius = {a}", "value", 0, -1, "{u - 1.1}"},
    {"[param a]\nvalue = -2\n[emitter b]\nradius = {u - $a}", "value", 0, -1, "-2.2"},
    {"[force a]", "direction", 0, 1, "275"},
    {"[emitter b]\nrate = 600\n[emitter a]\nlike = b", "rate", 0, 1, "650"},
    {"[param a]\nvalue = 90\n[emitter b]\ndirection = 10..$a", "value", 0, -1, "85"},
    {"[param a]\nvalue = 1, 0.5\n[emitter b]\nalpha = 1, $a, 0", "value", 1, 1, "1, 0.55"},
    {"[param a]\nvalue = 600", "value", 0, 1, "650"},
};

START_TEST(a_nudge_moves_one_number_by_round_steps_within_its_range)
{
    Settings settings = settings_of(nudges[_i].text);
    const Setting *setting = find(&settings, nudges[_i].key, nudges[_i].part);
    Buffer value = {0};

    ck_assert_ptr_nonnull(setting);
    nudge_number(setting, nudges[_i].steps, &value);
    ck_assert_str_eq(value.bytes, nudges[_i].value);
    buffer_free(&value);
    settings_free(&settings);
}
END_TEST

START_TEST(a_default_is_listed_only_where_it_has_an_effect)
{
    Settings dots = settings_of("[emitter a]\nshine = 1");
    Settings streaks = settings_of("[emitter a]\nshape = streak");

    ck_assert_ptr_null(find(&dots, "tail", 0));
    ck_assert(find(&dots, "shine", 0)->entry);
    ck_assert(!find(&streaks, "tail", 0)->entry);
    ck_assert_str_eq(find(&streaks, "tail", 0)->unit, "seconds");
    settings_free(&dots);
    settings_free(&streaks);
}
END_TEST

START_TEST(a_colour_turns_and_lightens_alone)
{
    Settings settings = settings_of("[emitter a]\ncolor = white, #808080 or red at 20%");
    Buffer turned = {0};
    Buffer lighter = {0};

    nudge_hue(find(&settings, "color", 2), 1, &turned);
    nudge_lightness(find(&settings, "color", 1), 1, &lighter);
    ck_assert_str_eq(turned.bytes, "white, #808080 or #ff4000 at 20%");
    ck_assert_str_eq(lighter.bytes, "white, #8f8f8f or red at 20%");
    buffer_free(&turned);
    buffer_free(&lighter);
    settings_free(&settings);
}
END_TEST

START_TEST(the_numbers_and_colours_of_a_built_in_scene_can_be_nudged_both_ways)
{
    Settings settings = settings_of(builtin_scenes[_i].text);

    ck_assert_uint_gt(settings.count, 0);
    for (size_t i = 0; i < settings.count; i++)
        if (settings.settings[i].entry && settings.settings[i].type != SETTING_WHOLE)
            scene_free(nudged(&settings, &settings.settings[i], i % 2 ? 3 : -3));
    settings_free(&settings);
}
END_TEST

START_TEST(nudges_that_sum_to_nothing_change_nothing)
{
    static const char text[] = "[emitter a]\nspeed = 1.4\nspin = 0\ndirection = 90\ncharge = -2\n";
    static const char *const keys[] = {"speed", "spin", "direction", "charge"};
    Settings settings = settings_of(text);
    Random random = {(uint64_t)_i};
    int sum = 0;

    for (int left = 20; left >= 0; left--) {
        const int goal = left ? (int)random_index(&random, 121) - 60 : 0;
        const Setting *setting = find(&settings, keys[(size_t)_i % COUNT_OF(keys)], 0);
        Scene *edited = nudged(&settings, setting, goal - sum);

        sum = goal;
        ck_assert((strcmp(scene_text(edited), text) == 0) == (sum == 0));
        settings_free(&settings);
        settings = settings_of(scene_text(edited));
        scene_free(edited);
    }
    settings_free(&settings);
}
END_TEST

START_TEST(glow_is_offered_only_where_there_are_sparks)
{
    Settings settings =
        settings_of(_i ? "[emitter a]\nshape = streak" : "[emitter a]\nshape = puff");
    size_t offered = 0;

    for (size_t i = 0; i < settings.count; i++)
        offered += strcmp(settings.settings[i].key->name, "glow") == 0;
    ck_assert_uint_eq(offered, _i);
    settings_free(&settings);
}
END_TEST

START_TEST(every_number_in_a_layer_can_be_nudged_by_its_target)
{
    Settings settings = settings_of("[layer a]\nscene = fire+matrix\n");
    size_t deepest = 0;

    for (const Setting *it = settings.settings; it < settings.settings + settings.count; it++) {
        Buffer assignment = {0};
        Error error = {""};

        if (it->type != SETTING_NUMBER || !it->entry)
            continue;
        buffer_format(&assignment, "%s=", setting_target(it->owner, it->key).text);
        nudge_number(it, 1, &assignment);

        Scene *edited = scene_with(settings.scene, assignment.bytes, &error);

        ck_assert_msg(edited, "%s: %s", assignment.bytes, error.message);
        ck_assert_str_eq(setting_entry_in(edited, it->owner, it->key->name)->written,
                         strchr(assignment.bytes, '=') + 1);
        deepest += it->owner->layer && it->owner->layer->layer;
        scene_free(edited);
        buffer_free(&assignment);
    }
    ck_assert_uint_gt(deepest, 0);
    settings_free(&settings);
}
END_TEST

START_TEST(every_key_of_a_kind_has_room_in_the_list)
{
    ck_assert_uint_lt(key_tables[_i].key_count, MOST_KEYS);
}
END_TEST

START_TEST(a_nudge_keeps_all_the_rest_of_the_longest_formulas)
{
    const size_t numbers = FORMULA_MAX_TERMS / 2 - 1;
    Buffer text = {0};

    buffer_add_string(&text, "[emitter a]\nat = ");
    for (size_t axis = 0; axis < 3; axis++) {
        buffer_add_string(&text, axis > 0 ? "}, {u" : "{u");
        for (size_t i = 0; i < numbers; i++)
            buffer_add_string(&text, "+1");
    }
    buffer_add_string(&text, "}");

    Settings settings = settings_of(text.bytes);
    Scene *edited = nudged(&settings, find(&settings, "at", SIZE_MAX), 1);

    ck_assert_uint_eq(strlen(scene_text(edited)), text.length + strlen(".1"));
    scene_free(edited);
    settings_free(&settings);
    buffer_free(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_nudge_keeps_all_the_rest_of_the_longest_formulas);
    tcase_add_test(tests, every_number_in_a_layer_can_be_nudged_by_its_target);
    tcase_add_loop_test(tests, every_key_of_a_kind_has_room_in_the_list, 0, KIND_COUNT);
    tcase_add_loop_test(tests, glow_is_offered_only_where_there_are_sparks, 0, 2);
    tcase_add_loop_test(tests, a_nudge_moves_one_number_by_round_steps_within_its_range, 0,
                        COUNT_OF(nudges));
    tcase_add_test(tests, a_default_is_listed_only_where_it_has_an_effect);
    tcase_add_test(tests, a_colour_turns_and_lightens_alone);
    tcase_add_loop_test(tests, nudges_that_sum_to_nothing_change_nothing, 0, 8);
    tcase_add_loop_test(tests, the_numbers_and_colours_of_a_built_in_scene_can_be_nudged_both_ways,
                        0, (int)builtin_scene_count);
}
