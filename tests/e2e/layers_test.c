/* `a+b` wherever a scene's name goes, and the layers of a scene while it plays. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>

#define STILL " --print --seed 3 --size 60x20 --seconds 2"
#define PLAIN " --print --colors mono --size 60x20"
#define OWN "cinders/scenes/"

/* A character at rest, `x` units right of the middle. */
#define MARK(x, character) "[emitter mark]\nburst = 1\nat = " #x ", 0\nglyph = " character "\n"

/* A character that a click leaves, and that a restart would remove. */
#define STAMP                                                                                 \
    "[emitter stamp]\nburst = 1\nat = 0, -0.5\nglyph = $\n[action a]\nwhen = click\nstart = " \
    "stamp\n"

static void write_marks(void)
{
    tempdir_write("a.ini", MARK(-0.5, "@") STAMP);
    tempdir_write("b.ini", MARK(0.5, "&"));
}

static void assert_same_frames(const char *one, const char *other)
{
    tempdir_output("cinders %s" STILL " >one && cinders %s" STILL " >other && cmp one other", one,
                   other);
}

static void assert_shows_both(const char *frame)
{
    assert_contains(frame, "@");
    assert_contains(frame, "&");
}

static const char *const both[] = {
    "a.ini+b.ini",   "./a.ini+./b.ini", "$PWD/a.ini+$PWD/b.ini", "a.ini+own", "a.ini+OWN",
    "a.ini+~/b.ini", "a.ini+c++/b.ini", "c++/b.ini+a.ini",       "over.ini",
};

START_TEST(names_and_paths_are_joined_by_a_plus)
{
    tempdir_write(OWN "own.ini", MARK(0.5, "&"));
    tempdir_write("c++/b.ini", MARK(0.5, "&"));
    tempdir_write("over.ini", MARK(-0.5, "@") "[layer front]\nscene = own\n");
    assert_shows_both(tempdir_output("cinders %s" PLAIN, both[_i]));
}
END_TEST

START_TEST(a_scene_or_file_of_the_whole_name_wins)
{
    tempdir_write(OWN "fire+snow.ini", MARK(0, "W"));
    tempdir_write("a.ini+b.ini", MARK(0, "X"));
    assert_contains(tempdir_output("cinders fire+snow" PLAIN), "W");
    assert_contains(tempdir_output("cinders a.ini+b.ini" PLAIN), "X");
}
END_TEST

static const struct {
    const char *arguments, *error;
    int status;
} refused[] = {
    {"campfire+snwo", "campfire+snwo: unknown scene 'snwo'; did you mean 'snow'?", 2},
    {"fire+", "'fire+' needs a scene name on each side of the +", 2},
    {"+", "'+' needs a scene name on each side of the +", 2},
    {"fire + snow", "without spaces", 2},
    {"'fire + snow'", "without spaces", 2},
    {"fire+snow --set near.rate=lots", "in [layer snow]: 'rate' needs a number", 2},
    {"fire++snow", "needs a scene name", 2},
    {"fire+gone.ini", "gone.ini: No such file", 1},
    {"fire+bad.ini", "fire+bad.ini: bad.ini:2: unknown key 'sped'", 1},
    {"fire+pipe.ini", "pipe.ini", 1},
    {"fire+snow --set snow.near.sped=1", "unknown key 'sped'", 2},
    {"fire snow --exclude fire+snwo", "did you mean 'snow'?", 2},
    {"$(printf 'a.ini+%.0s' $(seq 100))b.ini", "too many", 1},
};

START_TEST(a_bad_part_is_named)
{
    char command[200];

    tempdir_write("bad.ini", "[emitter a]\nsped = 1\n");
    tempdir_output("mkfifo pipe.ini");
    snprintf(command, sizeof command, "cinders --print %s", refused[_i].arguments);

    const Result result = tempdir_run(command);

    assert_contains(result.err, refused[_i].error);
    ck_assert_int_eq(result.status, refused[_i].status);
}
END_TEST

