/* The keys that let a scene treat any text alike, on any screen. */
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

#define LETTERS "[picture p]\n text = abcdefgh\n"

/* The row's characters without its blanks. Valid until the next call. */
static const char *letters_in(const Grid *grid, size_t row)
{
    static char text[GRID_MAX_COLS + 1];
    size_t length = 0;

    for (size_t col = 0; col < grid->cols; col++)
        if (grid_at(grid, col, row)->glyph != ' ')
            text[length++] = (char)grid_at(grid, col, row)->glyph;
    text[length] = '\0';
    return text;
}

static size_t first_lit_index(const Grid *grid)
{
    return (size_t)(fixture_first_lit(grid) - grid->cells);
}

/* On 20 rows a unit is 20 columns. */
START_TEST(below_min_rows_a_unit_keeps_its_length_and_the_floor_is_the_screens)
{
    const View view = fixture_view(80, 3);
    Player *player =
        fixture_open(&view, "[scene]\n min_rows = 20\n [force fall]\n"
                            "[emitter a]\n burst = 1\n glyph = x\n at = 0, 40%%\n"
                            "velocity = 1.025, 0\n floor = bounce\n floor_at = -0.9\n bounce = 0");

    ck_assert_uint_eq(first_lit_index(fixture_frame(player, 0)), 40);
    ck_assert_uint_eq(first_lit_index(fixture_frame(player, 1)), 2 * 80 + 60);
    player_close(player);
}

START_TEST(a_new_min_rows_puts_a_text_back_in_its_place)
{
    const View view = fixture_view(20, 1);
    Player *player = fixture_open(&view, LETTERS "[emitter a]\n emit_from = picture");
    Scene *changed =
        scene_accepted(LETTERS "[emitter a]\n emit_from = picture\n [scene]\n min_rows = 9");

    ck_assert_uint_eq(first_lit_index(fixture_frame(player, 1)), 6);
    ck_assert(player_reload(player, changed, &(Error){""}));
    ck_assert_uint_eq(first_lit_index(fixture_frame(player, 0)), 6);
    player_close(player);
}

START_TEST(spread_time_kills_from_the_nearest_to_the_farthest_in_that_time)
{
    const View view = fixture_view(_i ? 200 : 10, _i ? 9 : 1);
    Player *player =
        fixture_open(&view, LETTERS "[emitter a]\n emit_from = picture\n"
                                    "[action k]\n when = start\n delay = 1\n kill = a\n"
                                    "to = -100, 0\n spread_time = 7");

    ck_assert_str_eq(letters_in(fixture_frame(player, 1.5), view.rows / 2), "bcdefgh");
    ck_assert_str_eq(letters_in(fixture_frame(player, 3), view.rows / 2), "efgh");
    ck_assert_str_eq(letters_in(fixture_frame(player, 3.4), view.rows / 2), "h");
    ck_assert_str_eq(letters_in(fixture_frame(player, 0.2), view.rows / 2), "");
    player_close(player);
}

#define RELAY                                                         \
    "[picture p]\n row = 11\n colors = red\n"                         \
    "[emitter a]\n emit_from = picture\n life = 0.1\n on_death = b\n" \
    "[emitter c]\n inherit = glyph, color\n"                          \
    "[emitter b]\n inherit = glyph, color\n life = 0.1\n on_death = c\n"

START_TEST(an_unseen_child_hands_on_a_tile_that_is_no_letter)
{
    const View view = fixture_view(8, 4);
    Player *seen = fixture_open(&view, RELAY);
    Player *unseen = fixture_open(&view, RELAY "shape = none");
    const Grid *expected = fixture_frame(seen, 1);
    const Grid *grid = fixture_frame(unseen, 1);

    ck_assert_uint_ne(fixture_first_lit(grid)->glyph, '*');
    for (size_t i = 0; i < view.cols * view.rows; i++)
        ck_assert(cell_equal(&expected->cells[i], &grid->cells[i]));
    player_close(seen);
    player_close(unseen);
}

static const char *const arrivals[] = {"1", "2", "0, 3", "10000"};

