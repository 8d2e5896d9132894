/* The search for the next cell to paint. */
#include "support/suite.h"

#include "paint/pending_cells.h"

enum { COLS = 128, ROWS = 5 };

static PendingCells pending;

static void start(void)
{
    ck_assert(pending_resize(&pending, COLS, ROWS));
}

static void assert_leads(Spot from, Spot to)
{
    ck_assert(pending_find_nearest(&pending, PENDING_IN_COLORS, &from));
    ck_assert_uint_eq(from.col, to.col);
    ck_assert_uint_eq(from.row, to.row);
}

START_TEST(a_cell_is_found_from_either_side_in_every_column)
{
    for (size_t i = 0; i < COLS; i++) {
        const uint16_t col = (uint16_t)i;
        const Spot spot = {col, col % ROWS};

        pending_add(&pending, PENDING_IN_COLORS, spot);
        assert_leads((Spot){col > 20 ? col - 20 : 0, spot.row}, spot);
        assert_leads((Spot){col < COLS - 20 ? col + 20 : COLS - 1, spot.row}, spot);
        pending_remove(&pending, spot);
        ck_assert(!pending_find_nearest(&pending, PENDING_IN_COLORS, &(Spot){col, spot.row}));
    }
}
END_TEST

START_TEST(two_rows_down_are_nearer_than_one_up)
{
    pending_add(&pending, PENDING_IN_COLORS, (Spot){50, 1});
    pending_add(&pending, PENDING_IN_COLORS, (Spot){50, 4});
    assert_leads((Spot){50, 2}, (Spot){50, 4});
}
END_TEST

START_TEST(a_run_is_entered_at_its_start)
{
    for (uint16_t col = 28; col < 40; col++)
        pending_add(&pending, PENDING_IN_COLORS, (Spot){col, 3});
    assert_leads((Spot){35, 2}, (Spot){28, 3});
}
END_TEST

START_TEST(a_blank_is_taken_along_only_from_close_by)
{
    pending_add(&pending, PENDING_BLANK, (Spot){50, 2});
    assert_leads((Spot){52, 2}, (Spot){50, 2});
    ck_assert(!pending_find_nearest(&pending, PENDING_IN_COLORS, &(Spot){58, 2}));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, NULL);
    tcase_add_test(tests, a_cell_is_found_from_either_side_in_every_column);
    tcase_add_test(tests, two_rows_down_are_nearer_than_one_up);
    tcase_add_test(tests, a_run_is_entered_at_its_start);
    tcase_add_test(tests, a_blank_is_taken_along_only_from_close_by);
}
