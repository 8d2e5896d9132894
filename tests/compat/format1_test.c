/* Scene files of format 1 open, and their particles move as they did in the release that
 * brought each key.
 *
 * A line of a .cases file starts with one of these:
 *
 *   #   A comment. It gives the law that the numbers follow, or says that they were measured.
 *   [   A scene, with " | " for each line break. Indented lines continue it.
 *   >   Steps, separated by " | ". They play that scene from its start, once for each seed.
 *       These steps act on the scene:
 *         SECTION.KEY = VALUE, PARAMETER = VALUE, option NAME VALUE, level NAME LEVEL,
 *         size COLS ROWS, point X Y, turn YAW PITCH, text TEXT,
 *         click, second, next, previous, restart, beat, success, failure, alarm
 *         to T          plays until T seconds from the start
 *         within D      sets the tolerance for the remaining steps
 *       These steps check the result. A cell is lit if it shows anything:
 *         at X Y        every lit cell is at this point
 *         box L R B T   the left, right, bottom and top of the lit cells
 *         middle X Y    their centroid
 *         height Y      the y of their centroid
 *         spread X Y    their standard deviations
 *         marks N       they form N groups, with unlit columns between the groups
 *         hue C         their strongest channel is r, g or b
 *         reads TEXT    their characters, row by row
 *         particles N   N particles are alive, whether or not they are visible
 *         finished B    whether the scene has ended, yes or no
 *   ?   SECTION.KEY: VALUE == VALUE != VALUE...   Checks whether each value gives the same frame as
 *       the value before it, after a second. `unset` keeps the key as the scene has it, which is
 *       usually the default.
 */
#include "cinders.h"
#include "compat.h"

#include <math.h>
#include <stdio.h>

enum { SEEDS = 3, COLS = 240, ROWS = 80, TEXT_BYTES = 2048 };

static const double usual_tolerance = 0.03; /* units: a little over one row */

typedef struct {
    cinders_scene *scene;
    int cols, rows;
    double seconds, tolerance;
    cinders_error fault;
} Trial;

/* What is lit, in the scene's units. */
typedef struct {
    double box[4], middle[2], spread[2];
    double red, green, blue;
    int cells, marks;
    char text[64];
} Sight;

static bool is_lit(const cinders_cell *cell)
{
    return strcmp(cell->text, " ") != 0 || cell->background.rgb != -1;
}

static void add_cell(Sight *sight, const cinders_cell *cell, double x, double y)
{
    const int32_t rgb = strcmp(cell->text, " ") == 0 ? cell->background.rgb : cell->foreground.rgb;
    const double place[] = {x, y};

    for (size_t axis = 0; axis < 2; axis++) {
        sight->box[2 * axis] = fmin(sight->box[2 * axis], place[axis]);
        sight->box[2 * axis + 1] = fmax(sight->box[2 * axis + 1], place[axis]);
        sight->middle[axis] += place[axis];
        sight->spread[axis] += place[axis] * place[axis];
    }
    sight->red += rgb >> 16 & 0xff;
    sight->green += rgb >> 8 & 0xff;
    sight->blue += rgb & 0xff;
    sight->cells++;
    strncat(sight->text, cell->text, sizeof sight->text - strlen(sight->text) - 1);
}

static Sight look(const Trial *trial)
{
    Sight sight = {.box = {NAN, NAN, NAN, NAN}};
    bool column_lit[1 + COLS] = {false};
    cinders_cell cell;

    for (int row = 0; row < trial->rows; row++) {
        for (int col = 0; col < trial->cols; col++) {
            if (!cinders_read_cell(trial->scene, col, row, &cell) || !is_lit(&cell))
                continue;
            add_cell(&sight, &cell, (col + 0.5 - trial->cols / 2.0) / trial->rows,
                     1 - (2 * row + 1.0) / trial->rows);
            column_lit[1 + col] = true;
        }
    }
    for (int col = 0; col < trial->cols; col++)
        sight.marks += column_lit[1 + col] && !column_lit[col];
    for (int axis = 0; axis < 2; axis++) {
        const double mean = sight.middle[axis] / sight.cells;

        sight.middle[axis] = mean;
        sight.spread[axis] = sqrt(fabs(sight.spread[axis] / sight.cells - mean * mean));
    }
    return sight;
}

static bool near(const Trial *trial, const double *seen, const double *wanted, int count)
{
    for (int i = 0; i < count; i++)
        if (!(fabs(seen[i] - wanted[i]) <= trial->tolerance))
            return false;
    return true;
}

