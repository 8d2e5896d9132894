/* All of cinders.h as it has been released, and the names that built-in scenes are reached by. */
#include "cinders.h"
#include "compat.h"

#include <math.h>
#include <stdio.h>

/* _Generic takes a type, which cannot be in parentheses. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define HAS_TYPE(value, type) _Static_assert(_Generic((value), type : 1, default : 0), #value)
#define HAS_FIELD(owner, field, offset, pointer_type) \
    HAS_TYPE(&((owner *)NULL)->field, pointer_type);  \
    _Static_assert(offsetof(owner, field) == (offset), #field)

/* clang-format off */
HAS_TYPE(cinders_version, const char *(*)(void));
HAS_TYPE(cinders_builtin, const char *(*)(size_t));
HAS_TYPE(cinders_open, cinders_scene *(*)(const char *, uint64_t, cinders_error *));
HAS_TYPE(cinders_open_text, cinders_scene *(*)(const char *, uint64_t, cinders_error *));
HAS_TYPE(cinders_close, void (*)(cinders_scene *));
HAS_TYPE(cinders_set, bool (*)(cinders_scene *, const char *, const char *, cinders_error *));
HAS_TYPE(cinders_option, bool (*)(cinders_scene *, const char *, const char *, cinders_error *));
HAS_TYPE(cinders_show_image, bool (*)(cinders_scene *, const char *, cinders_error *));
HAS_TYPE(cinders_show_text, bool (*)(cinders_scene *, const char *, cinders_error *));
HAS_TYPE(cinders_resize, bool (*)(cinders_scene *, int, int, cinders_error *));
HAS_TYPE(cinders_point, void (*)(cinders_scene *, double, double));
HAS_TYPE(cinders_act, void (*)(cinders_scene *, cinders_action));
HAS_TYPE(cinders_level, bool (*)(cinders_scene *, const char *, double, cinders_error *));
HAS_TYPE(cinders_step, void (*)(cinders_scene *, double));
HAS_TYPE(cinders_read_cell, bool (*)(cinders_scene *, int, int, cinders_cell *));
HAS_TYPE(cinders_ansi, const char *(*)(cinders_scene *, cinders_output, size_t *));
HAS_TYPE(cinders_turn, bool (*)(cinders_scene *, double, double));
HAS_TYPE(cinders_finished, bool (*)(cinders_scene *));
HAS_TYPE(cinders_particles, size_t (*)(cinders_scene *));
HAS_TYPE(cinders_read_frame, size_t (*)(cinders_scene *, cinders_cell *, size_t));

HAS_FIELD(struct cinders_error, message, 0, char (*)[512]);
HAS_FIELD(struct cinders_color, rgb, 0, int32_t *);
HAS_FIELD(struct cinders_color, index, 4, int32_t *);
HAS_FIELD(struct cinders_cell, text, 0, char (*)[16]);
HAS_FIELD(struct cinders_cell, width, 16, int *);
HAS_FIELD(struct cinders_cell, foreground, 20, cinders_color *);
HAS_FIELD(struct cinders_cell, background, 28, cinders_color *);
HAS_FIELD(struct cinders_cell, bold, 36, bool *);
HAS_FIELD(struct cinders_cell, empty, 37, bool *);
/* clang-format on */

_Static_assert(sizeof(cinders_error) == 512 && sizeof(cinders_color) == 8 &&
                   sizeof(cinders_cell) == 40,
               "callers make room for these");
_Static_assert(CINDERS_CLICK == 0 && CINDERS_SECOND_CLICK == 1 && CINDERS_NEXT == 2 &&
                   CINDERS_PREVIOUS == 3 && CINDERS_RESTART == 4 && CINDERS_BEAT == 5,
               "cinders_action");
_Static_assert(CINDERS_SCREEN == 0 && CINDERS_CHANGES == 1 && CINDERS_LINES == 2, "cinders_output");
_Static_assert(CINDERS_SUCCESS == 6 && CINDERS_FAILURE == 7 && CINDERS_ALARM == 8 &&
                   CINDERS_OVERLAY == 3,
               "the constants of 1.2.0");

/* At 80x24, this stands in column 40 of row 11. */
#define LETTER "[emitter a]\nburst = 1\nat = 0.02, 0.04\nglyph = Q\ncolor = red\n"

static cinders_scene *open_text(const char *text)
{
    cinders_error error = {""};
    cinders_scene *scene = cinders_open_text(text, 1, &error);

    ck_assert_msg(scene != NULL, "%s", error.message);
    return scene;
}

