/* The built-in scenes for text: how they end when played once, and as the screensaver's opening. */
#include "player/player_state.h"
#include "scenefile/builtin.h"

#include "base/buffer.h"
#include "scenefile/edit.h"
#include "support/flashes.h"
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

static const double frame_seconds = 1.0 / 30;

static const struct {
    const char *name;
    double shortest, longest; /* seconds */
    bool has_setting;         /* stars, a sea or the like, which stay while the text stands */
} scenes[] = {
    {"matrix", 2, 4, true},     {"laser", 2, 4, true},      {"blackhole", 2, 4, true},
    {"gather", 2, 4, true},     {"wave", 2, 4, true},       {"pour", 2, 4, false},
    {"decrypt", 2, 4, false},   {"ignite", 2, 4, false},    {"assemble", 2, 4, false},
    {"burn", 4, 6.1, false},    {"crumble", 4, 6.1, false}, {"blow", 4, 6.1, false},
    {"shatter", 4, 6.1, false}, {"settle", 2, 4, false},
};

/* All but the last take their text apart. */
enum { TAKING_APART = COUNT_OF(scenes) - 1 };

static const char *const intros[] = {"burn", "crumble", "blow"};

typedef enum { ONE_LETTER, STYLED, SCREENFUL, BANNER, PICTURE } Subject;

static const struct {
    Subject subject;
    size_t cols, rows;
} cases[] = {
    {ONE_LETTER, 1, 1},  {ONE_LETTER, 200, 55}, {STYLED, 80, 1},  {STYLED, 200, 2},
    {SCREENFUL, 80, 24}, {SCREENFUL, 9, 60},    {BANNER, 200, 7}, {PICTURE, 80, 12},
};

static Source *screenful(size_t cols, size_t rows)
{
    Buffer text = {0};

    for (size_t i = 0; i < cols * rows; i++)
        buffer_add(&text, &"abcdefg"[i % 7], 1);

    Source *source = source_from_text(text.bytes, text.length, TEXT_IN_PLACE, &(Error){""});

    buffer_free(&text);
    return source;
}

static Source *make_source(Subject subject, size_t cols, size_t rows)
{
    static const char styled[] =
        "plain \033[1;31mbold\033[m \033[38;5;17m漢字\033[44m e\u0301 \nnext";
    Pixel pixels[] = {
        {{200, 30, 0}, 255}, {{0, 0, 90}, 255}, {{255, 255, 255}, 128}, {{9, 200, 99}, 255}};
    Error error = {""};

    switch (subject) {
    case ONE_LETTER:
        return source_from_text("x", 1, TEXT_CENTRED, &error);
    case STYLED:
        return source_from_text(styled, strlen(styled), TEXT_IN_PLACE, &error);
    case SCREENFUL:
        return screenful(cols, rows);
    case BANNER:
        return source_from_banner("hôte-1", TEXT_IN_PLACE, &error);
    default:
        return source_from_bitmap(&(Bitmap){2, 2, pixels}, &error);
    }
}

static Player *open_on(const char *text, const View *view, const Source *const *source,
                       PlayMode mode, uint64_t seed)
{
    Player *player = fixture_open_seeded(view, text, seed);

    player_set_mode(player, mode);
    ck_assert(player_set_sources(player, source, 1, &(Error){""}));
    return player;
}

/* How many cells differ from those of the source when it simply stands there. */
static size_t cells_out_of_place(const Grid *grid, const View *view, const Source *const *source)
{
    Player *still = open_on("[emitter still]\n emit_from = picture", view, source, PLAY_REPEAT, 1);
    const Grid *wanted = fixture_frame(still, 0);
    size_t count = 0;

    ck_assert_uint_gt(perceived_lit_cells(wanted), 0);
    for (size_t i = 0; i < view->cols * view->rows; i++)
        count += !cell_equal(&grid->cells[i], &wanted->cells[i]);
    player_close(still);
    return count;
}

/* Whether a screenful's first two rows have all their letters, in whatever colours. */
static bool two_rows_stand(const Grid *grid)
{
    for (size_t i = 0; i < 2 * grid->cols; i++)
        if (grid->cells[i].glyph != (Glyph) "abcdefg"[i % 7])
            return false;
    return true;
}