START_TEST(arrive_lands_each_particle_at_home_whatever_its_start)
{
    const View view = fixture_view(200, 55);
    Player *player =
        fixture_open(&view,
                     LETTERS "[emitter a]\n emit_from = picture\n area = 9\n"
                             "speed = 0..5\n mass = 0.1..9\n life = 0.1..1\n on_death = b\n"
                             "[emitter b]\n inherit = glyph\n pinned = yes\n"
                             "[force f]\n type = arrive\n strength = %s",
                     arrivals[_i]);
    const Grid *grid = fixture_frame(player, 1.1);

    ck_assert_str_eq(letters_in(grid, 27), "abcdefgh");
    ck_assert_uint_eq(first_lit_index(grid), 27 * 200 + 96);
    player_close(player);
}

/* At a steady acceleration it has come a quarter of the way in half the time. */
START_TEST(arrive_of_strength_one_is_a_fall)
{
    const View view = fixture_view(1, 41);
    Player *player = fixture_open(
        &view, "[picture p]\n text = x\n [force f]\n type = arrive\n"
               "[emitter a]\n emit_from = picture\n at = 0, 0.976\n area = 0.001\n life = 4");

    ck_assert_uint_eq(first_lit_index(fixture_frame(player, 0)), 0);
    ck_assert_uint_eq(first_lit_index(fixture_frame(player, 2)), 5);
    player_close(player);
}

START_TEST(each_part_emits_its_own_tiles_and_together_they_emit_all_once)
{
    const View view = fixture_view(20, 1);
    Player *player = fixture_open(
        &view, LETTERS
        "[emitter a]\n emit_from = picture\n parts = 2\n shape = none\n on_death = b\n"
        "[emitter b]\n emit_from = picture\n"
        "[action k]\n when = start\n delay = 1\n kill = a\n to = -100, 0\n spread_time = 1");

    ck_assert_uint_eq(player_particle_count(player), 2);
    ck_assert_str_eq(letters_in(fixture_frame(player, 1.5), 0), "abcd");
    ck_assert_str_eq(letters_in(fixture_frame(player, 1), 0), "abcdefgh");
    ck_assert_uint_eq(player_particle_count(player), 8);
    player_close(player);
}

START_TEST(a_character_and_a_colour_that_are_hidden_are_still_handed_on)
{
    View view = fixture_view(8, 1);

    view.depth = DEPTH_TRUE;

    Player *player = fixture_open(
        &view, LETTERS
        "[emitter a]\n emit_from = picture\n life = 1\n"
        "glyph = 0123456789\n glyph_rate = 10\n color = red\n inherit_color = 0\n on_death = b\n"
        "[emitter b]\n inherit = glyph, color");
    char before[GRID_MAX_COLS + 1];
    const Grid *grid = fixture_frame(player, 0.2);

    memcpy(before, letters_in(grid, 0), sizeof before);
    ck_assert_uint_eq(strspn(before, "0123456789"), 8);
    ck_assert_uint_eq(grid->cells[0].foreground, ink_exact((Rgb){255, 0, 0}));
    ck_assert_str_ne(letters_in(fixture_frame(player, 0.2), 0), before);
    grid = fixture_frame(player, 1);
    ck_assert_str_eq(letters_in(grid, 0), "abcdefgh");
    ck_assert_uint_eq(grid->cells[0].foreground, INK_DEFAULT);
    player_close(player);
}

START_TEST(a_formula_gives_each_letter_its_share_of_its_colour_and_children_get_all_of_it)
{
    View view = fixture_view(8, 1);

    view.depth = DEPTH_TRUE;

    Player *player = fixture_open(&view, "[emitter a]\n emit_from = picture\n life = 1\n"
                                         "inherit_color = {x < 0}\n on_death = b\n"
                                         "[emitter b]\n inherit = glyph, color");
    static const char red[] = "\033[38;2;255;0;0mabcdefgh";
    Source *text = source_from_text(red, sizeof red - 1, TEXT_CENTRED, &(Error){""});

    ck_assert(player_set_sources(player, (const Source *const[]){text}, 1, &(Error){""}));

    const Grid *grid = fixture_frame(player, 0.2);

    ck_assert_uint_eq(grid->cells[3].foreground, ink_exact((Rgb){255, 0, 0}));
    ck_assert_uint_eq(grid->cells[4].foreground, ink_exact((Rgb){255, 255, 255}));
    grid = fixture_frame(player, 1);
    ck_assert_uint_eq(grid->cells[4].foreground, ink_exact((Rgb){255, 0, 0}));
    player_close(player);
    source_free(text);
}

