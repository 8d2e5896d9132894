/* Looks that follow a particle's age and motion: lists of glyphs, frames, turning and mirroring. */
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <fenv.h>
#include <stdio.h>
#include <string.h>

enum { COLS = 40, ROWS = 20 };

/* Red on the left and blue on the right; the second has green above them. */
#define ARROW "[picture p]\n colors = #ff0000, #0000ff\n row = 12\n"
#define FINNED "[picture p]\n colors = #ff0000, #0000ff, #00ff00\n row = 33\n row = 12\n"
#define STILL_SPRITE "[emitter a]\n burst = 1\n pinned = yes\n sprite = p\n radius = 0.8\n"

static Player *player;

static void put_away(void)
{
    player_close(player);
}

static View exact_view(void)
{
    View view = fixture_view(COLS, ROWS);

    view.depth = DEPTH_TRUE;
    return view;
}

/* 'r', 'g' or 'b' for the colour that fills the cell at this point, or ' ' for none. */
static char color_at(const Grid *grid, float x, float y)
{
    const Cell *cell = grid_at(grid, (size_t)((x + 1) * COLS / 2), (size_t)((1 - y) * ROWS / 2));
    const Rgb color = ink_rgb(cell->background, (Rgb){0});

    return (char)(color.r > 200 ? 'r' : color.g > 200 ? 'g' : color.b > 200 ? 'b' : ' ');
}

/* Top left, top right, bottom left and bottom right. Valid until the next call. */
static const char *quarters(const Grid *grid)
{
    static char colors[5];

    for (size_t i = 0; i < 4; i++)
        colors[i] = color_at(grid, i % 2 ? 0.25F : -0.25F, i < 2 ? 0.25F : -0.25F);
    return colors;
}

/* Every character on the screen, without blanks; '?' is any beyond ASCII. Valid likewise. */
static const char *letters(const Grid *grid)
{
    static char text[COLS * ROWS + 1];
    size_t length = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        if (grid->cells[i].glyph > ' ')
            text[length++] = (char)(grid->cells[i].glyph <= '~' ? grid->cells[i].glyph : '?');
    text[length] = '\0';
    return text;
}

static const struct {
    const char *keys, *quarters;
} poses[] = {
    {"velocity = -1, 0", "ggrb"},
    {"orient = turn", "ggrb"},
    {"orient = turn\n velocity = 0, 1", "gbgr"},
    {"orient = turn\n velocity = -1, 0", "brgg"},
    {"orient = turn\n velocity = 0, 1\n angle = 90", "brgg"},
    {"orient = mirror\n velocity = 1, 1", "ggrb"},
    {"orient = mirror\n velocity = -1, 1", "ggbr"},
    {"orient = mirror\n velocity = -0.001, 0", "ggrb"},
    {"orient = turn, mirror\n velocity = -1, 0", "ggbr"},
    {"orient = turn, mirror\n velocity = 0, -1", "rgbg"},
    {"orient = turn, mirror\n velocity = -1, 0\n angle = 90", "bgrg"},
    {"pixelated = yes\n orient = turn\n velocity = 0, 1", "ggrb"},
    {"pixelated = yes\n orient = mirror\n velocity = -1, 0", "ggbr"},
};

START_TEST(a_sprite_faces_the_way_that_it_moves)
{
    const View view = exact_view();

    player = fixture_open(&view, FINNED STILL_SPRITE "%s", poses[_i].keys);
    ck_assert_str_eq(quarters(fixture_frame(player, 0)), poses[_i].quarters);
    ck_assert_str_eq(quarters(fixture_frame(player, 1)), poses[_i].quarters);
}

START_TEST(a_body_turns_with_its_motion)
{
    const View view = exact_view();

    player = fixture_open(&view, "[emitter a]\n burst = 1\n shape = rectangle\n color = red\n"
                                 "radius = 0.8\n stretch = 0.25\n orient = turn\n velocity = 1, 1");
    ck_assert_str_eq(quarters(fixture_frame(player, 0)), " rr ");
}