static const char *const dumped[] = {
    "campfire+snow",
    "snow+snow",
    "a.ini+rain+b.ini",
    "campfire+snow --set snow.near.rate=50 --set snow.alpha=0.5",
    "campfire+snow --set near.rate=50 --set scene.wind=1",
};

START_TEST(a_dump_plays_the_same_frames)
{
    tempdir_output("cinders --dump %s >dumped.ini", dumped[_i]);
    assert_contains(tempdir_read("dumped.ini"), "[layer ");
    assert_same_frames(dumped[_i], "dumped.ini");
}
END_TEST

START_TEST(a_dump_mends_the_paths_of_layers)
{
    tempdir_write("sub/x.ini", MARK(-0.5, "@"));
    tempdir_write("sub/y.ini", MARK(0.5, "&"));
    tempdir_write("sub/all.ini", "[layer one]\nscene = x.ini\n[layer two]\nscene = y.ini+x.ini\n");
    assert_shows_both(
        tempdir_output("cinders --dump sub/all.ini >all.ini && cinders all.ini" PLAIN));
}
END_TEST

static const char *const to_elsewhere[] = {
    "cinders --dump a.ini+b.ini >'my dir/d.ini'",
    "cinders --dump a.ini+b.ini | cat >'my dir/d.ini'",
    ("cinders --dump a.ini+b.ini >c.ini && grep -x 'scene = a.ini' c.ini && cinders --dump c.ini "
     ">'my dir/d.ini'"),
};

START_TEST(a_dump_into_another_folder_plays)
{
    tempdir_output("mkdir 'my dir' && %s", to_elsewhere[_i]);
    assert_shows_both(tempdir_output("cinders 'my dir/d.ini'" PLAIN));
}
END_TEST

START_TEST(config_inis_sets_reach_layers_and_stay_out_of_a_dump)
{
    tempdir_write("cinders/config.ini", "set = mark.glyph=X\nset = snow.near.rate=1\n");

    const Result other = tempdir_run("cinders a.ini+b.ini" PLAIN);

    assert_contains(other.out, "X");
    ck_assert_ptr_null(strpbrk(other.out, "@&"));
    ck_assert_str_eq(other.err, "");
    ck_assert_ptr_null(strstr(tempdir_output("cinders --dump a.ini+b.ini+snow"), "set"));
    assert_contains(tempdir_output("cinders --dump a.ini+b.ini --set b.mark.glyph=X"), "glyph=X");
}
END_TEST

START_TEST(random_draws_a_layer_that_is_neither_excluded_nor_there_already)
{
    tempdir_output(
        "cinders --list | cut -d' ' -f1 | grep -vxE 'snow|rain|fire' | paste -sd, >rest");
    for (int seed = 0; seed < 8; seed++)
        assert_contains(
            tempdir_output("cinders random+snow --seed %d --exclude rain+snow,$(cat rest) "
                           "--record x.cast --seconds 0 && head -1 x.cast",
                           seed),
            "fire+snow");
}
END_TEST

START_TEST(exclude_leaves_out_a_pair_and_not_its_parts)
{
    const char *frame =
        tempdir_output("cinders a.ini+b.ini b.ini a.ini --exclude a+b,lava+clock" PLAIN);

    assert_contains(frame, "&");
    ck_assert_ptr_null(strchr(frame, '@'));
}
END_TEST

START_TEST(a_hook_gets_the_full_path_of_each_part)
{
    tempdir_output("cinders --hook tmux a.ini+snow+./b.ini | grep -F "
                   "\"$(pwd -P)/a.ini+snow+$(pwd -P)/b.ini\"");
}
END_TEST

START_TEST(a_screensaver_plays_pairs_and_passes_over_a_bad_one)
{
    Pty *pty = tempdir_play("cinders --screensaver a.ini+b.ini fire+snwo");

    PTY_WAIT_UNTIL(pty, pty_shows(pty, "@") && pty_shows(pty, "&"));
    pty_close(pty);
}
END_TEST

