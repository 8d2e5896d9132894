/* A scene in which nothing moves lets the program sleep. Whatever then happens must still show. */
#include "support/suite.h"
#include "support/tempdir.h"

#define MARK "[emitter mark]\nburst = 1\nglyph = @\n"

static bool shows_only(Pty *pty, const char *character)
{
    return pty_shows(pty, character) && screen_lit_cells(pty_screen(pty)) == 1;
}

/* Returns once the opening hint has gone, which keeps the program awake while it fades. */
static Pty *play(const char *command, const char *character)
{
    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "? for help");
    PTY_WAIT_UNTIL(pty, shows_only(pty, character));
    return pty;
}

START_TEST(a_still_scene_shows_a_timed_event_and_a_save)
{
    tempdir_write("a.ini", MARK "[emitter late]\nburst = 1\nglyph = &\nat = 0.5, 0\nlife = 1\n"
                                "delay = 1\nrepeat = 3\n");

    Pty *pty = play("cinders a.ini", "@");

    pty_wait_for(pty, "&");
    PTY_WAIT_UNTIL(pty, shows_only(pty, "@"));
    tempdir_write_scene("a.ini", "$");
    pty_wait_for(pty, "$");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_still_scene_shows_a_key_and_nothing_of_a_closed_panel)
{
    static const char *const panels[][2] = {{"?", "quit"}, {"m", "Scenes"}, {"e", "burst"}};

    tempdir_write("a.ini", MARK "[emitter other]\nburst = 1\nglyph = &\n"
                                "[action swap]\nwhen = click\nclear = mark\nstart = other\n"
                                "[action again]\nwhen = start\nstart = mark\n");

    Pty *pty = play("cinders a.ini", "@");

    pty_type(pty, "\r");
    PTY_WAIT_UNTIL(pty, shows_only(pty, "&"));
    for (size_t i = 0; i < sizeof panels / sizeof *panels; i++) {
        pty_type(pty, panels[i][0]);
        pty_wait_for(pty, panels[i][1]);
        pty_type(pty, "\033");
        PTY_WAIT_UNTIL(pty, shows_only(pty, "&"));
    }
    tempdir_quit(pty, "q");
}
END_TEST

/* The first scene's player waits behind the menu, with a frame that the screen no longer shows. */
START_TEST(going_back_from_the_menu_leaves_nothing_of_the_scene_that_was_tried)
{
    tempdir_write("a.ini", MARK);
    tempdir_write("b.ini", "[emitter mark]\nburst = 1\nglyph = &\nat = 0.8, -0.5\n");

    Pty *pty = play("cinders a.ini b.ini", "@");

    pty_type(pty, "m\033[B");
    pty_wait_for(pty, "&");
    pty_type(pty, "\033");
    PTY_WAIT_UNTIL(pty, shows_only(pty, "@"));
    tempdir_quit(pty, "q");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_still_scene_shows_a_timed_event_and_a_save);
    tcase_add_test(tests, a_still_scene_shows_a_key_and_nothing_of_a_closed_panel);
    tcase_add_test(tests, going_back_from_the_menu_leaves_nothing_of_the_scene_that_was_tried);
}
