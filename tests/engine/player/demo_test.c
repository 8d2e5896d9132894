/* The built-in tour. It is made of other scenes, so a change to one of those can spoil it. */
#include "player/player_state.h"
#include "scenefile/scene_names.h"
#include "support/flashes.h"
#include "support/player_fixture.h"
#include "support/suite.h"

#include <string.h>

enum { COLS = 80, ROWS = 24, LOOKS_A_SECOND = 4, LOOP_SECONDS = 81 };

static Player *open_demo(size_t cols, size_t rows)
{
    const View view = fixture_view(cols, rows);
    const Builtin *demo = scene_names_builtin("demo", &(Suggestion){.typed = "demo"});

    ck_assert_ptr_nonnull(demo);
    return fixture_open_seeded(&view, demo->text, 1);
}

static bool reads(const Grid *grid, const char *words)
{
    char text[COLS * ROWS + 1] = "";

    for (size_t i = 0; i < sizeof text - 1; i++)
        text[i] = (char)(grid->cells[i].glyph <= '~' ? grid->cells[i].glyph : '#');
    return strstr(text, words) != NULL;
}

static bool shows_logo(const Grid *grid)
{
    Grid top = *grid;

    top.rows = ROWS / 2 - 1;
    return perceived_lit_cells(&top) > 250;
}

static SectionSet shown_layers(const Player *player)
{
    SectionSet shown = 0;

    for (size_t i = 0; i < player->def->layer_count; i++)
        shown |= player_shown_layer(player, i) ? section_set_of(i) : 0;
    return shown;
}

/* Counts a look for each title that has formed, and is not fading. */
static void count_titles(const Player *player, int *looks)
{
    for (size_t i = 0; i < player->def->layer_count; i++)
        looks[i] +=
            player->world->layers[i].level == 1 && player_shown_layer(player, i)->world->finished;
}

START_TEST(played_once_it_is_never_empty_forms_each_title_and_ends_on_its_card)
{
    Player *player = open_demo(COLS, ROWS);
    int looks = 0, title_looks[MAX_SECTIONS] = {0};

    player_set_mode(player, PLAY_ONCE);

    const Grid *grid = fixture_frame(player, 0);

    ck_assert(shows_logo(grid) && reads(grid, "for your terminal"));
    for (; !player_is_finished(player); looks++) {
        ck_assert_int_le(looks, 90 * LOOKS_A_SECOND);
        grid = fixture_frame(player, 1.0 / LOOKS_A_SECOND);
        ck_assert_msg(perceived_lit_cells(grid) > COLS * ROWS / 20, "empty at look %d", looks);
        count_titles(player, title_looks);
    }
    ck_assert_int_ge(looks, 60 * LOOKS_A_SECOND);
    ck_assert(shows_logo(grid) && reads(grid, "choose a scene"));
    for (size_t i = 0; i < player->def->layer_count; i++) {
        const LayerDef *layer = &player->def->layers[i];

        if (layer->once && varied_bounds(&layer->delay).low > 0)
            ck_assert_msg(title_looks[i] >= LOOKS_A_SECOND / 2, "%s is cut short", layer->name);
    }
    player_close(player);
}
END_TEST

START_TEST(each_round_shows_the_same_layers_at_the_same_times)
{
    Player *player = open_demo(COLS, ROWS);
    SectionSet second_round[LOOP_SECONDS] = {0}, all = 0;

    player_advance_alone(player, 0.125);
    for (int second = 0; second < 5 * LOOP_SECONDS; second++) {
        all |= second == 0 || second >= LOOP_SECONDS ? shown_layers(player) : 0;
        if (second < 2 * LOOP_SECONDS)
            second_round[second % LOOP_SECONDS] = shown_layers(player);
        ck_assert(shown_layers(player) == second_round[second % LOOP_SECONDS]);
        player_advance_alone(player, 1);
    }
    ck_assert_int_eq(__builtin_popcountll(all), (int)player->def->layer_count);
    player_close(player);
}
END_TEST

START_TEST(the_logo_stands_in_every_frame_where_it_loops)
{
    Player *player = open_demo(COLS, ROWS);

    player_advance_alone(player, LOOP_SECONDS - 8);
    player_advance(player, 7.5);
    for (int step = 0; step < TICKS_PER_SECOND; step++)
        ck_assert(shows_logo(fixture_frame(player, 1.0 / TICKS_PER_SECOND)));
    player_close(player);
}
END_TEST

/* The test of every scene watches the first 20 seconds. */
START_TEST(it_flashes_at_most_three_times_a_second_to_the_end)
{
    Player *player = open_demo(60, 18);

    player_advance_alone(player, 19);
    ck_assert_double_le(flashes_most_in_a_second(player, LOOP_SECONDS - 19), 3);
    player_close(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, played_once_it_is_never_empty_forms_each_title_and_ends_on_its_card);
    tcase_add_test(tests, each_round_shows_the_same_layers_at_the_same_times);
    tcase_add_test(tests, the_logo_stands_in_every_frame_where_it_loops);
    tcase_add_test(tests, it_flashes_at_most_three_times_a_second_to_the_end);
}
