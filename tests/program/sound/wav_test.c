/* WAV and raw sound as people have them, and what is neither. */
#include "base/maths.h"
#include "base/random.h"
#include "sound/wav.h"
#include "support/suite.h"
#include "support/tempdir.h"
#include "support/track.h"

typedef struct {
    const char *bytes;
    size_t length;
} Literal;

#define BYTES(text)            \
    {                          \
        text, sizeof(text) - 1 \
    }
#define ADD(file, text) buffer_add(file, text, sizeof(text) - 1)

enum { INTEGER = 1, FLOAT = 3 };

typedef struct {
    float left, right;
} Stereo;

typedef struct {
    Wav wav;
    size_t count;
    Stereo frames[8]; /* the first */
    double balance;   /* the sum of the left less the right, over all */
    Error error;
} Decoded;

static Decoded decode_in_pieces(const Buffer *file, size_t piece)
{
    Decoded decoded = {0};

    for (size_t at = 0; at < file->length; at += piece) {
        WavBytes bytes = {(const uint8_t *)file->bytes + at, smaller(piece, file->length - at)};
        WavBlock block;

        while (bytes.left > 0) {
            if (!wav_read(&decoded.wav, &bytes, &block, &decoded.error))
                return decoded;
            for (size_t i = 0; i < block.count; i++, decoded.count++) {
                decoded.balance += block.left[i] - block.right[i];
                if (decoded.count < COUNT_OF(decoded.frames))
                    decoded.frames[decoded.count] = (Stereo){block.left[i], block.right[i]};
            }
        }
    }
    return decoded;
}

/* Frees the file. It must read the same however it is split. */
static Decoded decode(Buffer *file)
{
    const Decoded whole = decode_in_pieces(file, file->length);

    for (size_t piece = 1; piece < 12; piece += 2) {
        const Decoded split = decode_in_pieces(file, piece);

        ck_assert_str_eq(split.error.message, whole.error.message);
        if (!*whole.error.message) {
            ck_assert_uint_eq(split.count, whole.count);
            ck_assert_double_eq(split.balance, whole.balance);
            ck_assert_mem_eq(split.frames, whole.frames, sizeof whole.frames);
        }
    }
    buffer_free(file);
    return whole;
}

static void assert_half_then_minus_one(Buffer *file, size_t rate)
{
    const Decoded decoded = decode(file);

    ck_assert_str_eq(decoded.error.message, "");
    ck_assert_uint_eq(decoded.wav.format.rate, rate);
    ck_assert_uint_eq(decoded.count, 2);
    ck_assert_float_eq((decoded.frames[0].left + decoded.frames[0].right) / 2, 0.5F);
    ck_assert_float_eq((decoded.frames[1].left + decoded.frames[1].right) / 2, -1);
}

static const struct {
    WavHeader header;
    Literal data;
} plain[] = {
    {{INTEGER, 1, 8000, 8}, BYTES("\xc0\0")},
    {{INTEGER, 1, 11025, 12}, BYTES("\0\x40\0\x80")},
    {{INTEGER, 1, 22050, 16}, BYTES("\0\x40\0\x80")},
    {{INTEGER, 2, 44100, 16}, BYTES("\0\x20\0\x60\0\x80\0\x80")},
    {{INTEGER, 1, 96000, 24}, BYTES("\0\0\x40\0\0\x80")},
    {{INTEGER, 1, 192000, 32}, BYTES("\0\0\0\x40\0\0\0\x80")},
    {{INTEGER, 6, 48000, 8}, BYTES("\xa0\xe0\xc0\xc0\xb0\xd0\0\0\0\0\0\0")},
    {{FLOAT, 1, 48000, 32}, BYTES("\0\0\0\x3f\0\0\x80\xbf")},
    {{FLOAT, 1, 88200, 64}, BYTES("\0\0\0\0\0\0\xe0\x3f\0\0\0\0\0\0\xf0\xbf")},
};

START_TEST(every_width_and_number_of_channels_reads_alike)
{
    Buffer file = {0};

    wav_header_add(&file, plain[_i].header, plain[_i].data.length);
    buffer_add(&file, plain[_i].data.bytes, plain[_i].data.length);
    assert_half_then_minus_one(&file, plain[_i].header.rate);
}

#define SUBFORMAT_TAIL "\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71"
#define FFMPEG_LIST "LIST\x1a\0\0\0INFOISFT\x0e\0\0\0Lavf59.27.100\0"

