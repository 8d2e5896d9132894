/* The beats of sound, against the times at which drums were struck. */
#include "base/maths.h"
#include "support/listener.h"
#include "support/suite.h"

#define FIRST_BEAT 0.5031 /* seconds, on no boundary */
#define TOLERANCE 0.05
#define FAINT 0.12 /* the amplitude of a snare that is hard to hear in noise at -26 dB */

enum { BEATS = 20, RATE = 32000 };

typedef struct {
    double hertz[6];
    int overtones;
    double vibrato;
} Chord;

static const Chord chords[] = {
    {{261.63, 329.63, 392}, 0, 0},
    {{65.41, 98, 130.81, 164.81}, 0, 0},          /* among the kick's own pitches */
    {{110, 138.59, 164.81, 220}, 7, 0},           /* tempered, so that its overtones beat */
    {{220, 221, 277.18, 279, 329.63, 333}, 5, 0}, /* out of tune */
    {{55, 57, 82.41, 83, 110}, 5, 0},
    {{246.94, 261.63, 277.18, 293.66}, 3, 0}, /* a cluster */
    {{220, 277.18, 329.63}, 7, 0.5},
    {{440}, 9, 1}, /* an opera singer */
};

static Track chord_track(const Chord *chord, double seconds)
{
    Track track = track_silence(seconds, RATE);

    for (size_t i = 0; i < COUNT_OF(chord->hertz) && chord->hertz[i] > 0; i++)
        track_add_tone(&track, (Tone){chord->hertz[i], 0.1, .overtones = chord->overtones,
                                      .vibrato = chord->vibrato});
    return track;
}

static unsigned count_beats(Track *track)
{
    Listener listener = listener_open(track);
    unsigned beats = 0;

    while (listener_step(&listener))
        beats += listener.reading.beats;
    listener_close(&listener);
    return beats;
}

/* Kicks take turns with `other`. */
static void assert_drums_are_found(const Chord *chord, Drum other, double tempo, double decibels)
{
    const double period = 60 / tempo;
    Track track = chord_track(chord, FIRST_BEAT + BEATS * period);
    unsigned found = 0;
    unsigned wrong = 0;

    for (int i = 0; i < BEATS; i++)
        track_add_drum(&track, i % 2 ? other : KICK, FIRST_BEAT + i * period, 0.5);
    track_amplify(&track, decibels);

    Listener listener = listener_open(&track);

    while (listener_step(&listener)) {
        const double since_first = listener_seconds(&listener) - FIRST_BEAT;

        if (since_first >= 0 && fabs(remainder(since_first, period)) <= TOLERANCE)
            found += listener.reading.beats > 0;
        else
            wrong += listener.reading.beats;
    }
    ck_assert_uint_ge(found, BEATS * 95 / 100);
    ck_assert_uint_eq(wrong, 0);
    listener_close(&listener);
}

START_TEST(a_drum_loop_over_a_chord_is_found_within_50_ms)
{
    assert_drums_are_found(&chords[_i], SNARE, 120, 0);
}

START_TEST(a_chord_alone_has_no_beat)
{
    Track track = chord_track(&chords[_i], 10);

    ck_assert_uint_eq(count_beats(&track), 0);
}

static const struct {
    Drum other;
    double tempo, decibels;
} loops[] = {
    {KICK, 120, 0}, {HI_HAT, 120, 0}, {SNARE, 60, 0},    {SNARE, 174, 0},
    {KICK, 200, 0}, {SNARE, 300, 0},  {SNARE, 120, -35}, {SNARE, 97, 6},
};

START_TEST(drums_are_found_at_any_tempo_and_gain)
{
    assert_drums_are_found(&chords[0], loops[_i].other, loops[_i].tempo, loops[_i].decibels);
}

START_TEST(steady_noise_has_no_beat)
{
    Track track = track_silence(20, RATE);

    track_add_steady_noise(&track, _i, 0, -15);
    ck_assert_uint_eq(count_beats(&track), 0);
}

/* Every fourth stroke is loud. The others are lost in the noise, unless the rhythm points to them.
 */