START_TEST(formulas_turn_colour_and_hide_each_particle)
{
    const View view = exact_view();

    player = fixture_open(&view, FINNED STILL_SPRITE " angle = {180 * age}\n");
    ck_assert_str_eq(quarters(fixture_frame(player, 1)), "brgg");
    player_close(player);
    player = fixture_open(&view, "[emitter a]\n burst = 4\n shape = disc\n radius = {0.2 + 0 * i}\n"
                                 "at = {i %% 2 / 2 - 0.25}, {0.25 - floor(i / 2) / 2}\n"
                                 "color = #ff0000, #00ff00, #0000ff\n color_by = {i / 2}\n"
                                 "alpha = {i < 3}\n");
    ck_assert_str_eq(quarters(fixture_frame(player, 0)), "rgb ");
}

static size_t width_of(const Grid *grid)
{
    size_t width = 0;

    for (size_t col = 0; col < COLS; col++)
        width += grid_at(grid, col, ROWS / 2)->background != INK_DEFAULT;
    return width;
}

/* It stops after a second, and goes back. */
START_TEST(a_sprite_narrows_as_it_comes_about)
{
    const View view = exact_view();
    size_t narrowest = COLS;

    player = fixture_open(&view, ARROW "[emitter a]\n burst = 1\n sprite = p\n radius = 0.8\n"
                                       "orient = mirror\n velocity = 0.1, 0\n"
                                       "[force f]\n direction = left\n strength = 0.1");
    ck_assert_str_eq(quarters(fixture_frame(player, 1)), "rbrb");
    for (int i = 0; i < 30; i++)
        narrowest = smaller(narrowest, width_of(fixture_frame(player, 1.0 / 30)));
    ck_assert_uint_le(narrowest, 10);
    ck_assert_uint_ge(narrowest, 4);
    ck_assert_str_eq(quarters(fixture_frame(player, 0)), "brbr");
    ck_assert_uint_ge(width_of(fixture_frame(player, 0)), 31);
}

/* The first sets out to the left and is stopped by drag. The second rises, and wobbles. */
static const struct {
    const char *keys, *fish;
} waverers[] = {
    {"velocity = -1, 0\n drag = 30\n [force f]\n type = turbulence\n strength = 0.03\n"
     "frequency = 3",
     "<o"},
    {"at = 0, -0.9\n velocity = 0, 0.5\n [force f]\n type = turbulence\n strength = 0.1\n"
     "frequency = 3",
     "o>"},
};

START_TEST(a_sprite_that_is_still_or_rising_keeps_its_side)
{
    const View view = exact_view();

    player = fixture_open(&view,
                          "[picture p]\n text = o>\n"
                          "[emitter a]\n burst = 1\n sprite = p\n orient = mirror\n %s",
                          waverers[_i].keys);
    for (int i = 0; i < 90; i++)
        ck_assert_str_eq(letters(fixture_frame(player, 1.0 / 30)), waverers[_i].fish);
}

START_TEST(a_mirrored_text_swaps_its_brackets_and_slopes)
{
    const View view = exact_view();

    player = fixture_open(&view, "[picture p]\n text = >/(o]-\\n 火x\n" STILL_SPRITE
                                 "orient = mirror\n velocity = -1, 0");

    const Grid *grid = fixture_frame(player, 0);

    ck_assert_str_eq(letters(grid), "-[o)\\<x?");
    ck_assert_uint_eq(grid_at(grid, 17, 9)->glyph, '-');
    ck_assert_uint_eq(grid_at(grid, 20, 10)->glyph, U'火');
}

