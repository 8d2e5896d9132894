/* Runs each recipe in docs/recipes.md as it is printed, and checks what the recipe promises.
 * Scripts on the PATH replace the programs that need a desktop, a network or a long time. */
#include "base/maths.h"
#include "support/pty_fixture.h"
#include "support/sound_server.h"
#include "support/suite.h"
#include "support/tempdir.h"
#include "support/track.h"

#include <stdio.h>
#include <stdlib.h>

#define PAGE "'" SOURCE_DIR "/docs/recipes.md'"

enum { STATUS_ROW = 23 };

/* Puts a shell script on the PATH of the recipe. */
static void mock(const char *program, const char *script)
{
    char path[64];

    snprintf(path, sizeof path, "bin/%s", program);
    tempdir_write("script", script);
    tempdir_output("mkdir -p bin && { echo '#!/bin/sh -e'; cat script; } >%s && chmod +x %s", path,
                   path);
}

/* Runs the file "recipe" on a terminal. */
static Pty *play(void)
{
    return tempdir_play(PRIVATE "PATH=$PWD/bin:$PATH; . ./recipe");
}

static bool is_lit(const Cell *cell)
{
    return cell->glyph != ' ' || cell->background != INK_DEFAULT;
}

/* Counts the cells in which the glyph or the background has a colour that passes the test. The
 * status line is left out, because it keeps its own colours. */
static size_t count_cells(Pty *pty, bool (*passes)(Rgb color))
{
    const Grid *grid = screen_grid(pty_screen(pty));
    const Rgb black = {0};
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * STATUS_ROW; i++)
        count += passes(ink_rgb(grid->cells[i].foreground, black)) ||
                 passes(ink_rgb(grid->cells[i].background, black));
    return count;
}

static bool is_blue(Rgb color)
{
    return color.b > color.r && color.b >= color.g;
}

static bool is_red_or_green(Rgb color)
{
    return color.r > color.b || color.g > color.b;
}

static bool is_colorful(Rgb color)
{
    return color.r != color.g || color.g != color.b;
}

static void logo_is_shown_in_the_16_theme_colors(void)
{
    static const char *const other_colors[] = {"38;5;", "48;5;", "38;2;", "48;2;"};

    tempdir_write("logo.txt", "ACME\n");

    Pty *pty = play();

    PTY_WAIT_UNTIL(pty, pty_shows(pty, "ACME") && count_cells(pty, is_colorful) > 0);
    for (size_t i = 0; i < COUNT_OF(other_colors); i++)
        ck_assert_uint_eq(pty_count_sent(pty, other_colors[i]), 0);
    tempdir_quit(pty, "x");
}

static void matrix_is_blue(void)
{
    Pty *pty = play();

    PTY_WAIT_UNTIL(pty, pty_shows(pty, " matrix ") && count_cells(pty, is_blue) > 100);
    ck_assert_uint_eq(count_cells(pty, is_red_or_green), 0);
    tempdir_quit(pty, "q");
}

/* Whether the status line names a scene other than `name`. If so, updates `name`. */
static bool shows_another_scene(Pty *pty, char name[32])
{
    const char *line = screen_row(pty_screen(pty), STATUS_ROW);
    char shown[32];

    if (!strstr(line, "? for help") || sscanf(line, " %31[a-z]", shown) != 1 ||
        strcmp(shown, name) == 0)
        return false;
    memcpy(name, shown, sizeof shown);
    return true;
}

static void only_calm_scenes_play(void)
{
    const int calm_scenes =
        atoi(tempdir_output("grep -l '^tags = .*calm' '" SOURCE_DIR "'/scenes/*.ini | wc -l"));
    char first[32] = "";
    char name[32] = "";
    Pty *pty = play();

    ck_assert_int_gt(calm_scenes, 1);
    for (int i = 0; i < calm_scenes; i++) {
        PTY_WAIT_UNTIL(pty, shows_another_scene(pty, name));
        tempdir_output("grep '^tags = .*calm' '" SOURCE_DIR "/scenes/%s.ini'", name);
        if (i == 0)
            memcpy(first, name, sizeof first);
        pty_type(pty, "n");
    }
    PTY_WAIT_UNTIL(pty, shows_another_scene(pty, name));
    ck_assert_str_eq(name, first); /* so the playlist holds nothing else */
    tempdir_quit(pty, "q");
}

