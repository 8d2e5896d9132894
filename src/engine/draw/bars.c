/* Draws `shape = bar`: columns that rise from the floor, with heights in eighths of a cell.
 *
 * Only an emitter's highest particle in each column is painted, so overlapping bars form one even
 * body. Bars go on the soft plane like any other paint. Its samples are too coarse for eighths, so
 * `Canvas.eighths` also records how full each cell is. */
#include "draw/brush.h"

#include "sim/walls.h"

enum { WORK_PER_COLUMN = 2, WORK_PER_CELL = 12 };

/* In cells. Makes a bar that lies exactly between two positions round the same way in every
 * frame. */
static const float rounding_bias = 0.01F;

/* Rounds to the nearest integer from 0 to `most`. */
static size_t nearest_whole(float value, size_t most)
{
    return value > 0 ? (size_t)at_most(value + 0.5F + rounding_bias, (float)most) : 0;
}

size_t shape_bar(const Brush *brush, const Mark *mark)
{
    const Canvas *canvas = brush->canvas;
    const Vec2 top = brush_in_cells(brush, mark->at);
    const float reach = brush_radius(brush, mark) * brush->scale.x / PLANE_ACROSS;
    const float width = reach > 0 ? at_least(floorf(2 * reach + 0.5F), 1) : 0;
    const size_t left = nearest_whole(top.x - width / 2, canvas->cols);
    const size_t right = nearest_whole(top.x + width / 2, canvas->cols);
    const size_t height =
        nearest_whole(((float)canvas->rows - top.y) * EIGHTHS, canvas->rows * EIGHTHS);

    for (size_t col = left; col < right; col++)
        if (height > canvas->bar_tops[col].height)
            canvas->bar_tops[col] = (BarTop){mark->paint, height, mark->index};
    return WORK_PER_COLUMN * (right - left);
}

/* The number of rows between the bar's floor and the bottom of the screen. */
static size_t rows_under(const Brush *brush, const BarTop *top)
{
    const Space *space = &brush->world->space;
    const Vec2 foot = {0, walls_floor(brush->emitter, top->particle, space->half_height)};

    return nearest_whole((float)space->rows - space_to_cells(space, foot).y, space->rows);
}

/* With `color_by = y`, the colour changes along the height of the bar. */
static Paint paint_at(const Brush *brush, const ParticleColors *tables, const BarTop *top,
                      size_t rows_up)
{
    Paint paint = top->paint;

    if (brush->emitter->def->color_by == COLOR_BY_Y) {
        const float share = ((float)rows_up + 0.5F) / (float)brush->canvas->rows;
        const Variates variates = brush->emitter->pool.variate[top->particle];

        paint.color =
            tables->colors[curve_table_entry(tables->color_shape, share, variates.color)] *
            brush->channels;
    }
    return paint;
}

/* A partly filled cell always has paint in its lowest samples and none in its highest samples. */
static void fill_cell(const Brush *brush, size_t col, size_t row, size_t eighths,
                      const Paint *paint)
{
    Plane *plane = brush->plane;
    const size_t cell = row * plane->cols + col;
    const size_t nearest = (eighths * plane->down + EIGHTHS / 2) / EIGHTHS;
    const size_t filled =
        eighths == EIGHTHS ? plane->down : smaller(larger(nearest, 1), plane->down - 1);

    for (size_t y = plane->down - filled; y < plane->down; y++)
        for (size_t x = 0; x < PLANE_ACROSS; x++)
            paint_sample(plane_cell(plane, col, row) + y * plane->width + x, paint, 1);
    plane->used[cell] = true;
    brush->canvas->eighths[cell] = (uint8_t)eighths;
    brush->canvas->has_bars = true;
}

size_t bars_paint(const Brush *brush, const ParticleColors *tables)
{
    const Canvas *canvas = brush->canvas;
    size_t cells = 0;

    for (size_t col = 0; col < canvas->cols; col++) {
        BarTop *top = &canvas->bar_tops[col];

        if (top->height == 0)
            continue;
        for (size_t rows_up = rows_under(brush, top); rows_up * EIGHTHS < top->height; rows_up++) {
            const Paint paint = paint_at(brush, tables, top, rows_up);

            fill_cell(brush, col, canvas->rows - 1 - rows_up,
                      smaller(top->height - rows_up * EIGHTHS, EIGHTHS), &paint);
            cells++;
        }
        top->height = 0;
    }
    return WORK_PER_CELL * cells;
}
