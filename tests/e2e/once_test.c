/* --once: the scene ends, and leaves the text on the screen as it was written. */
#include "canvas/rgba.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include "base/maths.h"

#include <stdlib.h>
#include <termios.h>

#define QUICKLY "cinders --once --speed 20 "

static const char text[] =
    "plain \033[1;31mred\033[m \033[38;2;1;200;3;44mexact\033[m\n\n\t日本語 e\xcc\x81\n";

/* Compares the screen with the screen that `command` leaves, and closes both terminals. */
static void assert_same_screen(Pty *pty, const char *command)
{
    Pty *other = tempdir_play(command);

    pty_wait_for_exit(other);
    pty_wait_for_exit(pty);
    ck_assert_str_eq(screen_text(pty_screen(pty)), screen_text(pty_screen(other)));

    const Grid *grid = screen_grid(pty_screen(pty));

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        ck_assert(cell_equal(&grid->cells[i], &screen_grid(pty_screen(other))->cells[i]));
    pty_close(other);
    pty_assert_ends(pty, 0);
}

static const char *const commands[] = {
    "echo above; " QUICKLY "--inline assemble <text; echo after",
    "echo above; " QUICKLY "--inline=9 <text; echo after",
    "echo above; " QUICKLY "shatter <text; echo after",
    "echo above; cat text | " QUICKLY "matrix; echo after",
    "echo above; " QUICKLY "--inline --text \"$(cat text)\" assemble shatter; echo after",
    "echo above; cinders --once --inline --speed 0.01 -t 0.2 assemble <text; echo after",
};

START_TEST(the_screen_ends_as_cat_would_leave_it)
{
    tempdir_write("text", text);
    assert_same_screen(tempdir_play(commands[_i]), "echo above; cat text; echo after");
}
END_TEST

/* The second palette has no pale colour, because only --inline would leave that out. */
static const char *const palettes[] = {"--inline -p neon", "-p '#ff00d7,#5f87ff'",
                                       "--inline -p terminal", "--inline -p red -c true"};

/* A still shows the same as the last frame of a live run. */
START_TEST(a_plain_text_keeps_the_gradient_that_it_ended_in)
{
    Buffer command = {0}, still = {0};

    tempdir_write("text", "a_plain_logo_in_three\n_rows_of_which_one_is\nshort\n");
    buffer_format(&command, QUICKLY "%s assemble <text", palettes[_i]);
    buffer_format(&still, "cinders --print --once %s --inline assemble <text", palettes[_i]);

    Pty *pty = tempdir_play(command.bytes);

    pty_wait_for_exit(pty);

    const Grid *grid = screen_grid(pty_screen(pty));

    ck_assert_uint_ne(grid_at(grid, 0, 0)->foreground, INK_DEFAULT);
    ck_assert_uint_ne(grid_at(grid, 0, 0)->foreground, grid_at(grid, 20, 1)->foreground);
    assert_same_screen(pty, still.bytes);
    buffer_free(&command);
    buffer_free(&still);
}
END_TEST

static const char *const on_white[] = {QUICKLY "--background white", "COLORFGBG='0;15' " QUICKLY};

/* WCAG 2 asks for a contrast of 4.5, which on white is a luminance of 0.183. With 256 colours the
 * nearest ink may be a little lighter. */
START_TEST(below_a_prompt_the_gradient_can_be_read_on_a_light_background)
{
    Buffer command = {0};

    tempdir_write("text", "a_plain_logo_in_one_row\n");
    buffer_format(&command, "%s --inline -p silver assemble <text", on_white[_i]);

    Pty *pty = tempdir_play(command.bytes);

    pty_wait_for_exit(pty);
    for (size_t col = 0; col < 23; col++) {
        const Ink ink = grid_at(screen_grid(pty_screen(pty)), col, 0)->foreground;

        ck_assert_float_lt(rgba_luminance(rgba_opaque(ink_rgb(ink, (Rgb){255, 255, 255}))), 0.25F);
    }
    pty_assert_ends(pty, 0);
    buffer_free(&command);
}
END_TEST

static const struct {
    const char *bytes, *shown;
} strays[] = {
    {"\\032", ""},
    {"\\0", ""},
    {"\\033]", "]"},
    {"\\302\\220", ""},
    {"\\032SAUCE00", "SAUCE00"},
    {"\\211PNG", "\ufffdPNG"},
    {"\\377\\376", "\ufffd\ufffd"},
};

