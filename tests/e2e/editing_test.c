/* Making scenes while they play: saves from a text editor, and the live editor. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <signal.h>
#include <stdio.h>

#define SAVED "cinders/scenes/mine.ini"
#define MINE "; by me\n[emitter mark]\nat = 0, 0 ; the place\nburst = 1\nglyph = @\n"

static Pty *play_again(const char *command)
{
    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "@");
    return pty;
}

static Pty *play(const char *command)
{
    tempdir_write("mine.ini", MINE);
    return play_again(command);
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
    pty_wait_for(pty, "Back it up");
    pty_type(pty, "\r");
    pty_wait_until_gone(pty, "Back it up");
    ck_assert_str_eq(tempdir_read(SAVED), "; precious\n");
    pty_type(pty, "\ry");
    pty_wait_for(pty, "Saved");
    assert_contains(tempdir_read(SAVED), "; by me");
    ck_assert_str_eq(tempdir_output("cat cinders/replaced/mine.ini.*"), "; precious\n");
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

static void save_to_own_file(Pty *pty, const char *question)
{
    pty_type(pty, "s\t\r");
    pty_wait_for(pty, question);
    pty_type(pty, "y");
    pty_wait_for(pty, "Saved");
}

static void assert_no_draft(void)
{
    ck_assert_str_eq(tempdir_output("find . -path '*/drafts/*'"), "");
}

/* Each outside edit is made while mine.ini has unsaved changes, and adds the word `outside`. */
static const struct {
    const char *before, *change, *sign, *after;
} outside_changes[] = {
    {"", "printf '[emitter outside]\\nsped = 1\\n' >>mine.ini", "unknown key", ""},
    {"\033", "echo '; outside' >>mine.ini", "reloaded", "ey"},
    {"s", "echo '; outside' >>mine.ini", "Restore", "y"},
    {"\033n", "echo '; outside' >>mine.ini", "", "pe"},
    {"\033n", "cp -p mine.ini old; sed 's/; by me/outside/' old >mine.ini; touch -r old mine.ini",
     "", "pe"},
};

START_TEST(neither_an_outside_change_nor_the_edit_is_lost_by_a_save)
{
    Pty *pty = play("cinders mine.ini");

    nudge(pty);
    for (const char *key = outside_changes[_i].before; *key; key++) {
        pty_type(pty, (char[]){*key, '\0'});
        if (*key == 's')
            pty_wait_for(pty, "Save as");
        else
            pty_wait_for(pty, *key == 'n' ? "still has unsaved" : "Not saved");
    }
    tempdir_output("%s; cp mine.ini theirs", outside_changes[_i].change);
    pty_wait_for(pty, outside_changes[_i].sign);
    pty_type(pty, outside_changes[_i].after);
    save_to_own_file(pty, "changed on disk");
    ck_assert(!pty_shows(pty, "has an error"));
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "your save replaced mine.ini; the old file is backed up as"));
    pty_close(pty);
    assert_contains(tempdir_read("mine.ini"), "at = -");
    tempdir_output("cmp theirs cinders/replaced/mine.ini.*");
    assert_no_draft();
}
END_TEST

START_TEST(a_yes_does_not_hold_for_a_change_made_after_the_question)
{
    Pty *pty = play("cinders mine.ini");

    nudge(pty);
    pty_type(pty, "s\t\r");
    pty_wait_for(pty, "previous version");
    tempdir_output("echo typo >>mine.ini");
    pty_type(pty, "y");
    pty_wait_for(pty, "changed on disk");
    ck_assert_str_eq(tempdir_read("mine.ini"), MINE "typo\n");
    tempdir_quit(pty, "\003");
}
END_TEST

START_TEST(a_file_that_is_touched_or_put_back_leaves_unsaved_changes_alone)
{
    Pty *pty = play("cinders mine.ini");

    nudge(pty);
    tempdir_output("cp mine.ini old; echo typo >>mine.ini");
    pty_wait_for(pty, "has an error");
    tempdir_output("mv old mine.ini; touch mine.ini");
    pty_wait_until_gone(pty, "has an error");
    pty_type(pty, "q");
    pty_wait_for(pty, "Quit and lose them?");
    tempdir_quit(pty, "y");
    assert_no_draft();
}
END_TEST

START_TEST(a_file_that_has_gone_is_written_again)
{
    Pty *pty = play("cinders mine.ini");

    nudge(pty);
    tempdir_output("mv mine.ini moved.ini");
    pty_type(pty, "s\r");
    pty_wait_for(pty, "Saved");
    tempdir_quit(pty, "q");
    assert_contains(tempdir_read("mine.ini"), "at = -");
    ck_assert_str_eq(tempdir_read("moved.ini"), MINE);
}
END_TEST

