/* The search among an obstacle's pieces, compared with testing every piece. */
#include "collide/outline.h"

#include "base/random.h"
#include "support/suite.h"

enum { SEARCHES = 200 };

static const size_t counts[] = {0, 1, 2, OUTLINE_FEW, OUTLINE_FEW + 1, 1500};

static Vec2 any_point(Random *random)
{
    const float x = random_between(random, -1, 1);

    return (Vec2){x, random_between(random, -1, 1)};
}

/* Mostly short, and half of them upright. */
static Outline any_outline(Random *random, size_t count)
{
    Outline outline;

    ck_assert(outline_init(&outline, count + 1));
    for (size_t i = 0; i < count; i++) {
        const Vec2 centre = any_point(random);
        const float degrees = i % 2 ? random_between(random, 0, 360) : 0;
        const float half = 0.005F / (1.01F - random_share(random));

        outline_add(&outline,
                    (Piece){centre, vec2_heading_in_degrees(degrees), {half, 0.004F}, 0.002F});
    }
    outline_finish(&outline);
    return outline;
}

static Outline grid_of(Piece piece, size_t side, float spacing)
{
    Outline outline;

    ck_assert(outline_init(&outline, side * side));
    for (size_t row = 0; row < side; row++) {
        for (size_t column = 0; column < side; column++) {
            piece.centre = (Vec2){-spacing * (float)column, -spacing * (float)row};
            outline_add(&outline, piece);
        }
    }
    outline_finish(&outline);
    return outline;
}

START_TEST(a_search_finds_each_piece_within_reach_once)
{
    Random random = {1};
    Outline outline = any_outline(&random, counts[_i]);

    for (size_t i = 0; i < SEARCHES; i++) {
        const Vec2 point = any_point(&random);
        const float reach = random_between(&random, 0, 0.4F);
        size_t wanted = 0, found = 0;
        OutlineSearch search;

        for (size_t j = 0; j < outline.count; j++)
            wanted += piece_nearest(&outline.pieces[j], point).distance < reach ? j + 1 : 0;
        outline_search_around(&search, &outline, point, reach);
        search.most = SIZE_MAX;
        for (const Piece *piece; (piece = outline_next(&search));)
            found += (size_t)(piece - outline.pieces) + 1;
        ck_assert_uint_eq(found, wanted);
    }
    outline_free(&outline);
}
END_TEST

/* By small steps; infinite if it never does. */
static float share_at_overlap(const Piece *piece, Circle circle, Vec2 way)
{
    const int steps = 200;

    for (int i = 0; i <= steps; i++)
        if (piece_nearest(piece, vec2_moved(circle.centre, way, (float)i / (float)steps)).distance <
            circle.radius)
            return (float)i / (float)steps;
    return INFINITY;
}

START_TEST(a_search_along_a_path_finds_the_first_piece_on_it)
{
    Random random = {2};
    Outline outline = any_outline(&random, counts[_i]);

    for (size_t i = 0; i < SEARCHES / 10; i++) {
        const Circle circle = {any_point(&random), 0.005F};
        const Vec2 way = any_point(&random);
        float wanted = INFINITY;
        OutlineSearch search;

        for (size_t j = 0; j < outline.count; j++)
            wanted = at_most(wanted, share_at_overlap(&outline.pieces[j], circle, way));
        outline_search_along(&search, &outline, circle, way);
        for (const Piece *piece; (piece = outline_next(&search));)
            search.limit = at_most(search.limit, share_at_overlap(piece, circle, way));
        ck_assert(search.limit == wanted);
    }
    outline_free(&outline);
}
END_TEST

static const struct {
    Piece piece;
    float spacing;
} grids[] = {
    {{.axis = {1, 0}, .rounding = 0.001F}, 0.01F},
    {{.axis = {1, 0}, .rounding = 0.5F}, 0.002F},
    {{.axis = {1, 0}, .half = {0.5F, 0.5F}}, 0.001F},
    {{.axis = {1, 0}, .half = {0.5F, 0.5F}}, 0},
    {{.axis = {0.6F, 0.8F}, .half = {0.8F, 0}}, 0.002F},
};

/* The cost of finding the nearest piece to a point beside a grid. */
static size_t work_beside(Outline outline)
{
    const Vec2 point = {-0.02F, 0.7F};
    float nearest = INFINITY, wanted = INFINITY;
    OutlineSearch search;

    outline_search_around(&search, &outline, point, INFINITY);
    for (const Piece *piece; (piece = outline_next(&search));) {
        nearest = at_most(nearest, piece_distance(piece, point));
        outline_search_within(&search, nearest);
    }
    for (size_t i = 0; i < outline.count; i++)
        wanted = at_most(wanted, piece_nearest(&outline.pieces[i], point).distance);
    ck_assert_float_eq_tol(nearest, wanted, OUTLINE_TOUCH);
    outline_free(&outline);
    return search.work;
}

START_TEST(a_search_does_not_grow_with_the_pieces)
{
    ck_assert_uint_le(work_beside(grid_of(grids[_i].piece, 256, grids[_i].spacing)),
                      4 * work_beside(grid_of(grids[_i].piece, 32, grids[_i].spacing)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_search_finds_each_piece_within_reach_once, 0, COUNT_OF(counts));
    tcase_add_loop_test(tests, a_search_along_a_path_finds_the_first_piece_on_it, 0,
                        COUNT_OF(counts));
    tcase_add_loop_test(tests, a_search_does_not_grow_with_the_pieces, 0, COUNT_OF(grids));
}
