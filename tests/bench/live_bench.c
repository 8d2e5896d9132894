/* What each scene costs while it plays on a fast link, beside cmatrix and cacafire.
 * Usage: live_bench [--seconds N] [--no-large] [SCENE...] */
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

/* The machine's speed drifts, so cmatrix is read again after this many scenes. */
enum { SCENES_FOR_EACH_CMATRIX = 6 };

static const Setting local = {.cols = COLS, .rows = ROWS};
static const Setting remote = {.cols = COLS, .rows = ROWS, .over_ssh = true};
static const Setting large_local = {.cols = LARGE_COLS, .rows = LARGE_ROWS};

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
    Column end;     /* of those that are measured */
    Row rows[MOST_SCENES];
    size_t count;
    double cmatrix_cpu[MOST_SCENES];
    size_t cmatrix_count;
    double cacafire_cpu;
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

static double measure_cacafire(const Table *table)
{
    const Row row = row_for("cacafire", meter_read(WORDS("cacafire"), local, table->seconds));

    print_row(&row, SSH_CPU);
    return row.figures[CPU];
}

static void measure_cmatrix(Table *table)
{
    const Row row = row_for("cmatrix", meter_read_cmatrix(local, table->seconds));

    print_row(&row, SSH_CPU);
    table->cmatrix_cpu[table->cmatrix_count++] = row.figures[CPU];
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

static void measure_large(Row *row, double seconds)
{
    const Reading large =
        meter_read(CINDERS(row->name, "--seed", "1", "--fps", "30"), large_local, seconds);

    row->figures[LARGE_FPS] = large.fps;
    if (large.fps < FPS - UNCERTAIN_FRAMES / seconds)
        row->figures[LOST_FPS] = fmax(0, fps_owed(row->name, seconds) - large.fps);
    row->figures[LARGE_CPU] = large.cpu;
}

static Row measure_scene(const Table *table, const char *name)
{
    const char *const *argv = CINDERS(name, "--seed", "1");
    const Reading usual = meter_read(argv, local, table->seconds);
    const Reading ssh = meter_read(argv, remote, table->seconds);
    Row row = row_for(name, usual);

    row.figures[SSH_CPU] = ssh.cpu;
    row.figures[SSH_MEGABITS] = ssh.megabits;
    row.figures[CPU_RATIO] = usual.cpu / ssh.cpu;
    row.figures[BYTES_RATIO] = usual.megabits / ssh.megabits;
    if (table->end > LARGE_FPS)
        measure_large(&row, table->seconds);
    return row;
}

static void measure_scenes(Table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        if (i % SCENES_FOR_EACH_CMATRIX == 0)
            measure_cmatrix(table);
        table->rows[i] = measure_scene(table, table->rows[i].name);
        print_row(&table->rows[i], table->end);
    }
    measure_cmatrix(table);
}

static void summarise(const Table *table, Row *median, Row *worst)
{
    double sorted[MOST_SCENES] = {0};

    for (Column column = 0; column < COLUMNS; column++) {
        for (size_t i = 0; i < table->count; i++)
            sorted[i] = table->rows[i].figures[column];
        median->figures[column] = score_median(sorted, table->count);
        worst->figures[column] = sorted[column == LARGE_FPS ? 0 : table->count - 1];
    }
}

static void check_targets(Table *table, const double *median, const double *worst)
{
    const double cmatrix = score_median(table->cmatrix_cpu, table->cmatrix_count);

    score_heading("Targets");
    score_note("median: cmatrix's CPU", cmatrix, "%");
    score_check("median: local CPU over cmatrix's", median[CPU] / cmatrix, "times", AT_MOST, 2);
    score_check("median: SSH CPU over cmatrix's", median[SSH_CPU] / cmatrix, "times", AT_MOST, 1.2);
    score_note("median: ncurses's CPU over the encoder's", median[CPU_RATIO], "times");
    score_note("median: ncurses's bytes over the encoder's", median[BYTES_RATIO], "times");
    score_check("median: bytes over SSH", median[SSH_MEGABITS], "Mbit/s", AT_MOST, 1);
    score_check("median: resident", median[RESIDENT], "MiB", AT_MOST, 6.9);
    score_check("worst: bytes over SSH", worst[SSH_MEGABITS], "Mbit/s", AT_MOST, 3);
    score_check("worst: CPU over cacafire's", worst[CPU] / table->cacafire_cpu, "times", AT_MOST,
                0.5);
    score_check("worst: resident", worst[RESIDENT], "MiB", AT_MOST, 12);
    score_check("worst: first frame", worst[FIRST_FRAME], "ms", AT_MOST, 100);
    if (table->end > LARGE_FPS)
        score_check("worst: frames lost at 400x110", worst[LOST_FPS], "fps", AT_MOST,
                    UNCERTAIN_FRAMES / table->seconds);
}

static void read_arguments(Table *table, char **words)
{
    if (*words && strcmp(*words, "--seconds") == 0) {
        table->seconds = score_read_seconds(words[1]);
        words += 2;
    }
    if (*words && strcmp(*words, "--no-large") == 0) {
        table->end = LARGE_FPS;
        words++;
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
    static Table table = {.seconds = 5, .end = COLUMNS};
    Row median = {.name = "median"};
    Row worst = {.name = "worst"};

    read_arguments(&table, argv + (argc > 0));
    printf("Live on a fast link, %g s for each reading.\n\n", table.seconds);
    printf("%15s%-32s%-16s%-18s%s\n", "", "120x40, local", "over SSH", "local/SSH",
           "400x110, local");
    printf("%12s%8s%8s%8s%8s%8s%8s%8s%8s%8s%8s%8s\n", "", "CPU %", "Mbit/s", "MiB", "1st ms",
           "CPU %", "Mbit/s", "CPU", "bytes", "fps", "lost", "CPU %");
    table.cacafire_cpu = measure_cacafire(&table);
    measure_scenes(&table);
    summarise(&table, &median, &worst);
    print_row(&median, table.end);
    print_row(&worst, table.end);
    check_targets(&table, median.figures, worst.figures);
    return 0;
}
