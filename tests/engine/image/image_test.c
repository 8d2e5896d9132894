/* Picture files, whole and faulty. */
#include "support/suite.h"

#include "base/maths.h"
#include "image/image.h"
#include "source/source.h"
#include "support/picture_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static const char letters[] = "RGB.123456";
static const Pixel inks[] = {
    {{255, 0, 0}, 255},     {{0, 255, 0}, 255},     {{0, 0, 255}, 255},     {{0, 0, 0}, 0},
    {{40, 40, 40}, 255},    {{80, 80, 80}, 255},    {{120, 120, 120}, 255}, {{160, 160, 160}, 255},
    {{200, 200, 200}, 255}, {{240, 240, 240}, 255},
};

static Error error;
static double pixels_counted; /* in the file read last */

static Source *read_bytes(const char *bytes, size_t length)
{
    char path[] = BUILD_DIR "/picture-XXXXXX";
    const int file = mkstemp(path);

    ck_assert_int_eq(write(file, bytes, length), (ssize_t)length);
    close(file);

    Source *source = source_read_image(path, &error);

    pixels_counted = image_count_pixels(path);
    unlink(path);
    return source;
}

/* Takes the file. */
static Source *read_file(Buffer file)
{
    Source *source = read_bytes(file.bytes, file.length);

    buffer_free(&file);
    return source;
}

static char letter_of(const Pixel *pixel)
{
    for (size_t i = 0; i < COUNT_OF(inks); i++)
        if (memcmp(pixel, &inks[i], sizeof *pixel) == 0)
            return letters[i];
    return pixel->alpha ? '?' : '.';
}

/* Takes the source. `wanted` has a letter for every `step` pixels, and '/' between rows. */
static void assert_shows(Source *source, size_t step, const char *wanted)
{
    ck_assert_msg(source, "%s", error.message);

    const Bitmap *bitmap = source_bitmap(source);
    Buffer seen = {0};

    for (size_t y = 0; y < bitmap->height; y += step)
        for (size_t x = 0; x < bitmap->width; x += step)
            buffer_format(&seen, "%s%c", y && !x ? "/" : "", letter_of(bitmap_at(bitmap, x, y)));
    ck_assert_str_eq(seen.bytes, wanted);
    buffer_free(&seen);
    source_free(source);
}

static void assert_refused(const Source *source, const char *cause)
{
    ck_assert_ptr_null(source);
    ck_assert_msg(strstr(error.message, cause), "no '%s' in: %s", cause, error.message);
}

static Bitmap six_greys(void)
{
    static Pixel pixels[6];

    memcpy(pixels, &inks[4], sizeof pixels);
    return (Bitmap){3, 2, pixels};
}

/* Stored as 123/456. EXIF names the sides that the first row and the first column belong on. */
static const char *const upright[] = {
    "123/456",  /* no EXIF */
    "123/456",  /* top, left */
    "321/654",  /* top, right */
    "654/321",  /* bottom, right */
    "456/123",  /* bottom, left */
    "14/25/36", /* left, top */
    "41/52/63", /* right, top */
    "63/52/41", /* right, bottom */
    "36/25/14", /* left, bottom */
    "123/456",  /* not an orientation */
};

START_TEST(photograph_stands_upright)
{
    const Bitmap stored = six_greys();

    assert_shows(read_file(picture_jpeg(&stored, (unsigned)_i)), 8, upright[_i]);
    assert_shows(read_file(picture_png(&stored, (unsigned)_i)), 1, upright[_i]);
}
END_TEST

START_TEST(gif_gives_its_first_frame_and_is_clear_around_it)
{
    assert_shows(read_file(picture_gif()), 1, "R../GB.");
}
END_TEST

#define PALETTE BYTES("\0\0\xff\0\0\xff\0\0\xff\0\0\0")
#define MASKS BYTES("\0\0\0\xff\0\0\xff\0\0\xff\0\0\xff\0\0\0")