START_TEST(with_nowhere_for_a_draft_the_changes_play_on_and_the_copy_goes_beside_the_file)
{
    Pty *pty = play("unset XDG_STATE_HOME; HOME=$PWD/none cinders mine.ini");

    pty_type(pty, "e<");
    pty_wait_for(pty, "A draft cannot be written");
    tempdir_output("echo '; outside' >>mine.ini");
    pty_wait_for(pty, "would lose");
    save_to_own_file(pty, "changed on disk");
    tempdir_quit(pty, "q");
    tempdir_output("grep outside mine.ini.* && grep 'at = -' mine.ini && test ! -e none");
}
END_TEST

/* The owner, ACLs and attributes belong to the inode, so the file must be rewritten in place. The
 * folder may be read-only, so it must not be written. */
START_TEST(a_save_changes_only_the_value_and_not_the_file_or_its_folder)
{
    const char *const identity = "stat -c '%i %u %g %a %h' in/real; stat -c '%y %N' in in/a.ini";
    const char *const text =
        "\\357\\273\\277[emitter mark]\\r\\nat = %s, 0\\r\\nburst = 1\\r\\nglyph = @";

    tempdir_output("mkdir in; printf '%s' 0 >in/real; ln in/real hard; ln -s real in/a.ini;"
                   "chmod 640 hard; chown 1234:1234 hard 2>/dev/null; (%s) >before",
                   text, identity);

    Pty *pty = play_again("cinders in/a.ini");

    pty_type(pty, "e\r1, 0\r");
    save_to_own_file(pty, "previous version");
    tempdir_quit(pty, "q");
    tempdir_output("printf '%s' 1 | cmp - hard && (%s) | diff before -", text, identity);
    tempdir_output("test ! -e cinders/replaced");
}
END_TEST

START_TEST(a_save_to_a_dangling_link_makes_the_file_that_it_names)
{
    Pty *pty = play("cinders mine.ini");

    tempdir_output("mkdir -p cinders/scenes; ln -s ../../far.ini cinders/scenes/near.ini");
    pty_type(pty, "esnear\r");
    pty_wait_for(pty, "Saved");
    tempdir_quit(pty, "q");
    tempdir_output("test -L cinders/scenes/near.ini && cmp mine.ini far.ini");
}
END_TEST

static const int endings[] = {SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGUSR1, SIGKILL};

static void end_with_changes(Pty *pty, int number)
{
    nudge(pty);
    pty_signal(pty, number);
    ck_assert_int_eq(pty_wait_for_exit(pty), -number);
    pty_close(pty);
}

START_TEST(changes_outlast_any_signal_and_are_offered_until_they_are_saved)
{
    end_with_changes(play("ulimit -c 0; umask 0; exec cinders mine.ini"), endings[_i]);
    ck_assert_str_eq(tempdir_output("stat -c %%a cinders/drafts cinders/drafts/*"), "700\n600\n");

    Pty *pty = play_again("mkdir in; cd in; ln -s ../mine.ini link.ini; cinders link.ini");

    pty_type(pty, "e");
    pty_wait_for(pty, "Restore");
    pty_type(pty, "yu");
    pty_wait_for(pty, "nothing to undo"); /* or one key would lose them all */
    save_to_own_file(pty, "previous version");
    tempdir_quit(pty, "q");
    assert_contains(tempdir_read("mine.ini"), "at = -");
    assert_no_draft();
}
END_TEST

START_TEST(the_folders_made_in_a_home_belong_to_its_owner)
{
    tempdir_output("mkdir home; chown 1234 home 2>/dev/null || :");
    end_with_changes(play("unset XDG_STATE_HOME; HOME=$PWD/home exec cinders mine.ini"), SIGTERM);
    ck_assert_str_eq(
        tempdir_output(
            "stat -c %%u home home/.local home/.local/state/cinders/drafts | uniq | wc -l"),
        "1\n");
}
END_TEST

START_TEST(changes_outlast_the_terminal)
{
    Pty *pty = play("exec cinders mine.ini");

    nudge(pty);
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);
    tempdir_output("grep 'at = -' cinders/drafts/mine.*.ini");
}
END_TEST

START_TEST(the_end_says_where_each_scenes_draft_is)
{
    Pty *pty = play("HOME=$PWD XDG_STATE_HOME=relative cinders mine.ini snow 2>said");

    nudge(pty);
    pty_type(pty, "n");
    pty_wait_for(pty, "Edit snow");
    pty_type(pty, "awind\r");
    pty_wait_for(pty, "Edit snow (unsaved)");
    tempdir_quit(pty, "\003");
    ck_assert_str_eq(tempdir_output("for draft in $PWD/.local/state/cinders/drafts/*; do "
                                    "grep -cF $draft said; done; test ! -e relative"),
                     "1\n1\n");

    pty = tempdir_play("HOME=$PWD XDG_STATE_HOME= cinders snow");
    pty_wait_for(pty, "? for help");
    pty_type(pty, "ey");
    pty_wait_for(pty, "Edit snow (unsaved)");
    tempdir_quit(pty, "\003");
}
END_TEST

