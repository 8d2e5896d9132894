/* Reads WAV, or else raw samples, in fixed memory and however the bytes arrive. */
#pragma once

#include "sound/coded_sound.h"
#include "sound/pcm.h"

/* For an error to suggest. */
#define WAV_FROM_FFMPEG "ffmpeg -nostdin -v quiet -i FILE -f wav - | cinders --follow sound"

enum { WAV_MAGIC_BYTES = 12 }; /* "RIFF", a length and "WAVE" */

typedef enum { WAV_START, WAV_CHUNK, WAV_FORMAT, WAV_LENGTHS, WAV_SKIPPING, WAV_SAMPLES } WavStage;

/* Starts zeroed, but for `raw_format`. */
typedef struct {
    PcmFormat raw_format; /* of what is no WAV; zero for 16-bit stereo at 44.1 kHz */
    PcmFormat announced;
    PcmFormat format; /* of the latest samples; zero before the first are due */
    WavStage stage;
    uint64_t left;        /* bytes of this chunk */
    bool padded;          /* a byte follows this chunk */
    uint64_t long_length; /* of the samples, where RF64 gives it; or 0 */

    size_t held_length;
    uint8_t held[PCM_MOST_CHANNELS * PCM_WIDEST + WAV_MAGIC_BYTES]; /* read, but not yet used */
    size_t magic_length;
    uint8_t magic[WAV_MAGIC_BYTES]; /* the last bytes, if they may be the start of a file */

    bool raw;
    size_t opening_length;
    uint8_t opening[CODED_SOUND_BYTES]; /* of raw samples, which may yet prove to be none */
} Wav;

typedef struct {
    const uint8_t *next;
    size_t left;
} WavBytes;

enum { WAV_BLOCK_FRAMES = 512 };

/* At the rate of the reader's present `format`. */
typedef struct {
    size_t count;
    float left[WAV_BLOCK_FRAMES], right[WAV_BLOCK_FRAMES];
} WavBlock;

/* Uses up some of the bytes, and gives their samples, if any. Not to be called after an error. */
bool wav_read(Wav *wav, WavBytes *bytes, WavBlock *block, Error *error);

/* 0 until the header has told. */
size_t wav_bytes_a_second(const Wav *wav);
