/* Reads WAV, or else raw 16-bit stereo at 44.1 kHz, in fixed memory and however the bytes arrive.
 */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { SOUND_FORMAT_BYTES = 8192 }; /* are enough to tell raw samples from an MP3 and the like */

/* For an error to suggest. */
#define WAV_FROM_FFMPEG "ffmpeg -nostdin -v quiet -i FILE -f wav - | cinders --follow sound"

enum { WAV_LOWEST_RATE = 4000, WAV_HIGHEST_RATE = 768000, WAV_MOST_CHANNELS = 64 };

/* A float sample is cut to this size. Full scale is 1. */
#define WAV_LOUDEST 16.0F

typedef struct {
    size_t rate, channels;
    size_t width; /* bytes a sample */
    bool is_float;
    uint64_t on_left, on_right; /* a bit for each channel; the others are in the middle */
} WavFormat;

typedef enum { WAV_START, WAV_CHUNK, WAV_FORMAT, WAV_SKIPPING, WAV_SAMPLES } WavStage;

/* Starts zeroed. */
typedef struct {
    WavStage stage;
    WavFormat announced;
    WavFormat format; /* of the latest samples; zero before the first are due */
    uint64_t left;    /* bytes of this chunk */
    bool padded;      /* a byte follows this chunk */
    size_t held_length;
    uint8_t held[WAV_MOST_CHANNELS * sizeof(double)]; /* part of a header, or of a frame */
    bool raw;
    size_t opening_length;
    uint8_t opening[SOUND_FORMAT_BYTES]; /* of raw samples, which may yet prove to be none */
} Wav;

typedef struct {
    const uint8_t *next;
    size_t left;
} WavBytes;

enum { WAV_BLOCK_FRAMES = 512 };

/* At the rate of the reader's present `format`. Mono goes to both sides, and more channels are
 * folded so that the mean of the two sides is the mean of them all. */
typedef struct {
    size_t count;
    float left[WAV_BLOCK_FRAMES], right[WAV_BLOCK_FRAMES];
} WavBlock;

/* Uses up some of the bytes, and gives their samples, if any. Not to be called after an error. */
bool wav_read(Wav *wav, WavBytes *bytes, WavBlock *block, Error *error);

/* 0 until the header has told. */
size_t wav_bytes_a_second(const Wav *wav);