static const struct {
    BmpParts parts;
    const char *shows;
} bmps[] = {
    {{40, 1, 2, 24, 0, BYTES(""), BYTES("\0\0\xff\0\xff\0\0\0")}, "B/R"},
    {{40, 1, -2, 24, 0, BYTES(""), BYTES("\0\0\xff\0\xff\0\0\0")}, "R/B"},
    {{40, 2, 1, 32, 0, BYTES(""), BYTES("\0\0\xff\0\xff\0\0\0")}, "RB"}, /* alpha unused */
    {{56, 2, 1, 32, 3, MASKS, BYTES("\xff\0\0\xff\0\xff\0\0")}, "R."},
    {{40, 9, 1, 1, 0, PALETTE, BYTES("\xa0\x80\0\0")}, "GRGRRRRRG"},
    {{40, 3, -2, 4, 0, PALETTE, BYTES("\x01\x20\0\0\x21\0\0\0")}, "RGB/BGR"},
    {{12, 3, 1, 8, 0, BYTES("\0\0\xff\0\xff\0\xff\0\0"), BYTES("\2\1\0\0")}, "BGR"},
    {{40, 5, 2, 8, 1, PALETTE, BYTES("\0\3\0\1\2\0\2\1\0\0\0\2\2\0\3\2\0\1")}, "..BBB/RGBGG"},
    {{40, 8, 1, 4, 2, PALETTE, BYTES("\3\x01\0\5\x22\x10\x20\0\0\1")}, "RGRBBGRB"},
    {{40, 2, 1, 8, 1, PALETTE, BYTES("\xff\1\0\2\xff\xff")}, "GG"}, /* runs past the edges */
};

START_TEST(bmp_of_each_kind_is_read)
{
    assert_shows(read_file(picture_bmp(&bmps[_i].parts)), 1, bmps[_i].shows);
}
END_TEST

/* Takes the file. Only its last `spare` bytes may be missing. */
static void assert_every_cut_is_noticed(Buffer file, size_t spare)
{
    for (size_t length = 4; length < file.length - spare; length++)
        assert_refused(read_bytes(file.bytes, length), "cut short");
    buffer_free(&file);
}

START_TEST(file_cut_anywhere_is_refused)
{
    const Bitmap stored = six_greys();

    assert_every_cut_is_noticed(picture_png(&stored, 6), 0);
    assert_every_cut_is_noticed(picture_jpeg(&stored, 6), 0);
    assert_every_cut_is_noticed(picture_gif(), 20); /* the second frame */
    for (size_t i = 0; i < COUNT_OF(bmps); i++)
        assert_every_cut_is_noticed(picture_bmp(&bmps[i].parts), 3); /* padding */
}
END_TEST

