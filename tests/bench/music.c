/* Synthesised music, played into a FIFO at its real pace as a music player would. */
#include "bench/music.h"

#include "base/maths.h"
#include "bench/score.h"
#include "support/track.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RATE = 44100, CHANNELS = 2, BLOCKS_A_SECOND = 100, BLOCK = RATE / BLOCKS_A_SECOND };

/* Four bars of eighth notes at 120 beats a minute, in a loop. */
enum { BARS = 4, NOTES_A_BAR = 8, NOTES_A_SECOND = 4 };
enum { NOTES = BARS * NOTES_A_BAR, LOOP_SAMPLES = NOTES * RATE / NOTES_A_SECOND };

static int16_t loop[LOOP_SAMPLES][CHANNELS];

static Tone note_at(double from, double seconds, int semitones_over_a1, double amplitude)
{
    return (Tone){.hertz = 55 * pow(2, semitones_over_a1 / 12.0),
                  .amplitude = amplitude,
                  .from = from,
                  .to = from + seconds,
                  .overtones = 7};
}

/* Drums and a bass in both channels; each has its own part of the chord, and its own arpeggio. */
static Track compose(int channel)
{
    static const int chords[BARS][3] = {{0, 3, 7}, {8, 12, 15}, {3, 7, 10}, {10, 14, 17}};
    Track track = track_silence((double)NOTES / NOTES_A_SECOND, RATE);

    for (int note = 0; note < NOTES; note++) {
        const int *chord = chords[note / NOTES_A_BAR];
        const double at = (double)note / NOTES_A_SECOND;

        if (note % 2 == 0)
            track_add_drum(&track, note % 4 ? SNARE : KICK, at, 0.35);
        track_add_drum(&track, HI_HAT, at, channel ? 0.1 : 0.05);
        track_add_tone(&track, note_at(at, 0.2, chord[0], 0.1));
        track_add_tone(&track, note_at(at, 0.15, 36 + chord[(note + channel) % 3], 0.06));
        if (note % NOTES_A_BAR == 0)
            track_add_tone(&track, note_at(at, 1.9, 24 + chord[1 + channel], 0.05));
    }
    return track;
}

static void fill_loop(void)
{
    for (int channel = 0; channel < CHANNELS; channel++) {
        Track track = compose(channel);

        for (size_t i = 0; i < LOOP_SAMPLES; i++)
            loop[i][channel] = (int16_t)(INT16_MAX * fmax(-1, fmin(track.samples[i], 1)));
        track_free(&track);
    }
}

static void wait_until(double seconds)
{
    const struct timespec due = {(time_t)seconds, (long)(1e9 * fmod(seconds, 1))};

    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL);
}

/* Until the reader goes. */
static _Noreturn void play(const char *fifo)
{
    const int output = open(fifo, O_WRONLY);
    double due = score_seconds(CLOCK_MONOTONIC);

    for (size_t at = 0; write(output, loop + at, BLOCK * sizeof *loop) > 0;) {
        at = (at + BLOCK) % LOOP_SAMPLES;
        due += 1.0 / BLOCKS_A_SECOND;
        wait_until(due);
    }
    _exit(0);
}

pid_t music_start(const char *fifo)
{
    fill_loop();
    if (mkfifo(fifo, S_IRUSR | S_IWUSR) != 0)
        score_abandon(fifo, strerror(errno));

    const pid_t player = fork();

    if (player < 0)
        score_abandon("fork", strerror(errno));
    if (player == 0)
        play(fifo);
    return player;
}

void music_stop(pid_t player, const char *fifo)
{
    kill(player, SIGKILL);
    waitpid(player, NULL, 0);
    unlink(fifo);
}
