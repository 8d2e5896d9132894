/* The gradient on a text with no colours, and the palettes that are made from one colour or from
 * the terminal's theme, as they come out in a frame. */
#include "base/maths.h"
#include "support/player_fixture.h"
#include "support/suite.h"

#include <string.h>

enum { COLS = 40 };

#define PLAIN "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm"
#define STANDS "[emitter a]\n emit_from = picture\n shape = tile\n blend = alpha\n pinned = yes\n"
#define RED_TO_GREEN "[picture p]\n banner = x\n colors = #ff6060, #00ff00\n"

static View view;
static Player *player;
static const Source *source;

static void begin(void)
{
    view = fixture_view(COLS, 1);
    view.depth = DEPTH_TRUE;
}

static void end(void)
{
    player_close(player);
    source_free((Source *)source);
    player = NULL;
    source = NULL;
}

static void use_palette(const char *name)
{
    ck_assert(palette_parse(name, &view.palette, &(Error){""}));
}

static const Cell *show(const char *scene, const char *text)
{
    end();
    source = source_from_text(text, strlen(text), TEXT_IN_PLACE, &(Error){""});
    player = fixture_open(&view, "%s", scene);
    ck_assert(player_set_sources(player, &source, 1, &(Error){""}));
    return fixture_frame(player, 0.1)->cells;
}

static Rgb color_of(const Cell *cell)
{
    return ink_rgb(cell->foreground, (Rgb){229, 229, 229});
}

/* The next three are as WCAG 2 defines them. */
static double linear(uint8_t level)
{
    return level <= 10 ? level / 255.0 / 12.92 : pow((level / 255.0 + 0.055) / 1.055, 2.4);
}

static double luminance(Rgb color)
{
    return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
}

