/* The HUD on screens of every small size, and the table of keys. */
#include "base/maths.h"
#include "live/bindings.h"
#include "support/suite.h"
#include "support/tempdir.h"

static const char *const ways_in[] = {"?",    "m",   "e",  "es",       "es\r", "il",
                                      "e\r",  "ea",  "e/", "m/a",      "m/z",  "elq",
                                      "ejjj", "e{s", "eR", "v+]wgctn", "vmj"};

static void assert_well_formed(const Grid *frame, Repertoire repertoire)
{
    bool sound = true;

    for (size_t i = 0; i < frame->cols * frame->rows; i++) {
        const Glyph glyph = frame->cells[i].glyph;
        const bool after_wide = i % frame->cols && glyph_width(frame->cells[i - 1].glyph) == 2;

        sound &= (glyph == GLYPH_NONE) == after_wide && (glyph == GLYPH_NONE || glyph >= ' ');
        sound &= glyph_width(glyph) == 1 || (i + 1) % frame->cols != 0;
        sound &= repertoire != REPERTOIRE_ASCII || glyph <= '~';
    }
    ck_assert_msg(sound, "at %zux%zu", frame->cols, frame->rows);
}

static void draw_at_every_size(Session *session, Repertoire repertoire)
{
    View view = *show_view(session->show);
    Error error;

    view.repertoire = repertoire;
    for (view.rows = 1; view.rows <= 26; view.rows += 1 + view.rows / 6)
        for (view.cols = 1; view.cols <= 84; view.cols += 1 + view.cols / 12) {
            ck_assert(show_set_view(session->show, &view, &error));
            show_draw(session->show);

            Grid *frame = show_cells(session->show);

            hud_draw(session, frame);
            assert_well_formed(frame, repertoire);
        }
}

START_TEST(the_hud_keeps_to_the_grid_and_its_repertoire_at_any_size)
{
    Options options = {
        .fps = 30, .speed = 1, .overlays = {.clock = "%H:%M", .message = "桜 in bloom"}};
    const View view = {80, 24, 0.5F, .depth = DEPTH_256};
    Playlist playlist;
    UserSources user_sources = {0};
    Session session = {.options = &options};
    Error error;

    tempdir_write("cinders/scenes/桜の花.ini",
                  "[scene]\nabout = 桜の花びら, and a good many words\n"
                  "[emitter petal]\nburst = 1\nspeed = 0.001..0.002\n"
                  "at = {0.25 * sin(tau * u) + 0.125 * noise(t)}, {0.25 * cos(tau * u)}\n"
                  "[action a]\nwhen = click\nhelp = 散る花\n");
    string_list_add(&options.scenes, "桜の花");
    ck_assert_msg(playlist_open(&playlist, &options, &error) == 0, "%s", error.message);
    ck_assert(show_open(&session.show, &playlist, &user_sources, &session.feeds, &view, &error));
    session_report(&session);
    show_advance(session.show, 0);
    for (const char *key = ways_in[_i]; *key; key++)
        input_handle(&session, &(Event){.kind = EVENT_KEY, .key = (uint32_t)*key});
    if (session.stats_shown)
        error_set(&session.file_error, "桜の花.ini:3: a fault");

    draw_at_every_size(&session, REPERTOIRE_UNICODE);
    draw_at_every_size(&session, REPERTOIRE_ASCII);
    session_close(&session);
    playlist_close(&playlist);
    options_free(&options);
}
END_TEST

START_TEST(text_stands_on_nothing_darker_than_a_theme)
{
    const Rgb nord = {0x2e, 0x34, 0x40};
    View view = {1, 1, 0.5F, .depth = _i ? DEPTH_256 : DEPTH_8};
    Grid grid = {0};

    ck_assert(grid_resize(&grid, 1, 1));

    const TextWriter screen = writer_for_screen(&grid, &view);
    TextWriter writer = screen;

    writer_put(&writer, 'a');
    ck_assert_uint_ne(grid.cells->background, INK_DEFAULT);
    view.own_background = nord;
    writer = screen;
    writer_put(&writer, 'a');
    ck_assert_uint_eq(grid.cells->background, INK_DEFAULT);
    grid_free(&grid);
}
END_TEST

START_TEST(no_key_is_bound_twice)
{
    for (size_t a = 0; a < binding_count * BINDING_MAX_KEYS; a++)
        for (size_t b = 0; b < a; b++) {
            const Binding *one = &bindings[a / BINDING_MAX_KEYS];
            const Binding *other = &bindings[b / BINDING_MAX_KEYS];
            const uint32_t key = one->keys[a % BINDING_MAX_KEYS].key;
            const bool never_together = one->scope != other->scope &&
                                        one->scope != IN_EVERY_SCENE &&
                                        other->scope != IN_EVERY_SCENE;

            ck_assert(!key || never_together || key != other->keys[b % BINDING_MAX_KEYS].key);
        }
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, the_hud_keeps_to_the_grid_and_its_repertoire_at_any_size, 0,
                        COUNT_OF(ways_in));
    tcase_add_loop_test(tests, text_stands_on_nothing_darker_than_a_theme, 0, 2);
    tcase_add_test(tests, no_key_is_bound_twice);
}
