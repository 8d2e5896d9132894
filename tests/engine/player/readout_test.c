/* A level's value as a picture. On one row it is in plain characters, which can be read back. */
#include "cinders.h"

#include "player/player_state.h"

#include "support/allocations.h"
#include "support/perceived_color.h"
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum { LINE_COLS = 40 };

#define READOUT "[picture shown]\n readout = %s\n"

static const char *const emitters[] = {
    "[emitter sign]\n sprite = shown\n burst = 1\n pinned = yes\n",
    "[emitter piece]\n emit_from = picture\n",
    "[layer inner]\n scene = assemble\n picture = shown\n once = yes\n",
};

enum { AS_SPRITE, AS_TILES, IN_A_LAYER };

static void give(Player *player, const char *value)
{
    Levels levels = levels_all_at(0.5F);

    snprintf(levels.values[LEVEL_MAIN], LEVEL_VALUE_BYTES, "%s", value);
    strcpy(levels.values[LEVEL_NETWORK], "1.03 MB/s");
    player_set_levels(player, &levels);
}

/* Without the blanks at its ends. */
static const char *reading(Player *player)
{
    static char text[LINE_COLS + 1];
    const Grid *frame = fixture_frame(player, 0.05);

    for (size_t col = 0; col < LINE_COLS; col++)
        text[col] = (char)frame->cells[col].glyph;
    for (size_t length = LINE_COLS; length > 0 && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text + strspn(text, " ");
}

static Player *open_line(const char *format, size_t way)
{
    const View view = fixture_view(LINE_COLS, 1);

    return fixture_open(&view, READOUT "%s", format, emitters[way]);
}

static const struct {
    const char *format, *value, *shown;
} lines[] = {
    {"{value}", "42%", "42%"},
    {"at {MAIN}, {network}", "7", "at 7, 1.03 MB/s"},
    {"{network.unit}: {network.number}", "", "MB/s: 1.03"},
    {"[{value.number}|{value.unit}]", "42%", "[42%|]"},
    {"a label", "", "a label"},
    {"{value} ms", "", ""},
    {"{value} and {disk}", "1", ""},
    {"{value}", "\033[2J{cpu}", "[2J{cpu}"},
};

START_TEST(a_field_stands_for_its_value)
{
    Player *player = open_line(lines[_i].format, AS_SPRITE);

    give(player, lines[_i].value);
    ck_assert_str_eq(reading(player), lines[_i].shown);
    player_close(player);
}

START_TEST(it_shows_each_new_value_and_nothing_with_no_source)
{
    static const char *const values[] = {"9%", "100%", "100%", "", "1.03 MB/s", "0"};
    Player *player = open_line("{value}", (size_t)_i);

    ck_assert_str_eq(reading(player), "");
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        give(player, values[i]);
        ck_assert_str_eq(reading(player), values[i]);
    }
    player_set_levels(player, NULL);
    ck_assert_str_eq(reading(player), "");
    player_close(player);
}

START_TEST(the_value_outlasts_a_restart_an_edit_and_another_screen)
{
    const View taller = fixture_view(LINE_COLS, 2);
    Player *player = open_line("{value}", (size_t)_i);
    Error error;

    give(player, "42%");
    player_restart(player);
    ck_assert_str_eq(reading(player), "42%");
    ck_assert(player_reload(player, scene_with(player->scene, "shown.readout=is {value}", &error),
                            &error));
    ck_assert_str_eq(reading(player), "is 42%");
    ck_assert(player_set_view(player, &taller, &error));
    ck_assert_str_eq(reading(player), "is 42%");
    player_close(player);
}

START_TEST(a_layer_shows_the_value_of_its_own_level)
{
    const View view = fixture_view(LINE_COLS, 1);
    Player *player =
        fixture_open(&view, READOUT "%s level = network\n", "{value}", emitters[IN_A_LAYER]);

    give(player, "42%");
    player_advance(player, 20);
    ck_assert_str_eq(reading(player), "1.03 MB/s");
    player_close(player);
}

