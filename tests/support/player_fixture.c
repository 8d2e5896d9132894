/* Plays scenes given as text, with no terminal. */
#include "support/player_fixture.h"

#include "support/scene_fixture.h"

#include <check.h>
#include <stdarg.h>
#include <stdio.h>

View fixture_view(size_t cols, size_t rows)
{
    return (View){
        .cols = cols,
        .rows = rows,
        .cell_aspect = 0.5F,
        .repertoire = REPERTOIRE_UNICODE,
        .depth = DEPTH_256,
    };
}

Player *fixture_open_seeded(const View *view, const char *text, uint64_t seed)
{
    Error error = {""};
    Player *player = player_open(scene_accepted(text), view, seed, &error);

    ck_assert_msg(player != NULL, "%s", error.message);
    return player;
}

Player *fixture_open(const View *view, const char *format, ...)
{
    char text[4096];
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ck_assert_int_lt(length, sizeof text);
    return fixture_open_seeded(view, text, 1);
}

const Grid *fixture_frame(Player *player, double seconds)
{
    player_advance(player, seconds);
    player_draw(player);
    return player_cells(player);
}

const Cell *fixture_first_lit(const Grid *grid)
{
    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        if (perceived_is_lit(&grid->cells[i]))
            return &grid->cells[i];
    ck_abort_msg("the screen is empty");
    return NULL;
}
