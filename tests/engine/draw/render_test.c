/* What particles leave on the canvas: blending, trails and metaballs. */
#include "draw/render.h"

#include "support/sim_fixture.h"
#include "support/suite.h"

#define ASSERT_COLOR(sample, red, green, blue)                \
    do {                                                      \
        const Rgba color = (sample);                          \
        ck_assert_float_eq_tol(color[RED], (red), 0.004);     \
        ck_assert_float_eq_tol(color[GREEN], (green), 0.004); \
        ck_assert_float_eq_tol(color[BLUE], (blue), 0.004);   \
    } while (0)

static World *world;
static Renderer *renderer;
static Canvas canvas;

static void put_away(void)
{
    renderer_free(renderer);
    canvas_free(&canvas);
}

/* The screen keeps its shape: `rows` is a third of the columns. */
static void set_up(World *started, size_t rows)
{
    world = started;
    renderer = renderer_create(world->def);
    ck_assert(renderer && canvas_init(&canvas, 3 * rows, rows, GLYPHS_MIXED));
}

static void draw_after(double seconds)
{
    const FrameParams params = {
        .to = world->def->drawn_count, .seconds = (float)seconds, .trail = world->def->trail};

    sim_run(world, seconds);
    renderer_draw(renderer, world, &params, &canvas, &(Cancel){0});
}

static Rgba speck_at(float x, float y)
{
    const SparsePlane *fine = canvas_fine(&canvas);
    const size_t across = (size_t)((x + 1.5F) / 3 * (float)fine->width);
    const size_t down = (size_t)((1 - y) / 2 * (float)fine->height);
    const Rgba *cell =
        sparse_plane_at(fine, down / fine->down * fine->cols + across / fine->across);

    return cell[down % fine->down * fine->across + across % fine->across];
}

static Rgba centre(void)
{
    return speck_at(0, 0) + *plane_cell(canvas_soft(&canvas), canvas.cols / 2, canvas.rows / 2);
}

static const char *const shapes[] = {"dot", "disc\n radius = 1", "rectangle\n radius = 1",
                                     "puff\n radius = 2"};

static void draw_blue_over_red(const char *shape, const char *blend)
{
    set_up(sim_start("[emitter back]\n burst = 1\n color = #ff0000\n alpha = 0.8\n shape = %s\n"
                     "[emitter front]\n burst = 2\n color = #0000ff\n alpha = 0.5\n shape = %s\n"
                     "blend = %s\n",
                     shape, shape, blend),
           40);
    draw_after(0);
}

START_TEST(add_sums_the_light)
{
    draw_blue_over_red(shapes[_i], "add");
    ASSERT_COLOR(centre(), 0.8, 0, 0.5 + 0.5);
}

START_TEST(alpha_lays_each_over_the_last)
{
    draw_blue_over_red(shapes[_i], "alpha");
    ASSERT_COLOR(centre(), 0.8 * 0.5 * 0.5, 0, 0.5 + 0.5 * 0.5);
}

START_TEST(colour_and_alpha_follow_life)
{
    set_up(sim_start("[emitter a]\n burst = 1\n life = 2.1\n color = #ff0000, #00ff00\n"
                     "alpha = 1, 0\n"),
           40);
    draw_after(0.7);
    ASSERT_COLOR(centre(), 4.0 / 9, 2.0 / 9, 0);
}

START_TEST(colour_can_follow_speed)
{
    set_up(sim_start("[emitter a]\n burst = 1\n speed = 3\n color = #ff0000, #00ff00\n"
                     "color_by = speed\n color_speed = 1..4\n"),
           40);
    draw_after(0);
    ASSERT_COLOR(centre(), 1.0 / 3, 2.0 / 3, 0);
}

static const struct {
    const char *keys;
    double area;
} bodies[] = {
    {"disc", M_PI / 4},  {"disc\n stretch = 0.5\n angle = 30", M_PI / 8},
    {"rectangle", 1},    {"rectangle\n stretch = 0.5\n angle = 45", 0.5},
    {"puff", M_PI / 12},
};

START_TEST(a_shape_covers_its_area)
{
    const Plane *soft = &canvas.soft;
    double sum = 0;

    set_up(sim_start("[emitter a]\n burst = 1\n radius = 0.5\n shape = %s\n", bodies[_i].keys), 80);
    draw_after(0);
    for (size_t i = 0; i < soft->width * soft->height; i++)
        sum += soft->samples[i][RED];
    ck_assert_double_eq_tol(sum * 6 / (double)(soft->width * soft->height), bodies[_i].area, 0.01);
}

static const char *const soft_shapes[] = {
    "disc",
    "disc\n shine = 1",
    "rectangle",
    "leaf",
    "puff",
    "puff\n blend = alpha",
    "metaball\n falloff = linear",
    "metaball\n surface = white",
    "liquid\n surface = white",
};