/* The headers are those that ffmpeg 5.1 and sox 14.4 write to a pipe. */
static const struct {
    size_t rate;
    Literal file;
} piped[] = {
    {44100,
     BYTES("RIFF\xff\xff\xff\xffWAVEfmt "
           "\x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0" FFMPEG_LIST "data\xff\xff\xff\xff"
           "\0\x40\0\x80")},
    {44100, BYTES("RF64\xff\xff\xff\xffWAVEds64\x1c\0\0\0"
                  "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                  "fmt \x28\0\0\0\xfe\xff\1\0\x44\xac\0\0\xcc\4\2\0\3\0\x18\0"
                  "\x16\0\x18\0\4\0\0\0\1\0" SUBFORMAT_TAIL FFMPEG_LIST "data\xff\xff\xff\xff"
                  "\0\0\x40\0\0\x80")},
    {48000,
     BYTES("RIFF\x44\xf0\xff\x7fWAVEfmt \x28\0\0\0\xfe\xff\2\0\x80\xbb\0\0\0\x65\4\0\6\0\x18\0"
           "\x16\0\x18\0\3\0\0\0\1\0" SUBFORMAT_TAIL "fact\4\0\0\0\xaa\x52\x55\x15"
           "data\xfc\xef\xff\x7f"
           "\0\0\x40\0\0\x40\0\0\x80\0\0\x80")},
    {48000,
     BYTES("RIFF\x32\xf0\xff\x7fWAVEfmt \x12\0\0\0\3\0\1\0\x80\xbb\0\0\0\xee\2\0\4\0\x20\0\0\0"
           "fact\4\0\0\0\0\xfc\xff\x1f"
           "data\0\xf0\xff\x7f"
           "\0\0\0\x3f\0\0\x80\xbf")},
};

/* Nobody can wait for the 2 GB after which a length that was taken at its word would run out. */
START_TEST(a_header_written_to_a_pipe_is_endless)
{
    Buffer file = {0};

    buffer_add(&file, piped[_i].file.bytes, piped[_i].file.length);
    ck_assert(decode_in_pieces(&file, file.length).wav.left > UINT32_MAX);
    assert_half_then_minus_one(&file, piped[_i].rate);
}

START_TEST(a_length_of_nothing_is_endless)
{
    Buffer file = {0};

    wav_header_add(&file, (WavHeader){INTEGER, 1, 8000, 8}, 0);
    ADD(&file, "\xc0\0");
    assert_half_then_minus_one(&file, 8000);
}

START_TEST(other_chunks_are_not_heard_wherever_they_stand)
{
    Buffer file = {0};

    ADD(&file, "RIFF\x64\0\0\0WAVEJUNK\3\0\0\0odd\0"
               "fmt \x28\0\0\0\xfe\xff\1\0\x80\xbb\0\0\0\xee\2\0\4\0\x20\0"
               "\x16\0\x20\0\4\0\0\0\3\0" SUBFORMAT_TAIL "bext\0\0\0\0"
               "data\x09\0\0\0\0\0\0\x3f\0\0\x80\xbf?\0" FFMPEG_LIST "TAGa title, with no length");
    assert_half_then_minus_one(&file, 48000);
}

START_TEST(files_may_follow_one_another)
{
    Buffer file = {0};

    wav_header_add(&file, (WavHeader){INTEGER, 1, 8000, 8}, 1);
    ADD(&file, "\xc0\0" FFMPEG_LIST);
    wav_header_add(&file, (WavHeader){INTEGER, 2, 48000, 16}, 4);
    ADD(&file, "\0\x80\0\x80");
    assert_half_then_minus_one(&file, 48000);
}

/* Each ends with one sample of 0.5, and perhaps part of another. */
static const Literal forerunners[] = {
    BYTES("\0\0\0\0\0\0\0\x3f"), /* endless */
    BYTES("\xff\xff\xff\xff\0\0\0\x3f\1\2\3"),
    BYTES("\xff\xff\xff\xff\0\0\0\x3fRIF"),
    BYTES("\0\0\1\0\0\0\0\x3f\1"), /* cut short */
    BYTES("\4\0\0\0\0\0\0\x3fTAGa title, with no length"),
    BYTES("\5\0\0\0\0\0\0\x3f\1"), /* odd, but not padded */
};

START_TEST(another_file_may_start_anywhere_and_its_header_is_not_heard)
{
    Buffer file = {0};

    ADD(&file, "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\3\0\1\0\x40\x1f\0\0\0\x7d\0\0\4\0\x20\0data");
    buffer_add(&file, forerunners[_i].bytes, forerunners[_i].length);
    wav_header_add(&file, (WavHeader){INTEGER, 2, 48000, 16}, 4);
    ADD(&file, "\0\x80\0\x80");
    assert_half_then_minus_one(&file, 48000);
}

