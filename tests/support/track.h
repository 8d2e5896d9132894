/* Synthesised sound, in one channel. */
#pragma once

#include "base/buffer.h"

#include <stddef.h>

typedef struct {
    size_t rate, count;
    float *samples;
} Track;

typedef struct {
    double hertz, amplitude;
    double from, to; /* seconds; to the end if `to` is 0 */
    int overtones;   /* how many, with a sawtooth's amplitudes */
    double vibrato;  /* semitones either way, six times a second */
} Tone;

typedef enum { KICK, SNARE, HI_HAT } Drum;

Track track_silence(double seconds, size_t rate);
void track_free(Track *track);

void track_add_tone(Track *track, Tone tone);
void track_add_drum(Track *track, Drum drum, double at, double amplitude);

/* White noise. */
void track_add_noise(Track *track, double root_mean_square);

typedef enum { WHITE_NOISE, PINK_NOISE, RUMBLE, MAINS_HUM, STEADY_NOISES } SteadyNoise;

/* Adds noise from the second `from` to the end, at a level in decibels relative to full scale. */
void track_add_steady_noise(Track *track, SteadyNoise noise, double from, double decibels);

void track_amplify(Track *track, double decibels);

/* A file of 32-bit floats. */
Buffer track_wav(const Track *track);
Buffer track_stereo_wav(const Track *left, const Track *right); /* of one length and rate */
void track_save(const Track *track, const char *path);

/* The header of a WAV file, up to its first sample. */
typedef struct {
    unsigned encoding, channels, rate, bits;
} WavHeader;

void wav_header_add(Buffer *file, WavHeader header, size_t data_length);
