/* The program without a terminal: --list, --dump, --print, --record and --bench. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static size_t count(const char *text, const char *part)
{
    size_t found = 0;

    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        found++;
    return found;
}

static const char *output_of(const char *command)
{
    const Result result = tempdir_run(command);

    ck_assert_msg(result.status == 0 && !*result.err, "%s: %d %.999s", command, result.status,
                  result.err);
    return result.out;
}

static bool same_output(const char *one, const char *other)
{
    char *first = strdup(output_of(one));
    const bool same = strcmp(first, output_of(other)) == 0;

    free(first);
    return same;
}

static const struct {
    const char *command;
    int status;
    const char *message;
} refusals[] = {
    {"cinders fountain", 1, "--print"},
    {"cinders fontain", 2, "unknown scene 'fontain'; did you mean 'fountain'?"},
    {"cinders stars", 2, "did you mean 'starfield'?"},
    {"cinders fire -c red", 2, "did you mean --palette red?"},
    {"cinders --color blue matrix", 2, "did you mean --palette blue?"},
    {"cinders matrix blue", 2, "did you mean --palette blue?"},
    {"cinders matrix nord", 2, "did you mean --palette nord?"},
    {"cinders fire ascii", 2, "did you mean --glyphs ascii?"},
    {"cinders fire -p mono", 2, "did you mean --colors mono?"},
    {"cinders help", 2, "write --help"},
    {"mkdir list; cinders list", 2, "write --list"},
    {"cinders version", 2, "write --version"},
    {"cinders screensaver", 2, "write --screensaver"},
    {"cinders weather", 2, "write @weather"},
    {"cinders @wether", 2, "unknown group '@wether'; did you mean '@weather'?"},
    {"cinders @", 2, "'cinders --help' lists the groups"},
    {"cinders @fire+@weather", 2, "cannot join two groups"},
    {"cinders --dump fire snow", 2, "--dump prints one scene"},
    {"cinders --dump @weather", 2, "--dump prints one scene"},
    {"cinders --scenes fontain", 2, "did you mean 'fountain'?"},
    {"cinders -s --exclude @clam", 2, "--exclude: unknown group '@clam'; did you mean '@calm'?"},
    {"cinders @weather --exclude @weather", 2, "--exclude leaves no scene"},
    {"mkdir cinders; "
     "cinders --list | sed 's/ .*//; s/^/exclude = /' >list; mv list cinders/config.ini; cinders",
     2, "'exclude' in config.ini leaves no scene"},
    {"cp good.ini 2026; cinders 2026", 2, "write ./2026"},
    {"cp good.ini snoww; cinders snoww", 2, "write ./snoww"},
    {"cinders good", 2, "did you mean 'good.ini'?"},
    {"cinders a.gif", 2, "write --image a.gif"},
    {"cinders ./a.gif", 1, "write --image ./a.gif"},
    {"cp a.gif song.MP3; cinders ./song.MP3", 1, "pipe it as WAV into 'cinders --follow sound'"},
    {"cp good.ini mine.txt; cinders mine.txt", 2, "write ./mine.txt"},
    {"cinders .", 2, "'.' is a directory"},
    {"cinders --colors truecolor", 2, "did you mean 'true'?"},
    {"echo '[^_^]' >logo.txt; cinders logo.txt", 2, "write --logo logo.txt"},
    {"echo hello >logo.txt; cinders ./logo.txt", 1, "write --logo ./logo.txt"},
    {"echo hello >logo.txt; cinders --image logo.txt", 1, "write --logo logo.txt"},
    {"echo hello >logo.ini; cinders logo.ini", 1, "logo.ini:1:"},
    {"cp bad.ini bad.txt; cinders ./bad.txt", 1, "bad.txt:2: unknown key"},
    {"cinders text", 2, "write @text; if you meant the option, write --text"},
    {"cinders @calm -lava", 2, "write --exclude lava"},
    {"cinders -clock", 2, "if you meant the option, write --clock"},
    {"cinders -fire", 2, "write --exclude fire"},
    {"cinders --scenes '@calm,!@water'", 2, "exclude = @water"},
    {"cinders ignite,laser", 2, "put spaces between scenes"},
    {"cinders --exclude lavalamp", 2, "did you mean 'lava'?"},
    {"cinders --theme nord", 2, "use '--palette'"},
    {"cinders --gradient red,blue", 2, "use '--palette'"},
    {"cinders --colour=blue", 2, "use '--palette'"},
    {"cinders -p theme", 2, "did you mean 'terminal'?"},
    {"cinders -p gren", 2, "did you mean 'green'?"},
    {"cinders -p 00ff00", 2, "did you mean '#00ff00'?"},
    {"cinders -b 1MB", 2, "bits a second: -b 800k makes 1 MB in ten seconds"},
    {"cinders --size 1MB", 2, "bits a second: -b 800k makes 1 MB in ten seconds"},
    {"cinders --colors 24bit", 2, "did you mean 'true'?"},
    {"mkdir cinders; echo image=nope.png >cinders/config.ini; cinders --print shatter", 1,
     "config.ini:1: image: nope.png: No such file"},
    {"cinders --print shatter <a.gif", 1, "standard input: the data is binary"},
    {"echo hi | iconv -t UTF-16 | cinders --print shatter", 1, "is in UTF-16"},
    {"cinders --clock %H", 2, "write --clock=%H"},
    {"cinders --inline 8 fire", 2, "write --inline=8"},
    {"echo 1 | cinders --follow numbers 0.5..5", 2, "write --follow numbers=0.5..5"},
    {"cinders absent.ini", 1, "absent.ini: No such file"},
    {"cinders --print bad.ini", 1, "bad.ini:2: unknown key 'sped'"},
    {"cinders --print good.ini bad.ini", 1, "bad.ini:2:"},
    {"cinders --print good.ini --set mark.sped=1", 2, "--set mark.sped=1: unknown key 'sped'"},
    {"cinders --print good.ini fountain --set nowhere.rate=1", 2, "no scene has that section"},
    {"cinders -s --exclude fontain", 2, "--exclude: unknown scene 'fontain'"},
    {"cinders good.ini fountain --exclude good,fountain", 2, "leaves no scene"},
    {"cinders --image good.ini", 1, "good.ini"},
    {"cinders --print fountain >/dev/full", 1, "standard output: No space"},
    {"cinders --help >/dev/full", 1, "standard output: No space"},
    {"cinders --record absent/a.cast fountain", 1, "absent/a.cast: cannot write it: No such"},
};

