/* --record in each format, read back by that format's library. */
#include "base/maths.h"
#include "image/image.h"
#include "raster/raster.h"
#include "support/screen.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <gif_lib.h>
#include <signal.h>
#include <stdlib.h>
#include <webp/demux.h>

enum { COLS = 40, ROWS = 12, WIDTH = COLS * CELL_WIDTH, HEIGHT = ROWS * CELL_HEIGHT };

#define SEEDED "cinders --seed 3 --size 40x12 "

/* A file, played to its end. Times are in milliseconds. */
typedef struct {
    Pixel pixels[WIDTH * HEIGHT];
    Pixel first[WIDTH * HEIGHT], before[WIDTH * HEIGHT];
    int frames, length, shortest_delay;
    long largest_change; /* from one frame to the next */
    bool loops;
} Film;

static Film film;

static long change_from(const Pixel *before)
{
    long sum = 0;

    for (int i = 0; i < WIDTH * HEIGHT; i++)
        sum += abs(film.pixels[i].color.r - before[i].color.r);
    return sum;
}

static void count_frame(int delay)
{
    if (film.frames == 0)
        memcpy(film.first, film.pixels, sizeof film.first);
    else if (change_from(film.before) > film.largest_change)
        film.largest_change = change_from(film.before);
    memcpy(film.before, film.pixels, sizeof film.before);
    film.shortest_delay = film.frames++ ? min_int(film.shortest_delay, delay) : delay;
    film.length += delay;
}

static void paint_gif_frame(const SavedImage *image, int clear)
{
    const GifImageDesc *box = &image->ImageDesc;

    for (int i = 0; i < box->Width * box->Height; i++) {
        const GifColorType color = box->ColorMap->Colors[image->RasterBits[i]];

        if (image->RasterBits[i] != clear)
            film.pixels[(box->Top + i / box->Width) * WIDTH + box->Left + i % box->Width] =
                (Pixel){{color.Red, color.Green, color.Blue}, 255};
    }
}

static void play_gif(const char *path)
{
    GifFileType *gif = DGifOpenFileName(path, NULL);

    ck_assert(gif && DGifSlurp(gif) && gif->SWidth == WIDTH && gif->SHeight == HEIGHT);

    const ExtensionBlock *blocks = gif->SavedImages->ExtensionBlocks;

    film.loops = memcmp(blocks[0].Bytes, "NETSCAPE2.0", blocks[0].ByteCount) == 0 &&
                 memcmp(blocks[1].Bytes, "\1\0\0", 3) == 0;
    for (int i = 0; i < gif->ImageCount; i++) {
        GraphicsControlBlock control;

        ck_assert(DGifSavedExtensionToGCB(gif, i, &control));
        ck_assert_int_eq(control.DisposalMode, DISPOSE_DO_NOT);
        paint_gif_frame(&gif->SavedImages[i], control.TransparentColor);
        count_frame(10 * control.DelayTime);
    }
    DGifCloseFile(gif, NULL);
}

static void play_webp(const char *path)
{
    static uint8_t bytes[1 << 22];
    FILE *file = fopen(path, "rb");

    ck_assert_ptr_nonnull(file);

    const WebPData data = {bytes, fread(bytes, 1, sizeof bytes, file)};
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&data, NULL);
    WebPAnimInfo info = {0};

    fclose(file);
    ck_assert(WebPAnimDecoderGetInfo(decoder, &info));
    ck_assert(info.canvas_width == WIDTH && info.canvas_height == HEIGHT);
    film.loops = info.loop_count == 0;
    while (WebPAnimDecoderHasMoreFrames(decoder)) {
        uint8_t *pixels = NULL;
        int end = 0;

        ck_assert(WebPAnimDecoderGetNext(decoder, &pixels, &end));
        memcpy(film.pixels, pixels, sizeof film.pixels);
        count_frame(end - film.length);
    }
    WebPAnimDecoderDelete(decoder);
}

static void play_png(const char *path)
{
    Bitmap bitmap;
    Error error;

    tempdir_output("head -c 4 %s | grep -q PNG", path);
    ck_assert_msg(image_read(path, &bitmap, &error), "%s", error.message);
    ck_assert(bitmap.width == WIDTH && bitmap.height == HEIGHT);
    memcpy(film.pixels, bitmap.pixels, sizeof film.pixels);
    bitmap_free(&bitmap);
}

enum { GIF, WEBP, PNG, FORMAT_COUNT };

