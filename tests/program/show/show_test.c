/* The playlist as it plays: order, fades, overlays and the intro, by a simulated clock. */
#include "base/maths.h"
#include "overlay/stack.h"
#include "show/show.h"
#include "support/allocations.h"
#include "support/picture_files.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static Options options;
static Playlist playlist;
static UserSources user_sources;
static FeedList feeds;
static Show *show;

/* Splits the line at its spaces. */
static void start(const char *line, size_t cols, size_t rows)
{
    char words[512];
    char *argv[32] = {0};
    int argc = 0;
    Error error;

    tempdir_write_scene("a.ini", "A");
    tempdir_write_scene("b.ini", "B");
    tempdir_write_scene("c.ini", "C");
    tempdir_write_scene("d.ini", "D");
    snprintf(words, sizeof words, "cinders --seed 1 %s", line);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    ck_assert_msg(options_read(&options, argc, argv, &error) == 0, "%s", error.message);
    ck_assert_msg(playlist_open(&playlist, &options, &error) == 0, "%s", error.message);

    ck_assert_msg(user_sources_open(&user_sources, &playlist, &error), "%s", error.message);

    const ScreenInfo screen = {
        cols, rows, 0.5F, DEPTH_TRUE, REPERTOIRE_UNICODE, INK_DEFAULT, .draws_sextants = false};
    const View view = view_options_apply(&options.view, &screen);

    ck_assert_msg(show_open(&show, &playlist, &user_sources, &feeds, &view, &error), "%s",
                  error.message);
}

static void finish(void)
{
    show_close(show);
    feed_list_close(&feeds);
    user_sources_close(&user_sources);
    playlist_close(&playlist);
    options_free(&options);
}

static const Grid *play(double seconds)
{
    for (long i = 0; i < lround(seconds * 20); i++)
        show_advance(show, 0.05);
    show_draw(show);
    return show_cells(show);
}

static const Cell *find(const Grid *frame, Glyph glyph)
{
    for (size_t i = 0; i < frame->cols * frame->rows; i++)
        if (frame->cells[i].glyph == glyph)
            return &frame->cells[i];
    return NULL;
}

static int level(const Grid *frame, Glyph glyph)
{
    const Cell *cell = find(frame, glyph);

    return cell ? ink_rgb(cell->foreground, (Rgb){255, 255, 255}).g : 0;
}

START_TEST(a_playlist_fades_from_each_scene_to_the_next_and_goes_round)
{
    start("--cycle 10 a.ini b.ini", 40, 12);
    ck_assert_int_gt(level(play(0.1), 'A'), 240);
    ck_assert_int_gt(level(play(7.9), 'A'), 240);
    ck_assert_int_lt(level(play(1.7), 'A'), 160);
    ck_assert_int_lt(level(play(0.6), 'B'), 160);
    ck_assert_int_gt(level(play(2), 'B'), 240);
    ck_assert_int_gt(level(play(10), 'A'), 240);
}
END_TEST

START_TEST(one_scene_plays_on_for_ever)
{
    start("--cycle 1 a.ini", 40, 12);
    ck_assert_int_gt(level(play(121), 'A'), 240);
}
END_TEST

START_TEST(a_screensaver_plays_a_scene_with_no_shuffle_only_if_it_is_named)
{
    static const char *const lines[] = {"-s", "-s demo fire", "fire"};

    start(lines[_i], 40, 12);
    ck_assert_int_eq(catalog_find(&playlist.scenes, "demo", NULL) != NULL, _i > 0);
}
END_TEST

START_TEST(a_screensaver_plays_all_before_any_again_and_none_twice_running)
{
    char last = 0;
    StringList rounds = {0};

    start("-s a.ini b.ini c.ini d.ini --exclude c", 40, 12);
    for (int round = 0; round < 30; round++) {
        char order[4] = "";

        for (size_t i = 0; i < 3; i++) {
            const char name = playlist_entry(&playlist)->name[0];

            ck_assert(name != last && name != 'c' && !strchr(order, name));
            order[i] = last = name;
            show_step(show, 1);
        }
        if (!string_list_contains(&rounds, order))
            string_list_add(&rounds, "%s", order);
    }
    ck_assert_uint_eq(rounds.count, 6);
    string_list_free(&rounds);
}
END_TEST