START_TEST(a_refusal_is_one_line_and_a_status)
{
    tempdir_write_scene("good.ini", "G");
    tempdir_write("bad.ini", "[emitter a]\nsped = 1\n");
    tempdir_run("printf 'GIF89a\\1\\0\\1\\0\\0\\0\\0;' >a.gif");

    const Result result = tempdir_run(refusals[_i].command);

    assert_contains(result.err, refusals[_i].message);
    ck_assert_int_eq(result.status, refusals[_i].status);
    ck_assert_int_eq(strncmp(result.err, "cinders: ", strlen("cinders: ")), 0);
    ck_assert_uint_eq(count(result.err, "\n"), 1);
    ck_assert_str_eq(result.out, "");
}
END_TEST

START_TEST(a_text_that_names_a_file_is_shown_with_a_warning)
{
    const char *command =
        _i ? "cinders --print --banner logo.txt" : "cinders --print --text logo.txt";

    ck_assert_str_eq(tempdir_run(command).err, "");
    tempdir_write("logo.txt", "hello\n");

    const Result result = tempdir_run(command);

    assert_contains(result.err, "write --logo logo.txt");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(help_fits_eighty_columns)
{
    assert_contains(output_of("cinders --help"), "Usage: cinders");
    ck_assert_str_eq(output_of("cinders -h | awk 'length > 79'"), "");
    ck_assert_str_eq(output_of("cinders -V"), "cinders " CINDERS_VERSION "\n");
}
END_TEST

START_TEST(the_list_has_the_users_scenes_and_reports_a_broken_one)
{
    tempdir_write_scene("cinders/scenes/mine.ini", "M");
    tempdir_write_scene("cinders/scenes/fountain.ini", "F");
    tempdir_write("cinders/scenes/broken.ini", "[emitter a]\nsped = 1\n");
    tempdir_write("cinders/scenes/.#mine.ini", "an editor's lock");
    tempdir_write("cinders/scenes/mine.ini~", "an editor's backup");

    const Result result =
        tempdir_run("cinders --list | tr -s ' ' | grep -E '^(mine|fountain|broken)'");

    ck_assert_str_eq(result.out, "fountain One still character\nmine One still character\n");
    assert_contains(result.err, "broken.ini:2:");
    ck_assert_uint_eq(count(result.err, "\n"), 1);
}
END_TEST

START_TEST(the_list_keeps_each_group_together_in_columns)
{
    tempdir_write("a.ini", "[scene]\nabout = A\n");
    tempdir_write("b.ini", "[scene]\nabout = B\ngroup = Sky\n");
    tempdir_write("桜.ini", "[scene]\nabout = C\ngroup = 花と木\n");
    tempdir_write("d.ini", "[scene]\ngroup = sKY\n");
    tempdir_write("a-very-long-name.ini", "[scene]\nabout = E\ngroup = sky\n");
    tempdir_write("f.ini", "");
    tempdir_write("g.ini", "[scene]\nabout = G\ngroup = Things that I made\n");
    ck_assert_str_eq(output_of("cinders --list a.ini b.ini 桜.ini d.ini a-very*.ini f.ini g.ini"),
                     "b   Sky     B\n"
                     "d   Sky\n"
                     "a-very-long-name  Sky     E\n"
                     "桜  花と木  C\n"
                     "g   Things that I made  G\n"
                     "a           A\n"
                     "f\n");
}
END_TEST

START_TEST(a_users_scene_joins_a_built_in_group_or_comes_last)
{
    tempdir_write("cinders/scenes/a.ini", "");
    tempdir_write("cinders/scenes/b.ini", "[scene]\ngroup = WATER\n");
    tempdir_write("cinders/scenes/c.ini", "[scene]\ngroup = toys\n");
    ck_assert_str_eq(output_of("cinders --list | awk '$2 == \"water\"' | tail -n 1 | tr -s ' '"),
                     "b water\n");
    ck_assert_str_eq(output_of("cinders --list | tail -n 2 | tr -s ' '"), "c toys\na\n");
}
END_TEST

START_TEST(every_built_in_scene_is_listed_once_in_one_of_a_few_groups)
{
    ck_assert(
        same_output("cinders --list | cut -d ' ' -f 1 | sort", "sort " SOURCE_DIR "/scenes/order"));
    ck_assert_str_eq(output_of("cinders --list | awk '{ print $2 }' | uniq | sort | xargs"),
                     "fire life music physics retro space status text time water weather\n");
}
END_TEST

START_TEST(a_dump_keeps_comments_and_plays_the_same_frames)
{
    tempdir_write_scene("a.ini", "A");
    assert_contains(output_of("cinders --dump a.ini --set mark.burst=7"),
                    "burst = 7 ; just the one");
    ck_assert(same_output("cinders --print --seed 4 fountain",
                          "cinders --dump fountain >b.ini && cinders --print --seed 4 b.ini"));
    ck_assert(same_output("cinders --print --seed 4 fountain",
                          "cinders --dump fountain | cinders --print --seed 4 /dev/stdin"));
}
END_TEST

static const char *const dumped_options[] = {
    "fountain --palette red",
    "matrix -p navy,cyan -g ascii --background '#102030'",
    "campfire+snow --palette terminal",
    "fountain --speed 2",
    "fireworks --speed 0.5",
};

START_TEST(a_dump_plays_as_its_command_line_does)
{
    tempdir_output("cinders --dump %s >b.ini && cinders --print -c true --seed 4 b.ini >dumped &&"
                   "cinders --print -c true --seed 4 %s | cmp - dumped",
                   dumped_options[_i], dumped_options[_i]);
}
END_TEST

START_TEST(a_dump_has_the_typed_options_and_not_those_of_the_config)
{
    tempdir_write("a.ini", "[scene]\nfollow = disk\n[emitter a]\nburst = 1\n");
    tempdir_write("cinders/config.ini", "palette = nord\nspeed = 3\nfps = 12\nfollow = cpu\n"
                                        "glyphs = ascii\nset = scene.speed=2\n");
    ck_assert(same_output("cat a.ini", "cinders --dump a.ini"));
    ck_assert(same_output("cat a.ini", "cinders --dump a.ini --palette auto"));
    assert_contains(output_of("cinders --dump a.ini --palette nord"), "palette = nord\n");
    assert_contains(output_of("cinders --dump a.ini --speed 3"), "speed = 3\n");
    assert_contains(output_of("cinders --dump a.ini --fps 12"), "fps = 12\n");
    assert_contains(output_of("cinders --dump a.ini --follow memory"), "follow = memory, disk\n");
    assert_contains(output_of("cinders --dump a.ini --follow none"), "follow = nothing\n");
}
END_TEST

START_TEST(a_dump_warns_of_a_value_that_a_scene_cannot_hold)
{
    assert_contains(tempdir_run("cinders --dump fire --fps 60").err, "so the dump has 30");
    assert_contains(tempdir_run("cinders --dump fire --speed 50").err, "so the dump has 10");
    assert_contains(tempdir_run("cinders --dump fire --follow sound").err, "not in the dump");
}
END_TEST

START_TEST(a_dump_from_another_folder_keeps_its_pictures)
{
    tempdir_write("art/a.ini",
                  "[picture one]\nfile = a.gif ; first\n[picture two]\nfile = ./a.gif\n"
                  "[emitter a]\nburst = 1\nsprite = two\nradius = 0.5\n");
    tempdir_write_gif("art/a.gif");
    tempdir_write("a.gif", "another file of that name");
    output_of("mv art 'my ; art'");
    ck_assert(same_output("cinders --print my*/a.ini",
                          "cinders --dump my*/a.ini >b.ini && cinders --print b.ini"));
    assert_contains(tempdir_read("b.ini"), "/my ; art/a.gif\" ; first\n");
    ck_assert(same_output("cat my*/a.ini", "cd my*/ && cinders --dump a.ini | cat"));
}
END_TEST

START_TEST(a_still_depends_on_the_seed_and_the_time_but_not_the_frame_rate)
{
    const char *const still = "cinders --print fountain --seed 1 -t 2";

    ck_assert(same_output(still, "cinders --print fountain --seed 1 -t 2 --fps 7"));
    ck_assert(same_output(still, "cinders --print fountain --seed 1 -t 1 --speed 2"));
    ck_assert(!same_output(still, "cinders --print fountain --seed 2 -t 2"));
    ck_assert(!same_output(still, "cinders --print fountain --seed 1 -t 1"));
}
END_TEST

START_TEST(a_still_has_the_trails_of_its_layers)
{
    tempdir_write("layered.ini", "[layer a]\nscene = fountain\n");
    ck_assert(
        same_output("cinders --print fountain --seed 1", "cinders --print layered.ini --seed 1"));
}
END_TEST

START_TEST(a_still_is_safe_in_a_motd)
{
    const char *text = output_of("cinders --print fountain --size 50x11 --background navy");

    ck_assert_uint_eq(count(text, "\n"), 11);
    ck_assert_uint_eq(count(text, "\033[0m\n") + count(text, "\033[m\n"), 11);
    for (text = strchr(text, '\033'); text; text = strchr(text + 1, '\033'))
        ck_assert_int_eq(text[2 + strspn(text + 2, "0123456789;")], 'm');
}
END_TEST

START_TEST(a_still_is_plain_in_mono_and_ascii_without_utf8)
{
    const char *text = output_of("LC_ALL=C cinders --print fountain -c mono -g braille");

    ck_assert_uint_eq(count(text, "\n"), 24);
    ck_assert_uint_lt(strspn(text, " \n"), strlen(text));
    for (; *text; text++)
        ck_assert(*text == '\n' || (*text >= ' ' && *text <= '~'));
    ck_assert_ptr_null(strchr(output_of("NO_COLOR=1 cinders --print fountain"), '\033'));
}
END_TEST

START_TEST(the_name_of_a_utf8_locale_is_enough)
{
    char *expected =
        strdup(tempdir_output("LC_ALL=C.UTF-8 cinders --print fountain --seed 1 -t 1"));

    ck_assert_str_eq(output_of("LC_ALL=xx_XX.UTF-8 cinders --print fountain --seed 1 -t 1"),
                     expected);
    assert_contains(output_of("LC_ALL=xx_XX.utf8 cinders --record - fountain -t 1"), "\xe2\xa0");
    free(expected);
}
END_TEST

START_TEST(a_still_has_the_size_of_the_terminal)
{
    Pty *pty = tempdir_play("stty rows 9; cinders --print fountain >still");

    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_uint_eq(count(tempdir_read("still"), "\n"), 9);
    pty_close(pty);
}
END_TEST

START_TEST(a_still_shows_text_that_is_given_or_piped)
{
    assert_contains(output_of("cinders --print -c mono -t 0.5 --text 'a few words'"),
                    "a few words");
    assert_contains(output_of("echo from a pipe | cinders --print -c mono -t 0.5 shatter"),
                    "from a pipe");
    assert_contains(output_of("yes endless | cinders --print -c mono -t 0.5 shatter 2>/dev/null"),
                    "endless");
}
END_TEST

START_TEST(input_is_left_alone_by_a_scene_that_does_not_show_it)
{
    ck_assert_str_eq(output_of("echo kept | { cinders --print fountain >/dev/null; cat; }"),
                     "kept\n");
}
END_TEST

START_TEST(bench_counts_frames_and_particles)
{
    tempdir_write("a.ini", "[emitter a]\nburst = 500\n");

    const char *text = output_of("cinders --bench a.ini -t 2 --fps 25");

    assert_contains(text, "frames 50\nparticles 500\nsimulate_ms ");
    assert_contains(text, "\ndraw_ms ");
    assert_contains(text, "\ncells_ms ");
    assert_contains(text, "\nframe_ms ");
}
END_TEST

static char *screen_after(const char *bytes)
{
    Screen *screen = screen_open(40, 12);

    screen_feed(screen, bytes, strlen(bytes));

    char *text = strdup(screen_text(screen));

    screen_close(screen);
    return text;
}

START_TEST(asciinema_plays_a_recording_to_the_frame_that_print_gives)
{
    tempdir_write("a\"\\.ini", "[emitter a]\nrate = 30\nspeed = 1\nlife = 2\ncolor = red, blue\n"
                               "glyph = x\"\\é\n");
    output_of("cinders --record a.cast -t 1 --seed 3 --size 40x12 a*.ini");
    assert_contains(tempdir_read("a.cast"), "\"version\": 2, \"width\": 40, \"height\": 12");
    assert_contains(tempdir_read("a.cast"), "\n[1.000000, \"o\", ");

    Pty *pty = tempdir_play("asciinema cat a.cast >played");

    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);

    char *played = screen_after(tempdir_read("played"));
    char *printed = screen_after(output_of("cinders --print -t 1 --seed 3 --size 40x12 a*.ini |"
                                           "awk '{ printf \"\\033[%dH%s\", NR, $0 }'"));

    assert_contains(played, "é");
    ck_assert_str_eq(played, printed);
    free(played);
    free(printed);
}
END_TEST

