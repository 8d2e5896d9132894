/* The characters and colours that small scenes come to. */
#include "support/player_fixture.h"
#include "support/suite.h"

#include <string.h>
#include <wchar.h>

#define SPARK "[emitter a]\n burst = 1\n at = 0.01, -0.01\n"
#define WASH "[emitter a]\n burst = 1\n shape = rectangle\n radius = 10\n"

static Player *player;
static View view;

static void set_up(void)
{
    view = fixture_view(60, 20);
}

static void put_away(void)
{
    player_close(player);
}

static const Grid *first_frame(const char *text, const char *more)
{
    player_close(player);
    player = fixture_open(&view, "%s%s\n", text, more);
    return fixture_frame(player, 0);
}

static const struct {
    const char *keys;
    int strongest, weakest;
} dim_colors[] = {
    {"color = #400000", RED, BLUE}, {"color = #003800", GREEN, RED},
    {"color = #000048", BLUE, RED}, {"color = #502000", RED, BLUE},
    {"color = #102850", BLUE, RED}, {"color = #ff2000\n alpha = 0.22", RED, BLUE},
};

START_TEST(a_dim_colour_keeps_its_hue)
{
    for (view.glyphs = GLYPHS_ASCII; view.glyphs < GLYPH_SET_COUNT; view.glyphs++) {
        for (int spark = 0; spark < 2; spark++) {
            const Rgba light = perceived_color(
                fixture_first_lit(first_frame(spark ? SPARK : WASH, dim_colors[_i].keys)));

            ck_assert_float_eq(light[dim_colors[_i].strongest], rgba_brightness(light));
            ck_assert_float_gt(rgba_brightness(light), 3 * light[dim_colors[_i].weakest]);
        }
    }
}

START_TEST(a_lone_spark_is_one_cell_at_full_brightness)
{
    for (view.glyphs = GLYPHS_ASCII; view.glyphs < GLYPH_SET_COUNT; view.glyphs++) {
        view.depth = _i ? DEPTH_TRUE : DEPTH_256;

        const Grid *grid = first_frame(SPARK, "color = #ffff00");
        const Cell *cell = grid_at(grid, 30, 10);

        ck_assert_uint_eq(perceived_lit_cells(grid), 1);
        ck_assert_uint_eq(cell->foreground, _i ? ink_exact((Rgb){255, 255, 0}) : ink_indexed(226));
        ck_assert_uint_eq(cell->background, INK_DEFAULT);
    }
}

START_TEST(each_of_a_cells_eight_places_has_its_braille_dot)
{
    static const Glyph dots[] = {U'⠁', U'⠈', U'⠂', U'⠐', U'⠄', U'⠠', U'⡀', U'⢀'};

    for (int down = 0; down < 4; down++) {
        player_close(player);
        player = fixture_open(&view, "[emitter a]\n burst = 1\n at = %f, %f\n", 0.0125 + 0.025 * _i,
                              -0.0125 - 0.025 * down);
        ck_assert_uint_eq(grid_at(fixture_frame(player, 0), 30, 10)->glyph, dots[2 * down + _i]);
    }
}

START_TEST(an_edge_through_a_cell_is_a_half_block)
{
    view.glyphs = GLYPHS_BLOCKS;

    const Grid *grid = first_frame("[emitter a]\n burst = 1\n shape = rectangle\n radius = 0.525\n",
                                   "stretch = 1.047619");

    ck_assert_uint_eq(grid_at(grid, 19, 10)->glyph, U'▐');
    ck_assert_uint_eq(grid_at(grid, 40, 10)->glyph, U'▌');
    ck_assert_uint_eq(grid_at(grid, 30, 4)->glyph, U'▄');
    ck_assert_uint_eq(grid_at(grid, 30, 15)->glyph, U'▀');
}

