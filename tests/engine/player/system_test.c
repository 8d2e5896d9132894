/* The scene `system` shows each counter in a column of its own. */
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_picture_is_as_high_as_its_own_level, 0, 3);
}