static bool is_red(Rgb color)
{
    return color.r > color.g && color.r > color.b;
}

static void saved_scene_plays_by_its_name_in_red(void)
{
    Pty *pty = tempdir_play(PRIVATE "HOME=$PWD; unset XDG_CONFIG_HOME; . ./recipe");

    PTY_WAIT_UNTIL(pty, pty_shows(pty, " lavajet ") && count_cells(pty, is_red) > 20);
    ck_assert_uint_eq(count_cells(pty, is_blue), 0);
    tempdir_quit(pty, "q");
    tempdir_output("grep -x 'amount = 0.5' .config/cinders/scenes/lavajet.ini");
}

static void gif_is_within_its_size(void)
{
    tempdir_output(". ./recipe");
    ck_assert_str_eq(tempdir_output("head -c 6 lava.gif"), "GIF89a");
    ck_assert_int_le(atoi(tempdir_output("wc -c <lava.gif")), 500000);
}

static size_t lit_cells_in_row(Pty *pty, size_t row)
{
    const Grid *grid = screen_grid(pty_screen(pty));
    size_t count = 0;

    for (size_t col = 0; col < grid->cols; col++)
        count += is_lit(grid_at(grid, col, row));
    return count;
}

static void bars_rise_when_music_plays(void)
{
    enum { ABOVE_THE_BASELINE = 12 };
    Track track = track_silence(30, 8000);

    track_add_tone(&track, (Tone){.hertz = 440, .amplitude = 0.5});
    track_save(&track, "song.wav");
    track_free(&track);
    sound_server_start();

    Pty *pty = play();

    pty_wait_for(pty, "? for help");
    ck_assert_uint_eq(lit_cells_in_row(pty, ABOVE_THE_BASELINE), 0);
    run_in_background(PRIVATE "paplay --latency-msec=100 song.wav 2>/dev/null");
    PTY_WAIT_UNTIL(pty, lit_cells_in_row(pty, ABOVE_THE_BASELINE) > 0);
    tempdir_quit(pty, "q");
}

/* follow_guide_test.c runs the same command with the real rsync, which ends too soon to watch. */
static void tank_fills_and_the_commands_result_comes_through(void)
{
    enum { NEAR_THE_TOP = 7, WATER_CELLS = 30 };

    mock("rsync", "printf '  1,024  10%%  1.00MB/s  0:00:09\\r'; read line <resume\n"
                  "printf '  9,216  90%%  1.00MB/s  0:00:01\\r'; read line <finish\n"
                  "printf '\\nsome files were not transferred\\n'; exit 23\n");
    tempdir_output("mkfifo resume finish");
    /* The tank also moves when it follows nothing, so have the value shown as text. The arrow keeps
     * the message out of large letters. */
    tempdir_write("cinders/config.ini", "message = →{progress}\nplace = message=top-left\n");

    Pty *pty = play();

    PTY_WAIT_UNTIL(pty,
                   pty_shows(pty, "→10%") && lit_cells_in_row(pty, NEAR_THE_TOP) < WATER_CELLS);
    tempdir_output("echo >resume");
    PTY_WAIT_UNTIL(pty,
                   pty_shows(pty, "→90%") && lit_cells_in_row(pty, NEAR_THE_TOP) > WATER_CELLS);
    tempdir_output("echo >finish");
    ck_assert_int_eq(pty_wait_for_exit(pty), 23);
    ck_assert(pty_shows(pty, "some files were not transferred"));
    pty_close(pty);
}

/* The number of separate runs of lit cells in a row. */
static int strokes_in_row(Pty *pty, size_t row)
{
    const Grid *grid = screen_grid(pty_screen(pty));
    int strokes = 0;

    for (size_t col = 0; col < grid->cols; col++)
        strokes +=
            is_lit(grid_at(grid, col, row)) && (col == 0 || !is_lit(grid_at(grid, col - 1, row)));
    return strokes;
}