#define AWAITING                                              \
    LETTERS                                                   \
    "[emitter dot]\n burst = 1\n glyph = .\n at = -45%%, 0\n" \
    "[emitter a]\n emit_from = picture\n"                     \
    "[action show]\n when = text\n start = a, end\n [action end]\n delay = 1\n finish = yes"

START_TEST(when_text_happens_and_ends_the_scene_only_if_the_user_has_given_one)
{
    const View view = fixture_view(20, 1);
    Source *text = source_from_text("hi", 2, TEXT_CENTRED, &(Error){""});
    const Source *const sources[] = {text};
    Player *player = fixture_open(&view, AWAITING);
    ScreenArea area;

    player_set_mode(player, PLAY_ONCE);
    ck_assert_str_eq(letters_in(fixture_frame(player, 2), 0), ".");
    ck_assert(!player_can_finish(player) && !player_picture_area(player, &area));
    ck_assert(player_set_sources(player, sources, 1, &(Error){""}));
    ck_assert_str_eq(letters_in(fixture_frame(player, 2), 0), ".hi");
    ck_assert(player_can_finish(player) && player_is_finished(player));
    player_close(player);
    source_free(text);
}

START_TEST(a_layer_that_awaits_a_text_ends_its_scene_once_it_has_one)
{
    const View view = fixture_view(20, 4);
    Source *text = source_from_text("hi", 2, TEXT_CENTRED, &(Error){""});
    const Source *const sources[] = {text};
    Player *player = fixture_open(&view, "[layer rain]\n scene = matrix");

    player_set_mode(player, PLAY_ONCE);
    ck_assert(!player_can_finish(player));
    ck_assert(player_set_sources(player, sources, 1, &(Error){""}));
    for (int second = 0; second < 60 && !player_is_finished(player); second++)
        fixture_frame(player, 1);
    ck_assert(player_is_finished(player));
    ck_assert_str_eq(letters_in(fixture_frame(player, 0), 1), "hi");
    player_close(player);
    source_free(text);
}

START_TEST(a_resize_does_not_restart_a_scene_that_awaits_a_text)
{
    View view = fixture_view(20, 1);
    Player *player = fixture_open(&view, AWAITING "\n[emitter b]\n burst = 1\n life = 1");

    fixture_frame(player, 2);
    view.cols = 30;
    ck_assert(player_set_view(player, &view, &(Error){""}));
    ck_assert_uint_eq(player_particle_count(player), 1);
    player_close(player);
}

START_TEST(a_banner_is_cut_again_for_ascii)
{
    View view = fixture_view(5, 4);
    Source *banner = source_from_banner("H", TEXT_IN_PLACE, &(Error){""});
    const Source *const sources[] = {banner};
    Player *player = fixture_open(&view, "[emitter a]\n emit_from = picture");

    ck_assert(player_set_sources(player, sources, 1, &(Error){""}));
    player_advance(player, 1);
    view.glyphs = GLYPHS_ASCII;
    ck_assert(player_set_view(player, &view, &(Error){""}));
    ck_assert_str_eq(letters_in(fixture_frame(player, 0), 1), "#mmm#");
    player_close(player);
    source_free(banner);
}

START_TEST(plain_large_letters_turn_dark_when_the_background_turns_light)
{
    View view = fixture_view(20, 8);
    Source *message = source_from_message("H", &(Error){""});
    const Source *const sources[] = {message};

    view.depth = DEPTH_TRUE;

    Player *player = fixture_open(&view, "[emitter a]\n emit_from = picture\n blend = alpha");
    size_t dark = 0;

    ck_assert(player_set_sources(player, sources, 1, &(Error){""}));
    player_advance(player, 1);
    view_set_background(&view, (Background){BACKGROUND_COLOR, {255, 255, 255}});
    ck_assert(player_set_view(player, &view, &(Error){""}));

    const Grid *grid = fixture_frame(player, 0);

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        dark += ink_rgb(grid->cells[i].background, (Rgb){255, 255, 255}).r < 100;
    ck_assert_uint_gt(dark, 10);
    player_close(player);
    source_free(message);
}