/* Rows are 0.1 units high, so each square ends a third or a quarter into a row. */
static const struct {
    GlyphSet glyphs;
    const char *radius;
    Glyph top, bottom;
} fine_edges[] = {
    {GLYPHS_SEXTANTS, "0.5333", 0x1fb2d, 0x1fb02}, /* BLOCK SEXTANT-56 and -12 */
    {GLYPHS_MIXED_SEXTANTS, "0.5333", 0x1fb2d, 0x1fb02},
    {GLYPHS_OCTANTS, "0.525", 0x2582, 0x1fb82}, /* LOWER and UPPER ONE QUARTER BLOCK */
};

START_TEST(sextants_and_octants_place_an_edge_more_finely)
{
    view.glyphs = fine_edges[_i].glyphs;

    const Grid *grid = first_frame("[emitter a]\n burst = 1\n shape = rectangle\n radius = ",
                                   fine_edges[_i].radius);

    ck_assert_uint_eq(grid_at(grid, 30, 4)->glyph, fine_edges[_i].top);
    ck_assert_uint_eq(grid_at(grid, 30, 15)->glyph, fine_edges[_i].bottom);
}

static const struct {
    const char *keys;
    GlyphSet chosen;
    bool draws_sextants;
    GlyphSet expected;
} automatic_sets[] = {
    {"shape = disc", GLYPHS_AUTO, true, GLYPHS_MIXED_SEXTANTS},
    {"shape = disc\n [scene]\n glyphs = blocks", GLYPHS_AUTO, true, GLYPHS_SEXTANTS},
    {"shape = disc\n [scene]\n glyphs = mixed-sextants", GLYPHS_AUTO, false, GLYPHS_MIXED_SEXTANTS},
    {"shape = disc", GLYPHS_AUTO, false, GLYPHS_MIXED},
    {"shape = disc", GLYPHS_MIXED, true, GLYPHS_MIXED},
    {"shape = puff", GLYPHS_AUTO, true, GLYPHS_MIXED},
    {"shape = disc\n [emitter b]\n emit_from = picture", GLYPHS_AUTO, true, GLYPHS_MIXED},
};

START_TEST(auto_takes_sextants_for_solid_bodies_where_the_screen_draws_them)
{
    view.glyphs = automatic_sets[_i].chosen;
    view.draws_sextants = automatic_sets[_i].draws_sextants;
    first_frame(SPARK, automatic_sets[_i].keys);
    ck_assert_int_eq(player_glyphs(player), automatic_sets[_i].expected);
}

START_TEST(a_pictures_tiles_leave_no_gaps_in_sextants)
{
    view.glyphs = GLYPHS_SEXTANTS;
    for (view.rows = 10; view.rows < 40; view.rows++) {
        const Grid *grid = first_frame("[emitter a]\n emit_from = picture\n tile = 1\n",
                                       "[picture p]\n colors = red\n row = 11\n row = 11");

        for (size_t row = view.rows / 3; row < 2 * view.rows / 3; row++)
            ck_assert_uint_eq(grid_at(grid, 30, row)->background, ink_indexed(196));
    }
}

START_TEST(what_is_empty_or_too_faint_is_the_background)
{
    view.background = _i ? ink_indexed(4) : INK_DEFAULT;
    for (view.depth = DEPTH_MONO + _i; view.depth <= DEPTH_TRUE; view.depth++) {
        for (view.glyphs = GLYPHS_ASCII; view.glyphs < GLYPH_SET_COUNT; view.glyphs++) {
            const Grid *grid = first_frame(SPARK, "shape = puff\n radius = 0.5\n alpha = 0.004");
            size_t blank = 0;

            for (const Cell *cell = grid->cells; cell < grid->cells + 60 * 20; cell++)
                blank += cell->glyph == ' ' && cell->background == view.background;
            ck_assert_uint_eq(blank, 60 * 20);
        }
    }
}

static const Rgb themes[] = {{0x28, 0x2a, 0x36}, {0x2e, 0x34, 0x40}, {0x00, 0x2b, 0x36},
                             {0x23, 0x26, 0x27}, {0x15, 0x15, 0x15}, {0x30, 0x0a, 0x24}};

static const char dim_medley[] =
    "[scene]\n glow = 10\n"
    "[emitter dots]\n burst = 300\n area = 3, 2\n alpha = 0..1\n color = red or blue or gray\n"
    "[emitter smoke]\n burst = 30\n area = 3, 2\n shape = puff\n radius = 0.4\n blend = alpha\n"
    "alpha = 0..1\n color = black..gray or navy or maroon or green\n";

