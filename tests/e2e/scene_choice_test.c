/* The scene `random`, groups, the default playlist, and how a palette and background are chosen. */
#include "support/suite.h"
#include "support/tempdir.h"

#define DRAW "for seed in $(seq 30); do %s --seed $seed --dump random | cksum; done | sort -u"

START_TEST(random_is_drawn_by_the_seed)
{
    tempdir_output(DRAW " >first; test $(wc -l <first) -gt 10", "cinders");
    tempdir_output(DRAW " | cmp - first", "cinders");
}
END_TEST

START_TEST(random_shows_the_text_or_picture)
{
    static const char *const ways[] = {"cinders --text hi", "echo hi | cinders",
                                       "cinders --image a.gif", "cinders --once --logo a.gif"};

    tempdir_write_gif("a.gif");
    tempdir_output(DRAW " >drawn; test $(wc -l <drawn) -gt 3", ways[_i]);
    tempdir_output("for name in $(cinders --list | cut -d ' ' -f 1); do "
                   "cinders --text hi --dump $name 2>/dev/null | cksum; done >able");
    ck_assert_str_eq(tempdir_run("grep -vxFf able drawn").out, "");
}
END_TEST

START_TEST(random_passes_over_a_scene_that_is_not_to_be_shuffled)
{
    tempdir_output("cinders --list | cut -d ' ' -f 1 | paste -sd , >others");
    tempdir_write("cinders/scenes/mine.ini", "[scene]\nshuffle = no\n");
    assert_contains(tempdir_run("cinders --print --exclude $(cat others) random").err,
                    "leaves no scene");
    tempdir_output("cinders --print mine");
}
END_TEST

START_TEST(a_users_own_random_wins_and_exclusions_hold)
{
    tempdir_output("cinders --list | cut -d ' ' -f 1 | grep -vx snow | paste -sd , >others");
    tempdir_output("cinders --seed 1 --print snow >snow");
    tempdir_output("cinders --seed 1 --print --exclude $(cat others) random | cmp - snow");
    tempdir_write_scene("cinders/scenes/random.ini", "R");
    assert_contains(tempdir_output("cinders --print random"), "R");
}
END_TEST

/* Scenes that each show their own letter. */
static void write_tagged_scenes(void)
{
    static const char *const scenes[][2] = {
        {"A", "group = Mine"}, {"B", "tags = quiet,mine"}, {"C", "tags = QUIET  minerals"}};

    for (size_t i = 0; i < 3; i++) {
        tempdir_write_scene("cinders/scenes/next", scenes[i][0]);
        tempdir_output("cd cinders/scenes; sed 's/^about.*/%s/' next >%s.ini", scenes[i][1],
                       scenes[i][0]);
    }
}

/* Returns the letter on the screen halfway through each of the first four scenes. */
static const char *letters_played(const char *arguments)
{
    return tempdir_output("for t in 5 15 25 35; do cinders --print -c mono --size 20x5 --cycle 10 "
                          "-t $t %s | tr -cd ABC; done",
                          arguments);
}

static const struct {
    const char *config, *arguments, *played;
} playlists[] = {
    {"", "@mine", "ABAB"},
    {"", "@Quiet", "BCBC"},
    {"", "@quiet @mine", "BCAB"},
    {"", "A B C --exclude @quiet", "AAAA"},
    {"", "--scenes C,@mine", "CABC"},
    {"exclude = B", "@quiet", "CCCC"},
    {"exclude = @quiet", "@quiet", "BCBC"},
    {"exclude = A, B", "B A", "BABA"},
    {"exclude = @quiet", "@quiet @mine", "AAAA"},
    {"scenes = C, A", "", "CACA"},
    {"scenes = C\nscenes = @mine", "", "CABC"},
    {"scenes = C A", "B", "BBBB"},
    {"scenes = C A", "--scenes B", "BBBB"},
    {"scenes = C gone A", "", "CACA"},
    {"scenes = @mine C", "--exclude A", "BCBC"},
    {"scenes = C A\nscreensaver.scenes = B", "", "CACA"},
    {"scenes = C A\nscreensaver.scenes = B", "--screensaver", "BBBB"},
    {"scenes = B", "--screensaver --text . --place logo=top-left", "BBBB"},
    {"scenes = B", "--blanker --text . --place logo=top-left", "BBBB"},
};

