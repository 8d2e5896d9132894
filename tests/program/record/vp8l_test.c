/* The bitstream of a lossless WebP, as libwebp decodes it. */
#include "record/vp8l.h"

#include "base/maths.h"
#include "support/suite.h"

#include <string.h>
#include <webp/decode.h>

/* Returns its bytes, and frees the bitmap. */
static size_t assert_decodes_to_itself(Bitmap *bitmap)
{
    Buffer out = {0};
    WebPBitstreamFeatures features;
    bool has_alpha = false;

    ck_assert(vp8l_compress(bitmap, &out));

    const size_t length = out.length;
    const uint8_t *bytes = (const uint8_t *)out.bytes;
    uint8_t *decoded = WebPDecodeRGBA(bytes, length, NULL, NULL);

    ck_assert_ptr_nonnull(decoded);
    ck_assert_int_eq(WebPGetFeatures(bytes, length, &features), VP8_STATUS_OK);
    ck_assert_int_eq(features.width, bitmap->width);
    ck_assert_int_eq(features.height, bitmap->height);
    ck_assert(memcmp(decoded, bitmap->pixels, bitmap->width * bitmap->height * sizeof(Pixel)) == 0);
    for (size_t i = 0; i < bitmap->width * bitmap->height; i++)
        has_alpha |= bitmap->pixels[i].alpha < 255;
    ck_assert_int_eq(features.has_alpha, has_alpha);
    WebPFree(decoded);
    buffer_free(&out);
    bitmap_free(bitmap);
    return length;
}

static uint32_t scramble(size_t number)
{
    const uint32_t once = (uint32_t)number * 0x2c1b3c6dU;

    return (once ^ once >> 15) * 0x297a2d39U >> 8;
}

static Pixel colour(size_t number)
{
    const uint32_t bits = scramble(number);

    return (Pixel){{(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16)}, 255};
}

static const size_t sizes[][2] = {{1, 1},   {8, 16},    {1, 300},
                                  {13, 77}, {640, 384}, {VP8L_LONGEST_SIDE, 3}};

START_TEST(clear_flat_and_noisy_bitmaps_of_any_shape_come_back_exact)
{
    static const size_t colours[] = {0, 1, 2, 300, 1 << 24};

    for (size_t n = 0; n < COUNT_OF(colours); n++) {
        Bitmap bitmap;

        ck_assert(bitmap_create(&bitmap, sizes[_i][0], sizes[_i][1]));
        for (size_t i = 0; colours[n] > 0 && i < bitmap.width * bitmap.height; i++)
            bitmap.pixels[i] = colour(scramble(i) % larger(colours[n], 1));
        assert_decodes_to_itself(&bitmap);
    }
}
END_TEST

/* The format reaches back 120 pixels less than 2 to the 20th. */
START_TEST(noise_is_copied_from_as_far_back_as_the_format_reaches)
{
    enum { NOISE = 4096 };
    const size_t distance = (1 << 20) - (_i ? 112 : 120);
    Bitmap bitmap;

    ck_assert(bitmap_create(&bitmap, 1024, 1030));
    for (size_t i = 0; i < NOISE; i++)
        bitmap.pixels[i] = bitmap.pixels[i + distance] = colour(i);
    ck_assert_uint_eq(assert_decodes_to_itself(&bitmap) / (3 * NOISE), _i ? 2 : 1);
}
END_TEST

/* Counts that grow as Fibonacci's numbers make Huffman's tree as deep as they are many. */
START_TEST(very_rare_colours_get_codes_of_a_length_that_is_allowed)
{
    Bitmap bitmap;
    size_t at = 0;

    ck_assert(bitmap_create(&bitmap, 256, 256));
    for (size_t alpha = 1, count = 1, next = 2; alpha <= 20; alpha++) {
        for (size_t i = 0; i < count; i++, at++)
            bitmap.pixels[at] = (Pixel){colour(at).color, (uint8_t)alpha};
        next += count;
        count = next - count;
    }
    assert_decodes_to_itself(&bitmap);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, clear_flat_and_noisy_bitmaps_of_any_shape_come_back_exact, 0,
                        COUNT_OF(sizes));
    tcase_add_loop_test(tests, noise_is_copied_from_as_far_back_as_the_format_reaches, 0, 2);
    tcase_add_test(tests, very_rare_colours_get_codes_of_a_length_that_is_allowed);
}
