/* Turns an emitter's particles into marks, through the camera if there is one, and passes the marks
 * to the emitter's shape. Plain dots take a faster path, a batch at a time. */
#include "draw/marks.h"

#include "base/pages.h"
#include "base/radix_sort.h"
#include "canvas/depth.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_MARK = 30, WORK_PER_DOT = 3, WORK_PER_LAID_SAMPLE = 6 };

static const float faintest_alpha = 1.0F / 512;

typedef struct {
    Mark mark;
    const Brush *brush;
} QueuedMark;

struct MarkQueue {
    size_t count;
    QueuedMark *items;
    uint64_t *order, *spare; /* sort keys: the depth in the high bits, the item's index below */
    /* A copy for each emitter, since queued marks outlive the caller's brush. */
    Brush brushes[MAX_SECTIONS];
};

MarkQueue *mark_queue_create(size_t capacity)
{
    MarkQueue *queue = pages_calloc(1, sizeof *queue);

    if (!queue)
        return NULL;
    queue->items = pages_calloc(capacity + 1, sizeof *queue->items);
    queue->order = pages_calloc(capacity + 1, sizeof *queue->order);
    queue->spare = pages_calloc(capacity + 1, sizeof *queue->spare);
    if (queue->items && queue->order && queue->spare)
        return queue;
    mark_queue_free(queue);
    return NULL;
}

void mark_queue_free(MarkQueue *queue)
{
    if (!queue)
        return;
    free(queue->items);
    free(queue->order);
    free(queue->spare);
    free(queue);
}

/* An integer that sorts in the same order as the depth. */
static uint32_t key_for(float depth)
{
    const uint32_t sign = 1U << 31;
    uint32_t bits = 0;

    memcpy(&bits, &depth, sizeof bits);
    return depth < 0 ? ~bits : bits | sign;
}

static void enqueue(MarkQueue *queue, const Brush *brush, const Mark *mark)
{
    queue->items[queue->count] = (QueuedMark){*mark, brush};
    queue->order[queue->count] = (uint64_t)key_for(mark->depth) << RADIX_KEY_SHIFT | queue->count;
    queue->count++;
}

static Rgba channels_of(const Brush *brush)
{
    return brush->sums_field ? rgba_grey(1) : brush->channels;
}

static bool marks_cover(const Brush *brush)
{
    return brush->emitter->def->blend != BLEND_ADD && !brush->sums_field;
}

static void draw_flat(const Brush *brush, const ColorBatch *batch, Cancel *cancel)
{
    const Pool *pool = &brush->emitter->pool;
    const Rgba channels = channels_of(brush);
    Mark mark = {.size = 1, .paint.covers = marks_cover(brush)};

    for (size_t n = 0, work = 0; n < batch->count && cancel_allows(cancel, work); n++) {
        const size_t i = batch->first + n;

        mark.index = i;
        mark.velocity = (Vec2){pool->vx[i], pool->vy[i]};
        mark.at = brush_place(
            brush, vec2_moved((Vec2){pool->x[i], pool->y[i]}, mark.velocity, brush->lead));
        mark.paint.color = *batch->colors[n] * channels;
        mark.paint.alpha = batch->alphas[n];
        work = WORK_PER_MARK;
        if (mark.paint.alpha > faintest_alpha)
            work += brush->shape(brush, &mark);
    }
}

/* Shapes on the soft plane have no depth test. They draw on the field, and this function composites
 * the result at the mark's depth. */
static size_t draw_in_depth(const Brush *brush, const Mark *mark)
{
    Canvas *canvas = brush->canvas;

    if (brush->plane != &canvas->field)
        return brush->shape(brush, mark);
    canvas->field.claimed = (Patch){0};

    const size_t work = brush->shape(brush, mark);

    if (brush->sums_field)
        depth_note_mark(canvas, mark->depth);
    else
        depth_composite_mark(canvas, mark->depth, mark->paint.covers);
    return work + WORK_PER_LAID_SAMPLE * patch_area(canvas->field.claimed);
}

