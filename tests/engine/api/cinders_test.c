/* The public library, through cinders.h alone. */
#include "support/suite.h"

#include "cinders.h"
#include "support/picture_files.h"
#include "support/pty.h"
#include "support/screen.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char one_letter[] = "[emitter a]\nburst = 1\nglyph = A\ncolor = #ff0000\n";
static const char picture[] = "[emitter a]\nemit_from = picture\nburst = 1\n"
                              "[picture own]\ntext = own\n";
static const char spray[] = "[emitter a]\nrate = 300\nspeed = 1\nlife = 1\ncolor = white, red\n";

static cinders_error error;

#define ASSERT_DONE(call) ck_assert_msg(call, "%s", error.message)
#define ASSERT_REFUSED(call, cause)                                       \
    do {                                                                  \
        error.message[0] = '\0';                                          \
        ck_assert(!(call));                                               \
        ck_assert_msg(strstr(error.message, cause), "%s", error.message); \
    } while (0)

static cinders_scene *open_text(const char *text, uint64_t seed, int cols, int rows)
{
    cinders_scene *scene = cinders_open_text(text, seed, &error);

    ASSERT_DONE(scene);
    ASSERT_DONE(cinders_resize(scene, cols, rows, &error));
    return scene;
}

static const char *lines_of(cinders_scene *scene)
{
    return cinders_ansi(scene, CINDERS_LINES, NULL);
}

static cinders_cell cell_of(cinders_scene *scene, int col, int row)
{
    cinders_cell cell;

    ck_assert(cinders_read_cell(scene, col, row, &cell));
    return cell;
}

static void play(cinders_scene *scene, int frames)
{
    while (frames-- > 0)
        cinders_step(scene, 1.0 / 30);
}

START_TEST(every_built_in_scene_opens_by_its_name)
{
    size_t count = 0;

    for (; cinders_builtin(count); count++) {
        cinders_scene *scene = cinders_open(cinders_builtin(count), 1, &error);

        ASSERT_DONE(scene);
        cinders_close(scene);
    }
    ck_assert_uint_gt(count, 0);
    ck_assert_ptr_null(cinders_builtin(SIZE_MAX));
    ck_assert_str_eq(cinders_version(), CINDERS_VERSION);
}
END_TEST

START_TEST(file_plays_as_the_built_in_scene_does)
{
    cinders_scene *built_in = cinders_open("fountain", 7, NULL);
    cinders_scene *file = cinders_open(SOURCE_DIR "/scenes/fountain.ini", 7, NULL);

    play(built_in, 10);
    play(file, 10);
    ck_assert_str_eq(lines_of(built_in), lines_of(file));
    ck_assert_uint_gt(strlen(lines_of(file)), 100);
    cinders_close(built_in);
    cinders_close(file);
}
END_TEST

START_TEST(scene_that_cannot_open_says_why)
{
    ASSERT_REFUSED(cinders_open("fontain", 1, &error), "did you mean 'fountain'?");
    ASSERT_REFUSED(cinders_open("absent.ini", 1, &error), "absent.ini: ");
    ASSERT_REFUSED(cinders_open("\033[2J", 1, &error), "'?[2J'");
    ASSERT_REFUSED(cinders_open_text("[emitter a]\nsped = 1\n", 1, &error), "text:2: ");
    ck_assert_ptr_null(cinders_open("", 1, NULL));
}
END_TEST

START_TEST(cell_gives_its_character_and_colours)
{
    cinders_scene *scene = open_text(one_letter, 1, 5, 3);

    play(scene, 1);
    ck_assert_str_eq(cell_of(scene, 2, 1).text, "A");
    ck_assert_int_eq(cell_of(scene, 2, 1).width, 1);
    ck_assert_int_eq(cell_of(scene, 2, 1).foreground.rgb, 0xff0000);
    ck_assert_int_eq(cell_of(scene, 2, 1).foreground.index, 196);
    ck_assert_str_eq(cell_of(scene, 0, 0).text, " ");
    ck_assert_int_eq(cell_of(scene, 0, 0).background.rgb, -1);
    ck_assert_int_eq(cell_of(scene, 0, 0).background.index, -1);
    cinders_close(scene);
}
END_TEST

