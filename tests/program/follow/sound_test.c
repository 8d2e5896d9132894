/* The levels of sound. */
#include "base/maths.h"
#include "support/listener.h"
#include "support/suite.h"

#include <fenv.h>
#include <float.h>
#include <string.h>

enum { RATE = 44100 };

static double centre_of(size_t band)
{
    return 50 * pow(2, log2(10000 / 50.0) * (double)band / (BANDS - 1));
}

static Levels levels_after(Track *track, double seconds)
{
    Listener listener = listener_open(track);

    listener_play_until(&listener, seconds);

    const Levels levels = listener.reading.levels;

    listener_close(&listener);
    return levels;
}

static Levels levels_of_tone(double hertz, double amplitude, size_t rate)
{
    Track track = track_silence(0.8, rate);

    track_add_tone(&track, (Tone){.hertz = hertz, .amplitude = amplitude});
    return levels_after(&track, 0.8);
}

static void assert_all_zero(const Levels *levels)
{
    for (size_t i = 0; i < COUNT_OF(levels->named); i++)
        ck_assert_float_eq(levels->named[i], 0);
    for (size_t i = 0; i < BANDS; i++)
        ck_assert_float_eq(levels->bands[i], 0);
}

static void assert_lights(const Levels *levels, size_t band)
{
    const size_t octave = 4;

    ck_assert_float_gt(levels->bands[band], 0.9F);
    for (size_t i = 0; i < BANDS; i++) {
        if (i != band)
            ck_assert_float_lt(levels->bands[i], levels->bands[band]);
        if (i + octave <= band || i >= band + octave)
            ck_assert_float_lt(levels->bands[i], 0.2F);
    }
}

START_TEST(a_tone_lights_its_own_band_and_none_an_octave_away)
{
    const Levels levels = levels_of_tone(centre_of(_i), 0.5, RATE);

    assert_lights(&levels, _i);
}

static const size_t rates[] = {8000, 11025, 22050, 48000, 96000, 192000, 384000};

START_TEST(a_tone_lights_the_same_band_at_any_rate)
{
    for (size_t band = 2; band < 24; band += 10) {
        const Levels levels = levels_of_tone(centre_of(band), 0.5, rates[_i]);

        assert_lights(&levels, band);
    }
}

START_TEST(bass_mid_and_treble_each_hear_their_own)
{
    static const double hertz[] = {[LEVEL_BASS] = 80, [LEVEL_MID] = 700, [LEVEL_TREBLE] = 6000};
    const Levels levels = levels_of_tone(hertz[_i], 0.5, RATE);

    ck_assert_float_gt(levels.named[LEVEL_MAIN], 0.9F);
    for (int level = LEVEL_BASS; level <= LEVEL_TREBLE; level++)
        ck_assert_float_eq_tol(levels.named[level], level == _i, 0.1F);
}

static Levels levels_of_stereo(Tone on_left, Tone on_right)
{
    Track left = track_silence(0.8, RATE);
    Track right = track_silence(0.8, RATE);

    track_add_tone(&left, on_left);
    track_add_tone(&right, on_right);

    Listener listener = listener_open_wav(track_stereo_wav(&left, &right));

    listener_play_until(&listener, 0.8);

    const Levels levels = listener.reading.levels;

    listener_close(&listener);
    track_free(&left);
    track_free(&right);
    return levels;
}

START_TEST(a_pan_shows_as_the_ratio_of_the_amplitudes)
{
    const float share = (float)_i / 4;
    const Tone loud = {.hertz = centre_of(16), .amplitude = 0.5};
    const Levels levels =
        levels_of_stereo(loud, (Tone){.hertz = loud.hertz, .amplitude = 0.5 * share});

    ck_assert_float_gt(levels.named[LEVEL_LEFT], 0.4F);
    ck_assert_float_eq_tol(levels.named[LEVEL_RIGHT] / levels.named[LEVEL_LEFT], share, 0.01F);
    ck_assert_float_eq_tol(levels.right_bands[16] / levels.left_bands[16], share, 0.01F);
}

