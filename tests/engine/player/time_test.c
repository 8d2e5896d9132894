/* The time of day as a picture. On one row it is in plain characters, which can be read back. */
#include "cinders.h"

#include "picture/mosaic_parts.h"
#include "player/player_state.h"
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>
#include <time.h>

enum { LINE_COLS = 16, NOON = 12 * 3600, DAY = 2 * NOON };

#define CLOCK_OF(format) \
    "[picture now]\n time = " format "\n[emitter piece]\n emit_from = picture\n"

/* Without the blanks at its ends. */
static const char *trimmed(char *text)
{
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text + strspn(text, " ");
}

static const char *reading(Player *player, double seconds)
{
    static char text[LINE_COLS + 1];
    const Grid *frame = fixture_frame(player, seconds);

    for (size_t col = 0; col < LINE_COLS; col++)
        text[col] = (char)frame->cells[col].glyph;
    return trimmed(text);
}

static Player *open_line(const char *text)
{
    const View view = fixture_view(LINE_COLS, 1);

    return fixture_open_seeded(&view, text, 1);
}

static const char *const formats[] = {"%H:%M:%S", "%I.%M %p", "%l:%M", "%S%M"};

START_TEST(a_time_reads_as_strftime_writes_it)
{
    const View view = fixture_view(LINE_COLS, 1);
    Player *player = fixture_open(&view, CLOCK_OF("%s"), formats[_i]);

    for (time_t second = 0; second < DAY; second += 127) {
        char wanted[LINE_COLS];
        struct tm parts;

#pragma GCC diagnostic ignored "-Wformat-nonliteral"
        strftime(wanted, sizeof wanted, formats[_i], gmtime_r(&second, &parts));
        player_set_time(player, (double)second, TIME_WAITS);
        ck_assert_str_eq(reading(player, 0.05), trimmed(wanted));
    }
    player_close(player);
}

static const struct {
    const char *format, *cause;
} bad_formats[] = {
    {"%Y", "unknown time field '%Y'; use %H,"},
    {"%H:%", "unknown time field '%';"},
    {"%H:%\xc3\xa9", "unknown time field '%"},
    {"HH:MM", "would never change; write it like %H:%M"},
    {"%Hh%M", "only colons, dots and spaces"},
    {"%H:%M:%S:%H:%M:%S", "keep it to 16 characters"},
    {"%H\n text = noon", "text"},
};

START_TEST(a_bad_format_is_refused_with_its_cause)
{
    char text[128];
    Error error;
    const int length = snprintf(text, sizeof text, CLOCK_OF("%s"), bad_formats[_i].format);

    ck_assert_ptr_null(scene_parse("text", text, (size_t)length, &error));
    ck_assert_msg(strstr(error.message, bad_formats[_i].cause), "%s", error.message);
}

START_TEST(a_time_runs_with_the_steps_past_midnight_but_not_with_the_prewarm)
{
    Player *player = open_line("[scene]\n prewarm = 5\n" CLOCK_OF("%H:%M:%S"));

    player_set_time(player, DAY - 1.5, TIME_RUNS);
    ck_assert_str_eq(reading(player, 0), "23:59:58");
    ck_assert_str_eq(reading(player, 2), "00:00:00");
    player_set_time(player, -60, TIME_WAITS);
    ck_assert_str_eq(reading(player, 3), "23:59:00");
    player_close(player);
}

/* On 80 columns, 12:00 has its last digit right of column 60, and the others left of it. */
START_TEST(a_digit_that_changes_dies_and_is_born_anew_while_the_others_stay)
{
    const View view = fixture_view(80, 24);
    Player *player = fixture_open(&view, "%s on_kill = dust\n[emitter dust]\n", CLOCK_OF("%H:%M"));
    const World *world = player->world;
    const Pool *pieces = &world->emitters[0].pool;
    const float border = space_from_cells(&world->space, (Vec2){60, 0}).x;
    size_t in_last_digit = 0;

    player_set_time(player, NOON + 59, TIME_RUNS);
    fixture_frame(player, 0.5);
    for (size_t i = 0; i < pieces->count; i++)
        in_last_digit += pieces->x[i] > border;
    fixture_frame(player, 1);
    ck_assert_uint_gt(in_last_digit, 100);
    ck_assert_uint_eq(world->emitters[1].pool.count, in_last_digit);
    for (size_t i = 0; i < pieces->count; i++)
        ck_assert_int_eq(pieces->spawned[i], pieces->x[i] > border ? TICKS_PER_SECOND : 0);
    player_close(player);
}