START_TEST(a_draft_stays_until_it_is_deleted_on_purpose)
{
    end_with_changes(play("exec cinders mine.ini"), SIGTERM);

    Pty *pty = play_again("cinders mine.ini");

    pty_type(pty, "ed\r n");
    pty_type(pty, "ee");
    pty_wait_for(pty, "Restore");
    tempdir_quit(pty, "q");
    tempdir_output("grep 'at = -' cinders/drafts/*");
    pty = play_again("cinders mine.ini");
    tempdir_quit(pty, "eDq");
    assert_no_draft();
}
END_TEST

START_TEST(a_draft_of_an_older_version_does_not_replace_the_newer_unannounced)
{
    end_with_changes(play("exec cinders mine.ini"), SIGTERM);
    tempdir_output("echo '; outside' >>mine.ini");

    Pty *pty = play_again("cinders mine.ini");

    pty_type(pty, "e");
    pty_wait_for(pty, "changed since");
    pty_type(pty, "y");
    save_to_own_file(pty, "changed on disk");
    tempdir_quit(pty, "q");
    tempdir_output("grep outside cinders/replaced/*");
}
END_TEST

START_TEST(two_runs_keep_a_draft_each_and_cannot_delete_the_others)
{
    Pty *first = play("cinders mine.ini");

    nudge(first);

    Pty *second = play_again("cinders mine.ini");

    pty_type(second, "e");
    pty_wait_for(second, "Another cinders");
    pty_type(second, "Dy\r1, 0\r");
    pty_wait_for(second, "* 1");
    ck_assert_str_eq(tempdir_output("grep -h '^at' cinders/drafts/* | sort -u | wc -l"), "2\n");
    tempdir_quit(second, "qy");
    tempdir_quit(first, "\003");
    tempdir_output("set cinders/drafts/*; test $# = 1 && grep 'at = -' $1");
}
END_TEST

START_TEST(a_save_over_a_scene_that_has_unsaved_changes_keeps_their_draft)
{
    tempdir_write(SAVED, MINE);

    Pty *pty = play_again("cinders mine snow");

    nudge(pty);
    pty_type(pty, "nsmine\ry");
    pty_wait_for(pty, "Saved");
    tempdir_quit(pty, "q");
    tempdir_output("grep 'at = -' cinders/drafts/*");
}
END_TEST

#define CONFIG                                                                                    \
    "set = mark.burst=2\nset = mark.Life=99\nset = scene.trail=1\nset = scene.glow=1\n"           \
    "set = mark.drag=1\nset = mark.at=0.5, 0\nglyphs = ascii\npalette = red, gold\nbackground = " \
    "navy\n"

START_TEST(config_ini_stays_out_of_a_save_a_draft_and_a_dump)
{
    const char *const edited =
        "; by me\n[emitter mark]\nat = 1, 0 ; the place\nburst = 1\nglyph = @\ndrag = 1\n";

    tempdir_write("cinders/config.ini", CONFIG);

    Pty *pty = play("cinders mine.ini --set mark.drag=1");

    ck_assert_str_eq(tempdir_output("cinders --dump mine.ini"), MINE);
    pty_type(pty, "e\r1, 0\r");
    pty_wait_for(pty, "* 1");
    ck_assert_str_eq(tempdir_output("cat cinders/drafts/*"), edited);
    save_to_own_file(pty, "previous version");
    ck_assert_str_eq(tempdir_read("mine.ini"), edited);
    pty_type(pty, "ccs\ry");
    tempdir_quit(pty, "q");
    ck_assert_str_eq(tempdir_output("grep -cE '^(palette|glyphs|background|trail|life)' mine.ini"),
                     "1\n");
    assert_contains(tempdir_read("mine.ini"), "palette = ");
}
END_TEST

