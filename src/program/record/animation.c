/* What GIF and WebP share: frames become patches of what has changed. */
#include "record/animation.h"

#include "base/maths.h"
#include "raster/raster.h"

#include <string.h>

#define READING_SECONDS 2.0 /* for which the end of what plays once stands, before the loop */

/* The right and the bottom are just outside it. */
typedef struct {
    size_t left, top, right, bottom;
} CellBox;

static bool has_changed(const Grid *shown, const Grid *frame, size_t col, size_t row)
{
    if (!shown->cells || ink_exact(shown->backdrop) != ink_exact(frame->backdrop))
        return true;

    const Cell *old = grid_at(shown, col, row);
    const Cell *cell = grid_at(frame, col, row);

    return !cell_equal(old, cell) ||
           (cell->glyph == GLYPH_NONE && col > 0 && !cell_equal(old - 1, cell - 1));
}

/* Its right is 0 if nothing has. */
static CellBox changed_box(const Grid *shown, const Grid *frame)
{
    CellBox box = {frame->cols, frame->rows, 0, 0};

    for (size_t row = 0; row < frame->rows; row++)
        for (size_t col = 0; col < frame->cols; col++)
            if (has_changed(shown, frame, col, row))
                box = (CellBox){smaller(box.left, col), smaller(box.top, row),
                                larger(box.right, col + 1), row + 1};
    return box;
}

static bool start_patch(Animation *animation, const Grid *frame, CellBox box)
{
    FramePatch *patch = &animation->patch;
    Grid *shown = &animation->shown;

    bitmap_free(&patch->bitmap);
    *patch = (FramePatch){.left = box.left * CELL_WIDTH, .top = box.top * CELL_HEIGHT};
    if (!bitmap_create(&patch->bitmap, box.right * CELL_WIDTH - patch->left,
                       box.bottom * CELL_HEIGHT - patch->top))
        return false;
    for (size_t row = box.top; row < box.bottom; row++)
        for (size_t col = box.left; col < box.right; col++)
            if (has_changed(shown, frame, col, row))
                raster_cell(frame, col, row, &patch->bitmap, col * CELL_WIDTH - patch->left,
                            row * CELL_HEIGHT - patch->top);
    if (!shown->cells && !grid_resize(shown, frame->cols, frame->rows))
        return false;
    memcpy(shown->cells, frame->cells, frame->cols * frame->rows * sizeof *frame->cells);
    shown->backdrop = frame->backdrop;
    return true;
}

/* Each time is rounded, and not each delay, so that errors do not add up. */
bool animation_add(void *writer, const Grid *frame, double time, Error *error)
{
    Animation *animation = writer;
    const AnimationCodec *codec = animation->codec;
    FramePatch *patch = &animation->patch;
    const unsigned ticks =
        (unsigned)((uint64_t)llround(time * codec->ticks_per_second) - animation->ticks);

    if (ticks == 0)
        return true;

    CellBox box = changed_box(&animation->shown, frame);

    if (box.right == 0 && patch->ticks + ticks > codec->most_ticks)
        box = (CellBox){0, 0, 1, 1};
    if (box.right > 0 && patch->ticks > 0 && !codec->write(writer, patch, error))
        return false;
    if (box.right > 0 && !start_patch(animation, frame, box))
        return error_out_of_memory(error);
    patch->ticks += ticks;
    animation->ticks += ticks;
    return true;
}

bool animation_finish(void *writer, const Grid *frame, double time, Error *error)
{
    const Animation *animation = writer;
    const double end = time + (animation->plan->plays_once ? READING_SECONDS : 0);

    return animation_add(writer, frame, end, error) &&
           animation->codec->write(writer, &animation->patch, error);
}

void animation_free(Animation *animation)
{
    grid_free(&animation->shown);
    bitmap_free(&animation->patch.bitmap);
}
