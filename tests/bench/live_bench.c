/* What each scene costs while it plays on a fast link, beside cmatrix and cacafire.
 * Usage: live_bench [--seconds N] [SCENE...] */
#include "base/maths.h"
#include "bench/meter.h"
#include "bench/score.h"
#include "cinders.h"
#include "support/pty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLS = 120, ROWS = 40, LARGE_COLS = 400, LARGE_ROWS = 110, MOST_SCENES = 256 };

enum { FPS = 30, SEED = 1 };

/* The two counts of frames may differ by one at either end of a reading. */
enum { UNCERTAIN_FRAMES = 2 };

typedef enum {
    CPU,
    OF_CMATRIX,
    OF_CACAFIRE,
    MEGABITS,
    RESIDENT,
    FIRST_FRAME,
    LARGE_FPS,
    LOST_FPS, /* frames that differed from the one before, and yet were not delivered */
    LARGE_CPU,
    CELL_COST, /* CPU for each cell of the large screen, over that of the usual one */
    COLUMNS
} Column;

typedef struct {
    const char *name;
    double figures[COLUMNS];
} Row;

typedef struct {
    double seconds; /* for each reading */
    Reading cmatrix, cacafire;
    Row rows[MOST_SCENES];
    size_t count;
} Table;

static void print_row(const Row *row, Column end)
{
    static const int decimals[COLUMNS] = {2, 2, 2, 2, 1, 0, 1, 1, 1, 2};

    printf("  %-10s", row->name);
    for (Column column = 0; column < end; column++)
        printf("%9.*f", decimals[column], row->figures[column]);
    printf("\n");
    fflush(stdout);
}

static Row row_for(const Table *table, const char *name, Reading reading)
{
    return (Row){name,
                 {[CPU] = reading.cpu,
                  [OF_CMATRIX] = reading.cpu / table->cmatrix.cpu,
                  [OF_CACAFIRE] = reading.cpu / table->cacafire.cpu,
                  [MEGABITS] = reading.megabits,
                  [RESIDENT] = reading.resident,
                  [FIRST_FRAME] = reading.first_frame}};
}

/* cmatrix starts on an empty screen, and costs less until its columns have reached the bottom. */
static void measure_rivals(Table *table)
{
    const double seconds = 3 * table->seconds;

    table->cmatrix = meter_read(WORDS("cmatrix"), COLS, ROWS, seconds);
    table->cacafire = meter_read(WORDS("cacafire"), COLS, ROWS, seconds);

    const Row cmatrix = row_for(table, "cmatrix", table->cmatrix);
    const Row cacafire = row_for(table, "cacafire", table->cacafire);

    print_row(&cmatrix, LARGE_FPS);
    print_row(&cacafire, LARGE_FPS);
}

static cinders_scene *open_scene(const char *name)
{
    cinders_error error;
    cinders_scene *scene = cinders_open(name, SEED, &error);

    if (!scene || !cinders_resize(scene, LARGE_COLS, LARGE_ROWS, &error))
        score_abandon(name, error.message);
    return scene;
}

/* A frame like the last is never sent, so a scene that stands still for a while owes fewer. */
static double fps_owed(const char *name, double seconds)
{
    cinders_scene *scene = open_scene(name);
    const long settling = lround(METER_SETTLING_SECONDS * FPS);
    const long frames = lround(seconds * FPS);
    long changed = 0;

    for (long frame = -settling; frame < frames; frame++) {
        size_t length = 0;

        cinders_step(scene, 1.0 / FPS);
        cinders_ansi(scene, CINDERS_CHANGES, &length);
        changed += frame >= 0 && length > 0;
    }
    cinders_close(scene);
    return FPS * (double)changed / (double)frames;
}

static Row measure_scene(const Table *table, const char *name)
{
    const char *const *argv = CINDERS(name, "--seed", "1");
    const Reading usual = meter_read(argv, COLS, ROWS, table->seconds);
    const Reading large = meter_read(argv, LARGE_COLS, LARGE_ROWS, table->seconds);
    Row row = row_for(table, name, usual);

    row.figures[LARGE_FPS] = large.fps;
    if (large.fps < FPS - UNCERTAIN_FRAMES / table->seconds)
        row.figures[LOST_FPS] = fmax(0, fps_owed(name, table->seconds) - large.fps);
    row.figures[LARGE_CPU] = large.cpu;
    row.figures[CELL_COST] = large.cpu / (LARGE_COLS * LARGE_ROWS) / (usual.cpu / (COLS * ROWS));
    return row;
}