START_TEST(an_edit_inside_a_layer_shows_is_drafted_and_is_saved_as_a_set_line)
{
    tempdir_output("mkdir -p cinders/scenes");
    tempdir_write(SAVED, MINE);
    tempdir_write("still.ini", "[scene]\nabout = Nothing\n");

    Pty *pty = play_again("cinders mine+still.ini");
    size_t col = 0;
    size_t row = 0;

    pty_type(pty, "e");
    pty_wait_for(pty, "[layer mine]");
    pty_type(pty, "}\t");
    pty_wait_for(pty, "[emitter mark] in mine");
    pty_type(pty, "<<");
    PTY_WAIT_UNTIL(pty, tempdir_find(pty, '@', &col, &row) && col < 20);
    pty_wait_for(pty, "(unsaved)");
    tempdir_quit(pty, "\003");

    pty = play_again("cinders mine+still.ini");
    pty_type(pty, "e");
    pty_wait_for(pty, "There is a draft");
    pty_type(pty, "ys\r");
    pty_wait_for(pty, "cinders my-mine-still");
    tempdir_quit(pty, "q");
    assert_contains(tempdir_read("cinders/scenes/my-mine-still.ini"), "set = mark.at=-1, 0\n");
    ck_assert_str_eq(tempdir_read(SAVED), MINE);

    pty = play_again("cd / && cinders my-mine-still");
    PTY_WAIT_UNTIL(pty, tempdir_find(pty, '@', &col, &row) && col < 20);
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_save_cannot_replace_the_file_of_one_of_its_own_layers)
{
    tempdir_output("mkdir -p cinders/scenes");
    tempdir_write(SAVED, MINE);

    Pty *pty = play_again("cinders mine+mine");

    pty_type(pty, "esmine\ry");
    pty_wait_for(pty, "a layer's file");
    tempdir_quit(pty, "\003");
    ck_assert_str_eq(tempdir_read(SAVED), MINE);
}
END_TEST

START_TEST(a_formula_is_typed_mended_nudged_saved_and_dumped_as_it_was_written)
{
    tempdir_write("a.ini", "[emitter a]\nrate = 10\n");

    Pty *pty = tempdir_play("cinders a.ini");

    pty_wait_for(pty, "? for help");
    pty_type(pty, "e{20+ 5*smo");
    pty_wait_for(pty, "Tab: smoothstep(from, to, x)");
    pty_type(pty, "\t0,1,bas) + noise(t)}\r");
    pty_wait_for(pty, "0,1,|bas)");
    pty_wait_for(pty, "'bass'?");
    pty_type(pty, "\033[C\033[C\033[Cs\r");
    pty_type(pty, "ls\r");
    pty_wait_for(pty, "Saved");
    tempdir_quit(pty, "q");
    assert_contains(tempdir_output("cinders --dump a"),
                    "rate = {22+ 5*smoothstep(0,1,bass) + noise(t)}\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_formula_is_typed_mended_nudged_saved_and_dumped_as_it_was_written);
    tcase_add_test(tests, a_save_shows_whether_written_in_place_or_moved_there);
    tcase_add_test(tests, a_broken_save_shows_its_error_over_the_last_good_scene);
    tcase_add_test(tests, a_save_leaves_the_editor_on_the_same_number);
    tcase_add_test(tests, an_edit_inside_a_layer_shows_is_drafted_and_is_saved_as_a_set_line);
    tcase_add_test(tests, a_save_cannot_replace_the_file_of_one_of_its_own_layers);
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
    tcase_add_loop_test(tests, neither_an_outside_change_nor_the_edit_is_lost_by_a_save, 0,
                        COUNT_OF(outside_changes));
    tcase_add_test(tests, a_yes_does_not_hold_for_a_change_made_after_the_question);
    tcase_add_test(tests, a_file_that_is_touched_or_put_back_leaves_unsaved_changes_alone);
    tcase_add_test(tests, a_file_that_has_gone_is_written_again);
    tcase_add_test(tests,
                   with_nowhere_for_a_draft_the_changes_play_on_and_the_copy_goes_beside_the_file);
    tcase_add_test(tests, a_save_changes_only_the_value_and_not_the_file_or_its_folder);
    tcase_add_test(tests, a_save_to_a_dangling_link_makes_the_file_that_it_names);
    tcase_add_loop_test(tests, changes_outlast_any_signal_and_are_offered_until_they_are_saved, 0,
                        COUNT_OF(endings));
    tcase_add_test(tests, the_folders_made_in_a_home_belong_to_its_owner);
    tcase_add_test(tests, changes_outlast_the_terminal);
    tcase_add_test(tests, the_end_says_where_each_scenes_draft_is);
    tcase_add_test(tests, a_draft_stays_until_it_is_deleted_on_purpose);
    tcase_add_test(tests, a_draft_of_an_older_version_does_not_replace_the_newer_unannounced);
    tcase_add_test(tests, two_runs_keep_a_draft_each_and_cannot_delete_the_others);
    tcase_add_test(tests, a_save_over_a_scene_that_has_unsaved_changes_keeps_their_draft);
    tcase_add_test(tests, config_ini_stays_out_of_a_save_a_draft_and_a_dump);
}
