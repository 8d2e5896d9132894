/* The keys, the mouse and the panels, on a terminal. */
#include "base/maths.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define LEFT "\033[D"
#define ESCAPE "\033"

static const char stamps[] = "[emitter one]\nat = pointer\nburst = 1\nglyph = @\n"
                             "[emitter two]\nat = pointer\nburst = 1\nglyph = &\n"
                             "[emitter three]\nat = pointer\nburst = 1\nglyph = $\n"
                             "[action a]\nwhen = click\nstart = one\nhelp = stamp a snail\n"
                             "[action b]\nwhen = second\nstart = two\nhelp = stamp a knot\n"
                             "[action c]\nwhen = wheel\nstart = three\n";

/* One character, moving right from column 8. */
static const char walker[] = "[emitter a]\nat = -40%, 0\nburst = 1\nvelocity = 0.3, 0\nglyph = @\n";

static const char shown[] = "[picture own]\ntext = nothing yet\n"
                            "[emitter a]\nemit_from = picture\nburst = 1\n";

static Pty *play(const char *command)
{
    tempdir_write_scene("a.ini", "@");
    tempdir_write_scene("b.ini", "&");
    tempdir_write_scene("c.ini", "$");
    tempdir_write("stamps.ini", stamps);
    tempdir_write("walker.ini", walker);

    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "? for help");
    return pty;
}

static bool is_at(Pty *pty, Glyph glyph, size_t col, size_t row)
{
    return grid_at(screen_grid(pty_screen(pty)), col, row)->glyph == glyph;
}

static size_t col_of(Pty *pty, Glyph glyph)
{
    size_t col = 0;
    size_t row = 0;

    PTY_WAIT_UNTIL(pty, tempdir_find(pty, glyph, &col, &row));
    return col;
}

START_TEST(the_greeting_names_the_scene_and_fades)
{
    Pty *pty = play("cinders a.ini");

    ck_assert_str_eq(screen_row(pty_screen(pty), 23), " a  ? for help");
    PTY_WAIT_UNTIL(pty, screen_lit_cells(pty_screen(pty)) == 1);
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_key_that_changes_something_says_so)
{
    static const char *const sayings[][2] = {
        {"+", "Particles  150%"}, {"--", "Particles  75%"},   {"]", "Speed  1.5x"},
        {"[[", "Speed  0.75x"},   {"w", "0.25 to the right"}, {"WW", "0.25 to the left"},
        {"v", "upside down"},     {"t", "Trail  short"},      {"g", "Glyphs  ascii"},
        {"g", "Glyphs  blocks"},  {"c", "Palette  ember"},    {"C", "Palette  the scene's own"},
        {"r", "restarted"},       {"i", " 1 particles"},
    };
    Pty *pty = play("cinders a.ini");

    for (size_t i = 0; i < COUNT_OF(sayings); i++) {
        pty_type(pty, sayings[i][0]);
        pty_wait_for(pty, sayings[i][1]);
    }
    tempdir_quit(pty, "\003");
}
END_TEST

