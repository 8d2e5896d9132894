/* What links look like: lines, sheets, and the pictures on those. */
#include "player/player_state.h"
#include "sim/link_state.h"

#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

/* The screen is 2 units each way. */
enum { COLS = 80, ROWS = 40 };

#define ROPE(area)                                                                 \
    "[emitter e]\n shape = none\n burst = 5\n emit_from = line\n pattern = even\n" \
    "area = " area "\n[link l]\n stiffness = 0\n"

/* 1.6 by 0.8, which is columns 8 to 72 and rows 12 to 28. */
#define GRID "[emitter e]\n shape = none\n burst = 45\n pattern = even\n area = 1.6, 0.8\n"
#define SHEET "[link l]\n only = e\n pattern = grid\n columns = 9\n stiffness = 0\n shape = sheet\n"
#define CLOTH GRID SHEET
#define SQUARE "[picture p]\n colors = #ff0000, #00ff00\n row = 12\n row = 11\n"
#define DEEP "[camera]\n"

enum { GRID_COLUMNS = 9, GRID_NODES = 45 };

static Player *player;
static Source *source;
static View view;

static void set_up(void)
{
    view = fixture_view(COLS, ROWS);
    view.depth = DEPTH_TRUE;
}

static void put_away(void)
{
    player_close(player);
    source_free(source);
    source = NULL;
}

static const Canvas *draw(void)
{
    fixture_frame(player, 0);
    return &player->framebuffer.groups[0].canvas;
}

/* With its first step taken, in which the links are made. */
static const Canvas *play(const char *text)
{
    player = fixture_open(&view, "%s", text);
    player_advance(player, 1.0 / TICKS_PER_SECOND);
    return draw();
}

static void give(Source *made)
{
    source = made;
    ck_assert(source && player_set_sources(player, (const Source *const *)&source, 1, &(Error){0}));
}

static Rgba soft_at(float x, float y)
{
    const Plane *soft = &draw()->soft;

    return soft->samples[(size_t)((1 - y) / 2 * (float)soft->height) * soft->width +
                         (size_t)((x + 1) / 2 * (float)soft->width)];
}

/* The brightest of the fine samples in that column of cells. */
static Rgba line_at(float x)
{
    const SparsePlane *fine = &draw()->fine;
    Rgba most = {0};

    for (size_t row = 0; row < ROWS; row++)
        for (size_t i = 0; i < fine->across * fine->down; i++)
            most =
                rgba_max(most, sparse_plane_at(fine, row * COLS + (size_t)((x + 1) / 2 * COLS))[i]);
    return most;
}

/* In square units: of the samples with over half of that channel, and the box round them. */
typedef struct {
    float area, width, height;
} Extent;

static Extent extent_of(int channel)
{
    const Plane *soft = &draw()->soft;
    const Vec2 sample = {2 / (float)soft->width, 2 / (float)soft->height};
    Patch box = {soft->width, soft->height, 0, 0};
    size_t count = 0;

    for (size_t y = 0; y < soft->height; y++) {
        for (size_t x = 0; x < soft->width; x++) {
            if (soft->samples[y * soft->width + x][channel] <= 0.5F)
                continue;
            box =
                (Patch){smaller(box.left, x), smaller(box.top, y), larger(box.right, x + 1), y + 1};
            count++;
        }
    }
    return (Extent){(float)count * sample.x * sample.y, (float)(box.right - box.left) * sample.x,
                    (float)(box.bottom - box.top) * sample.y};
}

static bool shows(const char *word)
{
    const Grid *grid = fixture_frame(player, 0);
    char text[COLS * ROWS + 1] = "";

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        text[i] = (char)(grid->cells[i].glyph && grid->cells[i].glyph <= '~' ? grid->cells[i].glyph
                                                                             : '?');
    return strstr(text, word) != NULL;
}

static Pool *knots(void)
{
    return &player->world->emitters[0].pool;
}

static const struct {
    const char *scene, *stroke;
} slopes[] = {{ROPE("1.6, 0"), "--------"}, {ROPE("0, 1.6"), " | "}, {ROPE("1, 1.6"), " / "}};