static void draw_seen(const Brush *brush, const ColorBatch *batch, const ProjectedBatch *seen,
                      MarkQueue *queue, Cancel *cancel)
{
    const Rgba channels = channels_of(brush);
    const bool covers = marks_cover(brush);
    const bool is_light = !covers && !brush->sums_field;

    for (size_t n = 0, work = 0; n < batch->count && cancel_allows(cancel, work); n++) {
        const float alpha = batch->alphas[n] * seen->presence[n] * (is_light ? seen->light[n] : 1);

        work = WORK_PER_MARK;
        if (!(alpha > faintest_alpha))
            continue;

        const Rgba color = *batch->colors[n] * channels;
        const Mark mark = {
            .index = batch->first + n,
            .at = brush_place(brush, (Vec2){seen->x[n], seen->y[n]}),
            .velocity = {seen->vx[n], seen->vy[n]},
            .size = seen->size[n],
            .depth = seen->depth[n] + brush->depth_bias,
            .approach = seen->approach[n],
            .paint = {is_light ? color : depth_shade(brush->projection, seen->depth[n], color),
                      alpha, covers},
        };

        if (queue)
            enqueue(queue, brush, &mark);
        else
            work += draw_in_depth(brush, &mark);
    }
}

/* The fine sample that each dot of a batch lands on. */
typedef struct {
    int32_t cells[BATCH_SIZE];
    int32_t samples[BATCH_SIZE]; /* within the cell */
} DotTargets;

/* Returns -1 or `size` for a position that is off the screen or NaN. */
static inline int32_t sample_at(float place, float size)
{
    return (int32_t)clamp(place + 1, 0, size + 1) - 1;
}

VECTORISED static void find_targets(const Brush *brush, const float *restrict x,
                                    const float *restrict y, int count,
                                    DotTargets *restrict targets)
{
    const SparsePlane *fine = &brush->canvas->fine;
    const Vec2 centre = brush->centre;
    const Vec2 scale = brush->scale;
    const uint32_t width = (uint32_t)fine->width;
    const uint32_t height = (uint32_t)fine->height;
    const int32_t cols = (int32_t)fine->cols;
    const int32_t down = (int32_t)fine->down;
    const int32_t shift = (int32_t)fine->across - 1;
    const int32_t first_spare = cols * (int32_t)fine->rows;
    const float rows_per_sample = 1 / (float)down;

    for (int i = 0; i < count; i++) {
        const int32_t sample_x = sample_at(centre.x + x[i] * scale.x, (float)width);
        const int32_t sample_y = sample_at(centre.y - y[i] * scale.y, (float)height);
        const int32_t row = (int32_t)(((float)sample_y + 0.5F) * rows_per_sample);
        /* All ones or all zeros: with a branch instead, gcc does not vectorise the loop. */
        const int32_t shown = -(((uint32_t)sample_x < width) & ((uint32_t)sample_y < height));
        const int32_t cell = row * cols + (sample_x >> shift);

        targets->cells[i] =
            (shown & cell) | (~shown & (first_spare + i % SPARSE_PLANE_SPARE_CELLS));
        targets->samples[i] = shown & ((sample_y - row * down) * (shift + 1) + (sample_x & shift));
    }
}

static void find_flat_targets(const Brush *brush, const ColorBatch *batch, DotTargets *targets)
{
    const Pool *pool = &brush->emitter->pool;
    const size_t first = batch->first;
    float x[BATCH_SIZE];
    float y[BATCH_SIZE];

    if (brush->lead == 0 || batch->count == 0) {
        find_targets(brush, pool->x + first, pool->y + first, (int)batch->count, targets);
        return;
    }
    for (size_t i = 0; i < batch->count; i++) {
        x[i] = pool->x[first + i] + pool->vx[first + i] * brush->lead;
        y[i] = pool->y[first + i] + pool->vy[first + i] * brush->lead;
    }
    find_targets(brush, x, y, (int)batch->count, targets);
}

/* Draws a batch of dots, each on its nearest sample. This is the path that a million particles
 * take. `seen` is NULL if they are drawn without the camera. */