static float luminance_of(Ink ink, Rgb own)
{
    const Cell cell = cell_blank(ink_exact(ink_rgb(ink, own)));

    return perceived_luminance(perceived_color(&cell));
}

static size_t inks_darker_than_empty(const Grid *grid)
{
    /* The engine takes gamma for 2, which is not quite sRGB's. */
    const float least =
        0.9F * luminance_of(view_ink(view.depth, view.background), view.own_background);
    size_t count = 0;

    for (const Cell *cell = grid->cells; cell < grid->cells + 60 * 20; cell++) {
        count += luminance_of(cell->background, view.own_background) < least;
        count += cell->glyph != ' ' && luminance_of(cell->foreground, (Rgb){255, 255, 255}) < least;
    }
    return count;
}

START_TEST(light_is_never_darker_than_a_dark_background_even_as_it_fades)
{
    if (_i % 2)
        view.background = ink_exact(themes[_i / 2]);
    else
        view.own_background = themes[_i / 2];
    for (view.depth = DEPTH_8; view.depth <= DEPTH_TRUE; view.depth++) {
        for (view.glyphs = GLYPHS_ASCII; view.glyphs < GLYPH_SET_COUNT; view.glyphs++) {
            ck_assert_uint_gt(perceived_lit_cells(first_frame(dim_medley, "")), 200);
            for (int step = 1; step <= 3; step++) {
                player_set_brightness(player, (float)(step * step) / 9);
                ck_assert_uint_eq(inks_darker_than_empty(player_cells(player)), 0);
            }
        }
    }
}

START_TEST(on_a_theme_what_is_empty_stays_the_terminals_own)
{
    view.own_background = themes[_i];
    for (view.depth = DEPTH_MONO; view.depth <= DEPTH_TRUE; view.depth++)
        for (view.glyphs = GLYPHS_ASCII; view.glyphs < GLYPH_SET_COUNT; view.glyphs++)
            ck_assert_uint_eq(perceived_lit_cells(first_frame(WASH, "alpha = 0.002")), 0);
}

START_TEST(dark_paint_shows_on_a_light_background)
{
    view.own_background = (Rgb){255, 255, 255};
    view.depth = DEPTH_TRUE;
    ck_assert_uint_eq(first_frame(WASH, "color = #204060")->cells[0].background,
                      ink_exact((Rgb){0x20, 0x40, 0x60}));
}

#define TEXT "[picture p]\n text = x\n[emitter t]\n emit_from = picture\n pinned = yes\n"

START_TEST(on_an_unknown_background_dim_light_round_a_text_fills_no_cell)
{
    view.is_unasked = true;
    for (view.depth = DEPTH_8; view.depth <= DEPTH_TRUE; view.depth++) {
        const Grid *grid = first_frame("[scene]\n glow = 1\n" TEXT WASH "color = #000060\n",
                                       "[emitter b]\n burst = 200\n area = 100%, 100%");

        ck_assert_uint_gt(perceived_lit_cells(grid), 1000);
        for (const Cell *cell = grid->cells; cell < grid->cells + 60 * 20; cell++)
            ck_assert(cell->background == INK_DEFAULT && cell->glyph != U'█');
    }
}

START_TEST(on_an_unknown_background_paint_still_fills_its_cells)
{
    view.is_unasked = true;
    view.depth = DEPTH_TRUE;
    ck_assert_uint_eq(
        first_frame(TEXT WASH, "color = #204060\n blend = alpha")->cells[0].background,
        ink_exact((Rgb){0x20, 0x40, 0x60}));
}

START_TEST(on_an_unknown_background_white_takes_the_terminals_ink)
{
    view.is_unasked = true;

    const Cell *cell = grid_at(
        first_frame(TEXT, "[emitter a]\n burst = 1\n at = -0.5, 0.5\n glyph = o\n color = white"),
        0, 0);

    while (cell->glyph != 'o')
        cell++;
    ck_assert_uint_eq(cell->foreground, INK_DEFAULT);
}