static cinders_cell cell_at(cinders_scene *scene, int col, int row)
{
    cinders_cell cell;

    cinders_step(scene, 0);
    ck_assert(cinders_read_cell(scene, col, row, &cell));
    return cell;
}

static bool shows(cinders_scene *scene, int col, int row, const char *text)
{
    const cinders_cell cell = cell_at(scene, col, row);

    return strcmp(cell.text, text) == 0;
}

START_TEST(the_version_is_three_numbers)
{
    unsigned part[3];

    ck_assert_int_eq(sscanf(cinders_version(), "%u.%u.%u", &part[0], &part[1], &part[2]), 3);
}
END_TEST

START_TEST(cells_have_text_width_and_colours)
{
    cinders_scene *scene = open_text(LETTER);
    cinders_cell cell = cell_at(scene, 79, 23);

    ck_assert(strcmp(cell.text, " ") == 0 && cell.width == 1 && !cell.bold);
    ck_assert(cell.background.rgb == -1 && cell.background.index == -1);
    ck_assert(!cinders_read_cell(scene, 80, 0, &cell) && !cinders_read_cell(scene, 0, 24, &cell));
    ck_assert(!cinders_read_cell(scene, -1, 0, &cell));
    cell = cell_at(scene, 40, 11);
    ck_assert_str_eq(cell.text, "Q");
    ck_assert(cell.foreground.index >= 16 && cell.foreground.rgb >= 0xc00000);

    ck_assert(cinders_option(scene, "colors", "true", NULL));
    ck_assert(cinders_option(scene, "background", "#102030", NULL));
    ck_assert_int_eq(cell_at(scene, 40, 11).foreground.index, -1);
    ck_assert_int_eq(cell_at(scene, 0, 0).background.rgb, 0x102030);
    cinders_close(scene);

    scene = open_text("[emitter a]\nburst = 1\nat = 0, 0.04\nglyph = 火\n");
    const int wide = shows(scene, 39, 11, "火") ? 39 : 40;

    ck_assert_int_eq(cell_at(scene, wide, 11).width, 2);
    ck_assert_int_eq(cell_at(scene, wide + 1, 11).width, 0);
    cinders_close(scene);
}
END_TEST

static const struct {
    const char *name, *values;
} view_options[] = {
    {"glyphs", "auto ascii blocks braille"},
    {"colors", "256 mono 8 16 true"},
    {"palette", "auto ember navy,#f80,#ffffff"},
    {"cell-size", "8x16 10x10"},
    {"background", "terminal navy #f80 #102030"},
    /* 1.1.0 */
    {"glyphs", "mixed sextants octants mixed-sextants"},
    {"palette", "catppuccin dracula gruvbox nord solarized tokyo-night"},
    {"background", "auto"},
    {"time", "00:00:00 23:59:59"},
    /* 1.2.0 */
    {"palette", "terminal blue #f80"},
    {"origin", "0,0 5000,5000"},
    {"mode", "once repeat"},
};

START_TEST(options_take_their_values)
{
    cinders_scene *scene = open_text(LETTER);
    char values[64];

    snprintf(values, sizeof values, "%s", view_options[_i].values);
    for (char *rest = values; rest;)
        ck_assert(cinders_option(scene, view_options[_i].name, cut(&rest, " "), NULL));
    ck_assert(!cinders_option(scene, view_options[_i].name, "nonsense", NULL));
    cinders_close(scene);
}
END_TEST

START_TEST(the_size_of_a_cell_scales_x)
{
    cinders_scene *scene = open_text(LETTER);

    ck_assert(cinders_set(scene, "a.at", "1.02, 0.04", NULL));
    ck_assert(shows(scene, 64, 11, "Q"));
    ck_assert(cinders_option(scene, "cell-size", "16x16", NULL));
    ck_assert(shows(scene, 52, 11, "Q"));
    cinders_close(scene);
}
END_TEST

START_TEST(time_is_bounded_and_restarts)
{
    cinders_scene *scene = open_text(LETTER "velocity = 0.0166667, 0\n");

    cinders_step(scene, -60);
    cinders_step(scene, NAN);
    ck_assert(shows(scene, 40, 11, "Q"));
    cinders_step(scene, 1000);
    ck_assert(shows(scene, 64, 11, "Q"));
    cinders_act(scene, CINDERS_RESTART);
    ck_assert(shows(scene, 40, 11, "Q"));
    cinders_close(scene);
}
END_TEST