START_TEST(faint_strokes_on_the_pulse_are_beats)
{
    const double period = 0.4;
    Track track = track_silence(FIRST_BEAT + 2 * BEATS * period, RATE);
    unsigned found = 0;
    unsigned wrong = 0;

    track_add_steady_noise(&track, PINK_NOISE, 0, -26);
    for (int i = 0; i < 2 * BEATS; i++)
        track_add_drum(&track, SNARE, FIRST_BEAT + i * period,
                       i < BEATS || i % 4 == 0 ? 0.6 : FAINT);

    Listener listener = listener_open(&track);

    listener_play_until(&listener, FIRST_BEAT + (BEATS - 0.5) * period);
    while (listener_step(&listener)) {
        if (fabs(remainder(listener_seconds(&listener) - FIRST_BEAT, period)) <= TOLERANCE)
            found += listener.reading.beats;
        else
            wrong += listener.reading.beats;
    }
    ck_assert_uint_ge(found, BEATS * 3 / 4);
    ck_assert_uint_eq(wrong, 0);
    listener_close(&listener);
}

START_TEST(the_same_faint_strokes_without_a_pulse_are_none)
{
    Track track = track_silence(8, RATE);

    track_add_steady_noise(&track, PINK_NOISE, 0, -26);
    for (int i = 1; i < 8; i++)
        track_add_drum(&track, SNARE, i * i / 7.0, FAINT);
    ck_assert_uint_eq(count_beats(&track), 0);
}

START_TEST(beats_stop_when_the_drums_do)
{
    Track track = track_silence(12, RATE);
    unsigned beats = 0;

    track_add_steady_noise(&track, _i, 0, -50);
    for (int i = 0; i < 12; i++)
        track_add_drum(&track, i % 2 ? SNARE : KICK, FIRST_BEAT + i * 0.5, 0.5);

    Listener listener = listener_open(&track);

    listener_play_until(&listener, 6.3);
    while (listener_step(&listener))
        beats += listener.reading.beats;
    ck_assert_uint_eq(beats, 0);
    listener_close(&listener);
}

START_TEST(a_new_tempo_is_followed_at_once)
{
    Track track = chord_track(&chords[0], 12);
    unsigned beats = 0;

    for (int i = 0; i < 16; i++)
        track_add_drum(&track, SNARE, FIRST_BEAT + i * 0.5, 0.5);
    for (int i = 0; i < 10; i++)
        track_add_drum(&track, SNARE, 8.3 + i * 0.37, 0.5);

    Listener listener = listener_open(&track);

    listener_play_until(&listener, 8.2);
    while (listener_step(&listener))
        beats += listener.reading.beats;
    ck_assert_uint_eq(beats, 10);
    listener_close(&listener);
}

START_TEST(a_note_after_silence_is_one_beat)
{
    Track track = track_silence(3, RATE);

    track_add_tone(&track, (Tone){440, 0.3, .from = 0.5});
    ck_assert_uint_eq(count_beats(&track), 1);
}

START_TEST(clicks_as_faint_as_hiss_are_no_beats)
{
    Track track = track_silence(2, RATE);

    track_add_drum(&track, SNARE, 1, 0.001);
    ck_assert_uint_eq(count_beats(&track), 0);
}

START_TEST(the_jump_over_old_sound_is_no_beat)
{
    Track track = track_silence(4, RATE);

    track_add_tone(&track, (Tone){220, 0.3, .from = 1.5, .overtones = 7});

    Listener listener = listener_open(&track);

    listener_play_until(&listener, 1);
    listener_skip(&listener, 1);
    while (listener_step(&listener))
        ck_assert_uint_eq(listener.reading.beats, 0);
    listener_close(&listener);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_drum_loop_over_a_chord_is_found_within_50_ms, 0, COUNT_OF(chords));
    tcase_add_loop_test(tests, a_chord_alone_has_no_beat, 0, COUNT_OF(chords));
    tcase_add_loop_test(tests, drums_are_found_at_any_tempo_and_gain, 0, COUNT_OF(loops));
    tcase_add_loop_test(tests, steady_noise_has_no_beat, 0, STEADY_NOISES);
    tcase_add_test(tests, faint_strokes_on_the_pulse_are_beats);
    tcase_add_test(tests, the_same_faint_strokes_without_a_pulse_are_none);
    tcase_add_loop_test(tests, beats_stop_when_the_drums_do, 0, STEADY_NOISES);
    tcase_add_test(tests, a_new_tempo_is_followed_at_once);
    tcase_add_test(tests, a_note_after_silence_is_one_beat);
    tcase_add_test(tests, clicks_as_faint_as_hiss_are_no_beats);
    tcase_add_test(tests, the_jump_over_old_sound_is_no_beat);
}