START_TEST(options_change_the_look)
{
    cinders_scene *scene = open_text(one_letter, 1, 5, 3);

    play(scene, 1);
    ASSERT_DONE(cinders_option(scene, "colors", "true", &error));
    ASSERT_DONE(cinders_option(scene, "background", "#102030", &error));
    ck_assert_int_eq(cell_of(scene, 0, 0).background.rgb, 0x102030);
    ck_assert_int_eq(cell_of(scene, 0, 0).background.index, -1);
    ASSERT_DONE(cinders_option(scene, "background", "terminal", &error));
    ASSERT_DONE(cinders_option(scene, "palette", "#008000,#00ff00", &error));
    ck_assert_int_eq(cell_of(scene, 2, 1).foreground.rgb & 0xff00ff, 0);
    ASSERT_DONE(cinders_option(scene, "palette", "auto", &error));
    ck_assert_int_eq(cell_of(scene, 2, 1).foreground.rgb, 0xff0000);
    cinders_close(scene);
}
END_TEST

START_TEST(ascii_in_mono_is_plain_text)
{
    cinders_scene *scene = open_text(spray, 1, 40, 12);

    ASSERT_DONE(cinders_option(scene, "glyphs", "ascii", &error));
    ASSERT_DONE(cinders_option(scene, "colors", "mono", &error));
    play(scene, 30);
    ck_assert_uint_gt(strlen(lines_of(scene)), 100);
    for (const char *at = lines_of(scene); *at; at++)
        ck_assert(*at == '\n' || (*at >= ' ' && *at <= '~'));
    cinders_close(scene);
}
END_TEST

/* At 40x20 the screen is two units high, so half a unit is 5 rows, or 10 cells of 1:2. */
START_TEST(key_and_cell_size_move_a_particle)
{
    cinders_scene *scene = open_text(one_letter, 1, 41, 20);

    ASSERT_DONE(cinders_set(scene, "a.at", "0.5, 0.55", &error));
    play(scene, 1);
    ck_assert_str_eq(cell_of(scene, 30, 4).text, "A");
    ASSERT_DONE(cinders_option(scene, "cell-size", "10x10", &error));
    ck_assert_str_eq(cell_of(scene, 25, 4).text, "A");
    cinders_close(scene);
}
END_TEST

START_TEST(click_acts_at_the_pointer_and_restart_undoes_it)
{
    cinders_scene *scene = open_text("[emitter a]\nat = pointer\nburst = 1\nglyph = A\n"
                                     "[action drop]\nwhen = click\nstart = a\n",
                                     1, 20, 10);

    play(scene, 1);
    cinders_point(scene, 3.5, 7.5);
    play(scene, 30);
    cinders_point(scene, NAN, 1);
    cinders_act(scene, CINDERS_SECOND_CLICK);
    play(scene, 1);
    ck_assert_ptr_null(strchr(lines_of(scene), 'A'));
    cinders_act(scene, CINDERS_CLICK);
    play(scene, 1);
    ck_assert_str_eq(cell_of(scene, 3, 7).text, "A");
    cinders_act(scene, CINDERS_RESTART);
    ck_assert_ptr_null(strchr(lines_of(scene), 'A'));
    cinders_close(scene);
}
END_TEST

/* The letter is 0.6 units in front, and a unit is 5.5 rows or 11 columns. */
START_TEST(a_turn_moves_the_camera_round_and_up)
{
    cinders_scene *scene =
        open_text("[camera]\n[emitter a]\nat = 0, 0, 0.6\nburst = 1\nglyph = A\n", 1, 21, 11);

    ck_assert(cinders_turn(scene, 90 + 360e6, 0));
    ck_assert(cinders_turn(scene, NAN, INFINITY));
    play(scene, 1);
    ck_assert_str_eq(cell_of(scene, 3, 5).text, "A");
    ck_assert(cinders_turn(scene, -90, 1e300));
    cinders_act(scene, CINDERS_RESTART);
    ck_assert_str_eq(cell_of(scene, 10, 8).text, "A");
    cinders_close(scene);
}
END_TEST

START_TEST(a_scene_without_a_camera_does_not_turn)
{
    cinders_scene *scene = open_text(one_letter, 1, 5, 3);

    ck_assert(!cinders_turn(scene, 90, 0));
    ck_assert(!cinders_turn(NULL, 90, 0));
    cinders_close(scene);
}
END_TEST

START_TEST(a_palette_gives_a_plain_text_its_gradient)
{
    cinders_scene *scene = open_text(picture, 1, 6, 3);

    ASSERT_DONE(cinders_show_text(scene, "abcdef", &error));
    play(scene, 1);
    ck_assert_int_eq(cell_of(scene, 0, 1).foreground.index, -1);
    ASSERT_DONE(cinders_option(scene, "palette", "cyan,yellow", &error));
    play(scene, 1);
    ck_assert_int_eq(cell_of(scene, 0, 1).foreground.rgb, 0x00ffff);
    ck_assert_int_eq(cell_of(scene, 5, 1).foreground.rgb, 0xffff00);
    cinders_close(scene);
}
END_TEST

