/* Piped text is drawn as characters. Its escape sequences never reach the terminal. */
#include "base/maths.h"
#include "support/pty.h"
#include "support/suite.h"
#include "support/tempdir.h"

#define TEXT "\033]0;title\aA\033[10CB\033[3G\033(0lqk\033(B\nمی\u200cرود 👩\u200d💻\n"

static void write_scene_and_text(void)
{
    tempdir_write("still.ini", "[emitter letter]\nemit_from = picture\n");
    tempdir_write("text", TEXT);
}

START_TEST(print_shows_the_text_in_place_with_its_joiners)
{
    write_scene_and_text();
    ck_assert_str_eq(
        tempdir_output("LC_ALL=C.UTF-8 cinders still.ini --print -c mono --size 12x2 <text"),
        "A ┌─┐      B\nمی\u200cرود 👩\u200d💻\n");
}

/* ncurses paints 256 colours, and the encoder paints true colour. */
START_TEST(each_painter_sends_the_joiners_and_none_of_the_sequences)
{
    write_scene_and_text();

    Pty *pty = tempdir_play(_i ? "cinders still.ini -c true <text" : "cinders still.ini <text");

    pty_wait_for(pty, "A ┌─┐      B");
    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "💻") > 0);
    ck_assert_uint_gt(pty_count_sent(pty, "ی\u200c"), 0);
    ck_assert_uint_gt(pty_count_sent(pty, "👩\u200d\u200c"), 0);
    ck_assert_uint_eq(pty_count_sent(pty, "title"), 0);
    tempdir_quit(pty, "q");
}

static const struct {
    const char *input, *shown, *notice;
} notices[] = {
    {"printf 'one\\ncaf\\351\\n'", "caf", "line 2 is not UTF-8; use iconv"},
    {"printf 'caf\\351'", "caf", "line 1 is not UTF-8"},
    {"{ printf 'cafe\\r'; yes é | tr '\\n' '\\r'; }", "cafe", "cut after row"},
    {"seq 1000 1029", "1023", "cut after row 24 of 30"},
    {"{ echo hi; yes | tr '\\n' '\\r'; }", "hi", "cut after 512 KB"},
    {"{ printf 'art\\n\\032SAUCE00%83s\\377' ''; head -c 37 /dev/zero; }", "art", NULL},
    {"seq 1000 1023", "1023", NULL},
};

START_TEST(a_text_that_is_not_shown_as_it_is_gets_one_line)
{
    Buffer command = {0};

    write_scene_and_text();
    buffer_format(&command, "%s | cinders still.ini --print --size 80x24", notices[_i].input);

    const Result result = tempdir_run(command.bytes);

    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, notices[_i].shown);
    if (notices[_i].notice) {
        assert_contains(result.err, notices[_i].notice);
        ck_assert_str_eq(strchr(result.err, '\n'), "\n");
    } else {
        ck_assert_str_eq(result.err, "");
    }
    buffer_free(&command);
}

START_TEST(the_status_line_says_when_a_smaller_screen_cuts_the_text)
{
    write_scene_and_text();

    Pty *pty = tempdir_play("seq 1000 1019 | cinders still.ini");

    pty_wait_for(pty, "1019");
    pty_resize(pty, 80, 10);
    pty_wait_for(pty, "cut after row 10 of 20; enlarge the screen, or use tail");
    tempdir_quit(pty, "q");
}

START_TEST(lines_are_drawn_in_ascii_where_there_is_nothing_else)
{
    write_scene_and_text();
    assert_contains(tempdir_output("LC_ALL=C cinders still.ini --print -c mono --size 12x2 <text"),
                    "A +-+      B\n");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, print_shows_the_text_in_place_with_its_joiners);
    tcase_add_loop_test(tests, a_text_that_is_not_shown_as_it_is_gets_one_line, 0,
                        COUNT_OF(notices));
    tcase_add_test(tests, the_status_line_says_when_a_smaller_screen_cuts_the_text);
    tcase_add_test(tests, lines_are_drawn_in_ascii_where_there_is_nothing_else);
    tcase_add_loop_test(tests, each_painter_sends_the_joiners_and_none_of_the_sequences, 0, 2);
}