static const struct {
    const char *bytes;
    size_t length;
    const char *cause;
} faulty[] = {
    {BYTES(""), "empty"},
    {BYTES("Dear Sir"), "not a PNG, JPEG, GIF or BMP"},
    {BYTES("RIFF\x24\0\0\0WEBPVP8 "), "WebP is not supported"},
    {BYTES("\0\0\0\030ftypheic\0\0\0\0"), "HEIC is not supported"},
    {BYTES("\0\0\0\030ftypavif\0\0\0\0"), "AVIF is not supported"},
    {BYTES("II*\0\x08\0\0\0"), "TIFF is not supported"},
    {BYTES("MM\0*\0\0\0\x08"), "TIFF is not supported"},
    {BYTES("<?xml version=\"1.0\"?>\n<svg/>"), "SVG is not supported"},
    {BYTES("GIF89a\1\0\1\0\0\0\0nonsense"), "GIF file is damaged"},
    {BYTES("GIF89a\0\0\0\0\x80\0\0rgbrgb,\0\0\0\0\0\0\0\0\0\7\2\x80\x81\0;"),
     "GIF file is damaged"},
    {BYTES("\xff\xd8\xff\xc4\0\1 and so on"),
     "JPEG file is damaged or of a rare kind (unreadable)"},
    /* Headers alone: any decoding would find them cut. */
    {BYTES("GIF89a\x28\x23\x40\x1f\0\0\0"), "more than 64 megapixels"},
    {BYTES("\xff\xd8\xff\xc0\0\x0b\x08\x23\x28\x1f\x40\1\1\x11\0"), "more than 64 megapixels"},
    {BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x23\x28\0\0\x1f\x40\1\0\0\0\0\0\0\0\0\0\0\0\1IDAT"),
     "more than 64 megapixels"},
    {BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\1\0\0\0\0"), "more than 64 megapixels"},
    /* 9248x6936, which a camera calls 64 megapixels */
    {BYTES("\xff\xd8\xff\xc0\0\x0b\x08\x1b\x18\x24\x20\1\1\x11\0"), "cut short"},
};

START_TEST(faulty_file_is_named_with_its_cause)
{
    assert_refused(read_bytes(faulty[_i].bytes, faulty[_i].length), faulty[_i].cause);
    ck_assert_ptr_nonnull(strstr(error.message, "/picture-"));
}
END_TEST

START_TEST(huge_bmp_is_refused_whichever_way_its_rows_run)
{
    for (uint16_t bits = 8; bits <= 24; bits += 16) {
        const BmpParts parts = {40, 9000, _i ? 8000 : -8000, bits, 0, BYTES(""), BYTES("")};

        assert_refused(read_file(picture_bmp(&parts)), "more than 64 megapixels");
    }
}
END_TEST

START_TEST(path_that_is_no_picture_is_refused)
{
    assert_refused(source_read_image(BUILD_DIR "/absent.png", &error), "absent.png: No such file");
    assert_refused(source_read_image(BUILD_DIR, &error), "Is a directory");
    assert_refused(source_read_image("/dev/zero", &error), "not a PNG");
}
END_TEST

START_TEST(picture_is_read_from_a_pipe)
{
    const Bitmap stored = six_greys();
    Buffer file = picture_jpeg(&stored, 6);
    char path[32];
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(write(ends[1], file.bytes, file.length), (ssize_t)file.length);
    close(ends[1]);
    snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    assert_shows(source_read_image(path, &error), 8, upright[6]);
    close(ends[0]);
    buffer_free(&file);
}
END_TEST

START_TEST(large_picture_is_reduced_without_the_colour_of_its_clear_parts)
{
    Bitmap stripes;

    ck_assert(bitmap_create(&stripes, 2000, 20));
    for (size_t i = 0; i < stripes.width * stripes.height; i++)
        stripes.pixels[i] = i % 2 ? (Pixel){{200, 0, 0}, 254} : (Pixel){{0, 255, 0}, 0};

    Source *source = read_file(picture_png(&stripes, 0));
    const Bitmap *kept = source_bitmap(source);

    ck_assert_double_eq(pixels_counted, 40000);
    ck_assert_uint_eq(kept->width, 1000);
    ck_assert_uint_eq(kept->height, 10);
    ck_assert_mem_eq(bitmap_at(kept, 500, 5), (&(Pixel){{200, 0, 0}, 127}), sizeof(Pixel));
    source_free(source);
    bitmap_free(&stripes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, photograph_stands_upright, 0, COUNT_OF(upright));
    tcase_add_test(tests, gif_gives_its_first_frame_and_is_clear_around_it);
    tcase_add_loop_test(tests, bmp_of_each_kind_is_read, 0, COUNT_OF(bmps));
    tcase_add_test(tests, file_cut_anywhere_is_refused);
    tcase_add_loop_test(tests, faulty_file_is_named_with_its_cause, 0, COUNT_OF(faulty));
    tcase_add_loop_test(tests, huge_bmp_is_refused_whichever_way_its_rows_run, 0, 2);
    tcase_add_test(tests, path_that_is_no_picture_is_refused);
    tcase_add_test(tests, picture_is_read_from_a_pipe);
    tcase_add_test(tests, large_picture_is_reduced_without_the_colour_of_its_clear_parts);
}