START_TEST(samples_that_only_begin_like_a_header_are_heard)
{
    Buffer file = {0};

    wav_header_add(&file, (WavHeader){INTEGER, 1, 8000, 8}, 16);
    ADD(&file, "RIFF....WAVRIFF.");

    const Decoded decoded = decode(&file);

    ck_assert_uint_eq(decoded.count, 16);
    ck_assert_float_eq(decoded.frames[1].left, ('I' - 128) / 128.0F);
}

/* Every value of a byte stands at every place in a frame, 'R' among them. */
START_TEST(no_sample_of_a_long_file_is_lost_or_changes_sides)
{
    enum { FRAMES = 20000 };
    Buffer file = {0};
    Random random = {1};
    double balance = 0;

    wav_header_add(&file, (WavHeader){INTEGER, 2, 44100, 16}, (size_t)4 * FRAMES);
    for (int i = 0; i < 2 * FRAMES; i++) {
        const int sample = (int)random_index(&random, 0x10000) - 0x8000;
        const uint8_t bytes[] = {(uint8_t)sample, (uint8_t)((unsigned)sample >> 8)};

        buffer_add(&file, (const char *)bytes, sizeof bytes);
        balance += (i % 2 ? -sample : sample) / 32768.0;
    }

    const Decoded decoded = decode(&file);

    ck_assert_uint_eq(decoded.count, FRAMES);
    ck_assert_double_eq(decoded.balance, balance);
}

#define START "RIFF\x24\0\0\x80WAVEfmt "
#define MONO_48000 "\1\0\x80\xbb\0\0\0\xee\2\0"

static const Literal loosely_packed[] = {
    /* arecord -f S24_LE, whose fourth byte may be the sign, or nothing. */
    BYTES(START "\x10\0\0\0\1\0\2\0\x80\xbb\0\0\0\xdc\5\0\x08\0\x18\0data\0\0\0\x80"
                "\0\0\x40\0\0\0\x40\0\0\0\x80\xff\0\0\x80\0"),
    /* 20 bits in 3 bytes, and 24 valid bits of 32, are the top ones. */
    BYTES(START "\x10\0\0\0\1\0" MONO_48000 "\3\0\x14\0data\6\0\0\0\0\0\x40\0\0\x80"),
    BYTES(START "\x28\0\0\0\xfe\xff" MONO_48000 "\4\0\x20\0\x16\0\x18\0\4\0\0\0\1\0" SUBFORMAT_TAIL
                "data\x08\0\0\0\0\0\0\x40\0\0\0\x80"),
    /* The writer has left out the length of a frame. */
    BYTES(START "\x10\0\0\0\1\0" MONO_48000 "\0\0\x10\0data\4\0\0\0\0\x40\0\x80"),
};

START_TEST(samples_need_not_fill_their_frame)
{
    Buffer file = {0};

    buffer_add(&file, loosely_packed[_i].bytes, loosely_packed[_i].length);
    assert_half_then_minus_one(&file, 48000);
}

START_TEST(the_samples_of_rf64_end_where_its_long_length_says)
{
    Buffer file = {0};

    ADD(&file, "RF64\xff\xff\xff\xffWAVEds64\x1c\0\0\0"
               "\x6e\0\0\0\0\0\0\0\4\0\0\0\0\0\0\0\2\0\0\0\0\0\0\0\0\0\0\0"
               "fmt \x10\0\0\0\1\0" MONO_48000 "\2\0\x10\0data\xff\xff\xff\xff"
               "\0\x40\0\x80" FFMPEG_LIST);
    assert_half_then_minus_one(&file, 48000);
}

/* The side of each channel: Left, Right or the Middle. */
static const struct {
    uint32_t mask;
    const char *sides;
} layouts[] = {
    {0, "M"},         {0x1, "M"},          {0, "LR"},
    {0, "LRMM"},      {0xc, "MM"},         {0x33, "LRLR"},
    {0x3f, "LRMMLR"}, {0x63f, "LRMMLRLR"}, {0x3ffff, "LRMMLRLRMLRMLMRLMRM"},
};

