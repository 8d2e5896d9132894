/* Parses the formats of uncompressed samples, and decodes the samples. A frame is one sample for
 * each channel. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { PCM_LOWEST_RATE = 4000, PCM_HIGHEST_RATE = 768000, PCM_MOST_CHANNELS = 64 };
enum { PCM_WIDEST = sizeof(double) };

typedef enum { PCM_SIGNED, PCM_UNSIGNED, PCM_FLOAT } PcmEncoding;

/* Samples are always little-endian. */
typedef struct {
    size_t rate, channels;
    PcmEncoding encoding;
    size_t width;      /* bytes that hold a sample */
    size_t stride;     /* bytes from one sample to the next, including padding */
    uint32_t speakers; /* WAV's channel mask, whose bits are in the channels' order; or 0 */
} PcmFormat;

/* Parses MPD's notation, RATE:BITS:CHANNELS. */
bool pcm_format_read(PcmFormat *format, const char *text, Error *error);

/* Whether its rate and channels are within the limits. */
bool pcm_format_check(const PcmFormat *format, Error *error);

/* Decodes `count` frames to samples with a full scale of 1. Mono is copied to both sides. Further
 * channels are mixed down so that the mean of left and right equals the mean of all channels. */
void pcm_decode(const PcmFormat *format, const uint8_t *frames, size_t count, float *left,
                float *right);
