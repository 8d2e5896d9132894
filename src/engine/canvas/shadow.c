/* Computes the shadow that a layer casts on the layers behind it, so that its text is readable over
 * any scene. */
#include "canvas/canvas.h"

#include <string.h>

enum { REACH_COLS = 3, REACH_ROWS = 1 };

/* The shadow's strength, by the distance in rows and in columns from the cell that casts it. */
static const float falloff[REACH_ROWS + 1][REACH_COLS + 1] = {{1, 1, 0.8F, 0.4F},
                                                              {0.85F, 0.75F, 0.5F, 0.2F}};

/* A sample of at least this brightness casts a full shadow. */
static const float full_brightness = 0.3F;

/* A cell casts a full shadow once this share of it is covered. Below that, the shadow depends on
 * the square of the coverage, so that a spark or a snowflake casts almost none. */
static const float full_cover = 0.5F;

/* The share of its sample that a dot covers. */
static const float dot_cover = 0.3F;

static float sum_of(const Rgba *samples, size_t count)
{
    float sum = 0;

    for (size_t i = 0; i < count; i++)
        sum +=
            at_most(at_least(rgba_brightness(samples[i]), samples[i][ALPHA]) / full_brightness, 1);
    return sum;
}

/* How strong a shadow the cell casts, from 0 to 1. */
static float presence_at(const Canvas *canvas, size_t col, size_t row)
{
    const size_t cell = row * canvas->cols + col;
    const Plane *soft = canvas_soft(canvas);
    const SparsePlane *fine = canvas_fine(canvas);
    const Letter *letter = canvas_letter(canvas, cell);
    float mean = 0;

    for (size_t y = 0; soft->used[cell] && y < soft->down; y++)
        mean += sum_of(plane_cell(soft, col, row) + y * soft->width, 2) / (float)(2 * soft->down);
    if (fine->slots[cell])
        mean += dot_cover * sum_of(sparse_plane_at(fine, cell), fine->across * fine->down) /
                (float)(fine->across * fine->down);

    float presence = mean * mean / (full_cover * full_cover);

    if (letter)
        presence +=
            letter->as_written ? 1 : rgba_brightness(rgba_opaque(letter->color)) / full_brightness;
    return at_most(presence, 1);
}

static size_t distance(size_t a, size_t b)
{
    return larger(a, b) - smaller(a, b);
}

static void darken_around(Canvas *canvas, size_t col, size_t row, float depth)
{
    for (size_t y = row - smaller(row, REACH_ROWS); y <= row + REACH_ROWS && y < canvas->rows;
         y++) {
        for (size_t x = col - smaller(col, REACH_COLS); x <= col + REACH_COLS && x < canvas->cols;
             x++) {
            const uint8_t cast = (uint8_t)(depth * falloff[distance(y, row)][distance(x, col)]);
            uint8_t *shadow = &canvas->shadow[y * canvas->cols + x];

            *shadow = cast > *shadow ? cast : *shadow;
        }
    }
}

void canvas_cast_shadow(Canvas *canvas, float strength)
{
    if (strength == canvas->shadow_strength)
        return;
    canvas->shadow_strength = strength;
    canvas->typeset_by = NULL;
    memset(canvas->shadow, 0, canvas->cols * canvas->rows);
    for (size_t row = 0, cell = 0; row < canvas->rows; row++)
        for (size_t col = 0; col < canvas->cols; col++, cell++)
            if (canvas_has_samples(canvas, cell) || canvas_letter(canvas, cell))
                darken_around(canvas, col, row,
                              presence_at(canvas, col, row) * strength * UINT8_MAX);
}
