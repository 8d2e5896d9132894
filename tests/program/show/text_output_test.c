/* Text written out with its colours, and with nothing else. */
#include "support/suite.h"

#include "base/maths.h"
#include "show/text_output.h"

#include <string.h>

typedef struct {
    const char *given, *written;
} Case;

static const Case plain[] = {
    {"one\n\ntwo", "one\n\ntwo\n"},
    {"a\tb\r\n日本\r\n", "a\tb\n日本\n"},
    {"longer than the ten columns\n", "longer than the ten columns\n"},
    {"\033[01;31m\033[Kred\033[m\033[K\n", "\033[1;31mred\033[0m\n\033[m"},
    {"\033[38:2::1:2:3mx", "\033[38:2:0:1:2:3mx\033[m\n"},
    {"\033]0;title\aa\033]8;;file:x\033\\b\a\n", "ab\n"},
    {"\033[>4;2ma\xc2\x9b"
     "Kb\n",
     "ab\n"},
    {"caf\xe9\n\xe6\x97", "caf\xef\xbf\xbd\n\xef\xbf\xbd\n"},
    {"art\n\032SAUCE00", "art\n"},
};

static const Case moving[] = {
    {"10%\r100%\ndone", "100%\ndone\n"},
    {"ab\ncd\033[Ax\n\n", "abx\ncd\n"},
    {"old\n\033[H\033[2J\033[31mnew\n", "\033[31mnew\033[0m\n"},
    {"\033(0lqk\033(B\n", "┌─┐\n"},
};

static Buffer out;

static void end(void)
{
    buffer_free(&out);
}

static const char *write_split(const char *text, size_t split, bool colored)
{
    TextOutput output = {10, 4, .colored = colored};

    buffer_clear(&out);
    text_output_start(&output, text, split, !text[split], &out);
    text_output_add(&output, text + split, strlen(text + split), &out);
    text_output_end(&output, &out);
    return out.bytes;
}

START_TEST(a_plain_text_is_kept_wherever_it_is_split)
{
    for (size_t split = 0; split <= strlen(plain[_i].given); split++)
        ck_assert_str_eq(write_split(plain[_i].given, split, true), plain[_i].written);
}
END_TEST

START_TEST(a_text_that_moves_the_cursor_is_written_as_it_comes_to_stand)
{
    ck_assert_str_eq(write_split(moving[_i].given, strlen(moving[_i].given), true),
                     moving[_i].written);
}
END_TEST

START_TEST(what_comes_later_moves_nothing_and_overwrites_nothing)
{
    ck_assert_str_eq(write_split("a\n\033[2J\033[Hb\033[3Ac\rd\b\033c\033[?1049h\n", 2, true),
                     "a\nbc\nd\n");
}
END_TEST

START_TEST(without_colours_there_is_no_sequence)
{
    ck_assert_str_eq(write_split("\033[31ma\rb\n\033[1mc\n", 9, false), "b\nc\n");
}
END_TEST

START_TEST(no_line_is_lost_past_the_tallest_screen)
{
    Buffer given = {0};
    Buffer expected = {0};

    for (int line = 0; line < 3000; line++) {
        buffer_format(&given, "%s%d\n", line ? "" : "x\r", line);
        buffer_format(&expected, "%d\n", line);
    }
    ck_assert(strcmp(write_split(given.bytes, given.length, true), expected.bytes) == 0);
    buffer_free(&given);
    buffer_free(&expected);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, end);
    tcase_add_loop_test(tests, a_plain_text_is_kept_wherever_it_is_split, 0, COUNT_OF(plain));
    tcase_add_loop_test(tests, a_text_that_moves_the_cursor_is_written_as_it_comes_to_stand, 0,
                        COUNT_OF(moving));
    tcase_add_test(tests, what_comes_later_moves_nothing_and_overwrites_nothing);
    tcase_add_test(tests, without_colours_there_is_no_sequence);
    tcase_add_test(tests, no_line_is_lost_past_the_tallest_screen);
}