static const char *const in_use[][2] = {
    {"sub/inner.ini", "a layer's file"},
    {"outer.ini", "a layer's file"},
    {"sub/p.gif", "a picture that a scene shows"},
};

START_TEST(a_recording_replaces_no_file_of_a_layer)
{
    char command[200];

    tempdir_write("sub/inner.ini", "[emitter a]\nemit_from = picture\n[picture p]\nfile = p.gif\n");
    tempdir_write_gif("sub/p.gif");
    tempdir_write("outer.ini", "[layer inner]\nscene = sub/inner.ini\n");
    snprintf(command, sizeof command, "ln %s x.gif && cinders a.ini+outer.ini --record x.gif",
             in_use[_i][0]);
    assert_contains(tempdir_run(command).err, in_use[_i][1]);
}
END_TEST

START_TEST(layers_are_recorded_and_measured)
{
    assert_shows_both(
        tempdir_output("cinders a.ini+b.ini --record x.cast --seconds 1 && cat x.cast"));
    assert_contains(tempdir_output("cinders a.ini+b.ini --bench --seconds 1"), "particles 2\n");
}
END_TEST

START_TEST(a_layer_follows_the_source)
{
    tempdir_write("c.ini",
                  "[emitter e]\nburst = 1\nglyph = B\n[action a]\nwhen = beat\nstart = e\n");
    assert_contains(tempdir_output("echo x | cinders b.ini+c.ini --follow lines" PLAIN), "B");
    ck_assert_ptr_null(strchr(tempdir_output("cinders b.ini+c.ini" PLAIN), 'B'));
}
END_TEST

START_TEST(piped_text_reaches_a_layer_that_shows_text)
{
    tempdir_write("c.ini", "[emitter t]\nemit_from = picture\n[picture p]\ntext = own\n");
    assert_contains(tempdir_output("echo piped | cinders b.ini+c.ini" PLAIN), "piped");
}
END_TEST

START_TEST(a_still_has_the_trails_of_its_layers)
{
    tempdir_write("c.ini", "[scene]\ntrail = 1\n[emitter a]\nrate = 5\nspeed = 0.5\nlife = 3\n");
    tempdir_write("alone.ini", "[layer c]\nscene = c.ini\n");
    assert_same_frames("c.ini", "alone.ini");
}
END_TEST

START_TEST(inline_and_once_end_when_the_layers_have)
{
    tempdir_write("c.ini", MARK(0, "C") "life = 0.5\n");

    Pty *pty = tempdir_play(_i ? "cinders c.ini+c.ini --once"
                               : "cinders a.ini+b.ini --inline=5 --seconds 0.5");

    pty_wait_for(pty, _i ? "C" : "&");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(_i || pty_shows(pty, "@"));
    pty_close(pty);
}
END_TEST

START_TEST(the_help_lists_the_actions_of_layers)
{
    tempdir_write("c.ini", STAMP "help = leaves a dollar\n");

    Pty *pty = tempdir_play("cinders b.ini+c.ini");

    pty_wait_for(pty, "? for help");
    pty_type(pty, "?");
    pty_wait_for(pty, "leaves a dollar");
    ck_assert(pty_shows(pty, "c over b"));
    tempdir_quit(pty, "q");
}
END_TEST

/* Leaves a stamp, so that a test can see that a.ini was not restarted. */
static Pty *play_stamped(const char *command)
{
    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "@");
    pty_type(pty, "\r");
    pty_wait_for(pty, "$");
    return pty;
}

static const char *const holding_b[] = {"cinders a.ini+b.ini", "cinders a.ini+outer.ini",
                                        "cinders whole.ini"};