START_TEST(a_set_applies_to_the_scenes_that_it_fits)
{
    tempdir_write("other.ini", "[emitter dot]\nburst = 1\nglyph = O\n");
    start("other.ini a.ini --set mark.glyph=Z", 40, 12);
    ck_assert_ptr_nonnull(find(play(0.1), 'O'));
    show_step(show, 1);
    ck_assert_ptr_nonnull(find(play(0.1), 'Z'));
}
END_TEST

START_TEST(the_old_screen_stands_in_place_and_then_gives_way_to_the_scene)
{
    const char screen[] = "\n  $ make\n";
    Source *text = source_from_text(screen, strlen(screen), TEXT_IN_PLACE, &(Error){""});
    char line[32];

    snprintf(line, sizeof line, "-s a.ini --seed %d", _i);
    start(line, 40, 12);
    show_open_on_text(show, text);

    const Grid *frame = play(1);

    ck_assert_ptr_eq(find(frame, '$'), grid_at(frame, 2, 1));
    ck_assert_ptr_null(find(frame, 'A'));
    frame = play(8);
    ck_assert_ptr_null(find(frame, '$'));
    ck_assert_int_gt(level(frame, 'A'), 240);
    source_free(text);
}
END_TEST

START_TEST(ten_thousand_scene_changes_and_resizes_leak_nothing)
{
    size_t early = 0;

    start("a.ini b.ini --message Hi", 20, 6);
    for (size_t i = 1; i <= 10000; i++) {
        View view = *show_view(show);

        view.cols = 20 + i % 10;
        show_step(show, 1);
        ck_assert(show_set_view(show, &view, &(Error){""}));
        play(0.05);
        if (i == 1000)
            early = allocated_bytes;
    }
    /* The smallest leak, of one block each time, would come to 216,000 bytes. */
    ck_assert_uint_le(allocated_bytes, early + 4000);
}
END_TEST

typedef struct {
    size_t left, right, top, bottom, count;
} Extent;

static Extent overlay_extent(const Grid *frame)
{
    Extent extent = {.left = frame->cols, .top = frame->rows};

    for (size_t row = 0; row < frame->rows; row++)
        for (size_t col = 0; col < frame->cols; col++)
            if (grid_at(frame, col, row)->urgent && grid_at(frame, col, row)->glyph > 0x2500)
                extent = (Extent){smaller(extent.left, col), larger(extent.right, col),
                                  smaller(extent.top, row), row, extent.count + 1};
    return extent;
}

START_TEST(the_clock_is_large_and_drifts_slowly_without_leaving_the_screen)
{
    start("a.ini --clock=88:88", 80, 24);

    const Extent first = overlay_extent(play(0));
    Extent before = first;
    size_t leftmost = first.left;
    size_t rightmost = first.right;

    ck_assert_uint_ge(first.bottom - first.top, 5);
    for (int second = 0; second < 300; second++) {
        const Extent now = overlay_extent(play(1));

        ck_assert_uint_eq(now.count, first.count);
        ck_assert_uint_le(larger(now.left, before.left) - smaller(now.left, before.left), 1);
        leftmost = smaller(leftmost, now.left);
        rightmost = larger(rightmost, now.right);
        before = now;
    }
    ck_assert(leftmost <= 1 && rightmost >= 78);
}
END_TEST

static const size_t sizes[][2] = {{40, 12}, {80, 24}, {100, 30}, {200, 55}};

START_TEST(the_clock_never_covers_a_scenes_text)
{
    tempdir_write("word.ini", "[emitter a]\nemit_from = picture\npinned = yes\n"
                              "[picture p]\ntext = ¤¤¤¤¤¤¤¤\\n¤¤¤¤¤¤¤¤\n");
    start("word.ini --clock=88:88 --message Away", sizes[_i][0], sizes[_i][1]);
    for (int turn = 0; turn < 40; turn++) {
        const Grid *frame = play(5);
        size_t count = 0;

        for (size_t i = 0; i < frame->cols * frame->rows; i++)
            count += frame->cells[i].glyph == 0xa4;
        ck_assert_uint_eq(count, 16);
        ck_assert(overlay_extent(frame).count > 0 || find(frame, 'w'));
    }
}
END_TEST

static const struct {
    const char *options;
    Ink first;
} fronts[] = {
    {"", INK_EXACT | 0xff8700},
    {"--once", INK_DEFAULT},
    {"--inline", INK_DEFAULT},
    {"--palette cyan,cyan,yellow", INK_EXACT | 0x00ffff},
};