START_TEST(a_line_in_ascii_has_the_character_of_its_direction)
{
    view.glyphs = GLYPHS_ASCII;
    play(slopes[_i].scene);
    ck_assert(shows(slopes[_i].stroke) || (_i == 0 && (shows("~~~~~~~~") || shows("________"))));
}

START_TEST(a_rope_is_unbroken_and_runs_through_its_colours)
{
    play(ROPE("1.6, 0") "color = #ff0000, #0000ff\n");
    for (int i = -24; i < 24; i++)
        ck_assert_float_eq(line_at((float)i / 40)[ALPHA], 1);
    ck_assert_float_gt(line_at(-0.6F)[RED], 0.95F);
    ck_assert_float_gt(line_at(0.6F)[BLUE], 0.95F);
}

#define PAIR                                                                                  \
    "[emitter a]\n shape = none\n burst = 1\n at = -0.1, 0\n color = #ff0000\n %s\n"          \
    "[emitter b]\n shape = none\n burst = 1\n at = 0.1, 0\n color = #00ff00\n %s\n[link l]\n" \
    "stiffness = 0\n pattern = near\n reach = 0.8\n %s\n"

START_TEST(a_near_link_has_faded_away_when_it_parts)
{
    float before = 1;

    player = fixture_open(&view, PAIR, "", "velocity = 0.5, 0", "");
    for (int step = 0; step < 80; step++) {
        player_advance(player, 1.0 / TICKS_PER_SECOND);

        const float now = line_at(0)[RED];

        ck_assert(now <= before && now > before - 0.05F);
        before = now;
    }
    ck_assert_float_eq(before, 0);
}

static const struct {
    const char *keys;
    float brightness;
} fadings[] = {{"", 1},
               {"fade_in = 1", 0.5F},
               {"life = 1\n alpha = 1, 0", 0.5F},
               {"life = 1\n shrink = 1", 0.5F}};

START_TEST(a_line_is_as_faint_as_its_fainter_particle)
{
    player = fixture_open(&view, PAIR, fadings[_i].keys, "", "");
    player_advance(player, 0.5);
    ck_assert_float_eq_tol(line_at(0)[RED], fadings[_i].brightness, 0.04);
}

START_TEST(a_line_can_have_the_mean_colour_of_its_particles)
{
    player = fixture_open(&view, PAIR, "", "", "color_by = particles");
    player_advance(player, 0.1);
    ck_assert_float_eq_tol(line_at(0)[RED], 0.5, 0.01);
    ck_assert_float_eq_tol(line_at(0)[GREEN], 0.5, 0.01);
    ck_assert_float_eq(line_at(0)[BLUE], 0);
}

START_TEST(a_link_half_way_to_tearing_is_half_way_through_its_colours)
{
    player = fixture_open(
        &view, "%s length = 0.1\n tear = 2\n color = black, white\n color_by = strain\n",
        _i ? CLOTH : GRID "[link l]\n pattern = grid\n columns = 9\n stiffness = 0\n");
    player_advance(player, 0.1);
    ck_assert_float_eq_tol((_i ? soft_at(0.1F, 0.1F) : line_at(0.1F))[RED], 0.5, 0.03);
}

START_TEST(a_sheet_covers_its_area_once_in_every_glyph_set)
{
    view.glyphs = (GlyphSet)_i;
    if (view.glyphs == GLYPHS_AUTO)
        view.draws_sextants = true;

    const Plane *soft = &play(CLOTH "alpha = 0.75\n")->soft;

    for (size_t i = 0; i < soft->width * soft->height; i++)
        ck_assert(soft->samples[i][ALPHA] == 0 || fabsf(soft->samples[i][RED] - 0.75F) < 0.01F);
    ck_assert_float_eq_tol(extent_of(ALPHA).area, 1.6 * 0.8, 1e-3);
    ck_assert(view.glyphs != GLYPHS_AUTO || glyph_sets[player_glyphs(player)].soft_down == 3);
}

