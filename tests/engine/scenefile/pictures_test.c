/* A scene's [picture] sections. */
#include "base/buffer.h"
#include "playlist/export.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const Bitmap *first_bitmap(const Scene *scene)
{
    return source_bitmap(scene_def(scene)->pictures[0].source);
}

static unsigned bits_of(const Pixel *pixel)
{
    return (unsigned)pixel->alpha << 24 | (unsigned)pixel->color.r << 16 |
           (unsigned)pixel->color.g << 8 | pixel->color.b;
}

START_TEST(rows_are_pixel_art_in_numbered_colours)
{
    Scene *scene = scene_accepted("[picture p]\nrow = .2A ; top\nrow = 1\n"
                                  "colors = red, blue, red, red, red, red, red, red, red, lime");
    const Bitmap *art = first_bitmap(scene);

    ck_assert(art->width == 3 && art->height == 2);
    ck_assert_uint_eq(bitmap_at(art, 0, 0)->alpha, 0);
    ck_assert_uint_eq(bits_of(bitmap_at(art, 1, 0)), 0xff0000ff);
    ck_assert_uint_eq(bits_of(bitmap_at(art, 2, 0)), 0xff00ff00);
    ck_assert_uint_eq(bits_of(bitmap_at(art, 0, 1)), 0xffff0000);
    ck_assert_uint_eq(bitmap_at(art, 2, 1)->alpha, 0);
    scene_free(scene);
}
END_TEST

START_TEST(pixel_art_may_have_256_rows)
{
    Buffer text = {0};

    buffer_add_string(&text, "[picture p]\n");
    for (int i = 0; i < 256; i++)
        buffer_add_string(&text, "row = 1\n");
    scene_free(scene_accepted(text.bytes));
    buffer_add_string(&text, "row = 1\n");
    ck_assert_ptr_nonnull(strstr(scene_refused(text.bytes).message, ":258: the pixel art is too"));
    buffer_free(&text);
}
END_TEST

START_TEST(a_banner_is_tinted_from_left_to_right_and_may_have_lines)
{
    Scene *one = scene_accepted("[picture p]\nbanner = HH\ncolors = red, blue");
    Scene *two = scene_accepted("[picture p]\nbanner = HH\\nHH");
    const Bitmap *banner = first_bitmap(one);

    ck_assert_uint_eq(bits_of(bitmap_at(banner, 0, 0)) & 0xffffff, 0xff0000);
    ck_assert_uint_eq(bits_of(bitmap_at(banner, banner->width - 1, 0)) & 0xffffff, 0x0000ff);
    ck_assert_uint_eq(first_bitmap(two)->width, banner->width);
    ck_assert_uint_ge(first_bitmap(two)->height, 2 * banner->height);
    scene_free(one);
    scene_free(two);
}
END_TEST

/* A GIF of that size, whose one frame is a single pixel. */
static void write_gif(const char *path, unsigned side)
{
    static const char rest[] = "\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;";
    FILE *file = fopen(path, "wb");

    ck_assert_ptr_nonnull(file);
    fprintf(file, "GIF89a%c%c%c%c", side & 0xff, side >> 8, side & 0xff, side >> 8);
    fwrite(rest, 1, sizeof rest - 1, file);
    ck_assert_int_eq(fclose(file), 0);
}

static char folder[] = BUILD_DIR "/pictures-XXXXXX";

static void enter_folder(void)
{
    ck_assert(mkdtemp(folder) && chdir(folder) == 0 && mkdir("in", S_IRWXU) == 0);
}

static void leave_folder(void)
{
    unlink("in/a.gif");
    unlink("in/b.gif");
    ck_assert(rmdir("in") == 0 && rmdir(folder) == 0);
}

static Scene *parse_in_folder(const char *text, Error *error)
{
    return scene_parse("in/test.ini", text, strlen(text), error);
}

START_TEST(a_file_is_read_from_beside_the_scene_and_only_once)
{
    Error error = {""};

    enter_folder();
    write_gif("in/a.gif", 3);

    Scene *scene = parse_in_folder("[picture p]\nfile = a.gif", &error);

    leave_folder();
    ck_assert_msg(scene, "%s", error.message);

    Scene *edited = scene_with(scene, "scene.trail=1", &error);

    ck_assert_ptr_null(scene_with(scene, "p.file=b.gif", &error));
    ck_assert_ptr_nonnull(strstr(error.message, "in/b.gif"));
    scene_free(scene);
    ck_assert_uint_eq(first_bitmap(edited)->width, 3);
    scene_free(edited);
}
END_TEST

START_TEST(a_file_under_the_home_folder_is_found_and_saved_as_it_is_written)
{
    const char *text = "[picture p]\nfile = ~/in/a.gif\n";
    Buffer saved = {0};
    Error error = {""};

    enter_folder();
    setenv("HOME", folder, 1);
    write_gif("in/a.gif", 3);

    Scene *scene = parse_in_folder(text, &error);

    ck_assert_msg(
        scene && export_text(&(Options){0}, scene, scene, "elsewhere/test.ini", &saved, &error),
        "%s", error.message);
    ck_assert_uint_eq(first_bitmap(scene)->width, 3);
    ck_assert_str_eq(saved.bytes, text);
    ck_assert_ptr_null(parse_in_folder("[picture p]\nfile = ~in/a.gif", &error));
    ck_assert_ptr_nonnull(strstr(error.message, ": in/~in/a.gif: "));
    leave_folder();
    buffer_free(&saved);
    scene_free(scene);
}
END_TEST

START_TEST(files_too_large_together_are_refused_before_any_is_decoded)
{
    Error error = {""};

    enter_folder();
    write_gif("in/a.gif", 6000);
    ck_assert_int_eq(truncate("in/a.gif", 20), 0); /* decoding it would be another error */
    ck_assert_ptr_null(
        parse_in_folder("[picture p]\nfile = a.gif\n[picture q]\nfile = a.gif", &error));
    leave_folder();
    ck_assert_str_eq(error.message, "in/test.ini:4: in/a.gif: the scene's pictures exceed 64 "
                                    "megapixels or 256 MB in total; scale them down");
}
END_TEST

START_TEST(a_pipe_as_a_picture_is_refused_without_waiting_for_it)
{
    Error error = {""};

    enter_folder();
    ck_assert_int_eq(mkfifo("in/b.gif", S_IRWXU), 0);
    ck_assert_ptr_null(parse_in_folder("[picture p]\nfile = b.gif", &error));
    leave_folder();
    ck_assert_ptr_nonnull(strstr(error.message, "not a regular file"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rows_are_pixel_art_in_numbered_colours);
    tcase_add_test(tests, pixel_art_may_have_256_rows);
    tcase_add_test(tests, a_banner_is_tinted_from_left_to_right_and_may_have_lines);
    tcase_add_test(tests, a_file_is_read_from_beside_the_scene_and_only_once);
    tcase_add_test(tests, a_file_under_the_home_folder_is_found_and_saved_as_it_is_written);
    tcase_add_test(tests, files_too_large_together_are_refused_before_any_is_decoded);
    tcase_add_test(tests, a_pipe_as_a_picture_is_refused_without_waiting_for_it);
}
