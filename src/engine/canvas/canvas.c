/* Creates, clears and composites the planes that a frame is drawn on. */
#include "canvas/canvas.h"

#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

/* A trail keeps the direction in which it was drawn, but with so little weight that any new motion
 * overrides it. */
static const float weight_of_old_motion = 0.01F;

/* Paint less opaque than this does not dim a letter, so text keeps its colours under a puff's
 * rim. */
static const float least_hiding_of_letters = 0.05F;

bool canvas_init(Canvas *canvas, size_t cols, size_t rows, GlyphSet glyphs)
{
    const GlyphSetDef *set = &glyph_sets[glyphs];

    *canvas = (Canvas){.cols = cols, .rows = rows, .glyphs = glyphs};
    if (set->method == METHOD_STROKES) {
        canvas->motion = pages_calloc(cols * rows + SPARSE_PLANE_SPARE_CELLS, sizeof(Motion));
        if (!canvas->motion)
            return false;
    }
    canvas->letters = pages_calloc(cols * rows, sizeof(Letter));
    canvas->shadow = pages_calloc(cols * rows, 1);
    canvas->bar_tops = pages_calloc(cols, sizeof(BarTop));
    canvas->eighths = pages_calloc(cols * rows, 1);
    return canvas->letters && canvas->shadow && canvas->bar_tops && canvas->eighths &&
           glow_init(&canvas->glow, cols, rows) &&
           sparse_plane_init(&canvas->fine, cols, rows, set->fine_across, set->fine_down) &&
           sparse_plane_init(&canvas->fine_trail, cols, rows, set->fine_across, set->fine_down) &&
           plane_init(&canvas->soft, cols, rows, set->soft_down) &&
           plane_init(&canvas->soft_trail, cols, rows, set->soft_down) &&
           plane_init(&canvas->field, cols, rows, set->soft_down) &&
           (canvas->paint_cache = paint_cache_create(&canvas->field)) != NULL;
}

void canvas_free(Canvas *canvas)
{
    sparse_plane_free(&canvas->fine);
    sparse_plane_free(&canvas->fine_trail);
    plane_free(&canvas->soft);
    plane_free(&canvas->soft_trail);
    plane_free(&canvas->field);
    plane_free(&canvas->depth.surface);
    free(canvas->depth.samples.depth);
    free(canvas->depth.sums);
    paint_cache_free(canvas->paint_cache);
    glow_free(&canvas->glow);
    free(canvas->motion);
    free(canvas->shadow);
    free(canvas->letters);
    free(canvas->bar_tops);
    free(canvas->eighths);
    *canvas = (Canvas){0};
}

/* The depth samples are not released, because they hold data from one frame to the next. */
void canvas_release(Canvas *canvas)
{
    const size_t cells = canvas->cols * canvas->rows;

    sparse_plane_release(&canvas->fine);
    sparse_plane_release(&canvas->fine_trail);
    plane_release(&canvas->soft);
    plane_release(&canvas->soft_trail);
    plane_release(&canvas->field);
    plane_release(&canvas->depth.surface);
    pages_release(canvas->depth.sums, canvas->soft.width * canvas->soft.height * sizeof(Vec2));
    pages_release(canvas->glow.light, cells * sizeof(Rgba));
    pages_release(canvas->glow.scratch, cells * sizeof(Rgba));
    pages_release(canvas->letters, cells * sizeof(Letter));
    paint_cache_release(canvas->paint_cache);
}

static void age_motion(Canvas *canvas)
{
    for (size_t i = 0; i < canvas->cols * canvas->rows; i++) {
        Motion *motion = &canvas->motion[i];

        if (canvas->has_trail && canvas->fine_trail.slots[i] && motion->weight > 0) {
            const float share = weight_of_old_motion / motion->weight;

            *motion = (Motion){motion->level * share, motion->rising * share, weight_of_old_motion};
        } else {
            *motion = (Motion){0};
        }
    }
}

void canvas_begin(Canvas *canvas)
{
    canvas->shadow_strength = canvas->glow_strength = 0;
    canvas->typeset_by = NULL;
    sparse_plane_clear(&canvas->fine);
    plane_clear(&canvas->soft);
    if (canvas->motion)
        age_motion(canvas);
    for (size_t i = 0; canvas->has_letters && i < canvas->cols * canvas->rows; i++)
        if (canvas->letters[i].glyph) /* writing to an untouched page would make it resident */
            canvas->letters[i].glyph = GLYPH_NONE;
    canvas->has_letters = false;
    if (canvas->has_bars)
        memset(canvas->eighths, 0, canvas->cols * canvas->rows);
    canvas->has_bars = false;
}

void canvas_end(Canvas *canvas, float seconds, float trail)
{
    if (trail <= 0) {
        canvas_forget_trail(canvas);
        return;
    }
    sparse_plane_leave_trail(&canvas->fine_trail, &canvas->fine, seconds / trail);
    plane_leave_trail(&canvas->soft_trail, &canvas->soft, seconds / trail);
    canvas->has_trail = true;
}

void canvas_forget_trail(Canvas *canvas)
{
    if (!canvas->has_trail)
        return;
    sparse_plane_clear(&canvas->fine_trail);
    plane_clear(&canvas->soft_trail);
    canvas->has_trail = false;
}

