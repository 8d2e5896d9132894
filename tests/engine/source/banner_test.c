/* Text in large letters. */
#include "support/suite.h"

#include "base/buffer.h"
#include "source/banner.h"

#include <string.h>

/* A line of '#' and '.' for each row. */
static Buffer drawing_of(const char *text)
{
    Bitmap bitmap;
    Buffer drawing = {0};

    ck_assert(banner_write(text, &bitmap));
    buffer_add_string(&drawing, "");
    for (size_t y = 0; y < bitmap.height; y++) {
        for (size_t x = 0; x < bitmap.width; x++)
            buffer_add_string(&drawing, bitmap_at(&bitmap, x, y)->alpha ? "#" : ".");
        buffer_add_string(&drawing, "\n");
    }
    bitmap_free(&bitmap);
    return drawing;
}

START_TEST(lines_are_centred_and_tails_hang_below_them)
{
    Buffer drawing = drawing_of("Hi!\ny\n");

    ck_assert_str_eq(drawing.bytes, "#...#.#.#\n"
                                    "#...#...#\n"
                                    "#...#.#.#\n"
                                    "#####.#.#\n"
                                    "#...#.#.#\n"
                                    "#...#.#..\n"
                                    "#...#.#.#\n"
                                    ".........\n"
                                    ".........\n"
                                    ".........\n"
                                    ".........\n"
                                    ".........\n"
                                    "..#..#...\n"
                                    "..#..#...\n"
                                    "..#..#...\n"
                                    "..#..#...\n"
                                    "...###...\n"
                                    ".....#...\n"
                                    "...##....\n");
    buffer_free(&drawing);
}
END_TEST

/* But the zero is as round as the O, which looks best on a clock. */
START_TEST(every_printable_character_looks_like_no_other)
{
    Buffer drawings['~' + 1] = {{0}};

    for (int character = ' '; character <= '~'; character++) {
        const char text[] = {(char)character, '\0'};

        ck_assert(banner_can_write(text));
        drawings[character] = drawing_of(text);
        for (int other = ' '; other < character; other++)
            ck_assert_msg(strcmp(drawings[character].bytes, drawings[other].bytes) != 0 ||
                              (character == 'O' && other == '0'),
                          "%c looks like %c", character, other);
    }
    for (int character = ' '; character <= '~'; character++)
        buffer_free(&drawings[character]);
}
END_TEST

START_TEST(clock_keeps_its_size)
{
    Buffer narrow = drawing_of("11:11"), wide = drawing_of("20:48");

    ck_assert_uint_eq(narrow.length, wide.length);
    buffer_free(&narrow);
    buffer_free(&wide);
}
END_TEST

START_TEST(character_outside_the_font_is_known_and_left_blank)
{
    Buffer lacking = drawing_of("a\177b"), blank = drawing_of("a b");

    ck_assert(banner_can_write("two\nlines"));
    ck_assert(!banner_can_write("кафе"));
    ck_assert(!banner_can_write("a\tb"));
    ck_assert_str_eq(lacking.bytes, blank.bytes);
    buffer_free(&lacking);
    buffer_free(&blank);
}
END_TEST

START_TEST(empty_text_is_a_clear_bitmap)
{
    Buffer drawing = drawing_of("");

    ck_assert_ptr_nonnull(strchr(drawing.bytes, '.'));
    ck_assert_ptr_null(strchr(drawing.bytes, '#'));
    buffer_free(&drawing);
}
END_TEST

START_TEST(text_both_wide_and_tall_is_refused)
{
    char text[4001] = {0};
    Bitmap bitmap;

    memset(text, 'W', 2000);
    memset(text + 2000, '\n', 2000);
    ck_assert(!banner_write(text, &bitmap));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, lines_are_centred_and_tails_hang_below_them);
    tcase_add_test(tests, every_printable_character_looks_like_no_other);
    tcase_add_test(tests, clock_keeps_its_size);
    tcase_add_test(tests, character_outside_the_font_is_known_and_left_blank);
    tcase_add_test(tests, empty_text_is_a_clear_bitmap);
    tcase_add_test(tests, text_both_wide_and_tall_is_refused);
}
