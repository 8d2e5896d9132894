/* The mouse and the arrows turn a scene that has a camera, on a terminal. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

#define RIGHT "\033[C"
#define UP "\033[A"
#define PRESS(place) "\033[<0;" place "M"
#define DRAG(place) "\033[<32;" place "M"
#define RELEASE(place) "\033[<0;" place "m"

/* A unit is 24 columns or 12 rows, so the letter is at most 18 columns or 9 rows from the middle. A
 * click stamps & and a right click $. */
static const char solid[] = "[scene]\ntrail = forever\n[camera]\n"
                            "[emitter near]\nat = 0.01, -0.01, 0.75\nburst = 1\nglyph = @\n"
                            "[emitter one]\nat = 0, 0.5\nburst = 1\nglyph = &\n"
                            "[emitter two]\nat = 0, -0.5\nburst = 1\nglyph = $\n"
                            "[action a]\nwhen = click\nstart = one\n"
                            "[action b]\nwhen = second\nstart = two\n";

static bool is_at(Pty *pty, Glyph glyph, size_t col, size_t row)
{
    return grid_at(screen_grid(pty_screen(pty)), col, row)->glyph == glyph;
}

static Pty *play(const char *command)
{
    tempdir_write("solid.ini", solid);
    tempdir_write_scene("flat.ini", "%");

    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "@");
    return pty;
}

/* 29 columns are 90 degrees. */
START_TEST(a_drag_takes_the_near_side_along_and_does_not_click)
{
    static const char *const commands[] = {"cinders solid.ini", "cinders flat.ini+solid.ini",
                                           "cinders solid.ini -- sleep 60"};
    Pty *pty = play(commands[_i]);

    pty_type(pty, PRESS("11;6") DRAG("20;6") DRAG("40;6") RELEASE("40;6") "\033[<2;40;6M");
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 57, 12) && pty_shows(pty, "$"));
    ck_assert(!pty_shows(pty, "&"));
    pty_close(pty);
}
END_TEST

START_TEST(a_click_without_a_drag_acts_and_turns_nothing)
{
    Pty *pty = play("cinders solid.ini");

    pty_type(pty, PRESS("11;6") DRAG("11;6") RELEASE("11;6") "\033[<35;60;6M");
    pty_wait_for(pty, "&");
    ck_assert(is_at(pty, '@', 40, 12));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(zero_turns_it_back)
{
    Pty *pty = play(_i ? "cinders flat.ini+solid.ini" : "cinders solid.ini");

    pty_type(pty, " " UP UP UP UP UP UP UP UP);
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 40, 3));
    pty_type(pty, "0");
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 40, 12) && is_at(pty, ' ', 40, 3));
    pty_wait_for(pty, "Undone  pause, view turned");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_paused_scene_turns_and_leaves_no_trail)
{
    Pty *pty = play("cinders solid.ini");

    pty_type(pty, " " UP UP UP UP UP UP UP UP);
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 40, 3) && !is_at(pty, '@', 40, 12));
    pty_type(pty, PRESS("11;6") DRAG("11;19"));
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 40, 12) && is_at(pty, ' ', 40, 3));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_arrows_turn_it_and_the_letters_move_the_pointer)
{
    Pty *pty = play("cinders solid.ini --fps 1");

    pty_type(pty, "\033[<35;21;6Mhk" RIGHT RIGHT RIGHT);
    PTY_WAIT_UNTIL(pty, is_at(pty, '+', 18, 4) && is_at(pty, '@', 49, 12));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_greeting_and_the_help_say_what_the_arrows_do_in_this_scene)
{
    Pty *pty = play("cinders solid.ini flat.ini");

    pty_wait_for(pty, "drag or arrows turn it");
    pty_type(pty, "?");
    pty_wait_for(pty, "Arrows, drag    rotate the scene");
    pty_wait_for(pty, "h j k l         move the pointer");
    pty_type(pty, "n");
    pty_wait_for(pty, "Arrows, hjkl    move the pointer");
    pty_wait_until_gone(pty, "rotate the scene");
    tempdir_quit(pty, "q");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, a_drag_takes_the_near_side_along_and_does_not_click, 0, 3);
    tcase_add_test(tests, a_click_without_a_drag_acts_and_turns_nothing);
    tcase_add_loop_test(tests, zero_turns_it_back, 0, 2);
    tcase_add_test(tests, a_paused_scene_turns_and_leaves_no_trail);
    tcase_add_test(tests, the_arrows_turn_it_and_the_letters_move_the_pointer);
    tcase_add_test(tests, the_greeting_and_the_help_say_what_the_arrows_do_in_this_scene);
}
