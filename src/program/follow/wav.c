/* Reads WAV, or else raw samples, in fixed memory and however the bytes arrive. */
#include "follow/wav.h"

#include "base/maths.h"

#include <stdbool.h>
#include <string.h>

enum {
    START_BYTES = 12,
    CHUNK_HEADER_BYTES = 8,
    PLAIN_FORMAT_BYTES = 16,
    EXTENSIBLE_FORMAT_BYTES = 26, /* up to the end of the true encoding */
};

enum { ENCODING_INTEGER = 1, ENCODING_FLOAT = 3, ENCODING_EXTENSIBLE = 0xfffe };

/* One that writes to a pipe cannot know the length. It gives 0 or nearly 2 or 4 GB, and goes on
 * past that. */
#define LEAST_ENDLESS_LENGTH 0x7fff0000
#define ENDLESS UINT64_MAX

static const WavFormat raw_format = {
    .rate = 44100, .channels = 2, .width = 2, .on_left = 1, .on_right = 2};

/* Any sample may look like the header of a frame, but not so many, each where the last one ends. */
enum { CONVINCING_FRAMES = 4, FRAME_HEADER_BYTES = 6 };

static const struct {
    size_t offset;
    const char *bytes, *name;
} signatures[] = {
    {0, "ID3\2", "MP3"},
    {0, "ID3\3", "MP3"},
    {0, "ID3\4", "MP3"},
    {0, "OggS", "Ogg"},
    {0, "fLaC", "FLAC"},
    {4, "ftyp", "MP4"},
    {0, "\x1a\x45\xdf\xa3", "Matroska"},
    {0, "\x30\x26\xb2\x75", "WMA"},
    {0, "wvpk", "WavPack"},
    {0, "MAC ", "Monkey's Audio"},
    {0, "#!AMR", "AMR"},
    {0, "MThd", "MIDI"},
    {0, "FORM", "AIFF"},
    {0, "caff", "CAF"},
    {0, ".snd", "AU"},
    {0, "riff", "Wave64"},
    {0, "RIFX", "big-endian WAV"},
    {8, "AVI ", "AVI"},
};

/* The bytes in the frame that has this header, or 0 if it is none. */
typedef size_t FrameLength(const uint8_t *header);

/* Layers II and III of MPEG 1, 2 and 2.5. */
static size_t mpeg_frame_length(const uint8_t *header)
{
    enum { MPEG_2_5, NO_VERSION, MPEG_2, MPEG_1 };
    enum { LAYER_III = 1, LAYER_II };
    static const size_t rates[4] = {44100, 48000, 32000};
    static const uint16_t kilobits[][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}, /* after MPEG 1 */
        [LAYER_III] = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        [LAYER_II] = {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
    };
    const int version = header[1] >> 3 & 3;
    const int layer = header[1] >> 1 & 3;

    if (header[0] != 0xff || header[1] < 0xe0 || version == NO_VERSION ||
        (layer != LAYER_II && layer != LAYER_III))
        return 0;

    const size_t slowing = version == MPEG_1 ? 1 : version == MPEG_2 ? 2 : 4;
    const size_t rate = rates[header[2] >> 2 & 3] / slowing;
    const size_t bits = (size_t)1000 * kilobits[version == MPEG_1 ? layer : 0][header[2] >> 4];
    const size_t samples = version != MPEG_1 && layer == LAYER_III ? 576 : 1152;
    const size_t padding = header[2] >> 1 & 1;

    return rate && bits ? samples / 8 * bits / rate + padding : 0;
}

static size_t adts_frame_length(const uint8_t *header)
{
    const int known_rates = 13;

    if (header[0] != 0xff || (header[1] & 0xf6) != 0xf0 || (header[2] >> 2 & 15) >= known_rates)
        return 0;
    return (size_t)((header[3] & 3) << 11 | header[4] << 3 | header[5] >> 5);
}

/* They may start anywhere, since a radio station is joined in the middle of one. */
static bool has_frames(const uint8_t *start, size_t length, FrameLength *frame_length)
{
    for (size_t first = 0; first < length; first++) {
        size_t at = first;

        for (int frames = 1; at + FRAME_HEADER_BYTES <= length; frames++) {
            const size_t bytes = frame_length(start + at);

            if (bytes == 0 || start[at + 1] != start[first + 1])
                break;
            if (frames == CONVINCING_FRAMES)
                return true;
            at += bytes;
        }
    }
    return false;
}