static void shape_dots(const Brush *brush, const ColorBatch *batch, const ProjectedBatch *seen)
{
    const Pool *pool = &brush->emitter->pool;
    const float *vx = seen ? seen->vx : pool->vx + batch->first;
    const float *vy = seen ? seen->vy : pool->vy + batch->first;
    const EmitterDef *def = brush->emitter->def;
    const size_t count = batch->count;
    const bool covers = def->blend != BLEND_ADD;
    const Rgba channels = brush->channels;
    SparsePlane fine = brush->canvas->fine; /* a copy, which the compiler can keep in registers */
    Motion *motion = def->pinned ? NULL : brush->canvas->motion;
    DotTargets targets;
    Rgba *samples[BATCH_SIZE];

    if (seen)
        find_targets(brush, seen->x, seen->y, (int)count, &targets);
    else
        find_flat_targets(brush, batch, &targets);
    /* Finding every sample first lets the processor prefetch them all. */
    for (size_t i = 0; i < count; i++) {
        samples[i] = sparse_plane_light(&fine, (size_t)targets.cells[i]) + targets.samples[i];
        __builtin_prefetch(samples[i], 1);
    }
    brush->canvas->fine = fine;
    for (size_t i = 0; i < count; i++)
        paint_sample(samples[i], &(Paint){*batch->colors[i] * channels, batch->alphas[i], covers},
                     1);
    for (size_t i = 0; motion && i < count; i++)
        motion_add(&motion[targets.cells[i]], (Vec2){vx[i], vy[i]}, batch->alphas[i]);
}

static void draw_seen_dots(const Brush *brush, ColorBatch *batch, const ProjectedBatch *seen)
{
    for (size_t n = 0; n < batch->count; n++)
        batch->alphas[n] *= seen->light[n] * seen->presence[n];
    for (size_t n = 0; depth_has_solids(brush->canvas) && n < batch->count; n++)
        batch->alphas[n] *=
            depth_show_dot(brush->canvas, brush_place(brush, (Vec2){seen->x[n], seen->y[n]}),
                           seen->depth[n] + brush->depth_bias);
    shape_dots(brush, batch, seen);
}

void marks_draw(const Brush *brush, const ParticleColors *tables, MarkQueue *queue, Cancel *cancel)
{
    const EmitterDef *def = brush->emitter->def;
    const Shutter shutter = {brush->lead, def->shape == SHAPE_STREAK ? def->tail : 0};
    const bool just_dots = def->shape == SHAPE_DOT && brush->exposure == 0 && !queue &&
                           !brush_shows_ascii_sprite(brush);
    ColorBatch batch;
    ProjectedBatch seen;

    if (queue)
        brush =
            memcpy(&queue->brushes[brush->emitter - brush->world->emitters], brush, sizeof *brush);
    for (size_t first = 0; first < brush->emitter->pool.count; first += BATCH_SIZE) {
        if (!cancel_allows(cancel, (size_t)WORK_PER_DOT * BATCH_SIZE))
            return;
        particle_color_batch(tables, brush->world, brush->emitter, first, &batch);
        if (brush->projection) {
            camera_project_batch(brush->projection, &brush->emitter->pool, first, shutter, &seen);
            if (just_dots)
                draw_seen_dots(brush, &batch, &seen);
            else
                draw_seen(brush, &batch, &seen, queue, cancel);
        } else if (just_dots) {
            shape_dots(brush, &batch, NULL);
        } else {
            draw_flat(brush, &batch, cancel);
        }
    }
}

void marks_draw_queue(MarkQueue *queue, Cancel *cancel)
{
    radix_sort(queue->order, queue->spare, queue->count);
    for (size_t i = 0, work = 0; i < queue->count && cancel_allows(cancel, work); i++) {
        const QueuedMark *next = &queue->items[(uint32_t)queue->order[i]];

        work = WORK_PER_MARK + draw_in_depth(next->brush, &next->mark);
    }
    queue->count = 0;
}