START_TEST(a_shimmer_leaves_no_stain_on_what_comes_next)
{
    View view = fixture_view(20, 1);

    view.depth = DEPTH_TRUE;

    Player *player =
        fixture_open(&view, LETTERS "[emitter a]\n emit_from = picture\n life = 0.5\n"
                                    "color = #ff0000\n inherit_color = {x < 0}\n on_death = b\n"
                                    "[emitter b]\n inherit = color, glyph");

    ck_assert_uint_eq(fixture_first_lit(fixture_frame(player, 1))->foreground, INK_DEFAULT);
    player_close(player);
}

START_TEST(a_layer_has_no_particles_until_it_is_due)
{
    const View view = fixture_view(20, 5);
    Player *player = fixture_open(&view, "[layer a]\n scene = galaxy\n delay = 3");
    const Player *layer = player_layer(player, 0, &(ScreenPoint){0});

    fixture_frame(player, 1);
    ck_assert_uint_eq(player_particle_count(layer), 0);
    fixture_frame(player, 2.1);
    ck_assert_uint_gt(player_particle_count(layer), 0);
    player_close(player);
}

START_TEST(a_pinned_readout_reports_its_area)
{
    const View view = fixture_view(80, 20);
    Player *player = fixture_open(&view, "[picture p]\n readout = 42\n area = 25%%, 50%%\n"
                                         "[emitter a]\n sprite = p\n burst = 1\n pinned = yes\n"
                                         "at = 25%%, 0");
    ScreenArea areas[2];

    ck_assert_uint_eq(player_label_areas(player, areas, 2), 1);
    ck_assert_float_eq_tol(areas[0].least.col, 50, 0.01F);
    ck_assert_float_eq_tol(areas[0].most.col, 70, 0.01F);
    ck_assert_float_eq_tol(areas[0].least.row, 5, 0.01F);
    ck_assert_float_eq_tol(areas[0].most.row, 15, 0.01F);
    ck_assert_uint_eq(player_label_areas(player, areas, 0), 0);
    player_close(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_shimmer_leaves_no_stain_on_what_comes_next);
    tcase_add_test(tests, a_layer_has_no_particles_until_it_is_due);
    tcase_add_test(tests, plain_large_letters_turn_dark_when_the_background_turns_light);
    tcase_add_test(tests, below_min_rows_a_unit_keeps_its_length_and_the_floor_is_the_screens);
    tcase_add_test(tests, a_new_min_rows_puts_a_text_back_in_its_place);
    tcase_add_loop_test(tests, spread_time_kills_from_the_nearest_to_the_farthest_in_that_time, 0,
                        2);
    tcase_add_loop_test(tests, arrive_lands_each_particle_at_home_whatever_its_start, 0,
                        COUNT_OF(arrivals));
    tcase_add_test(tests, an_unseen_child_hands_on_a_tile_that_is_no_letter);
    tcase_add_test(tests, arrive_of_strength_one_is_a_fall);
    tcase_add_test(tests, each_part_emits_its_own_tiles_and_together_they_emit_all_once);
    tcase_add_test(tests, a_character_and_a_colour_that_are_hidden_are_still_handed_on);
    tcase_add_test(tests,
                   a_formula_gives_each_letter_its_share_of_its_colour_and_children_get_all_of_it);
    tcase_add_test(tests, when_text_happens_and_ends_the_scene_only_if_the_user_has_given_one);
    tcase_add_test(tests, a_layer_that_awaits_a_text_ends_its_scene_once_it_has_one);
    tcase_add_test(tests, a_resize_does_not_restart_a_scene_that_awaits_a_text);
    tcase_add_test(tests, a_banner_is_cut_again_for_ascii);
    tcase_add_test(tests, a_pinned_readout_reports_its_area);
}