START_TEST(a_crumpled_sheet_has_no_seams)
{
    Random random = {(uint64_t)_i};

    play(_i % 2 ? CLOTH : CLOTH DEEP);
    for (size_t i = GRID_COLUMNS; i < GRID_NODES - GRID_COLUMNS; i++) {
        if (i % GRID_COLUMNS > 0 && i % GRID_COLUMNS < GRID_COLUMNS - 1) {
            knots()->x[i] += 0.3F * random_share(&random) - 0.15F;
            knots()->y[i] += 0.3F * random_share(&random) - 0.15F;
        }
    }
    ck_assert_float_eq_tol(extent_of(ALPHA).area, 1.6 * 0.8, 1e-4);
}

static float light_when_turned(int yaw)
{
    player_close(player);
    player = fixture_open(&view, CLOTH "color = #808080\n[camera]\n yaw = %d\n", yaw);
    player_advance(player, 0.1);
    return soft_at(0, 0)[RED];
}

START_TEST(a_sheet_is_lit_from_the_left_on_both_sides)
{
    player = NULL;
    ck_assert_float_eq_tol(light_when_turned(0), 0.5, 0.01);
    ck_assert_float_gt(light_when_turned(40), 0.55F);
    ck_assert_float_lt(light_when_turned(-40), 0.35F);
    for (int yaw = -40; yaw <= 40; yaw += 40) {
        const float front = light_when_turned(yaw);

        ck_assert_float_eq_tol(light_when_turned(yaw + 180), front, 0.01);
    }
}

START_TEST(a_flat_sheet_is_shaded_where_it_is_sheared)
{
    play(CLOTH "color = #808080\n");
    for (size_t i = 0; i < GRID_NODES; i++)
        knots()->x[i] -= knots()->y[i];
    ck_assert_float_gt(fabsf(soft_at(0, 0)[RED] - 0.5F), 0.1F);
}

/* The lower half is folded up, in front of the upper half or behind it. */
START_TEST(the_nearer_fold_hides_the_farther)
{
    play(CLOTH "color = #ff0000, #ff0000 at 50%, #0000ff at 50%\n" DEEP);
    for (size_t i = 3 * (size_t)GRID_COLUMNS; i < GRID_NODES; i++) {
        knots()->y[i] = -knots()->y[i];
        knots()->z[i] = _i ? 0.05F : -0.05F;
    }
    ck_assert_float_gt(soft_at(0, 0.3F)[_i ? BLUE : RED], 0.5F);
    ck_assert_float_eq(soft_at(0, 0.3F)[_i ? RED : BLUE], 0);
}

#define LETTER(at) "[emitter x]\n glyph = x\n burst = 1\n at = " at "\n"

static const struct {
    const char *scene;
    bool shows;
} orders[] = {
    {LETTER("0, 0") CLOTH, false},
    {CLOTH LETTER("0, 0"), true},
    {LETTER("0, 0, 0.5") CLOTH, true},
    {CLOTH LETTER("0, 0, -0.5"), false},
};

START_TEST(a_sheet_hides_what_is_behind_it)
{
    play(orders[_i].scene);
    ck_assert_int_eq(shows("x"), orders[_i].shows);
}

/* Of the four quads round it, the far half of each is left. */
START_TEST(a_dead_particle_leaves_a_hole)
{
    play(GRID "life = 100\n" SHEET);
    knots()->dies[GRID_NODES / 2] = world_now(player->world) + 1;
    player_advance(player, 0.1);
    ck_assert_float_eq(soft_at(0.02F, 0.02F)[ALPHA], 0);
    ck_assert_float_eq(soft_at(0.3F, 0.3F)[ALPHA], 1);
    ck_assert_float_le(extent_of(ALPHA).area, 1.6 * 0.8 - 2 * 0.2 * 0.2 + 0.02);
}

START_TEST(links_that_hold_no_cloth_are_threads)
{
    play(ROPE("1.6, 0") "shape = sheet\n");
    ck_assert_float_eq(line_at(0.1F)[ALPHA], 1);
    ck_assert_float_eq(extent_of(ALPHA).area, 0);
}

static const float wild[] = {0, 3, 1e4F, 1e20F, 3e38F, INFINITY, NAN};