static double contrast(Rgb a, Rgb b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

START_TEST(the_palette_runs_across_a_plain_text)
{
    use_palette("#ff6060,#00ff00");

    const Cell *row = show(STANDS, PLAIN);

    ck_assert(color_of(row).r > 250 && color_of(row).g < 100);
    ck_assert(color_of(&row[COLS - 1]).r < 5 && color_of(&row[COLS - 1]).g > 250);
    for (size_t col = 1; col < COLS; col++)
        ck_assert_int_lt(color_of(&row[col]).r, color_of(&row[col - 1]).r);
}

static bool is_blue(Rgb color)
{
    return color.r < 30 && color.g < 30 && color.b > 220;
}

START_TEST(a_dark_hue_that_is_named_at_full_strength_is_kept)
{
    static const char *const lists[] = {"blue,red", "blue,lime", "blue,white,red", "red,blue"};

    use_palette(lists[_i]);

    const Cell *row = show(STANDS, PLAIN);

    ck_assert(is_blue(color_of(&row[_i < 3 ? 0 : COLS - 1])));
    ck_assert(!is_blue(color_of(&row[_i < 3 ? COLS - 1 : 0])));
}

START_TEST(the_dim_end_of_a_short_ramp_is_left_out)
{
    use_palette("navy,cyan,white");
    ck_assert_double_ge(contrast(color_of(show(STANDS, PLAIN)), (Rgb){0}), 4);
}

START_TEST(on_an_unknown_background_a_gradient_shows_on_black_and_on_white)
{
    view.palette = named_palettes[_i].palette;
    view.is_unasked = true;

    const Cell *row = show(STANDS, PLAIN);

    for (size_t col = 0; col < COLS && !view.palette.is_terminal; col++) {
        if (row[col].foreground == INK_DEFAULT) /* which shows on either */
            continue;
        ck_assert(contrast(color_of(&row[col]), (Rgb){0}) >= 3);
        ck_assert(contrast(color_of(&row[col]), (Rgb){255, 255, 255}) >= 1.4);
    }
}

START_TEST(every_palette_gives_a_text_several_legible_colours)
{
    static const Rgb backgrounds[] = {{0, 0, 0}, {40, 42, 54}, {255, 255, 255}};

    view.palette = named_palettes[_i].palette;
    for (size_t i = 0; i < (view.palette.is_terminal ? 1 : COUNT_OF(backgrounds)); i++) {
        view.own_background = backgrounds[i];

        const Cell *row = show(STANDS, PLAIN);

        ck_assert_uint_ne(row[0].foreground, row[COLS - 1].foreground);
        for (size_t col = 0; col < COLS; col++)
            ck_assert_msg(contrast(color_of(&row[col]), backgrounds[i]) >= 3, "%s on %zu at %zu",
                          named_palettes[_i].name, i, col);
    }
}

START_TEST(a_text_takes_the_scenes_colours_only_where_they_are_lent)
{
    ck_assert_uint_eq(show(STANDS RED_TO_GREEN, PLAIN)->foreground, INK_DEFAULT);
    view.uses_scene_colors = true;

    const Cell *row = show(STANDS RED_TO_GREEN, PLAIN);

    ck_assert_uint_eq(row[0].foreground, ink_exact((Rgb){255, 96, 96}));
    ck_assert_uint_eq(row[COLS - 1].foreground, ink_exact((Rgb){0, 255, 0}));
    row = show(STANDS "[picture p]\n banner = x\n colors = navy, black\n", PLAIN);
    ck_assert_uint_eq(row->foreground, INK_DEFAULT);
}

START_TEST(a_text_with_any_colour_gets_no_gradient)
{
    view.uses_scene_colors = true;

    const Cell *row = show(STANDS RED_TO_GREEN, "ab\033[34mc");

    ck_assert_uint_eq(row[0].foreground, INK_DEFAULT);
    ck_assert_uint_eq(row[2].foreground, ink_indexed(4));
    use_palette("neon");
    row = show(STANDS, "abcdefgh\033[34mi");
    ck_assert_uint_eq(row[0].foreground, row[7].foreground);
}

START_TEST(with_no_colours_a_text_is_as_written)
{
    view.depth = DEPTH_MONO;
    view.uses_scene_colors = true;

    const Cell *row = show(STANDS RED_TO_GREEN, PLAIN);

    ck_assert(cell_equal(row, &(Cell){.glyph = 'm'}));
}

/* The pieces are another emitter's by then, so starting again would leave the row empty. */
START_TEST(a_text_that_stands_follows_a_change_of_palette)
{
    static const char scene[] = "[emitter first]\n emit_from = picture\n shape = none\n life = 1\n"
                                " on_death = second\n[emitter second]\n inherit = color, glyph\n"
                                " shape = tile\n pinned = yes\n" RED_TO_GREEN;
    Cell wanted[COLS];

    view.uses_scene_colors = true;
    use_palette("ice");
    memcpy(wanted, show(STANDS, PLAIN), sizeof wanted);
    view.palette = (Palette){0};
    show(scene, PLAIN);
    fixture_frame(player, 1.5);
    use_palette("ice");
    ck_assert(player_set_view(player, &view, &(Error){""}));

    const Cell *row = fixture_frame(player, 0)->cells;

    for (size_t col = 0; col < COLS; col++)
        ck_assert(cell_equal(&row[col], &wanted[col]));
    view.palette = (Palette){0};
    ck_assert(player_set_view(player, &view, &(Error){""}));
    ck_assert_uint_eq(fixture_frame(player, 0)->cells->foreground, ink_exact((Rgb){255, 96, 96}));
}

static const char *const lone_colors[] = {"green", "blue",  "red",     "purple",
                                          "navy",  "white", "#808080", "black"};

/* A third of the way up a ramp is where most of a fading trail is. */
START_TEST(one_colour_is_legible_where_a_scene_is_dim_and_nears_white_where_it_is_bright)
{
    use_palette(lone_colors[_i]);

    const Cell *row = show(STANDS, "\033[38;2;96;96;96ma\033[38;2;255;255;255mb");
    const Rgb top = color_of(&row[1]);

    ck_assert_double_ge(contrast(color_of(row), (Rgb){0}), 3);
    ck_assert(top.r > 200 && top.g > 200 && top.b > 200);
}

static bool is_the_themes(Ink ink)
{
    return ink == INK_DEFAULT || (ink_is_indexed(ink) && ink_index(ink) < 16);
}

START_TEST(the_terminals_palette_sends_only_its_16_colours)
{
    static const char *const scenes[] = {
        "[scene]\n glow = 2\n background = #102040\n"
        "[emitter a]\n burst = 300\n area = 2, 2\n color = red..blue\n"
        "[emitter b]\n burst = 9\n area = 2, 2\n shape = puff\n radius = 0.5\n",
        "[layer a]\n scene = fire\n set = colors=terminal\n",
    };

    view = fixture_view(COLS, 12);
    view.depth = _i % 2 ? DEPTH_TRUE : DEPTH_256;
    if (_i < 2)
        use_palette("terminal");
    player = fixture_open(&view, "%s", scenes[_i / 2]);

    const Grid *frame = fixture_frame(player, 0.2);

    ck_assert_uint_gt(perceived_lit_cells(frame), 50);
    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cols * frame->rows; cell++)
        ck_assert(is_the_themes(cell->foreground) && is_the_themes(cell->background));
}

