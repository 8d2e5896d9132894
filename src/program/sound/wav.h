/* Decodes WAV or raw samples in fixed memory. The input may be split anywhere. */
#pragma once

#include "sound/coded_sound.h"
#include "sound/pcm.h"

/* A command that error messages suggest. */
#define WAV_FROM_FFMPEG "ffmpeg -nostdin -v quiet -i FILE -f wav - | cinders --follow sound"

enum { WAV_MAGIC_BYTES = 12 }; /* "RIFF", a length and "WAVE" */

typedef enum { WAV_START, WAV_CHUNK, WAV_FORMAT, WAV_LENGTHS, WAV_SKIPPING, WAV_SAMPLES } WavStage;

/* Starts zeroed, except for `raw_format`. */
typedef struct {
    PcmFormat raw_format; /* for input that is not WAV; zeroed means 16-bit stereo at 44.1 kHz */
    PcmFormat announced;
    PcmFormat format; /* of the current samples; zeroed until the first header ends */
    WavStage stage;
    uint64_t left;        /* bytes left in this chunk */
    bool padded;          /* a padding byte follows this chunk */
    uint64_t long_length; /* the samples' length from an RF64 header, or 0 */

    size_t held_length;
    uint8_t held[PCM_MOST_CHANNELS * PCM_WIDEST + WAV_MAGIC_BYTES]; /* read, but not yet used */
    size_t magic_length;
    uint8_t magic[WAV_MAGIC_BYTES]; /* the last bytes, if they may be the start of a file */

    bool raw;
    size_t opening_length;
    uint8_t opening[CODED_SOUND_BYTES]; /* the start of raw input, for coded_sound_name */
} Wav;

typedef struct {
    const uint8_t *next;
    size_t left;
} WavBytes;

enum { WAV_BLOCK_FRAMES = 512 };

/* Decoded samples, at the rate in the reader's current `format`. */
typedef struct {
    size_t count;
    float left[WAV_BLOCK_FRAMES], right[WAV_BLOCK_FRAMES];
} WavBlock;

/* Consumes some of the bytes, and puts any samples into `block`. Do not call it after an error. */
bool wav_read(Wav *wav, WavBytes *bytes, WavBlock *block, Error *error);

/* Returns 0 until the header has been read. */
size_t wav_bytes_a_second(const Wav *wav);