START_TEST(no_coordinate_spoils_the_canvas)
{
    static const char *const scenes[] = {SQUARE CLOTH "picture = p\n",
                                         "[picture p]\n text = hi\n" CLOTH "picture = p\n" DEEP,
                                         SQUARE CLOTH "picture = p\n" DEEP "distance = 2\n",
                                         GRID "[link l]\n" DEEP "distance = 2\n"};
    Random random = {1};

    play(scenes[_i]);
    for (size_t round = 0; round < 3 * COUNT_OF(wild); round++) {
        float *const axes[] = {knots()->x, knots()->y, knots()->z ? knots()->z : knots()->x};

        for (size_t i = round % 2; i < GRID_NODES; i += 2)
            axes[round % 3][i] = (2 * random_share(&random) - 1) * wild[round / 3];

        const Plane *soft = &draw()->soft;
        Rgba sum = {0};

        for (size_t i = 0; i < soft->width * soft->height; i++)
            sum += soft->samples[i];
        ck_assert(isfinite(sum[RED] + sum[GREEN] + sum[BLUE] + sum[ALPHA]));
    }
}

START_TEST(a_picture_keeps_its_proportions_and_its_way_up)
{
    play(SQUARE CLOTH "color = #0000ff\n picture = p\n picture_size = 0.5\n");
    ck_assert_float_eq_tol(extent_of(RED).width, 0.4, 0.03);
    ck_assert_float_eq_tol(extent_of(RED).height, 0.4, 0.03);
    ck_assert_float_gt(soft_at(0.1F, 0.1F)[GREEN], 0.9F);
    ck_assert_float_gt(soft_at(0.3F, 0)[BLUE], 0.9F);
}

START_TEST(the_users_picture_replaces_the_scenes)
{
    Pixel pixels[4];

    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = (Pixel){{0, 255, 0}, UINT8_MAX};
    play(SQUARE CLOTH "color = #0000ff\n picture = p\n");
    give(source_from_bitmap(&(Bitmap){4, 1, pixels}, &(Error){0}));
    ck_assert_float_eq(extent_of(RED).area, 0);
    ck_assert_float_eq_tol(extent_of(GREEN).width, 0.8 * 1.6, 0.03);
    ck_assert_float_eq_tol(extent_of(GREEN).height, 0.8 * 1.6 / 4, 0.05);
}

START_TEST(a_logo_in_the_colour_of_the_cloth_is_still_seen)
{
    Pixel pixels[] = {{{0, 0, 255}, UINT8_MAX}, {{0, 0, 0}, 0}};

    play(SQUARE CLOTH "color = #0000ff\n picture = p\n");
    give(source_from_bitmap(&(Bitmap){2, 1, pixels}, &(Error){0}));
    ck_assert_float_gt(soft_at(-0.3F, 0)[GREEN], 0.5F);
    ck_assert_float_eq(soft_at(0.3F, 0)[GREEN], 0);
}

START_TEST(a_text_can_be_read_on_a_tilted_sheet_in_every_glyph_set)
{
    view.glyphs = (GlyphSet)_i;
    play("[picture p]\n text = read me\n" CLOTH "picture = p\n" DEEP "yaw = 50\n roll = 15\n");
    ck_assert(shows(" read me "));
}

/* A tube of 12 columns that has the middle of that quad in front. */
#define TUBE(quad)                                                               \
    "[emitter e]\n shape = none\n burst = 24\n at = {0.8 * sin(tau * (i - " quad \
    " - 0.5) / 12)}, "                                                           \
    "{0.5 - floor(i / 12)}, {0.8 * cos(tau * (i - " quad " - 0.5) / 12)}\n"      \
    "[link l]\n pattern = grid\n columns = 12\n closed = yes\n stiffness = 0\n shape = sheet\n"

START_TEST(a_tube_is_shaded_at_its_seam_as_it_is_elsewhere)
{
    float reds[9];

    play(TUBE("5") "color = gray\n");
    for (int i = 0; i < 9; i++)
        reds[i] = soft_at(0.1F * (float)(i - 4), 0.1F)[RED];
    player_close(player);
    play(TUBE("11") "color = gray\n");
    for (int i = 0; i < 9; i++)
        ck_assert_float_eq_tol(soft_at(0.1F * (float)(i - 4), 0.1F)[RED], reds[i], 0.005F);
}

