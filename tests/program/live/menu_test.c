/* The menu's groups, by keys and by mouse, on tall screens and low ones. */
#include "base/maths.h"
#include "live/menu.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <locale.h>
#include <stdio.h>

enum { COLS = 18, TALL = 24, NAME_COL = 4 };

static Options options;
static Playlist playlist;
static UserSources user_sources;
static FeedList feeds;
static Show *show;
static Menu menu;
static Buffer shown;

/* In the playlist's order. */
static const char *const groups[][2] = {
    {"a", "sky"}, {"b", " "}, {"c", "sea"}, {"d", " SKY "}, {"e", "sea"}, {"f", "Sky"},
};

static void write_scene(const char *name, const char *group)
{
    char path[16];
    char text[64];

    snprintf(path, sizeof path, "%s.ini", name);
    snprintf(text, sizeof text, "[scene]\ngroup = \"%s\"\n", group);
    tempdir_write(path, text);
}

static void open_menu(size_t rows)
{
    const View view = {COLS, rows, 0.5F, .repertoire = REPERTOIRE_ASCII, .depth = DEPTH_256};
    Error error;

    options = (Options){.fps = 30, .speed = 1};
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        write_scene(groups[i][0], groups[i][1]);
        string_list_add(&options.scenes, "%s.ini", groups[i][0]);
    }
    ck_assert_msg(playlist_open(&playlist, &options, &error) == 0, "%s", error.message);
    ck_assert(show_open(&show, &playlist, &user_sources, &feeds, &view, &error));
    ck_assert(menu_open(&menu, show, &error));
}

static void open_again(void)
{
    Error error;

    menu_close(&menu);
    ck_assert(menu_open(&menu, show, &error));
}

static void close_all(void)
{
    menu_close(&menu);
    show_close(show);
    feed_list_close(&feeds);
    playlist_close(&playlist);
    options_free(&options);
    buffer_free(&shown);
}

/* The rows inside the frame, without their blanks, and with one after each. */
static const char *draw(void)
{
    show_draw(show);

    Grid *grid = show_cells(show);
    const TextWriter screen = writer_for_screen(grid, show_view(show));

    menu_draw(&menu, show, &screen);
    buffer_clear(&shown);
    for (size_t row = 1; row <= (size_t)menu.list.rows; row++) {
        for (size_t col = 1; col < COLS - 1; col++)
            if (grid_at(grid, col, row)->glyph != ' ')
                buffer_format(&shown, "%c", (char)grid_at(grid, col, row)->glyph);
        buffer_add_string(&shown, " ");
    }
    return shown.bytes;
}

static char playing(void)
{
    return playlist_entry(&playlist)->name[0];
}

START_TEST(scenes_stand_under_their_groups_in_any_case_and_the_rest_come_last)
{
    open_menu(TALL);
    ck_assert_str_eq(draw(), "sky >a d f sea c e ungrouped b ");
    close_all();
}
END_TEST

START_TEST(a_scene_that_cannot_be_read_has_no_group_and_cannot_be_kept)
{
    open_menu(TALL);
    tempdir_write("e.ini", "[scene]\ngroup = sea\nnonsense = 1\n");
    open_again();
    menu_press(&menu, show, KEYCODE_END);
    ck_assert_str_eq(draw(), "sky a d f sea c ungrouped b >e ");
    ck_assert_int_eq(menu_press(&menu, show, KEYCODE_ENTER), PANEL_USED);
    close_all();
}
END_TEST

START_TEST(the_group_is_read_without_opening_the_scenes_pictures)
{
    open_menu(TALL);
    tempdir_write("e.ini", "[scene]\ngroup = sea\n[picture p]\nfile = missing.png\n");
    open_again();
    ck_assert_str_eq(draw(), "sky >a d f sea c e ungrouped b ");
    close_all();
}
END_TEST

START_TEST(without_any_group_there_are_no_headings)
{
    open_menu(TALL);
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        write_scene(groups[i][0], "");
    open_again();
    menu_press(&menu, show, KEYCODE_TAB);
    menu_press(&menu, show, KEYCODE_LEFT);
    ck_assert_str_eq(draw(), ">a b c d e f ");
    close_all();
}
END_TEST

START_TEST(letter_case_makes_no_difference_beyond_ascii)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        return;
    open_menu(TALL);
    write_scene("a", "été");
    write_scene("f", "ÉTÉ");
    open_again();
    menu_press(&menu, show, KEYCODE_DOWN);
    ck_assert_int_eq(playing(), 'f');
    close_all();
}
END_TEST