START_TEST(groups_tags_and_the_config_make_the_playlist)
{
    write_tagged_scenes();
    tempdir_write("cinders/config.ini", playlists[_i].config);
    ck_assert_str_eq(letters_played(playlists[_i].arguments), playlists[_i].played);
}
END_TEST

START_TEST(a_group_is_joined_scene_by_scene)
{
    write_tagged_scenes();
    ck_assert_str_eq(tempdir_output("cinders --list snow+@quiet | cut -d ' ' -f 1"),
                     "snow+B\nsnow+C\n");
    assert_contains(tempdir_output("cinders --help"), "@minerals");
}
END_TEST

START_TEST(the_default_playlist_moves_on_and_hides_no_scene)
{
    write_tagged_scenes();
    tempdir_write("cinders/config.ini", "\nscenes = A, gone, B\n");

    const Result result = tempdir_run("cinders --print -c mono -t 90 | tr -cd ABC");

    ck_assert_str_eq(result.out, "B");
    assert_contains(result.err, "/cinders/config.ini:2: scenes: unknown scene 'gone'");
    assert_contains(tempdir_output("cinders --list"), "fireworks");
    assert_contains(tempdir_output("cinders --print --once -c mono --text hello"), "hello");

    Pty *pty = tempdir_play("echo piped | cinders");

    pty_wait_for(pty, "piped");
    pty_close(pty);
}
END_TEST

START_TEST(input_that_is_not_shown_has_no_say_in_the_playlist)
{
    write_tagged_scenes();
    tempdir_write("empty", "");
    tempdir_write("cinders/config.ini", "scenes = random\n");
    tempdir_output("for seed in 1 2 3; do cinders --print --seed $seed >alone; "
                   "echo hi | cinders --print --seed $seed | cmp - alone || exit; done");
    tempdir_write("cinders/config.ini", "scenes = B\n");
    tempdir_output("sed -i s/B/Z/ cinders/scenes/B.ini");

    Pty *pty = tempdir_play("cinders <empty");

    pty_wait_for(pty, "Z");
    pty_close(pty);
}
END_TEST

static const struct {
    const char *key, *values[3];
} looks[] = {{"palette", {"ice", "red,gold", "nord"}}, {"background", {"navy", "#300", "white"}}};

START_TEST(the_command_line_wins_then_the_config_and_then_the_scene)
{
    const char *key = looks[_i].key;
    const char *const *values = looks[_i].values;

    for (int i = 0; i < 3; i++)
        tempdir_output("cinders --seed 1 --print fire --%s '%s' >%d", key, values[i], i);
    tempdir_output("! cmp -s 0 1 && ! cmp -s 1 2");
    tempdir_output("cinders --dump fire --set 'scene.%s=%s' >a.ini", key, values[0]);
    tempdir_output("cinders --seed 1 --print a.ini | cmp - 0");
    tempdir_output("mkdir cinders; echo '%s = %s' >cinders/config.ini", key, values[1]);
    tempdir_output("cinders --seed 1 --print a.ini | cmp - 1");
    tempdir_output("cinders --seed 1 --print a.ini --%s %s | cmp - 2", key, values[2]);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, groups_tags_and_the_config_make_the_playlist, 0,
                        sizeof playlists / sizeof *playlists);
    tcase_add_test(tests, a_group_is_joined_scene_by_scene);
    tcase_add_test(tests, the_default_playlist_moves_on_and_hides_no_scene);
    tcase_add_test(tests, input_that_is_not_shown_has_no_say_in_the_playlist);
    tcase_add_test(tests, random_is_drawn_by_the_seed);
    tcase_add_loop_test(tests, random_shows_the_text_or_picture, 0, 4);
    tcase_add_test(tests, random_passes_over_a_scene_that_is_not_to_be_shuffled);
    tcase_add_test(tests, a_users_own_random_wins_and_exclusions_hold);
    tcase_add_loop_test(tests, the_command_line_wins_then_the_config_and_then_the_scene, 0, 2);
}