static const struct {
    const char *file;
    void (*play)(const char *path);
} formats[FORMAT_COUNT] = {{"a.gif", play_gif}, {"a.WebP", play_webp}, {"a.png", play_png}};

static void record(int format, const char *arguments)
{
    tempdir_output(SEEDED "--record %s %s", formats[format].file, arguments);
    memset(&film, 0, sizeof film);
    formats[format].play(formats[format].file);
}

static void assert_ends_as_printed(const char *arguments)
{
    static Pixel printed[WIDTH * HEIGHT];
    const char *text =
        tempdir_output(SEEDED "--print %s | awk '{ printf \"\\033[%%dH%%s\", NR, $0 }'", arguments);
    Screen *screen = screen_open(COLS, ROWS);

    screen_feed(screen, text, strlen(text));
    ck_assert_uint_gt(screen_lit_cells(screen), 3);
    for (size_t row = 0; row < ROWS; row++)
        for (size_t col = 0; col < COLS; col++)
            raster_cell(screen_grid(screen), col, row, &(Bitmap){WIDTH, HEIGHT, printed},
                        col * CELL_WIDTH, row * CELL_HEIGHT);
    screen_close(screen);
    ck_assert_msg(memcmp(film.pixels, printed, sizeof printed) == 0, "%s differs", arguments);
}

START_TEST(a_picture_that_plays_once_ends_on_the_frame_that_print_gives)
{
    static const char *const shows[] = {
        "fire --once -t 1",
        "fire --once -t 1 -g ascii",
        "bubbles --once -t 1 -g sextants",
        "pour --once --text 'Café 日本語 ok'",
    };

    for (size_t i = 0; i < COUNT_OF(shows); i++) {
        record(_i, shows[i]);
        assert_ends_as_printed(shows[i]);
    }
}
END_TEST

START_TEST(the_clock_and_the_message_are_in_it)
{
    const char *show = "a.ini -t 0.1 --clock=noon --message hello";

    tempdir_write_scene("a.ini", "A");
    record(_i, show);
    assert_ends_as_printed(show);
}
END_TEST

START_TEST(a_picture_is_the_same_in_any_locale)
{
    tempdir_output("set -- fireworks -t 0.3 --message é --record; file=%s;" SEEDED "$@ $file;"
                   "LC_ALL=C NO_COLOR=1 TERM=dumb " SEEDED "$@ c$file; cmp $file c$file",
                   formats[_i].file);
}
END_TEST

/* Browsers slow down a frame with a shorter delay than these. */
static const struct {
    const char *show;
    int format, frames, least_delay;
} paces[] = {
    {"fire -t 2", GIF, 60, 30},         {"fire -t 2 -f 60", GIF, 100, 20},
    {"fire -t 2 -f 7", GIF, 14, 140},   {"fire -t 2", WEBP, 60, 33},
    {"fire -t 2 -f 60", WEBP, 120, 16}, {"fire -t 2 -f 240", WEBP, 180, 11},
};

START_TEST(an_animation_loops_and_lasts_as_long_as_was_asked)
{
    record(paces[_i].format, paces[_i].show);
    ck_assert(film.loops);
    ck_assert_int_eq(film.length, 2000);
    ck_assert_int_eq(film.frames, paces[_i].frames);
    ck_assert_int_eq(film.shortest_delay, paces[_i].least_delay);
}
END_TEST

/* A red screen that brightens evenly for ten seconds. */
#define DAWN "[emitter sky]\nshape = puff\nburst = 1\nradius = 10\ncolor = red\nalpha = {t / 10}\n"

START_TEST(a_loop_has_no_jump_unless_it_plays_once)
{
    tempdir_write("a.ini", DAWN);
    record(_i, "a.ini -c true -t 5 --once");

    const long jump = change_from(film.first);

    ck_assert_int_gt(jump, 10 * film.largest_change);
    record(_i, "a.ini -c true -t 5");
    ck_assert_int_lt(change_from(film.first), jump / 10);
    ck_assert_int_lt(film.largest_change, jump / 5);
}
END_TEST

START_TEST(a_loop_ends_on_the_frame_before_its_first)
{
    static const char *const shows[] = {"fire", "fire -g ascii", "pour --text '日本語 日本語'"};

    for (size_t i = 0; i < COUNT_OF(shows); i++) {
        char arguments[64];

        snprintf(arguments, sizeof arguments, "%s -t 2", shows[i]);
        record(WEBP, arguments);
        snprintf(arguments, sizeof arguments, "%s -t 0.4", shows[i]);
        assert_ends_as_printed(arguments);
    }
}
END_TEST