/* What plays after each press of the key. A page is a row less than the list has. */
static const struct {
    size_t rows;
    uint32_t key;
    const char *played;
} walks[] = {
    {TALL, KEYCODE_DOWN, "dfceba"},   {TALL, KEYCODE_UP, "becfda"},  {TALL, KEYCODE_TAB, "cbac"},
    {TALL, KEYCODE_RIGHT, "cbac"},    {TALL, KEYCODE_LEFT, "bcab"},  {TALL, KEYCODE_END, "bb"},
    {TALL, KEYCODE_HOME, "a"},        {6, KEYCODE_PAGE_DOWN, "cbb"}, {6, KEYCODE_PAGE_UP, "a"},
    {3, KEYCODE_PAGE_DOWN, "dfcebb"},
};

START_TEST(keys_pass_over_headings_and_escape_goes_back)
{
    open_menu(walks[_i].rows);
    for (const char *expected = walks[_i].played; *expected; expected++) {
        draw();
        menu_press(&menu, show, walks[_i].key);
        ck_assert_int_eq(playing(), *expected);
    }
    ck_assert_int_eq(menu_press(&menu, show, KEYCODE_ESCAPE), PANEL_CLOSED);
    ck_assert_int_eq(playing(), 'a');
    close_all();
}
END_TEST

START_TEST(paging_up_keeps_the_chosen_scene_in_sight_and_reaches_the_top)
{
    open_menu((size_t)_i);
    menu_press(&menu, show, KEYCODE_END);
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        const char mark[] = {'>', playing(), '\0'};

        assert_contains(draw(), mark);
        menu_press(&menu, show, KEYCODE_PAGE_UP);
    }
    ck_assert_int_eq(playing(), 'a');
    close_all();
}
END_TEST

START_TEST(a_heading_stays_on_top_while_its_group_scrolls)
{
    open_menu(7);
    for (int i = 0; i < 3; i++)
        menu_press(&menu, show, KEYCODE_DOWN);
    ck_assert_str_eq(draw(), "sky sea >c e ungrouped ");
    menu_click(&menu, show, NAME_COL, 1);
    ck_assert_int_eq(playing(), 'a');
    close_all();
}
END_TEST

START_TEST(a_click_on_a_heading_chooses_its_first_scene_and_only_one_on_the_name_keeps_it)
{
    open_menu(TALL);
    draw();
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(menu_click(&menu, show, NAME_COL, 5), PANEL_USED);
    ck_assert_int_eq(playing(), 'c');
    ck_assert_int_eq(menu_click(&menu, show, NAME_COL, 6), PANEL_CLOSED);
    ck_assert_int_eq(menu_click(&menu, show, NAME_COL, 10), PANEL_IGNORED);
    close_all();
}
END_TEST

static void type(const char *keys)
{
    for (; *keys; keys++)
        ck_assert_int_eq(menu_press(&menu, show, (uint32_t)*keys), PANEL_USED);
}

START_TEST(a_search_lists_names_before_descriptions_and_plays_the_first)
{
    open_menu(TALL);
    tempdir_write("b.ini", "[scene]\nabout = Comets\n");
    tempdir_write("f.ini", "[scene]\nabout = Ice\n");
    open_again();
    type("/C");
    ck_assert_int_eq(playing(), 'c');
    type("o");
    ck_assert_int_eq(playing(), 'b');
    menu_press(&menu, show, KEYCODE_BACKSPACE);
    menu_press(&menu, show, KEYCODE_UP);
    ck_assert_int_eq(menu.line_count, 3);
    ck_assert_int_eq(playing(), 'f');
    ck_assert_int_eq(menu_press(&menu, show, KEYCODE_ENTER), PANEL_CLOSED);
    close_all();
}
END_TEST

START_TEST(a_search_without_a_match_takes_every_key_until_escape)
{
    open_menu(TALL);
    type("/gq\r");
    ck_assert_int_eq(menu.line_count, 0);
    type("\033");
    ck_assert_str_eq(draw(), "sky >a d f sea c e ungrouped b ");
    close_all();
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_search_lists_names_before_descriptions_and_plays_the_first);
    tcase_add_test(tests, a_search_without_a_match_takes_every_key_until_escape);
    tcase_add_test(tests, scenes_stand_under_their_groups_in_any_case_and_the_rest_come_last);
    tcase_add_test(tests, a_scene_that_cannot_be_read_has_no_group_and_cannot_be_kept);
    tcase_add_test(tests, the_group_is_read_without_opening_the_scenes_pictures);
    tcase_add_test(tests, without_any_group_there_are_no_headings);
    tcase_add_test(tests, letter_case_makes_no_difference_beyond_ascii);
    tcase_add_loop_test(tests, keys_pass_over_headings_and_escape_goes_back, 0, COUNT_OF(walks));
    tcase_add_loop_test(tests, paging_up_keeps_the_chosen_scene_in_sight_and_reaches_the_top, 3,
                        12);
    tcase_add_test(tests, a_heading_stays_on_top_while_its_group_scrolls);
    tcase_add_test(tests,
                   a_click_on_a_heading_chooses_its_first_scene_and_only_one_on_the_name_keeps_it);
}