static void banner_stays_and_is_silent_without_a_terminal(void)
{
    static const int strokes_of_an_h[] = {2, 2, 2, 1, 2, 2, 2, 0};

    mock("hostname", "echo H\n");

    Pty *pty = play();

    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_str_eq(pty_left_behind(pty), "");
    for (size_t row = 0; row < COUNT_OF(strokes_of_an_h); row++)
        ck_assert_int_eq(strokes_in_row(pty, row), strokes_of_an_h[row]);
    pty_close(pty);

    /* As under scp: the input is left for the next program, and nothing is added to the output. */
    ck_assert_str_eq(tempdir_output("echo data | { . ./recipe; cat; } 2>&1"), "data\n");
}

/* The mocks accept the forms that swayidle(1) and foot(1) give: `timeout SECONDS COMMAND`, where a
 * shell runs the command, and `foot [OPTIONS] COMMAND [ARGUMENTS]`. */
static void idle_daemon_starts_a_screensaver_that_a_key_ends(void)
{
    mock("swayidle", "[ $# = 3 ]; [ \"$1\" = timeout ]; [ \"$2\" = 300 ]; exec sh -c \"$3\"\n");
    mock("foot", "[ \"$1\" = --fullscreen ]; shift; exec \"$@\"\n");
    tempdir_write_scene("cinders/scenes/mark.ini", "@");
    tempdir_write("cinders/config.ini", "screensaver.scenes = mark\n");

    Pty *pty = play();

    pty_wait_for(pty, "@");
    tempdir_quit(pty, "x");
}

/* Sanitizers cannot link a static program, so the mock of make gives the same objects linked
 * dynamically. tests/release/release_check.c runs the real one in an empty root directory. */
static void copy_plays_on_the_server(void)
{
    mock("make", "[ $# = 1 ]; grep -qxF \"$1: \\$(BUILD)/cinders-static\" '" SOURCE_DIR "'/mk/*\n"
                 "mkdir build; ln -s '" BUILD_DIR "/tests/cinders-parec' build/cinders-static\n");
    mock("scp", "mkdir \"${2%%:*}\"; cp \"$1\" \"${2%%:*}/${2#*:}\"\n");
    mock("ssh", "[ \"$1\" = -t ]; cd \"$2\"; shift 2\n"
                "HOME=$PWD XDG_CONFIG_HOME= PATH=/none exec /bin/sh -c \"$*\"\n");

    Pty *pty = play();

    pty_wait_for(pty, " fire ");
    pty_wait_for_motion(pty);
    tempdir_quit(pty, "q");
}

/* In the order of the page. */
static const struct {
    const char *heading;
    void (*check)(void);
} recipes[] = {
    {"My logo as a screensaver, in my theme's colours", logo_is_shown_in_the_16_theme_colors},
    {"A blue matrix", matrix_is_blue},
    {"Only calm scenes", only_calm_scenes_play},
    {"A changed scene under my own name", saved_scene_plays_by_its_name_in_red},
    {"A GIF", gif_is_within_its_size},
    {"Music", bars_rise_when_music_plays},
    {"A progress display", tank_fills_and_the_commands_result_comes_through},
    {"A login banner", banner_stays_and_is_silent_without_a_terminal},
    {"Start it from a desktop's idle daemon", idle_daemon_starts_a_screensaver_that_a_key_ends},
    {"Copy it to a server", copy_plays_on_the_server},
};

START_TEST(every_recipe_on_the_page_has_a_check)
{
    Buffer expected = {0};

    for (size_t i = 0; i < COUNT_OF(recipes); i++)
        buffer_format(&expected, "## %s\n```sh\n```\n", recipes[i].heading);
    ck_assert_str_eq(tempdir_output("grep -E '^(##|```)' " PAGE), expected.bytes);
    buffer_free(&expected);
}
END_TEST

START_TEST(recipe_does_what_it_promises)
{
    tempdir_output("awk -v heading=\"## %s\" '/^## / { wanted = $0 == heading }"
                   "/^```/ { inside = !inside; next } wanted && inside' " PAGE " >recipe &&"
                   "test -s recipe",
                   recipes[_i].heading);
    recipes[_i].check();
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, every_recipe_on_the_page_has_a_check);
    tcase_add_loop_test(tests, recipe_does_what_it_promises, 0, COUNT_OF(recipes));
}