START_TEST(a_failed_recording_leaves_the_old_file_and_no_other)
{
    tempdir_output("mkdir out; cinders fire -t 0.1 --record old; cp old out/a.cast");

    const Result result = tempdir_run("ulimit -f 8; cinders --record out/a.cast fountain");

    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "out/a.cast: cannot write it: File too large");
    ck_assert_str_eq(output_of("cmp old out/a.cast && ls -A out"), "a.cast\n");
}
END_TEST

START_TEST(a_long_recording_shows_progress_and_leaves_nothing_if_interrupted)
{
    tempdir_write_scene("a.ini", "A");

    Pty *pty = tempdir_play("exec cinders --record a.cast -t 100h a.ini");

    pty_wait_for(pty, "Recording:");
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), -SIGINT);
    ck_assert_str_eq(output_of("ls -A | grep -v -e .out -e .err"), "a.ini\n");
    pty_close(pty);
}
END_TEST

START_TEST(a_hook_passes_on_options_and_absolute_paths)
{
    tempdir_write_scene("a.ini", "A");

    const char *text = output_of("cinders --hook tmux --idle 2m -f 12 --clock a.ini");

    assert_contains(text, "lock-after-time 120");
    assert_contains(text, "--fps=12");
    assert_contains(text, "--clock");
    assert_contains(text, "/tmp/cinders-");
    ck_assert_uint_eq(count(text, "--idle"), 0);
    assert_contains(output_of("! cinders --hook tmux --follow sound=./fifo 2>&1"), "full path");
    assert_contains(output_of("cinders --hook tmux --follow sound=/a/fifo"), "sound=/a/fifo");
}
END_TEST