START_TEST(without_a_rate_the_frames_last_one_life)
{
    const View view = exact_view();

    player = fixture_open(&view, ARROW STILL_SPRITE "frames = 2\n life = 2");
    ck_assert_str_eq(quarters(fixture_frame(player, 0.9)), "rrrr");
    ck_assert_str_eq(quarters(fixture_frame(player, 0.2)), "bbbb");
    /* One frame is square, where the whole picture would be half as tall. */
    ck_assert_int_eq(color_at(fixture_frame(player, 0), 0, 0.65F), 'b');
}

START_TEST(frames_follow_in_order_at_their_rate)
{
    const View view = exact_view();

    player = fixture_open(&view, "[picture p]\n text = aa bb cc\n" STILL_SPRITE
                                 "frames = 3\n frame_rate = 4");

    const int first = letters(fixture_frame(player, 0))[0] - 'a';

    for (int i = 1; i < 8; i++) {
        const Grid *grid = fixture_frame(player, 0.25);

        ck_assert_uint_eq(strlen(letters(grid)), 2);
        ck_assert_int_eq(grid_at(grid, COLS / 2 - 1, ROWS / 2 - 1)->glyph, 'a' + (first + i) % 3);
    }
}

START_TEST(each_particle_starts_at_a_frame_of_its_own)
{
    const View view = exact_view();

    player = fixture_open(&view, "[picture p]\n text = abc\n [emitter a]\n burst = 40\n"
                                 "area = 1.8, 1.8\n sprite = p\n frames = 3\n frame_rate = 1");

    const char *shown = letters(fixture_frame(player, 0));

    ck_assert(strchr(shown, 'a') && strchr(shown, 'b') && strchr(shown, 'c'));
}

START_TEST(a_row_of_frames_may_be_wider_than_the_screen)
{
    const View view = fixture_view(4, 3);

    player = fixture_open(&view, "[picture p]\n text = abc def ghi\n" STILL_SPRITE
                                 "frames = 3\n life = 3");
    ck_assert_str_eq(letters(fixture_frame(player, 2.5)), "ghi");
}

START_TEST(the_users_text_is_one_frame_that_nothing_replaces_or_mirrors)
{
    View view = exact_view();
    Source *source = source_from_text("wxyz", 4, TEXT_CENTRED, &(Error){""});
    const Source *const sources[] = {source};

    view.glyphs = GLYPHS_ASCII;
    player = fixture_open(&view, ARROW "[picture t]\n text = ab\n [emitter a]\n burst = 1\n"
                                       "sprite = p\n ascii_sprite = t\n frames = 2\n"
                                       "orient = mirror\n velocity = -1, 0");
    ck_assert(player_set_sources(player, sources, 1, &(Error){""}));
    ck_assert_str_eq(letters(fixture_frame(player, 0)), "wxyz");
    ck_assert(player_set_sources(player, NULL, 0, &(Error){""}));
    source_free(source);
}

START_TEST(in_ascii_a_text_stands_in_for_a_sprite_in_its_colours)
{
    View view = exact_view();

    player = fixture_open(&view, ARROW "[picture t]\n text = ab\n" STILL_SPRITE "ascii_sprite = t");
    ck_assert_str_eq(quarters(fixture_frame(player, 0)), "rbrb");
    view.glyphs = GLYPHS_ASCII;
    ck_assert(player_set_view(player, &view, &(Error){""}));

    const Grid *grid = fixture_frame(player, 0);

    ck_assert_str_eq(letters(grid), "ab");
    ck_assert_uint_eq(fixture_first_lit(grid)[0].foreground, ink_exact((Rgb){255, 0, 0}));
    ck_assert_uint_eq(fixture_first_lit(grid)[1].foreground, ink_exact((Rgb){0, 0, 255}));
}

static const char *const stood_in_for[] = {"dot", "streak", "ring", "puff", "leaf", "metaball"};