static const struct {
    size_t cols, rows;
    GlyphSet glyphs;
} screens[] = {
    {80, 24, GLYPHS_AUTO}, {80, 24, GLYPHS_ASCII}, {200, 55, GLYPHS_AUTO}, {30, 50, GLYPHS_AUTO},
    {120, 4, GLYPHS_AUTO}, {9, 2, GLYPHS_AUTO},    {3, 1, GLYPHS_AUTO},
};

/* Each piece takes longer to settle than its digit lasts, and an old one would settle too. */
START_TEST(a_clock_that_has_run_looks_like_one_that_opens_at_that_time)
{
    static const char text[] =
        CLOCK_OF("%H:%M:%S") "shape = none\n life = 1.5\n on_death = settled\n"
                             "[emitter settled]\n inherit = glyph\n shape = tile\n";
    View view = fixture_view(screens[_i].cols, screens[_i].rows);

    view.glyphs = screens[_i].glyphs;

    Player *old = fixture_open_seeded(&view, text, 1);
    Player *fresh = fixture_open_seeded(&view, text, 1);

    player_set_time(old, 10 * 3600 - 3, TIME_RUNS);
    fixture_frame(old, 5);
    player_set_time(old, 10 * 3600 + 2, TIME_WAITS);
    player_set_time(fresh, 10 * 3600 + 2, TIME_WAITS);
    ck_assert_uint_gt(perceived_lit_cells(fixture_frame(fresh, 2)), 0);
    ck_assert_uint_eq(perceived_fingerprint(fixture_frame(old, 2)),
                      perceived_fingerprint(fixture_frame(fresh, 0)));
    ck_assert_uint_eq(player_particle_count(old), player_particle_count(fresh));
    player_close(old);
    player_close(fresh);
}

START_TEST(no_two_digits_look_alike_down_to_three_rows)
{
    const View view = fixture_view(80, 3 + (size_t)_i);
    Player *player = fixture_open(&view, "%s", CLOCK_OF("%S"));
    uint64_t looks[10];

    for (size_t digit = 0; digit < COUNT_OF(looks); digit++) {
        player_set_time(player, (double)digit, TIME_WAITS);
        looks[digit] = perceived_fingerprint(fixture_frame(player, 0.1));
        for (size_t other = 0; other < digit; other++)
            ck_assert_uint_ne(looks[digit], looks[other]);
    }
    player_close(player);
}

START_TEST(the_dots_of_a_colon_stay_apart_on_three_rows)
{
    const View view = fixture_view(80, 3);
    Player *player = fixture_open(&view, "%s", CLOCK_OF(":%S"));
    const Mosaic *mosaic = &player->world->pictures[0];
    const TileRun colon = mosaic->slots->runs[0][0];

    ck_assert_uint_gt(colon.count, 0);
    for (size_t i = 0; i < colon.count; i++)
        ck_assert_uint_ne((size_t)mosaic->tiles[colon.first + i].row, 1);
    player_close(player);
}

/* %l is blank before a 9, and has a 1 there from 10 o'clock. */
START_TEST(a_time_that_is_an_obstacle_changes_its_form)
{
    const View view = fixture_view(LINE_COLS, 1);
    Player *player = fixture_open(
        &view, "%s",
        "[picture now]\n time = %l\n[obstacle digits]\n shape = picture\n"
        "[emitter drop]\n at = -0.5, 3\n velocity = 0, -6\n burst = 1\n repeat = 1\n"
        "life = 0.9\n obstacles = kill\n on_wall = mark\n[emitter mark]\n pinned = yes\n");
    const Pool *marks = &player->world->emitters[1].pool;

    player_set_time(player, 10 * 3600 - 2, TIME_RUNS);
    fixture_frame(player, 1.95);
    ck_assert_uint_eq(marks->count, 0);
    fixture_frame(player, 3);
    ck_assert_uint_eq(marks->count, 3);
    player_close(player);
}

