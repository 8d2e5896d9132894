/* The scene `system` shows each counter in a column of its own. */
#include "player/player_state.h"

#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

enum { COLS = 90, ROWS = 40, FRAMES = 20 };

/* The pictures stand on this row, and a full one is so many rows high. */
enum { GROUND_ROW = 21, FULL_ROWS = 19 };

static const Level counters[] = {LEVEL_CPU, LEVEL_MEMORY, LEVEL_NETWORK};

static bool is_solid(Glyph glyph)
{
    return glyph >= U'▀' && glyph <= U'▟';
}

/* As a share of a full one. Sparks and the glass are dots, and do not count. */
static float height_in(const Grid *frame, size_t column)
{
    for (size_t row = 0; row < GROUND_ROW; row++)
        for (size_t col = column * COLS / 3; col < (column + 1) * COLS / 3; col++)
            if (is_solid(frame->cells[row * COLS + col].glyph))
                return (float)(GROUND_ROW - row) / FULL_ROWS;
    return 0;
}

START_TEST(each_picture_is_as_high_as_its_own_level)
{
    static const float shares[] = {0.1F, 0.5F, 0.9F};
    const View view = fixture_view(COLS, ROWS);
    Player *player = fixture_open_seeded(&view, scene_builtin_text("system"), 1);
    Levels levels = levels_all_at(0);
    float heights[3] = {0};

    for (size_t i = 0; i < 3; i++)
        levels.named[counters[i]] = shares[(i + (size_t)_i) % 3];
    player_set_levels(player, &levels);
    for (int n = 0; n < FRAMES; n++) {
        const Grid *frame = fixture_frame(player, 0.25);

        for (size_t i = 0; i < 3; i++)
            heights[i] += height_in(frame, i) / FRAMES;
    }
    for (size_t i = 0; i < 3; i++)
        ck_assert_float_eq_tol(heights[i], levels.named[counters[i]], 0.17F);
    player_close(player);
}

static void give_values(Player *player)
{
    Levels levels = levels_all_at(0.5F);

    strcpy(levels.values[LEVEL_CPU], "8");
    strcpy(levels.values[LEVEL_MEMORY], "8");
    strcpy(levels.values[LEVEL_NETWORK], "8 kB/s");
    player_set_levels(player, &levels);
}

START_TEST(its_three_numbers_are_of_one_size_on_any_screen)
{
    const View view = fixture_view(40 + 23 * (size_t)_i, 16 + 6 * (size_t)_i);
    Player *player = fixture_open_seeded(&view, scene_builtin_text("system"), 1);

    give_values(player);

    const Mosaic *numbers = &player->tile_cache.mosaics[player->tile_cache.count];

    ck_assert_uint_ge(numbers[0].size.rows, 4);
    for (size_t i = 1; i < 3; i++)
        ck_assert_mem_eq(&numbers[i].size, &numbers[0].size, sizeof(SourceSize));
    player_close(player);
}

START_TEST(after_a_resize_its_signs_stand_where_they_would_have_begun)
{
    const View before = fixture_view(200, 24), after = fixture_view(COLS, ROWS);
    Player *resized = fixture_open_seeded(&before, scene_builtin_text("system"), 1);
    Player *fresh = fixture_open_seeded(&after, scene_builtin_text("system"), 1);
    Error error;

    give_values(resized);
    give_values(fresh);
    fixture_frame(resized, 1);
    ck_assert(player_set_view(resized, &after, &error));

    const Grid *one = fixture_frame(resized, 3), *other = fixture_frame(fresh, 1);

    for (size_t i = (size_t)(GROUND_ROW + 1) * COLS; i < (size_t)ROWS * COLS; i++)
        ck_assert_uint_eq(one->cells[i].glyph, other->cells[i].glyph);
    player_close(resized);
    player_close(fresh);
}

/* With 16 colours the border is twice as wide, and reaches into the letters. */
START_TEST(an_alarm_leaves_its_signs_whole)
{
    View view = fixture_view(80, 24 + (size_t)_i / 2);
    Grid calm = {0};

    view.depth = _i % 2 ? DEPTH_16 : DEPTH_256;

    Player *player = fixture_open_seeded(&view, scene_builtin_text("system"), 1);

    give_values(player);
    ck_assert(grid_resize(&calm, view.cols, view.rows));
    grid_copy(&calm, fixture_frame(player, 1));
    player_act(player, ACT_ALARM);

    const Grid *flushed = fixture_frame(player, 0.05);

    for (size_t i = (view.rows - 10) * view.cols; i < view.rows * view.cols; i++)
        ck_assert(calm.cells[i].glyph == ' ' || flushed->cells[i].glyph == calm.cells[i].glyph);
    grid_free(&calm);
    player_close(player);
}

/* The editor shows whatever message a change has left. */
START_TEST(an_edit_that_is_accepted_leaves_no_error)
{
    Scene *scene = scene_accepted(scene_builtin_text("system"));
    Error error = {""};
    Scene *edited = scene_with(scene, "ember.tail=0.1", &error);

    ck_assert_ptr_nonnull(edited);
    ck_assert_str_eq(error.message, "");
    scene_free(edited);
    scene_free(scene);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_edit_that_is_accepted_leaves_no_error);
    tcase_add_loop_test(tests, an_alarm_leaves_its_signs_whole, 0, 4);
    tcase_add_loop_test(tests, its_three_numbers_are_of_one_size_on_any_screen, 0, 9);
    tcase_add_test(tests, after_a_resize_its_signs_stand_where_they_would_have_begun);
    tcase_add_loop_test(tests, each_picture_is_as_high_as_its_own_level, 0, 3);
}