/* Of the cells that show anything. */
static SourceSize extent(Player *player, const char *value)
{
    give(player, value);

    const Grid *frame = fixture_frame(player, 0.05);
    size_t left = frame->cols, right = 0, top = frame->rows, bottom = 0;

    for (size_t i = 0; i < frame->cols * frame->rows; i++) {
        if (frame->cells[i].glyph == ' ')
            continue;
        left = smaller(left, i % frame->cols);
        right = larger(right, i % frame->cols + 1);
        top = smaller(top, i / frame->cols);
        bottom = i / frame->cols + 1;
    }
    ck_assert_uint_gt(bottom, 0);
    return (SourceSize){right - left, bottom - top};
}

static const GlyphSet glyph_choices[] = {GLYPHS_MIXED, GLYPHS_ASCII};

START_TEST(its_letters_keep_their_size_until_a_value_needs_smaller_ones)
{
    View view = fixture_view(160, 40);

    view.glyphs = glyph_choices[_i];

    Player *player =
        fixture_open(&view, READOUT "area = 50%%, 50%%\n%s", "{value}", emitters[AS_SPRITE]);
    const SourceSize first = extent(player, "9%"), full = extent(player, "100%");
    const SourceSize wide = extent(player, "1.03 MB/s");

    ck_assert_uint_ge(first.rows, 10);
    ck_assert_uint_le(first.rows, 20);
    ck_assert_uint_eq(full.rows, first.rows);
    ck_assert_uint_le(full.cols, 80);
    ck_assert_uint_le(wide.cols, 80);
    ck_assert_uint_ge(wide.rows, 4);
    ck_assert_uint_lt(wide.rows, first.rows);
    ck_assert_uint_eq(extent(player, "9 B/s").rows, wide.rows);
    player_close(player);
}

static const ColorDepth depths[] = {DEPTH_TRUE, DEPTH_256, DEPTH_16};

/* In large letters, white, with `behind` drawn first. */
static Player *open_over(const char *behind, ColorDepth depth, Rgb backdrop)
{
    View view = fixture_view(60, 16);

    view.depth = depth;
    view_set_background(&view, (Background){BACKGROUND_COLOR, backdrop});

    Player *player = fixture_open(&view, "%s" READOUT "%s blend = alpha\n", behind, "{value}",
                                  emitters[AS_SPRITE]);

    give(player, "83%");
    return player;
}

START_TEST(a_body_behind_it_shows_between_its_strokes)
{
    Player *player = open_over("[emitter water]\n shape = bar\n burst = 1\n at = 0, 1\n"
                               "radius = 9\n blend = alpha\n color = #0000ee\n",
                               depths[_i], (Rgb){0, 0, 0});
    const Grid *frame = fixture_frame(player, 0.05);
    size_t strokes = 0;

    for (size_t i = 0; i < frame->cols * frame->rows; i++) {
        ck_assert_uint_gt(ink_rgb(frame->cells[i].background, (Rgb){0}).b, 200);
        strokes += frame->cells[i].glyph != ' ';
    }
    ck_assert_uint_gt(strokes, 50);
    player_close(player);
}

START_TEST(it_can_be_read_on_a_light_background)
{
    const Rgb white = {255, 255, 255};
    Player *player = open_over("", depths[_i], white);
    const Grid *frame = fixture_frame(player, 0.05);
    size_t dark = 0;

    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cols * frame->rows; cell++)
        dark += cell->glyph != ' ' &&
                perceived_luminance(perceived_light(ink_rgb(cell->foreground, white))) < 0.25F;
    ck_assert_uint_gt(dark, 50);
    player_close(player);
}

START_TEST(where_the_background_is_unknown_white_is_the_screens_own_ink)
{
    View view = fixture_view(LINE_COLS, 1);

    view.is_unasked = true;

    Player *player = fixture_open(&view, READOUT "%s", "{value}", emitters[AS_SPRITE]);

    give(player, "42%");
    ck_assert_str_eq(reading(player), "42%");
    ck_assert_uint_eq(fixture_frame(player, 0)->cells[LINE_COLS / 2].foreground, INK_DEFAULT);
    player_close(player);
}

START_TEST(any_value_on_any_screen_allocates_nothing)
{
    static const char *const values[] = {"1", "100%", "Égy", "½½½½½½½", "WWWWWWWWWWWWWWW", "日本"};

    for (size_t rows = 1; rows < 30; rows += 3) {
        for (size_t cols = 1; cols < 200; cols += 1 + cols / 2) {
            View view = fixture_view(cols, rows);

            view.repertoire = cols % 2 ? REPERTOIRE_UNICODE : REPERTOIRE_ASCII;

            Player *player =
                fixture_open(&view, READOUT "area = 100, 100\n%s", "{value}", emitters[_i]);
            const size_t after_opening = allocations;

            for (size_t i = 0; i < COUNT_OF(values); i++) {
                give(player, values[i]);
                fixture_frame(player, 0.02);
            }

            const size_t in_frames = allocations - after_opening;

            ck_assert_uint_eq(in_frames, 0);
            player_close(player);
        }
    }
}

