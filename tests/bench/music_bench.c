/* How the levels and beats of --follow sound answer to real music. The arguments are WAV files,
 * each followed by its quarter notes a minute, of which the first is at 0 s; or by 0. */
#include "base/maths.h"
#include "bench/score.h"
#include "support/listener.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOLERANCE 0.07      /* seconds either side of a quarter note */
#define GRID_TOLERANCE 0.03 /* likewise of a shorter note, once the latency is taken off */
#define AUDIBLE 0.1F        /* a song lasts from its first such level to its last */

enum { STEPS = 100, MOST_BEATS = 20000 };

/* How often a level has had each value. */
typedef struct {
    size_t counts[STEPS + 1], total;
} Histogram;

typedef struct {
    Histogram named[LEVEL_STEADY], bands;
    double beats[MOST_BEATS]; /* seconds */
    size_t beat_count;
    double start, end; /* seconds */
} Hearing;

static void histogram_add(Histogram *histogram, float level)
{
    histogram->counts[lroundf(level * STEPS)]++;
    histogram->total++;
}

static double percentile(const Histogram *histogram, size_t percent)
{
    size_t step = 0;

    for (size_t below = histogram->counts[0]; below * 100 < histogram->total * percent;)
        below += histogram->counts[++step];
    return (double)step / STEPS;
}

static Buffer read_song(const char *path)
{
    FILE *file = fopen(path, "rb");
    Buffer wav = {0};
    char bytes[BUFSIZ];

    if (!file)
        score_abandon(path, strerror(errno));
    for (size_t length; (length = fread(bytes, 1, sizeof bytes, file)) > 0;)
        buffer_add(&wav, bytes, length);
    fclose(file);
    if (wav.length < 44 || memcmp(wav.bytes, "RIFF", 4) != 0)
        score_abandon(path, "not a WAV file");
    return wav;
}

static void hear(Hearing *hearing, const char *path)
{
    Listener listener = listener_open_wav(read_song(path));
    const Levels *levels = &listener.reading.levels;

    while (listener_step(&listener) && hearing->beat_count < MOST_BEATS) {
        const double now = listener_seconds(&listener);

        if (listener.reading.beats)
            hearing->beats[hearing->beat_count++] = now;
        if (levels->named[LEVEL_MAIN] > AUDIBLE) {
            hearing->start = hearing->start > 0 ? hearing->start : now;
            hearing->end = now;
        }
        for (size_t i = 0; i < COUNT_OF(hearing->named); i++)
            histogram_add(&hearing->named[i], levels->named[i]);
        for (size_t i = 0; i < BANDS; i++)
            histogram_add(&hearing->bands, levels->bands[i]);
    }
    listener_close(&listener);
}

static void report_levels(const char *name, const Histogram *histogram)
{
    printf("  %-7s 5%% %.2f  median %.2f  95%% %.2f\n", name, percentile(histogram, 5),
           percentile(histogram, 50), percentile(histogram, 95));
}

/* Chance is the share of all moments that have a beat within the tolerance. */
static void report_beats(const Hearing *hearing)
{
    const double seconds = hearing->end - hearing->start;
    double covered = 0;
    double longest = 0;

    for (size_t i = 1; i < hearing->beat_count; i++) {
        const double gap = hearing->beats[i] - hearing->beats[i - 1];

        covered += fmin(gap, 2 * TOLERANCE);
        longest = fmax(longest, gap);
    }
    printf("  beats   %.2f a second  chance %.0f%%  longest gap %.1f s\n",
           (double)hearing->beat_count / seconds, 100 * covered / seconds, longest);
}

static double percent_on_grid(const Hearing *hearing, double period, double latency)
{
    double on_grid = 0;

    for (size_t i = 0; i < hearing->beat_count; i++)
        on_grid += fabs(remainder(hearing->beats[i] - latency, period)) <= GRID_TOLERANCE;
    return 100 * on_grid / (double)hearing->beat_count;
}

static void report_quarter_notes(const Hearing *hearing, double period)
{
    const long first = lround(hearing->start / period);
    const long end = lround(hearing->end / period);
    long last_caught = first - 1;
    double caught = 0;
    double lateness = 0;

    for (size_t i = 0; i < hearing->beat_count; i++) {
        const long note = lround(hearing->beats[i] / period);
        const double late = hearing->beats[i] - (double)note * period;

        if (note > last_caught && note < end && fabs(late) <= TOLERANCE) {
            last_caught = note;
            caught++;
            lateness += late;
        }
    }

    const double latency = lateness / fmax(caught, 1);

    printf("  notes   caught %.0f%%  on eighths %.0f%%  on sixteenths %.0f%%  latency %.0f ms\n",
           100 * caught / (double)(end - first), percent_on_grid(hearing, period / 2, latency),
           percent_on_grid(hearing, period / 4, latency), 1000 * latency);
}

static void report(const char *path, double tempo)
{
    static const char *const names[LEVEL_STEADY] = {"main", "bass", "mid", "treble"};
    static Hearing hearing;

    memset(&hearing, 0, sizeof hearing);
    hear(&hearing, path);
    puts(path);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        report_levels(names[i], &hearing.named[i]);
    report_levels("bands", &hearing.bands);
    if (hearing.beat_count == 0 || hearing.end <= hearing.start) {
        printf("  beats   %zu in all\n", hearing.beat_count);
        return;
    }
    report_beats(&hearing);
    if (tempo > 0)
        report_quarter_notes(&hearing, 60 / tempo);
}

int main(int count, char **arguments)
{
    if (count < 3 || count % 2 == 0)
        score_abandon("music", "name each WAV file and its tempo, as in SONGS='a.wav 120 b.wav 0'");
    for (int i = 1; i < count; i += 2)
        report(arguments[i], strtod(arguments[i + 1], NULL));
    return 0;
}
