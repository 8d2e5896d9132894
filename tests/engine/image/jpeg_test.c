/* JPEG files of each kind, whole, cut and padded. */
#include "support/suite.h"

#include "support/picture_files.h"
#include "support/picture_fixture.h"

enum { SIDE = 16 }; /* of a block of colour at 4:2:0 */

static const char *letters_for(JpegKind kind)
{
    return kind == JPEG_GREY ? "123/456" : "RGB/246";
}

static Buffer jpeg_of(JpegKind kind)
{
    Bitmap drawn = picture_drawn(letters_for(kind), SIDE);
    const Buffer file = picture_jpeg_of_kind(&drawn, kind);

    bitmap_free(&drawn);
    return file;
}

START_TEST(each_kind_opens_whatever_becomes_of_its_end_marker)
{
    for (size_t missing = 0; missing <= 2; missing++)
        assert_shows_squares(picture_cut(jpeg_of(_i), missing), SIDE, letters_for(_i));

    Buffer followed = jpeg_of(_i);

    buffer_add(&followed, BYTES("\xff\xd8\xff\xc0 and a video, as phones add"));
    assert_shows_squares(followed, SIDE, letters_for(_i));
}
END_TEST

START_TEST(each_kind_cut_in_its_pixels_is_refused)
{
    enum { ARITHMETIC_LAST_ROW = 40 }; /* bytes, at most */

    assert_every_cut_is_noticed(jpeg_of(_i), _i == JPEG_ARITHMETIC ? ARITHMETIC_LAST_ROW : 2);
}
END_TEST

START_TEST(pixels_that_end_early_in_a_whole_file_are_shown)
{
    Buffer file = picture_cut(jpeg_of(JPEG_BASELINE), 4);

    buffer_add(&file, BYTES("\xff\xd9"));

    Bitmap shown = picture_accepted(file);

    ck_assert_uint_ge(shown.pixels[0].color.r, 252);
    bitmap_free(&shown);
}
END_TEST

START_TEST(exif_is_found_among_other_segments_and_stray_bytes)
{
    static const char longest[0xffff + 2] = "\xff\xe1\xff\xffhttp://ns.adobe.com/xap/1.0/";
    Bitmap drawn = picture_drawn("123/456", 1);
    Buffer file = picture_jpeg(&drawn, 6);

    picture_insert(&file, 2 + 18 + 36, longest, sizeof longest); /* after JFIF and EXIF */
    picture_insert(&file, 2, BYTES("stray"));
    picture_insert(&file, 2, longest, sizeof longest);
    assert_shows_squares(file, 8, "41/52/63");
    bitmap_free(&drawn);
}
END_TEST

/* Sides that the library reduces by 1, 2, 4 and 8. */
START_TEST(large_photograph_is_kept_at_a_thousand_pixels)
{
    const char *letters = "RGB123456RGB123456RGB123456RGB123456RGB1";
    Bitmap drawn = picture_drawn(letters, (size_t)27 << _i);

    assert_shows_squares(picture_jpeg_of_kind(&drawn, JPEG_BASELINE), 25, letters);
    bitmap_free(&drawn);
}
END_TEST

/* A progressive file of that side, whose scans hold next to nothing. */
static Buffer with_scans(unsigned side, size_t scans)
{
    Buffer file = picture_bytes(BYTES("\xff\xd8\xff\xdb\0\x43\0"));

    buffer_format(&file, "%64s", "");
    buffer_add(&file, BYTES("\xff\xc2\0\x0b\x08"));
    for (int axis = 0; axis < 2; axis++)
        buffer_add(&file, (const char[]){(char)(side >> 8), (char)side}, 2);
    buffer_add(&file, BYTES("\1\1\x11\0"
                            "\xff\xc4\0\x14\x00\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                            "\xff\xc4\0\x14\x10\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xe0"
                            "\xff\xda\0\x08\1\1\0\0\0\0\0"));
    for (size_t i = 1; i < scans; i++)
        buffer_add(&file, BYTES("\xff\xda\0\x08\1\1\0\1\x3f\0\x7f\xfe"));
    buffer_add(&file, BYTES("\xff\xd9"));
    return file;
}

START_TEST(scans_are_limited_and_more_so_in_a_large_picture)
{
    Bitmap bitmap = picture_accepted(with_scans(8, 500));

    bitmap_free(&bitmap);
    assert_refused(with_scans(8, 501), "too many scans");
    assert_refused(with_scans(4000, 129), "too many scans");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_opens_whatever_becomes_of_its_end_marker, 0,
                        JPEG_KIND_COUNT);
    tcase_add_loop_test(tests, each_kind_cut_in_its_pixels_is_refused, 0, JPEG_KIND_COUNT);
    tcase_add_test(tests, pixels_that_end_early_in_a_whole_file_are_shown);
    tcase_add_test(tests, exif_is_found_among_other_segments_and_stray_bytes);
    tcase_add_loop_test(tests, large_photograph_is_kept_at_a_thousand_pixels, 0, 4);
    tcase_add_test(tests, scans_are_limited_and_more_so_in_a_large_picture);
}