START_TEST(a_plain_text_in_front_takes_the_palettes_colours_or_else_the_scenes)
{
    char line[128];

    tempdir_write("orange.ini", "[emitter a]\nrate = 5\nat = 0, 9\ncolor = #ff8700\n");
    snprintf(line, sizeof line, "orange.ini --text qrstuv %s", fronts[_i].options);
    start(line, 80, 24);
    ck_assert_uint_eq(find(play(0), 'q')->foreground, fronts[_i].first);
}
END_TEST

START_TEST(the_clock_takes_the_palettes_colours)
{
    start("a.ini --palette #008000,#00c000 --clock=88 --message 本", 80, 24);

    const Grid *frame = play(0);
    size_t count = 0;

    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cols * frame->rows; cell++) {
        const Rgb color =
            ink_rgb(cell->glyph == ' ' ? cell->background : cell->foreground, (Rgb){0});

        ck_assert(color.r == 0 && color.b == 0);
        count += cell->urgent && color.g > 0x60;
    }
    ck_assert_uint_gt(count, 20);
    ck_assert_int_gt(level(frame, 0x672c), 0x60);
}
END_TEST

START_TEST(large_letters_are_dark_on_a_light_background)
{
    start("a.ini --background white --clock=88", 80, 24);

    const Grid *frame = play(0);
    size_t dark = 0;

    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cols * frame->rows; cell++)
        dark += cell->urgent && !color_is_light(ink_rgb(cell_solid(cell), frame->backdrop));
    ck_assert_uint_gt(dark, 20);
}
END_TEST

static Rgb middle_of_overlay(const Grid *frame)
{
    const Cell *cell = grid_at(frame, frame->cols / 2, frame->rows / 2);

    ck_assert(cell->urgent);
    return ink_rgb(cell_solid(cell), frame->backdrop);
}

START_TEST(inline_letters_show_on_black_and_on_white)
{
    start("a.ini --inline --clock=I --place clock=center", 80, 24);
    ck_assert_int_le(abs(middle_of_overlay(play(0)).g - 0x87), 4);
}
END_TEST

static const struct {
    const char *arguments;
    Pixel color, ground;
    int green;
} logos[] = {
    {"a.ini", {{16, 32, 80}, 255}, {{0}, 0}, 144},
    {"word.ini", {{16, 32, 80}, 255}, {{0}, 0}, 144},
    {"a.ini --background white", {{255, 255, 255}, 255}, {{0}, 0}, 128},
    {"a.ini --background white", {{16, 32, 80}, 255}, {{0}, 0}, 32},
    {"a.ini", {{16, 32, 80}, 255}, {{16, 32, 80}, 255}, 32},
};

START_TEST(a_logo_is_set_off_from_a_background_of_its_own_colour)
{
    Pixel pixels[] = {logos[_i].ground, logos[_i].color, logos[_i].ground};
    Buffer png = picture_png(&(Bitmap){3, 1, pixels}, 0);
    FILE *file = fopen("logo.png", "wb");
    char line[64];

    ck_assert(file && fwrite(png.bytes, png.length, 1, file) == 1 && fclose(file) == 0);
    buffer_free(&png);
    tempdir_write("word.ini", "[emitter a]\nemit_from = picture\nshape = tile\npinned = yes\n");
    snprintf(line, sizeof line, "%s --logo logo.png", logos[_i].arguments);
    start(line, 80, 24);

    const Grid *frame = play(0);

    ck_assert_int_le(
        abs(ink_rgb(cell_solid(grid_at(frame, 40, 11)), frame->backdrop).g - logos[_i].green), 4);
}
END_TEST

#ifdef __linux__ /* where a counter is a file */
START_TEST(a_screensaver_plays_on_without_a_counter)
{
    start("a.ini", 40, 12);
    snprintf(options.overlays.message, sizeof options.overlays.message, "本{cpu}");

    DeferredErrors deferred = {0};
    const OverlaySettings settings = {&options.overlays, &feeds, .deferred = &deferred};
    struct rlimit files;
    Error error;

    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, files.rlim_max});

    OverlayStack *stack = overlay_stack_open(&settings, &error);

    setrlimit(RLIMIT_NOFILE, &files);
    ck_assert_ptr_nonnull(stack);
    ck_assert_uint_eq(deferred.messages.count, 1);
    ck_assert_ptr_nonnull(
        find(overlay_stack_cells(stack, show_player(show), &(OverlayFrame){.alpha = 1}), '-'));
    overlay_stack_close(stack);
    string_list_free(&deferred.messages);
}
END_TEST
#endif

