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
    {"\033[>4;2ma\n", "a\n"},
    {"caf\xe9\n\xe6\x97", "caf\xef\xbf\xbd\n\xef\xbf\xbd\n"},
    {"1\n\032\n2\n", "1\n\n2\n"},
    {"art\n\032SAUCE00", "art\nSAUCE00\n"},
    {"a\033]0;no end\nb\a\n", "a]0;no end\nb\n"},
    {"a\033Pb\033_c\033Xd\033^e\033kf", "aPb_cXd^ekf\n"},
    {"a\033[12\nb\033 c\033(", "a[12\nb c(\n"},
    {"\033]52;c;YQ\nYQ\aa\033]52;c;no\nend", "a]52;c;no\nend\n"},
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

static const char *write_bytes(const char *text, size_t length, size_t split, bool colored)
{
    TextOutput output = {10, 4, .colored = colored};

    buffer_clear(&out);
    text_output_start(&output, text, split, split == length, &out);
    text_output_add(&output, text + split, length - split, &out);
    text_output_end(&output, &out);
    return out.bytes;
}

static const char *write_split(const char *text, size_t split, bool colored)
{
    return write_bytes(text, strlen(text), split, colored);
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

/* Each byte, and each character that is two bytes from U+0080 on, stands between two lines. The
 * second start makes it a text that is laid out. */
START_TEST(no_byte_hides_the_text_round_it)
{
    static const char *const starts[] = {"", "x\r"};
    Buffer given = {0};

    for (int value = 0; value < 256 + 64; value++) {
        const char last = (char)(value < 256 ? value : value - 128);

        buffer_clear(&given);
        buffer_format(&given, "%sfirst\n%s", starts[_i], value < 256 ? "" : "\xc2");
        buffer_add(&given, &last, 1);
        buffer_add_string(&given, "ab\nlast\n");
        for (size_t split = 0; split <= given.length; split++) {
            const char *written = write_bytes(given.bytes, given.length, split, true);

            ck_assert_msg(strstr(written, "first\n") && strstr(written, "ab\nlast\n"),
                          "%d, split at %zu: %s", value, split, written);
        }
    }
    buffer_free(&given);
}
END_TEST

#define RECORD_END "\0\0\0\1\1P\0\n\0\0\0\0\0\0\0IBM VGA\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"

/* The format gets a text that is too short for its fields, and pads it. The last of these bytes is
 * the lowest of the file's size. */
static const struct {
    const char *format;
    bool is_real;
} records[] = {
    {"\032SAUCE00%-75s19960401\xb0", true},
    {"\032SAUCE00\xb0\xdb%-73s19960401\n", true},
    {"\032SAUCE00░░░░░░%-69s19960401░", true}, /* after iconv */
    {"\032COMNT%-128sSAUCE00"
     "title                              author              "
     "group               19960401\032",
     true},
    {"\032SAUCE00%-75s19960401 and more", false},
    {"\032SAUCE00%s\n"
     "line two, which with its blanks fills the rest of the names             "
     "       ",
     false},
    {"SAUCE00%-75s19960401x", false},
};

START_TEST(only_a_real_sauce_record_is_left_out)
{
    Buffer given = {0};

    buffer_add_string(&given, "art\n");
    buffer_format(&given, records[_i].format, "mine");
    buffer_add(&given, RECORD_END, sizeof RECORD_END - 1);
    buffer_add_string(&given, "more\n");
    for (size_t split = 0; split <= given.length; split++) {
        const char *written = write_bytes(given.bytes, given.length, split, true);

        if (records[_i].is_real)
            ck_assert_str_eq(written, "art\nmore\n");
        else
            ck_assert_msg(strstr(written, "SAUCE00mine") && strstr(written, "more"), "%s", written);
    }
    buffer_free(&given);
}
END_TEST

START_TEST(ansi_art_is_written_at_the_width_that_its_sauce_record_gives)
{
    TextOutput output = {.cols = 120, .rows = 24};
    Buffer art = {0}, written = {0};

    buffer_format(&art, "\xdb\xdb\xdb\xdb\xb0\xb0\032SAUCE00%-75s19960401size\1\1\4", "");
    buffer_add(&art, (char[31]){0}, 31);
    text_output_start(&output, art.bytes, art.length, true, &written);
    text_output_end(&output, &written);
    ck_assert_str_eq(written.bytes, "████\n░░\n");
    buffer_free(&art);
    buffer_free(&written);
}

/* Red, then green, in 16 colours. */
static const Case in_gradient[] = {
    {"ab  cd\n", "\033[91mab  \033[92mcd\n\033[39m"},
    {"\033[4mab\033[m  cd\n", "\033[4m\033[91mab\033[0m  \033[92mcd\n\033[39m\033[m"},
    {"a\te\u0301\n", "\033[91ma\t\033[92me\u0301\n\033[39m"},
    {"\U0001fb0e   \U0001fb0e\n",
     "\033[91m\U0001fb0e   \033[92m\U0001fb0e\n\033[39m"}, /* sextants */
    {"old\rab  cd\n", "\033[91mab  \033[92mcd\033[0m\n\033[39m"},
    {"ab  \033[34mcd\n", "ab  \033[34mcd\n\033[m"},
};

START_TEST(a_palette_colours_a_plain_text_and_leaves_its_bytes)
{
    const View view = {.depth = DEPTH_16,
                       .palette = {.count = 2, .colors = {{255, 90, 90}, {90, 255, 90}}}};
    const Case *it = &in_gradient[_i];
    TextOutput output = {10, 4, .colored = true, .view = &view};

    buffer_clear(&out);
    text_output_start(&output, it->given, strlen(it->given), true, &out);
    text_output_end(&output, &out);
    ck_assert_str_eq(out.bytes, it->written);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ansi_art_is_written_at_the_width_that_its_sauce_record_gives);
    tcase_add_checked_fixture(tests, NULL, end);
    tcase_add_loop_test(tests, no_byte_hides_the_text_round_it, 0, 2);
    tcase_add_loop_test(tests, only_a_real_sauce_record_is_left_out, 0, COUNT_OF(records));
    tcase_add_loop_test(tests, a_plain_text_is_kept_wherever_it_is_split, 0, COUNT_OF(plain));
    tcase_add_loop_test(tests, a_text_that_moves_the_cursor_is_written_as_it_comes_to_stand, 0,
                        COUNT_OF(moving));
    tcase_add_test(tests, what_comes_later_moves_nothing_and_overwrites_nothing);
    tcase_add_test(tests, without_colours_there_is_no_sequence);
    tcase_add_test(tests, no_line_is_lost_past_the_tallest_screen);
    tcase_add_loop_test(tests, a_palette_colours_a_plain_text_and_leaves_its_bytes, 0,
                        COUNT_OF(in_gradient));
}