START_TEST(in_ascii_a_text_stands_in_for_any_shape)
{
    View view = exact_view();

    view.glyphs = GLYPHS_ASCII;
    player = fixture_open(&view,
                          "[picture t]\n text = ab\n [emitter a]\n burst = 1\n at = 0.5, 0.3\n"
                          "radius = 0.3\n shape = %s\n ascii_sprite = t",
                          stood_in_for[_i]);

    const Grid *grid = fixture_frame(player, 0);

    ck_assert_str_eq(letters(grid), "ab");
    ck_assert_uint_eq(grid_at(grid, 29, 6)->glyph, 'a');
}

START_TEST(a_painted_stand_in_hides_what_is_inside_its_outline)
{
    View view = exact_view();

    view.glyphs = GLYPHS_ASCII;
    player = fixture_open(&view,
                          "[picture wall]\n text = 123456\n [picture t]\n text = (  )\n"
                          "[emitter behind]\n burst = 1\n sprite = wall\n"
                          "[emitter a]\n burst = 1\n ascii_sprite = t\n blend = %s",
                          _i ? "alpha" : "add");
    ck_assert_str_eq(letters(fixture_frame(player, 0)), _i ? "1()6" : "1(34)6");
}

static size_t halves_in(const Grid *grid, Rgb color)
{
    size_t halves = 0;

    for (const Cell *cell = grid->cells; cell < grid->cells + grid->cols * grid->rows; cell++) {
        const bool is_halved = cell->glyph == U'▀' || cell->glyph == U'▄';

        halves += is_halved && cell->foreground == ink_exact(color);
        halves += cell->background == ink_exact(color) ? 2U - is_halved : 0;
    }
    return halves;
}

/* A column and a half row are 0.05 each, and the picture is 2 pixels wide. */
static const struct {
    float radius;
    size_t halves;
} pixel_sizes[] = {{0.04F, 1}, {0.05F, 1}, {0.06F, 1}, {0.1F, 4}, {0.16F, 9}};

START_TEST(a_pixelated_sprite_keeps_every_pixel_whole_wherever_it_is)
{
    View view = exact_view();

    view.draws_sextants = true;
    player = fixture_open(&view,
                          FINNED "[emitter a]\n burst = 1\n sprite = p\n pixelated = yes\n"
                                 "velocity = 0.31, 0.23\n radius = %g",
                          (double)pixel_sizes[_i].radius);
    for (int i = 0; i < 40; i++) {
        const Grid *grid = fixture_frame(player, 0.03);

        ck_assert_uint_eq(halves_in(grid, (Rgb){255, 0, 0}), pixel_sizes[_i].halves);
        ck_assert_uint_eq(halves_in(grid, (Rgb){0, 0, 255}), pixel_sizes[_i].halves);
        ck_assert_uint_eq(halves_in(grid, (Rgb){0, 255, 0}), 2 * pixel_sizes[_i].halves);
    }
}

START_TEST(no_size_or_speed_of_a_sprite_makes_a_nan)
{
    View view = exact_view();

    view.glyphs = _i & 1 ? GLYPHS_ASCII : GLYPHS_SEXTANTS;
    player = fixture_open(&view,
                          FINNED "[picture t]\n text = a 火\\n(  )\n"
                                 "[emitter a]\n sprite = p\n ascii_sprite = t\n frames = 2\n"
                                 "frame_rate = 0 or 60\n orient = turn, mirror\n rate = 60\n"
                                 "life = 0 or 1\n shrink = 1\n speed = 0 or 1 or 1000\n"
                                 "radius = 0 or 1e-30 or 10\n pixelated = %s\n stretch = %s",
                          _i & 2 ? "yes" : "no", _i & 4 ? "100" : "0.01");
    feclearexcept(FE_INVALID);
    for (int i = 0; i < 15; i++)
        fixture_frame(player, 0.1);
    ck_assert(!fetestexcept(FE_INVALID));
}