static bool holds(Trial *trial, const char *claim)
{
    const Sight it = look(trial);
    double n[4];
    int marks = 0;
    size_t particles = 0;

    snprintf(trial->fault.message, sizeof trial->fault.message,
             "box %.2f %.2f %.2f %.2f, middle %.2f %.2f, spread %.2f %.2f, marks %d", it.box[0],
             it.box[1], it.box[2], it.box[3], it.middle[0], it.middle[1], it.spread[0],
             it.spread[1], it.marks);
    if (sscanf(claim, "at %lf %lf", &n[0], &n[1]) == 2)
        return near(trial, it.box, (double[]){n[0], n[0], n[1], n[1]}, 4);
    if (sscanf(claim, "box %lf %lf %lf %lf", &n[0], &n[1], &n[2], &n[3]) == 4)
        return near(trial, it.box, n, 4);
    if (sscanf(claim, "middle %lf %lf", &n[0], &n[1]) == 2)
        return near(trial, it.middle, n, 2);
    if (sscanf(claim, "height %lf", &n[0]) == 1)
        return near(trial, &it.middle[1], n, 1);
    if (sscanf(claim, "spread %lf %lf", &n[0], &n[1]) == 2)
        return near(trial, it.spread, n, 2);
    if (sscanf(claim, "marks %d", &marks) == 1)
        return it.marks == marks;
    if (sscanf(claim, "particles %zu", &particles) == 1)
        return cinders_particles(trial->scene) == particles;
    if (strncmp(claim, "finished ", 9) == 0)
        return strcmp(claim + 9, cinders_finished(trial->scene) ? "yes" : "no") == 0;
    if (strcmp(claim, "hue r") == 0)
        return it.red > fmax(it.green, it.blue);
    if (strcmp(claim, "hue g") == 0)
        return it.green > fmax(it.red, it.blue);
    if (strcmp(claim, "hue b") == 0)
        return it.blue > fmax(it.red, it.green);
    return strncmp(claim, "reads ", 6) == 0 && strcmp(claim + 6, it.text) == 0;
}

static bool take_step(Trial *trial, const char *step)
{
    static const char *const actions[] = {
        [CINDERS_CLICK] = "click",     [CINDERS_SECOND_CLICK] = "second",
        [CINDERS_NEXT] = "next",       [CINDERS_PREVIOUS] = "previous",
        [CINDERS_RESTART] = "restart", [CINDERS_BEAT] = "beat",
        [CINDERS_SUCCESS] = "success", [CINDERS_FAILURE] = "failure",
        [CINDERS_ALARM] = "alarm"};
    char key[64];
    char value[128];
    double x = 0;
    double y = 0;

    for (int i = 0; i < LENGTH(actions); i++) {
        if (strcmp(step, actions[i]) == 0) {
            cinders_act(trial->scene, (cinders_action)i);
            return true;
        }
    }
    if (sscanf(step, "%63s = %127[^\n]", key, value) == 2)
        return cinders_set(trial->scene, key, value, &trial->fault);
    if (sscanf(step, "option %63s %127[^\n]", key, value) == 2)
        return cinders_option(trial->scene, key, value, &trial->fault);
    if (sscanf(step, "level %63s %lf", key, &x) == 2)
        return cinders_level(trial->scene, key, x, &trial->fault);
    if (sscanf(step, "text %127[^\n]", value) == 1)
        return cinders_show_text(trial->scene, value, &trial->fault);
    if (sscanf(step, "turn %lf %lf", &x, &y) == 2)
        return cinders_turn(trial->scene, x, y);
    if (sscanf(step, "size %d %d", &trial->cols, &trial->rows) == 2)
        return trial->cols <= COLS &&
               cinders_resize(trial->scene, trial->cols, trial->rows, &trial->fault);
    if (sscanf(step, "point %lf %lf", &x, &y) == 2) {
        cinders_point(trial->scene, trial->cols / 2.0 + x * trial->rows, (1 - y) * trial->rows / 2);
        return true;
    }
    if (sscanf(step, "to %lf", &x) == 1) {
        cinders_step(trial->scene, x - trial->seconds);
        trial->seconds = x;
        return true;
    }
    return sscanf(step, "within %lf", &trial->tolerance) == 1 || holds(trial, step);
}

static cinders_scene *open_scene(const char *place, const char *text, uint64_t seed)
{
    cinders_error error = {""};
    cinders_scene *scene = cinders_open_text(text, seed, &error);

    ck_assert_msg(scene && cinders_option(scene, "colors", "true", &error), "%s: %s", place,
                  error.message);
    return scene;
}