START_TEST(the_pointer_is_in_cells)
{
    cinders_scene *scene =
        open_text("[emitter a]\nat = pointer\nglyph = Q\nburst = 1\n[action b]\nwhen = click\n"
                  "start = a\n");

    cinders_point(scene, 7.5, 3.5);
    cinders_point(scene, NAN, 0);
    cinders_act(scene, CINDERS_CLICK);
    cinders_step(scene, 0.1);
    ck_assert(shows(scene, 7, 3, "Q"));
    cinders_close(scene);
}
END_TEST

START_TEST(the_callers_picture_replaces_the_scenes)
{
    cinders_scene *scene = open_text("[picture p]\ntext = P\n[emitter a]\nemit_from = picture\n");

    ck_assert(cinders_resize(scene, 41, 21, NULL));
    ck_assert(cinders_show_text(scene, "\033[38;5;46mQ", NULL));
    ck_assert(shows(scene, 20, 10, "Q"));
    ck_assert_int_eq(cell_at(scene, 20, 10).foreground.rgb, 0x00ff00);
    ck_assert(cinders_show_image(scene, "red.png", NULL));

    const cinders_cell cell = cell_at(scene, 20, 10);

    ck_assert(cell.foreground.rgb >= 0x800000 || cell.background.rgb >= 0x800000);
    cinders_close(scene);
}
END_TEST

START_TEST(a_text_stands_as_a_terminal_would_show_it)
{
    cinders_scene *scene = open_text("[emitter a]\nemit_from = picture\n");

    ck_assert(cinders_resize(scene, 41, 21, NULL));
    ck_assert(cinders_show_text(scene, "10%\r\033[KP\bQ\n", NULL));
    ck_assert(shows(scene, 20, 10, "Q") && shows(scene, 21, 10, " "));
    ck_assert(cinders_show_image(scene, "red.webp", NULL));
    cinders_close(scene);
}
END_TEST

START_TEST(the_seed_chooses_a_random_scene)
{
    cinders_scene *one = cinders_open("random", 5, NULL);
    cinders_scene *other = cinders_open("random", 5, NULL);

    ck_assert(one && other);
    ck_assert(cinders_set(one, "scene.prewarm", "0", NULL));
    ck_assert(cinders_set(other, "scene.prewarm", "0", NULL));
    cinders_step(one, 0.5);
    cinders_step(other, 0.5);
    ck_assert(strcmp(cinders_ansi(one, CINDERS_LINES, NULL),
                     cinders_ansi(other, CINDERS_LINES, NULL)) == 0);
    cinders_close(one);
    cinders_close(other);
}
END_TEST

START_TEST(a_change_keeps_the_particles)
{
    cinders_scene *scene = open_text(LETTER "velocity = 1, 0\n");

    cinders_step(scene, 1);
    ck_assert(cinders_set(scene, "a.glyph", "R", NULL));
    ck_assert(shows(scene, 64, 11, "R"));
    cinders_close(scene);
}
END_TEST

START_TEST(ansi_comes_whole_changed_or_in_lines)
{
    cinders_scene *scene = open_text(LETTER);
    size_t length = 0;
    int lines = 0;

    cinders_step(scene, 0);
    ck_assert_ptr_nonnull(strchr(cinders_ansi(scene, CINDERS_CHANGES, NULL), 'Q'));
    ck_assert_ptr_null(strchr(cinders_ansi(scene, CINDERS_CHANGES, NULL), 'Q'));
    ck_assert_ptr_nonnull(strchr(cinders_ansi(scene, CINDERS_SCREEN, NULL), 'Q'));
    ck_assert(cinders_option(scene, "colors", "mono", NULL));

    const char *text = cinders_ansi(scene, CINDERS_LINES, &length);

    ck_assert_uint_eq(strspn(text, " Q\n"), length);
    for (; *text; text++)
        lines += *text == '\n';
    ck_assert_int_eq(lines, 24);
    ck_assert_ptr_null(cinders_ansi(scene, (cinders_output)99, NULL));
    cinders_close(scene);
}
END_TEST

START_TEST(a_frame_is_read_row_by_row_up_to_the_capacity)
{
    enum { CELLS = 80 * 24, LETTER_CELL = 11 * 80 + 40 };
    static cinders_cell cells[CELLS];
    cinders_scene *scene = open_text(LETTER);

    ck_assert(cinders_option(scene, "background", "navy", NULL));
    cinders_step(scene, 0);
    ck_assert_uint_eq(cinders_read_frame(scene, NULL, 0), CELLS);
    ck_assert_uint_eq(cinders_read_frame(scene, cells, LETTER_CELL), CELLS);
    ck_assert_str_eq(cells[LETTER_CELL].text, "");
    ck_assert_uint_eq(cinders_read_frame(scene, cells, CELLS), CELLS);
    ck_assert_str_eq(cells[LETTER_CELL].text, "Q");
    for (int i = 0; i < CELLS; i++)
        ck_assert(cells[i].empty == (i != LETTER_CELL));
    cinders_close(scene);
}
END_TEST

