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

enum { FPS = 30, SEED = 1, FIRST_SCENES = 28 };

static const Setting local = {COLS, ROWS, false};
static const Setting remote = {COLS, ROWS, true};
static const Setting large_local = {LARGE_COLS, LARGE_ROWS, false};

/* The two counts of frames may differ by one at either end of a reading. */
enum { UNCERTAIN_FRAMES = 2 };

typedef enum {
    CPU,
    MEGABITS,
    RESIDENT,
    FIRST_FRAME,
    SSH_CPU,
    SSH_MEGABITS,
    CPU_RATIO, /* of ncurses to the encoder */
    BYTES_RATIO,
    LARGE_FPS,
    LOST_FPS, /* frames that differed from the one before, and yet were not delivered */
    LARGE_CPU,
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
    static const int decimals[COLUMNS] = {2, 2, 1, 0, 2, 2, 2, 2, 1, 1, 1};

    printf("  %-10s", row->name);
    for (Column column = 0; column < end; column++)
        printf("%8.*f", decimals[column], row->figures[column]);
    printf("\n");
    fflush(stdout);
}

static Row row_for(const char *name, Reading reading)
{
    return (Row){name,
                 {[CPU] = reading.cpu,
                  [MEGABITS] = reading.megabits,
                  [RESIDENT] = reading.resident,
                  [FIRST_FRAME] = reading.first_frame}};
}

/* cmatrix starts on an empty screen, and costs less until its columns have reached the bottom. */
static void measure_rivals(Table *table)
{
    const double seconds = 3 * table->seconds;

    table->cmatrix = meter_read(WORDS("cmatrix"), local, seconds);
    table->cacafire = meter_read(WORDS("cacafire"), local, seconds);

    const Row cmatrix = row_for("cmatrix", table->cmatrix);
    const Row cacafire = row_for("cacafire", table->cacafire);

    print_row(&cmatrix, SSH_CPU);
    print_row(&cacafire, SSH_CPU);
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
    const Reading usual = meter_read(argv, local, table->seconds);
    const Reading ssh = meter_read(argv, remote, table->seconds);
    const Reading large =
        meter_read(CINDERS(name, "--seed", "1", "--fps", "30"), large_local, table->seconds);
    Row row = row_for(name, usual);

    row.figures[SSH_CPU] = ssh.cpu;
    row.figures[SSH_MEGABITS] = ssh.megabits;
    row.figures[CPU_RATIO] = usual.cpu / ssh.cpu;
    row.figures[BYTES_RATIO] = usual.megabits / ssh.megabits;
    row.figures[LARGE_FPS] = large.fps;
    if (large.fps < FPS - UNCERTAIN_FRAMES / table->seconds)
        row.figures[LOST_FPS] = fmax(0, fps_owed(name, table->seconds) - large.fps);
    row.figures[LARGE_CPU] = large.cpu;
    return row;
}

static int compare_figures(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;

    return (a > b) - (a < b);
}

static void summarise(const Table *table, size_t count, Row *median, Row *worst)
{
    double sorted[MOST_SCENES] = {0};

    for (Column column = 0; column < COLUMNS; column++) {
        for (size_t i = 0; i < count; i++)
            sorted[i] = table->rows[i].figures[column];
        qsort(sorted, count, sizeof *sorted, compare_figures);
        median->figures[column] = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
        worst->figures[column] = sorted[column == LARGE_FPS ? 0 : count - 1];
    }
}

static void check_targets(const Table *table, const double *first, const double *median,
                          const double *worst)
{
    const double cmatrix = table->cmatrix.cpu;

    score_heading("Targets; medians are of the first 28 scenes");
    score_check("median: local CPU over cmatrix's", first[CPU] / cmatrix, "times", AT_MOST, 3);
    score_check("median: SSH CPU over cmatrix's", first[SSH_CPU] / cmatrix, "times", AT_MOST, 1.5);
    score_check("median: ncurses's CPU over the encoder's", first[CPU_RATIO], "times", AT_MOST,
                1.5);
    score_check("median: ncurses's bytes over the encoder's", first[BYTES_RATIO], "times", AT_MOST,
                2);
    score_check("median: bytes over SSH", first[SSH_MEGABITS], "Mbit/s", AT_MOST, 1.2);
    score_check("median of all: resident", median[RESIDENT], "MiB", AT_MOST, 7);
    score_check("worst: bytes over SSH", worst[SSH_MEGABITS], "Mbit/s", AT_MOST, 3);
    score_check("worst: CPU over cacafire's", worst[CPU] / table->cacafire.cpu, "times", AT_MOST,
                0.5);
    score_check("worst: resident", worst[RESIDENT], "MiB", AT_MOST, 12);
    score_check("worst: first frame", worst[FIRST_FRAME], "ms", AT_MOST, 100);
    score_check("worst: frames lost at 400x110", worst[LOST_FPS], "fps", AT_MOST,
                UNCERTAIN_FRAMES / table->seconds);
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
    Row first = {.name = "first 28"};
    Row median = {.name = "median"};
    Row worst = {.name = "worst"};

    read_arguments(&table, argv + (argc > 0));
    printf("Live on a fast link, %g s for each reading.\n\n", table.seconds);
    printf("%15s%-32s%-16s%-18s%s\n", "", "120x40, local", "over SSH", "local/SSH",
           "400x110, local");
    printf("%12s%8s%8s%8s%8s%8s%8s%8s%8s%8s%8s%8s\n", "", "CPU %", "Mbit/s", "MiB", "1st ms",
           "CPU %", "Mbit/s", "CPU", "bytes", "fps", "lost", "CPU %");
    measure_rivals(&table);
    for (Row *row = table.rows; row < table.rows + table.count; row++) {
        *row = measure_scene(&table, row->name);
        print_row(row, COLUMNS);
    }
    summarise(&table, smaller(table.count, FIRST_SCENES), &first, &worst);
    summarise(&table, table.count, &median, &worst);
    print_row(&first, COLUMNS);
    print_row(&median, COLUMNS);
    print_row(&worst, COLUMNS);
    check_targets(&table, first.figures, median.figures, worst.figures);
    return 0;
}