static long file_bytes(int format)
{
    return strtol(tempdir_output("wc -c <%s", formats[format].file), NULL, 10);
}

START_TEST(an_animation_fills_a_bandwidth_and_keeps_to_it)
{
    static const long rates[] = {48000, 160000};

    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        char arguments[32];

        snprintf(arguments, sizeof arguments, "fire -t 4 -b %ld", rates[i]);
        record(_i, arguments);
        ck_assert_int_eq(film.length, 4000);
        ck_assert_int_le(file_bytes(_i), 4 * rates[i] / 8);
        ck_assert_int_ge(file_bytes(_i), 4 * rates[i] / 8 * 8 / 10);
    }
    ck_assert_int_ge(film.frames, 36);
}
END_TEST

START_TEST(a_text_under_a_bandwidth_ends_exact_and_rests_until_it_is_paid_for)
{
    const char *show = "pour --once --text 'Read me'";
    char arguments[64];

    snprintf(arguments, sizeof arguments, "%s -b 1200", show);
    record(_i, arguments);
    assert_ends_as_printed(show);
    ck_assert_int_le(file_bytes(_i), film.length * 1200L / 8 / 1000);
}
END_TEST

static Result try_to_record(int format, const char *arguments, const char *message)
{
    char command[200];

    snprintf(command, sizeof command, SEEDED "%s --message '%s' --record %s; echo $?; ls",
             arguments, message, formats[format].file);
    return tempdir_run(command);
}

START_TEST(a_bandwidth_that_cannot_be_kept_is_reported)
{
    const Result result = try_to_record(_i, "fire -t 1 -b 1200", "hello");

    assert_contains(result.err, _i == PNG ? "--bandwidth does not limit a still"
                                          : "the first frame alone takes");
    ck_assert_str_eq(result.out, _i == PNG ? "0\na.png\n" : "1\n");
}
END_TEST

START_TEST(characters_that_the_font_lacks_are_reported)
{
    static const char *const texts[][2] = {{"你", "such as 你 (U+4F60)"},
                                           {"ש", "such as ש (U+05E9)"},
                                           {"\uf303", "(U+F303)"},
                                           {"Café Жук アニメ ★\u3000─", NULL}};

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const Result result = try_to_record(_i, "snow -t 0.1", texts[i][0]);

        assert_contains(result.out, "0\na.");
        if (texts[i][1])
            assert_contains(result.err, texts[i][1]);
        else
            ck_assert_str_eq(result.err, "");
    }
}
END_TEST

START_TEST(a_gif_rests_for_longer_than_one_delay_can_say)
{
    tempdir_write_scene("a.ini", "A");
    record(GIF, "a.ini -f 1 -t 700");
    ck_assert_int_eq(film.length, 700000);
    ck_assert_int_eq(film.frames, 2);
}
END_TEST

START_TEST(a_picture_that_does_not_fit_leaves_the_old_file_and_no_other)
{
    char command[128];

    tempdir_output("mkdir out; printf GIF89a >out/%s", formats[_i].file);
    snprintf(command, sizeof command, "ulimit -f 2; cinders fire -t 1 --record out/%s",
             formats[_i].file);

    const Result result = tempdir_run(command);

    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "cannot write it: File too large");
    ck_assert_str_eq(tempdir_output("ls -A out | wc -l; cat out/*"), "1\nGIF89a");
}
END_TEST

START_TEST(an_interrupted_picture_leaves_nothing)
{
    char command[128];

    snprintf(command, sizeof command, "mkdir out; exec cinders fire -t 100h --record out/%s",
             formats[_i].file);

    Pty *pty = tempdir_play(command);

    pty_wait_for(pty, "Recording:");
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), -SIGINT);
    ck_assert_str_eq(tempdir_output("ls -A out"), "");
    pty_close(pty);
}
END_TEST

START_TEST(no_signal_that_can_be_caught_leaves_the_temporary_file)
{
    const int signals[] = {SIGHUP,  SIGTERM,   SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM,  SIGPIPE,
                           SIGXCPU, SIGVTALRM, SIGPROF, SIGABRT, SIGSYS,  SIGRTMIN, SIGRTMAX};

    tempdir_output("mkdir out; cinders fire -t 0.1 --record old; cp old out/a.cast");
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = tempdir_play("ulimit -c 0; exec cinders fire -t 100h --record out/a.cast");

        PTY_WAIT_UNTIL(pty, strstr(tempdir_output("ls -A out"), ".cinders-"));
        pty_signal(pty, signals[i]);
        ck_assert_int_eq(pty_wait_for_exit(pty), -signals[i]);
        ck_assert_str_eq(tempdir_output("cmp old out/a.cast && ls -A out"), "a.cast\n");
        pty_close(pty);
    }
}
END_TEST