/* Its last runs of samples reach into the next row, or past the end of the plane. */
START_TEST(a_shape_in_the_last_corner_paints_only_there)
{
    const Plane *soft = &canvas.soft;

    set_up(sim_start("[emitter a]\n burst = 1\n at = 1.5, -1\n radius = 0.33\n shape = %s\n",
                     soft_shapes[_i]),
           20);
    draw_after(0);
    ck_assert_float_gt(soft->samples[soft->width * soft->height - 1][RED], 0);
    for (size_t i = 0; i < soft->width * soft->height + PLANE_RUN; i++) {
        const size_t x = i % soft->width, y = i / soft->width;

        if (rgba_brightness(soft->samples[i]) > 0)
            ck_assert(x > soft->width / 2 && y < soft->height &&
                      soft->used[plane_cell_of(soft, x, y)]);
    }
}

static const int frame_rates[] = {10, 20, 30, 60};

static void play(double seconds, int fps)
{
    for (long i = lround(seconds * fps); i > 0; i--)
        draw_after(1.0 / fps);
}

/* A white dot that is drawn once. */
static void flash_with_trail(const char *trail)
{
    set_up(sim_start("[scene]\n trail = %s\n [emitter a]\n burst = 1\n life = 0.01\n", trail), 10);
    draw_after(0);
}

START_TEST(a_trail_is_gone_on_time_and_no_sooner)
{
    flash_with_trail("2");
    play(1.9, frame_rates[_i]);
    ck_assert_float_gt(centre()[RED], 0);
    play(0.2, frame_rates[_i]);
    ck_assert_float_eq(centre()[RED], 0);
    ck_assert_uint_eq(canvas_fine(&canvas)->count, 0);
}

START_TEST(a_trail_fades_alike_at_any_frame_rate)
{
    flash_with_trail("2");
    draw_after(1);

    const float in_one_frame = centre()[RED];

    ck_assert(in_one_frame > 0.1F && in_one_frame < 0.5F);
    put_away();
    flash_with_trail("2");
    play(1, frame_rates[_i]);
    ck_assert_float_eq_tol(centre()[RED], in_one_frame, 1e-4);
}

START_TEST(a_trail_can_last_for_ever)
{
    flash_with_trail("forever");
    play(100, 10);
    ASSERT_COLOR(centre(), 1, 1, 1);
}

START_TEST(without_a_trail_nothing_lingers)
{
    flash_with_trail("0");
    ASSERT_COLOR(centre(), 1, 1, 1);
    play(1.0 / 60, 60);
    ASSERT_COLOR(centre(), 0, 0, 0);
}

START_TEST(what_stands_still_is_no_brighter_for_its_trail)
{
    set_up(sim_start("[scene]\n trail = 2\n [emitter a]\n burst = 1\n alpha = 0.3\n"), 10);
    play(2, frame_rates[_i]);
    ASSERT_COLOR(centre(), 0.3, 0.3, 0.3);
}

START_TEST(a_fast_dots_trail_has_no_gaps_at_any_frame_rate)
{
    size_t gaps = 0;

    set_up(sim_start("[scene]\n trail = forever\n"
                     "[emitter a]\n burst = 1\n at = -1, 0.01\n velocity = 2, 0\n"),
           40);
    draw_after(0);
    play(1, frame_rates[_i]);
    for (int i = -98; i < 98; i++)
        gaps += speck_at((float)i / 100, 0.01F)[RED] < 1;
    ck_assert_uint_eq(gaps, 0);
}

static double direct_sum(const Pool *balls, double x, double y, double radius, bool linear)
{
    double sum = 0;

    for (size_t i = 0; i < balls->count; i++) {
        const double dx = x - balls->x[i], dy = y - balls->y[i];
        const double squared = (dx * dx + dy * dy) / (radius * radius);

        if (squared < 1)
            sum += linear ? 1 - sqrt(squared) : (1 - squared) * (1 - squared);
    }
    return sum;
}

START_TEST(a_hundred_metaballs_are_within_a_255th_of_the_direct_sum)
{
    const Plane *soft = &canvas.soft;
    double worst = 0, highest = 0;

    set_up(sim_start("[emitter a]\n burst = 100\n area = 3.2, 2.2\n shape = metaball\n"
                     "radius = 0.4\n falloff = %s\n",
                     _i ? "linear" : "smooth"),
           100);
    draw_after(0);
    for (size_t y = 0; y < soft->height; y++) {
        for (size_t x = 0; x < soft->width; x++) {
            const double exact = direct_sum(sim_pool(world, "a"), ((double)x + 0.5) / 200 - 1.5,
                                            1 - ((double)y + 0.5) / 100, 0.4, _i);

            worst = fmax(worst, fabs(soft->samples[y * soft->width + x][RED] - exact));
            highest = fmax(highest, exact);
        }
    }
    ck_assert_double_gt(highest, 3);
    ck_assert_double_lt(worst, 1.0 / 255);
}

