/* The last line of a command's output. */
#include "command/spool.h"
#include "support/suite.h"

#include <string.h>

static const struct {
    const char *output, *line;
} cases[] = {
    {"one\r\ntwo\r\n", "two"},
    {"one\r\n  \r\n\r\n", "one"},
    {"one\r\nunfinished", "unfinished"},
    {" 10%\r 20%\r", "20%"},
    {"\033[1;31merror:\033[m\033[K bad\tthing\n", "error: bad thing"},
    {"\033]0;title\a\033]8;;file:a\033\\link\033]8;;\033\\\033(B\n", "link"},
    {"\033]never ended\nnext\n", "next"},
    {"caf\xc3\xa9\a\n", "caf\xc3\xa9"},
};

START_TEST(the_last_line_is_plain_text_however_the_bytes_arrive)
{
    const char *output = cases[_i].output;

    for (size_t split = 0; split <= strlen(output); split++) {
        LastLine line = {0};

        spool_follow(&line, output, split);
        spool_follow(&line, output + split, strlen(output + split));
        ck_assert_str_eq(line.text, cases[_i].line);
    }
}

START_TEST(an_endless_line_keeps_its_start)
{
    LastLine line = {0};

    spool_follow(&line, "start", 5);
    for (size_t i = 0; i < SPOOL_LINE_SIZE; i++)
        spool_follow(&line, " x", 2);
    ck_assert_uint_eq(strlen(line.text), SPOOL_LINE_SIZE - 1);
    ck_assert_mem_eq(line.text, "start x x", 9);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_last_line_is_plain_text_however_the_bytes_arrive, 0,
                        sizeof cases / sizeof *cases);
    tcase_add_test(tests, an_endless_line_keeps_its_start);
}