START_TEST(an_overlay_has_only_the_particles_and_restores_the_cursor)
{
    cinders_scene *scene = open_text(LETTER);
    size_t length = 0;

    ck_assert(cinders_option(scene, "origin", "100,50", NULL));
    ck_assert(shows(scene, 40, 11, "Q"));

    const char *text = cinders_ansi(scene, CINDERS_OVERLAY, &length);

    ck_assert(strstr(text, "\0337") && strstr(text, "\0338") && strchr(text, 'Q'));
    ck_assert_ptr_null(strpbrk(text, " \n"));
    /* A terminal counts rows and columns from 1. */
    ck_assert_ptr_nonnull(strstr(text, "\033[62;141H"));
    cinders_close(scene);
}
END_TEST

START_TEST(only_a_scene_with_a_camera_turns)
{
    cinders_scene *scene = open_text(LETTER);

    ck_assert(!cinders_turn(scene, 0, 0));
    ck_assert(cinders_set(scene, "camera.yaw", "0", NULL));
    ck_assert(cinders_turn(scene, 0, 0));
    cinders_turn(scene, NAN, INFINITY);
    ck_assert(shows(scene, 40, 11, "Q"));
    cinders_close(scene);
}
END_TEST

START_TEST(a_plus_joins_scenes_as_layers)
{
    cinders_scene *scene = cinders_open("runner.ini+nested.ini", 1, NULL);

    ck_assert(cinders_set(scene, "runner.dot.burst", "4", NULL));
    cinders_step(scene, 0.1);
    ck_assert_uint_eq(cinders_particles(scene), 5);
    cinders_close(scene);
}
END_TEST

START_TEST(confetti_played_once_ends_within_five_seconds)
{
    cinders_scene *scene = cinders_open("confetti", 1, NULL);

    ck_assert(cinders_option(scene, "mode", "once", NULL));
    ck_assert(!cinders_finished(scene));
    cinders_step(scene, 5);
    ck_assert(cinders_finished(scene));
    cinders_act(scene, CINDERS_RESTART);
    ck_assert(!cinders_finished(scene));
    cinders_close(scene);
}
END_TEST

/* Whether the error held one line. Empties it for the next call. */
static bool explained(cinders_error *error)
{
    const bool one_line = *error->message && !strchr(error->message, '\n');

    *error->message = '\0';
    return one_line;
}

START_TEST(a_failure_is_explained_and_changes_nothing)
{
    cinders_scene *scene = open_text(LETTER);
    cinders_error error = {""};

    ck_assert(!cinders_open("no-such-scene", 1, &error) && explained(&error));
    ck_assert(!cinders_open_text("[scene]\nformat = 999\n", 1, &error) && explained(&error));
    ck_assert(!cinders_set(scene, "a.no_such_key", "1", &error) && explained(&error));
    ck_assert(!cinders_set(scene, "no_such_section.rate", "1", &error) && explained(&error));
    ck_assert(!cinders_option(scene, "no-such-option", "1", &error) && explained(&error));
    ck_assert(!cinders_show_image(scene, "missing.png", &error) && explained(&error));
    ck_assert(!cinders_show_text(scene, NULL, &error) && explained(&error));
    ck_assert(!cinders_resize(scene, 0, 24, &error) && explained(&error));
    ck_assert(!cinders_level(scene, "no-such-level", 1, &error) && explained(&error));
    ck_assert(!cinders_level(scene, "main", NAN, &error) && explained(&error));
    ck_assert(shows(scene, 40, 11, "Q"));
    ck_assert(cinders_resize(scene, 1, 1, NULL) && cinders_resize(scene, 1000, 500, NULL));
    cinders_close(scene);
}
END_TEST

START_TEST(every_function_takes_a_null_scene)
{
    cinders_cell cell;

    ck_assert(!cinders_set(NULL, "scene.trail", "1", NULL));
    ck_assert(!cinders_option(NULL, "colors", "8", NULL));
    ck_assert(!cinders_show_image(NULL, "red.png", NULL) && !cinders_show_text(NULL, "a", NULL));
    ck_assert(!cinders_resize(NULL, 1, 1, NULL) && !cinders_read_cell(NULL, 0, 0, &cell));
    ck_assert_ptr_null(cinders_ansi(NULL, CINDERS_LINES, NULL));
    ck_assert(!cinders_level(NULL, "main", 1, NULL));
    ck_assert(!cinders_turn(NULL, 0, 0) && !cinders_finished(NULL));
    ck_assert(cinders_particles(NULL) == 0 && cinders_read_frame(NULL, &cell, 1) == 0);
    cinders_point(NULL, 0, 0);
    cinders_act(NULL, CINDERS_CLICK);
    cinders_step(NULL, 1);
    cinders_close(NULL);
}
END_TEST

