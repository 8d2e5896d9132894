/* The scene `spectrum`: whole bars on a screen of any size, the channels, and rise and fall. */
#include "support/player_fixture.h"
#include "support/suite.h"

#include <stdio.h>

enum { COLS = 80, ROWS = 24, WIDEST = 330 };

static Player *player;

static void put_away(void)
{
    player_close(player);
}

/* `settings` are `set` lines of a layer. */
static void open_spectrum(size_t cols, size_t rows, const char *settings, const Levels *levels)
{
    const View view = fixture_view(cols, rows);

    player_close(player);
    player = fixture_open(&view, "[layer l]\n scene = spectrum\n set = sparks=0\n %s", settings);
    player_set_levels(player, levels);
}

/* In eighths of a cell. */
static size_t height_at(const Grid *grid, size_t col)
{
    size_t height = 0;

    for (size_t row = 0; row < grid->rows; row++) {
        const Cell *cell = grid_at(grid, col, row);

        if (perceived_is_lit(cell))
            height += cell->glyph == ' ' ? 8 : (size_t)(cell->glyph - U'▁') + 1;
    }
    return height;
}

static void assert_whole_bars(const Grid *grid, size_t width, size_t gap)
{
    const size_t count = (grid->cols + gap) / (width + gap);
    const size_t span = count * (width + gap) - gap;
    const size_t margin = (grid->cols - span) / 2;

    for (size_t col = 0; col < grid->cols; col++) {
        const size_t into = (col - margin) % (width + gap);
        const bool is_bar = col >= margin && col < margin + span && into < width;
        const size_t height = height_at(grid, col);

        if (is_bar ? height == 0 || height != height_at(grid, col - into) : height > 0)
            ck_abort_msg("column %zu of %zu is %zu eighths high", col, grid->cols, height);
    }
}

static const struct {
    size_t width, gap;
} layouts[] = {{2, 1}, {1, 0}, {1, 1}, {3, 1}, {4, 2}, {9, 3}};

START_TEST(no_bar_is_cut_as_the_screen_goes_through_every_width)
{
    char settings[64];

    snprintf(settings, sizeof settings, "set = bar_width=%zu\n set = gap=%zu", layouts[_i].width,
             layouts[_i].gap);
    open_spectrum(COLS, ROWS, settings, NULL);
    for (size_t cols = 1; cols <= GRID_MAX_COLS; cols += cols < WIDEST ? 1 : 67) {
        const View view = fixture_view(cols, 1 + cols % 13);
        Error error;

        ck_assert(player_set_view(player, &view, &error));
        assert_whole_bars(fixture_frame(player, 0.05), smaller(layouts[_i].width, cols),
                          layouts[_i].gap);
    }
}

static size_t highest_between(const Grid *grid, size_t from, size_t to)
{
    size_t highest = 0;

    for (size_t col = from; col < to; col++)
        highest = larger(highest, height_at(grid, col));
    return highest;
}

/* There are fewer bars than bands, so this also shows that none falls between two. */
START_TEST(any_band_of_the_left_channel_shows_on_the_left_alone)
{
    Levels levels = levels_all_at(0);

    levels.left_bands[_i] = 1;
    open_spectrum(COLS - 2, ROWS, "", &levels);

    const Grid *grid = fixture_frame(player, 0.1);

    ck_assert_uint_gt(highest_between(grid, 0, grid->cols / 2), 6 * ROWS);
    ck_assert_uint_eq(highest_between(grid, grid->cols / 2, grid->cols), 1);
}

START_TEST(the_bass_is_in_the_middle_or_without_the_mirror_on_the_left)
{
    Levels levels = levels_all_at(0);

    levels.bands[0] = levels.left_bands[0] = levels.right_bands[0] = 1;
    open_spectrum(COLS, ROWS, _i ? "set = mirror=no" : "", &levels);

    const Grid *grid = fixture_frame(player, 0.1);

    ck_assert_uint_gt(height_at(grid, _i ? 0 : COLS / 2), 6 * ROWS);
    ck_assert_uint_eq(height_at(grid, _i ? COLS / 2 : 0), 1);
}

START_TEST(a_bar_rises_in_one_frame_and_falls_over_many)
{
    const Levels silence = levels_all_at(0);
    const Levels noise = levels_all_at(1);
    size_t frames = 0;

    open_spectrum(COLS, ROWS, "", &silence);
    ck_assert_uint_eq(height_at(fixture_frame(player, 0.1), 0), 1);
    player_set_levels(player, &noise);

    size_t height = height_at(fixture_frame(player, 1.0 / 30), 0);

    ck_assert_uint_gt(height, 6 * ROWS);
    player_set_levels(player, &silence);
    for (; height > 1 && frames < 30; frames++) {
        const size_t next = height_at(fixture_frame(player, 1.0 / 30), 0);

        ck_assert(next <= height && height - next <= ROWS);
        height = next;
    }
    ck_assert(height == 1 && frames > 10);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_loop_test(tests, no_bar_is_cut_as_the_screen_goes_through_every_width, 0,
                        COUNT_OF(layouts));
    tcase_add_loop_test(tests, any_band_of_the_left_channel_shows_on_the_left_alone, 0, BANDS);
    tcase_add_loop_test(tests, the_bass_is_in_the_middle_or_without_the_mirror_on_the_left, 0, 2);
    tcase_add_test(tests, a_bar_rises_in_one_frame_and_falls_over_many);
}