static const struct {
    const char *keys, *cause;
} mistakes[] = {
    {"readout = {cpus}", "unknown field '{cpus}' in the readout; write {value}"},
    {"readout = {value", "unknown field '{value'"},
    {"readout = {}", "unknown field '{}'"},
    {"readout = {cpu.name}", "unknown field '{cpu.name}'"},
    {"readout = {cpu}{cpu}{cpu}{cpu}{cpu}{cpu}{cpu}{cpu}{cpu}{cpu}{cpu}{cpu}{cpu}", "63 bytes"},
    {"area = 1, 1\n banner = a", "'area' applies only to a readout"},
};

START_TEST(a_mistake_is_refused_at_its_line)
{
    char text[256];

    snprintf(text, sizeof text, "[picture shown]\n %s\n%s", mistakes[_i].keys, emitters[AS_TILES]);
    scene_refused_at(text, 2, mistakes[_i].cause);
}

START_TEST(an_area_follows_a_parameter_but_not_a_level)
{
    const View view = fixture_view(160, 40);
    Player *player = fixture_open(&view, READOUT "area = {size}\n[param size]\n value = 3\n%s",
                                  "{value}", emitters[AS_SPRITE]);
    const size_t rows = extent(player, "1").rows;
    Error error;

    ck_assert(player_reload(player, scene_with(player->scene, "size=1", &error), &error));
    ck_assert_uint_lt(extent(player, "1").rows, rows);
    ck_assert_ptr_null(scene_with(player->scene, "size={main}", &error));
    ck_assert_ptr_nonnull(strstr(error.message, "'area' cannot change while the scene plays"));
    player_close(player);
}

START_TEST(the_library_shows_a_level_as_a_percentage)
{
    static const char text[] = "[picture shown]\n readout = {disk} {cpu}\n"
                               "[emitter sign]\n sprite = shown\n burst = 1\n";
    cinders_scene *scene = cinders_open_text(text, 1, NULL);
    cinders_cell cells[8];
    char shown[9] = "";

    ck_assert(cinders_resize(scene, 8, 1, NULL));
    ck_assert(cinders_level(scene, "main", 1, NULL));
    ck_assert(cinders_level(scene, "disk", 0.42, NULL));
    cinders_step(scene, 0.1);
    cinders_read_frame(scene, cells, COUNT_OF(cells));
    for (size_t col = 0; col < COUNT_OF(cells); col++)
        shown[col] = cells[col].text[0];
    ck_assert_str_eq(shown, "42% 100%");
    cinders_close(scene);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_library_shows_a_level_as_a_percentage);
    tcase_add_test(tests, an_area_follows_a_parameter_but_not_a_level);
    tcase_add_loop_test(tests, a_field_stands_for_its_value, 0, COUNT_OF(lines));
    tcase_add_loop_test(tests, it_shows_each_new_value_and_nothing_with_no_source, 0, IN_A_LAYER);
    tcase_add_loop_test(tests, the_value_outlasts_a_restart_an_edit_and_another_screen, 0,
                        IN_A_LAYER);
    tcase_add_loop_test(tests, a_body_behind_it_shows_between_its_strokes, 0, COUNT_OF(depths));
    tcase_add_loop_test(tests, it_can_be_read_on_a_light_background, 0, COUNT_OF(depths));
    tcase_add_test(tests, where_the_background_is_unknown_white_is_the_screens_own_ink);
    tcase_add_test(tests, a_layer_shows_the_value_of_its_own_level);
    tcase_add_loop_test(tests, its_letters_keep_their_size_until_a_value_needs_smaller_ones, 0,
                        COUNT_OF(glyph_choices));
    tcase_add_loop_test(tests, any_value_on_any_screen_allocates_nothing, 0, IN_A_LAYER);
    tcase_add_loop_test(tests, a_mistake_is_refused_at_its_line, 0, COUNT_OF(mistakes));
}