START_TEST(own_text_and_image_replace_the_picture)
{
    cinders_scene *scene = open_text(picture, 1, 6, 3);
    Buffer png = picture_png(&(Bitmap){1, 1, &(Pixel){{0, 0, 255}, 255}}, 0);
    char path[] = BUILD_DIR "/picture-XXXXXX";
    const int file = mkstemp(path);

    ASSERT_DONE(cinders_show_text(scene, "a\033[32m漢b", &error));
    play(scene, 1);
    ck_assert_str_eq(cell_of(scene, 2, 1).text, "漢");
    ck_assert_int_eq(cell_of(scene, 2, 1).width, 2);
    ck_assert_int_eq(cell_of(scene, 2, 1).foreground.index, 2);
    ck_assert_int_eq(cell_of(scene, 3, 1).width, 0);

    ck_assert_int_eq(write(file, png.bytes, png.length), (ssize_t)png.length);
    close(file);
    ASSERT_DONE(cinders_show_image(scene, path, &error));
    unlink(path);
    play(scene, 1);

    const cinders_cell middle = cell_of(scene, 2, 1);

    ck_assert(middle.foreground.rgb == 0x0000ff || middle.background.rgb == 0x0000ff);
    buffer_free(&png);
    cinders_close(scene);
}
END_TEST

START_TEST(two_scenes_follow_their_own_seeds)
{
    cinders_scene *alone = open_text(spray, 1, 40, 12);

    play(alone, 20);

    cinders_scene *twin = open_text(spray, 1, 40, 12);
    cinders_scene *other = open_text(spray, 2, 40, 12);

    for (int frame = 0; frame < 20; frame++) {
        play(twin, 1);
        play(other, 1);
    }
    ck_assert_str_eq(lines_of(twin), lines_of(alone));
    ck_assert_str_ne(lines_of(twin), lines_of(other));
    cinders_close(alone);
    cinders_close(twin);
    cinders_close(other);
}
END_TEST

static void assert_screen_shows(Screen *screen, cinders_scene *scene, cinders_output output)
{
    size_t length = 0;
    const char *bytes = cinders_ansi(scene, output, &length);

    ck_assert_uint_eq(strlen(bytes), length);
    screen_feed(screen, bytes, length);

    const Grid *grid = screen_grid(screen);

    for (size_t i = 0; i < grid->cols * grid->rows; i++) {
        const cinders_cell cell = cell_of(scene, (int)(i % grid->cols), (int)(i / grid->cols));
        char text[sizeof cell.text] = {0};

        glyph_encode(grid->cells[i].glyph, text);
        ck_assert_str_eq(text, cell.text);
        ck_assert(*text == ' ' || ink_index(grid->cells[i].foreground) == cell.foreground.index);
    }
}

START_TEST(ansi_bytes_make_a_terminal_show_the_cells)
{
    cinders_scene *scene = open_text(spray, 1, 20, 8);
    Screen *screen = screen_open(20, 8);

    screen_feed(screen, "left over", 9);
    for (int frame = 0; frame < 10; frame++) {
        play(scene, 3);
        assert_screen_shows(screen, scene, CINDERS_CHANGES);
    }
    ck_assert_uint_gt(screen_lit_cells(screen), 10);
    ck_assert_str_eq(cinders_ansi(scene, CINDERS_CHANGES, NULL), "");
    screen_feed(screen, "\033[Hspoilt", 9);
    assert_screen_shows(screen, scene, CINDERS_SCREEN);
    ASSERT_DONE(cinders_resize(scene, 30, 5, &error));
    screen_resize(screen, 30, 5);
    assert_screen_shows(screen, scene, CINDERS_CHANGES);
    screen_close(screen);
    cinders_close(scene);
}
END_TEST