/* The odd bytes come at the start, where they may look like a file signature, and between lines. */
START_TEST(no_byte_makes_text_vanish)
{
    const char *bytes = strays[_i / 2].bytes, *shown = strays[_i / 2].shown;
    Buffer command = {0}, expected = {0};

    buffer_format(&command, "printf '%sone\\n%stwo\\nthree\\n' | " QUICKLY "%s decrypt 2>/dev/null",
                  bytes, bytes, _i % 2 ? "--inline" : "");
    buffer_format(&expected, "printf '%sone\\n%stwo\\nthree\\n'", shown, shown);
    assert_same_screen(tempdir_play(command.bytes), expected.bytes);
    assert_contains(tempdir_output("%s --print -c mono", command.bytes), "three");
    buffer_free(&command);
    buffer_free(&expected);
}
END_TEST

START_TEST(a_piped_picture_is_named_as_one)
{
    Pty *pty = tempdir_play("printf '\\211PNG\\r\\n\\032\\n\\0' | " QUICKLY "decrypt");

    pty_wait_for(pty, "use --image -");
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(an_empty_pipe_plays_nothing)
{
    Pty *pty = tempdir_play("true | cinders --inline --once assemble; echo | cinders --once");

    pty_wait_for_exit(pty);
    ck_assert_str_eq(pty_output(pty)->bytes, "\r\n");
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(what_is_too_tall_too_long_or_too_late_follows)
{
    static const char *const writers[] = {
        "seq 100", "seq 150000", "(echo first; until [ -e go ]; do sleep 0.1; done; echo second)"};
    Buffer command = {0};

    buffer_format(&command, "%s | " QUICKLY "--inline assemble", writers[_i]);

    Pty *pty = tempdir_play(command.bytes);

    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "\033[?25h") > 0);
    tempdir_write("go", "");
    pty_wait_for_exit(pty);

    const char *written = strstr(pty_output(pty)->bytes, "\033[?25h") + strlen("\033[?25h");

    ck_assert(strcmp(written, tempdir_output("%s | sed 's/$/\r/'", writers[_i])) == 0);
    pty_assert_ends(pty, 0);
    buffer_free(&command);
}
END_TEST

static bool watches_for_keys(const Pty *pty)
{
    struct termios settings;

    return tcgetattr(pty_device(pty), &settings) == 0 && !(settings.c_lflag & ICANON);
}