/* The particles that hold a piece of a picture, rather than stand for a part of it. */
static size_t piece_count(const Player *player)
{
    size_t count = 0;

    for (size_t e = 0; e < player->def->emitter_count; e++) {
        const Pool *pool = &player->world->emitters[e].pool;

        for (size_t i = 0; i < pool->count; i++)
            count += pool->traits[i].picture != NO_PICTURE && pool->traits[i].parts == 0;
    }
    return count;
}

static double play_to_the_end(Player *player)
{
    int frames = 0;

    ck_assert(player_can_finish(player));
    for (; !player_is_finished(player) && frames < 300; frames++)
        player_advance(player, frame_seconds);
    return frames * frame_seconds;
}

START_TEST(played_once_it_ends_in_time_with_everything_in_place)
{
    const char *name = scenes[_i].name;

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const View view = fixture_view(cases[i].cols, cases[i].rows);
        Source *source = make_source(cases[i].subject, view.cols, view.rows);
        const Source *const sources[] = {source};
        Player *player = open_on(scene_builtin_text(name), &view, sources, PLAY_ONCE, i);
        const double seconds = play_to_the_end(player);
        const size_t wrong = cells_out_of_place(fixture_frame(player, 0), &view, sources);

        ck_assert_msg(seconds >= scenes[_i].shortest && seconds <= scenes[_i].longest,
                      "%s takes %.2f s in case %zu", name, seconds, i);
        ck_assert_msg(wrong == 0, "%s leaves %zu cells wrong in case %zu", name, wrong, i);
        player_close(player);
        source_free(source);
    }
}

START_TEST(the_text_is_taken_apart_and_does_not_jump_into_place_at_the_end)
{
    const View view = fixture_view(80, 24);
    Source *source = screenful(view.cols, view.rows);
    const Source *const sources[] = {source};
    Player *player = open_on(scene_builtin_text(scenes[_i].name), &view, sources, PLAY_ONCE, 1);
    size_t most = 0, last = 0;

    for (; !player_is_finished(player); player_advance(player, 0.1)) {
        last = cells_out_of_place(fixture_frame(player, 0), &view, sources);
        most = larger(most, last);
    }
    ck_assert_uint_gt(most, view.cols * view.rows * 3 / 4);
    ck_assert_msg(last < view.cols / 4, "%s: %zu cells jump", scenes[_i].name, last);
    player_close(player);
    source_free(source);
}

START_TEST(of_several_texts_it_ends_on_the_first)
{
    const View view = fixture_view(20, 3);
    Source *first = screenful(3, 1), *second = screenful(5, 1);
    const Source *const sources[] = {first, second};
    Player *player = open_on(scene_builtin_text(scenes[_i].name), &view, sources, PLAY_ONCE, 1);

    ck_assert(player_set_sources(player, sources, 2, &(Error){""}));
    play_to_the_end(player);
    ck_assert_uint_eq(cells_out_of_place(fixture_frame(player, 0), &view, sources), 0);
    player_close(player);
    source_free(first);
    source_free(second);
}

/* A piece that a click left behind would be there for good. */
START_TEST(otherwise_it_repeats_and_clicks_do_not_multiply_the_text)
{
    const View view = fixture_view(40, 12);
    Source *source = screenful(view.cols, 2);
    const Source *const sources[] = {source};
    Player *player = open_on(scene_builtin_text(scenes[_i].name), &view, sources, PLAY_REPEAT, 1);
    size_t returns = 0;
    bool stood = true;

    for (int click = 0; click < 12; click++) {
        player_advance(player, 0.45 * click);
        player_act(player, ACT_CLICK);
    }
    for (int i = 0; i < 280; i++) {
        const Grid *grid = fixture_frame(player, 0.25);
        const size_t count =
            scenes[_i].has_setting ? piece_count(player) : player_particle_count(player);
        const bool stands = two_rows_stand(grid) && count == 2 * view.cols;

        returns += stands && !stood;
        stood = stands;
    }
    ck_assert(!player_can_finish(player) && !player_is_finished(player));
    ck_assert_msg(returns >= 3, "%s stood %zu times", scenes[_i].name, returns);
    player_close(player);
    source_free(source);
}