START_TEST(with_no_scene_named_the_input_of_a_loop_is_left_alone)
{
    ck_assert_str_eq(
        output_of("printf '%s\\n' --print --bench --record=- --print | while read x; do"
                  " cinders $x -t 0.1 >/dev/null; echo $x; done"),
        "--print\n--bench\n--record=-\n--print\n");
}
END_TEST

START_TEST(a_text_is_taken_by_a_sprite_or_by_one_scene_of_several)
{
    tempdir_write_scene("a.ini", "A");
    assert_contains(output_of("cinders --print --text Z a.ini shatter"), "A");
    assert_contains(output_of("cinders --print --text Z a.ini --set mark.shape=sprite"), "Z");
}
END_TEST

START_TEST(a_dump_into_the_users_folder_is_of_the_built_in_scene)
{
    const char *const builtin = "XDG_CONFIG_HOME=/nowhere cinders --dump fountain";

    output_of("mkdir -p cinders/scenes; ln -s cinders/scenes/fountain.ini mine");
    ck_assert(same_output(builtin, "cinders --dump fountain >mine; cat mine"));
    ck_assert(same_output(builtin, ": >mine; cinders --dump fountain"));
    ck_assert(same_output(builtin, "echo ';' >mine; cinders --dump fountain >>mine; sed 1d mine"));
    tempdir_write_scene("mine", "M");
    assert_contains(output_of("cinders --dump fountain"), "One still character");
}
END_TEST