START_TEST(a_change_of_scene_lists_what_keys_have_changed_at_any_width)
{
    static const char *const changes[] = {"Press 0 to undo:",
                                          "gravity",
                                          "upside",
                                          "down,",
                                          "particles",
                                          "150%,",
                                          "speed",
                                          "0.75x,",
                                          "wind",
                                          "0.25",
                                          "left,",
                                          "glyphs",
                                          "mixed-sextants,",
                                          "palette",
                                          "ember,",
                                          "trail",
                                          "short,",
                                          "colours",
                                          "16",
                                          "b  ? for help"};
    Pty *pty = play("cinders a.ini b.ini");

    pty_resize(pty, _i ? 32 : 80, 24);
    pty_type(pty, "v+[WGctDn");
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        pty_wait_for(pty, changes[i]);
    pty_type(pty, "0");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "Undone  gravity") && !pty_shows(pty, "Press 0 to undo:"));
    pty_type(pty, "0");
    pty_wait_for(pty, "Nothing to undo");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_pause_is_listed_in_the_next_scene_and_zero_ends_it)
{
    Pty *pty = play("cinders a.ini b.ini");

    pty_type(pty, " n");
    pty_wait_for(pty, "Press 0 to undo: pause");
    pty_type(pty, "0");
    pty_wait_for(pty, "Undone  pause");
    pty_type(pty, " ");
    pty_wait_for(pty, "Paused");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_menu_too_lists_what_keys_have_changed)
{
    Pty *pty = play("cinders a.ini b.ini");

    pty_type(pty, "vm" DOWN);
    PTY_WAIT_UNTIL(pty,
                   pty_shows(pty, "> b") && pty_shows(pty, "Press 0 to undo: gravity upside down"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(zero_goes_back_to_the_command_line_and_the_config)
{
    tempdir_write("cinders/config.ini", "glyphs = braille\n");

    Pty *pty = play("cinders a.ini --speed 3 -p ember -c 16");

    pty_type(pty, "]]ccggdd0]");
    pty_wait_for(pty, "Speed  4x");
    pty_type(pty, "C");
    pty_wait_for(pty, "Palette  the scene's own");
    pty_type(pty, "G");
    pty_wait_for(pty, "Glyphs  blocks");
    pty_type(pty, "D");
    pty_wait_for(pty, "Colours  8");
    tempdir_quit(pty, "q");
}
END_TEST

static const struct {
    const char *command, *keys, *saying;
} rounds[] = {
    {"cinders a.ini", "gggggggg", "Glyphs  auto"},
    {"cinders a.ini", "GGGGGGG", "Glyphs  auto"},
    {"cinders a.ini -g ascii", "Gg", "Glyphs  ascii"},
    {"TERM=linux cinders a.ini", "ggg", "Glyphs  auto"},
    {"LANG=C cinders a.ini", "g", "ascii; this terminal or locale supports no other glyphs"},
    {"cinders a.ini -p ember", "cC", "Palette  ember"},
    {"cinders a.ini -p red,blue", "cC", "Palette  yours"},
    {"cinders a.ini", "tttttt", "Trail  the scene's own"},
    {"cinders a.ini", "ddddd", "Colours  256"},
    {"cinders a.ini --painter ncurses", "dddd", "Colours  256"},
    {"NO_COLOR=1 cinders a.ini", "DDDDD", "Colours  mono"},
    {"TERM=linux cinders a.ini", "dd", "Colours  8"},
    {"TERM=vt100 cinders a.ini", "d", "mono; this terminal supports no other depth"},
};

START_TEST(a_key_that_cycles_comes_back_to_where_it_began)
{
    Pty *pty = play(rounds[_i].command);

    pty_type(pty, rounds[_i].keys);
    pty_wait_for(pty, rounds[_i].saying);
    pty_type(pty, "0");
    pty_wait_for(pty, "Nothing to undo");
    tempdir_quit(pty, "q");
}
END_TEST

/* The fewest colours that a terminal needs for the `@`. */
static const char *depth_shown(Pty *pty)
{
    size_t col = 0;
    size_t row = 0;

    if (!tempdir_find(pty, '@', &col, &row))
        return "";

    const Ink ink = grid_at(screen_grid(pty_screen(pty)), col, row)->foreground;

    if (!ink_is_indexed(ink))
        return ink == INK_DEFAULT ? "mono" : "true";
    return ink_index(ink) < 8 ? "8" : ink_index(ink) < 16 ? "16" : "256";
}

START_TEST(d_repaints_in_each_depth_with_each_painter)
{
    static const char *const depths[] = {"8", "16", "256", "true", "mono"};
    static const char *const painters[] = {"auto", "ncurses", "ansi"};
    char text[64];

    tempdir_write("red.ini", "[emitter a]\nburst = 1\nglyph = @\ncolor = #ff8080\n");
    snprintf(text, sizeof text, "cinders red.ini -c mono --painter %s", painters[_i]);

    Pty *pty = play(text);

    pty_type(pty, "i");
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        const bool is_true = strcmp(depths[i], "true") == 0;

        if (is_true && strcmp(painters[_i], "ncurses") == 0)
            continue;
        pty_type(pty, "d");
        PTY_WAIT_UNTIL(pty, strcmp(depth_shown(pty), depths[i]) == 0);
        pty_wait_for(pty, is_true || strcmp(painters[_i], "ansi") == 0 ? "ansi painter"
                                                                       : "ncurses painter");
    }
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(next_and_previous_go_round_the_playlist)
{
    Pty *pty = play("cinders a.ini b.ini c.ini");

    pty_type(pty, "n");
    pty_wait_for(pty, "&");
    pty_type(pty, "pp");
    pty_wait_for(pty, "$");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_pause_sends_nothing_and_a_dot_steps)
{
    Pty *pty = play("exec cinders walker.ini --fps 2");

    pty_type(pty, " ");
    pty_wait_for(pty, "Paused");
    /* It wakes five times per frame to check the scene's file, so this spans two frames. */
    PTY_WAIT_UNTIL(pty, pty_stays_silent(pty, pty_pid(pty), 12));

    const size_t col = col_of(pty, '@');

    /* Two seconds at 0.3 units a second, and a unit is 24 columns. */
    pty_type(pty, "....i");
    pty_wait_for(pty, "Statistics");
    PTY_WAIT_UNTIL(pty, col_of(pty, '@') >= col + 14);
    ck_assert_uint_le(col_of(pty, '@'), col + 15);
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(restart_puts_the_scene_back)
{
    Pty *pty = play("cinders walker.ini --fps 10");

    PTY_WAIT_UNTIL(pty, col_of(pty, '@') > 11);
    pty_type(pty, " r");
    PTY_WAIT_UNTIL(pty, col_of(pty, '@') <= 9);
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(both_buttons_and_the_wheel_act_where_the_mouse_is)
{
    Pty *pty = play("cinders stamps.ini");

    pty_type(pty, "\033[<0;11;6M\033[<0;11;6m");
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 10, 5));
    pty_type(pty, "\033[<2;61;9M\033[<2;61;9m");
    PTY_WAIT_UNTIL(pty, is_at(pty, '&', 60, 8));
    pty_type(pty, "\033[<65;31;20M");
    PTY_WAIT_UNTIL(pty, is_at(pty, '$', 30, 19));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_keyboard_does_what_the_mouse_does)
{
    Pty *pty = play("cinders stamps.ini");

    pty_type(pty, "\033[<35;41;11M" LEFT UP);
    PTY_WAIT_UNTIL(pty, is_at(pty, '+', 38, 9));
    pty_type(pty, "\r");
    PTY_WAIT_UNTIL(pty, is_at(pty, '@', 38, 9));
    pty_type(pty, "jjx");
    PTY_WAIT_UNTIL(pty, is_at(pty, '&', 38, 11));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_help_has_the_scenes_own_actions_and_scrolls_on_a_small_screen)
{
    Pty *pty = play("cinders stamps.ini");

    pty_type(pty, "?");
    pty_wait_for(pty, "Enter, click    stamp a snail");
    pty_wait_for(pty, "x, right click  stamp a knot");
    pty_wait_for(pty, "reverse gravity");
    pty_resize(pty, 44, 8);
    pty_wait_for(pty, "Down for more");
    pty_type(pty, "\033[6~\033[6~\033[6~\033[6~");
    pty_wait_for(pty, "reset these");
    pty_type(pty, ESCAPE);
    pty_wait_until_gone(pty, "reset these");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_help_has_only_the_actions_that_can_happen)
{
    tempdir_write("both.ini", "[layer now]\nscene = stamps.ini\n"
                              "[layer later]\nscene = stamps.ini\ndelay = 600\nset = a.help=wait\n"
                              "[layer single]\nscene = stamps.ini\nonce = yes\nset = a.help=again\n"
                              "set = a.mode=repeat\n");

    Pty *pty = play("cinders both.ini");

    pty_type(pty, "?");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "stamp a snail") && pty_shows(pty, "Esc closes"));
    ck_assert(!pty_shows(pty, "wait") && !pty_shows(pty, "again"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_menu_plays_the_chosen_scene_and_can_keep_it_or_go_back)
{
    Pty *pty = play("cinders a.ini b.ini c.ini");

    pty_type(pty, "m" DOWN);
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "> b") && pty_shows(pty, "&"));
    pty_type(pty, ESCAPE);
    PTY_WAIT_UNTIL(pty, !pty_shows(pty, "Scenes") && pty_shows(pty, "@"));
    pty_type(pty, "m");
    pty_wait_for(pty, "Scenes");
    pty_type(pty, "\033[<0;6;4M");
    pty_wait_for(pty, "> c");
    pty_type(pty, "\r");
    PTY_WAIT_UNTIL(pty, !pty_shows(pty, "Scenes") && pty_shows(pty, "$"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_menu_goes_by_groups_and_the_keys_outside_it_by_the_playlist)
{
    Pty *pty = play("cinders fireworks");

    pty_type(pty, "m" DOWN);
    pty_wait_for(pty, "> fire ");
    pty_type(pty, "\t");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "> fountain") && pty_shows(pty, " water "));
    pty_type(pty, ESCAPE);
    pty_wait_until_gone(pty, "Scenes");
    pty_type(pty, "n");
    pty_wait_for(pty, "fountain  ? for help");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_broken_user_scene_is_reported_and_passed_over)
{
    tempdir_write_scene("cinders/scenes/u1.ini", "@");
    tempdir_write("cinders/scenes/u2.ini", "[emitter a]\nsped = 1\n");
    tempdir_write_scene("cinders/scenes/u3.ini", "&");

    Pty *pty = play("cinders u1");

    pty_type(pty, "n");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "&") && pty_shows(pty, "Skipped  u2.ini:2: unknown key"));
    pty_type(pty, "m" UP);
    pty_wait_for(pty, "'sped'");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "u2.ini:2:"));
    pty_close(pty);
}
END_TEST

