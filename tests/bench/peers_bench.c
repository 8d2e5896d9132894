/* Scenes beside the programs that do only the same thing: `matrix` and a still scene beside
 * cmatrix, and `spectrum` beside cava on the same sound. The machine's speed drifts, so the two of
 * a pair take turns, and each figure is the median of the rounds.
 * Usage: peers_bench [--seconds N] */
#include "base/maths.h"
#include "bench/meter.h"
#include "bench/music.h"
#include "bench/score.h"
#include "support/pty.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ROUNDS = 3 };

/* In the working directory. */
#define FIFO "./sound.fifo"
#define CAVA_CONFIG "./cava.ini"

#define FPS "30" /* for both listeners; cava's own is 60 */

#define HINT_SECONDS 3.0 /* by when the hint of the keys has faded, and nothing moves */

typedef Reading Contestant(Setting setting, double seconds);

static Reading read_matrix(Setting setting, double seconds)
{
    return meter_read(CINDERS("matrix", "--seed", "1"), setting, seconds);
}

static Reading read_still(Setting setting, double seconds)
{
    return meter_read_after(HINT_SECONDS,
                            CINDERS(SOURCE_DIR "/tests/bench/still.ini", "--seed", "1"), setting,
                            seconds);
}

static Reading read_with_music(const char *const *argv, Setting setting, double seconds)
{
    const pid_t player = music_start(FIFO);
    const Reading reading = meter_read(argv, setting, seconds);

    music_stop(player, FIFO);
    return reading;
}

static Reading read_spectrum(Setting setting, double seconds)
{
    return read_with_music(
        CINDERS("spectrum", "--seed", "1", "--fps", FPS, "--follow", ("sound=" FIFO)), setting,
        seconds);
}

static Reading read_cava(Setting setting, double seconds)
{
    FILE *config = fopen(CAVA_CONFIG, "w");

    if (!config)
        score_abandon(CAVA_CONFIG, strerror(errno));
    fputs("[general]\nframerate = " FPS "\n[input]\nmethod = fifo\nsource = " FIFO "\n", config);
    fclose(config);

    const Reading reading = read_with_music(WORDS("cava", "-p", CAVA_CONFIG), setting, seconds);

    unlink(CAVA_CONFIG);
    return reading;
}

typedef struct {
    const char *title;
    Contestant *ours, *theirs;
    unsigned short cols, rows;
    double most_cpu, most_bytes; /* times theirs */
} Match;

static const Match matches[] = {
    {"matrix against cmatrix", read_matrix, meter_read_cmatrix, 120, 40, 2, 2.5},
    {"spectrum against cava", read_spectrum, read_cava, 120, 40, 1.3, 4},
    {"A still scene against cmatrix", read_still, meter_read_cmatrix, 80, 24, 0.1, 0.1},
    {"A still scene against cmatrix", read_still, meter_read_cmatrix, 120, 40, 0.1, 0.1},
    {"A still scene against cmatrix", read_still, meter_read_cmatrix, 400, 110, 0.1, 0.1},
};

typedef struct {
    double ours[ROUNDS], theirs[ROUNDS];
} Figures;

static void report(const char *name, const char *unit, Figures *figures, double most)
{
    const double ours = score_median(figures->ours, ROUNDS);
    const double theirs = score_median(figures->theirs, ROUNDS);
    char label[64];

    snprintf(label, sizeof label, "%s: %.2f against %.2f %s", name, ours, theirs, unit);
    score_check(label, ours / theirs, "times", AT_MOST, most);
}

static void play_match(const Match *match, double seconds)
{
    const Setting setting = {.cols = match->cols, .rows = match->rows, .with_children = true};
    Figures cpu;
    Figures megabits;

    printf("\n%s, at %dx%d\n", match->title, match->cols, match->rows);
    fflush(stdout);
    for (size_t round = 0; round < ROUNDS; round++) {
        const Reading ours = match->ours(setting, seconds);
        const Reading theirs = match->theirs(setting, seconds);

        cpu.ours[round] = ours.cpu;
        cpu.theirs[round] = theirs.cpu;
        megabits.ours[round] = ours.megabits;
        megabits.theirs[round] = theirs.megabits;
    }
    report("CPU", "% of a core", &cpu, match->most_cpu);
    report("bytes", "Mbit/s", &megabits, match->most_bytes);
}

int main(int argc, char **argv)
{
    char directory[] = "/tmp/cinders-bench-XXXXXX";

    if (argc > 1 && strcmp(argv[1], "--seconds") != 0)
        score_abandon(argv[1], "the only option is --seconds");

    const double seconds = argc > 1 ? score_read_seconds(argv[2]) : 5;

    if (!mkdtemp(directory) || chdir(directory) != 0)
        score_abandon(directory, strerror(errno));
    printf("Live and local, the median of %d readings of %g s each.\n", ROUNDS, seconds);
    for (size_t i = 0; i < COUNT_OF(matches); i++)
        play_match(&matches[i], seconds);
    rmdir(directory);
    return 0;
}