START_TEST(nothing_shows_between_the_strokes_of_ascii_letters)
{
    tempdir_write("full.ini",
                  "[emitter a]\nburst = 20000\nmax = 20000\narea = 100%, 100%\nglyph = z\n");
    start("full.ini -g ascii --clock=00", 80, 24);

    const Grid *frame = play(0.05);

    ck_assert_ptr_nonnull(find(frame, 'z'));
    for (size_t row = 9; row < 15; row++)
        for (size_t col = 30; col < 50; col++)
            ck_assert_uint_ne(grid_at(frame, col, row)->glyph, 'z');
}
END_TEST

#define TEXT_SCENE "[emitter a]\nemit_from = picture\npinned = yes\n"

START_TEST(a_screensaver_keeps_the_logo_through_every_scene_and_fade)
{
    tempdir_write("logo.txt", "¤");
    tempdir_write("word.ini", TEXT_SCENE);
    start(_i ? "-s --cycle 5 --logo logo.txt a.ini word.ini"
             : "-s --cycle 5 --logo logo.txt a.ini b.ini",
          40, 12);
    for (int frame = 0; frame < 400; frame++)
        ck_assert_int_gt(level(play(0.05), 0xa4), _i ? 80 : 220);
}
END_TEST

static size_t count_of(const Grid *frame, Glyph glyph)
{
    size_t count = 0;

    for (size_t i = 0; i < frame->cols * frame->rows; i++)
        count += frame->cells[i].glyph == glyph;
    return count;
}

START_TEST(a_logo_is_never_doubled_in_a_fade)
{
    static const char *const lines[] = {
        "-s --cycle 5 --logo logo.txt a.ini word.ini word.ini",
        "--cycle 5 --logo logo.txt --clock=88:88 a.ini word.ini",
        "--cycle 5 --logo logo.txt --place logo=top a.ini word.ini",
    };

    tempdir_write("logo.txt", "\n   x¤\n");
    tempdir_write("word.ini", TEXT_SCENE);
    start(lines[_i], 41, 12);
    for (int frame = 0; frame < 400; frame++)
        ck_assert_uint_eq(count_of(play(0.05), 0xa4), 1);
}
END_TEST

START_TEST(a_logo_stays_put_between_scenes_that_form_it)
{
    tempdir_write("logo.txt", "¤");
    tempdir_write("word.ini", TEXT_SCENE);
    tempdir_write("other.ini", TEXT_SCENE);
    start("-s --cycle 5 --logo logo.txt word.ini other.ini", 40, 12);

    const Grid *first = play(3);
    const ptrdiff_t place = find(first, 0xa4) - first->cells;

    for (int i = 0; i < 300; i++) {
        const Grid *frame = play(0.05);

        ck_assert_ptr_eq(find(frame, 0xa4), frame->cells + place);
    }
}
END_TEST

START_TEST(a_logo_drifts_only_in_a_screensaver_and_only_without_a_place)
{
    static const char *const lines[] = {"a.ini --logo logo.txt -s", "a.ini --logo logo.txt",
                                        "a.ini --logo logo.txt -s --place logo=top"};

    tempdir_write("logo.txt", "¤");
    start(lines[_i], 40, 12);

    const Cell *first = find(play(0), 0xa4);

    ck_assert_ptr_nonnull(first);
    ck_assert_int_eq(find(play(20), 0xa4) != first, _i == 0);
}
END_TEST

START_TEST(the_notice_of_a_cut_logo_is_withdrawn_when_there_is_room_again)
{
    tempdir_write("logo.txt", "a\nb\nc\n");
    start("a.ini --logo logo.txt", 40, 2);
    play(0);
    ck_assert(show_take_events(show).kinds & SHOW_TEXT_NOTICE);

    View view = *show_view(show);

    view.rows = 3;
    ck_assert(show_set_view(show, &view, &(Error){""}));
    play(0);
    ck_assert_uint_eq(show_take_events(show).kinds, SHOW_NOTICE_WITHDRAWN);
}
END_TEST

START_TEST(texts_that_the_scene_has_no_use_for_take_turns_in_front)
{
    start("a.ini --text X --text Y", 40, 12);
    ck_assert_ptr_nonnull(find(play(9), 'X'));
    ck_assert_ptr_nonnull(find(play(2), 'Y'));
    ck_assert_ptr_nonnull(find(play(10), 'X'));
}
END_TEST

