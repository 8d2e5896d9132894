/* What holds for picture files of every format. */
#include "support/suite.h"

#include "base/maths.h"
#include "image/image.h"
#include "picture/source.h"
#include "support/picture_files.h"
#include "support/picture_fixture.h"
#include "support/tempdir.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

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
    PictureFrame stored = {.bitmap = picture_drawn("123/456", 1)};

    assert_shows_squares(picture_jpeg(&stored.bitmap, (unsigned)_i), 8, upright[_i]);
    assert_shows(picture_png(&stored.bitmap, (unsigned)_i), upright[_i]);
    assert_shows(picture_extended_webp(&stored, 1, (unsigned)_i), upright[_i]);
    bitmap_free(&stored.bitmap);
}
END_TEST

static Buffer (*const animators[])(const PictureFrame *, size_t,
                                   unsigned) = {picture_apng, picture_extended_webp};

START_TEST(animation_gives_the_first_frame_that_shows_something)
{
    PictureFrame frames[] = {
        {picture_drawn("..../..../....", 1), 0, 0},
        {picture_drawn("..", 1), 2, 0},
        {picture_drawn("RG", 1), 2, 2},
        {picture_drawn("BBBB", 1), 0, 0},
    };

    assert_shows(animators[_i](frames, 4, 0), "..../..../..RG");
    assert_shows(picture_cut(animators[_i](frames, 4, 0), 20), "..../..../..RG");
    assert_shows(animators[_i](frames, 2, 0), "..../..../....");
    frames[0].bitmap.pixels[0] = (Pixel){{0, 0, 255}, 255};
    assert_shows(animators[_i](frames, 4, 0), "B.../..../....");
    for (size_t i = 0; i < COUNT_OF(frames); i++)
        bitmap_free(&frames[i].bitmap);
}
END_TEST

START_TEST(frame_of_a_large_animation_keeps_its_place)
{
    PictureFrame frames[] = {{picture_drawn("..........", 200), 0, 0},
                             {picture_drawn("RG", 200), 1600, 0}};

    assert_shows_squares(animators[_i](frames, 2, 0), 100, "........RG");
    bitmap_free(&frames[0].bitmap);
    bitmap_free(&frames[1].bitmap);
}
END_TEST

#define START_OF_SCAN "\xff\xda\0\x08\1\1\0\0\x3f\0"

static const struct {
    const char *bytes;
    size_t length;
    const char *cause;
} faulty[] = {
    {BYTES("Dear Sir"), "not a PNG, JPEG, WebP, GIF or BMP"},
    {BYTES("RIFF\x24\0\0\0WEBPVP8 "), "WebP file is truncated"},
    {BYTES("\0\0\0\030ftypheic\0\0\0\0"), "HEIC is not supported; convert it to PNG, JPEG, WebP"},
    {BYTES("\0\0\0\030ftypavif\0\0\0\0"), "AVIF is not supported"},
    {BYTES("II*\0\x08\0\0\0"), "TIFF is not supported"},
    {BYTES("MM\0*\0\0\0\x08"), "TIFF is not supported"},
    {BYTES("<?xml version=\"1.0\"?>\n<svg/>"), "SVG is not supported"},
    {BYTES("GIF89a\1\0\1\0\0\0\0nonsense"), "GIF file is damaged"},
    {BYTES("GIF89a\0\0\0\0\x80\0\0rgbrgb,\0\0\0\0\0\0\0\0\0\7\2\x80\x81\0;"),
     "GIF file is damaged"},
    {BYTES("\xff\xd8\xff\xc4\0\1 and so on"), "JPEG file is damaged"},
    {BYTES("RIFF\x16\0\0\0WEBPVP8 \x0a\0\0\0nonsense.."), "WebP file is damaged"},
    {BYTES("\x89PNG\r\n\x1a\n\0\0\0\0IDAT\0\0\0\0"), "PNG file is damaged"},
    {BYTES("BMW makes cars, and this text is about them."), "BMP file is damaged"},
    /* Headers alone: any decoding would find them cut. */
    {BYTES("GIF89a\x28\x23\x40\x1f\0\0\0"), "more than 64 megapixels"},
    {BYTES("\xff\xd8\xff\xc0\0\x0b\x08\x23\x28\x1f\x40\1\1\x11\0" START_OF_SCAN),
     "more than 64 megapixels"},
    {BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x23\x28\0\0\x1f\x40\1\0\0\0\0\0\0\0\0\0\0\0\1IDAT"),
     "more than 64 megapixels"},
    {BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\1\0\0\0\0"), "more than 64 megapixels"},
    {BYTES("RIFF\xff\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x27\x23\0\x3f\x1f\0"),
     "more than 64 megapixels"},
    {BYTES("GIF89a\1\0\1\0\0\0\0,\0\0\0\0\x28\x23\x40\x1f\0\2"), "more than 64 megapixels"},
    {BYTES("\xff\xd8\xff\xc0\0\x0b\x08\xff\xff\xff\xff\1\1\x11\0" START_OF_SCAN),
     "more than 64 megapixels"},
    /* 9248x6936, which a camera calls 64 megapixels, gets as far as its next error. */
    {BYTES("\xff\xd8\xff\xc0\0\x0b\x08\x1b\x18\x24\x20\1\1\x11\0" START_OF_SCAN),
     "Quantization table"},
};

START_TEST(faulty_file_is_refused_with_its_cause)
{
    assert_refused(picture_bytes(faulty[_i].bytes, faulty[_i].length), faulty[_i].cause);
}
END_TEST

START_TEST(path_that_is_no_picture_is_named_with_its_cause)
{
    static const char *const causes[][2] = {
        {BUILD_DIR "/absent.png", "absent.png: No such file"},
        {BUILD_DIR, "Is a directory"},
        {"/dev/null", "/dev/null: the file is empty"},
        {"/dev/zero", "/dev/zero: not a PNG"},
    };
    Error error;

    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        ck_assert_ptr_null(source_read_image(causes[i][0], &error));
        assert_contains(error.message, causes[i][1]);
    }
}
END_TEST