START_TEST(an_idle_input_delays_only_a_scene_that_shows_text)
{
    ck_assert_str_eq(tempdir_run("mkfifo idle; cinders --print -t 0.1 fire <>idle").err, "");
    assert_contains(tempdir_run("cinders --print -t 0.1 shatter <>idle").err, "no text arrived");
}

/* The text is held back until two shorter runs in a row have stopped waiting for their text. */
START_TEST(a_text_that_comes_late_is_shown)
{
    assert_contains(
        output_of("mkfifo idle; { for run in 1 2; do "
                  "cinders --print -t 0.1 shatter <>idle >/dev/null 2>&1; done; echo belated; } |"
                  "cinders --print -c mono -t 15 shatter --speed 0.01"),
        "belated");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, a_refusal_is_one_line_and_a_status, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, a_text_that_names_a_file_is_shown_with_a_warning, 0, 2);
    tcase_add_test(tests, help_fits_eighty_columns);
    tcase_add_test(tests, the_list_has_the_users_scenes_and_reports_a_broken_one);
    tcase_add_test(tests, the_list_keeps_each_group_together_in_columns);
    tcase_add_test(tests, a_users_scene_joins_a_built_in_group_or_comes_last);
    tcase_add_test(tests, every_built_in_scene_is_listed_once_in_one_of_a_few_groups);
    tcase_add_test(tests, a_dump_keeps_comments_and_plays_the_same_frames);
    tcase_add_loop_test(tests, a_dump_plays_as_its_command_line_does, 0, COUNT_OF(dumped_options));
    tcase_add_test(tests, a_dump_has_the_typed_options_and_not_those_of_the_config);
    tcase_add_test(tests, a_dump_warns_of_a_value_that_a_scene_cannot_hold);
    tcase_add_test(tests, a_dump_from_another_folder_keeps_its_pictures);
    tcase_add_test(tests, a_still_depends_on_the_seed_and_the_time_but_not_the_frame_rate);
    tcase_add_test(tests, a_still_has_the_trails_of_its_layers);
    tcase_add_test(tests, a_still_is_safe_in_a_motd);
    tcase_add_test(tests, a_still_is_plain_in_mono_and_ascii_without_utf8);
    tcase_add_test(tests, the_name_of_a_utf8_locale_is_enough);
    tcase_add_test(tests, a_still_has_the_size_of_the_terminal);
    tcase_add_test(tests, a_still_shows_text_that_is_given_or_piped);
    tcase_add_test(tests, input_is_left_alone_by_a_scene_that_does_not_show_it);
    tcase_add_test(tests, bench_counts_frames_and_particles);
    tcase_add_test(tests, asciinema_plays_a_recording_to_the_frame_that_print_gives);
    tcase_add_test(tests, a_failed_recording_leaves_the_old_file_and_no_other);
    tcase_add_test(tests, a_long_recording_shows_progress_and_leaves_nothing_if_interrupted);
    tcase_add_test(tests, a_hook_passes_on_options_and_absolute_paths);
    tcase_add_test(tests, with_no_scene_named_the_input_of_a_loop_is_left_alone);
    tcase_add_test(tests, a_text_is_taken_by_a_sprite_or_by_one_scene_of_several);
    tcase_add_test(tests, a_dump_into_the_users_folder_is_of_the_built_in_scene);
    tcase_add_test(tests, an_idle_input_delays_only_a_scene_that_shows_text);
    tcase_add_test(tests, a_text_that_comes_late_is_shown);
}
