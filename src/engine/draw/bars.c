/* Bars, which stand on the floor and whose heights are shown in eighths of a cell.
 *
 * Of an emitter's particles only the highest in each column is painted, so any number of them make
 * one even body. It is painted on the soft plane like any other, and each of its cells notes where
 * between the samples the top really is. */
#include "draw/bars.h"

#include "sim/walls.h"

enum { WORK_PER_COLUMN = 2, WORK_PER_CELL = 12 };

/* In cells. A bar that lies just halfway between two places must go the same way in every frame. */
static const float rounding_bias = 0.01F;

/* The nearest from 0 to `most`. */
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
        if (height > canvas->skyline[col].height)
            canvas->skyline[col] = (BarTop){mark->paint, height, mark->index};
    return WORK_PER_COLUMN * (right - left);
}

/* The rows below a bar's foot. */
static size_t rows_under(const Brush *brush, const BarTop *top)
{
    const Space *space = &brush->world->space;
    const Vec2 foot = {0, walls_floor(brush->emitter, top->particle, space->half_height)};

    return nearest_whole((float)space->rows - space_to_cells(space, foot).y, space->rows);
}

/* With `color_by = y` the colours run up the bar. `storey` is a row, counted from the bottom. */
static Paint paint_at(const Brush *brush, const ParticleColors *tables, const BarTop *top,
                      size_t storey)
{
    Paint paint = top->paint;

    if (brush->emitter->def->color_by == COLOR_BY_Y) {
        const float share = ((float)storey + 0.5F) / (float)brush->canvas->rows;
        const Variates variates = brush->emitter->pool.variate[top->particle];

        paint.color =
            tables->colors[curve_table_entry(tables->color_shape, share, variates.color)] *
            brush->channels;
    }
    return paint;
}

/* A cell that is partly filled has paint in its lowest samples, and none in its highest. */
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
        BarTop *top = &canvas->skyline[col];

        if (top->height == 0)
            continue;
        for (size_t storey = rows_under(brush, top); storey * EIGHTHS < top->height; storey++) {
            const Paint paint = paint_at(brush, tables, top, storey);

            fill_cell(brush, col, canvas->rows - 1 - storey,
                      smaller(top->height - storey * EIGHTHS, EIGHTHS), &paint);
            cells++;
        }
        top->height = 0;
    }
    return WORK_PER_CELL * cells;
}
