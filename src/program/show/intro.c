/* A screensaver's first seconds: the text that was on the screen stands, then goes to pieces. */
#include "show/intro.h"

#include "base/random.h"
#include "scenefile/builtin.h"

#include <string.h>

#define SHORTEST 1.0 /* seconds */
#define LONGEST 8.0

void opening_start(Opening *opening, const Source *text, const View *view, uint64_t seed)
{
    Random random = {seed};
    const Builtin *way = &builtin_intros[random_index(&random, builtin_intro_count)];
    View own_colors = *view;
    Error ignored;
    Scene *scene = scene_parse(way->name, way->text, strlen(way->text), &ignored);

    own_colors.palette.count = 0;
    *opening = (Opening){.text = text};
    opening->player = scene ? player_open(scene, &own_colors, seed, &ignored) : NULL;
    if (opening->player && !player_set_sources(opening->player, &opening->text, 1, &ignored))
        opening_end(opening);
}

void opening_end(Opening *opening)
{
    player_close(opening->player);
    opening->player = NULL;
}

void opening_advance(Opening *opening, double seconds)
{
    if (!opening->player)
        return;
    player_advance(opening->player, seconds);
    opening->age += seconds;
    if (opening->age > (player_particle_count(opening->player) ? LONGEST : SHORTEST))
        opening_end(opening);
}

void opening_draw(Opening *opening)
{
    if (opening->player)
        player_draw(opening->player);
}

void opening_cover(Opening *opening, Grid *frame, Ink background)
{
    if (!opening->player)
        return;

    const Grid *cover = player_cells(opening->player);

    for (size_t row = 0; row < cover->rows; row++)
        for (size_t col = 0; col < cover->cols; col++) {
            const Cell *cell = grid_at(cover, col, row);

            if (cell->glyph != GLYPH_NONE && (cell->glyph != ' ' || cell->background != background))
                grid_put(frame, col, row, *cell);
        }
}