/* Returns the end to write to. */
static int pipe_to_input(void)
{
    int ends[2];

    ck_assert(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
    return ends[1];
}

static const Grid *play_with_input(double seconds)
{
    for (long i = 0; i < lround(seconds * 20); i++) {
        show_advance(show, 0.05);
        show_take_input(show, 0);
    }
    return play(0);
}

/* Each takes longer than that to form a text. */
static const char *const slow_scenes[] = {"pour", "snow+pour", "fire+decrypt", "corner.ini"};

START_TEST(piped_text_that_changes_every_two_seconds_shows_each_change)
{
    const int input = pipe_to_input();

    tempdir_write("corner.ini", "[layer a]\nscene = pour\nat = 25%, 0\narea = 50%, 100%\n");
    start(slow_scenes[_i], 40, 12);
    for (int letter = 'o'; letter <= 'z'; letter++) {
        dprintf(input, "\033[H\033[2J%c\n", letter);

        const Grid *frame = play_with_input(0.5);

        ck_assert(letter == 'o' || find(frame, (Glyph)letter));
        play_with_input(1.5);
    }
}
END_TEST

START_TEST(the_other_layers_do_not_skip_with_the_text)
{
    const int input = pipe_to_input();

    tempdir_write("brief.ini", "[emitter a]\nburst = 1\nat = -40%, 0\nlife = 2.5\nglyph = ¤\n");
    start("pour+brief.ini", 40, 12);
    dprintf(input, "y\n");
    play_with_input(2);
    dprintf(input, "\033[H\033[2Jz\n");
    ck_assert_ptr_nonnull(find(play_with_input(0.25), 'z'));
    ck_assert_ptr_nonnull(find(play(0), 0xa4));
}
END_TEST

START_TEST(piped_text_that_keeps_clearing_the_screen_has_no_limit)
{
    const int input = pipe_to_input();

    tempdir_write("word.ini", TEXT_SCENE);
    start("word.ini", 40, 12);
    for (int i = 0; i < 200; i++) {
        dprintf(input, "\033[H\033[2J%4000s", "old");
        play_with_input(0.05);
    }
    dprintf(input, "\033[H\033[2JZ");
    ck_assert_ptr_nonnull(find(play_with_input(2), 'Z'));
}
END_TEST

#define FOR_ALL "message = all\nfps = 5\ntext = a\ntext = b\n"
#define FOR_SCREENSAVER "Screensaver.Message = saver\nscreensaver.text = c\n"

static const struct {
    const char *arguments, *message;
    size_t texts;
} scoped[] = {
    {"a.ini", "all", 2},
    {"a.ini -s", "saver", 1},
    {"a.ini --blanker", "saver", 1},
    {"a.ini --message typed -s", "typed", 1},
};

START_TEST(a_screensavers_own_lines_win_over_the_others_in_any_order)
{
    tempdir_write("cinders/config.ini", _i % 2 ? FOR_ALL FOR_SCREENSAVER : FOR_SCREENSAVER FOR_ALL);
    start(scoped[_i / 2].arguments, 40, 12);
    ck_assert_str_eq(options.overlays.message, scoped[_i / 2].message);
    ck_assert_uint_eq(options.texts.count, scoped[_i / 2].texts);
    ck_assert_double_eq(options.fps, 5);
}
END_TEST

START_TEST(a_message_that_the_font_lacks_is_in_ordinary_letters)
{
    start("a.ini --message 日本語", 80, 24);
    ck_assert_ptr_nonnull(find(play(0), 0x672c));
}
END_TEST

START_TEST(a_message_too_long_for_large_letters_is_in_ordinary_ones)
{
    start("a.ini --message Unquestionably!", 30, 6);
    ck_assert_ptr_nonnull(find(play(0), '!'));
}
END_TEST

static bool stands_still(void)
{
    play(0.1);
    play(0.1);
    return show_standstill(show) > 0;
}

static const struct {
    const char *line;
    bool is_still;
} standstills[] = {
    {"a.ini", true},
    {"a.ini --message hi --place message=top", true},
    {"a.ini --message hi --place message=drift", false},
    {"a.ini --message {alarms} --place message=top", false},
    {"a.ini --clock --place clock=top", false},
};

START_TEST(a_show_stands_still_unless_an_overlay_may_change)
{
    start(standstills[_i].line, 40, 12);
    ck_assert(stands_still() == standstills[_i].is_still);
}
END_TEST

START_TEST(a_save_that_has_not_been_read_ends_a_standstill)
{
    start("a.ini", 40, 12);
    ck_assert(stands_still());
    tempdir_write_scene("a.ini", "Zz");
    ck_assert(!stands_still());
}
END_TEST

START_TEST(a_scene_that_shows_piped_text_stands_still_only_once_that_has_ended)
{
    int ends[2];

    ck_assert(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
    ck_assert_int_eq(write(ends[1], "Z\n", 2), 2);
    tempdir_write("text.ini", "[emitter letter]\nemit_from = picture\n");
    start("text.ini", 40, 12);
    show_take_input(show, 0);
    ck_assert(find(play(0.1), 'Z'));
    ck_assert(!stands_still());
    close(ends[1]);
    show_take_input(show, 0);
    ck_assert(stands_still());
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_test(tests, a_playlist_fades_from_each_scene_to_the_next_and_goes_round);
    tcase_add_test(tests, one_scene_plays_on_for_ever);
    tcase_add_loop_test(tests, a_screensaver_plays_a_scene_with_no_shuffle_only_if_it_is_named, 0,
                        3);
    tcase_add_test(tests, a_screensaver_plays_all_before_any_again_and_none_twice_running);
    tcase_add_test(tests, a_set_applies_to_the_scenes_that_it_fits);
    tcase_add_loop_test(tests, the_old_screen_stands_in_place_and_then_gives_way_to_the_scene, 0,
                        6);
    if (ALLOCATIONS_ARE_COUNTED)
        tcase_add_test(tests, ten_thousand_scene_changes_and_resizes_leak_nothing);
    tcase_add_test(tests, the_clock_is_large_and_drifts_slowly_without_leaving_the_screen);
    tcase_add_loop_test(tests, the_clock_never_covers_a_scenes_text, 0, COUNT_OF(sizes));
    tcase_add_test(tests, the_clock_takes_the_palettes_colours);
    tcase_add_loop_test(tests, a_plain_text_in_front_takes_the_palettes_colours_or_else_the_scenes,
                        0, COUNT_OF(fronts));
    tcase_add_loop_test(tests, a_screensavers_own_lines_win_over_the_others_in_any_order, 0,
                        2 * COUNT_OF(scoped));
    tcase_add_loop_test(tests, a_screensaver_keeps_the_logo_through_every_scene_and_fade, 0, 2);
    tcase_add_loop_test(tests, a_logo_is_never_doubled_in_a_fade, 0, 3);
    tcase_add_test(tests, a_logo_stays_put_between_scenes_that_form_it);
    tcase_add_loop_test(tests, a_logo_drifts_only_in_a_screensaver_and_only_without_a_place, 0, 3);
    tcase_add_test(tests, large_letters_are_dark_on_a_light_background);
    tcase_add_test(tests, nothing_shows_between_the_strokes_of_ascii_letters);
    tcase_add_test(tests, the_notice_of_a_cut_logo_is_withdrawn_when_there_is_room_again);
    tcase_add_test(tests, texts_that_the_scene_has_no_use_for_take_turns_in_front);
    tcase_add_loop_test(tests, piped_text_that_changes_every_two_seconds_shows_each_change, 0,
                        COUNT_OF(slow_scenes));
    tcase_add_test(tests, the_other_layers_do_not_skip_with_the_text);
    tcase_add_test(tests, inline_letters_show_on_black_and_on_white);
    tcase_add_loop_test(tests, a_logo_is_set_off_from_a_background_of_its_own_colour, 0,
                        COUNT_OF(logos));
#ifdef __linux__
    tcase_add_test(tests, a_screensaver_plays_on_without_a_counter);
#endif
    tcase_add_test(tests, piped_text_that_keeps_clearing_the_screen_has_no_limit);
    tcase_add_test(tests, a_message_that_the_font_lacks_is_in_ordinary_letters);
    tcase_add_test(tests, a_message_too_long_for_large_letters_is_in_ordinary_ones);
    tcase_add_loop_test(tests, a_show_stands_still_unless_an_overlay_may_change, 0,
                        COUNT_OF(standstills));
    tcase_add_test(tests, a_save_that_has_not_been_read_ends_a_standstill);
    tcase_add_test(tests, a_scene_that_shows_piped_text_stands_still_only_once_that_has_ended);
}