START_TEST(a_time_that_is_a_sprite_is_a_text)
{
    const View view = fixture_view(80, 23);
    Player *player = fixture_open(
        &view, "%s", "[picture now]\n time = %H:%M:%S\n[emitter a]\n burst = 1\n sprite = now\n");

    ck_assert_uint_eq(perceived_lit_cells(fixture_frame(player, 1)), strlen("10:09:37"));
    ck_assert_uint_eq(fixture_first_lit(fixture_frame(player, 0))[7].glyph, '7');
    player_close(player);
}

static const char *library_reading(cinders_scene *scene, double seconds)
{
    static char text[LINE_COLS + 1];
    cinders_cell cell;

    cinders_step(scene, seconds);
    for (int col = 0; cinders_read_cell(scene, col, 0, &cell); col++)
        text[col] = cell.text[0];
    return trimmed(text);
}

static cinders_scene *open_library_line(void)
{
    cinders_scene *scene = cinders_open_text(CLOCK_OF("%H:%M:%S"), 1, NULL);

    ck_assert(cinders_resize(scene, LINE_COLS, 1, NULL));
    return scene;
}

START_TEST(the_librarys_time_is_fixed_until_the_caller_sets_it)
{
    cinders_scene *scene = open_library_line();

    ck_assert_str_eq(library_reading(scene, 4), "10:09:40");
    cinders_act(scene, CINDERS_RESTART);
    ck_assert_str_eq(library_reading(scene, 0), "10:09:36");
    ck_assert(cinders_option(scene, "time", "7:59:59", NULL));
    ck_assert_str_eq(library_reading(scene, 1.5), "08:00:00");
    cinders_act(scene, CINDERS_RESTART);
    ck_assert_str_eq(library_reading(scene, 0), "08:00:00");
    cinders_close(scene);
}

static const char *const bad_times[] = {"",         "12:00",     "24:00:00", "12:60:00",
                                        "-1:00:00", "12:00:00x", "noon"};

START_TEST(a_bad_time_of_day_is_refused_and_changes_nothing)
{
    cinders_scene *scene = open_library_line();
    cinders_error error;

    ck_assert(!cinders_option(scene, "time", bad_times[_i], &error));
    ck_assert_ptr_nonnull(strstr(error.message, "write it like 23:59:00"));
    ck_assert_str_eq(library_reading(scene, 0), "10:09:36");
    cinders_close(scene);
}

START_TEST(a_clock_takes_no_text_of_the_users)
{
    cinders_scene *scene = open_library_line();

    ck_assert(cinders_show_text(scene, "hello", NULL));
    ck_assert_str_eq(library_reading(scene, 0), "10:09:36");
    cinders_close(scene);
}

START_TEST(a_live_change_of_the_format_keeps_the_time)
{
    cinders_scene *scene = open_library_line();

    cinders_step(scene, 2);
    ck_assert(cinders_set(scene, "now.time", "%M.%S", NULL));
    ck_assert_str_eq(library_reading(scene, 2), "09.40");
    cinders_close(scene);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_time_reads_as_strftime_writes_it, 0, COUNT_OF(formats));
    tcase_add_loop_test(tests, a_bad_format_is_refused_with_its_cause, 0, COUNT_OF(bad_formats));
    tcase_add_test(tests, a_time_runs_with_the_steps_past_midnight_but_not_with_the_prewarm);
    tcase_add_test(tests, a_digit_that_changes_dies_and_is_born_anew_while_the_others_stay);
    tcase_add_loop_test(tests, a_clock_that_has_run_looks_like_one_that_opens_at_that_time, 0,
                        COUNT_OF(screens));
    tcase_add_loop_test(tests, no_two_digits_look_alike_down_to_three_rows, 0, 4);
    tcase_add_test(tests, the_dots_of_a_colon_stay_apart_on_three_rows);
    tcase_add_test(tests, a_time_that_is_an_obstacle_changes_its_form);
    tcase_add_test(tests, a_time_that_is_a_sprite_is_a_text);
    tcase_add_test(tests, the_librarys_time_is_fixed_until_the_caller_sets_it);
    tcase_add_loop_test(tests, a_bad_time_of_day_is_refused_and_changes_nothing, 0,
                        COUNT_OF(bad_times));
    tcase_add_test(tests, a_clock_takes_no_text_of_the_users);
    tcase_add_test(tests, a_live_change_of_the_format_keeps_the_time);
}