START_TEST(by_life_each_glyph_has_an_equal_share_of_it)
{
    const View view = exact_view();

    player = fixture_open(&view, "[emitter a]\n burst = 1\n life = 3\n glyph = . o O\n"
                                 "glyph_by = life");
    for (int i = 0; i < 15; i++)
        ck_assert_int_eq(letters(fixture_frame(player, i ? 0.2 : 0.1))[0], ".oO"[i / 5]);
}

static const struct {
    GlyphSet glyphs;
    Repertoire repertoire;
    const char *keys, *shown;
} mixtures[] = {
    {GLYPHS_AUTO, REPERTOIRE_UNICODE, "glyph = ｱｲｳ12", "?12"},
    {GLYPHS_ASCII, REPERTOIRE_UNICODE, "glyph = ｱｲｳ12", "12"},
    {GLYPHS_AUTO, REPERTOIRE_UNICODE, "glyph = ｱｲｳ12\n[scene]\nglyphs = ascii", "12"},
    {GLYPHS_AUTO, REPERTOIRE_CONSOLE, "glyph = ｱｲｳ12", "12"},
    {GLYPHS_AUTO, REPERTOIRE_ASCII, "glyph = ｱｲｳ12\n glyph_rate = 3", "12"},
    {GLYPHS_ASCII, REPERTOIRE_UNICODE, "glyph = ｱ1ｲ2\n glyph_by = life\n life = 0.51..2", "12"},
    {GLYPHS_ASCII, REPERTOIRE_UNICODE, "glyph = ｱ•", "*o"},
};

START_TEST(where_only_ascii_will_do_a_list_does_without_the_rest)
{
    View view = exact_view();

    view.glyphs = mixtures[_i].glyphs;
    view.repertoire = mixtures[_i].repertoire;
    player = fixture_open(&view, "[emitter a]\n burst = 100\n area = 2, 2\n %s", mixtures[_i].keys);

    const char *shown = letters(fixture_frame(player, 0.5));

    ck_assert_uint_eq(strspn(shown, mixtures[_i].shown), strlen(shown));
    for (const char *wanted = mixtures[_i].shown; *wanted; wanted++)
        ck_assert_ptr_nonnull(strchr(shown, *wanted));
}

/* Of the xterm cube, these are the five pure greens from the brightest down. */
START_TEST(a_fading_character_goes_through_every_green_and_loses_its_boldness)
{
    const View view = fixture_view(COLS, ROWS);
    int green = 46;

    player = fixture_open(&view, "[emitter a]\n burst = 1\n glyph = x\n life = 2.1\n"
                                 "color = #00ff00, #002000");

    Cell cell = *fixture_first_lit(fixture_frame(player, 0));

    ck_assert(cell.bold);
    for (int i = 0; i < 60; i++) {
        cell = *fixture_first_lit(fixture_frame(player, 1.0 / 30));
        green -= cell.foreground == ink_indexed((uint8_t)green) ? 0 : 6;
        ck_assert_uint_eq(cell.foreground, ink_indexed((uint8_t)green));
    }
    ck_assert_int_eq(green, 22);
    ck_assert(!cell.bold);
}

START_TEST(with_no_colours_a_fading_character_dwindles_to_a_dot)
{
    View view = exact_view();

    view.depth = DEPTH_MONO;
    player = fixture_open(&view, "[emitter a]\n burst = 1\n glyph = x\n life = 1\n alpha = 1, 0");
    ck_assert_str_eq(letters(fixture_frame(player, 0.5)), "x");
    ck_assert_str_eq(letters(fixture_frame(player, 0.2)), ":");
    ck_assert_str_eq(letters(fixture_frame(player, 0.12)), ".");
    ck_assert_str_eq(letters(fixture_frame(player, 0.12)), "");
}

static const struct {
    const char *keys, *message;
} mistakes[] = {
    {"snap = 0.05, 1", "'snap' counts columns and rows; write whole numbers"},
    {"ascii_sprite = p", "'p' is not made of characters; name a picture that has a 'text'"},
    {"frames = 3\n sprite = p", "'p' is too narrow for 3 frames; draw the frames"},
    {"frames = 1.5", "whole number"},
    {"orient = mirorr", "did you mean 'mirror'?"},
};

