/* What the built-in scenes show in front of another scene, where their scenery is left out. */
#include "scenefile/builtin.h"
#include "support/player_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <string.h>

enum { COLS = 80, ROWS = 24, CELLS = COLS * ROWS };

static const char *const weathers[] = {"snow", "rain",    "storm", "leaves", "petals",
                                       "fog",  "meteors", "dust",  "clouds"};
static const char *const falling[] = {"snow", "rain", "storm"};
static const char *const texts[] = {"assemble", "shatter",   "pour",    "decrypt", "ignite",
                                    "burn",     "blow",      "crumble", "clock",   "settle",
                                    "laser",    "blackhole", "gather",  "wave"};

/* They show no place, though much in them is pinned. */
static const char *const placeless[] = {"assemble", "shatter", "pour",     "ignite",
                                        "burn",     "blow",    "crumble",  "matrix",
                                        "confetti", "bouquet", "repeller", "spectrum"};

static View view;

static void set_up(void)
{
    view = fixture_view(COLS, ROWS);
    view.depth = DEPTH_TRUE;
    tempdir_write(
        "wall.ini",
        "[emitter e]\nburst = 1\nshape = rectangle\nradius = 10\ncolor = #00ff00\nblend = alpha\n");
}

static Player *open_bare(const char *name)
{
    return fixture_open(&view, "[layer a]\nscene = %s\nscenery = no\n", name);
}

static Player *open_before_wall(const char *name)
{
    return fixture_open(&view, "[layer a]\nscene = wall.ini\n[layer b]\nscene = %s\n", name);
}

static bool is_lit(const Cell *cell)
{
    return cell->glyph != ' ' || cell->background != INK_DEFAULT;
}

static size_t count_lit(const Cell *cells, size_t count)
{
    size_t lit = 0;

    for (size_t i = 0; i < count; i++)
        lit += is_lit(&cells[i]);
    return lit;
}

static Rgb background_of(const Cell *cell)
{
    return ink_rgb(cell->background, (Rgb){0});
}

static const Cell *find_x(Player *player)
{
    const Cell *cells = fixture_frame(player, 0)->cells;
    size_t i = 0;

    while (i < CELLS && cells[i].glyph != 'x')
        i++;
    ck_assert_uint_lt(i, CELLS);
    return &cells[i];
}

START_TEST(every_scene_shows_something_without_its_scenery)
{
    Player *player = open_bare(builtin_scenes[_i].name);

    ck_assert_msg(count_lit(fixture_frame(player, 1)->cells, CELLS) >= CELLS / 100, "%s",
                  builtin_scenes[_i].name);
    player_close(player);
}

START_TEST(a_scene_with_no_place_loses_nothing)
{
    Player *whole = fixture_open(&view, "[layer a]\nscene = %s\n", placeless[_i]);
    Player *bare = open_bare(placeless[_i]);
    size_t differences = 0;

    for (int frame = 0; frame < 20; frame++) {
        const Grid *expected = fixture_frame(whole, 0.4);
        const Grid *grid = fixture_frame(bare, 0.4);

        for (size_t i = 0; i < CELLS; i++)
            differences += !cell_equal(&expected->cells[i], &grid->cells[i]);
    }
    ck_assert_msg(differences == 0, "%s", placeless[_i]);
    player_close(whole);
    player_close(bare);
}

START_TEST(loose_pieces_do_not_black_out_a_backdrop)
{
    Player *player = open_before_wall(_i ? "shatter" : "decrypt");

    for (int frame = 0; frame < 10; frame++) {
        const Cell *cells = fixture_frame(player, 0.4)->cells;
        size_t dark = 0;

        for (size_t i = 0; i < CELLS; i++) {
            const Rgb behind = background_of(&cells[i]);

            dark += behind.r + behind.g + behind.b < 90;
        }
        ck_assert_uint_lt(dark, CELLS / 3);
    }
    player_close(player);
}

START_TEST(a_weather_leaves_most_of_a_backdrop_to_be_seen)
{
    Player *player = open_before_wall(weathers[_i]);

    for (int frame = 0; frame < 5; frame++) {
        const Grid *grid = fixture_frame(player, 2);
        size_t seen = 0;

        for (size_t i = 0; i < CELLS; i++) {
            const Rgb color = background_of(&grid->cells[i]);

            seen += color.g > color.r + 128;
        }
        ck_assert_msg(seen > CELLS * 6 / 10, "%s leaves %zu cells", weathers[_i], seen);
    }
    player_close(player);
}

START_TEST(nothing_of_a_weather_stands_still)
{
    Player *player = open_bare(weathers[_i]);
    Cell still[CELLS];

    memcpy(still, fixture_frame(player, 0)->cells, sizeof still);
    for (int frame = 0; frame < 10; frame++) {
        const Grid *grid = fixture_frame(player, 1.3);

        for (size_t i = 0; i < CELLS; i++)
            if (!cell_equal(&still[i], &grid->cells[i]))
                still[i] = cell_blank(INK_DEFAULT);
    }
    ck_assert_msg(count_lit(still, CELLS) == 0, "%s", weathers[_i]);
    player_close(player);
}