static int compare_figures(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;

    return (a > b) - (a < b);
}

static void summarise(const Table *table, Row *median, Row *worst)
{
    const size_t count = table->count;
    double sorted[MOST_SCENES] = {0};

    for (Column column = 0; column < COLUMNS; column++) {
        for (size_t i = 0; i < count; i++)
            sorted[i] = table->rows[i].figures[column];
        qsort(sorted, count, sizeof *sorted, compare_figures);
        median->figures[column] = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
        worst->figures[column] = sorted[column == LARGE_FPS ? 0 : count - 1];
    }
}

static void check_fire(const Table *table, const double *fire)
{
    score_check("fire: CPU over cacafire's", fire[OF_CACAFIRE], "times", AT_MOST, 1.0 / 3);
    score_check("fire: bytes over cacafire's", fire[MEGABITS] / table->cacafire.megabits, "times",
                AT_MOST, 0.25);
}

static void check_targets(const Table *table, const double *median, const double *worst)
{
    score_heading("Targets");
    for (const Row *row = table->rows; row < table->rows + table->count; row++)
        if (strcmp(row->name, "fire") == 0)
            check_fire(table, row->figures);
    score_check("median: CPU over cmatrix's", median[OF_CMATRIX], "times", AT_MOST, 4);
    score_check("median: bytes", median[MEGABITS], "Mbit/s", AT_MOST, 2);
    score_check("median: resident", median[RESIDENT], "MiB", AT_MOST, 6);
    score_check("worst: CPU over cacafire's", worst[OF_CACAFIRE], "times", AT_MOST, 0.5);
    score_check("worst: resident", worst[RESIDENT], "MiB", AT_MOST, 12);
    score_check("worst: first frame", worst[FIRST_FRAME], "ms", AT_MOST, 100);
    score_check("worst: frames lost at 400x110", worst[LOST_FPS], "fps", AT_MOST,
                UNCERTAIN_FRAMES / table->seconds);
    score_check("worst: CPU a cell, 400x110 over 120x40", worst[CELL_COST], "times", AT_MOST, 1);
}

static void read_arguments(Table *table, char **words)
{
    if (*words && strcmp(*words, "--seconds") == 0) {
        char *end = NULL;

        table->seconds = words[1] ? strtod(words[1], &end) : 0;
        if (!end || *end || !isfinite(table->seconds) || table->seconds < 1)
            score_abandon("--seconds", "give a number, 1 or more");
        words += 2;
    }
    for (size_t i = 0; i < MOST_SCENES; i++) {
        const char *name = *words ? words[i] : cinders_builtin(i);

        if (!name)
            return;
        cinders_close(open_scene(name)); /* a wrong name is refused before the long wait */
        table->rows[table->count++].name = name;
    }
    score_abandon("arguments", "too many scenes");
}

int main(int argc, char **argv)
{
    static Table table = {.seconds = 5};
    Row median = {.name = "median"};
    Row worst = {.name = "worst"};

    read_arguments(&table, argv + (argc > 0));
    printf("Live on a fast link at 30 fps, %g s for each scene and size.\n\n", table.seconds);
    printf("%12s%-54s%s\n", "", "    120x40", "      400x110");
    printf("%12s%9s%9s%10s%8s%9s%9s%9s%9s%9s%9s\n", "", "CPU %", "/cmatrix", "/cacafire", "Mbit/s",
           "MiB", "first ms", "fps", "lost", "CPU %", "per cell");
    measure_rivals(&table);
    for (Row *row = table.rows; row < table.rows + table.count; row++) {
        *row = measure_scene(&table, row->name);
        print_row(row, COLUMNS);
    }
    summarise(&table, &median, &worst);
    print_row(&median, COLUMNS);
    print_row(&worst, COLUMNS);
    check_targets(&table, median.figures, worst.figures);
    return 0;
}
