/* A screensaver's first seconds: the text that was on the screen stands, then goes to pieces. */
#include "show/intro.h"

#include "base/random.h"
#include "scenefile/builtin.h"

#include <string.h>

#define SHORTEST 1.0 /* seconds */
#define LONGEST 8.0

void intro_start(Intro *intro, const Source *text, const View *view, uint64_t seed)
{
    Random random = {seed};
    const Builtin *way = &builtin_intros[random_index(&random, builtin_intro_count)];
    View own_colors = *view;
    Error ignored;
    Scene *scene = scene_parse(way->name, way->text, strlen(way->text), &ignored);

    own_colors.palette.count = 0;
    *intro = (Intro){.text = text};
    intro->player = scene ? player_open(scene, &own_colors, seed, &ignored) : NULL;
    if (intro->player && !player_set_sources(intro->player, &intro->text, 1, &ignored))
        intro_end(intro);
}

void intro_end(Intro *intro)
{
    player_close(intro->player);
    intro->player = NULL;
}

void intro_advance(Intro *intro, double seconds)
{
    if (!intro->player)
        return;
    player_advance(intro->player, seconds);
    intro->age += seconds;
    if (intro->age > (player_particle_count(intro->player) ? LONGEST : SHORTEST))
        intro_end(intro);
}

void intro_draw(Intro *intro)
{
    if (intro->player)
        player_draw(intro->player);
}

void intro_cover(Intro *intro, Grid *frame, Ink background)
{
    if (!intro->player)
        return;

    const Grid *cover = player_cells(intro->player);

    for (size_t row = 0; row < cover->rows; row++)
        for (size_t col = 0; col < cover->cols; col++) {
            const Cell *cell = grid_at(cover, col, row);

            if (cell->glyph != GLYPH_NONE && (cell->glyph != ' ' || cell->background != background))
                grid_put(frame, col, row, *cell);
        }
}