/* Checks the scenes that the file lists, which are numbered from `first`. Returns the next number.
 */
static size_t check_builtin_scenes(const char *path, size_t first)
{
    FILE *file = fopen(path, "r");
    size_t number = first;

    ck_assert_ptr_nonnull(file);
    for (char name[64]; fscanf(file, "%63s", name) == 1; number++) {
        cinders_scene *scene = cinders_open(name, 1, NULL);

        ck_assert_msg(scene != NULL, "%s does not open", name);
        ck_assert_pstr_eq(cinders_builtin(number), name);
        cinders_close(scene);
    }
    fclose(file);
    ck_assert_uint_gt(number, first);
    return number;
}

/* A later release adds its scenes after these. */
START_TEST(builtin_scenes_keep_their_names_and_numbers)
{
    static const char *const lists[] = {"scenes.txt", "scenes-1.2.txt"};
    size_t number = 0;

    for (int i = 0; i < LENGTH(lists); i++)
        number = check_builtin_scenes(lists[i], number);
    ck_assert_ptr_null(cinders_builtin(SIZE_MAX));
}
END_TEST

/* The keys and parameters of built-in scenes that the user docs set. */
static const struct {
    const char *scene, *key, *value;
} documented_lines[] = {
    {"fire", "flame.rate", "900"},
    {"bubbles", "ball.shape", "sprite"},
    {"bubbles", "ball.color", "white"},
    /* 1.2.0 */
    {"matrix", "letters", "01"},
    {"matrix", "colors", "ice"},
    {"snow", "colors", "ice"},
    {"snow", "wind", "0"},
    {"snow", "near.rate", "50"},
    {"campfire+snow", "snow.near.rate", "50"},
    {"clock", "format", "%H:%M"},
    {"meteors", "meteors", "0.4"},
    {"spectrum", "bar_width", "4"},
    {"spectrum", "gap", "1"},
    {"spectrum", "mirror", "no"},
    {"spectrum", "sparks", "0"},
    {"spectrum", "colors", "ice"},
    {"hourglass", "camera.yaw", "35"},
};

START_TEST(a_documented_section_keeps_its_name)
{
    cinders_scene *scene = cinders_open(documented_lines[_i].scene, 1, NULL);
    cinders_error error = {""};

    ck_assert_msg(cinders_set(scene, documented_lines[_i].key, documented_lines[_i].value, &error),
                  "%s", error.message);
    cinders_close(scene);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("all");

    tcase_add_test(tests, the_version_is_three_numbers);
    tcase_add_test(tests, cells_have_text_width_and_colours);
    tcase_add_loop_test(tests, options_take_their_values, 0, LENGTH(view_options));
    tcase_add_test(tests, the_size_of_a_cell_scales_x);
    tcase_add_test(tests, time_is_bounded_and_restarts);
    tcase_add_test(tests, the_pointer_is_in_cells);
    tcase_add_test(tests, the_callers_picture_replaces_the_scenes);
    tcase_add_test(tests, a_text_stands_as_a_terminal_would_show_it);
    tcase_add_test(tests, the_seed_chooses_a_random_scene);
    tcase_add_test(tests, a_change_keeps_the_particles);
    tcase_add_test(tests, ansi_comes_whole_changed_or_in_lines);
    tcase_add_test(tests, a_frame_is_read_row_by_row_up_to_the_capacity);
    tcase_add_test(tests, an_overlay_has_only_the_particles_and_restores_the_cursor);
    tcase_add_test(tests, only_a_scene_with_a_camera_turns);
    tcase_add_test(tests, a_plus_joins_scenes_as_layers);
    tcase_add_test(tests, confetti_played_once_ends_within_five_seconds);
    tcase_add_test(tests, a_failure_is_explained_and_changes_nothing);
    tcase_add_test(tests, every_function_takes_a_null_scene);
    tcase_add_test(tests, builtin_scenes_keep_their_names_and_numbers);
    tcase_add_loop_test(tests, a_documented_section_keeps_its_name, 0, LENGTH(documented_lines));
    return run_tests("library", tests);
}