START_TEST(each_channel_has_a_spectrum_of_its_own)
{
    const Levels levels = levels_of_stereo((Tone){.hertz = centre_of(6), .amplitude = 0.5},
                                           (Tone){.hertz = centre_of(24), .amplitude = 0.5});

    ck_assert(levels.left_bands[6] > 0.4F && levels.right_bands[6] < 0.02F);
    ck_assert(levels.right_bands[24] > 0.4F && levels.left_bands[24] < 0.02F);
    ck_assert(levels.bands[6] > 0.4F && levels.bands[24] > 0.4F);
}

START_TEST(sound_out_of_phase_is_as_loud_as_in_phase)
{
    const Tone tone = {.hertz = 440, .amplitude = 0.5};
    const Levels alike = levels_of_stereo(tone, tone);
    const Levels opposed = levels_of_stereo(tone, (Tone){.hertz = 440, .amplitude = -0.5});

    ck_assert_float_gt(opposed.named[LEVEL_MAIN], 0.4F);
    ck_assert_float_eq_tol(opposed.named[LEVEL_MAIN], alike.named[LEVEL_MAIN], 0.001F);
}

static Track drone(double seconds)
{
    Track track = track_silence(seconds, RATE);

    track_add_tone(&track, (Tone){.hertz = 110, .amplitude = 0.3, .overtones = 7});
    return track;
}

START_TEST(hiss_and_an_offset_are_silence)
{
    Track track = track_silence(3, RATE);

    track_add_noise(&track, 0.001);
    for (size_t i = 0; i < track.count; i++)
        track.samples[i] += 0.1F;

    const Levels levels = levels_after(&track, 3);

    assert_all_zero(&levels);
}

START_TEST(a_level_rises_within_30_ms_and_falls_smoothly)
{
    Track track = track_silence(2, RATE);

    track_add_tone(&track, (Tone){1000, 0.5, .to = 0.2});
    track_add_tone(&track, (Tone){1000, 0.5, .from = 0.8, .to = 1});

    Listener listener = listener_open(&track);
    const float *level = &listener.reading.levels.named[LEVEL_MAIN];

    listener_play_until(&listener, 0.8);
    ck_assert_float_lt(*level, 0.05F);
    listener_play_until(&listener, 0.83);
    ck_assert_float_gt(*level, 0.9F);
    listener_play_until(&listener, 1);
    while (listener_seconds(&listener) < 2) {
        const float before = *level;

        listener_step(&listener);
        ck_assert(*level <= before && *level > before - 0.1F);
    }
    ck_assert_float_eq(*level, 0);
    listener_close(&listener);
}

START_TEST(levels_hold_between_writes_and_fall_when_no_more_come)
{
    Track track = drone(1);
    Listener listener = listener_open(&track);

    listener_play_until(&listener, 1.1);
    ck_assert_float_gt(listener.reading.levels.named[LEVEL_MAIN], 0.7F);
    listener_play_until(&listener, 2.5);
    assert_all_zero(&listener.reading.levels);
    ck_assert_str_eq(listener.reading.value, "silent");
    listener_close(&listener);
}

START_TEST(old_sound_leaves_no_trace)
{
    Track track = track_silence(3, RATE);

    track_add_tone(&track, (Tone){100, 0.5, .to = 1.9});

    Listener listener = listener_open(&track);

    listener_play_until(&listener, 1);
    listener_skip(&listener, 1.00001); /* into the middle of a sample */
    while (listener_step(&listener))
        assert_all_zero(&listener.reading.levels);
    listener_close(&listener);
}

START_TEST(steady_is_the_loudness_only_after_two_seconds_without_a_beat)
{
    Track track = drone(5);

    track_add_drum(&track, SNARE, 0.5, 0.8);
    track_add_drum(&track, SNARE, 4, 0.8);

    Listener listener = listener_open(&track);
    const float *named = listener.reading.levels.named;

    listener_play_until(&listener, 2.4);
    ck_assert_float_eq(named[LEVEL_STEADY], 0);
    listener_play_until(&listener, 3.9);
    ck_assert(named[LEVEL_STEADY] == named[LEVEL_MAIN] && named[LEVEL_MAIN] > 0.5F);
    listener_play_until(&listener, 4.1);
    ck_assert_float_eq(named[LEVEL_STEADY], 0);
    listener_close(&listener);
}