START_TEST(silly_arguments_change_nothing)
{
    cinders_scene *scene = open_text(spray, 1, 40, 12), *twin = open_text(spray, 1, 40, 12);
    cinders_cell cell;

    play(scene, 10);
    ASSERT_REFUSED(cinders_resize(scene, 0, 10, &error), "1x1 to 1000x500");
    ASSERT_REFUSED(cinders_resize(scene, 10, INT_MIN, &error), "1x1 to 1000x500");
    ASSERT_REFUSED(cinders_resize(scene, INT_MAX, INT_MAX, &error), "1x1 to 1000x500");
    ASSERT_REFUSED(cinders_set(scene, "a.rate", "nan", &error), "a.rate");
    ASSERT_REFUSED(cinders_set(scene, "a.rate", "1\n[emitter b]", &error), "a.rate");
    ASSERT_REFUSED(cinders_set(scene, "", "", &error), "");
    ASSERT_REFUSED(cinders_set(scene, "a.rate", NULL, &error), "NULL");
    ASSERT_REFUSED(cinders_option(scene, "fps", "1", &error), "unknown option 'fps'");
    ASSERT_REFUSED(cinders_option(scene, "colors", "7", &error), "colors: '7' is not");
    ASSERT_REFUSED(cinders_option(scene, "glyphs", "", &error), "glyphs: ");
    ASSERT_REFUSED(cinders_option(scene, "palette", "nothing", &error), "palette: ");
    ASSERT_REFUSED(cinders_option(scene, "background", "#12", &error), "background: ");
    ASSERT_REFUSED(cinders_option(scene, "cell-size", "8x0", &error), "cell-size: ");
    ASSERT_REFUSED(cinders_option(scene, "mod", "once", &error), "origin, mode and time");
    ASSERT_REFUSED(cinders_option(scene, "mode", "onse", &error), "did you mean 'once'?");
    for (const char *const *origin =
             WORDS("", "1", "1,", "-1,0", "1,2,3", "0,5001", "1.5,2", "4294967297,0");
         *origin; origin++)
        ASSERT_REFUSED(cinders_option(scene, "origin", *origin, &error), "origin: ");
    ASSERT_REFUSED(cinders_show_image(scene, BUILD_DIR "/absent.png", &error), "absent.png");
    ck_assert(!cinders_read_cell(scene, 40, 0, &cell) && !cinders_read_cell(scene, 0, -1, &cell));
    ck_assert(!cinders_read_cell(scene, 0, 0, NULL));
    ck_assert_ptr_null(cinders_ansi(scene, (cinders_output)4, NULL));
    cinders_act(scene, (cinders_action)7);
    cinders_point(scene, INFINITY, -1e300);
    cinders_step(scene, NAN);
    cinders_step(scene, -INFINITY);
    play(scene, 10);
    play(twin, 20);
    ck_assert_str_eq(lines_of(scene), lines_of(twin));
    cinders_close(scene);
    cinders_close(twin);
}
END_TEST

START_TEST(endless_step_counts_as_a_minute)
{
    cinders_scene *scene = open_text(one_letter, 1, 5, 3);

    ASSERT_DONE(cinders_set(scene, "a.life", "61", &error));
    cinders_step(scene, INFINITY);
    ck_assert_str_eq(cell_of(scene, 2, 1).text, "A");
    cinders_step(scene, 2);
    ck_assert_str_eq(cell_of(scene, 2, 1).text, " ");
    cinders_close(scene);
}
END_TEST

START_TEST(null_scene_fails_or_does_nothing)
{
    cinders_cell cell;
    size_t length = 1;

    ASSERT_REFUSED(cinders_open(NULL, 1, &error), "NULL");
    ASSERT_REFUSED(cinders_open_text(NULL, 1, &error), "NULL");
    ASSERT_REFUSED(cinders_set(NULL, "a.rate", "1", &error), "NULL");
    ASSERT_REFUSED(cinders_option(NULL, "colors", "8", &error), "NULL");
    ASSERT_REFUSED(cinders_show_image(NULL, "a.png", &error), "NULL");
    ASSERT_REFUSED(cinders_show_text(NULL, "a", &error), "NULL");
    ASSERT_REFUSED(cinders_resize(NULL, 1, 1, &error), "NULL");
    cinders_point(NULL, 0, 0);
    cinders_act(NULL, CINDERS_CLICK);
    cinders_step(NULL, 1);
    cinders_close(NULL);
    ck_assert(!cinders_read_cell(NULL, 0, 0, &cell));
    ck_assert_uint_eq(cinders_read_frame(NULL, &cell, 1), 0);
    ck_assert(!cinders_finished(NULL));
    ck_assert_uint_eq(cinders_particles(NULL), 0);
    ck_assert_ptr_null(cinders_ansi(NULL, CINDERS_LINES, &length));
    ck_assert_uint_eq(length, 0);
}
END_TEST

/* How far the letter of a beat has got in half a second. */
static int column_of_a_beat(cinders_scene *scene)
{
    int col = 0;

    cinders_step(scene, 1);
    cinders_act(scene, CINDERS_BEAT);
    cinders_step(scene, 0.5);
    while (cell_of(scene, col, 5).text[0] != 'A')
        col++;
    return col;
}