/* Its entries 8, 10, 11, 12 and 14 are greys. */
START_TEST(in_solarized_no_hue_is_sent_as_a_grey)
{
    static const struct {
        const char *keys;
        uint8_t entry;
    } hues[] = {{"color = #60ff60", 2},
                {"color = #ffff60", 3},
                {"color = #6060ff", 4},
                {"color = #60ffff", 6}};

    view.depth = DEPTH_16;
    for (size_t i = 0; i < COUNT_OF(hues); i++) {
        view.own_background = (Rgb){0};
        view_set_background(&view, (Background){.kind = BACKGROUND_AUTO});
        ck_assert_uint_eq(first_frame(WASH, hues[i].keys)->cells[0].background,
                          ink_indexed(hues[i].entry + 8));
        view.own_background = _i ? (Rgb){0xfd, 0xf6, 0xe3} : (Rgb){0x00, 0x2b, 0x36};
        view_set_background(&view, (Background){.kind = BACKGROUND_AUTO});
        ck_assert_uint_eq(first_frame(WASH, hues[i].keys)->cells[0].background,
                          ink_indexed(hues[i].entry));
    }
}

static const struct {
    const char *velocity, *glyphs;
} strokes[] = {
    {"velocity = 1, 0", "~-_"},  {"velocity = -1, 0", "~-_"},  {"velocity = 0, -1", "|"},
    {"velocity = 1, 1.5", "/"},  {"velocity = -1, -1.5", "/"}, {"velocity = -1, 1.5", "\\"},
    {"velocity = 0, 0", "\"*+"},
};

START_TEST(an_ascii_stroke_follows_the_motion)
{
    view.glyphs = GLYPHS_ASCII;

    const Cell *cell = fixture_first_lit(first_frame(SPARK, strokes[_i].velocity));

    ck_assert_msg(strchr(strokes[_i].glyphs, (int)cell->glyph), "it is %c", (int)cell->glyph);
}

/* The first cell from a point outside, toward the centre, that is more than a faint fringe. */
static int outline_from(const Grid *grid, int right, int down)
{
    for (int i = 9; i > 0; i--)
        for (int half = 0; half < 2; half++) {
            const Glyph glyph = grid_at(grid, 30 + right * (2 * i - half), 10 + down * i)->glyph;

            if (!strchr(" .:;=+*", (int)glyph))
                return (int)glyph;
        }
    return '?';
}

START_TEST(an_ascii_outline_follows_the_edge)
{
    view.glyphs = GLYPHS_ASCII;

    const Grid *grid = first_frame(SPARK, "shape = disc\n radius = 0.7");

    ck_assert_int_eq(outline_from(grid, -1, 0), '(');
    ck_assert_int_eq(outline_from(grid, 1, 0), ')');
    ck_assert_int_eq(outline_from(grid, -1, -1), '/');
    ck_assert_int_eq(outline_from(grid, 1, -1), '\\');
    ck_assert_ptr_nonnull(strchr("\"-", outline_from(grid, 0, -1)));
    ck_assert_ptr_nonnull(strchr("_-", outline_from(grid, 0, 1)));
    ck_assert_int_eq(grid_at(grid, 30, 10)->glyph, '@');
}

#define ANY_COLOR \
    "area = 3, 2\n speed = 0..1\n alpha = 0..1\n color = red..cyan or blue..yellow or white\n"

static const char medley[] =
    "[emitter dots]\n burst = 600\n" ANY_COLOR
    "[emitter glows]\n burst = 20\n shape = puff\n radius = 0.3\n" ANY_COLOR
    "[emitter discs]\n burst = 20\n shape = disc\n radius = 0.1\n" ANY_COLOR
    "[emitter letters]\n burst = 30\n glyph = a❄é\n" ANY_COLOR;

static bool has_ink(ColorDepth depth, Ink ink)
{
    static const int counts[] = {[DEPTH_8] = 8, [DEPTH_16] = 16, [DEPTH_256] = 256};

    return ink == INK_DEFAULT || depth == DEPTH_TRUE ||
           (ink_is_indexed(ink) && ink_index(ink) < counts[depth]);
}