START_TEST(seconds_end_it_even_in_a_pause)
{
    Pty *pty = play("cinders a.ini -t 3");

    pty_type(pty, " ");
    pty_wait_for(pty, "Paused");
    tempdir_quit(pty, "");
}
END_TEST

static Pty *play_heavy(const char *command)
{
    tempdir_write("heavy.ini", "[scene]\nprewarm = 60\n[emitter a]\nburst = 2000000\narea = 2, 2\n"
                               "shape = puff\nradius = 5\ncollide = yes\n");

    Pty *pty = tempdir_play(command);

    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049));
    return pty;
}

START_TEST(a_scene_too_heavy_for_any_machine_still_quits_behind_a_busy_mouse)
{
    Pty *pty = play_heavy("cinders heavy.ini");

    for (int i = 0; i < 500; i++)
        pty_type(pty, "\033[<35;9;9M");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_slow_pipe_shows_what_has_come_and_its_text_is_never_keys)
{
    tempdir_write("shown.ini", shown);
    tempdir_run("mkfifo first second");

    Pty *pty = play("{ cat first; cat second; } | cinders shown.ini");

    pty_wait_for(pty, "nothing yet");
    tempdir_write("first", "quite early\n");
    pty_wait_for(pty, "quite early");
    tempdir_write("second", "\033]0;title\007and late\n");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "quite early") && pty_shows(pty, "and late"));
    ck_assert_uint_eq(pty_count_sent(pty, "title"), 0);
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(an_endless_pipe_does_not_hold_up_the_start)
{
    Pty *pty = tempdir_play("yes endless | cinders");

    pty_wait_for(pty, "endless");
    pty_wait_for(pty, "cut after row 24");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_scene_too_heavy_for_any_machine_ends_with_its_command)
{
    Pty *pty = play_heavy("mkfifo go; cinders heavy.ini -- cat go");

    tempdir_write("go", "over\n");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "over"));
    pty_close(pty);
}
END_TEST

