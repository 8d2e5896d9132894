/* Making scenes while they play: saves from a text editor, and the live editor. */
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>

#define SAVED "cinders/scenes/mine.ini"

static Pty *play(const char *command)
{
    tempdir_write("mine.ini",
                  "; by me\n[emitter mark]\nat = 0, 0 ; the place\nburst = 1\nglyph = @\n");

    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "@");
    return pty;
}

static void write_stream(const char *path, char character)
{
    char text[64];

    snprintf(text, sizeof text, "[emitter mark]\nrate = 20\nlife = 0.2\nglyph = %c\n", character);
    tempdir_write(path, text);
}

/* Opens the editor on `at`, and moves the character left by twenty steps. */
static void nudge(Pty *pty)
{
    pty_type(pty, "e");
    pty_wait_for(pty, "> at");
    pty_type(pty, "<<");
    pty_wait_for(pty, "* -");
}

START_TEST(a_save_shows_whether_written_in_place_or_moved_there)
{
    Pty *pty = play("cinders mine.ini");

    tempdir_write_scene("mine.ini", "&");
    pty_wait_for(pty, "&");
    write_stream("new", '$');
    ck_assert_int_eq(rename("new", "mine.ini"), 0);
    pty_wait_for(pty, "$");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_broken_save_shows_its_error_over_the_last_good_scene)
{
    Pty *pty = play("cinders mine.ini");

    pty_type(pty, " ");
    tempdir_write("mine.ini", "[emitter mark]\nsped = 1\n");
    pty_wait_for(pty, "mine.ini:2: unknown key 'sped'");
    ck_assert(pty_shows(pty, "@"));
    write_stream("mine.ini", '$');
    pty_wait_until_gone(pty, "sped");
    pty_type(pty, " ");
    pty_wait_for(pty, "$");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_save_leaves_the_editor_on_the_same_number)
{
    Pty *pty = play("cinders mine.ini");

    pty_type(pty, "ejj");
    pty_wait_for(pty, "> area");
    tempdir_write("mine.ini", "[emitter mark]\nat = 0, 0\nburst = 1\nglyph = &\n");
    pty_wait_for(pty, "&");
    pty_wait_for(pty, "reloaded");
    ck_assert(pty_shows(pty, "> area"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_nudge_shows_in_the_scene_and_can_be_undone)
{
    Pty *pty = play("cinders mine.ini");
    size_t col = 0;
    size_t row = 0;

    nudge(pty);
    PTY_WAIT_UNTIL(pty, tempdir_find(pty, '@', &col, &row) && col < 39);
    pty_type(pty, "u");
    PTY_WAIT_UNTIL(pty, tempdir_find(pty, '@', &col, &row) && col >= 39);
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_saved_scene_has_the_edit_and_the_comments_and_is_listed)
{
    Pty *pty = play("cinders mine.ini");

    nudge(pty);
    pty_type(pty, "squiet\r");
    pty_wait_for(pty, "cinders quiet");
    tempdir_quit(pty, "q");

    const char *saved = tempdir_read("cinders/scenes/quiet.ini");

    assert_contains(saved, "; by me\n[emitter mark]\nat = -");
    assert_contains(saved, "; the place\n");
    assert_contains(tempdir_read("mine.ini"), "at = 0, 0");
    assert_contains(tempdir_run("cinders --list").out, "\nquiet\n");
}
END_TEST

START_TEST(a_saved_scene_keeps_the_picture_that_lay_beside_it)
{
    tempdir_write_gif("a.gif");

    Pty *pty = play("printf '[picture p]\\nfile = a.gif\\n' >>mine.ini; cinders mine.ini");

    pty_type(pty, "esmoved\r");
    pty_wait_for(pty, "cinders moved");
    tempdir_quit(pty, "q");
    assert_contains(tempdir_read("cinders/scenes/moved.ini"), "/a.gif\n");
    assert_contains(tempdir_run("cinders --print moved").out, "@");
}
END_TEST

START_TEST(a_file_is_replaced_only_after_a_yes)
{
    tempdir_write(SAVED, "; precious\n");

    Pty *pty = play("cinders mine.ini");

    pty_type(pty, "es\r");
    pty_wait_for(pty, "Replace it?");
    pty_type(pty, "\r");
    pty_wait_until_gone(pty, "Replace it?");
    ck_assert_str_eq(tempdir_read(SAVED), "; precious\n");
    pty_type(pty, "\ry");
    pty_wait_for(pty, "Saved");
    assert_contains(tempdir_read(SAVED), "; by me");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_failed_write_loses_neither_the_old_file_nor_the_edit)
{
    tempdir_write(SAVED, "; precious\n");

    /* A scene of a megabyte, and a limit of half that on the size of a file. */
    Pty *pty = play("yes ';' | head -n 500000 >>mine.ini; ulimit -f 1000; cinders mine.ini");

    nudge(pty);
    pty_type(pty, "s\ry");
    pty_wait_for(pty, "too large");
    ck_assert(pty_shows(pty, "(unsaved)"));
    ck_assert_str_eq(tempdir_run("ls -A cinders/scenes; cat " SAVED).out, "mine.ini\n; precious\n");
    tempdir_quit(pty, "\003");
}
END_TEST

START_TEST(a_name_cannot_lead_out_of_the_users_folder)
{
    Pty *pty = play("cinders mine.ini");

    pty_type(pty, "es../out\r");
    pty_wait_for(pty, "no slash");
    ck_assert_ptr_null(tempdir_read("cinders/out.ini"));
    tempdir_quit(pty, "\003");
}
END_TEST

START_TEST(after_the_editor_has_saved_a_copy_a_save_of_either_file_shows)
{
    Pty *pty = play("cinders mine.ini");

    nudge(pty);
    pty_type(pty, _i ? "sother\r" : "s\r");
    pty_wait_for(pty, "Saved");
    write_stream("mine.ini", '$');
    pty_wait_for(pty, "$");
    write_stream(_i ? "cinders/scenes/other.ini" : SAVED, '&');
    pty_wait_for(pty, "&");
    write_stream("mine.ini", '^');
    pty_wait_for(pty, "^");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(going_back_from_the_menu_brings_back_unsaved_nudges)
{
    Pty *pty = play("cinders mine.ini");

    nudge(pty);
    for (int round = 0; round < 2; round++) {
        pty_type(pty, "mj");
        pty_wait_for(pty, "Esc goes back");
        pty_type(pty, "\033");
        pty_wait_until_gone(pty, "Esc goes back");
    }
    pty_type(pty, "eskept\r");
    pty_wait_for(pty, "cinders kept");
    assert_contains(tempdir_read("cinders/scenes/kept.ini"), "at = -");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(an_empty_file_becomes_an_effect_that_is_not_lost_by_quitting)
{
    Pty *pty = tempdir_play("touch new.ini; cinders new.ini");

    pty_type(pty, "e");
    pty_wait_for(pty, "to add an emitter");
    pty_type(pty, "ajet\r/color\r\rlime\rq");
    pty_wait_for(pty, "Unsaved changes");
    pty_type(pty, "s\r");
    pty_wait_for(pty, "Saved");
    tempdir_quit(pty, "q");
    assert_contains(tempdir_read("new.ini"), "\ncolor = lime\n");
    assert_contains(tempdir_output("cinders --print new.ini"), "\033[38;5;46m");
}
END_TEST

START_TEST(the_editor_lines_up_its_values_and_shows_them_on_a_tiny_screen)
{
    tempdir_write("a.ini", "[emitter a]\nburst = 17\ntwinkle = 0.5\ntwinkle_rate = 3\n");

    Pty *pty = tempdir_play("cinders a.ini");

    pty_wait_for(pty, "? for help");
    pty_resize(pty, 80, 60);
    pty_type(pty, "e");
    pty_wait_for(pty, "> burst          17");
    pty_wait_for(pty, "  twinkle_rate   3");
    pty_resize(pty, 20, 6);
    pty_wait_for(pty, "> burst    17");
    tempdir_quit(pty, "q");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_save_shows_whether_written_in_place_or_moved_there);
    tcase_add_test(tests, a_broken_save_shows_its_error_over_the_last_good_scene);
    tcase_add_test(tests, a_save_leaves_the_editor_on_the_same_number);
    tcase_add_test(tests, a_nudge_shows_in_the_scene_and_can_be_undone);
    tcase_add_test(tests, a_saved_scene_has_the_edit_and_the_comments_and_is_listed);
    tcase_add_test(tests, a_saved_scene_keeps_the_picture_that_lay_beside_it);
    tcase_add_test(tests, a_file_is_replaced_only_after_a_yes);
    tcase_add_test(tests, a_failed_write_loses_neither_the_old_file_nor_the_edit);
    tcase_add_test(tests, a_name_cannot_lead_out_of_the_users_folder);
    tcase_add_loop_test(tests, after_the_editor_has_saved_a_copy_a_save_of_either_file_shows, 0, 2);
    tcase_add_test(tests, going_back_from_the_menu_brings_back_unsaved_nudges);
    tcase_add_test(tests, an_empty_file_becomes_an_effect_that_is_not_lost_by_quitting);
    tcase_add_test(tests, the_editor_lines_up_its_values_and_shows_them_on_a_tiny_screen);
}
