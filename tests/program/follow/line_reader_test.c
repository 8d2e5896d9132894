/* Bytes become lines of plain text, however they are split. */
#include "follow/line_reader.h"

#include "base/buffer.h"
#include "base/maths.h"
#include "support/suite.h"

#include <string.h>

#define BYTES(text) text, sizeof(text) - 1

/* In `lines`, a bar follows each line that has ended. */
static const struct {
    const char *bytes;
    size_t length;
    const char *lines;
} outputs[] = {
    {BYTES("a\nb\n\nc"), "a|b||c"},
    {BYTES("a\r\nb\r\r\nc\rd"), "a|b|c|d"},
    {BYTES("\033[1;31mred\033[m\n"), "red|"},
    {BYTES("\033]0;title\aa\n\033]0;endless\nb\n"), "a||b|"},
    {BYTES("a\tb\bc\n"), "a\tb c|"},
    {BYTES("12 \xc2\xb5s \xff!\n"), "12 \xc2\xb5s  !|"},
    {BYTES("4\0002\0\r\0\n\0"), "42|"},
};

START_TEST(lines_are_the_same_in_pieces_of_any_size)
{
    for (size_t piece = 1; piece <= outputs[_i].length; piece++) {
        LineReader reader = {0};
        Buffer lines = {0};

        for (size_t at = 0; at < outputs[_i].length; at += piece) {
            line_reader_feed(&reader, outputs[_i].bytes + at,
                             smaller(piece, outputs[_i].length - at));
            for (const char *line; (line = line_reader_next(&reader));)
                buffer_format(&lines, "%s|", line);
        }
        buffer_add_string(&lines, line_reader_unfinished(&reader));
        ck_assert_str_eq(lines.bytes, outputs[_i].lines);
        buffer_free(&lines);
    }
}

START_TEST(long_line_is_cut_and_the_next_is_whole)
{
    static char bytes[3 * LINE_BYTES];
    LineReader reader = {0};

    memset(bytes, 'x', sizeof bytes);
    memcpy(bytes + sizeof bytes - sizeof "\nok\n", "\nok\n", sizeof "\nok\n");
    line_reader_feed(&reader, bytes, sizeof bytes);
    ck_assert_uint_eq(strlen(line_reader_next(&reader)), LINE_BYTES - 1);
    ck_assert_str_eq(line_reader_next(&reader), "ok");
    ck_assert_ptr_null(line_reader_next(&reader));
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lines_are_the_same_in_pieces_of_any_size, 0, COUNT_OF(outputs));
    tcase_add_test(tests, long_line_is_cut_and_the_next_is_whole);
}