START_TEST(a_picture_that_fills_a_tube_meets_itself_at_the_seam)
{
    play("[picture p]\n colors = #ff0000, #00ff00\n row = 1122\n row = 1122\n" TUBE(
        "11.5") "picture = p\n picture_size = 1\n");
    for (int i = 1; i < 5; i++) {
        const Rgba left = soft_at(-0.08F * (float)i, 0), right = soft_at(0.08F * (float)i, 0);

        ck_assert(left[GREEN] > 0.3F && left[RED] < 0.05F);
        ck_assert(right[RED] > 0.3F && right[GREEN] < 0.05F);
    }
}

START_TEST(a_long_text_wraps_to_stay_on_the_sheet)
{
    const char *text =
        "The first words of a line that is longer than the cloth is wide, to its end.";

    play(SQUARE CLOTH "picture = p\n");
    give(source_from_text(text, strlen(text), TEXT_CENTRED, &(Error){0}));
    ck_assert(shows("The first") && shows("its end.") && !shows(text));
}

START_TEST(a_text_on_a_sheet_wraps_between_words)
{
    const char *text = "Supercalifragilisticexpialidocious antidisestablishmentarianism";

    play(SQUARE CLOTH "picture = p\n");
    give(source_from_text(text, strlen(text), TEXT_CENTRED, &(Error){0}));
    ck_assert(shows("antidisestablishmentarianism") && !shows(text));
}

START_TEST(the_users_text_is_written_over_a_picture_that_fills_the_sheet)
{
    play(SQUARE CLOTH "picture = p\n picture_size = 1\n color = #0000ff\n");
    give(source_from_text("hello", strlen("hello"), TEXT_CENTRED, &(Error){0}));
    ck_assert(shows(" hello "));
    ck_assert_float_gt(soft_at(-0.3F, -0.3F)[RED], 0.5F);
}

/* One node is pushed past its neighbour, which turns the triangles between them over. */
START_TEST(a_buckle_in_a_level_cloth_is_not_shaded)
{
    play(CLOTH "color = #808080\n [emitter far]\n at = 0, 0, 1\n");
    knots()->x[GRID_NODES / 2] += 0.35F;
    for (int i = 0; i < 40; i++)
        ck_assert_float_eq_tol(soft_at((float)i / 100, 0.02F)[RED], 0.5, 0.01);
}

START_TEST(banners_and_art_of_blocks_are_printed_within_the_sheet)
{
    const char *art = "████████\n██    ██\n";

    play(SQUARE CLOTH "color = #000080\n picture = p\n");
    give(_i ? source_from_banner("HI THERE", TEXT_CENTRED, &(Error){0})
            : source_from_logo(art, strlen(art), TEXT_CENTRED, &(Error){0}));
    ck_assert(!draw()->has_letters);
    ck_assert_float_gt(extent_of(GREEN).area, 0.05F);
    ck_assert_float_le(extent_of(GREEN).width, 0.8 * 1.6 + 0.03);
    ck_assert_float_le(extent_of(GREEN).height, 0.8 * 0.8 + 0.03);
}

START_TEST(a_sheets_looks_change_while_it_plays)
{
    static const char *const changes[] = {"l.color=#0000ff", "l.picture=p", "l.picture_size=1"};

    play(SQUARE CLOTH);
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        ck_assert(player_reload(player, scene_with(player_scene(player), changes[i], &(Error){0}),
                                &(Error){0}));
    ck_assert_float_eq_tol(extent_of(RED).width, 0.8, 0.03);
    ck_assert_float_gt(soft_at(0.6F, 0)[BLUE], 0.9F);
}

START_TEST(a_sheet_hides_the_layers_before_it_in_the_file_and_not_those_after)
{
    play(_i ? GRID SHEET "color = #ff00ff\n[layer rain]\n scene = matrix\n"
            : GRID "[layer rain]\n scene = matrix\n" SHEET "color = #ff00ff\n");

    const Grid *grid = fixture_frame(player, 1);
    size_t letters = 0;

    for (size_t row = 13; row < 27; row++)
        for (size_t col = 9; col < 71; col++)
            letters += grid_at(grid, col, row)->glyph != ' ';
    ck_assert_int_eq(letters > 0, _i);
}