START_TEST(where_the_text_stands_at_first_something_moves_around_it)
{
    const View view = fixture_view(80, 24);
    Source *source = screenful(10, 1);
    const Source *const sources[] = {source};
    Player *player = open_on(scene_builtin_text(intros[_i]), &view, sources, PLAY_REPEAT, 1);

    ck_assert_uint_ge(cells_out_of_place(fixture_frame(player, 0), &view, sources), 5);
    player_close(player);
    source_free(source);
}

START_TEST(as_an_intro_it_stands_for_a_second_and_leaves_nothing_within_seven)
{
    const View view = fixture_view(80, 24);
    Source *source = screenful(view.cols, view.rows);
    const Source *const sources[] = {source};
    Player *player = open_on(scene_builtin_text(intros[_i]), &view, sources, PLAY_INTRO, 1);

    ck_assert_uint_eq(cells_out_of_place(fixture_frame(player, 1), &view, sources), 0);
    ck_assert_double_le(flashes_most_in_a_second(player, 6), 3);
    ck_assert(player_is_finished(player));
    ck_assert_uint_eq(player_particle_count(player), 0);
    ck_assert_uint_eq(perceived_lit_cells(fixture_frame(player, 0)), 0);
    player_close(player);
    source_free(source);
}

/* The beam comes from above, so it ends in the lowest row that has any of it. */
START_TEST(the_lasers_beam_ends_on_the_letter_that_it_cut_last)
{
    static const char text[] = "a      b      c      d      e";
    const View view = fixture_view(80, 24);
    Error error = {""};
    Source *source = source_from_text(text, strlen(text), TEXT_CENTRED, &error);
    const Source *const sources[] = {source};
    Scene *scene = scene_accepted(scene_builtin_text("laser"));
    Scene *sparkless = scene_with(scene, "sparks=0", &error);
    Player *player = player_open(scene_with(sparkless, "bed.rate=0", &error), &view, 1, &error);

    ck_assert(player_set_sources(player, sources, 1, &error));
    for (Glyph letter = 'a'; letter < 'e'; letter++) {
        /* The five letters are cut 0.625 s apart. */
        const Grid *grid = fixture_frame(player, letter == 'a' ? 0.2 : 0.625);
        size_t newest = 0, beam_above = 0, lit_below = 0;

        for (size_t i = 0; i < view.cols * view.rows; i++)
            newest = grid->cells[i].glyph >= 'a' && grid->cells[i].glyph <= 'e' ? i : newest;
        for (size_t i = newest - view.cols; i < newest - view.cols + 5; i++)
            beam_above += grid->cells[i].glyph != ' ';
        for (size_t i = newest + 3; i < view.cols * view.rows; i++)
            lit_below += grid->cells[i].glyph != ' ';
        ck_assert_uint_eq(grid->cells[newest].glyph, letter);
        ck_assert_uint_gt(beam_above, 0);
        ck_assert_uint_eq(lit_below, 0);
    }
    player_close(player);
    scene_free(sparkless);
    scene_free(scene);
    source_free(source);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, of_several_texts_it_ends_on_the_first, 0, COUNT_OF(scenes));
    tcase_add_loop_test(tests, played_once_it_ends_in_time_with_everything_in_place, 0,
                        COUNT_OF(scenes));
    tcase_add_loop_test(tests, the_text_is_taken_apart_and_does_not_jump_into_place_at_the_end, 0,
                        TAKING_APART);
    tcase_add_loop_test(tests, otherwise_it_repeats_and_clicks_do_not_multiply_the_text, 0,
                        TAKING_APART);
    tcase_add_loop_test(tests, where_the_text_stands_at_first_something_moves_around_it, 0,
                        COUNT_OF(intros));
    tcase_add_loop_test(tests, as_an_intro_it_stands_for_a_second_and_leaves_nothing_within_seven,
                        0, COUNT_OF(intros));
    tcase_add_test(tests, the_lasers_beam_ends_on_the_letter_that_it_cut_last);
}