START_TEST(merged_metaballs_raise_a_surface_that_neither_does_alone)
{
    /* Midway each gives 0.4, and the surface begins at 0.6. */
    set_up(sim_start("[emitter a]\n burst = 1\n at = -0.6, 0\n shape = metaball\n radius = 1\n"
                     "falloff = linear\n surface = black, black at 60%%, #00ff00 at 61%%, #00ff00\n"
                     "[emitter b]\n burst = 1\n at = 0.6, 0\n shape = metaball\n radius = 1\n"
                     "falloff = linear\n merge = %s\n",
                     _i ? "a" : "nothing"),
           40);
    draw_after(0);
    ck_assert_float_eq_tol(centre()[GREEN], _i ? 1 : 0.4, 0.02);
}

/* 120 rows, so that a sample is small. */
static void draw_solid(const char *keys)
{
    set_up(sim_start("[emitter wall]\n burst = 1\n shape = rectangle\n radius = 3\n color = blue\n"
                     "[emitter a]\n burst = 1\n shape = metaball\n radius = 1\n blend = alpha\n"
                     "surface_by = light\n surface_at = 0.25\n %s\n",
                     keys),
           120);
    draw_after(0);
}

static Rgba soft_at(float x, float y)
{
    return *plane_cell(canvas_soft(&canvas), (size_t)((x + 1.5F) / 3 * (float)canvas.cols),
                       (size_t)((1 - y) / 2 * (float)canvas.rows));
}

/* (1 - d^2)^2 is 0.25 at d = 0.707. */
START_TEST(a_lit_metaball_is_opaque_up_to_its_edge_and_has_no_halo)
{
    draw_solid("surface = #400000");
    ASSERT_COLOR(soft_at(0.69F, 0), 0.25, 0, 0);
    ASSERT_COLOR(soft_at(0.725F, 0), 0, 0, 1);
}

START_TEST(a_lone_lit_metaball_is_shaded_as_a_sphere)
{
    const Vec2 points[] = {{0, 0}, {0.4F, 0}, {-0.4F, 0}, {0, 0.5F}, {0.3F, -0.3F}};

    draw_solid("surface = black, red");
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const Vec2 p = vec2_scale(points[i], sqrtf(2));
        const float facing = -0.5F * p.x + 0.62F * p.y + 0.605F * sqrtf(1 - p.x * p.x - p.y * p.y);

        ck_assert_float_eq_tol(soft_at(points[i].x, points[i].y)[RED], 0.4 + 0.6 * facing, 0.02);
    }
}

START_TEST(a_lit_metaballs_highlight_is_white_whatever_its_colour)
{
    draw_solid("surface = white\n color = red\n shine = 1");
    ASSERT_COLOR(soft_at(-0.25F, 0.32F), 1, 1, 1);
    ASSERT_COLOR(soft_at(0.25F, -0.32F), 1, 0, 0);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_loop_test(tests, add_sums_the_light, 0, COUNT_OF(shapes));
    tcase_add_loop_test(tests, alpha_lays_each_over_the_last, 0, COUNT_OF(shapes));
    tcase_add_test(tests, colour_and_alpha_follow_life);
    tcase_add_test(tests, colour_can_follow_speed);
    tcase_add_loop_test(tests, a_shape_covers_its_area, 0, COUNT_OF(bodies));
    tcase_add_loop_test(tests, a_shape_in_the_last_corner_paints_only_there, 0,
                        COUNT_OF(soft_shapes));
    tcase_add_loop_test(tests, a_trail_is_gone_on_time_and_no_sooner, 0, COUNT_OF(frame_rates));
    tcase_add_loop_test(tests, a_trail_fades_alike_at_any_frame_rate, 0, COUNT_OF(frame_rates));
    tcase_add_test(tests, a_trail_can_last_for_ever);
    tcase_add_test(tests, without_a_trail_nothing_lingers);
    tcase_add_loop_test(tests, what_stands_still_is_no_brighter_for_its_trail, 0,
                        COUNT_OF(frame_rates));
    tcase_add_loop_test(tests, a_fast_dots_trail_has_no_gaps_at_any_frame_rate, 0,
                        COUNT_OF(frame_rates));
    tcase_add_loop_test(tests, a_hundred_metaballs_are_within_a_255th_of_the_direct_sum, 0, 2);
    tcase_add_loop_test(tests, merged_metaballs_raise_a_surface_that_neither_does_alone, 0, 2);
    tcase_add_test(tests, a_lit_metaball_is_opaque_up_to_its_edge_and_has_no_halo);
    tcase_add_test(tests, a_lone_lit_metaball_is_shaded_as_a_sphere);
    tcase_add_test(tests, a_lit_metaballs_highlight_is_white_whatever_its_colour);
}