static bool has_glyph(Glyph glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return true;
    if (view.repertoire == REPERTOIRE_ASCII || view.glyphs == GLYPHS_ASCII)
        return false;
    /* Those of code page 437. */
    return view.repertoire == REPERTOIRE_UNICODE || wcschr(L"░▒▓█▀▄▌▐·•", (wchar_t)glyph);
}

START_TEST(each_depth_and_repertoire_yields_only_what_it_has)
{
    view.depth = (ColorDepth)_i;
    for (view.repertoire = 0; view.repertoire <= REPERTOIRE_UNICODE; view.repertoire++) {
        for (view.glyphs = GLYPHS_AUTO; view.glyphs < GLYPH_SET_COUNT; view.glyphs++) {
            view.background = view.glyphs % 2 ? INK_DEFAULT : ink_exact((Rgb){10, 20, 90});

            const Grid *grid = first_frame(medley, "");
            size_t foreign = 0, marks = 0;

            for (const Cell *cell = grid->cells; cell < grid->cells + 60 * 20; cell++) {
                foreign += !has_glyph(cell->glyph) || !has_ink(view.depth, cell->foreground) ||
                           !has_ink(view.depth, cell->background);
                marks += cell->glyph != ' ';
            }
            ck_assert_uint_eq(foreign, 0);
            ck_assert_uint_gt(marks, 200);
        }
    }
}

/* Colour 3 is olive in xterm and brown on the Linux console, and so is yellow thinned on black. */
START_TEST(with_few_colours_a_flames_oranges_are_mixed_of_red_and_yellow)
{
    static const char *const oranges[] = {"#d70000", "#ff5f00", "#ff8700", "#ffaf00", "#ffd75f"};

    view.depth = _i ? DEPTH_16 : DEPTH_8;
    for (size_t i = 0; i < COUNT_OF(oranges); i++) {
        const Cell cell = first_frame(WASH "color = ", oranges[i])->cells[0];
        const int front = ink_index(cell.foreground) + 8 * cell.bold;
        const int back = ink_index(cell.background);

        ck_assert_msg(cell.glyph == ' ' || front == 1 || front == 9 || front == 11, "%s",
                      oranges[i]);
        ck_assert_msg(cell.glyph == U'█' || back == 1 || back == 9 || back == 11, "%s", oranges[i]);
    }
}

START_TEST(a_palette_recolours_and_a_full_fade_empties)
{
    view.palette = (Palette){.count = 2, .colors = {{0, 128, 0}, {0, 255, 0}}};
    ck_assert_uint_eq(fixture_first_lit(first_frame(SPARK, ""))->foreground, ink_indexed(46));
    first_frame(medley, "");
    player_set_brightness(player, 0);
    ck_assert_uint_eq(perceived_lit_cells(player_cells(player)), 0);
}

START_TEST(text_keeps_its_glyphs_colours_and_places)
{
    static const char text[] = "a\t\033[1;31mb\033[0m\r\n\033[38;5;208;44m漢\033[0me\u0301";
    Error error;
    Source *source = source_from_text(text, strlen(text), TEXT_IN_PLACE, &error);
    const Source *const sources[] = {source};

    for (view.glyphs = GLYPHS_ASCII; view.glyphs < GLYPH_SET_COUNT; view.glyphs++) {
        first_frame("[emitter a]\n emit_from = picture\n", "");
        ck_assert(player_set_sources(player, sources, 1, &error));

        const Grid *grid = fixture_frame(player, 1);

        ck_assert(cell_equal(grid_at(grid, 0, 0), &(Cell){.glyph = 'a'}));
        ck_assert(cell_equal(grid_at(grid, 8, 0),
                             &(Cell){.glyph = 'b', .foreground = ink_indexed(1), .bold = true}));
        ck_assert(cell_equal(
            grid_at(grid, 0, 1),
            &(Cell){.glyph = U'漢', .foreground = ink_indexed(208), .background = ink_indexed(4)}));
        ck_assert_uint_eq(grid_at(grid, 1, 1)->glyph, GLYPH_NONE);
        ck_assert_uint_eq(grid_at(grid, 2, 1)->glyph, glyph_with_mark('e', 0x301));
        ck_assert_uint_eq(perceived_lit_cells(grid), 5);
    }
    source_free(source);
}