START_TEST(ctrl_c_during_the_wait_for_a_slow_pipe_keeps_its_text_and_the_typing)
{
    Pty *pty = tempdir_play("trap : INT; (echo one; exec sleep 600) | cinders --inline --once "
                            "--speed 0.01; echo \"status $?\"; read -r line; echo \"<$line>\"");

    PTY_WAIT_UNTIL(pty, watches_for_keys(pty));
    pty_type(pty, "\003kept\r");
    pty_wait_for(pty, "<kept>");
    assert_contains(screen_text(pty_screen(pty)), "one\nstatus 130\n");
    ck_assert_uint_eq(pty_count_sent(pty, "\033"), 0);
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(with_a_line_typed_ahead_piped_text_is_just_written)
{
    tempdir_write("text", "one\n");

    Pty *pty = tempdir_play("read -r first; cinders --once <text; read -r line; echo \"<$line>\"");

    pty_type(pty, "\rkept\r");
    pty_wait_for(pty, "one\n<kept>");
    ck_assert_uint_eq(pty_count_sent(pty, "\033"), 0);
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(typing_that_was_meant_for_the_shell_saves_no_scene)
{
    Pty *pty = tempdir_play("cinders --once -t 600 '" BUSY_SCENE "'");

    pty_wait_for_motion(pty);
    pty_type(pty, "git describe\r\003");
    pty_assert_ends(pty, 0);
    ck_assert_str_eq(tempdir_output("find . -name '*.ini'"), "");
}
END_TEST

START_TEST(a_fault_in_the_defaults_is_told_and_costs_no_text)
{
    tempdir_write("cinders/config.ini", "fps = many\n");
    assert_contains(tempdir_output("echo one | cinders --inline --once 2>&1 >out"), "config.ini:1");
    ck_assert_str_eq(tempdir_output("cat out"), "one\n");
}
END_TEST

/* With 256 colours the cells of large letters depend on how the terminal draws shades. */
#define EXACT_BANNER "-c true --banner "

START_TEST(a_key_ends_a_banner_at_once_on_its_last_frame)
{
    Pty *pty =
        tempdir_play("cinders --inline --once --speed 0.01 --seed 1 " EXACT_BANNER "Añil assemble; "
                     "read -r line");

    PTY_WAIT_UNTIL(pty, !pty_mode(pty, 25));
    pty_type(pty, "\r");
    assert_same_screen(pty,
                       "cinders --inline --once --print --seed 1 " EXACT_BANNER "Añil assemble");
}
END_TEST

#define FIRE "fire -t 0.1 "
#define ALONE "cinders --print empty.ini "
#define TRIMMED " | grep ."

static const struct {
    const char *arguments, *left;
} leftovers[] = {
    {FIRE "--inline --logo text", "cat text"},
    {FIRE "--inline --logo text --message 本", ALONE "--inline --logo text --message 本"},
    {FIRE EXACT_BANNER "Hello", ALONE EXACT_BANNER "Hello" TRIMMED},
    {"-t 0.1 fire+ignite " EXACT_BANNER "Hello",
     "cinders --print tiles.ini " EXACT_BANNER "Hello" TRIMMED},
    {FIRE "--text one --message 本 --place message=left", "echo '  本'; echo one"},
    {FIRE, "true"},
};

START_TEST(the_scene_goes_and_all_that_the_user_gave_stays)
{
    Buffer command = {0};

    tempdir_write("text", "<=LOGO=>\n");
    tempdir_write("empty.ini", "");
    tempdir_write("tiles.ini", "[emitter a]\nemit_from = picture\nshape = tile\nblend = "
                               "alpha\npinned = yes\nmax = 100000\n");
    buffer_format(&command, QUICKLY "%s", leftovers[_i].arguments);
    assert_same_screen(tempdir_play(command.bytes), leftovers[_i].left);
    buffer_free(&command);
}
END_TEST

START_TEST(without_a_terminal_only_piped_text_is_written)
{
    tempdir_write("text", "\033[2Jas\rit \xff was");
    tempdir_output("cinders --inline --once <text | cmp - text");
    tempdir_output("cinders --once shatter <text | cmp - text");
    ck_assert_str_eq(
        tempdir_output("echo unread | { cinders --inline --once --banner B; cinders --once --text "
                       "T; cinders --inline fire; echo then; cat; } 2>&1"),
        "then\nunread\n");
}
END_TEST

static const char *const rains[] = {"cinders -t 0.1 matrix", "cinders --inline -t 0.1 matrix",
                                    "cinders --print matrix >/dev/null",
                                    "cinders --inline --once matrix >/dev/null"};

START_TEST(a_scene_that_is_whole_without_a_text_leaves_the_input_of_a_loop_alone)
{
    Buffer command = {0};

    tempdir_write("list", "first\nsecond\n");
    buffer_format(&command, "while read x; do %s; echo $x >>seen; done <list", rains[_i]);
    pty_assert_ends(tempdir_play(command.bytes), 0);
    ck_assert_str_eq(tempdir_output("cat seen"), "first\nsecond\n");
    buffer_free(&command);
}
END_TEST

START_TEST(such_a_scene_plays_once_though_its_pipe_is_empty)
{
    Pty *pty = tempdir_play("true | " QUICKLY "--inline -t 0.1 matrix --set letters=Q");

    pty_wait_for(pty, "Q");
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(a_dumb_terminal_gets_the_text_and_no_sequence)
{
    Pty *pty = tempdir_play("export TERM=dumb; cinders --inline --once --banner B; printf "
                            "'\\033[31mred\\033[2J\\n' | cinders --inline --once");

    pty_wait_for_exit(pty);
    ck_assert_str_eq(pty_output(pty)->bytes, "red\r\n");
    pty_assert_ends(pty, 0);
}
END_TEST

static double recorded_seconds(const char *arguments)
{
    return strtod(tempdir_output("cinders --once --record - --size 20x6 %s | tail -n 1 | tr -d '['",
                                 arguments),
                  NULL);
}

START_TEST(a_recording_ends_with_the_scene_or_else_after_its_seconds)
{
    tempdir_write("burst.ini", "[emitter spark]\nburst = 5\nlife = 1\n");
    ck_assert_double_eq_tol(recorded_seconds("burst.ini"), 1, 0.1);
    ck_assert_double_eq_tol(recorded_seconds("snow"), 3, 0.05);
    ck_assert_double_eq_tol(recorded_seconds("snow -t 5"), 5, 0.05);
    ck_assert_double_eq_tol(recorded_seconds("snow burst.ini"), 4, 0.2);
}
END_TEST

START_TEST(a_still_is_the_last_frame)
{
    ck_assert_str_eq(
        tempdir_output(
            "printf 'one\\n  two\\n' | cinders --print --inline --once -c mono assemble"),
        "one\n  two\n");
}
END_TEST

START_TEST(what_cannot_go_with_them_is_refused_and_defaults_give_way)
{
    static const char *const wrong[] = {"cinders --inline -- true", "cinders --once -s",
                                        "cinders --inline --hook bash", "cinders --inline=0",
                                        "cinders --inline=1.5"};

    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_int_eq(tempdir_run(wrong[i]).status, 2);
    tempdir_write("cinders/config.ini", "screensaver\ntext = default\n");
    ck_assert_str_eq(tempdir_output("echo piped | cinders --print --inline --once -c mono shatter"),
                     "piped\n");
    tempdir_write("cinders/config.ini", "inline\n");
    assert_contains(tempdir_run("cinders --print").err,
                    "config.ini:1: 'inline' cannot be set in config.ini");
}
END_TEST

START_TEST(a_text_that_comes_during_the_rain_is_not_lost)
{
    Pty *pty = tempdir_play("{ until [ -e go ]; do sleep 0.05; done; echo belated; } |"
                            "cinders --inline --once matrix --set letters=Q");

    pty_wait_for(pty, "Q");
    tempdir_write("go", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "belated"));
    pty_close(pty);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, the_screen_ends_as_cat_would_leave_it, 0, COUNT_OF(commands));
    tcase_add_loop_test(tests, below_a_prompt_the_gradient_can_be_read_on_a_light_background, 0,
                        COUNT_OF(on_white));
    tcase_add_loop_test(tests, a_plain_text_keeps_the_gradient_that_it_ended_in, 0,
                        COUNT_OF(palettes));
    tcase_add_loop_test(tests, no_byte_makes_text_vanish, 0, 2 * COUNT_OF(strays));
    tcase_add_test(tests, a_piped_picture_is_named_as_one);
    tcase_add_test(tests, an_empty_pipe_plays_nothing);
    tcase_add_loop_test(tests, what_is_too_tall_too_long_or_too_late_follows, 0, 3);
    tcase_add_test(tests, ctrl_c_during_the_wait_for_a_slow_pipe_keeps_its_text_and_the_typing);
    tcase_add_test(tests, with_a_line_typed_ahead_piped_text_is_just_written);
    tcase_add_test(tests, typing_that_was_meant_for_the_shell_saves_no_scene);
    tcase_add_test(tests, a_fault_in_the_defaults_is_told_and_costs_no_text);
    tcase_add_test(tests, a_key_ends_a_banner_at_once_on_its_last_frame);
    tcase_add_loop_test(tests, the_scene_goes_and_all_that_the_user_gave_stays, 0,
                        COUNT_OF(leftovers));
    tcase_add_test(tests, without_a_terminal_only_piped_text_is_written);
    tcase_add_loop_test(tests,
                        a_scene_that_is_whole_without_a_text_leaves_the_input_of_a_loop_alone, 0,
                        COUNT_OF(rains));
    tcase_add_test(tests, such_a_scene_plays_once_though_its_pipe_is_empty);
    tcase_add_test(tests, a_dumb_terminal_gets_the_text_and_no_sequence);
    tcase_add_test(tests, a_recording_ends_with_the_scene_or_else_after_its_seconds);
    tcase_add_test(tests, a_still_is_the_last_frame);
    tcase_add_test(tests, what_cannot_go_with_them_is_refused_and_defaults_give_way);
    tcase_add_test(tests, a_text_that_comes_during_the_rain_is_not_lost);
}