START_TEST(a_playlist_leaves_a_scene_too_heavy_for_any_machine_by_the_clock)
{
    tempdir_write_scene("light.ini", "@");

    /* If the cycle counted frames, which take half a second or more here, the test would time out.
     * On a busy machine, closing the heavy scene can use up the next scene's whole turn. */
    Pty *pty = play_heavy("cinders --fps 240 --cycle 1.5 heavy.ini light.ini light.ini");

    pty_wait_for(pty, "@");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(piped_input_that_is_no_text_is_named_on_the_status_line)
{
    Pty *pty = tempdir_play("echo words | gzip | cinders");

    pty_wait_for(pty, "the data is binary or UTF-16; pipe UTF-8 text, or use --image -");
    tempdir_quit(pty, "q");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, the_greeting_names_the_scene_and_fades);
    tcase_add_test(tests, a_key_that_changes_something_says_so);
    tcase_add_loop_test(tests, a_change_of_scene_lists_what_keys_have_changed_at_any_width, 0, 2);
    tcase_add_test(tests, a_pause_is_listed_in_the_next_scene_and_zero_ends_it);
    tcase_add_test(tests, the_menu_too_lists_what_keys_have_changed);
    tcase_add_test(tests, zero_goes_back_to_the_command_line_and_the_config);
    tcase_add_loop_test(tests, a_key_that_cycles_comes_back_to_where_it_began, 0, COUNT_OF(rounds));
    tcase_add_loop_test(tests, d_repaints_in_each_depth_with_each_painter, 0, 3);
    tcase_add_test(tests, next_and_previous_go_round_the_playlist);
    tcase_add_test(tests, a_pause_sends_nothing_and_a_dot_steps);
    tcase_add_test(tests, restart_puts_the_scene_back);
    tcase_add_test(tests, both_buttons_and_the_wheel_act_where_the_mouse_is);
    tcase_add_test(tests, the_keyboard_does_what_the_mouse_does);
    tcase_add_test(tests, the_help_has_the_scenes_own_actions_and_scrolls_on_a_small_screen);
    tcase_add_test(tests, the_help_has_only_the_actions_that_can_happen);
    tcase_add_test(tests, the_menu_plays_the_chosen_scene_and_can_keep_it_or_go_back);
    tcase_add_test(tests, the_menu_goes_by_groups_and_the_keys_outside_it_by_the_playlist);
    tcase_add_test(tests, a_broken_user_scene_is_reported_and_passed_over);
    tcase_add_test(tests, seconds_end_it_even_in_a_pause);
    tcase_add_test(tests, a_scene_too_heavy_for_any_machine_still_quits_behind_a_busy_mouse);
    tcase_add_test(tests, a_slow_pipe_shows_what_has_come_and_its_text_is_never_keys);
    tcase_add_test(tests, an_endless_pipe_does_not_hold_up_the_start);
    tcase_add_test(tests, a_scene_too_heavy_for_any_machine_ends_with_its_command);
    tcase_add_test(tests, a_playlist_leaves_a_scene_too_heavy_for_any_machine_by_the_clock);
    tcase_add_test(tests, piped_input_that_is_no_text_is_named_on_the_status_line);
}