START_TEST(a_sheet_cannot_carry_the_time)
{
    player = NULL;
    scene_refused_at("[picture p]\ntime = %H\n[link l]\npicture = p\n", 4, "'time' picture");
}

START_TEST(a_line_ends_at_the_rim_of_a_solid_disc)
{
    play("[emitter e]\n burst = 2\n at = {i - 0.5}, 0\n shape = disc\n blend = alpha\n"
         "radius = 0.2\n [link l]\n stiffness = 0\n");
    ck_assert_float_gt(line_at(0.27F)[ALPHA], 0);
    ck_assert_float_eq(line_at(0.34F)[ALPHA], 0);
    ck_assert_float_eq(line_at(-0.34F)[ALPHA], 0);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, put_away);
    tcase_add_loop_test(tests, a_line_in_ascii_has_the_character_of_its_direction, 0,
                        COUNT_OF(slopes));
    tcase_add_test(tests, a_rope_is_unbroken_and_runs_through_its_colours);
    tcase_add_test(tests, a_near_link_has_faded_away_when_it_parts);
    tcase_add_loop_test(tests, a_line_is_as_faint_as_its_fainter_particle, 0, COUNT_OF(fadings));
    tcase_add_test(tests, a_line_can_have_the_mean_colour_of_its_particles);
    tcase_add_loop_test(tests, a_link_half_way_to_tearing_is_half_way_through_its_colours, 0, 2);
    tcase_add_loop_test(tests, a_sheet_covers_its_area_once_in_every_glyph_set, 0, GLYPH_SET_COUNT);
    tcase_add_loop_test(tests, a_crumpled_sheet_has_no_seams, 0, 8);
    tcase_add_test(tests, a_sheet_is_lit_from_the_left_on_both_sides);
    tcase_add_test(tests, a_flat_sheet_is_shaded_where_it_is_sheared);
    tcase_add_loop_test(tests, the_nearer_fold_hides_the_farther, 0, 2);
    tcase_add_loop_test(tests, a_sheet_hides_what_is_behind_it, 0, COUNT_OF(orders));
    tcase_add_test(tests, a_dead_particle_leaves_a_hole);
    tcase_add_test(tests, links_that_hold_no_cloth_are_threads);
    tcase_add_loop_test(tests, no_coordinate_spoils_the_canvas, 0, 4);
    tcase_add_test(tests, a_picture_keeps_its_proportions_and_its_way_up);
    tcase_add_test(tests, the_users_picture_replaces_the_scenes);
    tcase_add_test(tests, a_logo_in_the_colour_of_the_cloth_is_still_seen);
    tcase_add_loop_test(tests, a_text_can_be_read_on_a_tilted_sheet_in_every_glyph_set, 0,
                        GLYPH_SET_COUNT);
    tcase_add_test(tests, the_users_text_is_written_over_a_picture_that_fills_the_sheet);
    tcase_add_test(tests, a_buckle_in_a_level_cloth_is_not_shaded);
    tcase_add_test(tests, a_tube_is_shaded_at_its_seam_as_it_is_elsewhere);
    tcase_add_test(tests, a_picture_that_fills_a_tube_meets_itself_at_the_seam);
    tcase_add_test(tests, a_text_on_a_sheet_wraps_between_words);
    tcase_add_test(tests, a_long_text_wraps_to_stay_on_the_sheet);
    tcase_add_loop_test(tests, banners_and_art_of_blocks_are_printed_within_the_sheet, 0, 2);
    tcase_add_test(tests, a_sheets_looks_change_while_it_plays);
    tcase_add_loop_test(tests, a_sheet_hides_the_layers_before_it_in_the_file_and_not_those_after,
                        0, 2);
    tcase_add_test(tests, a_sheet_cannot_carry_the_time);
    tcase_add_test(tests, a_line_ends_at_the_rim_of_a_solid_disc);
}
