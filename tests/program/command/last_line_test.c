/* The last line of a command's output. */
#include "base/maths.h"
#include "command/last_line.h"
#include "support/suite.h"

#include <string.h>

enum { ROWS = 4 };

static const struct {
    const char *output, *line;
} cases[] = {
    {"one\r\ntwo\r\n", "two"},
    {"one\r\n  \r\n\033[44m\033[K\r\n", "one"},
    {"1\r\n2\r\n3\r\n4\r\n5\r\n6\r\nunfinished", "unfinished"},
    {" 10%\r 20%\r", "20%"},
    {"\r[1/2] cc long.c\033[K\r[2/2] ld\033[K", "[2/2] ld"},
    {"copying 10%\b\b\b99%", "copying 99%"},
    {"waiting\033[2K\033[1Gdone", "done"},
    {"built\r\nspinner\r\033[K", "built"},
    {"a: 1%\r\nb: 1%\r\n\033[2Aa: 2%\r\033[2B", "b: 1%"},
    {"\033[1;3r\0337\033[4;0f50%\0338a\r\nb\r\nc\r\nd\r\ne", "50%"},
    {"\033[1;31merror:\033[m\033[K bad\tthing\n", "error: bad      thing"},
    {"\033]0;title\a\033]8;;file:a\033\\link\033]8;;\033\\\033(B\n", "link"},
    {"\033]never ended\nnext\n", "next"},
    {"\033ktitle\033\\\033(0tq\033(B a", "├─ a"},
    {"café 漢 می\u200cرود\a\n", "café 漢 می\u200cرود"},
    {"a\032\n\xff\302\2332Cb\u2028", "\ufffd  b"},
};

START_TEST(the_last_line_is_plain_text_however_the_bytes_arrive)
{
    const char *output = cases[_i].output;

    for (size_t split = 0; split <= strlen(output); split++) {
        LastLine line;

        last_line_open(&line, ROWS);
        last_line_follow(&line, output, split);
        last_line_follow(&line, output + split, strlen(output + split));
        ck_assert_str_eq(line.text, cases[_i].line);
        last_line_close(&line);
    }
}

START_TEST(an_endless_line_keeps_its_start)
{
    const char *const more = _i ? " x" : "e\u0301\u0302";
    LastLine line;

    last_line_open(&line, ROWS);
    last_line_follow(&line, "start", 5);
    for (size_t i = 0; i < LAST_LINE_SIZE; i++)
        last_line_follow(&line, more, strlen(more));
    ck_assert_uint_ge(strlen(line.text), TEXT_MAX_COLS);
    ck_assert_uint_lt(strlen(line.text), LAST_LINE_SIZE);
    ck_assert_mem_eq(line.text, "start", 5);
    last_line_close(&line);
}

START_TEST(a_blank_screen_leaves_the_line_as_it_was)
{
    LastLine line;

    last_line_open(&line, ROWS);
    last_line_follow(&line, "one", 3);
    last_line_follow(&line, "\n\n\n\n\n", 5);
    ck_assert_str_eq(line.text, "one");
    last_line_close(&line);
}

static const struct {
    const char *output;
    bool is_question;
} endings[] = {
    {"Name: ", true},
    {"Do you want to continue? [Y/n] ", true},
    {"Overwrite (y/N)", true},
    {"\033[1mPassword:\033[m", true},
    {"sftp> ", true},
    {"Which one?\r\n", true},
    {"Continue? [y/N]\r\n", true},
    {"Continue? [y/N] y\r\n", false},
    {"", false},
    {"Name: Ada\r\n", false},
    {"Building the following targets:\r\n", false},
    {"checking for gcc... ", false},
    {"[3/20] cc main.c", false},
    {"12% [====>", false},
    {"elapsed:\r", false},
};

START_TEST(a_question_is_told_from_a_heading_and_from_progress)
{
    LastLine line;

    last_line_open(&line, ROWS);
    last_line_follow(&line, endings[_i].output, strlen(endings[_i].output));
    ck_assert_int_eq(last_line_is_question(&line), endings[_i].is_question);
    last_line_close(&line);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_question_is_told_from_a_heading_and_from_progress, 0,
                        COUNT_OF(endings));
    tcase_add_loop_test(tests, the_last_line_is_plain_text_however_the_bytes_arrive, 0,
                        COUNT_OF(cases));
    tcase_add_loop_test(tests, an_endless_line_keeps_its_start, 0, 2);
    tcase_add_test(tests, a_blank_screen_leaves_the_line_as_it_was);
}