static const char *const streams[] = {
    "/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/5 5>>log",   "/proc/self/fd/5 5>>log",
    "link >>log",        "log >>log",          "/proc/$$/fd/6 6>&-",
};

START_TEST(a_recording_to_an_open_descriptor_follows_what_is_there)
{
    tempdir_output("echo before >log; ln -s /dev/stdout link; exec 6>>log;"
                   "(cinders fire -t 0.1 --record %s); echo after >&6",
                   streams[_i]);
    ck_assert_str_eq(tempdir_output("sed -n '1,2p; $p' log | cut -c -10"),
                     "before\n{\"version\"\nafter\n");
}
END_TEST

static const struct {
    const char *file, *arguments;
} inputs[] = {
    {"scene", "./scene --record ./scene"},
    {"scene", "./scene --record link"},
    {"a.gif", "shatter --image a.gif --record a.gif"},
    {"a.gif", "fire --logo a.gif --record a.gif"},
    {"a.gif", "shatter --image - --record a.gif <a.gif"},
    {"a.gif", "a.ini --record a.gif"},
    {"words", "decrypt --record words <words"},
    {"words", "fire --follow cpu,sound=./words --record words"},
    {"cinders/config.ini", "fire --record config"},
};

START_TEST(a_recording_never_replaces_its_own_input)
{
    tempdir_write_scene("scene", "A");
    tempdir_write_gif("a.gif");
    tempdir_write("a.ini", "[picture p]\nfile = a.gif\n");
    tempdir_write("words", "precious\n");
    tempdir_write("cinders/config.ini", "fps = 20\n");
    assert_contains(tempdir_output("ln -s scene link; ln -s cinders/config.ini config; cp %s kept; "
                                   "! cinders -t 0.1 %s 2>&1",
                                   inputs[_i].file, inputs[_i].arguments),
                    "give --record another name");
    tempdir_output("cmp kept %s", inputs[_i].file);
}
END_TEST

static const struct {
    const char *name, *contents;
} precious_files[] = {
    {"notes.txt", "keep\n"},
    {"notes.gif", "GIF"},
    {"package.json", "{\"version\": 2, \"name\": \"a\"}\n"},
    {"song.wav", "RIFF1234WAVEfmt "},
};

START_TEST(a_file_that_is_not_a_recording_is_never_replaced)
{
    const char *name = precious_files[_i].name;

    tempdir_write(name, precious_files[_i].contents);
    assert_contains(tempdir_output("! cinders fire -t 0.1 --record %s 2>&1", name),
                    "is not a recording");
    ck_assert_str_eq(tempdir_read(name), precious_files[_i].contents);
}
END_TEST

START_TEST(an_empty_file_or_a_recording_in_any_format_is_replaced)
{
    tempdir_output("for name in a.cast a.gif a.webp a.png a.txt; do : >$name;"
                   "cinders fire -t 0.1 --size 20x5 --record $name && cp $name old &&"
                   "cinders snow -t 0.1 --size 20x5 --record $name && ! cmp -s old $name || exit 1;"
                   "done");
}
END_TEST

START_TEST(recording_again_replaces_the_file_and_keeps_its_link_owner_and_mode)
{
    tempdir_output("ln -s real.cast link.cast; cinders fire -t 0.1 --record link.cast;"
                   "chmod 640 real.cast; chown 1234:1234 real.cast 2>/dev/null;"
                   "stat -c '%%u %%g %%a' real.cast >before");
    tempdir_output("cinders snow -t 0.1 --record link.cast && test -L link.cast &&"
                   "stat -c '%%u %%g %%a' real.cast | diff before -");
    assert_contains(tempdir_read("real.cast"), "snow");
}
END_TEST

START_TEST(a_slow_print_shows_progress)
{
    Pty *pty = tempdir_play("exec cinders fire -t 100h --print");

    pty_wait_for(pty, "Simulating:");
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), -SIGINT);
    pty_close(pty);
}
END_TEST

static long cast_bytes(const char *arguments)
{
    return strtol(tempdir_output("cinders fire --seed 3 -t 4 --record - %s | wc -c", arguments),
                  NULL, 10);
}