/* Even an endless trail changes, if a translucent solid covers it again in each frame. */
bool canvas_is_fading(const Canvas *canvas, float trail)
{
    return canvas->has_trail && (isfinite(trail) || canvas->depth.has_solids) &&
           !(sparse_plane_matches(&canvas->fine_trail, &canvas->fine) &&
             plane_equal(&canvas->soft_trail, &canvas->soft));
}

void canvas_cast_glow(Canvas *canvas, float strength, size_t scene_rows)
{
    if (strength == canvas->glow_strength)
        return;
    canvas->glow_strength = strength;
    canvas->typeset_by = NULL;
    glow_cast(&canvas->glow, canvas_fine(canvas), strength, scene_rows);
}

void canvas_copy_trail(Canvas *to, const Canvas *from)
{
    to->has_trail = from->has_trail;
    sparse_plane_resample(&to->fine_trail, &from->fine_trail);
    plane_resample(&to->soft_trail, &from->soft_trail);
}

Letter *canvas_claim_letter(Canvas *canvas, Vec2 at)
{
    if (!(at.x >= 0 && at.x < (float)(int32_t)canvas->cols && at.y >= 0 &&
          at.y < (float)(int32_t)canvas->rows))
        return NULL;
    canvas->has_letters = true;
    return &canvas->letters[(uint32_t)at.y * canvas->cols + (uint32_t)at.x];
}

void canvas_write(Canvas *canvas, Vec2 at, const Letter *letter)
{
    Letter *place = canvas_claim_letter(canvas, at);

    if (place)
        *place = *letter;
}

static void hide_letter(Letter *letter, float share)
{
    if (share < least_hiding_of_letters)
        return;
    letter->color = rgba_to_rgb(rgba_opaque(letter->color) * at_least(1 - share, 0));
    letter->opacity = (uint8_t)((float)letter->opacity * at_least(1 - share, 0));
    letter->as_written = false;
}

static inline void hide_dots(const Canvas *canvas, const SparsePlane *fine, size_t x, size_t y,
                             float share)
{
    const size_t down = canvas->soft.down;
    const size_t cell = y / down * canvas->cols + x / 2;
    const size_t row = y % down;

    if (!fine->slots[cell] || x % 2 >= fine->across)
        return;
    for (size_t i = row * fine->down / down; i < (row + 1) * fine->down / down; i++)
        sparse_plane_at(fine, cell)[i * fine->across + x % 2] *= 1 - share;
}

void canvas_hide_fine(Canvas *canvas, size_t x, size_t y, float share)
{
    hide_dots(canvas, &canvas->fine, x, y, share);
}

void canvas_hide_trail(Canvas *canvas, size_t x, size_t y, float share)
{
    hide_dots(canvas, &canvas->fine_trail, x, y, share);
    canvas->soft_trail.samples[y * canvas->soft.width + x] *= 1 - share;
}

void canvas_hide(Canvas *canvas, size_t x, size_t y, float share)
{
    const size_t down = canvas->soft.down;
    Letter *letter = canvas_letter(canvas, y / down * canvas->cols + x / 2);

    if (letter && x % 2 == 0 && y % down == down / 2)
        hide_letter(letter, share);
    canvas_hide_fine(canvas, x, y, share);
}

/* Composites one cell of paint onto the soft plane. The paint's rows are `stride` samples apart. */
static inline void blend_cell(Canvas *canvas, size_t col, size_t row, const Rgba *paint,
                              size_t stride, Blend blend)
{
    const size_t cell = row * canvas->cols + col;
    const size_t down = canvas->soft.down;
    const size_t width = canvas->soft.width;
    const float shows = blend != BLEND_ERASE ? 1 : 0;
    const float hides = blend != BLEND_ADD ? 1 : 0;
    Rgba *samples = plane_cell(&canvas->soft, col, row);

    if (blend != BLEND_ADD && canvas_has_details_in(canvas, cell))
        for (size_t i = 0; i < 2 * down; i++)
            canvas_hide(canvas, 2 * col + i % 2, row * down + i / 2,
                        paint[i / 2 * stride + i % 2][ALPHA]);
    for (size_t y = 0; y < down; y++, paint += stride, samples += width)
        for (size_t x = 0; x < 2; x++)
            samples[x] = paint[x] * shows + samples[x] * (1 - paint[x][ALPHA] * hides);
    canvas->soft.used[cell] = true;
}

static inline void composite_field_cell(Canvas *canvas, size_t col, size_t row, Blend blend)
{
    Plane *field = &canvas->field;
    Rgba *paint = plane_cell(field, col, row);

    blend_cell(canvas, col, row, paint, field->width, blend);
    for (size_t y = 0; y < field->down; y++, paint += field->width)
        paint[0] = paint[1] = (Rgba){0};
    field->used[row * field->cols + col] = false;
}

void canvas_composite_field(Canvas *canvas, Blend blend)
{
    for (size_t row = 0; row < canvas->rows; row++) {
        const bool *used = canvas->field.used + row * canvas->cols;
        const bool *end = used + canvas->cols;

        for (const bool *at = used; (at = memchr(at, 1, (size_t)(end - at)));)
            while (at < end && *at)
                composite_field_cell(canvas, (size_t)(at++ - used), row, blend);
    }
}

void canvas_composite_cached(Canvas *canvas, const CachedPaint *paint, Blend blend)
{
    const size_t cell_samples = PLANE_ACROSS * canvas->soft.down;

    for (size_t i = 0; i < paint->count; i++)
        blend_cell(canvas, paint->places[i].col, paint->places[i].row,
                   paint->samples + i * cell_samples, PLANE_ACROSS, blend);
}