START_TEST(silence_is_noticed_after_five_seconds_and_only_until_the_first_sound)
{
    Track track = track_silence(14, 8000);

    track_add_tone(&track, (Tone){440, 0.5, .from = 6, .to = 6.5});

    Listener listener = listener_open(&track);
    const char *notice = listener.reading.notice.message;

    listener_play_until(&listener, 4.9);
    ck_assert_str_eq(notice, "");
    listener_play_until(&listener, 5.1);
    ck_assert_ptr_nonnull(strstr(notice, "silent so far"));
    listener_play_until(&listener, 6.2);
    ck_assert_str_eq(notice, "");
    listener_play_until(&listener, 14);
    ck_assert_str_eq(notice, "");
    listener_close(&listener);
}

/* The root mean square of a sine is its amplitude over the root of 2. */
START_TEST(the_value_is_decibels_below_full_scale)
{
    Track track = track_silence(1, RATE);

    track_add_tone(&track, (Tone){.hertz = 1000, .amplitude = 0.1 * sqrt(2)});

    Listener listener = listener_open(&track);

    listener_play_until(&listener, 1);
    ck_assert_str_eq(listener.reading.value, "-20 dB");
    listener_close(&listener);
}

START_TEST(wild_floats_make_no_nan_and_are_soon_forgotten)
{
    static const float wild[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_TRUE_MIN};
    Track track = track_silence(9, RATE);

    track_add_tone(&track, (Tone){.hertz = 440, .amplitude = 0.5});
    for (size_t i = 0; i < 60; i++)
        track.samples[1000 + i] = wild[i % COUNT_OF(wild)];
    feclearexcept(FE_ALL_EXCEPT);
    ck_assert_float_gt(levels_after(&track, 9).named[LEVEL_MAIN], 0.9F);
    ck_assert(!fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO));
}

START_TEST(silence_never_decays_into_denormal_numbers)
{
    Track track = track_silence(200, 8000);

    track_add_drum(&track, SNARE, 1, 0.5);

    Listener listener = listener_open(&track);

    listener_play_until(&listener, 1);
    feclearexcept(FE_ALL_EXCEPT);
    listener_play_until(&listener, 200);
    ck_assert(!fetestexcept(FE_UNDERFLOW));
    listener_close(&listener);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_tone_lights_its_own_band_and_none_an_octave_away, 0, BANDS);
    tcase_add_loop_test(tests, a_tone_lights_the_same_band_at_any_rate, 0, COUNT_OF(rates));
    tcase_add_loop_test(tests, bass_mid_and_treble_each_hear_their_own, LEVEL_BASS, LEVEL_STEADY);
    tcase_add_loop_test(tests, a_pan_shows_as_the_ratio_of_the_amplitudes, 0, 5);
    tcase_add_test(tests, each_channel_has_a_spectrum_of_its_own);
    tcase_add_test(tests, sound_out_of_phase_is_as_loud_as_in_phase);
    tcase_add_test(tests, hiss_and_an_offset_are_silence);
    tcase_add_test(tests, a_level_rises_within_30_ms_and_falls_smoothly);
    tcase_add_test(tests, levels_hold_between_writes_and_fall_when_no_more_come);
    tcase_add_test(tests, old_sound_leaves_no_trace);
    tcase_add_test(tests, steady_is_the_loudness_only_after_two_seconds_without_a_beat);
    tcase_add_test(tests, silence_is_noticed_after_five_seconds_and_only_until_the_first_sound);
    tcase_add_test(tests, the_value_is_decibels_below_full_scale);
    tcase_add_test(tests, wild_floats_make_no_nan_and_are_soon_forgotten);
    tcase_add_test(tests, silence_never_decays_into_denormal_numbers);
}