START_TEST(a_save_of_a_layers_file_shows_and_disturbs_no_other_layer)
{
    tempdir_write("outer.ini", "[layer inner]\nscene = b.ini\n");
    tempdir_write("whole.ini", "[layer a]\nscene = a.ini\n[layer o]\nscene = outer.ini\n");

    Pty *pty = play_stamped(holding_b[_i]);

    tempdir_write("b.ini", "[emitter mark]\nsped = 1\n");
    pty_wait_for(pty, "b.ini:2: unknown key");
    ck_assert(pty_shows(pty, "&"));
    tempdir_write("b.ini", MARK(0.5, "Z"));
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "Z") && !pty_shows(pty, "sped"));
    ck_assert(pty_shows(pty, "$"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_layer_that_shows_a_picture_goes_on_when_another_is_saved)
{
    tempdir_write("a.ini", STAMP "[emitter t]\nemit_from = picture\n[picture p]\ntext = @\n");

    Pty *pty = play_stamped("cinders a.ini+b.ini");

    tempdir_write("b.ini", MARK(0.5, "Z"));
    pty_wait_for(pty, "Z");
    ck_assert(pty_shows(pty, "$"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_file_that_failed_for_its_layer_is_read_when_that_is_mended)
{
    tempdir_write("whole.ini", "[layer b]\nscene = b.ini\n");

    Pty *pty = tempdir_play("cinders whole.ini");

    pty_wait_for(pty, "&");
    tempdir_write("whole.ini", "[layer b]\nscene = b.ini\nset = extra.glyph=Z\n");
    pty_wait_for(pty, "whole.ini:3:");
    tempdir_write("b.ini", "[emitter extra]\nburst = 1\nglyph = E\n");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "Z") && !pty_shows(pty, "whole.ini:3:"));
    tempdir_quit(pty, "q");
}
END_TEST

/* Starts on a.ini, with b.ini next in the menu. */
static Pty *add_in_menu(const char *command, const char *choosing)
{
    Pty *pty = play_stamped(command);

    pty_type(pty, "m");
    pty_wait_for(pty, "+ adds");
    pty_type(pty, choosing);
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "&") && !pty_shows(pty, "@"));
    pty_type(pty, "+");
    PTY_WAIT_UNTIL(pty,
                   pty_shows(pty, "Layer added") && pty_shows(pty, "&") && pty_shows(pty, "@"));
    return pty;
}

static const char *const added[][2] = {
    {"cinders a.ini b.ini", "j"},
    {"cinders a.ini b.ini+b.ini", "j"},
    {"cinders a.ini+a.ini b.ini", "j"},
    {"cinders a.ini", "/zzz"},
};

START_TEST(the_menu_adds_a_layer_to_what_plays_and_that_can_be_saved)
{
    tempdir_write(OWN "zzz.ini", MARK(0.5, "&"));

    Pty *pty = add_in_menu(added[_i][0], added[_i][1]);

    ck_assert(pty_shows(pty, "$"));
    pty_type(pty, "essaved\r");
    pty_wait_for(pty, "cinders saved");
    pty_type(pty, "e");
    tempdir_quit(pty, "q");
    assert_shows_both(tempdir_output("cd / && cinders saved" PLAIN));
}
END_TEST

#define SETS " --set flame.rate=9 --set speed=2"

START_TEST(a_layer_over_a_built_in_scene_is_saved_as_the_two_names)
{
    tempdir_write("cinders/config.ini",
                  "set = scene.palette=ice\nset = scene.trail=1\nset = sparks=0\n");

    Pty *pty = tempdir_play("cinders campfire" SETS);

    pty_wait_for(pty, "? for help");
    pty_type(pty, _i ? "ealayer snow\rs\r" : "m/snow+es\r");
    pty_wait_for(pty, "cinders my-campfire-snow");
    tempdir_quit(pty, "q");
    tempdir_output("cinders --dump campfire+snow" SETS " | cmp - " OWN "my-campfire-snow.ini");
}
END_TEST