/* More follows the picture than a pipe or a socket holds. */
START_TEST(stream_is_read_to_its_end_and_left_open)
{
    static const char padding[1 << 20];
    Buffer file = picture_gif();
    int ends[2], status = -1;
    Bitmap bitmap;
    Error error;

    buffer_add(&file, padding, sizeof padding);
    ck_assert_int_eq(_i ? pipe(ends) : socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    if (fork() == 0) {
        close(ends[0]);
        _exit(write(ends[1], file.bytes, file.length) != (ssize_t)file.length);
    }
    close(ends[1]);

    FILE *stream = fdopen(ends[0], "rb");

    ck_assert(image_read_stream(stream, &bitmap, &error));
    ck_assert(bitmap.width == 3 && bitmap.height == 2);
    ck_assert_int_eq(fclose(stream), 0);
    wait(&status);
    ck_assert_int_eq(status, 0);
    bitmap_free(&bitmap);
    buffer_free(&file);
}
END_TEST

START_TEST(pixels_are_counted_from_the_header)
{
    Bitmap drawn = picture_drawn("RGB/123", 16);
    Buffer files[] = {
        picture_png(&drawn, 0),
        picture_jpeg_of_kind(&drawn, JPEG_PROGRESSIVE),
        picture_webp(&drawn, true),
        picture_bytes(BYTES("GIF89a\x30\0\x20\0\0\0\0......")),
        picture_bmp(&(BmpParts){40, 48, -32, 24, 0, BYTES(""), BYTES("......")}),
    };

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char path[] = BUILD_DIR "/picture-XXXXXX";
        const int file = mkstemp(path);

        ck_assert_int_gt(write(file, files[i].bytes, files[i].length - 5), 0);
        close(file);
        ck_assert_double_eq(image_count_pixels(path), 48 * 32);
        unlink(path);
        buffer_free(&files[i]);
    }
    ck_assert_double_eq(image_count_pixels("/dev/zero"), 0);
    bitmap_free(&drawn);
}
END_TEST

START_TEST(large_picture_is_reduced_without_the_colour_of_its_clear_parts)
{
    Bitmap stripes;

    ck_assert(bitmap_create(&stripes, 2000, 20));
    for (size_t i = 0; i < stripes.width * stripes.height; i++)
        stripes.pixels[i] = i % 2 ? (Pixel){{200, 0, 0}, 254} : (Pixel){{0, 255, 0}, 0};

    Bitmap kept = picture_accepted(_i ? picture_webp(&stripes, false) : picture_png(&stripes, 0));
    const Pixel *middle = bitmap_at(&kept, 500, 5);

    ck_assert(kept.width == 1000 && kept.height == 10);
    ck_assert_int_le(abs(middle->color.r - 200), _i); /* libwebp premultiplies in 8 bits */
    ck_assert(middle->color.g == 0 && middle->alpha == 127);
    bitmap_free(&kept);
    bitmap_free(&stripes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, photograph_stands_upright, 0, COUNT_OF(upright));
    tcase_add_loop_test(tests, animation_gives_the_first_frame_that_shows_something, 0,
                        COUNT_OF(animators));
    tcase_add_loop_test(tests, frame_of_a_large_animation_keeps_its_place, 0, COUNT_OF(animators));
    tcase_add_loop_test(tests, faulty_file_is_refused_with_its_cause, 0, COUNT_OF(faulty));
    tcase_add_test(tests, path_that_is_no_picture_is_named_with_its_cause);
    tcase_add_loop_test(tests, stream_is_read_to_its_end_and_left_open, 0, 2);
    tcase_add_test(tests, pixels_are_counted_from_the_header);
    tcase_add_loop_test(tests, large_picture_is_reduced_without_the_colour_of_its_clear_parts, 0,
                        2);
}
