/* The part that GIF and WebP share: turns each frame into a patch of the cells that changed. */
#include "record/animation.h"

#include "base/maths.h"
#include "raster/raster.h"

#define READING_SECONDS 2.0 /* for which --once holds its last frame, before the loop */

/* `right` and `bottom` are exclusive. */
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

/* Returns the bounding box of the changed cells. Its `right` is 0 if no cell has changed. */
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

static bool compress_box(Animation *animation, const Grid *frame, CellBox box, FramePatch *patch,
                         Error *error)
{
    Bitmap bitmap;

    *patch = (FramePatch){.left = box.left * CELL_WIDTH, .top = box.top * CELL_HEIGHT};
    if (!bitmap_create(&bitmap, box.right * CELL_WIDTH - patch->left,
                       box.bottom * CELL_HEIGHT - patch->top))
        return error_out_of_memory(error);
    for (size_t row = box.top; row < box.bottom; row++)
        for (size_t col = box.left; col < box.right; col++)
            if (has_changed(&animation->shown, frame, col, row) &&
                !raster_cell(frame, col, row, &bitmap, col * CELL_WIDTH - patch->left,
                             row * CELL_HEIGHT - patch->top))
                animation->plan->missing = grid_at(frame, col, row)->glyph;

    const bool compressed = animation->codec->compress(animation, &bitmap, patch, error);

    bitmap_free(&bitmap);
    return compressed && (!patch->bytes.failed || error_out_of_memory(error));
}

/* Writes the pending patch, and swaps it with `patch`, which becomes the pending one. */
static bool swap_patch(Animation *animation, FramePatch *patch, Error *error)
{
    const FramePatch pending = animation->patch;

    animation->patch = *patch;
    *patch = pending;
    return pending.ticks == 0 || animation->codec->write(animation, &pending, error);
}

/* Adds a patch that changes the picture to `frame`, unless it would exceed the size limit. */
static bool change_to(Animation *animation, const Grid *frame, double time, Error *error)
{
    const CellBox box = changed_box(&animation->shown, frame);
    Grid *shown = &animation->shown;
    FramePatch patch = {0};

    if (box.right == 0)
        return true;

    bool ok = compress_box(animation, frame, box, &patch, error);

    if (ok && size_limit_take(&animation->limit, patch.bytes.length, time)) {
        ok = swap_patch(animation, &patch, error) &&
             (shown->cells || grid_resize(shown, frame->cols, frame->rows) ||
              error_out_of_memory(error));
        if (ok)
            grid_copy(shown, frame);
    } else if (ok && !shown->cells) {
        ok = error_set(error,
                       "the first frame alone takes %zu bytes, which is over the limit for the "
                       "whole file; give a higher --bandwidth or a smaller --size",
                       patch.bytes.length);
    }
    buffer_free(&patch.bytes);
    return ok;
}

/* Holds the current picture until `ticks`. Times are rounded instead of delays, so that rounding
 * errors do not add up. If the delay is too long for one patch, transparent patches follow. */
static bool hold_until(Animation *animation, uint64_t ticks, Error *error)
{
    const unsigned most = animation->codec->most_ticks;
    bool ok = true;

    while (ok && animation->patch.ticks + (ticks - animation->ticks) > most) {
        FramePatch clear = {0};

        animation->ticks += most - animation->patch.ticks;
        animation->patch.ticks = most;
        ok = compress_box(animation, &animation->shown, (CellBox){0, 0, 1, 1}, &clear, error) &&
             swap_patch(animation, &clear, error);
        buffer_free(&clear.bytes);
    }
    animation->patch.ticks += (unsigned)(ticks - animation->ticks);
    animation->ticks = ticks;
    return ok;
}

static uint64_t ticks_at(const Animation *animation, double time)
{
    return (uint64_t)llround(time * animation->codec->ticks_per_second);
}

void animation_open(Animation *animation, const AnimationCodec *codec, RecordingPlan *plan)
{
    *animation = (Animation){.codec = codec, .plan = plan, .limit.plan = plan};
}

bool animation_add(void *writer, const Grid *frame, double time, Error *error)
{
    Animation *animation = writer;
    const uint64_t ticks = ticks_at(animation, time);

    if (ticks == animation->ticks)
        return true;

    const Grid chosen = size_limit_choose(&animation->limit, frame, time);

    return (!chosen.cells || change_to(animation, &chosen, time, error)) &&
           hold_until(animation, ticks, error);
}

/* The last frame under --once is exact. It is held until the file is within its average rate. */
static bool add_ending(Animation *animation, const Grid *frame, double time, Error *error)
{
    if (!change_to(animation, frame, time, error))
        return false;

    const double paid = ceil(animation->limit.bytes / animation->plan->bytes_per_second);

    return hold_until(animation, ticks_at(animation, fmax(time + READING_SECONDS, paid)), error);
}

bool animation_finish(void *writer, const Grid *frame, double time, Error *error)
{
    Animation *animation = writer;

    return (animation->plan->plays_once ? add_ending(animation, frame, time, error)
                                        : animation_add(writer, frame, time, error)) &&
           animation->codec->write(writer, &animation->patch, error);
}

void animation_free(Animation *animation)
{
    grid_free(&animation->shown);
    buffer_free(&animation->patch.bytes);
}
