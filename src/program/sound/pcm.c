/* Parses the formats of uncompressed samples, and decodes the samples. */
#include "sound/pcm.h"

#include "base/endian.h"
#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LOUDEST 16.0F /* float samples are clamped to this magnitude */

/* Bits of WAV's channel mask. Without a mask, only the first two channels have standard
 * positions. */
enum { FRONT_PAIR = 0x3, LEFT_SPEAKERS = 0x9251, RIGHT_SPEAKERS = 0x244a2 };

static const struct {
    const char *bits;
    PcmFormat format;
} mpd_formats[] = {
    {"8", {.encoding = PCM_SIGNED, .width = 1, .stride = 1}},
    {"16", {.encoding = PCM_SIGNED, .width = 2, .stride = 2}},
    {"24", {.encoding = PCM_SIGNED, .width = 3, .stride = 4}},
    {"32", {.encoding = PCM_SIGNED, .width = 4, .stride = 4}},
    {"f", {.encoding = PCM_FLOAT, .width = 4, .stride = 4}},
};

bool pcm_format_read(PcmFormat *format, const char *text, Error *error)
{
    char rate[10], bits[10], channels[10];
    int length = 0;

    if (strchr(text, '*'))
        return error_set(error, "'*' cannot be used, because raw sound does not state its format; "
                                "give MPD and cinders one format, such as 48000:16:2");
    if (sscanf(text, "%9[0-9]:%9[^:]:%9[0-9]%n", rate, bits, channels, &length) < 3 || text[length])
        return error_set(error, "'%.80s' is not RATE:BITS:CHANNELS, such as 48000:16:2", text);
    for (size_t i = 0; i < COUNT_OF(mpd_formats); i++) {
        if (strcmp(bits, mpd_formats[i].bits) == 0) {
            *format = mpd_formats[i].format;
            format->rate = strtoul(rate, NULL, 10);
            format->channels = strtoul(channels, NULL, 10);
            return pcm_format_check(format, error);
        }
    }
    return error_set(error, "the bits must be 8, 16, 24, 32, or f for floats, not '%s'", bits);
}

bool pcm_format_check(const PcmFormat *format, Error *error)
{
    if (format->channels < 1 || format->channels > PCM_MOST_CHANNELS)
        return error_set(error, "there must be 1 to %d channels, not %zu", PCM_MOST_CHANNELS,
                         format->channels);
    if (format->rate < PCM_LOWEST_RATE || format->rate > PCM_HIGHEST_RATE)
        return error_set(error, "the rate must be %d to %d Hz, not %zu", PCM_LOWEST_RATE,
                         PCM_HIGHEST_RATE, format->rate);
    return true;
}

/* NaN, infinity and values small enough to become denormal are read as silence. The first two are
 * detected by the exponent, because even comparing a NaN raises a floating-point exception. */
static float float_sample(uint64_t bits, size_t width)
{
    const uint32_t narrow_bits = (uint32_t)bits;
    const uint64_t exponent = width == sizeof(float) ? 0x7f800000 : 0x7ff0000000000000;
    float narrow;
    double wide;

    if ((bits & exponent) == exponent)
        return 0;
    memcpy(&narrow, &narrow_bits, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);

    const double value = width == sizeof(float) ? (double)narrow : wide;

    if (fabs(value) > (double)LOUDEST)
        return value > 0 ? LOUDEST : -LOUDEST;
    return fabs(value) < 1e-9 ? 0 : (float)value;
}

static float decode_sample(const PcmFormat *format, const uint8_t *bytes)
{
    const uint64_t bits = format->width == sizeof bits ? little_endian_long(bytes)
                                                       : little_endian(bytes, format->width);

    if (format->encoding == PCM_FLOAT)
        return float_sample(bits, format->width);

    const uint32_t widened = (uint32_t)(bits << (32 - 8 * format->width));
    const uint32_t from_lowest = format->encoding == PCM_SIGNED ? widened ^ 0x80000000 : widened;

    return (float)from_lowest * 0x1p-31F - 1;
}

/* `pan` is from -1 at the left to 1 at the right. */
static void add_channel(const PcmFormat *format, const uint8_t *bytes, size_t count, float pan,
                        float *left, float *right)
{
    const size_t frame_length = format->channels * format->stride;
    const bool is_usual = format->encoding == PCM_SIGNED && format->width == sizeof(int16_t);
    const float to_left = (1 - pan) / (float)format->channels;
    const float to_right = (1 + pan) / (float)format->channels;

    for (size_t i = 0; i < count; i++, bytes += frame_length) {
        const float sample = is_usual ? (float)(int16_t)(bytes[0] | bytes[1] << 8) * 0x1p-15F
                                      : decode_sample(format, bytes);

        left[i] += sample * to_left;
        right[i] += sample * to_right;
    }
}

void pcm_decode(const PcmFormat *format, const uint8_t *frames, size_t count, float *left,
                float *right)
{
    uint32_t speakers = format->channels == 1 ? 0
                        : format->speakers    ? format->speakers
                                              : FRONT_PAIR;

    memset(left, 0, count * sizeof *left);
    memset(right, 0, count * sizeof *right);
    for (size_t i = 0; i < format->channels; i++) {
        const uint32_t speaker = speakers & -speakers;
        const float pan = speaker & LEFT_SPEAKERS ? -1.0F : speaker & RIGHT_SPEAKERS ? 1.0F : 0.0F;

        add_channel(format, frames + i * format->stride, count, pan, left, right);
        speakers -= speaker;
    }
}
