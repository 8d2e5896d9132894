/* What a show makes of a change to its scene, or to a file that the scene reads. */
#include "base/maths.h"
#include "os/clock.h"
#include "show/show.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdlib.h>
#include <unistd.h>

#define LAYER(scene) "[layer extra]\nscene = " scene "\n"
#define TEXT_SCENE "[emitter a]\nemit_from = picture\npinned = yes\n[picture own]\ntext = T\n"
#define OWN_SNOW "cinders/scenes/snow.ini"

static Options options;
static Playlist playlist;
static UserSources user_sources;
static FeedList feeds;
static Show *show;
static Error error;
static double now;

/* `option` may be NULL. */
static void start(char *scene, char *option)
{
    char *argv[] = {"cinders", scene, option, NULL};
    const View view = {40, 12, 0.5F, .depth = DEPTH_TRUE, .repertoire = REPERTOIRE_UNICODE};

    ck_assert_msg(options_read(&options, option ? 3 : 2, argv, &error) == 0 &&
                      playlist_open(&playlist, &options, &error) == 0 &&
                      user_sources_open(&user_sources, &playlist, &error) &&
                      show_open(&show, &playlist, &user_sources, &feeds, &view, &error),
                  "%s", error.message);
    show_take_events(show);
}

static void finish(void)
{
    show_close(show);
    feed_list_close(&feeds);
    user_sources_close(&user_sources);
    playlist_close(&playlist);
    options_free(&options);
}

/* Looks at the files a few times, an hour apart, and returns what came of that. */
static unsigned follow_files(void)
{
    for (int i = 0; i < 4; i++) {
        now = fmax(now, clock_now()) + 3600;
        show_follow_file(show, now);
    }
    return show_take_events(show).kinds;
}

static size_t count_shown(Glyph glyph)
{
    size_t count = 0;

    for (int i = 0; i < 20; i++)
        show_advance(show, 0.05);
    show_draw(show);

    const Grid *frame = show_cells(show);

    for (size_t i = 0; i < frame->cols * frame->rows; i++)
        count += frame->cells[i].glyph == glyph;
    return count;
}

static void change(const char *assignment)
{
    ck_assert_msg(show_change(show, scene_with(show_scene(show), assignment, &error), "", &error),
                  "%s", error.message);
}

/* Leaves the changes in their draft, and restores that in a new run. */
static void restore_in_new_run(char *scene)
{
    DraftFile file;
    Buffer text = {0};

    finish();
    start(scene, NULL);
    ck_assert(draft_file_find(&file, show_entry(show)));
    buffer_add_string(&text, tempdir_read(file.path));
    ck_assert_msg(show_restore(show, &file, &text, &error), "%s", error.message);
    buffer_free(&text);
}

static const struct {
    const char *saved, *text; /* which names a file that has a fault */
    const char *mended;
} awaited[] = {
    {"whole.ini", LAYER("missing.ini"), "missing.ini"},
    {"whole.ini", LAYER("broken.ini"), "broken.ini"},
    {"whole.ini", LAYER("mine"), "cinders/scenes/mine.ini"},
    {"inner.ini", LAYER("missing.ini"), "missing.ini"},
    {"inner.ini", LAYER("broken.ini"), "broken.ini"},
};

START_TEST(a_layer_that_has_never_loaded_shows_when_its_file_is_mended)
{
    tempdir_write("whole.ini", LAYER("inner.ini"));
    tempdir_write_scene("inner.ini", "A");
    tempdir_write("broken.ini", "[emitter a]\nsped = 1\n");
    start("whole.ini", NULL);
    tempdir_write(awaited[_i].saved, awaited[_i].text);
    ck_assert_uint_eq(follow_files(), SHOW_FILE_ERROR);
    ck_assert_uint_eq(follow_files(), 0); /* or the error would come back after Esc */
    tempdir_write_scene(awaited[_i].mended, "Z");
    ck_assert_uint_eq(follow_files(), SHOW_RELOADED);
    ck_assert_uint_eq(count_shown('Z'), 1);
    ck_assert_uint_eq(follow_files(), 0);
}
END_TEST