START_TEST(a_look_that_cannot_be_drawn_is_refused_at_its_line)
{
    char text[256];

    snprintf(text, sizeof text, "[emitter a]\n %s\n" ARROW, mistakes[_i].keys);
    scene_refused_at(text, 2, mistakes[_i].message);
}

/* The paint is red, and its scene may have a letter in the middle. */
START_TEST(an_eraser_leaves_the_background_where_paint_and_letters_were)
{
    View view = exact_view();

    view_set_background(&view, (Background){.kind = BACKGROUND_COLOR, .color = {0, 255, 0}});
    player = fixture_open(&view,
                          "[emitter paint]\n burst = 1\n shape = disc\n radius = 3\n"
                          " blend = alpha\n color = #ff0000\n"
                          "[emitter letter]\n burst = %d\n glyph = A\n"
                          "[emitter eraser]\n burst = 1\n shape = disc\n radius = 0.5\n"
                          " blend = erase\n",
                          _i);

    const Grid *grid = fixture_frame(player, 0.1);

    ck_assert_int_eq(color_at(grid, 0.1F, 0.1F), 'g');
    ck_assert_int_eq(color_at(grid, 0.8F, 0.8F), 'r');
    ck_assert_ptr_null(strchr(letters(grid), 'A'));
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_eraser_leaves_the_background_where_paint_and_letters_were, 0, 2);
    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_loop_test(tests, a_sprite_faces_the_way_that_it_moves, 0, COUNT_OF(poses));
    tcase_add_test(tests, a_body_turns_with_its_motion);
    tcase_add_test(tests, formulas_turn_colour_and_hide_each_particle);
    tcase_add_test(tests, a_sprite_narrows_as_it_comes_about);
    tcase_add_loop_test(tests, a_sprite_that_is_still_or_rising_keeps_its_side, 0,
                        COUNT_OF(waverers));
    tcase_add_test(tests, a_mirrored_text_swaps_its_brackets_and_slopes);
    tcase_add_test(tests, without_a_rate_the_frames_last_one_life);
    tcase_add_test(tests, frames_follow_in_order_at_their_rate);
    tcase_add_test(tests, each_particle_starts_at_a_frame_of_its_own);
    tcase_add_test(tests, a_row_of_frames_may_be_wider_than_the_screen);
    tcase_add_test(tests, the_users_text_is_one_frame_that_nothing_replaces_or_mirrors);
    tcase_add_test(tests, in_ascii_a_text_stands_in_for_a_sprite_in_its_colours);
    tcase_add_loop_test(tests, in_ascii_a_text_stands_in_for_any_shape, 0, COUNT_OF(stood_in_for));
    tcase_add_loop_test(tests, a_painted_stand_in_hides_what_is_inside_its_outline, 0, 2);
    tcase_add_loop_test(tests, a_pixelated_sprite_keeps_every_pixel_whole_wherever_it_is, 0,
                        COUNT_OF(pixel_sizes));
    tcase_add_loop_test(tests, no_size_or_speed_of_a_sprite_makes_a_nan, 0, 8);
    tcase_add_test(tests, by_life_each_glyph_has_an_equal_share_of_it);
    tcase_add_loop_test(tests, where_only_ascii_will_do_a_list_does_without_the_rest, 0,
                        COUNT_OF(mixtures));
    tcase_add_test(tests, a_fading_character_goes_through_every_green_and_loses_its_boldness);
    tcase_add_test(tests, with_no_colours_a_fading_character_dwindles_to_a_dot);
    tcase_add_loop_test(tests, a_look_that_cannot_be_drawn_is_refused_at_its_line, 0,
                        COUNT_OF(mistakes));
}
