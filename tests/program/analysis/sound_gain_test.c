/* Music uses the whole range of the levels, and steady noise stays calm. */
#include "base/maths.h"
#include "base/random.h"
#include "support/listener.h"
#include "support/suite.h"

#include <stdlib.h>

#define NOTE 0.25 /* seconds */

enum { RATE = 24000, MOST_FRAMES = 30 * LISTENER_FPS };

typedef struct {
    float least, low, median, high, most; /* `low` and `high` are the 5th and 95th percentiles */
} Spread;

/* Voices from bass to treble, which falls off as in recordings. Each plays notes of random pitch,
 * and all share a loudness that varies over so many decibels. */
static void add_music(Track *track, double from, double to, double decibels, float dynamics)
{
    Random random = {26};

    for (int note = 0; note < (to - from) / NOTE; note++) {
        const double start = from + note * NOTE;
        const double amplitude = pow(10, (decibels - random_between(&random, 0, dynamics)) / 20);

        for (int lowest = 50; lowest < 10000; lowest *= 3)
            track_add_tone(track, (Tone){(float)lowest * random_between(&random, 1, 2.5F),
                                         amplitude * pow(50.0 / lowest, 0.4), .from = start,
                                         .to = start + NOTE});
    }
}

static int by_size(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Of a level in the listener's reading, from now until that second. */
static Spread spread_until(Listener *listener, const float *level, double seconds)
{
    float values[MOST_FRAMES] = {0};
    size_t count = 0;

    while (listener_seconds(listener) < seconds) {
        listener_step(listener);
        values[count++] = *level;
    }
    qsort(values, count, sizeof *values, by_size);
    return (Spread){values[0], values[count / 20], values[count / 2], values[count * 19 / 20],
                    values[count - 1]};
}

static Spread spread_between(Track *track, Level level, double from, double to)
{
    Listener listener = listener_open(track);

    listener_play_until(&listener, from);

    const Spread spread = spread_until(&listener, &listener.reading.levels.named[level], to);

    listener_close(&listener);
    return spread;
}

static void assert_uses_the_range(Spread spread)
{
    ck_assert_float_lt(spread.low, 0.35F);
    ck_assert_float_eq_tol(spread.median, 0.5F, 0.12F);
    ck_assert_float_gt(spread.high, 0.85F);
}

static const struct {
    Level level;
    float decibels, dynamics;
} pieces[] = {
    {LEVEL_MAIN, -10, 4}, {LEVEL_MAIN, -10, 18}, {LEVEL_MAIN, -40, 4},   {LEVEL_BASS, -20, 8},
    {LEVEL_MID, -20, 8},  {LEVEL_LEFT, -20, 8},  {LEVEL_TREBLE, -20, 8},
};

START_TEST(music_uses_the_whole_range_however_loud_or_compressed)
{
    Track track = track_silence(20, RATE);

    add_music(&track, 0, 20, pieces[_i].decibels, pieces[_i].dynamics);
    assert_uses_the_range(spread_between(&track, pieces[_i].level, 6, 20));
}

START_TEST(quiet_music_moves_every_band_within_seconds)
{
    Track track = track_silence(8, RATE);
    float highest[BANDS] = {0};

    add_music(&track, 0, 8, -40, 4);

    Listener listener = listener_open(&track);

    while (listener_step(&listener))
        for (size_t i = 0; i < BANDS; i++)
            highest[i] = at_least(highest[i], listener.reading.levels.bands[i]);
    for (size_t i = 0; i < BANDS; i++)
        ck_assert_float_gt(highest[i], 0.5F);
    listener_close(&listener);
}

START_TEST(a_quiet_passage_is_low_at_first_and_then_fills_the_range)
{
    Track track = track_silence(30, RATE);

    add_music(&track, 0, 4, -10, 8);
    add_music(&track, 4, 30, -30, 8);

    Listener listener = listener_open(&track);
    const float *level = &listener.reading.levels.named[LEVEL_MAIN];

    listener_play_until(&listener, 4.5);
    ck_assert_float_lt(spread_until(&listener, level, 5.5).most, 0.25F);
    listener_play_until(&listener, 16);
    assert_uses_the_range(spread_until(&listener, level, 30));
    listener_close(&listener);
}

START_TEST(faint_noise_after_music_is_not_amplified)
{
    Track track = track_silence(30, RATE);
    unsigned beats = 0;

    add_music(&track, 0, 5, -12, 8);
    track_add_steady_noise(&track, _i, 5, -50);

    Listener listener = listener_open(&track);
    const Levels *levels = &listener.reading.levels;

    listener_play_until(&listener, 5.1);
    while (listener_step(&listener)) {
        float highest = levels->named[LEVEL_MAIN];

        for (size_t i = 0; i < BANDS; i++)
            highest = at_least(highest, levels->bands[i]);
        if (listener_seconds(&listener) > 7)
            ck_assert_float_lt(highest, 0.1F);
        beats += listener.reading.beats;
    }
    ck_assert_uint_eq(beats, 0);
    listener_close(&listener);
}

/* Level 1 is at -12 dB. Noise starts after silence, as when a microphone is switched on. */
START_TEST(steady_noise_is_shown_no_louder_than_it_is)
{
    const int decibels = -50 + 15 * (_i / STEADY_NOISES);
    Track track = track_silence(10, RATE);

    track_add_steady_noise(&track, _i % STEADY_NOISES, 0.5, decibels);

    const Spread spread = spread_between(&track, LEVEL_MAIN, 0, 10);

    ck_assert_float_lt(spread.most, 2 * powf(10, (float)(decibels + 12) / 20));
    ck_assert_float_lt(spread.high - spread.median, 0.15F);
}

/* Two chords fade in and out in turn, as a quiet pad or a string section plays them. */
START_TEST(steady_carries_music_that_has_no_beats)
{
    Track track = track_silence(16, RATE);
    Track other = track_silence(16, RATE);

    track_add_tone(&track, (Tone){220, 0.01, .overtones = 5});
    track_add_tone(&other, (Tone){311, 0.02, .overtones = 5});
    for (size_t i = 0; i < track.count; i++)
        track.samples[i] =
            lerp(track.samples[i], other.samples[i], (1 + wave((float)i / RATE / 3)) / 2);
    track_free(&other);

    const Spread spread = spread_between(&track, LEVEL_STEADY, 4, 16);

    ck_assert_float_gt(spread.least, 0.05F);
    ck_assert_float_gt(spread.high, 0.8F);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, music_uses_the_whole_range_however_loud_or_compressed, 0,
                        COUNT_OF(pieces));
    tcase_add_test(tests, quiet_music_moves_every_band_within_seconds);
    tcase_add_test(tests, a_quiet_passage_is_low_at_first_and_then_fills_the_range);
    tcase_add_loop_test(tests, faint_noise_after_music_is_not_amplified, 0, STEADY_NOISES);
    tcase_add_loop_test(tests, steady_noise_is_shown_no_louder_than_it_is, 0, 3 * STEADY_NOISES);
    tcase_add_test(tests, steady_carries_music_that_has_no_beats);
}
