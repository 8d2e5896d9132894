/* Detects encoded formats such as MP3, so that they are not mistaken for raw samples. */
#include "sound/coded_sound.h"

#include "base/maths.h"

#include <stdbool.h>
#include <string.h>

/* Raw samples can resemble one frame header by chance, but not this many consecutive frames. */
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
    {8, "AVI ", "AVI"},
};

/* Returns the length in bytes of the frame with this header, or 0 if the header is invalid. */
typedef size_t FrameLength(const uint8_t *header);

/* Layers II and III of MPEG 1, 2 and 2.5. */
static size_t mpeg_frame_length(const uint8_t *header)
{
    enum { MPEG_2_5, NO_VERSION, MPEG_2, MPEG_1 };
    enum { LAYER_III = 1, LAYER_II };
    static const size_t rates[4] = {44100, 48000, 32000};
    static const uint16_t kilobits[][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}, /* MPEG 2 and 2.5 */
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

/* The first frame may start anywhere, because a radio stream is joined in the middle of a frame. */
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

const char *coded_sound_name(const uint8_t *start, size_t length)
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