START_TEST(an_asciicast_fills_a_bandwidth_and_keeps_to_it)
{
    static const long rates[] = {9600, 64000, 800000};
    const long most = 4 * rates[_i] / 8;
    char arguments[32];

    snprintf(arguments, sizeof arguments, "-b %ld", rates[_i]);

    const long bytes = cast_bytes(arguments);

    ck_assert_int_le(bytes, most);
    ck_assert_int_ge(bytes, most * 8 / 10);
}
END_TEST

START_TEST(the_bandwidth_of_the_users_link_does_not_limit_a_file)
{
    const long unlimited = cast_bytes("");

    tempdir_write("cinders/config.ini", "bandwidth = 64k\n");
    ck_assert_int_eq(cast_bytes(""), unlimited);
}
END_TEST

START_TEST(a_videos_name_gets_an_asciicast_and_a_warning)
{
    const Result result = tempdir_run("cinders fire -t 0.1 --record x.mp4");

    ck_assert_int_eq(result.status, 0);
    assert_contains(result.err, "x.mp4: this will be an asciicast");
    assert_contains(tempdir_read("x.mp4"), "{\"version\": 2");
    ck_assert_str_eq(tempdir_run("cinders fire -t 0.1 --record x.json").err, "");
}
END_TEST

START_TEST(a_recorded_clock_ticks_with_the_recording)
{
    tempdir_write("empty.ini", "");
    tempdir_output("cinders empty.ini --clock=%%S --size 20x8 -t 60 --record a.cast");
    tempdir_output("test $(wc -l <a.cast) -ge 60");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_recorded_clock_ticks_with_the_recording);
    tcase_add_loop_test(tests, a_picture_that_plays_once_ends_on_the_frame_that_print_gives, 0,
                        FORMAT_COUNT);
    tcase_add_loop_test(tests, a_loop_has_no_jump_unless_it_plays_once, GIF, WEBP + 1);
    tcase_add_test(tests, a_loop_ends_on_the_frame_before_its_first);
    tcase_add_loop_test(tests, an_animation_fills_a_bandwidth_and_keeps_to_it, GIF, WEBP + 1);
    tcase_add_loop_test(tests, a_text_under_a_bandwidth_ends_exact_and_rests_until_it_is_paid_for,
                        GIF, WEBP + 1);
    tcase_add_loop_test(tests, a_bandwidth_that_cannot_be_kept_is_reported, 0, FORMAT_COUNT);
    tcase_add_loop_test(tests, characters_that_the_font_lacks_are_reported, 0, FORMAT_COUNT);
    tcase_add_loop_test(tests, the_clock_and_the_message_are_in_it, 0, FORMAT_COUNT);
    tcase_add_loop_test(tests, a_picture_is_the_same_in_any_locale, 0, FORMAT_COUNT);
    tcase_add_loop_test(tests, an_animation_loops_and_lasts_as_long_as_was_asked, 0,
                        COUNT_OF(paces));
    tcase_add_test(tests, a_gif_rests_for_longer_than_one_delay_can_say);
    tcase_add_loop_test(tests, a_picture_that_does_not_fit_leaves_the_old_file_and_no_other, 0,
                        FORMAT_COUNT);
    tcase_add_loop_test(tests, an_interrupted_picture_leaves_nothing, 0, FORMAT_COUNT);
    tcase_add_test(tests, no_signal_that_can_be_caught_leaves_the_temporary_file);
    tcase_add_loop_test(tests, a_recording_to_an_open_descriptor_follows_what_is_there, 0,
                        COUNT_OF(streams));
    tcase_add_loop_test(tests, a_recording_never_replaces_its_own_input, 0, COUNT_OF(inputs));
    tcase_add_test(tests, recording_again_replaces_the_file_and_keeps_its_link_owner_and_mode);
    tcase_add_test(tests, a_slow_print_shows_progress);
    tcase_add_loop_test(tests, an_asciicast_fills_a_bandwidth_and_keeps_to_it, 0, 3);
    tcase_add_test(tests, the_bandwidth_of_the_users_link_does_not_limit_a_file);
    tcase_add_test(tests, a_videos_name_gets_an_asciicast_and_a_warning);
    tcase_add_loop_test(tests, a_file_that_is_not_a_recording_is_never_replaced, 0,
                        COUNT_OF(precious_files));
    tcase_add_test(tests, an_empty_file_or_a_recording_in_any_format_is_replaced);
}