START_TEST(an_ink_gives_way_to_the_nearest_that_the_depth_has)
{
    ck_assert_uint_eq(view_ink(DEPTH_256, ink_exact((Rgb){250, 140, 5})), ink_indexed(208));
    ck_assert_uint_eq(view_ink(DEPTH_16, ink_indexed(196)), ink_indexed(9));
    ck_assert_uint_eq(view_ink(DEPTH_8, ink_indexed(12)), ink_indexed(4));
    ck_assert_uint_eq(view_ink(DEPTH_MONO, ink_indexed(1)), INK_DEFAULT);
}

START_TEST(a_grid_never_holds_half_a_wide_glyph)
{
    Grid grid = {0};

    ck_assert(grid_resize(&grid, 5, 1));
    grid_put(&grid, 0, 0, (Cell){.glyph = U'一'});
    grid_put(&grid, 2, 0, (Cell){.glyph = U'二'});
    grid_put(&grid, 1, 0, (Cell){.glyph = U'三'});
    grid_put(&grid, 4, 0, (Cell){.glyph = U'四'});
    for (size_t i = 0; i < 5; i++)
        ck_assert_uint_eq(grid.cells[i].glyph, U" 三\0  "[i]);
    grid_free(&grid);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, put_away);
    tcase_add_loop_test(tests, a_dim_colour_keeps_its_hue, 0, COUNT_OF(dim_colors));
    tcase_add_loop_test(tests, a_lone_spark_is_one_cell_at_full_brightness, 0, 2);
    tcase_add_loop_test(tests, each_of_a_cells_eight_places_has_its_braille_dot, 0, 2);
    tcase_add_test(tests, an_edge_through_a_cell_is_a_half_block);
    tcase_add_loop_test(tests, sextants_and_octants_place_an_edge_more_finely, 0,
                        COUNT_OF(fine_edges));
    tcase_add_loop_test(tests, auto_takes_sextants_for_solid_bodies_where_the_screen_draws_them, 0,
                        COUNT_OF(automatic_sets));
    tcase_add_test(tests, a_pictures_tiles_leave_no_gaps_in_sextants);
    tcase_add_loop_test(tests, what_is_empty_or_too_faint_is_the_background, 0, 2);
    tcase_add_loop_test(tests, light_is_never_darker_than_a_dark_background_even_as_it_fades, 0,
                        2 * COUNT_OF(themes));
    tcase_add_loop_test(tests, on_a_theme_what_is_empty_stays_the_terminals_own, 0,
                        COUNT_OF(themes));
    tcase_add_test(tests, dark_paint_shows_on_a_light_background);
    tcase_add_test(tests, on_an_unknown_background_dim_light_round_a_text_fills_no_cell);
    tcase_add_test(tests, on_an_unknown_background_paint_still_fills_its_cells);
    tcase_add_test(tests, on_an_unknown_background_white_takes_the_terminals_ink);
    tcase_add_loop_test(tests, in_solarized_no_hue_is_sent_as_a_grey, 0, 2);
    tcase_add_loop_test(tests, an_ascii_stroke_follows_the_motion, 0, COUNT_OF(strokes));
    tcase_add_test(tests, an_ascii_outline_follows_the_edge);
    tcase_add_loop_test(tests, each_depth_and_repertoire_yields_only_what_it_has, 0,
                        DEPTH_TRUE + 1);
    tcase_add_loop_test(tests, with_few_colours_a_flames_oranges_are_mixed_of_red_and_yellow, 0, 2);
    tcase_add_test(tests, a_palette_recolours_and_a_full_fade_empties);
    tcase_add_test(tests, text_keeps_its_glyphs_colours_and_places);
    tcase_add_test(tests, an_ink_gives_way_to_the_nearest_that_the_depth_has);
    tcase_add_test(tests, a_grid_never_holds_half_a_wide_glyph);
}
