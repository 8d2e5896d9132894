/* BMP files of each kind. */
#include "support/suite.h"

#include "base/maths.h"
#include "support/picture_files.h"
#include "support/picture_fixture.h"

#define PALETTE BYTES("\0\0\xff\0\0\xff\0\0\xff\0\0\0")
#define MASKS BYTES("\0\0\0\xff\0\0\xff\0\0\xff\0\0\xff\0\0\0")
#define ZEROS_16 "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
#define MASKS_565 "\0\xf8\0\0\xe0\x07\0\0\x1f\0\0\0"
#define MASKS_ARGB "\0\0\xff\0\0\xff\0\0\xff\0\0\0\0\0\0\xff"
#define V4_TAIL MASKS_ARGB "BGRs" ZEROS_16 ZEROS_16 ZEROS_16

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
    /* A colour table, or a gap, where the pixels need none. */
    {{40, 1, 2, 24, 0, PALETTE, BYTES("\0\0\xff\0\0\xff\0\0")}, "G/R"},
    {{40, 2, 1, 16, 0, PALETTE, BYTES("\0\x7c\x1f\0")}, "RB"},
    {{40, 2, 1, 32, 0, PALETTE, BYTES("\0\0\xff\xff\xff\0\0\0")}, "R."},
    {{40, 2, 1, 16, 3, BYTES(MASKS_565 "a table."), BYTES("\xe0\x07\0\xf8")}, "GR"},
    {{40, 1, 1, 24, 0, BYTES("gap"), BYTES("\x28\x28\x28\0")}, "1"},
    {{12, 1, 1, 24, 0, BYTES("gap"), BYTES("\xff\0\0\0")}, "B"},
    /* Each length of header. */
    {{52, 2, 1, 16, 3, BYTES(MASKS_565), BYTES("\x1f\0\0\xf8")}, "BR"},
    {{64, 2, 1, 1, 0, BYTES(ZEROS_16 "\0\0\0\0\0\0\0\0\0\0\xff\0\0\xff\0\0"), BYTES("\x80\0\0\0")},
     "GR"},
    {{108, 2, -1, 32, 3, BYTES(V4_TAIL), BYTES("\0\xff\0\xff\xff\0\0\0")}, "G."},
    {{124, 2, 1, 32, 3, BYTES(V4_TAIL ZEROS_16 "gap"), BYTES("\0\xff\0\0\xff\0\0\0")}, "GB"},
    {{124, 1, 1, 24, 0, BYTES(V4_TAIL ZEROS_16 "a table."), BYTES("\0\0\xff\0")}, "R"},
    /* An alpha mask after the header, and ten bits a colour: 642/1023 is 160/255. */
    {{40, 2, 1, 32, 6, BYTES(MASKS_ARGB), BYTES("\0\0\xff\xff\0\0\xff\0")}, "R."},
    {{40, 1, 1, 32, 3, BYTES("\0\0\xf0\x3f\0\xfc\x0f\0\xff\3\0\0"), BYTES("\x82\x0a\x2a\x28")},
     "4"},
};

START_TEST(each_kind_is_read)
{
    assert_shows(picture_bmp(&bmps[_i].parts), bmps[_i].shows);
}
END_TEST

START_TEST(each_kind_cut_in_its_pixels_is_refused)
{
    const BmpParts *parts = &bmps[_i].parts;
    const bool has_runs = parts->compression == 1 || parts->compression == 2;

    assert_every_cut_is_noticed(picture_bmp(parts), has_runs ? 4 : 3); /* end marks, padding */
}
END_TEST

START_TEST(last_padding_and_end_mark_may_be_missing)
{
    assert_shows(picture_bmp(&(BmpParts){40, 1, 1, 24, 0, BYTES(""), BYTES("\0\0\xff")}), "R");
    assert_shows(picture_bmp(&(BmpParts){40, 2, 1, 8, 1, PALETTE, BYTES("\2\1")}), "GG");
}
END_TEST

START_TEST(jpeg_or_png_inside_is_read)
{
    Bitmap drawn = picture_drawn("12", 1);
    Buffer jpeg = picture_jpeg(&drawn, 0), png = picture_png(&drawn, 0);

    assert_shows_squares(
        picture_bmp(&(BmpParts){40, 16, 8, 0, 4, BYTES(""), jpeg.bytes, jpeg.length}), 8, "12");
    assert_shows(picture_bmp(&(BmpParts){40, 2, 1, 0, 5, BYTES(""), png.bytes, png.length}), "12");
    buffer_free(&jpeg);
    buffer_free(&png);
    bitmap_free(&drawn);
}
END_TEST

START_TEST(huge_bmp_is_refused_whichever_way_its_rows_run)
{
    for (uint16_t bits = 8; bits <= 24; bits += 16) {
        const BmpParts parts = {40, 9000, _i ? 8000 : -8000, bits, 0, BYTES(""), BYTES("")};

        assert_refused(picture_bmp(&parts), "more than 64 megapixels");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_is_read, 0, COUNT_OF(bmps));
    tcase_add_loop_test(tests, each_kind_cut_in_its_pixels_is_refused, 0, COUNT_OF(bmps));
    tcase_add_test(tests, last_padding_and_end_mark_may_be_missing);
    tcase_add_test(tests, jpeg_or_png_inside_is_read);
    tcase_add_loop_test(tests, huge_bmp_is_refused_whichever_way_its_rows_run, 0, 2);
}