/* No ground stops it and no roof shelters a part, and nothing gathers at the bottom. */
START_TEST(what_falls_reaches_all_of_the_bottom_row)
{
    enum { PARTS = 8, PART = COLS / PARTS };
    Player *player = open_bare(falling[_i]);
    size_t bottom[PARTS] = {0};
    size_t middle = 0;

    for (int frame = 0; frame < 200; frame++) {
        const Cell *cells = fixture_frame(player, 0.2)->cells;

        middle += count_lit(cells + CELLS / 2, COLS);
        for (size_t part = 0; part < PARTS; part++)
            bottom[part] += count_lit(cells + CELLS - COLS + part * PART, PART);
    }
    for (size_t part = 0; part < PARTS; part++)
        ck_assert_msg(bottom[part] > middle / PARTS / 5 && bottom[part] < 2 * middle / PARTS,
                      "%s has %zu in part %zu, and %zu in mid-air", falling[_i], bottom[part], part,
                      middle / PARTS);
    player_close(player);
}

START_TEST(a_text_darkens_a_bright_backdrop_round_it)
{
    Player *bare = open_bare(texts[_i]);
    Player *player = open_before_wall(texts[_i]);
    const Grid *marks = fixture_frame(bare, 1.5);
    const Grid *grid = fixture_frame(player, 1.5);
    size_t dark = 0;

    for (size_t i = 0; i < CELLS; i++)
        dark += !is_lit(&marks->cells[i]) && background_of(&grid->cells[i]).g < 128;
    ck_assert_msg(dark > COLS, "%s darkens %zu cells", texts[_i], dark);
    player_close(bare);
    player_close(player);
}

START_TEST(a_dot_casts_next_to_no_shadow)
{
    tempdir_write("dot.ini", "[scene]\nshadow = 1\n[emitter e]\nburst = 1\n");

    Player *player = open_before_wall("dot.ini");
    const Grid *grid = fixture_frame(player, 0);

    for (size_t i = 0; i < CELLS; i++)
        ck_assert_uint_gt(background_of(&grid->cells[i]).g, 240);
    player_close(player);
}

START_TEST(in_ascii_a_shadow_clears_the_cells_round_a_letter)
{
    tempdir_write_scene("x.ini", "x");
    view.glyphs = GLYPHS_ASCII;

    Player *player = fixture_open(&view, "[layer a]\nscene = wall.ini\n"
                                         "[layer b]\nscene = x.ini\nset = scene.shadow=0.85\n");
    const Cell *cell = find_x(player);

    ck_assert(!is_lit(cell + 1) && !is_lit(cell + COLS) && is_lit(cell + 4));
    player_close(player);
}

START_TEST(yellow_in_a_shadow_is_brown_rather_than_olive)
{
    tempdir_write_scene("x.ini", "x");

    Player *player = fixture_open(&view, "[layer a]\nscene = wall.ini\nset = e.color=#ffff00\n"
                                         "[layer b]\nscene = x.ini\nset = scene.shadow=0.7\n");
    const Cell *cell = find_x(player);

    ck_assert_uint_lt(2 * background_of(cell + 1).g, background_of(cell + 1).r);
    player_close(player);
}

START_TEST(a_scene_of_only_pinned_particles_shows_in_front_of_another)
{
    tempdir_write("sign.ini", "[emitter sign]\nburst = 1\npinned = yes\nglyph = Q\n");

    Player *player = open_bare("sign.ini");

    player_advance(player, 1);
    player_draw(player);
    ck_assert_uint_eq(count_lit(player_cells(player)->cells, CELLS), 1);
    player_close(player);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_loop_test(tests, every_scene_shows_something_without_its_scenery, 0,
                        (int)builtin_scene_count);
    tcase_add_loop_test(tests, a_scene_with_no_place_loses_nothing, 0, COUNT_OF(placeless));
    tcase_add_loop_test(tests, loose_pieces_do_not_black_out_a_backdrop, 0, 2);
    tcase_add_loop_test(tests, a_weather_leaves_most_of_a_backdrop_to_be_seen, 0,
                        COUNT_OF(weathers));
    tcase_add_loop_test(tests, nothing_of_a_weather_stands_still, 0, COUNT_OF(weathers));
    tcase_add_loop_test(tests, what_falls_reaches_all_of_the_bottom_row, 0, COUNT_OF(falling));
    tcase_add_loop_test(tests, a_text_darkens_a_bright_backdrop_round_it, 0, COUNT_OF(texts));
    tcase_add_test(tests, a_scene_of_only_pinned_particles_shows_in_front_of_another);
    tcase_add_test(tests, a_dot_casts_next_to_no_shadow);
    tcase_add_test(tests, in_ascii_a_shadow_clears_the_cells_round_a_letter);
    tcase_add_test(tests, yellow_in_a_shadow_is_brown_rather_than_olive);
}
