/* Still PNG files that viewers show in spite of an error. */
#include "support/suite.h"

#include "support/picture_files.h"
#include "support/picture_fixture.h"

#include <string.h>

enum { AFTER_HEADER = 33, END_CHUNK = 12, CHECKSUM = 4 };
enum { AFTER_PIXELS = 2 * CHECKSUM + END_CHUNK }; /* zlib has a checksum, and so has the chunk */

static Buffer small_png(void)
{
    Bitmap drawn = picture_drawn("RG./123", 1);
    const Buffer file = picture_png(&drawn, 0);

    bitmap_free(&drawn);
    return file;
}

START_TEST(file_is_refused_only_if_it_is_cut_in_its_pixels)
{
    for (size_t missing = 0; missing <= AFTER_PIXELS; missing++)
        assert_shows(picture_cut(small_png(), missing), "RG./123");
    assert_every_cut_is_noticed(small_png(), AFTER_PIXELS);
}
END_TEST

START_TEST(table_that_cannot_apply_is_ignored)
{
    Buffer file = small_png();

    picture_insert(&file, file.length - END_CHUNK, BYTES("\0\0\0\1PLTE.\0\0\0\0"));
    picture_insert(&file, AFTER_HEADER, BYTES("\0\0\0\6tRNS\0\xff\0\0\0\0\0\0\0\0"));
    assert_shows(file, "RG./123");
}
END_TEST

START_TEST(chunk_of_pixels_may_be_empty)
{
    Buffer file = small_png();

    picture_insert(&file, AFTER_HEADER, BYTES("\0\0\0\0IDAT\x35\xaf\x06\x1e"));
    assert_shows(file, "RG./123");
}
END_TEST

/* Two pixels of 8 bits in a stored block; the checksums are left 0. */
START_TEST(palette_has_its_transparency)
{
    assert_shows(picture_bytes(BYTES("\x89PNG\r\n\x1a\n"
                                     "\0\0\0\rIHDR\0\0\0\2\0\0\0\1\x08\3\0\0\0\0\0\0\0"
                                     "\0\0\0\6PLTE\xff\0\0\0\xff\0\0\0\0\0"
                                     "\0\0\0\1tRNS\0\0\0\0\0"
                                     "\0\0\0\x0eIDAT\x78\1\1\3\0\xfc\xff\0\1\0\0\0\0\0\0\0\0\0")),
                 "G.");
}
END_TEST

START_TEST(wrong_checksums_are_ignored)
{
    Buffer file = small_png();

    memset(file.bytes + AFTER_HEADER - CHECKSUM, 'x', CHECKSUM);
    memset(file.bytes + file.length - AFTER_PIXELS, 'x', AFTER_PIXELS - END_CHUNK);
    assert_shows(file, "RG./123");
}
END_TEST

/* 3x2 greys of 16 bits, in the passes 1, 4, 6 and 7. The grey 0x2801 is transparent. */
START_TEST(interlaced_rows_find_their_places)
{
    assert_shows(picture_bytes(BYTES("\x89PNG\r\n\x1a\n"
                                     "\0\0\0\rIHDR\0\0\0\3\0\0\0\2\x10\0\0\0\1\0\0\0\0"
                                     "\0\0\0\2tRNS\x28\1\0\0\0\0"
                                     "\0\0\0\x17IDAT\x78\1\1\x10\0\xef\xff"
                                     "\0\x28\0\0\x78\xff\0\x50\0\0\xa0\0\x28\1\xf0\0\0\0\0\0")),
                 "123/4.6");
}
END_TEST

START_TEST(picture_of_an_ios_program_has_its_colours)
{
    assert_shows(picture_bytes(BYTES("\x89PNG\r\n\x1a\n"
                                     "\0\0\0\4CgBI\x50\0\x20\2\0\0\0\0"
                                     "\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\6\0\0\0\0\0\0\0"
                                     "\0\0\0\x0aIDAT\1\5\0\xfa\xff\0\0\0\xff\xff\0\0\0\0")),
                 "R");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, wrong_checksums_are_ignored);
    tcase_add_test(tests, interlaced_rows_find_their_places);
    tcase_add_test(tests, picture_of_an_ios_program_has_its_colours);
    tcase_add_test(tests, file_is_refused_only_if_it_is_cut_in_its_pixels);
    tcase_add_test(tests, table_that_cannot_apply_is_ignored);
    tcase_add_test(tests, chunk_of_pixels_may_be_empty);
    tcase_add_test(tests, palette_has_its_transparency);
}
