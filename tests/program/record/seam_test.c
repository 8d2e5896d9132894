/* The fade that hides the jump where an animation loops. */
#include "record/seam.h"

#include "support/suite.h"

enum { COLS = 4, LOOP_FRAMES = 10, FPS = 10 };

static Grid grid_with(Glyph glyph, size_t col)
{
    const Cell cell = {.glyph = glyph, .foreground = INK_DEFAULT, .background = INK_DEFAULT};
    Grid grid = {0};

    ck_assert(grid_resize(&grid, COLS, 1));
    grid_put(&grid, col, 0, cell);
    return grid;
}

START_TEST(a_wide_character_that_has_faded_out_does_not_hide_the_next_cell)
{
    Grid opening = grid_with('a', 1);
    Grid ending = grid_with(U'本', 0);
    const Grid *last = NULL;
    Seam seam;

    ck_assert(seam_open(&seam, COLS, 1, LOOP_FRAMES, FPS));
    for (size_t i = 0; i < LOOP_FRAMES + seam.frames; i++)
        last = seam_pass(&seam, i < seam.frames ? &opening : &ending);
    ck_assert_ptr_nonnull(last);
    ck_assert_uint_eq(grid_at(last, 1, 0)->glyph, 'a');
    seam_close(&seam);
    grid_free(&opening);
    grid_free(&ending);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_wide_character_that_has_faded_out_does_not_hide_the_next_cell);
}
