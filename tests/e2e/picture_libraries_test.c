/* The program reads every format of picture, though it may load their libraries late. */
#include "support/picture_files.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>

static const char *print_picture(Buffer file)
{
    FILE *out = fopen("picture", "wb");

    ck_assert_ptr_nonnull(out);
    ck_assert_uint_eq(fwrite(file.bytes, 1, file.length, out), file.length);
    ck_assert_int_eq(fclose(out), 0);
    buffer_free(&file);
    tempdir_write("a.ini", "[emitter tiles]\nemit_from = picture\npinned = yes\n");
    return tempdir_output("cinders a.ini --print --image picture --size 20x10 --colors true");
}

START_TEST(a_picture_keeps_its_colour_in_each_format)
{
    enum { UPSIDE_DOWN = 3 };
    Bitmap grey;

    ck_assert(bitmap_create(&grey, 4, 4));
    for (size_t i = 0; i < grey.width * grey.height; i++)
        grey.pixels[i] = (Pixel){{128, 128, 128}, 255};
    assert_contains(print_picture(picture_png(&grey, UPSIDE_DOWN)), "128;128;128");
    assert_contains(print_picture(picture_jpeg(&grey, UPSIDE_DOWN)), "128;128;128");
    assert_contains(
        print_picture(picture_extended_webp(&(PictureFrame){grey, 0, 0}, 1, UPSIDE_DOWN)),
        "128;128;128");
    assert_contains(print_picture(picture_gif()), "255;0;0");
    bitmap_free(&grey);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_picture_keeps_its_colour_in_each_format);
}