START_TEST(an_added_layer_follows_its_file_and_can_be_undone)
{
    Pty *pty = add_in_menu("cinders a.ini b.ini", "j");

    tempdir_write("b.ini", MARK(0.5, "Z"));
    pty_wait_for(pty, "Z");
    pty_type(pty, "np");
    pty_wait_for(pty, "with your unsaved changes");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "Z") && pty_shows(pty, "@"));
    pty_type(pty, "0");
    pty_wait_for(pty, "Not undone  to undo your edits, press e, then u");
    pty_type(pty, "v0");
    pty_wait_for(pty, "Undone  gravity upside down; to undo your edits");
    pty_type(pty, "eue");
    PTY_WAIT_UNTIL(pty, !pty_shows(pty, "Z") && pty_shows(pty, "@"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_menu_says_why_a_scene_cannot_be_a_layer)
{
    Pty *pty = play_stamped("cinders a.ini b.ini");

    pty_type(pty, "m+");
    pty_wait_for(pty, "cycle");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_save_does_not_replace_a_layers_file)
{
    tempdir_write(OWN "own.ini", MARK(0.5, "&"));

    Pty *pty = play_stamped("cinders a.ini+own");

    pty_type(pty, "esown\ry");
    pty_wait_for(pty, "That is a layer's file");
    pty_close(pty);
    ck_assert_str_eq(tempdir_read(OWN "own.ini"), MARK(0.5, "&"));
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, write_marks, NULL);
    tcase_add_loop_test(tests, names_and_paths_are_joined_by_a_plus, 0, COUNT_OF(both));
    tcase_add_test(tests, a_scene_or_file_of_the_whole_name_wins);
    tcase_add_loop_test(tests, a_bad_part_is_named, 0, COUNT_OF(refused));
    tcase_add_loop_test(tests, a_dump_plays_the_same_frames, 0, COUNT_OF(dumped));
    tcase_add_test(tests, a_dump_mends_the_paths_of_layers);
    tcase_add_loop_test(tests, a_dump_into_another_folder_plays, 0, COUNT_OF(to_elsewhere));
    tcase_add_test(tests, config_inis_sets_reach_layers_and_stay_out_of_a_dump);
    tcase_add_test(tests, random_draws_a_layer_that_is_neither_excluded_nor_there_already);
    tcase_add_test(tests, exclude_leaves_out_a_pair_and_not_its_parts);
    tcase_add_test(tests, a_hook_gets_the_full_path_of_each_part);
    tcase_add_test(tests, a_screensaver_plays_pairs_and_passes_over_a_bad_one);
    tcase_add_loop_test(tests, a_recording_replaces_no_file_of_a_layer, 0, COUNT_OF(in_use));
    tcase_add_test(tests, layers_are_recorded_and_measured);
    tcase_add_test(tests, a_layer_follows_the_source);
    tcase_add_test(tests, piped_text_reaches_a_layer_that_shows_text);
    tcase_add_test(tests, a_still_has_the_trails_of_its_layers);
    tcase_add_loop_test(tests, inline_and_once_end_when_the_layers_have, 0, 2);
    tcase_add_test(tests, the_help_lists_the_actions_of_layers);
    tcase_add_loop_test(tests, a_save_of_a_layers_file_shows_and_disturbs_no_other_layer, 0,
                        COUNT_OF(holding_b));
    tcase_add_test(tests, a_layer_that_shows_a_picture_goes_on_when_another_is_saved);
    tcase_add_test(tests, a_file_that_failed_for_its_layer_is_read_when_that_is_mended);
    tcase_add_loop_test(tests, the_menu_adds_a_layer_to_what_plays_and_that_can_be_saved, 0,
                        COUNT_OF(added));
    tcase_add_loop_test(tests, a_layer_over_a_built_in_scene_is_saved_as_the_two_names, 0, 2);
    tcase_add_test(tests, an_added_layer_follows_its_file_and_can_be_undone);
    tcase_add_test(tests, the_menu_says_why_a_scene_cannot_be_a_layer);
    tcase_add_test(tests, a_save_does_not_replace_a_layers_file);
}