START_TEST(a_scene_that_lacked_a_picture_shows_when_that_is_there)
{
    tempdir_write_scene("a.ini", "A");
    start("a.ini", NULL);
    tempdir_write("a.ini", "[emitter a]\nemit_from = picture\n[picture p]\nfile = p.gif\n");
    ck_assert_uint_eq(follow_files(), SHOW_FILE_ERROR);
    tempdir_write_gif("p.gif");
    ck_assert_uint_eq(follow_files(), SHOW_RELOADED);
}
END_TEST

START_TEST(a_broken_file_that_an_editor_has_just_emptied_is_not_read)
{
    tempdir_write_scene("a.ini", "A");
    start("a.ini", NULL);
    tempdir_write("a.ini", LAYER("missing.ini"));
    follow_files();
    tempdir_write("a.ini", "");
    show_follow_file(show, now + 3600);
    ck_assert_uint_eq(count_shown('A'), 1);
}
END_TEST

START_TEST(the_logo_stays_when_a_layer_that_shows_text_comes_and_goes)
{
    tempdir_write("logo.txt", "¤");
    tempdir_write("word.ini", TEXT_SCENE);
    tempdir_write("sprite.ini",
                  "[emitter a]\nburst = 1\nat = 0.9, 0.8\nshape = sprite\nsprite = own\n"
                  "[picture own]\ntext = S\n");
    tempdir_write("whole.ini", "[layer s]\nscene = sprite.ini\n");
    start("whole.ini", "--logo=logo.txt");
    tempdir_write("whole.ini", "[layer s]\nscene = sprite.ini\n" LAYER("word.ini"));
    follow_files();
    ck_assert_uint_gt(count_shown(0xa4), 0);
    ck_assert_uint_eq(count_shown('T'), 0);
    tempdir_write("whole.ini", "[layer s]\nscene = sprite.ini\n");
    follow_files();
    ck_assert_uint_eq(count_shown(0xa4), 1);
    ck_assert_uint_eq(count_shown('S'), 1);
}
END_TEST

static void assert_snow_is_built_in(void)
{
    ck_assert_ptr_null(scene_layer_path(show_scene(show), 1));
}

START_TEST(a_pair_that_is_saved_under_a_layers_name_does_not_become_its_own_layer)
{
    Buffer text = {0};

    start("campfire+snow", NULL);
    change("snow.scene.speed=2");

    char *path = realpath(".", NULL);

    buffer_format(&text, "%s/" OWN_SNOW, path);
    tempdir_write(OWN_SNOW, scene_text(show_scene(show)));

    Scene *written = catalog_load_file(text.bytes, &error);

    ck_assert(show_note_save(show, written, &error) && show_undo(show, &error));
    assert_snow_is_built_in();
    restore_in_new_run("snow");
    assert_snow_is_built_in();
    scene_free(written);
    buffer_free(&text);
    free(path);
}
END_TEST

START_TEST(the_draft_of_joined_files_is_restored_from_another_folder)
{
    tempdir_write_scene("sub/a.ini", "A");
    start("sub/a.ini+snow", NULL);
    change("snow.scene.speed=2");
    ck_assert_int_eq(chdir("sub"), 0);
    restore_in_new_run("a.ini+snow");
    assert_contains(scene_text(show_scene(show)), "scene.speed=2");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_loop_test(tests, a_layer_that_has_never_loaded_shows_when_its_file_is_mended, 0,
                        COUNT_OF(awaited));
    tcase_add_test(tests, a_scene_that_lacked_a_picture_shows_when_that_is_there);
    tcase_add_test(tests, a_broken_file_that_an_editor_has_just_emptied_is_not_read);
    tcase_add_test(tests, the_logo_stays_when_a_layer_that_shows_text_comes_and_goes);
    tcase_add_test(tests, a_pair_that_is_saved_under_a_layers_name_does_not_become_its_own_layer);
    tcase_add_test(tests, the_draft_of_joined_files_is_restored_from_another_folder);
}
