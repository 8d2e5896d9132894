/* Still WebP files. */
#include "support/suite.h"

#include "support/picture_files.h"
#include "support/picture_fixture.h"

START_TEST(lossless_picture_is_exact)
{
    Bitmap drawn = picture_drawn("RG./123", 1);

    assert_shows(picture_webp(&drawn, false), "RG./123");
    bitmap_free(&drawn);
}
END_TEST

START_TEST(lossy_picture_is_read_with_and_without_alpha)
{
    const char *letters = _i ? "RG./123" : "RGB/123";
    Bitmap drawn = picture_drawn(letters, 16);
    Buffer file = picture_webp(&drawn, true);

    buffer_add(&file, BYTES("bytes that follow"));
    assert_shows_squares(file, 16, letters);
    bitmap_free(&drawn);
}
END_TEST

START_TEST(file_cut_in_its_pixels_is_refused_but_not_one_cut_after_them)
{
    PictureFrame frame = {.bitmap = picture_drawn("RG./123", 1)};

    assert_every_cut_is_noticed(picture_webp(&frame.bitmap, false), 0);
    assert_every_cut_is_noticed(picture_webp(&frame.bitmap, true), 0);
    assert_shows(picture_cut(picture_extended_webp(&frame, 1, 1), 10), "RG./123");
    bitmap_free(&frame.bitmap);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, lossless_picture_is_exact);
    tcase_add_loop_test(tests, lossy_picture_is_read_with_and_without_alpha, 0, 2);
    tcase_add_test(tests, file_cut_in_its_pixels_is_refused_but_not_one_cut_after_them);
}
