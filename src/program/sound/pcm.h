/* The formats of uncompressed samples. A frame is one sample for each channel. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { PCM_LOWEST_RATE = 4000, PCM_HIGHEST_RATE = 768000, PCM_MOST_CHANNELS = 64 };
enum { PCM_WIDEST = sizeof(double) };

typedef enum { PCM_SIGNED, PCM_UNSIGNED, PCM_FLOAT } PcmEncoding;

/* All are little-endian. */
typedef struct {
    size_t rate, channels;
    PcmEncoding encoding;
    size_t width;      /* bytes that hold a sample */
    size_t stride;     /* bytes from one to the next, with any padding */
    uint32_t speakers; /* WAV's channel mask, whose bits are in the channels' order; or 0 */
} PcmFormat;

/* RATE:BITS:CHANNELS, as MPD has it. */
bool pcm_format_read(PcmFormat *format, const char *text, Error *error);

/* Whether its rate and channels are within the limits. */
bool pcm_format_check(const PcmFormat *format, Error *error);

/* Decodes `count` frames to samples whose full scale is 1. Mono goes to both sides. More channels
 * are folded so that the mean of the two sides is the mean of them all. */
void pcm_decode(const PcmFormat *format, const uint8_t *frames, size_t count, float *left,
                float *right);
