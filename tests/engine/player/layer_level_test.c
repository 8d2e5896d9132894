/* The counters that a scene asks for, and layers that each follow one of several sources. */
#include "player/player_state.h"

#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static LevelList counters_of(const char *text)
{
    Scene *scene = scene_accepted(text);
    const LevelList counters = scene_def_counters(scene_def(scene));

    scene_free(scene);
    return counters;
}

START_TEST(counters_keep_their_order_and_come_once_with_the_layers_last)
{
    const LevelList all = counters_of("[scene]\n follow = Disk, cpu, disk, disk, disk,\n"
                                      "[layer a]\n scene = fire\n set = scene.follow=memory,cpu");

    ck_assert_uint_eq(all.count, 3);
    ck_assert_int_eq(all.items[0], LEVEL_DISK);
    ck_assert_int_eq(all.items[1], LEVEL_CPU);
    ck_assert_int_eq(all.items[2], LEVEL_MEMORY);
    ck_assert_uint_eq(counters_of("[emitter a]").count, 0);
    ck_assert_uint_eq(counters_of("[scene]\n follow = none\n[emitter a]").count, 0);
}

static const struct {
    const char *text, *cause;
} mistakes[] = {
    {"[scene]\n follow = sound", "run cinders with --follow sound"},
    {"[scene]\n follow = cpu, sound=mic", "run cinders with --follow sound"},
    {"[scene]\n follow = numbers", "run cinders with --follow numbers"},
    {"[scene]\n follow = lines", "run cinders with --follow lines"},
    {"[scene]\n follow = progress", "run cinders with --follow progress"},
    {"[scene]\n follow = bass", "choose from cpu, memory, network, disk"},
    {"[scene]\n follow = memroy", "did you mean 'memory'"},
    {"[scene]\n follow = cpu memory", "commas"},
    {"[layer a]\n level = spectrum\n scene = fire", "'level' cannot be 'spectrum'"},
};

START_TEST(a_mistake_is_refused_at_its_line)
{
    char text[128];

    snprintf(text, sizeof text, "%s\n[emitter e]", mistakes[_i].text);
    scene_refused_at(text, 2, mistakes[_i].cause);
}

#define LAYERS                                          \
    "[layer first]\n scene = fireworks\n"               \
    "[layer second]\n scene = fireworks\n level = %s\n" \
    "[layer late]\n scene = fireworks\n level = disk\n delay = 2\n"

static Player *open_following(const char *second)
{
    const View view = fixture_view(40, 12);
    Player *player = fixture_open(&view, LAYERS, second);
    Levels levels = levels_all_at(0);

    levels.named[LEVEL_MAIN] = levels.named[LEVEL_CPU] = 0.25F;
    levels.named[LEVEL_DISK] = 0.75F;
    levels.named[LEVEL_BASS] = 0.5F;
    strcpy(levels.values[LEVEL_MAIN], "25%");
    strcpy(levels.values[LEVEL_DISK], "3 kB/s");
    player_set_levels(player, &levels);
    return player;
}

static const Levels *levels_in(const Player *player, size_t layer)
{
    return &player_shown_layer(player, layer)->following.levels;
}

START_TEST(a_layer_takes_its_level_and_value_as_main_even_if_it_starts_late)
{
    Player *player = open_following("disk");

    player_advance(player, 2.5);
    ck_assert_float_eq(levels_in(player, 0)->named[LEVEL_MAIN], 0.25F);
    ck_assert_str_eq(levels_in(player, 0)->values[LEVEL_MAIN], "25%");
    for (size_t layer = 1; layer <= 2; layer++) {
        ck_assert_float_eq(levels_in(player, layer)->named[LEVEL_MAIN], 0.75F);
        ck_assert_float_eq(levels_in(player, layer)->named[LEVEL_STEADY], 0.75F);
        ck_assert_float_eq(levels_in(player, layer)->named[LEVEL_BASS], 0.75F);
        ck_assert_float_eq(levels_in(player, layer)->named[LEVEL_CPU], 0.25F);
        ck_assert_str_eq(levels_in(player, layer)->values[LEVEL_MAIN], "3 kB/s");
    }
    player_close(player);
}

START_TEST(an_edit_of_a_layers_level_holds_at_once)
{
    Player *player = open_following("disk");
    Error error;

    player_advance(player, 0.1);
    ck_assert(
        player_reload(player, scene_with(player->scene, "second.level=bass", &error), &error));
    ck_assert_float_eq(levels_in(player, 1)->named[LEVEL_MAIN], 0.5F);
    player_close(player);
}

static const struct {
    LevelSet beat;
    bool launches[2];
} beats[] = {
    {1U << LEVEL_MAIN | 1U << LEVEL_CPU, {true, false}},
    {1U << LEVEL_DISK, {false, true}},
    {1U << LEVEL_MEMORY, {false, false}},
};

START_TEST(a_layer_answers_only_the_beats_of_its_own_source)
{
    Player *beaten = open_following("disk"), *calm = open_following("disk");

    player_advance(beaten, 0.1);
    player_advance(calm, 0.1);
    player_beat(beaten, beats[_i].beat);
    player_advance(beaten, 0.3);
    player_advance(calm, 0.3);
    for (size_t i = 0; i < 2; i++)
        ck_assert_int_eq(player_shown_layer(beaten, i)->world->random.state !=
                             player_shown_layer(calm, i)->world->random.state,
                         beats[_i].launches[i]);
    player_close(beaten);
    player_close(calm);
}

START_TEST(a_formula_reads_each_level_by_its_name)
{
    const View view = fixture_view(40, 12);
    const bool is_the_particles = level_words[_i].value == LEVEL_PROGRESS;
    Player *player = fixture_open(
        &view, "[follow f]\n level = progress\n by = 0, 1\n[emitter a]\n rate = {60 * %s}",
        is_the_particles ? "f" : level_words[_i].text);
    Levels levels = levels_all_at(0);

    levels.named[level_words[_i].value] = 0.75F;
    player_set_levels(player, &levels);
    player_advance(player, 2);
    ck_assert_uint_eq(player_particle_count(player), 90);
    player_close(player);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, counters_keep_their_order_and_come_once_with_the_layers_last);
    tcase_add_loop_test(tests, a_mistake_is_refused_at_its_line, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_layer_takes_its_level_and_value_as_main_even_if_it_starts_late);
    tcase_add_test(tests, an_edit_of_a_layers_level_holds_at_once);
    tcase_add_loop_test(tests, a_layer_answers_only_the_beats_of_its_own_source, 0,
                        COUNT_OF(beats));
    tcase_add_loop_test(tests, a_formula_reads_each_level_by_its_name, 0, LEVEL_SPECTRUM);
}
