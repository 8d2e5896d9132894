/* Decodes WAV or raw samples in fixed memory. The input may be split anywhere.
 *
 * A new WAV file may start at any byte, because the previous file may have had no length or been
 * truncated. */
#include "sound/wav.h"

#include "base/endian.h"
#include "base/maths.h"

#include <string.h>

enum {
    CHUNK_HEADER_BYTES = 8,
    PLAIN_FORMAT_BYTES = 16,
    EXTENSIBLE_FORMAT_BYTES = 26, /* up to the end of the sub-format's encoding */
    LENGTHS_BYTES = 16,           /* RF64's lengths of the file and of its samples */
};

/* Leaves room in a block, because one byte can release all the held bytes, and each may be a
 * frame. */
enum { FULL_BLOCK = WAV_BLOCK_FRAMES - WAV_MAGIC_BYTES };

enum { ENCODING_INTEGER = 1, ENCODING_FLOAT = 3, ENCODING_EXTENSIBLE = 0xfffe };

/* A program that writes to a pipe cannot know the length. It writes 0, or nearly 2 or 4 GB, and may
 * continue beyond that length. */
#define LEAST_ENDLESS_LENGTH 0x7fff0000
#define ENDLESS UINT64_MAX

static const PcmFormat usual_format = {.rate = 44100, .channels = 2, .width = 2, .stride = 2};

static bool is_named(const uint8_t *bytes, const char *name)
{
    return memcmp(bytes, name, strlen(name)) == 0;
}

static bool refuse(const char *format_name, Error *error)
{
    return error_set(error, "the input is %s; pipe it through a decoder: " WAV_FROM_FFMPEG,
                     format_name);
}

/* Whether this byte completes the start of a RIFF, RIFX or RF64 file. */
static bool ends_magic(Wav *wav, uint8_t byte)
{
    /* The bytes allowed at each position. The length field allows any byte. */
    static const char letters[WAV_MAGIC_BYTES][4] = {
        "R", "IF", "F6", "FX4", [8] = "W", "A", "V", "E"};
    const char *allowed = letters[wav->magic_length];

    if (byte == 'R' && *allowed)
        wav->magic_length = 0;
    else if (wav->magic_length == 0 || (*allowed && (!byte || !strchr(allowed, byte)))) {
        wav->magic_length = 0;
        return false;
    }
    wav->magic[wav->magic_length++] = byte;
    return wav->magic_length == WAV_MAGIC_BYTES;
}

static void enter(Wav *wav, WavStage stage)
{
    wav->stage = stage;
    wav->held_length = 0;
}

static bool start_file(Wav *wav, Error *error)
{
    wav->announced = (PcmFormat){0};
    wav->long_length = 0;
    wav->magic_length = 0;
    wav->raw = false;
    enter(wav, WAV_CHUNK);
    return !is_named(wav->magic, "RIFX") || refuse("big-endian WAV", error);
}

/* Collects the start of raw input and checks it for an encoded format. The check runs each time the
 * length doubles, so that a short file is checked too. */
static bool add_to_opening(Wav *wav, uint8_t byte, Error *error)
{
    if (wav->opening_length == sizeof wav->opening)
        return true;
    wav->opening[wav->opening_length++] = byte;

    const size_t length = wav->opening_length;
    const bool doubled = (length & (length - 1)) == 0;
    const char *name = doubled ? coded_sound_name(wav->opening, length) : NULL;

    return !name || refuse(name, error);
}

/* The held bytes become the first samples. */
static bool start_raw(Wav *wav, Error *error)
{
    wav->raw = true;
    wav->format = wav->raw_format.rate ? wav->raw_format : usual_format;
    wav->left = ENDLESS;
    wav->stage = WAV_SAMPLES;
    for (size_t i = 0; i < wav->held_length; i++)
        if (!add_to_opening(wav, wav->held[i], error))
            return false;
    return true;
}

static bool start_samples(Wav *wav, Error *error)
{
    if (wav->announced.rate == 0)
        return error_set(error, "the WAV header is damaged: no format comes before the sound");
    if (wav->left == 0 || wav->left >= LEAST_ENDLESS_LENGTH)
        wav->left = wav->long_length ? wav->long_length : ENDLESS;
    wav->padded = wav->left % 2;
    wav->format = wav->announced;
    enter(wav, WAV_SAMPLES);
    return true;
}

/* Skips the rest of this chunk, and then expects the next. */
static void skip_rest(Wav *wav)
{
    wav->left += wav->padded;
    wav->padded = false;
    enter(wav, wav->left ? WAV_SKIPPING : WAV_CHUNK);
}

static bool read_chunk_header(Wav *wav, Error *error)
{
    wav->left = little_endian(wav->held + 4, 4);
    wav->padded = wav->left % 2;
    if (is_named(wav->held, "data"))
        return start_samples(wav, error);
    if (is_named(wav->held, "fmt ")) {
        if (wav->left < PLAIN_FORMAT_BYTES)
            return error_set(error, "the WAV header is damaged: its format is too short");
        enter(wav, WAV_FORMAT);
    } else if (is_named(wav->held, "ds64") && wav->left >= LENGTHS_BYTES) {
        enter(wav, WAV_LENGTHS);
    } else {
        skip_rest(wav);
    }
    return true;
}

/* A frame may be longer than its samples: arecord's S24_LE pads each sample with a byte. A frame
 * length that is too short is treated as a mistake in the header, and ignored. */
