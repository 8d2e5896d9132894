/* GIF files, still and animated. */
#include "support/suite.h"

#include "base/maths.h"
#include "support/picture_files.h"
#include "support/picture_fixture.h"

/* 3x2, in red, green, blue and white. */
#define SCREEN "GIF89a\3\0\2\0\x81\1\0\xff\0\0\0\xff\0\0\0\xff\xff\xff\xff"
#define WHITE_IS_CLEAR "\x21\xf9\4\1\0\0\3\0"

/* With a code size of 7 each code is a byte: 0x80 clears, 0x81 ends, and the rest are pixels. */
#define CLEAR_FRAME WHITE_IS_CLEAR ",\0\0\0\0\3\0\1\0\0\7\5\x80\3\3\3\x81\0"
#define BLUE_CORNER ",\2\0\1\0\1\0\1\0\0\7\3\x80\2\x81\0"

static const struct {
    const char *bytes;
    size_t length;
    const char *shows;
} gifs[] = {
    {BYTES(SCREEN CLEAR_FRAME CLEAR_FRAME BLUE_CORNER CLEAR_FRAME ";"), ".../..B"},
    {BYTES(SCREEN ",\0\0\0\0\0\0\0\0\0\7\2\x80\x81\0" BLUE_CORNER ";"), ".../..B"}, /* empty */
    {BYTES(SCREEN "\x21\xfe\2hi\1!\0" BLUE_CORNER), ".../..B"},     /* a comment, and no trailer */
    {BYTES(SCREEN ",\2\0\1\0\1\0\1\0\0\7\3\x80\2\x81"), ".../..B"}, /* nor the frame's last 0 */
    {BYTES(SCREEN CLEAR_FRAME ";"), ".../..."},
    {BYTES(SCREEN CLEAR_FRAME ",\2\0"), ".../..."},
    {BYTES(SCREEN CLEAR_FRAME ",\3\0\1\0\1\0\1\0\0\7\3\x80\2\x81\0;"), ".../..."}, /* outside */
    /* A frame's own palette, in which the entry that was clear in the last frame shows. */
    {BYTES(SCREEN CLEAR_FRAME ",\0\0\0\0\1\0\1\0\x81.........\0\xff\0\7\3\x80\3\x81\0;"),
     "G../..."},
    /* Interlaced, and taller than the screen. */
    {BYTES(SCREEN ",\0\0\0\0\1\0\5\0\x40\7\7\x80\0\1\2\0\1\x81\0;"), "R../R../B../G../G.."},
    {BYTES(SCREEN ",\0\0\0\0\3\0\2\0\0\7\5\x80\0\1\2\x81\0;"), "RGB/..."}, /* ends a row early */
    {BYTES(SCREEN ",\0\0\0\0\3\0\1\0\0\7\4\0\1\x09\x81\0;"),
     "RG./..."}, /* no first code, no colour */
};

START_TEST(first_frame_that_shows_something_is_given)
{
    assert_shows(picture_bytes(gifs[_i].bytes, gifs[_i].length), gifs[_i].shows);
}
END_TEST

START_TEST(background_is_clear_around_the_frame)
{
    assert_shows(picture_gif(), "R../GB.");
}
END_TEST

START_TEST(file_cut_in_its_first_frame_is_refused)
{
    assert_every_cut_is_noticed(picture_gif(), 21); /* from the 0 that closes it */
}
END_TEST

static Buffer blue_after(size_t clear_frames, unsigned side)
{
    Buffer file = picture_bytes(BYTES(SCREEN));

    file.bytes[6] = file.bytes[8] = (char)side;
    file.bytes[7] = file.bytes[9] = (char)(side >> 8);
    while (clear_frames-- > 0)
        buffer_add(&file, BYTES(CLEAR_FRAME));
    buffer_add(&file, BYTES(BLUE_CORNER ";"));
    return file;
}

START_TEST(search_ends_after_a_thousand_frames_or_128_megapixels)
{
    assert_shows(blue_after(999, 3), ".../..B/...");
    assert_shows(blue_after(1000, 3), ".../.../...");
    for (size_t frames = 127; frames <= 128; frames++) {
        Bitmap bitmap = picture_accepted(blue_after(frames, 1000));

        ck_assert_uint_eq(bitmap_at(&bitmap, 2, 1)->alpha, frames == 127 ? 255 : 0);
        bitmap_free(&bitmap);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, first_frame_that_shows_something_is_given, 0, COUNT_OF(gifs));
    tcase_add_test(tests, background_is_clear_around_the_frame);
    tcase_add_test(tests, file_cut_in_its_first_frame_is_refused);
    tcase_add_test(tests, search_ends_after_a_thousand_frames_or_128_megapixels);
}