START_TEST(each_channel_is_heard_on_the_side_of_its_speaker)
{
    const char *sides = layouts[_i].sides;
    const size_t channels = strlen(sides);

    for (size_t loud = 0; loud < channels; loud++) {
        Buffer file = {0};

        ADD(&file, START "\x28\0\0\0\xfe\xff" MONO_48000
                         "\0\0\x08\0\x16\0\x08\0mask\1\0" SUBFORMAT_TAIL "data\0\0\0\0");
        file.bytes[22] = (char)channels;
        for (size_t i = 0; i < 4; i++)
            file.bytes[40 + i] = (char)(layouts[_i].mask >> 8 * i);
        for (size_t i = 0; i < channels; i++)
            buffer_add(&file, i == loud ? "\xc0" : "\x80", 1);

        const Stereo frame = decode(&file).frames[0];

        ck_assert_int_eq(frame.left > 0, sides[loud] != 'R');
        ck_assert_int_eq(frame.right > 0, sides[loud] != 'L');
        ck_assert_float_eq_tol(frame.left + frame.right, 1 / (float)channels, 1e-6F);
    }
}

/* Half on the left and minus one on the right, as MPD 0.23 writes them. */
static const struct {
    const char *format;
    size_t pace;
    Literal frame;
} raw[] = {
    {NULL, 176400, BYTES("\0\x40\0\x80")},
    {"8000:8:2", 16000, BYTES("\x40\x80")},
    {"48000:16:2", 192000, BYTES("\0\x40\0\x80")},
    {"96000:24:2", 768000, BYTES("\0\0\x40\0\0\0\x80\xff")},
    {"44100:32:2", 352800, BYTES("\0\0\0\x40\0\0\0\x80")},
    {"44100:f:2", 352800, BYTES("\0\0\0\x3f\0\0\x80\xbf")},
};

START_TEST(raw_sound_has_the_format_given_or_else_that_of_a_cd)
{
    Wav wav = {0};
    WavBlock block;
    Error error;

    ck_assert(!raw[_i].format || pcm_format_read(&wav.raw_format, raw[_i].format, &error));
    for (int i = 0; i < 8; i++) {
        WavBytes bytes = {(const uint8_t *)raw[_i].frame.bytes, raw[_i].frame.length};

        while (bytes.left > 0)
            ck_assert(wav_read(&wav, &bytes, &block, &error));
    }
    ck_assert_uint_eq(wav_bytes_a_second(&wav), raw[_i].pace);
    ck_assert_uint_eq(block.count, 1);
    ck_assert_float_eq(block.left[0], 0.5F);
    ck_assert_float_eq(block.right[0], -1);
}

static const struct {
    WavHeader header;
    const char *complaint;
} bad_headers[] = {
    {{INTEGER, 0, 44100, 16}, "1 to 64 channels, not 0"},
    {{INTEGER, 65, 44100, 16}, "channels, not 65"},
    {{INTEGER, 2, 0, 16}, "Hz, not 0"},
    {{INTEGER, 2, 4000000000, 16}, "Hz, not 4000000000"},
    {{INTEGER, 2, 44100, 0}, "bits, not 0"},
    {{INTEGER, 2, 44100, 64}, "bits, not 64"},
    {{FLOAT, 2, 44100, 16}, "bits, not 16"},
    {{0x11, 2, 44100, 4}, "compressed WAV; pipe it through a decoder: ffmpeg"},
    {{6, 1, 8000, 8}, "compressed WAV"}, /* A-law */
    {{0xfffe, 2, 44100, 16}, "ffmpeg"},
};

START_TEST(a_bad_header_is_told_by_its_fault)
{
    Buffer file = {0};

    wav_header_add(&file, bad_headers[_i].header, 100);

    const Decoded decoded = decode(&file);

    assert_contains(decoded.error.message, bad_headers[_i].complaint);
}