/* Of sound that needs a decoder, such as "MP3"; NULL if these bytes may be raw samples. */
static const char *sound_format_name(const uint8_t *start, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        const size_t offset = signatures[i].offset;
        const size_t count = strlen(signatures[i].bytes);

        if (offset + count <= length && memcmp(start + offset, signatures[i].bytes, count) == 0)
            return signatures[i].name;
    }
    if (has_frames(start, length, mpeg_frame_length))
        return "MP3";
    return has_frames(start, length, adts_frame_length) ? "AAC" : NULL;
}

static uint64_t little_endian(const uint8_t *bytes, size_t count)
{
    uint64_t value = 0;

    for (size_t i = 0; i < count; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

static bool is_named(const uint8_t *bytes, const char *name)
{
    return memcmp(bytes, name, strlen(name)) == 0;
}

static bool refuse(const char *format_name, Error *error)
{
    return error_set(error, "the input is %s; pipe it through a decoder: " WAV_FROM_FFMPEG,
                     format_name);
}

static void pass_over(WavBytes *bytes, size_t count)
{
    bytes->next += count;
    bytes->left -= count;
}

/* True once `wanted` bytes are held. The next call then starts afresh. */
static bool gather(Wav *wav, WavBytes *bytes, size_t wanted)
{
    const size_t count = smaller(wanted - wav->held_length, bytes->left);

    memcpy(wav->held + wav->held_length, bytes->next, count);
    pass_over(bytes, count);
    wav->held_length += count;
    if (wav->held_length < wanted)
        return false;
    wav->held_length = 0;
    return true;
}

/* It is judged each time that it has doubled, so a short file is too. */
static bool check_opening(Wav *wav, const uint8_t *bytes, size_t count, Error *error)
{
    for (size_t i = 0; i < count && wav->opening_length < sizeof wav->opening; i++) {
        wav->opening[wav->opening_length++] = bytes[i];

        const size_t length = wav->opening_length;
        const bool doubled = (length & (length - 1)) == 0;
        const char *name = doubled ? sound_format_name(wav->opening, length) : NULL;

        if (name)
            return refuse(name, error);
    }
    return true;
}

/* The first three frames of raw sound go unheard. */
static bool read_start(Wav *wav, Error *error)
{
    if ((is_named(wav->held, "RIFF") || is_named(wav->held, "RF64")) &&
        is_named(wav->held + 8, "WAVE")) {
        wav->stage = WAV_CHUNK;
        return true;
    }
    wav->raw = true;
    wav->format = raw_format;
    wav->left = ENDLESS;
    wav->stage = WAV_SAMPLES;
    return check_opening(wav, wav->held, START_BYTES, error);
}

static bool read_chunk_header(Wav *wav, Error *error)
{
    wav->left = little_endian(wav->held + 4, 4);
    wav->stage = WAV_SKIPPING;
    if (is_named(wav->held, "RIFF")) /* another file follows, as from `cat *.wav` */
        wav->left = strlen("WAVE");
    wav->padded = wav->left % 2;
    if (is_named(wav->held, "fmt ")) {
        if (wav->left < PLAIN_FORMAT_BYTES)
            return error_set(error, "the WAV header is damaged: its format is too short");
        wav->stage = WAV_FORMAT;
    } else if (is_named(wav->held, "data")) {
        if (wav->announced.rate == 0)
            return error_set(error, "the WAV header is damaged: no format comes before the sound");
        if (wav->left == 0 || wav->left >= LEAST_ENDLESS_LENGTH)
            wav->left = ENDLESS;
        wav->format = wav->announced;
        wav->stage = WAV_SAMPLES;
    }
    return true;
}

static size_t format_length(const Wav *wav)
{
    return wav->left < EXTENSIBLE_FORMAT_BYTES ? PLAIN_FORMAT_BYTES : EXTENSIBLE_FORMAT_BYTES;
}

/* The channels come in the order of the bits in `speakers`. Without any, only the first two have a
 * place that all programs agree on. */
static void place_channels(WavFormat *format, uint64_t speakers)
{
    enum { FRONT_PAIR = 0x3, LEFT_SPEAKERS = 0x9251, RIGHT_SPEAKERS = 0x244a2 };
    uint64_t left_over = speakers ? speakers : FRONT_PAIR;

    for (uint64_t channel = 1; left_over && format->channels > 1; channel <<= 1) {
        const uint64_t speaker = left_over & -left_over;

        format->on_left |= speaker & LEFT_SPEAKERS ? channel : 0;
        format->on_right |= speaker & RIGHT_SPEAKERS ? channel : 0;
        left_over -= speaker;
    }
}

static bool read_format(Wav *wav, Error *error)
{
    const bool extensible = little_endian(wav->held, 2) == ENCODING_EXTENSIBLE &&
                            format_length(wav) == EXTENSIBLE_FORMAT_BYTES;
    const uint64_t encoding = little_endian(wav->held + (extensible ? 24 : 0), 2);
    const size_t bits = (size_t)little_endian(wav->held + 14, 2);
    const WavFormat format = {
        .channels = (size_t)little_endian(wav->held + 2, 2),
        .rate = (size_t)little_endian(wav->held + 4, 4),
        .width = (bits + 7) / 8,
        .is_float = encoding == ENCODING_FLOAT,
    };

    if (encoding != ENCODING_INTEGER && encoding != ENCODING_FLOAT)
        return refuse("compressed WAV", error);
    if (format.is_float ? bits != 32 && bits != 64 : bits < 8 || bits > 32)
        return error_set(error, "the WAV header gives %zu bits a sample, not %s", bits,
                         format.is_float ? "32 or 64" : "8 to 32");
    if (format.channels < 1 || format.channels > WAV_MOST_CHANNELS)
        return error_set(error, "the WAV header gives %zu channels, not 1 to %d", format.channels,
                         WAV_MOST_CHANNELS);
    if (format.rate < WAV_LOWEST_RATE || format.rate > WAV_HIGHEST_RATE)
        return error_set(error, "the WAV header gives a rate of %zu Hz, not %d to %d", format.rate,
                         WAV_LOWEST_RATE, WAV_HIGHEST_RATE);
    wav->announced = format;
    place_channels(&wav->announced, extensible ? little_endian(wav->held + 20, 4) : 0);
    wav->left -= format_length(wav);
    wav->stage = WAV_SKIPPING;
    return true;
}

static void skip_rest_of_chunk(Wav *wav, WavBytes *bytes)
{
    const uint64_t left = wav->left + wav->padded;
    const size_t count = left < bytes->left ? (size_t)left : bytes->left;

    pass_over(bytes, count);
    wav->left = left - count;
    wav->padded = false;
    if (wav->left == 0)
        wav->stage = WAV_CHUNK;
}

/* What is no number, or too small to compute with at full speed, is silence. It is told by its
 * exponent, since even comparing a NaN raises an exception. */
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

    if (fabs(value) > (double)WAV_LOUDEST)
        return value > 0 ? WAV_LOUDEST : -WAV_LOUDEST;
    return fabs(value) < 1e-9 ? 0 : (float)value;
}

/* A single byte has no sign; its middle is 128. */
static float integer_sample(uint64_t bits, size_t width)
{
    const uint32_t from_top = (uint32_t)(bits << (32 - 8 * width));
    const uint32_t from_lowest = width == 1 ? from_top : from_top ^ 0x80000000;

    return (float)from_lowest * 0x1p-31F - 1;
}

static void add_frame(WavBlock *block, const uint8_t *frame, const WavFormat *format)
{
    const size_t width = format->width;
    float left = 0, right = 0;

    for (size_t i = 0; i < format->channels; i++) {
        const uint64_t bits = little_endian(frame + i * width, width);
        const float sample =
            format->is_float ? float_sample(bits, width) : integer_sample(bits, width);
        const int pan = (int)(format->on_right >> i & 1) - (int)(format->on_left >> i & 1);

        left += sample * (float)(1 - pan);
        right += sample * (float)(1 + pan);
    }
    block->left[block->count] = left / (float)format->channels;
    block->right[block->count++] = right / (float)format->channels;
}

static bool read_samples(Wav *wav, WavBytes *bytes, WavBlock *block, Error *error)
{
    const size_t frame_length = wav->format.channels * wav->format.width;
    const uint8_t *first = bytes->next;

    while (block->count < WAV_BLOCK_FRAMES && wav->left >= frame_length &&
           gather(wav, bytes, frame_length)) {
        add_frame(block, wav->held, &wav->format);
        wav->left -= frame_length;
    }
    if (wav->left < frame_length)
        wav->stage = WAV_SKIPPING;
    return !wav->raw || check_opening(wav, first, (size_t)(bytes->next - first), error);
}

bool wav_read(Wav *wav, WavBytes *bytes, WavBlock *block, Error *error)
{
    block->count = 0;
    switch (wav->stage) {
    case WAV_START:
        return !gather(wav, bytes, START_BYTES) || read_start(wav, error);
    case WAV_CHUNK:
        return !gather(wav, bytes, CHUNK_HEADER_BYTES) || read_chunk_header(wav, error);
    case WAV_FORMAT:
        return !gather(wav, bytes, format_length(wav)) || read_format(wav, error);
    case WAV_SKIPPING:
        skip_rest_of_chunk(wav, bytes);
        return true;
    case WAV_SAMPLES:
        break;
    }
    return read_samples(wav, bytes, block, error);
}

size_t wav_bytes_a_second(const Wav *wav)
{
    return wav->format.rate * wav->format.channels * wav->format.width;
}