START_TEST(with_few_colours_a_dim_letter_is_still_a_letter)
{
    view.depth = _i ? DEPTH_16 : DEPTH_8;
    player = fixture_open(&view, "[emitter a]\n burst = 1\n glyph = K\n color = #005000\n");

    const Cell *cell = fixture_first_lit(fixture_frame(player, 0.1));

    ck_assert_uint_eq(cell->glyph, 'K');
    ck_assert_uint_eq(cell->foreground, ink_indexed(2));
    player_set_brightness(player, 0.5F);
    cell = fixture_first_lit(player_cells(player));
    ck_assert_uint_eq(cell->glyph, 'K');
    ck_assert_uint_eq(cell->foreground, ink_indexed(_i ? 8 : 2));
}

START_TEST(with_16_colours_a_pale_text_keeps_its_hue)
{
    view.depth = DEPTH_16;
    ck_assert_uint_eq(show(STANDS, "\033[38;2;255;110;110ma")->foreground, ink_indexed(9));
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin, end);
    tcase_add_test(tests, the_palette_runs_across_a_plain_text);
    tcase_add_loop_test(tests, a_dark_hue_that_is_named_at_full_strength_is_kept, 0, 4);
    tcase_add_test(tests, the_dim_end_of_a_short_ramp_is_left_out);
    tcase_add_loop_test(tests, every_palette_gives_a_text_several_legible_colours, 0,
                        (int)named_palette_count);
    tcase_add_loop_test(tests, on_an_unknown_background_a_gradient_shows_on_black_and_on_white, 0,
                        (int)named_palette_count);
    tcase_add_test(tests, a_text_takes_the_scenes_colours_only_where_they_are_lent);
    tcase_add_test(tests, a_text_with_any_colour_gets_no_gradient);
    tcase_add_test(tests, with_no_colours_a_text_is_as_written);
    tcase_add_test(tests, a_text_that_stands_follows_a_change_of_palette);
    tcase_add_loop_test(
        tests, one_colour_is_legible_where_a_scene_is_dim_and_nears_white_where_it_is_bright, 0,
        COUNT_OF(lone_colors));
    tcase_add_loop_test(tests, the_terminals_palette_sends_only_its_16_colours, 0, 4);
    tcase_add_loop_test(tests, with_few_colours_a_dim_letter_is_still_a_letter, 0, 2);
    tcase_add_test(tests, with_16_colours_a_pale_text_keeps_its_hue);
}
