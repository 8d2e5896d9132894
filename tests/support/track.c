/* Synthesised sound, in one channel. */
#include "support/track.h"

#include "base/maths.h"
#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

Track track_silence(double seconds, size_t rate)
{
    const size_t count = (size_t)(seconds * (double)rate);

    return (Track){rate, count, calloc(count, sizeof(float))};
}

void track_free(Track *track)
{
    free(track->samples);
}

static size_t index_at(const Track *track, double seconds)
{
    return smaller((size_t)(seconds * (double)track->rate), track->count);
}

void track_add_tone(Track *track, Tone tone)
{
    const double swing = pow(2, tone.vibrato / 12) - 1;
    const size_t end = tone.to > 0 ? index_at(track, tone.to) : track->count;
    double turns = 0;

    for (size_t i = index_at(track, tone.from); i < end; i++) {
        const double bend = 1 + swing * wave(phase((double)i / (double)track->rate, 6));

        turns += tone.hertz * bend / (double)track->rate;
        turns -= turns >= 1;
        for (int n = 1; n <= tone.overtones + 1; n++)
            track->samples[i] += (float)tone.amplitude / (float)n * wave((float)(n * turns));
    }
}

/* A kick is a sine that drops from 150 to 50 Hz, a snare is noise over a short tone, and a hi-hat
 * is the treble of noise. */
void track_add_drum(Track *track, Drum drum, double at, double amplitude)
{
    const size_t first = index_at(track, at);
    Random random = {first};
    double last_noise = 0;

    for (size_t i = first; i < index_at(track, at + 0.5); i++) {
        const double t = (double)(i - first) / (double)track->rate;
        const double noise = random_between(&random, -1, 1);
        double value = (noise - last_noise) / 2 * exp(-t / 0.02);

        if (drum == KICK)
            value = sin(TAU * (50 * t + 3 * (1 - exp(-t / 0.03)))) * exp(-t / 0.08);
        else if (drum == SNARE)
            value = (0.6 * noise + 0.4 * sin(TAU * 190 * t)) * exp(-t / 0.05);
        track->samples[i] += (float)(amplitude * value);
        last_noise = noise;
    }
}

void track_add_noise(Track *track, double root_mean_square)
{
    Random random = {1};

    for (size_t i = 0; i < track->count; i++)
        track->samples[i] += (float)(root_mean_square * sqrt(3)) * random_between(&random, -1, 1);
}

/* Noise through a low-pass filter of one pole, with the same power for any cutoff. */
static void add_muffled_noise(Track *track, double hertz)
{
    const double pole = exp(-TAU * hertz / (double)track->rate);
    Random random = {(uint64_t)hertz};
    double value = 0;

    for (size_t i = 0; i < track->count; i++) {
        value = pole * value + sqrt(1 - pole * pole) * random_between(&random, -1, 1);
        track->samples[i] += (float)value;
    }
}

void track_add_steady_noise(Track *track, SteadyNoise noise, double from, double decibels)
{
    const size_t first = index_at(track, from);
    Track sound = track_silence((double)track->count / (double)track->rate - from, track->rate);
    double energy = 0;

    if (noise == WHITE_NOISE)
        track_add_noise(&sound, 1);
    else if (noise == MAINS_HUM)
        track_add_tone(&sound, (Tone){.hertz = 50, .amplitude = 1, .overtones = 7});
    else if (noise == RUMBLE)
        add_muffled_noise(&sound, 40);
    else
        for (int hertz = 30; hertz < 10000; hertz *= 4)
            add_muffled_noise(&sound, hertz);
    for (size_t i = 0; i < sound.count; i++)
        energy += sound.samples[i] * sound.samples[i];
    track_amplify(&sound, decibels - 10 * log10(energy / (double)sound.count));
    for (size_t i = 0; i < smaller(sound.count, track->count - first); i++)
        track->samples[first + i] += sound.samples[i];
    track_free(&sound);
}

void track_amplify(Track *track, double decibels)
{
    const float factor = (float)pow(10, decibels / 20);

    for (size_t i = 0; i < track->count; i++)
        track->samples[i] *= factor;
}

static void add_number(Buffer *file, size_t number, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        buffer_add(file, &(char){(char)(number >> 8 * i)}, 1);
}

void wav_header_add(Buffer *file, WavHeader header, size_t data_length)
{
    const size_t frame = (size_t)header.channels * ((header.bits + 7) / 8);

    buffer_add_string(file, "RIFF");
    add_number(file, 36 + data_length + data_length % 2, 4);
    buffer_add_string(file, "WAVEfmt ");
    add_number(file, 16, 4);
    add_number(file, header.encoding, 2);
    add_number(file, header.channels, 2);
    add_number(file, header.rate, 4);
    add_number(file, header.rate * frame, 4);
    add_number(file, frame, 2);
    add_number(file, header.bits, 2);
    buffer_add_string(file, "data");
    add_number(file, data_length, 4);
}

Buffer track_wav(const Track *track)
{
    Buffer file = {0};

    wav_header_add(&file, (WavHeader){3, 1, (unsigned)track->rate, 32}, 4 * track->count);
    buffer_add(&file, (const char *)track->samples, 4 * track->count);
    return file;
}

Buffer track_stereo_wav(const Track *left, const Track *right)
{
    Buffer file = {0};

    wav_header_add(&file, (WavHeader){3, 2, (unsigned)left->rate, 32}, 8 * left->count);
    for (size_t i = 0; i < left->count; i++) {
        const float frame[] = {left->samples[i], right->samples[i]};

        buffer_add(&file, (const char *)frame, sizeof frame);
    }
    return file;
}

void track_save(const Track *track, const char *path)
{
    Buffer wav = track_wav(track);
    FILE *file = fopen(path, "wb");

    if (!file || fwrite(wav.bytes, wav.length, 1, file) != 1 || fclose(file) != 0)
        abort();
    buffer_free(&wav);
}