START_TEST(an_outcome_or_an_alarm_causes_only_its_own_action)
{
    static const char *const whens[] = {"success", "failure", "alarm"};
    static const cinders_action actions[] = {CINDERS_SUCCESS, CINDERS_FAILURE, CINDERS_ALARM};

    for (int i = 0; i < 3; i++) {
        cinders_scene *scene = open_text(
            "[emitter a]\nburst = 1\nlife = 9\n[action b]\nwhen = beat\nstart = a\n", 1, 40, 10);

        ASSERT_DONE(cinders_set(scene, "b.when", whens[_i], &error));
        cinders_step(scene, 0.1);
        cinders_act(scene, actions[i]);
        cinders_step(scene, 0.1);
        ck_assert_uint_eq(cinders_particles(scene), i == _i);
        cinders_close(scene);
    }
}
END_TEST

START_TEST(a_level_follows_main_until_it_is_given_itself)
{
    static const char *const names[][2] = {{"bass", "Bass"}, {"spectrum", "band1"}};
    cinders_scene *scene =
        open_text("[emitter a]\nburst = 1\nglyph = A\nat = -50%, -0.1\nlife = 0.6\n"
                  "direction = right\nspeed = 4.1\n[action b]\nwhen = beat\nstart = a\n"
                  "[follow f]\nscale = a.speed\nby = 0, 1\n",
                  1, 40, 10);

    ASSERT_DONE(cinders_set(scene, "f.level", names[_i][0], &error));
    ASSERT_DONE(cinders_level(scene, "main", 0.5, &error));
    ck_assert_int_eq(column_of_a_beat(scene), 10); /* a unit is 10 columns */
    ASSERT_DONE(cinders_level(scene, names[_i][1], INFINITY, &error));
    ASSERT_DONE(cinders_level(scene, "main", 0, &error));
    ASSERT_REFUSED(cinders_level(scene, "bass", NAN, &error), "not a number");
    ASSERT_REFUSED(cinders_level(scene, "band33", 1, &error), "unknown level 'band33'");
    ASSERT_REFUSED(cinders_level(NULL, "main", 1, &error), "NULL");
    ck_assert_int_eq(column_of_a_beat(scene), 20);
    cinders_close(scene);
}

START_TEST(a_band_is_given_to_both_channels)
{
    cinders_scene *scene =
        open_text("[emitter a]\nburst = 1\nglyph = A\nat = -50%, -0.1\nlife = 0.6\n"
                  "direction = right\nspeed = {4.1 * band_left(0) * band_right(0)}\n"
                  "[action b]\nwhen = beat\nstart = a\n",
                  1, 40, 10);

    ASSERT_DONE(cinders_level(scene, "band1", 1, &error));
    ck_assert_int_eq(column_of_a_beat(scene), 20);
    cinders_close(scene);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_band_is_given_to_both_channels);
    tcase_add_test(tests, every_built_in_scene_opens_by_its_name);
    tcase_add_test(tests, file_plays_as_the_built_in_scene_does);
    tcase_add_test(tests, scene_that_cannot_open_says_why);
    tcase_add_test(tests, cell_gives_its_character_and_colours);
    tcase_add_test(tests, options_change_the_look);
    tcase_add_test(tests, ascii_in_mono_is_plain_text);
    tcase_add_test(tests, key_and_cell_size_move_a_particle);
    tcase_add_test(tests, click_acts_at_the_pointer_and_restart_undoes_it);
    tcase_add_test(tests, a_turn_moves_the_camera_round_and_up);
    tcase_add_test(tests, a_scene_without_a_camera_does_not_turn);
    tcase_add_test(tests, a_palette_gives_a_plain_text_its_gradient);
    tcase_add_test(tests, own_text_and_image_replace_the_picture);
    tcase_add_test(tests, two_scenes_follow_their_own_seeds);
    tcase_add_test(tests, ansi_bytes_make_a_terminal_show_the_cells);
    tcase_add_test(tests, silly_arguments_change_nothing);
    tcase_add_test(tests, endless_step_counts_as_a_minute);
    tcase_add_loop_test(tests, a_level_follows_main_until_it_is_given_itself, 0, 2);
    tcase_add_loop_test(tests, an_outcome_or_an_alarm_causes_only_its_own_action, 0, 3);
    tcase_add_test(tests, null_scene_fails_or_does_nothing);
}
