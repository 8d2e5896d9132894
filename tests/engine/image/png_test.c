/* Still PNG files that viewers show in spite of a fault. */
#include "support/suite.h"

#include "support/picture_files.h"
#include "support/picture_fixture.h"

enum { AFTER_HEADER = 33, END_CHUNK = 12, CHECKSUM = 4 };

static Buffer small_png(void)
{
    Bitmap drawn = picture_drawn("RG./123", 1);
    const Buffer file = picture_png(&drawn, 0);

    bitmap_free(&drawn);
    return file;
}

START_TEST(file_is_refused_only_if_it_is_cut_in_its_pixels)
{
    for (size_t missing = 0; missing <= END_CHUNK + CHECKSUM; missing++)
        assert_shows(picture_cut(small_png(), missing), "RG./123");
    assert_every_cut_is_noticed(small_png(), END_CHUNK + CHECKSUM);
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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, file_is_refused_only_if_it_is_cut_in_its_pixels);
    tcase_add_test(tests, table_that_cannot_apply_is_ignored);
    tcase_add_test(tests, chunk_of_pixels_may_be_empty);
    tcase_add_test(tests, palette_has_its_transparency);
}
