/* A small picture takes little memory, whatever else its file holds. */
#include "support/suite.h"

#include "base/maths.h"
#include "image/image.h"
#include "support/picture_fixture.h"
#include "support/tempdir.h"

#include <sys/resource.h>

enum { SURPLUS_BYTES = 1 << 26, MOST_GROWTH_KB = SURPLUS_BYTES / 4 / 1024 };

/* Checksums are left 0. The pixel is red, in a stored block that is not the last. */
#define PNG_HEADER "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\2\0\0\0\0\0\0\0"
#define PNG_PIXEL "\0\0\0\x0bIDAT\x78\1\0\4\0\xfb\xff\0\xff\0\0\0\0\0\0"
#define PNG_END "\0\0\0\0IEND\0\0\0\0"

/* The lengths are SURPLUS_BYTES, and that and the rest of the file. */
#define WEBP_HEADER "RIFF\x36\0\0\4WEBPVP8X\x0a\0\0\0\0\0\0\0\1\0\0\1\0\0"
#define WEBP_PIXELS "VP8L\x0f\0\0\0\x2f\1\x40\0\0\7\x10\xfd\x8f\xfe\7\x22\xa2\xff\1\0"

static long peak_kb(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void assert_opens_in_little_memory(FILE *file)
{
    const long before = peak_kb();
    Bitmap bitmap;
    Error error = {""};

    rewind(file);
    ck_assert_msg(image_read_stream(file, &bitmap, &error), "%s", error.message);
    ck_assert_int_lt(peak_kb() - before, MOST_GROWTH_KB);
    ck_assert(bitmap.pixels->color.r == 255 && bitmap.pixels->color.g == 0);
    bitmap_free(&bitmap);
    fclose(file);
}

static void put(FILE *file, const char *bytes, size_t length)
{
    ck_assert_uint_eq(fwrite(bytes, 1, length, file), length);
}

/* Each file is its start, SURPLUS_BYTES of zeros, and its end. */
static const struct {
    const char *start;
    size_t start_length;
    const char *end;
    size_t end_length;
} padded[] = {
    {BYTES(PNG_HEADER "\4\0\0\0eXIf"), BYTES("\0\0\0\0" PNG_PIXEL PNG_END)},
    {BYTES(PNG_HEADER "\4\0\0\0PLTE"), BYTES("\0\0\0\0" PNG_PIXEL PNG_END)},
    {BYTES(PNG_HEADER PNG_PIXEL "\4\0\0\0IDAT"), BYTES("\0\0\0\0" PNG_END)},
    {BYTES(WEBP_HEADER "EXIF\0\0\0\4"), BYTES(WEBP_PIXELS)},
    {BYTES(WEBP_HEADER "ICCP\0\0\0\4"), BYTES(WEBP_PIXELS)},
};

START_TEST(huge_chunk_is_not_kept)
{
    FILE *file = fopen("picture", "w+b");

    put(file, padded[_i].start, padded[_i].start_length);
    ck_assert_int_eq(fseek(file, SURPLUS_BYTES, SEEK_CUR), 0);
    put(file, padded[_i].end, padded[_i].end_length);
    assert_opens_in_little_memory(file);
}
END_TEST

/* What comes before the compressed zeros: more pixels, two texts and a colour profile. */
static const struct {
    const char *bytes;
    size_t length;
} openings[] = {
    {BYTES("IDAT")},
    {BYTES("zTXtk\0\0\x78\1")},
    {BYTES("iTXtk\0\1\0\0\0\x78\1")},
    {BYTES("iCCPk\0\0\x78\1")},
};

/* One last block with fixed codes: a zero, and then copies of 258 bytes at 13 bits each. */
static void add_compressed_zeros(Buffer *out)
{
    enum { START = 3 | 0x0c << 3, START_BITS = 11, COPY = 0xa3, COPY_BITS = 13, COPY_BYTES = 258 };
    unsigned bits = START, count = START_BITS;

    for (size_t made = 0; made < SURPLUS_BYTES; made += COPY_BYTES) {
        bits |= (unsigned)COPY << count;
        for (count += COPY_BITS; count >= 8; count -= 8, bits >>= 8)
            buffer_add(out, &(char){(char)bits}, 1);
    }
    buffer_add(out, (const char[8]){(char)bits}, 8); /* the block's end, and zlib's checksum */
}

START_TEST(compressed_surplus_is_not_inflated)
{
    FILE *file = fopen("picture", "w+b");
    Buffer chunk = picture_bytes(openings[_i].bytes, openings[_i].length);

    add_compressed_zeros(&chunk);
    put(file, BYTES(PNG_HEADER PNG_PIXEL));
    for (int shift = 24; shift >= 0; shift -= 8)
        fputc((uint8_t)((chunk.length - 4) >> shift), file);
    put(file, chunk.bytes, chunk.length);
    put(file, BYTES("\0\0\0\0" PNG_END));
    buffer_free(&chunk);
    assert_opens_in_little_memory(file);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, huge_chunk_is_not_kept, 0, COUNT_OF(padded));
    tcase_add_loop_test(tests, compressed_surplus_is_not_inflated, 0, COUNT_OF(openings));
}
