/* Hides the jump where an animation loops, by fading its first frames in over its last. */
#include "record/seam.h"

#include "base/maths.h"
#include "raster/raster.h"

#include <stdlib.h>

#define FADE_SECONDS 1.0
#define LONGEST_FADE 0.2 /* as a share of the loop */

enum { MOST_HELD_CELLS = 1 << 21 }; /* 64 MB, which shortens the fade only on a huge screen */

bool seam_open(Seam *seam, size_t cols, size_t rows, size_t loop_frames, double fps)
{
    const size_t wanted = (size_t)fmin(FADE_SECONDS * fps, LONGEST_FADE * (double)loop_frames);

    *seam = (Seam){loop_frames, .frames = smaller(wanted, MOST_HELD_CELLS / (cols * rows))};
    seam->opening = calloc(seam->frames + 1, sizeof *seam->opening);
    for (size_t i = 0; seam->opening && i < seam->frames; i++)
        if (!grid_resize(&seam->opening[i], cols, rows))
            return false;
    return seam->opening && grid_resize(&seam->mixed, cols, rows);
}

void seam_close(Seam *seam)
{
    for (size_t i = 0; seam->opening && i < seam->frames; i++)
        grid_free(&seam->opening[i]);
    free(seam->opening);
    grid_free(&seam->mixed);
}

/* Mixes the squares, which approximates linear light. A plain mix from yellow to black would pass
 * through olive. */
static uint8_t mix_light(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)(sqrtf(lerp((float)(from * from), (float)(to * to), share)) + 0.5F);
}

static Ink mix_ink(Rgb from, Rgb to, float share)
{
    return ink_exact((Rgb){mix_light(from.r, to.r, share), mix_light(from.g, to.g, share),
                           mix_light(from.b, to.b, share)});
}

/* Returns the cell with `share` of a flat colour mixed in. */
static Cell tinted(Cell cell, const CellColors *colors, Rgb tint, float share)
{
    cell.glyph = cell.glyph == GLYPH_NONE ? ' ' : cell.glyph;
    cell.foreground = mix_ink(colors->front, tint, share);
    cell.background = mix_ink(colors->back, tint, share);
    cell.source = 0;
    cell.solid = INK_DEFAULT;
    return cell;
}

/* The point in the fade, from 0 to 1, at which a cell switches to the new character. It differs
 * between neighbours, so that the cells do not all switch in one frame. */
static float switch_point(size_t col, size_t row)
{
    enum { STEPS = 16 };

    return lerp(0.25F, 0.75F, (float)((col * 7 + row * 11) % STEPS) / (STEPS - 1));
}

/* A cell can show only one character. So one of the two cells keeps its character, and the other
 * contributes only its mean colour. */
static Cell mix_cells(const Grid *from, const Grid *to, size_t col, size_t row, float share)
{
    const Cell *old = grid_at(from, col, row);
    const Cell *new = grid_at(to, col, row);

    if (cell_equal(old, new) && ink_exact(from->backdrop) == ink_exact(to->backdrop))
        return *old;

    const CellColors old_colors = raster_colors(old, from->backdrop);
    const CellColors new_colors = raster_colors(new, to->backdrop);

    /* A wide character also covers the next cell, so it must not hide a character there. */
    const bool covers_new =
        glyph_width(old->glyph) == 2 && !raster_colors(new + 1, to->backdrop).is_flat;

    if ((new_colors.is_flat && !covers_new) ||
        (!old_colors.is_flat && share < switch_point(col, row)))
        return tinted(*old, &old_colors, new_colors.mean, share);
    return tinted(*new, &new_colors, old_colors.mean, 1 - share);
}

static void mix_frames(const Grid *from, const Grid *to, float share, Grid *mixed)
{
    mixed->backdrop = from->backdrop;
    for (size_t row = 0; row < mixed->rows; row++)
        for (size_t col = 0; col < mixed->cols;) {
            const Cell cell = mix_cells(from, to, col, row, share);

            grid_put(mixed, col, row, cell);
            col += glyph_width(cell.glyph);
        }
}

const Grid *seam_pass(Seam *seam, const Grid *frame)
{
    const size_t index = seam->played++;

    if (index < seam->frames) {
        grid_copy(&seam->opening[index], frame);
        return NULL;
    }
    if (seam->frames == 0 || index < seam->loop_frames)
        return frame;

    const size_t faded = index - seam->loop_frames;

    mix_frames(frame, &seam->opening[faded], smooth((float)(faded + 1) / (float)seam->frames),
               &seam->mixed);
    return &seam->mixed;
}