/* How ffmpeg's files start. A frame's length is from the standard's tables. */
static const struct {
    Literal start;
    size_t repeats_after;
    const char *complaint;
} others[] = {
    {BYTES("ID3\4\0\0\0\0\0\x23TSSE"), 0, "is MP3; pipe it through a decoder: ffmpeg "},
    {BYTES("\xff\xfb\x90\x64"), 417, "is MP3"},  /* 128 kbit/s at 44.1 kHz */
    {BYTES("\xff\xfb\xea\x64"), 1441, "is MP3"}, /* 320 at 32, padded */
    {BYTES("\xff\xf3\x80\xc4"), 208, "is MP3"},  /* 64 at 22.05 */
    {BYTES("\xff\xfd\xe4\xc4"), 1152, "is MP3"}, /* layer II, 384 at 48 */
    {BYTES("\xff\xf1\x50\x40\x21\x3f\xfc"), 265, "is AAC"},
    {BYTES("OggS\0\2"), 0, "is Ogg"},
    {BYTES("fLaC\0\0\0\x22"), 0, "is FLAC"},
    {BYTES("\0\0\0\x1c"
           "ftypM4A "),
     0, "is MP4"},
    {BYTES("\x1a\x45\xdf\xa3\x9f"), 0, "is Matroska"},
    {BYTES("FORM\0\1\x58\xb6"
           "AIFF"),
     0, "is AIFF"},
    {BYTES("RIFF\0\0\0\0WAVEdata\4\0\0\0"), 0, "no format comes before the sound"},
    {BYTES("RIFF\0\0\0\0WAVEfmt \x0e\0\0\0"), 0, "format is too short"},
    {BYTES("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xbb\0\0\0\0\0\0\7\0\x18\0"), 0,
     "frame of 7 bytes"},
    {BYTES("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0" MONO_48000 "\xff\xff\x10\0"), 0,
     "frame of 65535 bytes"},
    {BYTES("RIFX\x7f\xff\xf0\x24WAVEfmt "), 0, "is big-endian WAV"},
};

static Buffer random_bytes(size_t count, uint64_t seed)
{
    Random random = {seed};
    Buffer file = {0};

    for (size_t i = 0; i < count; i++)
        buffer_add(&file, &(char){(char)random_bits(&random)}, 1);
    return file;
}

START_TEST(other_formats_are_refused_by_name)
{
    const Literal start = others[_i].start;
    const size_t period = others[_i].repeats_after;
    Buffer file = random_bytes(period ? 10000 : 40, 1);

    if (period == 0)
        memcpy(file.bytes, start.bytes, start.length);
    for (size_t at = 101; period > 0 && at + start.length < file.length; at += period)
        memcpy(file.bytes + at, start.bytes, start.length);

    const Decoded decoded = decode(&file);

    assert_contains(decoded.error.message, others[_i].complaint);
}

/* Loud noise has any bytes, and faint noise is mostly 0xff, as the start of a frame is. */
START_TEST(raw_sound_is_not_mistaken_for_mp3)
{
    for (uint64_t seed = 0; seed < 320; seed++) {
        Buffer file = random_bytes(CODED_SOUND_BYTES, seed);

        for (size_t at = 0; at < file.length; at += sizeof(int16_t)) {
            int16_t sample;

            memcpy(&sample, file.bytes + at, sizeof sample);
            sample = (int16_t)(sample / (1 << seed % 16));
            memcpy(file.bytes + at, &sample, sizeof sample);
        }
        memcpy(file.bytes, "\xff\xfb\x90\x64", 4);

        const Decoded decoded = decode_in_pieces(&file, file.length);

        ck_assert_str_eq(decoded.error.message, "");
        buffer_free(&file);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_width_and_number_of_channels_reads_alike, 0, COUNT_OF(plain));
    tcase_add_loop_test(tests, a_header_written_to_a_pipe_is_endless, 0, COUNT_OF(piped));
    tcase_add_test(tests, a_length_of_nothing_is_endless);
    tcase_add_test(tests, other_chunks_are_not_heard_wherever_they_stand);
    tcase_add_test(tests, files_may_follow_one_another);
    tcase_add_loop_test(tests, another_file_may_start_anywhere_and_its_header_is_not_heard, 0,
                        COUNT_OF(forerunners));
    tcase_add_test(tests, samples_that_only_begin_like_a_header_are_heard);
    tcase_add_test(tests, no_sample_of_a_long_file_is_lost_or_changes_sides);
    tcase_add_loop_test(tests, samples_need_not_fill_their_frame, 0, COUNT_OF(loosely_packed));
    tcase_add_test(tests, the_samples_of_rf64_end_where_its_long_length_says);
    tcase_add_loop_test(tests, each_channel_is_heard_on_the_side_of_its_speaker, 0,
                        COUNT_OF(layouts));
    tcase_add_loop_test(tests, raw_sound_has_the_format_given_or_else_that_of_a_cd, 0,
                        COUNT_OF(raw));
    tcase_add_loop_test(tests, a_bad_header_is_told_by_its_fault, 0, COUNT_OF(bad_headers));
    tcase_add_loop_test(tests, other_formats_are_refused_by_name, 0, COUNT_OF(others));
    tcase_add_test(tests, raw_sound_is_not_mistaken_for_mp3);
}