static bool find_stride(PcmFormat *format, size_t frame_length, Error *error)
{
    const bool padded = frame_length > format->channels * format->width;

    format->stride = padded ? frame_length / format->channels : format->width;
    if (padded && (frame_length % format->channels != 0 || format->stride > PCM_WIDEST))
        return error_set(error, "a frame of %zu bytes does not match %zu channels of %zu bytes",
                         frame_length, format->channels, format->width);
    return true;
}

/* The count of valid bits is ignored, because the valid bits are always the most significant
 * ones. */
static bool read_format(Wav *wav, Error *error)
{
    const uint8_t *fields = wav->held;
    const bool extensible = little_endian(fields, 2) == ENCODING_EXTENSIBLE &&
                            wav->held_length == EXTENSIBLE_FORMAT_BYTES;
    const uint32_t encoding = little_endian(fields + (extensible ? 24 : 0), 2);
    const size_t bits = little_endian(fields + 14, 2);
    PcmFormat *format = &wav->announced;

    *format = (PcmFormat){
        .channels = little_endian(fields + 2, 2),
        .rate = little_endian(fields + 4, 4),
        .encoding = encoding == ENCODING_FLOAT ? PCM_FLOAT
                    : bits > 8                 ? PCM_SIGNED
                                               : PCM_UNSIGNED,
        .width = (bits + 7) / 8,
        .speakers = extensible ? little_endian(fields + 20, 4) : 0,
    };
    if (encoding != ENCODING_INTEGER && encoding != ENCODING_FLOAT)
        return refuse("compressed WAV", error);
    if (encoding == ENCODING_FLOAT ? bits != 32 && bits != 64 : bits < 8 || bits > 32)
        return error_set(error, "the WAV header: a sample must have %s bits, not %zu",
                         encoding == ENCODING_FLOAT ? "32 or 64" : "8 to 32", bits);
    if (!pcm_format_check(format, error) ||
        !find_stride(format, little_endian(fields + 12, 2), error))
        return error_place(error, "the WAV header");
    skip_rest(wav);
    return true;
}

static void add_frames(const Wav *wav, const uint8_t *frames, size_t count, WavBlock *block)
{
    pcm_decode(&wav->format, frames, count, block->left + block->count,
               block->right + block->count);
    block->count += count;
}

/* Bytes that may start another file are held back, so that its header is not decoded as a click. */
static void read_frames(Wav *wav, WavBlock *block)
{
    const size_t frame_length = wav->format.channels * wav->format.stride;
    const size_t doubtful = wav->left ? wav->magic_length : 0;

    while (wav->held_length >= frame_length + doubtful) {
        add_frames(wav, wav->held, 1, block);
        wav->held_length -= frame_length;
        if (wav->held_length > 0)
            memmove(wav->held, wav->held + frame_length, wav->held_length);
    }
    if (wav->left == 0)
        skip_rest(wav);
}

static bool read_byte(Wav *wav, uint8_t byte, WavBlock *block, Error *error)
{
    if (ends_magic(wav, byte))
        return start_file(wav, error);
    wav->held[wav->held_length++] = byte;
    if (wav->stage != WAV_START && wav->stage != WAV_CHUNK)
        wav->left--;
    switch (wav->stage) {
    case WAV_START:
        return wav->held_length < WAV_MAGIC_BYTES || start_raw(wav, error);
    case WAV_CHUNK:
        return wav->held_length < CHUNK_HEADER_BYTES || read_chunk_header(wav, error);
    case WAV_FORMAT:
        return (wav->held_length < EXTENSIBLE_FORMAT_BYTES && wav->left) || read_format(wav, error);
    case WAV_LENGTHS:
        if (wav->held_length == LENGTHS_BYTES) {
            wav->long_length = little_endian_long(wav->held + 8);
            skip_rest(wav);
        }
        return true;
    case WAV_SKIPPING:
        skip_rest(wav);
        return true;
    case WAV_SAMPLES:
        break;
    }
    read_frames(wav, block);
    return !wav->raw || add_to_opening(wav, byte, error);
}

/* Whether the next byte starts a frame, and no earlier bytes are held back or still being
 * checked. */
static bool is_between_frames(const Wav *wav)
{
    return wav->stage == WAV_SAMPLES && wav->held_length == 0 && wav->magic_length == 0 &&
           (!wav->raw || wav->opening_length == sizeof wav->opening);
}

/* The fast path: decodes whole frames up to a byte that may start another file. It leaves the rest,
 * and always the last byte of the input or chunk, to read_byte. */
static void read_plain_frames(Wav *wav, WavBytes *bytes, WavBlock *block)
{
    const size_t frame_length = wav->format.channels * wav->format.stride;
    const size_t in_chunk = wav->left < bytes->left ? (size_t)wav->left : bytes->left;
    const size_t most = smaller(in_chunk, (FULL_BLOCK - block->count) * frame_length) - 1;
    const uint8_t *doubtful = memchr(bytes->next, 'R', most);
    const size_t count = (doubtful ? (size_t)(doubtful - bytes->next) : most) / frame_length;

    add_frames(wav, bytes->next, count, block);
    bytes->next += count * frame_length;
    bytes->left -= count * frame_length;
    wav->left -= count * frame_length;
}

bool wav_read(Wav *wav, WavBytes *bytes, WavBlock *block, Error *error)
{
    const WavStage stage = wav->stage;

    for (block->count = 0; block->count < FULL_BLOCK;) {
        if (bytes->left == 0 || wav->stage != stage)
            break;
        if (is_between_frames(wav))
            read_plain_frames(wav, bytes, block);
        bytes->left--;
        if (!read_byte(wav, *bytes->next++, block, error))
            return false;
    }
    return true;
}

size_t wav_bytes_a_second(const Wav *wav)
{
    return wav->format.rate * wav->format.channels * wav->format.stride;
}
