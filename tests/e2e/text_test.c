/* Piped text reaches the terminal as characters in their places, and never as its own sequences. */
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
    ck_assert_uint_gt(pty_count_sent(pty, "👩\u200d"), 0);
    ck_assert_uint_eq(pty_count_sent(pty, "title"), 0);
    tempdir_quit(pty, "q");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, print_shows_the_text_in_place_with_its_joiners);
    tcase_add_loop_test(tests, each_painter_sends_the_joiners_and_none_of_the_sequences, 0, 2);
}