static bool play(const char *place, const char *text, const char *steps, int seed)
{
    Trial trial = {open_scene(place, text, (uint64_t)seed), COLS, ROWS, 0, usual_tolerance, {""}};
    char copy[TEXT_BYTES];
    char *rest = copy;
    bool passed = cinders_resize(trial.scene, COLS, ROWS, NULL);

    snprintf(copy, sizeof copy, "%s", steps);
    while (passed && rest) {
        const char *step = cut(&rest, " | ");

        passed = take_step(&trial, step);
        if (!passed)
            fprintf(stderr, "%s: seed %d: '%s' fails: %s\n", place, seed, step,
                    trial.fault.message);
    }
    cinders_close(trial.scene);
    return passed;
}

/* Closes the scene. The caller frees the frame. */
static char *frame_after_a_second(cinders_scene *scene)
{
    cinders_step(scene, 1);

    char *frame = strdup(cinders_ansi(scene, CINDERS_LINES, NULL));

    cinders_close(scene);
    return frame;
}

static char *frame_with(const char *place, const char *text, const char *key, const char *value)
{
    cinders_scene *scene = open_scene(place, text, 1);
    cinders_error error = {""};

    ck_assert_msg(strcmp(value, "unset") == 0 || cinders_set(scene, key, value, &error), "%s: %s",
                  place, error.message);
    return frame_after_a_second(scene);
}

static bool compare(const char *place, const char *text, char *line)
{
    const char *key = cut(&line, ": ");
    char *before = NULL;
    bool passed = true;

    while (line) {
        char *equals = cut(&line, " != ");

        for (bool same = false; equals; same = true) {
            const char *value = cut(&equals, " == ");
            char *frame = frame_with(place, text, key, value);

            if (before && (strcmp(before, frame) == 0) != same) {
                fprintf(stderr, "%s: '%s %s' fails\n", place, same ? "==" : "!=", value);
                passed = false;
            }
            free(before);
            before = frame;
        }
    }
    free(before);
    return passed;
}

static void add_lines(char text[TEXT_BYTES], char *lines)
{
    while (lines) {
        const size_t length = strlen(text);
        const int added = snprintf(text + length, TEXT_BYTES - length, "%s\n", cut(&lines, " | "));

        ck_assert_uint_lt(length + (size_t)added, TEXT_BYTES);
    }
}

static const char *const case_files[] = {
    "births.cases", "forces.cases", "contact.cases", "events.cases", "actions.cases", "looks.cases",
    "obstacles.cases", "crowds.cases", "follow.cases", "scene.cases", "sprites.cases",
    "texts.cases",
    /* 1.2.0 */
    "formulas.cases", "formula-forces.cases", "camera.cases", "links.cases", "scent.cases",
    "layers.cases", "reuse.cases", "keys-1.2.cases"};

START_TEST(cases_hold)
{
    FILE *file = fopen(case_files[_i], "r");
    char line[TEXT_BYTES];
    char text[TEXT_BYTES] = "";
    int failures = 0;

    ck_assert_ptr_nonnull(file);
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        char place[64];

        snprintf(place, sizeof place, "%s:%d", case_files[_i], number);
        line[strcspn(line, "\n")] = '\0';
        if (*line == '[')
            *text = '\0';
        if (*line == '[' || *line == ' ')
            add_lines(text, line);
        else if (*line == '?')
            failures += !compare(place, text, line + 2);
        else if (*line == '>')
            for (int seed = 1; seed <= SEEDS; seed++)
                failures += !play(place, text, line + 2, seed);
        else
            ck_assert_msg(*line == '#' || *line == '\0', "%s: not a case", place);
    }
    fclose(file);
    ck_assert_int_eq(failures, 0);
}
END_TEST

static char *frame_of_file(const char *path)
{
    cinders_error error = {""};
    cinders_scene *scene = cinders_open(path, 1, &error);

    ck_assert_msg(scene != NULL, "%s", error.message);
    return frame_after_a_second(scene);
}

static const struct {
    const char *one, *other;
    bool same;
} file_pairs[] = {
    {"every-key.ini", "empty.ini", false},     {"every-key-1.1.ini", "empty.ini", false},
    {"every-key-1.2.ini", "empty.ini", false}, {"plain.ini", "empty.ini", false},
    {"plain.ini", "untidy.ini", true},
};

START_TEST(files_open)
{
    char *one = frame_of_file(file_pairs[_i].one);
    char *other = frame_of_file(file_pairs[_i].other);

    ck_assert_int_eq(strcmp(one, other) == 0, file_pairs[_i].same);
    free(one);
    free(other);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("all");

    tcase_add_loop_test(tests, files_open, 0, LENGTH(file_pairs));
    tcase_add_loop_test(tests, cases_hold, 0, LENGTH(case_files));
    return run_tests("format 1", tests);
}
